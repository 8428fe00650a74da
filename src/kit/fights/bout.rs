//! Choosing an attack, and carrying it through.

use super::attack::{MOST_BROUGHT, Measures};
use super::{Attack, AttackKind};
use crate::kit::{Projectile, can_hurt};
use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// Half the width of a thrust's hitbox, in base pixels.
pub(super) const THRUST_WIDTH: f32 = 4.0;
/// How far from its circle a monster's summoned ones appear, in base pixels.
const SUMMONING_GAP: f32 = 14.0;

/// How far a monster has got with a list of attacks. It counts its own turns, so it waits while the monster does.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::kit) struct Bout {
    /// The index of the attack that is under way.
    current: Option<usize>,
    /// For how many ticks it has been.
    tick: u64,
    /// Its aim.
    pub(super) way: Vec2,
    /// For each attack, the ticks until it can come again.
    waits: Vec<u64>,
    /// The summoned monsters that were about when it last looked.
    brood: Vec<Id>,
}

/// The part of an attack that is under way, and how far it has come from 0 to 1.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stage {
    Windup(f32),
    Active(f32),
    Recovery,
}

impl Bout {
    /// Plays a tick of `attacks` for `cx.me()`, and gives its velocity while one is under way.
    /// Otherwise the first that is ready and in range of `target` begins.
    pub fn step(&mut self, attacks: &[Attack], cx: &mut Context, target: Option<Body>) -> Option<Vec2> {
        self.waits.resize(attacks.len(), 0);
        self.waits.iter_mut().for_each(|wait| *wait = wait.saturating_sub(1));
        self.tick = self.tick.saturating_add(1);
        if let Some(index) = self.current.filter(|_| self.stage(attacks).is_none()) {
            self.interrupt(attacks);
            // With no cooldown it still lets the others have their turn.
            self.waits.iter_mut().skip(index).take(1).for_each(|wait| *wait = (*wait).max(1));
        }
        if self.current.is_none() {
            self.tick = 0;
            self.begin(attacks, cx, target?);
        }
        let (attack, stage) = self.stage(attacks)?;
        let measures = attack.measures();
        if !matches!(stage, Stage::Active(_)) {
            cx.set_facing(cx.me().id(), self.way);
            return Some(Vec2::ZERO);
        }
        if self.tick == measures.windup {
            self.unleash(attack, cx);
        }
        self.strike(attack, cx);
        Some(if attack.kind == AttackKind::Lunge { self.way * (measures.speed * cx.scale()) } else { Vec2::ZERO })
    }

    /// Ends the attack that is under way, and starts its cooldown.
    pub fn interrupt(&mut self, attacks: &[Attack]) {
        let ended = self.current.take().and_then(|index| self.waits.get_mut(index).zip(attacks.get(index)));
        ended.into_iter().for_each(|(wait, attack)| *wait = attack.cooldown);
    }

    /// Starts on another list. What it has summoned still counts.
    pub fn start_afresh(&mut self) {
        *self = Bout { brood: std::mem::take(&mut self.brood), ..Bout::default() };
    }

