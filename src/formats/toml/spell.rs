//! Writing keys and values as TOML.

use super::Document;
use crate::base::{Error, Result, Value};

/// `key`, in quotes if it needs them.
pub fn key(key: &str) -> String {
    let bare = !key.is_empty() && key.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '-');
    if bare { key.to_owned() } else { text(key) }
}

/// `keys` joined by dots.
pub fn dotted(keys: &[&str]) -> String {
    keys.iter().map(|part| key(part)).collect::<Vec<_>>().join(".")
}

/// `text` in quotes, on one line.
pub fn text(text: &str) -> String {
    format!("\"{}\"", escaped(text))
}

/// `text` as it stands between double quotes.
pub fn escaped(text: &str) -> String {
    let mut spelt = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '"' | '\\' => spelt.extend(['\\', c]),
            '\n' => spelt.push_str("\\n"),
            _ if c.is_control() => spelt.push_str(&format!("\\u{:04x}", u32::from(c))),
            _ => spelt.push(c),
        }
    }
    spelt
}

/// `value` on one line. TOML has no way to say "nothing", so that is left out of lists and tables.
pub fn value(value: &Value) -> String {
    match value {
        Value::Nothing => "{}".to_owned(),
        Value::Bool(flag) => flag.to_string(),
        Value::Int(number) => number.to_string(),
        Value::Float(number) => format!("{number:?}").to_lowercase(),
        Value::Text(words) => text(words),
        Value::List(items) => {
            let items: Vec<String> = items.iter().filter(|item| **item != Value::Nothing).map(self::value).collect();
            format!("[{}]", items.join(", "))
        }
        Value::Table(fields) => inline(&self::fields(fields)),
    }
}

/// The keys of those of `fields` that are set, each with its value spelt out.
pub fn fields(fields: &[(String, Value)]) -> Vec<(&str, String)> {
    let set = fields.iter().filter(|(_, field)| *field != Value::Nothing);
    set.map(|(name, field)| (name.as_str(), value(field))).collect()
}

/// A table in `{ }`, of values that are spelt already.
pub fn inline(fields: &[(&str, String)]) -> String {
    let pairs: Vec<String> = fields.iter().map(|(name, spelt)| format!("{} = {spelt}", key(name))).collect();
    if pairs.is_empty() { "{}".to_owned() } else { format!("{{ {} }}", pairs.join(", ")) }
}

/// A line for each of `fields`, whose values are spelt already.
pub fn lines(fields: &[(&str, String)]) -> String {
    fields.iter().map(|(name, spelt)| format!("{} = {spelt}\n", key(name))).collect()
}

/// A column and a row, with no fraction unless they have one.
pub fn spot(at: [f64; 2]) -> Value {
    let number = |n: f64| {
        let n = (n * 1000.0).round() / 1000.0;
        if n.fract() == 0.0 { Value::Int(n as i64) } else { Value::Float(n) }
    };
    Value::List(at.map(number).to_vec())
}

/// The value that `spelt` stands for.
pub fn read(spelt: &str) -> Result<Value> {
    let document =
        Document::parse(&format!("value = {}", spelt.trim())).map_err(|error| Error::new(error.message()))?;
    match &document.root().children[..] {
        [only] => Ok(only.value()),
        _ => Err(Error::new("this is more than one value")),
    }
}
