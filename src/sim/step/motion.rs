//! Moving the active bodies: their own steps, knock-back, the crowd's pushes and the walls.

use crate::base::{TICK_SECONDS, Vec2, prefetch_item, side_by_side, worth_sharing};
use crate::sim::store::{Bodies, Figure, Marks, PLAYER_ROW};
use crate::sim::{Context, Kind};
use crate::space::{Crowd, Member, Terrain};

/// What is left of knock-back after a tick.
const KNOCK_FADE: f32 = 0.85;
/// Knock-back slower than this, in pixels a second, is over.
const KNOCK_END: f32 = 4.0;
/// How far a solid body may overlap the player, in pixels, so that the two still touch and fight.
const FIGHT_OVERLAP: f32 = 1.0;
/// How many monsters at a time are kept from being pushed out of a fight. No more fit round the player.
const FRONT_RANK: usize = 6;
/// An overlap of more pixels than this makes a resting body active.
const STIRRING_OVERLAP: f32 = 0.25;

/// The rows that a move singled out, each list in order.
#[derive(Default)]
pub(super) struct Moved {
    /// Those that may touch the player.
    pub by_player: Vec<u32>,
    /// The entities.
    pub entities: Vec<u32>,
    /// Those that are new, have changed size, or have come to a stop.
    pub changed: Vec<u32>,
    /// For each active body, whether it is in none of these lists for certain.
    plain: Vec<bool>,
}

impl Context {
    /// Moves the player and then every other active body.
    #[inline(never)]
    pub(super) fn move_bodies(&mut self) {
        let (here, passes) = (&mut self.world.here, &mut *self.passes);
        self.world.lookup.get_mut().forget();
        move_player(&mut here.figures[PLAYER_ROW], &here.terrain);
        stir_the_jostled(here, &mut passes.rows);
        put_in_order(here, &mut passes.rows);

        let figures = &here.figures[..];
        passes.crowd.solve(&here.active, |row| {
            look_ahead(figures, row as usize);
            let Figure { position, velocity, radius, marks, .. } = figures[row as usize];
            Member { position, velocity, radius, solid: marks.has(Marks::SOLID) }
        });

        let (player, margin) = (here.figures[PLAYER_ROW], here.tile_size.length() + 1.0);
        let field = Field { crowd: &passes.crowd, terrain: &here.terrain, player: &player, margin };
        let Moved { by_player, entities, changed, plain } = &mut passes.moved;
        plain.resize(here.active.len(), false);
        field.move_the_plain(0, &here.active, &mut here.figures, 0, plain);

        [&mut *by_player, &mut *entities, &mut *changed].into_iter().for_each(Vec::clear);
        let mut front_rank = 0;
        for index in indices_of_false(plain) {
            let row = here.active[index];
            let figure = &mut here.figures[row as usize];
            let (own, mut step) = field.step(index, figure);
            if field.is_by_player(figure, figure.position + step, 0.0) {
                step = beside_the_player(figure, &player, own, step, &mut front_rank);
            }
            advance(figure, step, field.terrain);
            by_player.extend(field.is_by_player(figure, figure.position, 0.0).then_some(row));
            entities.extend((figure.kind == Kind::Entity).then_some(row));
            changed.extend((figure.radius_before != figure.radius || figure.is_still()).then_some(row));
        }
    }
}

/// What every body's move depends on.
struct Field<'a> {
    crowd: &'a Crowd,
    terrain: &'a Terrain,
    player: &'a Figure,
    /// How far beyond touching still counts as by the player: enough for a blocking entity's tile.
    margin: f32,
}

