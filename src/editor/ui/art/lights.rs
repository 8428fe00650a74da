//! Seeing a screen in its own light.

use crate::content::{MapObject, ScreenPlan};
use crate::draw::is_dark;
use crate::editor::model::Selection;
use crate::editor::ui::editor::Editor;
use crate::editor::ui::screen::Board;
use crate::editor::ui::style;
use eframe::egui::{Align2, Button, Color32, Painter, Rect, Sense, Stroke, Ui, vec2};

/// What the switch does.
pub const TIP: &str = "Shows the screen as dark as it is in play. The pointer carries the player's light.";

impl Editor {
    /// The switch in a corner of the `view`, and how far the selected thing shines.
    pub fn lights_over_screen(&mut self, ui: &mut Ui, painter: &Painter, view: Rect, board: Board, plan: &ScreenPlan) {
        if let Some(Selection::Thing(index)) = self.tools.selection
            && let Some(thing) = self.project.document.source().thing(&plan.name, index)
        {
            let centre = board.spot(thing.at).center();
            let is_it = |object: &&MapObject| {
                object.class == thing.class && board.around(object.position).center().distance(centre) < 1.0
            };
            if let Some(radius) =
                plan.objects.iter().find(is_it).and_then(|it| self.pictures.reach(&self.game, plan, it))
            {
                for stroke in [Stroke::new(3.5, Color32::from_black_alpha(140)), Stroke::new(1.5, style::ACCENT)] {
                    painter.circle_stroke(centre, radius * board.camera.zoom, stroke);
                }
            }
        }
        let place = Rect::from_min_size(view.right_top() + vec2(-100.0, 6.0), vec2(94.0, 24.0));
        // A button that took no drags would let its press through to the tools.
        let button = Button::new("Show lights").selected(self.art.lit).sense(Sense::click_and_drag());
        self.art.lit ^= ui.place(place, button).on_hover_text(TIP).clicked();
        if self.art.lit && !plan.scenery.mood().ambient.is_some_and(is_dark) {
            let words = "Lights do not show in daylight. Give this screen a darker ambient.";
            style::tag(painter, view.left_bottom() + vec2(6.0, -6.0), Align2::LEFT_BOTTOM, words, style::FAINT);
        }
    }
}
