//! What each step of a script does.

use super::condition::raise;
use super::scene_script::{SceneScript, Step};
use super::scene_walks::Walk;
use super::speakers::as_said;
use super::{Dialogue, Person, is_fresh, scene_cast};
use crate::prelude::*;
use crate::sim::Request;
use serde::{Deserialize, Serialize};

/// How far a scene has got.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct State {
    pub playing: bool,
    pub step: usize,
    /// How many updates the step has had.
    pub ticks: u32,
    /// Whether it has faded out and not yet in.
    pub dark: bool,
    /// Whether it has gone to another screen with the player.
    #[serde(skip_serializing_if = "is_fresh")]
    travelled: bool,
    /// These two are those of the [`Walk`] under way.
    #[serde(skip_serializing_if = "is_fresh")]
    patience: u32,
    #[serde(skip_serializing_if = "is_fresh")]
    detour: bool,
    /// The same for each of the steps that are played together, and whether that is over.
    #[serde(skip_serializing_if = "is_fresh")]
    tracks: Vec<(u32, bool, bool)>,
    /// A bit for each choice of the open question that is not on offer.
    #[serde(skip_serializing_if = "is_fresh")]
    hidden: u32,
    /// The indices of the `if`s that did not hold.
    #[serde(skip_serializing_if = "is_fresh")]
    pub failed: Vec<usize>,
    /// The body whose script it is, unless it is a scene's own.
    #[serde(skip_serializing_if = "is_fresh")]
    pub owner: Option<Id>,
    /// For how many ticks the player has asked to skip it.
    #[serde(skip_serializing_if = "is_fresh")]
    pub held: u32,
}

impl State {
    /// Plays one tick of the step of `script` that it is at, and says whether that is over.
    pub fn play(&mut self, cx: &mut Context, script: &SceneScript) -> bool {
        let Step::Together(end) = script.steps[self.step] else { return self.play_one(cx, &script.steps[self.step]) };
        let steps = &script.steps[self.step + 1..end];
        self.tracks.resize(steps.len(), Default::default());
        for (index, step) in steps.iter().enumerate() {
            if let (patience, detour, false) = self.tracks[index] {
                (self.patience, self.detour) = (patience, detour);
                let is_over = self.play_one(cx, step);
                self.tracks[index] = (self.patience, self.detour, is_over);
            }
        }
        self.tracks.iter().all(|&(.., is_over)| is_over)
    }

    /// Goes on to the step of `script` that follows.
    pub fn advance(&mut self, world: &World, script: &SceneScript) {
        self.step = match &script.steps[self.step] {
            Step::If(when, next) if !when.holds(world) => {
                self.failed.push(self.step);
                *next
            }
            Step::Else(next) | Step::Together(next) => *next,
            Step::Finish(_) => script.steps.len(),
            _ => self.step + 1,
        };
        (self.ticks, self.patience, self.detour, self.hidden, self.tracks) = Default::default();
    }

