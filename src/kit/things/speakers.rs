//! Who says a line of a script.

use super::{Dialogue, Person};
use crate::prelude::*;

/// The speaker of a script's `line`, who may be nobody, and the words.
///
/// What comes before the first colon is a speaker if it `is_a_person`, or if it is written as a name is: one word,
/// or two with capitals. So `Remember this: the road is shut` has none, and a colon alone says that there is none.
pub(crate) fn split_speaker<'a>(line: &'a str, is_a_person: &dyn Fn(&str) -> bool) -> (&'a str, &'a str) {
    let looks_like_a_name = |name: &str| {
        let is_plain = |word: &str| word.starts_with(char::is_lowercase) || word.ends_with([',', '!']);
        let mut words = name.split_whitespace();
        words.clone().count() <= 2 && (words.clone().count() < 2 || !words.any(is_plain))
    };
    let named = line.split_once(": ").filter(|(name, _)| looks_like_a_name(name) || is_a_person(name.trim()));
    named.map_or(("", line.trim()), |(name, words)| (name.trim(), words.trim()))
}

/// `dialogue`, shown as the script's `line` reads, with the portrait of the person who says that.
///
/// A line with no speaker and no colon before it is said by the script's `owner`, if that is a person.
pub(super) fn as_said(dialogue: Dialogue, line: &str, owner: Option<Id>, world: &World) -> Dialogue {
    let bodies = world.all::<Person>().into_iter().chain(world.everywhere::<Person>());
    let people = Vec::from_iter(bodies.filter_map(|body| world.behavior::<Person>(body.id())));
    let called = |name: &str| people.iter().find(|it| !name.is_empty() && it.name.eq_ignore_ascii_case(name));
    let (speaker, words) = split_speaker(line, &|name| called(name).is_some());
    let owner = owner.and_then(|id| world.behavior::<Person>(id));
    if let Some(person) = owner.filter(|_| speaker.is_empty() && !line.trim_start().starts_with(':')) {
        return dialogue.shown_as(&person.name, words).with_portrait(&person.portrait);
    }
    dialogue.shown_as(speaker, words).with_portrait(called(speaker).map_or("", |person| &person.portrait))
}
