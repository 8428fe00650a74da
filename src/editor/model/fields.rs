//! The fields of a placed thing, and what each can take, found by asking its type.

use crate::base::{Value, loose_name};
use crate::formats::toml::spell;
use crate::formats::worlds::writing::Thing;
use crate::kit::SceneScript;
use crate::sim::{Occasion, World};
use std::collections::BTreeMap;

/// What one value of a field can become.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hint {
    /// An enum's variants, each with a value that is it.
    pub choices: Vec<(String, Value)>,
    /// Whether it may be left unset.
    pub optional: bool,
    /// What an unset value is given first, or what a list is given as a further element.
    pub fresh: Option<Value>,
}

/// One field of a thing.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub key: String,
    pub value: Value,
    /// The prototype's value. A key that the type does not have has none.
    pub default: Option<Value>,
    /// Whether the file has the key.
    pub written: bool,
    /// Why the type cannot take the value.
    pub fault: Option<String>,
    /// The hint for each value in it, by the indices that lead there.
    pub hints: BTreeMap<Vec<usize>, Hint>,
}

impl Field {
    /// What the file must say for the field to be `value`: nothing, if the prototype has that already.
    pub fn to_write(&self, value: &Value) -> Option<Value> {
        (self.default.as_ref() != Some(value)).then(|| shortened(value))
    }
}

/// The fields of `thing`, then the scripts that anything can have, and then its other keys.
pub fn inspect(world: &World, thing: &Thing) -> Vec<Field> {
    let (faults, defaults) = (world.faults(&thing.class, &thing.properties, false), world.fields(&thing.class));
    let fault = |key: &str| faults.iter().find(|(bad, _)| bad == key).map(|(_, message)| message.clone());
    let field = |(key, default): &(String, Value)| {
        let (probe, typed) = (Probe { world, class: &thing.class, key }, thing.property(key));
        let value = match typed {
            Some((_, typed)) => probe.read(typed).map_or(typed.clone(), |read| as_typed(read, typed)),
            None => default.clone(),
        };
        let mut hints = BTreeMap::new();
        probe.survey(&value, &mut Vec::new(), &mut hints);
        let fault = typed.and_then(|(spelt, _)| fault(spelt));
        Field { key: key.clone(), value, default: Some(default.clone()), written: typed.is_some(), fault, hints }
    };
    let script = |occasion: Occasion| {
        let (key, text) = (occasion.key(), |text: &str| Value::Text(text.to_owned()));
        let of_row = &world.scripts_for(&thing.class, &[])[occasion as usize];
        let (default, typed) = (if of_row.is_empty() { Value::Nothing } else { text(of_row) }, thing.property(key));
        world.script_key(&thing.class, &(key.to_owned(), text("")))?;
        Some(Field {
            key: key.to_owned(),
            value: typed.map_or(&default, |(_, value)| value).clone(),
            default: Some(default),
            written: typed.is_some(),
            fault: typed.and_then(|it| fault(&it.0).or_else(|| script_fault(world, thing, occasion))),
            hints: BTreeMap::from([(Vec::new(), Hint { fresh: Some(text("")), ..Hint::default() })]),
        })
    };
    let mut fields = Vec::from_iter(defaults.iter().map(field).chain(Occasion::ALL.into_iter().filter_map(script)));
    let is_stray = |(key, _): &&(String, Value)| fields.iter().all(|known| loose_name(&known.key) != loose_name(key));
    let stray = |(key, value): &(String, Value)| {
        // Anything may have a name, and an unknown type is at fault as a whole.
        let fault = fault(key).filter(|_| key != "name" && world.can_make(&thing.class));
        Field { key: key.clone(), value: value.clone(), default: None, written: true, fault, hints: BTreeMap::new() }
    };
    fields.extend(Vec::from_iter(thing.properties.iter().filter(is_stray).map(stray)));
    fields
}

/// What is wrong with the script that `thing` has for an `occasion`, if anything.
fn script_fault(world: &World, thing: &Thing, occasion: Occasion) -> Option<String> {
    let text = &world.scripts_for(&thing.class, &thing.properties)[occasion as usize];
    text.parse::<SceneScript>().err().map(|error| error.message().to_owned())
}

/// Tries values for one field of a type.
struct Probe<'a> {
    world: &'a World,
    class: &'a str,
    key: &'a str,
}

