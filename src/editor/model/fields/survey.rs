//! Taking a value apart into the fields that a form shows.

use super::Field;
use super::parts::{as_typed, is_vector, names, part, shortened};
use super::probe::Probe;
use crate::base::{Value, loose_name};
use crate::editor::model::keys::{self, Holds, Key, Section, Shape};
use crate::sim::Behavior;

/// The survey of one key of a table.
pub struct Survey<'a> {
    /// It has none if only the reader knows the key, or if its value is at fault.
    pub probe: Option<Probe<'a>>,
    pub behavior: Option<&'a Behavior>,
    pub name: &'a str,
    /// How many more parts may be probed.
    pub left: usize,
}

impl Survey<'_> {
    /// Each probe costs a reading of the whole value, so a very long list gets them only at its start.
    pub const MOST: usize = 500;

    /// The field at `inner` within the key, which the file has as `typed` and which comes to `read`.
    pub fn field(&mut self, inner: Vec<String>, mut key: Key, typed: Option<&Value>, read: Option<&Value>) -> Field {
        self.left = self.left.saturating_sub(1);
        let probe = self.probe.as_ref().filter(|_| self.left > 0);
        let value = match (typed, read.filter(|read| **read != Value::Nothing)) {
            (Some(Value::List(items)), _) if key.shape == Shape::Text => joined(items, key.holds),
            (Some(typed), Some(read)) => as_typed(read.clone(), typed),
            (typed, read) => typed.or(read).or(key.default.as_ref()).cloned().unwrap_or(Value::Nothing),
        };
        let default = match (typed, probe) {
            (None, _) => Some(value.clone()),
            (_, Some(probe)) if key.shape == Shape::Unknown => {
                probe.read(&inner, Some(Value::Nothing)).filter(|it| *it == Value::Nothing)
            }
            (_, Some(probe)) => probe.read(&inner, None),
            _ => Some(key.default.clone().unwrap_or(Value::Nothing)),
        };
        let (choices, fresh) = match (&key.shape, probe) {
            (Shape::Unknown, Some(probe)) => probed(probe, &inner, &value, &mut key),
            (Shape::List(shape) | Shape::Map(shape), _) => (Vec::new(), fresh(shape, &key)),
            (shape, _) => (Vec::new(), fresh(shape, &key)),
        };
        let mut seen = std::collections::BTreeSet::new();
        let part_names = match (&key.shape, &value) {
            (Shape::Table(_), Value::Nothing) if fresh.is_some() => Vec::new(),
            (Shape::Table(section), _) => {
                let known = Section::named(section).into_iter().flat_map(|section| &section.keys);
                let all = known.map(|(name, _)| name.to_string()).chain(typed.map_or_else(Vec::new, names));
                all.filter(|name| seen.insert(loose_name(name))).collect()
            }
            (Shape::List(_) | Shape::Map(_), _) => names(&value),
            (Shape::Unknown, _) if key.holds != Holds::Color => names(&value),
            _ => Vec::new(),
        };
        let is_entry = matches!(key.shape, Shape::List(_) | Shape::Map(_));
        let mut parts = Vec::new();
        for name in part_names {
            let (step, path) = ([name.clone()], [&inner[..], std::slice::from_ref(&name)].concat());
            let whole_path = Vec::from_iter([self.name].into_iter().chain(path.iter().map(String::as_str)));
            let about = key.part(&name).filter(|it| it.shape != Shape::Unknown);
            let about = about.or_else(|| Some(keys::of_own_type(self.behavior?, &whole_path))).unwrap_or_default();
            let [typed, read] = [typed, read].map(|whole| whole.and_then(|whole| part(whole, &step)));
            parts.push(Field { is_entry, ..self.field(path, about, typed, read) });
        }
        let (path, written) = ([&[self.name.to_owned()], &inner[..]].concat(), typed.is_some());
        let (value, default, fresh) =
            (shortened(&value), default.as_ref().map(shortened), fresh.as_ref().map(shortened));
        Field { path, key, value, default, written, is_entry: false, fault: None, choices, fresh, parts }
    }
}

/// The lines of a script or the terms of a condition, as one text.
fn joined(items: &[Value], holds: Holds) -> Value {
    let texts = Vec::from_iter(items.iter().filter_map(Value::as_text));
    Value::Text(texts.join(if holds == Holds::Condition { ", " } else { "\n" }))
}

/// What a value of `shape` in `key` begins as. A name has to be chosen.
fn fresh(shape: &Shape, key: &Key) -> Option<Value> {
    let usual: f64 = if matches!(key.shape, Shape::Map(_)) { 1.0 } else { 0.0 };
    let number = key.range.map_or(usual, |[least, most]| usual.clamp(least, most));
    Some(match *shape {
        Shape::Yes => Value::Bool(true),
        Shape::Numbers { count, whole } => {
            let number = if whole { Value::Int(number.ceil() as i64) } else { Value::Float(number) };
            if count == 1 { number } else { Value::List(vec![number; count]) }
        }
        Shape::Text if matches!(key.holds, Holds::Name(_) | Holds::Gives(_) | Holds::File) => return None,
        Shape::Text => Value::Text(String::new()),
        Shape::Table(section) => Section::named(section)?.fresh.clone()?,
        Shape::List(_) | Shape::Map(_) | Shape::Unknown => return None,
    })
}

/// The choices and the fresh value of a field of a game's own type, whose `key` gets the shape that is found.
fn probed(probe: &Probe, path: &[String], value: &Value, key: &mut Key) -> (Vec<(String, Value)>, Option<Value>) {
    // A list takes one variant for a list of one, and is no enum for that.
    let choices = if matches!(value, Value::List(_)) { Vec::new() } else { probe.choices(path) };
    let fresh = match value {
        _ if !choices.is_empty() => None,
        _ if is_vector(value) => {
            key.shape = Shape::Numbers { count: 2, whole: false };
            None
        }
        Value::Nothing => probe.fresh(path),
        Value::Table(fields)
            if names(value) == ["r", "g", "b", "a"] && fields.iter().all(|it| it.1.as_number().is_some()) =>
        {
            key.holds = Holds::Color;
            None
        }
        Value::List(items) => {
            let end = [path, &[items.len().to_string()]].concat();
            let fresh = probe.fresh(&end).or_else(|| probe.read(&end, items.last().cloned()));
            fresh.inspect(|_| key.shape = Shape::List(Box::default()))
        }
        Value::Table(_) => probe.fresh_entry(path).inspect(|_| key.shape = Shape::Map(Box::default())),
        _ => None,
    };
    (choices, fresh)
}
