//! What an item does when it is used.

use super::Projectile;
use super::strike::aim_along;
use super::thrown::{Boomerang, LitBomb};
use crate::Value;
use crate::content::{Attack, Delivery, Grant, Items, built_in as rows};
use crate::kit::built_in;
use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// An item that the player can take in hand and use. Each weapon of the [`catalog`](crate::catalog) is one,
/// and [`Inventory::add`](super::Inventory::add) adds others as the game runs.
///
/// ```
/// # use adventure::kit::{Projectile, Weapon};
/// let wand = Weapon::shooting("wand", Projectile::fireball()).with_sprite("star").with_ammo("mana", 20);
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[must_use]
pub struct Weapon {
    item: String,
    sprite: String,
    description: String,
    sound: String,
    /// The item of which each use takes one.
    ammo: Option<String>,
    /// How many of it come with the weapon.
    supply: u32,
    cooldown: u64,
    action: Action,
}

/// What a weapon does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Action {
    Nothing,
    Shoot(Projectile),
    Spawn(String),
    /// What the built-in weapon that is thrown does, and the one that is laid.
    Boomerang,
    Bomb,
    /// What its row of the catalog says.
    Row,
}

impl Weapon {
    /// The item called `item`, which does nothing by itself: [`Inventory::act`](super::Inventory::act) tells you of each use.
    pub fn new(item: &str) -> Self {
        Weapon {
            item: item.to_owned(),
            sprite: item.to_owned(),
            description: String::new(),
            sound: String::new(),
            ammo: None,
            supply: 0,
            cooldown: 20,
            action: Action::Nothing,
        }
    }

    /// The item called `item`, which shoots `projectile`.
    pub fn shooting(item: &str, projectile: Projectile) -> Self {
        Weapon { action: Action::Shoot(projectile), ..Weapon::new(item) }.with_sound("shoot")
    }

    /// The item called `item`, which spawns what is registered as `name` at the user's feet, facing their aim.
    pub fn spawning(item: &str, name: &str) -> Self {
        Weapon { action: Action::Spawn(name.to_owned()), ..Weapon::new(item) }
    }

    /// The weapon of a row of `items`.
    pub(super) fn of(items: &Items, weapon: &Attack) -> Self {
        let (name, row) = (&weapon.item, items.get(&weapon.item));
        let action = match weapon.delivery {
            _ if row != rows::items().get(name) => Action::Row,
            Delivery::Shoot => Action::Shoot(shot_of(items, weapon)),
            Delivery::Throw => Action::Boomerang,
            Delivery::Lay => Action::Bomb,
            Delivery::Swing | Delivery::Spawn | Delivery::Ability(_) => Action::Row,
        };
        Weapon {
            item: name.clone(),
            sprite: items.sprite(name).to_owned(),
            description: row.map(|row| row.description.clone()).unwrap_or_default(),
            sound: weapon.sound.clone(),
            ammo: Some(weapon.ammo.clone()).filter(|ammo| !ammo.is_empty()),
            supply: weapon.supply,
            cooldown: weapon.cooldown,
            action,
        }
    }

    /// The built-in weapon called `name`, whatever a game has made of it.
    pub(in crate::kit) fn built_in(name: &str) -> Self {
        Weapon::of(&rows::items(), &rows::attack(name))
    }

    /// Whether it is a built-in weapon, unchanged.
    pub(super) fn is_built_in(&self) -> bool {
        let items = rows::items();
        items.attack(&self.item).is_some_and(|weapon| *self == Weapon::of(&items, weapon))
    }

