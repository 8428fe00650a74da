//! Short scenes, in which the game takes the controls.

use super::condition::raise;
use super::scene_script::Step;
use super::scene_staging::Staging;
use super::scene_walks::{Walk, steer};
use super::speakers::as_said;
use super::{Condition, Dialogue, Person, SceneScript, is_fresh, tile};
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
    state: State,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct State {
    playing: bool,
    step: usize,
    /// How many updates the step has had.
    ticks: u32,
    /// Whether it has faded out and not yet in.
    dark: bool,
    /// Whether it has gone to another screen with the player.
    #[serde(skip_serializing_if = "is_fresh")]
    travelled: bool,
    /// These two are those of the [`Walk`] under way.
    #[serde(skip_serializing_if = "is_fresh")]
    patience: u32,
    #[serde(skip_serializing_if = "is_fresh")]
    detour: bool,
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
}

/// Plays one tick of `step`, and says whether it is over.
fn play(cx: &mut Context, step: &Step, state: &mut State) -> bool {
    let ticks = state.ticks;
    // A scene that changes screen gets a new body, which is younger than the step.
    let has_come_along = ticks > 0 && cx.age(cx.me().id()) <= Some(ticks.into());
    if has_come_along {
        state.travelled = true;
        Dialogue::inherit_answer(cx);
    }
    match step {
        Step::Say { speaker, words, choices, line } if ticks == 0 => {
            let labels: Vec<&String> = choices.iter().map(|(label, _)| label).collect();
            as_said(Dialogue::new(words).with_speaker(speaker).with_choices(&labels), line, cx).open(cx);
            return false;
        }
        Step::Say { choices, .. } => {
            if let Some((_, flag)) = Dialogue::take_answer(cx).and_then(|choice| choices.get(choice)) {
                raise(cx, flag);
            }
        }
        Step::Walk { who, .. } if who.is_empty() && has_come_along => {}
        Step::Walk { who, tile } => return walk(cx, who, *tile, state),
        Step::Face { who, way } if who.is_empty() => cx.set_facing(cx.player().id(), way.vector()),
        Step::Face { who, way } => {
            if let Some(person) = find(cx, who, state.travelled).and_then(|body| cx.behavior_mut::<Person>(body.id())) {
                person.pose(*way, false);
            }
        }
        Step::Wait(length) => return ticks >= *length || has_come_along,
        Step::Fade { darkness, ticks: length } => {
            if ticks == 0 {
                cx.fade(*darkness, (*length).into());
            }
            return ticks >= *length;
        }
        Step::Flag(flag, on) => {
            cx.set_flag(flag, *on);
            // A door must have had its turn to follow the flag before the next step walks through it.
            return ticks >= 2;
        }
        Step::Give(item, count) => cx.hand_over(item, *count),
        Step::Spawn(name, tile) => {
            let at = cx.screen().tile_centre(*tile);
            cx.play_animation("poof", at, 20);
            cx.spawn_named(name, at);
        }
        Step::Sound(name) => cx.play_sound(name),
        Step::Music(name) => cx.play_music(name.as_deref()),
        Step::Shake(pixels) => cx.shake(*pixels),
        Step::Stage(staging) => {
            if ticks == 0 {
                staging.begin(cx, |cx, name| find(cx, name, false));
            }
            return ticks >= staging.length() || has_come_along;
        }
    }
    true
}

/// The person called `name` on this screen, or on any if the scene has `travelled`. With none there is a warning.
fn find(cx: &mut Context, name: &str, travelled: bool) -> Option<Body> {
    let is_called = |body: &Body| cx.behavior::<Person>(body.id()).is_some_and(|it| it.name.eq_ignore_ascii_case(name));
    let elsewhere = if travelled { cx.everywhere::<Person>() } else { Vec::new() };
    let found = cx.all::<Person>().into_iter().chain(elsewhere).find(is_called);
    if found.is_none() {
        cx.warn(&format!(
            "a scene on screen {:?} names {name:?}, but no person there is called so",
            cx.screen().name()
        ));
    }
    found
}

/// Plays one tick of a walk by `who` to `tile`, and says whether it is over.
fn walk(cx: &mut Context, who: &str, tile: Vec2, state: &mut State) -> bool {
    let found = if who.is_empty() { Some(cx.player()) } else { find(cx, who, state.travelled) };
    let Some((walker, place)) = found.and_then(|body| Some((body, cx.place(body.id())?))) else { return true };
    let to = cx.screens()[place.screen].tile_centre(tile);
    if place.screen != cx.facts.screen {
        // Nobody sees them go.
        cx.set_position(walker.id(), to);
        if let Some(person) = cx.behavior_mut::<Person>(walker.id()) {
            person.pose(person.facing, false);
        }
        return true;
    }
    let walk = Walk { walker, to, ticks: state.ticks, patience: &mut state.patience, detour: &mut state.detour };
    if who.is_empty() { walk.lead_player(cx) } else { walk.lead_person(cx) }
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
            if Scene::is_playing(cx) {
                return Wake::NextTick;
            }
            self.state.playing = true;
        }
        steer(cx, Vec2::ZERO);
        while let Some(step) = self.script.steps.get(self.state.step) {
            if !play(cx, step, &mut self.state) {
                self.state.ticks += 1;
                cx.direct_scene();
                return Wake::NextTick;
            }
            if let Step::Fade { darkness, .. } = step {
                self.state.dark = *darkness > 0.0;
            }
            self.state = State { step: self.state.step + 1, ticks: 0, patience: 0, detour: false, ..self.state };
        }
        Staging::end(
            cx,
            self.script.steps.iter().filter_map(|it| if let Step::Stage(it) = it { Some(it) } else { None }),
        );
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
        let steps = self.script.steps.iter().skip(self.state.step);
        let role =
            role.sized(self.within.max(0.0)).working(Workings::Script(steps.clone().filter_map(Step::act).collect()));
        steps.fold(role, |role, step| match step {
            Step::Flag(flag, on) => role.sets_flag(flag, *on),
            Step::Give(item, count) => role.hands_over(item, *count),
            Step::Say { choices, .. } => {
                let mut flags = choices.iter().filter(|(_, flag)| !flag.is_empty());
                let Some((label, flag)) = flags.next() else { return role };
                let role = role.sets_flag(flag, true).assuming(&format!("the player answers {label:?}"));
                if flags.next().is_some() { role.may_do_more() } else { role }
            }
            Step::Walk { who, .. } if !who.is_empty() => role.may_do_more(),
            Step::Spawn(..) => role.may_do_more(),
            _ => role,
        })
    }

    fn names(&self) -> Names {
        self.when.names("when").and(self.script.names("script"))
    }
}
