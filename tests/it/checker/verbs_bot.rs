//! The bot on grounds and with the hero's abilities: for each, a small world that cannot be won without it.

use super::{things, world};
use adventure::prelude::*;
use adventure::testing::{Bot, run};

/// The tiles, items and types of every world here.
const CATALOG: &str = r##"
[tiles]
m = { ground = "mud" }
i = { ground = "ice" }
L = { ground = "lava" }
w = { ground = "deep_water" }
u = { ground = "current_north" }
O = { ground = "hole" }
D = { ground = "shaft" }
c = { ground = "crumbling" }
"^" = { ground = "belt_north" }
"<" = { ground = "rapids" }
v = { ledge = "south" }
e = { ledge = "east" }
G = { solid = true, when = "not lever" }
"=" = { ground = "floor", color = "#aa8855", when = "lever", under = "O" }
[grounds]
rapids = { push = [-200, 0] }
shaft = { falls = true, to = "a" }
[items]
gloves = { grants = "lift" }
rope = { grants = "pull" }
flippers = { grants = "swim" }
feather = { grants = "jump" }
cape = { grants = "jump", range = 44, button = "custom1" }
shield = { grants = "block" }
scroll = { grants = "spin" }
hookshot = { grants = "hook" }
lantern = { grants = "flame", ammo = "magic", cost = 4 }
magic = { max = 12, meter = "#4080ff", refill = 2 }
[types]
brute = { like = "creature", health = 28, damage = 5, speed = 20, sets = "slain" }
"##;

/// How many ticks the bot has for a win, and for showing that it finds none.
const TO_WIN: u64 = 40_000;
const TO_FAIL: u64 = 6_000;

/// A game of these screens, whose hero has a sword and `items`.
fn game(items: &[&str], screens: &[(&str, &str, &str)]) -> Game {
    let items: String = items.iter().map(|item| format!(", {item} = 1")).collect();
    let mut game = Game::new();
    let text = format!("{}[player]\nitems = {{ sword = 1{items} }}\n{CATALOG}", world(screens));
    game.load_world_text("w.toml", &text).unwrap();
    game
}

/// One of a single screen.
fn room(items: &[&str], map: &str, placed: &[&str]) -> Game {
    game(items, &[("a", map, &things(placed))])
}

/// Has the bot win `game`, and gives the game at the end of that win.
#[track_caller]
fn win(mut game: Game) -> Game {
    let played = Bot::new().with_ticks(TO_WIN).play(&game);
    assert!(played.won(), "{played}");
    run(&mut game, &played, played.ticks());
    assert_eq!(game.outcome(), Some(Outcome::Won));
    game
}

/// The same, with no health lost.
#[track_caller]
fn win_unhurt(game: Game) -> Game {
    let game = win(game);
    assert_eq!(game.world().player().health(), game.world().player().max_health());
    game
}

#[track_caller]
fn assert_not_won(game: Game) {
    assert!(!Bot::new().with_ticks(TO_FAIL).play(&game).won());
}

/// Holds that a room is won unhurt with `item`, and not won without it.
#[track_caller]
fn assert_takes(item: &str, map: &str, placed: &[&str]) {
    win_unhurt(room(&[item], map, placed));
    assert_not_won(room(&[], map, placed));
}

#[test]
fn it_keeps_to_a_winding_path_of_ice_between_holes() {
    win_unhurt(room(&[], "@.iiiiO.../OOOOOiOiOO/OiiiiiOiOO/OiOOOOOiOO/OiiiiiiiOO", &["goal 9 0"]));
}

#[test]
fn it_crosses_a_belt_that_runs_into_a_hole_and_goes_round_one_that_is_too_fast() {
    win_unhurt(room(&[], "#OOOO#/@^^^^./#OOOO#", &["goal 5 1"]));
    win_unhurt(room(&[], "@<<<<./m####m/mmmmmm", &["goal 5 0"]));
}

#[test]
fn it_goes_round_lava_and_through_it_only_if_it_must() {
    win_unhurt(room(&[], "@L./.L./.L./.L./.L./...", &["goal 2 0"]));
    assert!(win(room(&[], "@LL.", &["goal 3 0"])).world().player().health() < 100);
}

#[test]
fn it_swims_also_across_a_current() {
    assert_takes("flippers", "#OOOOO#/@wuuuw./#OOOOO#", &["goal 6 1"]);
}

#[test]
fn it_takes_the_key_before_it_hops_down_a_ledge() {
    win_unhurt(room(&[], "@......./v#######/..e.....", &["key 7 0", "door 5 2", "goal 7 2"]));
    assert_not_won(room(&[], "./v/@", &["goal 0 0"]));
}

