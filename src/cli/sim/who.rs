//! Who plays in `sim`.

use crate::base::Result;
use crate::checker::bot::USUAL_SECONDS;
use crate::cli::check::{progress_bar, show};
use crate::game::Game;
use crate::sim::{Input, World};
use crate::testing::{Bot, Pilot, Played, Script, auto_input};
use std::path::Path;

/// How long a run with no end of its own lasts at most: ten minutes.
const DEFAULT_TICKS: u64 = 36_000;

/// What `--input` names.
pub(super) enum Who {
    Nobody,
    Auto,
    Bot,
    Script(Script),
}

impl Who {
    /// The one called `name`. A script whose file is called `bot` goes before the bot.
    pub fn named(name: &Path) -> Result<Who> {
        Ok(match name.to_str() {
            Some("idle") => Who::Nobody,
            Some("auto") => Who::Auto,
            Some("bot") if !name.is_file() => Who::Bot,
            _ => Who::Script(Script::read(name)?),
        })
    }

    /// The pilot for `game`, and for how many ticks it plays unless `ticks` says. The bot searches first, with a
    /// bar and a warning if it `is_alone`.
    pub fn ready(&self, game: &Game, ticks: Option<u64>, is_alone: bool) -> (Box<dyn Pilot + '_>, u64) {
        let (pilot, length): (Box<dyn Pilot>, u64) = match self {
            Who::Nobody => (Box::new(Input::new()), DEFAULT_TICKS),
            Who::Auto => (Box::new(|world: &World| auto_input(world)), DEFAULT_TICKS),
            Who::Script(script) => (Box::new(script), script.ticks()),
            Who::Bot => {
                let played = if is_alone { search_in_view(game) } else { Bot::new().play(game) };
                let length = played.ticks();
                (Box::new(played), length)
            }
        };
        (pilot, ticks.unwrap_or(length))
    }
}

/// Has the bot play `game`, and tells of its progress and of any failure.
fn search_in_view(game: &Game) -> Played {
    let bar = progress_bar(USUAL_SECONDS);
    let played = Bot::new().attempt(game, &|news, spent| show(&bar, news, spent)).played;
    bar.finish_and_clear();
    if !played.won() {
        eprintln!("warning: {played}");
    }
    played
}
