//! The two calls that nearly every monster makes in every tick, cut to their usual case.

use crate::base::Vec2;
use crate::sim::Context;
use crate::sim::World;
use crate::sim::store::{Figure, Marks, PLAYER_ROW};
use crate::space::Gait;

impl Context {
    /// Sets the velocity of `me`.
    #[inline]
    pub(in crate::sim) fn set_my_velocity(&mut self, velocity: Vec2) {
        // Nearly always a body that is moving goes on moving, at a speed that is finite and not zero.
        let usual = (1..f32::INFINITY.to_bits()).contains(&velocity.x.abs().to_bits().max(velocity.y.abs().to_bits()));
        match self.world.here.figures.get_mut(self.me.row) {
            Some(figure) if usual && self.me.screen == self.world.facts.screen && !figure.marks.has(Marks::RESTING) => {
                (figure.velocity, figure.heading) = (velocity, velocity);
            }
            _ => self.set_my_velocity_in_general(velocity),
        }
    }

    /// The general case, which is kept out of every monster's `update`.
    #[inline(never)]
    fn set_my_velocity_in_general(&mut self, velocity: Vec2) {
        self.set_any_velocity(self.my_id(), velocity);
    }

    /// The way round walls, from the shared search as it stands if that reaches `me`.
    #[inline(never)]
    pub(in crate::sim) fn toward_player_among_walls(&self) -> Vec2 {
        let World { here, flow, facts, .. } = &self.world;
        if self.me.screen == facts.screen
            && self.world.floor.is_none()
            && let Figure { position, gait: Gait::Walking, .. } = here.figures[self.me.row]
            && let Some(way) = flow.borrow().known_direction(&here.terrain, position, here.figures[PLAYER_ROW].position)
        {
            return way;
        }
        self.way_to_player_of(self.me)
    }

    /// The way from `me` to the player, if the screen has no walls to go round.
    #[inline(always)]
    pub(in crate::sim) fn straight_way_to_player(&self) -> Option<Vec2> {
        let here = &self.world.here;
        let open = self.me.screen == self.world.facts.screen && here.terrain.is_open() && self.world.floor.is_none();
        open.then(|| here.figures[self.me.row].position.toward(here.figures[PLAYER_ROW].position))
    }
}
