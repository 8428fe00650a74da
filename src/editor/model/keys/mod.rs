//! What each key of a world's file means, and what it holds.

mod glossary;

pub use glossary::Section;

use super::Owner;
use crate::base::{Value, loose_name};
use crate::content::Named;
use crate::sim::{Behavior, Id, World};

/// The group of the keys that a table needs, or that other tools set. No form shows them unasked.
pub const HIDDEN: &str = "-";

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

impl Kind {
    /// Every one.
    pub const ALL: [Kind; 20] = {
        use Kind::*;
        [
            Type, Item, Drop, Flag, Tag, Sprite, Sound, Font, Screen, Weather, Thing, Ground, Effect, Loot, Quest,
            Tileset, Tile, Theme, Ability, Player,
        ]
    };
}

/// The kinds of name that a save can hold.
const SAVED: [(Kind, Named); 13] = [
    (Kind::Flag, Named::Flag),
    (Kind::Item, Named::Item),
    (Kind::Type, Named::Type),
    (Kind::Thing, Named::Thing),
    (Kind::Screen, Named::Screen),
    (Kind::Tag, Named::Tag),
    (Kind::Effect, Named::Effect),
    (Kind::Loot, Named::Loot),
    (Kind::Quest, Named::Quest),
    (Kind::Weather, Named::Weather),
    (Kind::Sprite, Named::Sprite),
    (Kind::Sound, Named::Sound),
    (Kind::Drop, Named::Drop),
];

/// What a save calls a `kind`, if it can hold one.
pub fn saved_as(kind: Kind) -> Option<Named> {
    SAVED.iter().find(|pair| pair.0 == kind).map(|pair| pair.1)
}

/// What the editor calls that.
pub fn kind_of(named: Named) -> Kind {
    SAVED.iter().find(|pair| pair.1 == named).expect("each has a pair").0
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

/// How a value is built.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Shape {
    /// Only the Rust type that has it knows.
    #[default]
    Unknown,
    /// True or false.
    Yes,
    /// One number, or a list of so many.
    Numbers {
        count: usize,
        whole: bool,
    },
    Text,
    /// The keys of this section. A value that is no table is that of its first key.
    Table(&'static str),
    /// One alone will do for a list of them.
    List(Box<Shape>),
    /// A table with any keys.
    Map(Box<Shape>),
}

/// What is known of one key.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Key {
    pub meaning: String,
    /// Such as `ticks`, or nothing.
    pub unit: String,
    pub holds: Holds,
    pub shape: Shape,
    /// The least and the most that a number can be.
    pub range: Option<[f64; 2]>,
    /// The words that it takes: these alone, or beside names.
    pub words: Vec<&'static str>,
    /// Its value when it is left out, unless its Rust type says.
    pub default: Option<Value>,
    /// What leaving it out comes to, where no value says that.
    pub usual: &'static str,
    /// The heading that it is under in a form.
    pub group: &'static str,
    /// Whether the reader takes it, and not the Rust type that has the keys beside it.
    pub is_extra: bool,
}

impl Key {
    /// What is known of the part of it that is called `name`, which for a list is a number.
    pub fn part(&self, name: &str) -> Option<Key> {
        let inner = |shape: &Shape| Key { shape: shape.clone(), default: None, usual: "", group: "", ..self.clone() };
        match &self.shape {
            Shape::Table(section) => Section::named(section)?.get(name).cloned(),
            Shape::List(shape) if name.parse::<usize>().is_ok() => Some(inner(shape)),
            Shape::List(shape) => inner(shape).part(name),
            Shape::Map(shape) => Some(Key { holds: Holds::Plain, ..inner(shape) }),
            shape => name.parse::<usize>().ok().map(|_| inner(shape)),
        }
    }

    /// What a text holds that stands in its place.
    pub fn holds_as_text(&self) -> Holds {
        match &self.shape {
            Shape::Table(section) => Section::named(section).map_or(Holds::Plain, |section| section.keys[0].1.holds),
            Shape::List(_) => self.part("0").map_or(self.holds, |element| element.holds_as_text()),
            _ => self.holds,
        }
    }
}

/// The key of `owner` that `path` leads to: `["attacks", "0", "shoots"]` is `shoots` in any of its attacks.
/// Letter case and separators do not count. `world` has the file's rows.
///
/// For a table that may be written as one text, such as `panel`, `holds` is that of the text.
pub fn key(world: &World, owner: &Owner, path: &[&str]) -> Option<Key> {
    let (behavior, sections) = sections(world, owner);
    let found = match path {
        [] => sections.first().filter(|_| *owner == Owner::Tileset)?.keys[0].1.clone(),
        [first, rest @ ..] => match sections.iter().find_map(|section| section.get(first)) {
            Some(known) => rest.iter().try_fold(known.clone(), |key, name| key.part(name))?,
            None => of_own_type(&behavior?, path),
        },
    };
    Some(Key { holds: found.holds_as_text(), ..found })
}

/// The Rust type behind `owner` if it has one, and the sections that have its keys.
pub fn sections(world: &World, owner: &Owner) -> (Option<Behavior>, Vec<&'static Section>) {
    let (behavior, names): (_, &[&str]) = match owner {
        Owner::Type(class) => (world.make(class, &[]).ok(), &["thing", "type"]),
        Owner::Thing(class) => (world.make(class, &[]).ok(), &["thing", "placed"]),
        Owner::Player => (world.behavior_of(Id::PLAYER).cloned(), &["player"]),
        Owner::World => (None, &["world"]),
        Owner::Rules => (None, &["rules"]),
        Owner::Game => (None, &["game"]),
        Owner::Theme => (None, &["ui"]),
        Owner::Item => (None, &["item"]),
        Owner::Ground => (None, &["ground"]),
        Owner::Effect => (None, &["effect"]),
        Owner::Loot => (None, &["loot"]),
        Owner::Quest => (None, &["quest"]),
        Owner::Weather => (None, &["weather"]),
        Owner::Tileset => (None, &["tileset"]),
        Owner::Tile => (None, &["tile"]),
        Owner::Screen => (None, &["screen"]),
        Owner::Layer => (None, &["layer"]),
    };
    let types = behavior.iter().flat_map(|it| [Some(it.as_any()), it.base()]).flatten().map(|it| it.type_id());
    let sections = types.filter_map(Section::of_type).chain(names.iter().copied().filter_map(Section::named)).collect();
    (behavior, sections)
}

/// What a type of the game's own says of the field at `path`, and else what its name suggests.
pub fn of_own_type(behavior: &Behavior, path: &[&str]) -> Key {
    let name =
        path.iter().rfind(|name| name.parse::<usize>().is_err()).map_or_else(String::new, |name| loose_name(name));
    let ends = |ends: &[&str]| ends.iter().any(|end| name.ends_with(end));
    let names = behavior.names();
    let named = names.mentions.iter().find(|it| it.line.is_none() && loose_name(&it.key) == name);
    let holds = match named {
        _ if ends(&["when"]) => Holds::Condition,
        _ if ends(&["script"]) => Holds::Script,
        Some(named) if named.provides => Holds::Gives(kind_of(named.kind.into())),
        Some(named) => Holds::Name(kind_of(named.kind.into())),
        None if ends(&["text", "message", "dialogue", "lines", "description"]) => Holds::Speech,
        None if names.sayings.iter().any(|it| loose_name(&it.key) == name) => Holds::Words,
        None => Holds::Plain,
    };
    Key { holds, words: named.map_or_else(Vec::new, |named| named.keywords.to_vec()), ..Key::default() }
}
