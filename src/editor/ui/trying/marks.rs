//! The player and the bot on the screen and the world map, and the tile that F5 would begin on.

use super::playtest;
use crate::base::Vec2;
use crate::editor::model::trial::Outset;
use crate::editor::model::{Area, Cell};
use crate::editor::ui::editor::Editor;
use crate::editor::ui::overview::Card;
use crate::editor::ui::screen::Board;
use crate::editor::ui::style;
use eframe::egui::{Align2, Color32, Painter, Pos2, Response, Stroke, Ui, vec2};

impl Editor {
    /// Draws over the screen.
    pub fn trying_over_screen(&mut self, ui: &mut Ui, screen: &Response, board: Board) {
        let (painter, name) = (ui.painter_at(screen.rect), self.project.document.screen().to_owned());
        if let Some(cell) = screen.hover_pos().map(|pointer| board.cell(pointer))
            && Area::of_size(self.project.document.source().size(&name)).contains(cell)
        {
            self.point_at(&name, cell);
        }
        let (spot, tile) = (|at: Vec2| board.around(at).center(), board.tile * board.camera.zoom);
        if let Some((playtest, is_current)) = self.trying.proofs.shown() {
            playtest::over_screen(&painter, &playtest, &name, (&spot, tile), is_current);
        }
        for (_, at, words, color) in self.figures().into_iter().filter(|(on, ..)| *on == name) {
            figure(&painter, spot(at), tile * 0.45, &words, color);
        }
    }

    /// Draws the playtest over the world map.
    pub fn trying_over_map(&mut self, ui: &mut Ui, map: &Response, cards: &[Card]) {
        let (painter, pointer) = (ui.painter_at(map.rect), ui.ctx().pointer_hover_pos());
        let under = pointer.filter(|_| ui.rect_contains_pointer(map.rect));
        let under = under.and_then(|at| Some((cards.iter().find(|card| card.rect.contains(at))?, at)));
        under.inspect(|(card, at)| self.point_at(&card.plan.name, card.cell(*at)));
        if let Some((playtest, is_current)) = self.trying.proofs.shown() {
            playtest::over_map(&painter, &playtest, cards, under.map(|(card, _)| &*card.plan.name), is_current);
        }
        for (screen, at, words, color) in self.figures() {
            if let Some(card) = cards.iter().find(|card| card.plan.name == screen) {
                let name = words.split(':').next().unwrap_or_default();
                figure(&painter, playtest::on_card(card, at), card.tile().max(5.0), name, color);
            }
        }
    }

    /// Notes that the pointer is on `cell` of `screen`.
    fn point_at(&mut self, screen: &str, cell: Cell) {
        self.trying.pointing = Some(Outset { screen: screen.to_owned(), cell: Some(cell) });
    }

    /// Where the bot was stuck and where the player is: each screen and position, with words and a colour.
    fn figures(&self) -> Vec<(String, Vec2, String, Color32)> {
        let proof = self.trying.proofs.current().filter(|proof| !proof.was_stopped);
        let stuck = proof.and_then(|proof| proof.played.stuck.as_ref()).map(|stuck| {
            let words = format!("The bot got this far: {}", stuck.barred_by.first().map_or("", String::as_str));
            (stuck.screen.clone(), Vec2::new(stuck.position[0], stuck.position[1]), words, style::DOUBTFUL)
        });
        let player = self.play.as_ref().map(|play| {
            let (world, who) = (play.game().world(), if play.viewing().is_some() { "Bot" } else { "Player" });
            (world.screen().name().to_owned(), world.player().position(), who.to_owned(), Color32::WHITE)
        });
        stuck.into_iter().chain(player).collect()
    }
}

/// A ring round somebody, with `words` over it that keep within the view.
fn figure(painter: &Painter, at: Pos2, radius: f32, words: &str, color: Color32) {
    let view = painter.clip_rect();
    painter.circle(at, radius, color.gamma_multiply(0.3), Stroke::new(4.0, Color32::from_black_alpha(160)));
    painter.circle_stroke(at, radius, Stroke::new(2.0, color));
    if view.contains(at) {
        let width = painter.layout_no_wrap(words.to_owned(), eframe::egui::FontId::proportional(12.0), color).size().x;
        let left = (at.x - width / 2.0 - 4.0).min(view.right() - width - 10.0).max(view.left() + 2.0);
        style::tag(painter, Pos2::new(left, at.y) - vec2(0.0, radius + 3.0), Align2::LEFT_BOTTOM, words, color);
    }
}
