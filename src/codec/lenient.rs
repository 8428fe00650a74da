//! Reading a tree into any type, forgiving what people get wrong: `2` for `2.0`, `"3"` for `3`, `East` for `east`.
//!
//! Every type that a file can set gets a copy of the generic code here, so there is one type for reading all lists
//! and one for all tables.

use super::fields::Fault;
use super::is_shown_only_maps;
use crate::base::{did_you_mean, loose_name};
use ciborium::Value as Tree;
use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeSeed, Deserializer, Error as _, Expected, MapAccess, SeqAccess, Unexpected, Visitor};

/// Reads a tree into any type.
#[derive(Clone, Copy)]
pub(crate) struct Lenient<'a> {
    tree: &'a Tree,
    /// The field that holds it.
    key: Option<&'a str>,
    /// For the name of a field or a variant, how the type spells it.
    spelt: Option<&'static str>,
}

impl<'a> Lenient<'a> {
    /// A reader of `tree`.
    pub fn new(tree: &'a Tree) -> Self {
        Lenient { tree, key: None, spelt: None }
    }

    /// A reader of a `tree` within this one.
    fn inner(self, tree: &'a Tree) -> Self {
        Lenient { tree, spelt: None, ..self }
    }

    /// Names this field in a fault that names none yet.
    fn blame<T>(self, mut result: Result<T, Fault>) -> Result<T, Fault> {
        if let Err(fault) = &mut result {
            self.name_in(fault);
        }
        result
    }

    /// The same for a fault that is at hand.
    #[inline(never)]
    fn name_in(self, fault: &mut Fault) {
        fault.key = fault.key.take().or(self.key.map(str::to_owned));
    }

    /// The entries of a table, whose keys are the `names` of what they say if there are such.
    fn entries(self, fields: &'a [(Tree, Tree)], names: Option<(&'static str, Names)>) -> Entries<'a> {
        Entries { holder: self, first: None, rest: fields.iter(), listed: [].iter().zip(&[]), names, value: self }
    }

    /// The entries of a struct whose fields are `known`. A list gives their values in that order.
    #[inline(never)]
    fn fields(self, known: Names, expected: &dyn Expected) -> Result<Entries<'a>, Fault> {
        let found = match self.tree {
            Tree::Map(fields) => return Ok(self.entries(fields, Some(("key", known)))),
            Tree::Array(items) if items.len() <= known.len() => {
                return Ok(Entries { listed: known.iter().zip(items), ..self.entries(&[], None) });
            }
            Tree::Array(items) => return self.blame(Err(too_long(items.len(), known.len()))),
            Tree::Bool(value) => Unexpected::Bool(*value),
            Tree::Integer(value) => Unexpected::Signed(i128::from(*value) as i64),
            Tree::Float(value) => Unexpected::Float(*value),
            Tree::Text(text) => Unexpected::Str(text),
            Tree::Bytes(bytes) => Unexpected::Bytes(bytes),
            _ => Unexpected::Unit,
        };
        self.blame(Err(Fault::invalid_type(found, expected)))
    }

    /// The variant that it names, as a table of one entry.
    #[inline(never)]
    fn variant(self, variants: Names) -> Result<Entries<'a>, Fault> {
        let names = Some(("choice", variants));
        match (self.tree, self.tree.as_map().map(Vec::as_slice)) {
            (Tree::Text(_), _) => Ok(Entries { first: Some((self.tree, &Tree::Null)), ..self.entries(&[], names) }),
            (_, Some(only @ [(Tree::Text(_), _)])) => Ok(self.entries(only, names)),
            _ => self.blame(Err(Fault::custom(format_args!("expected one of: {}", variants.join(", "))))),
        }
    }

    /// Shows `visitor` whatever it is. The keys of a table are the `names` of fields, if there are such.
    fn visit<V: Visitor<'a>>(self, visitor: V, names: Option<Names>) -> Result<V::Value, Fault> {
        self.blame(match self.tree {
            Tree::Bool(value) => visitor.visit_bool(*value),
            Tree::Integer(value) => match u64::try_from(*value) {
                Ok(value) => visitor.visit_u64(value),
                Err(_) => visitor.visit_i64(i128::from(*value) as i64),
            },
            Tree::Float(value) => visitor.visit_f64(*value),
            Tree::Text(text) => visitor.visit_str(self.spelt.unwrap_or(text)),
            Tree::Bytes(bytes) => visitor.visit_bytes(bytes),
            Tree::Array(items) => self.visit_list(visitor, items),
            Tree::Map(fields) => visitor.visit_map(self.entries(fields, names.map(|names| ("key", names)))),
            Tree::Tag(_, held) if held.is_null() || held.is_tag() => visitor.visit_some(self.inner(held)),
            _ => visitor.visit_unit(),
        })
    }

    /// Shows `visitor` a list, of which it must take all.
    fn visit_list<V: Visitor<'a>>(self, visitor: V, items: &'a [Tree]) -> Result<V::Value, Fault> {
        let mut elements = Elements { holder: self, rest: items.iter() };
        let value = visitor.visit_seq(&mut elements)?;
        elements.end(items.len()).map(|()| value)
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

/// The names of a struct's fields, or of an enum's variants.
type Names = &'static [&'static str];

