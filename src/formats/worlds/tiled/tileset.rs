//! Tilesets: one image cut into tiles, or a collection of images.

use super::super::habits::Mark;
use super::super::import::Shape;
use super::super::json::Json;
use super::Importer;
use super::element::Element;
use super::properties::{self, Properties};
use crate::base::{Color, Rect, Result, Vec2};
use crate::draw::{Art, Flips, Layout, PictureFile, TileFrame};
use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;

/// A tileset of a map or a template.
pub(super) struct Tileset {
    /// Tells it from every other of the world.
    pub serial: usize,
    pub name: String,
    /// The point of a tile object that its position stands for, as fractions of its size.
    pub anchor: Vec2,
    /// Whether its tiles are scaled to the map's grid.
    pub fits_grid: bool,
    /// What moves every tile from where it would be drawn.
    offset: Vec2,
    /// Whether a scaled tile keeps its proportions.
    keeps_shape: bool,
    tile_size: [u32; 2],
    sheet: Option<Sheet>,
    tiles: BTreeMap<u32, Details>,
}

/// The image that a tileset is cut from.
struct Sheet {
    file: PictureFile,
    margin: u32,
    spacing: u32,
    columns: u32,
    rows: u32,
}

/// What a tileset says about one tile.
#[derive(Default)]
pub(super) struct Details {
    pub class: String,
    pub properties: Properties,
    /// Its collision shapes, from the top left of its image.
    pub shapes: Vec<Shape>,
    image: Option<(PictureFile, [u32; 4])>,
    /// The tiles that it shows in turn, each with its milliseconds.
    frames: Vec<(u32, u32)>,
}

/// A tile of a tileset, lying one of its eight ways.
#[derive(Clone)]
pub(super) struct TileRef {
    pub set: Rc<Tileset>,
    pub id: u32,
    pub flips: Flips,
}

/// The tilesets of a map or a template, each with its first global id, in the order of those.
#[derive(Default)]
pub(super) struct Tilesets(pub Vec<(u32, Rc<Tileset>)>);

impl Tilesets {
    /// The bits of a global id that are not flips.
    pub const ID_BITS: u32 = 0x0fff_ffff;

    /// The tile that a global id stands for.
    pub fn tile(&self, gid: u32) -> Option<TileRef> {
        let id = gid & Tilesets::ID_BITS;
        let (first, set) = self.0[..self.0.partition_point(|(first, _)| *first <= id)].last().filter(|_| id > 0)?;
        let [x, y, diagonal] = [31, 30, 29].map(|bit| (gid >> bit) & 1 == 1);
        Some(TileRef { set: set.clone(), id: id - first, flips: Flips { x, y, diagonal } })
    }
}

impl Importer<'_, '_> {
    /// Reads the tileset in `node`, which is in the file at `path`.
    pub fn read_tileset(&mut self, path: &Path, node: Element) -> Result<Rc<Tileset>> {
        self.reader.copies.spend(4 * size_of::<Tileset>() as u64)?;
        let tile_size = [node.count("tilewidth")?.unwrap_or(0), node.count("tileheight")?.unwrap_or(0)];
        let (margin, spacing) = (node.count("margin")?.unwrap_or(0), node.count("spacing")?.unwrap_or(0));
        let image = self.image(path, node)?;
        if image.is_some() && tile_size.contains(&0) {
            return Err(node.error("invalid tileset: it needs a \"tilewidth\" and a \"tileheight\" above 0"));
        }
        let sheet = image.map(|(file, size)| {
            // The image is the truth: `columns` and `tilecount` are often missing, or left from an older image.
            let fitting = |side: u32, tile: u32| (side + spacing).saturating_sub(margin) / (tile + spacing);
            let [columns, rows] = [0, 1].map(|i| size.map_or(1 << 14, |size| fitting(size[i], tile_size[i])));
            Sheet { file, margin, spacing, columns, rows }
        });
        let mut tiles = BTreeMap::new();
        for (id, tile) in tile_nodes(node)? {
            tiles.insert(id, self.read_details(path, tile, tile_size)?);
        }
        // Before Tiled 1.2, JSON kept the properties of tiles in a table of their own.
        if let Element::Json(json) = node {
            for (id, table) in json.get("tileproperties").entries() {
                let Ok(id) = id.parse() else { continue };
                self.reader.copies.spend(size_of::<Details>() as u64)?;
                tiles.entry(id).or_default().properties = properties::from_json(table);
            }
        }
        self.tileset_count += 1;
        Ok(Rc::new(Tileset {
            serial: self.tileset_count,
            name: node.text("name").unwrap_or("").to_owned(),
            anchor: anchor(node.text("objectalignment").unwrap_or("")),
            fits_grid: node.text("tilerendersize") == Some("grid"),
            offset: node.child("tileoffset").map_or(Vec2::ZERO, |offset| self.point(path, offset, ["x", "y"])),
            keeps_shape: node.text("fillmode") == Some("preserve-aspect-fit"),
            tile_size,
            sheet,
            tiles,
        }))
    }

