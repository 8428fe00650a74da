//! The checker on grounds and with the hero's abilities: small worlds whose answers are plain, and random ones against the bot.

use super::{check, dead_end, problems, things, world};
use adventure::testing::Bot;
use adventure::{WorldReport, prelude::*};

/// The tiles, items and types of every world here.
const CATALOG: &str = r##"
[tiles]
i = { ground = "ice" }
L = { ground = "lava" }
F = { ground = "furnace" }
w = { ground = "deep_water" }
u = { ground = "current_north" }
O = { ground = "hole" }
c = { ground = "crumbling" }
"<" = { ground = "rapids" }
v = { ledge = "south" }
e = { ledge = "east" }
G = { solid = true, when = "not lever" }
"=" = { ground = "floor", color = "#aa8855", when = "lever", under = "O" }
[grounds]
rapids = { push = [-200, 0] }
furnace = { damage = 500, tag = "heat" }
[items]
gloves = { grants = "lift" }
mitts = { grants = "lift", strength = 2 }
rope = { grants = "pull" }
flippers = { grants = "swim" }
feather = { grants = "jump" }
cape = { grants = "jump", range = 44 }
shield = { grants = "block" }
hookshot = { grants = "hook" }
lantern = { grants = "flame", ammo = "magic", cost = 4 }
match = { grants = "flame", ammo = "sulphur", cost = 2, supply = 3 }
magic = { max = 12, meter = "#4080ff", refill = 2 }
cloak = { resists = { heat = 0 } }
"##;

/// A world of these screens, whose hero has `items`.
fn text(items: &[&str], screens: &[(&str, &str, &str)]) -> String {
    let items = Vec::from_iter(items.iter().map(|item| format!("{item} = 1")));
    format!("{}[player]\nitems = {{ {} }}\n{CATALOG}", world(screens), items.join(", "))
}

/// The report on one of a single screen.
fn room(items: &[&str], map: &str, placed: &[&str]) -> WorldReport {
    check(&text(items, &[("a", map, &things(placed))]))
}

#[track_caller]
fn assert_verdict(report: WorldReport, winnable: Option<bool>) -> String {
    assert_eq!(report.winnable(), winnable, "{report}");
    report.to_string()
}

/// Holds that a room can be won with `item` and not without, and gives the two reports.
#[track_caller]
fn assert_takes(item: &str, map: &str, placed: &[&str]) -> [String; 2] {
    [assert_verdict(room(&[item], map, placed), Some(true)), assert_verdict(room(&[], map, placed), Some(false))]
}

#[test]
fn deep_water_takes_what_grants_swimming_and_the_loss_names_it() {
    let [_, loss] = assert_takes("flippers", "@wuw.", &["goal 4 0"]);
    assert!(loss.contains("the deep water in \"a\" needs 1 flippers"), "{loss}");
}

#[test]
fn a_ledge_leads_one_way_and_what_is_left_above_it_is_a_dead_end() {
    assert_verdict(room(&[], "./v/@", &["goal 0 0"]), Some(false));
    let report = room(&[], "@..../v####/.....", &["key 4 0", "door 2 2 locked = true", "goal 4 2"]);
    assert!(
        dead_end(&report).is_some_and(|it| it.message().ends_with("hop down the ledge at [0, 1] in \"a\"")),
        "{report}"
    );
    assert_verdict(report, Some(true));
}

#[test]
fn a_ledge_leads_off_the_side_of_a_screen() {
    let screens = [("a", "@.e", "edges = { east = 'b' }"), ("b", "...", &*things(&["goal 2 0"]))];
    assert_verdict(check(&text(&[], &screens)), Some(true));
}

#[test]
fn a_hole_drops_the_player_onto_the_same_tile_below_and_else_is_a_barrier() {
    let fall = |map: &str| check(&text(&[], &[("a", map, "below = 'b'"), ("b", "..#..", &things(&["goal 4 0"]))]));
    let win = assert_verdict(fall("@..O."), Some(true));
    assert!(win.contains("drop through the hole at [3, 0] in \"a\" to \"b\""), "{win}");
    assert_verdict(fall("@..c."), Some(true));
    assert_verdict(fall("@O.O."), Some(false));
    assert_verdict(room(&[], "@O/O.", &["goal 1 1"]), Some(false));
}

