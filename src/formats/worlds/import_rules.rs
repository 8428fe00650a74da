//! What counts as a wall, the start and a door in a map that was drawn for another engine.

use super::habits::{ALWAYS, HABITS, MARKS, Mark};
pub(super) use super::names::Names;
use crate::base::{Vec2, loose_name};

/// The lists that the user can replace, each by its key in an `import`. With `-` for `_`, that is its flag.
pub(crate) const LISTS: [(&str, Mark); 11] = [
    ("walls", Mark::WallLayer),
    ("wall_properties", Mark::WallProperty),
    ("wall_objects", Mark::WallObject),
    ("wall_values", Mark::WallValue),
    ("water_values", Mark::WaterValue),
    ("floor_values", Mark::FloorValue),
    ("floors", Mark::FloorGrid),
    ("start", Mark::Start),
    ("above", Mark::AboveLayer),
    ("doors", Mark::Door),
    ("door_properties", Mark::MapProperty),
];

/// The names that mark walls, the start and doors in a Tiled map or an LDtk project.
///
/// The defaults are the names that maps commonly use, and each `with_` method replaces one list of them.
/// A name must match whole, but letter case and separators do not matter, so `player start` also finds
/// `PlayerStart`. A name that begins with `*` matches the last words: `*_blocking` finds `Trees_blocking`,
/// though not `non_blocking`. One that ends with `*` matches the first words.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct ImportRules {
    /// One for each [`Mark`].
    lists: Vec<Names>,
    /// What doors call a map, in its loose spelling, and the map that is meant.
    links: Vec<(String, String)>,
    /// The column and row of the start, whatever the map says.
    pub(super) start_at: Option<Vec2>,
    /// The keys of an `import` that the command line has given already, and so overrules.
    pub(crate) flags: Vec<&'static str>,
    /// Whether the tiles that only show where walls are get drawn, as in the map's editor.
    pub(crate) shows_guides: bool,
    pub(super) tile_shapes: bool,
    habits: bool,
    pub(crate) scale: Option<f32>,
}

impl ImportRules {
    /// The names that maps commonly use.
    pub fn new() -> Self {
        ImportRules {
            lists: (0..MARKS).map(|mark| Names::new(names_of(mark, true))).collect(),
            links: Vec::new(),
            start_at: None,
            flags: Vec::new(),
            shows_guides: false,
            tile_shapes: true,
            habits: false,
            scale: None,
        }
    }

    /// The layers whose tiles and objects are all walls, even when the layer is hidden.
    pub fn with_wall_layers(self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.with_names(Mark::WallLayer, names)
    }

    /// The properties that, when true, make a wall of a tile, an object or a layer.
    pub fn with_wall_properties(self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.with_names(Mark::WallProperty, names)
    }

    /// The names and classes of the objects, and the classes of the tiles, that are walls.
    pub fn with_wall_objects(self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.with_names(Mark::WallObject, names)
    }

    /// The IntGrid values of LDtk that are walls, by name or by number.
    pub fn with_wall_values(self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.with_names(Mark::WallValue, names)
    }

    /// The IntGrid values of LDtk that are water, by name or by number.
    pub fn with_water_values(self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.with_names(Mark::WaterValue, names)
    }

    /// The IntGrid values of LDtk that stay open even in a wall layer, by name or by number.
    pub fn with_floor_values(self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.with_names(Mark::FloorValue, names)
    }

    /// The layers that are drawn over the player.
    pub fn with_above_layers(self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.with_names(Mark::AboveLayer, names)
    }

    /// The names and classes of the objects that mark the start. An earlier name wins over a later one.
    pub fn with_start(self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.with_names(Mark::Start, names)
    }

    /// The layers and IntGrid values that mark the floor, so that all else is wall.
    pub fn with_floor_layers(self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.with_names(Mark::FloorGrid, names)
    }

