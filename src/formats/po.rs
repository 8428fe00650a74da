//! Translations, in gettext's PO format.

use super::text::{decode_charset, decode_text};
use crate::base::{Error, Result};
use crate::draw::{Message, Translation, plural_form};

/// The rule of a file that gives none, which is that of English.
const USUAL_RULE: &str = "n != 1";
/// The most bytes in a rule. That of Arabic has 90.
const LONGEST_RULE: usize = 400;

/// The charset that the header at the `start` of a file names.
pub(crate) fn charset(start: &str) -> Option<&str> {
    start.split_once("charset=").and_then(|(_, rest)| rest.split(['\\', '"', ' ', ';']).next())
}

/// The text in the `bytes` of a file.
pub(crate) fn decode(bytes: &[u8]) -> Result<String> {
    // Whatever the charset, its name is in ASCII. An editor that saves UTF-8 leaves that name as it was.
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(1 << 16)]);
    decode_text(bytes).or_else(|error| decode_charset(bytes, charset(&start).unwrap_or_default()).ok_or(error))
}

/// The translation in the `bytes` of a file. An error names its line.
pub(crate) fn read(bytes: &[u8]) -> Result<Translation> {
    let text = decode(bytes)?;
    let mut messages = messages(&text)?;
    let header = messages.iter().position(|message| message.original.is_empty() && message.context.is_none());
    let header = header.map(|index| messages.remove(index)).unwrap_or_default();
    let field = |name: &str| {
        let fields = header.forms.iter().flat_map(|form| form.lines()).filter_map(|line| line.split_once(':'));
        fields.filter(|(key, _)| key.trim().eq_ignore_ascii_case(name)).map(|(_, value)| value.trim()).next()
    };
    let forms = field("Plural-Forms").filter(|forms| !forms.is_empty() && !forms.contains("EXPRESSION"));
    let rule = forms.map_or(Some(USUAL_RULE), |forms| {
        let mut parts = forms.split(';').filter_map(|part| part.split_once('='));
        parts.find(|(key, _)| key.trim() == "plural").map(|(_, rule)| rule.trim())
    });
    let Some(rule) = rule.filter(|rule| rule.len() <= LONGEST_RULE && plural_form(rule, 1).is_some()) else {
        let line = text.lines().position(|line| line.contains("Plural-Forms")).map_or(header.line, |at| at as u32 + 1);
        return Err(Error::new("Plural-Forms needs a rule, as in: nplurals=2; plural=(n != 1);").at(line, 1));
    };
    Ok(Translation { name: field("X-Language-Name").unwrap_or_default().to_owned(), plural: rule.to_owned(), messages })
}

/// The part of an entry that was read last.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Nothing,
    Context,
    Original,
    Plural,
    Form,
}

/// The entries of `text`, those that are obsolete aside.
fn messages(text: &str) -> Result<Vec<Message>> {
    let (mut all, mut part, mut fuzzy) = (Vec::<Message>::new(), Part::Nothing, false);
    for (line, number) in text.lines().map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty()) {
        let fault = |cause: &str| Error::new(cause).at(number, 1);
        if let Some(comment) = line.strip_prefix('#') {
            // The flags above an obsolete entry are that one's.
            fuzzy = !comment.starts_with('~') && (fuzzy || comment.starts_with(',') && comment.contains("fuzzy"));
            continue;
        }
        let (keyword, quoted) = line.split_at(line.find('"').unwrap_or(line.len()));
        let (keyword, is_between) = (keyword.trim(), matches!(part, Part::Nothing | Part::Form));
        if is_between && matches!(keyword, "msgctxt" | "msgid") {
            all.push(Message { fuzzy: std::mem::take(&mut fuzzy), line: number, ..Message::default() });
        }
        let Some(message) = all.last_mut() else { return Err(fault("expected an entry, which begins with msgid")) };
        let next_form = format!("msgstr[{}]", message.forms.len());
        part = match (keyword, part) {
            ("", _) => part,
            ("msgctxt", _) if is_between => Part::Context,
            ("msgid", Part::Nothing | Part::Form | Part::Context) => Part::Original,
            ("msgid_plural", Part::Original) => Part::Plural,
            ("msgstr", Part::Original) => Part::Form,
            (_, Part::Plural | Part::Form) if keyword == next_form && message.original_plural.is_some() => Part::Form,
            (_, Part::Context) => return Err(fault("expected msgid and a text in quotes")),
            (_, Part::Original) => return Err(fault("expected msgstr and a text in quotes")),
            (_, Part::Plural) => return Err(fault("expected msgstr[0] and a text in quotes")),
            _ => return Err(fault("expected msgid, or a text in quotes that goes on from the line above")),
        };
        if part == Part::Form && !keyword.is_empty() {
            message.forms.push(String::new());
        }
        let words = match (part, message.forms.last_mut()) {
            (Part::Form, Some(form)) => form,
            (Part::Context, _) => message.context.get_or_insert_default(),
            (Part::Plural, _) => message.original_plural.get_or_insert_default(),
            _ => &mut message.original,
        };
        unquote(quoted, words).map_err(fault)?;
    }
    match all.last().filter(|_| part != Part::Form) {
        Some(last) => Err(Error::new("this entry has no msgstr; the file may have been cut short").at(last.line, 1)),
        None => Ok(all),
    }
}

/// Adds the text that is in quotes in `quoted` to `words`.
fn unquote(quoted: &str, words: &mut String) -> Result<(), &'static str> {
    const UNCLOSED: &str = "the text has no closing quote";
    let mut letters = quoted.strip_prefix('"').ok_or("expected a text in quotes")?.chars();
    loop {
        words.push(match letters.next().ok_or(UNCLOSED)? {
            '"' => break,
            '\\' => match letters.next().ok_or(UNCLOSED)? {
                'n' => '\n',
                't' => '\t',
                'r' | 'a' | 'b' | 'f' | 'v' => continue,
                letter @ ('"' | '\\' | '\'' | '?') => letter,
                _ => return Err("a backslash here goes before n, t, a quote or another backslash"),
            },
            letter => letter,
        });
    }
    let rest = letters.as_str().trim_start();
    if rest.is_empty() || rest.starts_with('#') { Ok(()) } else { Err("write a quote within a text as \\\"") }
}
