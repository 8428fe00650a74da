//! The inspector, as a person with a mouse and keys uses it.

use super::{Bench, beginners_game, play_back};
use crate::prelude::*;
use crate::session::{Command, Gesture, Playback, Session, Spot};
use serde::{Deserialize, Serialize};

/// A window in which a pixel of the view is a device pixel, and the view begins 492 down.
const WINDOW: [u32; 2] = [384 + 224, 1200];
const ABOVE: Vec2 = Vec2::new(0.0, 492.0);

/// Walks east, and wakes every five ticks.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Crab {
    pace: f32,
    shell: u32,
    name: String,
    blocks: bool,
    home: Option<Vec2>,
}

impl Monster for Crab {
    fn stats(&self) -> Stats {
        Stats::monster().with_max_health(10 + self.shell)
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        cx.set_velocity(cx.me().id(), Vec2::new(self.pace, 0.0));
        Wake::After(5)
    }

    fn defend(&mut self, _: &mut Context, hit: Hit) -> Option<Hit> {
        (!self.blocks).then_some(hit)
    }
}

const CRAB: Id = Id(1);
const CRAB_AT: Vec2 = Vec2::new(40.0, 40.0);

/// `game` in an arena with one crab and no other monsters.
fn with_crab(mut game: Game) -> Game {
    game.register_monster("crab", Crab::default());
    game.load_world_text("beach.toml", "format = 1\narena = [384, 216]\nrules.spawning = false").unwrap();
    game.context().spawn_monster(Crab::default(), CRAB_AT);
    game.with_seed(1)
}

impl Bench {
    fn inspecting(mut self) -> Self {
        self.session.command(Command::Inspect);
        self.frame();
        self
    }

    fn frame(&mut self) {
        self.session.draw(&mut crate::formats::assets::canvas(), WINDOW, 1.0);
    }

    /// The spot where the point `at` of the screen is seen.
    fn spot(&self, at: Vec2) -> Spot {
        let view = (at - self.world().camera().top_left) / self.world().scale();
        Spot { device: view + ABOVE, view }
    }

    /// Clicks that, and says whether the inspector took the click.
    fn click_at(&mut self, at: Vec2) -> bool {
        let taken = self.session.inspect(Gesture::Press(self.spot(at)));
        self.session.inspect(Gesture::Release);
        taken
    }

    /// Clicks what has those `words` in the panel.
    fn click_on(&mut self, words: &[&str]) {
        self.frame();
        let device = self.session.inspector.find(words).unwrap_or_else(|| panic!("nothing has {words:?}"));
        assert!(self.session.inspect(Gesture::Press(Spot { device, view: device - ABOVE })));
    }

    /// Types `text` in place of the value that has `word`.
    fn enter(&mut self, word: &str, text: &str) {
        self.click_on(&["Edit", word]);
        assert!(self.session.inspect(Gesture::Text(text)) && self.session.inspect(Gesture::Key("Enter")));
    }

    fn crab(&self) -> (Body, &Crab) {
        (self.world().get(CRAB).unwrap(), self.world().behavior(CRAB).unwrap())
    }
}

#[test]
fn a_body_is_clicked_and_changed_whether_the_game_runs_is_stopped_or_is_paused() {
    for halt in [None, Some(Command::Freeze), Some(Command::Pause)] {
        let mut bench = Bench::new(with_crab(Game::new())).inspecting();
        halt.into_iter().for_each(|command| bench.session.command(command));
        bench.idle(2);
        assert!(bench.click_at(CRAB_AT + Vec2::new(4.0, 0.0)));
        for (word, text) in
            [("pace", "12.5"), ("shell", "5"), ("name", " Mr \"K\", 2"), ("home", "3, 4"), ("Velocity", "[0, -9]")]
        {
            bench.enter(word, text);
        }
        bench.click_on(&["blocks"]);
        bench.click_on(&["Change(Field", "shell", "Int(6)"]);
        let (body, crab) = bench.crab();
        assert_eq!((crab.pace, crab.shell, &*crab.name, crab.blocks), (12.5, 6, " Mr \"K\", 2", true));
        assert_eq!((crab.home, body.velocity()), (Some(Vec2::new(3.0, 4.0)), Vec2::new(0.0, -9.0)));
        assert_eq!((body.health(), body.max_health()), (16, 16), "a stat follows its field");
        bench.enter("home", "None");
        bench.enter("Health", "3");
        assert_eq!((bench.crab().1.home, bench.crab().0.health()), (None, 3));
        assert_eq!(
            bench.click_at(Vec2::new(300.0, 200.0)),
            halt != Some(Command::Pause),
            "a menu gets the other clicks"
        );
    }
}

