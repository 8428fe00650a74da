//! Checking a game's words: their marks, their translations, and whether the font has their letters.

use super::{Origin, Text, Texts};
use crate::base::Error;
use crate::checker::{WorldProblem, WorldReport, add_some};
use crate::draw::{Canvas, Message, Skin, Translation, is_within, placeholders, plural_form, replace_marks, tidy};
use crate::formats::assets::languages;
use crate::formats::worlds::{Problem, Reading};
use crate::game::Game;
use crate::sim::{Button, World};
use std::collections::BTreeSet;
use std::path::Path;

/// How many missing translations are named for each language, and how many letters in a finding.
const MOST_NAMED: usize = 10;

/// Adds to `report` what is amiss with the words of `game`. `world` has the catalog of `reading`.
pub(in crate::checker) fn review(
    game: &Game,
    world: &World,
    reading: &Reading,
    canvas: &mut Canvas,
    report: &mut WorldReport,
) {
    let (files, skin) = (languages::all(), &world.catalog.skin);
    let texts = Texts::of_previewed(game, world, reading, !files.is_empty());
    canvas.dress(skin, "");
    let own = Vec::from_iter(texts.all.iter().filter(|text| text.origin != Origin::Framework));
    let (said, others): (Vec<&Text>, Vec<&Text>) = own.iter().partition(|text| text.origin == Origin::Said);
    let located = |text: &&Text| (text.words.clone(), line_in_world(text));
    let boxes = letters(said.iter().map(located), canvas, false);
    // Words that a game's own code draws may be in a font of its own.
    let doubtful = letters(others.iter().map(located), canvas, false).filter(|_| boxes.is_none());
    report.problems.extend(boxes.map(finding));
    report.hints.extend(doubtful.into_iter().chain(letters(own.iter().map(located), canvas, true)).map(finding));
    report.hints.extend(own.iter().filter_map(|text| wrong_mark(text, world, canvas)).take(MOST_NAMED).map(finding));

    let original = skin.language();
    for (tag, read) in &files {
        let (path, translation) = match read {
            Ok(read) => read,
            Err(error) => {
                report.problems.push(Problem::error(error.clone()).into());
                continue;
            }
        };
        let in_file = |error: Error| finding(error.in_file(path));
        let shown = translation.messages.iter().filter(|message| message.is_translated());
        let faults = shown.clone().filter_map(|message| Some(fault(message, translation)?.at(message.line, 1)));
        add_some(report, faults.map(in_file), "translations do not fit their originals");
        canvas.dress(skin, tag);
        let forms = shown.map(|message| (message.forms.concat(), Some(message.line)));
        report.problems.extend(letters(forms.clone(), canvas, false).map(in_file));
        report.hints.extend(letters(forms, canvas, true).map(in_file));

        let wider = files.iter().filter(|(wider, _)| is_within(tag, wider)).filter_map(|(_, read)| read.as_ref().ok());
        let messages = wider.flat_map(|(_, it)| &it.messages).filter(|message| message.is_translated());
        let is_control = |context: Option<&str>| context == Some("control");
        let known = BTreeSet::from_iter(
            messages.map(|it| (is_control(it.context.as_deref()), tidy(&it.original).to_lowercase())),
        );
        let is_needed = |text: &&Text| {
            !is_within(tag, if text.origin == Origin::Framework { Skin::FRAMEWORK_LANGUAGE } else { original })
        };
        let is_missing = |text: &&Text| !known.contains(&(is_control(text.context), text.words.to_lowercase()));
        report.hints.extend(missing(&Vec::from_iter(texts.all.iter().filter(is_needed).filter(is_missing)), path));
    }
}

/// `error` as a warning, or as a note.
fn finding(error: Error) -> WorldProblem {
    Problem::warning(error).into()
}

/// The line of the world's file that has `text`, if one does.
fn line_in_world(text: &Text) -> Option<u32> {
    text.places.iter().find(|(file, _)| !file.ends_with(".rs")).map(|&(_, line)| line)
}

/// `error`, at `line` if that is known.
fn at_line(error: Error, line: Option<u32>) -> Error {
    line.into_iter().fold(error, |error, line| error.at(line, 1))
}

