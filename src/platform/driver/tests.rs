use super::*;
use crate::formats::replays::Replay;
use crate::platform::input::Control::Key;
use crate::platform::input::{PadAxis, PadButton, PadEvent};
use crate::platform::settings::Channel;
use crate::session::Playback;
use crate::sim::{Button, Context, Input, Rules};
use std::sync::{Arc, Mutex};

const TICK: Duration = Duration::from_nanos(16_666_667);

/// Rules that note the input of each tick, and whether it held a new attack.
#[derive(Clone, Default)]
struct Witness(Arc<Mutex<Vec<(Input, bool)>>>);

impl Rules for Witness {
    fn update(&mut self, cx: &mut Context) {
        self.0.lock().unwrap().push((cx.input(), cx.pressed(Button::Attack)));
        if cx.pressed(Button::Item) {
            cx.request(Request::Settings);
        }
        if cx.pressed(Button::NextItem) {
            cx.request(Request::Quit);
        }
    }
}

struct Bench {
    driver: Driver,
    witness: Witness,
}

impl Bench {
    fn new(file: Option<SettingsFile>) -> Self {
        let (mut game, witness) = (Game::new().with_seed(1), Witness::default());
        game.set_rules(witness.clone());
        let mut bench = Bench { driver: Driver::new(Session::new(game), file), witness };
        assert_eq!(bench.frame(1).len(), 1);
        bench
    }

    /// Runs one frame that is `ticks` long, and returns what the game saw.
    fn frame(&mut self, ticks: u32) -> Vec<(Input, bool)> {
        self.driver.advance(TICK * ticks);
        std::mem::take(&mut self.witness.0.lock().unwrap())
    }

    fn tap(&mut self, keys: &'static str) {
        for key in keys.split(' ') {
            self.driver.stroke(Key(key), Stroke::Down);
            self.driver.stroke(Key(key), Stroke::Up);
        }
    }

    fn is_running(&mut self) -> bool {
        self.frame(3);
        self.frame(3).len() == 3
    }
}

#[test]
fn the_hint_at_the_start_names_the_keys_as_they_are_now_bound() {
    let mut bench = Bench::new(None);
    let mut picture = |attack| {
        bench.driver.settings.bindings.rebind(crate::platform::input::Action::Press(Button::Attack), 0, Key(attack));
        bench.driver.draw([384, 216]).to_image()
    };
    let [usual, rebound] = ["Space", "J"].map(&mut picture);
    let rows: Vec<u32> = (0..216).filter(|&y| usual.row(y) != rebound.row(y)).collect();
    assert!(rows.first().is_some_and(|&first| first >= 216 - 17), "only the strip at the bottom differs: {rows:?}");
    assert_eq!(picture("Space"), usual);
}

#[test]
fn a_press_reaches_one_tick_of_a_frame_with_two_and_outlasts_a_frame_with_none() {
    let mut bench = Bench::new(None);
    bench.driver.stroke(Key("Space"), Stroke::Down);
    assert_eq!(bench.frame(0), []);
    let attack = Input::new().with_button(Button::Attack);
    assert_eq!(bench.frame(2), [(attack, true), (attack, false)]);
}

#[test]
fn a_stall_of_an_hour_runs_five_ticks() {
    assert_eq!(Bench::new(None).frame(60 * 3600).len(), 5);
}

#[test]
fn losing_focus_releases_held_keys_and_pauses() {
    let mut bench = Bench::new(None);
    bench.driver.set_focus(true);
    bench.driver.stroke(Key("Right"), Stroke::Down);
    assert_ne!(bench.frame(1)[0].0.movement(), Vec2::ZERO);
    for _ in 0..2 {
        bench.driver.set_focus(false);
        assert!(!bench.is_running());
        bench.driver.set_focus(true);
        assert!(!bench.is_running());
    }
    bench.tap("Escape");
    assert!(bench.is_running());
    assert_eq!(bench.frame(1), [(Input::new(), false)]);
}

#[test]
fn a_window_that_never_had_the_focus_does_not_pause_itself() {
    let mut bench = Bench::new(None);
    bench.driver.set_focus(false);
    assert!(bench.is_running());
}

#[test]
fn a_hidden_game_stands_still_and_comes_back_paused() {
    let mut bench = Bench::new(None);
    bench.driver.set_hidden(true);
    assert_eq!(bench.frame(5), []);
    bench.driver.set_hidden(false);
    assert!(!bench.is_running());
}

