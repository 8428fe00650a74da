//! What a world file or a program adds to the catalog. Saves and replays store a file's, so a new field needs a default.

use super::{Item, NameKind, Names};
use crate::base::{Value, loose_name};
use crate::draw::Weather;
use serde::{Deserialize, Serialize};

/// The tables `[types]`, `[items]`, `[weathers]`, `[player]`, `[game]` and `[ui]`, with every `like` followed to its end.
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

/// The table `[game]`. Each field is the key of the same name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct GameInfo {
    /// What the window and the title screen are called.
    pub title: String,
    /// Names the folder of its saves. A save of a game with another id is refused.
    pub id: String,
    /// The game's own version, which the title screen shows and each save keeps.
    pub version: String,
    /// Whether the game begins at a title screen.
    pub title_screen: bool,
    /// A smaller line under the title.
    pub subtitle: String,
    /// The sprite behind the title, of 384 by 216 pixels.
    pub title_picture: String,
    /// What is said when the game is won.
    pub ending: String,
    /// The sprite behind the ending, of 384 by 216 pixels.
    pub ending_picture: String,
    /// The lines that follow the ending.
    pub credits: Vec<String>,
    /// Whether the game saves itself at checkpoints and on changing screen, as it does by default.
    pub autosave: bool,
    /// Whether the player can save anywhere, with F5 or the pause menu, and load with F9, as they can by default.
    pub quick_save: bool,
}

impl Default for GameInfo {
    fn default() -> Self {
        let (title, id, version, title_screen, subtitle, title_picture, ending, ending_picture, credits) =
            Default::default();
        let (autosave, quick_save) = (true, true);
        GameInfo {
            title,
            id,
            version,
            title_screen,
            subtitle,
            title_picture,
            ending,
            ending_picture,
            credits,
            autosave,
            quick_save,
        }
    }
}

impl Definitions {
    /// These, with `newer` over them.
    pub fn overlaid(mut self, newer: Definitions) -> Definitions {
        self.types.extend(newer.types);
        self.items.extend(newer.items);
        self.ui.extend(newer.ui);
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

impl GameInfo {
    /// What its fields name.
    pub(crate) fn names(&self) -> Names {
        let names = Names::new().uses("title_picture", NameKind::Sprite, &self.title_picture);
        names.uses("ending_picture", NameKind::Sprite, &self.ending_picture)
    }
}
