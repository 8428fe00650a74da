//! Pushing or pulling a thing that fills its tile, a tile at a time.

use super::Hands;
use crate::base::{Direction, Vec2};
use crate::checker::bot::map::{Room, Way, stay, toward};
use crate::content::Passage;
use crate::sim::{Button, Id, Input, World};
use std::collections::{BTreeSet, VecDeque};

/// For how many ticks the player leans on a thing before it counts as fixed.
const LONGEST_LEAN: u32 = 45;
/// The most positions of a block that are looked at for one plan.
const MOST_POSITIONS: usize = 1500;

/// Whether the player can pull.
pub(in crate::checker::bot) fn can_pull(world: &World) -> bool {
    world.held_grants().any(|grant| grant.tuning.passage == Passage::Pull)
}

impl Hands<'_> {
    /// A tile's step toward `way`.
    fn tile_step(&self, way: Direction) -> Vec2 {
        way.step(self.cx.screen().tile_size())
    }

    /// Pushes `block` one tile, and says whether it went.
    pub(super) fn push(&mut self, block: Id, way: Direction) -> bool {
        self.shift(block, way, false)
    }

    /// Pulls `block` one tile toward `way`, and says whether it came.
    pub(super) fn pull(&mut self, block: Id, way: Direction) -> bool {
        let has_come = self.shift(block, way, true);
        self.wait_until(LONGEST_LEAN, |hands| hands.cx.ability().is_none());
        has_come
    }

    /// Moves `block` one tile toward `way`, from that side of it if it `is_pulled`.
    fn shift(&mut self, block: Id, way: Direction, is_pulled: bool) -> bool {
        let side = if is_pulled { way } else { way.opposite() };
        let Some(from) = self.cx.get(block).map(|block| block.position()) else { return false };
        let has_moved = |hands: &Self| hands.cx.get(block).is_none_or(|block| block.position() != from);
        // A monster may knock the player away, or stand where the block would go.
        for _ in 0..if self.cx.monster_count() > 0 { 3 } else { 1 } {
            let (room, behind) = (Room::new(&self.cx, self.cx.facts.screen), from + self.tile_step(side));
            if !self.walk(room.stand_at(behind), None) {
                return false;
            }
            let across = way.vector().perpendicular();
            let in_line = |hands: &Self| (behind - hands.at()).dot(across).abs() < 3.0 * hands.cx.scale();
            self.approach(&room, behind, in_line);
            self.approach(&room, from, |hands| hands.cx.touching(block, Id::PLAYER));
            let mut lean = Input::new().with_movement(way.vector());
            if is_pulled {
                self.play(toward(&self.cx, from));
                self.play(stay(&self.cx).with_aim(-way.vector()).with_button(Button::Interact));
                lean = lean.with_button(Button::Interact);
            }
            for _ in 0..u64::from(LONGEST_LEAN) + self.cx.tuning().ticks {
                if has_moved(self) {
                    return true;
                }
                self.play(lean);
            }
        }
        has_moved(self)
    }

    /// Moves `block` until it lies on the tile that holds `goal`.
    pub(super) fn shove(&mut self, block: Id, goal: Vec2) {
        for (way, is_pulled) in self.plan_pushes(block, goal).unwrap_or_default() {
            if !if is_pulled { self.pull(block, way) } else { self.push(block, way) } {
                return;
            }
        }
    }

    /// The fewest moves that would bring `block` to `goal`, with all else staying where it is, and whether each is a pull.
    fn plan_pushes(&mut self, block: Id, goal: Vec2) -> Option<Vec<(Direction, bool)>> {
        let (mut room, home) = (Room::new(&self.cx, self.cx.facts.screen), self.cx.get(block)?.position());
        let under = |room: &Room, at: Vec2| room.under(self.cx.here.tile_at(at));
        under(&room, home).into_iter().for_each(|stand| room.ways[stand] = Way::Free);
        let (mut known, mut pending) = (BTreeSet::new(), VecDeque::from([(home, self.at(), Vec::new())]));
        let (mut plan, can_pull) = (None, can_pull(&self.cx));
        while let Some((at, player, pushes)) = pending.pop_front().filter(|_| known.len() < MOST_POSITIONS) {
            if self.cx.here.tile_at(goal).contains(at) {
                plan = Some(pushes);
                break;
            }
            let filled: Vec<(usize, Way)> = under(&room, at).into_iter().map(|it| (it, room.ways[it])).collect();
            filled.iter().for_each(|&(stand, _)| room.ways[stand] = Way::Shut);
            let reached = room.flood(room.stand_at(player), true);
            filled.iter().for_each(|&(stand, way)| room.ways[stand] = way);
            for way in Direction::ALL {
                let (behind, ahead) = (room.stand_at(at - self.tile_step(way)), at + self.tile_step(way));
                let has_room = self.cx.screen().bare.ground(ahead) == crate::space::Ground::Floor
                    && room.ways[room.stand_at(ahead)] < Way::Yielding;
                let can_push = reached[behind] && !room.ways[behind].is_gap();
                if can_push && has_room && known.insert((room.stand_at(ahead), way, false)) {
                    pending.push_back((ahead, at, [&pushes[..], &[(way, false)]].concat()));
                }
                let (hold, back) = (room.stand_at(ahead), ahead + self.tile_step(way));
                let can_step_back = || {
                    self.cx.screen().bare.ground(back) == crate::space::Ground::Floor
                        && room.is_footing(hold)
                        && room.is_footing(room.stand_at(back))
                };
                if can_pull && reached[hold] && can_step_back() && known.insert((hold, way, true)) {
                    pending.push_back((ahead, back, [&pushes[..], &[(way, true)]].concat()));
                }
            }
        }
        self.meter.charge((known.len() * room.ways.len() / 200) as u64);
        plan
    }
}
