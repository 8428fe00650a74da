//! A screen of an imported world while its layers are read.

use super::super::habits::Mark;
use super::super::reader::Reader;
use super::super::{ImportRules, Problem, limits};
use super::{Cover, Shape, Signs, Stances, WallMaker, classes_among};
use crate::base::{Color, Error, Rect, Result, Value, Vec2, loose_name};
use crate::content::{Edge, MapObject, TileTable};
use crate::draw::{Art, Layer, Layout, Tile, Transition};
use crate::space::Ground;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// A screen so far.
pub(crate) struct Draft {
    pub name: String,
    /// The file that it is in.
    pub path: PathBuf,
    /// Its columns and rows of tiles.
    pub grid: [u32; 2],
    pub tile_size: Vec2,
    pub size: Vec2,
    pub layout: Layout,
    pub walls: WallMaker,
    pub edges: Vec<Edge>,
    pub objects: Vec<MapObject>,
    /// The pictured walls and the floor, with what marks each, until all the layers are read.
    pending: [(Option<WallMaker>, BTreeSet<String>); 2],
    /// What was taken for walls.
    pub wall_marks: BTreeSet<String>,
    pub signs: Signs,
    pub stances: Stances,
    pub tile_data: TileTable,
}

impl Draft {
    /// An empty screen of `grid` tiles, each of `tile` pixels.
    pub fn new(reader: &mut Reader, path: &Path, name: &str, grid: [u32; 2], tile: [u32; 2]) -> Result<Draft> {
        limits::check_screen(grid[0].into(), grid[1].into(), tile)?;
        reader.screen_tiles.spend(u64::from(grid[0] * grid[1]))?;
        let size = Vec2::new((grid[0] * tile[0]) as f32, (grid[1] * tile[1]) as f32);
        Ok(Draft {
            name: name.to_owned(),
            path: path.to_owned(),
            grid,
            tile_size: Vec2::new(tile[0] as f32, tile[1] as f32),
            size,
            layout: Layout { bounds: Rect::new(Vec2::ZERO, size), ..Layout::default() },
            walls: WallMaker::new(grid[0], grid[1], tile),
            edges: Vec::new(),
            objects: Vec::new(),
            pending: Default::default(),
            wall_marks: BTreeSet::new(),
            signs: Signs::default(),
            stances: Stances::default(),
            tile_data: TileTable::default(),
        })
    }

    /// Lists a warning about this screen.
    pub fn warn(&self, reader: &mut Reader, position: Option<Vec2>, message: impl Into<String>) {
        reader.report(Problem::warning(Error::new(message).in_file(&self.path)).on(&self.name, position));
    }

    /// Adds a look for cells to share, and gives its number.
    pub fn add_tile(&mut self, reader: &mut Reader, tile: Tile) -> Result<u32> {
        let frames = if let Art::Frames(frames) = &tile.art { size_of_val(&frames[..]) } else { 0 };
        reader.copies.spend((2 * size_of::<Tile>() + frames) as u64)?;
        Ok(self.layout.add_tile(tile))
    }

    /// The number in `tile_data` for the cells of `layer` that have `class` and `properties`.
    pub fn add_tile_data(
        &mut self,
        reader: &mut Reader,
        layer: &str,
        class: &str,
        properties: Vec<(String, Value)>,
    ) -> Result<u32> {
        reader.copies.spend(weight(&properties) + (layer.len() + class.len()) as u64)?;
        Ok(self.tile_data.add(layer, class, properties))
    }

    /// Adds a layer of tiles or objects that is called `name`, and `says` or not whether it is sorted with the bodies.
    pub fn add_layer(&mut self, layer: Layer, name: &str, says: Option<bool>) {
        self.stances.add_layer(self.layout.layers.len(), name, says);
        self.layout.layers.push(layer);
    }

    /// Takes `ambient`, `weather` and `transition` from the map's `properties`, if it is drawn for this framework.
    pub fn read_mood(&mut self, reader: &mut Reader, properties: &[(String, Value)]) {
        for (key, value) in properties
            .iter()
            .filter(|(_, value)| reader.is_drawn_for_us && *value != Value::Nothing)
            .collect::<Vec<_>>()
        {
            let (mood, text) = (&mut self.layout.mood, value.as_text().unwrap_or("?"));
            let taken = match &*loose_name(key) {
                _ if text.is_empty() => continue,
                "ambient" => {
                    Color::from_hex(text).map(|it| mood.ambient = Some(it)).ok_or("it is not a colour".to_owned())
                }
                "weather" => reader.weather(text).map(|name| mood.weather = Some(name)),
                "transition" => {
                    let found = Transition::ALL.iter().find(|(name, _)| *name == loose_name(text));
                    let names = Transition::ALL.map(|(name, _)| name).join(", ");
                    found.map(|it| mood.transition = Some(it.1)).ok_or(format!("the choices are {names}"))
                }
                _ => continue,
            };
            if let Err(why) = taken {
                self.warn(reader, None, format!("the property {key:?} of {:?} cannot be used: {why}", self.name));
            }
        }
    }

