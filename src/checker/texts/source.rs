//! The words in a game's Rust source: those in `tr`, and those written straight into a call that shows them.

use super::Text;
use crate::formats::assets::files;
use std::path::{Path, PathBuf};

/// The calls that show words, each with the arguments that are words, counted from 0.
pub(super) type Calls = [(&'static str, &'static [usize])];
#[rustfmt::skip]
pub(super) const CALLS: &Calls = &[
    ("tr", &[0]), ("tr!", &[0, 1]), ("text", &[0]), ("text_with", &[0]), ("float_text", &[0]), ("translate", &[0]),
    ("words", &[1]), ("Dialogue::new", &[0]), ("with_speaker", &[0]), ("with_choices", &[0]), ("Sign::new", &[0]),
    ("Person::new", &[0, 1]), ("Remark::new", &[1]), ("TitleMenu::new", &[0]), ("with_subtitle", &[0]),
    ("Upgrade::new", &[1, 2]), ("UpgradeMenu::offer", &[1]), ("with_description", &[0]), ("draw", &[1]),
    ("draw_within", &[1]), ("draw_menu", &[1, 2]),
];
/// What a comment for the translator begins with.
const FOR_TRANSLATORS: &str = "TRANSLATORS:";
/// The largest file that is read, and how deep in `src` one may lie.
const MAX_FILE: u64 = 8 << 20;
const DEEPEST: usize = 12;

/// The folder of the game's package: the one that has `world`, or else the one that is being run.
pub(super) fn package(world: Option<&Path>) -> Option<PathBuf> {
    let world = world.and_then(|world| std::path::absolute(world).ok());
    let assets = world.as_deref().and_then(|world| world.ancestors().find(|folder| folder.ends_with("assets")));
    let beside = assets.or(world.as_deref()).and_then(Path::parent).map(Path::to_owned);
    let run = std::env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    let is_a_games = |folder: &PathBuf| {
        let manifest = std::fs::read_to_string(folder.join("Cargo.toml")).unwrap_or_default();
        let name = manifest.lines().find(|line| line.starts_with("name"));
        name.is_some_and(|name| !name.contains(concat!('"', env!("CARGO_PKG_NAME"), '"')))
    };
    [beside, run, std::env::current_dir().ok().filter(|_| world.is_none())].into_iter().flatten().find(is_a_games)
}

/// What a template calls `file`: its path within the `package`, or else its name alone.
pub(super) fn reference(file: Option<&Path>, package: Option<&Path>) -> String {
    let file = file.and_then(|file| std::path::absolute(file).ok()).unwrap_or_default();
    let inner = package.and_then(|package| file.strip_prefix(package).ok()).or(file.file_name().map(Path::new));
    inner.unwrap_or(&file).to_string_lossy().replace('\\', "/")
}

/// The words in the Rust files of `package`, its tests aside.
pub(super) fn texts(package: &Path) -> Vec<Text> {
    let (mut paths, mut texts) = (vec![(package.join("src"), 0)], Vec::new());
    while let Some((path, depth)) = paths.pop().filter(|_| texts.len() < 1 << 20) {
        if path.file_stem().is_some_and(|name| name == "tests") || depth > DEEPEST {
            continue;
        } else if let Ok(entries) = std::fs::read_dir(&path) {
            let inner = std::collections::BTreeSet::from_iter(entries.flatten().map(|entry| entry.path()));
            paths.extend(inner.into_iter().rev().map(|path| (path, depth + 1)));
        } else if path.extension().is_some_and(|end| end == "rs") {
            let code = files::read_text(&path, MAX_FILE).unwrap_or_default();
            texts.extend(scan(&code, &reference(Some(&path), Some(package)), CALLS));
        }
    }
    texts
}

