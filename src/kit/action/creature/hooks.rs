//! A creature as a [`Monster`]: taking hits, being drawn, and what it tells the checker.

use super::Creature;
use super::turn::WARNING;
use crate::content::{Delivery, NameKind, Names, Resistances};
use crate::draw::Light;
use crate::kit::fights::Attack;
use crate::kit::loot::leave;
use crate::kit::things::{Pit, drops, raise, raising};
use crate::prelude::*;

/// For how many ticks a companion lies knocked out.
const KNOCKED_OUT: u64 = 300;

impl Creature {
    /// Whether it is a companion that lies knocked out.
    pub fn is_down(&self) -> bool {
        self.state.as_ref().is_some_and(|state| state.is_down)
    }

    /// What its weakness and its resistances leave of `hit`.
    fn resist(&self, cx: &Context, hit: Hit) -> Option<Hit> {
        match self.guard_now() {
            ("", None) => Some(hit),
            _ if is_a_fall(cx, hit) => Some(hit),
            (weakness, _) if !weakness.is_empty() && !cx.is_tagged(hit, weakness) => None,
            (_, Some(resists)) => hit.times(resists.factor_where(&|tag| cx.is_tagged(hit, tag))),
            _ => Some(hit),
        }
    }

    /// Draws its health under it, for a moment after a hit.
    fn draw_health(view: &View, canvas: &mut Canvas, color: Color) {
        let (me, unit) = (view.me(), view.scale());
        if me.health() < me.max_health() && view.since_hurt(me.id()).is_some_and(|ticks| ticks < 90) {
            let left = me.health() as f32 / me.max_health() as f32;
            let size = Vec2::new(2.0 * (me.radius() + unit), 3.0 * unit);
            canvas.bar(me.position() + Vec2::new(-size.x / 2.0, me.radius() + 2.0 * unit), size, left, color);
        }
    }
}

impl Monster for Creature {
    fn stats(&self) -> Stats {
        let stats = if self.is_companion() { Stats::companion() } else { Stats::monster().with_side(self.side) };
        let stats = stats.with_max_health(self.health).with_speed(self.speed_now()).with_gait(self.gait);
        stats.with_radius(self.radius * self.scale)
    }

    #[inline]
    fn chase(&mut self, cx: &mut Context) -> Vec2 {
        if !self.is_plain() {
            return self.take_turn(cx);
        }
        if self.stunned > 0 {
            self.stunned -= 1;
            return Vec2::ZERO;
        }
        if !self.shoots.is_empty() {
            self.aim(cx, cx.player().position());
        }
        if self.is_about_to_shoot() { Vec2::ZERO } else { self.movement.velocity(cx) }
    }

    fn attack(&mut self, _: &mut Context) -> Hit {
        self.touch()
    }

    fn defend(&mut self, cx: &mut Context, hit: Hit) -> Option<Hit> {
        self.follow_health(cx);
        let weapons = || cx.catalog.items.attacks().iter().filter(|weapon| hit.has_tag(&weapon.tag));
        // A blast is on nobody's side, but it is the player's weapon all the same.
        let is_spared = || !self.has_joined(cx) || weapons().any(|weapon| weapon.delivery == Delivery::Lay);
        if self.pause() > 0 && !is_a_fall(cx, hit) || self.is_companion() && is_spared() {
            return None;
        }
        let is_immune = || self.guard_now().1.is_some_and(|it| it.factor_where(&|tag| cx.is_tagged(hit, tag)) == 0.0);
        let stun = weapons().map(|weapon| weapon.stun).max().filter(|&stun| stun > 0);
        if let Some(stun) = stun.filter(|_| !self.heavy && !hit.is_from_effect() && !is_immune()) {
            (self.stunned, self.aimed) = (stun, 0);
            self.interrupt();
        }
        let Some(hit) = self.resist(cx, hit) else {
            if hit.damage > 0 && !hit.is_from_effect() {
                cx.play_sound_at("deny", cx.me().position());
            }
            return None;
        };
        Some(if self.heavy { hit.with_knockback(0.0) } else { hit })
    }

    fn on_hurt(&mut self, cx: &mut Context, hit: Hit) {
        if hit.damage > 0 {
            defaults::monster::on_hurt(self, cx, hit);
        }
        self.follow_health(cx);
    }

