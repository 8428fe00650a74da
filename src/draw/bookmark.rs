//! A reader's place in a dialogue.

use std::ops::Range;

/// How a dialogue's words are shown, and how far the player has read.
///
/// The game pages a dialogue by its original words in the built-in font, so that nothing else changes its play.
/// What is shown may take other pages, which are called leaves here. Drawing works those out, and the session
/// turns them.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Bookmark {
    /// How many letters each leaf has. It is empty until the dialogue has been drawn.
    pub letters: Vec<usize>,
    /// The leaves that each of the game's pages stands for.
    pub spans: Vec<Range<usize>>,
    /// Whether the leaves are just the game's pages, typed out at its speed, so that nobody has to turn them.
    pub is_in_step: bool,
    /// How many letters are typed in a tick.
    pub speed: f32,
    /// The leaf that shows, and how many of its letters do.
    pub leaf: usize,
    pub typed: f32,
}
