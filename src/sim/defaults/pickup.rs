//! What is picked up by touch.

use super::sword::{POWER, POWER_TICKS};
use crate::base::{Color, Vec2};
use crate::content::Role;
use crate::content::{Blow, Workings};
use crate::content::{NameKind, Names};
use crate::draw::{Canvas, Light, Look};
use crate::sim::{Behavior, World};
use crate::sim::{Body, Context, Entity, Kind, Particles, Stats, View, Wake};
use serde::{Deserialize, Serialize};

/// How long a dropped pickup lies, and for how much of that it blinks, in ticks.
const FADING_TICKS: u64 = 720;
const BLINKING_TICKS: u64 = 150;
/// The most bodies that one drop makes.
const MOST_DROPPED: u32 = 100;

/// A coin, a heart, a star, a key or any other item, taken by touch.
///
/// World files know it as `pickup`, as `heart` and `star`, and by the name of each item that has a row.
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
    /// Its sprite. If this is empty, it is the item's.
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

    /// What `count` of `name` are on the floor, if the game has a row of that name. Unless it `lasts`, a pickup fades.
    pub(crate) fn defined_drop(world: &World, name: &str, count: u32, lasts: bool) -> Option<Vec<Behavior>> {
        let item = || world.catalog.defines_item(name).then(|| Behavior::Entity(Pickup::item(name, 1).into()));
        let prototype = world.defined_prototype(name).or_else(item)?;
        let Some(one) = prototype.as_any().downcast_ref::<Pickup>() else {
            return Some(vec![prototype; world.room_to_spawn(name).min(count.min(MOST_DROPPED) as usize)]);
        };
        let (count, heal) = (one.count.saturating_mul(count), one.heal.saturating_mul(count));
        Some(vec![Behavior::Entity(Pickup { count, heal, fades: one.fades || !lasts, ..one.clone() }.into())])
    }

    /// Gives the player as many of its item as they have room for, and says how many are left.
    fn give_item(&self, cx: &mut Context) -> u32 {
        if self.item.is_empty() || cx.is_instant_pickup(&self.item) {
            cx.hand_over(&self.item, self.count);
            return 0;
        }
        let left = cx.surplus(&self.item, self.count);
        cx.give(&self.item, self.count);
        left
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
        if other.kind() != Kind::Player || other.health() == 0 || cx.puts_off_touch() {
            return;
        }
        let (me, gold) = (cx.me(), Color::rgb(255, 224, 120));
        cx.heal(other.id(), self.heal);
        let left = self.give_item(cx);
        if !self.sets.is_empty() {
            cx.set_flag(&self.sets, true);
        }
        if self.power {
            cx.set_cooldown(other.id(), POWER, POWER_TICKS);
            cx.float_text("Power!", me.position(), gold);
        }
        if left > 0 {
            cx.float_text(
                &format!("No room for more {}", cx.catalog.items.plural(&self.item)),
                me.position(),
                Color::WHITE,
            );
            let taken = std::mem::replace(&mut self.count, left) > left;
            (self.heal, self.power) = (0, false);
            return cx.play_sound(if taken { "key" } else { "deny" });
        }
        let (sound, color) = match cx.item(&self.item).filter(|row| !row.pickup_sound.is_empty()) {
            _ if self.power => ("power".to_owned(), gold),
            Some(row) => (row.pickup_sound.clone(), gold),
            None if self.item.is_empty() => ("heart".to_owned(), Color::rgb(255, 140, 150)),
            None => ("key".to_owned(), Color::WHITE),
        };
        cx.play_sound(&sound);
        cx.particles(Particles::new(color).with_count(6).with_speed(70.0), me.position());
        cx.remove(me.id());
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let (me, age) = (view.me(), view.age(view.me().id()).unwrap_or(0));
        let opacity = if self.fades && age > FADING_TICKS - BLINKING_TICKS { view.blink(age % 10 >= 4) } else { 1.0 };
        let look = Look::new().with_tint(Color::WHITE.faded(opacity));
        let time = (age % 6000) as f32 + view.progress();
        let hop = if self.fades && age < 20 { time * (20.0 - time) / 10.0 } else { 0.0 };
        canvas.sprite_with("shadow", me.position() + Vec2::new(0.0, 6.0 * view.scale()), look.with_scale(0.75));
        let sprite = match (&*self.sprite, &*self.item) {
            ("", "") if self.heal > 0 => "heart",
            ("", "") => "star",
            ("", item) => item_picture(view, canvas, view.catalog.items.sprite(item)),
            (sprite, _) => sprite,
        };
        canvas.sprite_with(
            sprite,
            me.position() - Vec2::new(0.0, hop + 1.0 + Vec2::from_angle(time / 12.0).y) * view.scale(),
            look,
        );
    }

    fn light(&self, view: &View) -> Option<Light> {
        view.item(&self.item)?.light
    }

    fn role(&self) -> Role {
        let role = Role::new().used_on_touch().struck_from_afar(Blow::Any, true);
        let role = if self.fades { role.working(Workings::Fades(FADING_TICKS)) } else { role };
        let role = if self.item.is_empty() { role } else { role.gives_item(&self.item, self.count).treasure() };
        if self.sets.is_empty() { role } else { role.sets_flag(&self.sets, true) }
    }

    fn names(&self) -> Names {
        let names =
            Names::new().provides("item", NameKind::Item, &self.item).provides("sets", NameKind::Flag, &self.sets);
        names.uses("sprite", NameKind::Sprite, &self.sprite)
    }
}

/// `sprite`, or a stand-in if that is the name of an item which has a row and no picture yet.
pub(crate) fn item_picture<'a>(world: &'a World, canvas: &mut Canvas, sprite: &'a str) -> &'a str {
    let Some(row) = world.item(sprite).filter(|_| !canvas.has_sprite(sprite)) else { return sprite };
    let shot = [&row.shoots, &row.throws, &row.lays].into_iter().find(|shot| !shot.is_empty());
    match shot {
        Some(shot) => shot,
        None if row.swings => "sword",
        None if row.is_consumable() => "potion",
        None => "pouch",
    }
}