    /// Its row's attack, if that is what it does.
    pub(super) fn row<'w>(&self, world: &'w World) -> Option<&'w Attack> {
        world.catalog.items.attack(&self.item).filter(|_| self.action == Action::Row)
    }

    /// Its picture in the inventory. Without this it is the sprite with the item's name.
    pub fn with_sprite(self, sprite: &str) -> Self {
        Weapon { sprite: sprite.to_owned(), ..self }
    }

    /// What the inventory menu says of it.
    pub fn with_description(self, description: &str) -> Self {
        Weapon { description: description.to_owned(), ..self }
    }

    /// What is heard when it is used.
    pub fn with_sound(self, sound: &str) -> Self {
        Weapon { sound: sound.to_owned(), ..self }
    }

    /// Each use takes one of the item `ammo`. The player gets `supply` of it when they first have the weapon.
    pub fn with_ammo(self, ammo: &str, supply: u32) -> Self {
        Weapon { ammo: Some(ammo.to_owned()), supply, ..self }
    }

    /// How many ticks must pass between two uses.
    pub fn with_cooldown(self, cooldown: u64) -> Self {
        Weapon { cooldown, ..self }
    }

    /// The name of its item.
    pub fn item(&self) -> &str {
        &self.item
    }

    /// Its picture in the inventory.
    pub fn sprite(&self) -> &str {
        &self.sprite
    }

    /// What the inventory menu says of it.
    pub fn description(&self) -> &str {
        &self.description
    }

    /// How many uses the player has ammunition for, if it needs any.
    pub fn uses_left(&self, world: &World) -> Option<u32> {
        self.ammo.as_ref().map(|ammo| world.count(ammo).checked_div(self.cost(world)).unwrap_or(u32::MAX))
    }

    /// The same, unless a meter shows it.
    pub(in crate::kit) fn count_shown(&self, world: &World) -> Option<u32> {
        let has_meter = self.ammo.as_ref().and_then(|ammo| world.item(ammo)).is_some_and(|row| !row.meter.is_empty());
        self.uses_left(world).filter(|_| !has_meter)
    }

    /// How much of its ammunition a use takes.
    fn cost(&self, world: &World) -> u32 {
        self.row(world).map_or(1, |row| row.cost)
    }

    /// Has the player use it along their aim, for a press of `button`.
    pub(super) fn fire_by(&self, cx: &mut Context, button: Button) -> bool {
        if cx.pressed(button) && self.uses_left(cx) == Some(0) {
            cx.play_sound("deny");
        }
        let used = self.fire(cx, cx.input().aim().unwrap_or(cx.me().facing()));
        if used {
            cx.keep_press(button, 0);
        }
        used
    }

    /// Has `cx.me()` use it along `direction`, whether or not the player holds its item.
    /// It is false if it is not ready or has no ammunition.
    pub fn fire(&self, cx: &mut Context, direction: Vec2) -> bool {
        let me = cx.me();
        let thrown =
            self.action == Action::Boomerang || self.row(cx).is_some_and(|row| row.delivery == Delivery::Throw);
        let is_unable = |row: &Attack| {
            matches!(row.delivery, Delivery::Ability(_))
                && (me.kind() != Kind::Player || !cx.can_act() || grant_of(cx, row).is_none_or(|it| !cx.can_start(it)))
        };
        let out = thrown && Boomerang::is_out(cx) || self.row(cx).is_some_and(is_unable);
        if out || self.uses_left(cx) == Some(0) || !cx.cooldown(&self.item, self.cooldown) {
            return false;
        }
        if let Some(ammo) = &self.ammo {
            cx.take(ammo, self.cost(cx));
        }
        if !self.sound.is_empty() {
            cx.play_sound_at(&self.sound, me.position());
        }
        let way = aim_along(cx, direction);
        cx.set_facing(me.id(), way);
        match &self.action {
            Action::Nothing => {}
            Action::Shoot(projectile) => _ = projectile.clone().with_damage_bonus(cx).launch(cx, way),
            Action::Spawn(name) => {
                cx.spawn_named(name, me.position()).into_iter().for_each(|id| cx.set_facing(id, way))
            }
            Action::Boomerang => deliver(cx, &built_in::thrown(), way),
            Action::Bomb => deliver(cx, &built_in::laid(), way),
            Action::Row => self.row(cx).cloned().iter().for_each(|row| deliver(cx, row, way)),
        }
        true
    }

    /// Gives the player the ammunition that comes with it, unless the world has said how much they start with.
    pub(super) fn give_supply(&self, cx: &mut Context) {
        self.ammo.iter().for_each(|ammo| Weapon::supply(cx, &self.item, ammo, self.supply));
    }

    /// The same for any `item` that comes with `count` of `ammo`.
    pub(super) fn supply(cx: &mut Context, item: &str, ammo: &str, count: u32) {
        let at_start =
            |name: &str| cx.catalog.start_items().is_some_and(|all| all.iter().any(|(item, _)| item == name));
        if !(at_start(item) && at_start(ammo)) {
            cx.give(ammo, count);
        }
    }
}

impl Default for Weapon {
    fn default() -> Self {
        Weapon::new("")
    }
}

/// Has `cx.me()` send off what `weapon` does along `way`.
fn deliver(cx: &mut Context, weapon: &Attack, way: Vec2) {
    match weapon.delivery {
        // A swing is its cooldown, and cuts for as long as that is young.
        Delivery::Swing => {}
        Delivery::Shoot => _ = shot_of(&cx.catalog.items, weapon).with_damage(cx.roll_damage(weapon)).launch(cx, way),
        Delivery::Throw => Boomerang::throw(cx, weapon, way),
        Delivery::Lay => LitBomb::lay(cx, weapon, way),
        Delivery::Spawn => spawn(cx, weapon, way),
        Delivery::Ability(_) => grant_of(cx, weapon).cloned().iter().for_each(|grant| cx.begin(grant)),
    }
}

/// The ability that `weapon` is the use of.
fn grant_of<'w>(world: &'w World, weapon: &Attack) -> Option<&'w Grant> {
    world.catalog.items.grants().iter().find(|grant| grant.item == weapon.item && grant.ability == weapon.payload)
}

/// What `weapon` shoots, with the light that its row among `items` gives.
fn shot_of(items: &Items, weapon: &Attack) -> Projectile {
    Projectile::of(weapon).with_light(items.get(&weapon.item).and_then(|row| row.shot_light))
}

/// Spawns the type of `weapon`. It gets the weapon's tag and damage, as far as it has such fields.
fn spawn(cx: &mut Context, weapon: &Attack, way: Vec2) {
    let (fields, has_tag) = (cx.fields(&weapon.payload), cx.item(&weapon.item).is_some_and(|row| !row.tag.is_empty()));
    let field = |key: &str| fields.iter().find(|(name, _)| name == key).map(|(_, value)| value);
    let mut properties = Vec::new();
    if field("tag").and_then(Value::as_text).is_some_and(|tag| has_tag || tag.is_empty()) {
        properties.push(("tag".to_owned(), Value::Text(weapon.tag.clone())));
    }
    if field("damage").is_some() && weapon.max_damage > 0 {
        properties.push(("damage".to_owned(), Value::Int(cx.roll_damage(weapon).into())));
    }
    match cx.make(&weapon.payload, &properties) {
        Ok(made) => {
            let id = cx.spawn_behavior(made, cx.me().position());
            cx.set_facing(id, way);
            cx.inherit_scripts(id, &weapon.payload);
        }
        Err(fault) => cx.warn(&fault.message),
    }
}
