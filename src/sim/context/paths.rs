//! The way to the player, and places from which there is one.

use crate::base::Vec2;
use crate::sim::Context;
use crate::sim::state::SPAWN_RADIUS;

/// A random spawn point is at least this far from the player, where the screen has room.
const SPAWN_CLEARANCE: f32 = 72.0;

impl Context {
    /// The unit vector that leads from here to the player, round walls. Straight, if there is no way.
    ///
    /// All monsters share one search, so ten thousand cost about as much as one.
    #[inline(always)]
    pub fn toward_player(&self) -> Vec2 {
        self.straight_way_to_player().unwrap_or_else(|| self.toward_player_among_walls())
    }

    /// A random spot of floor from which the player can be reached, and not close to them.
    pub fn random_spawn_point(&self) -> Vec2 {
        self.random_spawn_point_within(f32::INFINITY)
    }

    /// The same, but no further than about `distance` pixels' walk from the player.
    pub fn random_spawn_point_within(&self, distance: f32) -> Vec2 {
        let (terrain, player) = (&self.world.here.terrain, self.player().position());
        let mut flow = self.world.flow.borrow_mut();
        let cell = terrain.cell_size();
        let steps = (distance / cell.x.min(cell.y)) as u32;
        let reachable = if terrain.is_open() { &[] } else { flow.within(terrain, player, steps) };
        let scale = self.scale();
        let margin = Vec2::splat((SPAWN_RADIUS + 2.0) * scale).min(self.screen().size() / 2.0);
        let reach = Vec2::splat(distance.max(0.0));
        let (low, high) = (margin.max(player - reach), (self.screen().size() - margin).min(player + reach));
        let mut best = player;
        for _ in 0..32 {
            let spot = match reachable {
                [] => Vec2::new(self.random_f32(low.x..high.x), self.random_f32(low.y..high.y)),
                cells => terrain.centre_of(cells[self.random(0..=cells.len() as u32 - 1) as usize]),
            };
            if spot.distance(player) > best.distance(player) && self.fits(spot, SPAWN_RADIUS * scale) {
                best = spot;
            }
            if best.distance(player) >= SPAWN_CLEARANCE * scale {
                break;
            }
        }
        best
    }
}
