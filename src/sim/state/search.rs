//! Questions about space: who is near, what is in the way, and how to get round it.

use crate::base::{Rect, Vec2};
use crate::content::strike_point;
use crate::sim::store::{Marks, PLAYER_ROW};
use crate::sim::{Body, Id, Place, World};
use crate::space::{FlowField, Gait, Ground};

/// The radius of the body that a random spawn point has room for.
pub(in crate::sim) const SPAWN_RADIUS: f32 = 6.0;

impl World {
    /// Every body whose circle overlaps the circle of `radius` round `centre`, oldest first.
    pub fn near(&self, centre: Vec2, radius: f32) -> Vec<Body> {
        let mut found = Vec::new();
        self.for_each_near(centre, radius, |body| found.push(body));
        found.sort_unstable_by_key(Body::id);
        found
    }

    /// Of the bodies that [`near`](Self::near) would give and `wanted` accepts, the one whose centre is
    /// nearest; of equals, the oldest. It allocates nothing.
    ///
    /// ```
    /// # use adventure::prelude::*;
    /// # let game = Game::new();
    /// # let world = game.world();
    /// let target = world.nearest(world.player().position(), 100.0, |body| body.kind() == Kind::Monster);
    /// # assert_eq!(target, None);
    /// ```
    pub fn nearest(&self, centre: Vec2, radius: f32, wanted: impl Fn(Body) -> bool) -> Option<Body> {
        let rank = |body: &Body| ((body.position() - centre).length_squared(), body.id());
        let mut best: Option<Body> = None;
        self.for_each_near(centre, radius, |body| {
            if best.is_none_or(|best| rank(&body) < rank(&best)) && wanted(body) {
                best = Some(body);
            }
        });
        best
    }

    /// Whether two bodies on the player's screen touch. A blocking one is touched at the sides of its tile.
    pub fn touching(&self, a: Id, b: Id) -> bool {
        let rows = self.here.find(a).zip(self.here.find(b));
        rows.is_some_and(|(a, b)| a != b && self.here.touch_now(a, b))
    }

    /// What a blow of `reach` from `centre` comes to, walls aside, each with its [`strike_point`]. Oldest first.
    pub(crate) fn in_reach(&self, centre: Vec2, reach: f32) -> Vec<(Body, Vec2)> {
        let mut found = Vec::new();
        if centre.is_finite() && !reach.is_nan() {
            self.rows_near(centre, reach.max(0.0), |row| {
                let figure = &self.here.figures[row];
                let fills = figure.marks.has(Marks::BLOCKING);
                let point = if fills {
                    strike_point(figure.position, self.here.tile_size, self.scale(), centre)
                } else {
                    figure.position
                };
                let reach = reach + figure.radius;
                if reach >= 0.0 && (point - centre).length_squared() <= reach * reach {
                    found.push((self.here.body(row), point));
                }
            });
        }
        found.sort_unstable_by_key(|(body, _)| body.id());
        found
    }

    /// Whether a wall keeps two bodies apart whose circles touch, as it can on small tiles and across a corner.
    pub(crate) fn is_walled_off(&self, a: Vec2, b: Vec2) -> bool {
        self.here.terrain.parts(a, b)
    }

    /// Whether one can walk from `from` to the player, by the search that all monsters share.
    pub(crate) fn leads_to_player(&self, from: Vec2) -> bool {
        let terrain = &self.here.terrain;
        self.ground(from) == Ground::Floor
            && !self.ground_row(from).is_harmful()
            && (terrain.is_open() || self.flow.borrow_mut().joins(terrain, from, self.player().position()))
    }

    fn for_each_near(&self, centre: Vec2, radius: f32, mut visit: impl FnMut(Body)) {
        if !centre.is_finite() || radius.is_nan() {
            return;
        }
        self.rows_near(centre, radius.max(0.0), |row| {
            let figure = &self.here.figures[row];
            let reach = radius + figure.radius;
            if reach >= 0.0 && (figure.position - centre).length_squared() <= reach * reach {
                visit(self.here.body(row));
            }
        });
    }

    /// Visits, in no particular order, rows that include all within `reach` of `centre`.
    #[inline]
    pub(in crate::sim) fn rows_near(&self, centre: Vec2, reach: f32, visit: impl FnMut(usize)) {
        // The borrow fails only inside another search, which has just refreshed the index.
        if let Ok(mut lookup) = self.lookup.try_borrow_mut() {
            lookup.refresh(&self.here);
        }
        self.lookup.borrow().near(&self.here, centre, reach, visit);
    }

    /// What is at `point`. A tile that a door or a block fills, and all that is off the screen, is wall.
    pub fn ground(&self, point: Vec2) -> Ground {
        self.here.terrain.ground(point)
    }

    /// Whether a walking body of `radius` could stand at `centre`, on no ground that would harm it.
    pub fn fits(&self, centre: Vec2, radius: f32) -> bool {
        match self.floor {
            Some(_) => self.wary_terrain().fits(centre, radius, Gait::Walking),
            None => self.here.terrain.fits(centre, radius, Gait::Walking),
        }
    }

    /// Whether no wall lies between two points. Sight passes over water.
    pub fn line_of_sight(&self, from: Vec2, to: Vec2) -> bool {
        from.is_finite() && to.is_finite() && self.here.terrain.line_is_clear(from, to, Gait::Flying)
    }

    /// The corners of a shortest walk between two points, ending with `to`, or `None` if there is no way.
    ///
    /// Each call is a search of its own. To reach the player use [`Context::toward_player`](crate::Context::toward_player), which all share.
    pub fn path(&self, from: Vec2, to: Vec2) -> Option<Vec<Vec2>> {
        let terrain = &self.wary_terrain();
        if !Rect::new(Vec2::ZERO, self.screen().size()).contains(from) || self.ground(to) != Ground::Floor {
            return None;
        }
        if terrain.is_open() {
            Some(vec![to])
        } else {
            FlowField::default().path(terrain, from, to, SPAWN_RADIUS * self.scale())
        }
    }

    /// The unit vector that leads the body at `place` to the player.
    #[inline(never)]
    pub(in crate::sim) fn way_to_player_of(&self, place: Place) -> Vec2 {
        let figure = &self.on(place.screen).figures[place.row];
        self.way_to_player(figure.position, figure.gait)
    }

    /// The same for a body that would be at `from`.
    pub(crate) fn way_to_player(&self, from: Vec2, gait: Gait) -> Vec2 {
        let (terrain, player) = (&self.here.terrain, self.here.figures[PLAYER_ROW].position);
        if let Some(way) = (gait == Gait::Walking).then(|| self.way_over_grounds(from, player)).flatten() {
            return way;
        }
        if terrain.is_open() || gait != Gait::Walking && terrain.line_is_clear(from, player, gait) {
            return from.toward(player);
        }
        self.flow.borrow_mut().direction(terrain, from, player)
    }
}
