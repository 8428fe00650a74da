//! The way through the second dungeon, by each ability in turn.

use crate::bot::{Bot, Tile, centre, head_for, tile_of, wield};
use crate::route::{BOTTOM, LEFT, RIGHT, TOP};
use adventure::Direction::{East, North, South, West};
use adventure::kit::Platform;
use adventure::prelude::*;

/// Plays from the sanctum, and back to it with the First Ember. The bell is sold to Nix.
pub fn play(bot: &mut Bot) {
    bot.go((13, 4)).step(East, |world| world.screen().name() == "ash_landing");
    bot.get("orrin_asked", (4, 4), North).leave(LEFT, "slag_store").clear((16, 6)).get("gloves", (4, 6), West);
    bot.leave(RIGHT, "ash_landing").lift((11, 2), North).throw((11, 3), South).leave(TOP, "forge_hall");
    bot.go((13, 10)).lift((9, 9), West).throw((7, 9), West).leave(LEFT, "frost_hall");
    bot.clear((20, 6)).go((20, 10)).go((6, 10)).go((6, 3)).pull((5, 3), North, "frost_plate").get(
        "plume",
        (3, 9),
        West,
    );
    bot.go((6, 10)).go((20, 10)).leave(RIGHT, "forge_hall").jump((18, 6), East).leave(RIGHT, "belt_works");

    bot.go((2, 9)).step(South, |world| world.screen().name() == "sump").clear((13, 7)).get("flippers", (19, 7), East);
    bot.leave(LEFT, "drowned_nave").get("hookshot", (3, 3), North).go((4, 5)).step(South, |world| row(world) > 6);
    bot.work((8, 9), |world| world.count("bell") > 0, |world| wield(world, "hookshot", East.vector()));
    bot.leave((3, 10), "forge_hall").talk_to_nix().jump((18, 6), East).leave(RIGHT, "belt_works");

    bot.jump((7, 6), East).ride((9, 6), (18, 6)).get("boots", (19, 7), East).leave((19, 0), "arrow_walk");
    bot.get("shield", (19, 10), East).go((19, 9)).go((19, 8));
    bot.until(
        "pass the furnace",
        |world| world.player().position().x < centre((3, 8)).x + 2.0,
        |world| wield(world, "shield", West.vector()).with_movement(West.vector()),
    );
    bot.hook((8, 3), East).get("lantern", (17, 3), East).hook((13, 2), West).leave(LEFT, "bellows").go((19, 9));

    for (flag, tile, way) in
        [("east_torch", (17, 3), East), ("middle_torch", (11, 6), South), ("west_torch", (5, 3), West)]
    {
        bot.strike("lantern", tile, way, flag);
    }
    bot.get("dawn_rune", (8, 9), South).get("noon_rune", (5, 9), South).get("dusk_rune", (2, 9), South);
    bot.get("boss_key", (17, 9), South).go((19, 9)).push((11, 1), North, 1).leave(TOP, "crucible");
    bot.until("defeat the Colossus", |world| world.flag("colossus_down"), fight_the_colossus);
    bot.go((11, 6)).get("ember", (11, 3), North).leave((14, 2), "sanctum");
}

/// The player's row.
fn row(world: &World) -> i32 {
    tile_of(world.player().position()).1
}

/// What closes in on the Colossus, or goes back to it after a defeat.
fn fight_the_colossus(world: &World) -> Input {
    match world.monsters().into_iter().max_by_key(Body::max_health) {
        Some(boss) => head_for(world, tile_of(boss.position())),
        None if row(world) == 0 => Input::new().with_movement(North.vector()),
        None => head_for(world, if world.screen().name() == "crucible" { BOTTOM } else { TOP }),
    }
}

/// A press of Interact in every other tick, facing `way`.
fn tap(world: &World, way: Direction) -> Input {
    let input = Input::new().with_aim(way.vector());
    if world.input().held(Button::Interact) { input } else { input.with_button(Button::Interact) }
}

