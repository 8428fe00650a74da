//! What changes as a boss is worn down.

use super::Attack;
use crate::content::{NameKind, Names, Resistances};
use crate::kit::Movement;
use serde::{Deserialize, Serialize};

/// The most phases of one monster.
const MOST_PHASES: usize = 16;

/// A stage of a fight with a [`Creature`](crate::kit::Creature). Each field is the key of the same name.
///
/// What is unset stays as it was in the phase before. Healing does not undo a phase.
///
/// ```
/// use adventure::kit::{Creature, Phase};
///
/// let mut angry = Phase::at(0.5);
/// angry.speed = Some(60.0);
/// let ogre = Creature::brute().with_boss("Gorm").with_phases([angry]);
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Phase {
    /// It begins once the monster has no more than this share of its health.
    pub at: f32,
    /// For how many ticks the monster first stands and roars. Nothing hurts it meanwhile.
    pub pause: u64,
    /// How it moves.
    pub movement: Option<Movement>,
    /// Its attacks.
    pub attacks: Option<Vec<Attack>>,
    /// Its speed, in pixels a second.
    pub speed: Option<f32>,
    /// What it is drawn as.
    pub sprite: Option<String>,
    /// The only tag that hurts it. With an empty one, any does.
    pub weakness: Option<String>,
    /// What it resists.
    pub resists: Option<Resistances>,
    /// The flag that it sets as it begins.
    pub sets: String,
}

impl Default for Phase {
    fn default() -> Self {
        Phase::at(0.5)
    }
}

impl Phase {
    /// One that begins at that `share` of the monster's health, and changes nothing.
    pub fn at(share: f32) -> Self {
        Phase {
            at: share,
            pause: 45,
            movement: None,
            attacks: None,
            speed: None,
            sprite: None,
            weakness: None,
            resists: None,
            sets: String::new(),
        }
    }

    /// Its own attacks.
    pub(in crate::kit) fn attacks(&self) -> &[Attack] {
        self.attacks.as_deref().unwrap_or_default()
    }

    /// What is wrong with `phases`, if anything is.
    pub(in crate::kit) fn fault_among(phases: &[Phase]) -> Option<String> {
        if phases.len() > MOST_PHASES {
            return Some(format!("there may be at most {MOST_PHASES} phases"));
        }
        let mut before = 1.0;
        phases.iter().zip(1..).find_map(|(phase, number)| {
            let most = std::mem::replace(&mut before, phase.at);
            let fault = if !(phase.at > 0.0 && phase.at < most) {
                format!("\"at\" is a share of its health, and must be above 0 and below {most}")
            } else if phase.speed.is_some_and(|speed| !(0.0..=1e6).contains(&speed)) {
                "\"speed\" must be a number from 0 to 1000000".to_owned()
            } else {
                Attack::fault_among(phase.attacks())?
            };
            Some(format!("phase {number}: {fault}"))
        })
    }

    /// What it names, as one of a field `key`.
    pub(in crate::kit) fn names(&self, key: &str) -> Names {
        let weakness = self.weakness.as_deref().filter(|&tag| tag != "none");
        Attack::names_among(self.attacks(), key)
            .uses(key, NameKind::Sprite, self.sprite.as_deref().unwrap_or(""))
            .uses(key, NameKind::Tag, weakness.unwrap_or(""))
            .provides(key, NameKind::Flag, &self.sets)
    }
}
