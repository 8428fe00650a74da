//! Turning an errand into inputs, tick by tick, on the real game.

mod carrying;
mod crossing;
mod deeds;
mod fighting;
mod menus;
mod pushing;
mod rounds;
mod walking;

pub(super) use pushing::can_pull;
pub(super) use rounds::steps_of_a_round;

use super::map::{Chart, Room};
use super::meter::Meter;
use crate::base::{Random, Vec2};
use crate::content::{Passage, Trigger};
use crate::sim::{Button, Context, Id, Input, Outcome};
use crate::space::Gait;

/// For how many ticks a scene may keep the controls before the bot stops waiting for them: ten minutes.
const LONGEST_SCENE: u64 = 36_000;
/// For how many ticks a jump or a fall may last before the bot tries the controls again.
const LONGEST_FLIGHT: u64 = 240;
/// What a defeat counts as, in health.
const DEFEAT: u32 = 10_000;
/// For how many ticks the bot plays between two chances to think again, and how many more it looks ahead.
const STRETCH: u64 = 20;
const LOOK_AHEAD: u64 = 16;

/// How well somebody plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Skill {
    /// How many ways of playing a dangerous moment are tried, of which the best is kept. With 1 there is no foresight.
    pub tries: u32,
    /// For how many ticks of a fight they hold the keys before they look again.
    pub lag: u64,
}

impl Skill {
    /// The bot at its best.
    pub const BEST: Skill = Skill { tries: 10, lag: 1 };
    /// One who takes whatever comes.
    pub const RECKLESS: Skill = Skill { tries: 1, lag: 1 };
}

/// A game, and the inputs that it has been given.
pub(super) struct Hands<'a> {
    pub cx: Context,
    pub inputs: Vec<Input>,
    pub meter: Meter<'a>,
    pub random: Random,
    pub skill: Skill,
    /// The game's own buttons.
    buttons: &'a [Button],
    /// The health that has been lost.
    hurt: u32,
    /// Whether a scene or a menu will not give the controls back.
    is_held: bool,
    /// A number that changes whenever the player has left the ground.
    flights: u64,
    /// Whether a load in the player's hands is there on purpose.
    keeps_load: bool,
}

/// A moment to go back to.
struct Mark {
    cx: Context,
    inputs: usize,
    hurt: u32,
}

/// What came of one way of playing a moment.
struct Attempt {
    /// The good that it did, health aside.
    gain: f32,
    /// Whether no other way need be tried, unless this one hurts.
    will_do: bool,
}

impl<'a> Hands<'a> {
    /// Takes over the game in `cx`, whose own buttons are `buttons`.
    pub fn new(cx: Context, meter: Meter<'a>, buttons: &'a [Button], seed: u64) -> Self {
        let (inputs, random) = (Vec::new(), Random::new(seed));
        Hands {
            cx,
            inputs,
            meter,
            random,
            skill: Skill::BEST,
            buttons,
            hurt: 0,
            is_held: false,
            flights: 0,
            keeps_load: false,
        }
    }

    /// Takes over another game, with no inputs so far.
    pub fn take_over(&mut self, cx: Context) {
        (self.cx, self.hurt, self.is_held) = (cx, 0, false);
        self.inputs.clear();
    }

    /// Whether there is no playing on.
    pub fn is_over(&self) -> bool {
        self.cx.outcome().is_some() || self.meter.is_spent() || self.is_held
    }

    /// Whether the game is lost, or will never obey again.
    pub fn has_failed(&self) -> bool {
        self.cx.outcome() == Some(Outcome::Lost) || self.is_held
    }

    /// Where the player is.
    fn at(&self) -> Vec2 {
        self.cx.player().position()
    }

    /// Their screen as it is now.
    fn room(&self) -> Room {
        Room::new(&self.cx, self.cx.facts.screen)
    }

    /// All that they can get to now.
    fn chart(&mut self) -> Chart {
        let chart = Chart::new(&self.cx);
        self.meter.charge(chart.size / 16);
        chart
    }

    /// Whether they are in a jump, a fall or the like, which no key changes.
    fn is_in_the_air(&self) -> bool {
        let cx = &self.cx;
        if cx.ability().is_none() || cx.ability_ticks() >= LONGEST_FLIGHT {
            return false;
        }
        let (tuning, is_aloft) = (cx.tuning(), cx.player_measures().gait != Gait::Walking);
        // A fall goes on for a moment on the screen below.
        let is_landing = cx.since_arrival() <= cx.ability_ticks() && !cx.underfoot(self.at()).swim;
        tuning.trigger == Trigger::AtOnce && (is_aloft || is_landing)
            || is_aloft && matches!(tuning.passage, Passage::Leap | Passage::Grapple)
    }

