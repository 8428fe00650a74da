//! A world as its file describes it, before anything in it has moved.

use super::{Definitions, FloorPlan, TileTable};
use crate::base::{Direction, Value, Vec2};
use crate::draw::Scenery;
use crate::space::Walls;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The side of the tile that all that is built in was made for, in pixels.
pub(crate) const BASE_TILE: f32 = 16.0;
/// The scales that a world can have.
pub(crate) const SCALES: std::ops::RangeInclusive<f32> = 0.25..=16.0;

/// All that a world file, a Tiled map or an LDtk project says, in one form.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WorldPlan {
    /// At least one, each with a name of its own.
    pub screens: Vec<ScreenPlan>,
    /// The index of the screen where the game begins.
    pub start_screen: usize,
    /// Where the player begins on that screen.
    pub start: Vec2,
    pub rules: RuleSettings,
    /// Its rows of the catalog.
    pub definitions: Arc<Definitions>,
}

impl WorldPlan {
    /// A world of `screens` that says nothing more, and begins at `start` on the one of that index.
    pub fn of(screens: Vec<ScreenPlan>, start_screen: usize, start: Vec2) -> Self {
        WorldPlan { screens, start_screen, start, rules: RuleSettings::default(), definitions: Arc::default() }
    }

    /// How many of its pixels a base pixel is.
    pub fn scale(&self) -> f32 {
        self.screens[self.start_screen].scale
    }

    /// Gives every screen `scale`. An arena has no tiles of its own, so its grid follows.
    pub fn set_scale(&mut self, scale: f32) {
        for screen in &mut self.screens {
            screen.scale = scale;
            if screen.is_arena() {
                screen.tile_size = Vec2::splat(BASE_TILE * scale);
                screen.walls = Walls::new(0, 0, screen.tile_size);
            }
        }
    }
}

/// The `[rules]` table. What it leaves out is up to the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct RuleSettings {
    pub spawning: Option<bool>,
    pub defeats_to_win: Option<u32>,
}

/// One screen. Every position counts in pixels from its top left corner.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ScreenPlan {
    pub name: String,
    /// The names that it had before, which saves may have.
    pub was: Vec<String>,
    pub size: Vec2,
    pub tile_size: Vec2,
    /// How many of its pixels a base pixel is. All the screens of a world have the same.
    pub scale: f32,
    pub walls: Walls,
    pub scenery: Scenery,
    pub tile_data: Arc<TileTable>,
    pub floor: Arc<FloorPlan>,
    /// What plays while the player is here, where the file says.
    pub music: Option<String>,
    pub edges: Vec<Edge>,
    /// All that the file places, whether or not the game knows its type.
    pub objects: Vec<MapObject>,
    /// Those of them that lead to a screen.
    pub links: Vec<Link>,
}

impl ScreenPlan {
    /// An empty screen of `size` pixels, in a world of this `scale`.
    pub fn arena(size: Vec2, scale: f32) -> Self {
        let tile_size = Vec2::splat(BASE_TILE * scale);
        let (name, walls) = ("arena".to_owned(), Walls::new(0, 0, tile_size));
        let (was, scenery, tile_data, floor, music, edges, objects, links) = Default::default();
        ScreenPlan { name, was, size, tile_size, scale, walls, scenery, tile_data, floor, music, edges, objects, links }
    }

    /// Whether it is all open, with no map.
    pub fn is_arena(&self) -> bool {
        self.walls.columns() == 0
    }
}

/// A thing that leads to a screen. A player who comes from there arrives on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Link {
    /// The name of that screen.
    pub to: String,
    pub position: Vec2,
}

/// `first` and those of `points` that adjoin it tile by tile, in reading order: the links of one wide doorway.
pub(crate) fn side_by_side(first: Vec2, points: &[Vec2], tile_size: Vec2) -> Vec<Vec2> {
    let (mut found, mut done) = (vec![first], 0);
    while let Some(&known) = found.get(done) {
        for &point in points {
            let tiles = ((point.x - known.x) / tile_size.x).abs() + ((point.y - known.y) / tile_size.y).abs();
            if tiles < 1.1 && !found.contains(&point) {
                found.push(point);
            }
        }
        done += 1;
    }
    let mut ordered: Vec<Vec2> = Vec::new();
    for point in found {
        ordered.insert(ordered.partition_point(|other| (other.y, other.x) < (point.y, point.x)), point);
    }
    ordered
}

/// A way off a side of a screen. A side may have several, each beside a different stretch of it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Edge {
    pub side: Direction,
    /// The index of the screen that it leads to.
    pub to: usize,
    /// How far that screen begins after this one, along the side. Zero lines up their top or left sides.
    pub offset: f32,
}

/// Something that a world's file places: an entity, or an object of a Tiled map or an LDtk project.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MapObject {
    /// Its type or class, as the file spells it.
    pub class: String,
    /// Its own name, or an empty text.
    pub name: String,
    /// Its centre.
    pub position: Vec2,
    /// Its width and height, which are zero for a point.
    pub size: Vec2,
    /// The corners of a polygon or a line, as positions on the screen.
    pub points: Vec<Vec2>,
    /// Its other keys, in the file's order.
    pub properties: Vec<(String, Value)>,
}

impl MapObject {
    /// The property called `name`.
    pub fn property(&self, name: &str) -> Option<&Value> {
        self.properties.iter().find(|(key, _)| key == name).map(|(_, value)| value)
    }
}