    /// Plays one tick of `step`, and says whether it is over.
    fn play_one(&mut self, cx: &mut Context, step: &Step) -> bool {
        let ticks = self.ticks;
        // A scene that changes screen gets a new body, which is younger than the step.
        let has_come_along = ticks > 0 && cx.age(cx.me().id()) <= Some(ticks.into());
        if has_come_along {
            self.travelled = true;
            Dialogue::inherit_answer(cx);
        }
        match step {
            Step::Say { speaker, words, choices, line } if ticks == 0 => {
                let mut labels = Vec::new();
                for (index, choice) in choices.iter().enumerate() {
                    if choice.when.holds(cx) { labels.push(&choice.label) } else { self.hidden |= 1 << index }
                }
                as_said(Dialogue::new(words).with_speaker(speaker).with_choices(&labels), line, self.owner, cx)
                    .open(cx);
                return false;
            }
            Step::Say { choices, .. } => {
                let mut offered = (0..).zip(choices).filter(|(index, _)| self.hidden.unbounded_shr(*index) & 1 == 0);
                if let Some((_, choice)) = Dialogue::take_answer(cx).and_then(|answer| offered.nth(answer)) {
                    raise(cx, &choice.flag);
                }
            }
            Step::Walk { who, .. } if who.is_empty() && has_come_along => {}
            Step::Walk { who, tile } => return self.walk(cx, who, *tile),
            Step::Face { who, way } if who.is_empty() => cx.set_facing(cx.player().id(), way.vector()),
            Step::Face { who, way } => {
                let body = scene_cast::person(cx, who, self.travelled);
                if let Some(person) = body.and_then(|body| cx.behavior_mut::<Person>(body.id())) {
                    person.pose(*way, false);
                }
            }
            Step::Wait(length) => return ticks >= *length || has_come_along,
            Step::Fade { darkness, ticks: length } => {
                if ticks == 0 {
                    cx.fade(*darkness, (*length).into());
                }
                if ticks < *length {
                    return false;
                }
                self.dark = *darkness > 0.0;
            }
            Step::Flag(flag, on) => {
                cx.set_flag(flag, *on);
                // A door must have had its turn to follow the flag before the next step walks through it.
                return ticks >= 2;
            }
            Step::Give(item, count) => cx.hand_over(item, *count),
            Step::Take(item, count) => _ = cx.take(item, cx.count(item).min(*count)),
            Step::Heal(health) => cx.heal(cx.player().id(), *health),
            Step::Spawn(name, tile) => {
                let at = cx.screen().tile_centre(*tile);
                cx.play_animation("poof", at, 20);
                cx.spawn_named(name, at);
            }
            Step::Remove(name) if name.is_empty() => self.owner.into_iter().for_each(|id| cx.remove(id)),
            Step::Remove(name) => scene_cast::things(cx, name).into_iter().for_each(|id| cx.remove(id)),
            Step::Teleport(name, tile) if ticks == 0 => {
                let name = if name.is_empty() { cx.screen().name() } else { name }.to_owned();
                // With no such screen, `go_to` gives the warning.
                cx.go_to(&name, cx.screen_named(&name).map_or(Vec2::ZERO, |screen| screen.tile_centre(*tile)));
                return false;
            }
            // The doors there must have their turn too.
            Step::Teleport(..) => return ticks >= 2,
            Step::Animate { sprite, who, tile, ticks: length } => {
                if ticks == 0 {
                    let body = if who.is_empty() { Some(cx.player()) } else { scene_cast::thing_here(cx, who) };
                    let at = tile.map(|tile| cx.screen().tile_centre(tile)).or(body.map(|body| body.position()));
                    at.into_iter().for_each(|at| cx.play_animation(sprite, at, (*length).into()));
                }
                return ticks >= *length || has_come_along;
            }
            Step::Sound(name) => cx.play_sound(name),
            Step::Music(name) => cx.play_music(name.as_deref()),
            Step::Shake(pixels) => cx.shake(*pixels),
            Step::Stage(staging) => {
                if ticks == 0 {
                    staging.begin(cx, scene_cast::thing_here);
                }
                return ticks >= staging.length() || has_come_along;
            }
            // The game is saved as this tick ends, so the next step waits for that.
            Step::Save if ticks == 0 => {
                cx.request(Request::Save);
                return false;
            }
            Step::Finish(outcome) => cx.finish(*outcome),
            Step::Save | Step::If(..) | Step::Else(_) | Step::Together(_) => {}
        }
        true
    }

    /// Plays one tick of a walk by `who` to `tile`, and says whether it is over.
    fn walk(&mut self, cx: &mut Context, who: &str, tile: Vec2) -> bool {
        let found = if who.is_empty() { Some(cx.player()) } else { scene_cast::person(cx, who, self.travelled) };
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
        let walk = Walk { walker, to, ticks: self.ticks, patience: &mut self.patience, detour: &mut self.detour };
        if who.is_empty() { walk.lead_player(cx) } else { walk.lead_person(cx) }
    }
}
