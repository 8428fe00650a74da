//! Moving the active bodies: their own steps, knock-back, the crowd's pushes and the walls.

use crate::base::{TICK_SECONDS, Vec2};
use crate::sim::store::{Bodies, Figure, Marks, PLAYER_ROW};
use crate::sim::{Context, Kind};
use crate::space::{Crowd, Member, Terrain};

/// What is left of knock-back after a tick.
const KNOCK_FADE: f32 = 0.85;
/// Knock-back slower than this, in base pixels a second, is over.
const KNOCK_END: f32 = 4.0;
/// How far a solid body may overlap the player, in base pixels, so that the two still touch and fight.
const FIGHT_OVERLAP: f32 = 1.0;
/// How many monsters at a time are kept from being pushed out of a fight. No more fit round the player.
const FRONT_RANK: usize = 6;
/// An overlap of more base pixels than this makes a resting body active.
const WAKING_OVERLAP: f32 = 0.25;

/// The rows that a move singled out, each list in order.
#[derive(Default)]
pub(super) struct Moved {
    /// Those that may touch the player.
    pub by_player: Vec<u32>,
    /// The entities.
    pub entities: Vec<u32>,
    /// Those that are new, have changed size, or have come to a stop.
    pub changed: Vec<u32>,
    /// How many monsters have been held in their fight with the player.
    front_rank: usize,
}

impl Moved {
    /// Forgets the last move.
    fn clear(&mut self) {
        [&mut self.by_player, &mut self.entities, &mut self.changed].into_iter().for_each(Vec::clear);
        self.front_rank = 0;
    }
}

impl Context {
    /// Moves the player and then every other active body.
    pub(super) fn move_bodies(&mut self) {
        let floor = self.floor().cloned();
        match &floor {
            Some(floor) => self.move_player_on(floor),
            None => move_player(&mut self.world.here.figures[PLAYER_ROW], None, &self.world.here.terrain),
        }
        let (here, passes) = (&mut self.world.here, &mut *self.passes);
        self.world.lookup.get_mut().forget();
        passes.moved.clear();
        wake_overlapped(here, &mut passes.rows);
        sort_active_rows(here, &mut passes.rows);
        match floor {
            Some(floor) => self.move_over(&floor),
            None if self.has_horde() => self.move_horde(),
            None => self.move_one_by_one(),
        }
    }

    /// Works out how the active bodies push each other, and moves each.
    fn move_one_by_one(&mut self) {
        let (here, passes) = (&mut self.world.here, &mut *self.passes);
        passes.crowd.solve(&here.active, here.terrain.scale, |row| here.figures[row as usize].crowd_member());
        let surroundings = Surroundings::new(&passes.crowd, &here.terrain, here.figures[PLAYER_ROW], here.tile_size);
        for (index, &row) in here.active.iter().enumerate() {
            surroundings.move_body(index, row, &mut here.figures[row as usize], &mut passes.moved);
        }
    }
}

/// What every body's move depends on.
pub(super) struct Surroundings<'a> {
    pub crowd: &'a Crowd,
    pub terrain: &'a Terrain,
    pub player: Figure,
    /// How far beyond touching still counts as by the player: enough for a blocking entity's tile.
    pub margin: f32,
}

impl<'a> Surroundings<'a> {
    /// Those of a screen with tiles of `tile_size`, once the `crowd` is solved and the `player` has moved.
    pub fn new(crowd: &'a Crowd, terrain: &'a Terrain, player: Figure, tile_size: Vec2) -> Self {
        Surroundings { crowd, terrain, player, margin: tile_size.length() + terrain.scale }
    }

    /// The own step of the active body at `index`, and that with the crowd's push.
    #[inline(always)]
    pub fn step(&self, index: usize, figure: &Figure) -> (Vec2, Vec2) {
        let (push, freedom) = self.crowd.results(index).next().unwrap_or_default();
        let own = figure.velocity * (freedom * TICK_SECONDS) + figure.knock * TICK_SECONDS;
        (own, own + push)
    }

