//! Every state of a generated dungeon, tile by tile, with no short cuts. It shares no code with the checker.

use super::dungeon::{Dungeon, SIDE, Thing, Tile, WAYS};
use std::collections::{BTreeMap, BTreeSet};

/// The truth about a dungeon.
#[derive(Debug, Default, PartialEq)]
pub struct Truth {
    pub winnable: bool,
    /// It is winnable, but not from every state.
    pub dead_end: bool,
    pub lost_screens: BTreeSet<usize>,
    /// The treasure that cannot be had, on screens that can be reached.
    pub lost_treasure: BTreeSet<Tile>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    used: u32,
    tile: Tile,
    flags: u8,
    keys: u8,
    coins: u8,
    /// The player has come in by an edge, against something that fills the tile.
    barred: bool,
    won: bool,
}

pub fn solve(dungeon: &Dungeon) -> Truth {
    let start = State { used: 0, tile: dungeon.start, flags: 0, keys: 0, coins: 0, barred: false, won: false };
    let (mut numbers, mut states, mut sources) = (BTreeMap::from([(start, 0)]), vec![start], vec![Vec::new()]);
    let mut next = 0;
    while let Some(&state) = states.get(next) {
        for after in successors(dungeon, state) {
            let number = *numbers.entry(after).or_insert_with(|| {
                states.push(after);
                sources.push(Vec::new());
                states.len() - 1
            });
            sources[number].push(next);
        }
        next += 1;
    }
    let mut can_win = vec![false; states.len()];
    let mut pending: Vec<usize> = (0..states.len()).filter(|&number| states[number].won).collect();
    while let Some(number) = pending.pop() {
        if !std::mem::replace(&mut can_win[number], true) {
            pending.extend(&sources[number]);
        }
    }
    let screens: BTreeSet<usize> = states.iter().map(|state| state.tile.0).collect();
    let used = states.iter().fold(0, |all, state| all | state.used);
    let is_lost = |&(index, &(tile, thing)): &(usize, &(Tile, Thing))| {
        matches!(thing, Thing::Key | Thing::Coin | Thing::Chest | Thing::LockedChest)
            && screens.contains(&tile.0)
            && used >> index & 1 == 0
    };
    Truth {
        winnable: can_win[0],
        dead_end: can_win[0] && can_win.contains(&false),
        lost_screens: (0..dungeon.screens).filter(|screen| !screens.contains(screen)).collect(),
        lost_treasure: dungeon.things.iter().enumerate().filter(is_lost).map(|(_, &(tile, _))| tile).collect(),
    }
}

fn successors(dungeon: &Dungeon, state: State) -> Vec<State> {
    let ((screen, x, y), mut all) = (state.tile, Vec::new());
    if state.won {
        return all;
    }
    if state.barred {
        all.extend(operate(dungeon, state, state.tile));
        all.extend((!is_filled(dungeon, state, state.tile)).then_some(State { barred: false, ..state }));
    } else if let Some((index, Thing::Monster)) = dungeon.thing_at(state.tile) {
        all.push(State { used: state.used | 1 << index, ..state });
    }
    for (side, (_, dx, dy)) in WAYS.into_iter().enumerate() {
        let tile = (screen, x + dx, y + dy);
        if !(0..SIDE).contains(&tile.1) || !(0..SIDE).contains(&tile.2) {
            if let Some(&to) = dungeon.edges.get(&(screen, side)) {
                let tile = (to, tile.1.rem_euclid(SIDE), tile.2.rem_euclid(SIDE));
                all.push(touch(dungeon, State { tile, barred: is_filled(dungeon, state, tile), ..state }));
            }
        } else if !state.barred {
            all.extend(operate(dungeon, state, tile));
            if !is_filled(dungeon, state, tile) {
                let tile = match dungeon.thing_at(tile) {
                    Some((_, Thing::Teleporter(to, flag))) if flag.is_none_or(|flag| state.flags >> flag & 1 == 1) => {
                        to
                    }
                    _ => tile,
                };
                all.push(touch(dungeon, State { tile, ..state }));
            }
        }
    }
    all
}

fn is_filled(dungeon: &Dungeon, state: State, tile: Tile) -> bool {
    let is_left = |index: usize| state.used >> index & 1 == 0;
    let mut monsters =
        dungeon.things.iter().enumerate().filter(|(_, (at, thing))| at.0 == tile.0 && *thing == Thing::Monster);
    match dungeon.thing_at(tile) {
        Some((index, Thing::Door | Thing::Pot)) => is_left(index),
        Some((_, Thing::ClearedDoor)) => monsters.any(|(index, _)| is_left(index)),
        Some((_, Thing::Gate(flag, on))) => (state.flags >> flag & 1 == 1) != on,
        Some((_, Thing::Chest | Thing::LockedChest | Thing::Shop | Thing::Switch(_))) => true,
        _ => !dungeon.floor.contains(&tile),
    }
}

/// The state after the player has touched what is on their tile.
fn touch(dungeon: &Dungeon, state: State) -> State {
    let Some((index, thing)) = dungeon.thing_at(state.tile).filter(|(index, _)| state.used >> index & 1 == 0) else {
        return state;
    };
    let after = State { used: state.used | 1 << index, ..state };
    match thing {
        Thing::Key => State { keys: state.keys + 1, ..after },
        Thing::Coin => State { coins: state.coins + 1, ..after },
        Thing::Trigger(flag) => State { flags: state.flags | 1 << flag, ..after },
        Thing::Goal => State { won: true, ..after },
        _ => state,
    }
}

/// The state after the player has used what fills `tile`, if they can.
fn operate(dungeon: &Dungeon, state: State, tile: Tile) -> Option<State> {
    let (index, thing) = dungeon.thing_at(tile).filter(|(index, _)| state.used >> index & 1 == 0)?;
    let after = State { used: state.used | 1 << index, ..state };
    Some(match thing {
        Thing::Pot => after,
        Thing::Door => State { keys: state.keys.checked_sub(1)?, ..after },
        Thing::Chest => State { keys: state.keys + 1, ..after },
        Thing::LockedChest => State { keys: state.keys.checked_sub(1)?, coins: state.coins + 1, ..after },
        Thing::Shop => State { coins: state.coins.checked_sub(1)?, keys: state.keys + 1, ..after },
        Thing::Switch(flag) => State { flags: state.flags ^ 1 << flag, ..state },
        _ => return None,
    })
}
