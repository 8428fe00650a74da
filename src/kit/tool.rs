//! What it takes to work a switch or break a thing.

use crate::base::loose_name;
use crate::content::{Attack, Blow, Delivery, Names};
use crate::prelude::*;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::{fmt, str::FromStr};

/// What it takes to work a [`Switch`](super::Switch) or to break a [`Breakable`](super::Breakable).
///
/// In a world file, and for `parse`, it is one of these names in lower case, or any weapon's tag or name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tool {
    /// Any blow of the player's, or Interact.
    #[default]
    Any,
    /// A hit tagged `sword`.
    Sword,
    /// A hit tagged `arrow`.
    Arrow,
    /// A hit tagged `boomerang`.
    Boomerang,
    /// A hit of any weapon that shoots or throws.
    Ranged,
    /// A hit tagged `bomb`.
    Bomb,
    /// A hit with any other tag.
    Tagged(Tag),
}

/// The tag of a [`Tool`], of at most 31 bytes. `"magic".parse::<Tool>()` makes one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Tag {
    bytes: [u8; 31],
    length: u8,
}

/// The tools that have a variant, with their words.
const NAMED: [(Tool, &str); 6] = [
    (Tool::Any, "any"),
    (Tool::Sword, "sword"),
    (Tool::Arrow, "arrow"),
    (Tool::Boomerang, "boomerang"),
    (Tool::Ranged, "ranged"),
    (Tool::Bomb, "bomb"),
];

impl Tag {
    /// Its text.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length.into()]).unwrap_or_default()
    }
}

impl Tool {
    /// How a world file spells it.
    fn word(&self) -> &str {
        match self {
            Tool::Tagged(tag) => tag.as_str(),
            _ => NAMED.iter().find(|(tool, _)| tool == self).map_or("", |(_, word)| word),
        }
    }

    /// The hits that will do.
    pub(super) fn blow(self) -> Blow {
        match self {
            Tool::Any => Blow::Any,
            Tool::Ranged => Blow::Ranged,
            _ => Blow::Tagged(self.word().to_owned()),
        }
    }

    /// Whether `hit` will do. A monster's never does.
    pub(super) fn accepts(self, world: &World, hit: Hit) -> bool {
        let fits = match self {
            Tool::Any => true,
            Tool::Ranged => return is_players_hit_of(world, hit, Attack::is_ranged),
            _ => hit.has_tag(world.catalog.items.tag(self.word())),
        };
        fits && !is_a_monsters(world, hit)
    }

    /// Whether it takes a shot.
    pub(super) fn is_shot(self, world: &World) -> bool {
        let items = &world.catalog.items;
        let shoots = |weapon: &Attack| weapon.delivery == Delivery::Shoot && weapon.tag == items.tag(self.word());
        self == Tool::Ranged || items.attacks().iter().any(shoots)
    }

    /// What to tell a player who tries with bare hands. `None` means that those will do.
    pub(super) fn hint(self, world: &World) -> Option<String> {
        let items = &world.catalog.items;
        let tag = items.tag(self.word());
        let weapon = items.attacks().iter().find(|weapon| weapon.tag == tag && items.get(tag).is_none());
        match self {
            Tool::Any => None,
            Tool::Ranged => Some("Strike it from afar".to_owned()),
            _ => Some(format!("It needs {}", items.describe(weapon.map_or(tag, |weapon| &weapon.item), 1))),
        }
    }

    /// The names of a field `key` that holds it.
    pub fn names(self, key: &str) -> Names {
        let tag = if matches!(self, Tool::Any | Tool::Ranged) { "" } else { self.word() };
        Names::new().chooses_tag(key, tag, &["any", "ranged"])
    }
}

/// Whether `hit` comes from the monsters' side.
fn is_a_monsters(world: &World, hit: Hit) -> bool {
    hit.source().and_then(|source| world.side(source)) == Some(Side::Monsters)
}

/// Whether `hit` is no monster's, and has the tag of a weapon of a `sort`.
pub(super) fn is_players_hit_of(world: &World, hit: Hit, sort: impl Fn(&Attack) -> bool) -> bool {
    world.catalog.items.attacks().iter().any(|weapon| sort(weapon) && hit.has_tag(&weapon.tag))
        && !is_a_monsters(world, hit)
}

impl FromStr for Tool {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Some((tool, _)) = NAMED.iter().find(|(_, word)| *word == loose_name(text)) {
            return Ok(*tool);
        }
        let (text, mut bytes) = (text.trim(), [0; 31]);
        let wrong = || Error::new(format!("{text:?} is not a tool: write any, ranged, or a tag of 1 to 31 bytes"));
        bytes.get_mut(..text.len()).filter(|_| !text.is_empty()).ok_or_else(wrong)?.copy_from_slice(text.as_bytes());
        Ok(Tool::Tagged(Tag { bytes, length: text.len() as u8 }))
    }
}

impl fmt::Debug for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

impl Serialize for Tool {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.word())
    }
}

impl<'de> Deserialize<'de> for Tool {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
