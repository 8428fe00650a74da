//! Setting a prototype's fields from a file that a person typed.
//!
//! The prototype is written out as a tree, the file's values replace some of its branches, and the
//! tree is read back, forgiving what people get wrong: `2` for `2.0`, `"3"` for `3`, `East` for `east`.

use crate::base::{Value, did_you_mean, loose_name};
use ciborium::Value as Tree;
use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{Deserializer, Error as _, IntoDeserializer, Visitor};
use std::fmt;

/// Why a type could not take some properties.
#[derive(Debug)]
pub(crate) struct Fault {
    pub message: String,
    /// The innermost field at fault.
    key: Option<String>,
    /// What an enum would have taken.
    pub variants: &'static [&'static str],
}

impl Fault {
    /// A fault that says `message`.
    pub fn new(message: String) -> Self {
        Fault { message, key: None, variants: &[] }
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
            "struct Vec2" => "two numbers, such as [3, 4]",
            other => other,
        };
        Fault::new(format!("expected {expected}, but found {found}"))
    }

    fn invalid_value(found: serde::de::Unexpected, expected: &dyn serde::de::Expected) -> Self {
        Fault::new(format!("{found} is out of range for {expected}"))
    }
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

/// Reads a tree into any type.
#[derive(Clone, Copy)]
pub(crate) struct Lenient<'a> {
    tree: &'a Tree,
    /// The field that holds it.
    key: Option<&'a str>,
}

impl<'a> Lenient<'a> {
    /// A reader of `tree`.
    pub fn new(tree: &'a Tree) -> Self {
        Lenient { tree, key: None }
    }

    fn inner(self, tree: &'a Tree) -> Self {
        Lenient { tree, ..self }
    }

    /// Names this field in a fault that names none yet.
    fn blame<T>(self, result: Result<T, Fault>) -> Result<T, Fault> {
        result.map_err(|fault| Fault { key: fault.key.or(self.key.map(str::to_owned)), ..fault })
    }

    /// The one of `known` that `typed` spells, in whatever case.
    fn resolve(what: &str, typed: &str, known: &'static [&'static str]) -> Result<&'static str, Fault> {
        let found = known
            .iter()
            .find(|name| **name == typed)
            .or_else(|| known.iter().find(|name| loose_name(name) == loose_name(typed)));
        found.copied().ok_or_else(|| {
            let hint = Some(did_you_mean(typed, known)).filter(|hint| !hint.is_empty() || known.is_empty());
            Fault::new(format!(
                "there is no {what} {typed:?}{}",
                hint.unwrap_or_else(|| format!("; there are: {}", known.join(", ")))
            ))
        })
    }

    /// Reads a number, also from a text, and as a whole number if it is one and `whole`.
    fn number<V: Visitor<'a>>(self, visitor: V, whole: bool) -> Result<V::Value, Fault> {
        let parsed = self.tree.as_float().or_else(|| self.tree.as_text()?.trim().parse().ok());
        match parsed {
            Some(number) if whole && number == (number as i64) as f64 => self.blame(visitor.visit_i64(number as i64)),
            Some(number) => self.blame(visitor.visit_f64(number)),
            None => self.deserialize_any(visitor),
        }
    }
}

impl<'a> IntoDeserializer<'a, Fault> for Lenient<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// Defines the methods that read numbers.
macro_rules! numbers {
    ($whole:literal: $($method:ident)+) => {$(
        fn $method<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
            self.number(visitor, $whole)
        }
    )+};
}

impl<'a> Deserializer<'a> for Lenient<'a> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.blame(match self.tree {
            Tree::Bool(value) => visitor.visit_bool(*value),
            Tree::Integer(value) => match u64::try_from(*value) {
                Ok(value) => visitor.visit_u64(value),
                Err(_) => visitor.visit_i64(i128::from(*value) as i64),
            },
            Tree::Float(value) => visitor.visit_f64(*value),
            Tree::Text(text) => visitor.visit_str(text),
            Tree::Bytes(bytes) => visitor.visit_bytes(bytes),
            Tree::Array(items) => {
                SeqDeserializer::new(items.iter().map(|item| self.inner(item))).deserialize_any(visitor)
            }
            Tree::Map(fields) => {
                MapDeserializer::new(fields.iter().map(|(key, value)| (self.inner(key), self.inner(value))))
                    .deserialize_any(visitor)
            }
            Tree::Tag(_, held) if held.is_null() || held.is_tag() => visitor.visit_some(self.inner(held)),
            _ => visitor.visit_unit(),
        })
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &str,
        known: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        let Tree::Map(fields) = self.tree else { return self.deserialize_any(visitor) };
        let field = |(key, tree): &'a (Tree, Tree)| {
            let key = Self::resolve("key", key.as_text().unwrap_or_default(), known)?;
            Ok((key, Lenient { tree, key: Some(key) }))
        };
        let fields = self.blame(fields.iter().map(field).collect::<Result<Vec<_>, Fault>>())?;
        self.blame(MapDeserializer::new(fields.into_iter()).deserialize_any(visitor))
    }

    fn deserialize_unit_struct<V: Visitor<'a>>(self, _: &str, visitor: V) -> Result<V::Value, Fault> {
        match self.tree.as_map().and_then(|fields| fields.first()) {
            Some((key, _)) => {
                Err(Fault::new(format!("there is no key {:?}; it takes none", key.as_text().unwrap_or_default())))
            }
            None => visitor.visit_unit(),
        }
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _: &str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        let variant =
            |typed: &str| Self::resolve("choice", typed, variants).map_err(|fault| Fault { variants, ..fault });
        let with_fields = |typed: &str, tree: &'a Tree| {
            let only = MapDeserializer::new(std::iter::once((variant(typed)?, self.inner(tree))));
            visitor.visit_enum(MapAccessDeserializer::new(only))
        };
        self.blame(match (self.tree, self.tree.as_map().map(Vec::as_slice)) {
            (Tree::Text(typed), _) => with_fields(typed, &Tree::Null),
            (_, Some([(Tree::Text(typed), tree)])) => with_fields(typed, tree),
            _ => Err(Fault::custom(format_args!("expected one of: {}", variants.join(", ")))),
        })
    }

    fn deserialize_map<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
        // A variant that is named alone has all its fields at their defaults.
        if self.tree.is_null() {
            return self.blame(visitor.visit_map(MapDeserializer::new(std::iter::empty::<(Self, Self)>())));
        }
        self.deserialize_any(visitor)
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.tree {
            Tree::Null => visitor.visit_none(),
            Tree::Tag(_, held) if held.is_null() || held.is_tag() => self.deserialize_any(visitor),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(self, _: &str, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
        // One text will do for a list of them.
        if self.tree.is_text() {
            self.blame(visitor.visit_seq(SeqDeserializer::new(std::iter::once(self))))
        } else {
            self.deserialize_any(visitor)
        }
    }

    fn deserialize_bool<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.tree.as_text().and_then(|text| loose_name(text).parse().ok()) {
            Some(value) => visitor.visit_bool(value),
            None => self.deserialize_any(visitor),
        }
    }

    numbers!(true: deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64);
    numbers!(true: deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64);
    numbers!(false: deserialize_f32 deserialize_f64);

    serde::forward_to_deserialize_any! {
        <W: Visitor<'a>> i128 u128 char str string bytes byte_buf unit tuple tuple_struct identifier ignored_any
    }
}
