//! The defaults of [`Player`]. Each function is the method of the same name, unless it says otherwise.
//!
//! For a player with a [`base`](Player::base), each but `update` calls the base's method instead.

use super::sword;
use crate::base::{Color, Rect, Vec2, beacon};
use crate::content::Names;
use crate::draw::{Canvas, Light, Look};
use crate::sim::{Body, Button, Context, Hit, Particles, Player, Posture, Stats, View, Wake};

pub(crate) use sword::{cut, is_ready as sword_is_ready, reach as sword_reach, with_weapon};
pub use sword::{draw_sword, swing_sword};

/// The sheet that a player is drawn from, unless they name another.
pub(crate) const SPRITE: &str = "hero";

/// [`Stats::player`].
pub fn stats<P: Player + ?Sized>(player: &P) -> Stats {
    if let Some(base) = player.base() {
        return base.stats();
    }
    Stats::player()
}

/// Moves at the player's `steer`, faces any aim, calls `act` unless an ability has the buttons, and wakes next tick.
pub fn update<P: Player + ?Sized>(player: &mut P, cx: &mut Context) -> Wake {
    let name = player.rust_type_namer();
    let (velocity, me) = (beacon::within(name, &"steer", || player.steer(cx)), cx.me());
    cx.set_velocity(me.id(), velocity);
    if sword::progress(cx, 1.0).is_some() {
        cx.set_facing(me.id(), me.facing());
    } else if let Some(aim) = cx.input().aim() {
        cx.set_facing(me.id(), aim);
    }
    if cx.can_act() {
        beacon::within(name, &"act", || player.act(cx));
    }
    Wake::NextTick
}

/// The input's movement at the player's speed, with what their equipment adds.
pub fn steer<P: Player + ?Sized>(player: &mut P, cx: &mut Context) -> Vec2 {
    if let Some(base) = player.base_mut() {
        return base.steer(cx);
    }
    // A scene walks the player at their own speed, so that they stop on the spot.
    let bonus: f32 = cx.held_rows().filter(|_| cx.facts.puppet.is_none()).map(|row| row.speed_bonus).sum();
    cx.input().movement() * if bonus == 0.0 { cx.me().speed() } else { (cx.me().speed() + bonus * cx.scale()).max(0.0) }
}

/// [`swing_sword`], then [`interact`].
pub fn act<P: Player + ?Sized>(player: &mut P, cx: &mut Context) {
    if let Some(base) = player.base_mut() {
        return base.act(cx);
    }
    swing_sword(cx);
    interact(cx);
}

/// Not a method: uses what is in front of the player if Interact was pressed.
pub fn interact(cx: &mut Context) {
    if cx.pressed(Button::Interact) || cx.pressed_early(Button::Interact) {
        cx.keep_press(Button::Interact, 0);
        cx.interact();
    }
}

/// 1 to 4 damage.
pub fn strike_back<P: Player + ?Sized>(player: &mut P, cx: &mut Context, attacker: Body) -> Hit {
    if let Some(base) = player.base_mut() {
        return base.strike_back(cx, attacker);
    }
    Hit::new(cx.random(1..=4))
}

/// Lets every hit land, less the defence of the player's equipment.
pub fn defend<P: Player + ?Sized>(player: &mut P, cx: &mut Context, hit: Hit) -> Option<Hit> {
    if let Some(base) = player.base_mut() {
        return base.defend(cx, hit);
    }
    let defence = cx.held_rows().fold(0, |sum, row| row.defence.saturating_add(sum));
    Some(hit.with_damage(hit.damage.saturating_sub(defence).max(hit.damage.min(1))))
}

/// A cry, a shake and red sparks.
pub fn on_hurt<P: Player + ?Sized>(player: &mut P, cx: &mut Context, hit: Hit) {
    if let Some(base) = player.base_mut() {
        return base.on_hurt(cx, hit);
    }
    if hit.damage > 0 {
        cx.play_sound("hurt");
        cx.shake(2.5);
        cx.particles(Particles::new(Color::rgb(240, 84, 84)), cx.me().position());
    }
}

/// A harder shake.
pub fn on_defeat<P: Player + ?Sized>(player: &mut P, cx: &mut Context) {
    if let Some(base) = player.base_mut() {
        return base.on_defeat(cx);
    }
    cx.shake(5.0);
}

/// The sprite `hero`, with the sword's sweep.
pub fn draw<P: Player + ?Sized>(player: &P, view: &View, canvas: &mut Canvas) {
    if let Some(base) = player.base() {
        return base.draw(view, canvas);
    }
    draw_sprite(SPRITE, view, canvas);
}

/// Not a method: draws the sheet called `name` as a player is drawn, with the sweep of their weapon.
///
/// It shows the animations `idle`, `walk`, `attack`, `hurt`, `death` and `cheer`, as far as the sheet has them.
pub fn draw_sprite(name: &str, view: &View, canvas: &mut Canvas) {
    draw_faded(name, 1.0, view, canvas);
}

/// [`draw_sprite`], with the body at an `opacity` from 0 to 1.
pub(crate) fn draw_faded(name: &str, opacity: f32, view: &View, canvas: &mut Canvas) {
    let me = view.me();
    let glow = if view.cooldown_left(me.id(), sword::POWER) > 0 { view.blink(view.now() % 8 < 4) } else { 0.0 };
    let tint = Color::WHITE.lerp(Color::rgb(255, 236, 140), glow).faded(opacity);
    let look = view.look().with_tint(tint).with_flash(view.flash().max(0.35 * glow));
    let Posture { animation, progress, height, size } = view.posture();
    let feet = me.position() + Vec2::new(0.0, 5.0 * view.scale());
    if height >= 0.0 && size == 1.0 {
        canvas.sprite_with("shadow", feet, Look::new().with_tint(Color::WHITE.faded(opacity)));
    }
    let own = Some(animation).filter(|it| !it.is_empty() && me.health() > 0).map(|it| format!("{name}/{it}"));
    let (look, raised) = (look.with_scale(size), |height: f32| me.position() - Vec2::new(0.0, height * view.scale()));
    if let Some(own) = own.filter(|own| canvas.has_sprite(own)) {
        let still = if me.velocity() == Vec2::ZERO { look.with_frame(0) } else { look };
        canvas.sprite_with(&own, raised(height.max(0.0)), progress.map_or(still, |it| look.with_progress(it)));
    } else if height < 0.0 {
        let side = 64.0 * view.scale();
        let dry = Rect::new(feet - Vec2::new(side, side), Vec2::new(2.0 * side, side));
        canvas.within(dry, Vec2::ZERO, |canvas| canvas.character(name, raised(height), view.pose(), look));
    } else {
        canvas.character(name, raised(height), view.pose(), look);
    }
    draw_sword(view, canvas);
}

/// Draws nothing.
pub fn draw_hud<P: Player + ?Sized>(player: &P, view: &View, canvas: &mut Canvas) {
    if let Some(base) = player.base() {
        base.draw_hud(view, canvas);
    }
}

/// No light.
pub fn light<P: Player + ?Sized>(player: &P, view: &View) -> Option<Light> {
    player.base()?.light(view)
}

/// [`Names::unknown`], with the names of its base.
pub fn names<P: Player + ?Sized>(player: &P) -> Names {
    player.base().map_or_else(Names::new, Player::names).and(Names::unknown())
}
