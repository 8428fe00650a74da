//! The right panel while a thing is selected: its fields.

use super::actions::Action;
use super::editor::Editor;
use super::style;
use crate::editor::model::{Subject, Thing, Tool, can_be_aimed, title};
use eframe::egui::{Align, DragValue, Layout, Ui};

impl Editor {
    /// The panel for thing number `index` of the screen.
    pub fn inspector(&mut self, ui: &mut Ui, index: usize) {
        let (source, screen) = self.current();
        let Some(thing) = source.thing(&screen, index) else { return };
        ui.horizontal(|ui| {
            style::heading(ui, &title(&thing.class));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let buttons = [
                    ("Done", "Back to the screen's settings (Escape)", Action::Cancel),
                    ("Remove", "Take it off the screen (Delete)", Action::Delete),
                ];
                for (label, tip, action) in buttons {
                    self.asked.extend(ui.button(label).on_hover_text(tip).clicked().then_some(action));
                }
            });
        });
        let subject = Subject::holding(source.root(), &["screens", &screen, "entities", &index.to_string()]);
        ui.push_id((&screen, index), |ui| self.place_of(ui, &thing));
        if self.game.world().can_make(&thing.class) {
            ui.horizontal_wrapped(|ui| self.ways_with(ui, &screen, &thing));
        } else {
            ui.colored_label(style::DOUBTFUL, "This game has no such type. It stays in the file as it is.");
            ui.push_id("type", |ui| self.form(ui, &subject, &["type"]));
        }
        ui.separator();
        self.form(ui, &subject, &[]);
    }

    /// What can be done with `thing` as a whole.
    fn ways_with(&mut self, ui: &mut Ui, screen: &str, thing: &Thing) {
        let root = self.project.document.source().root();
        let row = ["types", "items"]
            .into_iter()
            .find_map(|table| Some(Subject::at(&[table, &root.get(table)?.get_loosely(&thing.class)?.key])));
        if let Some(row) = row.filter(|_| ui.button("Edit its type").on_hover_text("For all of its kind").clicked()) {
            self.show_content(row);
        }
        if ui.button("Make it a type…").on_hover_text("To place more like it, and change them all at once").clicked()
        {
            self.ask_for_type(screen, thing);
        }
        if can_be_aimed(self.game.world(), &thing.class) && ui.button("Point at where it leads").clicked() {
            self.tools.tool = Tool::Aim(screen.to_owned(), thing.index);
        }
    }

    /// Its column and row.
    fn place_of(&mut self, ui: &mut Ui, thing: &Thing) {
        let mut moved = thing.clone();
        ui.horizontal(|ui| {
            for (along, name) in moved.at.iter_mut().zip(["Column", "Row"]) {
                let label = ui.label(name);
                let number = DragValue::new(along)
                    .speed(0.05)
                    .range(-1e6..=1e6)
                    .custom_formatter(|number, _| number.to_string());
                ui.add(number).labelled_by(label.id);
            }
        });
        if moved != *thing {
            self.change(|_, document| document.extend("move", |it, screen| it.move_thing(screen, &moved)));
        }
    }
}
