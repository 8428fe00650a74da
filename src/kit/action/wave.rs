//! Monsters on a timetable.

use crate::content::{NameKind, Names};
use crate::kit::things::{Condition, raise};
use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// The most monsters that one batch brings.
const LARGEST_BATCH: u32 = 100_000;

/// Where the monsters of a batch appear.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Formation {
    /// Each at a random spot from which it can reach the player.
    #[default]
    Anywhere,
    /// Each in a random direction from the player, at the wave's distance or up to twice that.
    Around,
    /// Evenly on a circle round the player, at the wave's distance.
    Ring,
    /// Together, in one direction from the player, at the wave's distance.
    Pack,
}

/// Batches of one kind of monster, on a timetable. Times are in ticks, 60 to a second.
///
/// Spawn it or place it as `wave`, and it keeps its own time. Or keep a list of them in your
/// [`Rules`], and [`run`](Self::run) each by any clock.
///
/// ```
/// # use adventure::{kit::Wave, prelude::*};
/// # let mut game = Game::new();
/// let bats = Wave::new("bat").with_start(600).with_end(4200).with_every(300).with_count(2).with_last_count(12);
/// game.context().spawn(bats, Vec2::ZERO);
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[must_use]
pub struct Wave {
    monster: String,
    start: u64,
    end: u64,
    every: u64,
    count: u32,
    /// 0 for the same as `count`.
    last_count: u32,
    /// 0 for no limit.
    limit: u32,
    formation: Formation,
    distance: f32,
    when: Condition,
    sets: String,
    /// For how many ticks it has run.
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<u64>,
}

impl Wave {
    /// One of the monster that is registered as `monster`, every 5 seconds for 30. `"monster"` is the prototype.
    pub fn new(monster: &str) -> Self {
        Wave {
            monster: monster.to_owned(),
            start: 0,
            end: 1800,
            every: 300,
            count: 1,
            last_count: 0,
            limit: 0,
            formation: Formation::Anywhere,
            distance: 120.0,
            when: Condition::default(),
            sets: String::new(),
            clock: None,
        }
    }

    /// The tick of its clock in which the first batch comes.
    pub fn with_start(self, start: u64) -> Self {
        Wave { start, ..self }
    }

    /// From this tick of its clock on, no batch but the first comes.
    pub fn with_end(self, end: u64) -> Self {
        Wave { end, ..self }
    }

    /// How many ticks pass between two batches.
    pub fn with_every(self, every: u64) -> Self {
        Wave { every, ..self }
    }

    /// How many monsters are in a batch.
    pub fn with_count(self, count: u32) -> Self {
        Wave { count, ..self }
    }

    /// The batches grow or shrink evenly, so that the last has this many.
    pub fn with_last_count(self, last_count: u32) -> Self {
        Wave { last_count, ..self }
    }

    /// It brings no more while the screen has `limit` monsters, of any kind.
    pub fn with_limit(self, limit: u32) -> Self {
        Wave { limit, ..self }
    }

    /// Where they appear. A spot with no room is swapped for another.
    pub fn with_formation(self, formation: Formation) -> Self {
        Wave { formation, ..self }
    }

    /// How many pixels from the player a formation appears. Without this it is 120.
    pub fn with_distance(self, distance: f32) -> Self {
        Wave { distance, ..self }
    }

    /// Its own clock runs only while `when` holds.
    pub fn with_when(self, when: Condition) -> Self {
        Wave { when, ..self }
    }

    /// The flag that it sets once it is over and the screen has no monsters.
    pub fn with_sets(self, flag: &str) -> Self {
        Wave { sets: flag.to_owned(), ..self }
    }

    /// Spawns the batch that is due at the tick `clock`, if one is. Call it once for each tick from 0.
    pub fn run(&self, cx: &mut Context, clock: u64) {
        let room = if self.limit == 0 { u32::MAX } else { self.limit.saturating_sub(cx.monster_count() as u32) };
        let count = self.due(clock).min(room).min(LARGEST_BATCH);
        let mut heading = None;
        for index in 0..count {
            let at = self.spot(cx, &mut heading, index, count);
            if cx.spawn_named(&self.monster, at).is_none() {
                return;
            }
            if self.formation == Formation::Anywhere {
                cx.play_animation("poof", at, 18);
                cx.play_sound_at("spawn", at);
            }
        }
    }

    /// The tick of the first batch, the ticks between two, and the number of the last.
    fn timetable(&self) -> (u64, u64, u64) {
        let (start, every) = (self.start, self.every.max(1));
        (start, every, self.end.saturating_sub(start).saturating_sub(1) / every)
    }

    /// How many monsters are due at the tick `clock`.
    fn due(&self, clock: u64) -> u32 {
        let (start, every, last) = self.timetable();
        let batch = clock.checked_sub(start).filter(|since| since % every == 0).map(|since| since / every);
        let Some(batch) = batch.filter(|&batch| batch <= last) else { return 0 };
        let growth = if self.last_count == 0 { 0.0 } else { f64::from(self.last_count) - f64::from(self.count) };
        (f64::from(self.count) + growth * batch as f64 / last.max(1) as f64).round() as u32
    }

    /// Where the monster numbered `index` of `count` appears. A batch shares its `heading`.
    fn spot(&self, cx: &Context, heading: &mut Option<Vec2>, index: u32, count: u32) -> Vec2 {
        let player = cx.player().position();
        for tries in 0..8 {
            let ahead = *heading.get_or_insert_with(|| cx.random_direction()) * self.distance;
            let offset = match self.formation {
                Formation::Anywhere => break,
                Formation::Ring if tries == 0 => ahead.rotated(std::f32::consts::TAU * index as f32 / count as f32),
                Formation::Pack => ahead + cx.random_direction() * 7.0 * cx.random_f32(0.0..count as f32).sqrt(),
                _ => cx.random_direction() * self.distance * cx.random_f32(1.0..2.0),
            };
            let spot = player + offset * cx.scale();
            if spot.is_finite() && cx.fits(spot, 6.0 * cx.scale()) {
                return spot;
            }
            if self.formation == Formation::Pack {
                *heading = None;
            }
        }
        cx.random_spawn_point()
    }
}

impl Default for Wave {
    fn default() -> Self {
        Wave::new("monster")
    }
}

impl Entity for Wave {
    fn stats(&self) -> Stats {
        Stats::entity().with_player_only(true)
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        let ((start, every, last), clock) = (self.timetable(), self.clock.unwrap_or(0));
        let over = clock > start.saturating_add(every.saturating_mul(last));
        if over && cx.monster_count() == 0 {
            raise(cx, &self.sets);
            cx.remove(cx.me().id());
        } else if over {
            cx.wake_on_change();
        } else if !self.when.holds(cx) {
            return self.when.watch(cx);
        } else {
            self.run(cx, clock);
            self.clock = Some(clock.saturating_add(1));
            return Wake::NextTick;
        }
        Wake::Never
    }

    /// It shows only in the editor, where no time has passed.
    fn draw(&self, view: &View, canvas: &mut Canvas) {
        if view.now() == 0 {
            canvas.sprite("portal", view.me().position());
        }
    }

    fn role(&self) -> Role {
        let when = self.when.role().used_from_anywhere();
        let role = when.clone().lets_out(&self.monster, when);
        if self.sets.is_empty() {
            return role;
        }
        role.needs_clear_screen().sets_flag(&self.sets, true).assuming("what a wave brings can be defeated")
    }

    fn names(&self) -> Names {
        self.when.names("when").uses("monster", NameKind::Type, &self.monster).provides(
            "sets",
            NameKind::Flag,
            &self.sets,
        )
    }
}
