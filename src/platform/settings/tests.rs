use super::*;
use crate::base::{Random, Result, Vec2};
use crate::platform::input::Control::{Key, Mouse, Pad};
use crate::platform::input::{Action, Control, Device, PadButton};
use crate::sim::Button;
use std::fs;

const SAMPLE: &str = include_str!("../../../tests/samples/settings/format-1.toml");
const ATTACK: Action = Action::Press(Button::Attack);

fn defaults() -> Settings {
    let mut bindings = Bindings::default();
    bindings.add(Button::Custom(0), "Dash", &[Key("ShiftLeft")]);
    Settings::new(bindings)
}

fn sample() -> Settings {
    let mut settings = Settings { volumes: Volumes([90, 25, 0]), full_screen: true, ..defaults() };
    let mut set = |button, device, controls: &[Control]| settings.bindings.set(Action::Press(button), device, controls);
    set(Button::Attack, Device::Keys, &[Key("ShiftRight"), Mouse("MouseRight")]);
    set(Button::Interact, Device::Keys, &[Key("Space")]);
    set(Button::NextItem, Device::Keys, &[]);
    set(Button::Custom(0), Device::Keys, &[Key("Numpad0")]);
    set(Button::Attack, Device::Pad, &[Pad(PadButton::South), Pad(PadButton::LeftBumper)]);
    set(Button::Interact, Device::Pad, &[Pad(PadButton::West)]);
    settings
}

fn load(bytes: impl AsRef<[u8]>) -> Result<Settings> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("s.toml"), bytes).unwrap();
    SettingsFile::at(folder.path().join("s.toml")).load(&defaults())
}

/// Opens the screen and presses the keys in `keys`.
fn typed(keys: &'static str) -> (SettingsScreen, Settings) {
    pressed(keys.split(' ').map(Key))
}

fn pressed(controls: impl IntoIterator<Item = Control>) -> (SettingsScreen, Settings) {
    let (mut screen, mut settings) = (SettingsScreen::default(), defaults());
    for control in controls {
        screen.press(control, &mut settings, &defaults());
    }
    (screen, settings)
}

#[test]
fn the_frozen_sample_reads_however_an_editor_saved_it() {
    let plain = SAMPLE.replace("\r\n", "\n");
    let utf16: Vec<u8> = format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let shouted = plain.to_uppercase().replace("TRUE", "true").replace("_ITEM", "-item");
    for text in
        [plain.clone(), plain.replace('\n', "\r\n"), plain.replace('\n', "\r"), format!("\u{feff}{plain}"), shouted]
    {
        assert_eq!(load(&text), Ok(sample()), "{text}");
    }
    assert_eq!(load(plain.replace(' ', "\u{a0}")), Ok(sample()));
    assert_eq!(load(utf16), Ok(sample()));
    assert_eq!(load(""), Ok(defaults()));
}

#[test]
fn every_name_that_format_1_has_for_an_action_or_a_control_still_means_it() {
    let text = include_str!("../../../tests/samples/settings/format-1-every-control.toml");
    let (settings, file) = (load(text).unwrap(), text.parse::<toml_edit::DocumentMut>().unwrap());
    for (device, table) in [(Device::Keys, "keys"), (Device::Pad, "pad")] {
        for (name, typed) in file[table].as_table().unwrap() {
            let action = Action::all().find(|action| action.name() == name).unwrap();
            let bound: Vec<_> = settings.bindings.controls(action, device).into_iter().map(Control::name).collect();
            assert_eq!(bound, typed.as_array().unwrap().iter().map(|name| name.as_str().unwrap()).collect::<Vec<_>>());
        }
    }
}

