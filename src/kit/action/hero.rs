//! The player of a classic adventure.

use super::Inventory;
use crate::prelude::*;
use crate::{MapObject, Value};
use serde::{Deserialize, Serialize};

/// For how many ticks after a hit nothing hurts.
const INVULNERABLE: u64 = 50;
/// How hard any hit throws the hero at least, in pixels a second.
const KNOCKBACK: f32 = 230.0;

/// A player with an [`Inventory`]. A hit knocks them back and makes them invulnerable for a moment.
///
/// Attack swings the item `sword`, and Item uses the weapon in hand. Monsters that touch them take no
/// harm from it.
///
/// ```
/// # use adventure::{kit::Hero, prelude::*};
/// let mut game = Game::new();
/// game.set_prototype_player(Hero::new().with_health(60));
/// game.context().give("bow", 1);
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[must_use]
pub struct Hero {
    health: u32,
    speed: f32,
    /// Whether they are still to be handed a sword.
    sword: bool,
}

impl Hero {
    /// One with a sword and 100 health.
    pub fn new() -> Self {
        Hero { health: 100, speed: 96.0, sword: true }
    }

    /// A hero, if `world` places a weapon or names one in a field, such as a chest's `item`.
    /// If that is a sword, they start without one.
    pub(crate) fn for_world(world: &World) -> Option<Self> {
        let has =
            |item: &str| world.screens().iter().flat_map(|screen| screen.objects()).any(|object| offers(object, item));
        let wanted = ["sword", "bow", "boomerang", "bomb"].into_iter().any(has);
        wanted.then(|| Hero { sword: !has("sword"), ..Hero::new() })
    }

    /// They start with no sword, and have to find one.
    pub fn unarmed(self) -> Self {
        Hero { sword: false, ..self }
    }

    /// Their health when unhurt. A heart is 10.
    pub fn with_health(self, health: u32) -> Self {
        Hero { health, ..self }
    }

    /// How fast they walk, in pixels a second.
    pub fn with_speed(self, speed: f32) -> Self {
        Hero { speed, ..self }
    }
}

/// Whether `object` is `item`, holds it or drops it, or has a script that gives it.
fn offers(object: &MapObject, item: &str) -> bool {
    let is = |word: &str, wanted: &str| word.trim().eq_ignore_ascii_case(wanted);
    let gives = |step: &str| {
        let mut words = step.split_whitespace();
        words.next().is_some_and(|word| is(word, "give")) && words.last().is_some_and(|word| is(word, item))
    };
    let names = |key: &str, value: &Value| match value {
        Value::Text(text) if is(key, "item") || is(key, "drop") => is(text, item),
        Value::Text(script) => script.split(['\n', ';']).any(gives),
        Value::List(steps) => steps.iter().filter_map(Value::as_text).any(gives),
        _ => false,
    };
    is(&object.class, item) || object.properties.iter().any(|(key, value)| names(key, value))
}

impl Default for Hero {
    fn default() -> Self {
        Hero::new()
    }
}

impl Player for Hero {
    fn stats(&self) -> Stats {
        Stats::player().with_max_health(self.health).with_speed(self.speed).with_invulnerability(INVULNERABLE)
    }

    fn act(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.sword) && cx.count("sword") == 0 {
            cx.give("sword", 1);
        }
        if cx.count("sword") > 0 {
            defaults::player::swing_sword(cx);
        }
        Inventory::act(cx);
        defaults::player::interact(cx);
    }

    fn strike_back(&mut self, _: &mut Context, _: Body) -> Hit {
        Hit::new(0)
    }

    fn defend(&mut self, _: &mut Context, hit: Hit) -> Option<Hit> {
        Some(if hit.damage > 0 { hit.with_knockback(hit.knockback().max(KNOCKBACK)) } else { hit })
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let blinking =
            view.since_hurt(view.me().id()).is_some_and(|ticks| (8..INVULNERABLE).contains(&ticks) && ticks % 6 < 2);
        if blinking && view.outcome().is_none() && !view.menu_is_open() {
            defaults::player::draw_sword(view, canvas);
        } else {
            defaults::player::draw(self, view, canvas);
        }
    }

    fn draw_hud(&self, view: &View, canvas: &mut Canvas) {
        Inventory::draw_in_hand(view, canvas, Vec2::new(4.0, 30.0));
    }
}
