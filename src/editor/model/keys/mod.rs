//! What each key of a world's file means, and what it holds.

use super::Owner;
use crate::sim::World;

/// What a name is the name of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Type,
    Item,
    /// What is left on the floor: a loot table, a row of `[types]`, or else an item.
    Drop,
    Flag,
    /// The tag of a hit, or a weapon that has it.
    Tag,
    /// A sheet, or `SHEET/ANIMATION`.
    Sprite,
    /// A sound or a piece of music.
    Sound,
    Font,
    Screen,
    Weather,
    /// The `name` of a person, or of anything that is placed.
    Thing,
    Ground,
    Effect,
    Loot,
    Quest,
    Tileset,
    /// The character of a tile.
    Tile,
    /// The look of floors and walls: a built-in one, or `SHEET/NAME`.
    Theme,
    Ability,
    /// A registered player.
    Player,
}

/// What a key's value is, beyond its being a text or a number. For a list, this is what each element is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Holds {
    #[default]
    Plain,
    /// A name that it needs, reads, shows or spawns.
    Name(Kind),
    /// A name that it provides: a flag that it sets, an item that it gives, a tag of its hits, or its own name.
    Gives(Kind),
    /// A table whose keys are names.
    Keys(Kind),
    Condition,
    Script,
    /// Words that a player reads, in a line.
    Words,
    /// Words that a player reads in the dialogue box.
    Speech,
    /// How a monster gets about, such as `keep_distance(60)`.
    Movement,
    /// How a person gets about, such as `route(2, 3, 8, 3)`.
    Stroll,
    /// A column and a row.
    Spot,
    /// The path of a picture, from the world's folder.
    File,
    Color,
}

/// What is known of one key.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Key {
    pub meaning: String,
    /// Such as `ticks`, or nothing.
    pub unit: &'static str,
    pub holds: Holds,
}

/// The key of `owner` that `path` leads to: `["attacks", "0", "shoots"]` is `shoots` in any of its attacks.
/// Letter case and separators do not count. `world` has the file's rows.
pub fn key(_world: &World, _owner: &Owner, _path: &[&str]) -> Option<Key> {
    None
}
