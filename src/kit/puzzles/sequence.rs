//! Steps that must be taken in order, or all within a time.

use crate::content::{NameKind, Names, TextOrList};
use crate::kit::things::{is_fresh, raise, raising, tile};
use crate::kit::{Plate, Switch};
use crate::prelude::*;
use serde::{Deserialize, Deserializer, Serialize, de};

/// The most steps that a world file may give one.
const MOST_STEPS: usize = 32;

/// `sequence`: sets its flag once the flags of all its steps have been set, in order or in time. A mistake clears those
/// flags, which puts out their torches and turns off their switches.
///
/// It is in nobody's way. While it is under way it shows the steps taken and the time left.
///
/// ```
/// # use adventure::{kit::*, prelude::*};
/// let mut game = Game::new();
/// game.context().spawn(Switch::rune("sun"), Vec2::new(24.0, 24.0));
/// game.context().spawn(Torch::new("moon"), Vec2::new(88.0, 24.0));
/// game.context().spawn(Sequence::new(&["sun", "moon"], "vault"), Vec2::new(56.0, 24.0));
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Sequence {
    /// The flags to set, no two alike.
    #[serde(deserialize_with = "read_steps")]
    pub steps: Vec<String>,
    /// Whether they may be set in any order.
    pub any_order: bool,
    /// How many ticks on its screen may pass from the first step to the last. With 0 there is no limit.
    pub ticks: u64,
    /// The flag that it sets when it is solved. Clearing that starts it afresh.
    pub sets: String,
    /// For how many ticks it has been under way, and whether it is solved.
    #[serde(skip_serializing_if = "is_fresh")]
    state: (u64, bool),
}

impl Default for Sequence {
    fn default() -> Self {
        Sequence::new(&[], "sequence")
    }
}

impl Sequence {
    /// One that sets `flag` once the flags `steps` have been set in that order.
    pub fn new(steps: &[&str], flag: &str) -> Self {
        let steps = steps.iter().map(|&step| step.to_owned()).collect();
        Sequence { steps, any_order: false, ticks: 0, sets: flag.to_owned(), state: (0, false) }
    }

    /// How many of its steps are taken.
    pub fn taken(&self, world: &World) -> usize {
        self.steps.iter().filter(|step| world.flag(step)).count()
    }

    /// Takes every step back.
    fn start_afresh(&mut self, cx: &mut Context) {
        self.state = (0, false);
        for step in &self.steps {
            cx.set_flag(step, false);
            Plate::release(cx, step);
        }
    }

    /// The same, and tells the player `why`.
    fn fail(&mut self, cx: &mut Context, why: &str) {
        self.start_afresh(cx);
        cx.play_sound("deny");
        cx.shake(2.0);
        cx.float_text(why, cx.player().position() - Vec2::new(0.0, 14.0 * cx.scale()), Color::rgb(255, 150, 140));
    }

    /// Judges the steps so far.
    fn judge(&mut self, cx: &mut Context) {
        let taken = self.taken(cx);
        if taken == 0 {
            self.state.0 = 0;
        } else if !self.any_order && !self.steps[..taken].iter().all(|step| cx.flag(step)) {
            self.fail(cx, "Wrong order");
        } else if taken == self.steps.len() {
            self.state = (0, true);
            raise(cx, &self.sets);
            cx.play_sound("quest");
            cx.particles(Particles::new(tile::GOLD).with_count(16), cx.me().position());
        } else if self.ticks > 0 && self.state.0 + 1 >= self.ticks {
            self.fail(cx, "Too slow");
        } else if self.ticks > 0 {
            self.state.0 += 1;
            Switch::tick_aloud(cx, self.ticks - self.state.0);
        }
    }
}

/// Reads a list of flags, or a text with commas between them.
fn read_steps<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    let (text, mut steps) = (deserializer.deserialize_any(TextOrList(","))?, Vec::new());
    for step in text.split(',').map(str::trim).filter(|step| !step.is_empty()).map(str::to_owned) {
        let fault = if step.contains(char::is_whitespace) {
            format!("{step:?} is not a flag: a name is one word, and commas go between the steps")
        } else if steps.contains(&step) {
            format!("{step:?} is a step twice: give each step a flag of its own")
        } else if steps.len() == MOST_STEPS {
            format!("a sequence has at most {MOST_STEPS} steps: make its flag a step of another")
        } else {
            steps.push(step);
            continue;
        };
        return Err(de::Error::custom(fault));
    }
    Ok(steps)
}

impl Entity for Sequence {
    fn stats(&self) -> Stats {
        Stats::entity().with_player_only(true).with_radius(0.0).with_depth(Depth::Air)
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        if cx.flag(&self.sets) {
            self.state = (0, true);
        } else if !self.state.1 {
            self.judge(cx);
        } else if !self.sets.is_empty() {
            self.start_afresh(cx);
        }
        cx.wake_on_change();
        if self.state.0 > 0 { Wake::NextTick } else { Wake::Never }
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let (taken, unit) = (self.taken(view), view.scale());
        if taken == 0 || self.state.1 {
            return;
        }
        for step in 0..self.steps.len() {
            let at = view.me().position()
                + Vec2::new(step as f32 - (self.steps.len() - 1) as f32 / 2.0, -0.5) * (7.0 * unit);
            canvas.circle(at, 3.0 * unit, Color::rgb(34, 24, 44));
            canvas.circle(at, 2.0 * unit, if step < taken { tile::GOLD } else { Color::rgb(110, 104, 124) });
        }
        Switch::draw_timer(view, canvas, self.ticks.saturating_sub(self.state.0), self.ticks);
    }

    fn role(&self) -> Role {
        if self.steps.is_empty() {
            return Role::new();
        }
        let mut role = self.steps.iter().fold(Role::new(), |role, step| role.needs_flag(step, true));
        if !self.any_order {
            role = role.assuming("the steps of a sequence can be taken in their order");
        }
        if self.ticks > 0 {
            role = role.assuming("the player is quick enough for a timed sequence");
        }
        raising(role, &self.sets).used_from_anywhere().repeatable()
    }

    fn names(&self) -> Names {
        let names = Names::new().provides("sets", NameKind::Flag, &self.sets);
        self.steps.iter().fold(names, |names, step| names.uses("steps", NameKind::Flag, step))
    }
}
