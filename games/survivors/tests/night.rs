//! Plays the game.

mod bot;

use adventure::kit::{Aura, Creature, Experience, Projectile, TitleMenu};
use adventure::prelude::*;

/// Lets the bot play until `done` holds or the game ends.
fn play_until(game: &mut Game, done: impl Fn(&World) -> bool) {
    while game.outcome().is_none() && !done(game.world()) {
        game.tick(&bot::input(game.world()));
    }
}

#[test]
fn a_bot_faces_more_than_ten_thousand_monsters_at_once_and_sees_the_dawn() {
    let mut game = survivors::game_from(7).with_seed(1);
    play_until(&mut game, |world| world.monster_count() > 10_000);
    assert_eq!(game.outcome(), None);
    play_until(&mut game, |_| false);
    assert_eq!((game.outcome(), game.warnings()), (Some(Outcome::Won), vec![]));
}

#[test]
fn the_first_minute_leads_from_the_title_to_new_spells_and_the_kits_own_bat() {
    let mut game = survivors::game().with_seed(1);
    assert!(game.world().menu::<TitleMenu>().is_some());
    play_until(&mut game, |world| !world.all::<Creature>().is_empty());
    let world = game.world();
    assert_eq!(world.behavior(world.all::<Creature>()[0].id()), Some(&Creature::bat()));
    assert!(Experience::level(world) >= 3 && world.items().len() >= 2 && world.outcome().is_none());
}

#[test]
#[ignore = "takes minutes unless it is optimised; .ci/release bot runs it"]
fn the_frameworks_bot_sees_the_dawn_from_the_title_screen() {
    let played = adventure::testing::Bot::new().with_seed(1).with_seconds(900.0).play(&survivors::game().with_seed(1));
    assert!(played.won(), "{played}");
}

#[test]
fn a_witch_who_never_moves_is_lost() {
    let mut game = survivors::game().with_seed(1);
    while game.outcome().is_none() {
        game.tick(&if game.world().menu_is_open() { bot::input(game.world()) } else { Input::new() });
    }
    assert_eq!(game.outcome(), Some(Outcome::Lost));
}

#[test]
fn each_of_the_four_spells_slays_by_itself() {
    let slain = |spell: &str| {
        let mut game = survivors::game_from(0).with_seed(1);
        game.tick(&Input::new());
        assert!(game.context().take("bolt", 1));
        game.world().all::<Projectile>().iter().for_each(|bolt| game.context().remove(bolt.id()));
        game.context().give(spell, 3);
        (0..480).for_each(|_| game.tick(&Input::new()));
        game.world().defeated()
    };
    assert!(["bolt", "blade", "aura", "lightning"].into_iter().all(|spell| slain(spell) >= 3));
    assert_eq!(slain("magnet"), 0);
}

#[test]
fn saving_and_loading_into_a_fresh_game_on_every_tick_changes_nothing() {
    let mut plain = survivors::game_from(2).with_seed(1);
    plain.tick(&Input::new());
    let near = plain.world().player().position() + Vec2::new(60.0, 0.0);
    for name in ["zombie", "imp", "skull", "bat", "ogre", "reaper"] {
        plain.context().spawn_named(name, near).unwrap();
    }
    Experience::gain(plain.context(), 60);
    let (mut saved, level) = (plain.clone(), Experience::level(plain.world()));
    for tick in 0..150 {
        let bytes = saved.save().unwrap();
        saved = survivors::game();
        saved.load(&bytes).unwrap();
        [&mut plain, &mut saved].into_iter().for_each(|game| game.tick(&bot::input(game.world())));
        assert_eq!(saved.state_hash(), plain.state_hash(), "tick {tick}");
    }
    let world = plain.world();
    assert!(Experience::level(world) > level && world.defeated() > 0 && !world.all::<Aura>().is_empty());
    assert!(saved.save().unwrap() == plain.save().unwrap());
}
