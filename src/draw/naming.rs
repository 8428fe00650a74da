//! What an animation's name says: which way it faces, and what its character is doing.

use crate::base::{Direction, name_words};

/// The words for each facing, in the order of [`Direction::ALL`].
pub(super) const FACINGS: [[&str; 3]; 4] =
    [["north", "up", "back"], ["south", "down", "front"], ["east", "right", "side"], ["west", "left", "west"]];

/// Something that a character does, which a sheet may have an animation for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Act {
    Idle,
    Walk,
    Attack,
    Hurt,
    Death,
    Cheer,
}

impl Act {
    /// All of them, in the order that `as usize` counts them.
    pub const ALL: [Act; 6] = [Act::Idle, Act::Walk, Act::Attack, Act::Hurt, Act::Death, Act::Cheer];

    /// What artists call it, the likeliest first.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        let names = match self {
            Act::Idle => "idle stand standing",
            Act::Walk => "walk walking move moving run running fly flying",
            Act::Attack => "attack attacking atk slash swing strike shoot",
            Act::Hurt => "hurt hit damage damaged",
            Act::Death => "death die dead dying defeat defeated faint",
            Act::Cheer => "cheer victory win",
        };
        names.split(' ')
    }

    /// The number of the one among `names` that shows it best.
    pub fn pick(self, names: &[Name]) -> Option<usize> {
        let whole = self.names().find_map(|word| names.iter().position(|name| name.words == [word]));
        // `down` alone is a fall, unless it is one of the facings.
        let bare = |way| names.iter().position(|name| name.words.is_empty() && name.facing == Some(way));
        let down = bare(Direction::South).filter(|_| self == Act::Death && bare(Direction::North).is_none());
        whole.or(down).or_else(|| self.names().find_map(|word| names.iter().position(|name| name.ends_with(word))))
    }
}

/// An animation's name, taken apart. `Goblin_WalkLeft` is the words `goblin` and `walk`, facing west.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Name {
    /// In lower case, and without the facing.
    pub words: Vec<String>,
    pub facing: Option<Direction>,
}

impl Name {
    /// Splits `name` at separators, capitals and numbers.
    pub fn of(name: &str) -> Name {
        let mut words = name_words(name);
        let mut facings = words.iter().enumerate().filter_map(|(at, word)| Some((at, facing(word)?)));
        // Two such words are a diagonal, which is never shown in place of one of the four.
        let only = facings.next().filter(|_| facings.next().is_none());
        only.inspect(|&(at, _)| drop(words.remove(at)));
        Name { words, facing: only.map(|(_, facing)| facing) }
    }

    /// Whether each of its words is a facing.
    pub fn is_just_a_facing(&self) -> bool {
        self.words.iter().all(|word| facing(word).is_some())
    }

    /// Whether its last word is `word`, numbers and sizes such as `(32x32)` aside.
    fn ends_with(&self, word: &str) -> bool {
        let is_filler = |word: &str| word.starts_with(char::is_numeric) || ["x", "sheet", "strip"].contains(&word);
        self.words.iter().rfind(|word| !is_filler(word)).is_some_and(|last| last == word)
    }
}

/// The way that `word` says to face, if it does.
fn facing(word: &str) -> Option<Direction> {
    Direction::all().find(|&way| FACINGS[way as usize].contains(&word))
}