#[test]
fn it_hops_off_the_side_of_a_screen() {
    win_unhurt(game(&[], &[("a", "@.e", "edges = { east = 'b' }"), ("b", "...", &things(&["goal 2 0"]))]));
}

#[test]
fn it_drops_through_the_one_hole_that_is_over_the_goal() {
    let cellar = things(&["key 4 0"]);
    let top = format!("below = 'b'\n{}", things(&["goal 0 1 when = 'has key'"]));
    win_unhurt(game(&[], &[("a", "@O.O../......", &top), ("b", "..#.../###..D", &cellar)]));
}

#[test]
fn it_lands_from_a_fall_before_it_takes_the_stairs_beside_it() {
    let (top, stairs) = (things(&["goal 3 0"]), things(&["teleporter 0 0 to = 'a', to_at = [4, 0]"]));
    win_unhurt(game(&[], &[("a", "@O#..", &format!("below = 'b'\n{top}")), ("b", "..", &stairs)]));
}

#[test]
fn it_stands_on_a_crumbling_floor_to_get_below() {
    win_unhurt(game(&[], &[("a", "@.c", "below = 'b'"), ("b", "....", &things(&["goal 0 0"]))]));
}

#[test]
fn it_hurries_over_a_crumbling_floor_and_mends_it_by_a_fall() {
    win_unhurt(room(&[], "@ccccO/OOOOcO/.ccccO", &["goal 0 2"]));
    win(room(&[], ".@cccc.......", &["key 12 0", "goal 0 0 when = 'has key'"]));
}

#[test]
fn it_works_the_lever_that_takes_a_wall_away_and_lays_a_bridge() {
    win_unhurt(room(&[], ".@.G.==.", &["switch 0 0 sets = 'lever'", "goal 7 0"]));
}

#[test]
fn it_rides_a_platform_over_holes_lava_and_water() {
    for gap in ["O", "L", "~"] {
        let map = format!("@.{}..", gap.repeat(6));
        win_unhurt(room(&[], &map, &["platform 7 0 route = [[2, 0]]", "goal 9 0"]));
    }
    assert_not_won(room(&[], "@.OOOOOO..", &["goal 9 0"]));
}

#[test]
fn it_changes_platforms_and_goes_the_long_way_round_with_one() {
    let ferries = ["platform 1 0 route = [[4, 0]]", "platform 5 3 route = [[5, 0]], speed = 50", "goal 6 3"];
    win_unhurt(room(&[], "@OOOOOO/OOOOOOO/OOOOOOO/OOOOOO.", &ferries));
    let ring = [
        "platform 1 0 route = [[4, 0], [4, 3], [1, 3]], loops = true, wait = 0",
        "key 4 2",
        "goal 0 3 when = 'has key'",
    ];
    win_unhurt(room(&[], "@OOOO/#OOOO/#OOOO/.OOOO", &ring));
}

#[test]
fn it_jumps_a_tile_of_hole_water_or_pit_and_prefers_that_to_lava() {
    assert_takes("feather", "@O.~.#/####w#/.....#", &["pit 2 2", "goal 0 2"]);
    win_unhurt(room(&["feather", "shield"], "@L.LcOcO.", &["goal 8 0"]));
    assert_not_won(room(&["feather"], "@OO.", &["goal 3 0"]));
}

#[test]
fn it_uses_an_item_that_has_a_button_of_its_own() {
    assert_takes("cape", "@OO.", &["goal 3 0"]);
}

#[test]
fn it_grapples_from_post_to_post() {
    assert_takes("hookshot", "@OOOO../OOOOOOO/OOOOO~O/OOOOO../OOOOO.O", &["post 6 0", "post 5 4", "goal 6 3"]);
}

#[test]
fn it_fetches_and_strikes_with_the_hook() {
    let placed = ["key 5 0", "switch 5 2 sets = 'lever'", "goal 0 1 when = 'lever and has key'"];
    assert_takes("hookshot", "@.OOO./..OOOO/..OOO.", &placed);
}

#[test]
fn it_lifts_boulders_out_of_the_way() {
    assert_takes(
        "gloves",
        "@.....",
        &["boulder 1 0", "boulder 2 0", "boulder 4 0 item = 'key'", "goal 5 0 when = 'has key'"],
    );
    assert_not_won(room(&["gloves"], "@..", &["boulder 1 0 weight = 2", "goal 2 0"]));
}

#[test]
fn it_carries_a_pot_to_where_it_can_throw_it_at_a_switch() {
    let placed = ["pot 0 2", "switch 8 0 sets = 'lever'", "goal 1 2 when = 'lever'"];
    assert_takes("gloves", "@....OOO./..#######/..#######", &placed);
}

