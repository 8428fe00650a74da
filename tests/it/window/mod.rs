//! The real window, under Xvfb, played with xdotool.
#![cfg(all(target_os = "linux", feature = "gpu", feature = "sound"))]

mod again;
pub mod desk;

use desk::{Desk, Picture};
use std::fs;
use std::process::Command;

/// The colour of the room's floor, which nothing else has.
const FLOOR: u32 = 0x12ab9c;
/// The colour of the figures that F3 shows.
const METER: u32 = 0x96ff96;
/// The colour of the chosen line in the settings.
const CHOSEN: u32 = 0xffd666;

/// An empty room of 9 x 5 tiles inside its walls, with the player in the middle.
const ROOM: &str = r##"
format = 1
[rules]
spawning = false
[tiles]
"." = { color = "#12ab9c" }
[screens.room]
map = """
###########
#.........#
#.........#
#....@....#
#.........#
#.........#
###########
"""
"##;

/// Where the floor is in `picture`: left, top, right and bottom.
fn floor(picture: &Picture) -> Option<[usize; 4]> {
    let found = picture.find(FLOOR);
    let along = |axis: usize| found.iter().map(move |place| place[axis]);
    Some([along(0).min()?, along(1).min()?, along(0).max()? + 1, along(1).max()? + 1])
}

/// The middle of whatever covers the floor, from 0 to 1 across it and down it.
fn player(picture: &Picture) -> Option<[f32; 2]> {
    let [left, top, right, bottom] = floor(picture)?;
    let places = (top..bottom).flat_map(|y| (left..right).map(move |x| [x, y]));
    let covered: Vec<[usize; 2]> = places.filter(|&[x, y]| picture.at(x, y) != FLOOR).collect();
    let mean = |axis: usize| covered.iter().map(|place| place[axis]).sum::<usize>() as f32 / covered.len() as f32;
    let small = (1..(right - left) * (bottom - top) / 10).contains(&covered.len());
    small.then(|| [(mean(0) - left as f32) / (right - left) as f32, (mean(1) - top as f32) / (bottom - top) as f32])
}

/// Waits until the player can be seen where `there` says.
#[track_caller]
fn see_player(desk: &Desk, what: &str, there: impl Fn(f32, f32) -> bool) {
    desk.wait_until(what, || player(&desk.look()).is_some_and(|[x, y]| there(x, y)));
}

/// Holds `key` until the player is where `there` says.
#[track_caller]
fn walk(desk: &Desk, key: &str, there: impl Fn(f32, f32) -> bool) {
    desk.xdotool(&format!("keydown {key}"));
    see_player(desk, &format!("{key} moves the player"), there);
    desk.xdotool(&format!("keyup {key}"));
}

/// Plays the room with `flags`. The game must run unpaused before the window is given the focus.
fn enter_room(desk: &mut Desk, flags: &str) {
    fs::write(desk.path("room.toml"), ROOM).unwrap();
    desk.start(format!("play room.toml {flags}").trim());
    see_player(desk, "the player is in the middle", |x, y| (x - 0.5).abs() < 0.05 && (y - 0.5).abs() < 0.1);
    desk.xdotool("windowfocus --sync WINDOW");
}

/// Walks, pauses, shows the frame rate and resizes.
fn play_on(renderer: &str) {
    let Some(mut desk) = Desk::new() else { return };
    enter_room(&mut desk, &format!("--fps --renderer {renderer}"));
    let first = desk.look();
    assert_eq!([first.width, first.height], [768, 432]);
    walk(&desk, "d", |x, y| x > 0.85 && (y - 0.5).abs() < 0.1);
    walk(&desk, "Up", |x, y| x > 0.85 && y < 0.25);

    desk.xdotool("key Escape");
    desk.wait_until("the pause menu covers the room", || player(&desk.look()).is_none());
    desk.xdotool("key Escape");
    see_player(&desk, "the game goes on", |x, y| x > 0.85 && y < 0.25);

    assert!(desk.look().find(METER).is_empty());
    desk.xdotool("key F3");
    desk.wait_until("F3 shows the frame rate", || !desk.look().find(METER).is_empty());
    desk.wait_until("the frame rate is printed", || desk.read("out").ends_with('\n'));
    let printed = desk.read("out");
    assert!(
        printed.lines().all(|line| line.strip_prefix("FPS: ").is_some_and(|n| n.parse::<u32>().is_ok())),
        "{printed}"
    );

    desk.xdotool("windowsize --sync WINDOW 384 500");
    desk.wait_until("the room is drawn at half the size", || {
        floor(&desk.look()).is_some_and(|[left, top, right, _]| right - left == 9 * 16 && top > (500 - 216) / 2)
    });
    assert!(!desk.read("err").contains("CPU"), "{}", desk.read("err"));
}

#[test]
fn the_cpu_renderer_shows_what_the_keys_do() {
    play_on("cpu");
}

