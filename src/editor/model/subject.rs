//! The tables of a world's file, each with what it describes.

use super::keys::Kind;
use crate::formats::toml::Node;

/// What a table describes, which decides the keys that it has.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Owner {
    /// The top of the file.
    World,
    Rules,
    Game,
    /// `[ui]`.
    Theme,
    Player,
    /// A row of `[types]`, by its name.
    Type(String),
    /// A placed thing, by the name of its type.
    Thing(String),
    Item,
    Ground,
    Effect,
    Loot,
    Quest,
    Weather,
    Tileset,
    Tile,
    Screen,
    Layer,
}

/// The tables that have a row for each name: the key of each, and what its names are.
pub const TABLES: [(&str, Kind); 10] = [
    ("types", Kind::Type),
    ("items", Kind::Item),
    ("grounds", Kind::Ground),
    ("effects", Kind::Effect),
    ("loot", Kind::Loot),
    ("quests", Kind::Quest),
    ("weathers", Kind::Weather),
    ("tilesets", Kind::Tileset),
    ("tiles", Kind::Tile),
    ("screens", Kind::Screen),
];

/// One table of a world's file, which need not have been written yet.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Subject {
    pub owner: Owner,
    /// The keys that lead to it, with numbers for the elements of lists.
    pub path: Vec<String>,
}

impl Subject {
    /// The table that holds `path`, or is at it, in the file whose top is `root`.
    pub fn holding(root: &Node, path: &[impl AsRef<str>]) -> Subject {
        Subject::within(Some(root), &Vec::from_iter(path.iter().map(AsRef::as_ref)))
    }

    /// The same. Only a placed thing needs the file's `root`, for its type.
    fn within(root: Option<&Node>, path: &[&str]) -> Subject {
        let (owner, length) = match path[..] {
            ["rules", ..] => (Owner::Rules, 1),
            ["game", ..] => (Owner::Game, 1),
            ["ui", ..] => (Owner::Theme, 1),
            ["player", ..] => (Owner::Player, 1),
            ["types", name, ..] => (Owner::Type(name.to_owned()), 2),
            ["items", _, ..] => (Owner::Item, 2),
            ["grounds", _, ..] => (Owner::Ground, 2),
            ["effects", _, ..] => (Owner::Effect, 2),
            ["loot", _, ..] => (Owner::Loot, 2),
            ["quests", _, ..] => (Owner::Quest, 2),
            ["weathers", _, ..] => (Owner::Weather, 2),
            ["tilesets", _, ..] => (Owner::Tileset, 2),
            ["tiles", _, ..] => (Owner::Tile, 2),
            ["screens", _, "entities", _, ..] => {
                let class = root.and_then(|root| root.find(&path[..4])?.text(&["type"]));
                (Owner::Thing(class.unwrap_or_default().to_owned()), 4)
            }
            ["screens", _, "layers", _, ..] => (Owner::Layer, 4),
            ["screens", _, ..] => (Owner::Screen, 2),
            _ => (Owner::World, 0),
        };
        Subject { owner, path: path[..length].iter().map(|&key| key.to_owned()).collect() }
    }

    /// The table at `path`, which is no placed thing.
    pub fn at(path: &[&str]) -> Subject {
        Subject::within(None, path)
    }

    /// Its path, as a document takes it.
    pub fn keys(&self) -> Vec<&str> {
        self.path.iter().map(String::as_str).collect()
    }

    /// The screen that it is, or is on.
    pub fn screen(&self) -> Option<&str> {
        self.path.get(1).filter(|_| self.path[0] == "screens").map(String::as_str)
    }

    /// The screen and the index of the placed thing that it is.
    pub fn thing(&self) -> Option<(&str, usize)> {
        self.screen().zip(self.path.get(3)?.parse().ok()).filter(|_| matches!(self.owner, Owner::Thing(_)))
    }
}