/// The one of `known` that `typed` spells, in whatever case. `what` is what they all are.
fn resolve(what: &str, typed: &str, known: Names) -> Result<&'static str, Fault> {
    let found = known.iter().find(|name| **name == typed);
    let found = found.or_else(|| known.iter().find(|name| loose_name(name) == loose_name(typed)));
    found.copied().ok_or_else(|| {
        let hint = Some(did_you_mean(typed, known)).filter(|hint| !hint.is_empty() || known.is_empty());
        let hint = hint.unwrap_or_else(|| format!("; there are: {}", known.join(", ")));
        Fault {
            variants: if what == "choice" { known } else { &[] },
            ..Fault::new(format!("there is no {what} {typed:?}{hint}"))
        }
    })
}

/// What is said of a list of `length`, of which only the first few are `taken`.
fn too_long(length: usize, taken: usize) -> Fault {
    Fault::invalid_length(length, &&*format!("{taken} in the list"))
}

/// A list that is being read.
struct Elements<'a> {
    holder: Lenient<'a>,
    rest: std::slice::Iter<'a, Tree>,
}

impl Elements<'_> {
    /// Refuses a list of `length` that has elements left.
    fn end(&self, length: usize) -> Result<(), Fault> {
        match self.rest.len() {
            0 => Ok(()),
            left => Err(too_long(length, length - left)),
        }
    }
}

impl<'a> SeqAccess<'a> for Elements<'a> {
    type Error = Fault;

    #[cfg_attr(target_arch = "wasm32", inline(never))]
    fn next_element_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<Option<S::Value>, Fault> {
        let Some(item) = self.rest.next() else { return Ok(None) };
        Ok(Some(seed.deserialize(self.holder.inner(item))?))
    }
}

/// A table that is being read.
struct Entries<'a> {
    holder: Lenient<'a>,
    /// An entry that is in no table of the tree.
    first: Option<(&'a Tree, &'a Tree)>,
    rest: std::slice::Iter<'a, (Tree, Tree)>,
    /// The fields of a struct that is given as a list, and their values.
    listed: std::iter::Zip<std::slice::Iter<'static, &'static str>, std::slice::Iter<'a, Tree>>,
    /// What its keys are, and those that there are, unless any will do.
    names: Option<(&'static str, Names)>,
    /// The value of the last key.
    value: Lenient<'a>,
}

impl<'a> Entries<'a> {
    /// Goes on to the next entry, and gives its key.
    #[inline(never)]
    fn advance(&mut self) -> Result<Option<Lenient<'a>>, Fault> {
        if let Some((field, value)) = self.listed.next() {
            self.value = self.holder.inner(value);
            return Ok(Some(Lenient { spelt: Some(field), ..self.holder.inner(&Tree::Null) }));
        }
        let next = self.first.take().or_else(|| self.rest.next().map(|(key, value)| (key, value)));
        let Some((key, value)) = next else { return Ok(None) };
        let resolved = self.names.map(|(what, known)| resolve(what, key.as_text().unwrap_or_default(), known));
        let (spelt, is_field) = (resolved.transpose()?, self.names.is_some_and(|(what, _)| what == "key"));
        self.value = Lenient { tree: value, key: spelt.filter(|_| is_field).or(self.holder.key), spelt: None };
        Ok(Some(Lenient { spelt, ..self.holder.inner(key) }))
    }
}

impl<'a> MapAccess<'a> for Entries<'a> {
    type Error = Fault;

    fn next_key_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<Option<S::Value>, Fault> {
        let Some(key) = self.advance()? else { return Ok(None) };
        Ok(Some(seed.deserialize(key)?))
    }

    #[cfg_attr(target_arch = "wasm32", inline(never))]
    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<S::Value, Fault> {
        seed.deserialize(self.value)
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
        self.visit(visitor, None)
    }

    fn deserialize_identifier<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
        match (self.spelt.or(self.tree.as_text()), self.tree.as_integer().map(u64::try_from)) {
            (Some(name), _) => visitor.visit_str(name),
            (None, Some(Ok(number))) => visitor.visit_u64(number),
            _ => Err(Fault::custom("expected a name")),
        }
    }

    fn deserialize_struct<V: Visitor<'a>>(self, _: &str, known: Names, visitor: V) -> Result<V::Value, Fault> {
        if !is_shown_only_maps::<V>() {
            return self.visit(visitor, Some(known));
        }
        let fields = self.fields(known, &visitor)?;
        self.blame(visitor.visit_map(fields))
    }

    fn deserialize_unit_struct<V: Visitor<'a>>(self, _: &str, visitor: V) -> Result<V::Value, Fault> {
        match self.tree.as_map().and_then(|fields| fields.first()) {
            Some((key, _)) => {
                Err(Fault::new(format!("there is no key {:?}; it takes none", key.as_text().unwrap_or_default())))
            }
            None => visitor.visit_unit(),
        }
    }

    fn deserialize_enum<V: Visitor<'a>>(self, _: &str, variants: Names, visitor: V) -> Result<V::Value, Fault> {
        self.blame(visitor.visit_enum(MapAccessDeserializer::new(self.variant(variants)?)))
    }

    fn deserialize_map<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
        // A variant that is named alone has all its fields at their defaults.
        if self.tree.is_null() {
            return self.blame(visitor.visit_map(self.entries(&[], None)));
        }
        self.deserialize_any(visitor)
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.tree {
            Tree::Null => visitor.visit_none(),
            Tree::Tag(_, held) if held.is_null() || held.is_tag() => visitor.visit_some(self.inner(held)),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(self, _: &str, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
        // One text will do for a list of them.
        if self.tree.is_text() {
            self.blame(self.visit_list(visitor, std::slice::from_ref(self.tree)))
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
        <W: Visitor<'a>> i128 u128 char str string bytes byte_buf unit tuple tuple_struct ignored_any
    }
}
