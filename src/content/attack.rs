//! What a weapon does, with every number filled in.

use super::{Grant, Item, Passage};
use crate::base::Vec2;

/// The kinds of weapon, the first in the order of [`Item::WEAPON_KEYS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Delivery {
    Swing,
    Shoot,
    Throw,
    Lay,
    Spawn,
    /// It grants an ability that is used from the hand.
    Ability(Passage),
}

/// The use of an item that is a weapon. The fields that have no comment are those of [`Item`].
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Attack {
    /// The name of its item.
    pub item: String,
    pub delivery: Delivery,
    /// The sprite that flies or lies, the type that is spawned, or the ability.
    pub payload: String,
    pub on_attack: bool,
    pub damage: u32,
    pub max_damage: u32,
    pub tag: String,
    pub knockback: f32,
    pub range: f32,
    pub shot_speed: f32,
    pub pierce: u32,
    pub fuse: u64,
    pub stun: u64,
    pub cooldown: u64,
    pub ammo: String,
    pub cost: u32,
    pub supply: u32,
    /// The number of its own button, if it has one.
    pub button: Option<u8>,
    pub sound: String,
}

impl Attack {
    /// That of the item called `name`, if it is a weapon.
    pub fn of(name: &str, item: &Item) -> Option<Attack> {
        // Each kind's damage, knock-back, range, speed, cooldown and sound, unless the item has its own.
        let kinds = [
            (Delivery::Swing, "", (8, 220.0, 18.0, 0.0, 20, "swing")),
            (Delivery::Shoot, &*item.shoots, (10, 120.0, 400.0, 160.0, 20, "shoot")),
            (Delivery::Throw, &*item.throws, (3, 60.0, 91.0, 210.0, 10, "boomerang")),
            (Delivery::Lay, &*item.lays, (20, 260.0, 26.0, 0.0, 30, "push")),
            (Delivery::Spawn, &*item.spawns, (0, 0.0, 0.0, 0.0, 20, "")),
        ];
        let (delivery, payload, usual) = kinds[item.weapon_keys().iter().position(|&has| has)?];
        let (damage, knockback, range, shot_speed, cooldown, sound) = usual;
        let damage = item.damage.unwrap_or(damage);
        Some(Attack {
            item: name.to_owned(),
            delivery,
            payload: payload.to_owned(),
            on_attack: item.on_attack.unwrap_or(item.swings),
            damage,
            max_damage: item.max_damage.max(damage),
            tag: if item.tag.is_empty() { name } else { &item.tag }.to_owned(),
            knockback: item.knockback.unwrap_or(knockback),
            range: item.range.unwrap_or(range),
            shot_speed: item.shot_speed.unwrap_or(shot_speed),
            pierce: item.pierce,
            fuse: item.fuse.unwrap_or(90),
            stun: item.stun,
            cooldown: item.cooldown.unwrap_or(cooldown).max(1),
            ammo: item.ammo.clone(),
            cost: item.cost.unwrap_or(1),
            supply: item.supply,
            button: item.own_button(),
            sound: item.sound.as_deref().unwrap_or(sound).to_owned(),
        })
    }

    /// That of an `item` whose `grant` is used from the hand.
    pub fn granted(Grant { item: name, ability, tuning }: &Grant, item: &Item) -> Attack {
        Attack {
            item: name.clone(),
            delivery: Delivery::Ability(tuning.passage),
            payload: ability.clone(),
            on_attack: false,
            damage: tuning.damage,
            max_damage: tuning.damage,
            tag: if tuning.tag.is_empty() { name } else { &tuning.tag }.clone(),
            knockback: tuning.knockback,
            range: tuning.range,
            shot_speed: tuning.speed,
            pierce: 0,
            fuse: 0,
            stun: tuning.stun,
            cooldown: tuning.cooldown.max(1),
            ammo: item.ammo.clone(),
            cost: item.cost.unwrap_or(1),
            supply: item.supply,
            button: item.own_button(),
            sound: String::new(),
        }
    }

    /// Whether it is taken in hand, for the Item button.
    pub fn is_for_the_hand(&self) -> bool {
        !self.on_attack && self.button.is_none()
    }

    /// Whether it deals any hits, as far as is known.
    pub fn strikes(&self) -> bool {
        match self.delivery {
            Delivery::Ability(_) => self.damage > 0 || self.stun > 0,
            other => other != Delivery::Spawn,
        }
    }

    /// The same with its range and its speed in the pixels of a world of `scale`, to measure by.
    pub fn scaled(self, scale: f32) -> Attack {
        Attack { range: self.range * scale, shot_speed: self.shot_speed * scale, ..self }
    }

    /// Whether it flies, and so strikes from afar.
    pub fn is_ranged(&self) -> bool {
        matches!(self.delivery, Delivery::Shoot | Delivery::Throw | Delivery::Ability(Passage::Grapple))
    }

    /// About how far it reaches, in pixels from the middle of the player's tile, so that roles can be compared.
    pub fn trusted_reach(&self) -> Option<f32> {
        match self.delivery {
            Delivery::Swing => Some(self.range + 14.0),
            Delivery::Shoot => Some(self.range * 0.8),
            Delivery::Throw => Some(self.range + 5.0),
            Delivery::Lay => Some(self.range + 6.0),
            Delivery::Spawn => None,
            Delivery::Ability(_) => self.strikes().then_some(self.range + 5.0),
        }
    }
}

/// The point to which a swing or a blast from `from` is measured, for a thing `at` that fills a tile of `tile_size`.
///
/// The thing is struck if this is within the weapon's reach plus the thing's radius. On tiles of up to 16 base pixels
/// it is `at`. On larger ones it lies as near to the tile's side as it does on those.
pub(crate) fn strike_point(at: Vec2, tile_size: Vec2, scale: f32, from: Vec2) -> Vec2 {
    let spare = (tile_size - Vec2::splat(super::BASE_TILE * scale)).max(Vec2::ZERO) / 2.0;
    from.max(at - spare).min(at + spare)
}
