//! The way through the whole game, side quests and all.

use crate::bot::{Bot, Tile};
use adventure::Direction::{East, North, South, West};
use adventure::Game;

/// The exits in the middle of a screen's sides.
pub const TOP: Tile = (11, 0);
pub const BOTTOM: Tile = (11, 12);
pub const LEFT: Tile = (0, 6);
pub const RIGHT: Tile = (22, 6);

/// Plays from the title screen to the end.
pub fn play(game: Game) -> Bot {
    let mut bot = Bot::new(game);
    village(&mut bot);
    boomerang(&mut bot);
    errands(&mut bot);
    two_keys(&mut bot);
    second_half(&mut bot, "great_hall");
    bot
}

/// Plays from the great hall, which is called `hall` and has just been cleared, to the end.
pub fn second_half(bot: &mut Bot, hall: &str) {
    bow_and_boss_key(bot, hall);
    bot.strike("bow", (19, 5), North, "gallery_target").go((9, 7)).push((11, 1), North, 1);
    bot.leave(TOP, "throne_room").duel().go((11, 6)).leave(TOP, "sanctum");
    if bot.game.world().screen_named("crucible").is_some() {
        crate::emberdeep::play(bot);
    }
    bot.finish((11, 3));
}

fn village(bot: &mut Bot) {
    bot.go((9, 8)).leave((8, 4), "longhouse").get("sword", (6, 4), North).leave((6, 7), "emberwick");
    bot.leave(LEFT, "farm").clear((10, 7)).get("farm_saved", (15, 6), North).leave(RIGHT, "emberwick");
    bot.leave((14, 4), "shop").get("bomb", (5, 5), North).leave((6, 7), "emberwick").go((9, 8));
}

fn boomerang(bot: &mut Bot) {
    bot.leave(RIGHT, "meadow").leave(RIGHT, "thornwood").clear((11, 6)).go((18, 10)).leave((17, 0), "bat_cliffs");
    bot.get("coin", (19, 3), East).go((8, 4)).leave((6, 2), "cave_mouth").clear((11, 8));
    bot.push((13, 6), West, 4).push((9, 6), North, 2).leave(TOP, "deep_cave");
    bot.clear((11, 6)).get("boomerang", (11, 4), North).leave(BOTTOM, "cave_mouth");
    bot.leave((11, 11), "bat_cliffs").go((8, 4)).leave((17, 12), "thornwood").leave(LEFT, "meadow");
}

fn errands(bot: &mut Bot) {
    bot.leave(LEFT, "emberwick").get("gem_returned", (12, 8), East).leave(RIGHT, "meadow");
    bot.leave(TOP, "mirror_lake").leave((0, 7), "autumn_grove").clear((10, 7)).bomb((7, 2));
    bot.leave((7, 2), "hollow").go((6, 3)).leave((6, 7), "autumn_grove").leave((22, 7), "mirror_lake");
    bot.strike("boomerang", (16, 8), North, "lake_lever").leave(TOP, "temple_steps").leave((11, 2), "temple_door");
}

fn two_keys(bot: &mut Bot) {
    bot.go((13, 7)).leave(RIGHT, "guardroom").clear((11, 6)).get("key", (15, 6), East).leave(LEFT, "temple_door");
    bot.go((13, 7)).leave(LEFT, "cistern").strike("boomerang", (15, 6), West, "tide");
    bot.strike("boomerang", (11, 3), South, "tide").strike("boomerang", (7, 6), East, "tide");
    bot.get("key", (3, 9), South).strike("boomerang", (7, 6), East, "tide");
    bot.strike("boomerang", (11, 3), South, "tide").leave(RIGHT, "temple_door");
    bot.go((13, 7)).push((11, 1), North, 1).leave(TOP, "great_hall").clear((11, 6));
}

fn bow_and_boss_key(bot: &mut Bot, hall: &str) {
    bot.leave(RIGHT, "weighing_room").clear((4, 7)).push((7, 6), West, 2).push((5, 6), North, 3).push((5, 3), West, 2);
    bot.push((15, 6), North, 1).push((15, 5), East, 4).push((19, 5), South, 4).push((11, 1), North, 1);
    bot.leave(TOP, "armory").clear((11, 8)).get("bow", (11, 3), North).leave(BOTTOM, "weighing_room");
    bot.leave(LEFT, hall).strike("bow", (7, 3), West, "hall_target").leave(LEFT, "gauntlet");
    bot.get("rush", (18, 5), North).leave((3, 0), "vault").clear((11, 9));
    bot.strike("bow", (3, 6), North, "west_target").strike("bow", (11, 5), North, "north_target");
    bot.strike("bow", (19, 6), North, "east_target").get("boss_key", (11, 7), South).leave(RIGHT, "gallery");
}
