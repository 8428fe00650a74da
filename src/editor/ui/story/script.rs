//! A script: a few lines of it in a form, and the window in which it is made.

use super::drafts::Draft;
use super::step_list::step_words;
use super::trails::Trail;
use super::widgets::{beside, note};
use crate::base::capitalised;
use crate::checker::WorldReport;
use crate::editor::model::Subject;
use crate::editor::model::story::{Script, Shape, Step, Stop, completion, stops};
use crate::editor::ui::actions::Action;
use crate::editor::ui::editor::Editor;
use crate::editor::ui::style;
use crate::formats::toml;
use crate::kit::SceneScript;
use eframe::egui::{self, Button, CentralPanel, Color32, Frame, Id, Key, Label, Modal, Modifiers, Panel, Popup};
use eframe::egui::{ScrollArea, Ui, vec2};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// How many steps a form shows.
const GLIMPSE: usize = 6;

/// A script, and what has been found out about it.
pub struct Sheet {
    pub script: Script,
    /// The step on each line.
    pub steps: Vec<Option<Step>>,
    /// An error or a doubt for each line that has one.
    pub remarks: BTreeMap<usize, (String, Color32)>,
    /// The lines that the game does not get, as they or their blocks are at fault.
    pub left_out: BTreeSet<usize>,
    pub stops: Vec<Stop>,
    /// The revision of the world and the checker's report that all this holds for.
    revision: u64,
    report: Option<Arc<WorldReport>>,
}

/// The window, while it is open.
#[derive(Default)]
pub struct Desk {
    /// The index of the line whose parts show.
    pub chosen: Option<usize>,
    /// Whether that has just been chosen by other means than a click, and so is to come into view.
    pub is_followed: bool,
    /// Whether it has just been added, so that its words are to be typed.
    pub is_fresh: bool,
    is_typed: bool,
    /// Whether a text box had the keys in the last frame. Escape has taken them from it by the next.
    was_typing: bool,
}

impl Sheet {
    /// What shows of each stop on a map. All but that on the line `chosen` are faint, if there is one.
    pub fn trails(&self, id: Id, chosen: Option<usize>) -> Vec<Trail> {
        let trail = |stop: &Stop| {
            let is_faint = chosen.is_some_and(|chosen| chosen != stop.line);
            let label = if is_faint { String::new() } else { stop.label.clone() };
            let (id, screen) = (Some(id.with(stop.line)), stop.screen.clone());
            Trail { id, screen, from: stop.from, points: vec![stop.at], label, is_faint, ..Trail::default() }
        };
        self.stops.iter().map(trail).collect()
    }
}

impl Editor {
    /// A script of `subject`, in the whole width of a form.
    pub fn script_box(&mut self, ui: &mut Ui, subject: &Subject, text: &mut String) {
        let id = ui.make_persistent_id(("script", subject));
        let resumed = self.story.kept.resume(id, text);
        let mut draft =
            resumed.unwrap_or_else(|| Draft::new(id, text, self.script_sheet(Script::from_file(text), subject)));
        let reports = [&draft.value.report, &self.checking.report].map(|report| report.as_ref().map(Arc::as_ptr));
        if draft.value.revision != self.project.document.revision() || reports[0] != reports[1] {
            draft.value = self.script_sheet(draft.value.script, subject);
        }
        let (sheet, mut script) = (&draft.value, draft.value.script.clone());
        let mut desk = self.story.kept.take::<Desk>(id.with("desk"));
        if ui.vertical(|ui| glimpse(ui, sheet)).inner {
            desk = Some(Desk::default());
        }
        for (stop, trail) in sheet.stops.iter().zip(sheet.trails(id, None)) {
            if let Some((points, mut step)) = self.story.trails.show(trail).zip(sheet.steps[stop.line].clone()) {
                step.set_tile(points[0]);
                script.set(stop.line, &step.line());
            }
        }
        if let Some(mut desk) = desk
            && self.script_window(ui.ctx(), id, subject, (sheet, &mut script), &mut desk)
        {
            self.story.kept.keep(id.with("desk"), desk);
        }
        let (now, mut changed) = (script.text(), None);
        if now != sheet.script.text() {
            // A fault that came with the file stays one until it is mended.
            let stays_broken = SceneScript::read(text).is_err() && SceneScript::read(&now).is_err();
            changed = Some(if stays_broken { now } else { script.for_file() });
            draft.value = self.script_sheet(script, subject);
        }
        self.story.kept.hand_back(ui, draft, text, changed);
    }

