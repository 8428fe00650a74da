//! A screen of an imported world while its layers are read.

use super::super::reader::Reader;
use super::super::{Problem, limits};
use super::{Shape, Stances, WallMaker};
use crate::base::{Color, Error, Rect, Result, Value, Vec2, loose_name};
use crate::content::{Edge, MapObject};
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
    /// For each tile, whether any is drawn there. Empty if that does not say where the player belongs.
    pub painted: Vec<bool>,
    /// What was taken for walls.
    pub wall_marks: BTreeSet<String>,
    pub start: Option<Start>,
    pub stances: Stances,
}

/// An object that marks the start.
pub(crate) struct Start {
    /// Lower is surer.
    pub rank: usize,
    pub position: Vec2,
    /// The name that it was known by.
    pub mark: String,
}

/// What an object of a map is to the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// The start or a registered type, which draws itself and is no wall.
    Body,
    /// Part of the map.
    Scenery,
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
            painted: Vec::new(),
            wall_marks: BTreeSet::new(),
            start: None,
            stances: Stances::default(),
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

    /// Makes walls of `shapes`, which are in the screen's pixels, because of `mark`.
    pub fn add_walls(&mut self, reader: &mut Reader, shapes: &[Shape], mark: String) -> Result<()> {
        if shapes.iter().any(|shape| shape.bounds().size != Vec2::ZERO) {
            let footprint = self.walls.footprint(shapes, &mut reader.shape_cells)?;
            self.walls.lay(&footprint, [0, 0], Ground::Wall, &mut reader.shape_cells)?;
            self.wall_marks.insert(mark);
        }
        Ok(())
    }

    /// Adds an object that lies on the layer called `layer`.
    pub fn add_object(&mut self, reader: &mut Reader, mut object: MapObject, layer: &str) -> Result<Role> {
        reader.objects.spend(1)?;
        reader.copies.spend(weight(&object.properties) + (object.class.len() + object.name.len()) as u64)?;
        reader.leave_to_the_map(&object.class);
        let registered = reader.type_named(&object.class).is_some();
        // An entity is not the start merely because of its name, and a layer's name is the weakest sign.
        let nameless = object.class.is_empty() && object.name.is_empty();
        let signs = [
            (&*object.class, 0),
            (if registered { "" } else { &object.name }, 0),
            (if nameless { layer } else { "" }, 1 << 16),
        ];
        let start =
            signs.iter().filter_map(|&(mark, doubt)| Some((reader.rules.start.rank(mark)? + doubt, mark))).min();
        if let Some((rank, mark)) = start.filter(|(rank, _)| self.start.as_ref().is_none_or(|best| *rank < best.rank)) {
            self.start = Some(Start { rank, position: object.position, mark: mark.to_owned() });
        }
        let role = if registered || start.is_some() { Role::Body } else { Role::Scenery };
        if registered {
            object.properties.retain(|(_, value)| *value != Value::Nothing);
        }
        self.objects.push(object);
        Ok(role)
    }

    /// What marks an object or a tile as a wall by itself, whatever its layer. `Some(None)` says that it is none.
    pub fn own_wall_mark(reader: &Reader, names: &[&str], properties: &[(String, Value)]) -> Option<Option<String>> {
        match reader.rules.wall_properties.flag(properties) {
            Some((key, wall)) => Some(wall.then(|| format!("the property {key:?}"))),
            None => {
                let name = names.iter().find(|name| reader.rules.wall_objects.has(name))?;
                Some(Some(format!("whatever is called {name:?}")))
            }
        }
    }

    /// Whether a layer of `tiles` tiles is drawn over the player. One that would hide most of the screen is not.
    pub fn is_overhead(&self, named_so: bool, tiles: usize) -> bool {
        named_so && tiles <= self.grid[0] as usize * self.grid[1] as usize / 2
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
