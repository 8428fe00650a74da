//! Short scenes, in which the game takes the controls.

use super::scene_script::Step;
use super::scene_staging::Staging;
use super::scene_steps::State;
use super::scene_walks::steer;
use super::{Condition, SceneScript, is_fresh, tile};
use crate::content::{Names, Workings};
use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// `scene`: unseen. It plays its script once, while the player can only watch and nothing hurts them.
///
/// If the player changes screen meanwhile, that ends the walk or the wait, and the rest is played where they arrive.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Scene {
    /// What happens.
    pub script: SceneScript,
    /// It waits until this holds.
    pub when: Condition,
    /// It waits until the player is within this many tiles. With 0, anywhere on its screen will do.
    pub within: f32,
    #[serde(skip_serializing_if = "is_fresh")]
    pub(super) state: State,
}

impl Scene {
    /// One that plays `script` as soon as the player is on its screen.
    pub fn new(script: SceneScript) -> Self {
        Scene { script, ..Scene::default() }
    }

    /// Whether a scene is playing on the player's screen.
    pub fn is_playing(world: &World) -> bool {
        let mut scenes = world.all::<Scene>().into_iter().filter_map(|body| world.behavior::<Scene>(body.id()));
        scenes.any(|scene| scene.state.playing)
    }

    /// Plays the script of the body `owner`. That becomes a scene only at the first step that the player must watch.
    pub(in crate::kit) fn begin(cx: &mut Context, script: SceneScript, owner: Id) {
        let (mut scene, is_free) = (Scene::new(script), cx.facts.director.is_none());
        let Scene { script, state, .. } = &mut scene;
        (state.owner, state.playing) = (Some(owner), is_free);
        while is_free && script.steps.get(state.step).is_some_and(|step| !step.is_watched() && *step != Step::Save) {
            state.play(cx, script);
            state.advance(cx, script);
        }
        if state.step < script.steps.len() && cx.outcome().is_none() {
            let id = cx.spawn(scene, cx.player().position());
            if is_free {
                cx.world.facts.director = Some(id);
                steer(cx, Vec2::ZERO);
            }
        }
    }

    /// Brings the scripts that wait their turn onto the screen that the player has come to.
    pub(in crate::kit) fn bring_waiting(cx: &mut Context) {
        for body in cx.everywhere::<Scene>() {
            let waits = |scene: &&Scene| scene.state.owner.is_some() && !scene.state.playing;
            let left_behind =
                cx.behavior::<Scene>(body.id()).filter(waits).filter(|_| cx.here.find(body.id()).is_none());
            if let Some(scene) = left_behind.cloned() {
                cx.remove(body.id());
                cx.spawn(scene, cx.player().position());
            }
        }
    }
}

impl Entity for Scene {
    fn stats(&self) -> Stats {
        tile::flat().with_radius(0.0)
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        if !self.state.playing {
            tile::fit(cx, self.stats(), self.within.max(0.0));
            let near = self.within <= 0.0 || cx.touching(cx.me().id(), cx.player().id());
            if !near || !self.when.holds(cx) {
                return self.when.watch(cx);
            }
            if cx.facts.director.is_some() && self.state.owner.is_some() || Scene::is_playing(cx) {
                return Wake::NextTick;
            }
            self.state.playing = true;
        }
        steer(cx, Vec2::ZERO);
        let skips = self.hear_skip(cx.facts.input);
        while self.state.step < self.script.steps.len() {
            if !self.state.play(cx, &self.script) {
                self.state.ticks += 1;
                cx.outputs.is_skipping = skips;
                cx.direct_scene();
                return Wake::NextTick;
            }
            self.state.advance(cx, &self.script);
        }
        // The clock stops as the game ends, so the picture could never fade in.
        if self.state.dark && cx.outcome().is_some() {
            self.state.dark = false;
            cx.fade(0.0, 0);
        }
        let played = self.script.path(&self.state.failed).into_iter();
        Staging::end(cx, played.filter_map(|it| if let Step::Stage(it) = it { Some(it) } else { None }));
        cx.end_scene(self.state.dark);
        cx.remove(cx.me().id());
        Wake::Never
    }

    fn on_touch(&mut self, cx: &mut Context, _player: Body) {
        cx.wake(cx.me().id(), Wake::NextTick);
    }

    fn draw(&self, _view: &View, _canvas: &mut Canvas) {}

    fn role(&self) -> Role {
        let role =
            if self.within > 0.0 { self.when.role().used_on_touch() } else { self.when.role().used_from_anywhere() };
        let role = if self.state.playing { Role::new().used_from_anywhere() } else { role };
        let acts = self.script.acts_between(self.state.step, self.script.steps.len(), self.state.owner);
        role.sized(self.within.max(0.0)).doing(&acts).working(Workings::Script(acts))
    }

    fn names(&self) -> Names {
        self.when.names("when").and(self.script.names("script"))
    }
}
