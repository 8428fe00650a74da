//! The right panel while a thing is selected: its fields.

use super::actions::Action;
use super::editor::Editor;
use super::{style, values};
use crate::base::Value;
use crate::editor::model::can_be_aimed;
use crate::editor::model::{Field, Thing, Tool, inspect, title};
use eframe::egui::{Align, ComboBox, DragValue, Layout, RichText, Ui};
use std::rc::Rc;

/// The fields that were last found, and the thing that they are of.
#[derive(Default)]
pub struct Inspector(Option<(Thing, Rc<[Field]>)>);

impl Editor {
    /// The panel for thing number `index` of the screen.
    pub fn inspector(&mut self, ui: &mut Ui, index: usize) {
        let (source, screen) = self.current();
        let Some(thing) = source.thing(&screen, index) else { return };
        self.inspector.0.take_if(|(known, _)| *known != thing);
        let fields = self
            .inspector
            .0
            .get_or_insert_with(|| (thing.clone(), inspect(self.game.world(), &thing).into()))
            .1
            .clone();
        ui.horizontal(|ui| {
            style::heading(ui, &title(&thing.class));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                self.asked.extend(
                    ui.button("Done")
                        .on_hover_text("Back to the screen's settings (Escape)")
                        .clicked()
                        .then_some(Action::Cancel),
                );
                self.asked.extend(
                    ui.button("Remove")
                        .on_hover_text("Take it off the screen (Delete)")
                        .clicked()
                        .then_some(Action::Delete),
                );
            });
        });
        ui.push_id((&screen, index), |ui| {
            self.place_of(ui, &thing);
            if !self.game.world().can_make(&thing.class) {
                self.unknown_type(ui, &thing);
            } else if can_be_aimed(self.game.world(), &thing.class) && ui.button("Point at where it leads").clicked() {
                self.tools.tool = Tool::Aim(screen.clone(), index);
            }
            ui.separator();
            for field in fields.iter() {
                ui.push_id(&field.key, |ui| self.field(ui, index, field));
            }
        });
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

    /// Says that its type is unknown, and offers the known ones.
    fn unknown_type(&mut self, ui: &mut Ui, thing: &Thing) {
        ui.colored_label(style::DOUBTFUL, "This game has no such type. It stays in the file as it is.");
        let list = ComboBox::from_id_salt("type").selected_text("Change its type").show_ui(ui, |ui| {
            let names = self.game.world().catalog.placeable().into_iter();
            names.filter(|name| ui.selectable_label(false, title(name)).clicked()).reduce(|first, _| first)
        });
        list.response.accessible_name("Type");
        if let Some(class) = list.inner.flatten().map(Value::Text) {
            self.change(|_, document| {
                document.edit("change a type", |it, screen| it.set_property(screen, thing.index, "type", Some(&class)))
            });
        }
    }

    /// One field. Those that the file has stand out, and can be put back to the prototype's.
    fn field(&mut self, ui: &mut Ui, index: usize, field: &Field) {
        let (mut value, mut reset) = (field.value.clone(), false);
        let color = if field.written { style::ACCENT } else { ui.visuals().text_color() };
        let mut editor = values::Editor { hints: &field.hints, path: Vec::new() };
        editor.row(ui, RichText::new(title(&field.key)).color(color), &field.key, &mut value, |ui| {
            let tip = if field.default.is_some() { "Back to what its type begins with" } else { "Take this key out" };
            reset = ui
                .add_visible(field.written, eframe::egui::Button::new("×").small())
                .accessible_name(format!("Reset {}", field.key))
                .on_hover_text(tip)
                .clicked();
        });
        if let Some(fault) = &field.fault {
            ui.colored_label(style::BAD, fault);
        }
        // A NaN differs from itself, but not from how it is spelt.
        if reset || value != field.value && format!("{value:?}") != format!("{:?}", field.value) {
            let (label, value) = (format!("change {}", field.key), field.to_write(&value).filter(|_| !reset));
            self.change(|_, document| {
                document.extend(&label, |it, screen| it.set_property(screen, index, &field.key, value.as_ref()))
            });
        }
    }
}