/// One finding for all the letters of `texts` that show as boxes, or that are `borrowed` from the built-in font.
/// It is at the line of the first text that has one.
fn letters(texts: impl Iterator<Item = (String, Option<u32>)>, canvas: &Canvas, borrowed: bool) -> Option<Error> {
    let (mut seen, mut found, mut first) = (BTreeSet::new(), Vec::new(), None);
    for (words, line) in texts {
        let is_found =
            |&letter: &char| if borrowed { canvas.borrows_letter(letter) } else { canvas.lacks_letter(letter) };
        found.extend(words.chars().filter(|&letter| seen.insert(letter)).filter(is_found));
        first = first.or((!found.is_empty()).then_some(line));
    }
    let some = Vec::from_iter(found.iter().take(MOST_NAMED).map(char::to_string)).join(" ");
    let more = if found.len() > MOST_NAMED { format!(" and {} more", found.len() - MOST_NAMED) } else { String::new() };
    let outcome = match borrowed {
        true => "so the built-in font stands in",
        false => "so they show as boxes; name a font that has them in [ui], under `font` or `font_for`",
    };
    Some(at_line(Error::new(format!("the font lacks the letters {some}{more}, {outcome}")), first?))
}

/// Says so if `text` has what looks like a mark and names nothing.
fn wrong_mark(text: &Text, world: &World, canvas: &mut Canvas) -> Option<Error> {
    let mut wrong = None;
    replace_marks(&text.words, &mut |name, value, _| {
        let (what, is_known) = match name {
            "color" => ("colour", canvas.has_color(value)),
            "icon" => ("sprite", canvas.has_sprite(value)),
            "item" => ("item", world.item(value).is_some() || canvas.has_sprite(value)),
            "button" => ("button", Button::named(value).is_some() || value.eq_ignore_ascii_case("move")),
            _ => return None,
        };
        wrong = wrong.take().or((!is_known).then(|| format!("the mark [{name}={value}] names no {what}")));
        None
    });
    Some(at_line(Error::new(wrong?), line_in_world(text)))
}

/// The placeholders of `text` and the marks that stand for something, as they are written.
fn stand_ins(text: &str) -> BTreeSet<String> {
    let mut all = BTreeSet::from_iter(placeholders(text).into_iter().map(|name| format!("{{{name}}}")));
    replace_marks(text, &mut |name, value, _| {
        all.extend(["item", "icon", "button"].contains(&name).then(|| format!("[{name}={value}]")));
        None
    });
    all
}

/// What is wrong with the translation of `message`, which is one of `file`, if anything is.
pub(crate) fn fault(message: &Message, file: &Translation) -> Option<Error> {
    let (words, has_plural) = (excerpt(&message.original), message.original_plural.is_some());
    let has_form = |count| {
        plural_form(&file.plural, count)
            .and_then(|form| message.forms.get(form as usize))
            .is_some_and(|it| !it.is_empty())
    };
    if let Some(count) = (0..=120).find(|&count| has_plural && !has_form(count)) {
        return Some(Error::new(format!("the translation of {words} has no plural form for the number {count}")));
    }
    let wanted = stand_ins(&format!("{} {}", message.original, message.original_plural.as_deref().unwrap_or_default()));
    message.forms.iter().filter(|form| !form.is_empty()).find_map(|form| {
        let given = stand_ins(form);
        // A form may spell its number out.
        let lacking = wanted.difference(&given).find(|&name| !(has_plural && name == "{count}"));
        let difference = match (given.difference(&wanted).find(|name| name.starts_with('{')), lacking) {
            (Some(extra), Some(lacking)) => format!("has the placeholder {extra} where the original has {lacking}"),
            (Some(extra), None) => format!("has the placeholder {extra}, which the original lacks"),
            (None, lacking) => format!("lacks the placeholder {}", lacking?),
        };
        Some(Error::new(format!("the translation of {words} {difference}")))
    })
}

/// The beginning of `words`, in quotes.
fn excerpt(words: &str) -> String {
    let start = String::from_iter(words.chars().take(60));
    format!("{:?}", if start.len() < words.len() { start + "..." } else { start })
}

/// A note for each of the first of the game's `texts`, which the file at `path` does not translate, and one
/// for the rest.
fn missing(texts: &[&Text], path: &Path) -> Vec<WorldProblem> {
    let own = texts.iter().filter(|text| text.origin != Origin::Framework).count();
    let named = if texts.len() <= MOST_NAMED { texts.len() } else { own.min(MOST_NAMED) };
    let mut texts = texts.to_vec();
    texts.sort_by_key(|text| text.origin == Origin::Framework);
    let note = |text: &&Text| {
        let place = text.places.first().map(|(file, line)| format!(" ({file}:{line})")).unwrap_or_default();
        format!("the translation of {}{place} is missing", excerpt(&text.words))
    };
    let rest = (texts.len() > named).then(|| {
        let counts = format!("{} of the game's texts and {} of the framework's", own - named, texts.len() - own);
        format!(
            "translations are {}missing for {counts}; `texts --out FILE` lists them all",
            if named > 0 { "also " } else { "" }
        )
    });
    texts[..named].iter().map(note).chain(rest).map(|words| finding(Error::new(words).in_file(path))).collect()
}
