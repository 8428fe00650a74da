//! The player of a classic adventure.

use super::Inventory;
use super::Weapon;
use crate::Value;
use crate::base::{did_you_mean, loose_name};
use crate::codec::fields::{self, Fault};
use crate::content::built_in::DEFAULT_WEAPON;
use crate::content::{Delivery, Item, MapObject, PlayerRow};
use crate::content::{NameKind, Names};
use crate::draw::Light;
use crate::kit::hero::{forgiving, meters};
use crate::prelude::*;
use crate::sim::Behavior;
use serde::{Deserialize, Serialize};

/// For how many ticks after a hit nothing hurts.
const INVULNERABLE: u64 = 50;
/// How hard any hit throws the hero at least, in pixels a second.
const KNOCKBACK: f32 = 230.0;

/// A player with an [`Inventory`]. A hit knocks them back and makes them invulnerable for a moment.
///
/// Attack uses their sword or a later weapon for that button, and Item the one in hand. Monsters that touch them take no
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
    sprite: String,
    light: Option<Light>,
    slip: f32,
    buffer: u64,
    /// Whether they are still to be handed the default weapon.
    #[serde(rename = "sword")]
    armed: bool,
}

impl Hero {
    /// One with a sword and 100 health.
    pub fn new() -> Self {
        Hero { health: 100, speed: 96.0, sprite: "hero".to_owned(), light: None, slip: 0.0, buffer: 0, armed: true }
    }

    /// A hero, if `world` has an item that takes an inventory: one of its own, or a weapon that it places or names in
    /// a field such as a chest's `item`. If that is the default weapon, they start without it.
    pub(crate) fn for_world(world: &World) -> Option<Self> {
        Hero::among(world, &world.objects())
    }

    /// The same for the catalog of `world` and these `objects`.
    pub(crate) fn among(world: &World, objects: &[&MapObject]) -> Option<Self> {
        let wanted = |(name, row): (&str, &Item)| {
            let usable =
                row.is_weapon() || !row.grants.is_empty() || row.is_equipment() || world.catalog.is_supply(name);
            let is_own = world.catalog.defines_item(name) && !(name == DEFAULT_WEAPON && row.swings);
            usable && (is_own || is_offered(world, objects, name))
        };
        world
            .catalog
            .items
            .rows()
            .any(wanted)
            .then(|| Hero { armed: !Hero::has_to_find_a_weapon(world, objects), ..Hero::new() })
    }

    /// Whether the default weapon is among the `objects` of `world`, for the player to find.
    pub(crate) fn has_to_find_a_weapon(world: &World, objects: &[&MapObject]) -> bool {
        is_offered(world, objects, DEFAULT_WEAPON)
    }

    /// Whether the player of `world` can swing the default weapon without finding it.
    pub(crate) fn is_innate(world: &World) -> bool {
        let player = world.behavior_of(world.player().id());
        let hero = player.and_then(|it| it.as_any().downcast_ref().or_else(|| it.base()?.downcast_ref::<Hero>()));
        world.catalog.start_items().is_none() && hero.is_none_or(|hero| hero.armed || world.count(DEFAULT_WEAPON) > 0)
    }

    /// They start with no sword, and have to find one.
    pub fn unarmed(self) -> Self {
        Hero { armed: false, ..self }
    }

    /// Their health when unhurt. A heart is 10.
    pub fn with_health(self, health: u32) -> Self {
        Hero { health, ..self }
    }

    /// How fast they walk, in pixels a second.
    pub fn with_speed(self, speed: f32) -> Self {
        Hero { speed, ..self }
    }

    /// The sheet that they are drawn from, as [`defaults::player::draw_sprite`] draws it.
    pub fn with_sprite(self, sprite: &str) -> Self {
        Hero { sprite: sprite.to_owned(), ..self }
    }

    /// Walking into a wall that ends within `slip` pixels, they are led round the corner or into the doorway.
    pub fn with_slip(self, slip: f32) -> Self {
        Hero { slip, ..self }
    }

    /// A press that comes up to `buffer` ticks before they can act on it still counts.
    pub fn with_buffer(self, buffer: u64) -> Self {
        Hero { buffer, ..self }
    }

    /// The light that they always carry. An item that they hold can add its own.
    pub fn with_light(self, light: impl Into<Option<Light>>) -> Self {
        Hero { light: light.into(), ..self }
    }
}

