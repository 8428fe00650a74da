//! Scripts that branch, the things that play them, and what the checker makes of them.

mod checking;
mod mistakes;
mod occasions;
mod random;
mod saving;
mod skipping;
mod steps;
mod strolls;

use crate::things::{CORRIDOR, RIGHT, ROOM, centre, hold, load, page, press, put, wait, walk, world_text};
use adventure::kit::{Dialogue, Scene};
use adventure::prelude::*;

/// `script`, whose lines are parted by semicolons, as a TOML string.
fn quoted(script: &str) -> String {
    format!("\"{}\"", script.replace(';', "\\n"))
}

/// A room with `entities`.
fn room(entities: &str) -> Game {
    load(&world_text(ROOM, entities))
}

/// Ann, who stands to the right of the player and has `script`.
fn ann(script: &str) -> String {
    format!("{{ type = 'person', name = 'Ann', at = [2, 2], script = {} }},", quoted(script))
}

/// Plays on until the player has the controls, giving `answers` in turn and then first choices. Gives what was said.
fn watch(game: &mut Game, answers: &[usize]) -> Vec<String> {
    let (mut said, mut answers) = (Vec::new(), answers.iter());
    for _ in 0..3000 {
        if game.outcome().is_some() || !game.world().menu_is_open() && !Scene::is_playing(game.world()) {
            return said;
        } else if game.world().menu::<Dialogue>().is_some() {
            said.push(page(game));
            game.tick(&Input::new().with_button(Button::Pause));
            if game.world().menu_is_open() && page(game).ends_with('?') && said.last() == Some(&page(game)) {
                game.tick(&Input::new().with_click(answers.next().copied().unwrap_or(0)));
            }
        }
        wait(game, 1);
    }
    panic!("the scene never ends");
}

/// Presses Interact, and watches what comes of it.
fn talk(game: &mut Game, answers: &[usize]) -> Vec<String> {
    press(game, Button::Interact);
    watch(game, answers)
}

/// Which of `flags` are set.
fn set<'a>(game: &Game, flags: &[&'a str]) -> Vec<&'a str> {
    flags.iter().copied().filter(|flag| game.world().flag(flag)).collect()
}
