//! The frozen replays in `tests/samples` open whole, and play to their ends whatever a tick now does.

use super::{Playback, Recorder};
use crate::formats::replays::{Cause, Ending, Replay, Snapshot};
use crate::game::samples::keep_if_asked;
use crate::prelude::*;
use crate::sim::Change;
use std::path::Path;

fn frozen(name: &str) -> Replay {
    Replay::open(&Path::new("tests/samples/replay_1").join(name)).unwrap()
}

/// The input of a step: runs of several lengths, and vectors that are new and that come again.
fn input(step: usize) -> Input {
    let movement = [Vec2::ZERO, Vec2::new(0.5, -0.25), Vec2::new(-1.0, 0.0)][step / 40 % 3];
    let aim = [Vec2::ZERO, Vec2::new(0.0, 1.0), Vec2::new(-1.0, 0.0)][step / 50 % 3];
    let buttons = [(Button::Attack, 70), (Button::Item, 71), (Button::NextItem, 72), (Button::Custom(15), 73)];
    let held = buttons.into_iter().filter(|(_, every)| step % every == every - 1);
    held.fold(Input::new().with_movement(movement).with_aim(aim), |input, (button, _)| input.with_button(button))
}

fn meadow() -> Game {
    let mut game = Game::new().with_seed(1).with_title("Sample").with_view_size(Vec2::new(320.0, 180.0));
    let world =
        "format = 1\nrules = { spawning = false, defeats_to_win = 7 }\nscreens.a.map = '.'\nscreens.b.map = '..@.'";
    game.load_world_text("meadow.toml", world).unwrap();
    game
}

/// A game that cannot be saved, as its program makes it.
fn unsavable() -> Game {
    #[derive(Clone)]
    struct Unnamed;
    impl Rules for Unnamed {}
    let mut game = meadow();
    game.set_rules(Unnamed);
    game
}

/// A recording in which `play` has its way.
fn recorded(name: &str, mut game: Game, play: impl FnOnce(Recorder, &mut Game)) -> Replay {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    play(Recorder::to_file(&path, &game).unwrap(), &mut game);
    keep_if_asked(name, &std::fs::read(&path).unwrap());
    Replay::open(&path).unwrap()
}

fn run(recorder: &mut Recorder, game: &mut Game, steps: std::ops::Range<usize>) {
    steps.for_each(|step| recorder.tick(game, &input(step)).unwrap());
}

/// Plays `replay` to its end in `game`. Gives the ticks at which it caught up.
fn play(replay: Replay, game: &mut Game) -> Vec<u64> {
    let (mut playback, mut caught_up) = (Playback::start(replay, game).unwrap(), Vec::new());
    while !playback.is_over() {
        let passed = playback.advance(game).unwrap();
        assert_eq!(passed.trouble, None);
        caught_up.extend(passed.caught_up.then(|| game.world().now()));
    }
    caught_up
}

/// `replay` as a release sees it in which every tick goes another way, and every hash is another.
fn estranged(mut replay: Replay) -> Replay {
    replay.steps.iter_mut().for_each(|(input, _)| *input = input.with_movement(-input.movement()));
    replay.marks.iter_mut().for_each(|mark| mark.hash ^= 1);
    replay
}

fn assert_has(replay: &Replay, steps: usize, marks: &[(usize, Cause)], ending: Ending) {
    assert_eq!(replay.steps.iter().map(|step| step.0).collect::<Vec<_>>(), (0..steps).map(input).collect::<Vec<_>>());
    assert_eq!(replay.marks.iter().map(|mark| (mark.step, mark.cause)).collect::<Vec<_>>(), marks);
    assert_eq!((&*replay.about.title, &replay.ending), ("Sample", &ending));
    assert!(replay.about.release.contains('.'));
}

#[test]
fn a_replay_with_a_rewind_a_load_and_an_edit_plays_to_its_ending() {
    let today = recorded("jumps.replay", meadow(), |mut recorder, game| {
        run(&mut recorder, game, 0..70);
        let earlier = game.clone();
        run(&mut recorder, game, 0..30);
        recorder.rewind(30);
        *game = earlier;
        run(&mut recorder, game, 70..90);
        game.context().give("gem", 4);
        recorder.jump(Cause::Load, game).unwrap();
        run(&mut recorder, game, 90..150);
        game.load_world_text("meadow.toml", "format = 1\nrules.spawning = false\nscreens.c.map = '.@'").unwrap();
        recorder.jump(Cause::Edit, game).unwrap();
        run(&mut recorder, game, 150..160);
        recorder.finish(game).unwrap();
    });
    for replay in [frozen("jumps.replay"), today] {
        let marks = [(0, Cause::Start), (90, Cause::Load), (150, Cause::Edit), (160, Cause::Time)];
        assert_has(&replay, 160, &marks, Ending::Closed);
        let mut game = Game::new();
        assert_eq!(play(estranged(replay), &mut game), [160]);
        assert_eq!(
            (game.world().screen().name(), game.world().count("gem"), game.world().input()),
            ("c", 4, input(159))
        );
    }
}