#[test]
fn a_pad_steers_is_ignored_without_the_focus_and_pauses_when_it_is_pulled_out() {
    let mut bench = Bench::new(None);
    bench.driver.pad(1, PadEvent::Axis(PadAxis::LeftY, 1.0));
    bench.driver.pad(1, PadEvent::Button(PadButton::West, true));
    bench.driver.pad(2, PadEvent::Gone);
    assert_eq!(bench.frame(1), [(Input::new().with_movement(Vec2::new(0.0, 1.0)).with_button(Button::Attack), true)]);
    bench.driver.pad(1, PadEvent::Gone);
    assert!(!bench.is_running());

    for focused in [false, true] {
        bench.driver.set_focus(true);
        bench.driver.set_focus(focused);
        bench.driver.pad(3, PadEvent::Button(PadButton::Start, true));
        bench.driver.pad(3, PadEvent::Button(PadButton::Start, false));
        assert_eq!(bench.is_running(), focused);
    }
}

#[test]
fn the_mouse_aims_from_the_player_whatever_the_size_of_the_window() {
    let mut bench = Bench::new(None);
    // The view is 768 x 432 here, with 284 pixels of border above it.
    bench.driver.draw([768, 1000]);
    let player = bench.driver.game().player_in_view() * 2.0 + Vec2::new(0.0, 284.0);
    bench.driver.point(Some(player));
    bench.driver.point(Some(player - Vec2::new(40.0, 0.0)));
    assert_eq!(bench.frame(1)[0].0.aim(), Some(Vec2::new(-1.0, 0.0)));
}

#[test]
fn the_settings_stop_the_game_at_once_and_keep_their_keys_from_it() {
    let mut bench = Bench::new(None);
    bench.driver.stroke(Key("D"), Stroke::Down);
    bench.tap("Q");
    assert_eq!(bench.frame(5).len(), 1);
    bench.tap("Down Space");
    assert_eq!(bench.frame(5), []);
    bench.tap("Escape");
    assert_eq!(bench.frame(2), [(Input::new(), false); 2]);
}

#[test]
fn settings_and_full_screen_are_kept_for_the_next_run() {
    let folder = tempfile::tempdir().unwrap();
    let file = SettingsFile::at(folder.path().join("settings.toml"));
    let mut first = Bench::new(Some(file.clone()));
    first.tap("F1 Escape");
    assert!(!folder.path().join("settings.toml").exists());
    first.tap("F11 F1 Left Up Up Up Enter Down Down Down Down Enter Z F1");

    let mut second = Bench::new(Some(file));
    assert!(second.driver.settings().full_screen);
    assert_eq!(second.driver.settings().volumes.get(Channel::Master), 70);
    second.tap("Z");
    assert!(second.frame(1)[0].1);
}

#[test]
fn alt_and_enter_go_full_screen_and_do_not_reach_the_game() {
    let mut bench = Bench::new(None);
    bench.driver.set_alt(true);
    bench.tap("Enter Tab");
    assert!(bench.driver.settings().full_screen);
    assert_eq!(bench.frame(1), [(Input::new(), false)]);
}

#[test]
fn a_game_can_close_its_window() {
    let mut bench = Bench::new(None);
    bench.tap("C");
    assert_eq!(bench.frame(5).len(), 1);
    assert!(bench.driver.wants_to_quit());
}

/// Clicks the point `at` of the view, in a window of the view's size.
fn click(driver: &mut Driver, x: f32, y: f32) {
    driver.draw([384, 216]);
    driver.point(Some(Vec2::new(x, y)));
    driver.stroke(Control::Mouse("MouseLeft"), Stroke::Down);
    driver.advance(TICK * 3);
    driver.stroke(Control::Mouse("MouseLeft"), Stroke::Up);
    driver.advance(TICK * 2);
}

#[test]
fn a_click_takes_the_entry_under_it_and_does_nothing_beside_the_entries_or_in_play() {
    #[derive(Clone, Default)]
    struct Pick(crate::Choices);
    impl crate::Menu for Pick {
        fn update(&mut self, cx: &mut Context) -> crate::MenuStep {
            let chosen = self.0.update(cx, 3).inspect(|&chosen| cx.give("chosen", chosen as u32 + 1));
            if chosen.is_some() { crate::MenuStep::Close } else { crate::MenuStep::Stay }
        }

        fn draw(&self, _: &crate::View, canvas: &mut Canvas) {
            self.0.draw(canvas, &["One", "Two", "Three"], Vec2::new(100.0, 100.0));
        }
    }
    let (mut game, witness) = (Game::new(), Witness::default());
    game.set_rules(witness.clone());
    game.context().open_menu(Pick::default());
    let mut driver = Driver::new(Session::new(game), None);
    click(&mut driver, 20.0, 20.0);
    assert!(driver.game().world().menu_is_open());
    click(&mut driver, 120.0, 134.0);
    assert_eq!(driver.game().world().count("chosen"), 3);
    let played = witness.0.lock().unwrap();
    assert!(!played.is_empty() && played.iter().all(|(input, _)| !input.held(Button::Attack)));
}

