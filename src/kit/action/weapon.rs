//! What an item does when it is used.

use super::Projectile;
use super::strike::aim_along;
use super::thrown::{Boomerang, LitBomb};
use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// An item that the player can take in hand and use. Add one of your own with [`Inventory::add`](super::Inventory::add).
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
    Boomerang,
    Bomb,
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

    /// The item `bow`. It shoots the item `arrow`, and comes with 15.
    pub fn bow() -> Self {
        let bow = Weapon::shooting("bow", Projectile::arrow()).with_ammo("arrow", 15);
        bow.with_description("Strikes from afar, and over water.")
    }

    /// The item `boomerang`. It stuns, fetches pickups and comes back.
    pub fn boomerang() -> Self {
        let boomerang = Weapon { action: Action::Boomerang, ..Weapon::new("boomerang") };
        boomerang.with_sound("boomerang").with_cooldown(10).with_description("Stuns monsters, and fetches things.")
    }

    /// The item `bomb`. It goes off after a second and a half, and spares nobody.
    pub fn bomb() -> Self {
        let bomb = Weapon { action: Action::Bomb, ..Weapon::new("bomb") }.with_ammo("bomb", 0).with_sound("push");
        bomb.with_cooldown(30).with_description("Blasts all that is near. Stand back!")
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
        self.ammo.as_ref().map(|ammo| world.count(ammo))
    }

    /// Has `cx.me()` use it along `direction`, whether or not the player holds its item.
    /// It is false if it is not ready or has no ammunition.
    pub fn fire(&self, cx: &mut Context, direction: Vec2) -> bool {
        let me = cx.me();
        let out = self.action == Action::Boomerang && Boomerang::is_out(cx);
        if out || self.uses_left(cx) == Some(0) || !cx.cooldown(&self.item, self.cooldown) {
            return false;
        }
        if let Some(ammo) = &self.ammo {
            cx.take(ammo, 1);
        }
        if !self.sound.is_empty() {
            cx.play_sound(&self.sound);
        }
        let way = aim_along(cx, direction);
        cx.set_facing(me.id(), way);
        match &self.action {
            Action::Nothing => {}
            Action::Shoot(projectile) => _ = projectile.clone().launch(cx, way),
            Action::Spawn(name) => {
                cx.spawn_named(name, me.position()).into_iter().for_each(|id| cx.set_facing(id, way))
            }
            Action::Boomerang => Boomerang::throw(cx, way),
            Action::Bomb => LitBomb::lay(cx, way),
        }
        true
    }

    /// Gives the player the ammunition that comes with it.
    pub(super) fn give_supply(&self, cx: &mut Context) {
        if let Some(ammo) = &self.ammo {
            cx.give(ammo, self.supply);
        }
    }
}

impl Default for Weapon {
    fn default() -> Self {
        Weapon::new("")
    }
}
