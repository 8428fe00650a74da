//! A script as a list of steps, which are added, chosen, moved and deleted.

use super::script::{Desk, Sheet};
use super::widgets::{self, note, titled};
use crate::editor::model::Subject;
use crate::editor::model::story::{COMMANDS, Script, Shape, Step};
use crate::editor::ui::editor::Editor;
use crate::editor::ui::style;
use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{Button, Color32, Frame, Key, Modifiers, Role, ScrollArea, Sense, Stroke, Ui, WidgetInfo, vec2};

/// How far in each block's steps are, and how high a step is.
const INDENT: f32 = 18.0;
const HEIGHT: f32 = 24.0;

/// The index of a step that is being dragged.
struct Dragged(usize);

impl Editor {
    /// The buttons and the list. It shows `sheet` and changes `script`.
    pub(super) fn step_list(
        &mut self,
        ui: &mut Ui,
        subject: &Subject,
        (sheet, script): (&Sheet, &mut Script),
        desk: &mut Desk,
        has_keys: bool,
    ) {
        let was_followed = std::mem::take(&mut desk.is_followed);
        let before = desk.chosen;
        ui.horizontal(|ui| {
            if let Some(line) = self.step_menu(ui, subject) {
                (desk.chosen, desk.is_fresh) = (Some(script.add(desk.chosen, &line)), true);
            } else {
                desk.chosen = step_buttons(ui, script, desk.chosen, has_keys);
            }
        });
        desk.is_followed = desk.chosen != before;
        let is_changed = script.text() != sheet.script.text();
        Frame::new().fill(style::DESK).corner_radius(4).inner_margin(4).show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                let lines = sheet.script.lines.iter().enumerate().filter(|(_, line)| line.shape != Shape::Blank);
                for (number, (index, _)) in (1..).zip(lines) {
                    let is_chosen = desk.chosen == Some(index);
                    match step_row(ui, sheet, (number, index), is_chosen, is_chosen && was_followed) {
                        Some((from, Some(to))) if !is_changed => desk.chosen = Some(script.move_to(from, to)),
                        Some((index, _)) => desk.chosen = Some(index),
                        None => {}
                    }
                }
                if sheet.script.end() == 0 {
                    ui.add_space(8.0);
                    note(ui, "  No steps yet. They will play from the top down.", style::FAINT);
                }
                // A click under the steps chooses none, so that the next is added last.
                let rest = ui.allocate_response(ui.available_size().max(vec2(0.0, HEIGHT)), Sense::CLICK);
                desk.chosen.take_if(|_| rest.clicked());
            });
        });
    }

    /// The button and the menu that add a step. Gives the line of the one that is chosen.
    fn step_menu(&mut self, ui: &mut Ui, subject: &Subject) -> Option<String> {
        let button = ui.button("Add a step").on_hover_text("After the chosen step, or else last");
        widgets::menu(&button, "Search steps", |ui, typed, is_entered| {
            let commands = Vec::from_iter(COMMANDS.iter().filter(|command| command.verb != "end"));
            let mut entries = Vec::from_iter(commands.iter().map(|it| (it.group, it.title, it.about)));
            entries.push(("Game", "Comment", "A note to yourself, which does not play."));
            let chosen = widgets::entries(ui, &entries, typed, is_entered)?;
            let middle = self.project.document.source().open_spot(&self.screen_of(subject)).map(f64::from);
            Some(commands.get(chosen).map_or("#".to_owned(), |command| Step::new(command, middle).line()))
        })
    }
}