/// The words that `code`, which is the file called `file`, gives to `calls`.
pub(super) fn scan(code: &str, file: &str, calls: &Calls) -> Vec<Text> {
    let (mut rest, mut line, mut texts) = (code, 1, Vec::<Text>::new());
    // Each bracket that is open: what it calls, if anything, and which argument has been reached.
    let mut open: Vec<(String, usize)> = Vec::new();
    let (mut callee, mut comment, mut after_words) = (String::new(), None, false);
    while let Some(first) = rest.chars().next().filter(|_| !begins_tests(rest)) {
        let (before, mut length) = (std::mem::take(&mut callee), first.len_utf8());
        if let Some((words, taken)) = literal(rest) {
            length = taken;
            let mut callers = open.iter().rev().filter(|(name, _)| !name.is_empty()).peekable();
            let is_formatted = callers.next_if(|(name, argument)| name == "format!" && *argument == 0).is_some();
            let shows = |(name, argument): &&(String, usize)| {
                let is_it =
                    |known: &str| name.strip_suffix(known).is_some_and(|path| path.is_empty() || path.ends_with(':'));
                calls.iter().any(|(known, arguments)| is_it(known) && arguments.contains(argument))
            };
            match (callers.next().filter(shows), texts.last_mut()) {
                (Some((name, 1)), Some(last))
                    if name.ends_with("tr!") && after_words && !is_positional(&last.words) =>
                {
                    last.plural = Some(words);
                }
                (Some((name, argument)), _) if !name.ends_with("tr!") || *argument == 0 => {
                    let words =
                        if is_formatted || name.ends_with("tr!") { with_plain_placeholders(&words) } else { words };
                    let comment = comment.take().filter(|&(_, at)| line <= at + 3).map_or("", |(comment, _)| comment);
                    texts.push(Text { places: vec![(file.to_owned(), line)], ..Text::new(&words, comment) });
                    after_words = true;
                }
                _ => {}
            }
        } else if rest.starts_with("//") {
            length = rest.find('\n').unwrap_or(rest.len());
            comment = rest[..length].split_once(FOR_TRANSLATORS).map(|(_, words)| (words.trim(), line)).or(comment);
        } else if rest.starts_with("/*") {
            length = rest.find("*/").map_or(rest.len(), |at| at + 2);
        } else if let Some(inner) = rest.strip_prefix('\'') {
            // A letter in quotes, which may be a bracket or a quote. Anything else is a lifetime.
            let end = inner.char_indices().nth(if inner.starts_with('\\') { 2 } else { 1 }).map(|(at, _)| at);
            length += end.filter(|&at| inner[at..].starts_with('\'')).map_or(0, |at| at + 1);
        } else {
            match first {
                '(' | '[' | '{' => open.push((if first == '(' && before != "if" { before } else { String::new() }, 0)),
                ')' | ']' | '}' => _ = open.pop(),
                ',' => open.last_mut().into_iter().for_each(|(_, argument)| *argument += 1),
                _ if first.is_alphanumeric() || "_:!".contains(first) => callee = before + &rest[..length],
                _ => {}
            }
            after_words &= first == ',' || first.is_whitespace();
        }
        line += rest[..length].matches('\n').count() as u32;
        rest = &rest[length..];
    }
    texts
}

/// Whether `words` have a numbered placeholder, so that the text after them is an argument and not their plural.
fn is_positional(words: &str) -> bool {
    words.contains("{0}")
}

/// Whether `code` begins with a module of tests, which is the end of a file.
fn begins_tests(code: &str) -> bool {
    let item = code.strip_prefix("#[cfg(test)]").and_then(|rest| rest.trim_start().lines().next());
    item.is_some_and(|item| item.starts_with("mod ") && item.trim_end().ends_with('{'))
}

/// The text of the string literal that `code` begins with, if it does, and how many bytes that takes.
fn literal(code: &str) -> Option<(String, usize)> {
    if let Some(marked) = code.strip_prefix('r') {
        let hashes = &marked[..marked.len() - marked.trim_start_matches('#').len()];
        let (words, _) = marked[hashes.len()..].strip_prefix('"')?.split_once(&format!("\"{hashes}"))?;
        return Some((words.to_owned(), words.len() + 2 * hashes.len() + 3));
    }
    let (mut letters, mut words) = (code.strip_prefix('"')?.chars(), String::new());
    while let Some(letter) = letters.next().filter(|&letter| letter != '"') {
        match (letter == '\\').then(|| letters.next()).flatten() {
            None => words.push(letter),
            Some('n') => words.push('\n'),
            Some('t') => words.push('\t'),
            Some('r' | '0') => {}
            Some('\n') => letters = letters.as_str().trim_start().chars(),
            Some(kind @ ('u' | 'x')) => {
                let digits: String = match kind {
                    'u' => letters.by_ref().skip(1).take_while(|&digit| digit != '}').collect(),
                    _ => letters.by_ref().take(2).collect(),
                };
                words.extend(u32::from_str_radix(&digits, 16).ok().and_then(char::from_u32));
            }
            Some(other) => words.push(other),
        }
    }
    Some((words, code.len() - letters.as_str().len()))
}

/// A text of `format!` with a name alone in each placeholder. Those with none are numbered from 0.
fn with_plain_placeholders(format: &str) -> String {
    let (mut plain, mut rest, mut unnamed) = (String::new(), format, 0..);
    while let Some((before, inner)) = rest.split_once('{') {
        plain += &before.replace("}}", "}");
        let (placeholder, after) = inner.split_once('}').unwrap_or((inner, ""));
        let name = placeholder.split(':').next().unwrap_or_default().trim();
        plain += &match name {
            _ if inner.starts_with('{') => "{".to_owned(),
            "" => format!("{{{}}}", unnamed.next().unwrap_or(0)),
            name => format!("{{{name}}}"),
        };
        rest = inner.strip_prefix('{').unwrap_or(after);
    }
    plain + &rest.replace("}}", "}")
}
