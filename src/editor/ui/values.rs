//! The widgets for a value of any kind.

use crate::base::{Value, loose_name};
use crate::editor::model::{Hint, title};
use crate::sim::Occasion;
use eframe::egui::{self, Align, Button, ComboBox, DragValue, Layout, RichText, TextEdit, Ui, vec2};
use std::collections::BTreeMap;

/// The width of the names beside values.
const NAME_WIDTH: f32 = 84.0;

/// What an empty text box suggests, by how its key ends.
const EXAMPLES: [(&str, &str); 3] =
    [("when", "flag, has key, cleared"), ("sets", "a flag's name"), ("script", "say Hello!")];

/// Edits one field's value.
pub struct Editor<'h> {
    pub hints: &'h BTreeMap<Vec<usize>, Hint>,
    /// The indices that lead to the part in hand.
    pub path: Vec<usize>,
}

impl Editor<'_> {
    /// A name, what `last` adds at the end of its line, and the value: beside the name, or below if it is large.
    pub fn row(&mut self, ui: &mut Ui, name: RichText, key: &str, value: &mut Value, last: impl FnOnce(&mut Ui)) {
        let hint = self.hints.get(&self.path).cloned().unwrap_or_default();
        let prose =
            ["text", "script", "message", "dialogue", "lines", "description"].iter().any(|end| key.ends_with(end))
                || Occasion::of_key(key).is_some();
        let below = match &*value {
            Value::Text(text) => hint.choices.is_empty() && (prose || text.contains('\n')),
            Value::List(_) => true,
            Value::Table(fields) => !is_compact(fields),
            _ => false,
        };
        let line = ui.horizontal(|ui| {
            let label =
                ui.allocate_ui_with_layout(vec2(NAME_WIDTH, 20.0), Layout::left_to_right(Align::Center), |ui| {
                    ui.set_min_width(NAME_WIDTH);
                    ui.add(egui::Label::new(name).truncate()).id
                });
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                last(ui);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.label_inputs_by(label.inner, |ui| match &hint.choices[..] {
                        [_, ..] => choice(ui, value, &hint),
                        [] if !below => small(ui, key, value, &hint),
                        [] => {}
                    });
                });
            });
            label.inner
        });
        if below {
            ui.label_inputs_by(line.inner, |ui| self.large(ui, key, value, &hint));
        }
    }

    /// A value that takes several lines.
    fn large(&mut self, ui: &mut Ui, key: &str, value: &mut Value, hint: &Hint) {
        match value {
            Value::Text(text) => {
                ui.add(TextEdit::multiline(text).desired_rows(3).desired_width(f32::INFINITY).hint_text(example(key)));
            }
            Value::Table(fields) => {
                ui.indent("fields", |ui| {
                    for (index, (key, field)) in fields.iter_mut().enumerate() {
                        let optional =
                            self.hints.get(&[&self.path[..], &[index]].concat()).is_some_and(|hint| hint.optional);
                        if self.part(ui, index, &title(key), key, field, optional && *field != Value::Nothing) {
                            *field = Value::Nothing;
                        }
                    }
                });
            }
            Value::List(items) => {
                ui.indent("items", |ui| {
                    let mut removed = None;
                    for (index, item) in items.iter_mut().enumerate() {
                        removed = removed.or(self
                            .part(ui, index, &(index + 1).to_string(), key, item, hint.fresh.is_some())
                            .then_some(index));
                    }
                    removed.map(|index| items.remove(index));
                    if let Some(fresh) = &hint.fresh {
                        items.extend(
                            ui.button("+ Add")
                                .accessible_name(format!("Add to {key}"))
                                .clicked()
                                .then(|| fresh.clone()),
                        );
                    }
                });
            }
            _ => {}
        }
    }

    /// Part number `index` of the value in hand. Returns whether it is to go, which it may if it is `removable`.
    fn part(&mut self, ui: &mut Ui, index: usize, name: &str, key: &str, value: &mut Value, removable: bool) -> bool {
        let mut removed = false;
        self.path.push(index);
        ui.push_id(index, |ui| {
            self.row(ui, RichText::new(name), key, value, |ui| {
                removed =
                    removable && ui.add(Button::new("×").small()).accessible_name(format!("Remove {name}")).clicked();
            });
        });
        self.path.pop();
        removed
    }
}

/// Whether `fields` are a vector or a colour, which fit on one line.
fn is_compact(fields: &[(String, Value)]) -> bool {
    let keys: Vec<&str> = fields.iter().map(|(key, _)| key.as_str()).collect();
    matches!(keys[..], ["x", "y"] | ["r", "g", "b", "a"]) && fields.iter().all(|(_, field)| field.as_number().is_some())
}

/// What an empty box for `key` suggests.
fn example(key: &str) -> &'static str {
    let key = if Occasion::of_key(key).is_some() { "script" } else { key };
    EXAMPLES.iter().find(|(end, _)| key.ends_with(end)).map_or("", |(_, example)| example)
}

/// A value that fits on one line.
fn small(ui: &mut Ui, key: &str, value: &mut Value, hint: &Hint) {
    match value {
        Value::Nothing if matches!(hint.fresh, Some(Value::Bool(_))) => {
            let choices = vec![("yes".to_owned(), Value::Bool(true)), ("no".to_owned(), Value::Bool(false))];
            choice(ui, value, &Hint { choices, ..hint.clone() });
        }
        Value::Nothing => match &hint.fresh {
            Some(fresh)
                if ui
                    .button("Set")
                    .accessible_name(format!("Set {key}"))
                    .on_hover_text("It has no value yet")
                    .clicked() =>
            {
                *value = fresh.clone()
            }
            Some(_) => {}
            None => _ = ui.weak("set by the game"),
        },
        Value::Bool(flag) => _ = ui.add(egui::Checkbox::without_text(flag)),
        Value::Int(number) => _ = ui.add(DragValue::new(number).speed(0.1)),
        Value::Float(number) => {
            _ = ui.add(DragValue::new(number).speed(0.05).custom_formatter(|number, _| number.to_string()))
        }
        Value::Text(text) => {
            _ = ui.add(TextEdit::singleline(text).desired_width(f32::INFINITY).hint_text(example(key)))
        }
        Value::Table(fields) if fields.len() == 4 => {
            let mut color: [u8; 4] = std::array::from_fn(|index| fields[index].1.as_number().unwrap_or(0.0) as u8);
            if ui.color_edit_button_srgba_unmultiplied(&mut color).changed() {
                fields.iter_mut().zip(color).for_each(|((_, field), channel)| *field = Value::Int(channel.into()));
            }
        }
        Value::Table(fields) => fields.iter_mut().for_each(|(key, field)| small(ui, key, field, &Hint::default())),
        Value::List(_) => {}
    }
}

/// One of an enum's variants.
fn choice(ui: &mut Ui, value: &mut Value, hint: &Hint) {
    let current = match &*value {
        Value::Text(name) => name.clone(),
        Value::Table(fields) => fields.first().map(|(name, _)| name.clone()).unwrap_or_default(),
        _ => "automatic".to_owned(),
    };
    ComboBox::from_id_salt("choice").width(ui.available_width()).selected_text(title(&current)).show_ui(ui, |ui| {
        for (name, example) in &hint.choices {
            let chosen = loose_name(name) == loose_name(&current);
            if ui.selectable_label(chosen, title(name)).clicked() && !chosen {
                *value = example.clone();
            }
        }
    });
}
