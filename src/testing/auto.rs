//! A player that plays by itself.

use crate::base::Vec2;
use crate::sim::defaults::player::{sword_is_ready, sword_reach};
use crate::sim::{Body, Button, Input, Kind, Pickup, World};

/// It heeds monsters this close, in base pixels.
const WARY: f32 = 44.0;

/// What the automatic player does next. It sees only the world, so it resumes exactly after a load.
pub fn auto_input(world: &World) -> Input {
    if world.menu_is_open() {
        return dismiss(world);
    }
    let (me, everywhere, scale) = (world.player(), f32::INFINITY, world.scale());
    let gap = |other: &Body| other.position().distance(me.position()) - other.radius() - me.radius();
    let foe = world.nearest(me.position(), everywhere, |body| body.kind() == Kind::Monster);
    let in_reach =
        |foe: &Body| gap(foe) < sword_reach(world) - 2.0 * scale && world.line_of_sight(me.position(), foe.position());
    if let Some(foe) = foe.filter(in_reach).filter(|_| sword_is_ready(world)) {
        let step = walk(foe.position() - me.position());
        // The press that closed a menu has to be let go first.
        return if world.is_spent(Button::Attack) { step } else { step.with_button(Button::Attack) };
    }
    if foe.is_some_and(|foe| gap(&foe) < sword_reach(world)) && !sword_is_ready(world) {
        let threats = world.near(me.position(), WARY * scale).into_iter().filter(|body| body.kind() == Kind::Monster);
        let away: Vec2 =
            threats.map(|threat| threat.position().toward(me.position()) / gap(&threat).max(2.0 * scale)).sum();
        return walk(away.normalized() + me.position().toward(world.screen().size() / 2.0) * 0.4);
    }
    let wanted = |body: Body| {
        world.behavior::<Pickup>(body.id()).is_some_and(|pickup| pickup.heal == 0 || me.health() < me.max_health())
    };
    let prize = world
        .nearest(me.position(), 200.0 * scale, wanted)
        .filter(|_| foe.is_none_or(|foe| gap(&foe) > WARY * scale / 2.0));
    let way = [prize, foe].into_iter().flatten().find_map(|target| world.path(me.position(), target.position()));
    way.map_or(Input::new(), |way| walk(way[0] - me.position()))
}

/// Takes a menu's first choice, and backs out of one that is still there after two seconds.
fn dismiss(world: &World) -> Input {
    if world.input() != Input::new() {
        Input::new()
    } else if world.menu_age() % 128 >= 126 {
        Input::new().with_button(Button::Pause)
    } else {
        Input::new().with_button(Button::Attack).with_button(Button::Interact)
    }
}

/// Walks along `way` as nearly as keys can: in one of eight directions.
fn walk(way: Vec2) -> Input {
    let key = |part: f32| if part.abs() > 0.38 { part.signum() } else { 0.0 };
    Input::new().with_movement(Vec2::new(key(way.normalized().x), key(way.normalized().y)))
}
