//! Joining neighbours that the tree of rooms left apart.
//!
//! Neither kind of way lets the player skip a zone's prize: an open one stays inside a zone, and a short cut opens
//! only from the room that comes later.

use super::super::book::Kind;
use super::super::dice::Dice;
use super::{Lock, Plan, Way};
use crate::base::Direction;
use std::cmp::Reverse;
use std::collections::VecDeque;

/// The shortest walk between two neighbours that are not joined, which is round a corner.
const ROUND_A_CORNER: usize = 3;

/// Adds loops and short cuts to `plan`. Gives how much they are worth, to compare layouts by.
pub(super) fn add(plan: &mut Plan, dice: &Dice) -> usize {
    let mut pairs: Vec<(usize, Way)> =
        dice.shuffled(neighbours(plan)).into_iter().map(|way| (walk(plan, way), way)).collect();
    pairs.sort_by_key(|&(steps, _)| Reverse(steps));
    let (mut worth, mut cut_zones) = (0, Vec::new());
    for (_, way) in pairs {
        let (near, far, steps) = (&plan.rooms[way.near], &plan.rooms[way.far], walk(plan, way));
        let is_cut = plan.ways.iter().any(|other| other.lock == Lock::ShortCut && other.far == way.far);
        if near.zone == far.zone && far.is_junction() && steps <= ROUND_A_CORNER + 2 {
            worth += 4;
            plan.ways.push(Way { lock: Lock::Open, ..way });
        } else if !is_cut && (steps > ROUND_A_CORNER || !cut_zones.contains(&far.zone)) {
            worth += steps.min(7);
            cut_zones.push(far.zone);
            plan.ways.push(way);
        }
    }
    worth
}

/// A short cut for each two neighbours that could have one.
fn neighbours(plan: &Plan) -> Vec<Way> {
    let mut ways = Vec::new();
    for (near, room) in plan.rooms.iter().enumerate().filter(|(_, room)| room.is_junction() || room.kind == Kind::Rest)
    {
        let exits = plan.exits(near);
        for side in Direction::all().filter(|&side| exits.iter().all(|exit| exit.side != side)) {
            let fits = |&far: &usize| {
                let other = &plan.rooms[far];
                matches!(other.kind, Kind::Hall | Kind::Rest | Kind::Arena | Kind::Puzzle)
                    && room.can_meet(side, &other.sides)
                    && (other.order(), far) > (room.order(), near)
            };
            ways.extend(plan.at(room.cell.step(side)).filter(fits).map(|far| Way {
                near,
                far,
                side,
                lock: Lock::ShortCut,
            }));
        }
    }
    ways
}

/// How many steps it takes from one end of `way` to the other without it, once every door is open.
fn walk(plan: &Plan, way: Way) -> usize {
    let (mut steps, mut waiting) = (vec![usize::MAX; plan.rooms.len()], VecDeque::from([way.near]));
    let mut next_to = vec![Vec::new(); plan.rooms.len()];
    for &Way { near, far, .. } in &plan.ways {
        next_to[near].push(far);
        next_to[far].push(near);
    }
    steps[way.near] = 0;
    while let Some(room) = waiting.pop_front().filter(|&room| room != way.far) {
        for &next in &next_to[room] {
            if steps[next] == usize::MAX {
                steps[next] = steps[room] + 1;
                waiting.push_back(next);
            }
        }
    }
    steps[way.far]
}
