//! The marks in a text: `[color=red]these words[/color]` and `[icon=sprite]`.
//!
//! Whatever is in square brackets and is not a whole, known mark is shown as it is.

use crate::base::Color;

/// What stands for an icon among the letters.
pub(super) const ICON: char = '\u{fffc}';
/// The most bytes between a mark's brackets.
const LONGEST: usize = 120;

/// What a mark does from its place in the text on.
#[derive(Clone)]
pub(super) enum Mark {
    /// With `None`, the text has its own colour again.
    Color(Option<Color>),
    Icon(String),
}

/// `text`, with what `fill` gives for the name and the value of a mark in place of that mark.
pub(crate) fn replace_marks(text: &str, fill: &mut dyn FnMut(&str, &str, usize) -> Option<String>) -> String {
    let mut pieces = text.split('[');
    let mut replaced = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let filled = piece.split_once(']').filter(|(mark, _)| mark.len() <= LONGEST).and_then(|(mark, rest)| {
            let (name, value) = mark.split_once('=').unwrap_or((mark, ""));
            let name = name.trim().to_ascii_lowercase().replace("colour", "color");
            Some(fill(&name, value.trim().trim_matches(['"', '\'']), replaced.len())? + rest)
        });
        replaced += &filled.unwrap_or_else(|| format!("[{piece}"));
    }
    replaced
}

/// The letters of `text`, and each of its marks with the offset among those at which it stands.
pub(super) fn parse(text: &str, color_named: &dyn Fn(&str) -> Option<Color>) -> (String, Vec<(usize, Mark)>) {
    let (mut marks, mut open) = (Vec::new(), Vec::new());
    let letters = replace_marks(text, &mut |name, value, offset| {
        match name {
            "color" => open.push(color_named(value)?),
            "/color" => _ = open.pop()?,
            "icon" if !value.is_empty() => {
                marks.push((offset, Mark::Icon(value.to_owned())));
                return Some(ICON.into());
            }
            _ => return None,
        }
        marks.push((offset, Mark::Color(open.last().copied())));
        Some(String::new())
    });
    (letters, marks)
}