#[test]
fn the_replay_of_a_panic_in_a_game_that_cannot_be_saved_plays_up_to_it() {
    let today = recorded("panic.replay", unsavable(), |mut recorder, game| {
        run(&mut recorder, game, 0..80);
        recorder.panicked("no floor", &[]).unwrap();
    });
    for mut replay in [frozen("panic.replay"), today] {
        assert_has(&replay, 80, &[(0, Cause::Start)], Ending::Panic("no floor".to_owned()));
        let Snapshot::Seeded(seeded) = replay.moment(&replay.marks[0]).unwrap().snapshot else {
            panic!("it has a snapshot")
        };
        assert_eq!((seeded.start_screen, seeded.start, seeded.forgiving), (1, Vec2::new(40.0, 8.0), false));
        replay.marks[0].hash ^= 1;
        let mut game = unsavable().with_seed(2).with_arena(Vec2::splat(99.0)).with_view_size(Vec2::splat(99.0));
        play(replay, &mut game);
        let world = game.world();
        assert_eq!((world.now(), world.screen().name(), world.spawning(), world.defeats_to_win()), (80, "b", false, 7));
        assert_eq!(game.view_size(), Vec2::new(320.0, 180.0));
    }
}

#[test]
fn the_replay_of_the_default_game_catches_up_at_each_snapshot() {
    let mut game = Game::new();
    assert_eq!(play(estranged(frozen("game.replay")), &mut game), [1800, 2000]);
    let ending: serde_json::Value =
        serde_json::from_slice(&std::fs::read("tests/samples/replay_1/game.json").unwrap()).unwrap();
    let player = game.world().player();
    assert_eq!(serde_json::from_value::<Vec2>(ending["position"].clone()).unwrap(), player.position());
    assert_eq!((&ending["defeated"], &ending["health"]), (&game.world().defeated().into(), &player.health().into()));
}

#[test]
fn the_frozen_replays_of_each_version_verify_by_their_own_hash() {
    let game = || {
        let mut game = Game::new().with_seed(1).with_title("Sample");
        game.load_world("tests/samples/world_1/world.toml").unwrap();
        game
    };
    let mut first = game();
    first.context().remember("best", &7);
    (first.cx.world.outside.offers_load, first.cx.world.outside.offers_save) = (true, true);
    let today = recorded("kit.replay", first, |mut recorder, game| {
        run(&mut recorder, game, 0..100);
        let menu = [
            Input::new().with_button(Button::Pause),
            Input::new().with_pointer(Some(5), false),
            Input::new().with_click(0),
        ];
        menu.iter().for_each(|input| recorder.tick(game, input).unwrap());
        game.context().go_to("marks", Vec2::splat(40.0));
        recorder.jump(Cause::Load, game).unwrap();
        run(&mut recorder, game, 100..200);
        recorder.finish(game).unwrap();
    });
    let second = Replay::open(Path::new("tests/samples/replay_2/kit.replay")).unwrap();
    for (replay, version, best) in [(frozen("game.replay"), 1, None), (second, 2, Some(7)), (today, 3, Some(7))] {
        assert_eq!(replay.version, version);
        let mut game = Game::new();
        let mut playback = Playback::start(replay, &mut game).unwrap();
        assert!(!playback.began_astray());
        while !playback.is_over() {
            assert_eq!(playback.advance(&mut game).unwrap().differed, None, "version {version}");
        }
        assert_eq!(game.world().recall("best"), best);
    }
}

#[test]
fn a_replay_with_every_change_of_the_inspectors_verifies() {
    let (id, to, name) = (Id(1), Vec2::new(30.0, 8.0), str::to_owned);
    let changes = [
        Change::Spawn { name: name("slime"), at: Vec2::splat(8.0) },
        Change::Field { id, key: name("damage"), to: crate::Value::Int(2) },
        Change::Position { id, to },
        Change::Velocity { id, to },
        Change::Speed { id, to: 12.5 },
        Change::Health { id, to: 77 },
        Change::Wake { id, after: Some(9) },
        Change::Wake { id, after: None },
        Change::Remove { id },
        Change::Flag { name: name("lever"), on: true },
        Change::Item { name: name("gem"), count: 4 },
        Change::Screen { name: name("a") },
    ];
    let today = recorded("changes.replay", meadow(), |mut recorder, game| {
        for (index, change) in changes.iter().enumerate() {
            game.cx.apply(change).unwrap();
            recorder.change(change.clone(), game).unwrap();
            run(&mut recorder, game, 3 * index..3 * index + 3);
        }
        recorder.finish(game).unwrap();
    });
    for replay in [today, Replay::open(Path::new("tests/samples/replay_3/changes.replay")).unwrap()] {
        let stored = replay.marks.iter().filter_map(|mark| match replay.moment(mark).unwrap().snapshot {
            Snapshot::Changed(change) => Some(change),
            _ => None,
        });
        assert_eq!(stored.collect::<Vec<_>>(), changes);
        let mut game = Game::new();
        assert_eq!(play(replay, &mut game), [0; 0]);
        assert_eq!(
            (game.world().screen().name(), game.world().count("gem"), game.world().flag("lever")),
            ("a", 4, true)
        );
    }
}
