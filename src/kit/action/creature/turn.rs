//! What a creature does in its turn, as a foe or as a companion.

use super::{Creature, Movement, Projectile};
use crate::kit::action::strike::tagged;
use crate::kit::fights::{Attack, escort, quarry};
use crate::prelude::*;
use crate::sim::ATTACK_WAIT;

/// For how many ticks one stands still and glows before it shoots.
pub(super) const WARNING: u64 = 24;
/// From how far one shoots, in base pixels.
const SIGHT: f32 = 170.0;
/// How near a companion that shoots goes to its foe, in base pixels.
const SHOOTING_GAP: f32 = 56.0;
/// What a companion loses to the touch of a foe that is no creature.
const USUAL_TOUCH: u32 = 5;

impl Creature {
    /// The creature that a body is, or has as its base.
    pub(in crate::kit) fn behind(world: &World, id: Id) -> Option<&Creature> {
        let behavior = world.behavior_of(id)?;
        behavior.as_any().downcast_ref().or_else(|| behavior.base()?.downcast_ref())
    }

    /// Whether a companion goes for it. One that waits, or that takes a certain weapon, is left to the player.
    pub(in crate::kit) fn is_fair_game(&self, world: &World) -> bool {
        self.has_joined(world) && self.guard_now().0.is_empty()
    }

    /// Whether it takes part.
    pub(super) fn has_joined(&self, world: &World) -> bool {
        self.joins.get().is_none_or(|joins| joins.holds(world))
    }

    /// For how many more ticks it roars, or lies knocked out.
    #[inline]
    pub(super) fn pause(&self) -> u64 {
        self.state.as_ref().map_or(0, |state| state.pause)
    }

    /// How it moves now.
    #[inline]
    pub(super) fn movement_now(&self) -> &Movement {
        self.state.as_ref().and_then(|state| state.movement.as_ref()).unwrap_or(&self.movement)
    }

    /// Whether it only moves, touches and shoots, as each of a horde does.
    #[inline]
    pub(super) fn is_plain(&self) -> bool {
        let is_simple = self.attacks.is_empty() & self.phases.is_empty() & self.joins.is_empty() & self.boss.is_empty();
        is_simple & self.state.is_none() & (self.side != Side::Player)
    }

    /// Whether it is about to shoot.
    pub(super) fn is_about_to_shoot(&self) -> bool {
        self.aimed > 0 && self.aimed.saturating_add(WARNING.min(self.shot_every / 3)) > self.shot_every
    }

    /// The blow of its touch.
    pub(super) fn touch(&self) -> Hit {
        if self.stunned > 0 || self.pause() > 0 { Hit::new(0) } else { tagged(Hit::new(self.damage), self.tag.text()) }
    }

    /// Keeps `target` in its sights, and shoots when the time has come.
    pub(super) fn aim(&mut self, cx: &mut Context, target: Vec2) {
        let me = cx.me();
        let sees = me.position().distance(target) <= SIGHT * cx.scale() && cx.line_of_sight(me.position(), target);
        if !sees && !self.is_about_to_shoot() {
            return;
        }
        let way = me.position().toward(target);
        // An uneven count keeps a room of archers from shooting in step.
        self.aimed = self.aimed.saturating_add(cx.random(0..=2).into());
        if self.is_about_to_shoot() {
            cx.set_facing(me.id(), way);
        }
        if self.aimed >= self.shot_every {
            self.aimed = 0;
            let tag = self.tag.get().map_or(self.shoots.text(), String::as_str);
            let shot =
                Projectile::new(self.shoots.text()).with_tag(tag).with_light(self.shot_light.as_deref().copied());
            shot.with_damage(self.damage).with_speed(self.shot_speed).launch_fan(cx, way, self.shots.into());
        }
    }

    /// The velocity of one that is not [plain](Self::is_plain), and all else that it does in a tick.
    #[inline(never)]
    pub(super) fn take_turn(&mut self, cx: &mut Context) -> Vec2 {
        let (is_friend, has_joined) = (self.side == Side::Player, self.has_joined(cx));
        self.follow_health(cx);
        self.follow_movement();
        if has_joined {
            self.show_bar(cx);
        } else {
            crate::kit::BossBar::hide(cx);
        }
        if let Some(state) = self.state.as_mut().filter(|state| state.pause > 0) {
            state.pause -= 1;
            if state.pause == 0 && std::mem::take(&mut state.is_down) {
                cx.heal(cx.me().id(), u32::MAX);
                cx.particles(Particles::new(Color::rgb(255, 140, 150)), cx.me().position());
            }
            return Vec2::ZERO;
        } else if self.stunned > 0 || !has_joined {
            (self.stunned, self.aimed) = (self.stunned.saturating_sub(1), 0);
            self.interrupt();
            return Vec2::ZERO;
        }
        let gap = self.fighting_gap().filter(|_| is_friend);
        let target = if is_friend { gap.and_then(|_| quarry(cx)) } else { Some(cx.player()) };
        if let Some(foe) = target.filter(|_| is_friend) {
            self.trade_blows(cx, foe);
        }
        if let Some(velocity) = self.go_on_attacking(cx, target) {
            return velocity;
        }
        match target {
            Some(target) if !self.shoots.is_empty() => self.aim(cx, target.position()),
            _ => self.aimed = 0,
        }
        if self.is_about_to_shoot() {
            Vec2::ZERO
        } else if is_friend {
            escort(cx, gap)
        } else {
            self.state.as_mut().and_then(|state| state.movement.as_mut()).unwrap_or(&mut self.movement).velocity(cx)
        }
    }

    /// Plays a tick of its attacks, and gives its velocity while one is under way. None cuts a charge or a shot short.
    fn go_on_attacking(&mut self, cx: &mut Context, target: Option<Body>) -> Option<Vec2> {
        self.attacks_now().first()?;
        let target = target.filter(|_| !self.movement_now().is_charging() && !self.is_about_to_shoot());
        let mut bout = std::mem::take(&mut self.state.get_or_insert_default().bout);
        let velocity = bout.step(self.attacks_now(), cx, target);
        self.state.get_or_insert_default().bout = bout;
        velocity
    }

    /// Ends the attack that is under way.
    pub(super) fn interrupt(&mut self) {
        if let Some(mut bout) = self.state.as_mut().map(|state| std::mem::take(&mut state.bout)) {
            bout.interrupt(self.attacks_now());
            self.state.get_or_insert_default().bout = bout;
        }
    }

    /// How near it goes to a foe as a companion, unless it has nothing to fight with.
    fn fighting_gap(&self) -> Option<f32> {
        let of_attacks = self.attacks_now().iter().map(Attack::range).reduce(f32::min).map(|range| 0.8 * range);
        let of_shots = (!self.shoots.is_empty()).then_some(SHOOTING_GAP);
        of_attacks.or(of_shots).or((self.damage > 0).then_some(-1.0))
    }

    /// As a companion, strikes a `foe` that it touches, and takes that one's touch.
    fn trade_blows(&self, cx: &mut Context, foe: Body) {
        let me = cx.me();
        if !cx.touching(me.id(), foe.id()) || !cx.cooldown("trading blows", ATTACK_WAIT) {
            return;
        }
        let way = me.position().toward(foe.position());
        cx.hurt(foe.id(), self.touch().with_knockback(90.0));
        if foe.kind() == Kind::Monster && !cx.is_held(foe.id()) {
            let theirs = Creature::behind(cx, foe.id()).map_or(Hit::new(USUAL_TOUCH), Creature::touch);
            cx.hurt(me.id(), theirs.with_knockback(120.0).with_direction(-way));
        }
    }
}
