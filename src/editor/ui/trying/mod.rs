//! Trying the game: playing it, and what the checker and the bot make of it.

mod controls;
mod holdings;
mod marks;
mod play;
mod playtest;
mod problems;
mod proving;
mod starting;

pub use play::Play;

use super::actions::Action;
use super::editor::Editor;
use super::style::{self, icons};
use crate::editor::model::trial::Outset;
use eframe::egui::{self, Frame, Panel, Ui, UiBuilder};

use proving::Proofs;

/// From this width on, a window has room for the game at its side. In a narrower one it shares the checker's panel.
const WIDE: f32 = 1600.0;

/// What it keeps between frames.
#[derive(Default)]
pub struct Trying {
    /// Whether a game plays beside the page, and does not fill the window.
    beside: bool,
    /// The tile that the pointer is on in this frame, as far as that has been drawn, and the one that it ended on.
    pointing: Option<Outset>,
    pointed: Option<Outset>,
    /// How high the checker's panel was before it made room for a game.
    checker_height: Option<f32>,
    /// Whether the window of what the player has is open.
    shows_holdings: bool,
    pub(super) proofs: Proofs,
}

impl Editor {
    /// Whether the game has the whole window below the tool bar.
    pub fn play_fills_window(&self) -> bool {
        self.play.is_some() && !self.trying.beside
    }

    /// Whether the keys are the game's.
    pub fn play_has_keys(&self) -> bool {
        self.play_fills_window() || self.play.as_ref().is_some_and(|play| play.has_keys)
    }

    /// The game, in the whole window.
    pub fn play_page(&mut self, ui: &mut Ui) {
        let frame = Frame::new().fill(ui.visuals().panel_fill).inner_margin(egui::Margin::symmetric(10, 4));
        Panel::top("play controls").frame(frame).show(ui, |ui| self.play_controls(ui));
        self.show_game(ui);
    }

    /// The game in a panel beside a page, if it plays there.
    pub fn play_panel(&mut self, ui: &mut Ui) {
        let Some(shape) = self.play.as_ref().filter(|_| is_wide(ui)).map(Play::shape) else { return };
        let frame = Frame::new().fill(ui.visuals().panel_fill).inner_margin(8);
        Panel::right("game").frame(frame).default_size(420.0).size_range(280.0..=1000.0).show(ui, |ui| {
            ui.take_available_space();
            let width = ui.available_width();
            ui.allocate_ui(egui::vec2(width, width / shape), |ui| self.show_game(ui));
            self.play_controls(ui);
        });
    }

    /// The panel below the page: the checker's, and the game too if that has no panel of its own.
    pub fn problems(&mut self, ui: &mut Ui) {
        let (shape, mut size) = (self.play.as_ref().filter(|_| !is_wide(ui)).map(Play::shape), ui.available_size());
        if shape.is_some() {
            self.trying.checker_height.get_or_insert(size.y);
            size.y = size.y.max((ui.ctx().content_rect().height() * 0.28).min(216.0));
        } else {
            size.y = self.trying.checker_height.take().unwrap_or(size.y);
        }
        let (_, mut rest) = ui.allocate_space(size);
        if let Some(shape) = shape {
            let game = rest.with_max_x(rest.left() + (size.y * shape).min(size.x * 0.52));
            rest.min.x = game.max.x + 10.0;
            self.show_game(&mut ui.new_child(UiBuilder::new().id_salt("game").max_rect(game)));
        }
        let ui = &mut ui.new_child(UiBuilder::new().id_salt("checker").max_rect(rest));
        ui.shrink_clip_rect(rest.expand(2.0));
        if shape.is_some() {
            self.play_controls(ui);
            ui.add(egui::Separator::default().spacing(0.0));
        }
        self.checker_panel(ui);
    }

    /// The right end of the tool bar, from right to left.
    pub fn play_bar(&mut self, ui: &mut Ui) {
        let (icon, label, tip) = match self.play {
            None => (icons::PLAY, "Play", "Play from this screen, or from the tile under the pointer"),
            Some(_) if self.trying.beside => (icons::STOP, "Stop", "Stop playing"),
            Some(_) => (icons::STOP, "Back to editing", "Stop playing"),
        };
        let button = style::icon_button(ui, icon, label, false, Some(style::GOOD));
        self.offer(button, tip, Action::Play);
    }

    /// Follows the work in the background, and shows this part's window.
    pub fn trying_frame(&mut self, ctx: &egui::Context) {
        self.trying.pointed = self.trying.pointing.take();
        self.follow_the_bot(ctx);
        self.follow_edits(ctx);
        self.holdings_window(ctx);
    }

    /// Its entries of the Game menu.
    pub fn trying_menu(&mut self, ui: &mut Ui) {
        ui.checkbox(&mut self.trying.beside, "Play beside the page");
        ui.separator();
        self.proving_menu(ui);
    }

    /// Runs a frame of the game, in all the room that `ui` has.
    fn show_game(&mut self, ui: &mut Ui) {
        let fills = self.play_fills_window();
        self.play.take_if(|play| play.show(ui, fills));
    }
}

/// Whether the game has a panel of its own.
fn is_wide(ui: &Ui) -> bool {
    ui.ctx().content_rect().width() >= WIDE
}
