//! A JSON file as a tree whose size is bounded, with its tiles packed tight.

use super::json_number::{Number, opacity, quoted_number, whole, whole_pair};
use super::limits::{self, Budget};
use crate::base::{Error, Result, Value};
use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer, Error as _, IgnoredAny, MapAccess, SeqAccess, Visitor};
use std::fmt;

/// The keys of LDtk's editor that are large and say nothing about the world.
const SKIPPED: [&str; 6] = ["realEditorValues", "autoRuleGroups", "fieldDefs", "cachedPixelData", "intGrid", "toc"];

/// A value of a JSON file.
pub(super) enum Json {
    /// Anything but a list or a table.
    Plain(Value),
    List(Vec<Json>),
    Table(Vec<(String, Json)>),
    /// The cells of a Tiled layer or an IntGrid.
    Numbers(Vec<u32>),
    /// The tiles of an LDtk layer.
    Tiles(Vec<PlacedTile>),
}

/// A tile as LDtk saves it.
#[derive(Clone, Copy, Deserialize)]
pub(super) struct PlacedTile {
    /// Its top left in its layer, in pixels.
    #[serde(deserialize_with = "whole_pair")]
    pub px: [i32; 2],
    /// Its top left in its tileset's image.
    #[serde(deserialize_with = "whole_pair")]
    pub src: [u32; 2],
    /// Bit 0 flips it in x, and bit 1 in y.
    #[serde(default, deserialize_with = "whole")]
    pub f: u8,
    /// Its opacity.
    #[serde(default, deserialize_with = "opacity")]
    pub a: Option<f32>,
}

impl Json {
    /// Stands for a value that is not there.
    pub const NULL: &Json = &Json::Plain(Value::Nothing);

    /// Parses a whole file.
    pub fn parse(text: &str) -> Result<Json> {
        let mut parser = serde_json::Deserializer::from_str(text);
        let seed = Seed { values: &mut Budget::new(limits::JSON_VALUES), depth: 0, cells: false };
        seed.deserialize(&mut parser).and_then(|json| parser.end().map(|()| json)).map_err(|error| {
            let whole = error.to_string();
            let cause = whole.rsplit_once(" at line ").map_or(&*whole, |(cause, _)| cause);
            let preface = if error.is_data() { "" } else { "this is not valid JSON: " };
            Error::new(format!("{preface}{cause}")).at(error.line() as u32, error.column().max(1) as u32)
        })
    }

    /// The value of `key`, which is null if there is none.
    pub fn get(&self, key: &str) -> &Json {
        self.entries().iter().find(|(name, _)| name == key).map_or(Json::NULL, |(_, value)| value)
    }

    /// Whether it is anything but null.
    pub fn exists(&self) -> bool {
        !matches!(self, Json::Plain(Value::Nothing))
    }

    /// Its keys and values, if it is a table.
    pub fn entries(&self) -> &[(String, Json)] {
        if let Json::Table(entries) = self { entries } else { &[] }
    }

    /// Its elements, if it is a list.
    pub fn list(&self) -> &[Json] {
        if let Json::List(elements) = self { elements } else { &[] }
    }

    /// Its text, if it is one.
    pub fn text(&self) -> Option<&str> {
        if let Json::Plain(value) = self { value.as_text() } else { None }
    }

    /// Its number, if it is one, with or without quotes.
    pub fn number(&self) -> Option<f64> {
        let Json::Plain(value) = self else { return None };
        value.as_number().or_else(|| quoted_number(value.as_text()?))
    }

    /// Its truth value, if it is one.
    pub fn flag(&self) -> Option<bool> {
        if let Json::Plain(value) = self { value.as_bool() } else { None }
    }

    /// It, as a game sees it.
    pub fn value(&self) -> Value {
        match self {
            Json::Plain(value) => value.clone(),
            Json::List(elements) => Value::List(elements.iter().map(Json::value).collect()),
            Json::Table(entries) => Value::Table(entries.iter().map(|(key, v)| (key.clone(), v.value())).collect()),
            Json::Numbers(_) | Json::Tiles(_) => Value::Nothing,
        }
    }
}

/// Reads one value, and counts it.
struct Seed<'b> {
    values: &'b mut Budget,
    depth: u64,
    /// Whether a list here is of cells.
    cells: bool,
}

impl Seed<'_> {
    /// The seed for a value inside this one.
    fn inner(&mut self, cells: bool) -> Seed<'_> {
        Seed { values: self.values, depth: self.depth + 1, cells }
    }
}

impl<'de> DeserializeSeed<'de> for Seed<'_> {
    type Value = Json;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Json, D::Error> {
        self.values.spend(1).and(limits::NESTING.check(self.depth)).map_err(D::Error::custom)?;
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Seed<'_> {
    type Value = Json;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Plain(Value::Nothing))
    }

    fn visit_bool<E>(self, value: bool) -> Result<Json, E> {
        Ok(Json::Plain(Value::Bool(value)))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Json, E> {
        Ok(Json::Plain(Value::Int(value)))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Json, E> {
        Ok(Json::Plain(i64::try_from(value).map_or(Value::Float(value as f64), Value::Int)))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Json, E> {
        Ok(Json::Plain(Value::Float(value)))
    }

    fn visit_str<E>(self, value: &str) -> Result<Json, E> {
        Ok(Json::Plain(Value::Text(value.to_owned())))
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut elements: A) -> Result<Json, A::Error> {
        if self.cells {
            let mut numbers = Vec::new();
            while let Some(Number(number)) = elements.next_element()? {
                limits::SCREEN_TILES.check(numbers.len() as u64 + 1).map_err(A::Error::custom)?;
                numbers.push(cell_number(number).ok_or_else(|| A::Error::custom(format!("{number} is not a tile")))?);
            }
            return Ok(Json::Numbers(numbers));
        }
        let mut list = Vec::new();
        while let Some(element) = elements.next_element_seed(self.inner(false))? {
            list.push(element);
        }
        list.shrink_to_fit();
        Ok(Json::List(list))
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<Json, A::Error> {
        let mut table = Vec::new();
        while let Some(key) = entries.next_key::<String>()? {
            let value = match key.as_str() {
                "gridTiles" | "autoLayerTiles" => {
                    self.values.spend(1).map_err(A::Error::custom)?;
                    Json::Tiles(entries.next_value::<Option<_>>()?.unwrap_or_default())
                }
                key if SKIPPED.contains(&key) => {
                    entries.next_value::<IgnoredAny>()?;
                    continue;
                }
                key => entries.next_value_seed(self.inner(matches!(key, "data" | "intGridCsv")))?,
            };
            table.push((key, value));
        }
        table.shrink_to_fit();
        Ok(Json::Table(table))
    }
}

/// The 32 bits of a cell. Some exporters write a flipped tile as a negative number.
pub(super) fn cell_number(number: f64) -> Option<u32> {
    let whole = number as i64;
    (whole as f64 == number && (i64::from(i32::MIN)..=i64::from(u32::MAX)).contains(&whole)).then_some(whole as u32)
}
