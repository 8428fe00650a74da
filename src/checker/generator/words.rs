//! Filling in `{room}`, `{boss}` and the other blanks in a rooms file's texts.

use super::book::{Book, Boss, Named, Style};
use super::dice::Dice;
use crate::base::Value;

/// What each blank stands for in one dungeon.
pub(super) struct Words(Named<String>);

impl Words {
    /// Chooses one text from each list of `[words]`, and a name for the place from `style`.
    pub fn new(book: &Book, style: &Style, boss: &Boss, dice: &Dice) -> Words {
        let mut words = Words(Named::default());
        let lists = book.words.entries().iter().map(|(blank, choices)| (blank.as_str(), choices));
        for (blank, choices) in lists.chain([("place", &style.places)]) {
            dice.pick(choices).into_iter().for_each(|word| words.set(blank, word));
        }
        words.set("boss", &boss.name);
        words.set("hint", &boss.hint);
        words
    }

    /// Has `{blank}` stand for `text`.
    pub fn set(&mut self, blank: &str, text: &str) {
        self.0.put(blank, text.to_owned());
    }

    /// `value` with the blanks in all its texts filled in.
    pub fn fill(&self, value: &Value) -> Value {
        match value {
            Value::Text(text) => Value::Text(self.fill_text(text)),
            Value::List(values) => Value::List(values.iter().map(|value| self.fill(value)).collect()),
            Value::Table(fields) => Value::Table(fields.iter().map(|(key, it)| (key.clone(), self.fill(it))).collect()),
            other => other.clone(),
        }
    }

    /// `text` with its blanks filled in. Other braces stay, and so do those in what is filled in.
    fn fill_text(&self, text: &str) -> String {
        let mut pieces = text.split('{');
        let mut filled = pieces.next().unwrap_or("").to_owned();
        for piece in pieces {
            match piece.split_once('}').and_then(|(blank, rest)| Some((self.0.get(blank)?, rest))) {
                Some((word, rest)) => filled.extend([word, rest]),
                None => filled.extend(["{", piece]),
            }
        }
        filled
    }
}
