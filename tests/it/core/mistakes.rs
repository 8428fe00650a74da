//! The mistakes that beginners make are named once, and games that are right hear nothing.

use super::probe::*;
use super::queues::SortedList;
use adventure::prelude::*;
use adventure::testing::{auto_input, run};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

/// A sorted list whose `pop_due` is this function, and whose `clear` works or not.
#[derive(Clone)]
struct Homework(SortedList, Pop, bool);

type Pop = fn(&mut SortedList, u64) -> Option<Ticket>;

impl PriorityQueue for Homework {
    fn push(&mut self, ticket: Ticket) {
        self.0.push(ticket);
    }

    fn pop_due(&mut self, now: u64) -> Option<Ticket> {
        self.1(&mut self.0, now)
    }

    fn clear(&mut self) {
        if self.2 {
            self.0.clear();
        }
    }
}

/// The default game with so many more monsters, on `queue`.
fn on_queue(queue: impl PriorityQueue, monsters: u32) -> Game {
    let mut game = Game::new().with_seed(3);
    (0..monsters).for_each(|index| _ = game.context().spawn_named("monster", Vec2::new(index as f32, 9.0)));
    game.set_queue(queue);
    game
}

/// The one warning of `game`, which has all of `words`.
#[track_caller]
fn assert_warns(game: &Game, words: &[&str]) {
    let warnings = game.warnings();
    assert!(warnings.len() == 1 && words.iter().all(|word| warnings[0].contains(word)), "{words:?} in {warnings:#?}");
}

#[test]
fn a_faulty_queue_is_named_once_with_what_it_did_and_the_game_goes_on() {
    let faults: [(Pop, &str); 6] = [
        (|list, now| list.pop_due(now).filter(|_| now != 9), "lost a ticket, or is late with it: at tick 9"),
        (|list, now| list.pop_due(now.saturating_sub(1)), "did not give the ticket of DefaultPlayer #0"),
        (|list, now| list.pop_due(if now < 9 { now } else { u64::MAX }), "gave a ticket early: at tick 9"),
        (|list, now| list.clone().pop_due(now), "never empties"),
        (|_, now| (now > 0).then_some(Ticket::new(0, u64::MAX)), "never empties"),
        (
            |list, now| {
                let due = list.0.partition_point(|ticket| ticket.tick() <= now);
                Some(list.0.remove(due.checked_sub(1)?))
            },
            "out of order",
        ),
    ];
    for ((pop, words), monsters) in faults.into_iter().flat_map(|fault| [(fault, 3), (fault, 100)]) {
        let mut game = on_queue(Homework(SortedList::default(), pop, true), monsters);
        assert_eq!(run(&mut game, Input::new(), 20), 20);
        assert_warns(&game, &["the queue Homework", words, "check_queue"]);
    }
}

#[test]
fn a_queue_that_gives_tickets_twice_or_keeps_them_through_clear_is_named() {
    #[derive(Clone)]
    struct Twice(SortedList);
    impl PriorityQueue for Twice {
        fn push(&mut self, ticket: Ticket) {
            self.0.push_many(&[ticket; 2]);
        }
        fn pop_due(&mut self, now: u64) -> Option<Ticket> {
            self.0.pop_due(now)
        }
        fn clear(&mut self) {
            self.0.clear();
        }
    }
    let (mut twice, mut right) = (on_queue(Twice(SortedList::default()), 3000), on_queue(TimingWheel::new(), 3000));
    [&mut twice, &mut right].into_iter().for_each(|game| _ = run(game, Input::new(), 2));
    assert_warns(&twice, &["Twice gave a ticket twice"]);
    assert_eq!(twice.state_hash(), right.state_hash(), "it is not cut short");

    let mut game = on_queue(Homework(SortedList::default(), SortedList::pop_due, false), 3);
    run(&mut game, Input::new(), 3);
    game.load(&game.save().unwrap()).unwrap();
    run(&mut game, Input::new(), 3);
    assert_warns(&game, &["Homework", "`clear` must drop"]);
}

