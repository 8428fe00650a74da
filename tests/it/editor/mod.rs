//! `adventure edit`, in a real window with a real mouse. The editor's other tests are beside its code.
#![cfg(all(target_os = "linux", feature = "sound"))]

mod no_gpu;

use crate::window::desk::{Desk, Picture};
use adventure::prelude::*;
use std::process::Command;

/// The colour behind the screen that is being edited.
const DESK: u32 = 0x14131c;
/// The colour of the Play button.
const PLAY: u32 = 0x7ed98c;

/// The left, top and tile width of a room of 24 x 13 tiles that lies in the middle of the desk, once it is shown.
fn room(picture: &Picture) -> Option<[usize; 3]> {
    let (x, y) = (picture.width / 2, picture.height * 2 / 5);
    let reach =
        |step: &dyn Fn(usize) -> u32, most: usize| (0..most).find(|&n| (n..most.min(n + 3)).all(|n| step(n) == DESK));
    let left = x - reach(&|n| picture.at(x - n, y), x)? + 1;
    let right = x + reach(&|n| picture.at(x + n, y), x)?;
    let top = y - reach(&|n| picture.at(x, y - n), y)? + 1;
    (right > left + 24 * 8).then(|| [left, top, (right - left + 12) / 24])
}

/// Moves the mouse, and presses or lets go there. Each waits for a frame, as a hand would.
fn mouse(desk: &Desk, [x, y]: [usize; 2], deeds: &str) {
    desk.xdotool(&format!("mousemove --window WINDOW {x} {y} sleep 0.5 {deeds} sleep 0.5"));
}

/// Saves until the file has `words` in it.
#[track_caller]
fn save_until(desk: &Desk, words: &str) {
    desk.wait_until(&format!("the file has {words}"), || {
        desk.xdotool("key ctrl+s sleep 0.3");
        desk.read("my.toml").contains(words)
    });
}

#[test]
fn a_new_world_is_painted_linked_saved_and_played_with_a_real_mouse() {
    let Some(mut desk) = Desk::new() else { return };
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
    if pollster::block_on(instance.request_adapter(&Default::default())).is_err() {
        assert!(std::env::var_os("CI").is_none(), "a graphics adapter must be installed in CI");
        return eprintln!("skipped: there is no graphics adapter");
    }
    let mut edit = Command::new(env!("CARGO_BIN_EXE_adventure"));
    edit.env("ADVENTURE_RENDERER", "gpu");
    desk.start_program(edit, "edit my.toml");
    desk.xdotool("windowfocus --sync WINDOW");
    desk.wait_until("the room is shown", || !desk.look().find(PLAY).is_empty() && room(&desk.look()).is_some());
    desk.xdotool("sleep 1");
    let [left, top, tile] = room(&desk.look()).unwrap();
    let cell = |x: usize, y: usize| [left + x * tile + tile / 2, top + y * tile + tile / 2];

    mouse(&desk, cell(3, 2), "mousedown 1");
    mouse(&desk, cell(9, 2), "mouseup 1");
    save_until(&desk, "#..#######.............#");
    mouse(&desk, [left + 24 * tile + 36, cell(0, 6)[1]], "click 1");
    save_until(&desk, "edges = { west = \"room\" }");
    mouse(&desk, THINGS, "click 1");
    mouse(&desk, GOAL, "click 1");
    mouse(&desk, cell(5, 6), "click 1");
    save_until(&desk, "{ type = \"goal\", at = [5, 6] }");
    let saved = desk.read("my.toml");
    assert_eq!(Game::new().check_world(desk.path("my.toml")).winnable(), Some(true));

    // The game fills the place of the palette, and its middle goes dark when it is won.
    let panel = desk.look().at(2, 300);
    // With the pointer off the screen, it begins at the doorway and not on the goal.
    mouse(&desk, THINGS, "key F5");
    desk.wait_until("the game is shown", || desk.look().at(2, 300) != panel);
    desk.xdotool("sleep 1");
    let playing = desk.look();
    desk.xdotool("keydown Right");
    desk.wait_until("the game answers the keys", || {
        let (now, spot) = (desk.look(), [playing.width * 3 / 4, playing.height * 3 / 4]);
        now.at(spot[0], spot[1]) != playing.at(spot[0], spot[1])
    });
    desk.xdotool("keyup Right key F5");
    desk.wait_until("the editor is back", || desk.look().at(2, 300) == panel);
    assert_eq!(desk.read("my.toml"), saved);
    assert_eq!(desk.xdotool("getwindowname WINDOW").trim(), "my.toml - Adventure editor");
}

/// Where the palette's second tab is.
const THINGS: [usize; 2] = [185, 93];
/// Where the goal is on that tab.
const GOAL: [usize; 2] = [45, 264];

#[test]
fn with_no_display_a_broken_file_still_gets_its_error_and_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("bad.toml"), "[screens\n").unwrap();
    for (name, said) in [("bad.toml", "bad.toml:1:9: this is not valid TOML"), ("new.toml", "no display")] {
        let mut edit = Command::new(env!("CARGO_BIN_EXE_adventure"));
        edit.args(["edit", name]).current_dir(folder.path()).env("ADVENTURE_DATA_DIR", folder.path());
        let output =
            edit.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET").output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && message.contains(said), "{message}");
    }
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}
