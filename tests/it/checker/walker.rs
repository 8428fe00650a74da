//! Follows a route in the real game, with nothing but inputs.

use super::dungeon::{Dungeon, SIDE, Thing, WAYS};
use adventure::RouteStep;
use adventure::prelude::*;
use std::collections::{BTreeMap, VecDeque};

/// A column and a row.
type Spot = (i32, i32);

/// A game of a generated dungeon.
pub struct Walker<'d> {
    pub game: Game,
    dungeon: &'d Dungeon,
}

fn centre((x, y): Spot) -> Vec2 {
    Vec2::new(x as f32 * 16.0 + 8.0, y as f32 * 16.0 + 8.0)
}

pub fn spot_of(position: Vec2) -> Spot {
    ((position.x / 16.0) as i32, (position.y / 16.0) as i32)
}

impl<'d> Walker<'d> {
    pub fn new(dungeon: &'d Dungeon) -> Self {
        let mut game = super::dungeon::game();
        game.load_world_text("w.toml", &dungeon.text()).unwrap();
        Walker { game, dungeon }
    }

    /// Does what a step says, or says why it cannot.
    pub fn follow(&mut self, step: &RouteStep) -> Result<(), String> {
        self.hold(Input::new(), 3);
        let (target, words) = (spot_of(step.position()), step.words().split(' ').collect::<Vec<_>>());
        if self.game.world().screen().name() != step.screen() {
            return Err(format!("the player is on the wrong screen to {step}"));
        }
        let no_way = || format!("there is no way to {step}");
        match words[0] {
            "go" => {
                self.walk(|spot| spot == target, target).ok_or_else(no_way)?;
                let (_, dx, dy) = WAYS.into_iter().find(|way| way.0 == words[1]).unwrap();
                self.push(Vec2::new(dx as f32, dy as f32), 12);
            }
            "take" => {
                // It may be the one that the player has arrived on.
                self.approach(target, false).ok_or_else(no_way)?;
                self.push(centre(target) - self.position(), 12);
            }
            "open" | "clear" | "use" if self.game.world().ground(centre(target)) == Ground::Floor => {}
            "open" | "clear" | "use" => {
                self.approach(target, true).ok_or_else(no_way)?;
                self.operate(target, words[0] == "open");
            }
            _ => self.walk(|spot| spot == target, target).ok_or_else(no_way)?,
        }
        self.hold(Input::new(), if words[0] == "defeat" { 35 } else { 0 });
        Ok(())
    }

    fn position(&self) -> Vec2 {
        self.game.world().player().position()
    }

    fn hold(&mut self, input: Input, ticks: u32) {
        (0..ticks).for_each(|_| self.game.tick(&input));
    }

    /// Walks one way until the player is taken elsewhere.
    fn push(&mut self, way: Vec2, ticks: u32) {
        for _ in 0..ticks {
            self.game.tick(&Input::new().with_movement(way.normalized()));
            if self.game.world().since_arrival() == 0 {
                return;
            }
        }
    }

    /// Opens a door, lifts a pot, or uses a thing and says yes to all that it asks.
    fn operate(&mut self, target: Spot, is_door: bool) {
        let is_shut = |game: &Game| game.world().ground(centre(target)) != Ground::Floor;
        for _ in 0..6 {
            if is_shut(&self.game) {
                self.push(centre(target) - self.position(), 1);
            }
        }
        let is_pot = matches!(self.thing_at(target), Some(Thing::Pot));
        if !is_door {
            self.hold(Input::new().with_button(Button::Interact), 1);
            self.hold(Input::new().with_button(Button::Attack), u32::from(is_pot && is_shut(&self.game)));
            self.hold(Input::new(), 21);
        }
        for _ in 0..50 {
            if self.game.world().menu_is_open() {
                self.hold(Input::new().with_button(Button::Interact), 1);
                self.hold(Input::new(), 5);
            }
        }
    }

    fn thing_at(&self, (x, y): Spot) -> Option<Thing> {
        let screen = self.game.world().screen().name()[1..].parse().unwrap();
        self.dungeon.thing_at((screen, x, y)).map(|(_, thing)| thing)
    }

    /// Walks to a tile beside `target`, or stays on it if that `will_do`.
    fn approach(&mut self, target: Spot, will_do: bool) -> Option<()> {
        let is_near = |(x, y): Spot| (x - target.0).abs() + (y - target.1).abs() == 1 || will_do && (x, y) == target;
        self.walk(is_near, (-1, -1))
    }

    /// Walks to the nearest tile that `is_end` accepts, over nothing that acts on touch but what is at `allowed`.
    fn walk(&mut self, is_end: impl Fn(Spot) -> bool, allowed: Spot) -> Option<()> {
        let (world, start) = (self.game.world(), spot_of(self.position()));
        let acts = |spot: Spot| match self.thing_at(spot) {
            Some(Thing::Teleporter(_, flag)) => flag.is_none_or(|flag| world.flag(&format!("f{flag}"))),
            Some(Thing::Goal) => true,
            Some(Thing::Key | Thing::Coin | Thing::Trigger(_)) => {
                world.all::<Pickup>().iter().any(|pickup| spot_of(pickup.position()) == spot) && self.is_heeded(spot)
            }
            _ => false,
        };
        let is_floor = |spot: Spot| (0..SIDE).contains(&spot.0) && world.ground(centre(spot)) == Ground::Floor;
        let (mut came_from, mut pending) = (BTreeMap::from([(start, start)]), VecDeque::from([start]));
        let end = loop {
            let spot = pending.pop_front()?;
            if is_end(spot) {
                break spot;
            }
            for next in WAYS.map(|(_, dx, dy)| (spot.0 + dx, spot.1 + dy)) {
                if is_floor(next) && (next == allowed || !acts(next)) && !came_from.contains_key(&next) {
                    came_from.insert(next, spot);
                    pending.push_back(next);
                }
            }
        };
        let path: Vec<Spot> =
            std::iter::successors(Some(end), |spot| (*spot != start).then(|| came_from[spot])).collect();
        let stands_free = is_floor(start);
        path.into_iter().rev().filter(|_| stands_free).try_for_each(|spot| self.step_to(spot))
    }

    /// Whether a pickup is one that a route would mention: all but a trigger whose flag nothing follows.
    fn is_heeded(&self, spot: Spot) -> bool {
        let Some(Thing::Trigger(flag)) = self.thing_at(spot) else { return true };
        let follows =
            |thing: Thing| matches!(thing, Thing::Gate(other, _) | Thing::Teleporter(_, Some(other)) if other == flag);
        self.dungeon.things.iter().any(|&(_, thing)| follows(thing))
    }

    fn step_to(&mut self, spot: Spot) -> Option<()> {
        for _ in 0..40 {
            let way = centre(spot) - self.position();
            if way.length() < 0.9 || self.game.outcome().is_some() {
                return Some(());
            }
            self.game.tick(&Input::new().with_movement(way.normalized()));
        }
        None
    }
}
