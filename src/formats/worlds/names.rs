//! Matching what a map calls things against lists of names.

use crate::base::{Value, loose_name, name_words};

/// No longer name is in any list.
const LONGEST_NAME: usize = 200;

/// A list of names, each in its loose spelling.
///
/// A `*` at either end of one stands for any words, or none, but not for "no", "non" or "not" just before it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Names {
    plain: Vec<String>,
    /// These rank after the plain ones. With any here, a number or "layer" at the end of a name is passed over.
    /// A name that has the word after a `!` matches none that are listed later.
    pub habits: Vec<String>,
    /// Whether the user gave them, so that they are no guess.
    pub is_chosen: bool,
}

impl Names {
    /// The list of `names`.
    pub fn new(names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let plain = names.into_iter().map(|name| loose_name(name.as_ref())).filter(|name| !name.is_empty()).collect();
        Names { plain, ..Names::default() }
    }

    /// The names that are no habits.
    pub fn plain(&self) -> &[String] {
        &self.plain
    }

    /// Where in the list `name` is.
    pub fn rank(&self, name: &str) -> Option<usize> {
        if name.is_empty() || name.len() > LONGEST_NAME || self.plain.is_empty() && self.habits.is_empty() {
            return None;
        }
        let (loose, mut words) = (loose_name(name), name_words(name));
        let plain = self.plain.iter().position(|known| *known == loose || known.contains('*') && fits(known, &words));
        let spoils = |known: &String| known.strip_prefix('!').is_some_and(|word| words.iter().any(|it| it == word));
        if plain.is_some() || self.habits.is_empty() {
            return plain;
        }
        let habits = &self.habits[..self.habits.iter().position(spoils).unwrap_or(self.habits.len())];
        let whole = habits.iter().position(|known| *known == loose).map(|rank| rank + self.plain.len());
        while words.pop_if(|word| word == "layer" || word.starts_with(char::is_numeric)).is_some() {}
        let rank = whole.or_else(|| self.plain.iter().chain(habits).position(|known| fits(known, &words)))?;
        Some(self.plain.len() + rank)
    }

    /// Whether `name` is in the list.
    pub fn has(&self, name: &str) -> bool {
        self.rank(name).is_some()
    }

    /// Whether it is there without the habits.
    pub fn has_plainly(&self, name: &str) -> bool {
        self.rank(name).is_some_and(|rank| rank < self.plain.len())
    }

    /// The first of `properties` that is in the list and says yes, or else the first that says no.
    ///
    /// By habit, one that is there with no value says yes.
    pub fn flag<'a>(&self, properties: &'a [(String, Value)]) -> Option<(&'a str, bool)> {
        let by_habit = |value: &Value| match &*loose_name(value.as_text().filter(|_| !self.habits.is_empty())?) {
            "" | "t" => Some(true),
            "f" => Some(false),
            _ => None,
        };
        let flags = properties.iter().filter(|(key, _)| self.has(key));
        let flags = flags.filter_map(|(key, value)| Some((key.as_str(), truth(value).or_else(|| by_habit(value))?)));
        flags.min_by_key(|&(_, yes)| !yes)
    }

    /// The values of those of `properties` that are in the list.
    pub fn values<'a>(&self, properties: &'a [(String, Value)]) -> impl Iterator<Item = &'a Value> {
        properties.iter().filter(|(key, _)| self.has(key)).map(|(_, value)| value)
    }

    /// The first number among those values. Old maps have only texts.
    pub fn number(&self, properties: &[(String, Value)]) -> Option<f32> {
        let number = |value: &Value| value.as_number().or_else(|| value.as_text()?.trim().parse().ok());
        self.values(properties).filter_map(number).map(|number| number as f32).find(|number| number.is_finite())
    }
}

/// Yes or no, however a map says it. Old maps have only texts.
fn truth(value: &Value) -> Option<bool> {
    match value {
        Value::Text(text) => match loose_name(text).as_str() {
            "true" | "yes" | "1" => Some(true),
            "false" | "no" | "0" => Some(false),
            _ => None,
        },
        _ => value.as_bool().or(value.as_number().map(|number| number != 0.0)),
    }
}

/// Whether whole `words` spell `pattern`.
fn fits(pattern: &str, words: &[String]) -> bool {
    let (core, any_before, any_after) = (pattern.trim_matches('*'), pattern.starts_with('*'), pattern.ends_with('*'));
    let spelt_from = |first: usize| {
        let (mut rest, mut next) = (core, first);
        while let Some(shorter) = words.get(next).and_then(|word| rest.strip_prefix(word.as_str())) {
            (rest, next) = (shorter, next + 1);
        }
        let is_denied = first > 0 && ["non", "not", "no"].contains(&words[first - 1].as_str());
        rest.is_empty() && (any_after || next == words.len()) && !is_denied
    };
    core.is_empty() || (0..if any_before { words.len() } else { 1 }).any(spelt_from)
}