    fn on_defeat(&mut self, cx: &mut Context) {
        if self.is_companion() {
            self.interrupt();
            let state = self.state.get_or_insert_default();
            (state.is_down, state.pause, self.aimed) = (true, KNOCKED_OUT, 0);
            cx.play_sound_at("fall", cx.me().position());
            return cx.heal(cx.me().id(), 1);
        }
        self.follow_health(cx);
        defaults::monster::on_defeat(self, cx);
        raise(cx, self.sets.text());
        if !self.drop.is_empty() && self.drop_count > 0 && cx.chance(self.drop_chance) {
            leave(cx, self.drop.text(), self.drop_count, true, drops::on_the_floor(cx, cx.me().position()));
        }
    }

    fn is_companion(&self) -> bool {
        self.side == Side::Player
    }

    fn follows_player(&self, world: &World) -> bool {
        self.is_companion() && self.has_joined(world)
    }

    fn sprite(&self) -> Option<&str> {
        Some(self.sprite_now())
    }

    fn sprite_scale(&self) -> f32 {
        self.scale
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let (mut pose, unit) = (view.pose(), view.scale());
        let (mut at, mut look) = (view.me().position(), view.look().with_scale(self.scale));
        let bout = self.state.as_ref().map(|state| (&state.bout, self.attacks_now()));
        if let Some((bout, attacks)) = bout {
            bout.draw(attacks, view, canvas);
            pose = bout.posed(attacks, pose);
        }
        canvas.sprite_with(
            "shadow",
            at + Vec2::new(0.0, self.radius - 1.0) * self.scale * unit,
            Look::new().with_scale(self.scale),
        );
        let tremble = if view.now() % 4 < 2 { 0.5 } else { -0.5 } * unit;
        if self.is_down() {
            pose = pose.with_death(KNOCKED_OUT.saturating_sub(self.pause()) as f32);
        } else if self.pause() > 0 {
            let wave = (self.pause() % 15) as f32 / 15.0;
            canvas.ring(at, view.me().radius() + 30.0 * unit * (1.0 - wave), Color::rgb(255, 190, 120).faded(wave));
            (at.x, look) = (at.x + 2.0 * tremble, look.with_flash(0.7 * view.blink(view.now() % 16 < 8)));
        } else if self.stunned > 0 {
            look = look.with_frame(0).with_tint(Color::rgb(140, 170, 255));
        } else if self.is_about_to_shoot() || self.movement_now().is_taking_aim() {
            (at.x, look) = (at.x + tremble, look.with_flash(view.flash().max(0.35)));
            let left = if self.is_about_to_shoot() { self.shot_every.saturating_sub(self.aimed) } else { WARNING };
            pose = pose.with_attack(1.0 - left as f32 / WARNING as f32);
        } else if bout.is_some_and(|(bout, attacks)| bout.is_winding_up(attacks)) {
            (at.x, look) = (at.x + tremble, look.with_flash(view.flash().max(0.35)));
        }
        canvas.character(self.sprite_now(), at, pose, look);
        if self.boss.is_empty() {
            let color = if self.is_companion() { Color::rgb(110, 210, 110) } else { Color::rgb(240, 84, 84) };
            Creature::draw_health(view, canvas, color);
        }
    }

    fn light(&self, _: &View) -> Option<Light> {
        self.light.as_deref().copied()
    }

    fn role(&self) -> Role {
        if self.is_companion() {
            return Role::new();
        }
        raising(self.role_of_fight(), self.sets.text()).drops(
            self.drop.text(),
            self.drop_count,
            self.drop_chance >= 1.0,
        )
    }

    fn names(&self) -> Names {
        let names = Names::new()
            .uses("sprite", NameKind::Sprite, self.sprite.text())
            .uses("shoots", NameKind::Sprite, self.shoots.text())
            .uses("weakness", NameKind::Tag, if self.weakness.text() == "none" { "" } else { self.weakness.text() })
            .provides("drop", NameKind::Drop, self.drop.text())
            .provides("sets", NameKind::Flag, self.sets.text())
            .provides("tag", NameKind::Tag, self.tag.text())
            .and(Attack::names_among(self.attacks.list(), "attacks"))
            .and(self.resists.get().map(|resists| resists.names(Resistances::KEY)).unwrap_or_default())
            .and(self.joins.get().map(|joins| joins.names("joins")).unwrap_or_default());
        let names = self.boss.get().into_iter().fold(names, |names, name| names.says("boss", name));
        self.phases.list().iter().fold(names, |names, phase| names.and(phase.names("phases")))
    }
}

/// Whether `hit` is a pit's or a hole's, against which nothing helps. The ground's hits come from the body itself.
fn is_a_fall(cx: &Context, hit: Hit) -> bool {
    hit.source().is_some_and(|source| cx.is::<Pit>(source) || source == cx.me().id() && hit.has_tag("pit"))
}
