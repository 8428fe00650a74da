//! What a save says of itself.

use crate::base::TICKS_PER_SECOND;
use crate::draw::Image;
use crate::formats::saves::Save;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// What a list of saves shows of one, and what a migration learns of it.
#[derive(Clone, Debug)]
pub struct SaveInfo {
    pub(crate) place: String,
    pub(crate) ticks: u64,
    pub(crate) version: String,
    pub(crate) line: String,
    /// How long after 1970 it was saved.
    pub(crate) date: Option<Duration>,
    pub(crate) thumbnail: Option<Image>,
}

impl SaveInfo {
    /// What `save` says.
    pub(crate) fn of(save: &Save) -> Self {
        let label = save.label.as_ref();
        SaveInfo {
            place: save.screens.name(save.state.screen()).to_owned(),
            ticks: save.state.now(),
            version: save.state.game_version().to_owned(),
            line: label.map(|label| label.line.clone()).unwrap_or_default(),
            date: label.map(|label| Duration::from_millis(label.saved_at)),
            thumbnail: label.and_then(|label| Image::from_png(&label.thumbnail).ok()),
        }
    }

    /// The name of the screen where the player is.
    pub fn place(&self) -> &str {
        &self.place
    }

    /// How long the game's clock has run. Time in menus does not count.
    pub fn play_time(&self) -> Duration {
        Duration::from_secs(self.ticks) / TICKS_PER_SECOND
    }

    /// The `version` of the game that wrote it, or an empty text if that had none.
    pub fn version(&self) -> &str {
        &self.version
    }

    /// What [`Rules::save_line`](crate::Rules::save_line) said. Only a slot has this.
    pub fn line(&self) -> &str {
        &self.line
    }

    /// When it was saved. Only a slot has this.
    pub fn date(&self) -> Option<SystemTime> {
        UNIX_EPOCH.checked_add(self.date?)
    }

    /// A small picture of the view. Only a slot has this.
    pub fn thumbnail(&self) -> Option<&Image> {
        self.thumbnail.as_ref()
    }
}
