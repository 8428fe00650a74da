//! The live preview of a table: the real game, playing itself in a small room.

use crate::base::Result;
use crate::editor::model::Subject;
use crate::editor::model::sample::{Act, Sample};
use crate::editor::ui::editor::Editor;
use crate::editor::ui::{pictures, style};
use eframe::egui::{Button, Role, Sense, TextureHandle, Ui, WidgetInfo, vec2};

/// The seconds between two pictures.
const FRAME: f64 = 1.0 / 30.0;

/// What is playing.
#[derive(Default)]
pub struct Preview {
    /// The way of showing that was chosen.
    act: Option<Act>,
    /// What it shows, and the revisions of the text and of the other files.
    of: Option<(Subject, Act, [u64; 2])>,
    sample: Option<Result<Sample>>,
    /// When it was last drawn, by egui's clock.
    time: f64,
    texture: Option<TextureHandle>,
}

impl Editor {
    /// The game in the preview, if there is one.
    #[cfg(test)]
    pub fn previewed(&self) -> Option<&crate::game::Game> {
        Some(&self.content.preview.sample.as_ref()?.as_ref().ok()?.game)
    }

    /// Shows `subject` at work.
    pub(super) fn preview(&mut self, ui: &mut Ui, subject: &Subject) {
        let (acts, preview, document) =
            (Act::all(&self.game, subject), &mut self.content.preview, &self.project.document);
        let mut act = preview.act.filter(|act| acts.contains(act)).unwrap_or(acts[0]);
        ui.horizontal(|ui| {
            ui.weak("Preview");
            for &other in acts.iter().filter(|_| acts.len() > 1) {
                if ui.add(Button::new(other.label()).selected(other == act)).clicked() {
                    (act, preview.act) = (other, Some(other));
                }
            }
        });
        let wanted = Some((subject.clone(), act, [document.revision(), document.files_revision()]));
        // A number that is being dragged is shown once it is let go.
        let is_dragged = ui.ctx().dragged_id().is_some() && preview.of.as_ref().is_some_and(|of| of.0 == *subject);
        let (is_new, now) = (preview.of != wanted && !is_dragged, ui.ctx().time());
        if is_new {
            let text = Sample::text(document.source(), subject, act);
            (preview.of, preview.time) = (wanted, now);
            preview.sample = Some(Sample::new(&self.game, self.project.path(), &text, subject, act));
        }
        let sample = match &mut preview.sample {
            Some(Ok(sample)) => sample,
            Some(Err(error)) => {
                ui.colored_label(style::BAD, format!("It cannot be shown: {}", error.message()));
                return;
            }
            None => return,
        };
        let view = vec2(sample.game.view_size().x, sample.game.view_size().y);
        let fit = (vec2(ui.available_width(), ui.available_height() * 0.75) / view).min_elem();
        // Pixels of uneven width show least at these steps.
        let zoom = if fit > 1.0 { (fit * 2.0).floor() / 2.0 } else { fit.max(0.25) };
        let (rect, response) = ui.allocate_exact_size(view * zoom, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "The preview"));
        if is_new || now - preview.time >= FRAME {
            let ticks = ((now - std::mem::replace(&mut preview.time, now)) * 60.0).round().min(8.0) as u32;
            (0..ticks.max(1)).for_each(|_| sample.tick());
            let since_end = if sample.game.outcome().is_some() { sample.ticks as f32 + 60.0 } else { 0.0 };
            let target = [view.x, view.y].map(|side| (side * zoom.ceil().min(2.0)) as u32);
            sample.game.draw(&mut self.pictures.canvas, target, 1.0, since_end);
            pictures::upload(ui.ctx(), &mut self.pictures.canvas, &mut preview.texture);
        }
        preview.texture.iter().for_each(|texture| style::picture(ui.painter(), texture.id(), rect, 1.0));
        ui.ctx().request_repaint_after_secs(FRAME as f32);
    }
}
