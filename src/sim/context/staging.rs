//! The camera, and a screen's light, weather and transition.

use crate::base::{Color, Vec2};
use crate::draw::Transition;
use crate::sim::Context;
use crate::sim::show::{Span, ZOOMS};

/// How many ticks one weather takes to give way to another.
const WEATHER_TICKS: u64 = 120;

impl Context {
    /// Shows `size` base pixels of a screen at once, from 16 to 8,192 a side. The window scales them to fit.
    pub fn set_view_size(&mut self, size: Vec2) {
        if size.is_finite() {
            self.world.facts.view_size = size.max(Vec2::splat(16.0)).min(Vec2::splat(8192.0));
        } else {
            self.warn("the view was given a size that is NaN or infinite, which is ignored");
        }
    }

    /// Points the camera at `focus` at once, on this screen and any other. With `None` it follows the player again.
    pub fn set_camera_focus(&mut self, focus: Option<Vec2>) {
        self.world.facts.camera_focus = focus.filter(|focus| focus.is_finite());
        self.world.effects.camera.pan = None;
    }

    /// Moves the camera to `focus` over `ticks`, and holds it there until the player leaves the screen.
    /// With `None` it goes back to following the player.
    ///
    /// ```
    /// # use adventure::prelude::*;
    /// # fn update(cx: &mut Context) {
    /// cx.pan_camera(Some(cx.me().position()), 40);
    /// cx.zoom_camera(2.0, 40);
    /// # }
    /// ```
    pub fn pan_camera(&mut self, focus: Option<Vec2>, ticks: u64) {
        let focus = focus.filter(|focus| focus.is_finite());
        // A hook may ask again in every tick.
        if focus != self.facts.camera_focus || ticks == 0 {
            let from = self.camera_during(self.player().position(), 0.0).centre();
            self.world.effects.camera.pan = Some((from, self.span(ticks)));
            self.world.facts.camera_focus = focus;
        }
    }

    /// Zooms the camera over `ticks`, until the player leaves the screen: 2 shows things twice as large as usual.
    /// It goes from 0.25 to 8. The HUD keeps its size.
    pub fn zoom_camera(&mut self, zoom: f32, ticks: u64) {
        if zoom.is_nan() {
            return self.warn("the camera was given a zoom that is NaN, which is ignored");
        }
        let (from, to) = (self.zoom_during(0.0), zoom.clamp(ZOOMS[0], ZOOMS[1]));
        if self.effects.camera.zoom.map_or(1.0, |([_, goal], _)| goal) != to || ticks == 0 {
            self.world.effects.camera.zoom = Some(([from, to], self.span(ticks)));
        }
    }

    /// Fades this screen's ambient light to `color` over `ticks`: white is daylight, and black is pitch dark.
    /// The screen keeps it when the player leaves.
    pub fn set_ambient(&mut self, color: Color, ticks: u64) {
        let (screen, span) = (self.me.screen, self.span(ticks));
        let from = self.ambient_of(screen, 0.0);
        let ambient = &mut self.world.mood_change(screen).ambient;
        if ticks == 0 || ambient.is_none_or(|([_, goal], _)| goal != color) {
            *ambient = Some(([from, color], span));
        }
    }

    /// Brings the weather called `name` to this screen over two seconds, or with `None` clears it.
    /// The screen keeps it when the player leaves. An unknown name gets a warning.
    pub fn set_weather(&mut self, name: Option<&str>) {
        if let Some(fault) = name.and_then(|name| self.catalog.weather_fault(name)) {
            return self.warn(&fault);
        }
        let (screen, span) = (self.me.screen, self.span(if self.now() == 0 { 0 } else { WEATHER_TICKS }));
        let (from, to) = (self.weather_of(screen, 0.0).0[1].to_owned(), name.unwrap_or("").to_owned());
        if from != to {
            self.world.mood_change(screen).weather = Some(([from, to], span));
        }
    }

    /// Shows the next change of screen as `transition`, in place of that screen's own.
    pub fn set_next_transition(&mut self, transition: Transition) {
        self.world.effects.next_transition = Some(transition);
    }

    /// The next `ticks`.
    fn span(&self, ticks: u64) -> Span {
        Span { began: self.now(), ticks }
    }
}
