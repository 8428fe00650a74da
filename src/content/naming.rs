//! Where the names are in a text, and the record of those that a world has changed.

use super::{Condition, NameKind};
use crate::base::loose_name;
use std::ops::Range;

/// One entry of `[renamed]`: the key of its list, the old name and the new.
pub(crate) type Rename = (String, String, String);

/// What the name of an asset may be written with.
const EXTENSIONS: &str = ".png .ase .aseprite .toml .json .ogg .wav .ttf .otf";

/// What a name that a save can hold is the name of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Named {
    Flag,
    Item,
    Type,
    Thing,
    Screen,
    Tag,
    Effect,
    Loot,
    Quest,
    Weather,
    Sprite,
    Sound,
    /// A loot table, a type or an item.
    Drop,
}

impl Named {
    /// The keys of `[renamed]`, in the order of the variants.
    pub const KEYS: [&str; 12] = [
        "flags", "items", "types", "things", "screens", "tags", "effects", "loot", "quests", "weathers", "sprites",
        "sounds",
    ];

    /// Its key in `[renamed]`, or an empty text.
    pub fn key(self) -> &'static str {
        Named::KEYS.get(self as usize).unwrap_or(&"")
    }

    /// How many bytes of `written` mean `name`, if any do. A sheet's name is the beginning of its animations'.
    pub fn length_in(self, written: &str, name: &str) -> Option<usize> {
        let is_same = match self {
            Named::Flag | Named::Item | Named::Screen | Named::Drop => written == name,
            Named::Tag | Named::Thing => written.eq_ignore_ascii_case(name),
            Named::Sprite | Named::Sound => {
                let (stem, rest) = written.split_at_checked(name.len())?;
                let is_file = EXTENSIONS.split(' ').any(|extension| rest.eq_ignore_ascii_case(extension));
                let is_its = stem.eq_ignore_ascii_case(name)
                    && (rest.is_empty() || is_file || self == Named::Sprite && rest.starts_with('/'));
                return is_its.then_some(name.len());
            }
            _ => loose_name(written) == loose_name(name),
        };
        is_same.then_some(written.len())
    }
}

impl From<NameKind> for Named {
    fn from(kind: NameKind) -> Named {
        match kind {
            NameKind::Type => Named::Type,
            NameKind::Item => Named::Item,
            NameKind::Drop => Named::Drop,
            NameKind::Flag => Named::Flag,
            NameKind::Tag => Named::Tag,
            NameKind::Sprite => Named::Sprite,
            NameKind::Sound => Named::Sound,
            NameKind::Screen => Named::Screen,
            NameKind::Weather => Named::Weather,
            NameKind::Person | NameKind::Thing => Named::Thing,
        }
    }
}

/// What a text does with a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    Uses,
    /// Sets a flag, or gives an item.
    Provides,
    Clears,
    /// It comes before a colon, and is a name only if somebody is called so.
    Speaks,
}

/// How a text is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Syntax {
    Name(Named),
    Condition,
    Script,
    /// Words for the player, which may have marks.
    Words,
}

/// The names of one text, as it is gone through.
struct Finder<'t> {
    text: &'t str,
    found: Vec<(Named, Deed, Range<usize>)>,
}

impl Syntax {
    /// Each name in `text`, from the first to the last.
    pub fn names_in(self, text: &str) -> Vec<(Named, Deed, Range<usize>)> {
        let mut finder = Finder { text, found: Vec::new() };
        match self {
            Syntax::Name(Named::Thing) => finder.add(Named::Thing, Deed::Uses, &[text.trim()]),
            // The steps of a sequence may be one text.
            Syntax::Name(Named::Flag) => {
                text.split(',').for_each(|it| finder.add(Named::Flag, Deed::Uses, &[it.trim()]))
            }
            Syntax::Name(kind) => finder.add(kind, Deed::Uses, &[text]),
            Syntax::Condition => finder.condition(text),
            Syntax::Script => text.lines().for_each(|line| finder.step(line)),
            Syntax::Words => finder.marks(text),
        }
        finder.found
    }
}

