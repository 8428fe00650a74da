//! Typed values out of a rooms file, with an error at the right line for the first that is wrong.

use super::{Origin, Row};
use crate::base::{Error, Result, did_you_mean, loose_name};
use crate::formats::toml::{Document, Node};
use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

/// How many entries one table may have, which keeps every search through it quick.
const MOST_ENTRIES: usize = 1000;

/// A rooms file that is being read.
pub(super) struct Source {
    pub document: Document,
    pub file: Arc<Path>,
    pub is_users: bool,
}

impl Source {
    /// The place of a byte of the text.
    pub fn origin(&self, at: usize) -> Origin {
        let (line, column) = self.document.place(at);
        Origin { file: self.file.clone(), line, column, is_users: self.is_users }
    }

    /// An error about the value of `node`.
    pub fn error(&self, node: &Node, message: impl Into<String>) -> Error {
        self.document.error(node.span.start, message)
    }

    /// `found`, or else an error that says what `node` must be.
    fn expect<T>(&self, node: &Node, what: &str, found: Option<T>) -> Result<T> {
        found.ok_or_else(|| self.error(node, format!("{:?} must be {what}", node.key)))
    }

    /// The fields of a table whose keys are free.
    pub fn entries<'n>(&self, table: Option<&'n Node>) -> Result<&'n [Node]> {
        let Some(table) = table else { return Ok(&[]) };
        let fields = self.expect(table, "a table", table.fields())?;
        self.expect(
            table,
            &format!("a table of at most {MOST_ENTRIES} keys"),
            Some(fields).filter(|_| fields.len() <= MOST_ENTRIES),
        )
    }

    /// The same, if no two keys differ only in letter case or separators.
    pub fn named<'n>(&self, table: Option<&'n Node>) -> Result<&'n [Node]> {
        let (fields, mut seen) = (self.entries(table)?, BTreeSet::new());
        match fields.iter().find(|field| !seen.insert(loose_name(&field.key))) {
            Some(twice) => Err(self.document.error(twice.key_at, format!("{:?} is set twice", twice.key))),
            None => Ok(fields),
        }
    }

    /// What a table that is `what` has under each of `keys`. It may have no other.
    pub fn fields<'n, const N: usize>(
        &self,
        table: &'n Node,
        what: &str,
        keys: [&str; N],
    ) -> Result<[Option<&'n Node>; N]> {
        self.entries(Some(table))?;
        let found = self.document.known_fields(table, &keys, &format!("{what} has no key"))?;
        Ok(std::array::from_fn(|index| found[index]))
    }

    /// `field`, which `table` must have, as in `example`.
    pub fn required<'n>(&self, table: &Node, field: Option<&'n Node>, example: &str) -> Result<&'n Node> {
        let key = example.split(' ').next().unwrap_or(example);
        field.ok_or_else(|| self.error(table, format!("{:?} has no {key:?}; add one, as in {example}", table.key)))
    }

    /// The elements of a list.
    pub fn list<'n>(&self, list: Option<&'n Node>) -> Result<&'n [Node]> {
        list.map_or(Ok(&[]), |list| self.expect(list, "a list in [ ]", list.elements()))
    }

    /// A text.
    pub fn text<'n>(&self, node: &'n Node) -> Result<&'n str> {
        self.expect(node, "a text in quotes", node.as_text())
    }

    /// The texts in a list, which may be just one.
    pub fn texts(&self, list: Option<&Node>) -> Result<Vec<String>> {
        one_or_more(list).iter().map(|node| self.text(node).map(str::to_owned)).collect()
    }

    /// True or false, or `default` if it is not set.
    pub fn flag(&self, node: Option<&Node>, default: bool) -> Result<bool> {
        node.map_or(Ok(default), |node| self.expect(node, "true or false, without quotes", node.value().as_bool()))
    }

    /// The index of the one of `known` that `typed`, at the byte `at`, names. `what` is what they all are.
    pub fn choice(&self, typed: &str, at: usize, what: &str, known: &[&str]) -> Result<usize> {
        known.iter().position(|name| loose_name(name) == loose_name(typed)).ok_or_else(|| {
            let hint = match did_you_mean(typed, known) {
                none if none.is_empty() && !known.is_empty() => format!("; the choices are {}", known.join(", ")),
                hint => hint,
            };
            self.document.error(at, format!("no {what} is called {typed:?}{hint}"))
        })
    }

    /// The same for the text in `node`.
    pub fn chosen(&self, node: &Node, what: &str, known: &[&str]) -> Result<usize> {
        self.choice(self.text(node)?, node.span.start, what, known)
    }

    /// A table, to be copied as it is.
    pub fn row(&self, table: &Node) -> Result<Row> {
        self.named(Some(table))?;
        Ok(Row { fields: table.entries(), origin: self.origin(table.span.start) })
    }

    /// An entity that the generator finds a place for.
    pub fn thing(&self, table: &Node) -> Result<Row> {
        match table.get_loosely("at") {
            Some(at) => Err(self.error(at, "the generator chooses where this goes; take \"at\" out")),
            None => self.entity(table),
        }
    }

    /// An entity without its `at`, and with its `type` first.
    pub fn entity(&self, table: &Node) -> Result<Row> {
        let mut row = self.row(table)?;
        let class = self.required(table, table.get_loosely("type"), "type = \"pot\"")?;
        self.text(class)?;
        row.fields.retain(|(key, _)| !["type", "at"].contains(&&*loose_name(key)));
        row.fields.insert(0, ("type".to_owned(), class.value()));
        Ok(row)
    }
}

/// The elements of `list`, or else the one value that stands in its place.
pub(super) fn one_or_more(list: Option<&Node>) -> &[Node] {
    list.map_or(&[], |list| list.elements().unwrap_or(std::slice::from_ref(list)))
}
