//! The defaults of [`Player`]. Each function is the method of the same name, unless it says otherwise.

use super::sword;
use crate::base::{Color, Vec2};
use crate::draw::Canvas;
use crate::sim::{Body, Button, Context, Hit, Outcome, Particles, Player, Stats, View, Wake};

pub(crate) use sword::{REACH as SWORD_REACH, is_ready as sword_is_ready};
pub use sword::{draw_sword, swing_sword};

/// [`Stats::player`].
pub fn stats<P: Player + ?Sized>(_player: &P) -> Stats {
    Stats::player()
}

/// Moves at the player's `steer`, faces any aim, calls `act`, and wakes next tick.
pub fn update<P: Player + ?Sized>(player: &mut P, cx: &mut Context) -> Wake {
    let (velocity, me) = (player.steer(cx), cx.me());
    cx.set_velocity(me.id(), velocity);
    if sword::progress(cx, 1.0).is_some() {
        cx.set_facing(me.id(), me.facing());
    } else if let Some(aim) = cx.input().aim() {
        cx.set_facing(me.id(), aim);
    }
    player.act(cx);
    Wake::NextTick
}

/// The input's movement at the player's speed.
pub fn steer<P: Player + ?Sized>(_player: &mut P, cx: &mut Context) -> Vec2 {
    cx.input().movement() * cx.me().speed()
}

/// [`swing_sword`], then [`interact`].
pub fn act<P: Player + ?Sized>(_player: &mut P, cx: &mut Context) {
    swing_sword(cx);
    interact(cx);
}

/// Not a method: uses what is in front of the player if Interact was pressed.
pub fn interact(cx: &mut Context) {
    if cx.pressed(Button::Interact) {
        cx.interact();
    }
}

/// 1 to 4 damage.
pub fn strike_back<P: Player + ?Sized>(_player: &mut P, cx: &mut Context, _attacker: Body) -> Hit {
    Hit::new(cx.random(1..=4))
}

/// Lets every hit land.
pub fn defend<P: Player + ?Sized>(_player: &mut P, _cx: &mut Context, hit: Hit) -> Option<Hit> {
    Some(hit)
}

/// A cry, a shake and red sparks.
pub fn on_hurt<P: Player + ?Sized>(_player: &mut P, cx: &mut Context, hit: Hit) {
    if hit.damage > 0 {
        cx.play_sound("hurt");
        cx.shake(2.5);
        cx.particles(Particles::new(Color::rgb(240, 84, 84)), cx.me().position());
    }
}

/// A harder shake.
pub fn on_defeat<P: Player + ?Sized>(_player: &mut P, cx: &mut Context) {
    cx.shake(5.0);
}

/// The sprite `hero`, with the sword's sweep.
pub fn draw<P: Player + ?Sized>(_player: &P, view: &View, canvas: &mut Canvas) {
    let (me, swing) = (view.me(), sword::progress(view, view.progress()));
    let mut look = view.look();
    if view.cooldown_left(me.id(), sword::POWER) > 0 && view.now() % 8 < 4 {
        look = look.with_tint(Color::rgb(255, 236, 140)).with_flash(view.flash().max(0.35));
    }
    let (name, look) = match (view.outcome(), swing) {
        _ if me.health() == 0 => ("hero/down", look),
        (Some(Outcome::Won), _) => ("hero/cheer", look),
        (_, Some(progress)) => ("hero/attack", look.with_progress(progress)),
        _ if me.velocity() == Vec2::ZERO => ("hero/idle", look),
        _ => ("hero/walk", look),
    };
    canvas.sprite("shadow", me.position() + Vec2::new(0.0, 5.0));
    canvas.sprite_with(name, me.position(), look);
    draw_sword(view, canvas);
}

/// Draws nothing.
pub fn draw_hud<P: Player + ?Sized>(_player: &P, _view: &View, _canvas: &mut Canvas) {}
