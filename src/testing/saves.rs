//! Checking that a save holds the whole game.

use super::Pilot;
use super::determinism::culprit;
use super::own_values::{first_difference, graft, own_values};
use crate::base::{Error, Result};
use crate::game::Game;
use std::collections::BTreeSet;

/// Checks that saving, and loading into a fresh game, before each of `ticks` ticks changes nothing:
/// not the state hash, the fields of the game's own types or the last picture.
///
/// `make` builds the game and registers its types. The error names the type at fault, such as one that
/// is not registered or that needs a `#[serde(skip)]` field.
pub fn check_saves(make: impl Fn() -> Game, mut pilot: impl Pilot, ticks: u64) -> Result<()> {
    let (fresh, mut steady, mut loaded) = (make(), make(), make());
    let reload = |game: &Game| {
        let mut other = fresh.clone();
        other.cx.world.outside = game.cx.outside.clone();
        let result = game.save().and_then(|bytes| other.load(&bytes));
        result.map(|()| other).map_err(|error| Error::new(format!("after tick {}: {error}", game.world().now())))
    };
    loaded = reload(&loaded)?;
    for played in 0..ticks {
        if steady.outcome().is_some() {
            break;
        }
        let input = pilot.next_input(steady.world(), played);
        let before = [steady.clone(), loaded.clone()];
        steady.tick(&input);
        loaded.tick(&input);
        if !alike(&steady, &loaded) {
            let goes_astray = |mut game: Game| {
                game.tick(&input);
                !alike(&steady, &game)
            };
            let now = steady.world().now();
            if goes_astray(before[0].clone()) {
                let name = culprit(&before[0], &before[0], &[input]).unwrap_or("something");
                let cause = format!("in tick {now}, {name} does something else each time, with no save at all");
                return Err(Error::new(format!("the game is not deterministic: {cause}")));
            }
            return Err(blame(&before[0], &before[1], goes_astray, &format!("tick {now} goes another way")));
        }
        loaded = reload(&loaded)?;
    }
    let picture = steady.screenshot();
    let looks_different = |game: Game| game.screenshot() != picture;
    if looks_different(loaded.clone()) {
        let symptom = format!("the game looks different at tick {}", steady.world().now());
        return Err(blame(&steady, &loaded, looks_different, &symptom));
    }
    Ok(())
}

/// Whether two games agree in all that can be compared.
fn alike(a: &Game, b: &Game) -> bool {
    a.state_hash() == b.state_hash() && first_difference(a.world(), b.world()).is_none()
}

/// The error for `symptom`. It names each type whose loaded values alone make `steady` go astray.
fn blame(steady: &Game, loaded: &Game, goes_astray: impl Fn(Game) -> bool, symptom: &str) -> Error {
    let mut names: BTreeSet<&str> = own_values(steady.world()).into_iter().map(|(name, _)| name).collect();
    names.retain(|name| {
        let mut game = steady.clone();
        graft(&mut game.cx.world, loaded.world(), name);
        goes_astray(game)
    });
    let names = if names.is_empty() { "the game".to_owned() } else { Vec::from_iter(names).join(" and ") };
    let advice = "look for a `#[serde(skip)]` field, or a HashMap or HashSet that is iterated";
    Error::new(format!("a save does not hold all of {names}: after a load, {symptom}; {advice}"))
}