#[test]
fn a_sound_queue_hears_nothing_through_hordes_loads_clones_and_other_screens() {
    for monsters in [0, 400] {
        let mut game = on_queue(SortedList::default(), monsters);
        for _ in 0..4 {
            run(&mut game, auto_input, 150);
            game.load(&game.save().unwrap()).unwrap();
            game = game.clone();
        }
        game.load_world("tests/samples/world_1/world.toml").unwrap();
        let before = game.warnings().len();
        for screen in Vec::from_iter(game.world().screens().iter().map(|screen| screen.name().to_owned())) {
            game.context().go_to(&screen, Vec2::splat(24.0));
            run(&mut game, auto_input, 20);
        }
        assert!(
            game.warnings().len() == before && !game.warnings().concat().contains("queue"),
            "{:?}",
            game.warnings()
        );
    }
}

/// A game in which `monster` has played for three seconds, among so many entities that do nothing.
fn played(monster: Probe, others: usize) -> Game {
    let mut game = quiet();
    (0..others).for_each(|_| _ = game.context().spawn(Probe::entity(), Vec2::splat(900.0)));
    [FAR, FAR * 0.5].into_iter().for_each(|at| _ = game.context().spawn_monster(monster.clone(), at));
    wait(&mut game, 180);
    game
}

/// A monster that moves at `speed` toward the player, and then does what `then` says.
fn mover(speed: f32, then: fn(&mut Context) -> Wake) -> Probe {
    Probe::monster().updating(move |cx| {
        cx.set_velocity(cx.me().id(), cx.toward_player() * speed);
        then(cx)
    })
}

#[test]
fn a_chaser_that_never_wakes_and_a_velocity_in_pixels_a_tick_are_named() {
    for others in [0, 100] {
        assert_warns(
            &played(mover(40.0, |_| Wake::Never), others),
            &["Probe set off", "Wake::Never", "Wake::NextTick"],
        );
        assert_warns(&played(mover(2.0, |_| Wake::NextTick), others), &["Probe moves at 2.0", "did you mean 120?"]);
        assert_warns(&played(mover(40.0 / 60.0, |_| Wake::After(20)), others), &["did you mean 40?"]);
    }
    let mut game = quiet();
    game.set_prototype_player(Probe::new(Stats::player()).updating(|cx| {
        cx.set_velocity(cx.me().id(), cx.input().movement() * 4.0);
        Wake::NextTick
    }));
    run(&mut game, Input::new().with_movement(Vec2::new(1.0, 1.0)), 100);
    assert_warns(&game, &["did you mean 240?"]);
}

#[test]
fn sleepers_snails_and_scenery_that_are_right_hear_nothing() {
    let slowing = Probe::monster().updating(|cx| {
        cx.set_velocity(cx.me().id(), Vec2::new(5.0 - cx.now() as f32 / 40.0, 0.0));
        Wake::NextTick
    });
    let snail = Probe::new(Stats::monster().with_speed(3.0)).chasing();
    let right = [
        Probe::monster(),
        mover(-40.0, |_| Wake::Never),
        Probe::monster().updating(|cx| {
            cx.set_velocity(cx.me().id(), Vec2::new(30.0, 25.0));
            Wake::Never
        }),
        mover(40.0, |_| Wake::After(9999)),
        mover(40.0, |cx| {
            cx.wake(cx.me().id(), Wake::After(200));
            Wake::Never
        }),
        mover(40.0, |cx| {
            cx.wake_on_change();
            Wake::Never
        }),
        slowing,
        snail,
    ];
    for (index, monster) in right.into_iter().enumerate() {
        assert_eq!(played(monster, 0).warnings(), [""; 0], "{index}");
    }
    let mut game = quiet();
    let (cloud, puppet) =
        (game.context().spawn(Probe::entity(), FAR), game.context().spawn_monster(mover(40.0, |_| Wake::Never), FAR));
    game.context().set_velocity(cloud, Vec2::new(1.0, 0.0));
    for _ in 0..6 {
        wait(&mut game, 45);
        game.context().wake(puppet, Wake::NextTick);
    }
    assert_eq!(game.warnings(), [""; 0]);
}

