//! A translation's file. A change leaves every entry that it is not about as it is.

use super::tongues::{TWO_FORMS, tongue_of};
use crate::base::{Error, Result};
use crate::checker::texts::{Text, entry, quoted};
use crate::draw::{Message, Translation, tidy};
use crate::formats::po;
use crate::formats::text::Encoding;
use std::path::Path;

/// The text of such a file, and what it says.
#[derive(Clone, Debug)]
pub struct PoFile {
    text: String,
    encoding: Encoding,
    pub translation: Translation,
}

impl PoFile {
    /// The bytes of a file for the language `tag`, with nothing translated.
    pub fn blank(tag: &str) -> Vec<u8> {
        let forms = tongue_of(tag).map_or(TWO_FORMS, |tongue| tongue.2);
        let header = format!(
            "Language: {tag}\nMIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\n\
            Content-Transfer-Encoding: 8bit\nPlural-Forms: {forms}\n"
        );
        format!("msgid \"\"\nmsgstr {}\n", quoted(&header)).into_bytes()
    }

    /// The file at `path`.
    pub fn open(path: &Path) -> Result<PoFile> {
        std::fs::read(path).map_err(Error::from).and_then(|bytes| PoFile::read(&bytes)).map_err(|it| it.in_file(path))
    }

    /// The file that has these `bytes`. One in an older charset becomes UTF-8, which has room for any words.
    pub fn read(bytes: &[u8]) -> Result<PoFile> {
        let translation = po::read(bytes)?;
        let (text, encoding) =
            Encoding::decode(bytes).or_else(|_| po::decode(bytes).map(|it| (it, Encoding::default())))?;
        let text = match po::charset(&text).filter(|_| encoding == Encoding::default()) {
            Some(old) if !old.eq_ignore_ascii_case("UTF-8") => {
                text.replacen(&format!("charset={old}"), "charset=UTF-8", 1)
            }
            _ => text,
        };
        Ok(PoFile { text, encoding, translation })
    }

    /// Its bytes once `forms` are the translation of `text`, and need no more work.
    pub fn with(&self, text: &Text, forms: &[String]) -> Vec<u8> {
        let is_its = |it: &&Message| it.context.as_deref() == text.context && tidy(&it.original) == text.words;
        let known = self.translation.messages.iter().filter(is_its).max_by_key(|message| message.is_translated());
        let plural = known.and_then(|message| message.original_plural.as_ref()).or(text.plural.as_ref());
        let spelt = |(index, form): (usize, &String)| match plural {
            Some(_) => format!("msgstr[{index}] {}\n", quoted(form.trim())),
            None => format!("msgstr {}\n", quoted(form.trim())),
        };
        let others = known.iter().flat_map(|message| message.forms.iter().skip(forms.len()));
        let translated = String::from_iter(forms.iter().chain(others).enumerate().map(spelt));
        let ended =
            |lines: &str| if self.text.contains("\r\n") { lines.replace('\n', "\r\n") } else { lines.to_owned() };
        let mut lines = Vec::from_iter(self.text.split_inclusive('\n').map(str::to_owned));
        match known {
            Some(message) => {
                let more = plural.filter(|_| message.original_plural.is_none());
                let more = more.map(|plural| format!("msgid_plural {}\n", quoted(plural))).unwrap_or_default();
                replace_forms(&mut lines, message.line as usize - 1, ended(&(more + &translated)));
            }
            None if forms.iter().all(|form| form.trim().is_empty()) => {}
            None => {
                // The lines of the world's file would soon be wrong.
                let blank = entry(&Text { places: Vec::new(), ..text.clone() });
                let head = blank.split("\nmsgstr").next().unwrap_or_default();
                let gap = if self.text.ends_with('\n') { "\n" } else { "\n\n" };
                lines.push(ended(&format!("{gap}{head}\n{translated}")));
            }
        }
        self.encoding.encode(&lines.concat())
    }
}

/// Puts `forms` in place of those of the entry that begins at the index `first`, which is then not fuzzy.
fn replace_forms(lines: &mut Vec<String>, first: usize, forms: String) {
    let starts = |line: &String, start: &str| line.trim_start().starts_with(start);
    let is_aside = |line: &String| line.trim().is_empty() || starts(line, "#");
    let is_form = |line: &String| starts(line, "msgstr") || starts(line, "\"");
    let from = (first..lines.len()).find(|&at| starts(&lines[at], "msgstr")).unwrap_or(lines.len());
    let within = (from..lines.len()).take_while(|&at| is_form(&lines[at]) || is_aside(&lines[at]));
    let to = within.filter(|&at| is_form(&lines[at])).last().map_or(from, |last| last + 1);
    lines.splice(from..to, [forms]);
    for line in lines[..first].iter_mut().rev().take_while(|line| is_aside(line) && !starts(line, "#~")) {
        if starts(line, "#,") && line.contains("fuzzy") {
            let flags = Vec::from_iter(line.split(',').skip(1).map(str::trim).filter(|&flag| flag != "fuzzy"));
            let end = &line[line.trim_end().len()..];
            *line = if flags.is_empty() { String::new() } else { format!("#, {}{end}", flags.join(", ")) };
        }
    }
}
