//! Breaks text into lines.

use super::Face;

/// The lines that `text` takes in the built-in font when none may be wider than `width` pixels.
///
/// No canvas is needed, and no theme or language counts, so a game can split a speech into pages as it plays.
/// What is only drawn is better wrapped by [`TextStyle::with_wrap`](crate::TextStyle::with_wrap), which follows both.
///
/// ```
/// assert_eq!(adventure::wrap_text("It is dangerous to go", 72.0), ["It is", "dangerous to", "go"]);
/// ```
pub fn wrap_text(text: &str, width: f32) -> Vec<String> {
    lines(text, width, &Face::default(), false).map(str::to_owned).collect()
}

/// The lines of `text` in `face`. It breaks at every newline, and wherever a line would pass `width`.
/// With `kinsoku`, Japanese and Chinese break by their own rules.
pub(super) fn lines<'a>(text: &'a str, width: f32, face: &'a Face, kinsoku: bool) -> impl Iterator<Item = &'a str> {
    text.lines().flat_map(move |paragraph| {
        let mut rest = Some(paragraph);
        std::iter::from_fn(move || {
            let text = rest?;
            let Some(end) = line_end(text, width, face, kinsoku) else { return rest.take() };
            rest = Some(text[end..].trim_start_matches(is_gap)).filter(|rest| !rest.is_empty());
            Some(text[..end].trim_end_matches(is_gap))
        })
    })
}

/// Whether a line may break at `letter`, which then disappears.
fn is_gap(letter: char) -> bool {
    matches!(letter, ' ' | '\t' | '\u{200b}' | '\u{3000}')
}

/// The ideographs, kana and their punctuation. Korean is written with spaces, and so is not among them.
const SIGNS: [std::ops::Range<u32>; 5] =
    [0x2e80..0x3130, 0x3190..0xa000, 0xf900..0xfb00, 0xff00..0xffa0, 0x2_0000..0x4_0000];
/// What may not begin a line of Japanese or Chinese, and what may not end one.
const NOT_FIRST: &str = "、。，．・：；？！‼⁇⁈⁉ー～〜゛゜ゝゞヽヾ々〻’”）〕］｝〉》」』】〙〗〟｠»…‥—％℃゠\
ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ｡｣､･ｰﾞﾟ!%),.:;?]}\u{3099}\u{309a}";
const NOT_LAST: &str = "‘“（〔［｛〈《「『【〘〖〝｟«｢￥＄£$([{\u{fffc}";

/// Whether a line may break between `before` and `after`, with no space: one of them is written without any.
fn may_break(before: char, after: char) -> bool {
    let is_sign = |letter: char| SIGNS.iter().any(|signs| signs.contains(&u32::from(letter)));
    (is_sign(before) || is_sign(after)) && !NOT_LAST.contains(before) && !NOT_FIRST.contains(after)
}

/// Where the first line of `text` ends, if it does not all fit: after the last word or hyphen that
/// fits, or else within the word. Every line gets at least one letter.
fn line_end(text: &str, width: f32, face: &Face, kinsoku: bool) -> Option<usize> {
    let (mut last_break, mut previous) = (None, None::<char>);
    for ((offset, letter), (_, start, end)) in text.char_indices().zip(face.places(text)) {
        let after_word = previous.is_some_and(|previous| !is_gap(previous));
        let hyphenated = previous == Some('-') && text[..offset - 1].ends_with(char::is_alphanumeric);
        let between_signs = kinsoku && previous.is_some_and(|previous| may_break(previous, letter));
        if after_word && (is_gap(letter) || hyphenated || between_signs) {
            last_break = Some(offset);
        }
        if offset > 0 && end > start && end > width + 0.001 {
            return Some(last_break.unwrap_or(offset));
        }
        previous = Some(letter);
    }
    None
}