#[test]
fn a_way_round_that_takes_an_item_is_a_dead_end_only_if_the_item_can_be_left_behind() {
    let fall = |map: &str| {
        let top = format!("below = 'b'\n{}", things(&["pickup 0 0 item = 'flippers'", "goal 5 0 when = 'has key'"]));
        let cellar = things(&["key 4 0", "teleporter 0 0 to = 'a', to_at = [1, 0]"]);
        check(&text(&[], &[("a", map, &top), ("b", ".ww.../.ww...", &cellar)]))
    };
    assert!(dead_end(&fall(".@..../####O#")).is_some());
    let report = fall(".@w.../####O#");
    assert!(dead_end(&report).is_none(), "{report}");
    assert_verdict(report, Some(true));
}

#[test]
fn walls_and_bridges_follow_their_flag() {
    for map in [".@G..", ".@==."] {
        assert_verdict(room(&[], map, &["switch 0 0 sets = 'lever'", "goal 4 0"]), Some(true));
        assert_verdict(room(&[], &format!("{map}."), &["switch 5 0 sets = 'lever'", "goal 4 0"]), Some(false));
    }
}

#[test]
fn a_belt_that_is_faster_than_the_player_leads_one_way() {
    assert_verdict(room(&[], ".<<<@", &["goal 0 0"]), Some(true));
    assert_verdict(room(&[], "@<<<.", &["goal 4 0"]), Some(false));
}

#[test]
fn harmful_ground_is_crossed_on_trust_unless_one_hit_kills() {
    assert!(assert_verdict(room(&[], "@LL.", &["goal 3 0"]), Some(true)).contains("the player survives the lava"));
    let [_, loss] = assert_takes("cloak", "@F.", &["goal 2 0"]);
    assert!(loss.contains("cannot be crossed alive"), "{loss}");
}

#[test]
fn a_platform_joins_the_shores_along_its_route_while_it_moves() {
    for gap in ["O", "F", "~", "w"] {
        let map = format!(".@{}.", gap.repeat(5));
        assert_verdict(room(&[], &map, &["platform 6 0 route = [[2, 0]]", "goal 7 0"]), Some(true));
        assert_verdict(room(&[], &map, &["platform 6 0 route = [[4, 0]]", "goal 7 0"]), Some(false));
        let ferry = "platform 2 0 route = [[6, 0]], when = 'lever'";
        assert_verdict(room(&[], &map, &[ferry, "goal 7 0"]), Some(false));
        assert_verdict(room(&[], &map, &[ferry, "goal 7 0", "switch 0 0 sets = 'lever'"]), Some(true));
    }
}

#[test]
fn a_leap_clears_the_gaps_within_its_range_and_no_wall_door_or_ledge() {
    assert_takes("feather", "@O.~.w.F...", &["pit 9 0", "goal 10 0"]);
    assert_takes("cape", "@OO.", &["goal 3 0"]);
    for map in ["@OO.", "@#..", "@G..", "@v.."] {
        assert_verdict(room(&["feather"], map, &["goal 3 0"]), Some(false));
    }
    assert_verdict(room(&["cape"], "@O..", &["door 2 0 locked = true", "goal 3 0"]), Some(false));
}

#[test]
fn a_leap_at_an_angle_is_not_counted_on_and_not_ruled_out() {
    assert_verdict(room(&["feather"], "@OO/OO.", &["goal 2 1"]), None);
}