    /// A number that changes whenever the player is put somewhere else.
    fn visit(&self) -> u64 {
        self.cx.facts.arrival.0
    }

    /// One tick. The input is noted first, so that a panic leaves the way to it.
    fn tick(&mut self, input: Input) {
        let before = self.cx.player().health();
        self.inputs.push(input);
        self.cx.tick(&input);
        self.meter.count();
        let (lost, is_defeated) = harm(&self.cx, before);
        self.hurt = self.hurt.saturating_add(if is_defeated { DEFEAT } else { lost });
    }

    /// One tick, and then all those of any scene, menu or flight that it starts.
    fn play(&mut self, input: Input) {
        if !self.is_over() {
            self.tick(input);
            self.sit_through();
        }
    }

    /// Gets past the title screen, and lets the things of the first screen have their first turns.
    pub fn begin(&mut self) {
        self.sit_through();
        (0..2).for_each(|_| self.play(Input::new()));
    }

    /// Plays `inputs` as they are.
    pub fn repeat(&mut self, inputs: &[Input]) {
        inputs.iter().for_each(|&input| self.tick(input));
    }

    /// Plays until the player has the controls.
    pub fn sit_through(&mut self) {
        let start = self.inputs.len();
        while !self.is_over() && (self.cx.menu_is_open() || self.cx.facts.puppet.is_some() || self.is_in_the_air()) {
            self.flights += u64::from(self.is_in_the_air());
            if self.cx.menu_is_open() {
                self.close_menu()
            } else {
                self.tick(Input::new())
            }
            self.is_held |= (self.inputs.len() - start) as u64 > LONGEST_SCENE;
        }
    }

    fn mark(&self) -> Mark {
        Mark { cx: self.cx.clone(), inputs: self.inputs.len(), hurt: self.hurt }
    }

    fn go_back(&mut self, mark: &Mark) {
        (self.cx, self.hurt, self.is_held) = (mark.cx.clone(), mark.hurt, false);
        self.inputs.truncate(mark.inputs);
    }

    /// Plays the next moment as well as it can. `attempt` plays it in the way with the given number, and `go_on` plays
    /// on from there, to see what comes of that. A point of health is worth `fear` of gain.
    fn at_best(
        &mut self,
        fear: f32,
        mut attempt: impl FnMut(&mut Self, u32) -> Attempt,
        mut go_on: impl FnMut(&mut Self),
    ) {
        if self.skill.tries <= 1 {
            attempt(self, 0);
            return;
        }
        let (start, mut best) = (self.mark(), None::<(f32, Mark, Vec<Input>)>);
        for number in 0..self.skill.tries {
            let Attempt { gain, will_do } = attempt(self, number);
            let looks_ahead = self.cx.monster_count() > 0 && !self.is_over();
            if self.cx.outcome() == Some(Outcome::Won) || will_do && self.hurt == start.hurt && !looks_ahead {
                return;
            }
            let (end, is_held) = (self.mark(), self.is_held);
            if looks_ahead {
                go_on(self);
            }
            // What is only foreseen may yet be dodged.
            let hurt = (end.hurt - start.hurt) as f32 + (self.hurt - end.hurt) as f32 / 2.0;
            let worth = gain - fear * hurt - if is_held { DEFEAT as f32 } else { 0.0 };
            if best.as_ref().is_none_or(|best| worth > best.0) {
                let inputs = self.inputs[start.inputs..end.inputs].to_vec();
                best = Some((worth, end, inputs));
            }
            if will_do && hurt == 0.0 || self.meter.is_spent() || number + 1 == self.skill.tries {
                break;
            }
            self.go_back(&start);
        }
        if let Some((_, end, inputs)) = best {
            self.inputs.truncate(start.inputs);
            self.inputs.extend(inputs);
            (self.cx, self.hurt, self.is_held) = (end.cx, end.hurt, false);
            self.sit_through();
        }
    }

    /// One of the eight ways that keys give, or none.
    fn any_way(&self) -> Vec2 {
        let key = || self.random.range(0..=2) as f32 - 1.0;
        Vec2::new(key(), key())
    }
}

/// The health that the last tick took from a player who had `before`, and whether it defeated them.
pub(super) fn harm(cx: &Context, before: u32) -> (u32, bool) {
    let health = cx.player().health();
    let is_brought_back = cx.since_arrival() == 0 && cx.since_hurt(Id::PLAYER) == Some(0) && health >= before;
    let is_defeated = health == 0 || cx.outcome() == Some(Outcome::Lost) || is_brought_back && !cx.menu_is_open();
    (if is_defeated { before } else { before.saturating_sub(health) }, is_defeated)
}