impl Bot {
    /// Walks `way` until `done`, and waits until the player is free again.
    fn step(&mut self, way: Direction, done: impl Fn(&World) -> bool) -> &mut Self {
        let walk = |world: &World| Input::new().with_movement(way.vector() * f32::from(world.ability().is_none()));
        self.until("step", done, walk).settle()
    }

    /// Waits until the player is in no ability.
    fn settle(&mut self) -> &mut Self {
        self.until("settle", |world| world.ability().is_none(), |_| Input::new())
    }

    /// From `tile`, lifts what lies that `way`.
    pub fn lift(&mut self, tile: Tile, way: Direction) -> &mut Self {
        self.go(tile).work(tile, |world| world.ability() == Some("lift"), |world| tap(world, way))
    }

    /// From `tile`, throws the load, and waits for it to come down.
    fn throw(&mut self, tile: Tile, way: Direction) -> &mut Self {
        let lands =
            self.go(tile).work(tile, |world| world.ability().is_none(), |world| tap(world, way)).game.world().now()
                + 40;
        self.until("wait", |world| world.now() > lands, |_| Input::new())
    }

    /// From `tile`, pulls the block that lies that `way` until `flag` is set.
    fn pull(&mut self, tile: Tile, way: Direction, flag: &str) -> &mut Self {
        self.go(tile).until(
            "pull",
            |world| world.flag(flag),
            |world| match world.ability() {
                Some(_) => Input::new().with_movement(-way.vector()).with_button(Button::Interact),
                None => Input::new().with_aim(way.vector()).with_button(Button::Interact),
            },
        );
        self.settle()
    }

    /// From `tile`, jumps the gap that lies that `way`.
    fn jump(&mut self, tile: Tile, way: Direction) -> &mut Self {
        let brink = centre(tile) + way.vector() * 5.0;
        self.go(tile).until(
            "take the plume",
            |world| world.ability() == Some("jump"),
            |world| {
                let (input, gap) = (wield(world, "plume", way.vector()), brink - world.player().position());
                match gap.length() < 2.0 {
                    true if input.held(Button::Item) => input.with_movement(way.vector()),
                    true => input,
                    false => Input::new().with_movement(gap / 1.6),
                }
            },
        );
        self.settle()
    }

    /// From `tile`, is pulled to the post that lies that `way`.
    fn hook(&mut self, tile: Tile, way: Direction) -> &mut Self {
        let is_off = |world: &World| world.ability() == Some("hook");
        self.go(tile).work(tile, is_off, |world| wield(world, "hookshot", way.vector())).settle()
    }

    /// Waits at `from` for the platform, and rides it east to the tile `to`.
    fn ride(&mut self, from: Tile, to: Tile) -> &mut Self {
        let deck = |world: &World| world.all::<Platform>()[0];
        let is_at = |world: &World, column: i32| deck(world).position().distance(centre((column, from.1))) < 0.5;
        self.until("wait for it to leave", |world| !is_at(world, from.0 + 1), |world| head_for(world, from));
        self.until("wait for it", |world| is_at(world, from.0 + 1), |world| head_for(world, from));
        self.until(
            "ride",
            |world| is_at(world, to.0 - 2),
            |world| {
                Input::new()
                    .with_movement((deck(world).position() + Vec2::splat(8.0) - world.player().position()) / 4.0)
            },
        );
        self.step(East, |world| tile_of(world.player().position()).0 >= to.0)
    }

    /// Finds Nix, wherever he has wandered, and takes his offer.
    fn talk_to_nix(&mut self) -> &mut Self {
        self.until(
            "sell the bell",
            |world| world.count("cloak") > 0,
            |world| {
                let way = world.player().position().toward(world.all::<adventure::kit::Person>()[0].position());
                let is_near =
                    world.nearest(world.player().position(), 12.0, |it| world.is::<adventure::kit::Person>(it.id()));
                if is_near.is_some() { tap(world, Direction::of(way)) } else { Input::new().with_movement(way) }
            },
        )
    }
}
