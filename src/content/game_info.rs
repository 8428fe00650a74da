//! What a game says of itself.

use super::{Condition, NameKind, Names};
use serde::{Deserialize, Serialize};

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
    /// Whether the inventory has a page with a map of the screens visited.
    pub map: bool,
    /// That page is there only while this holds, such as `has map`.
    pub map_when: Condition,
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
            map: false,
            map_when: Condition::default(),
        }
    }
}

impl GameInfo {
    /// What its fields name.
    pub(crate) fn names(&self) -> Names {
        let names = self.map_when.names("map_when").uses("title_picture", NameKind::Sprite, &self.title_picture);
        names.uses("ending_picture", NameKind::Sprite, &self.ending_picture)
    }
}
