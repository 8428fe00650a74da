//! Finding what a field of a game's own type can take, by trying values on it.

use super::judge::Judge;
use super::parts::{names, part, with};
use crate::base::Value;

/// Tries values in one field, which is now `whole`.
pub struct Probe<'a> {
    pub judge: &'a Judge,
    pub key: &'a str,
    pub whole: &'a Value,
}

impl Probe<'_> {
    /// What the type makes of `value` when that stands at `path`.
    pub fn read(&self, path: &[String], value: Option<Value>) -> Option<Value> {
        part(&self.judge.read(self.key, &with(self.whole, path, value)?).ok()?, path).cloned()
    }

    /// The variants of the enum at `path`, if that is one, each with a value that is it.
    pub fn choices(&self, path: &[String]) -> Vec<(String, Value)> {
        let impossible = with(self.whole, path, Some(Value::Text("\0".to_owned()))).unwrap_or(Value::Nothing);
        let variants = self.judge.read(self.key, &impossible).err().map_or(&[][..], |fault| fault.variants);
        let example = |&name: &&str| {
            let filled = plain_values().map(|inner| Value::Table(vec![(name.to_owned(), inner)]));
            let mut tries = [Value::Text(name.to_owned())].into_iter().chain(filled);
            Some((name.to_owned(), tries.find_map(|value| self.read(path, Some(value)))?))
        };
        variants.iter().filter_map(example).collect()
    }

    /// The plainest value that can stand at `path`.
    pub fn fresh(&self, path: &[String]) -> Option<Value> {
        let variant = self.choices(path).into_iter().next().map(|(_, value)| value);
        variant
            .or_else(|| plain_values().into_iter().find_map(|value| self.read(path, Some(value))))
            .or_else(|| self.filled(path, Vec::new()))
    }

    /// What a new entry of the table at `path` begins as, if that takes any key.
    pub fn fresh_entry(&self, path: &[String]) -> Option<Value> {
        self.fresh(&[path, &["no field is called so".to_owned()]].concat())
    }

    /// The field without each key of a table that makes no difference to it.
    pub fn least(&self) -> Value {
        let (mut least, mut open) = (self.whole.clone(), vec![Vec::new()]);
        let read = |value: &Value| self.judge.read(self.key, value).ok();
        let wanted = read(&least);
        while let Some(path) = open.pop() {
            let Some(holder) = part(&least, &path).cloned() else { continue };
            for inner in names(&holder).into_iter().map(|name| [&path[..], &[name]].concat()) {
                match with(&least, &inner, None) {
                    Some(less) if matches!(holder, Value::Table(_)) && read(&less) == wanted => least = less,
                    _ => open.push(inner),
                }
            }
        }
        least
    }

    /// A struct that can stand at `path`: these `fields`, and the plainest value for each other that it must have.
    fn filled(&self, path: &[String], fields: Vec<(String, Value)>) -> Option<Value> {
        let table = Some(Value::Table(fields.clone()));
        let missing = match self.judge.read(self.key, &with(self.whole, path, table.clone())?) {
            Ok(_) => return self.read(path, table),
            Err(fault) => fault.missing.filter(|name| fields.iter().all(|(known, _)| known != name))?,
        };
        let more = |value: Value| [&fields[..], &[(missing.to_owned(), value)]].concat();
        // A word comes first, since an empty text names nothing.
        let mut values = [Value::Text("name".to_owned())].into_iter().chain(plain_values());
        values.find_map(|value| self.filled(path, more(value)))
    }
}

/// A value of each kind. A type takes a text for a list and a list for a table, so those come last.
fn plain_values() -> [Value; 8] {
    let numbers = |count, number| Value::List(vec![Value::Int(number); count]);
    let (table, text) = (Value::Table(Vec::new()), Value::Text(String::new()));
    let word = Value::Text("name".to_owned());
    [Value::Bool(true), Value::Int(1), table, numbers(0, 0), numbers(2, 0), numbers(4, 255), text, word]
}
