//! Recording, playing back and seeking.

use super::*;
use crate::formats::replays::Ending;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Ends the game, and presses Attack once the end screen listens.
fn restart(bench: &mut Bench) {
    bench.session.stage.game.context().finish(Outcome::Lost);
    bench.idle(60);
    bench.session.tick(&Input::new().with_button(Button::Attack));
    assert_eq!(bench.world().now(), 0);
}

#[test]
fn a_recording_follows_rewinds_loads_edits_and_restarts() {
    let mut bench = Bench::in_world(Game::new()).recording();
    bench.play(100);
    bench.session.command(Command::Save);
    bench.play(90);
    bench.session.command(Command::Load);
    bench.idle(20);
    bench.rewind(25);
    bench.idle(40);
    bench.session.command(Command::Load);
    bench.play(10);
    bench.edit_world(&WORLD.replace("coin", "heart"));
    bench.play(70);
    restart(&mut bench);
    bench.play(30);
    let (replay, hash) = bench.finish();
    assert_eq!(replay.steps.len(), 190 + 20 - 50 + 40 + 10 + 70 + 30);
    assert_eq!(play_back(replay, Game::new()), (None, 0, hash));
}

#[test]
fn a_beginners_game_records_with_no_snapshots_and_needs_no_world_file() {
    let mut bench = Bench::in_world(beginners_game()).recording();
    bench.play(300);
    bench.rewind(30);
    bench.idle(20);
    bench.edit_world(&WORLD.replace("coin", "monster"));
    bench.play(70);
    restart(&mut bench);
    bench.play(200);
    let (replay, hash) = bench.finish();
    assert!(replay.marks.iter().all(|mark| matches!(
        replay.moment(mark).map(|it| it.snapshot),
        Ok(crate::formats::replays::Snapshot::Seeded(_))
    )));
    assert_eq!(play_back(replay, beginners_game()), (None, 0, hash));
}

