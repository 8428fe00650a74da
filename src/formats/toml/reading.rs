//! What every kind of TOML file asks of its values: a format, known keys, and numbers in a range.

use super::{Document, Node};
use crate::base::{Result, did_you_mean, loose_name};
use std::ops::RangeInclusive;

impl Document {
    /// The version that the file's `format` gives, and where, if it has that key.
    pub fn format(&self) -> Result<Option<(u32, usize)>> {
        let Some(node) = self.root().get_loosely("format") else { return Ok(None) };
        Ok(Some((self.whole(node, "format", 1..=u32::MAX)?, node.span.start)))
    }

    /// `node`, which is called `what`, as a whole number in `range`. It may be written with a point.
    pub fn whole(&self, node: &Node, what: &str, range: RangeInclusive<u32>) -> Result<u32> {
        let allowed = f64::from(*range.start())..=f64::from(*range.end());
        let number = node.number().filter(|number| number.fract() == 0.0 && allowed.contains(number));
        number.map(|number| number as u32).ok_or_else(|| {
            let (least, most) = range.into_inner();
            let quotes = if node.as_text().is_some() { ", without quotes" } else { "" };
            self.error(node.span.start, format!("{what} must be a whole number from {least} to {most}{quotes}"))
        })
    }

    /// What `table` has under each of `names`, in any letter case. `unknown` begins the error for any other key.
    pub fn known_fields<'n>(&self, table: &'n Node, names: &[&str], unknown: &str) -> Result<Vec<Option<&'n Node>>> {
        let mut found = vec![None; names.len()];
        for field in &table.children {
            let key = &field.key;
            let Some(index) = names.iter().position(|name| loose_name(name) == loose_name(key)) else {
                let hint = Some(did_you_mean(key, names)).filter(|hint| !hint.is_empty());
                let hint = hint.unwrap_or_else(|| format!("; the keys here are {}", names.join(", ")));
                return Err(self.error(field.key_at, format!("{unknown} {key:?}{hint}")));
            };
            if found[index].replace(field).is_some() {
                return Err(self.error(field.key_at, format!("{key:?} is set twice")));
            }
        }
        Ok(found)
    }
}