    /// The attack that is under way, and its stage.
    pub(super) fn stage<'a>(&self, attacks: &'a [Attack]) -> Option<(&'a Attack, Stage)> {
        let attack = attacks.get(self.current?)?;
        let Measures { windup, active, recovery, .. } = attack.measures();
        let stage = match self.tick.checked_sub(windup) {
            None => Stage::Windup((self.tick + 1) as f32 / windup as f32),
            Some(since) if since < active => Stage::Active(since as f32 / active as f32),
            Some(since) if since - active < recovery => Stage::Recovery,
            Some(_) => return None,
        };
        Some((attack, stage))
    }

    /// Begins the first of `attacks` that can reach `target` now, if any can.
    fn begin(&mut self, attacks: &[Attack], cx: &mut Context, target: Body) {
        let me = cx.me();
        let gap = ((me.position().distance(target.position()) - me.radius() - target.radius()) / cx.scale()).max(0.0);
        self.brood.retain(|&id| cx.get(id).is_some());
        let chosen = attacks.iter().zip(&self.waits).position(|(attack, &wait)| {
            let has_room = attack.kind != AttackKind::Summon || self.brood.len() < attack.limit as usize;
            wait == 0 && has_room && (attack.min_range..=attack.range()).contains(&gap)
        });
        self.current = chosen.filter(|_| cx.line_of_sight(me.position(), target.position()));
        if self.current.is_some() {
            let way = me.position().toward(target.position());
            self.way = if way == Vec2::ZERO { me.facing() } else { way };
            cx.play_sound_at("windup", me.position());
        }
    }

    /// Does what comes once, as the wind-up ends.
    fn unleash(&mut self, attack: &Attack, cx: &mut Context) {
        let (at, Measures { reach, speed, .. }) = (cx.me().position(), attack.measures());
        match attack.kind {
            AttackKind::Thrust | AttackKind::Sweep | AttackKind::Lunge => cx.play_sound_at("swing", at),
            AttackKind::Slam => {
                cx.play_sound_at("break", at);
                cx.shake(2.5);
                cx.particles(Particles::new(Color::rgb(214, 196, 160)).with_count(20).with_speed(reach * 6.0), at);
            }
            AttackKind::Shoot => {
                let tag = if attack.tag.is_empty() { &attack.shoots } else { &attack.tag };
                let shot = Projectile::new(&attack.shoots).with_tag(tag).with_damage(attack.damage).with_speed(speed);
                shot.with_knockback(attack.knockback).launch_fan(cx, self.way, attack.count.min(MOST_BROUGHT));
            }
            AttackKind::Summon => {
                for spot in self.summoning_spots(attack, cx, cx.me()) {
                    self.brood.extend(cx.spawn_named(&attack.monster, spot));
                    cx.play_animation("poof", spot, 18);
                }
                cx.play_sound_at("spawn", at);
            }
        }
    }

    /// Where those appear whom `me` summons: round it, or in its own place where there is no room.
    pub(super) fn summoning_spots(&self, attack: &Attack, world: &World, me: Body) -> Vec<Vec2> {
        let count = attack.count.min(MOST_BROUGHT).min(attack.limit.saturating_sub(self.brood.len() as u32));
        let spot = |index: u32| {
            let way = self.way.perpendicular().rotated(std::f32::consts::TAU * index as f32 / count as f32);
            let spot = me.position() + way * (me.radius() + SUMMONING_GAP * world.scale());
            let is_free = world.fits(spot, 6.0 * world.scale()) && world.line_of_sight(me.position(), spot);
            if is_free { spot } else { me.position() }
        };
        (0..count).map(spot).collect()
    }

    /// Hurts all who are in the hitbox, and have not been struck by it yet.
    fn strike(&self, attack: &Attack, cx: &mut Context) {
        let (me, Measures { reach, windup, active, .. }) = (cx.me(), attack.measures());
        let side = cx.side(me.id()).unwrap_or_default();
        let hit = Hit::new(attack.damage).with_knockback(attack.knockback).with_cooldown(active - (self.tick - windup));
        let hit = if attack.tag.is_empty() { hit } else { hit.with_tag(&attack.tag) };
        for (body, point) in cx.in_reach(me.position(), me.radius() + reach * cx.scale()) {
            let offset = point - me.position();
            let (ahead, aside) = (offset.dot(self.way), offset.dot(self.way.perpendicular()).abs());
            let (is_in, direction) = match attack.kind {
                AttackKind::Thrust => (ahead > 0.0 && aside <= THRUST_WIDTH * cx.scale() + body.radius(), self.way),
                AttackKind::Sweep => (ahead > -0.3 * body.radius(), offset),
                AttackKind::Lunge => (ahead > -0.3 * body.radius(), self.way),
                AttackKind::Slam => (true, offset),
                AttackKind::Shoot | AttackKind::Summon => return,
            };
            // A friend leaves pots and switches alone, as the monsters do.
            let is_foe = can_hurt(cx, side, body) && body.id() != me.id() && body.max_health() > 0;
            if is_in && is_foe && cx.line_of_sight(me.position(), point) {
                cx.hurt(body.id(), hit.with_direction(direction));
            }
        }
    }
}
