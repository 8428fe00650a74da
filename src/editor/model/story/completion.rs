//! What can be typed next in a script, a condition or a movement.

use super::commands::SIDES;
use super::{COMMANDS, Input, Mover};
use crate::editor::model::keys::Kind;

/// Gives the names of a kind.
pub type Names<'n> = &'n mut dyn FnMut(Kind) -> Vec<String>;

/// Something that can be typed.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    /// How many bytes before the cursor it takes the place of.
    pub replaces: usize,
    pub text: String,
    pub about: &'static str,
}

/// What can follow `before`, which is a script up to the cursor.
pub fn in_script(before: &str, names: Names) -> Vec<Offer> {
    let line = before.rsplit('\n').next().unwrap_or_default().trim_start();
    let verbs = COMMANDS.iter().filter(|command| command.verb.starts_with(&line.to_lowercase()));
    let mut offers = Vec::from_iter(verbs.map(|command| {
        let text = format!("{}{}", command.verb, if command.parts.is_empty() { "" } else { " " });
        Offer { replaces: line.len(), text, about: command.about }
    }));
    for command in COMMANDS {
        let Some(rest) = command.after_verb(line).filter(|rest| !rest.is_empty()) else { continue };
        let (done, word) = last_word(rest, &[]);
        offers.extend(match command.parts.first().map(|part| part.input) {
            Some(Input::Condition) => in_condition(rest, names),
            Some(Input::Speech(true)) if rest.contains('|') => in_answer(rest, names),
            Some(Input::Speech(_)) if done.trim().is_empty() => {
                fitting(word, names(Kind::Thing).iter().map(|name| (format!("{name}: "), "speaker")))
            }
            _ => {
                let mut words = Vec::new();
                for part in command.parts_after(done) {
                    match part.input {
                        Input::Name(kind) | Input::Phrase(kind) => words.extend(labelled(names(kind), part.label)),
                        Input::OneOf(known) => words.extend(labelled(known, part.label)),
                        _ => {}
                    }
                }
                fitting(word, words)
            }
        });
    }
    let mut seen = std::collections::BTreeSet::new();
    offers.retain(|offer| seen.insert(offer.text.clone()));
    offers
}

/// What can follow `before`, which ends within an answer.
fn in_answer(before: &str, names: Names) -> Vec<Offer> {
    let Some((_, tail)) = before.rsplit('|').next().and_then(|answer| answer.split_once("->")) else {
        return Vec::new();
    };
    let (done, word) = last_word(tail, &[]);
    match format!(" {tail}").split_once(" if ") {
        Some((_, condition)) => in_condition(condition, names),
        None if done.trim().is_empty() => fitting(word, labelled(names(Kind::Flag), "Flag")),
        None => fitting(word, [("if ".to_owned(), "Offers the answer only while a condition holds.")]),
    }
}

/// What can follow `before`, which is a condition up to the cursor.
pub fn in_condition(before: &str, names: Names) -> Vec<Offer> {
    let (done, word) = last_word(before, &['(', '!']);
    let term = done.rsplit([',', '(', '!']).next().unwrap_or_default().to_lowercase();
    let keywords = |all: &[(&str, &'static str)]| Vec::from_iter(all.iter().map(|&(it, about)| (it.to_owned(), about)));
    let words = match Vec::from_iter(term.split_whitespace())[..] {
        [.., "has"] => labelled(names(Kind::Item), "Item"),
        [.., "has", count] if count.parse::<u32>().is_ok() => labelled(names(Kind::Item), "Item"),
        [] | [.., "not" | "and" | "or"] => {
            let tests =
                [("has ", "The player has an item."), ("not ", "The opposite."), ("cleared", "No monster is left.")];
            [labelled(names(Kind::Flag), "Flag"), keywords(&tests)].concat()
        }
        _ => keywords(&[("and ", "Both must hold."), ("or ", "Either will do.")]),
    };
    fitting(word, words)
}

/// What can follow `before`, which is the movement of a `mover` up to the cursor.
pub fn in_movement(before: &str, mover: Mover) -> Vec<Offer> {
    let (done, word) = last_word(before, &['(', '+', '*']);
    let gaits = mover.gaits().iter().filter(|gait| gait.name.len() > 1);
    match done.trim_end() {
        done if done.ends_with("patrol(") => fitting(word, labelled(SIDES, "Side")),
        done if done.is_empty() || !word.is_empty() || done.ends_with(['+', '*']) => {
            fitting(word, gaits.map(|gait| (gait.example.replace("()", "("), gait.about)))
        }
        _ => Vec::new(),
    }
}

/// `text` up to its last word, and that word. Spaces, commas and `signs` end words.
fn last_word<'t>(text: &'t str, signs: &[char]) -> (&'t str, &'t str) {
    let is_gap = |letter: char| letter.is_whitespace() || letter == ',' || signs.contains(&letter);
    text.split_at(text.trim_end_matches(|letter| !is_gap(letter)).len())
}

/// Each of `words`, with what they are.
fn labelled(words: impl IntoIterator<Item = impl ToString>, about: &'static str) -> Vec<(String, &'static str)> {
    words.into_iter().map(|word| (word.to_string(), about)).collect()
}

/// Those of `words` that hold what is `typed`, first those that begin with it.
fn fitting(typed: &str, words: impl IntoIterator<Item = (String, &'static str)>) -> Vec<Offer> {
    let small = typed.to_lowercase();
    let mut found = Vec::from_iter(words.into_iter().filter_map(|(text, about)| {
        Some((text.to_lowercase().find(&small)? > 0, Offer { replaces: typed.len(), text, about }))
    }));
    found.sort_by_key(|(is_within, _)| *is_within);
    found.into_iter().map(|(_, offer)| offer).collect()
}
