//! Skipping a scene, for a player who goes on asking to.

use super::Scene;
use super::scene_script::Step;
use crate::prelude::*;

/// For how many ticks they ask.
const HOLD_TICKS: u32 = 45;
/// A scene with fewer lines than this, and nothing else to watch, shows no hint.
const MANY_LINES: usize = 4;

impl Scene {
    /// The button that asks, in a window. A press of it does nothing else in a scene or a dialogue.
    pub(crate) const SKIP_BUTTON: Button = Button::Inventory;

    /// Takes in this tick's keys, and says whether the scene is being skipped. If so, the next tick follows at once.
    pub(super) fn hear_skip(&mut self, input: Input) -> bool {
        if self.state.held < HOLD_TICKS {
            self.state.held = if input.skips() { self.state.held + 1 } else { 0 };
        }
        self.state.held >= HOLD_TICKS
    }

    /// The same for a dialogue that is open during a scene. Skipping ends at one that `asks`.
    pub(super) fn skips_dialogue(cx: &mut Context, asks: bool) -> bool {
        let input = cx.facts.input;
        let Some(scene) = cx.facts.director.and_then(|id| cx.behavior_mut::<Scene>(id)) else { return false };
        let skips = scene.hear_skip(input);
        if skips && asks {
            scene.state.held = 0;
        }
        cx.outputs.is_skipping = skips && !asks;
        skips
    }

    /// Says how to skip the scene that is playing, if it is long, with a line that grows while the button is held.
    pub(in crate::kit) fn draw_skip_hint(view: &View, canvas: &mut Canvas) {
        let scene = view.facts.director.and_then(|id| view.behavior::<Scene>(id));
        let (Some(scene), Some(control)) = (scene, view.control_name(Scene::SKIP_BUTTON)) else { return };
        let weight = |step: &Step| if matches!(step, Step::Say { .. }) { 1 } else { MANY_LINES };
        let watched = scene.script.steps.iter().filter(|step| step.is_watched());
        let is_asking = view.menu::<super::Dialogue>().is_some_and(|dialogue| dialogue.has_choices());
        if watched.map(weight).sum::<usize>() < MANY_LINES || is_asking || view.outcome().is_some() {
            return;
        }
        let (words, style) = (format!("Hold {control}: skip"), canvas.panel_style(canvas.colors().text));
        let size = canvas.text_size(&words, style);
        let at = Vec2::new(((canvas.size().x - size.x) / 2.0).floor(), 16.0);
        canvas.rect(at - Vec2::new(3.0, 2.0), size + Vec2::new(6.0, 4.0), canvas.colors().shade);
        canvas.text_with(&words, at, style);
        let share = scene.state.held as f32 / HOLD_TICKS as f32;
        canvas.rect(at + Vec2::new(0.0, size.y + 1.0), Vec2::new(size.x * share, 1.0), canvas.colors().chosen);
    }
}
