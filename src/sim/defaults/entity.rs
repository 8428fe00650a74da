//! The defaults of [`Entity`]. Each function is the method of the same name.

use crate::base::Color;
use crate::content::Names;
use crate::content::Role;
use crate::draw::{Canvas, Light};
use crate::sim::{Body, Context, Entity, Hit, Stats, View, Wake};

/// [`Stats::entity`].
pub fn stats<E: Entity + ?Sized>(_entity: &E) -> Stats {
    Stats::entity()
}

/// Sleeps for good.
pub fn update<E: Entity + ?Sized>(_entity: &mut E, _cx: &mut Context) -> Wake {
    Wake::Never
}

/// Does nothing.
pub fn on_touch<E: Entity + ?Sized>(_entity: &mut E, _cx: &mut Context, _other: Body) {}

/// Lets the next entity in reach have the press.
pub fn on_interact<E: Entity + ?Sized>(_entity: &mut E, cx: &mut Context) {
    cx.pass_interaction_on();
}

/// Lets every hit land.
pub fn defend<E: Entity + ?Sized>(_entity: &mut E, _cx: &mut Context, hit: Hit) -> Option<Hit> {
    Some(hit)
}

/// Does nothing.
pub fn on_hurt<E: Entity + ?Sized>(_entity: &mut E, _cx: &mut Context, _hit: Hit) {}

/// A puff of smoke.
pub fn on_defeat<E: Entity + ?Sized>(_entity: &mut E, cx: &mut Context) {
    cx.play_animation("poof", cx.me().position(), 22);
}

/// A golden disc as large as the entity's circle.
pub fn draw<E: Entity + ?Sized>(_entity: &E, view: &View, canvas: &mut Canvas) {
    let me = view.me();
    canvas.circle(me.position(), me.radius(), Color::rgb(60, 40, 40));
    canvas.circle(me.position(), me.radius() - view.scale(), Color::rgb(250, 200, 80).lerp(Color::WHITE, view.flash()));
}

/// [`Role::unknown`].
pub fn role<E: Entity + ?Sized>(_entity: &E) -> Role {
    Role::unknown()
}

/// No light.
pub fn light<E: Entity + ?Sized>(_entity: &E, _view: &View) -> Option<Light> {
    None
}

/// [`Names::unknown`].
pub fn names<E: Entity + ?Sized>(_entity: &E) -> Names {
    Names::unknown()
}