    /// The names, classes and layers of the objects that may be doors to other maps. Doors need the
    /// [habits](Self::with_habits), and an empty list turns them off.
    pub fn with_doors(self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.with_names(Mark::Door, names)
    }

    /// The properties of a door that name its map.
    pub fn with_door_properties(self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.with_names(Mark::MapProperty, names)
    }

    /// Has a door that is called `name`, or names a map so, lead to `map`: `house`, `house#porch` or `house:4,10`.
    pub fn with_link(mut self, name: &str, map: &str) -> Self {
        self.links.push((loose_name(name), map.to_owned()));
        self
    }

    /// Starts the player in the column `tile.x` and the row `tile.y`, whatever the map marks.
    pub fn with_start_at(self, tile: Vec2) -> Self {
        ImportRules { start_at: Some(tile), ..self }
    }

    /// The map that the user says is meant by `name`.
    pub(super) fn link(&self, name: &str) -> Option<&str> {
        self.links.iter().find(|(known, _)| *known == loose_name(name)).map(|(_, map)| map.as_str())
    }

    /// The list for `mark`.
    pub(super) fn of(&self, mark: Mark) -> &Names {
        &self.lists[mark as usize]
    }

    /// Replaces the list for `mark`.
    pub(crate) fn with_names(mut self, mark: Mark, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.lists[mark as usize] = Names::new(names);
        self.lists[mark as usize].is_chosen = true;
        self
    }

    /// Whether the collision shapes that Tiled keeps for each tile are walls, as they are by default.
    pub fn with_tile_shapes(self, walls: bool) -> Self {
        ImportRules { tile_shapes: walls, ..self }
    }

    /// Whether to follow the habits of other engines too. They are off by default, and on for the `adventure`
    /// command and for a world file's `import`.
    ///
    /// They add names to each list that has not been replaced, and they make doors lead to other maps.
    pub fn with_habits(mut self, habits: bool) -> Self {
        for (mark, list) in self.lists.iter_mut().enumerate().filter(|(_, list)| !list.is_chosen) {
            list.habits = names_of(mark, false).filter(|_| habits).map(loose_name).collect();
        }
        ImportRules { habits, ..self }
    }

    /// The map's [scale](crate::World::scale), from 0.25 to 16: 2 is for a hero of 32 pixels, whatever the tiles are.
    ///
    /// Without this it is 1, or with [habits](Self::with_habits) what makes the hero a tile large.
    pub fn with_scale(self, scale: f32) -> Self {
        ImportRules { scale: Some(scale), ..self }
    }

    /// Whether the habits of other engines are followed.
    pub(crate) fn habits(&self) -> bool {
        self.habits
    }
}

/// The names in the table for the mark with this index: those that `always` hold, or else the habits.
fn names_of(mark: usize, always: bool) -> impl Iterator<Item = &'static str> {
    let rows = HABITS.iter().filter(move |row| row.0 as usize == mark && (row.2 == ALWAYS) == always);
    rows.flat_map(|row| row.1.split(' '))
}

impl Default for ImportRules {
    fn default() -> Self {
        ImportRules::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_match_whole_in_any_case_and_with_any_separators() {
        let rules = ImportRules::new();
        for name in ["Collisions", "COLLIDERS", "walls", "Collision Layer", "trees_blocking", "TreesBlocking"] {
            assert!(rules.of(Mark::WallLayer).has(name), "{name}");
        }
        for name in ["Wall_shadows", "Wallpaper", "No collision", "non_blocking", "NonBlocking", "unblocking", ""] {
            assert!(!rules.of(Mark::WallLayer).has(name), "{name}");
        }
        for name in ["Player", "PlayerStart", "player-start", "PlayerSpawn", "Spawn Point", "start point", "hero"] {
            assert!(rules.of(Mark::Start).has(name), "{name}");
        }
        assert!(!rules.of(Mark::Start).has("EnemySpawn") && !rules.of(Mark::Start).has("player house"));
    }
}
