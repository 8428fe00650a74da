//! A monster that is made of fields.

mod hooks;
mod phases;
mod shared;
mod turn;

use super::{Movement, Projectile};
use crate::content::{Condition, Resistances};
use crate::draw::Light;
use crate::kit::fights::{Attack, Bout, Phase};
use crate::prelude::*;
use serde::{Deserialize, Deserializer, Serialize, de};
use shared::Shared;
use std::sync::Arc;

/// A monster that needs no code. Start from a ready one such as [`Creature::bat`], and change what differs.
///
/// ```
/// # use adventure::kit::{Creature, Movement};
/// let guard = Creature::skeleton().with_health(40).with_movement(Movement::chase()).with_drop("key", 1);
/// ```
///
/// A world file places it under the name of any ready one, and sets the same fields:
/// `{ type = "skeleton", at = [4, 2], health = 40, movement = "chase", drop = "key" }`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[must_use]
pub struct Creature {
    sprite: Shared<String>,
    scale: f32,
    health: u32,
    speed: f32,
    radius: f32,
    damage: u32,
    gait: Gait,
    heavy: bool,
    movement: Movement,
    shoots: Shared<String>,
    shots: u8,
    shot_every: u64,
    shot_speed: f32,
    weakness: Shared<String>,
    drop: Shared<String>,
    drop_count: u32,
    drop_chance: f32,
    sets: Shared<String>,
    light: Option<Arc<Light>>,
    shot_light: Option<Arc<Light>>,
    tag: Shared<String>,
    resists: Shared<Resistances>,
    #[serde(deserialize_with = "read_attacks")]
    attacks: Shared<Vec<Attack>>,
    boss: Shared<String>,
    #[serde(deserialize_with = "read_phases")]
    phases: Shared<Vec<Phase>>,
    side: Side,
    joins: Shared<Condition>,
    /// For how many ticks it has had the player in its sights since its last shot.
    #[serde(skip_serializing_if = "is_zero")]
    aimed: u64,
    /// For how many more ticks it is stunned.
    #[serde(skip_serializing_if = "is_zero")]
    stunned: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    state: Option<Box<State>>,
}

/// What only a creature with attacks or phases, or a companion, has to remember.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct State {
    bout: Bout,
    /// How many of its phases have begun.
    phase: usize,
    /// The movement of its phase, and how far that has got.
    movement: Option<Movement>,
    /// For how many more ticks it roars, or lies knocked out.
    pause: u64,
    is_down: bool,
}

fn is_zero(ticks: &u64) -> bool {
    *ticks == 0
}

impl Creature {
    /// One that is drawn as `sprite` and chases: 10 health, 40 pixels a second, 5 damage.
    pub fn new(sprite: &str) -> Self {
        Creature {
            sprite: Shared::new(sprite),
            scale: 1.0,
            health: 10,
            speed: 40.0,
            radius: 6.0,
            damage: 5,
            gait: Gait::Walking,
            heavy: false,
            movement: Movement::chase(),
            shoots: Shared::default(),
            shots: 1,
            shot_every: 120,
            shot_speed: 100.0,
            weakness: Shared::default(),
            drop: Shared::default(),
            drop_count: 1,
            drop_chance: 1.0,
            sets: Shared::default(),
            light: None,
            shot_light: None,
            tag: Shared::default(),
            resists: Shared::default(),
            attacks: Shared::default(),
            boss: Shared::default(),
            phases: Shared::default(),
            side: Side::Monsters,
            joins: Shared::default(),
            aimed: 0,
            stunned: 0,
            state: None,
        }
    }

    /// What it is drawn as.
    pub fn with_sprite(self, sprite: &str) -> Self {
        Creature { sprite: Shared::new(sprite), ..self }
    }

    /// Makes its picture and its circle `scale` times as large.
    pub fn with_scale(self, scale: f32) -> Self {
        Creature { scale, ..self }
    }

    /// Its health when unhurt.
    pub fn with_health(self, health: u32) -> Self {
        Creature { health, ..self }
    }

    /// Its speed, in pixels a second.
    pub fn with_speed(self, speed: f32) -> Self {
        Creature { speed, ..self }
    }

    /// The radius of its circle in pixels, before it is scaled.
    pub fn with_radius(self, radius: f32) -> Self {
        Creature { radius, ..self }
    }

    /// How much health its touch and its shots take.
    pub fn with_damage(self, damage: u32) -> Self {
        Creature { damage, ..self }
    }

    /// Whether it walks, flies over water or passes through walls.
    pub fn with_gait(self, gait: Gait) -> Self {
        Creature { gait, ..self }
    }