#[test]
fn a_mistake_is_named_with_its_file_line_and_cause() {
    for (text, expected) in [
        (
            "format = 1\n[volume]\nmusci = 5",
            "s.toml:3:1: no setting in volume is called \"musci\"; did you mean \"music\"?",
        ),
        ("format = 1\n[volume]\nmusic = 101", "s.toml:3:9: a volume must be a whole number from 0 to 100"),
        ("format = 1\n[volume]\nmusic = 0.5", "s.toml:3:9: a volume must be a whole number from 0 to 100"),
        ("format = 1\n[keys]\nup = ['Spcae']", "s.toml:3:7: no key is called \"Spcae\"; did you mean \"Space\"?"),
        ("format = 1\n[keys]\nup = 'Z'\ndown = 'z'", "s.toml:4:8: Z cannot be both up and down"),
        ("format = 1\n[keys]\nup = 'Z'\nUp = 'Y'", "s.toml:4:1: \"Up\" is set twice"),
        ("format = 1\n[keys]\nup = 'F5'", "s.toml:3:6: F1 to F12 belong to the window"),
        ("format = 1\n[pad]\nup = 'Space'", "s.toml:3:6: no pad button is called \"Space\""),
        ("format = 1\nvolume = 3", "s.toml:2:10: volume must be a table, under the line [volume]"),
        ("format = 1\nfull_screen = 'yes'", "s.toml:2:15: full_screen must be true or false"),
        (
            "format = 1\n[accessibility]\ngame_speed = 0",
            "s.toml:3:14: game_speed must be a whole number from 25 to 200",
        ),
        ("format = 1\n[accessibility]\nshake = 0.5", "s.toml:3:9: shake must be a whole number from 0 to 100"),
        (
            "format = 1\n[accessibility]\ntext_speed = 'fast'",
            "s.toml:3:14: text_speed must be \"instant\", or a number without quotes",
        ),
        ("shiny = 1\nformat = 2", "s.toml:2:10: format 2 is from a newer version of this game"),
        ("full_screen = true", "s.toml: the line `format = 1` is missing"),
        (&"#".repeat(70_000), "s.toml: is too long for a settings file, at over 64 KB"),
    ] {
        let message = load(text).unwrap_err().to_string();
        assert!(message.ends_with(expected), "{message}");
    }
    assert_eq!(load("format = 1\n[keys\n").unwrap_err().line(), Some(2));
}

#[test]
fn saving_keeps_comments_and_leaves_out_controls_that_are_the_games_own() {
    let mut settings = sample();
    settings.volumes.set(Channel::Music, 35);
    let plain = SAMPLE.replace("\r\n", "\n");
    assert_eq!(format::write(&settings, &defaults(), &plain).unwrap(), plain.replace("music = 25", "music = 35"));
    assert!(!format::write(&defaults(), &defaults(), &plain).unwrap().contains("attack"));
}

#[test]
fn a_broken_file_is_moved_aside_and_never_written_over() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    let file = SettingsFile::at(path.clone());
    assert_eq!(file.load(&defaults()), Ok(defaults()));
    let moved = ["first mess", "second mess"].map(|mess| {
        fs::write(&path, mess).unwrap();
        file.save(&sample(), &defaults()).unwrap().unwrap()
    });
    assert_eq!(moved.map(|path| fs::read_to_string(path).unwrap()), ["first mess", "second mess"]);
    assert_eq!(file.load(&defaults()), Ok(sample()));
    assert_eq!(file.save(&defaults(), &defaults()), Ok(None));
}

#[test]
fn whatever_is_pressed_the_settings_come_back_the_same_from_their_file() {
    let keys = "Up Down Down Left Right Enter Enter Enter Escape Delete Space W E Z F5 Tab".split(' ').map(Key);
    let pad = [PadButton::South, PadButton::West, PadButton::Start, PadButton::LeftStick].map(Pad);
    let controls: Vec<Control> = keys.chain(pad).chain([Mouse("MouseLeft")]).collect();
    let (mut text, mut rebound) = (String::new(), 0);
    for seed in 0..100 {
        let random = Random::new(seed);
        let (_, settings) = pressed((0..200).map(|_| controls[random.range(0..=controls.len() as u32 - 1) as usize]));
        text = format::write(&settings, &defaults(), &text).unwrap();
        assert_eq!(format::read(&text, &defaults()).as_ref(), Ok(&settings), "{text}");
        rebound += u32::from(settings.bindings != defaults().bindings);
    }
    assert!(rebound > 50, "only {rebound} runs reached the controls");
}

#[test]
fn sliders_move_in_tens_and_stop_at_their_ends() {
    assert_eq!(typed("Right Right Right S Left").1.volumes, Volumes([100, 70, 100]));
    assert_eq!(pressed([Key("Left"); 12]).1.volumes, Volumes([0, 80, 100]));
}

#[test]
fn a_key_is_rebound_and_escape_cancels() {
    let (screen, settings) = typed("Up Up Up Enter Down Down Down Down Enter Z Enter Escape");
    assert_eq!(settings.bindings.controls(ATTACK, Device::Keys), [Key("Z"), Mouse("MouseLeft")]);
    assert!(screen.cell.is_some() && !screen.asking);
    assert!(typed("Up Up Up Enter Escape Escape").0.is_closed());
}

#[test]
fn a_pad_alone_can_rebind_its_buttons_and_leave() {
    use PadButton::*;
    let (screen, settings) =
        pressed([Up, Up, Up, South, Down, Down, Down, Down, Left, South, LeftStick, East, East].map(Pad));
    assert_eq!(settings.bindings.controls(ATTACK, Device::Pad), [Pad(West), Pad(LeftStick)]);
    assert!(screen.is_closed());
}

#[test]
fn each_push_of_the_stick_is_one_step() {
    let (mut screen, mut settings) = pressed([]);
    for y in [0.1, 0.7, 1.0, 0.55, 0.65, 0.0, 0.9] {
        screen.push_stick(Vec2::new(0.05, y), &mut settings, &defaults());
    }
    assert_eq!(screen.line, 2);
}

