//! What a world file or a program adds to the catalog. Saves and replays store a file's, so a new field needs a default.

use super::{Effect, GameInfo, GroundRow, Item, Loot, Quest, Rename, Row};
use crate::base::{Value, loose_name};
use crate::draw::Weather;
use serde::{Deserialize, Serialize};

/// The tables of the catalog, such as `[types]`, `[items]` and `[player]`, with every `like` followed to its end.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Definitions {
    /// Of two with one name, the later counts. So with items.
    pub types: Vec<TypeRow>,
    pub items: Vec<(String, Item)>,
    pub weathers: Vec<(String, Weather)>,
    /// The loose names of the later built-in types that a map for another engine uses in a sense of its own.
    pub foreign: Vec<String>,
    pub player: Option<PlayerRow>,
    pub game: Option<GameInfo>,
    /// The keys of the theme. Of two that set the same thing, the later counts.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ui: Vec<(String, Value)>,
    /// The names that have been changed, the earliest of each kind first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub renamed: Vec<Rename>,
    /// The rest are the [plain tables](super::Row).
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub grounds: Vec<(String, GroundRow)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub effects: Vec<(String, Effect)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub loot: Vec<(String, Loot)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub quests: Vec<(String, Quest)>,
}

/// A name for a registered type with some of its fields set.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct TypeRow {
    pub name: String,
    /// The name of a prototype or of an item's pickup, and never of another row.
    pub like: String,
    pub fields: Vec<(String, Value)>,
}

/// What a world says of its player.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct PlayerRow {
    /// The name of a registered player. Unset, it is the game's own, or the kit's hero in place of the default one.
    pub like: Option<String>,
    pub fields: Vec<(String, Value)>,
    /// All that is held at the start, where the file says.
    pub items: Option<Vec<(String, u32)>>,
}

impl Definitions {
    /// Whether no row of a plain table is at fault.
    pub fn are_sound(&self) -> bool {
        fn all<T: Row>(rows: &[(String, T)]) -> bool {
            rows.iter().all(|(_, row)| row.fault().is_none())
        }
        all(&self.grounds) && all(&self.effects) && all(&self.loot) && all(&self.quests)
    }

    /// These, with `newer` over them.
    pub fn overlaid(mut self, newer: Definitions) -> Definitions {
        self.types.extend(newer.types);
        self.items.extend(newer.items);
        self.ui.extend(newer.ui);
        self.renamed.extend(newer.renamed);
        self.grounds.extend(newer.grounds);
        self.effects.extend(newer.effects);
        self.loot.extend(newer.loot);
        self.quests.extend(newer.quests);
        self.weathers.extend(newer.weathers);
        self.foreign.extend(newer.foreign);
        Definitions { player: newer.player.or(self.player), game: newer.game.or(self.game), ..self }
    }
}

impl TypeRow {
    /// The row called `name` that is like this one, with `fields` in place of its own of those names.
    pub fn derive(&self, name: &str, fields: Vec<(String, Value)>) -> TypeRow {
        let is_kept = |(old, _): &&(String, Value)| fields.iter().all(|(new, _)| loose_name(new) != loose_name(old));
        let kept: Vec<_> = self.fields.iter().filter(is_kept).cloned().collect();
        TypeRow { name: name.to_owned(), like: self.like.clone(), fields: [kept, fields].concat() }
    }
}
