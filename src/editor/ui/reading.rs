//! Keeping what the game's reader makes of the text in step with it.

use super::camera::Camera;
use super::editor::Editor;
use super::inspector::Inspector;
use super::pictures::Pictures;
use std::sync::Arc;

impl Editor {
    /// Gives the game the rows of the text, for the palette, the fields and the pictures.
    pub fn learn_types(&mut self) {
        if let Some(plan) = self.reading.0.plan.as_ref().filter(|plan| plan.definitions != self.game.cx.catalog.file) {
            self.game.preview_world(plan);
            self.pictures.forget();
            self.inspector = Inspector::default();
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
        }
        if let Some(trouble) = self.project.document.take_trouble() {
            self.report(Err(trouble));
        }
        let changed = other_files || self.project.document.revision() != self.reading.1;
        if changed {
            self.read_again();
            self.marked = None;
            self.tools.layer = self.tools.layer.min(source.layers(&screen).len() - 1);
            self.tools.selection =
                self.tools.selection.filter(|&selection| source.selected(&screen, selection).is_some());
        }
        self.screen = screen;
        moved || changed
    }

    /// Gives the text to the game's reader.
    pub fn read_again(&mut self) {
        let document = &self.project.document;
        let reading = self.game.read_world(self.project.path(), Some(document.source().text()));
        self.reading = (Arc::new(reading), document.revision());
        self.learn_types();
    }
}
