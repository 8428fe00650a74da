//! Keys and values that are copied from a rooms file into a world, and where they came from.

use crate::base::{Error, Value, loose_name};
use std::path::Path;
use std::sync::Arc;

/// A place in a rooms file, so that a fault in a dungeon can be traced to the line that caused it.
#[derive(Clone, PartialEq)]
pub struct Origin {
    pub file: Arc<Path>,
    pub line: u32,
    pub column: u32,
    /// Whether the file is a user's, and not the built-in one.
    pub is_users: bool,
}

impl Origin {
    /// An error that says `message`, at this place.
    pub fn error(&self, message: impl Into<String>) -> Error {
        Error::new(message).at(self.line, self.column).in_file(&*self.file)
    }
}

/// An entity, a tile, a type or an item, as a world file would have it.
#[derive(Clone)]
pub struct Row {
    pub fields: Vec<(String, Value)>,
    pub origin: Origin,
}

impl Row {
    /// An entity of the type `name`, with no other key.
    pub fn of_type(name: &str, origin: &Origin) -> Row {
        Row { fields: Vec::new(), origin: origin.clone() }.with_text("type", name)
    }

    /// The value of `key`, in any letter case.
    pub fn get(&self, key: &str) -> Option<&Value> {
        self.fields.iter().find(|(known, _)| loose_name(known) == loose_name(key)).map(|(_, value)| value)
    }

    /// The same with `value` for `key`.
    pub fn with(mut self, key: &str, value: Value) -> Row {
        match self.fields.iter_mut().find(|(known, _)| loose_name(known) == loose_name(key)) {
            Some(field) => field.1 = value,
            None => self.fields.push((key.to_owned(), value)),
        }
        self
    }

    /// The same with `text` for `key`.
    pub fn with_text(self, key: &str, text: &str) -> Row {
        self.with(key, Value::Text(text.to_owned()))
    }
}

/// Entries by name, in the order of the files. Letter case and separators do not count in a name.
#[derive(Clone)]
pub struct Named<T> {
    entries: Vec<(String, T)>,
    /// The loose name of each entry.
    keys: Vec<String>,
}

impl<T> Default for Named<T> {
    fn default() -> Self {
        Named { entries: Vec::new(), keys: Vec::new() }
    }
}

impl<T> Named<T> {
    /// Adds an entry, or replaces the one of that name.
    pub fn put(&mut self, name: &str, value: T) {
        if let Some(index) = self.position(name) {
            self.entries[index] = (name.to_owned(), value);
        } else {
            self.entries.push((name.to_owned(), value));
            self.keys.push(loose_name(name));
        }
    }

    /// The index of the entry called `name`.
    pub fn position(&self, name: &str) -> Option<usize> {
        let key = loose_name(name);
        self.keys.iter().position(|known| *known == key)
    }

    /// The entry called `name`.
    pub fn get(&self, name: &str) -> Option<&T> {
        self.position(name).map(|index| &self.entries[index].1)
    }

    /// Each name with its entry.
    pub fn entries(&self) -> &[(String, T)] {
        &self.entries
    }

    /// The names.
    pub fn names(&self) -> Vec<&str> {
        self.entries.iter().map(|(name, _)| name.as_str()).collect()
    }

    /// The entries without their names.
    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.entries.iter().map(|(_, value)| value)
    }
}

impl<T> std::ops::Index<usize> for Named<T> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        &self.entries[index].1
    }
}
