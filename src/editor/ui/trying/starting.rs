//! Starting a game, and carrying each edit into it.

use super::play::{Origin, Play};
use crate::base::Result;
use crate::checker::head_start::Basis;
use crate::editor::model::WorldText;
use crate::editor::model::trial::{Job, Outset, trial, whole_game};
use crate::editor::ui::editor::Editor;
use eframe::egui;
use std::time::Duration;

/// For so long the window waits for a head start, so that a small world begins with no flicker.
const PATIENCE: Duration = Duration::from_millis(60);
/// How many seconds pass between two looks at the files of pictures and sounds.
const PULSE: f64 = 1.0;

impl Editor {
    /// Starts playing: from the pointer or the screen in hand if `here`, and else from the start. A game that is
    /// playing stops, unless another place to begin is meant.
    pub fn toggle_play(&mut self, here: bool) {
        self.tools.release(&mut self.project.document);
        let pointed = self.trying.pointed.take();
        if self.play.take().is_none() || !here || pointed.is_some() {
            let in_hand = || Outset { screen: self.project.document.screen().to_owned(), cell: None };
            let started = self.begin(here.then(|| pointed.unwrap_or_else(in_hand))).map(|play| self.play = Some(play));
            self.report(started);
        }
    }

    /// The revisions of the text and of the other files.
    pub(super) fn revisions(&self) -> [u64; 2] {
        [self.project.document.revision(), self.project.document.files_revision()]
    }

    /// A game that begins at `outset`, or with none at the start.
    fn begin(&self, outset: Option<Outset>) -> Result<Play> {
        let (path, source) = (self.project.path(), self.project.document.source());
        let Some(outset) = outset else {
            return Ok(Play::new(whole_game(&self.game, path, source)?, Origin::Start, Some(self.revisions())));
        };
        let mut game = trial(&self.game, path, source, None)?;
        let job = outset.head_start(game.clone(), source);
        outset.jump(&mut game, source);
        let mut play = Play::new(game, Origin::Awaited(job), Some(self.revisions()));
        play.take_head_start(PATIENCE);
        Ok(play)
    }

    /// Has the game take up its head start, and then the world as it now is. That is read beside the window.
    pub(super) fn follow_edits(&mut self, ctx: &egui::Context) {
        let revisions = self.revisions();
        let Some(play) = &mut self.play else { return };
        play.take_head_start(Duration::ZERO);
        if !play.is_in_hand() {
            return;
        }
        if let Some(edited) = Job::take(&mut play.edit) {
            let from_the_start = matches!(play.origin, Origin::Start);
            let followed = edited.flatten().and_then(|game| play.driver.session().follow_edit(&game, from_the_start));
            play.trouble = followed.err();
        }
        if play.followed != Some(revisions) && play.edit.is_none() && !self.tools.is_busy() {
            if play.followed.replace(revisions).is_some_and(|[_, files]| files != revisions[1]) {
                *play.driver.canvas() = crate::formats::assets::canvas();
            }
            let (game, path) = (self.game.clone(), self.project.path().to_owned());
            let text = self.project.document.source().text().to_owned();
            play.edit = Some(Job::start(move || whole_game(&game, &path, &WorldText::new(&text)?)));
        }
        if ctx.time() - play.polled >= PULSE {
            play.polled = ctx.time();
            play.poll_files();
        }
    }
}

impl Play {
    /// Begins again with the head start that is awaited, if that comes within `patience`.
    fn take_head_start(&mut self, patience: Duration) {
        let Origin::Awaited(job) = &self.origin else { return };
        match job.wait(patience) {
            Some(Ok((game, basis))) => self.begin_anew(game, Origin::HeadStart(basis)),
            Some(Err(error)) => (self.origin, self.trouble) = (Origin::HeadStart(Basis::Unknown), Some(error)),
            None => {}
        }
    }
}
