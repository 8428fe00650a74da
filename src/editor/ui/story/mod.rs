//! Scripts, conditions, dialogue, walks and translations.
//!
//! A form hands each box the text of a field in every frame, and writes what comes back.

mod conditions;
mod drafts;
mod movements;
mod preview;
mod routes;
mod script;
mod speech;
mod step_list;
mod step_parts;
mod trails;
mod translating;
mod typing;
mod widgets;
mod words;

use super::editor::Editor;
use eframe::egui;

/// What it keeps between frames.
#[derive(Default)]
pub struct Story {
    kept: drafts::Kept,
    trails: trails::Trails,
    stagehand: preview::Stagehand,
    /// The tag of the language that is previewed and translated into. With none it is the original.
    language: String,
    words: words::Words,
}

impl Editor {
    /// Writes a translation that is due, and forgets the boxes that were not shown in this frame.
    pub fn story_frame(&mut self, ctx: &egui::Context) {
        self.write_translation_when_due(ctx);
        self.story.words.end_frame();
        self.story.kept.end_frame();
        self.story.trails.end_frame();
    }
}
