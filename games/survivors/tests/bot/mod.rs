//! A sensible player: it sidesteps what is near, gathers gems and hearts, and prefers spells.

use adventure::kit::{Gem, UpgradeMenu};
use adventure::prelude::*;

/// The upgrades, best first.
const LIKED: [&str; 9] = ["aura", "blade", "bolt", "might", "lightning", "haste", "health", "magnet", "speed"];

/// What it does next. It sees only the world.
pub fn input(world: &World) -> Input {
    if world.menu_is_open() { choose(world) } else { Input::new().with_movement(steer(world)) }
}

/// Works a menu with a tap every other tick.
fn choose(world: &World) -> Input {
    let wanted = |menu: &UpgradeMenu| {
        let liking = |index: &usize| {
            let item = menu.offers()[*index].item();
            LIKED.iter().position(|&liked| liked == item).unwrap() as u32 + world.count(item)
        };
        (0..menu.offers().len()).min_by_key(liking) == Some(menu.selected())
    };
    match world.menu::<UpgradeMenu>() {
        _ if world.input() != Input::new() => Input::new(),
        Some(menu) if !wanted(menu) => Input::new().with_movement(Vec2::new(0.0, 1.0)),
        _ => Input::new().with_button(Button::Attack),
    }
}

/// The best of the eight ways that keys can go, or standing still.
fn steer(world: &World) -> Vec2 {
    let (me, middle) = (world.player(), world.screen().size() / 2.0);
    let mut threats = world.near(me.position(), 60.0);
    threats.retain(|body| body.kind() == Kind::Monster);
    let hurt = me.health() + 20 <= me.max_health();
    let heart = world
        .nearest(me.position(), 200.0, |body| hurt && body.kind() == Kind::Entity && world.is::<Pickup>(body.id()));
    let gem = || world.nearest(me.position(), 200.0, |body| body.kind() == Kind::Entity && world.is::<Gem>(body.id()));
    let goal = heart.or_else(gem).map_or(middle, |prize| prize.position());
    let cost = |way: &Vec2| {
        let there = me.position() + *way * 14.0;
        let danger = |threat: &Body| {
            let gap = (threat.position() + threat.velocity() * 0.2).distance(there) - threat.radius();
            threat.radius() * (26.0 - gap).max(0.0).powi(2)
        };
        (threats.iter().map(danger).sum::<f32>() / 30.0 + there.distance(goal)) as u32
    };
    let ways = (0..8_u8).map(|eighth| Vec2::from_angle(f32::from(eighth) * std::f32::consts::FRAC_PI_4));
    [Vec2::ZERO].into_iter().chain(ways).min_by_key(cost).unwrap()
}