#[test]
fn it_throws_things_at_a_monster_that_nothing_else_hurts() {
    let placed = ["pot 0 0", "pot 0 2", "brute 7 1 weakness = 'thrown'", "goal 1 0 when = 'slain'"];
    win(room(&["gloves"], "......../.@....../........", &placed));
    assert_not_won(room(&[], "......../.@....../........", &placed));
}

#[test]
fn it_steps_outside_so_that_the_only_boulder_is_back() {
    let placed = things(&["boulder 2 0", "brute 7 1 weakness = 'thrown', health = 42", "goal 4 0 when = 'slain'"]);
    let lair = format!("edges = {{ west = 'b' }}\n{placed}");
    win(game(&["gloves"], &[("a", "......../.@....../........", &lair), ("b", "../../..", "edges = { east = 'a' }")]));
}

#[test]
fn it_pulls_a_block_onto_a_plate_and_out_of_the_way() {
    let placed = ["block 5 0", "plate 3 0 sets = 'lever', heavy = true", "goal 0 0 when = 'lever'"];
    assert_takes("rope", ".@....", &placed);
    assert_takes("rope", "@...#.#/......#/#####.#", &["block 5 1", "block 5 0", "goal 5 2"]);
}

#[test]
fn it_waits_for_its_meter_and_lights_three_torches_before_the_first_burns_out() {
    let torch = |at: &str, flag: &str| format!("torch {at} sets = '{flag}', ticks = 190");
    let torches = [torch("0 0", "a"), torch("8 0", "b"), torch("4 0", "c")];
    let placed =
        [&*torches[0], &torches[1], &torches[2], "door 4 2 when = 'a and b and c', stays_open = true", "goal 4 3"];
    assert_takes("lantern", "........./....@..../####.####/####.####", &placed);
}

#[test]
fn it_takes_the_steps_of_a_sequence_in_their_order() {
    let runes =
        ["a", "b", "c", "d", "e"].iter().enumerate().map(|(x, flag)| format!("rune {} 0 sets = '{flag}'", 2 * x));
    let mut placed = Vec::from_iter(runes);
    placed.extend(["sequence 4 1 steps = 'd, a, e, b, c', sets = 'lever'".to_owned(), "goal 0 3".to_owned()]);
    win_unhurt(game(&[], &[("a", "........./....@..../#G#######/..#######", &things(&placed))]));
}

#[test]
fn it_turns_a_crystal_to_and_fro_to_get_past_pegs() {
    let placed = ["crystal 0 1", "peg 2 0", "crystal 3 1", "peg 5 0 color = 'blue'", "goal 7 0"];
    win_unhurt(room(&["feather"], "@......./.##.####", &placed));
}

#[test]
fn items_that_deal_nothing_and_a_spin_do_not_slow_a_fight() {
    let placed = ["brute 7 0", "brute 7 2 sets = ''", "goal 8 1 when = 'cleared'"];
    let ticks = |items: &[&str]| win(room(items, "........./@......../.........", &placed)).world().now();
    assert!(ticks(&["shield", "feather", "scroll"]) <= ticks(&[]) * 5 / 4);
}

#[test]
fn a_meter_that_refills_is_nothing_new_to_try() {
    let played = Bot::new().with_ticks(450_000).play(&room(&["lantern"], "@c#.", &["goal 3 0"]));
    assert!(played.to_string().contains("nothing new to try"), "{played}");
}

#[test]
fn it_follows_a_story_that_branches_with_people_who_wander() {
    let people = [
        "person 6 0 movement = 'patrol(east)', script = '''if has key\nask Well? | No | Yes -> paid\nelse\nset asked\nend'''",
        "person 9 2 movement = 'wander(3)', script = '''if asked and not paid\ngive key\nend'''",
        "sign 0 2 on_use = '''if paid or has coin\nwin\nend'''",
    ];
    win(room(&[], "@.........../............/............", &people));
}

#[test]
fn it_sets_off_the_scripts_of_what_is_touched_and_defeated() {
    let placed = [
        "brute 6 2 sets = '', on_defeat = 'set lever'",
        "checkpoint 3 0 on_touch = '''if lever\nteleport b 0 0\nend'''",
    ];
    win(game(&[], &[("a", "@....../......./.......", &things(&placed)), ("b", "...", &things(&["goal 2 0"]))]));
}

#[test]
fn it_beats_a_boss_through_its_phases_and_leaves_its_companion_alone() {
    let placed = [
        "brute 6 2 boss = 'Gorm', attacks = [{ kind = 'sweep' }], phases = [{ at = 0.5, attacks = [{ kind = 'slam' }] }]",
        "creature 1 2 side = 'player', damage = 0",
        "goal 0 2 when = 'slain, cleared'",
    ];
    let game = win(room(&[], "@......./......../........", &placed));
    assert_eq!((game.world().defeated(), game.world().all::<adventure::kit::Creature>().len()), (1, 1));
}
