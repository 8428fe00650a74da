//! A condition, built from rows or typed.

use super::drafts::Draft;
use super::widgets::{beside, note, number, typing_switch};
use crate::content::Condition;
use crate::editor::model::Subject;
use crate::editor::model::keys::Kind;
use crate::editor::model::story::{Group, Row, completion};
use crate::editor::ui::editor::Editor;
use crate::editor::ui::style;
use eframe::egui::{ComboBox, Frame, Ui};

/// With this much room a row is one line.
const ROOMY: f32 = 320.0;
/// How deep the buttons let groups lie within each other.
const DEEPEST: usize = 4;

/// A condition in the making.
struct Making {
    typed: String,
    /// What that says, or why the game cannot read it.
    group: Result<Group, String>,
}

impl Making {
    /// The condition in `text`.
    fn of(text: &str) -> Making {
        let group = text.parse::<Condition>().map(|it| Group::of(&it)).map_err(|error| error.message().to_owned());
        Making { typed: text.to_owned(), group }
    }
}

impl Editor {
    /// A condition, in the whole width. Only what the game can read is handed back.
    pub fn condition_box(&mut self, ui: &mut Ui, subject: &Subject, text: &mut String) {
        let id = ui.make_persistent_id(("condition", subject));
        let mut draft = self.story.kept.resume(id, text).unwrap_or_else(|| Draft::new(id, text, Making::of(text)));
        let mut is_typed = self.story.kept.take(id.with("is typed")).unwrap_or(false) || draft.value.group.is_err();
        let (making, mut changed) = (&mut draft.value, None);
        ui.vertical(|ui| match &mut making.group {
            Ok(group) if !is_typed => {
                let before = group.text();
                self.group_rows(ui, group, 0);
                beside(ui, |ui| typing_switch(ui, &mut is_typed, "Type the condition"), |ui| add_buttons(ui, group, 0));
                changed = Some(group.text()).filter(|now| *now != before);
                changed.iter().for_each(|now| making.typed.clone_from(now));
            }
            _ => {
                let mut typed = making.typed.clone();
                let edit = |ui: &mut Ui| _ = self.typing_box(ui, &mut typed, None, completion::in_condition);
                beside(ui, |ui| typing_switch(ui, &mut is_typed, "Type the condition"), edit);
                if typed != making.typed {
                    *making = Making::of(&typed);
                    changed = making.group.is_ok().then_some(typed);
                }
                // The form tells of a fault that the file has.
                making.group.as_ref().err().filter(|_| making.typed != *text).inspect(|why| note(ui, why, style::BAD));
            }
        });
        self.story.kept.keep(id.with("is typed"), is_typed);
        self.story.kept.hand_back(ui, draft, text, changed);
    }

    /// The rows of `group`, which lies within `depth` others.
    fn group_rows(&mut self, ui: &mut Ui, group: &mut Group, depth: usize) {
        if group.rows.len() > 1 || depth > 0 {
            let words = |any| if any { "Any of these" } else { "All of these" };
            let list = ComboBox::from_id_salt("any").selected_text(words(group.any)).show_ui(ui, |ui| {
                [false, true].into_iter().for_each(|any| _ = ui.selectable_value(&mut group.any, any, words(any)));
            });
            list.response.accessible_name("All or any");
        }
        let mut index = 0;
        group.rows.retain_mut(|row| {
            index += 1;
            !ui.push_id(index, |ui| self.condition_row(ui, row, depth)).inner
        });
    }

    /// One row. Gives whether it is to be taken out.
    fn condition_row(&mut self, ui: &mut Ui, row: &mut Row, depth: usize) -> bool {
        if let Row::Group(group) = row {
            let edge = (1.0, style::FAINT.gamma_multiply(0.6));
            let framed = Frame::group(ui.style()).stroke(edge).inner_margin(4).show(ui, |ui| {
                self.group_rows(ui, group, depth + 1);
                beside(ui, |ui| style::cross(ui, "Remove the group"), |ui| add_buttons(ui, group, depth + 1))
            });
            return framed.inner;
        }
        let is_roomy = ui.available_width() >= ROOMY;
        let first_line = |ui: &mut Ui| {
            sort_list(ui, row);
            if is_roomy {
                self.row_name(ui, row);
            }
        };
        let is_removed = beside(ui, |ui| style::cross(ui, "Remove the condition"), first_line);
        if !is_roomy {
            self.row_name(ui, row);
            ui.add_space(6.0);
        }
        if row.is_misnamed() {
            note(ui, "A condition reads this name as something else. Choose another.", style::BAD);
        }
        is_removed
    }

    /// The name in `row`, if it has one.
    fn row_name(&mut self, ui: &mut Ui, row: &mut Row) {
        match row {
            Row::Flag(name, _) => ui.name_inputs("Flag to test", |ui| self.name_box(ui, Kind::Flag, name)),
            Row::Has(name, ..) => ui.name_inputs("Item to test", |ui| self.name_box(ui, Kind::Item, name)),
            _ => {}
        }
    }
}

/// The list of what `row` can test, and its count if it has one.
fn sort_list(ui: &mut Ui, row: &mut Row) {
    let sorts = match &*row {
        Row::Flag(name, _) => Row::sorts(name, 1),
        Row::Has(name, count, _) => Row::sorts(name, *count),
        _ => Row::sorts("", 1),
    };
    let title = sorts.iter().find(|(_, sort)| sort == row).map_or("", |(title, _)| title);
    let list = ComboBox::from_id_salt("sort").selected_text(title).show_ui(ui, |ui| {
        for (title, mut sort) in sorts {
            // A flag's name is not an item's.
            if let (Row::Flag(name, _), Row::Has(..)) | (Row::Has(name, ..), Row::Flag(..)) = (&mut sort, &*row) {
                name.clear();
            }
            ui.selectable_value(row, sort, title);
        }
    });
    list.response.accessible_name("What to test");
    if let Row::Has(_, count, _) = row {
        let mut value = f64::from(*count);
        number(ui, &mut value, "", [1.0, 1e6], true).accessible_name("At least").on_hover_text("At least so many");
        *count = value as u32;
    }
}

/// The buttons that add to `group`. The outermost goes by the name of the field.
fn add_buttons(ui: &mut Ui, group: &mut Group, depth: usize) {
    let fresh = || Row::Flag(String::new(), true);
    if ui.small_button("+ Condition").accessible_name(if depth == 0 { "" } else { "Add to the group" }).clicked() {
        group.rows.push(fresh());
    }
    if !group.rows.is_empty() && depth < DEEPEST {
        let tip = if group.any { "Conditions that must all hold" } else { "Conditions of which any will do" };
        if ui.small_button("+ Group").on_hover_text(tip).clicked() {
            group.rows.push(Row::Group(Group { any: !group.any, rows: vec![fresh(), fresh()] }));
        }
    }
}