#[test]
fn a_grapple_takes_a_post_in_range_and_in_the_clear() {
    let [win, _] = assert_takes("hookshot", "@OO~O..", &["post 6 0", "goal 5 0"]);
    assert!(win.contains("be pulled to the post at [6, 0]"), "{win}");
    assert_verdict(room(&["hookshot"], "@OOOOOOOO..", &["post 10 0", "goal 9 0"]), Some(false));
    for map in ["@OO#O..", "@OOvO..", "@OOGO.."] {
        assert_verdict(room(&["hookshot"], map, &["post 6 0", "goal 5 0"]), Some(false));
    }
}

#[test]
fn the_hook_fetches_and_strikes() {
    let placed = ["key 5 0", "switch 5 1 sets = 'lever'", "goal 0 1 when = 'lever and has key'"];
    assert_takes("hookshot", "@.OOO./..OOO.", &placed);
}

#[test]
fn a_sturdy_thing_yields_to_enough_strength_and_to_no_weapon() {
    assert_takes("gloves", "@..", &["boulder 1 0", "goal 2 0"]);
    assert_takes("mitts", "@..", &["boulder 1 0 weight = 2", "goal 2 0"]);
    assert_verdict(room(&["gloves", "sword", "bomb"], "@..", &["boulder 1 0 weight = 2", "goal 2 0"]), Some(false));
    assert_takes("gloves", "@..", &["cracked_wall 1 0 weight = 1", "goal 2 0"]);
}

#[test]
fn what_needs_a_thrown_load_needs_the_item_that_lifts_and_something_to_lift() {
    let placed = ["switch 5 0 sets = 'lever', tool = 'thrown'", "goal 1 1 when = 'lever'", "pot 0 1"];
    let [win, _] = assert_takes("gloves", "@..OO./..####", &placed);
    assert!(win.contains("the player has something to throw") && !win.contains("error"), "{win}");
    assert_verdict(room(&["bow"], "@..OO./..####", &placed), Some(false));
    assert_verdict(room(&["gloves"], "@..OO./..####", &placed[..2]), Some(false));
}

#[test]
fn a_block_is_pulled_where_it_cannot_be_pushed() {
    assert_takes(
        "rope",
        ".@..../.....#",
        &["block 5 0", "plate 3 0 sets = 'lever', heavy = true", "goal 0 0 when = 'lever'"],
    );
    assert_takes("rope", "@...#/....#/###.#", &["block 3 1", "sign 3 0", "goal 3 2"]);
}

#[test]
fn a_flame_lights_torches_for_as_long_as_its_fuel_lasts() {
    let torches = ["torch 0 0 sets = 'a'", "torch 2 0 sets = 'b'"];
    let with_goal = |when: &str| [torches[0].to_owned(), torches[1].to_owned(), format!("goal 1 1 when = '{when}'")];
    let verdict = |item: &str, when: &str| check(&text(&[item], &[("a", ".@./...", &things(&with_goal(when)))]));
    assert_verdict(verdict("lantern", "a and b"), Some(true));
    assert_verdict(verdict("sword", "a"), Some(false));
    let found = |when: &str| {
        let placed = [&with_goal(when)[..], &["chest 0 2 item = 'match'".to_owned()]].concat();
        check(&text(&[], &[("a", ".@./.../...", &things(&placed))]))
    };
    assert_verdict(found("a"), Some(true));
    assert_verdict(found("a and b"), Some(false));
}

#[test]
fn what_refills_can_be_waited_for() {
    assert_takes("lantern", "@..", &["door 1 0 when = 'has 9 magic'", "goal 2 0"]);
}

#[test]
fn an_ability_that_deals_nothing_is_no_weapon() {
    let placed = ["skeleton 2 0", "goal 1 0 when = 'cleared'"];
    assert_verdict(room(&["lantern"], "@..", &placed), Some(true));
    assert_ne!(room(&["shield", "feather"], "@..", &placed).winnable(), Some(true));
}

