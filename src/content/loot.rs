//! The table `[loot]`: drops that are chosen by chance.

use super::{Condition, NameKind, Names, Row, rows::table};
use serde::{Deserialize, Serialize};

/// The most entries in a table, and the most picks from it.
const MOST_ENTRIES: usize = 1000;
const MOST_PICKS: u32 = 100;
/// The largest weight. All of a table's together fit a `u32`.
const HEAVIEST: u32 = 1_000_000;

/// A row of `[loot]`: a loot table, whose name will do wherever a drop is named. Each field is the key of the same name.
///
/// ```
/// use adventure::{Game, catalog::{Loot, LootEntry}, kit::Creature};
///
/// let mut purse = Loot::default();
/// purse.one_of = vec![LootEntry::new("coin").with_count(1, 3), LootEntry::nothing().with_weight(3)];
/// Game::new().define_loot("purse", purse)?;
/// let thief = Creature::skeleton().with_drop("purse", 1);
/// # Ok::<(), adventure::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Loot {
    /// The entries that all drop.
    pub always: Vec<LootEntry>,
    /// The entries of which one is picked, by weight.
    pub one_of: Vec<LootEntry>,
    /// How many times one is picked.
    pub picks: u32,
}

/// One line of a [`Loot`] table. Each field is the key of the same name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
#[must_use]
pub struct LootEntry {
    /// An item, a row of `[types]` or another table. Empty, it is nothing.
    pub drop: String,
    /// How many. Of a table, it is how many times that is used.
    pub count: u32,
    /// Where this is more than `count`, it is any number from the one to the other.
    pub max_count: u32,
    /// How likely it is to be picked, against the others.
    pub weight: u32,
    /// It is left out unless this holds.
    pub when: Condition,
}

impl Default for Loot {
    fn default() -> Self {
        Loot { always: Vec::new(), one_of: Vec::new(), picks: 1 }
    }
}

impl Default for LootEntry {
    fn default() -> Self {
        LootEntry::nothing()
    }
}

impl LootEntry {
    /// One of `drop`, with a weight of 1.
    pub fn new(drop: &str) -> Self {
        LootEntry { drop: drop.to_owned(), count: 1, max_count: 0, weight: 1, when: Condition::default() }
    }

    /// One that leaves nothing.
    pub fn nothing() -> Self {
        LootEntry::new("")
    }

    /// Any number from `count` to `max_count`.
    pub fn with_count(self, count: u32, max_count: u32) -> Self {
        LootEntry { count, max_count, ..self }
    }

    /// How likely it is to be picked, against the others.
    pub fn with_weight(self, weight: u32) -> Self {
        LootEntry { weight, ..self }
    }

    /// It is left out unless `when` holds.
    pub fn with_when(self, when: Condition) -> Self {
        LootEntry { when, ..self }
    }
}

impl Loot {
    /// Each entry, with the key of its list.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (&'static str, &LootEntry)> {
        self.always.iter().map(|it| ("always", it)).chain(self.one_of.iter().map(|it| ("one_of", it)))
    }
}

impl Row for Loot {
    table!(loot, "loot table");

    fn fault(&self) -> Option<(&'static str, String)> {
        if self.picks > MOST_PICKS {
            return Some(("picks", format!("\"picks\" may be at most {MOST_PICKS}")));
        }
        self.entries().enumerate().find_map(|(index, (key, entry))| {
            let why = if index >= MOST_ENTRIES {
                format!("it may have at most {MOST_ENTRIES} entries; put some in another table")
            } else if entry.weight > HEAVIEST {
                format!("a weight may be at most {HEAVIEST}")
            } else if key == "always" && entry.weight != 1 {
                format!("{:?} always drops, so it has no weight; move it to \"one_of\"", entry.drop)
            } else if entry.max_count != 0 && entry.max_count < entry.count {
                format!("the \"max_count\" of {:?} is less than its \"count\"", entry.drop)
            } else {
                return None;
            };
            Some((key, why))
        })
    }

    fn names(&self) -> Names {
        self.entries().fold(Names::new(), |names, (key, entry)| {
            names.provides(key, NameKind::Drop, &entry.drop).and(entry.when.names(key))
        })
    }
}