#[test]
fn a_value_that_does_not_fit_is_refused_with_the_cause_and_changes_nothing() {
    let mut bench = Bench::new(with_crab(Game::new())).inspecting();
    bench.click_at(CRAB_AT);
    let before = bench.session.game().save().unwrap();
    for (word, text, cause) in [
        ("pace", "fast", "expected a number"),
        ("pace", "-inf", "not a number that a game can use"),
        ("pace", "1e300", ""),
        ("pace", "1,5", "expected a number"),
        ("shell", "-1", "out of range"),
        ("shell", " ", "type a value"),
        ("Health", "0", "at least 1"),
        ("Position", "7", "two numbers"),
        ("Wake", "1.5", "whole number"),
    ] {
        bench.enter(word, text);
        let refusal = bench.session.inspector.refusal();
        assert!(refusal.contains(cause) && !refusal.is_empty(), "{text}: {refusal}");
        assert!(bench.session.inspect(Gesture::Key("W")), "the box stays, and keeps the keys from the game");
    }
    assert!(bench.session.inspect(Gesture::Key("Escape")) && !bench.session.inspect(Gesture::Key("Escape")));
    assert_eq!(bench.session.game().save().unwrap(), before);
}

#[test]
fn a_dragged_body_follows_the_pointer_and_a_click_does_not_move_it() {
    let mut bench = Bench::new(with_crab(Game::new())).inspecting();
    bench.session.inspect(Gesture::Press(bench.spot(CRAB_AT + Vec2::splat(2.0))));
    for (pointer, expected) in [(43.0, 40.0), (102.0, 100.0), (-50.0, 6.0)] {
        bench.session.inspect(Gesture::Point(Some(bench.spot(Vec2::splat(pointer)))));
        bench.idle(1);
        assert_eq!(bench.crab().0.position(), Vec2::splat(expected));
    }
    bench.session.inspect(Gesture::Release);
    bench.session.inspect(Gesture::Point(Some(bench.spot(Vec2::splat(90.0)))));
    bench.idle(1);
    assert_eq!(bench.crab().0.position(), Vec2::splat(6.0));
}

#[test]
fn the_pointer_finds_and_drags_a_body_and_aims_from_the_player_in_a_scaled_world() {
    let mut bench = Bench::new(with_crab(Game::new().with_scale(2.0))).inspecting();
    bench.session.inspect(Gesture::Press(bench.spot(CRAB_AT)));
    bench.session.inspect(Gesture::Point(Some(bench.spot(Vec2::splat(100.0)))));
    bench.idle(1);
    assert_eq!(bench.crab().0.position(), Vec2::splat(100.0));
    assert_eq!(Game::new().with_scale(2.0).player_in_view(), Vec2::new(192.0, 108.0));
}

#[test]
fn every_type_is_spawned_and_every_page_is_drawn_for_it() {
    let mut bench = Bench::new(with_crab(Game::new())).inspecting();
    let names = bench.world().catalog.placeable();
    assert!(names.len() > 30);
    for name in names {
        bench.click_on(&["Show(Spawn)"]);
        bench.click_on(&[&format!("Arm({name:?})")]);
        bench.click_at(Vec2::new(300.0, 100.0));
        let spawned = *bench.world().bodies().last().unwrap();
        assert_eq!((bench.world().bodies().len(), spawned.position()), (3, Vec2::new(300.0, 100.0)), "{name}");
        assert!(bench.session.inspect(Gesture::Key("Escape")) && bench.click_at(spawned.position()));
        bench.click_on(&["Remove"]);
    }
    bench.click_on(&["Show(Spawn)"]);
    bench.click_on(&["Arm(\"hero\")"]);
    bench.click_at(Vec2::new(300.0, 100.0));
    assert!(bench.world().is::<crate::kit::Hero>(Id::PLAYER) && bench.world().player().position().x == 300.0);
}

