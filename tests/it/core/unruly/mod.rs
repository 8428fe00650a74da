//! A seeded simulator: random inputs, bodies that do all they can, and the rules as invariants.
//!
//! `ADVENTURE_UNRULY_SEEDS=1000` tries more seeds.

mod actor;
mod ledger;

use super::map::Map;
use super::probe::{Dice, ids};
use super::queues::set_queue;
use actor::{Unruly, UnrulyEntity, UnrulyMonster, UnrulyPlayer, UnrulyRules};
use adventure::prelude::*;
use ledger::Ledger;
use std::collections::BTreeSet;

/// The screens, which lead to each other in a ring.
const MAPS: [&str; 3] = [
    ".......... .@........ .......... .......... .......... .......... ..........",
    ".......... ....#..... ....#..... .~~.#.###. .~........ .~.##..... ..........",
    "####.##### ....#....# #...#....# #.####.### #......... #..~.....# ####.#####",
];

fn new_game(seed: u64) -> Game {
    let screens = MAPS.iter().enumerate().map(|(index, map)| {
        let (east, west, map) = ((index + 1) % 3, (index + 2) % 3, map.replace(' ', "\n"));
        format!("[screens.{index}]\nedges = {{ east = '{east}', west = '{west}' }}\nmap = '''\n{map}'''\n")
    });
    let mut game = Game::new().with_seed(seed);
    game.load_world_text("ring.toml", &format!("format = 1\n{}", String::from_iter(screens))).unwrap();
    game.register_player::<UnrulyPlayer>("unruly_player", Unruly(Stats::player()));
    game.register_monster::<UnrulyMonster>("unruly_monster", Unruly(Stats::monster()));
    game.register_entity::<UnrulyEntity>("unruly_entity", Unruly(Stats::entity()));
    game.register_rules::<UnrulyRules>("unruly_rules");
    game.register_state::<Ledger>("ledger");
    game.set_rules(UnrulyRules);
    game.set_prototype_player(Unruly::<0>(Stats::player()));
    game.set_prototype_monster(Unruly::<1>(Stats::monster()));
    let player = game.world().player();
    game.context().state_mut::<Ledger>().add(player, 0);
    game
}

fn screen(game: &Game) -> usize {
    game.world().screen().name().parse().unwrap()
}

fn step(game: &mut Game, input: &Input, storm: bool) {
    let screen = screen(game);
    let ledger = game.context().state_mut::<Ledger>();
    ledger.begin_tick(screen);
    ledger.storm = if storm { 5000 } else { ledger.storm.saturating_sub(1000) };
    game.tick(input);
}

/// Plays one seed, and returns the names of the hooks that ran and of the screens that were seen.
fn simulate(seed: u64) -> BTreeSet<String> {
    let (mut game, mut dice, maps) = (new_game(seed), Dice::new(seed), MAPS.map(|map| Map::new(map, 16.0)));
    // The twin has the same inputs, but is forever cloned, saved and put on other queues.
    let (mut twin, mut input, mut seen) = (game.clone(), Input::new(), BTreeSet::new());
    for tick in 1..=500 {
        if dice.below(15) == 0 {
            input = Input::new().with_movement(dice.direction() * dice.pick(&[0.0, 1.0, 9.0, f32::NAN]));
        }
        match dice.below(60) {
            0 => twin = twin.clone(),
            1 | 2 => set_queue(&mut twin, dice.below(4)),
            3 => twin.load(&twin.save().unwrap()).unwrap(),
            _ => {}
        }
        step(&mut game, &input, tick == 400);
        step(&mut twin, &input, tick == 400);
        assert_eq!(game.state_hash(), twin.state_hash(), "tick {tick}");

        let world = game.world();
        world.state::<Ledger>().unwrap().audit(world, screen(&game));
        maps[screen(&game)].assert_holds_all(&game);
        let (centre, mut near) = (dice.point(0.0, 120.0), world.bodies());
        near.retain(|body| (body.position() - centre).length_squared() <= (20.0 + body.radius()).powi(2));
        assert_eq!(ids(world.near(centre, 20.0)), ids(near));
        seen.insert(world.screen().name().to_owned());
    }
    game.screenshot();
    seen.extend(game.world().state::<Ledger>().unwrap().calls.keys().cloned());
    seen
}

#[test]
fn the_rules_hold_whatever_the_bodies_do() {
    let seeds = std::env::var("ADVENTURE_UNRULY_SEEDS").map_or(4, |count| count.parse().unwrap());
    let mut seen = BTreeSet::new();
    for seed in 0..seeds {
        println!("seed {seed}");
        seen.extend(simulate(seed));
    }
    let all = "0 1 2 Rules::on_defeat attack defend on_defeat on_hurt on_touch spawn strike_back update";
    assert_eq!(Vec::from_iter(seen).join(" "), all);
}
