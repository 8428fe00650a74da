//! One attack of a monster, as a file describes it.

use crate::content::{NameKind, Names};
use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// The most attacks in a list.
const MOST_ATTACKS: usize = 32;
/// The most shots or monsters that one attack brings.
pub(super) const MOST_BROUGHT: u32 = 255;

/// The shape of an [`Attack`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum AttackKind {
    /// A long, narrow blow straight ahead.
    Thrust,
    /// A blow at all that is in front.
    #[default]
    Sweep,
    /// A dash straight ahead, which hurts all on the way.
    Lunge,
    /// A blow all round.
    Slam,
    /// A fan of shots.
    Shoot,
    /// Calls up other monsters.
    Summon,
}

/// A blow with a wind-up, a hitbox and a recovery. Each field is the key of the same name.
///
/// Times are in ticks. Distances are in base pixels, from the edge of the monster's circle. What is unset follows
/// from the kind.
///
/// ```
/// use adventure::kit::{Attack, AttackKind, Creature};
///
/// let mut slam = Attack::new(AttackKind::Slam);
/// (slam.damage, slam.windup) = (20, Some(60));
/// let ogre = Creature::brute().with_attacks([slam, Attack::new(AttackKind::Lunge)]);
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Attack {
    /// Its shape.
    pub kind: AttackKind,
    /// It begins only at a target that is in sight and this near.
    pub range: Option<f32>,
    /// And no nearer than this.
    pub min_range: f32,
    /// How far its hitbox reaches.
    pub reach: Option<f32>,
    /// For how long the monster stands and shows what is coming. Its aim is fixed as that begins.
    pub windup: Option<u64>,
    /// For how long the hitbox is out. It strikes each body once.
    pub active: Option<u64>,
    /// For how long the monster then stands.
    pub recovery: Option<u64>,
    /// How long must pass after that before this attack comes again.
    pub cooldown: u64,
    /// The health that a hit takes.
    pub damage: u32,
    /// How hard a hit throws its target, in pixels a second.
    pub knockback: f32,
    /// What its hits are tagged with. Empty, a shot's tag is its sprite.
    pub tag: String,
    /// How fast a lunge or a shot goes, in pixels a second.
    pub speed: Option<f32>,
    /// The sprite that it shoots.
    pub shoots: String,
    /// The type that it summons.
    pub monster: String,
    /// How many shots or monsters come at once. Sixteen shots or more make a ring.
    pub count: u32,
    /// It summons no more while this many of its own are about.
    pub limit: u32,
}

/// The numbers of an attack, with none unset.
#[derive(Clone, Copy)]
pub(super) struct Measures {
    pub range: f32,
    pub reach: f32,
    pub windup: u64,
    pub active: u64,
    pub recovery: u64,
    pub speed: f32,
}

impl Default for Attack {
    fn default() -> Self {
        Attack::new(AttackKind::default())
    }
}

impl Attack {
    /// One of that `kind`, which takes 10 health and can come again after a second.
    pub fn new(kind: AttackKind) -> Self {
        Attack {
            kind,
            range: None,
            min_range: 0.0,
            reach: None,
            windup: None,
            active: None,
            recovery: None,
            cooldown: 60,
            damage: 10,
            knockback: 200.0,
            tag: String::new(),
            speed: None,
            shoots: "orb".to_owned(),
            monster: "slime".to_owned(),
            count: 1,
            limit: 4,
        }
    }

    /// Its numbers.
    pub(super) fn measures(&self) -> Measures {
        let (reach, windup, active, recovery, speed) = match self.kind {
            AttackKind::Thrust => (24.0, 28, 8, 30, 0.0),
            AttackKind::Sweep => (18.0, 30, 8, 30, 0.0),
            AttackKind::Lunge => (3.0, 36, 20, 45, 210.0),
            AttackKind::Slam => (28.0, 45, 8, 50, 0.0),
            AttackKind::Shoot => (0.0, 24, 1, 20, 100.0),
            AttackKind::Summon => (0.0, 45, 1, 30, 0.0),
        };
        let (reach, speed) = (self.reach.unwrap_or(reach), self.speed.unwrap_or(speed));
        let (windup, active) = (self.windup.unwrap_or(windup), self.active.unwrap_or(active).max(1));
        let mut all =
            Measures { range: 0.0, reach, windup, active, recovery: self.recovery.unwrap_or(recovery), speed };
        all.range = self.range.unwrap_or(match self.kind {
            AttackKind::Shoot | AttackKind::Summon => 160.0,
            AttackKind::Lunge => 0.8 * (reach + all.travel()),
            _ => 0.8 * reach,
        });
        all
    }

    /// How near a target must be for it to begin.
    pub(in crate::kit) fn range(&self) -> f32 {
        self.measures().range
    }

    /// What is wrong with `attacks`, if anything is.
    pub(in crate::kit) fn fault_among(attacks: &[Attack]) -> Option<String> {
        if attacks.len() > MOST_ATTACKS {
            return Some(format!("there may be at most {MOST_ATTACKS} attacks"));
        }
        attacks.iter().zip(1..).find_map(|(attack, number)| Some(format!("attack {number}: {}", attack.fault()?)))
    }

    /// What is wrong with it, if anything is.
    fn fault(&self) -> Option<String> {
        let (Measures { range, reach, speed, .. }, usual) = (self.measures(), Attack::default());
        let numbers = [("reach", reach), ("speed", speed), ("range", range), ("min_range", self.min_range)];
        let mut numbers = numbers.into_iter().chain([("knockback", self.knockback)]);
        let of_other_kinds = [
            ("shoots", AttackKind::Shoot, self.shoots != usual.shoots, "shoot"),
            ("monster", AttackKind::Summon, self.monster != usual.monster, "summon"),
        ];
        if let Some((key, _)) = numbers.find(|(_, number)| !(0.0..=1e6).contains(number)) {
            Some(format!("{key:?} must be a number from 0 to 1000000"))
        } else if let Some((key, .., kind)) = of_other_kinds.into_iter().find(|it| it.2 && it.1 != self.kind) {
            Some(format!("{key:?} needs kind = {kind:?}"))
        } else if self.min_range > range {
            Some(format!("it could never begin; make \"min_range\" no more than its range of {range}"))
        } else {
            (!(1..=MOST_BROUGHT).contains(&self.count)).then(|| format!("\"count\" must be from 1 to {MOST_BROUGHT}"))
        }
    }

    /// `role`, with what `attacks` summon.
    pub(in crate::kit) fn summoning(attacks: &[Attack], role: Role) -> Role {
        let summons = attacks.iter().filter(|attack| attack.kind == AttackKind::Summon);
        summons.fold(role, |role, attack| role.lets_out(&attack.monster, Role::new()))
    }

    /// What `attacks` name, as those of a field `key`.
    pub(in crate::kit) fn names_among(attacks: &[Attack], key: &str) -> Names {
        attacks.iter().fold(Names::new(), |names, attack| {
            let names = names.provides(key, NameKind::Tag, &attack.tag);
            match attack.kind {
                AttackKind::Shoot => names.uses(key, NameKind::Sprite, &attack.shoots),
                AttackKind::Summon => names.uses(key, NameKind::Type, &attack.monster),
                _ => names,
            }
        })
    }
}

impl Measures {
    /// How far a lunge goes, in base pixels.
    pub fn travel(&self) -> f32 {
        self.speed * self.active as f32 / TICKS_PER_SECOND as f32
    }
}
