//! Names for files that are brought into a project.

use super::Shelf;
use crate::base::name_words;
use crate::draw::Act;
use crate::editor::model::keys::Kind;
use crate::editor::model::{WorldText, free_name};
use crate::formats::assets::{listing, sounds};
use std::path::Path;

/// Words that say what sort of file it is, and not what it shows.
const GENERIC: &str = "sprite sprites sheet sheets spritesheet spritesheets separate anim anims animation animations \
    strip strips frames image images img picture tileset tilesets tile tiles set atlas texture png sound audio font";
/// Words for a part of whatever the folder is named after.
const PARTS: &str = "face faceset portrait icon preview shadow";
/// The most letters in a name.
const LONGEST: usize = 48;

/// What the file or folder at `path` shows, as a name. One that says nothing takes after its folder.
pub fn name_for(path: &Path) -> String {
    let is_among = |list: &str, word: &str| list.split(' ').any(|it| it == word);
    let whole = if path.is_dir() { path.to_owned() } else { path.with_extension("") };
    let mut words = Vec::new();
    for part in whole.iter().rev().take(3) {
        let mut own = name_words(&part.to_string_lossy());
        own.retain(|word| !is_among(GENERIC, word));
        let is_part = |word: &String| {
            let is_act = Act::ALL.iter().any(|act| act.names().next() == Some(word));
            is_act || is_among(PARTS, word) || word.starts_with(char::is_numeric)
        };
        let says_enough = !own.iter().all(is_part);
        words.splice(0..0, own.into_iter().map(|word| word.replace("faceset", "face")));
        if says_enough {
            break;
        }
    }
    let name: String = words.join("_").chars().take(LONGEST - 8).collect();
    if name.is_empty() { "art".to_owned() } else { name }
}

/// The names that a project has given out.
pub struct Names<'p> {
    pub shelf: &'p Shelf,
    pub world: &'p WorldText,
    /// Those of the files that arrive with this one.
    pub others: Vec<(Kind, String)>,
}

impl Names<'_> {
    /// `name`, or one like it that replaces nothing.
    pub fn free(&self, kind: Kind, name: &str) -> String {
        let name = if Names::is_built_in(kind, name) { format!("my_{name}") } else { name.to_owned() };
        free_name(&name, |name| self.fault(kind, name).is_some())
    }

    /// Whether the framework has an asset of this name, which the game's would replace.
    pub fn is_built_in(kind: Kind, name: &str) -> bool {
        match kind {
            Kind::Sprite => listing::built_in_sheets().iter().any(|it| it.eq_ignore_ascii_case(name)),
            Kind::Sound => sounds::BUILT_IN.iter().any(|it| it.eq_ignore_ascii_case(name)),
            _ => false,
        }
    }

    /// Why a new asset cannot be called `name`, if it cannot.
    pub fn fault(&self, kind: Kind, name: &str) -> Option<String> {
        let lower = name.to_lowercase();
        let numbered = lower.strip_suffix(|it: char| it.is_ascii_digit());
        let is_device = ["con", "prn", "aux", "nul"].contains(&&*lower) || matches!(numbered, Some("com" | "lpt"));
        let is_taken = self.others.iter().any(|(its, other)| *its == kind && other.to_lowercase() == lower)
            || self.shelf.holds(kind, &lower)
            || kind == Kind::Tileset && self.world.tilesets().iter().any(|set| set.name.to_lowercase() == lower);
        let fault = if name.is_empty() {
            "Give it a name."
        } else if !name.chars().all(|it| it.is_alphanumeric() || it == '_' || it == '-') {
            "A name has only letters, digits, _ and -."
        } else if name.chars().count() > LONGEST {
            "That name is too long."
        } else if is_device {
            "Windows keeps that name for itself."
        } else if is_taken {
            "That name is taken."
        } else {
            return None;
        };
        Some(fault.to_owned())
    }
}
