//! Playing a game for a while.

use crate::base::{Error, Result};
use crate::game::Game;
use crate::sim::{Input, Outcome, World};
use crate::testing::Script;

/// Whoever holds the keys: an [`Input`] that is held throughout, a [`Script`], the automatic player
/// [`auto_input`](super::auto_input), or any other function or closure from a `&World` to an `Input`.
pub trait Pilot {
    /// What to hold next, after `ticks` ticks of this run.
    fn next_input(&mut self, world: &World, ticks: u64) -> Input;
}

impl Pilot for Input {
    fn next_input(&mut self, _: &World, _: u64) -> Input {
        *self
    }
}

impl Pilot for Script {
    fn next_input(&mut self, _: &World, ticks: u64) -> Input {
        self.input(ticks)
    }
}

impl Pilot for &Script {
    fn next_input(&mut self, _: &World, ticks: u64) -> Input {
        self.input(ticks)
    }
}

impl<F: FnMut(&World) -> Input> Pilot for F {
    fn next_input(&mut self, world: &World, _: u64) -> Input {
        self(world)
    }
}

/// Plays for `ticks` ticks, or until the game ends, and returns how many it played.
///
/// Here as in the whole module, ticks are calls of [`Game::tick`], so those spent in a menu count.
pub fn run(game: &mut Game, mut pilot: impl Pilot, ticks: u64) -> u64 {
    play(game, &mut pilot, ticks, |_| false)
}

/// Plays the text of a [`Script`] to its end, or to the game's. A bad line is an error, and nothing is played.
pub fn run_script(game: &mut Game, text: &str) -> Result<()> {
    let script = Script::parse(text)?;
    run(game, &script, script.ticks());
    Ok(())
}

/// Plays until `condition` holds, and returns how many ticks that took: 0 if it holds already.
///
/// It is an error if the game ends or `limit` ticks pass first.
pub fn run_until(
    game: &mut Game,
    mut pilot: impl Pilot,
    limit: u64,
    mut condition: impl FnMut(&World) -> bool,
) -> Result<u64> {
    let mut holds = false;
    let ticks = play(game, &mut pilot, limit, |world| {
        holds = condition(world);
        holds
    });
    if holds {
        return Ok(ticks);
    }
    let (world, player) = (game.world(), game.world().player());
    let cause = match game.outcome() {
        Some(Outcome::Won) => format!("the game was won after {ticks} ticks, before the condition held"),
        Some(Outcome::Lost) => format!("the game was lost after {ticks} ticks, before the condition held"),
        None => format!("the condition did not hold within {limit} ticks"),
    };
    let (at, screen, health) = (player.position(), world.screen().name(), player.health());
    let menu = if world.menu_is_open() { ", and a menu is open" } else { "" };
    Err(Error::new(format!(
        "{cause}; the player is at {:.0}, {:.0} on {screen:?} with {health} health{menu}",
        at.x, at.y
    )))
}

/// Plays until `done`, the end of the game or `limit`, and returns how many ticks it played.
pub(crate) fn play(game: &mut Game, pilot: &mut dyn Pilot, limit: u64, mut done: impl FnMut(&World) -> bool) -> u64 {
    let mut ticks = 0;
    while !done(game.world()) && ticks < limit && game.outcome().is_none() {
        game.tick(&pilot.next_input(game.world(), ticks));
        ticks += 1;
    }
    ticks
}
