//! Typed values out of a TOML file, with an error at the right line for each that is wrong.

use super::super::Problem;
use super::super::reader::Reader;
use crate::base::{Error, Value, Vec2, did_you_mean, loose_name};
use std::ops::{Range, RangeInclusive};
use std::path::Path;
use toml_edit::{Item, TableLike};

/// A key and its value, or an element of a list.
#[derive(Clone)]
pub(super) struct Field<'t> {
    pub key: &'t str,
    /// Where the key is in the text.
    pub key_at: usize,
    /// Where the value is.
    pub span: Range<usize>,
    node: Node<'t>,
}

/// A value, whichever way TOML spells it.
#[derive(Clone, Copy)]
enum Node<'t> {
    Plain(&'t toml_edit::Value),
    Table(&'t dyn TableLike),
    Tables(&'t toml_edit::ArrayOfTables),
}

/// The fields of a table, in the file's order.
#[derive(Default)]
pub(super) struct Fields<'t>(pub Vec<Field<'t>>);

impl<'t> Fields<'t> {
    /// The field called `key`.
    pub fn get(&self, key: &str) -> Option<&Field<'t>> {
        self.0.iter().find(|field| field.key == key)
    }
}

impl<'t> Field<'t> {
    /// The whole file.
    pub fn root(table: &'t toml_edit::Table) -> Self {
        Field { key: "the file", key_at: 0, span: 0..0, node: Node::Table(table) }
    }

    /// Its fields, if it is a table.
    pub fn fields(&self) -> Option<Fields<'t>> {
        let table: &dyn TableLike = match self.node {
            Node::Table(table) => table,
            Node::Plain(value) => value.as_inline_table()?,
            Node::Tables(_) => return None,
        };
        let field = |(key, item): (&'t str, &'t Item)| {
            let key_at = table.key(key).and_then(|key| key.span()).map_or(self.span.start, |span| span.start);
            let node = match item {
                Item::Value(value) => Node::Plain(value),
                Item::Table(table) => Node::Table(table),
                Item::ArrayOfTables(tables) => Node::Tables(tables),
                Item::None => return None,
            };
            Some(Field { key, key_at, span: item.span().unwrap_or(key_at..key_at), node })
        };
        Some(Fields(table.iter().filter_map(field).collect()))
    }

    /// Its elements, if it is a list.
    pub fn elements(&self) -> Option<Vec<Field<'t>>> {
        let element = |span: Option<Range<usize>>, node| {
            let span = span.unwrap_or(self.span.clone());
            Field { key: self.key, key_at: span.start, span, node }
        };
        match self.node {
            Node::Plain(value) => Some(value.as_array()?.iter().map(|v| element(v.span(), Node::Plain(v))).collect()),
            Node::Tables(tables) => Some(tables.iter().map(|t| element(t.span(), Node::Table(t))).collect()),
            Node::Table(_) => None,
        }
    }

    /// Its text, if it is one.
    pub fn text(&self) -> Option<&'t str> {
        if let Node::Plain(value) = self.node { value.as_str() } else { None }
    }

    /// It, as a game sees it.
    pub fn value(&self) -> Value {
        use toml_edit::Value as Toml;
        match self.node {
            Node::Plain(Toml::String(text)) => Value::Text(text.value().clone()),
            Node::Plain(Toml::Integer(number)) => Value::Int(*number.value()),
            Node::Plain(Toml::Float(number)) => Value::Float(*number.value()),
            Node::Plain(Toml::Boolean(flag)) => Value::Bool(*flag.value()),
            Node::Plain(Toml::Datetime(time)) => Value::Text(time.value().to_string()),
            _ => match self.fields() {
                Some(fields) => Value::Table(fields.0.iter().map(|f| (f.key.to_owned(), f.value())).collect()),
                None => Value::List(self.elements().unwrap_or_default().iter().map(Field::value).collect()),
            },
        }
    }
}

/// A world file that is being read.
pub(super) struct Source<'s, 'a> {
    pub reader: &'s mut Reader<'a>,
    pub path: &'s Path,
    pub text: &'s str,
    /// The screen that problems are on now.
    pub screen: Option<String>,
    /// The spot on it that problems are at now.
    pub position: Option<Vec2>,
    line_starts: Vec<u32>,
}

