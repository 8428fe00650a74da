//! What is picked up by touch.

use super::sword::{POWER, POWER_TICKS};
use crate::base::{Color, Vec2};
use crate::content::Role;
use crate::draw::{Canvas, Look};
use crate::sim::{Body, Context, Entity, Kind, Particles, Stats, View, Wake};
use serde::{Deserialize, Serialize};

/// How long a dropped pickup lies, and for how much of that it blinks, in ticks.
const FADING_TICKS: u64 = 720;
const BLINKING_TICKS: u64 = 150;

/// A coin, a heart, a star, a key or any other item, taken by touch.
///
/// World files know it as `pickup`, and ready-made as `coin`, `heart`, `star`, `key` and `boss_key`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Pickup {
    /// The item that it gives, unless this is empty.
    pub item: String,
    /// How many of the item.
    pub count: u32,
    /// The health that it gives.
    pub heal: u32,
    /// Whether it makes the sword stronger for 8 seconds.
    pub power: bool,
    /// The flag that it sets, unless this is empty.
    pub sets: String,
    /// Its sprite. If this is empty, the item's name is used.
    pub sprite: String,
    /// Whether it vanishes after 12 seconds.
    pub fades: bool,
}

impl Default for Pickup {
    fn default() -> Self {
        let none = String::new;
        Pickup { item: none(), count: 1, heal: 0, power: false, sets: none(), sprite: none(), fades: false }
    }
}

impl Pickup {
    /// Gives `count` of `item`, and looks like the sprite of that name.
    pub fn item(item: &str, count: u32) -> Self {
        Pickup { item: item.to_owned(), count, ..Pickup::default() }
    }

    /// Gives a `coin`.
    pub fn coin() -> Self {
        Pickup::item("coin", 1)
    }

    /// Gives 20 health.
    pub fn heart() -> Self {
        Pickup { heal: 20, ..Pickup::default() }
    }

    /// For 8 seconds the sword strikes all round, further and twice as hard.
    pub fn star() -> Self {
        Pickup { power: true, ..Pickup::default() }
    }

    /// The same, but it vanishes after 12 seconds.
    pub fn fading(self) -> Self {
        Pickup { fades: true, ..self }
    }

    fn sprite_name(&self) -> &str {
        let plain = if self.heal > 0 { "heart" } else { "star" };
        [self.sprite.as_str(), self.item.as_str()].into_iter().find(|name| !name.is_empty()).unwrap_or(plain)
    }
}

impl Entity for Pickup {
    fn stats(&self) -> Stats {
        Stats::entity().with_player_only(true)
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        let (id, age) = (cx.me().id(), cx.age(cx.me().id()).unwrap_or(0));
        if self.fades && age >= FADING_TICKS {
            cx.remove(id);
        }
        if self.fades { Wake::After(FADING_TICKS.saturating_sub(age)) } else { Wake::Never }
    }

    fn on_touch(&mut self, cx: &mut Context, other: Body) {
        if other.kind() != Kind::Player || other.health() == 0 {
            return;
        }
        let (me, gold) = (cx.me(), Color::rgb(255, 224, 120));
        cx.heal(other.id(), self.heal);
        if !self.item.is_empty() {
            cx.give(&self.item, self.count);
        }
        if !self.sets.is_empty() {
            cx.set_flag(&self.sets, true);
        }
        if self.power {
            cx.set_cooldown(other.id(), POWER, POWER_TICKS);
            cx.float_text("Power!", me.position(), gold);
        }
        let (sound, color) = match self.item.as_str() {
            _ if self.power => ("power", gold),
            "" => ("heart", Color::rgb(255, 140, 150)),
            "coin" => ("coin", gold),
            _ => ("key", Color::WHITE),
        };
        cx.play_sound(sound);
        cx.particles(Particles::new(color).with_count(6).with_speed(70.0), me.position());
        cx.remove(me.id());
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let (me, age) = (view.me(), view.age(view.me().id()).unwrap_or(0));
        if self.fades && age > FADING_TICKS - BLINKING_TICKS && age % 10 < 4 {
            return;
        }
        let time = (age % 6000) as f32 + view.progress();
        let hop = if self.fades && age < 20 { time * (20.0 - time) / 10.0 } else { 0.0 };
        canvas.sprite_with("shadow", me.position() + Vec2::new(0.0, 6.0), Look::new().with_scale(0.75));
        canvas.sprite(self.sprite_name(), me.position() - Vec2::new(0.0, hop + 1.0 + Vec2::from_angle(time / 12.0).y));
    }

    fn role(&self) -> Role {
        // The kit's boomerang fetches it.
        let role = Role::new().used_on_touch().also_used_from_afar("boomerang", 96.0);
        let role = if self.item.is_empty() { role } else { role.gives_item(&self.item, self.count).treasure() };
        if self.sets.is_empty() { role } else { role.sets_flag(&self.sets, true) }
    }
}
