//! The dungeon generator.
//!
//! The `book` is what the rooms files say. A `plan` of rooms and locks is drawn up, `rooms` makes a screen of each,
//! and `writing` a world file of those. It is given out only if the checker and the bot are content.

mod book;
mod dice;
mod grid;
mod plan;
mod rooms;
#[cfg(test)]
mod tests;
mod trial;
mod words;
mod writing;

use super::bot::Bot;
use crate::base::{Error, Result, StableHasher};
use crate::formats::assets::files;
use crate::formats::text::decode_text;
use crate::game::Game;
use book::Book;
use dice::Dice;
use plan::Plan;
use rooms::Dungeon;
use std::path::Path;
use std::sync::Arc;
use words::Words;
use writing::Draft;

/// The size of the largest rooms file, in bytes.
const MOST_BYTES: usize = 1 << 20;
/// How many dungeons are checked and played before the generator gives up.
const MOST_ATTEMPTS: u64 = 5;
/// How many ticks the bot may simulate for each screen. A few screens more allow for the boss.
const TICKS_FOR_A_SCREEN: u64 = 50_000;
/// How many plans one attempt draws up, in search of one that the users' templates fit.
const MOST_PLANS: usize = 16;
/// What a dungeon's file is called while it is tried.
const WORLD_NAME: &str = "dungeon.toml";

/// Makes dungeons as `adventure generate` does: the text of a world that passes the checker, and that the bot has won.
///
/// ```no_run
/// use adventure::{Game, Generator};
///
/// let mut game = Game::new();
/// let dungeon = Generator::new().with_seed(7).with_screens(12).generate(&game)?;
/// game.load_world_text("dungeon.toml", &dungeon)?;
/// # Ok::<(), adventure::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Generator {
    seed: u64,
    screens: usize,
    book: Arc<Book>,
}

impl Default for Generator {
    fn default() -> Self {
        Generator::new()
    }
}

impl std::fmt::Debug for Generator {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Generator").field("seed", &self.seed).field("screens", &self.screens).finish_non_exhaustive()
    }
}

impl Generator {
    /// The most screens that a dungeon can have.
    pub(crate) const MOST_SCREENS: usize = 100;
    /// How many screens a dungeon has unless it is told.
    pub(crate) const USUAL_SCREENS: usize = 12;

    /// One with the seed 0, 12 screens and the built-in rooms.
    pub fn new() -> Self {
        Generator { seed: 0, screens: Generator::USUAL_SCREENS, book: Book::built_in() }
    }

    /// Chooses the dungeon. With the same screens, rooms and game, a seed gives the same text on every platform.
    pub fn with_seed(self, seed: u64) -> Self {
        Generator { seed, ..self }
    }

    /// Sets how many screens there are, from 1 to 100.
    pub fn with_screens(self, screens: usize) -> Self {
        Generator { screens, ..self }
    }

    /// Adds the templates of a rooms file, and whatever else it defines. The file is found as a world is.
    pub fn with_rooms(self, path: impl AsRef<Path>) -> Result<Self> {
        let text = files::read_text(&path, MOST_BYTES as u64)?;
        self.with_rooms_text(path, &text)
    }

    /// The same for rooms that are in memory. `name` stands for their file in messages.
    pub fn with_rooms_text(mut self, name: impl AsRef<Path>, text: &str) -> Result<Self> {
        if text.len() > MOST_BYTES {
            return Err(Error::new(format!("is too large: the limit is {} MiB", MOST_BYTES >> 20)).in_file(name));
        }
        let text = decode_text(text.as_bytes()).map_err(|error| error.in_file(&name))?;
        Arc::make_mut(&mut self.book).read(name.as_ref(), &text, true)?;
        Ok(self)
    }

