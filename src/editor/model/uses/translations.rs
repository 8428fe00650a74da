//! Keeping the translations of words that a rename changes.

use super::super::keys::Kind;
use super::super::{Files, Owner, Subject};
use super::assets::{ends_in, entries, read};
use super::{Target, Use, kind_of, length_in};
use crate::base::{Result, Value};
use crate::content::Syntax;

/// Gives every gettext file of the game `new` for the name of `target`: in marks, and as a speaker.
pub(super) fn follow(target: Target, new: &str, files: &mut Files) -> Result<()> {
    if !matches!(target.kind, Kind::Item | Kind::Sprite | Kind::Thing) {
        return Ok(());
    }
    let new = new.replace('\\', "\\\\").replace('"', "\\\"");
    for file in entries(&target.assets.join("lang")).iter().filter(|file| ends_in(file, &["po", "pot"])) {
        if let Some((text, encoding)) = read(file) {
            files.write(file, &encoding.encode(&mended(target, &text, &new)))?;
        } else if let Some(bytes) = std::fs::read(file).ok().filter(|_| new.is_ascii()) {
            // Its own charset agrees with ASCII, and every other byte is passed through.
            let text = mended(target, &String::from_iter(bytes.into_iter().map(char::from)), &new);
            files.write(file, &Vec::from_iter(text.chars().map(|letter| letter as u8)))?;
        }
    }
    Ok(())
}

/// The `text` of a gettext file with the `new` name, which is escaped.
fn mended(target: Target, text: &str, new: &str) -> String {
    // Each keyword's line, with those that go on from it.
    let mut parts: Vec<String> = Vec::new();
    for line in text.split_inclusive('\n') {
        match parts.last_mut().filter(|_| line.trim_start().starts_with('"')) {
            Some(part) => *part += line,
            None => parts.push(line.to_owned()),
        }
    }
    // Two entries for one text are an error.
    let has_new =
        parts.iter().filter_map(|part| split(part)).any(|(keyword, words)| (keyword, &*words) == ("msgid", new));
    let (is_spoken, mut is_the_name) = (is_spoken(target), false);
    let mend = |part: &String| {
        let Some((keyword, before)) = split(part) else { return part.clone() };
        let mut words = before.clone();
        let names_it = is_spoken && words == target.name;
        is_the_name = if keyword == "msgid" { names_it && !has_new } else { is_the_name && keyword != "msgctxt" };
        if names_it && (is_the_name || keyword == "msgctxt") {
            new.clone_into(&mut words);
        }
        for (kind, _, range) in Syntax::Words.names_in(&before).into_iter().rev() {
            let length =
                length_in(target.kind, &before[range.clone()], target.name).filter(|_| kind_of(kind) == target.kind);
            length.into_iter().for_each(|length| words.replace_range(range.start..range.start + length, new));
        }
        if words == before { part.clone() } else { format!("{keyword} \"{words}\"{}", &part[part.trim_end().len()..]) }
    };
    parts.iter().map(mend).collect()
}

/// Whether `target` is a name that players read, as a person's is and a chest's is not.
fn is_spoken(target: Target) -> bool {
    let says_it = |it: &Use| match Subject::holding(target.source.root(), &it.path).owner {
        Owner::Thing(class) | Owner::Type(class)
            if it.path.last().is_some_and(|key| key.eq_ignore_ascii_case("name")) =>
        {
            let made = target.world.make(&class, &[("name".to_owned(), Value::Text(it.name.clone()))]);
            made.is_ok_and(|made| made.names().sayings.iter().any(|saying| saying.words == it.name))
        }
        _ => false,
    };
    target.kind == Kind::Thing && target.uses().any(says_it)
}

/// The keyword of a part of an entry, and its text as it is spelt, in one piece.
fn split(part: &str) -> Option<(&str, String)> {
    let keyword = part.split('"').next().map(str::trim).filter(|keyword| keyword.starts_with("msg"))?;
    let pieces = part.lines().map(|line| Some(line.split_once('"')?.1.rsplit_once('"')?.0));
    Some((keyword, pieces.collect::<Option<_>>()?))
}
