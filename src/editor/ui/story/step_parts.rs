//! The parts of the chosen step, each as a widget.

use super::drafts::Draft;
use super::script::{Desk, Sheet};
use super::widgets::{column_and_row, note, number, one_of};
use crate::base::Color;
use crate::editor::model::Subject;
use crate::editor::model::story::{Input, Part, Script, Shape, Step};
use crate::editor::ui::editor::Editor;
use crate::editor::ui::style;
use eframe::egui::{TextEdit, Ui};

/// The most height of the map on which a tile is chosen.
const MAP_HEIGHT: f32 = 300.0;

impl Editor {
    /// The panel for the step that `desk` has chosen. It shows `sheet` and changes `script`.
    pub(super) fn step_parts(
        &mut self,
        ui: &mut Ui,
        subject: &Subject,
        (sheet, script): (&Sheet, &mut Script),
        desk: &mut Desk,
    ) {
        let Some(index) = desk.chosen else {
            ui.add_space(8.0);
            return note(ui, "Choose a step to change it, or add one.", style::FAINT);
        };
        let (id, line) = (ui.make_persistent_id(("step", index)), &sheet.script.lines[index]);
        let (mut text, is_fresh) = (line.text().to_owned(), std::mem::take(&mut desk.is_fresh));
        let fresh = || Draft::new(id, &text, sheet.steps[index].clone().ok_or_else(|| text.clone()));
        let mut draft = self.story.kept.resume::<Result<Step, String>>(id, &text).unwrap_or_else(fresh);
        let before = draft.value.clone();
        ui.push_id(index, |ui| match &mut draft.value {
            Ok(step) => {
                style::heading(ui, step.command.title);
                note(ui, step.command.about, style::FAINT);
                for (part, value) in step.command.parts.iter().zip(&mut step.values) {
                    ui.push_id(part.label, |ui| self.step_part(ui, subject, part, value, is_fresh));
                }
                self.step_map(ui, sheet, index, step);
            }
            Err(typed) => {
                style::heading(ui, if line.shape == Shape::Comment { "Comment" } else { "Not a step" });
                let edit = ui.add(TextEdit::singleline(typed).desired_width(f32::INFINITY)).accessible_name("Line");
                is_fresh.then(|| edit.request_focus());
            }
        });
        let now = |value: &Result<Step, String>| value.as_ref().map_or_else(|typed| typed.clone(), Step::line);
        let changed = (draft.value != before).then(|| now(&draft.value));
        self.story.kept.hand_back(ui, draft, &mut text, changed);
        if text != line.text() {
            script.set(index, &text);
        } else if sheet.steps[index].as_ref().is_some_and(|step| step.value(Input::Condition).is_some()) {
            ui.add_space(8.0);
            ui.horizontal(|ui| {
                let can_turn = !script.has_else(index);
                for (label, line) in [("Add Else", "else"), ("Add Else if", "else if")] {
                    if ui.add_enabled(can_turn || line != "else", eframe::egui::Button::new(label)).clicked() {
                        (desk.chosen, desk.is_followed) = (Some(script.add(Some(index), line)), true);
                    }
                }
            });
        }
        if sheet.left_out.contains(&index) {
            note(ui, "This is kept, but does not play until it is mended, with any If that it is in.", style::DOUBTFUL);
        }
    }

    /// One part under its name. That of a step which `is_fresh` is ready to be typed in.
    fn step_part(&mut self, ui: &mut Ui, subject: &Subject, part: &Part, value: &mut String, is_fresh: bool) {
        if let Input::Speech(asks) = part.input {
            return self.speech_part(ui, subject, asks, value, is_fresh);
        }
        ui.add_space(2.0);
        let label = ui.label(part.label).id;
        ui.label_inputs_by(label, |ui| match part.input {
            Input::Name(kind) | Input::Phrase(kind) => {
                self.name_box(ui, kind, value);
                part.blank.inspect(|blank| note(ui, &format!("With no name it is {blank}."), style::FAINT));
            }
            Input::Whole(unit) => number_part(ui, part, value, (unit, [0.0, 1e6], true)),
            Input::Number(unit, bounds) => number_part(ui, part, value, (unit, bounds, false)),
            Input::OneOf(words) => one_of(ui, value, words),
            Input::Color => {
                let old = Color::from_hex(value).map_or([0; 3], |color| [color.r, color.g, color.b]);
                let mut new = old;
                ui.color_edit_button_srgb(&mut new);
                if new != old {
                    *value = format!("#{:02x}{:02x}{:02x}", new[0], new[1], new[2]);
                }
            }
            Input::Condition => self.condition_box(ui, subject, value),
            Input::Tile => {
                let numbers = Vec::from_iter(value.split(' ').map(|word| word.parse().unwrap_or(0.0)));
                let old = numbers.try_into().unwrap_or([0.0; 2]);
                let mut new = old;
                ui.horizontal(|ui| column_and_row(ui, &mut new, Some(part.label)));
                if new != old {
                    *value = format!("{} {}", new[0], new[1]);
                }
            }
            Input::Speech(_) => {}
        });
    }

    /// The map on which the tile of `step` is chosen, if it has one. It is the line at `index`.
    fn step_map(&mut self, ui: &mut Ui, sheet: &Sheet, index: usize, step: &mut Step) {
        let Some(stop) = sheet.stops.iter().find(|stop| stop.line == index) else { return };
        ui.add_space(4.0);
        note(ui, &format!("Click a tile of {}.", stop.screen), style::FAINT);
        let (trails, height) =
            (sheet.trails(ui.scope_id(), Some(index)), ui.available_height().clamp(160.0, MAP_HEIGHT));
        self.small_map(ui, &stop.screen, &trails, height).into_iter().for_each(|tile| step.set_tile(tile));
    }
}

/// A number with its unit, its bounds, and whether it is whole. One that is left out shows what it is then.
fn number_part(ui: &mut Ui, part: &Part, value: &mut String, (unit, bounds, is_whole): (&str, [f64; 2], bool)) {
    let old = value.parse().ok().or_else(|| part.blank?.parse().ok()).unwrap_or(0.0);
    let mut new = old;
    number(ui, &mut new, unit, bounds, is_whole);
    if new != old {
        *value = Some(new.to_string()).filter(|new| Some(new.as_str()) != part.blank).unwrap_or_default();
    }
}
