//! The widgets for a value of any kind.

use super::Pick;
use crate::base::{Color, Value, loose_name};
use crate::editor::model::keys::{Holds, Kind, Shape};
use crate::editor::model::{Field, Form, Owner, spell, title};
use crate::editor::ui::editor::Editor;
use crate::editor::ui::style;
use eframe::egui::{self, Align, ComboBox, DragValue, Label, Layout, RichText, TextEdit, Ui};
use std::cell::Cell;

/// Whether `field` takes lines of its own, below its name.
pub fn is_large(field: &Field) -> bool {
    use Holds::*;
    match (&field.key.shape, &field.value) {
        (Shape::List(_), _) => field.key.holds == Spot,
        (Shape::Text, _) | (Shape::Unknown, Value::Text(_)) if field.choices.is_empty() => {
            matches!(field.key.holds, Condition | Script | Speech | Movement | Stroll)
                || field.value.as_text().is_some_and(|it| it.contains('\n'))
        }
        _ => false,
    }
}

/// Whether the widgets of `field` say what it comes to while it is unset.
pub fn shows_usual(field: &Field) -> bool {
    field.key.shape == Shape::Text && !is_large(field) && field.key.holds != Holds::Color
}

impl Editor {
    /// A value that takes the whole width.
    pub(super) fn large_value(&mut self, ui: &mut Ui, form: &Form, field: &Field, value: &mut Value) {
        if matches!(field.key.shape, Shape::List(_)) {
            let old = Vec::from_iter(field.parts.iter().map(|part| pair(&part.value)));
            let mut route = old.clone();
            self.route_box(ui, &form.subject, &mut route);
            if route != old {
                *value = Value::List(route.into_iter().map(spell::spot).collect());
            }
            return;
        }
        with_text(value, |text| match field.key.holds {
            Holds::Condition => self.condition_box(ui, &form.subject, text),
            Holds::Script => self.script_box(ui, &form.subject, text),
            // The preview beside these shows them in their own places.
            Holds::Speech if !matches!(form.subject.owner, Owner::Game | Owner::Item | Owner::Quest) => {
                self.speech_box(ui, &form.subject, text)
            }
            Holds::Movement => self.movement_box(ui, &form.subject, text),
            Holds::Stroll => self.stroll_box(ui, &form.subject, text),
            _ => _ = ui.add(TextEdit::multiline(text).desired_rows(2).desired_width(f32::INFINITY)),
        });
    }

    /// A text of one line. A thing's own name can also be changed wherever it is used.
    fn line_of_text(&mut self, ui: &mut Ui, field: &Field, value: &mut Value) {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let name = value.as_text().filter(|name| field.key.holds == Holds::Gives(Kind::Thing) && !name.is_empty());
            if let Some(name) =
                name.filter(|_| ui.small_button("Rename…").on_hover_text("In the scripts that name it too").clicked())
            {
                self.ask_to_rename(Kind::Thing, name);
            }
            with_text(value, |text| {
                let line = TextEdit::singleline(text).id_salt("text").desired_width(f32::INFINITY);
                ui.add(line.hint_text(field.key.usual)).accessible_name(field.label());
            });
        });
    }

    /// A value that fits beside its name.
    pub(super) fn small_value(&mut self, ui: &mut Ui, form: &Form, field: &Field, value: &mut Value) {
        let key = &field.key;
        let is_text = key.shape == Shape::Text && !matches!(value, Value::Table(_)) || matches!(value, Value::Text(_));
        let is_optional_yes = field.default == Some(Value::Nothing)
            && (key.shape == Shape::Yes || matches!(field.fresh, Some(Value::Bool(_))));
        match (&key.shape, &mut *value) {
            _ if !field.choices.is_empty() => choice(ui, value, &field.choices, "automatic"),
            (Shape::List(_) | Shape::Map(_), _) => {}
            _ if key.holds == Holds::Color => color(ui, &field.label(), value),
            (_, Value::List(_)) if key.holds == Holds::Spot => {
                let mut spot = pair(value);
                self.spot_box(ui, &form.subject, &mut spot);
                *value = if spot == pair(value) { value.clone() } else { spell::spot(spot) };
            }
            _ if is_text => match Pick::of(key.holds, key) {
                Some(pick) => with_text(value, |name| self.pick(ui, &pick, name)),
                None if key.words.is_empty() => self.line_of_text(ui, field, value),
                None => {
                    let words =
                        Vec::from_iter(key.words.iter().map(|&word| (word.to_owned(), Value::Text(word.to_owned()))));
                    choice(ui, value, &words, if key.usual.is_empty() { "none" } else { key.usual });
                }
            },
            (_, Value::Nothing | Value::Bool(_)) if is_optional_yes => {
                let choices = [("automatic", Value::Nothing), ("yes", Value::Bool(true)), ("no", Value::Bool(false))];
                choice(ui, value, &choices.map(|(name, value)| (name.to_owned(), value)), "automatic");
            }
            (_, Value::Bool(flag)) => _ = ui.add(egui::Checkbox::without_text(flag)),
            (Shape::Numbers { count: 1, .. }, Value::Nothing) | (_, Value::Int(_) | Value::Float(_)) => {
                number(ui, field, value);
                unit(ui, &key.unit, value);
            }
            (Shape::Numbers { .. }, Value::List(numbers)) => {
                ui.spacing_mut().item_spacing.x = 3.0;
                ui.spacing_mut().interact_size.x = 26.0;
                numbers.iter_mut().for_each(|value| number(ui, field, value));
                unit(ui, &key.unit, value);
            }
            (_, Value::Nothing) if field.parts.is_empty() => match &field.fresh {
                Some(fresh)
                    if ui
                        .button("Set")
                        .accessible_name(format!("Set {}", field.name().replace('_', " ")))
                        .clicked() =>
                {
                    *value = fresh.clone();
                }
                Some(_) => {}
                None => _ = ui.weak("set by the game"),
            },
            _ => {}
        }
    }
}

