//! The camera: what it looks at and how closely, as that changes over time.

use crate::base::{Rect, Vec2};
use crate::sim::World;
use serde::{Deserialize, Serialize};

/// The least and the most that the camera can zoom.
pub(crate) const ZOOMS: [f32; 2] = [0.25, 8.0];

/// The ticks over which something that is only seen changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::sim) struct Span {
    pub began: u64,
    pub ticks: u64,
}

impl Span {
    /// How far the change has come, from 0 to 1, at `fraction` of the tick `now`. It starts and ends gently.
    pub fn progress(self, now: u64, fraction: f32) -> f32 {
        let age = now.saturating_sub(self.began) as f32 + fraction;
        let share = if age < self.ticks as f32 { age / self.ticks as f32 } else { 1.0 };
        share * share * (3.0 - 2.0 * share)
    }
}

/// The camera's moves on this screen. Where it is bound for is the game's `camera_focus`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::sim) struct Camera {
    /// The middle of the view as the last pan began.
    pub pan: Option<(Vec2, Span)>,
    /// The zoom that it goes from and to.
    pub zoom: Option<([f32; 2], Span)>,
}

impl World {
    /// How many [base pixels](Self::scale) of a screen are in view at once, with no zoom. It is the size of the HUD.
    pub fn view_size(&self) -> Vec2 {
        self.facts.view_size
    }

    /// The part of the screen that is in view, in world pixels.
    pub fn camera(&self) -> Rect {
        self.camera_during(self.player().position(), 1.0)
    }

    /// How many times as large as usual the camera shows things.
    pub fn zoom(&self) -> f32 {
        self.zoom_during(1.0)
    }

    /// How many pixels of the view a pixel of the screen takes, with the zoom and the world's scale.
    pub(crate) fn magnification(&self) -> f32 {
        self.zoom() / self.scale()
    }

    /// The zoom at `fraction` of this tick.
    pub(in crate::sim) fn zoom_during(&self, fraction: f32) -> f32 {
        let Some(([from, to], span)) = self.effects.camera.zoom else { return 1.0 };
        let zoom = from + (to - from) * span.progress(self.now(), fraction);
        if zoom > ZOOMS[0] { zoom.min(ZOOMS[1]) } else { ZOOMS[0] }
    }

    /// What is in view at `fraction` of this tick, when the player is at `player`.
    pub(in crate::sim) fn camera_during(&self, player: Vec2, fraction: f32) -> Rect {
        let (screen, size) = (self.facts.screen, self.view_size() * self.scale() / self.zoom_during(fraction));
        let goal = self.camera_at(screen, self.facts.camera_focus.unwrap_or(player), size);
        let panning = self.effects.camera.pan.map(|(from, span)| (from, span.progress(self.now(), fraction)));
        match panning.filter(|&(from, progress)| progress < 1.0 && from.is_finite()) {
            Some((from, progress)) => self.camera_at(screen, from.lerp(goal.centre(), progress), size),
            None => goal,
        }
    }

    /// The view of `size` round `focus`, kept on the screen. A screen smaller than the view is in its middle.
    pub(in crate::sim) fn camera_at(&self, screen: usize, focus: Vec2, size: Vec2) -> Rect {
        let spare = self.screens[screen].size() - size;
        let (low, high) = ((spare / 2.0).min(Vec2::ZERO), spare.max(spare / 2.0));
        Rect::new((focus - size / 2.0).max(low).min(high), size)
    }

    /// Has the camera forget the pans and zooms of the screen that is being left.
    pub(in crate::sim) fn release_camera(&mut self) {
        if std::mem::take(&mut self.effects.camera).pan.is_some() {
            self.facts.camera_focus = None;
        }
    }
}
