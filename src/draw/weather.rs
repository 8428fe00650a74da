//! Rain, snow and leaves. Each speck is a function of the time, so none is stored or updated.

use super::{Canvas, Look};
use crate::base::{Color, HexColor, Random, Rect, TICK_SECONDS, Vec2, scramble};
use serde::{Deserialize, Serialize};

/// The specks repeat at this distance, which is a little more than the usual view.
const PERIOD: Vec2 = Vec2::new(416.0, 248.0);
/// A speck is drawn while it is this near to the view.
const MARGIN: f32 = 16.0;
/// The most specks in one period, and about the most in view.
const MOST: (u32, f32) = (2000, 20_000.0);
/// For how many ticks a splash plays, or a speck fades in or out.
const BRIEF: f32 = 14.0;

/// A row of `[weathers]`: specks that fall or drift over a screen. Each field is the key of the same name.
///
/// ```
/// use adventure::{catalog::Weather, prelude::*};
///
/// let mut embers = Weather::default();
/// (embers.sprite, embers.velocity) = ("spark".into(), Vec2::new(5.0, -20.0));
///
/// let mut game = Game::new();
/// game.define_weather("embers", embers)?;
/// game.context().set_weather(Some("embers"));
/// # Ok::<(), adventure::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Weather {
    /// What each speck looks like. It plays its animation.
    pub sprite: String,
    /// What its colours are multiplied by.
    #[serde(with = "HexColor")]
    pub color: Color,
    /// About how many are in a view of the usual size, up to 2,000.
    pub count: u32,
    /// How fast they go, in pixels a second. Each is up to a quarter faster or slower.
    pub velocity: Vec2,
    /// How far each swings from side to side, in pixels.
    pub sway: f32,
    /// For how many ticks each lasts.
    pub ticks: u32,
    /// The animation that plays where one lands. With none, it fades away.
    pub splash: String,
}

impl Default for Weather {
    fn default() -> Self {
        let (sprite, splash) = Default::default();
        Weather {
            sprite,
            color: Color::WHITE,
            count: 40,
            velocity: Vec2::new(0.0, 30.0),
            sway: 0.0,
            ticks: 180,
            splash,
        }
    }
}

impl Weather {
    /// The key at fault and why, if the row makes no sense.
    pub(crate) fn fault(&self) -> Option<(&'static str, &'static str)> {
        let faults = [
            (self.sprite.is_empty(), "sprite", "it needs a sprite, or a `like` such as \"rain\""),
            (self.count > MOST.0, "count", "\"count\" must be 2000 or less"),
            (!(0.0..=1e4).contains(&self.velocity.length()), "velocity", "its speed must be 10000 or less"),
            (!(0.0..=1e3).contains(&self.sway), "sway", "\"sway\" must be from 0 to 1000"),
            (self.ticks == 0, "ticks", "\"ticks\" must be 1 or more"),
        ];
        faults.into_iter().find(|fault| fault.0).map(|(_, key, why)| (key, why))
    }

    /// Draws `share` of its specks, from 0 to 1, as they are at `ticks`.
    pub(crate) fn draw(&self, canvas: &mut Canvas, ticks: f32, share: f32) {
        let (visible, unit) = (canvas.visible(), canvas.unit());
        let seen = Rect::new(visible.top_left / unit, visible.size / unit).grown(MARGIN);
        let copies = [seen.size.x / PERIOD.x, seen.size.y / PERIOD.y].map(|periods| periods.ceil());
        let count = (self.count.min(MOST.0) as f32 * share).min(MOST.1 / (copies[0] * copies[1]));
        let life = self.ticks.max(1) as f32;
        let cycle = if self.splash.is_empty() { life } else { life + BRIEF };
        for speck in 0..count as u64 {
            let lives = ticks / cycle + (scramble(speck + 1) % 1024) as f32 / 1024.0;
            let (age, random) = (lives.fract() * cycle, Random::new(scramble(speck << 32 | lives as u64)));
            let (start, pace) = (Vec2::new(random.unit() * PERIOD.x, random.unit() * PERIOD.y), random.unit());
            let seconds = age.min(life) * TICK_SECONDS * (0.75 + 0.5 * pace);
            let swing = Vec2::from_angle(2.2 * seconds + 40.0 * pace).y * self.sway;
            let offset = start + self.velocity * seconds + Vec2::new(swing, 0.0) - seen.top_left;
            let first = Vec2::new(offset.x.rem_euclid(PERIOD.x), offset.y.rem_euclid(PERIOD.y));
            let (sprite, look) = if age < life {
                let left = if self.splash.is_empty() { life - age } else { BRIEF };
                let opacity = age.min(left) / BRIEF.min(life / 4.0);
                (&self.sprite, Look::new().with_time(age + 600.0 * pace).with_tint(self.color.faded(opacity)))
            } else {
                (&self.splash, Look::new().with_progress((age - life) / BRIEF).with_tint(self.color))
            };
            for (x, y) in (0..copies[1] as u32).flat_map(|y| (0..copies[0] as u32).map(move |x| (x, y))) {
                let at = seen.top_left + first + Vec2::new(x as f32 * PERIOD.x, y as f32 * PERIOD.y);
                if seen.contains(at) {
                    canvas.sprite_with(sprite, at * unit, look);
                }
            }
        }
    }
}
