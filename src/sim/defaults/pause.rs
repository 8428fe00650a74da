//! The pause menu.

use super::hud::{GOLD, SHADE, title_style};
use crate::base::Vec2;
use crate::draw::Canvas;
use crate::sim::{Button, Choices, Context, Menu, MenuStep, Request, View};
use serde::{Deserialize, Serialize};

/// Each choice, and what it asks of the window.
const CHOICES: [(&str, Option<Request>); 4] = [
    ("Resume", None),
    ("Settings", Some(Request::Settings)),
    ("Restart", Some(Request::Restart)),
    ("Quit", Some(Request::Quit)),
];

/// Resume, settings, restart or quit.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct PauseMenu {
    choices: Choices,
}

impl Menu for PauseMenu {
    fn update(&mut self, cx: &mut Context) -> MenuStep {
        match self.choices.update(cx, CHOICES.len()).map(|index| CHOICES[index].1) {
            Some(None) => return MenuStep::Close,
            Some(Some(request)) => cx.request(request),
            None => {}
        }
        if cx.pressed(Button::Pause) { MenuStep::Close } else { MenuStep::Stay }
    }

    fn draw(&self, _view: &View, canvas: &mut Canvas) {
        let size = Vec2::new(112.0, 104.0);
        let corner = (canvas.size() - size) / 2.0;
        canvas.rect(Vec2::ZERO, canvas.size(), SHADE);
        canvas.panel(corner, size);
        canvas.text_with("Paused", corner + Vec2::new(size.x / 2.0, 8.0), title_style(GOLD));
        self.choices.draw(canvas, &CHOICES.map(|(label, _)| label), corner + Vec2::new(20.0, 38.0));
    }
}