    /// A world for [`Game::load_world_text`], which is tried with the types, the player and the rules of `game`.
    ///
    /// The game is not changed. It is an error if the rooms name what the game does not have, or if no attempt passes.
    pub fn generate(&self, game: &Game) -> Result<String> {
        let most = Generator::MOST_SCREENS;
        if !(1..=most).contains(&self.screens) {
            return Err(Error::new(format!("a dungeon has from 1 to {most} screens, not {}", self.screens)));
        }
        if game.outcome().is_some() {
            return Err(Error::new("this game is over, so no dungeon can be won in it; pass a new one"));
        }
        if !Arc::ptr_eq(&self.book, &Book::built_in()) {
            trial::check_names(&self.book, game)?;
        }
        let tools = trial::usable_tools(&self.book, game)?;
        let mut faults = Vec::new();
        for attempt in 0..MOST_ATTEMPTS {
            match self.draft(game, &tools, attempt).and_then(|draft| self.prove(game, &draft)) {
                Ok(text) => return Ok(text),
                Err(fault) => faults.push(fault),
            }
        }
        Err(giving_up(&faults))
    }

    /// Whether `text` is a dungeon as it was generated, so that nobody's work is in it.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn is_unedited(text: &str) -> bool {
        writing::is_sealed(text)
    }

    /// The dungeon of that `attempt`, which may use the `tools` of those indices.
    fn draft(&self, game: &Game, tools: &[usize], attempt: u64) -> Result<Draft> {
        let mut hasher = StableHasher::default();
        [self.seed, self.screens as u64, attempt].into_iter().for_each(|number| hasher.add(number));
        let (book, dice) = (&*self.book, &Dice::new(hasher.finish()));
        let dungeon = self.best_dungeon(tools, dice)?;
        let mut words = Words::new(book, dungeon.some_style(dice), dungeon.boss, dice);
        words.set("seed", &self.seed.to_string());
        words.set("screens", &self.screens.to_string());
        let mut draft = Draft::new(book, &dungeon.screens(dice)?, words, game.has_own_player());
        draft.users_templates = dungeon.users_templates().into_iter().map(str::to_owned).collect();
        Ok(draft)
    }

    /// Of a few plans, the one with the most of the users' templates.
    fn best_dungeon(&self, tools: &[usize], dice: &Dice) -> Result<Dungeon<'_>> {
        let users: Vec<_> = self.book.rooms.values().filter(|template| template.origin.is_users).collect();
        let new_dungeon = |number: usize| {
            // Their doorways may not all fit into one plan, so later plans hold to fewer, and the last to none.
            let mut wanted = dice.shuffled(users.iter().copied());
            wanted.truncate((users.len() * (MOST_PLANS - 1 - number)).div_ceil(MOST_PLANS));
            Dungeon::new(&self.book, Plan::new(&self.book, tools, self.screens, &wanted, dice)?, dice)
        };
        let worth = |dungeon: &Result<Dungeon>| dungeon.as_ref().ok().map(|dungeon| dungeon.users_templates().len());
        let mut best = new_dungeon(0);
        for number in 1..MOST_PLANS {
            if worth(&best) < Some(users.len()) {
                best = std::cmp::max_by_key(best, new_dungeon(number), worth);
            }
        }
        best
    }

    /// The text of `draft`, if the checker has nothing to say against it and the bot wins it.
    fn prove(&self, game: &Game, draft: &Draft) -> Result<String> {
        let text = draft.text();
        let report = super::check_draft(game, WORLD_NAME, &text);
        if let Some(finding) = report.problems().iter().chain(&report.hints).next() {
            return Err(draft.fault(finding.line(), finding.message()));
        }
        if report.winnable() != Some(true) {
            return Err(draft.fault(None, "the checker cannot tell whether it can be won"));
        }
        let mut game = game.clone();
        game.load_world_text(WORLD_NAME, &text)?;
        let played =
            Bot::new().without_shortening().with_ticks(TICKS_FOR_A_SCREEN * (self.screens as u64 + 4)).play(&game);
        if !played.won() {
            return Err(draft.fault(None, &played.to_string()));
        }
        Ok(text)
    }
}

/// The error for attempts that had these `faults`. One that points into a user's file is the most use to them.
fn giving_up(faults: &[Error]) -> Error {
    let Some(fault) = faults.iter().find(|fault| fault.file().is_some()).or(faults.first()) else {
        return Error::new("no dungeon was tried");
    };
    fault.with_message(format!("none of {} attempts gave a sound dungeon: {}", faults.len(), fault.message()))
}
