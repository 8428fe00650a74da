//! Moving the bulk of a horde, which concerns nobody else and so can be shared among threads.

use super::motion::{finish_move, look_ahead, walk};
use crate::base::{TICK_SECONDS, Vec2, side_by_side, worth_sharing};
use crate::sim::Kind;
use crate::sim::store::{Figure, Marks};
use crate::space::{Crowd, Terrain};

/// What every body's move depends on.
pub(super) struct Field<'a> {
    pub crowd: &'a Crowd,
    pub terrain: &'a Terrain,
    pub player: &'a Figure,
    /// How far beyond touching still counts as by the player: enough for a blocking entity's tile.
    pub margin: f32,
}

impl Field<'_> {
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

    /// Moves the bulk of a horde: the walking monsters that concern nobody else. Notes in `plain` which they were.
    ///
    /// `active` begins at `first_index` of all the active rows, and `figures` at `first_row`.
    pub fn move_the_plain(
        &self,
        first_index: usize,
        active: &[u32],
        figures: &mut [Figure],
        first_row: usize,
        plain: &mut [bool],
    ) {
        if worth_sharing(active.len() * size_of::<Figure>() / 4) {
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
        plain.fill(true);
        for (index, (&row, (push, freedom))) in active.iter().zip(self.crowd.results(first_index)).enumerate() {
            look_ahead(figures, row as usize - first_row);
            let figure = &mut figures[row as usize - first_row];
            // Most are in the open, with nothing but their own step and the push to heed.
            let step = figure.velocity * (freedom * TICK_SECONDS) + push;
            let to = figure.position + step;
            if figure.is_walking_monster()
                && figure.knock.is_all_zeros()
                && !self.is_by_player(figure, to, 0.0)
                && self.terrain.lets_pass(OPEN, figure.position, to, figure.radius)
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
pub(super) fn indices_of_false(flags: &[bool]) -> impl Iterator<Item = usize> {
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
}
