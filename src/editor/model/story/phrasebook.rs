//! All the words of a game, and how far each language has got with them.

use super::PoFile;
use super::tongues::tongue_of;
use crate::base::Result;
use crate::checker::texts::{Origin, Text, Texts};
use crate::draw::{Message, Skin, Translation, is_within, plural_form, tidy};
use crate::formats::assets::languages;
use crate::formats::toml::{Document, Node};
use crate::formats::worlds::Reading;
use crate::game::Game;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// How alike two originals must be, from 0 to 1, for one to be taken for an edit of the other.
const ALIKE: f64 = 0.6;

/// The texts, the game's own first, and the languages.
pub struct Phrasebook {
    pub texts: Arc<[Text]>,
    pub languages: Vec<Language>,
}

/// One translation of them.
pub struct Language {
    pub tag: String,
    pub path: PathBuf,
    /// What its file says.
    pub translation: Result<Translation>,
    /// What it has for each text.
    pub entries: Vec<Entry>,
    /// What it has for words that the game has no longer.
    pub unused: Vec<Message>,
}

/// What a language has for one text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    pub progress: Progress,
    /// The translation, or one for each plural form.
    pub forms: Vec<String>,
}

/// How far that has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Progress {
    #[default]
    Untranslated,
    /// It is marked as needing work, or was made for words much like these. The game does not show it.
    Outdated,
    Translated,
    /// Another entry or the original serves.
    Covered,
}

impl Progress {
    /// Whether a translator has yet to see to it.
    pub fn is_to_do(self) -> bool {
        matches!(self, Progress::Untranslated | Progress::Outdated)
    }
}

impl Phrasebook {
    /// The texts of `game` in the world of `reading`.
    pub fn texts(game: &Game, reading: &Reading) -> Arc<[Text]> {
        let mut texts = Texts::of(game, reading, true).all;
        texts.sort_by_key(|text| text.origin == Origin::Framework);
        texts.into()
    }

    /// `texts`, which are in the language `original`, with the translations in the folder of `assets`.
    pub fn new(texts: Arc<[Text]>, original: &str, assets: &Path) -> Phrasebook {
        let files = languages::in_folder(assets).into_iter();
        let files = Vec::from_iter(files.map(|(tag, path)| (tag, PoFile::open(&path).map(|it| it.translation), path)));
        let language = |(tag, translation, path): &(String, Result<Translation>, PathBuf)| {
            let wider = files.iter().filter(|file| is_within(tag, &file.0)).flat_map(|file| &file.1);
            let own = translation.as_ref().map_or(&[][..], |it| &it.messages);
            let is_in_tongue = |text: &Text| {
                is_within(tag, if text.origin == Origin::Framework { Skin::FRAMEWORK_LANGUAGE } else { original })
            };
            let (entries, unused) = compare(&texts, own, wider.flat_map(|it| &it.messages), is_in_tongue);
            Language { tag: tag.clone(), path: path.clone(), translation: translation.clone(), entries, unused }
        };
        Phrasebook { languages: files.iter().map(language).collect(), texts }
    }
}

/// The entry for each of `texts` among a language's `own` messages, and those of them that no text has.
/// `shown` are all that the game looks through in that language.
fn compare<'m>(
    texts: &[Text],
    own: &[Message],
    shown: impl Iterator<Item = &'m Message>,
    needs_none: impl Fn(&Text) -> bool,
) -> (Vec<Entry>, Vec<Message>) {
    let loosely = |context: Option<&str>, words: &str| (context == Some("control"), tidy(words).to_lowercase());
    let key = |message: &Message| loosely(message.context.as_deref(), &message.original);
    let covered = BTreeSet::from_iter(shown.filter(|message| message.is_translated()).map(key));
    let wanted = BTreeSet::from_iter(texts.iter().map(|text| loosely(text.context, &text.words)));
    let mut filled = Vec::from_iter(own.iter().filter(|it| it.forms.iter().any(|form| !form.trim().is_empty())));
    filled.sort_by_key(|message| message.is_translated());
    let exact = BTreeMap::from_iter(filled.iter().map(|it| ((it.context.as_deref(), tidy(&it.original)), *it)));
    let unused = Vec::from_iter(filled.iter().filter(|it| !wanted.contains(&key(it))).map(|&it| it.clone()));
    let entry = |text: &Text| {
        let (progress, message) = match exact.get(&(text.context, text.words.clone())) {
            Some(&message) if message.fuzzy => (Progress::Outdated, Some(message)),
            Some(&message) => (Progress::Translated, Some(message)),
            None if needs_none(text) || covered.contains(&loosely(text.context, &text.words)) => {
                (Progress::Covered, None)
            }
            None if text.origin == Origin::Framework => (Progress::Untranslated, None),
            None => match nearest_first(&unused, text).first() {
                Some(&(likeness, message)) if likeness >= ALIKE => (Progress::Outdated, Some(message)),
                _ => (Progress::Untranslated, None),
            },
        };
        Entry { progress, forms: message.map(|message| message.forms.clone()).unwrap_or_default() }
    };
    let entries = texts.iter().map(entry).collect();
    (entries, unused)
}

/// Each of `messages` with how like `text` its original is, the likest first.
fn nearest_first<'m>(messages: &'m [Message], text: &Text) -> Vec<(f64, &'m Message)> {
    let mut all = Vec::from_iter(messages.iter().map(|it| (strsim::sorensen_dice(&it.original, &text.words), it)));
    all.sort_by(|a, b| b.0.total_cmp(&a.0));
    all
}

impl Language {
    /// What the editor calls the language `tag`.
    pub fn name(tag: &str) -> String {
        match tongue_of(tag) {
            Some((known, name, _)) if known.eq_ignore_ascii_case(tag) => (*name).to_owned(),
            Some((_, name, _)) => format!("{name} ({tag})"),
            None => tag.to_owned(),
        }
    }

    /// The first few numbers that take each of its plural forms.
    pub fn plural_examples(&self) -> Vec<Vec<u64>> {
        /// No language has more.
        const MOST_FORMS: u64 = 8;
        let rule = self.translation.as_ref().map_or("", |translation| &translation.plural);
        let forms = Vec::from_iter((1..=120).chain([0]).filter_map(|count| Some((plural_form(rule, count)?, count))));
        let last = forms.iter().map(|&(form, _)| form).max().unwrap_or(0).min(MOST_FORMS);
        (0..=last).map(|form| forms.iter().filter(|it| it.0 == form).map(|it| it.1).take(3).collect()).collect()
    }

    /// Its unused translations, first those whose originals were most like `text`.
    pub fn leftovers(&self, text: &Text) -> Vec<Message> {
        nearest_first(&self.unused, text).into_iter().map(|(_, message)| message.clone()).collect()
    }
}

/// The keys that lead to the table or the value which begins on `line` of `document`.
pub fn path_at(document: &Document, line: u32) -> Option<Vec<String>> {
    /// The same from `node` on. The deepest is meant, down to a placed thing.
    fn within(document: &Document, node: &Node, line: u32, depth: usize) -> Option<Vec<String>> {
        let is_list = node.elements().is_some();
        node.children.iter().enumerate().filter(|_| depth < 4).find_map(|(index, child)| {
            let begins = [child.key_at, child.span.start].iter().any(|&at| at > 0 && document.place(at).0 == line);
            let rest = within(document, child, line, depth + 1).or_else(|| begins.then(Vec::new))?;
            Some([vec![if is_list { index.to_string() } else { child.key.clone() }], rest].concat())
        })
    }
    within(document, document.root(), line, 0)
}