#[test]
fn a_beginners_replay_outlives_an_edit_to_the_games_own_world() {
    let mut bench = Bench::in_world(beginners_game()).recording();
    bench.play(200);
    let (replay, hash) = bench.finish();
    let mut later = beginners_game();
    later.load_world_text("world.toml", &WORLD.replace("}]", r#"}, { type = "monster", at = [5, 2] }]"#)).unwrap();
    assert_eq!(play_back(replay, later), (None, 0, hash));
}

/// Rules that give a coin in the tick `AT`, and keep the game going.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct Gift<const AT: u64>;

impl<const AT: u64> Rules for Gift<AT> {
    fn update(&mut self, cx: &mut Context) {
        cx.give("coin", u32::from(cx.now() == AT));
    }
}

fn build<const AT: u64>() -> Game {
    let mut game = Game::new();
    game.register_rules::<Gift<AT>>("gift");
    game.set_rules(Gift::<AT>);
    game
}

#[test]
fn another_build_differs_at_the_very_tick_and_catches_up_at_the_next_snapshot() {
    let mut bench = Bench::new(build::<137>()).recording();
    bench.idle(1900);
    let (replay, hash) = bench.finish();
    assert_eq!(play_back(replay, build::<500_000>()), (Some(137), 1, hash));
}

#[test]
fn a_seek_to_any_step_gives_the_game_that_playing_there_does() {
    for first in [Game::new(), beginners_game()] {
        let mut bench = Bench::new(first.clone().with_seed(2)).recording();
        let mut hashes = vec![bench.hash()];
        for _ in 0..2000 {
            bench.play(1);
            hashes.push(bench.hash());
        }
        let mut game = first;
        let mut playback = Playback::start(bench.finish().0, &mut game).unwrap();
        for step in [1900, 1899, 1800, 1799, 1790, 1850, 30, 0, 2000, 1797] {
            playback.seek(step, &mut game).unwrap();
            assert_eq!((playback.step(), game.state_hash()), (step, hashes[step]));
        }
    }
}

#[test]
fn the_games_own_controls_steer_a_replay() {
    let mut bench = Bench::new(Game::new()).recording();
    bench.idle(100);
    let mut session = Session::watch(Game::new(), bench.finish().0).unwrap();
    let (idle, push) = (Input::new(), |x, y| Input::new().with_movement(Vec2::new(x, y)));
    let space = idle.with_button(Button::Attack);
    for (input, beats, now) in [
        (idle, 10, 10),
        (space, 5, 10),
        (push(1.0, 0.0), 5, 40),
        (push(-1.0, 0.0), 2, 28),
        (space, 2, 30),
        (push(0.0, -1.0), 3, 100),
        (space, 1, 0),
    ] {
        (0..beats).for_each(|_| session.tick(&input));
        assert_eq!(session.game().world().now(), now);
    }
}

#[test]
fn a_recording_is_on_disk_within_a_second_even_in_slow_motion() {
    let mut bench = Bench::new(Game::new()).recording();
    bench.session.command(Command::Slow);
    bench.idle(60);
    let replay = Replay::open(&bench.path("run.replay")).unwrap();
    assert_eq!((replay.steps.len(), replay.ending), (30, Ending::Cut));
}

/// Rules that panic when the player holds Item, in their update or in their drawing.
#[derive(Clone)]
struct Fragile {
    in_draw: bool,
}

impl Rules for Fragile {
    fn update(&mut self, cx: &mut Context) {
        assert!(self.in_draw || !cx.pressed(Button::Item), "planted at {}", cx.random(0..=1_000_000));
    }

    fn draw_hud(&self, view: &View, _: &mut Canvas) {
        assert!(!view.pressed(Button::Item), "planted at {}", view.now());
    }
}

#[test]
fn a_panic_leaves_a_replay_that_panics_the_same_way() {
    for (in_draw, recording) in [(false, false), (true, false), (false, true)] {
        let (mut game, mut canvas) = (beginners_game(), crate::formats::assets::canvas());
        game.set_rules(Fragile { in_draw });
        let mut bench = if recording { Bench::new(game.clone()).recording() } else { Bench::new(game.clone()) };
        bench.idle(95);
        let mut panic_of = |session: &mut Session, beats: u32| {
            let frames = || {
                (0..beats).for_each(|_| session.tick(&Input::new().with_button(Button::Item)));
                session.draw(&mut canvas, [16, 9], 1.0);
            };
            *catch_unwind(AssertUnwindSafe(frames)).unwrap_err().downcast::<String>().unwrap()
        };
        let message = panic_of(&mut bench.session, 1);
        let files: Vec<_> = std::fs::read_dir(bench.folder.path()).unwrap().map(|file| file.unwrap().path()).collect();
        let [file] = &files[..] else { panic!("{files:?}") };
        let replay = Replay::open(file).unwrap();
        assert_eq!(replay.ending, Ending::Panic(message.clone()));
        assert_eq!(panic_of(&mut Session::watch(game, replay).unwrap(), 96), message);
    }
}

/// Rules that change one thing in tick 10, which never moves a body.
#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
struct Quiet {
    mood: u32,
}

thread_local! {
    /// What [`Quiet`] changes.
    static CHANGE: std::cell::Cell<fn(&mut Quiet, &mut Context)> = const { std::cell::Cell::new(|_, _| {}) };
}

impl Rules for Quiet {
    fn update(&mut self, cx: &mut Context) {
        if cx.now() == 10 {
            CHANGE.get()(self, cx);
        }
    }
}

#[test]
fn a_difference_in_any_state_is_found_in_its_tick_though_the_state_hash_misses_it() {
    let game = || {
        let mut game = Game::new();
        game.register_rules::<Quiet>("quiet");
        game.set_rules(Quiet::default());
        let shed = "[screens.shed]\nmap = '.'\nentities = [{ type = 'sign', at = [0, 0] }]";
        game.load_world_text("world.toml", &format!("{WORLD}{shed}")).unwrap();
        game
    };
    let changes: [fn(&mut Quiet, &mut Context); 8] = [
        |rules, _| rules.mood = 1,
        |_, cx| cx.behavior_mut::<Pickup>(cx.all::<Pickup>()[0].id()).unwrap().count = 2,
        |_, cx| {
            cx.behavior_mut::<crate::kit::Sign>(cx.everywhere::<crate::kit::Sign>()[0].id()).unwrap().text.push('!')
        },
        |_, cx| cx.set_prototype_monster(crate::kit::Creature::bat()),
        |_, cx| _ = cx.state_mut::<crate::kit::Experience>(),
        |_, cx| cx.play_music(Some("cave")),
        |_, cx| cx.set_camera_focus(Some(Vec2::ZERO)),
        |_, cx| cx.remember("seen", &true),
    ];
    for (index, change) in changes.into_iter().enumerate() {
        CHANGE.set(|_, _| {});
        let mut bench = Bench::new(game()).recording();
        bench.idle(20);
        let (replay, hash) = bench.finish();
        CHANGE.set(change);
        assert_eq!(play_back(replay, game()), (Some(10), 1, hash), "change {index}");
    }
}