#[test]
fn flags_and_items_are_set_and_any_screen_is_reached_while_the_game_is_stopped() {
    let mut game = Game::new();
    let world = "format = 1\nscreens.a = { map = '@..', entities = [{ type = 'switch', at = [2, 0], sets = 'lever' }] }\n\
                 screens.b.map = '''\n.....\n..#..\n.....'''";
    game.load_world_text("w.toml", world).unwrap();
    let mut bench = Bench::new(game).inspecting();
    bench.click_on(&["Freeze"]);
    bench.click_on(&["Show(Flags)"]);
    bench.click_on(&["lever", "on: true"]);
    bench.enter("NewFlag", " mine ");
    assert!(bench.world().flag("lever") && bench.world().flag("mine"));
    bench.click_on(&["mine", "on: false"]);
    bench.click_on(&["mine", "on: true"]);
    bench.click_on(&["Show(Items)"]);
    bench.enter("\"key\"", "5");
    bench.click_on(&["\"key\"", "count: 4"]);
    bench.enter("NewItem", "moon");
    assert_eq!(bench.world().items(), [("key".to_owned(), 4), ("moon".to_owned(), 1)]);
    bench.click_on(&["Show(Screens)"]);
    bench.click_on(&["Screen {", "\"b\""]);
    let (world, player) = (bench.world(), bench.world().player());
    assert!(world.screen().name() == "b" && world.fits(player.position(), player.radius()) && world.now() == 0);
}

#[test]
fn hits_and_tickets_are_listed_for_any_queue_and_a_rewind_takes_them_back() {
    #[derive(Clone)]
    struct Own(LinkedListQueue);
    impl PriorityQueue for Own {
        fn push(&mut self, ticket: Ticket) {
            self.0.push(ticket);
        }
        fn pop_due(&mut self, now: u64) -> Option<Ticket> {
            self.0.pop_due(now)
        }
        fn clear(&mut self) {
            self.0.clear();
        }
    }
    let mut game = with_crab(Game::new());
    game.set_queue(Own(LinkedListQueue::new()));
    game.context().hurt(CRAB, 3);
    let mut bench = Bench::new(game).inspecting();
    bench.idle(6);
    let lines = |lines: &[&str]| Vec::from_iter(lines.iter().map(|&line| line.to_owned()));
    let sixth = (6, lines(&["#1 Crab", "#0 DefaultPlayer"]), lines(&["#1 Crab +5", "#0 DefaultPl.. +1"]));
    assert_eq!(bench.session.stage.log.last_turn(), sixth);
    bench.click_at(CRAB_AT);
    bench.click_on(&["blocks"]);
    bench.session.stage.game.context().hurt(CRAB, 3);
    bench.idle(1);
    let hits = ["tick 7: blocked from #0 DefaultPlayer", "tick 1: 3 from #0 DefaultPlayer"];
    assert_eq!(bench.session.stage.log.hit_lines(CRAB), hits);
    bench.click_on(&["Show(Queue)"]);
    bench.click_on(&["Back(1)"]);
    bench.idle(3);
    assert_eq!(
        (bench.session.stage.log.last_turn(), bench.session.stage.log.hit_lines(CRAB)),
        (sixth, lines(&hits[1..]))
    );
    bench.click_on(&["Choose(Id(1))"]);
}

#[test]
fn the_page_of_times_counts_each_hook_of_each_type_in_a_horde_too() {
    for count in [3, 200] {
        let mut game = with_crab(beginners_game());
        (0..count).for_each(|index| _ = game.context().spawn_named("monster", Vec2::new(index as f32, 10.0)));
        let mut bench = Bench::new(game).inspecting();
        bench.click_on(&["Show(Time)"]);
        bench.frame();
        bench.idle(1);
        let costs = bench.session.inspector.costs();
        for expected in
            [("Beginner::update", count as f32), ("Beginner::draw", count as f32), ("DefaultRules::outcome", 1.0)]
        {
            assert!(costs.contains(&expected), "{expected:?} in {costs:?}");
        }
    }
}

