use super::Control::{Key, Mouse, Pad};
use super::*;
use crate::base::{Random, Vec2};
use crate::sim::{Button, Input};
use std::collections::BTreeSet;

const ATTACK: Action = Action::Press(Button::Attack);
const INTERACT: Action = Action::Press(Button::Interact);

fn holding(controls: &[Control]) -> Controller {
    let mut controller = Controller::default();
    controls.iter().for_each(|control| controller.press(*control, &Bindings::default()));
    controller
}

fn tap(controller: &mut Controller, control: Control) {
    controller.press(control, &Bindings::default());
    controller.release(control);
}

fn next(controller: &mut Controller) -> Input {
    controller.next_input(|pointer| pointer - Vec2::new(100.0, 100.0))
}

fn attacks<const TICKS: usize>(controller: &mut Controller) -> [bool; TICKS] {
    std::array::from_fn(|_| next(controller).held(Button::Attack))
}

fn with_sticks(left: Vec2, right: Vec2) -> Input {
    let mut controller = Controller::default();
    controller.set_sticks([left, right]);
    next(&mut controller)
}

#[test]
fn a_tap_shorter_than_a_tick_reaches_exactly_one_tick() {
    let mut controller = Controller::default();
    tap(&mut controller, Key("Space"));
    tap(&mut controller, Key("Left"));
    assert_eq!(next(&mut controller), Input::new().with_button(Button::Attack).with_movement(Vec2::new(-1.0, 0.0)));
    assert_eq!(next(&mut controller), Input::new());
}

#[test]
fn two_taps_inside_one_tick_are_two_presses() {
    let mut controller = Controller::default();
    tap(&mut controller, Key("Space"));
    tap(&mut controller, Key("Space"));
    assert_eq!(attacks(&mut controller), [true, false, true, false, false]);
}

#[test]
fn a_held_key_is_one_press_however_many_ticks_and_repeats_follow() {
    let mut controller = holding(&[Key("Space")]);
    assert_eq!(attacks(&mut controller), [true, true]);
    controller.press(Key("Space"), &Bindings::default());
    assert_eq!(attacks(&mut controller), [true, true]);
    controller.release(Key("Space"));
    assert_eq!(attacks(&mut controller), [false]);
}

#[test]
fn however_presses_and_ticks_interleave_the_game_sees_every_press_once() {
    let controls = [Key("Space"), Mouse("MouseLeft"), Pad(PadButton::West)];
    for seed in 0..200 {
        let random = Random::new(seed);
        let (mut controller, mut down, mut made, mut held) = (Controller::default(), [false; 3], 0, vec![false]);
        for _ in 0..100 {
            match random.range(0..=4) as usize {
                3.. => held.extend(attacks::<1>(&mut controller)),
                i if down[i] => {
                    controller.release(controls[i]);
                    down[i] = false;
                }
                i => {
                    controller.press(controls[i], &Bindings::default());
                    down[i] = true;
                    made += 1;
                }
            }
        }
        held.extend(attacks::<200>(&mut controller));
        assert_eq!(held.windows(2).filter(|pair| pair == &[false, true]).count(), made, "seed {seed}");
    }
}

#[test]
fn a_diagonal_is_no_faster_and_a_second_key_neither_speeds_nor_stops_the_walk() {
    let diagonal = next(&mut holding(&[Key("W"), Key("Right")])).movement();
    assert!(diagonal.distance(Vec2::new(0.5f32.sqrt(), -(0.5f32.sqrt()))) < 1e-6);

    let mut controller = holding(&[Key("D")]);
    next(&mut controller);
    controller.press(Key("Right"), &Bindings::default());
    assert_eq!(next(&mut controller).movement(), Vec2::new(1.0, 0.0));
    controller.release(Key("D"));
    assert_eq!(next(&mut controller).movement(), Vec2::new(1.0, 0.0));
}

#[test]
fn the_dead_zone_is_round_and_a_stick_reaches_full_speed_but_no_more() {
    for step in 0..360 {
        let way = Vec2::from_angle((step as f32).to_radians());
        assert_eq!(with_sticks(way * 0.19, way * 0.19), Input::new());
        assert!((0.1..0.2).contains(&with_sticks(way * 0.22, Vec2::ZERO).movement().length()));
        for push in [0.95, 1.41] {
            assert!(with_sticks(way * push, Vec2::ZERO).movement().distance(way) < 0.1);
        }
        assert!(with_sticks(Vec2::ZERO, way * 0.5).aim().unwrap().distance(way) < 0.025);
    }
    assert_eq!(with_sticks(Vec2::new(0.03, 1.0), Vec2::ZERO).movement(), Vec2::new(0.0, 1.0));
}

#[test]
fn sticks_take_few_values_so_that_replays_stay_small() {
    let (mut movements, mut aims) = (BTreeSet::new(), BTreeSet::new());
    for (x, y) in (-80..=80).flat_map(|x| (-80..=80).map(move |y| (x, y))) {
        let position = Vec2::new(x as f32, y as f32) / 80.0;
        let [a, b, c, d, _] = with_sticks(position, position).to_bits();
        movements.insert([a, b]);
        aims.insert([c, d]);
    }
    assert_eq!((movements.len(), aims.len()), (32 * 8 + 1, 128 + 1));
}

