//! Typing a value into the inspector.

use super::panel::{Panel, TEXT};
use crate::base::{Error, Result, Value, Vec2};
use crate::codec::fields;
use crate::formats::toml::spell;
use crate::sim::{Change, Id};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The most letters that can be typed.
const LONGEST: usize = 4000;

/// What a typed value is for.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Target {
    /// A field, and whether it is a text, which needs no quotes.
    Field(Id, String, bool),
    Position(Id),
    Velocity(Id),
    Speed(Id),
    Health(Id),
    Wake(Id),
    Count(String),
    NewFlag,
    NewItem,
}

/// What has come of a key.
pub(super) enum Typed {
    Going,
    Dropped,
    Done(Result<Change>),
}

/// The value that `text` stands for. It is written as in a world file, but a list needs no brackets and a word no quotes.
fn value(text: &str) -> Result<Value> {
    let text = text.trim();
    let is_word = text.starts_with(char::is_alphabetic) && text.chars().all(|c| c.is_alphanumeric() || c == '_');
    match text.to_lowercase().as_str() {
        "none" | "never" => Ok(Value::Nothing),
        truth @ ("true" | "false") => Ok(Value::Bool(truth == "true")),
        _ if is_word => Ok(Value::Text(text.to_owned())),
        "" => Err(Error::new("type a value, or none")),
        _ => spell::read(text).or_else(|error| spell::read(&format!("[{text}]")).map_err(|_| error)),
    }
}

/// That value as a `T`.
fn parsed<T: Default + Serialize + DeserializeOwned>(text: &str) -> Result<T> {
    #[derive(Default, Serialize, Deserialize)]
    struct One<T> {
        value: T,
    }
    let read = fields::with(&One::default(), &[("value".to_owned(), value(text)?)]);
    read.map(|one: One<T>| one.value).map_err(|fault| Error::new(fault.message))
}

impl Target {
    /// What the box calls it.
    fn label(&self) -> &str {
        match self {
            Target::Field(_, name, _) | Target::Count(name) => name,
            Target::Position(_) => "position, as x, y",
            Target::Velocity(_) => "velocity, as x, y",
            Target::Speed(_) => "speed",
            Target::Health(_) => "health",
            Target::Wake(_) => "ticks until it wakes, or never",
            Target::NewFlag => "the flag to set",
            Target::NewItem => "the item to give",
        }
    }

    /// The change that typing `text` for it asks for.
    pub fn change(&self, text: &str) -> Result<Change> {
        let name =
            || Some(text.trim().to_owned()).filter(|name| !name.is_empty()).ok_or_else(|| Error::new("type a name"));
        Ok(match self.clone() {
            Target::Field(id, key, true) => Change::Field { id, key, to: Value::Text(text.to_owned()) },
            Target::Field(id, key, false) => Change::Field { id, key, to: value(text)? },
            Target::Position(id) => Change::Position { id, to: parsed::<Vec2>(text)? },
            Target::Velocity(id) => Change::Velocity { id, to: parsed::<Vec2>(text)? },
            Target::Speed(id) => Change::Speed { id, to: parsed(text)? },
            Target::Health(id) => Change::Health { id, to: parsed(text)? },
            Target::Wake(id) => Change::Wake { id, after: parsed(text)? },
            Target::Count(name) => Change::Item { name, count: parsed(text)? },
            Target::NewFlag => Change::Flag { name: name()?, on: true },
            Target::NewItem => Change::Item { name: name()?, count: 1 },
        })
    }
}

/// A line that is being typed.
pub(super) struct Typing {
    target: Target,
    letters: Vec<char>,
    /// How many letters come before the caret. At first there is none: all is selected, and typing replaces it.
    caret: Option<usize>,
}

impl Typing {
    /// Begins with `text`.
    pub fn new(target: Target, text: &str) -> Self {
        Typing { target, letters: text.chars().collect(), caret: None }
    }

    /// Takes away what is selected, and says where the caret is.
    fn cut(&mut self) -> usize {
        *self.caret.get_or_insert_with(|| {
            self.letters.clear();
            0
        })
    }

    /// Adds the letters of `text` at the caret.
    pub fn insert(&mut self, text: &str) {
        for letter in text.chars().filter(|letter| !letter.is_control()) {
            let caret = self.cut();
            if self.letters.len() < LONGEST {
                self.letters.insert(caret, letter);
                self.caret = Some(caret + 1);
            }
        }
    }

    /// Takes in the key with this name.
    pub fn key(&mut self, name: &str) -> Typed {
        let end = self.letters.len();
        match (name, self.caret) {
            ("Enter" | "NumpadEnter", _) => return Typed::Done(self.target.change(&String::from_iter(&self.letters))),
            ("Escape", _) => return Typed::Dropped,
            ("Backspace" | "Delete", None) => _ = self.cut(),
            ("Backspace", Some(caret @ 1..)) => self.caret = Some(caret - 1).inspect(|&at| _ = self.letters.remove(at)),
            ("Delete", Some(caret)) if caret < end => _ = self.letters.remove(caret),
            ("Left", Some(caret)) => self.caret = Some(caret.saturating_sub(1)),
            ("Right", Some(caret)) => self.caret = Some(end.min(caret + 1)),
            ("Left" | "Home", _) => self.caret = Some(0),
            ("Right" | "End", _) => self.caret = Some(end),
            _ => {}
        }
        Typed::Going
    }

    /// Draws the box and its label, at the foot of the panel.
    pub fn draw(&self, panel: &mut Panel) {
        panel.text_box(&self.letters, self.caret);
        panel.foot(&format!("{}:", self.target.label()), TEXT);
    }
}
