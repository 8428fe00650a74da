//! One object, with what it takes over from its template and its tile.

use super::super::import::{FARTHEST, Shape, weight};
use super::super::json::cell_number;
use super::Importer;
use super::element::Element;
use super::properties::{self, Properties};
use super::tileset::{TileRef, Tilesets};
use crate::base::{Rect, Result, Value, Vec2};
use std::path::Path;

/// An object as Tiled has it.
#[derive(Clone, Default)]
pub(super) struct Object {
    pub name: String,
    pub class: String,
    /// The point that it turns about: its top left, or a tile object's anchor.
    pub position: Vec2,
    pub size: Vec2,
    /// Clockwise, in degrees.
    pub rotation: f32,
    pub hidden: bool,
    /// 1 less its opacity.
    pub transparency: f32,
    /// Whether it is a text that the map shows.
    pub is_text: bool,
    pub tile: Option<TileRef>,
    pub form: Form,
    pub properties: Properties,
}

/// The outline of an object.
#[derive(Clone, Default)]
pub(super) enum Form {
    #[default]
    Rectangle,
    Point,
    Ellipse,
    Capsule,
    /// A polygon or a line, from the object's position.
    Path(Shape),
}

impl Importer<'_, '_> {
    /// Reads the object in `node`, which has all that it does not say from `template`.
    pub fn read_object(
        &mut self,
        path: &Path,
        node: Element,
        tilesets: &Tilesets,
        template: &Object,
    ) -> Result<Object> {
        let points = if let Form::Path(shape) = &template.form { size_of_val(&shape.points[..]) } else { 0 };
        let texts = template.name.len() + template.class.len();
        self.reader.copies.spend(weight(&template.properties) + (points + texts) as u64)?;
        let mut number = |key: &str, inherited: f32| self.number(path, node, key).unwrap_or(inherited);
        let size = Vec2::new(number("width", template.size.x), number("height", template.size.y));
        let rotation = number("rotation", template.rotation);
        let transparency = 1.0 - number("opacity", 1.0 - template.transparency).clamp(0.0, 1.0);
        let tile = match node.number("gid").filter(|&gid| gid != 0.0) {
            Some(gid) => cell_number(gid).and_then(|gid| tilesets.tile(gid)).or_else(|| {
                self.reader.warn(path, "an object shows a tile that no tileset has, so it is not drawn");
                None
            }),
            None => template.tile.clone(),
        };
        let mut own = properties::read(node)?;
        let words = node.child("text").and_then(|text| match text {
            Element::Xml(element) => element.text(),
            Element::Json(_) => text.text("text"),
        });
        if let Some(words) = words.filter(|_| own.iter().all(|(key, _)| key != "text")) {
            own.push(("text".to_owned(), Value::Text(words.to_owned())));
        }
        Ok(Object {
            name: node.text("name").unwrap_or(&template.name).to_owned(),
            class: node.class().unwrap_or(&template.class).to_owned(),
            position: self.point(path, node, ["x", "y"]),
            size,
            rotation,
            hidden: node.flag("visible").map_or(template.hidden, |visible| !visible),
            transparency,
            is_text: words.is_some() || template.is_text,
            tile,
            form: self.read_form(path, node).unwrap_or_else(|| template.form.clone()),
            properties: properties::overriding(&template.properties, own),
        })
    }

    fn read_form(&mut self, path: &Path, node: Element) -> Option<Form> {
        for (name, closed) in [("polygon", true), ("polyline", false)] {
            let points = match node.child(name) {
                Some(list @ Element::Xml(_)) => read_points(list.text("points").unwrap_or("")).unwrap_or_else(|| {
                    self.reader.warn(path, format!("a {name} is left out, as its points are unreadable or too many"));
                    Vec::new()
                }),
                Some(_) => node.children("", name).into_iter().map(|p| self.point(path, p, ["x", "y"])).collect(),
                None => continue,
            };
            return Some(Form::Path(Shape { closed: closed && points.len() > 2, points }));
        }
        let forms = [("point", Form::Point), ("ellipse", Form::Ellipse), ("capsule", Form::Capsule)];
        forms.into_iter().find_map(|(name, form)| node.child(name).map(|_| form))
    }
}

/// The points of `1,2 3,4`.
fn read_points(text: &str) -> Option<Vec<Vec2>> {
    const MOST_POINTS: usize = 100_000;
    let number = |text: &str| text.parse::<f64>().ok().filter(|number| number.abs() <= FARTHEST).map(|n| n as f32);
    let point = |(index, pair): (usize, &str)| {
        let (x, y) = pair.split_once(',').filter(|_| index < MOST_POINTS)?;
        Some(Vec2::new(number(x)?, number(y)?))
    };
    text.split_ascii_whitespace().enumerate().map(point).collect()
}

impl Object {
    /// Takes its tile's class, properties and size where it has none of its own.
    pub fn inherit_from_tile(&mut self) {
        let Some(tile) = &self.tile else { return };
        let or = |own: f32, natural: f32| if own == 0.0 { natural } else { own };
        self.size = Vec2::new(or(self.size.x, tile.size().x), or(self.size.y, tile.size().y));
        if let Some(details) = tile.details() {
            if self.class.is_empty() {
                self.class.clone_from(&details.class);
            }
            self.properties = properties::overriding(&details.properties, std::mem::take(&mut self.properties));
        }
    }

    /// The rectangle that it takes up before it is turned, from its position.
    pub fn frame(&self) -> Rect {
        match (&self.tile, &self.form) {
            (Some(tile), _) => {
                let anchor = Vec2::new(self.size.x * tile.set.anchor.x, self.size.y * tile.set.anchor.y);
                tile.area_in(Rect::new(-anchor, self.size))
            }
            (None, Form::Path(shape)) => shape.bounds(),
            (None, Form::Point) => Rect::default(),
            (None, _) => Rect::new(Vec2::ZERO, self.size),
        }
    }

    /// Where a `point` that counts from its position lies once it is turned.
    pub fn placed(&self, point: Vec2) -> Vec2 {
        let quarters = self.rotation.rem_euclid(360.0) / 90.0;
        // Quarter turns are exact, so that a turned wall stays on the grid.
        let turned = if quarters.fract() == 0.0 {
            (0..quarters as u8).fold(point, |point, _| Vec2::new(-point.y, point.x))
        } else {
            point.rotated(self.rotation.to_radians())
        };
        self.position + turned
    }

    /// Its outline, where it lies.
    pub fn shape(&self) -> Shape {
        let outline = match (&self.tile, &self.form) {
            (None, Form::Path(shape)) => shape.clone(),
            (None, Form::Ellipse) => Shape::rounded(self.size, self.size / 2.0),
            (None, Form::Capsule) => Shape::rounded(self.size, Vec2::splat(self.size.x.min(self.size.y) / 2.0)),
            _ => Shape::rect(self.frame()),
        };
        outline.map(|point| self.placed(point))
    }
}
