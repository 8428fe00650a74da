//! Shaping words for people to read.

use std::fmt::Display;

/// `words` with a capital, to begin a sentence.
pub(crate) fn capitalised(words: impl Display) -> String {
    let words = words.to_string();
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