    /// Whether it shrugs off knock-back and stunning.
    pub fn with_heavy(self, heavy: bool) -> Self {
        Creature { heavy, ..self }
    }

    /// The light that it carries.
    pub fn with_light(self, light: impl Into<Option<Light>>) -> Self {
        Creature { light: light.into().map(Arc::new), ..self }
    }

    /// The light that each of its shots carries.
    pub fn with_shot_light(self, light: impl Into<Option<Light>>) -> Self {
        Creature { shot_light: light.into().map(Arc::new), ..self }
    }

    /// How it moves.
    pub fn with_movement(self, movement: Movement) -> Self {
        Creature { movement, ..self }
    }

    /// Has it shoot the sprite `shoots`, such as `arrow`, `fireball` or `orb`, at a player whom it sees.
    pub fn with_shoots(self, shoots: &str) -> Self {
        Creature { shoots: Shared::new(shoots), ..self }
    }

    /// How many shots fly at once, in a fan. Sixteen or more make a ring, and 255 is the most.
    pub fn with_shots(self, shots: u32) -> Self {
        Creature { shots: shots.try_into().unwrap_or(u8::MAX), ..self }
    }

    /// How many ticks pass between shots.
    pub fn with_shot_every(self, shot_every: u64) -> Self {
        Creature { shot_every, ..self }
    }

    /// How fast its shots fly, in pixels a second.
    pub fn with_shot_speed(self, shot_speed: f32) -> Self {
        Creature { shot_speed, ..self }
    }

    /// Only hits with the tag `weakness` hurt it, or of the weapon of that name. A pit takes it all the same.
    pub fn with_weakness(self, weakness: &str) -> Self {
        Creature { weakness: Shared::new(weakness), ..self }
    }

    /// Defeated, it leaves `drop_count` of `drop`: an item, a row of `[types]` or a loot table.
    /// A `heart`, `star`, `heart_container` or `gem` is that thing.
    pub fn with_drop(self, drop: &str, drop_count: u32) -> Self {
        Creature { drop: Shared::new(drop), drop_count, ..self }
    }

    /// How likely it is to leave its drop, from 0 to 1.
    pub fn with_drop_chance(self, drop_chance: f32) -> Self {
        Creature { drop_chance, ..self }
    }

    /// The flag that its defeat sets.
    pub fn with_sets(self, flag: &str) -> Self {
        Creature { sets: Shared::new(flag), ..self }
    }

    /// What its touch and its shots are tagged with, as for an [effect](crate::catalog::Effect).
    pub fn with_tag(self, tag: &str) -> Self {
        Creature { tag: Shared::new(tag), ..self }
    }

    /// How much of a hit gets through, by its tag.
    pub fn with_resists(self, resists: Resistances) -> Self {
        Creature { resists: Shared::new(resists), ..self }
    }

    /// Its blows that have a wind-up. Of those that are ready and in range, the first begins.
    pub fn with_attacks(self, attacks: impl IntoIterator<Item = Attack>) -> Self {
        Creature { attacks: Shared::new(Vec::from_iter(attacks)), ..self }
    }

    /// Has the HUD show its health in a bar, under this `name`.
    pub fn with_boss(self, name: &str) -> Self {
        Creature { boss: Shared::new(name), ..self }
    }

    /// What changes as it loses health, in that order.
    pub fn with_phases(self, phases: impl IntoIterator<Item = Phase>) -> Self {
        Creature { phases: Shared::new(Vec::from_iter(phases)), ..self }
    }

    /// Whose side it is on. On the player's it is a [companion](Monster::is_companion), and has no use for a movement.
    pub fn with_side(self, side: Side) -> Self {
        Creature { side, ..self }
    }

    /// It stands and waits unless `joins` holds. So a companion follows, and a boss fights, from a certain point on.
    pub fn with_joins(self, joins: Condition) -> Self {
        Creature { joins: Shared::new(joins), ..self }
    }
}

impl Default for Creature {
    fn default() -> Self {
        Creature::new("slime")
    }
}

/// Reads its attacks, and refuses any that make no sense.
fn read_attacks<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Shared<Vec<Attack>>, D::Error> {
    let attacks = Shared::deserialize(deserializer)?;
    Attack::fault_among(attacks.list()).map_or(Ok(attacks), |fault| Err(de::Error::custom(fault)))
}

/// The same for its phases.
fn read_phases<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Shared<Vec<Phase>>, D::Error> {
    let phases = Shared::deserialize(deserializer)?;
    Phase::fault_among(phases.list()).map_or(Ok(phases), |fault| Err(de::Error::custom(fault)))
}
