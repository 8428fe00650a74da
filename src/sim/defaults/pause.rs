//! The pause menu.

use crate::base::Vec2;
use crate::draw::Canvas;
use crate::sim::{Button, Choices, Context, Menu, MenuStep, Request, View, World};
use serde::{Deserialize, Serialize};

/// Each choice, and what it asks of the window. Saves keep the cursor's place in this list, so it only grows.
const CHOICES: [(&str, Option<Request>); 6] = [
    ("Resume", None),
    ("Settings", Some(Request::Settings)),
    ("Restart", Some(Request::Restart)),
    ("Quit", Some(Request::Quit)),
    ("Save", Some(Request::Save)),
    ("Load", Some(Request::Slots)),
];

/// The choices that are shown, from the top.
fn shown(world: &World) -> &'static [usize] {
    match (world.outside.offers_load, world.outside.offers_save) {
        (true, true) => &[0, 4, 5, 1, 2, 3],
        (true, false) => &[0, 5, 1, 2, 3],
        (false, _) => &[0, 1, 2, 3],
    }
}

/// Resume, save, load, settings, restart or quit.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct PauseMenu {
    choices: Choices,
}

impl Menu for PauseMenu {
    fn update(&mut self, cx: &mut Context) -> MenuStep {
        match self.choices.update_among(cx, shown(cx)).map(|index| CHOICES[index].1) {
            Some(None) => return MenuStep::Close,
            Some(Some(request)) => cx.request(request),
            None => {}
        }
        if cx.pressed(Button::Pause) { MenuStep::Close } else { MenuStep::Stay }
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let labels: Vec<&str> = shown(view).iter().map(|&choice| CHOICES[choice].0).collect();
        canvas.rect(Vec2::ZERO, canvas.size(), canvas.colors().shade);
        self.choices.among(shown(view)).draw_menu(canvas, "Paused", &labels);
    }
}