impl Field<'_> {
    /// The own step of the active body at `index`, and that with the crowd's push.
    #[inline(always)]
    fn step(&self, index: usize, figure: &Figure) -> (Vec2, Vec2) {
        let (push, freedom) = self.crowd.results(index).next().unwrap_or_default();
        let own = figure.velocity * (freedom * TICK_SECONDS) + figure.knock * TICK_SECONDS;
        (own, own + push)
    }

    /// Whether `figure` would be by the player if it were within `slack` of `at`.
    #[inline(always)]
    fn is_by_player(&self, figure: &Figure, at: Vec2, slack: f32) -> bool {
        let reach = figure.radius + self.player.radius + self.margin + slack;
        (at - self.player.position).length_squared() <= reach * reach
    }

    /// Moves the bulk of a horde: the walking monsters that concern nobody else. Notes in `plain` which they were.
    ///
    /// `active` begins at `first_index` of all the active rows, and `figures` at `first_row`.
    fn move_the_plain(
        &self,
        first_index: usize,
        active: &[u32],
        figures: &mut [Figure],
        first_row: usize,
        plain: &mut [bool],
    ) {
        if worth_sharing(active.len() * size_of::<Figure>() / 2) {
            let (half, middle_row) = (active.len() / 2, active[active.len() / 2] as usize);
            let ((left, right), (plain_left, plain_right)) =
                (figures.split_at_mut(middle_row - first_row), plain.split_at_mut(half));
            return side_by_side(
                || self.move_the_plain(first_index, &active[..half], left, first_row, plain_left),
                || self.move_the_plain(first_index + half, &active[half..], right, middle_row, plain_right),
            );
        }
        if self.terrain.is_open() {
            self.move_piece::<true>(first_index, active, figures, first_row, plain);
        } else {
            self.move_piece::<false>(first_index, active, figures, first_row, plain);
        }
    }

    /// The same on one thread. `OPEN` is whether the screen has no walls.
    #[inline(never)]
    fn move_piece<const OPEN: bool>(
        &self,
        first_index: usize,
        active: &[u32],
        figures: &mut [Figure],
        first_row: usize,
        plain: &mut [bool],
    ) {
        let (player, margin, terrain) = (self.player.position, self.player.radius + self.margin, self.terrain);
        plain.fill(true);
        for (index, (&row, (push, freedom))) in active.iter().zip(self.crowd.results(first_index)).enumerate() {
            look_ahead(figures, row as usize - first_row);
            let figure = &mut figures[row as usize - first_row];
            // Most are in the open, with nothing but their own step and the push to heed.
            let step = figure.velocity * (freedom * TICK_SECONDS) + push;
            let (to, reach) = (figure.position + step, figure.radius + margin);
            if figure.is_walking_monster()
                && figure.knock.is_all_zeros()
                && (to - player).length_squared() > reach * reach
                && terrain.lets_pass::<OPEN>(figure.position, to, figure.radius)
            {
                figure.marks.set(Marks::STOPPED, false);
                (figure.position, figure.before) = (to, std::mem::replace(&mut figure.moved_to, to));
            } else {
                plain[index] = self.move_with_care(figure, first_index + index);
            }
        }
    }

    /// Moves a walking monster that concerns nobody else, whatever walls and knock-back do to it. Says whether it was one.
    #[inline(never)]
    fn move_with_care(&self, figure: &mut Figure, index: usize) -> bool {
        let step = self.step(index, figure).1;
        // A nudge round a corner adds at most a tick of its own velocity.
        let pace = figure.velocity.x.abs() + figure.velocity.y.abs();
        let farthest = step.x.abs() + step.y.abs() + pace * TICK_SECONDS;
        let plain = figure.is_walking_monster()
            && farthest < f32::INFINITY
            && !self.is_by_player(figure, figure.position, farthest);
        if plain {
            walk(figure, step, self.terrain);
            finish_move(figure);
        }
        plain
    }
}

/// Where `flags` are false, which is seldom.
fn indices_of_false(flags: &[bool]) -> impl Iterator<Item = usize> {
    let chunks = flags.chunks(64).enumerate().filter(|(_, chunk)| !chunk.iter().fold(true, |all, flag| all & flag));
    chunks.flat_map(|(number, chunk)| (64 * number..).zip(chunk).filter(|(_, flag)| !**flag).map(|(index, _)| index))
}

impl Figure {
    /// Whether it is a monster that is on its way, and neither new nor changed in size.
    #[inline(always)]
    fn is_walking_monster(&self) -> bool {
        self.kind == Kind::Monster
            && self.radius_before.to_bits() == self.radius.to_bits()
            && !self.velocity.is_all_zeros()
    }

    /// Whether it did not move in this tick and has no reason to in the next.
    #[inline]
    pub(super) fn is_still(&self) -> bool {
        self.velocity == Vec2::ZERO && self.position == self.before && self.knock == Vec2::ZERO
    }
}

/// Starts fetching the figure that a pass now at `row` will soon come to.
#[inline(always)]
pub(super) fn look_ahead(figures: &[Figure], row: usize) {
    prefetch_item(figures, row + 24);
}

