//! Finding the translation of a text, also of one that was put together as the game played.
//!
//! `You got 3 herbs!` fits the original `You got {item}!`, and its part `3 herbs` then fits `{count} herbs`.

use super::{Translator, plural_form};
use crate::base::capitalised;

/// The placeholder that picks the plural form. It stands for a number alone, as `{number}` does.
const COUNT: &str = "count";
/// The placeholder that stands for a key or a button, and the context of their names.
pub(super) const CONTROL: &str = "control";
/// The most bytes in a text that is put together, and in a part of one that has no translation.
const LONGEST_SENTENCE: usize = 400;
const LONGEST_NAME: usize = 64;
/// How deep sentences lie within sentences.
const DEEPEST: u32 = 4;
/// How many steps the search for one text may take.
const PATIENCE: u32 = 20_000;

/// What each placeholder of a pattern stands for.
type Values<'a> = Vec<(&'a str, String)>;

/// `text` as a translation's file knows it: with no space round it or round its lines.
pub(crate) fn tidy(text: &str) -> String {
    Vec::from_iter(text.trim().lines().map(str::trim)).join("\n")
}

/// What comes before the first placeholder of `pattern`, its name, and what follows it.
fn split(pattern: &str) -> Option<(&str, &str, &str)> {
    pattern.match_indices('{').find_map(|(at, _)| {
        let inner = &pattern[at + 1..];
        let (name, rest) = inner.split_at(inner.find(|letter: char| !letter.is_alphanumeric() && letter != '_')?);
        Some((&pattern[..at], name, rest.strip_prefix('}').filter(|_| !name.is_empty())?))
    })
}

/// The names of the placeholders in `pattern`.
pub(crate) fn placeholders(pattern: &str) -> Vec<&str> {
    std::iter::successors(split(pattern), |(_, _, rest)| split(rest)).map(|(_, name, _)| name).collect()
}

/// Whether `text` has anything to translate.
fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// The number that `text` is, with or without a sign and marks between its digits.
fn number(text: &str) -> Option<u64> {
    let digits = text.trim_start_matches(['+', '-']);
    let is_number =
        digits.starts_with(|it: char| it.is_ascii_digit()) && digits.ends_with(|it: char| it.is_ascii_digit());
    digits.replace([',', '.'], "").parse().ok().filter(|_| is_number)
}

impl Translator {
    /// `text` in this language, as far as that has words for it.
    pub(super) fn translate(&self, text: &str) -> String {
        self.patience.set(PATIENCE);
        let (words, start) = (tidy(text), text.len() - text.trim_start().len());
        match self.find(&words, 0) {
            Some(found) if found != words => [&text[..start], &found, &text[start + text.trim().len()..]].concat(),
            _ => text.to_owned(),
        }
    }

    /// Whether there is an entry under `key`, and its translation if it has one.
    pub(super) fn exactly(&self, key: &str) -> Option<Option<String>> {
        self.index.get(key).map(|&message| self.filled(message, &[]))
    }

    /// What to call the control `name`, or several such.
    pub(super) fn control(&self, name: &str) -> String {
        let one =
            |name: &str| self.exactly(&format!("{CONTROL}\u{4}{name}")).flatten().unwrap_or_else(|| name.to_owned());
        let listed = |names: &str| Vec::from_iter(names.split(", ").map(one)).join(", ");
        Vec::from_iter(name.split(" or ").map(listed)).join(&format!(" {} ", one("or")))
    }

    /// What to show for `text`, if the language knows it or its parts.
    fn find(&self, text: &str, depth: u32) -> Option<String> {
        if let Some(known) = self.exactly(text) {
            return Some(known.unwrap_or_else(|| text.to_owned()));
        } else if !has_letters(text) {
            return Some(text.to_owned());
        }
        // A name gets a capital where it begins a line.
        let has_capital = text.starts_with(char::is_uppercase);
        let as_text = |found: String| if has_capital { capitalised(found) } else { found };
        if let Some(known) = self.exactly(&format!("\u{4}{}", text.to_lowercase())) {
            return Some(known.map_or_else(|| text.to_owned(), as_text));
        } else if depth == DEEPEST {
            return None;
        }
        let by_pattern = |loosely: bool| {
            let small =
                || text.chars().take(1).flat_map(char::to_lowercase).chain(text.chars().skip(1)).collect::<String>();
            let found = self.by_pattern(text, loosely, depth + 1);
            found.or_else(|| self.by_pattern(&has_capital.then(small)?, loosely, depth + 1).map(as_text))
        };
        by_pattern(false).or_else(|| self.by_parts(text, depth + 1)).or_else(|| by_pattern(true))
    }

