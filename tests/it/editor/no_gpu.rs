//! The editor on a machine with no graphics driver.

use super::{mouse, room, save_until};
use crate::window::desk::Desk;
use std::process::Command;

/// Starts the editor where neither Vulkan nor OpenGL finds a driver, and gives the middle of each cell of its room.
fn start(desk: &mut Desk) -> impl Fn(usize, usize) -> [usize; 2] + use<> {
    let mut edit = Command::new(env!("CARGO_BIN_EXE_adventure"));
    for list in ["VK_DRIVER_FILES", "VK_ICD_FILENAMES", "__EGL_VENDOR_LIBRARY_FILENAMES"] {
        edit.env(list, desk.path("no-driver.json"));
    }
    edit.env_remove("ADVENTURE_RENDERER");
    desk.start_program(edit, "edit my.toml");
    desk.xdotool("windowsize --sync WINDOW 1024 600 windowmove WINDOW 0 0 windowfocus --sync WINDOW");
    desk.wait_until("the room is shown", || room(&desk.look()).is_some());
    desk.xdotool("sleep 1");
    let [left, top, tile] = room(&desk.look()).unwrap();
    move |x, y| [left + x * tile + tile / 2, top + y * tile + tile / 2]
}

/// Whether the window is open.
fn is_open(desk: &Desk) -> bool {
    !desk.xdotool("search --onlyvisible --name .").is_empty()
}

#[test]
fn with_no_driver_a_stroke_is_shown_drafted_undone_and_saved() {
    let Some(mut desk) = Desk::new() else { return };
    let cell = start(&mut desk);
    let (before, [x, y]) = (desk.look(), cell(5, 2));
    mouse(&desk, cell(3, 2), "mousedown 1");
    mouse(&desk, cell(9, 2), "mouseup 1");
    desk.wait_until("the stroke shows", || desk.look().at(x, y) != before.at(x, y));
    desk.wait_until("the title has a star", || desk.xdotool("getwindowname WINDOW").starts_with("*my.toml"));
    desk.xdotool("key ctrl+z");
    desk.wait_until("the floor is back", || desk.look().at(x, y) == before.at(x, y));
    desk.xdotool("key ctrl+y");
    save_until(&desk, "#..#######.............#");

    // With nothing more done, a timer has the editor look at its file.
    std::fs::write(desk.path("my.toml"), desk.read("my.toml").replace("#..#######", "#.........")).unwrap();
    desk.wait_until("the changed file is shown", || desk.look().at(x, y) == before.at(x, y));
    desk.xdotool("key ctrl+q");
    desk.wait_until("the window closes", || !is_open(&desk));
}
