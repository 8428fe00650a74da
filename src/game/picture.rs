//! Drawing a game.

use super::Game;
use crate::draw::{Canvas, Image};
use crate::formats::assets;
use crate::sim::{ControlNames, View};

/// A screenshot of an end screen is taken this many ticks after the end, when it has come to rest.
const SETTLED: f32 = 90.0;

impl Game {
    /// The game as the window would show it now, at one pixel for each of the view's. It needs no window or GPU.
    pub fn screenshot(&self) -> Image {
        self.screenshot_at_scale(1)
    }

    /// The same, with each pixel of the view `scale` pixels wide, as far as 8,192 pixels allow.
    pub fn screenshot_at_scale(&self, scale: u32) -> Image {
        let (mut canvas, view) = (assets::canvas(), self.view_size());
        let size = view * (scale.max(1) as f32).min((8192.0 / view.x.max(view.y)).floor());
        let since_outcome = if self.outcome().is_some() { SETTLED } else { 0.0 };
        self.draw(&mut canvas, [size.x.round() as u32, size.y.round() as u32], 1.0, since_outcome);
        canvas.take_warnings().iter().for_each(|warning| eprintln!("warning: {warning}"));
        canvas.to_image()
    }

    /// Draws a frame of `target` pixels, `alpha` of the way from the last tick but one to the last.
    /// `extra_ticks` keeps an end screen moving.
    pub(crate) fn draw(&self, canvas: &mut Canvas, target: [u32; 2], alpha: f32, extra_ticks: f32) {
        self.draw_with(canvas, target, alpha + extra_ticks, &self.setup.control_names, &self.setup.language);
    }

    /// Draws a frame `fraction` of a tick after the last one began, with hints that name `controls`, in `language`.
    pub(crate) fn draw_with(
        &self,
        canvas: &mut Canvas,
        target: [u32; 2],
        fraction: f32,
        controls: &ControlNames,
        language: &str,
    ) {
        canvas.begin(
            target,
            self.view_size(),
            self.setup.background,
            View::new(self.world(), fraction).time().max(0.0),
        );
        canvas.dress(&self.cx.catalog.skin, language);
        self.world().draw(canvas, fraction, controls, &mut self.draw_order.borrow_mut());
    }
}
