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

/// Gives `words` back as they are, and has `adventure texts` list them. It is for words that a player will see and
/// that are not written straight into a call such as [`Canvas::text`](crate::Canvas::text).
///
/// ```
/// use adventure::tr;
///
/// const ENEMIES: [&str; 2] = [tr("Bats"), tr("Archers")];
/// ```
pub const fn tr(words: &str) -> &str {
    words
}

/// Puts a sentence together as `format!` does, and has `adventure texts` list it with its placeholders.
///
/// The `String` is in the original words, so a game can keep it. It is translated as it is drawn. With two texts and
/// a number, the first is for 1 and the second for any other, and `{count}` stands for the number.
///
/// ```
/// use adventure::tr;
///
/// let (name, slain) = ("Wren", 3);
/// assert_eq!(tr!("Well done, {name}!"), "Well done, Wren!");
/// assert_eq!(tr!("{who} slew a bat", "{who} slew {count} bats", slain, who = name), "Wren slew 3 bats");
/// ```
#[macro_export]
macro_rules! tr {
    ($one:literal, $several:literal, $count:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        let count = ::std::string::ToString::to_string(&$count);
        (if count == "1" { $one } else { $several }).replace("{count}", &count)
            $(.replace(::std::concat!("{", ::std::stringify!($name), "}"), &::std::string::ToString::to_string(&$value)))*
    }};
    ($($format:tt)+) => {
        ::std::format!($($format)+)
    };
}
