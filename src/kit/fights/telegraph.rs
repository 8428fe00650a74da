//! Showing an attack: where it will land, and then the blow.

use super::attack::{MOST_BROUGHT, Measures};
use super::bout::{Bout, Stage, THRUST_WIDTH};
use super::{Attack, AttackKind};
use crate::draw::Pose;
use crate::kit::Projectile;
use crate::prelude::*;
use std::f32::consts::PI;

/// The colours of a foe's warning, and of a friend's.
const DANGER: Color = Color::rgb(255, 72, 56);
const FRIENDLY: Color = Color::rgb(120, 220, 255);
/// The radius that the sprite of a sweep is drawn for, and the length of that of a thrust, in base pixels.
const DRAWN_SWEEP: f32 = 24.0;
const DRAWN_THRUST: f32 = 32.0;
/// How long the lines are that show where shots will go, in base pixels.
const AIM_LINE: f32 = 22.0;

impl Bout {
    /// Whether one of `attacks` is winding up.
    pub fn is_winding_up(&self, attacks: &[Attack]) -> bool {
        matches!(self.stage(attacks), Some((_, Stage::Windup(_))))
    }

    /// `pose`, with the attack that is under way. The wind-up is the first third of the animation.
    pub fn posed(&self, attacks: &[Attack], pose: Pose) -> Pose {
        match self.stage(attacks) {
            Some((_, Stage::Windup(progress))) => pose.with_attack(progress / 3.0),
            Some((_, Stage::Active(progress))) => pose.with_attack((1.0 + 2.0 * progress) / 3.0),
            _ => pose,
        }
    }

    /// Draws the warning or the blow of `view.me()`.
    pub fn draw(&self, attacks: &[Attack], view: &View, canvas: &mut Canvas) {
        match self.stage(attacks) {
            Some((attack, Stage::Windup(progress))) => self.draw_warning(attack, progress, view, canvas),
            Some((attack, Stage::Active(progress))) => self.draw_blow(attack, progress, view, canvas),
            _ => {}
        }
    }

    /// Outlines the hitbox. A second outline grows within it, and the blow comes as the two meet.
    fn draw_warning(&self, attack: &Attack, progress: f32, view: &View, canvas: &mut Canvas) {
        let (me, unit, measures) = (view.me(), view.scale(), attack.measures());
        let (at, way, reach) = (me.position(), self.way, me.radius() + measures.reach * unit);
        let color = if view.side(me.id()) == Some(Side::Player) { FRIENDLY.faded(0.5) } else { DANGER };
        for (share, color) in [(progress, color.lerp(Color::rgb(255, 230, 170), 0.6).faded(0.9)), (1.0, color)] {
            let grown = |length: f32| me.radius() + (length - me.radius()) * share;
            let lane = |length: f32, half_width: f32| {
                let (end, side) = (at + way * grown(length), way.perpendicular() * half_width);
                vec![at + side, end + side, end - side, at - side]
            };
            let corners = match attack.kind {
                AttackKind::Thrust => lane(reach, THRUST_WIDTH * unit),
                AttackKind::Lunge => lane(reach + measures.travel() * unit, reach),
                AttackKind::Sweep => {
                    let rim =
                        (0..=12_u8).map(|step| at + way.rotated(PI * (f32::from(step) / 12.0 - 0.5)) * grown(reach));
                    [at].into_iter().chain(rim).chain([at]).collect()
                }
                AttackKind::Slam => {
                    canvas.circle(at, grown(reach), color.faded(0.18));
                    canvas.ring(at, grown(reach), color);
                    continue;
                }
                AttackKind::Shoot => {
                    for way in Projectile::fan(way, attack.count.min(MOST_BROUGHT)) {
                        canvas.line(
                            at + way * me.radius(),
                            at + way * (me.radius() + AIM_LINE * unit * progress),
                            color,
                        );
                    }
                    continue;
                }
                AttackKind::Summon => {
                    for spot in self.summoning_spots(attack, view, me) {
                        canvas.sprite_with("portal", spot, Look::new().with_progress(progress));
                    }
                    return;
                }
            };
            corners.windows(2).for_each(|pair| canvas.line(pair[0], pair[1], color));
        }
    }

    /// Draws the blow, which has come `progress` of its way.
    fn draw_blow(&self, attack: &Attack, progress: f32, view: &View, canvas: &mut Canvas) {
        let (me, unit, Measures { reach, .. }) = (view.me(), view.scale(), attack.measures());
        let (at, reach) = (me.position(), me.radius() / unit + reach);
        let look = Look::new().with_progress(progress).with_rotation(self.way.angle());
        match attack.kind {
            AttackKind::Thrust => {
                canvas.sprite_with(
                    "thrust",
                    at + self.way * (reach * unit / 2.0),
                    look.with_scale(reach / DRAWN_THRUST),
                );
            }
            AttackKind::Sweep => canvas.sprite_with("slash", at, look.with_scale(reach / DRAWN_SWEEP)),
            AttackKind::Slam => {
                canvas.circle(at, reach * unit, Color::WHITE.faded(0.45 * (1.0 - progress) * view.flashing()));
                canvas.ring(at, reach * unit, Color::WHITE.faded(1.0 - progress));
            }
            AttackKind::Lunge => {
                for lane in [-0.7, 0.0, 0.7] {
                    let from = at + (self.way.perpendicular() * lane - self.way) * me.radius();
                    canvas.line(from, from - self.way * (14.0 * unit * (1.0 - progress)), Color::WHITE.faded(0.7));
                }
            }
            AttackKind::Shoot | AttackKind::Summon => {}
        }
    }
}