    /// What takes the places that a layer has as `cover`.
    pub fn maker(&mut self, cover: Cover) -> &mut WallMaker {
        let (grid, tile) = (self.grid, [self.tile_size.x as u32, self.tile_size.y as u32]);
        match cover {
            Cover::Walls => &mut self.walls,
            _ => self.pending[cover as usize - 1].0.get_or_insert_with(|| WallMaker::new(grid[0], grid[1], tile)),
        }
    }

    /// Notes that `mark` is why some places have `cover`.
    pub fn mark(&mut self, cover: Cover, mark: String) {
        match cover {
            Cover::Walls => self.wall_marks.insert(mark),
            Cover::Picture => self.pending[0].1.insert(mark),
            Cover::Floor => self.pending[1].1.insert(format!("all but {mark}")),
        };
    }

    /// Makes walls of what waited for all the layers to be read.
    pub fn settle_walls(&mut self) {
        let [pictured, floor] = std::mem::take(&mut self.pending);
        for ((maker, marks), is_floor) in [(floor, true), (pictured, false)] {
            if let Some(maker) = maker.filter(|it| it.solid_tiles() > 0 && (is_floor || !self.walls.covers_most_of(it)))
            {
                self.walls.absorb(maker, is_floor);
                self.wall_marks.extend(marks);
            }
        }
    }

    /// Gives `cover` to `shapes`, which are in the screen's pixels, because of `mark`.
    pub fn add_walls(&mut self, reader: &mut Reader, shapes: &[Shape], cover: Cover, mark: String) -> Result<()> {
        if shapes.iter().any(|shape| shape.bounds().size != Vec2::ZERO) {
            let footprint = self.walls.footprint(shapes, &mut reader.shape_cells)?;
            self.maker(cover).lay(&footprint, [0, 0], Ground::Wall, &mut reader.shape_cells)?;
            self.mark(cover, mark);
        }
        Ok(())
    }

    /// What a layer that is known by `names` marks as a whole, with the name that says so.
    pub fn layer_mark(rules: &ImportRules, names: &[&str]) -> Option<(Cover, String)> {
        let named = |mark: Mark| names.iter().find(|name| rules.of(mark).has(name));
        let layers = rules.of(Mark::WallLayer);
        let is_picture =
            |name: &str| !layers.is_chosen && (!layers.has_plainly(name) || rules.of(Mark::PicturedWalls).has(name));
        let walls = named(Mark::WallLayer).map(|it| (if is_picture(it) { Cover::Picture } else { Cover::Walls }, it));
        let floor = named(Mark::FloorGrid).map(|name| (Cover::Floor, name));
        let (cover, name) = if rules.of(Mark::FloorGrid).is_chosen { floor.or(walls) } else { walls.or(floor) }?;
        Some((cover, format!("the layer {name:?}")))
    }

    /// Whether `properties` say that what has them is a wall, and which does.
    pub fn says_wall<'p>(rules: &ImportRules, properties: &'p [(String, Value)]) -> Option<(&'p str, bool)> {
        let walls = rules.of(Mark::WallProperty);
        let open = || rules.of(Mark::OpenProperty).flag(properties).filter(|&(_, open)| !open && !walls.is_chosen);
        walls.flag(properties).or_else(|| Some((open()?.0, true)))
    }

    /// What marks an object or a tile as a wall by itself, whatever its layer. `Some(None)` says that it is none.
    pub fn own_wall_mark(reader: &Reader, names: &[&str], properties: &[(String, Value)]) -> Option<Option<String>> {
        match Draft::says_wall(&reader.rules, properties) {
            Some((key, wall)) => Some(wall.then(|| format!("the property {key:?}"))),
            None => {
                let classes = classes_among(&reader.rules, properties);
                let name = names.iter().chain(&classes).find(|name| reader.rules.of(Mark::WallObject).has(name))?;
                Some(Some(format!("whatever is called {name:?}")))
            }
        }
    }

    /// Whether a layer of `tiles` tiles is drawn over the player. One that would hide most of the screen is not,
    /// unless the user chose it.
    pub fn is_overhead(&self, rules: &ImportRules, named_so: bool, tiles: usize) -> bool {
        let is_chosen = rules.habits() && rules.of(Mark::AboveLayer).is_chosen;
        named_so && (is_chosen || tiles <= self.grid[0] as usize * self.grid[1] as usize / 2)
    }
}

/// About how many bytes `properties` take.
pub(crate) fn weight(properties: &[(String, Value)]) -> u64 {
    fn of(value: &Value) -> u64 {
        64 + match value {
            Value::Text(text) => text.len() as u64,
            Value::List(values) => values.iter().map(of).sum(),
            Value::Table(properties) => weight(properties),
            _ => 0,
        }
    }
    properties.iter().map(|(key, value)| key.len() as u64 + of(value)).sum()
}