    /// Looks `script` through.
    fn script_sheet(&self, script: Script, subject: &Subject) -> Sheet {
        let (mut remarks, doubts) = (BTreeMap::new(), self.doubts_about(subject));
        for mention in script.mentions().iter().filter(|mention| !mention.name.is_empty()) {
            let is_about = |doubt: &&&str| doubt.split('"').nth(1) == Some(&mention.name);
            let doubt = doubts.iter().find(is_about).map(|&doubt| (capitalised(doubt.to_owned()), style::DOUBTFUL));
            remarks.extend(mention.line.map(|line| line - 1).zip(doubt));
        }
        remarks.extend(script.faults().into_iter().map(|(index, fault)| (index, (fault, style::BAD))));
        let document = &self.project.document;
        Sheet {
            steps: script.lines.iter().map(|line| Step::read(line.text())).collect(),
            stops: stops(&script, document.source(), &self.screen_of(subject)),
            left_out: script.left_out(),
            revision: document.revision(),
            report: self.checking.report.clone(),
            remarks,
            script,
        }
    }

    /// What the checker has against the names in `subject`. Each of those is the first word in quotes.
    fn doubts_about(&self, subject: &Subject) -> Vec<&str> {
        let source: &toml::Document = self.project.document.source();
        let Some(table) = source.root().find(&subject.keys()) else { return Vec::new() };
        let lines = source.place(table.span.start).0..=source.place(table.end().max(table.span.end)).0;
        let here = self.checking.problems().iter().filter(|it| it.line().is_some_and(|line| lines.contains(&line)));
        here.filter_map(|problem| Some(problem.message().split_once("\": ")?.1)).collect()
    }

    /// The window, which shows `sheet` and changes `script`. Gives whether it stays open.
    fn script_window(
        &mut self,
        ctx: &egui::Context,
        id: Id,
        subject: &Subject,
        (sheet, script): (&Sheet, &mut Script),
        desk: &mut Desk,
    ) -> bool {
        let size = (ctx.content_rect().size() - vec2(56.0, 48.0)).min(vec2(1000.0, 660.0));
        desk.chosen.take_if(|&mut index| sheet.script.lines.get(index).is_none_or(|it| it.shape == Shape::Blank));
        let has_keys = !desk.was_typing && !ctx.text_edit_focused() && !Popup::is_any_open(ctx);
        let modal = Modal::new(id.with("window")).frame(Frame::popup(&ctx.global_style()).inner_margin(12));
        let modal = modal.show(ctx, |ui| {
            ui.set_min_size(size);
            ui.set_max_size(size);
            let is_done = beside(ui, |ui| ui.button("Close the script").clicked(), |ui| head(ui, subject, desk));
            ui.separator();
            let parts = Panel::right(id.with("parts")).resizable(false).exact_size((size.x * 0.42).max(364.0));
            parts.frame(Frame::new().inner_margin(egui::Margin { left: 12, ..Default::default() })).show(ui, |ui| {
                ScrollArea::vertical()
                    .auto_shrink(false)
                    .show(ui, |ui| self.step_parts(ui, subject, (sheet, script), desk));
            });
            let margin = egui::Margin { right: 12, ..Default::default() };
            CentralPanel::no_frame().frame(Frame::new().inner_margin(margin)).show(ui, |ui| match desk.is_typed {
                true => self.script_text(ui, sheet, script, desk),
                false => self.step_list(ui, subject, (sheet, script), desk, has_keys),
            });
            is_done
        });
        self.asked.extend(shortcut(ctx, has_keys));
        desk.was_typing = ctx.text_edit_focused();
        // Escape first leaves a text box.
        !(modal.inner || has_keys && modal.should_close())
    }