#[test]
fn the_pointer_aims_only_for_a_while_after_it_really_moves() {
    let mut controller = Controller::default();
    controller.set_pointer(Some(Vec2::new(300.0, 100.0)));
    controller.set_pointer(Some(Vec2::new(302.0, 101.0)));
    assert_eq!(next(&mut controller).aim(), None);
    controller.set_pointer(Some(Vec2::new(100.0, 20.0)));
    assert!((0..120).all(|_| next(&mut controller).aim() == Some(Vec2::new(0.0, -1.0))));
    assert_eq!(next(&mut controller).aim(), None);
}

#[test]
fn after_a_click_the_pointer_aims_until_the_player_attacks_by_key() {
    let mut controller = Controller::default();
    controller.set_pointer(Some(Vec2::new(300.0, 100.0)));
    tap(&mut controller, Mouse("MouseLeft"));
    tap(&mut controller, Key("W"));
    assert!((0..999).all(|_| next(&mut controller).aim() == Some(Vec2::new(1.0, 0.0))));
    tap(&mut controller, Key("Space"));
    assert_eq!(next(&mut controller).aim(), None);
}

#[test]
fn an_unplugged_pad_lets_go_and_an_idle_one_does_not_get_in_the_way() {
    let mut pads = Pads::default();
    assert_eq!(pads.apply(7, PadEvent::Button(PadButton::South, true)), [(PadButton::South, true)]);
    pads.apply(7, PadEvent::Axis(PadAxis::LeftX, 1.0));
    pads.apply(9, PadEvent::Axis(PadAxis::LeftX, 0.02));
    pads.apply(7, PadEvent::Axis(PadAxis::LeftX, f32::NAN));
    assert_eq!(pads.apply(9, PadEvent::Button(PadButton::South, false)), []);
    assert_eq!(pads.sticks(), [Vec2::new(1.0, 0.0), Vec2::ZERO]);
    assert_eq!(pads.apply(7, PadEvent::Gone), [(PadButton::South, false)]);
    assert_eq!(pads.sticks(), [Vec2::new(0.02, 0.0), Vec2::ZERO]);
}

#[test]
fn controls_are_found_by_the_names_that_people_and_libraries_use() {
    for (name, key) in [("w", "W"), ("KeyW", "W"), ("ArrowUp", "Up"), ("Digit1", "1"), ("page up", "PageUp")] {
        assert_eq!(Control::named(Device::Keys, name), Ok(Key(key)));
    }
    assert_eq!(Control::named(Device::Keys, "ESC"), Ok(Key("Escape")));
    assert_eq!(Control::named(Device::Pad, "left_bumper"), Ok(Pad(PadButton::LeftBumper)));
    let error = Control::named(Device::Keys, "Spcae").unwrap_err();
    assert_eq!(error.message(), "no key is called \"Spcae\"; did you mean \"Space\"?");
    assert!(Control::named(Device::Keys, "").is_err());
}

#[test]
fn every_default_control_can_be_written_and_read_back() {
    let bindings = Bindings::default();
    for (action, device) in Action::all().flat_map(|action| [(action, Device::Keys), (action, Device::Pad)]) {
        for control in bindings.controls(action, device) {
            assert_eq!(Control::named(device, &control.name()), Ok(control));
            assert_eq!(bindings.action(control), Some(action));
        }
    }
}

#[test]
fn binding_a_key_that_is_taken_swaps_the_two() {
    let mut bindings = Bindings::default();
    assert_eq!(bindings.rebind(ATTACK, 0, Key("E")), Some(INTERACT));
    assert_eq!(bindings.controls(ATTACK, Device::Keys), [Key("E"), Mouse("MouseLeft")]);
    assert_eq!(bindings.controls(INTERACT, Device::Keys), [Key("Space"), Key("Enter")]);
    assert_eq!(bindings.rebind(ATTACK, 1, Key("E")), None);
    assert_eq!(bindings.controls(ATTACK, Device::Keys), [Mouse("MouseLeft"), Key("E")]);
    assert_eq!(bindings.controls(ATTACK, Device::Pad), Bindings::default().controls(ATTACK, Device::Pad));
}

#[test]
fn a_games_own_buttons_take_their_controls_and_bad_ones_are_named() {
    let game = crate::game::Game::new()
        .with_button(Button::Custom(2), "Dash", &["x", "PadLeftBumper", "Shfit Left", "F5"])
        .with_button(Button::Custom(16), "Dance", &["W"])
        .with_button(Button::Attack, "Peck", &["Z"]);
    let mut refusals = Vec::new();
    let bindings = Bindings::of(&game, |error| refusals.push(error.to_string()));
    let mut controller = Controller::default();
    controller.press(Key("X"), &bindings);
    assert_eq!(next(&mut controller), Input::new().with_button(Button::Custom(2)));
    assert_eq!(bindings.action(Pad(PadButton::LeftBumper)), Some(Action::Press(Button::Custom(2))));
    let actions = [Key("Z"), Key("Space"), Pad(PadButton::West), Key("W")].map(|control| bindings.action(control));
    assert_eq!(actions, [Some(ATTACK), None, Some(ATTACK), Some(Action::Up)]);
    assert_eq!(refusals.len(), 3);
    for (refusal, end) in refusals.iter().zip(["did you mean \"ShiftLeft\"?", "belong to the window", "from 0 to 15"]) {
        assert!(refusal.ends_with(end), "{refusal}");
    }
}