#[test]
fn a_monster_that_is_spawned_in_a_wall_is_named_with_the_line_that_did_it() {
    let mut game = Game::new();
    game.load_world_text("cave.toml", "format = 1\nscreens.cave.map = '''\n####\n#@~#\n####'''").unwrap();
    let (wall, cx) = (Vec2::new(3.0, 1.0), game.context());
    cx.spawn(Probe::entity(), wall);
    cx.spawn_monster(Probe::new(Stats::monster().with_gait(Gait::Ghostly)), wall);
    [Vec2::new(24.0, 24.0), Vec2::new(40.0, 24.0), Vec2::new(-30.0, 24.0)]
        .into_iter()
        .for_each(|at| _ = cx.spawn_monster(Probe::monster(), at));
    assert_eq!(game.warnings(), [""; 0]);
    let place = format!("{}:{}: Probe was spawned inside a wall, at 3, 1", file!(), line!() + 1);
    game.context().spawn_monster(Probe::monster(), wall);
    game.context().spawn_monster(Probe::monster(), wall * 2.0);
    assert_warns(&game, &[&place, "\"cave\"", "tile_centre"]);
}

#[test]
fn a_type_that_cannot_be_saved_is_named_with_the_line_that_would_register_it() {
    let mut game = Game::new();
    game.context().spawn(Probe::entity(), FAR);
    let error = game.save().unwrap_err().to_string();
    assert!(
        error.contains("serde::Serialize") && error.contains("game.register_entity(\"probe\", Probe { .. })"),
        "{error}"
    );
    let mut game = Game::new();
    game.context().state_mut::<Calls>();
    assert!(game.save().unwrap_err().to_string().contains("game.register_state::<Calls>(\"calls\")"));
}

#[test]
fn each_hook_that_does_not_return_is_named_on_stderr_and_one_that_has_panicked_is_not() {
    fn never() -> ! {
        loop {
            std::thread::park();
        }
    }
    #[derive(Clone)]
    struct Stuck(&'static str);
    impl Stuck {
        fn is_in(&self, method: &str) {
            assert!(self.0 != "panic");
            if self.0 == method {
                never();
            }
        }
    }
    impl Monster for Stuck {
        fn chase(&mut self, _: &mut Context) -> Vec2 {
            self.is_in("chase");
            Vec2::ZERO
        }
        fn draw(&self, _: &View, _: &mut Canvas) {
            self.is_in("draw");
        }
    }
    #[derive(Clone)]
    struct Clinging;
    impl PriorityQueue for Clinging {
        fn push(&mut self, _: Ticket) {}
        fn pop_due(&mut self, _: u64) -> Option<Ticket> {
            None
        }
        fn clear(&mut self) {}
    }
    impl Drop for Clinging {
        fn drop(&mut self) {
            never()
        }
    }
    const INSIDE: &str = "STUCK_HOOKS";
    if std::env::var_os(INSIDE).is_some() {
        let play = |mut game: Game| {
            std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| (wait(&mut game, 2), game.screenshot()))).ok();
            never()
        };
        let with = |method, others| {
            let mut game = on_queue(TimingWheel::new(), others);
            game.context().spawn_monster(Stuck(method), Vec2::splat(50.0));
            game
        };
        let mut rooted = quiet();
        rooted.context().spawn(Probe::entity().updating(|_| never()), FAR);
        let looping = on_queue(Homework(SortedList::default(), |_, now| if now > 0 { never() } else { None }, true), 0);
        // Those that panic begin first, so that they would be named first.
        for game in [with("panic", 0), with("panic", 100), with("chase", 100), with("draw", 0), rooted, looping] {
            std::thread::spawn(move || play(game));
            std::thread::sleep(std::time::Duration::from_millis(300));
        }
        std::thread::spawn(|| drop(on_queue(Clinging, 0)));
        return std::thread::sleep(std::time::Duration::from_secs(30));
    }
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.arg("each_hook_that_does_not_return").env(INSIDE, "1").stdout(Stdio::null()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let lines = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    let mut named = Vec::from_iter(lines.take(5).map(|line| line.split('.').next().unwrap().to_owned()));
    child.kill().and_then(|()| child.wait()).unwrap();
    named.sort();
    let expected = [
        ("Clinging::drop", ""),
        ("Homework::pop_due", ""),
        ("Probe::update", ""),
        ("Stuck::draw", ""),
        ("Stuck::update", ", and is in Stuck::chase"),
    ];
    assert_eq!(named, expected.map(|(hook, more)| format!("warning: {hook} has not returned after 3 seconds{more}")));
}
