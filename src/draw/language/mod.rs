//! Showing a game's words in the player's language.
//!
//! A game holds only its original words, so no language can change its play. They are translated as they are drawn.

mod matching;
mod plural;
mod tags;
#[cfg(test)]
mod tests;

pub(crate) use matching::{placeholders, tidy};
pub(crate) use plural::plural_form;
pub(crate) use tags::{is_within, nearest};

use super::library::Library;
use super::{Canvas, Skin};
use crate::base::quick_map::QuickMap;
use std::borrow::Cow;
use std::cell::{Cell, RefCell};

/// How many texts are remembered with their translations.
const REMEMBERED: usize = 512;

/// What a translation's file says.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Translation {
    /// What the language calls itself, if the file says.
    pub name: String,
    /// The expression that picks a plural form.
    pub plural: String,
    pub messages: Vec<Message>,
}

/// Some original words, and their translation.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Message {
    pub context: Option<String>,
    pub original: String,
    pub original_plural: Option<String>,
    /// One translation, or one for each plural form.
    pub forms: Vec<String>,
    /// Whether it is marked as needing work, and so is not shown.
    pub fuzzy: bool,
    /// Its line in the file.
    pub line: u32,
}

impl Message {
    /// Whether it has a translation to show.
    pub fn is_translated(&self) -> bool {
        !self.fuzzy && self.forms.iter().any(|form| !form.trim().is_empty())
    }
}

/// One language, ready to be looked up in. The default translates nothing.
#[derive(Default)]
pub(super) struct Translator {
    /// The language's tag. It is empty until one has been chosen.
    tag: String,
    /// Each message, with the index of its file's rule in `rules`.
    messages: Vec<(Message, usize)>,
    rules: Vec<String>,
    /// The index of the message for each original, also in small letters and after its context.
    index: QuickMap<String, usize>,
    /// Each original that has placeholders, with the index of its message.
    patterns: Vec<(String, usize)>,
    /// What has been translated lately.
    remembered: RefCell<QuickMap<String, String>>,
    /// How many more steps the search for one text may take.
    patience: Cell<u32>,
}

impl Translator {
    /// That of the first language of `wanted` which the game has, or else of the `original` one.
    pub fn choose(wanted: &str, original: &str, library: &Library) -> Translator {
        let files = library.source.languages();
        let all = [&files[..], &[original.to_owned()]].concat();
        let tag = wanted.split(':').find_map(|wanted| nearest(wanted, &all)).unwrap_or(original);
        let mut translator = Translator { tag: tag.to_owned(), ..Translator::default() };
        // What a variety such as pt-BR leaves out is taken from pt, whose name comes earlier.
        for file in files.iter().filter(|file| is_within(tag, file)) {
            match library.source.translation(file) {
                Ok(translation) => translator.add(translation),
                Err(error) => library.warnings.borrow_mut().report(&error),
            }
        }
        translator
    }

    /// Takes in `translation`, whose words win over those that it has.
    fn add(&mut self, Translation { plural, messages, .. }: Translation) {
        for message in messages {
            let (number, original) = (self.messages.len(), tidy(&message.original));
            let originals = [Some(original.clone()), message.original_plural.as_deref().map(tidy)];
            let rank = |message: &Message| (message.is_translated(), message.context.is_none());
            let in_context = message.context.as_ref().map(|context| format!("{context}\u{4}{original}"));
            let small = format!("\u{4}{}", original.to_lowercase());
            // The key Delete is not the deed. Any other entry with a context serves where there is none without.
            let is_general = message.context.as_deref() != Some(matching::CONTROL);
            for key in [original, small].into_iter().filter(|_| is_general).chain(in_context) {
                if self.index.get(&key).is_none_or(|&other| rank(&self.messages[other].0) <= rank(&message)) {
                    self.index.insert(key, number);
                }
            }
            let patterns = originals.into_iter().flatten();
            let patterns = patterns.filter(|it| message.original_plural.is_some() || !placeholders(it).is_empty());
            self.patterns.extend(patterns.map(|pattern| (pattern, number)));
            self.messages.push((message, self.rules.len()));
        }
        self.rules.push(plural);
    }
}

impl Canvas {
    /// `text` in the player's language, or as it is if that has no translation for it.
    ///
    /// Drawing and measuring translate by themselves. This is for putting translated parts together, to be drawn
    /// [without translation](crate::TextStyle::with_translation).
    pub fn translate(&self, text: &str) -> String {
        self.translated(text).into_owned()
    }

    /// The tag of the player's language, such as `pt-BR`.
    pub fn language(&self) -> &str {
        Some(&*self.library.dress.translator.tag).filter(|tag| !tag.is_empty()).unwrap_or(Skin::FRAMEWORK_LANGUAGE)
    }

    /// The same as `translate`, with no copy where there is no translation.
    pub(crate) fn translated<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let translator = &self.library.dress.translator;
        if translator.messages.is_empty() {
            return text.into();
        }
        let mut remembered = translator.remembered.borrow_mut();
        if remembered.len() >= REMEMBERED {
            remembered.clear();
        }
        remembered.entry(text.to_owned()).or_insert_with(|| translator.translate(text)).clone().into()
    }

    /// The same, by the entry whose `msgctxt` is `context` if there is one.
    pub(crate) fn translate_in(&self, context: &str, text: &str) -> String {
        let own = self.library.dress.translator.exactly(&format!("{context}\u{4}{}", tidy(text)));
        own.flatten().unwrap_or_else(|| self.translate(text))
    }

    /// What the player's language calls the key or the button `name`.
    pub(crate) fn control(&self, name: &str) -> String {
        self.library.dress.translator.control(name)
    }

    /// The tag of each language that the game has, its original one first, with what that calls itself.
    pub(crate) fn languages(&self) -> Vec<(String, String)> {
        let original = self.skin().language();
        let mut languages = vec![(original.to_owned(), tags::own_name(original))];
        for tag in self.library.source.languages() {
            // One that is broken would show nothing of its own.
            let Ok(Translation { name, .. }) = self.library.source.translation(&tag) else { continue };
            let language = (tag.clone(), if name.is_empty() { tags::own_name(&tag) } else { name });
            if is_within(&tag, original) && is_within(original, &tag) {
                languages[0] = language;
            } else {
                languages.push(language);
            }
        }
        languages
    }
}
