//! Prototypes, seeds, clones and the state hash.

use super::probe::*;
use adventure::prelude::*;
use std::collections::BTreeSet;

/// Stands still and counts its updates. Each `N` is a type of its own.
#[derive(Clone, Default)]
struct Ager<const N: u8>(u64);

impl<const N: u8> Monster for Ager<N> {
    fn stats(&self) -> Stats {
        Stats::monster().with_max_health(10 + self.0 as u32)
    }

    fn update(&mut self, _: &mut Context) -> Wake {
        self.0 += 1;
        Wake::NextTick
    }
}

fn hash_after(mut game: Game, ticks: u64) -> u64 {
    wait(&mut game, ticks);
    game.state_hash()
}

#[test]
fn a_prototype_is_cloned_and_never_plays_and_stats_are_read_once() {
    let mut game = Game::new();
    game.set_prototype_monster(Ager::<0>(0));
    assert_eq!(game.world().monster_count(), 0);
    wait(&mut game, 1000);
    let world = game.world();
    assert!(world.monster_count() >= 3);
    for monster in world.monsters() {
        assert_eq!(world.behavior::<Ager<0>>(monster.id()).map(|ager| ager.0), world.age(monster.id()));
        assert_eq!(monster.max_health(), 10);
    }
    let clone = world.prototype_monster();
    let id = game.context().spawn_monster(clone, FAR);
    assert_eq!(game.world().behavior::<Ager<0>>(id).map(|ager| ager.0), Some(0));
}

#[test]
fn a_new_prototype_monster_changes_what_appears_next_and_not_who_is_there() {
    let setters: [fn(&mut Game); 3] = [
        |game| game.set_prototype_monster(Ager::<1>(0)),
        |game| game.set_default_monster(Ager::<1>(0)),
        |game| game.context().set_prototype_monster(Ager::<1>(0)),
    ];
    for set in setters {
        let mut game = Game::new();
        game.set_prototype_monster(Ager::<0>(0));
        wait(&mut game, 620);
        let old = ids(game.world().monsters());
        set(&mut game);
        wait(&mut game, 600);
        let new = ids(game.world().all::<Ager<1>>());
        assert!(old.len() >= 2 && new.len() >= 2);
        assert_eq!(ids(game.world().all::<Ager<0>>()), old);
        assert_eq!(ids(game.world().monsters()), [old, new].concat());
    }
}

#[test]
fn a_new_prototype_player_replaces_the_live_one_in_place() {
    let mut game = quiet();
    let id = player_id(&game);
    game.context().hurt(id, 30);
    hold(&mut game, Vec2::new(1.0, 0.0), 10);
    let at = game.world().player().position();
    game.set_prototype_player(Probe::new(Stats::player().with_max_health(250).with_radius(9.0).with_speed(5.0)));
    wait(&mut game, 3);
    let player = game.world().player();
    assert_eq!((player.id(), player.position(), game.world().bodies().len()), (id, at, 1));
    assert_eq!((player.health(), player.max_health(), player.radius(), player.speed()), (250, 250, 9.0, 5.0));
    assert!(game.world().is::<Probe>(id) && game.world().all::<DefaultPlayer>().is_empty());
    assert_eq!(ticks_of(&game, id, "update"), [11]);
}

#[test]
fn a_player_can_replace_themselves_in_their_own_hook() {
    let mut game = quiet();
    let id = player_id(&game);
    game.set_prototype_player(
        Probe::new(Stats::player()).when_defeated(|cx| cx.set_prototype_player(DefaultPlayer::default())),
    );
    game.context().hurt(id, 1000);
    hold(&mut game, Vec2::new(1.0, 0.0), 3);
    assert!(game.world().behavior::<DefaultPlayer>(id).is_some());
    assert!(game.world().player().health() == 100 && game.world().player().position().x > CENTRE.x);
}

#[test]
fn the_same_seed_gives_the_same_game_and_no_seed_is_seed_0() {
    let hashes: BTreeSet<u64> = (0..5).map(|seed| hash_after(Game::new().with_seed(seed), 600)).collect();
    assert_eq!(hashes.len(), 5);
    assert_eq!(hash_after(Game::new(), 600), hash_after(Game::new().with_seed(0), 600));
}

#[test]
fn a_clone_plays_on_by_itself_on_any_thread() {
    let mut game = Game::new().with_seed(3);
    wait(&mut game, 500);
    let (clone, hash) = (game.clone(), game.state_hash());
    let there = std::thread::spawn(move || hash_after(clone, 500)).join().unwrap();
    assert_eq!(game.state_hash(), hash);
    assert_eq!(hash_after(game, 500), there);
}

