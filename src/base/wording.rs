//! Shaping words for people to read.

use std::fmt::Display;

/// `words` with a capital, to begin a sentence.
pub(crate) fn capitalised(words: impl Display) -> String {
    let words = words.to_string();
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Rust's name for a type, without its module and its parameters.
pub(crate) fn short_name(type_name: &str) -> &str {
    type_name.split('<').next().and_then(|path| path.rsplit("::").next()).unwrap_or(type_name)
}

/// A number of ticks as minutes and seconds.
pub(crate) fn minutes(ticks: u64) -> String {
    let seconds = ticks / u64::from(super::TICKS_PER_SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// `text` as HTML that shows it, between tags or within an attribute's quotes.
pub(crate) fn as_html(text: &str) -> String {
    text.chars().map(|c| if "&<>\"'".contains(c) { format!("&#{};", u32::from(c)) } else { c.into() }).collect()
}
