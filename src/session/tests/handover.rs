//! Playing on from one build to the next, as `adventure watch` has a game do.

use super::{Bench, beginners_game};
use crate::prelude::*;
use crate::session::{Command, Order, Placement, Source};
use crate::sim::Change;
use serde::{Deserialize, Serialize};

/// A monster whose code can differ from build to build: it has `HEALTH`.
#[derive(Clone, Serialize, Deserialize)]
struct Wolf {
    pace: f32,
    turns: u32,
}

impl Monster for Wolf {
    fn stats(&self) -> Stats {
        Stats::monster().with_max_health(HEALTH.get())
    }

    fn chase(&mut self, cx: &mut Context) -> Vec2 {
        self.turns += 1;
        cx.toward_player() * self.pace
    }
}

thread_local!(static HEALTH: std::cell::Cell<u32> = const { std::cell::Cell::new(10) });

fn wolves(pace: f32) -> Game {
    let (mut game, wolf) = (Game::new(), Wolf { pace, turns: 0 });
    game.register_monster("wolf", wolf.clone());
    game.set_prototype_monster(wolf);
    game
}

const WINDOW: Option<Placement> = Some(Placement { position: Some([7, 9]), size: [800, 600] });

impl Bench {
    fn watched(mut self) -> Self {
        self.session.come_under_watch(self.folder.path().to_owned());
        self
    }

    /// Has this build make way for one whose game is `game`.
    fn rebuilt(mut self, game: impl FnOnce() -> Game) -> Self {
        assert!(!self.session.follow_watch(WINDOW));
        Order::MakeWay.give(self.folder.path()).unwrap();
        assert!(self.session.follow_watch(WINDOW));
        self.again(game()).watched()
    }

    fn change(&mut self, change: Change) {
        let Source::Live(live) = &mut self.session.source else { unreachable!() };
        live.change(&mut self.session.stage, change).unwrap();
    }
}

#[test]
fn a_saved_game_goes_on_where_it_was_and_what_play_has_not_changed_follows_the_new_code() {
    let mut bench = Bench::new(wolves(10.0)).watched();
    bench.idle(500);
    let (before, ids) = (bench.world().bodies(), Vec::from_iter(bench.world().monsters().iter().map(Body::id)));
    bench.change(Change::Field { id: ids[0], key: "pace".to_owned(), to: crate::Value::Int(11) });
    let turns = bench.world().behavior::<Wolf>(ids[1]).unwrap().turns;
    [Command::Freeze, Command::Inspect].into_iter().for_each(|command| bench.session.command(command));

    let mut bench = bench.rebuilt(|| {
        HEALTH.set(25);
        wolves(70.0)
    });
    bench.idle(3);
    let places = |bodies: Vec<Body>| Vec::from_iter(bodies.iter().map(|body| (body.id(), body.position())));
    assert_eq!((bench.world().now(), places(bench.world().bodies())), (500, places(before)));
    assert!(bench.session.is_inspecting() && bench.session.placement() == WINDOW);
    let wolf = |id: Id| bench.world().behavior::<Wolf>(id).unwrap();
    assert_eq!((wolf(ids[0]).pace, wolf(ids[1]).pace, wolf(ids[1]).turns), (11.0, 70.0, turns));
    assert_eq!(bench.world().get(ids[1]).unwrap().health(), 25);
    let next = bench.session.stage.game.context().spawn_named("monster", Vec2::ZERO).unwrap();
    assert_eq!(bench.world().behavior::<Wolf>(next).unwrap().pace, 70.0);
}

#[test]
fn a_game_that_cannot_be_saved_is_brought_back_by_its_inputs_through_any_number_of_builds() {
    let mut bench = Bench::new(beginners_game()).watched();
    for _ in 0..3 {
        bench.play(300);
        bench.change(Change::Spawn { name: "bat".to_owned(), at: Vec2::splat(30.0) });
        bench.play(50);
        bench.change(Change::Item { name: "gem".to_owned(), count: 2 });
        bench.play(10);
        bench.rewind(10);
        let hash = bench.hash();
        bench = bench.rebuilt(beginners_game);
        assert_eq!((bench.hash(), bench.world().count("gem")), (hash, 0));
        assert!(bench.notice().contains("replayed"), "{}", bench.notice());
    }
    assert_eq!(bench.world().now(), 3 * 340);
}

#[test]
fn an_edit_that_a_save_would_hide_or_cannot_follow_is_shown_by_replaying() {
    #[derive(Clone, Default, Serialize, Deserialize)]
    struct NewField {
        hunger: u32,
    }
    impl Monster for NewField {}
    type Edit = (fn() -> Game, fn(&World) -> bool);
    let edits: [Edit; 3] = [
        (
            || {
                let mut game = wolves(10.0);
                game.set_prototype_monster(DefaultMonster::default());
                game
            },
            |world| world.all::<Wolf>().is_empty() && world.monster_count() > 0,
        ),
        (
            || {
                let mut game = wolves(10.0);
                game.context().give("bomb", 3);
                game
            },
            |world| world.count("bomb") == 3,
        ),
        (
            || {
                let mut game = Game::new();
                game.register_monster("wolf", NewField::default());
                game.set_prototype_monster(NewField::default());
                game
            },
            |world| !world.all::<NewField>().is_empty(),
        ),
    ];
    for (edited, shows) in edits {
        let mut bench = Bench::new(wolves(10.0)).watched();
        bench.idle(200);
        let mut bench = bench.rebuilt(|| wolves(10.0));
        bench.idle(100);
        let bench = bench.rebuilt(edited);
        assert!(bench.world().now() == 300 && shows(bench.world()));
    }
}

