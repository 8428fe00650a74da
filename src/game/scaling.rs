//! Choosing a game's scale, and the view that goes with it.

use super::Game;
use crate::content::{SCALES, WorldPlan};
use crate::sim::{DEFAULT_VIEW, Merge};
use std::sync::Arc;

impl Game {
    /// Makes the size, speed and reach of everything `scale` times as large, for tiles of `16 * scale` pixels.
    ///
    /// It goes from 0.25 to 16, and holds for the present world and for later ones that have no `scale` of their own.
    /// The view shows as many tiles as ever, and the HUD keeps its size. [`World::scale`](crate::World::scale) says
    /// which numbers grow with it.
    ///
    /// ```
    /// # use adventure::prelude::*;
    /// let game = Game::new().with_scale(2.0).with_arena(Vec2::new(1280.0, 720.0));
    /// assert_eq!(game.world().player().radius(), 12.0);
    /// ```
    pub fn with_scale(mut self, scale: f32) -> Self {
        if !SCALES.contains(&scale) {
            let (least, most) = SCALES.into_inner();
            self.cx.warn(&format!("the scale must be a number from {least} to {most}, so {scale} is ignored"));
            return self;
        }
        self.setup.scale = Some(scale);
        let (cx, before) = (&self.cx, self.cx.scale());
        let screens = cx.plans().into_iter().cloned().collect();
        let here = WorldPlan::of(screens, cx.facts.screen, cx.player().position());
        let mut plan = WorldPlan { rules: cx.facts.settings, definitions: cx.catalog.file.clone(), ..here };
        plan.set_scale(scale);
        let is_default_arena = self.setup.world.is_none() && !self.setup.arena_chosen && plan.screens[0].is_arena();
        if is_default_arena {
            plan.screens[0].size = DEFAULT_VIEW * scale;
        }
        if let Err(error) = self.cx.merge_world(&plan, true, Merge::ThreeWay) {
            self.cx.warn(&format!("the scale was not changed: {error}"));
        } else if is_default_arena && self.cx.now() == 0 {
            self.cx.set_position(self.cx.player().id(), plan.start * (scale / before));
            self.cx.world.facts.arrival.1 = self.cx.player().position();
        }
        self.setup.world.iter_mut().for_each(|own| Arc::make_mut(&mut own.plan).set_scale(scale));
        self.follow_scale(before);
        self
    }

    /// Fits the view again if the scale is no longer as it was `before`.
    pub(super) fn follow_scale(&mut self, before: f32) {
        if self.cx.scale() != before {
            self.fit_view();
        }
    }

    /// Gives the view the size for the world's tiles, unless the program has chosen one.
    pub(crate) fn fit_view(&mut self) {
        if !self.setup.view_chosen {
            // Tiles that are large beside the player get a wider view, but not so wide that the player is a speck.
            let tile = self.cx.screen().tile_size().y / self.cx.scale();
            let width = [1.0, 1.25, 5.0 / 3.0, 2.5][((tile - 8.0) / 12.0).clamp(0.0, 3.0) as usize];
            self.cx.set_view_size(DEFAULT_VIEW * width);
        }
    }
}
