//! Keeping what the game's reader makes of the text in step with it.

use super::camera::Camera;
use super::editor::Editor;
use super::pictures::Pictures;
use crate::formats::worlds::Reading;
use std::sync::Arc;

/// A text of up to this many bytes is read as a whole after each change, in a small part of a frame.
const SHORT_TEXT: usize = 8 << 10;

impl Editor {
    /// Gives the game the rows of the text, for the palette, the fields and the pictures.
    pub fn learn_types(&mut self) {
        if let Some(plan) = self.reading.0.plan.as_ref().filter(|_| self.has_new_rows()) {
            self.game.preview_world(plan);
            self.pictures.forget();
        }
        self.tools.learn_types(self.game.world());
    }

    /// Reads the text again if it has changed, and fits the tools to the screen. Returns whether anything had.
    pub fn catch_up(&mut self) -> bool {
        let (source, screen) = self.current();
        let moved = screen != self.screen;
        if moved {
            (self.screen_camera, self.tools.selection, self.tools.layer) = (Camera::default(), None, 0);
        }
        let files = self.project.document.files_revision();
        let other_files = std::mem::replace(&mut self.files, files) != files;
        if other_files {
            self.pictures = Pictures::new();
            // What a file held before is nowhere else.
            let kept = self.project.keep_draft();
            self.report(kept);
        }
        if let Some(trouble) = self.project.document.take_trouble() {
            self.report(Err(trouble));
        }
        let changed = other_files || self.project.document.revision() != self.reading.1;
        if changed {
            self.read_changes(other_files);
            self.marked = None;
            self.tools.layer = self.tools.layer.min(source.layers(&screen).len().saturating_sub(1));
            self.tools.selection =
                self.tools.selection.filter(|&selection| source.selected(&screen, selection).is_some());
        }
        self.screen = screen;
        self.take_whole_reading() || moved || changed
    }

    /// Gives the text to the game's reader, which looks at the other files afresh.
    pub fn read_again(&mut self) {
        self.read_changes(true);
    }

    /// Reads what has changed. The rest of a long text follows on the checker's thread.
    fn read_changes(&mut self, other_files: bool) {
        self.checking.abandon();
        let (document, path) = (&self.project.document, self.project.path().to_owned());
        let is_long = document.source().text().len() > SHORT_TEXT;
        let mut earlier = if is_long { std::mem::take(Arc::make_mut(&mut self.reading.0)) } else { Reading::default() };
        if other_files {
            earlier.found = Default::default();
        }
        let reading = self.game.read_world_again(Reading { path, ..earlier }, document.source(), document.screen());
        self.reading = (Arc::new(reading), document.revision());
        if self.has_new_rows() {
            self.learn_types();
        }
    }

    /// Takes the whole reading in place of a partial one, if that is ready. Returns whether it was.
    fn take_whole_reading(&mut self) -> bool {
        let Some(whole) = self.checking.take_whole_reading(&self.reading.0) else { return false };
        if whole.plan != self.reading.0.plan || whole.object_places != self.reading.0.object_places {
            self.project.document.touch();
        }
        self.reading = (whole, self.project.document.revision());
        true
    }

    /// Whether the text has other rows than the game.
    fn has_new_rows(&self) -> bool {
        self.reading.0.plan.as_ref().is_some_and(|plan| plan.definitions != self.game.cx.catalog.file)
    }
}