/// Moves the player, whom other bodies do not push.
fn move_player(player: &mut Figure, terrain: &Terrain) {
    let step = (player.velocity + player.knock) * TICK_SECONDS;
    advance(player, terrain.outward_only(player.position, step, player.gait), terrain);
}

/// Moves a body by `step` as far as the walls let it, and fades its knock-back.
fn advance(figure: &mut Figure, step: Vec2, terrain: &Terrain) {
    if !figure.marks.has(Marks::BLOCKING) && step.is_finite() {
        walk(figure, step, terrain);
    }
    finish_move(figure);
}

#[inline(always)]
fn walk(figure: &mut Figure, step: Vec2, terrain: &Terrain) {
    let slid = terrain.slide(figure.position, step, figure.radius, figure.gait);
    let from = std::mem::replace(&mut figure.position, slid.position);
    figure.marks.set(Marks::STOPPED, slid.stopped);
    if slid.stopped && figure.kind != Kind::Entity {
        round_the_corner(figure, from, terrain);
    }
}

#[inline(always)]
fn finish_move(figure: &mut Figure) {
    figure.before = std::mem::replace(&mut figure.moved_to, figure.position);
    if figure.knock.x.abs() + figure.knock.y.abs() > 0.0 {
        figure.knock = if figure.knock.length() > KNOCK_END { figure.knock * KNOCK_FADE } else { Vec2::ZERO };
    }
}

/// Eases a body that has walked from `from` into a corner toward the gap beside it, and on into the gap.
///
/// It has the right of way: a push away from the gap is undone, or two at a doorway would jam it for good.
#[inline(never)]
fn round_the_corner(figure: &mut Figure, from: Vec2, terrain: &Terrain) {
    let (stride, radius, gait) = (figure.velocity * TICK_SECONDS, figure.radius, figure.gait);
    let slide = |at: Vec2, step: Vec2| terrain.slide(at, step, radius, gait).position;
    let Some(side) = terrain.nudge(figure.position, stride, radius, gait).map(Vec2::normalized) else { return };
    let restored = slide(figure.position, side * (from - figure.position).dot(side).max(0.0));
    let nudged = slide(restored, terrain.nudge(restored, stride, radius, gait).unwrap_or(Vec2::ZERO));
    let ahead = (stride - side * stride.dot(side)).normalized();
    figure.position = slide(nudged, ahead * (stride - (nudged - from)).dot(ahead).max(0.0));
}

/// Mends the `step` of a body near the player: not into the player, and not pushed out of a fight.
/// `own` is the part of the step that is not the crowd's push.
#[cold]
fn beside_the_player(figure: &Figure, player: &Figure, own: Vec2, step: Vec2, front_rank: &mut usize) -> Vec2 {
    if !figure.marks.has(Marks::SOLID) {
        return step;
    }
    let touch = figure.radius + player.radius;
    let (closest, offset) = ((touch - FIGHT_OVERLAP).max(0.0), figure.position - player.position);
    let fighting = figure.kind == Kind::Monster && offset.length().max((offset + own).length()) <= touch;
    let held = fighting && *front_rank < FRONT_RANK;
    *front_rank += usize::from(held);
    let distance = (offset + step).length();
    let wanted = if distance < closest - 0.01 && player.marks.has(Marks::SOLID) {
        closest
    } else if held && step != own && distance > touch - 0.05 {
        (touch - FIGHT_OVERLAP / 2.0).max(0.0)
    } else {
        return step;
    };
    let ways = [offset + step, offset, player.heading];
    ways.into_iter().find(|&way| way != Vec2::ZERO).unwrap_or(offset).normalized() * wanted - offset
}

/// Makes active the resting solid bodies that an active one overlaps.
fn stir_the_jostled(here: &mut Bodies, jostled: &mut Vec<u32>) {
    if here.resting_solids == 0 {
        return;
    }
    jostled.clear();
    for row in here.active.iter().map(|&row| row as usize).chain([PLAYER_ROW]) {
        let mover = &here.figures[row];
        if mover.marks.has(Marks::SOLID) {
            let allowed = STIRRING_OVERLAP + if row == PLAYER_ROW { FIGHT_OVERLAP } else { 0.0 };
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
    jostled.iter().for_each(|&row| here.stir(row as usize));
}

/// Sorts the active rows, merging the newly stirred ones in, and drops the removed ones.
fn put_in_order(here: &mut Bodies, newcomers: &mut Vec<u32>) {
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
