//! What is drawn of grounds apart from their tiles: cracks, rims, and what hides a walker's feet.

use crate::base::beacon::during;
use crate::base::{Rect, Vec2};
use crate::content::GroundRow;
use crate::draw::{Canvas, Look};
use crate::sim::store::PLAYER_ROW;
use crate::sim::{Kind, Posture, View};
use crate::space::Gait;

impl View<'_> {
    /// How the player's [`Ability`](crate::Ability) has them drawn.
    pub(crate) fn posture(&self) -> Posture {
        let posture =
            |state: &dyn crate::sim::Ability| during(state.rust_type_namer(), &"posture", || state.posture(self));
        self.ability_state().filter(|_| self.me.row == PLAYER_ROW).map(posture).unwrap_or_default()
    }

    /// Draws the cracks and the rims of the screen of `me`, given a bit for each switch that is `off`.
    pub(super) fn draw_grounds(&self, canvas: &mut Canvas, off: u64) {
        let (screen, seen) = (&self.screens[self.me.screen], canvas.visible());
        let (plan, size) = (&screen.plan.floor, screen.tile_size());
        if plan.is_empty() {
            return;
        }
        let rows = Vec::from_iter(plan.patches.iter().map(|patch| self.catalog.row::<GroundRow>(&patch.ground)));
        let footing = self.footing().filter(|_| self.me.screen == self.facts.screen);
        // The row at a point, whether it has that row's picture, and how many ticks it has left if it is crumbling.
        let ground = |at: Vec2| {
            let (index, patch) = plan.top(at, off)?;
            let crack = footing.and_then(|it| it.cracks.iter().find(|crack| crack.0.distance(at) < 0.25 * size.x));
            match (rows[index]?, crack.map(|crack| crack.1.saturating_sub(self.now()))) {
                (row, Some(0)) => Some((self.catalog.row::<GroundRow>(row.remains())?, true, Some(0))),
                (row, left) => Some((row, patch.has_rim, left)),
            }
        };
        let (start, end) = (seen.top_left.max(Vec2::ZERO), seen.bottom_right().min(screen.size()));
        for y in (start.y / size.y) as i32..(end.y / size.y).ceil() as i32 {
            for x in (start.x / size.x) as i32..(end.x / size.x).ceil() as i32 {
                let tile = Rect::new(Vec2::new(x as f32 * size.x, y as f32 * size.y), size);
                let Some((row, has_rim, left)) = ground(tile.centre()) else { continue };
                let (sprite, look) = match left {
                    Some(0) => (&*row.sprite, Look::new()),
                    Some(left) => (&*row.cracks, Look::new().with_progress(1.0 - left as f32 / row.crumbles as f32)),
                    None => ("", Look::new()),
                };
                let north = || ground(tile.centre() - Vec2::new(0.0, size.y));
                let rim =
                    if has_rim && north().is_none_or(|(other, ..)| other.rim != row.rim) { &*row.rim } else { "" };
                for (sprite, look) in [(sprite, look), (rim, Look::new())].into_iter().filter(|it| !it.0.is_empty()) {
                    canvas.sprite_over(sprite, tile, look);
                }
            }
        }
    }

    /// Draws what the ground and the player's ability put over `me`.
    #[inline]
    pub(super) fn draw_over_me(&self, canvas: &mut Canvas) {
        if self.world.floor.is_some() && self.me.screen == self.facts.screen {
            let (me, gait) = (self.me(), self.here.figures[self.me.row].gait);
            let cover = &self.underfoot(me.position()).cover;
            if me.kind() != Kind::Entity && gait == Gait::Walking && !cover.is_empty() {
                let look = Look::new().with_scale((me.radius() / self.scale() / 6.0).max(1.0));
                canvas.sprite_with(cover, me.position() + Vec2::new(0.0, me.radius() - 2.0 * self.scale()), look);
            }
        }
        if let Some(state) = self.ability_state().filter(|_| self.me.row == PLAYER_ROW) {
            during(state.rust_type_namer(), &"draw", || state.draw(self, canvas));
        }
    }
}