/// The player that `row` describes, and their stats. `armed` is whether a new hero gets the default weapon.
///
/// `health` and `speed` are stats of any player that has no fields of those names.
pub(crate) fn cast_player(world: &World, row: &PlayerRow, armed: bool) -> Result<(Box<dyn Player>, Stats), Fault> {
    let (registry, id) = (&world.catalog.registry, world.player().id());
    let base = match (&row.like, world.behavior_of(id)) {
        (Some(like), _) => {
            registry.prototype(like).filter(|it| it.kind() == Kind::Player).cloned().ok_or_else(|| {
                Fault::new(format!("no type of player is called {like:?}{}", did_you_mean(like, registry.players())))
            })?
        }
        (None, Some(own)) if !world.is::<DefaultPlayer>(id) => own.clone(),
        (None, _) => Behavior::Player(Hero { armed, ..Hero::new() }.into()),
    };
    let own_fields = world.fields_of(&base);
    let is_stat = |key: &str| ["health", "speed"].contains(&key) && own_fields.iter().all(|(own, _)| own != key);
    let (stats, others): (Vec<_>, Vec<_>) = row.fields.iter().cloned().partition(|(key, _)| is_stat(&loose_name(key)));
    let Behavior::Player(player) = registry.configure(base, "player", &others)? else {
        return Err(Fault::new("the player is registered as another kind of thing".to_owned()));
    };
    let usual = player.stats();
    let numbers = Hero::new().with_health(usual.max_health()).with_speed(usual.speed());
    let Hero { health, speed, .. } = fields::with(&numbers, &stats).map_err(|fault| fault.of_type("player"))?;
    if !(speed >= 0.0 && speed.is_finite()) || health == 0 && !row.fields.is_empty() {
        return Err(Fault::new("the player needs a health of 1 or more, and a speed of 0 or more".to_owned()));
    }
    Ok((player, usual.with_max_health(health).with_speed(speed)))
}

/// Whether any of `objects`, or anything that `world` defines, offers `item`.
fn is_offered(world: &World, objects: &[&MapObject], item: &str) -> bool {
    let mut placed = objects.iter();
    let mut rows = world.catalog.type_rows().iter().map(|(row, _)| row);
    let mut loot = world.catalog.rows::<crate::content::Loot>().flat_map(|(_, table)| table.entries());
    loot.any(|(_, entry)| entry.drop == item)
        || placed.any(|it| offers(&it.class, &it.properties, item))
        || rows.any(|row| offers(&row.like, &row.fields, item))
}

/// Whether a thing of the type `class` is `item`, holds it or drops it, or has a script that gives it.
fn offers(class: &str, properties: &[(String, Value)], item: &str) -> bool {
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
    is(class, item) || properties.iter().any(|(key, value)| names(key, value))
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

    fn steer(&mut self, cx: &mut Context) -> Vec2 {
        forgiving::keep_presses(cx, self.buffer);
        let velocity = defaults::player::steer(self, cx);
        if self.slip > 0.0 { forgiving::slipped(cx, velocity, self.slip) } else { velocity }
    }

    fn act(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.armed) && cx.catalog.start_items().is_none() && cx.count(DEFAULT_WEAPON) == 0 {
            cx.give(DEFAULT_WEAPON, 1);
        }
        match cx.held_attack() {
            Some(weapon) if weapon.delivery == Delivery::Swing => defaults::player::swing_sword(cx),
            Some(weapon) if cx.wants(Button::Attack) => {
                let aim = cx.input().aim().unwrap_or(cx.me().facing());
                if Weapon::of(&cx.catalog.items, weapon).fire(cx, aim) {
                    cx.keep_press(Button::Attack, 0);
                }
            }
            _ => {}
        }
        Inventory::act(cx);
        defaults::player::interact(cx);
    }

    fn strike_back(&mut self, _: &mut Context, _: Body) -> Hit {
        Hit::new(0)
    }

    fn defend(&mut self, cx: &mut Context, hit: Hit) -> Option<Hit> {
        let hit = defaults::player::defend(self, cx, hit)?;
        Some(if hit.damage > 0 { hit.with_knockback(hit.knockback().max(KNOCKBACK)) } else { hit })
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let blinking = view.since_hurt(view.me().id()).filter(|ticks| (8..INVULNERABLE).contains(ticks));
        let blinking = blinking.filter(|_| view.outcome().is_none() && !view.menu_is_open());
        defaults::player::draw_faded(
            &self.sprite,
            blinking.map_or(1.0, |ticks| view.blink(ticks % 6 >= 2)),
            view,
            canvas,
        );
    }

    fn light(&self, _: &View) -> Option<Light> {
        self.light
    }

    fn draw_hud(&self, view: &View, canvas: &mut Canvas) {
        let top = 30.0 + defaults::hud_drop(view, canvas);
        Inventory::draw_in_hand(view, canvas, Vec2::new(4.0, top));
        meters::draw(view, canvas, Vec2::new(4.0, top + if Inventory::in_hand(view).is_some() { 24.0 } else { 0.0 }));
    }

    fn names(&self) -> Names {
        Names::new().uses("sprite", NameKind::Sprite, &self.sprite)
    }
}
