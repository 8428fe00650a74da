//! The monsters that need no code of their own. The world also has the kit's `bat` and `slime`.

use adventure::kit::{Creature, Movement};
use adventure::prelude::*;

/// Grazes, and scuttles at whoever comes close.
pub fn beetle() -> Creature {
    let movement = Movement::if_near(64.0, Movement::chase(), Movement::wander().times(0.6));
    Creature::new("beetle").with_health(12).with_speed(42.0).with_movement(movement)
}

/// A rooted flower that spits.
pub fn spitter() -> Creature {
    let rooted = Creature::new("spitter").with_health(16).with_heavy(true).with_movement(Movement::still());
    rooted.with_shoots("orb").with_shot_every(130).with_shot_speed(80.0)
}

/// A flame that circles over water and pits, and then darts in.
pub fn wisp() -> Creature {
    let dance = Movement::in_turns([(Movement::orbit(52.0), 130), (Movement::chase().times(1.4), 70)]);
    Creature::new("wisp").with_health(12).with_speed(48.0).with_gait(Gait::Flying).with_movement(dance)
}
