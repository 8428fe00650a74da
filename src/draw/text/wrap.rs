//! Breaks text into lines.

use super::font::Face;

/// The lines that `text` takes in the built-in font when none may be wider than `width` pixels.
///
/// They are the lines that [`TextStyle::with_wrap`](crate::TextStyle::with_wrap) draws, 12 pixels
/// apart. No canvas is needed, so a game can split a speech into pages as it plays.
///
/// ```
/// assert_eq!(adventure::wrap_text("It is dangerous to go", 72.0), ["It is", "dangerous to", "go"]);
/// ```
pub fn wrap_text(text: &str, width: f32) -> Vec<String> {
    lines(text, width, &Face::built_in(1.0)).map(str::to_owned).collect()
}

/// The lines of `text` in `face`. It breaks at every newline, and wherever a line would pass `width`.
pub(super) fn lines<'a>(text: &'a str, width: f32, face: &'a Face) -> impl Iterator<Item = &'a str> {
    text.lines().flat_map(move |paragraph| {
        let mut rest = Some(paragraph);
        std::iter::from_fn(move || {
            let text = rest?;
            let Some(end) = line_end(text, width, face) else { return rest.take() };
            rest = Some(text[end..].trim_start_matches(is_gap)).filter(|rest| !rest.is_empty());
            Some(text[..end].trim_end_matches(is_gap))
        })
    })
}

/// Whether a line may break at `letter`, which then disappears.
fn is_gap(letter: char) -> bool {
    matches!(letter, ' ' | '\t' | '\u{200b}' | '\u{3000}')
}

/// Where the first line of `text` ends, if it does not all fit: after the last word or hyphen that
/// fits, or else within the word. Every line gets at least one letter.
fn line_end(text: &str, width: f32, face: &Face) -> Option<usize> {
    let (mut last_break, mut previous) = (None, None::<char>);
    for ((offset, letter), (_, start, end)) in text.char_indices().zip(face.places(text)) {
        let after_word = previous.is_some_and(|previous| !is_gap(previous));
        let hyphenated = previous == Some('-') && text[..offset - 1].ends_with(char::is_alphanumeric);
        if after_word && (is_gap(letter) || hyphenated) {
            last_break = Some(offset);
        }
        if offset > 0 && end > start && end > width + 0.001 {
            return Some(last_break.unwrap_or(offset));
        }
        previous = Some(letter);
    }
    None
}
