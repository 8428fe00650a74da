//! What counts as a wall and as the start in a map that was drawn for another engine.

use crate::base::{Value, loose_name};

/// The names that mark walls and the start in a Tiled map or an LDtk project.
///
/// The defaults are the names that maps commonly use, and each `with_` method replaces one list of them.
/// A name must match whole, but letter case and separators do not matter, so `player start` also finds
/// `PlayerStart`. A name that begins with `*` matches the last words: `*_blocking` finds `Trees_blocking`,
/// though not `non_blocking`.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct ImportRules {
    pub(super) wall_layers: Names,
    pub(super) wall_properties: Names,
    pub(super) wall_objects: Names,
    pub(super) wall_values: Names,
    pub(super) water_values: Names,
    pub(super) floor_values: Names,
    pub(super) above_layers: Names,
    pub(super) start: Names,
    pub(super) tile_shapes: bool,
    habits: bool,
}

impl ImportRules {
    /// The names that maps commonly use.
    pub fn new() -> Self {
        let names = |list: &str| Names::new(list.split(' '));
        let walls = "collision collisions collider colliders collidable collidables wall walls solid solids \
                     obstacle obstacles blocker blockers blocked blocking impassable";
        ImportRules {
            wall_layers: names(&format!(
                "{walls} collide collides collision_layer collisions_layer collision_map collision_mask \
                 collision_tiles collision_objects collision_shapes wall_layer walls_layer *_blocking"
            )),
            wall_properties: names("collides collide collidable collision solid is_solid blocked impassable"),
            wall_objects: names("blocker wall collision collider solid obstacle"),
            wall_values: names(&format!("{walls} block blocks")),
            water_values: names("water deep_water lava"),
            floor_values: names(
                "floor floors ground grass path road bridge ladder ladders stairs door doors empty none open walkable",
            ),
            above_layers: names("above above_player over_player overhead foreground roof roofs canopy treetops"),
            start: names(
                "player_start player_spawn player_spawn_point player hero start_point start_position spawn_point \
                 start spawn",
            ),
            tile_shapes: true,
            habits: false,
        }
    }

    /// The layers whose tiles and objects are all walls, even when the layer is hidden.
    pub fn with_wall_layers(self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        ImportRules { wall_layers: Names::new(names), ..self }
    }

    /// The properties that, when true, make a wall of a tile, an object or a layer.
    pub fn with_wall_properties(self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        ImportRules { wall_properties: Names::new(names), ..self }
    }

    /// The names and classes of the objects, and the classes of the tiles, that are walls.
    pub fn with_wall_objects(self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        ImportRules { wall_objects: Names::new(names), ..self }
    }

    /// The IntGrid values of LDtk that are walls, by name or by number.
    pub fn with_wall_values(self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        ImportRules { wall_values: Names::new(names), ..self }
    }

    /// The IntGrid values of LDtk that are water, by name or by number.
    pub fn with_water_values(self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        ImportRules { water_values: Names::new(names), ..self }
    }

    /// The IntGrid values of LDtk that stay open even in a wall layer, by name or by number.
    pub fn with_floor_values(self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        ImportRules { floor_values: Names::new(names), ..self }
    }

    /// The layers that are drawn over the player.
    pub fn with_above_layers(self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        ImportRules { above_layers: Names::new(names), ..self }
    }

    /// The names and classes of the objects that mark the start. An earlier name wins over a later one.
    pub fn with_start(self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        ImportRules { start: Names::new(names), ..self }
    }

    /// Whether the collision shapes that Tiled keeps for each tile are walls, as they are by default.
    pub fn with_tile_shapes(self, walls: bool) -> Self {
        ImportRules { tile_shapes: walls, ..self }
    }

    /// Whether to follow the habits of other engines too. They are off by default, and on for the `adventure`
    /// command and for a world file's `import`.
    pub fn with_habits(self, habits: bool) -> Self {
        ImportRules { habits, ..self }
    }

    /// Whether the habits of other engines are followed.
    pub(crate) fn habits(&self) -> bool {
        self.habits
    }
}

impl Default for ImportRules {
    fn default() -> Self {
        ImportRules::new()
    }
}

/// A list of names, each in its loose spelling.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Names(Vec<String>);

impl Names {
    /// The list of `names`.
    pub fn new(names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Names(names.into_iter().map(|name| loose_name(name.as_ref())).filter(|name| !name.is_empty()).collect())
    }

    /// Where in the list `name` is.
    pub fn rank(&self, name: &str) -> Option<usize> {
        const LONGEST_NAME: usize = 200;
        if name.is_empty() || name.len() > LONGEST_NAME {
            return None;
        }
        let loose = loose_name(name);
        self.0.iter().position(|known| match known.strip_prefix('*') {
            Some(ending) => ending.is_empty() || loose.ends_with(ending) && ends_in_words(name, ending),
            None => *known == loose,
        })
    }

    /// Whether `name` is in the list.
    pub fn has(&self, name: &str) -> bool {
        self.rank(name).is_some()
    }

    /// The first of `properties` that is in the list and says yes, or else the first that says no.
    pub fn flag<'a>(&self, properties: &'a [(String, Value)]) -> Option<(&'a str, bool)> {
        let flags = properties.iter().filter(|(key, _)| self.has(key));
        flags.filter_map(|(key, value)| Some((key.as_str(), truth(value)?))).min_by_key(|&(_, yes)| !yes)
    }
}

/// Yes or no, however a map says it. Old maps have only texts.
fn truth(value: &Value) -> Option<bool> {
    match value {
        Value::Text(text) => match loose_name(text).as_str() {
            "true" | "yes" | "1" => Some(true),
            "false" | "no" | "0" => Some(false),
            _ => None,
        },
        _ => value.as_bool().or(value.as_number().map(|number| number != 0.0)),
    }
}

/// Whether the last whole words of `name` spell `ending`, with no "non" before them.
fn ends_in_words(name: &str, ending: &str) -> bool {
    let mut words = vec![String::new()];
    let mut after_lower = false;
    for c in name.chars() {
        if !c.is_alphanumeric() || (c.is_uppercase() && after_lower) {
            words.push(String::new());
        }
        after_lower = c.is_lowercase() || c.is_numeric();
        if let Some(word) = words.last_mut().filter(|_| c.is_alphanumeric()) {
            word.extend(c.to_lowercase());
        }
    }
    words.retain(|word| !word.is_empty());
    let first = (0..words.len()).find(|&first| words[first..].concat() == ending);
    first.is_some_and(|first| first == 0 || !["non", "not", "no"].contains(&words[first - 1].as_str()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_match_whole_in_any_case_and_with_any_separators() {
        let rules = ImportRules::new();
        for name in ["Collisions", "COLLIDERS", "walls", "Collision Layer", "trees_blocking", "TreesBlocking"] {
            assert!(rules.wall_layers.has(name), "{name}");
        }
        for name in ["Wall_shadows", "Wallpaper", "No collision", "non_blocking", "NonBlocking", "unblocking", ""] {
            assert!(!rules.wall_layers.has(name), "{name}");
        }
        for name in ["Player", "PlayerStart", "player-start", "PlayerSpawn", "Spawn Point", "start point", "hero"] {
            assert!(rules.start.has(name), "{name}");
        }
        assert!(!rules.start.has("EnemySpawn") && !rules.start.has("player house"));
    }
}