#[test]
fn inputs_that_now_end_the_game_stop_five_seconds_short_of_that() {
    #[derive(Clone)]
    struct EndsAt(u64);
    impl Rules for EndsAt {
        fn outcome(&self, world: &World) -> Option<Outcome> {
            (world.now() == self.0).then_some(Outcome::Lost)
        }
    }
    let game = |end: u64| {
        let mut game = Game::new();
        game.set_rules(EndsAt(end));
        game
    };
    let mut bench = Bench::new(game(9999)).watched();
    bench.idle(600);
    let bench = bench.rebuilt(|| game(400));
    assert_eq!((bench.world().now(), bench.world().outcome()), (100, None));
    assert_eq!(bench.rebuilt(|| game(9999)).world().now(), 100);
}

#[test]
fn the_watchers_words_are_shown_and_a_damaged_note_starts_the_game_again_and_says_so() {
    let bench = Bench::new(Game::new());
    std::fs::write(bench.path("note"), "ADV-NEXT but no more").unwrap();
    let mut bench = bench.watched();
    assert!(bench.notice().starts_with("The game begins again"), "{}", bench.notice());
    Order::Say("Building".to_owned()).give(bench.folder.path()).unwrap();
    assert!(!bench.session.follow_watch(None) && bench.notice() == "Building");
    assert_eq!(Order::take(bench.folder.path()), None);
}

#[test]
fn a_sleeper_is_woken_if_it_had_no_update_and_one_that_chose_to_sleep_is_not() {
    #[derive(Clone, Default, Serialize, Deserialize)]
    struct Idle {}
    impl Entity for Idle {}
    #[derive(Clone, Default, Serialize, Deserialize)]
    struct OneShot {
        #[serde(default)]
        turns: u32,
    }
    impl Entity for OneShot {
        fn update(&mut self, _: &mut Context) -> Wake {
            self.turns += 1;
            Wake::Never
        }
    }
    let game = || {
        let mut game = Game::new();
        game.register_entity("idle", Idle {});
        game.register_entity("one_shot", OneShot::default());
        ["idle", "one_shot"].into_iter().for_each(|name| _ = game.context().spawn_named(name, Vec2::ZERO));
        game
    };
    let mut bench = Bench::new(game()).watched();
    for _ in 0..2 {
        bench.idle(5);
        bench = bench.rebuilt(game);
        let is_due = |row: usize| bench.world().here.minds[row].due == bench.world().now() + 1;
        assert_eq!((is_due(1), is_due(2), bench.world().behavior::<OneShot>(Id(2)).unwrap().turns), (true, false, 1));
    }
}

#[test]
fn an_edit_to_one_prototype_reaches_its_own_clones_alone_and_one_to_a_placed_body_is_replayed() {
    let game = |[small, big, placed]: [f32; 3]| {
        let mut game = Game::new();
        game.register_monster("small", Wolf { pace: small, turns: 0 });
        game.register_monster("big", Wolf { pace: big, turns: 0 });
        ["small", "big"].into_iter().for_each(|name| _ = game.context().spawn_named(name, Vec2::ZERO));
        game.context().spawn_monster(Wolf { pace: placed, turns: 0 }, Vec2::ZERO);
        game
    };
    let mut bench = Bench::new(game([10.0, 20.0, 7.0])).watched();
    for (paces, is_replayed) in [([20.0, 40.0, 7.0], false), ([20.0, 40.0, 8.0], true)] {
        bench.idle(5);
        bench = bench.rebuilt(|| game(paces));
        assert_eq!([1, 2, 3].map(|id| bench.world().behavior::<Wolf>(Id(id)).unwrap().pace), paces);
        assert_eq!(bench.notice().contains("replayed"), is_replayed);
    }
}

#[test]
fn replayed_inputs_begin_from_the_store_as_it_was_so_nothing_is_counted_twice() {
    #[derive(Clone)]
    struct Counting;
    impl Rules for Counting {
        fn update(&mut self, cx: &mut Context) {
            cx.remember("ticks", &(cx.recall::<u32>("ticks").unwrap_or(0) + 1));
        }
    }
    let game = || {
        let mut game = Game::new();
        game.set_rules(Counting);
        game
    };
    let mut bench = Bench::new(game()).watched();
    bench.idle(30);
    assert_eq!(bench.rebuilt(game).rebuilt(game).again(game()).world().recall("ticks"), Some(30));
}