#[test]
fn the_gpu_renderer_shows_what_the_keys_do() {
    play_on("gpu");
}

#[test]
fn on_a_french_keyboard_the_key_marked_z_walks_up() {
    let Some(mut desk) = Desk::new() else { return };
    desk.set_layout("fr");
    enter_room(&mut desk, "--renderer cpu");
    walk(&desk, "z", |_, y| y < 0.25);
}

#[test]
fn the_inspector_drags_the_player_and_takes_a_typed_value_in_the_keyboards_layout() {
    let Some(mut desk) = Desk::new() else { return };
    desk.set_layout("fr");
    enter_room(&mut desk, "--renderer gpu --debug-tools --record run.replay");
    desk.xdotool("key F2");
    desk.wait_until("the room makes way", || {
        floor(&desk.look()).is_some_and(|[left, _, right, _]| right - left < 9 * 24)
    });
    // The game is now in the middle of the 544 pixels that the panel leaves.
    desk.xdotool("mousemove --window WINDOW 272 216 mousedown 1 sleep 0.1 mousemove --window WINDOW 340 216");
    see_player(&desk, "the player is dragged", |x, _| x > 0.75);
    // The third line of the page is the position. On this keyboard, digits need Shift.
    desk.xdotool("mouseup 1 mousemove --window WINDOW 660 86 click 1 sleep 0.1 type 30,56");
    desk.xdotool("key Return");
    see_player(&desk, "the player is where it was typed", |x, _| x < 0.2);
    desk.xdotool("key F2");
    walk(&desk, "Right", |x, _| x > 0.5);
    let verified = Command::new(env!("CARGO_BIN_EXE_adventure"))
        .arg("replay")
        .arg(desk.path("run.replay"))
        .arg("--verify")
        .output();
    assert!(verified.as_ref().unwrap().status.success(), "{verified:?}");
}

#[test]
fn a_window_that_is_taken_away_comes_back_paused() {
    let Some(mut desk) = Desk::new() else { return };
    enter_room(&mut desk, "--renderer cpu");
    walk(&desk, "Left", |x, _| x < 0.15);
    desk.xdotool("windowunmap --sync WINDOW windowmap --sync WINDOW windowfocus --sync WINDOW");
    desk.wait_until("the pause menu covers the room", || {
        let picture = desk.look();
        player(&picture).is_none() && picture.at(picture.width / 2, picture.height / 2) != 0
    });
    desk.xdotool("key Escape");
    see_player(&desk, "the game goes on", |x, _| x < 0.15);
}

#[test]
fn a_key_that_is_rebound_in_the_settings_works_in_the_next_run() {
    let Some(mut desk) = Desk::new() else { return };
    enter_room(&mut desk, "--renderer cpu");
    desk.xdotool("key F1");
    desk.wait_until("the settings are shown", || floor(&desk.look()).is_none() && !desk.look().find(CHOSEN).is_empty());
    desk.xdotool("key Up Up Up Return Down Return k Escape Escape");
    see_player(&desk, "the settings close", |_, _| true);
    enter_room(&mut desk, "--renderer cpu");
    walk(&desk, "k", |_, y| y > 0.75);
}

#[test]
fn with_no_sound_device_there_is_one_warning_and_the_game_plays_on() {
    let Some(mut desk) = Desk::new() else { return };
    enter_room(&mut desk, "");
    desk.xdotool("key space");
    walk(&desk, "s", |_, y| y > 0.75);
    let said = desk.read("err");
    let others: Vec<&str> = said.lines().filter(|line| !line.ends_with("drawing on the CPU")).collect();
    assert!(matches!(others[..], [line] if line.starts_with("warning: no sound device")), "{said}");
    assert!(said.lines().count() <= 2, "{said}");
}

#[test]
fn the_sword_is_heard_on_the_sound_device() {
    let Some(mut desk) = Desk::new() else { return };
    let device = r#"pcm.!default { type file; slave.pcm { type null }; file "heard.raw"; format raw }"#;
    fs::write(desk.path("alsa.conf"), device).unwrap();
    enter_room(&mut desk, "--renderer cpu");
    if desk.read("err").contains("libasound.so.2 is not installed") {
        return eprintln!("skipped: ALSA is not installed");
    }
    let loudest = || {
        let heard = fs::read(desk.path("heard.raw")).unwrap();
        heard.as_chunks().0.iter().map(|sample| i16::from_ne_bytes(*sample)).max()
    };
    desk.wait_until("samples arrive", || loudest().is_some());
    assert_eq!(loudest(), Some(0));
    desk.xdotool("key space");
    desk.wait_until("the swing is heard", || loudest() > Some(1000));
}

#[test]
fn with_no_display_the_command_fails_and_points_to_sim() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_adventure"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    let output = command.env("ADVENTURE_DATA_DIR", folder.path()).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(said.lines().count() == 1 && said.contains("no display") && said.contains("`sim`"), "{said}");
}
