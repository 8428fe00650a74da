//! The parts of a value, by the keys and the numbers that lead to them.

use crate::base::{Value, loose_name};
use crate::editor::model::keys::{Key, Section, Shape};
use crate::formats::toml::spell;

/// The names of the values directly within `value`.
pub fn names(value: &Value) -> Vec<String> {
    match value {
        Value::List(items) => (0..items.len()).map(|index| index.to_string()).collect(),
        Value::Table(fields) => fields.iter().map(|(key, _)| key.clone()).collect(),
        _ => Vec::new(),
    }
}

/// Where among `fields` the one called `name` is: as it is spelt, or else in any spelling.
pub fn position(fields: &[(String, Value)], name: &str) -> Option<usize> {
    let exact = fields.iter().position(|(key, _)| key == name);
    exact.or_else(|| fields.iter().position(|(key, _)| loose_name(key) == loose_name(name)))
}

/// The value at `path` in `whole`.
pub fn part<'v>(whole: &'v Value, path: &[String]) -> Option<&'v Value> {
    path.iter().try_fold(whole, |value, name| match value {
        Value::List(items) => items.get(name.parse::<usize>().ok()?),
        Value::Table(fields) => Some(&fields[position(fields, name)?].1),
        _ => None,
    })
}

/// `whole` with `new` at `path`, or with nothing there. The lists and tables that lead there are made.
pub fn with(whole: &Value, path: &[String], new: Option<Value>) -> Option<Value> {
    let Some((name, rest)) = path.split_first() else { return new };
    Some(match (whole.clone(), name.parse::<usize>()) {
        (Value::List(mut items), Ok(index)) => {
            let index = index.min(items.len());
            let inner = with(items.get(index).unwrap_or(&Value::Nothing), rest, new);
            items.splice(index..items.len().min(index + 1), inner);
            Value::List(items)
        }
        (Value::Table(mut fields), _) => {
            let index = position(&fields, name).unwrap_or(fields.len());
            let (key, old) = fields.get(index).cloned().unwrap_or((name.clone(), Value::Nothing));
            fields.splice(index..fields.len().min(index + 1), with(&old, rest, new).map(|inner| (key, inner)));
            Value::Table(fields)
        }
        (_, Ok(_)) => return with(&Value::List(Vec::new()), path, new),
        _ => return with(&Value::Table(Vec::new()), path, new),
    })
}

/// `typed` with every list and table of its `key` written out. `read` is what its Rust type makes of it.
pub fn in_full(key: &Key, typed: &Value, read: Option<&Value>) -> Value {
    let inner = |name: &str, typed: &Value| {
        let read = read.and_then(|read| part(read, &[name.to_owned()]));
        key.part(name).map_or_else(|| typed.clone(), |key| in_full(&key, typed, read))
    };
    match (&key.shape, typed, read) {
        (Shape::Unknown, _, Some(read)) if *read != Value::Nothing => as_typed(read.clone(), typed),
        (_, Value::Nothing, _) => Value::Nothing,
        (Shape::List(_), Value::List(items), _) => {
            Value::List(items.iter().enumerate().map(|(index, item)| inner(&index.to_string(), item)).collect())
        }
        (Shape::List(_), one, _) => Value::List(vec![inner("0", one)]),
        (Shape::Table(_) | Shape::Map(_), Value::Table(fields), _) => {
            Value::Table(fields.iter().map(|(name, field)| (name.clone(), inner(name, field))).collect())
        }
        (Shape::Table(_), Value::List(_), Some(read)) => read.clone(),
        (Shape::Table(section), short, _) => {
            let first = Section::named(section).map_or("", |section| section.keys[0].0);
            Value::Table(vec![(first.to_owned(), inner(first, short))])
        }
        _ => typed.clone(),
    }
}

/// `read`, with its texts as they were `typed`, so that a type which tidies them does not disturb the typing.
pub fn as_typed(read: Value, typed: &Value) -> Value {
    match (read, typed) {
        (Value::Text(_), Value::Text(_)) => typed.clone(),
        (Value::List(read), Value::List(typed)) if read.len() == typed.len() => {
            Value::List(read.into_iter().zip(typed).map(|(read, typed)| as_typed(read, typed)).collect())
        }
        (Value::Table(read), Value::Table(typed)) => {
            let field = |(key, read): (String, Value)| match position(typed, &key) {
                Some(index) => (key, as_typed(read, &typed[index].1)),
                None => (key, read),
            };
            Value::Table(read.into_iter().map(field).collect())
        }
        (read, _) => read,
    }
}

/// Whether `value` is a vector, as its Rust type writes one.
pub fn is_vector(value: &Value) -> bool {
    matches!(value, Value::Table(fields) if matches!(&fields[..], [(x, Value::Float(_)), (y, Value::Float(_))] if x == "x" && y == "y"))
}

/// `value`, with each vector in it as `[x, y]`.
pub fn shortened(value: &Value) -> Value {
    match value {
        Value::Table(fields) if is_vector(value) => {
            spell::spot([0, 1].map(|axis| fields[axis].1.as_number().unwrap_or(0.0)))
        }
        Value::Table(fields) => {
            Value::Table(fields.iter().map(|(key, field)| (key.clone(), shortened(field))).collect())
        }
        Value::List(items) => Value::List(items.iter().map(shortened).collect()),
        _ => value.clone(),
    }
}

/// Whether the two say the same, so that `2` is `2.0` and a NaN is itself.
pub fn same(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::List(a), Value::List(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b)),
        (Value::Table(a), Value::Table(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.0 == b.0 && same(&a.1, &b.1))
        }
        (Value::Int(_), Value::Int(_)) => a == b,
        _ => a == b || a.as_number().zip(b.as_number()).is_some_and(|(a, b)| a.total_cmp(&b).is_eq()),
    }
}
