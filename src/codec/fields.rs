//! Setting a prototype's fields from a file that a person typed.
//!
//! The prototype is written out as a tree, the file's values replace some of its branches, and the
//! tree is read back leniently.

pub(crate) use super::lenient::Lenient;

use crate::base::{Value, loose_name};
use ciborium::Value as Tree;
use serde::de::Error as _;
use serde::{Serialize, de::DeserializeOwned};
use std::fmt;

/// Why a type could not take some properties.
#[derive(Debug)]
pub(crate) struct Fault {
    pub message: String,
    /// The innermost field at fault.
    pub(super) key: Option<String>,
    /// What an enum would have taken.
    pub variants: &'static [&'static str],
    /// The field that a struct must have, and was not given.
    pub missing: Option<&'static str>,
}

impl Fault {
    /// A fault that says `message`.
    pub fn new(message: String) -> Self {
        Fault { message, key: None, variants: &[], missing: None }
    }

    /// Words it for the type called `name`.
    pub(crate) fn of_type(self, name: &str) -> Self {
        let message = match &self.key {
            Some(key) => format!("{key:?} of {name:?}: {}", self.message),
            None => format!("{name:?}: {}", self.message),
        };
        Fault { message, ..self }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Fault {}

impl serde::de::Error for Fault {
    fn missing_field(field: &'static str) -> Self {
        Fault { missing: Some(field), ..Fault::new(format!("missing field `{field}`")) }
    }

    fn custom<T: fmt::Display>(message: T) -> Self {
        Fault::new(message.to_string())
    }

    fn invalid_type(found: serde::de::Unexpected, expected: &dyn serde::de::Expected) -> Self {
        let expected = expected.to_string();
        let expected = match expected.as_str() {
            "u8" | "u16" | "u32" | "u64" | "usize" => "a whole number, 0 or more",
            "i8" | "i16" | "i32" | "i64" | "isize" => "a whole number",
            "f32" | "f64" => "a number",
            "a boolean" => "true or false",
            "a string" => "a text in quotes",
            "struct Vec2" => "two numbers, such as [3, 4]",
            other => other,
        };
        Fault::new(format!("expected {expected}, but found {found}"))
    }

    fn invalid_value(found: serde::de::Unexpected, expected: &dyn serde::de::Expected) -> Self {
        Fault::new(format!("{found} is out of range for {expected}"))
    }
}

/// A copy of `value`, with `properties` in place of its fields of the same names.
pub(crate) fn with<T: Serialize + DeserializeOwned>(value: &T, properties: &[(String, Value)]) -> Result<T, Fault> {
    let before = super::cbor::encode(value).and_then(|bytes| tree(&bytes));
    T::deserialize(Lenient::new(&merged(before.map_err(Fault::custom)?, properties)))
}

/// The `T` that a file means by `value`.
pub(crate) fn read<T: DeserializeOwned>(value: &Value) -> Result<T, Fault> {
    T::deserialize(Lenient::new(&branch(value)))
}

/// The tree of a value that is encoded in `bytes`. A `Some` that holds nothing keeps its tag there.
pub(crate) fn tree(bytes: &[u8]) -> crate::base::Result<Tree> {
    ciborium::from_reader(bytes).map_err(|_| crate::base::Error::new("its fields are nested too deeply"))
}

/// A prototype's `tree`, with `properties` in place of its fields of the same names.
pub(crate) fn merged(tree: Tree, properties: &[(String, Value)]) -> Tree {
    let mut fields = tree.into_map().unwrap_or_default();
    for (key, value) in properties {
        fields.retain(|(field, _)| field.as_text().map(loose_name) != Some(loose_name(key)));
        fields.push((Tree::Text(key.clone()), branch(value)));
    }
    Tree::Map(fields)
}

fn branch(value: &Value) -> Tree {
    match value {
        Value::Nothing => Tree::Null,
        Value::Bool(value) => Tree::Bool(*value),
        Value::Int(value) => Tree::Integer((*value).into()),
        Value::Float(value) => Tree::Float(*value),
        Value::Text(text) => Tree::Text(text.clone()),
        Value::List(items) => Tree::Array(items.iter().map(branch).collect()),
        Value::Table(fields) => {
            Tree::Map(fields.iter().map(|(key, value)| (Tree::Text(key.clone()), branch(value))).collect())
        }
    }
}

/// `tree` as a file would give it. What a file cannot say is `Nothing`.
pub(crate) fn plain(tree: &Tree) -> Value {
    match tree {
        Tree::Bool(value) => Value::Bool(*value),
        Tree::Integer(value) => i64::try_from(*value).map_or(Value::Nothing, Value::Int),
        // An `f32` is widened through its shortest text, so that 0.1 stays 0.1.
        Tree::Float(value) if f64::from(*value as f32) == *value => {
            Value::Float((*value as f32).to_string().parse().unwrap_or(*value))
        }
        Tree::Float(value) => Value::Float(*value),
        Tree::Text(text) => Value::Text(text.clone()),
        Tree::Array(items) => Value::List(items.iter().map(plain).collect()),
        Tree::Map(fields) => {
            let named = fields.iter().map(|(key, value)| Some((key.as_text()?.to_owned(), plain(value))));
            named.collect::<Option<_>>().map_or(Value::Nothing, Value::Table)
        }
        _ => Value::Nothing,
    }
}