impl Probe<'_> {
    /// What the type makes of `value`, if it takes it.
    fn read(&self, value: &Value) -> Option<Value> {
        let made = self.world.make(self.class, &[(self.key.to_owned(), value.clone())]).ok()?;
        self.world.fields_of(&made).into_iter().find(|(key, _)| key == self.key).map(|(_, value)| value)
    }

    /// What the type makes of `part` when that stands at `path` in `whole`.
    fn read_part(&self, whole: &Value, path: &[usize], part: Value) -> Option<Value> {
        part_of(&mut self.read(&with_part(whole, path, part))?, path).cloned()
    }

    /// The variants of the enum at `path`, if that is one.
    fn choices(&self, whole: &Value, path: &[usize]) -> Vec<(String, Value)> {
        let impossible = with_part(whole, path, Value::Text("\0".to_owned()));
        let variants = match path {
            [] => self.world.choices(self.class, self.key),
            _ => {
                let fault = self.world.make(self.class, &[(self.key.to_owned(), impossible)]).err();
                fault.map_or(&[][..], |it| it.variants).iter().map(|&variant| variant.to_owned()).collect()
            }
        };
        let example = |name: &String| {
            let filled = plain_values().map(|inner| Value::Table(vec![(name.to_owned(), inner)]));
            let mut tries = [Value::Text(name.to_owned())].into_iter().chain(filled);
            Some((name.clone(), tries.find_map(|value| self.read_part(whole, path, value))?))
        };
        variants.iter().filter_map(example).collect()
    }

    /// The plainest value that can stand at `path`.
    fn fresh(&self, whole: &Value, path: &[usize]) -> Option<Value> {
        let variant = self.choices(whole, path).into_iter().next().map(|(_, value)| value);
        variant
            .or_else(|| plain_values().into_iter().find_map(|value| self.read_part(whole, path, value)))
            .or_else(|| self.filled(whole, path, Vec::new()))
    }

    /// A struct that can stand at `path`: these `fields`, and the plainest value for each other that it must have.
    fn filled(&self, whole: &Value, path: &[usize], fields: Vec<(String, Value)>) -> Option<Value> {
        let table = Value::Table(fields.clone());
        let missing = match self.world.make(self.class, &[(self.key.to_owned(), with_part(whole, path, table.clone()))])
        {
            Ok(_) => return self.read_part(whole, path, table),
            Err(fault) => fault.missing.filter(|name| fields.iter().all(|(known, _)| known != name))?,
        };
        let with = |value: Value| [&fields[..], &[(missing.to_owned(), value)]].concat();
        // A word comes first, since an empty text names nothing.
        let mut values = [Value::Text("name".to_owned())].into_iter().chain(plain_values());
        values.find_map(|value| self.filled(whole, path, with(value)))
    }

    /// Adds the hints for the value at `path` in `whole`, and for those within it.
    fn survey(&self, whole: &Value, path: &mut Vec<usize>, hints: &mut BTreeMap<Vec<usize>, Hint>) {
        /// Each hint costs a reading of the whole field, so a very long list gets them only at its start.
        const MOST: usize = 500;
        let Some(part) = part_of(&mut whole.clone(), path).cloned().filter(|_| hints.len() < MOST) else { return };
        let (fresh, inner) = match &part {
            Value::Nothing => (self.fresh(whole, path), 0),
            Value::List(items) => {
                let last = items.last().cloned();
                let longer = Value::List(items.iter().cloned().chain([Value::Nothing]).collect());
                let (longer, end) = (with_part(whole, path, longer), [path, &[items.len()][..]].concat());
                (self.fresh(&longer, &end).or_else(|| self.read_part(&longer, &end, last?)), items.len())
            }
            Value::Table(fields) => (None, fields.len()),
            _ => (None, 0),
        };
        let optional = self.read_part(whole, path, Value::Nothing) == Some(Value::Nothing);
        hints.insert(path.clone(), Hint { choices: self.choices(whole, path), optional, fresh });
        for index in 0..inner {
            path.push(index);
            self.survey(whole, path, hints);
            path.pop();
        }
    }
}

/// A value of each kind. A type takes a text for a list and a list for a table, so those come last.
fn plain_values() -> [Value; 8] {
    let numbers = |count, number| Value::List(vec![Value::Int(number); count]);
    let (table, text) = (Value::Table(Vec::new()), Value::Text(String::new()));
    let word = Value::Text("name".to_owned());
    [Value::Bool(true), Value::Int(1), table, numbers(0, 0), numbers(2, 0), numbers(4, 255), text, word]
}

/// The values directly within `value`.
fn parts(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::List(items) => items.iter_mut().collect(),
        Value::Table(fields) => fields.iter_mut().map(|(_, field)| field).collect(),
        _ => Vec::new(),
    }
}

/// The value at `path` in `whole`.
fn part_of<'v>(whole: &'v mut Value, path: &[usize]) -> Option<&'v mut Value> {
    path.iter().try_fold(whole, |value, &index| parts(value).into_iter().nth(index))
}

/// `whole`, with `part` at `path`.
fn with_part(whole: &Value, path: &[usize], part: Value) -> Value {
    let mut whole = whole.clone();
    if let Some(place) = part_of(&mut whole, path) {
        *place = part;
    }
    whole
}

/// `read`, with its texts as they were `typed`, so that a type which tidies them does not disturb the typing.
fn as_typed(read: Value, typed: &Value) -> Value {
    match (read, typed) {
        (Value::Text(_), Value::Text(_)) => typed.clone(),
        (Value::List(read), Value::List(typed)) if read.len() == typed.len() => {
            Value::List(read.into_iter().zip(typed).map(|(read, typed)| as_typed(read, typed)).collect())
        }
        (Value::Table(read), Value::Table(typed)) => {
            let field = |(key, read): (String, Value)| match typed.iter().find(|(other, _)| *other == key) {
                Some((_, typed)) => (key, as_typed(read, typed)),
                None => (key, read),
            };
            Value::Table(read.into_iter().map(field).collect())
        }
        (read, _) => read,
    }
}

/// `value`, with each vector in it as `[x, y]`.
fn shortened(value: &Value) -> Value {
    if let Value::Table(fields) = value
        && let [(x, Value::Float(across)), (y, Value::Float(down))] = &fields[..]
        && (x.as_str(), y.as_str()) == ("x", "y")
    {
        return spell::spot([*across, *down]);
    }
    let mut value = value.clone();
    parts(&mut value).into_iter().for_each(|part| *part = shortened(part));
    value
}