    fn read_details(&mut self, path: &Path, node: Element, tile_size: [u32; 2]) -> Result<Details> {
        let image = match self.image(path, node)? {
            Some((file, size)) => {
                let [width, height] = size.unwrap_or(tile_size.map(|side| side.max(16)));
                let part = |key: &str, whole: u32| node.count(key).map(|count| count.unwrap_or(whole));
                Some((file, [part("x", 0)?, part("y", 0)?, part("width", width)?, part("height", height)?]))
            }
            None => None,
        };
        let frames = match node {
            Element::Xml(_) => node.child("animation").map_or(Vec::new(), |animation| animation.children("frame", "")),
            Element::Json(_) => node.children("", "animation"),
        };
        let frame = |frame: &Element| Ok((frame.count("tileid")?.unwrap_or(0), frame.count("duration")?.unwrap_or(0)));
        let frames = frames.iter().map(frame).collect::<Result<_>>()?;
        let mut shapes = Vec::new();
        for object in node.child("objectgroup").map_or(Vec::new(), |group| group.children("object", "objects")) {
            let template = self.template_of(path, object)?;
            let object = self.read_object(path, object, &Tilesets::default(), &template)?;
            let shape = object.shape();
            self.reader.copies.spend(size_of_val(&shape.points[..]) as u64 + 64)?;
            let open = matches!(self.reader.rules.of(Mark::WallProperty).flag(&object.properties), Some((_, false)));
            shapes.extend(Some(shape).filter(|shape| !open && shape.bounds().size != Vec2::ZERO));
        }
        self.reader.copies.spend(size_of::<Details>() as u64)?;
        let class = node.class().unwrap_or("").to_owned();
        let properties = self.with_defaults(&class, properties::read(node)?)?;
        Ok(Details { class, properties, shapes, image, frames })
    }

    /// The image of a tileset, a tile or an image layer, if it has one, with its size if that can be known.
    pub fn image(&mut self, path: &Path, node: Element) -> Result<Option<(PictureFile, Option<[u32; 2]>)>> {
        let (holder, [name, key, width, height]) = match (node, node.child("image")) {
            (_, None) => return Ok(None),
            (Element::Xml(_), Some(image)) => (image, ["source", "trans", "width", "height"]),
            (Element::Json(_), _) => (node, ["image", "transparentcolor", "imagewidth", "imageheight"]),
        };
        let Some(name) = holder.text(name) else {
            if holder.child("data").is_some() {
                self.reader.warn(path, "an image that is embedded in the file is not drawn; save it as a PNG file");
            }
            return Ok(None);
        };
        let (file, size) = self.reader.picture(path, name, |error| holder.place(error))?;
        let side = |key: &str| holder.number(key).filter(|side| (1.0..65_536.0).contains(side)).map(|n| n as u32);
        let stated = side(width).zip(side(height)).map(Into::into);
        Ok(Some((PictureFile { key: holder.text(key).and_then(Color::from_hex), ..file }, size.or(stated))))
    }
}

