//! Changing the words of a name where they are written, and no other byte.

use super::super::WorldText;
use super::walk::name_in;
use super::{Place, Use, length_in};
use crate::base::{Error, Result};
use crate::content::Syntax;
use crate::formats::toml::spell;
use std::collections::BTreeMap;
use std::ops::Range;

/// For each byte of the text that the TOML string `spelt` stands for, the bytes that spell its letter.
fn spellings(spelt: &str) -> Vec<Range<usize>> {
    let quotes = if spelt.len() >= 6 && ["\"\"\"", "'''"].iter().any(|it| spelt.starts_with(it)) { 3 } else { 1 };
    let first_line_end = ["\r\n", "\n"].into_iter().find(|end| quotes == 3 && spelt[3..].starts_with(end));
    let (mut at, end, mut all) = (quotes + first_line_end.map_or(0, str::len), spelt.len() - quotes, Vec::new());
    while let Some(letter) = spelt[at..end].chars().next() {
        let rest = &spelt[at + letter.len_utf8()..end];
        let code = |digits: usize| {
            let letter = rest.get(1..=digits).and_then(|hex| char::from_u32(u32::from_str_radix(hex, 16).ok()?));
            (2 + digits, letter.map_or(1, char::len_utf8))
        };
        let (written, meant) = match rest.chars().next().filter(|_| letter == '\\' && spelt.starts_with('"')) {
            Some('x') => code(2),
            Some('u') => code(4),
            Some('U') => code(8),
            Some(' ' | '\t' | '\r' | '\n') => {
                (1 + rest.len() - rest.trim_start_matches([' ', '\t', '\r', '\n']).len(), 0)
            }
            Some(_) => (2, 1),
            None => (letter.len_utf8(), letter.len_utf8()),
        };
        all.extend(std::iter::repeat_n(at..at + written, meant));
        at += written;
    }
    all
}

/// How long the key is that `text` begins with.
fn key_length(text: &str) -> usize {
    let mut escaped = false;
    let mut ends = |letter: char, quote: char| {
        let was_escaped = std::mem::replace(&mut escaped, false);
        escaped = !was_escaped && letter == '\\' && quote == '"';
        letter == quote && !was_escaped
    };
    match text.chars().next() {
        Some(quote @ ('"' | '\'')) => text[1..].find(|letter| ends(letter, quote)).map_or(text.len(), |at| at + 2),
        _ => text.find(|it: char| !it.is_ascii_alphanumeric() && it != '_' && it != '-').unwrap_or(text.len()),
    }
}

impl Use {
    /// The bytes of the file that spell it, if any do. Of a row with several headers, those of one.
    pub fn span(&self, source: &WorldText) -> Option<Range<usize>> {
        let node = source.root().find(&self.keys())?;
        match &self.place {
            Place::Key => Some(node.key_at..node.key_at + key_length(&source.text()[node.key_at..])),
            Place::Text(within, _) => span_within(source, &node.span, node.as_text()?, within),
            Place::Default | Place::Elsewhere => None,
        }
    }
}

/// The bytes of the file that spell those `within` the `text`, which is written at `value`.
fn span_within(source: &WorldText, value: &Range<usize>, text: &str, within: &Range<usize>) -> Option<Range<usize>> {
    let spelt = Some(&source.text()[value.clone()]).filter(|it| it.starts_with(['"', '\'']))?;
    let mut all = spellings(spelt);
    if all.len() != text.len() {
        // The text has a bare line feed for each CRLF.
        all.retain(|it| &spelt[it.clone()] != "\r");
    }
    let (first, last) = (all.get(within.start)?, all.get(within.end.checked_sub(1)?)?);
    (all.len() == text.len()).then(|| value.start + first.start..value.start + last.end)
}

/// `source`, with `new` for `old` in those of `uses` that are texts, or the keys of values that are no rows.
pub(super) fn respelt(source: &WorldText, uses: &[&Use], old: &str, new: &str) -> Result<WorldText> {
    let (mut splices, mut texts) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
    for &it in uses {
        match &it.place {
            Place::Key if it.path.len() > 2 => splices.extend(it.span(source).map(|span| (span, spell::key(new)))),
            Place::Text(within, syntax) => texts.entry(&it.path).or_default().push((it, within.clone(), *syntax)),
            _ => {}
        }
    }
    for mut all in texts.into_values() {
        all.sort_by_key(|(_, within, _)| std::cmp::Reverse(within.start));
        let (first, syntax) = (all[0].0, all[0].2);
        let Some((node, text)) = source.root().find(&first.keys()).and_then(|it| Some((it, it.as_text()?))) else {
            continue;
        };
        let is_literal = source.text()[node.span.clone()].starts_with('\'');
        let (mut changed, mut parts, mut expected) = (text.to_owned(), Vec::new(), names_in(syntax, text));
        for (it, within, _) in all {
            // What follows the name of a sheet stays.
            let kept = length_in(it.kind, &it.name, old).map_or("", |length| &it.name[length..]);
            let words = within.start..within.end - kept.len();
            let spelt = if is_literal { new.to_owned() } else { spell::escaped(new) };
            parts.push(span_within(source, &node.span, text, &words).map(|span| (span, spelt)));
            changed.replace_range(words, new);
            expected.iter_mut().filter(|name| name.0 == within.start).for_each(|name| name.1 = format!("{new}{kept}"));
        }
        if !names_in(syntax, &changed).iter().map(|it| &it.1).eq(expected.iter().map(|it| &it.1)) {
            let (who, how) = first.describe(source);
            return Err(Error::new(format!("{new:?} would be misread by {who} ({how}); choose a plainer name")));
        }
        match Option::<Vec<_>>::from_iter(parts).filter(|_| !is_literal || !new.contains('\'')) {
            Some(parts) => splices.extend(parts),
            None => splices.push((node.span.clone(), spell::text(&changed))),
        }
    }
    splices.sort_by_key(|(span, _)| span.start);
    let (mut text, mut done) = (String::new(), 0);
    for (span, spelt) in splices {
        text.extend([&source.text()[done..span.start], &spelt]);
        done = span.end;
    }
    WorldText::new(&(text + &source.text()[done..]))
}

/// The names in `text`, each with where it begins.
fn names_in(syntax: Syntax, text: &str) -> Vec<(usize, String)> {
    syntax.names_in(text).into_iter().map(|(.., range)| (range.start, name_in(syntax, &text[range]))).collect()
}