    /// The translation of the longest pattern that `text` fits. `loosely`, its parts need have none of their own.
    fn by_pattern(&self, text: &str, loosely: bool, depth: u32) -> Option<String> {
        let mut best: Option<((usize, bool), String)> = None;
        for (pattern, message) in self.patterns.iter().filter(|_| text.len() <= LONGEST_SENTENCE) {
            let mut values = Vec::new();
            if self.fits(pattern, text, loosely, depth, &mut values) {
                let own = pattern.len() - values.iter().map(|(name, _)| name.len() + 2).sum::<usize>();
                let filled = self.filled(*message, &values);
                let rank = (own, filled.is_some());
                if own > 0 && best.as_ref().is_none_or(|(other, _)| *other <= rank) {
                    best = Some((rank, filled.unwrap_or_else(|| text.to_owned())));
                }
            }
        }
        best.map(|(_, found)| found)
    }

    /// Whether `text` fits `pattern`. If so, `values` gains what the placeholders stand for, translated.
    fn fits<'a>(&self, pattern: &'a str, text: &str, loosely: bool, depth: u32, values: &mut Values<'a>) -> bool {
        let Some((before, name, after)) = split(pattern) else { return pattern == text };
        let next = split(after).map_or(after, |(words, ..)| words);
        let Some(text) = text.strip_prefix(before).filter(|text| text.contains(next)) else { return false };
        for end in (1..=text.len()).filter(|&end| text.get(end..).is_some_and(|rest| rest.starts_with(next))) {
            let (part, count) = (&text[..end], values.len());
            if !self.is_patient() || part.contains("  ") || [COUNT, "number"].contains(&name) && number(part).is_none()
            {
                continue;
            } else if self.fits(after, &text[end..], loosely, depth, values) {
                let is_name = loosely && part.len() <= LONGEST_NAME && !part.contains('\n') && !part.contains(". ");
                let value = if name == CONTROL { Some(self.control(part)) } else { self.find(part, depth) };
                if let Some(value) = value.or(is_name.then(|| part.to_owned())) {
                    values.insert(count, (name, value));
                    return true;
                }
            }
            values.truncate(count);
        }
        false
    }

    /// The translation of a text that is a list, or one known text and then another.
    fn by_parts(&self, text: &str, depth: u32) -> Option<String> {
        for gap in ["\n", "  ", ", "].into_iter().filter(|gap| text.contains(gap) && self.is_patient()) {
            let part = |part: &str| Some(part.replace(part.trim(), &self.find(part.trim(), depth)?));
            let found = Vec::from_iter(text.split(gap).map(part));
            // What stands apart is translated even if its neighbour is not.
            let is_known = |(found, part): (&Option<String>, &str)| found.is_some() && has_letters(part);
            if found.iter().all(Option::is_some) || gap != ", " && found.iter().zip(text.split(gap)).any(is_known) {
                let parts = found.into_iter().zip(text.split(gap)).map(|(found, part)| found.unwrap_or(part.into()));
                return Some(Vec::from_iter(parts).join(gap));
            }
        }
        let mut gaps = text.rmatch_indices([' ', '\n']).take_while(|(at, _)| text.len() - at <= LONGEST_SENTENCE);
        gaps.find_map(|(at, gap)| {
            let (first, rest) = (&text[..at], &text[at + 1..]);
            let first = self.is_patient().then(|| self.exactly(first))??.unwrap_or_else(|| first.to_owned());
            Some([&first, gap, &self.find(rest, depth).filter(|_| has_letters(rest))?].concat())
        })
    }

    /// Takes a step of the search, unless it has taken too many.
    fn is_patient(&self) -> bool {
        self.patience.replace(self.patience.get().saturating_sub(1)) > 0
    }

    /// The translation of the message with this `index`, with `values` in its placeholders. There is none if it has
    /// a placeholder that the original lacks.
    fn filled(&self, index: usize, values: &[(&str, String)]) -> Option<String> {
        let (message, rule) = &self.messages[index];
        let value = |name: &str| values.iter().find(|(known, _)| *known == name).map(|(_, value)| value.as_str());
        let count = value(COUNT).and_then(number).or(values.iter().find_map(|(_, value)| number(value))).unwrap_or(1);
        let form = if message.original_plural.is_some() { plural_form(&self.rules[*rule], count)? } else { 0 };
        let form = tidy(message.forms.get(form as usize).filter(|_| !message.fuzzy)?);
        let (mut rest, mut filled) = (&*form, String::new());
        while let Some((before, name, after)) = split(rest) {
            let own = format!("{{{name}}}");
            let as_written = message.original.contains(&own).then_some(&*own);
            let of_one = (name == COUNT && message.original_plural.is_some()).then_some("1");
            filled.extend([before, value(name).or(as_written).or(of_one)?]);
            rest = after;
        }
        (!form.is_empty()).then(|| filled + rest)
    }
}
