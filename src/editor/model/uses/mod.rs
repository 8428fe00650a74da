//! Where each name is used, and renaming or deleting it.

mod assets;
mod deleting;
mod describing;
mod refusing;
mod renaming;
mod splicing;
mod translations;
mod unsaid;
mod walk;
mod wires;

pub use describing::noun;
pub use renaming::Care;
pub use walk::has_flags;
pub use wires::{End, Wire};

use super::WorldText;
use super::keys::{Kind, kind_of, saved_as};
use super::rows::table_of;
use crate::content::{Named, Syntax};
use crate::sim::World;
use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

/// What a place does with a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It is the row or the thing of that name.
    Defines,
    /// It sets the flag, gives the item or deals hits with the tag.
    Provides,
    /// It clears the flag.
    Clears,
    Uses,
}

/// How a name is written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    /// As the last key of the path.
    Key,
    /// As these bytes of the text at the path, which is read so.
    Text(Range<usize>, Syntax),
    /// Nowhere: it is the default of the key at the path.
    Default,
    /// In the type of the thing that the path leads into, or in its map.
    Elsewhere,
}

/// One place that has a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Use {
    /// Never [`Kind::Drop`], but what that comes to.
    pub kind: Kind,
    pub name: String,
    pub role: Role,
    pub path: Vec<String>,
    pub place: Place,
}

/// Every use of every name in one text, in the file's order.
#[derive(Debug, Default)]
pub struct Index(BTreeMap<Kind, Vec<Use>>);

/// One name, in a world whose file is at `path`.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub kind: Kind,
    pub name: &'a str,
    pub world: &'a World,
    pub source: &'a WorldText,
    pub index: &'a Index,
    pub path: &'a Path,
    /// The folder of the game's own pictures, sounds and fonts.
    pub assets: &'a Path,
}

/// How many bytes of `written` mean `name`, if any do.
fn length_in(kind: Kind, written: &str, name: &str) -> Option<usize> {
    let spelt_like = match kind {
        Kind::Font => Named::Sound,
        Kind::Tileset | Kind::Tile => Named::Flag,
        _ => saved_as(kind).unwrap_or(Named::Type),
    };
    spelt_like.length_in(written, name)
}

impl Use {
    /// Its path, as a document takes it.
    pub fn keys(&self) -> Vec<&str> {
        self.path.iter().map(String::as_str).collect()
    }

    /// The screen and the index of the placed thing that it is in.
    pub fn thing(&self) -> Option<(&str, usize)> {
        match self.keys()[..] {
            ["screens", screen, "entities", index, ..] => Some((screen, index.parse().ok()?)),
            _ => None,
        }
    }

    /// Whether it is the `type` of a placed thing.
    pub fn is_placement(&self) -> bool {
        matches!(self.keys()[..], ["screens", _, "entities", _, "type"])
    }
}

impl Index {
    /// That of `source`, whose rows `world` has.
    pub fn of(world: &World, source: &WorldText) -> Index {
        let mut index = Index::default();
        walk::all_uses(world, source).into_iter().for_each(|found| index.0.entry(found.kind).or_default().push(found));
        index
    }

    /// The uses of all names of a `kind`.
    pub fn all(&self, kind: Kind) -> &[Use] {
        self.0.get(&kind).map_or(&[], Vec::as_slice)
    }

    /// Those of one name. A sheet's include its animations'.
    pub fn uses<'a>(&'a self, kind: Kind, name: &'a str) -> impl Iterator<Item = &'a Use> {
        self.all(kind).iter().filter(move |it| length_in(kind, &it.name, name).is_some())
    }

    /// The names of a `kind`, in the order of the alphabet.
    pub fn names(&self, kind: Kind) -> Vec<String> {
        let kinds = if kind == Kind::Drop { &[Kind::Loot, Kind::Type, Kind::Item][..] } else { &[kind] };
        // An item's own name need not be a sprite's.
        let all =
            kinds.iter().flat_map(|&it| self.all(it)).filter(|it| kind != Kind::Sprite || it.place != Place::Default);
        let names = std::collections::BTreeSet::from_iter(all.map(|it| it.name.as_str()));
        let mut names = Vec::from_iter(names.into_iter().map(str::to_owned));
        names.sort_by_cached_key(|name| name.to_lowercase());
        names.dedup_by(|one, other| one.len() == other.len() && length_in(kind, one, other).is_some());
        names
    }
}

impl<'a> Target<'a> {
    /// The places that have it.
    pub fn uses(self) -> impl Iterator<Item = &'a Use> {
        self.index.uses(self.kind, self.name)
    }

    /// The path of its row, if the file has one.
    fn row(self) -> Option<[&'a str; 2]> {
        let table = table_of(self.kind)?;
        Some([table, &self.uses().find(|it| it.role == Role::Defines && it.path[0] == table)?.path[1]])
    }
}