#[test]
fn a_held_enter_neither_binds_itself_nor_confirms_a_reset() {
    for keys in ["Left Up Up Up Enter Enter", "Left Up Up Enter"] {
        let (mut screen, mut settings) = typed(keys);
        assert!(!screen.repeat(Key("Enter"), &mut settings, &defaults()));
        assert_eq!(settings, typed("Left").1);
    }
}

#[test]
fn reset_asks_first() {
    assert_ne!(typed("Left Up Up Enter Escape Enter").1, defaults());
    assert_eq!(typed("Left Up Up Enter Enter").1, defaults());
}

#[test]
fn the_frozen_sample_of_the_accessibility_settings_reads_and_is_written_back_as_it_was() {
    let text = include_str!("../../../tests/samples/settings/format-1-accessibility.toml").replace("\r\n", "\n");
    let settings = Settings { dials: Dials([150, dials::INSTANT, 0, 25, 70]), ..defaults() };
    for spelt in [text.clone(), text.to_uppercase().replace('\n', "\r\n")] {
        assert_eq!(load(spelt).as_ref(), Ok(&settings));
    }
    let comfort = crate::draw::Comfort { text_size: 1.5, text_speed: f32::INFINITY, shake: 0.0, flashing: 0.25 };
    assert_eq!(settings.dials.comfort(), comfort);
    assert!(format::write(&settings, &defaults(), &text).unwrap().contains(&text[text.find('[').unwrap()..]));
}

#[test]
fn arrows_stop_at_a_dials_ends_and_enter_goes_round() {
    let turned = |keys: &'static str| pressed("Up Up Up Up Enter".split(' ').chain(keys.split(' ')).map(Key));
    assert_eq!(
        turned("Left Down Right Right Right Down Right Down Left").1.dials.0,
        [100, dials::INSTANT, 100, 75, 100]
    );
    assert_eq!(turned("Enter Down Down Enter").1.dials.0, [125, 100, 0, 100, 100]);
    let (screen, _) = turned("Escape");
    assert!(!screen.is_closed() && screen.chosen() == lines::Line::Open(lines::List::Accessibility));
}

#[test]
fn a_dial_that_a_file_left_between_two_stops_turns_to_either() {
    let turned = [false, true].map(|up| {
        let mut dials = Dials([100, 100, 100, 100, 65]);
        dials.turn(Dial::GameSpeed, up);
        dials.get(Dial::GameSpeed)
    });
    assert_eq!(turned, [60, 70]);
}

#[test]
fn a_language_is_picked_on_the_first_line_of_a_game_that_has_several_and_is_kept() {
    let languages = ["en", "de", "pt-BR"].map(|tag| (tag.to_owned(), String::new()));
    let (mut screen, mut settings) = (SettingsScreen::new(languages.into()), defaults());
    screen.follow_language("de");
    screen.press(Key("Right"), &mut settings, &defaults());
    assert_eq!(load(include_str!("../../../tests/samples/settings/format-1-language.toml")), Ok(settings.clone()));
    assert_eq!(load(format::write(&settings, &defaults(), "").unwrap()), Ok(settings));
}

#[test]
fn every_page_is_whole_and_in_the_players_language_at_any_size_of_text() {
    let texts = crate::checker::texts::Texts::of(&crate::Game::new(), &Default::default(), false);
    let mut canvas = texts.in_a_made_up_language(crate::Assets::new());
    let first = Settings::new(Bindings::default());
    let (mut screen, mut settings) = (SettingsScreen::new(vec![("xx".to_owned(), "Я".to_owned()); 2]), first.clone());
    // Keys that have only the names on their caps, and the pad's shoulders.
    let is_control =
        |word: &str| word.len() < 2 || word.ends_with("Trigger") || ["RightBumper", "Select", "Start"].contains(&word);
    let keys = "Up Up Enter Enter Up Enter Enter W Enter F2 Right Right Enter Escape Escape Up Enter Down Right Right Right \
        Right Down Left Left Left Left Left Escape Up Enter";
    for (key, text_size) in keys.split(' ').zip([1.0, 2.0].into_iter().cycle()) {
        screen.press(Key(key), &mut settings, &first);
        canvas.comfort.text_size = text_size;
        canvas.begin([1152, 648], Vec2::new(384.0, 216.0), crate::Color::BLACK, 0.0);
        canvas.dress(&Default::default(), "xx");
        screen.draw(&mut canvas, &settings);
        for (line, is_in_view) in canvas.take_written() {
            assert!(is_in_view && line.split(|letter: char| !letter.is_ascii_alphabetic()).all(is_control), "{line}");
        }
    }
}
