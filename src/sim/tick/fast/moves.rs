//! Moving the bulk of a horde, which concerns nobody else and so can be shared among threads.

use super::look_ahead;
use crate::base::{TICK_SECONDS, side_by_side, worth_sharing};
use crate::sim::store::{Figure, Marks, PLAYER_ROW};
use crate::sim::tick::motion::{Surroundings, finish_move, walk};
use crate::sim::{Context, Kind};

impl Context {
    /// Does what `move_one_by_one` does: first for the free walkers, all at once, and then for the rest in order.
    #[inline(never)]
    pub(in crate::sim::tick) fn move_horde(&mut self) {
        let (here, passes) = (&mut self.world.here, &mut *self.passes);
        let figures = &here.figures[..];
        passes.crowd.solve(&here.active, here.terrain.scale, |row| {
            look_ahead(figures, row as usize);
            figures[row as usize].crowd_member()
        });
        let surroundings = Surroundings::new(&passes.crowd, &here.terrain, here.figures[PLAYER_ROW], here.tile_size);
        passes.free_walkers.resize(here.active.len(), false);
        surroundings.move_free_walkers(0, &here.active, &mut here.figures, 0, &mut passes.free_walkers);
        for index in indices_of_false(&passes.free_walkers) {
            let row = here.active[index];
            surroundings.move_body(index, row, &mut here.figures[row as usize], &mut passes.moved);
        }
    }
}

impl Surroundings<'_> {
    /// Moves the bulk of a horde: the walking monsters that concern nobody else. Notes in `free` which they were.
    ///
    /// `active` begins at `first_index` of all the active rows, and `figures` at `first_row`.
    fn move_free_walkers(
        &self,
        first_index: usize,
        active: &[u32],
        figures: &mut [Figure],
        first_row: usize,
        free: &mut [bool],
    ) {
        if worth_sharing(active.len() * size_of::<Figure>() / 4) {
            let (half, middle_row) = (active.len() / 2, active[active.len() / 2] as usize);
            let ((left, right), (free_left, free_right)) =
                (figures.split_at_mut(middle_row - first_row), free.split_at_mut(half));
            return side_by_side(
                || self.move_free_walkers(first_index, &active[..half], left, first_row, free_left),
                || self.move_free_walkers(first_index + half, &active[half..], right, middle_row, free_right),
            );
        }
        if self.terrain.is_open() {
            self.move_free_walkers_on_one_thread::<true>(first_index, active, figures, first_row, free);
        } else {
            self.move_free_walkers_on_one_thread::<false>(first_index, active, figures, first_row, free);
        }
    }

    /// The same on one thread. `OPEN` is whether the screen has no walls.
    #[inline(never)]
    fn move_free_walkers_on_one_thread<const OPEN: bool>(
        &self,
        first_index: usize,
        active: &[u32],
        figures: &mut [Figure],
        first_row: usize,
        free: &mut [bool],
    ) {
        free.fill(true);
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
                free[index] = self.move_walker_by_walls(figure, first_index + index);
            }
        }
    }

    /// Moves a walking monster that concerns nobody else, whatever walls and knock-back do to it. Says whether it was one.
    #[inline(never)]
    fn move_walker_by_walls(&self, figure: &mut Figure, index: usize) -> bool {
        let step = self.step(index, figure).1;
        // A nudge round a corner adds at most a tick of its own velocity.
        let pace = figure.velocity.x.abs() + figure.velocity.y.abs();
        let farthest = step.x.abs() + step.y.abs() + pace * TICK_SECONDS;
        let free = figure.is_walking_monster()
            && farthest < f32::INFINITY
            && !self.is_by_player(figure, figure.position, farthest);
        if free {
            walk(figure, step, self.terrain);
            finish_move(figure, self.terrain);
        }
        free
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
}
