//! One field: its name, its widgets, and what it means.

use super::values::{self, is_large};
use super::{Pick, grouped};
use crate::base::Value;
use crate::editor::model::keys::{Holds, Shape};
use crate::editor::model::{Field, Form, same, spell};
use crate::editor::ui::editor::Editor;
use crate::editor::ui::screen::shortened;
use crate::editor::ui::style;
use eframe::egui::{Align, Button, Frame, Label, Layout, RichText, Stroke, TextEdit, Ui, vec2};

/// The least and the most width of the names beside values.
const NAME_WIDTHS: [f32; 2] = [78.0, 120.0];

impl Editor {
    /// Shows `field` of `form`, and writes what is changed in it.
    pub(super) fn field(&mut self, ui: &mut Ui, form: &Form, field: &Field) {
        let (mut value, mut reset, mut raise) = (field.value.clone(), false, false);
        let name = field.label();
        let color = if field.written && !field.is_entry { style::ACCENT } else { ui.visuals().text_color() };
        let width = if name.len() < 3 && field.is_entry {
            18.0
        } else {
            (ui.available_width() * 0.3).clamp(NAME_WIDTHS[0], NAME_WIDTHS[1])
        };
        ui.push_id(&field.path, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let line = ui.horizontal(|ui| {
                let label = ui.allocate_ui_with_layout(vec2(width, 22.0), Layout::left_to_right(Align::Center), |ui| {
                    ui.set_min_width(width);
                    let label = Label::new(RichText::new(&name).color(color));
                    ui.add(if is_large(field) { label.extend() } else { label.truncate() }).id
                });
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    reset = cross(ui, field);
                    raise = field.is_entry
                        && field.name().parse().is_ok_and(|index: usize| index > 0)
                        && ui.small_button("Up").accessible_name(format!("Raise {}", spoken(field))).clicked();
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        if !is_large(field) {
                            ui.label_inputs_by(label.inner, |ui| self.small_value(ui, form, field, &mut value));
                        }
                    });
                });
                label.inner
            });
            explain(ui, field);
            if is_large(field) {
                ui.label_inputs_by(line.inner, |ui| self.large_value(ui, form, field, &mut value));
            }
            let can_grow = matches!(field.key.shape, Shape::List(_) | Shape::Map(_));
            if (can_grow || !field.parts.is_empty()) && field.key.holds != Holds::Spot {
                self.parts(ui, form, field);
            }
        });
        if raise {
            self.change(|_, document| document.edit("reorder a list", |source, _| form.raise(source, &field.path)));
        } else if reset || !same(&value, &field.value) {
            self.set_field(form, &field.path, Some(value).filter(|value| !reset && *value != Value::Nothing));
        }
    }

    /// The fields within `field`, and the way to add one.
    fn parts(&mut self, ui: &mut Ui, form: &Form, field: &Field) {
        // An enum's variant is chosen above, so only what it holds is shown.
        let parts =
            Vec::from_iter(field.parts.iter().filter(|part| field.choices.is_empty() || part.value != Value::Nothing));
        let frame = Frame::new().inner_margin(eframe::egui::Margin { left: 9, right: 0, top: 2, bottom: 2 });
        let shown = frame.show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 5.0;
            for group in parts.chunk_by(|a, b| a.key.group == b.key.group) {
                let is_used = group.iter().any(|part| part.written);
                grouped(ui, group[0].key.group, is_used, |ui| group.iter().for_each(|part| self.field(ui, form, part)));
            }
            if let Some((name, value)) = self.adder(ui, field) {
                self.set_field(form, &[&field.path[..], &[name]].concat(), Some(value));
            }
        });
        let rect = shown.response.rect;
        ui.painter().vline(rect.left() + 1.0, rect.y_range(), Stroke::new(2.0, ui.visuals().widgets.inactive.bg_fill));
    }

    /// The way to add to a list or a map. Gives the name and the value of what is added.
    fn adder(&mut self, ui: &mut Ui, field: &Field) -> Option<(String, Value)> {
        let (label, mut name) = (format!("Add to {}", field.name().replace('_', " ")), String::new());
        let mut pick = |editor: &mut Editor, ui: &mut Ui, holds| {
            let pick = Pick { hint: "+ Add", ..Pick::of(holds, &field.key)? };
            ui.name_inputs(&label, |ui| editor.pick(ui, &pick, &mut name));
            Some(std::mem::take(&mut name)).filter(|name| !name.is_empty())
        };
        let next = field.parts.len().to_string();
        match (&field.key.shape, &field.fresh) {
            (Shape::List(_), Some(fresh)) => {
                ui.button("+ Add").accessible_name(&label).clicked().then(|| (next, fresh.clone()))
            }
            (Shape::List(_), None) => Some((next, Value::Text(pick(self, ui, field.key.holds_as_text())?))),
            (Shape::Map(_), fresh) => {
                let key = match field.key.holds {
                    Holds::Keys(kind) => pick(self, ui, Holds::Name(kind))?,
                    _ => new_key(ui, &label)?,
                };
                let is_new = field.parts.iter().all(|part| part.name() != key);
                is_new.then(|| (key, fresh.clone().unwrap_or(Value::List(Vec::new()))))
            }
            _ => None,
        }
    }
}