/// The buttons and the keys that act on the `chosen` step. Gives the one that is chosen then.
fn step_buttons(ui: &mut Ui, script: &mut Script, chosen: Option<usize>, has_keys: bool) -> Option<usize> {
    let pressed = |ui: &Ui, modifiers, key| has_keys && ui.input_mut(|input| input.consume_key(modifiers, key));
    let mut button = |label: &str, (modifiers, key, keys): (Modifiers, Key, &str), is_enabled: bool| {
        let button = ui.add_enabled(is_enabled, Button::new(label)).accessible_name(format!("{label} step"));
        button.on_hover_text(keys).clicked() || is_enabled && pressed(ui, modifiers, key)
    };
    let [above, below] = [true, false].map(|up| script.one_further(chosen?, up));
    let up = button("Raise", (Modifiers::ALT, Key::ArrowUp, "Alt+Up, or drag it"), above.is_some());
    let down = button("Lower", (Modifiers::ALT, Key::ArrowDown, "Alt+Down, or drag it"), below.is_some());
    let duplicate = button("Duplicate", (Modifiers::COMMAND, Key::D, "Ctrl+D"), chosen.is_some());
    let delete = button("Delete", (Modifiers::NONE, Key::Delete, "Delete, with all that it holds"), chosen.is_some());
    match (chosen, above.filter(|_| up).or(below.filter(|_| down))) {
        (Some(index), Some(to)) => Some(script.move_to(index, to)),
        (Some(index), _) if duplicate => Some(script.duplicate(index)),
        (Some(index), _) if delete => {
            let gap = script.remove(index);
            script.from(gap).or(script.above(script.end()))
        }
        _ if pressed(ui, Modifiers::NONE, Key::ArrowUp) => script.above(chosen.unwrap_or(script.end())).or(chosen),
        _ if pressed(ui, Modifiers::NONE, Key::ArrowDown) => script.from(chosen.map_or(0, |it| it + 1)).or(chosen),
        _ => chosen,
    }
}

/// What a list says of the line at `index`.
pub fn step_words(sheet: &Sheet, index: usize) -> LayoutJob {
    let (line, step) = (&sheet.script.lines[index], &sheet.steps[index]);
    let color = match (sheet.remarks.get(&index), line.shape) {
        (Some((_, color)), _) => *color,
        (None, Shape::Comment) => style::FAINT,
        _ if sheet.left_out.contains(&index) => style::FAINT,
        (None, Shape::Plain) => style::MAGIC,
        (None, _) => style::ACCENT,
    };
    let plain = if sheet.left_out.contains(&index) { style::FAINT } else { Color32::from_gray(230) };
    match step {
        Some(step) => titled(step.command.title, color, "   ", &step.summary(), plain),
        None => titled(line.text(), color, "", "", color),
    }
}

/// The line at `index`, which is the step of that `number`, and what is wrong with it.
/// Gives the line that is clicked, or the one that is dropped here and where it is to go.
fn step_row(
    ui: &mut Ui,
    sheet: &Sheet,
    (number, index): (usize, usize),
    is_chosen: bool,
    is_followed: bool,
) -> Option<(usize, Option<usize>)> {
    let (depth, mut words) = (sheet.script.lines[index].depth, step_words(sheet, index));
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::click_and_drag());
    let name = format!("Step {number}: {}", words.text.replacen("   ", " ", 1));
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, &name));
    if is_chosen || response.hovered() {
        let fill = if is_chosen { ui.visuals().selection.bg_fill.gamma_multiply(0.7) } else { ui.visuals().panel_fill };
        ui.painter().rect_filled(rect, 3.0, fill);
    }
    if is_followed {
        response.scroll_to_me(None);
    }
    let left = |depth: usize| 8.0 + (depth as f32 * INDENT).min(rect.width() / 2.0);
    for level in 0..depth {
        ui.painter().vline(rect.left() + left(level) + 3.0, rect.y_range(), (1.0, style::ACCENT.gamma_multiply(0.35)));
    }
    words.wrap = TextWrapping::truncate_at_width(rect.width() - left(depth) - 4.0);
    let words = ui.painter().layout_job(words);
    ui.painter().galley(rect.left_center() + vec2(left(depth), -words.size().y / 2.0), words, Color32::WHITE);
    if let Some((remark, color)) = sheet.remarks.get(&index) {
        ui.horizontal(|ui| {
            ui.add_space(left(depth));
            note(ui, remark, *color);
        });
    }
    response.dnd_set_drag_payload(Dragged(index));
    let is_below = ui.ctx().pointer_latest_pos().is_some_and(|point| point.y > rect.center().y);
    if response.dnd_hover_payload::<Dragged>().is_some() {
        ui.painter().hline(
            rect.x_range(),
            if is_below { rect.bottom() } else { rect.top() },
            Stroke::new(2.0, style::ACCENT),
        );
    }
    let dropped = response.dnd_release_payload::<Dragged>().filter(|it| it.0 < sheet.script.lines.len());
    dropped.map(|it| (it.0, Some(index + usize::from(is_below)))).or(response.clicked().then_some((index, None)))
}
