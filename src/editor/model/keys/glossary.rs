//! The table of every built-in key, which is read from the texts beside this file.
//!
//! `[NAME]` begins a section, and may be followed by the value that a new one begins as. `# TITLE` begins a group of
//! keys; one called `-` is in no form. A key is `key | shape | unit | default | meaning`. The default is a TOML value
//! or else words, and is left out where the Rust type has it. `+key` is one that the reader takes, and not the type.

use super::{Holds, Key, Kind, Shape};
use crate::base::{Value, loose_name};
use crate::formats::toml::spell;
use crate::game::Game;
use std::any::TypeId;
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// The keys of one kind of table.
#[derive(Debug, Default)]
pub struct Section {
    pub keys: Vec<(&'static str, Key)>,
    /// What a new one begins as, in a list or in place of none.
    pub fresh: Option<Value>,
}

impl Section {
    /// The section called `name`.
    pub fn named(name: &str) -> Option<&'static Section> {
        static ALL: LazyLock<BTreeMap<&str, Section>> = LazyLock::new(read);
        ALL.get(name)
    }

    /// The section of a built-in Rust type.
    pub fn of_type(id: TypeId) -> Option<&'static Section> {
        static ALL: LazyLock<BTreeMap<TypeId, &Section>> = LazyLock::new(|| {
            let game = Game::new();
            let entry =
                |name: String| Some((game.world().make(&name, &[]).ok()?.as_any().type_id(), Section::named(&name)?));
            game.world().catalog.placeable().into_iter().filter_map(entry).collect()
        });
        ALL.get(&id).copied()
    }

    /// The key called `name`, in any letter case and with any separators.
    pub fn get(&self, name: &str) -> Option<&Key> {
        let exact = self.keys.iter().find(|(known, _)| *known == name);
        exact.or_else(|| self.keys.iter().find(|(known, _)| loose_name(known) == loose_name(name))).map(|(_, key)| key)
    }
}

/// All the sections.
fn read() -> BTreeMap<&'static str, Section> {
    let texts = [include_str!("world.txt"), include_str!("catalog.txt"), include_str!("things.txt")];
    let (mut all, mut name, mut group) = (BTreeMap::<_, Section>::new(), "", "");
    for line in texts.into_iter().flat_map(str::lines).filter(|line| !line.is_empty() && !line.starts_with("//")) {
        if let Some((header, fresh)) = line.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
            (name, group) = (header, "");
            all.entry(name).or_default().fresh = spell::read(fresh).ok();
        } else if let Some(title) = line.strip_prefix("# ") {
            group = title;
        } else {
            let [key, shape, unit, default, meaning] = Vec::from_iter(line.split('|').map(str::trim))[..] else {
                unreachable!("a key has five parts: {line}");
            };
            let (value, meaning, is_extra) = (spell::read(default).ok(), meaning.to_owned(), key.starts_with('+'));
            let usual = if value.is_some() { "" } else { default };
            let mut about =
                Key { meaning, unit: unit.to_owned(), group, usual, default: value, is_extra, ..Key::default() };
            about.shape = read_shape(&Vec::from_iter(shape.split(' ')), &mut about);
            all.entry(name).or_default().keys.push((key.trim_start_matches('+'), about));
        }
    }
    all
}

/// The shape that `words` describe. What they say of the values in it goes into `key`.
fn read_shape(words: &[&'static str], key: &mut Key) -> Shape {
    let (mut numbers, text) = (None, Shape::Text);
    let shape = match *words {
        ["list", ref rest @ ..] => Shape::List(read_shape(rest, key).into()),
        ["map", ref rest @ ..] => Shape::Map(read_shape(rest, key).into()),
        ["keys", kind, ref rest @ ..] => {
            key.holds = Holds::Keys(read_kind(kind));
            Shape::Map(read_shape(rest, key).into())
        }
        ["table", section] => Shape::Table(section),
        ["yes"] => Shape::Yes,
        [word @ ("whole" | "number"), ref range @ ..] => {
            numbers = range.first();
            Shape::Numbers { count: 1, whole: word == "whole" }
        }
        [word @ ("wholes" | "numbers"), count, ref range @ ..] => {
            numbers = range.first();
            Shape::Numbers { count: count.parse().expect("a count"), whole: word == "wholes" }
        }
        ["spot"] => {
            key.holds = Holds::Spot;
            Shape::Numbers { count: 2, whole: false }
        }
        ["one", "of", ref choices @ ..] => {
            key.words = choices.to_vec();
            text
        }
        [word @ ("name" | "gives"), kind, ref rest @ ..] => {
            key.holds = if word == "name" { Holds::Name } else { Holds::Gives }(read_kind(kind));
            key.words = rest.iter().skip(1).copied().collect();
            text
        }
        [word] => {
            use Holds::*;
            let all = [Condition, Script, Words, Speech, Movement, Stroll, File, Color];
            key.holds = if word == "text" { Plain } else { called(word, all) };
            text
        }
        _ => unreachable!("no shape is {words:?}"),
    };
    key.range = numbers
        .and_then(|range| range.split_once(".."))
        .map(|(least, most)| [least.parse().unwrap_or(f64::NEG_INFINITY), most.parse().unwrap_or(f64::INFINITY)]);
    shape
}

/// The kind called `word`.
fn read_kind(word: &str) -> Kind {
    called(word, Kind::ALL)
}

/// The one of `all` whose variant is called `word`.
fn called<T: std::fmt::Debug>(word: &str, all: impl IntoIterator<Item = T>) -> T {
    all.into_iter().find(|it| format!("{it:?}").eq_ignore_ascii_case(word)).expect(word)
}