#[test]
fn a_name_of_the_ground_that_leads_to_nothing_is_reported_at_its_line() {
    let cases = [
        ("w = { ground = 'deep_water' }", "", "nothing gives an item that is or grants \"swim\""),
        ("w = { solid = true, when = 'levr' }", "", "nothing sets the flag \"levr\""),
        ("w = { ground = 'ice' }", "below = 'a'", "no hole leads there"),
    ];
    for (tile, key, words) in cases {
        let report = check(&format!("format = 1\n[tiles]\n{tile}\n[screens.a]\n{key}\nmap = '@w'"));
        let [problem] = report.problems() else { panic!("{report}") };
        assert!(problem.message().contains(words), "{report}");
        assert_eq!(problem.line(), Some(if key.is_empty() { 3 } else { 5 }), "{report}");
    }
}

#[test]
fn an_exit_may_land_in_deep_water_but_not_in_a_hole_that_leads_nowhere() {
    let exit = |map: &str| {
        let next = format!("edges = {{ west = 'a' }}\n{}", things(&["goal 2 0"]));
        let text = text(&["flippers"], &[("a", "@.", "edges = { east = 'b' }"), ("b", map, &next)]);
        problems(&check(&text)).into_iter().filter(|it| !it.contains("lever")).collect::<Vec<_>>()
    };
    assert_eq!(exit("ww."), [""; 0]);
    assert!(exit("O..")[0].contains("lands the player in a hole"));
}

#[test]
fn a_game_that_is_saved_in_a_leap_is_judged_as_that_of_a_walker() {
    let (mut game, folder) = (Game::new(), tempfile::tempdir().unwrap());
    game.load_world_text("w.toml", &text(&["feather"], &[("a", "@...OOO.", &things(&["goal 7 0"]))])).unwrap();
    for tick in 0..8 {
        game.tick(&if tick == 4 { Input::new().with_button(Button::Item) } else { Input::new() });
    }
    assert_eq!(game.world().stats(game.world().player().id()).map(|stats| stats.gait()), Some(Gait::Flying));
    let path = folder.path().join("leap.save");
    game.save_to(&path).unwrap();
    assert_verdict(game.check_save(&path), Some(false));
}

/// A small world of random grounds, from a seed.
fn random_world(seed: u64) -> String {
    let mut dice = Game::new().with_seed(seed);
    let mut below = |bound: usize| dice.context().random(0..=bound as u32 - 1) as usize;
    let bands = ["O", "O", "~", "w", "#", "e", "G", "=", "c", "<", "i", "F", ".", "."];
    let mut rows = [b"@........", b".........", b"........."].map(|row| row.to_vec());
    for column in 2..7 {
        let band = if below(2) == 0 { "." } else { bands[below(bands.len())] };
        for row in &mut rows {
            row[column] = if below(5) == 0 { bands[below(bands.len())] } else { band }.as_bytes()[0];
        }
    }
    let extras = ["post 8 0", "switch 0 2 sets = 'lever'", "platform 2 1 route = [[5, 1]]"];
    let placed = Vec::from_iter(extras.into_iter().filter(|_| below(3) == 0).chain(["goal 8 2"]));
    let items = Vec::from_iter(["feather", "flippers", "hookshot"].into_iter().filter(|_| below(3) == 0));
    text(&items, &[("a", &String::from_utf8(rows.join(&b'/')).unwrap(), &things(&placed))])
}

#[test]
fn on_random_grounds_the_bot_wins_nearly_all_that_is_called_winnable_and_nothing_that_is_called_lost() {
    let (mut counts, mut missed) = ([0, 0], Vec::new());
    for seed in 0..40 {
        let (text, mut game) = (random_world(seed), Game::new());
        let Some(winnable) = check(&text).winnable() else { continue };
        game.load_world_text("w.toml", &text).unwrap();
        let played = Bot::new().with_ticks(if winnable { 10_000 } else { 1_500 }).play(&game);
        assert!(winnable || !played.won(), "seed {seed}:\n{text}");
        missed.extend((winnable && !played.won()).then_some(seed));
        counts[usize::from(winnable)] += 1;
    }
    // The bot has its limits too.
    assert!(missed.len() <= 2, "{missed:?}");
    assert!(counts.iter().all(|&count| count >= 8), "{counts:?}");
}