/// The first word of `text` in lower case, and the rest.
fn split_verb(text: &str) -> (String, &str) {
    let text = text.trim();
    let (verb, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (verb.to_lowercase(), rest)
}

impl Finder<'_> {
    /// Notes the name that is made of `words`, which are slices of the text.
    fn add(&mut self, kind: Named, deed: Deed, words: &[&str]) {
        let at = |word: &str| word.as_ptr().addr() - self.text.as_ptr().addr();
        if let Some((first, last)) = words.first().filter(|first| !first.is_empty()).zip(words.last()) {
            // An asset may be named by way of the folder that it would be found in anyway.
            let folders = match kind {
                Named::Sprite => "sprites",
                Named::Sound => "sounds music",
                _ => "",
            };
            let folder = first
                .split_once('/')
                .map(|it| it.0)
                .filter(|it| folders.split_whitespace().any(|known| known.eq_ignore_ascii_case(it)));
            self.found.push((
                kind,
                deed,
                at(first) + folder.map_or(0, |folder| folder.len() + 1)..at(last) + last.len(),
            ));
        }
    }

    /// Goes through a condition.
    fn condition(&mut self, text: &str) {
        Condition::words(text).into_iter().for_each(|(kind, name)| self.add(kind, Deed::Uses, &[name]));
    }

    /// Goes through words for the player.
    fn marks(&mut self, text: &str) {
        for (key, value) in text.split('[').skip(1).filter_map(|piece| piece.split_once(']')?.0.split_once('=')) {
            let kind = match &*key.trim().to_ascii_lowercase() {
                "item" => Named::Item,
                "icon" => Named::Sprite,
                _ => continue,
            };
            self.add(kind, Deed::Uses, &[value.trim().trim_matches(['"', '\''])]);
        }
    }

    /// Goes through what follows a `say`.
    fn saying(&mut self, text: &str) {
        let (speaker, words) = text.split_once(": ").filter(|(name, _)| !name.contains('[')).unwrap_or(("", text));
        self.add(Named::Thing, Deed::Speaks, &[speaker.trim()]);
        self.marks(words);
    }

    /// Goes through a choice of a question.
    fn choice(&mut self, text: &str) {
        let (label, tail) = text.split_once("->").unwrap_or((text, ""));
        self.marks(label);
        let (first, rest) = split_verb(tail);
        match split_verb(rest) {
            _ if first == "if" && !rest.is_empty() => self.condition(rest),
            (second, when) if second == "if" => {
                self.add(Named::Flag, Deed::Provides, &[tail.split_whitespace().next().unwrap_or("")]);
                self.condition(when);
            }
            _ => self.add(Named::Flag, Deed::Provides, &[tail.trim()]),
        }
    }

    /// Goes through a line of a script.
    fn step(&mut self, line: &str) {
        let (verb, rest) = split_verb(line);
        let words = Vec::from_iter(rest.split(|it: char| it.is_whitespace() || it == ',').filter(|it| !it.is_empty()));
        let is_name = |word: &&&str| !word.parse().is_ok_and(f32::is_finite);
        let is = |words: &[&str], keyword: &str| matches!(words, [word] if word.eq_ignore_ascii_case(keyword));
        let (kind, deed, name) = match (&*verb, &words[..]) {
            ("if", _) => return self.condition(rest),
            ("else", _) => return self.condition(split_verb(rest).1),
            ("say", _) => return self.saying(rest),
            ("ask", _) => {
                self.saying(rest.split('|').next().unwrap_or(""));
                return rest.split('|').skip(1).for_each(|choice| self.choice(choice));
            }
            ("walk", [who @ .., _, _]) | ("face", [who @ .., _]) | ("remove", who) => (Named::Thing, Deed::Uses, who),
            ("set", flag @ [_]) => (Named::Flag, Deed::Provides, flag),
            ("clear", flag @ [_]) => (Named::Flag, Deed::Clears, flag),
            ("give", [item] | [_, item]) => return self.add(Named::Item, Deed::Provides, &[item]),
            ("take", [item] | [_, item]) => return self.add(Named::Item, Deed::Uses, &[item]),
            ("spawn", all @ [_, ..]) => (Named::Type, Deed::Uses, &all[..1]),
            ("teleport", [screen @ .., _, _]) => (Named::Screen, Deed::Uses, screen),
            ("sound" | "music", name @ [_]) => (Named::Sound, Deed::Uses, name),
            ("weather", name @ [_]) if !is(name, "none") => (Named::Weather, Deed::Uses, name),
            ("animate" | "camera", all @ [_, ..]) if verb == "animate" || !is(all, "hold") => {
                let (sprite, rest) = all.split_at(usize::from(verb == "animate"));
                self.add(Named::Sprite, Deed::Uses, sprite);
                let who = &rest[..rest.iter().take_while(is_name).count()];
                (Named::Thing, Deed::Uses, if is(who, "player") { &[] } else { who })
            }
            _ => return,
        };
        self.add(kind, deed, name);
    }
}
