//! Trying the game: playing it, and what the checker and the bot make of it.

mod play;
mod problems;

pub use play::Play;

use super::actions::Action;
use super::editor::Editor;
use super::overview::Card;
use super::screen::Board;
use super::style::{self, icons};
use crate::editor::model::trial::trial;
use eframe::egui::{self, Response, Ui};

/// What it keeps between frames.
#[derive(Default)]
pub struct Trying {}

impl Editor {
    /// Whether the game has the whole window below the tool bar.
    pub fn play_fills_window(&self) -> bool {
        self.play.is_some()
    }

    /// Whether the keys are the game's.
    pub fn play_has_keys(&self) -> bool {
        self.play.is_some()
    }

    /// The game, in the whole window.
    pub fn play_page(&mut self, ui: &mut Ui) {
        self.asked.extend(self.play.as_mut().is_some_and(|play| play.show(ui)).then_some(Action::Play));
    }

    /// The game in a panel beside a page, if it plays there.
    pub fn play_panel(&mut self, _ui: &mut Ui) {}

    /// The right end of the tool bar, from right to left.
    pub fn play_bar(&mut self, ui: &mut Ui) {
        let (icon, label, tip) = match self.play {
            None => (icons::PLAY, "Play", "Play from this screen"),
            Some(_) => (icons::STOP, "Back to editing", "Stop playing"),
        };
        let button = style::icon_button(ui, icon, label, false, Some(style::GOOD));
        self.offer(button, tip, Action::Play);
    }

    /// Starts playing, from the screen in hand if `here`, or comes back.
    pub fn toggle_play(&mut self, here: bool) {
        self.tools.release(&mut self.project.document);
        if self.play.take().is_none() {
            let (source, screen) = self.current();
            let game = trial(&self.game, self.project.path(), &source, here.then_some(&screen));
            let started = game.map(|game| self.play = Some(Play::new(game)));
            self.report(started);
        }
    }

    /// Draws over the screen.
    pub fn trying_over_screen(&mut self, _ui: &mut Ui, _screen: &Response, _board: Board) {}

    /// Draws the playtest over the world map.
    pub fn trying_over_map(&mut self, _ui: &mut Ui, _map: &Response, _cards: &[Card]) {}

    /// Follows the work in the background, and takes this part's keys.
    pub fn trying_frame(&mut self, _ctx: &egui::Context) {}

    /// Its entries of the Game menu.
    pub fn trying_menu(&mut self, _ui: &mut Ui) {}
}