    /// Whether `figure` would be by the player if it were within `slack` of `at`.
    #[inline(always)]
    pub fn is_by_player(&self, figure: &Figure, at: Vec2, slack: f32) -> bool {
        let reach = figure.radius + self.player.radius + self.margin + slack;
        (at - self.player.position).length_squared() <= reach * reach
    }

    /// Moves the active body at `index`, whose row is `row`, and notes it in the lists that it belongs in.
    pub fn move_body(&self, index: usize, row: u32, figure: &mut Figure, moved: &mut Moved) {
        let (own, step) = self.step(index, figure);
        self.move_by(own, step, row, figure, moved);
    }

    /// The same by a `step` of which `own` is the part that is not the crowd's push.
    #[inline]
    pub fn move_by(&self, own: Vec2, mut step: Vec2, row: u32, figure: &mut Figure, moved: &mut Moved) {
        if self.is_by_player(figure, figure.position + step, 0.0) {
            step = self.step_beside_player(figure, own, step, &mut moved.front_rank);
        }
        advance(figure, step, self.terrain);
        moved.by_player.extend(self.is_by_player(figure, figure.position, 0.0).then_some(row));
        moved.entities.extend((figure.kind == Kind::Entity).then_some(row));
        moved.changed.extend((figure.radius_before != figure.radius || figure.is_still()).then_some(row));
    }

    /// Mends the `step` of a body near the player: not into the player, and not pushed out of a fight.
    /// `own` is the part of the step that is not the crowd's push.
    #[cold]
    fn step_beside_player(&self, figure: &Figure, own: Vec2, step: Vec2, front_rank: &mut usize) -> Vec2 {
        if !figure.marks.has(Marks::SOLID) {
            return step;
        }
        let (player, scale) = (&self.player, self.terrain.scale);
        let touch = figure.radius + player.radius;
        let (closest, offset) = ((touch - FIGHT_OVERLAP * scale).max(0.0), figure.position - player.position);
        let fighting = figure.kind == Kind::Monster && offset.length().max((offset + own).length()) <= touch;
        let held = fighting && *front_rank < FRONT_RANK;
        *front_rank += usize::from(held);
        let distance = (offset + step).length();
        let wanted = if distance < closest - 0.01 * scale && player.marks.has(Marks::SOLID) {
            closest
        } else if held && step != own && distance > touch - 0.05 * scale {
            (touch - FIGHT_OVERLAP * scale / 2.0).max(0.0)
        } else {
            return step;
        };
        let ways = [offset + step, offset, player.heading];
        ways.into_iter().find(|&way| way != Vec2::ZERO).unwrap_or(offset).normalized() * wanted - offset
    }
}

impl Figure {
    /// Whether it did not move in this tick and has no reason to in the next.
    #[inline]
    pub(super) fn is_still(&self) -> bool {
        self.velocity == Vec2::ZERO && self.position == self.before && self.knock == Vec2::ZERO
    }

    /// What the crowd needs to know of it.
    #[inline(always)]
    pub(super) fn crowd_member(&self) -> Member {
        let Figure { position, velocity, radius, marks, .. } = *self;
        Member { position, velocity, radius, solid: marks.has(Marks::SOLID) }
    }
}

/// Moves the player, whom other bodies do not push, by `step` or else as on plain floor.
pub(super) fn move_player(player: &mut Figure, step: Option<Vec2>, terrain: &Terrain) {
    let step = step.unwrap_or((player.velocity + player.knock) * TICK_SECONDS);
    advance(player, terrain.outward_only(player.position, step, player.gait), terrain);
}

/// Moves a body by `step` as far as the walls let it, and fades its knock-back.
fn advance(figure: &mut Figure, step: Vec2, terrain: &Terrain) {
    if !figure.marks.has(Marks::BLOCKING) && step.is_finite() {
        walk(figure, step, terrain);
    }
    finish_move(figure, terrain);
}