    /// The script as a text, and under it what is wrong.
    fn script_text(&mut self, ui: &mut Ui, sheet: &Sheet, script: &mut Script, desk: &mut Desk) {
        let remarks = Panel::bottom(ui.make_persistent_id("remarks")).resizable(false).exact_size(76.0);
        remarks.frame(Frame::new().inner_margin(4)).show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                for (index, (remark, color)) in &sheet.remarks {
                    note(ui, &format!("Line {}: {remark}", index + 1), *color);
                }
                if sheet.remarks.is_empty() {
                    note(ui, "No mistakes. Ctrl+Space lists what can be typed at the cursor.", style::FAINT);
                }
            });
        });
        let (marks, mut text) = (sheet.remarks.iter().map(|(&index, it)| (index, it.1)).collect(), script.text());
        let edit = |ui: &mut Ui| self.typing_box(ui, &mut text, Some(&marks), completion::in_script);
        let line = ScrollArea::vertical().auto_shrink(false).show(ui, |ui| ui.name_inputs("Script text", edit)).inner;
        (*script, desk.chosen) = (Script::new(&text), line.or(desk.chosen));
    }
}

/// The window's title, and its two views.
fn head(ui: &mut Ui, subject: &Subject, desk: &mut Desk) {
    ui.label(egui::RichText::new("Script").size(17.0).color(Color32::WHITE));
    subject.path.get(1).inspect(|name| _ = ui.weak(format!("{} {name}", subject.screen().map_or("of", |_| "on"))));
    ui.add_space(12.0);
    ui.selectable_value(&mut desk.is_typed, false, "Steps");
    ui.selectable_value(&mut desk.is_typed, true, "Text");
}

/// What a key asks of the editor, whose own shortcuts rest while the window is open.
fn shortcut(ctx: &egui::Context, has_keys: bool) -> Option<Action> {
    let both = Modifiers::COMMAND.plus(Modifiers::SHIFT);
    let all = [
        (Modifiers::COMMAND, Key::S, Action::Save),
        (both, Key::Z, Action::Redo),
        (Modifiers::COMMAND, Key::Y, Action::Redo),
        (Modifiers::COMMAND, Key::Z, Action::Undo),
    ];
    let mut wanted = all.into_iter().filter(|&(.., action)| has_keys || action == Action::Save);
    wanted.find(|&(modifiers, key, _)| ctx.input_mut(|it| it.consume_key(modifiers, key))).map(|(.., action)| action)
}

/// The first steps of `sheet`, and the button that opens it, which goes by the name of the field.
/// Gives whether that is clicked.
fn glimpse(ui: &mut Ui, sheet: &Sheet) -> bool {
    let lines = Vec::from_iter(sheet.script.lines.iter().enumerate().filter(|(_, it)| it.shape != Shape::Blank));
    if !lines.is_empty() {
        Frame::new().fill(style::DESK).corner_radius(4).inner_margin(5).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 1.0;
            for &(index, line) in lines.iter().take(GLIMPSE) {
                let mut words = step_words(sheet, index);
                words.sections[0].leading_space = line.depth.min(6) as f32 * 10.0;
                ui.add(Label::new(words).truncate());
            }
            if lines.len() > GLIMPSE {
                note(ui, &format!("and {} more", lines.len() - GLIMPSE), style::FAINT);
            }
        });
    }
    if !sheet.left_out.is_empty() {
        note(ui, "Some steps are unfinished, and do not play.", style::DOUBTFUL);
    }
    let label = if lines.is_empty() { "+ Script…" } else { "Edit the script…" };
    ui.add(Button::new(label).small()).accessible_name("").clicked()
}