/// Edits `value` as a text. One that is unset stays so until something is put in it.
fn with_text(value: &mut Value, edit: impl FnOnce(&mut String)) {
    let old = match &*value {
        Value::Text(text) => text.clone(),
        Value::Nothing => String::new(),
        other => spell::value(other),
    };
    let mut text = old.clone();
    edit(&mut text);
    if text != old {
        *value = Value::Text(text);
    }
}

/// The two numbers in `value`.
fn pair(value: &Value) -> [f64; 2] {
    let numbers = if let Value::List(numbers) = value { &numbers[..] } else { &[] };
    [0, 1].map(|axis| numbers.get(axis).and_then(Value::as_number).unwrap_or(0.0))
}

/// One number of `field`, which may be unset.
fn number(ui: &mut Ui, field: &Field, value: &mut Value) {
    let whole = if let Shape::Numbers { whole, .. } = field.key.shape { whole } else { matches!(value, Value::Int(_)) };
    let [least, most] = field.key.range.unwrap_or([f64::NEG_INFINITY, f64::INFINITY]);
    let old = value.as_number().unwrap_or(0.0_f64.clamp(least, most));
    let (mut new, unset, typed) = (old, *value == Value::Nothing, Cell::new(false));
    let speed = if most - least <= 16.0 && !whole { 0.01 } else { (old.abs() / 100.0).clamp(0.1, 2.0) };
    let widget = DragValue::new(&mut new).range(least..=most).clamp_existing_to_range(false).speed(speed);
    let widget = widget.max_decimals(if whole { 0 } else { 3 });
    let widget = widget
        .custom_formatter(|number, _| if unset && number == old { "auto".to_owned() } else { number.to_string() });
    // A decimal comma is how much of the world types a fraction.
    ui.add(widget.custom_parser(|text| {
        text.trim().replace(',', ".").parse().ok().filter(|it: &f64| it.is_finite()).inspect(|_| typed.set(true))
    }));
    if new.total_cmp(&old).is_ne() || unset && typed.get() {
        *value = if whole { Value::Int(new.round() as i64) } else { Value::Float(new) };
    }
}

/// The `unit` of `value`, and what that comes to in a player's terms.
fn unit(ui: &mut Ui, unit: &str, value: &Value) {
    let rounded = |number: f64| (number * 100.0).round() / 100.0;
    let words = match (unit, value.as_number().filter(|number| *number > 0.0)) {
        ("", _) => return,
        ("ticks", Some(ticks)) => format!("ticks, {} s", rounded(ticks / 60.0)),
        ("health", Some(10.0)) => "health, 1 heart".to_owned(),
        ("health", Some(health)) => format!("health, {} hearts", rounded(health / 10.0)),
        _ => unit.to_owned(),
    };
    ui.add(Label::new(RichText::new(words).size(12.0).color(style::FAINT)).truncate());
}

/// A colour, as a text or as the four numbers of a Rust type's.
fn color(ui: &mut Ui, label: &str, value: &mut Value) {
    let old = match &*value {
        Value::Table(fields) => {
            std::array::from_fn(|index| fields.get(index).and_then(|it| it.1.as_number()).unwrap_or(0.0) as u8)
        }
        other => other.as_text().and_then(Color::from_hex).map_or([128, 128, 128, 255], |it| [it.r, it.g, it.b, it.a]),
    };
    let mut new = old;
    let changed = ui.color_edit_button_srgba_unmultiplied(&mut new).changed();
    if let Value::Table(fields) = value {
        return fields
            .iter_mut()
            .zip(new)
            .filter(|_| changed)
            .for_each(|((_, field), channel)| *field = Value::Int(channel.into()));
    }
    with_text(value, |text| {
        if changed {
            let channels = &new[..if new[3] == 255 { 3 } else { 4 }];
            *text = channels.iter().fold("#".to_owned(), |text, channel| format!("{text}{channel:02x}"));
        }
        // What is half typed is no colour yet, so it waits here.
        let id = ui.scope_id().with("typed");
        let mut typed = ui.data(|data| data.get_temp::<String>(id)).unwrap_or_else(|| text.clone());
        let response = ui
            .add(TextEdit::singleline(&mut typed).desired_width(f32::INFINITY).hint_text("#rrggbb"))
            .accessible_name(label);
        let whole = format!("#{}", typed.trim().trim_start_matches('#'));
        if response.changed() && (typed.is_empty() || Color::from_hex(&whole).is_some()) {
            *text = if typed.is_empty() { String::new() } else { whole };
        }
        let is_typing = response.has_focus();
        ui.data_mut(|data| if is_typing { _ = data.insert_temp(id, typed) } else { data.remove::<String>(id) });
    });
}

/// One of `choices`, each a name and a value. With no value it says `unset`.
fn choice(ui: &mut Ui, value: &mut Value, choices: &[(String, Value)], unset: &str) {
    let current = match (&*value, choices.iter().find(|(_, choice)| choice == value)) {
        (_, Some((name, _))) => name,
        (Value::Text(name), _) if !name.is_empty() => name,
        (Value::Table(fields), _) if !fields.is_empty() => &fields[0].0,
        _ => unset,
    };
    let current = current.to_owned();
    ComboBox::from_id_salt("choice").width(ui.available_width()).truncate().selected_text(title(&current)).show_ui(
        ui,
        |ui| {
            for (name, example) in choices {
                let chosen = loose_name(name) == loose_name(&current);
                if ui.selectable_label(chosen, title(name)).clicked() && !chosen {
                    *value = example.clone();
                }
            }
        },
    );
}
