//! Saving, scale and random play, with every ground and every ability at once.

use super::*;
use adventure::testing::{Script, check_saves};

/// A world with all of it, for a hero who holds `item` and whatever needs no hand.
fn everything(item: &str) -> String {
    let map = "..mmii>>O.\n.@..cc<<L.\n..G=ww.OO.\nvv..wwe...\n..........";
    let things = "{ type = 'pot', at = [2, 1] }, { type = 'block', at = [1, 0] }, { type = 'post', at = [9, 1] }, \
        { type = 'switch', sets = 'lever', at = [0, 2] }, { type = 'chaser', damage = 1, at = [8, 4] }, \
        { type = 'platform', at = [7, 2], route = [[7, 0], [4, 2]], size = [2, 1], wait = 10 }";
    text(item, map, things)
        .replace("sword = 1,", "sword = 1, gloves = 1, flippers = 1, scroll = 1,")
        .replace("[player]", "[player]\nhealth = 2000\nslip = 10\nbuffer = 6")
}

/// Seeded presses of all the keys.
fn mashing(seed: u64) -> Script {
    let mut game = Game::new().with_seed(seed);
    let cx = game.context();
    let line = |_| {
        let way = cx.pick(&["right", "right", "left", "up", "down", "down right", ""]).unwrap();
        format!("{} {way} {}\n", cx.random(1..=24), cx.pick(&["item", "attack", "interact", ""]).unwrap())
    };
    (0..20).map(line).collect::<String>().parse().unwrap()
}

#[test]
fn saving_in_any_tick_of_any_ability_changes_nothing() {
    for (item, seed) in ["feather", "boots", "shield", "hookshot", "lantern"].into_iter().zip(1..) {
        let script = mashing(seed);
        check_saves(|| load(&everything(item)), &script, script.ticks()).unwrap();
    }
}

#[test]
fn no_play_leaves_the_player_stuck_in_an_ability_or_in_a_wall() {
    for (item, seed) in ["feather", "boots", "shield", "hookshot"].into_iter().cycle().zip(10..42) {
        let (mut game, script) = (load(&everything(item)), mashing(seed));
        adventure::testing::run(&mut game, &script, script.ticks());
        let is_free = (0..300).any(|_| {
            keys(&mut game, "1");
            [None, Some("swim"), Some("lift")].contains(&game.world().ability())
        });
        let gait = game.world().stats(game.world().player().id()).unwrap().gait();
        assert!(is_free && gait == Gait::Walking && game.world().ground(at(&game)) != Ground::Wall, "{item} {seed}");
    }
}

#[test]
fn at_twice_the_scale_all_of_it_happens_twice_as_large() {
    for (item, seed) in ["feather", "boots", "hookshot", "lantern"].into_iter().zip(100..) {
        let (text, script) = (everything(item), mashing(seed));
        let mut games = [text.clone(), format!("scale = 2\ntile_size = 32\n{text}")].map(|text| load(&text));
        games.iter_mut().for_each(|game| _ = adventure::testing::run(game, &script, script.ticks()));
        assert_eq!((at(&games[0]) * 2.0, health(&games[0])), (at(&games[1]), health(&games[1])), "{item}");
    }
}
