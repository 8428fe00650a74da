//! A program that runs one game after another.

use super::desk::Desk;
use adventure::prelude::*;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

/// Set for the copy of this test program that plays the games.
const PLAYING: &str = "ADVENTURE_TEST_PLAYS_TWICE";

/// Closes the window at the first attack.
#[derive(Clone)]
struct Quitter;

impl Rules for Quitter {
    fn update(&mut self, cx: &mut Context) {
        if cx.pressed(Button::Attack) {
            cx.request(Request::Quit);
        }
    }
}

/// Plays two games. After each it waits, deaf to the display, for a file with the game's title.
fn play_twice() {
    for title in ["First", "Second"] {
        let mut game = Game::new().with_title(title);
        game.set_rules(Quitter);
        game.run().unwrap();
        std::fs::write(format!("{title}.ended"), "").unwrap();
        while !Path::new(title).exists() {
            std::thread::sleep(Duration::from_millis(40));
        }
    }
}

#[test]
fn the_window_has_gone_when_run_returns_and_another_game_can_follow() {
    if std::env::var_os(PLAYING).is_some() {
        return play_twice();
    }
    let Some(mut desk) = Desk::new() else { return };
    let mut copy = Command::new(std::env::current_exe().unwrap());
    copy.env(PLAYING, "1");
    desk.start_program(copy, "window::again --nocapture");
    for title in ["First", "Second"] {
        let search = format!("search --onlyvisible --name {title}");
        desk.wait_until("the game's window opens", || !desk.xdotool(&search).is_empty());
        desk.wait_until("run returns", || {
            desk.xdotool(&format!("{search} windowfocus"));
            desk.xdotool("key space");
            desk.path(&format!("{title}.ended")).exists()
        });
        desk.wait_until("its window has gone", || desk.xdotool(&search).is_empty());
        std::fs::write(desk.path(title), "").unwrap();
    }
    desk.wait_until("the program ends well", || desk.read("out").contains("1 passed"));
}