#[test]
fn the_same_inputs_run_again_after_a_change_and_the_recording_verifies_whether_or_not_the_game_can_be_saved() {
    let input = |tick: u32| Input::new().with_movement(Vec2::from_angle((tick / 9) as f32));
    for make in [|| with_crab(Game::new()), || with_crab(beginners_game())] {
        let mut bench = Bench::new(make()).recording().inspecting();
        (0..100).for_each(|tick| bench.hold(input(tick), 1));
        let (first_time, player) = (bench.hash(), bench.world().player());
        for pace in ["0", "30"] {
            bench.click_on(&["Back(60)"]);
            bench.idle(5);
            bench.click_at(CRAB_AT);
            bench.enter("pace", pace);
            bench.click_on(&["Again"]);
            bench.hold(Input::new().with_button(Button::Attack), 70);
            assert_eq!(
                (bench.world().now(), bench.world().player(), bench.hash() == first_time),
                (100, player, pace == "0")
            );
        }
        // It wakes at tick 41, and so walks for 60 ticks.
        assert!(bench.crab().0.position().distance(CRAB_AT + Vec2::new(30.0, 0.0)) < 0.01);
        bench.click_on(&["Show(Spawn)"]);
        bench.click_on(&["Arm(\"monster\")"]);
        bench.click_at(Vec2::new(300.0, 30.0));
        bench.click_on(&["Freeze"]);
        bench.play(100);
        let path = bench.path("run.replay");
        let (hash, folder) = (bench.hash(), bench.folder);
        drop(bench.session);
        let replay = || crate::formats::replays::Replay::open(&path).unwrap();
        assert_eq!(play_back(replay(), make()), (None, 0, hash));

        let mut game = make();
        let mut playback = Playback::start(replay(), &mut game).unwrap();
        [150, 70, 39, 200].into_iter().for_each(|step| playback.seek(step, &mut game).unwrap());
        assert_eq!(game.state_hash(), hash, "seeking crosses the changes");

        let mut watcher = Bench { session: Session::watch(make(), replay()).unwrap(), folder }.inspecting();
        watcher.click_at(CRAB_AT);
        watcher.enter("pace", "9");
        assert!(watcher.session.inspector.refusal().contains("this is a replay") && watcher.crab().1.pace == 0.0);
    }
}

#[test]
fn a_rewind_takes_a_change_back_and_inputs_are_not_run_again_into_another_game() {
    let mut bench = Bench::new(with_crab(Game::new())).inspecting();
    bench.idle(30);
    bench.click_at(CRAB_AT);
    bench.enter("shell", "7");
    bench.idle(20);
    let Session { source: crate::session::Source::Live(live), stage, .. } = &mut bench.session else { unreachable!() };
    live.restart(stage);
    bench.idle(25);
    bench.session.command(Command::Back(55));
    bench.idle(1);
    assert_eq!((bench.world().now(), bench.crab().1.shell, bench.live().undone().len()), (20, 0, 30));
    bench.session.command(Command::Freeze);
    bench.hold(Input::new().with_button(Button::Attack), 1);
    assert_eq!(bench.live().undone(), [], "play has gone another way");
}

#[test]
fn a_mistake_shows_once_in_a_release_build_and_other_warnings_only_with_the_debug_tools() {
    for debug_tools in [false, true] {
        let mut game = with_crab(Game::new());
        game.context().warn("for the maker");
        game.context().spawn_monster(Crab { pace: 2.0, ..Crab::default() }, Vec2::splat(100.0));
        let mut bench = Bench::new(game);
        (bench.session.stage.game.setup.debug_tools, bench.live().first.setup.debug_tools) = (debug_tools, debug_tools);
        let mut shown: Vec<String> = Vec::new();
        for beat in 0..2400 {
            bench.idle(1);
            let Session { source: crate::session::Source::Live(live), stage, .. } = &mut bench.session else {
                unreachable!()
            };
            shown.push(stage.banner.text().unwrap_or("").chars().take(13).collect());
            if beat == 1500 {
                live.restart(stage);
            }
        }
        shown.dedup();
        assert_eq!(shown, [if debug_tools { "for the maker" } else { "" }, "Crab moves at", ""]);
    }
}

#[test]
fn each_click_on_a_heap_takes_the_next_body_in_it() {
    let mut game = with_crab(Game::new());
    game.context().spawn_named("coin", CRAB_AT + Vec2::splat(1.0));
    let mut bench = Bench::new(game).inspecting();
    for id in [1, 2, 1] {
        bench.click_at(CRAB_AT);
        bench.frame();
        assert!(bench.session.inspector.find(&[&format!("Remove {{ id: Id({id})")]).is_some(), "{id}");
    }
}