impl<'s, 'a> Source<'s, 'a> {
    /// Begins to read `text`, which is the file at `path`.
    pub fn new(reader: &'s mut Reader<'a>, path: &'s Path, text: &'s str) -> Self {
        let line_starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at as u32 + 1)).collect();
        Source { reader, path, text, screen: None, position: None, line_starts }
    }

    /// The line and column of a byte of the text.
    pub fn place(&self, at: usize) -> (u32, u32) {
        /// Past this many bytes into a line the column is a guess, so that one endless line stays quick.
        const COUNTED: usize = 1 << 14;
        let at = self.text.floor_char_boundary(at);
        let line = self.line_starts.partition_point(|&start| start as usize <= at);
        let before = &self.text[self.line_starts[line - 1] as usize..at];
        (line as u32, 1 + if before.len() > COUNTED { before.len() } else { before.chars().count() } as u32)
    }

    /// `error`, at a byte of the text.
    pub fn located(&self, at: usize, error: Error) -> Error {
        let (line, column) = self.place(at);
        error.at(line, column).in_file(self.path)
    }

    /// Lists an error at a byte of the text.
    pub fn error(&mut self, at: usize, message: impl Into<String>) {
        self.report(Problem::error(self.located(at, Error::new(message))));
    }

    /// Lists a warning at a byte of the text.
    pub fn warn(&mut self, at: usize, message: impl Into<String>) {
        self.report(Problem::warning(self.located(at, Error::new(message))));
    }

    fn report(&mut self, problem: Problem) {
        self.reader.report(Problem { screen: self.screen.clone(), position: self.position, ..problem });
    }

    /// The end of a message about `typed`, which is none of `known`: the nearest of them, or else the choice.
    pub fn suggest(&self, typed: &str, known: &[&str]) -> String {
        const MOST_LISTED: usize = 16;
        match if self.reader.is_swamped() { String::new() } else { did_you_mean(typed, known) } {
            none if none.is_empty() && (1..=MOST_LISTED).contains(&known.len()) => {
                format!("; the choices are {}", known.join(", "))
            }
            suggestion => suggestion,
        }
    }

    /// Passes `found` on, after saying what `field` must be if there is none.
    pub fn expect<T>(&mut self, field: &Field, what: &str, found: Option<T>) -> Option<T> {
        if found.is_none() {
            self.error(field.span.start, format!("{:?} must be {what}", field.key));
        }
        found
    }

    /// The fields of a table whose keys are free.
    pub fn entries<'t>(&mut self, field: Option<&Field<'t>>) -> Fields<'t> {
        field.and_then(|field| self.expect(field, "a table", field.fields())).unwrap_or_default()
    }

    /// The fields of a table that is `what`, and may have only the keys `known`.
    pub fn table<'t>(&mut self, field: Option<&Field<'t>>, what: &str, known: &[&str]) -> Fields<'t> {
        let fields = self.entries(field);
        for field in fields.0.iter().filter(|field| !known.contains(&field.key)) {
            self.error(field.key_at, format!("{what} has no key {:?}{}", field.key, self.suggest(field.key, known)));
        }
        fields
    }

    /// The elements of a list.
    pub fn list<'t>(&mut self, field: Option<&Field<'t>>) -> Vec<Field<'t>> {
        field.and_then(|field| self.expect(field, "a list in [ ]", field.elements())).unwrap_or_default()
    }

    /// A text.
    pub fn text<'t>(&mut self, field: Option<&Field<'t>>) -> Option<&'t str> {
        self.expect(field?, "a text in quotes", field?.text())
    }

    /// True or false.
    pub fn flag(&mut self, field: Option<&Field>) -> Option<bool> {
        self.expect(field?, "true or false, without quotes", field?.value().as_bool())
    }

    /// A whole number in `range`.
    pub fn whole(&mut self, field: Option<&Field>, range: RangeInclusive<u32>) -> Option<u32> {
        let allowed = f64::from(*range.start())..=f64::from(*range.end());
        let number = field?.value().as_number().filter(|number| number.fract() == 0.0 && allowed.contains(number));
        let quotes = if field?.text().is_some() { ", without quotes" } else { "" };
        let what = format!("a whole number from {} to {}{quotes}", range.start(), range.end());
        self.expect(field?, &what, number.map(|number| number as u32))
    }

    /// A column and a row, which may have fractions.
    pub fn spot(&mut self, field: Option<&Field>) -> Option<Vec2> {
        const FARTHEST: f64 = 1e6;
        let number = |field: &Field| field.value().as_number().filter(|n| n.abs() <= FARTHEST).map(|n| n as f32);
        let spot = match field?.elements().as_deref() {
            Some([x, y]) => number(x).zip(number(y)).map(|(x, y)| Vec2::new(x, y)),
            _ => None,
        };
        self.expect(field?, "a column and a row, such as [3, 1]", spot)
    }

    /// The index of the one of `known` that a text names, in any letter case. `what` is what they all are.
    pub fn choice(&mut self, field: Option<&Field>, what: &str, known: &[&str]) -> Option<usize> {
        let typed = self.text(field)?;
        let index = known.iter().position(|&name| name == typed).or_else(|| {
            let loose = loose_name(typed);
            known.iter().position(|name| name.eq_ignore_ascii_case(&loose))
        });
        if index.is_none() {
            self.error(field?.span.start, format!("no {what} is called {typed:?}{}", self.suggest(typed, known)));
        }
        index
    }

    /// The index of the one of `known` that a text names exactly. `what` is what they all are.
    pub fn reference(&mut self, field: Option<&Field>, what: &str, known: &[&str]) -> Option<usize> {
        let typed = self.text(field)?;
        let index = known.iter().position(|&name| name == typed);
        if index.is_none() {
            self.error(field?.span.start, format!("no {what} is called {typed:?}{}", self.suggest(typed, known)));
        }
        index
    }
}
