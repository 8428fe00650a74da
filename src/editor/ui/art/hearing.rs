//! Hearing a sound before it is chosen.

use crate::base::Result;
use crate::editor::ui::editor::Editor;
use eframe::egui;
use std::time::Duration;

#[cfg(feature = "sound")]
use crate::platform::Audition;

/// What stands in for the speakers in a build with no sound.
#[cfg(not(feature = "sound"))]
struct Audition;

#[cfg(not(feature = "sound"))]
impl Audition {
    fn new(_: &str) -> Audition {
        Audition
    }

    fn update(&mut self) -> Result<bool> {
        Err(crate::base::Error::new("this editor was built without the `sound` feature"))
    }
}

/// The sound that is playing.
pub struct Hearing {
    pub name: String,
    /// Tests do without.
    audition: Option<Audition>,
}

impl Hearing {
    /// Whether there is more to hear.
    fn update(&mut self) -> Result<bool> {
        self.audition.as_mut().map_or(Ok(true), Audition::update)
    }
}

impl Editor {
    /// Plays the sound `name` once, in place of any that this began.
    pub fn hear(&mut self, name: &str) {
        self.art.hearing =
            Some(Hearing { name: name.to_owned(), audition: cfg!(not(test)).then(|| Audition::new(name)) });
    }

    /// Keeps that sound going until it ends, or the game begins.
    pub(super) fn go_on_hearing(&mut self, ctx: &egui::Context) {
        let Some(mut hearing) = self.art.hearing.take().filter(|_| !self.play_has_keys()) else { return };
        match hearing.update() {
            Ok(goes_on) => self.art.hearing = goes_on.then_some(hearing),
            Err(error) => self.report(Err(error)),
        }
        ctx.request_repaint_after(Duration::from_millis(30));
    }
}