#[test]
fn the_settings_take_clicks() {
    let mut bench = Bench::new(None);
    bench.tap("F1");
    click(&mut bench.driver, 72.0 + 121.0, 16.0 + 50.0);
    assert_eq!(bench.driver.settings().volumes.get(Channel::Music), 30);
    // The accessibility page, the left arrow of its last dial, and its way back.
    for (x, y) in [(100.0, 16.0 + 98.0), (72.0 + 155.0, 32.0 + 98.0), (100.0, 32.0 + 114.0)] {
        click(&mut bench.driver, x, y);
    }
    assert_eq!(bench.driver.settings().dials.get(Dial::GameSpeed), 90);
    click(&mut bench.driver, 100.0, 16.0 + 146.0);
    assert!(bench.driver.screen.is_none());
}

#[test]
fn game_speed_is_how_many_ticks_run_in_a_second() {
    for (percent, expected) in [(50, 30), (70, 42), (100, 60), (150, 90)] {
        let mut bench = Bench::new(None);
        bench.driver.settings.dials.set(Dial::GameSpeed, percent);
        assert_eq!((0..60).map(|_| bench.frame(1).len()).sum::<usize>(), expected);
    }
}

#[test]
fn no_accessibility_setting_changes_what_a_replay_shows_to_have_happened() {
    let folder = tempfile::tempdir().unwrap();
    let play = |name: &str, dials: &[(Dial, u32)]| {
        let mut game = Game::new().with_seed(7);
        game.set_prototype_player(crate::kit::Hero::new());
        crate::kit::Dialogue::new("Words that take a while to be typed out.\n\nAnd more.").open(game.context());
        let mut session = Session::new(game);
        session.record_to(&folder.path().join(name)).unwrap();
        let mut driver = Driver::new(session, None);
        dials.iter().for_each(|&(dial, percent)| driver.settings.dials.set(dial, percent));
        let (mut pictures, mut ticks) = (Vec::new(), 0);
        while ticks < 900 {
            driver.stroke(Key("Space"), if ticks % 50 < 5 { Stroke::Down } else { Stroke::Up });
            // Frames of half a tick never hold two, so each run has the same input in each tick.
            let before = driver.clock.alpha();
            driver.advance(TICK / 2);
            if driver.clock.alpha() < before {
                ticks += 1;
                pictures.push(driver.draw([384, 216]).frame().quads.to_vec());
            }
        }
        let world = driver.game().world();
        assert!(world.player().health() < 100, "the player is hurt, so there is something to flash and shake");
        let ending = (world.now(), driver.game().state_hash());
        drop(driver);
        (ending, std::fs::read(folder.path().join(name)).unwrap(), pictures)
    };
    let usual = play("usual.replay", &[]);
    let calm = [(Dial::Shake, 0), (Dial::Flashing, 0)];
    let (calm, slow) = (play("calm.replay", &calm), play("slow.replay", &[(Dial::GameSpeed, 50)]));
    assert!(calm.2 != usual.2, "the settings change the picture");
    for other in [calm, slow] {
        assert_eq!((other.0, other.1), (usual.0, usual.1.clone()));
    }
    // Slower words take more presses to read. The recording has those that the game got, and needs no setting.
    let large = play("large.replay", &[(Dial::TextSize, 200), (Dial::TextSpeed, 50)]);
    let mut game = Game::new();
    let mut playback = Playback::start(Replay::from_bytes(&large.1).unwrap(), &mut game).unwrap();
    while !playback.is_over() {
        assert_eq!(playback.advance(&mut game).unwrap().differed, None);
    }
    assert!(large.2 != usual.2 && large.0 == (game.world().now(), game.state_hash()));
}

#[test]
fn with_flashing_off_a_hurt_hero_is_never_white_and_is_steadily_faint_where_they_would_blink() {
    let watch = |flashing| {
        let mut game = Game::new();
        game.set_prototype_player(crate::kit::Hero::new());
        let cx = game.context();
        cx.hurt(cx.player().id(), crate::Hit::new(1));
        let mut driver = Driver::new(Session::new(game), None);
        driver.settings.dials.set(Dial::Flashing, flashing);
        let mut hero = || {
            driver.advance(TICK);
            let mut quads = driver.draw([384, 216]).frame().quads.iter();
            quads.find(|quad| quad.source[2..] == [20, 22]).map(|quad| (quad.flash, quad.tint >> 24))
        };
        Vec::from_iter((0..40).map(|_| hero()))
    };
    let (usual, calm) = (watch(100), watch(0));
    assert!(usual[0] == Some((255, 255)) && usual[10..].contains(&None) && usual[10..].contains(&Some((0, 255))));
    assert!(
        calm[0] == Some((0, 255)) && calm[10..].iter().all(|hero| matches!(hero, Some((0, 127..=128)))),
        "{calm:?}"
    );
}
