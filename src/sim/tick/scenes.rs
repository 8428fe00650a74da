//! What the tick does for a player who can only watch: it keeps them safe, and sees that they get the game back.

use crate::sim::store::PLAYER_ROW;
use crate::sim::{Context, Id, Input};

/// The player's cooldown that runs while nothing hurts them after a scene.
pub(super) const GRACE: &str = "grace after a scene";
/// For how many ticks it runs from the last blow that a scene kept off.
const GRACE_TICKS: u64 = 60;
/// How many ticks the picture takes to come back.
const FADE_TICKS: u64 = 30;

/// How many ticks of a scene that is skipped are played in one, on a screen of few bodies.
const MOST_SKIPPED: usize = 1200;

impl Context {
    /// Steps the game, and on through as much as it can of a scene that the player skips.
    ///
    /// Those ticks are played in full, unseen and unheard, so a scene that is skipped ends as one that is watched.
    pub(crate) fn tick_or_skip(&mut self, input: &Input) {
        for _ in 0..=MOST_SKIPPED / (1 + self.here.ids.len() / 64) {
            self.outputs.is_skipping = false;
            self.tick(input);
            // Whoever saves the game must get their turn.
            if !self.outputs.is_skipping || self.outputs.at_checkpoint || !self.outputs.requests.is_empty() {
                break;
            }
        }
    }

    /// Whether a scene is playing, or has been in this tick.
    pub(crate) fn is_in_a_scene(&self) -> bool {
        self.facts.director.is_some() || self.passes.scene_has_ended
    }

    /// Makes the body whose hook this is the one that plays a scene. Knock-back stops as it begins.
    pub(crate) fn direct_scene(&mut self) {
        self.world.facts.director = Some(self.my_id());
        self.world.here.figures[PLAYER_ROW].knock = Default::default();
    }

    /// Gives the controls back, and the picture too if it is `dark`.
    pub(crate) fn end_scene(&mut self, dark: bool) {
        self.passes.scene_has_ended |= self.world.facts.director.take().is_some();
        self.world.facts.puppet = None;
        if dark {
            self.fade(0.0, FADE_TICKS);
        }
    }

    /// As a tick begins, ends a scene whose body has been removed.
    pub(super) fn end_lost_scene(&mut self) {
        self.passes.scene_has_ended = false;
        if self.facts.director.is_some_and(|id| self.here.find(id).is_none()) {
            self.end_scene(true);
            self.world.release_camera();
        }
    }

    /// Whether a blow at the player is kept off. Whatever is at them as a scene ends leaves them time to get away.
    pub(super) fn shields_the_player(&mut self) -> bool {
        if self.is_in_a_scene() {
            self.set_cooldown(Id::PLAYER, GRACE, GRACE_TICKS);
        }
        self.cooldown_left(Id::PLAYER, GRACE) > 0
    }

    /// Brings the scene that is playing onto the screen that the player has come to, as a new body.
    pub(super) fn bring_scene_along(&mut self) {
        let Some(id) = self.facts.director else { return };
        self.world.facts.puppet = Some(Default::default());
        if let Some(scene) = self.behavior_of(id).filter(|_| self.here.find(id).is_none()).cloned() {
            self.remove(id);
            self.world.facts.director = Some(self.add(self.facts.screen, scene, self.player().position()));
        }
    }
}
