//! Showing that a game can be won, and cannot be spoilt, by having the bot play it.

use super::{Bot, Pilot, Played};
use crate::base::{Error, Result};
use crate::game::Game;
use crate::sim::{Input, World};

impl Pilot for &Played {
    fn next_input(&mut self, _: &World, ticks: u64) -> Input {
        self.inputs().get(ticks as usize).copied().unwrap_or_default()
    }
}

impl Pilot for Played {
    fn next_input(&mut self, world: &World, ticks: u64) -> Input {
        (&*self).next_input(world, ticks)
    }
}

/// Has the [`Bot`] win `game` from where it is, and gives the win. The error says how far it got and what barred the way.
///
/// ```no_run
/// let mut game = adventure::Game::new();
/// game.load_world("assets/world.toml")?;
/// adventure::testing::check_winnable(&game)?;
/// # Ok::<(), adventure::Error>(())
/// ```
pub fn check_winnable(game: &Game) -> Result<Played> {
    game.playable()?;
    let played = Bot::new().play(game);
    if played.won() { Ok(played) } else { Err(Error::new(played.to_string())) }
}

/// Plays `game` at random `tries` times, and has `bot` finish each, as `adventure check --play --traps` does.
///
/// It is an error if the bot finds no win, at the start or after some play, or runs out of time. The error says
/// what was done last, and that command keeps the replay.
pub fn check_traps(game: &Game, bot: &Bot, tries: u32) -> Result<()> {
    game.playable()?;
    let attempt = bot.attempt(game, &|_, _| ());
    let hunt = attempt.hunt(tries);
    match hunt.trap {
        _ if !attempt.played.won() => Err(Error::new(attempt.played.to_string())),
        Some(trap) => Err(Error::new(trap.to_string())),
        None if hunt.tries < tries => {
            Err(Error::new(format!("the bot's time ran out after {} of {tries} tries", hunt.tries)))
        }
        None => Ok(()),
    }
}