/// The tiles that a tileset has details of, each with its id. Before Tiled 1.2, JSON kept them in a table.
fn tile_nodes(tileset: Element) -> Result<Vec<(u32, Element)>> {
    if let Element::Json(json) = tileset
        && let Json::Table(tiles) = json.get("tiles")
    {
        return Ok(tiles.iter().filter_map(|(id, tile)| Some((id.parse().ok()?, Element::Json(tile)))).collect());
    }
    tileset.children("tile", "tiles").into_iter().map(|tile| Ok((tile.count("id")?.unwrap_or(0), tile))).collect()
}

/// The point that an `objectalignment` names.
fn anchor(alignment: &str) -> Vec2 {
    if matches!(alignment, "" | "unspecified") {
        return Vec2::new(0.0, 1.0);
    }
    let along = |start: &str, end: &str| {
        0.5 + (f32::from(alignment.contains(end)) - f32::from(alignment.contains(start))) / 2.0
    };
    Vec2::new(along("left", "right"), along("top", "bottom"))
}

impl Tileset {
    /// The picture of a tile, and the pixels of it that are the tile.
    fn source(&self, id: u32) -> Option<(&PictureFile, [u32; 4])> {
        if let Some((file, source)) = self.tiles.get(&id).and_then(|tile| tile.image.as_ref()) {
            return Some((file, *source));
        }
        let sheet = self.sheet.as_ref()?;
        let row = id.checked_div(sheet.columns).filter(|&row| row < sheet.rows)?;
        let [width, height] = self.tile_size;
        let start = |index: u32, side: u32| index.saturating_mul(side + sheet.spacing).saturating_add(sheet.margin);
        Some((&sheet.file, [start(id % sheet.columns, width), start(row, height), width, height]))
    }
}

impl TileRef {
    /// What its tileset says about it.
    pub fn details(&self) -> Option<&Details> {
        self.set.tiles.get(&self.id)
    }

    /// The size of its image, before any flip.
    pub fn size(&self) -> Vec2 {
        let [width, height] = self.set.source(self.id).map_or(self.set.tile_size, |(_, [.., w, h])| [w, h]);
        Vec2::new(width as f32, height as f32)
    }

    /// Its pixels, with their pictures added to `layout`, if its tileset has any for it.
    pub fn art(&self, layout: &mut Layout) -> Option<Art> {
        let mut frame = |&(id, ms): &(u32, u32)| {
            let (file, source) = self.set.source(id)?;
            Some(TileFrame { picture: layout.add_picture(file), source, ms })
        };
        let frames: Vec<_> = self.details().iter().flat_map(|tile| &tile.frames).filter_map(&mut frame).collect();
        Some(Art::Frames(if frames.is_empty() { vec![frame(&(self.id, 0))?] } else { frames }))
    }

    /// Where it is drawn when it is scaled to `frame`.
    pub fn area_in(&self, frame: Rect) -> Rect {
        let natural = self.size().max(Vec2::splat(1.0));
        let natural = if self.flips.diagonal { Vec2::new(natural.y, natural.x) } else { natural };
        let scale = Vec2::new(frame.size.x / natural.x, frame.size.y / natural.y);
        let scale = if self.set.keeps_shape { Vec2::splat(scale.x.min(scale.y)) } else { scale };
        let size = if self.set.keeps_shape { natural * scale.x } else { frame.size };
        let offset = Vec2::new(self.set.offset.x * scale.x, self.set.offset.y * scale.y);
        Rect::new(frame.top_left + (frame.size - size) / 2.0 + offset, size)
    }

    /// Its collision shapes, flipped and scaled as it is when it is drawn over `area`.
    pub fn shapes(&self, area: Rect) -> Vec<Shape> {
        let size = self.size().max(Vec2::splat(1.0));
        let place = |point: Vec2| {
            let (x, y) = (point.x / size.x, point.y / size.y);
            let (x, y) = if self.flips.diagonal { (y, x) } else { (x, y) };
            let (x, y) = (if self.flips.x { 1.0 - x } else { x }, if self.flips.y { 1.0 - y } else { y });
            area.top_left + Vec2::new(x * area.size.x, y * area.size.y)
        };
        self.details().iter().flat_map(|tile| &tile.shapes).map(|shape| shape.map(place)).collect()
    }
}