#[test]
fn random_covers_its_range_and_can_be_an_argument_of_hurt() {
    let mut game = quiet();
    let cx = game.context();
    cx.hurt(cx.me().id(), cx.random(4..=4));
    assert_eq!(BTreeSet::from_iter((0..200).map(|_| cx.random(2..=5))), BTreeSet::from([2, 3, 4, 5]));
    wait(&mut game, 1);
    assert_eq!(game.world().player().health(), 96);
}

#[test]
fn the_hash_covers_the_clock_the_random_state_bodies_wake_ups_and_pending_hits() {
    let mut game = quiet();
    let id = game.context().spawn_monster(Probe::monster(), FAR);
    game.context().hurt(id, 5);
    wait(&mut game, 5);
    let changes: [fn(&mut Game, Id); 13] = [
        |_, _| {},
        |game, _| wait(game, 1),
        |game, _| _ = game.context().random(0..=9),
        |game, id| game.context().set_position(id, FAR + Vec2::new(0.001, 0.0)),
        |game, id| game.context().set_velocity(id, Vec2::new(0.0, 1.0)),
        |game, id| game.context().set_velocity(id, Vec2::new(1.0, 0.0)),
        |game, id| game.context().heal(id, 1),
        |game, id| game.context().remove(id),
        |game, id| game.context().wake(id, Wake::At(50)),
        |game, id| game.context().wake(id, Wake::At(51)),
        |game, id| game.context().hurt(id, 1),
        |game, id| game.context().hurt(id, 2),
        |game, _| game.context().finish(Outcome::Won),
    ];
    let hashes = changes.map(|change| {
        let mut game = game.clone();
        change(&mut game, id);
        game.state_hash()
    });
    assert_eq!(BTreeSet::from(hashes).len(), changes.len(), "{hashes:x?}");
}

#[test]
fn the_hash_leaves_out_type_names_own_fields_sounds_warnings_and_drawing() {
    let (mut plain, mut other) = (quiet(), quiet());
    plain.context().spawn_monster(Ager::<0>(0), FAR);
    let id = other.context().spawn_monster(Ager::<1>(0), FAR);
    other.context().behavior_mut::<Ager<1>>(id).unwrap().0 = 77;
    other.context().play_sound("no such sound");
    other.context().set_velocity(id, Vec2::splat(f32::NAN));
    other.context().particles(Particles::new(Color::WHITE), FAR);
    other.context().shake(4.0);
    other.screenshot();
    assert_eq!((other.sounds(), other.warnings().len()), (vec!["no such sound"], 1));
    assert_eq!(hash_after(plain, 5), hash_after(other, 5));
}

#[test]
fn the_small_types_are_debug_partial_eq_and_serde() {
    fn survives<T: std::fmt::Debug + PartialEq + serde::Serialize + serde::de::DeserializeOwned>(value: T) {
        assert_eq!(serde_json::from_str::<T>(&serde_json::to_string(&value).unwrap()).unwrap(), value);
    }
    fn is_error<T: std::error::Error + Send + Sync>() {}

    let player = quiet().world().player();
    let input = Input::new().with_movement(Vec2::new(0.3, -0.4)).with_button(Button::Item);
    survives((player, player.id(), Stats::monster(), Hit::new(3).with_knockback(0.1), Wake::At(4), Ticket::new(1, 2)));
    survives((input, FAR, Color::rgb(1, 2, 3), Kind::Entity, Outcome::Lost, Button::Pause, None::<Fight>));
    survives((DefaultPlayer::default(), DefaultMonster::default(), DefaultRules::default()));
    is_error::<adventure::Error>();
}

#[test]
fn the_hud_is_drawn_in_screen_pixels_over_bodies_over_the_background_in_world_pixels() {
    const COLORS: [Color; 3] = [Color::rgb(255, 0, 0), Color::rgb(0, 255, 0), Color::rgb(0, 0, 255)];

    #[derive(Clone)]
    struct Painter;

    impl Rules for Painter {
        fn draw_background(&self, _: &View, canvas: &mut Canvas) {
            canvas.rect(CENTRE + Vec2::new(40.0, 0.0), Vec2::splat(30.0), COLORS[0]);
        }

        fn draw_hud(&self, view: &View, canvas: &mut Canvas) {
            canvas.rect(view.view_size() / 2.0 + Vec2::new(40.0, 0.0), Vec2::splat(10.0), COLORS[2]);
        }
    }

    impl Entity for Painter {
        fn draw(&self, view: &View, canvas: &mut Canvas) {
            canvas.rect(view.me().position(), Vec2::splat(20.0), COLORS[1]);
        }
    }

    let mut game = quiet();
    game.set_rules(Painter);
    game.context().spawn(Painter, CENTRE + Vec2::new(40.0, 0.0));
    wait(&mut game, 30);
    let image = game.screenshot();
    assert_eq!([25, 15, 5].map(|step| image.pixel(image.width() / 2 + 40 + step, image.height() / 2 + step)), COLORS);
}
