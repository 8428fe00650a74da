//! Showing the effects that a body has.

use crate::base::Vec2;
use crate::content::Effect;
use crate::draw::{Canvas, Look};
use crate::sim::View;

/// The radius of the body that an effect's sprite is drawn for, in base pixels.
const DRAWN_RADIUS: f32 = 6.0;

impl View<'_> {
    /// Draws the effects of `me` over it.
    #[inline]
    pub(in crate::sim) fn draw_effects(&self, canvas: &mut Canvas) {
        for ailment in self.ailments(self.world.on(self.me.screen).ids[self.me.row]) {
            if let Some(effect) = self.catalog.row::<Effect>(&ailment.effect) {
                let me = self.me();
                effect.draw(canvas, me.position(), me.radius(), self.scale());
            }
        }
    }
}

impl Effect {
    /// Draws it for a body of `radius` at `centre`, where a base pixel is `unit` long.
    pub(crate) fn draw(&self, canvas: &mut Canvas, centre: Vec2, radius: f32, unit: f32) {
        if self.sprite.is_empty() {
            canvas.circle(centre, radius + unit, self.color.faded(0.3));
            canvas.ring(centre, radius + unit, self.color);
        } else {
            canvas.sprite_with(&self.sprite, centre, Look::new().with_scale((radius / unit / DRAWN_RADIUS).max(1.0)));
        }
    }
}
