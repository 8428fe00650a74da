//! A map's tree of layers, made flat: each layer with what its groups pass down to it.

use super::super::habits::Mark;
use super::super::import::{Cover, Draft, says_above, says_sorted};
use super::super::limits;
use super::Importer;
use super::element::Element;
use super::properties;
use crate::base::{Color, Result, Vec2};
use crate::draw::{Content, Layer, Parallax, multiplied};
use std::path::Path;
use std::rc::Rc;

/// What a layer holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Tiles,
    Objects,
    Image,
}

/// A layer that is not a group.
pub(super) struct MapLayer<'t> {
    pub kind: Kind,
    pub node: Element<'t>,
    pub name: &'t str,
    pub traits: Traits,
}

/// What a layer has from itself and from its groups.
#[derive(Clone, Default)]
pub(super) struct Traits {
    pub offset: Vec2,
    pub hidden: bool,
    /// Whether its name or a property puts it over the player.
    pub above: bool,
    /// What marks all of it as walls or as the floor. `Some(None)` says that nothing in it is one.
    pub walls: Option<Option<(Cover, String)>>,
    /// Whether a property says that it is sorted with the bodies, or that it is not.
    pub sorted: Option<bool>,
    /// Unless it scrolls with the map.
    pub parallax: Option<Parallax>,
    /// The names of the groups that it is in, and its own name and class.
    pub names: Vec<Rc<str>>,
    tint: Color,
    transparency: f32,
}

impl Traits {
    /// A layer of scenery that shows `content` with these traits.
    pub fn layer(&self, content: Content, above: bool) -> Layer {
        Layer { tint: self.tint.faded(1.0 - self.transparency), above, parallax: self.parallax, ..Layer::new(content) }
    }
}

impl Importer<'_, '_> {
    /// Adds the layers of the map or group `parent`, which has `inherited` and lies `depth` groups down.
    pub fn flatten<'t>(
        &mut self,
        path: &Path,
        parent: Element<'t>,
        inherited: &Traits,
        depth: u64,
        layers: &mut Vec<MapLayer<'t>>,
    ) -> Result<()> {
        limits::NESTING.check(depth).map_err(|error| parent.place(error))?;
        let children = match parent {
            Element::Xml(element) => element.children().filter(|child| child.is_element()).map(Element::Xml).collect(),
            Element::Json(_) => parent.children("", "layers"),
        };
        for node in children {
            let name = node.text("name").unwrap_or("");
            let kind = match (node.kind(), node) {
                ("layer", Element::Xml(_)) | ("tilelayer", _) => Some(Kind::Tiles),
                ("objectgroup", _) => Some(Kind::Objects),
                ("imagelayer", _) => Some(Kind::Image),
                ("group", _) => None,
                ("tileset" | "properties" | "editorsettings", Element::Xml(_)) => continue,
                (other, Element::Xml(_)) => {
                    self.reader.warn(path, format!("the unknown element <{other}> is left out"));
                    continue;
                }
                (other, _) => {
                    let known = "Tiled's are tilelayer, objectgroup, imagelayer and group";
                    return Err(node.error(format!("invalid layer {name:?}: its type {other:?} is unknown; {known}")));
                }
            };
            let traits = self.read_traits(path, node, name, inherited)?;
            match kind {
                Some(kind) => layers.push(MapLayer { kind, node, name, traits }),
                None => self.flatten(path, node, &traits, depth + 1, layers)?,
            }
            limits::LAYERS.check(layers.len() as u64)?;
        }
        Ok(())
    }

    fn read_traits(&mut self, path: &Path, node: Element, name: &str, inherited: &Traits) -> Result<Traits> {
        let properties = self.with_defaults(node.text("class").unwrap_or(""), properties::read(node)?)?;
        let rules = self.reader.rules.clone();
        let names = [name, node.text("class").unwrap_or("")];
        let walls = match Draft::says_wall(&rules, &properties) {
            Some((key, wall)) => Some(wall.then(|| (Cover::Walls, format!("layers with the property {key:?}")))),
            None => Draft::layer_mark(&rules, &names).map(|(cover, mark)| {
                // What is not drawn is no picture.
                let is_unseen = cover == Cover::Picture && node.flag("visible") == Some(false);
                Some((if is_unseen { Cover::Walls } else { cover }, mark))
            }),
        };
        let plainly_above = properties.iter().filter(|(key, _)| rules.of(Mark::AboveLayer).has_plainly(key));
        let plainly_above =
            rules.of(Mark::AboveLayer).flag(&Vec::from_iter(plainly_above.cloned())).map(|(_, above)| above);
        let named_above = inherited.above || names.iter().any(|name| rules.of(Mark::AboveLayer).has(name));
        let outer = inherited.parallax.map_or(Vec2::splat(1.0), |parallax| parallax.scroll);
        let [x, y] = ["parallaxx", "parallaxy"].map(|key| self.number(path, node, key).unwrap_or(1.0));
        let scroll = Vec2::new(outer.x * x, outer.y * y).min(Vec2::splat(1e3)).max(Vec2::splat(-1e3));
        if let Some(mode) = node.text("mode").filter(|&mode| mode != "normal") {
            self.reader.warn(path, format!("the blend mode {mode:?} is drawn as \"normal\""));
        }
        if let Some(tint) = node.text("tintcolor").filter(|_| node.color("tintcolor").is_none()) {
            self.reader.warn(path, format!("the tint {tint:?} is left out, as it is not a colour such as \"#ff8000\""));
        }
        let opacity = self.number(path, node, "opacity").unwrap_or(1.0).clamp(0.0, 1.0);
        Ok(Traits {
            offset: inherited.offset + self.point(path, node, ["offsetx", "offsety"]),
            hidden: inherited.hidden || node.flag("visible") == Some(false),
            above: plainly_above.or(says_above(&rules, &properties)).unwrap_or(named_above),
            walls: walls.or_else(|| inherited.walls.clone()),
            sorted: says_sorted(&properties).or(inherited.sorted),
            parallax: (scroll != Vec2::splat(1.0)).then_some(Parallax { scroll, origin: None, drift: Vec2::ZERO }),
            names: inherited.names.iter().cloned().chain(names.map(Rc::from)).collect(),
            tint: multiplied(inherited.tint, node.color("tintcolor").unwrap_or(Color::WHITE)),
            transparency: 1.0 - (1.0 - inherited.transparency) * opacity,
        })
    }
}