/// Slides a body along the walls by `step`.
#[inline(always)]
pub(super) fn walk(figure: &mut Figure, step: Vec2, terrain: &Terrain) {
    let slid = terrain.slide(figure.position, step, figure.radius, figure.gait);
    let from = std::mem::replace(&mut figure.position, slid.position);
    figure.marks.set(Marks::STOPPED, slid.stopped);
    if slid.stopped && figure.kind != Kind::Entity {
        slide_round_corner(figure, from, terrain);
    }
}

/// Notes where a body has got to, and fades its knock-back.
#[inline(always)]
pub(super) fn finish_move(figure: &mut Figure, terrain: &Terrain) {
    figure.before = std::mem::replace(&mut figure.moved_to, figure.position);
    if figure.knock.x.abs() + figure.knock.y.abs() > 0.0 {
        figure.knock =
            if figure.knock.length() > KNOCK_END * terrain.scale { figure.knock * KNOCK_FADE } else { Vec2::ZERO };
    }
}

/// Eases a body that has walked from `from` into a corner toward the gap beside it, and on into the gap.
///
/// It has the right of way: a push away from the gap is undone, or two at a doorway would jam it for good.
#[inline(never)]
fn slide_round_corner(figure: &mut Figure, from: Vec2, terrain: &Terrain) {
    let (stride, radius, gait) = (figure.velocity * TICK_SECONDS, figure.radius, figure.gait);
    let slide = |at: Vec2, step: Vec2| terrain.slide(at, step, radius, gait).position;
    let Some(side) = terrain.nudge(figure.position, stride, radius, gait).map(Vec2::normalized) else { return };
    let restored = slide(figure.position, side * (from - figure.position).dot(side).max(0.0));
    let nudged = slide(restored, terrain.nudge(restored, stride, radius, gait).unwrap_or(Vec2::ZERO));
    let ahead = (stride - side * stride.dot(side)).normalized();
    figure.position = slide(nudged, ahead * (stride - (nudged - from)).dot(ahead).max(0.0));
}

/// Makes active the resting solid bodies that an active one overlaps.
fn wake_overlapped(here: &mut Bodies, jostled: &mut Vec<u32>) {
    if here.resting_solids == 0 {
        return;
    }
    jostled.clear();
    for row in here.active.iter().map(|&row| row as usize).chain([PLAYER_ROW]) {
        let mover = &here.figures[row];
        if mover.marks.has(Marks::SOLID) {
            let allowed = (WAKING_OVERLAP + if row == PLAYER_ROW { FIGHT_OVERLAP } else { 0.0 }) * here.terrain.scale;
            here.shelf.near(mover.position, mover.radius, |other| {
                let still = &here.figures[other as usize];
                if still.marks.has(Marks::SOLID)
                    && still.position.distance(mover.position) < still.radius + mover.radius - allowed
                {
                    jostled.push(other);
                }
            });
        }
    }
    jostled.iter().for_each(|&row| here.activate(row as usize));
}

/// Sorts the active rows, merging the newly activated ones in, and drops the removed ones.
fn sort_active_rows(here: &mut Bodies, newcomers: &mut Vec<u32>) {
    let active = &mut here.active;
    newcomers.clear();
    newcomers.extend_from_slice(&active[here.sorted..]);
    newcomers.sort_unstable();
    let (mut old, mut end) = (here.sorted, active.len());
    while let Some(&newcomer) = newcomers.last() {
        end -= 1;
        if old > 0 && active[old - 1] > newcomer {
            old -= 1;
            active[end] = active[old];
        } else {
            active[end] = newcomer;
            newcomers.pop();
        }
    }
    if std::mem::take(&mut here.lost_active) {
        active.retain(|&row| here.figures[row as usize].marks.has(Marks::PRESENT));
    }
    here.sorted = active.len();
}
