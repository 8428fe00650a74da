//! Typed values out of a TOML file, with an error at the right line for each that is wrong.

use super::super::Problem;
use super::super::reader::Reader;
use crate::base::{Color, Error, Vec2, did_you_mean, loose_name};
use crate::formats::toml::{Document, Node};
use std::ops::RangeInclusive;
use std::path::Path;

/// The fields of a table, in the file's order.
#[derive(Clone, Copy, Default)]
pub(super) struct Fields<'t>(pub &'t [Node]);

impl<'t> Fields<'t> {
    /// The field called `key`.
    pub fn get(self, key: &str) -> Option<&'t Node> {
        self.0.iter().find(|field| field.key == key)
    }
}

/// A world file that is being read.
pub(super) struct Source<'s, 'a> {
    pub reader: &'s mut Reader<'a>,
    pub path: &'s Path,
    pub document: &'s Document,
    /// The screen that problems are on now.
    pub screen: Option<String>,
    /// The spot on it that problems are at now.
    pub position: Option<Vec2>,
}

impl<'s, 'a> Source<'s, 'a> {
    /// Begins to read `document`, which is the file at `path`.
    pub fn new(reader: &'s mut Reader<'a>, path: &'s Path, document: &'s Document) -> Self {
        Source { reader, path, document, screen: None, position: None }
    }

    /// `error`, at a byte of the text.
    pub fn located(&self, at: usize, error: Error) -> Error {
        let (line, column) = self.document.place(at);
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
    pub fn expect<T>(&mut self, field: &Node, what: &str, found: Option<T>) -> Option<T> {
        if found.is_none() {
            self.error(field.span.start, format!("{:?} must be {what}", field.key));
        }
        found
    }

    /// The fields of a table whose keys are free.
    pub fn entries<'t>(&mut self, field: Option<&'t Node>) -> Fields<'t> {
        field.and_then(|field| self.expect(field, "a table", field.fields().map(Fields))).unwrap_or_default()
    }

    /// The fields of a table that is `what`, and may have only the keys `known`.
    pub fn table<'t>(&mut self, field: Option<&'t Node>, what: &str, known: &[&str]) -> Fields<'t> {
        let fields = self.entries(field);
        for field in fields.0.iter().filter(|field| !known.contains(&&*field.key)) {
            self.error(field.key_at, format!("{what} has no key {:?}{}", field.key, self.suggest(&field.key, known)));
        }
        fields
    }

    /// The elements of a list.
    pub fn list<'t>(&mut self, field: Option<&'t Node>) -> &'t [Node] {
        field.and_then(|field| self.expect(field, "a list in [ ]", field.elements())).unwrap_or_default()
    }

    /// A text.
    pub fn text<'t>(&mut self, field: Option<&'t Node>) -> Option<&'t str> {
        self.expect(field?, "a text in quotes", field?.as_text())
    }

    /// The texts in a list, which may be just one.
    pub fn texts<'t>(&mut self, list: Option<&'t Node>) -> Option<Vec<&'t str>> {
        let elements = list?.elements().unwrap_or(std::slice::from_ref(list?));
        Some(elements.iter().filter_map(|element| self.text(Some(element))).collect())
    }

    /// True or false.
    pub fn flag(&mut self, field: Option<&Node>) -> Option<bool> {
        self.expect(field?, "true or false, without quotes", field?.value().as_bool())
    }

    /// A whole number in `range`.
    pub fn whole(&mut self, field: Option<&Node>, range: RangeInclusive<u32>) -> Option<u32> {
        let number = self.document.whole(field?, &format!("{:?}", field?.key), range);
        number.map_err(|error| self.report(Problem::error(error.in_file(self.path)))).ok()
    }

    /// A number in `range`, which may have a fraction.
    pub fn number(&mut self, field: &Node, range: RangeInclusive<f32>) -> Option<f32> {
        let number = field.number().map(|number| number as f32).filter(|number| range.contains(number));
        self.expect(field, &format!("a number from {} to {}", range.start(), range.end()), number)
    }

    /// Two such numbers, for x and y.
    pub fn pair(&mut self, field: Option<&Node>, range: RangeInclusive<f32>) -> Option<Vec2> {
        let [x, y] =
            self.expect(field?, "two numbers, such as [2, 1]", field?.elements().and_then(<[Node]>::as_array))?;
        Some(Vec2::new(self.number(x, range.clone())?, self.number(y, range)?))
    }

    /// A width and a height, which are whole numbers in `range`.
    pub fn size(&mut self, field: Option<&Node>, range: RangeInclusive<u32>) -> Option<[u32; 2]> {
        let what = "a width and a height in tiles, such as [2, 1]";
        let [width, height] = self.expect(field?, what, field?.elements().and_then(<[Node]>::as_array))?;
        Some([self.whole(Some(width), range.clone())?, self.whole(Some(height), range)?])
    }

    /// A colour.
    pub fn color(&mut self, field: Option<&Node>) -> Option<Color> {
        self.expect(field?, "a colour such as \"#2f6b3a\"", field?.as_text().and_then(Color::from_hex))
    }

    /// A column and a row, which may have fractions.
    pub fn spot(&mut self, field: Option<&Node>) -> Option<Vec2> {
        const FARTHEST: f64 = 1e6;
        let number = |field: &Node| field.number().filter(|n| n.abs() <= FARTHEST).map(|n| n as f32);
        let spot = match field?.elements() {
            Some([x, y]) => number(x).zip(number(y)).map(|(x, y)| Vec2::new(x, y)),
            _ => None,
        };
        self.expect(field?, "a column and a row, such as [3, 1]", spot)
    }

    /// The index of the one of `known` that a text names, in any letter case. `what` is what they all are.
    pub fn choice(&mut self, field: Option<&Node>, what: &str, known: &[&str]) -> Option<usize> {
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
    pub fn reference(&mut self, field: Option<&Node>, what: &str, known: &[&str]) -> Option<usize> {
        let typed = self.text(field)?;
        let index = known.iter().position(|&name| name == typed);
        if index.is_none() {
            self.error(field?.span.start, format!("no {what} is called {typed:?}{}", self.suggest(typed, known)));
        }
        index
    }
}
