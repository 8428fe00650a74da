//! Short scenes, in which the game takes the controls.

use super::condition::raise;
use super::scene_script::Step;
use super::{Condition, Dialogue, Person, SceneScript, is_fresh, tile};
use crate::content::Names;
use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// After this many ticks a walk that has not arrived is given up, so that a scene always ends.
const LONGEST_WALK: u32 = 600;
/// How far a person walks in a tick, in pixels.
const STRIDE: f32 = 0.9;

/// `scene`: unseen. It plays its script once, while the player can only watch.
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

/// Plays one tick of `step`, which has had `ticks` so far, and says whether it is over.
fn play(cx: &mut Context, step: &Step, ticks: u32) -> bool {
    match step {
        Step::Say { speaker, words, choices } if ticks == 0 => {
            let labels: Vec<&String> = choices.iter().map(|(label, _)| label).collect();
            Dialogue::new(words).with_speaker(speaker).with_choices(&labels).open(cx);
            return false;
        }
        Step::Say { choices, .. } => {
            if let Some((_, flag)) = Dialogue::take_answer(cx).and_then(|choice| choices.get(choice)) {
                raise(cx, flag);
            }
        }
        Step::Walk { who, tile } => {
            let to = cx.screen().tile_centre(*tile);
            return if who.is_empty() {
                ticks >= LONGEST_WALK || walk_player(cx, to)
            } else {
                walk(cx, who, to, ticks)
            };
        }
        Step::Face { who, way } if who.is_empty() => cx.set_facing(cx.player().id(), way.vector()),
        Step::Face { who, way } => {
            if let Some(person) = find(cx, who).and_then(|body| cx.behavior_mut::<Person>(body.id())) {
                person.pose(*way, false);
            }
        }
        Step::Wait(length) => return ticks >= *length,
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
    }
    true
}

/// The person called `name` on this screen. With none there is a warning.
fn find(cx: &mut Context, name: &str) -> Option<Body> {
    let is_called = |body: &Body| cx.behavior::<Person>(body.id()).is_some_and(|it| it.name.eq_ignore_ascii_case(name));
    let found = cx.all::<Person>().into_iter().find(is_called);
    if found.is_none() {
        cx.warn(&format!(
            "a scene on screen {:?} names {name:?}, but no person there is called so",
            cx.screen().name()
        ));
    }
    found
}

/// Has the player move so from this tick on, whether or not they have had their update yet.
fn steer(cx: &mut Context, movement: Vec2) {
    let (player, input) = (cx.player(), Input::new().with_movement(movement));
    cx.take_control(Some(input));
    cx.set_velocity(player.id(), input.movement() * player.speed());
}

/// Steers the player round walls toward `to`, and says whether they are there or cannot get there.
fn walk_player(cx: &mut Context, to: Vec2) -> bool {
    let player = cx.player();
    let stride = (player.speed() / TICKS_PER_SECOND as f32).max(0.01);
    let corners = cx.path(player.position(), to).unwrap_or_default();
    let Some(next) = corners.into_iter().find(|corner| corner.distance(player.position()) > 0.5) else { return true };
    steer(cx, (next - player.position()) / stride);
    false
}

/// Moves a person straight toward `to`, and says whether they are there.
fn walk(cx: &mut Context, who: &str, to: Vec2, ticks: u32) -> bool {
    let Some(body) = find(cx, who) else { return true };
    let (from, player) = (body.position(), cx.player().position());
    let next = from + (to - from).limited(STRIDE);
    // They stop short of the player, whom they would wall in.
    let bumps = tile::at(cx, next) != tile::at(cx, from) && tile::at(cx, next).grown(5.9).contains(player);
    let over = bumps || ticks >= LONGEST_WALK || next.distance(to) < 0.01;
    cx.set_position(body.id(), if bumps { tile::at(cx, from).centre() } else { next });
    if let Some(person) = cx.behavior_mut::<Person>(body.id()) {
        person.pose(if to == from { person.facing } else { Direction::of(to - from) }, !over);
    }
    over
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
            if !play(cx, step, self.state.ticks) {
                self.state.ticks += 1;
                return Wake::NextTick;
            }
            if let Step::Fade { darkness, .. } = step {
                self.state.dark = *darkness > 0.0;
            }
            (self.state.step, self.state.ticks) = (self.state.step + 1, 0);
        }
        if self.state.dark {
            cx.fade(0.0, 30);
        }
        cx.take_control(None);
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
        self.script.steps.iter().skip(self.state.step).fold(role, |role, step| match step {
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
