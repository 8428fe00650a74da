//! The ready monsters.

use super::{Creature, Movement};
use crate::prelude::*;

/// Each one's name in the catalog, and its prototype.
pub(super) fn rows() -> [(&'static str, Creature); 9] {
    [
        ("creature", Creature::default()),
        ("slime", Creature::slime()),
        ("bat", Creature::bat()),
        ("skeleton", Creature::skeleton()),
        ("archer", Creature::archer()),
        ("ghost", Creature::ghost()),
        ("boar", Creature::boar()),
        ("wizard", Creature::wizard()),
        ("brute", Creature::brute()),
    ]
}

impl Creature {
    /// Slow, and hops at the player in fits and starts.
    pub fn slime() -> Self {
        let hops = Movement::in_turns([(Movement::chase().times(2.0), 25), (Movement::still(), 35)]);
        Creature::new("slime").with_speed(30.0).with_movement(Movement::if_near(
            100.0,
            hops,
            Movement::wander().times(0.6),
        ))
    }

    /// Frail and quick. It flutters toward the player, over water too.
    pub fn bat() -> Self {
        let flutter = Movement::chase().plus(Movement::wander().times(0.7));
        Creature::new("bat")
            .with_health(5)
            .with_speed(44.0)
            .with_radius(5.0)
            .with_gait(Gait::Flying)
            .with_movement(flutter)
    }

    /// Strolls until it sees the player, and then gives chase.
    pub fn skeleton() -> Self {
        let stroll = Movement::wander().times(0.5);
        let movement = Movement::if_near(110.0, Movement::if_seen(Movement::chase(), stroll.clone()), stroll);
        Creature::new("skeleton").with_health(20).with_speed(46.0).with_damage(10).with_movement(movement)
    }

    /// Keeps its distance, and shoots arrows.
    pub fn archer() -> Self {
        let movement = Movement::if_near(160.0, Movement::keep_distance(80.0), Movement::wander().times(0.5));
        Creature::new("archer").with_health(14).with_movement(movement).with_shoots("arrow").with_shot_speed(130.0)
    }

    /// Passes through walls. It circles the player, and then closes in.
    pub fn ghost() -> Self {
        let movement = Movement::in_turns([(Movement::orbit(56.0), 150), (Movement::chase().times(1.3), 90)]);
        Creature::new("ghost").with_health(16).with_damage(10).with_gait(Gait::Ghostly).with_movement(movement)
    }

    /// Roots about, and charges on sight.
    pub fn boar() -> Self {
        let root = Movement::wander().times(0.5);
        let movement = Movement::if_near(110.0, Movement::if_seen(Movement::charge(), root.clone()), root);
        Creature::new("boar").with_health(24).with_speed(46.0).with_damage(10).with_movement(movement)
    }

    /// Circles out of reach, flees when approached, and casts fans of orbs.
    pub fn wizard() -> Self {
        let movement = Movement::if_near(44.0, Movement::flee().times(1.4), Movement::orbit(84.0));
        let wizard = Creature::new("wizard").with_health(20).with_speed(34.0).with_damage(10).with_movement(movement);
        wizard.with_shoots("orb").with_shots(3).with_shot_every(170).with_shot_speed(65.0)
    }

    /// Large, slow and hard to stop.
    pub fn brute() -> Self {
        Creature::new("brute").with_health(60).with_speed(26.0).with_radius(9.0).with_damage(20).with_heavy(true)
    }
}