/// A box for the name of a new entry, which is given once it is finished.
fn new_key(ui: &mut Ui, label: &str) -> Option<String> {
    let id = ui.scope_id().with("new key");
    let mut key: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let done =
        ui.add(TextEdit::singleline(&mut key).hint_text("+ Add, by its name")).accessible_name(label).lost_focus();
    let finished = done.then(|| std::mem::take(&mut key).trim().to_owned());
    ui.data_mut(|data| data.insert_temp(id, key));
    finished.filter(|key| !key.is_empty())
}

/// The whole path of `field`, for the name of a button.
fn spoken(field: &Field) -> String {
    field.path.join(" ").replace('_', " ")
}

/// The button that takes `field` out of the file. Returns whether it was clicked.
fn cross(ui: &mut Ui, field: &Field) -> bool {
    let (verb, tip) = if field.is_entry { ("Remove", "Take it out") } else { ("Reset", "Back to its default") };
    let can_go = field.is_entry || field.written && field.default.is_some();
    let name = format!("{verb} {}", spoken(field));
    ui.add_visible(can_go, Button::new("×").small()).accessible_name(name).on_hover_text(tip).clicked()
}

/// What `field` means, and its default where the widgets do not show that.
fn explain(ui: &mut Ui, field: &Field) {
    let unit = if field.key.unit.is_empty() { String::new() } else { format!(" {}", field.key.unit) };
    let default = match field.default.as_ref().filter(|_| field.written) {
        _ if !field.key.usual.is_empty() && (field.written || !values::shows_usual(field)) => {
            Some(field.key.usual.to_owned())
        }
        None => None,
        Some(Value::Bool(on)) => Some(if *on { "on" } else { "off" }.to_owned()),
        Some(Value::Text(text)) if !text.is_empty() => Some(shortened(text, 40)),
        Some(number) if number.as_number().is_some() => number.as_number().map(|number| format!("{number}{unit}")),
        Some(Value::List(parts)) if !parts.is_empty() && matches!(field.key.shape, Shape::Numbers { .. }) => {
            field.default.as_ref().map(spell::value)
        }
        Some(Value::List(parts)) if !parts.is_empty() => Some(format!("a list of {}", parts.len())),
        Some(Value::Table(parts)) if !parts.is_empty() => Some("its type's".to_owned()),
        Some(_) => Some("none".to_owned()),
    };
    let words = format!("{} {}", field.key.meaning, default.map_or_else(String::new, |it| format!("Default: {it}.")));
    if !field.is_entry && !words.trim().is_empty() {
        ui.add(Label::new(RichText::new(words.trim()).size(11.0).color(style::FAINT)).wrap());
    }
}
