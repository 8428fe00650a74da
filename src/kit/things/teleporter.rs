//! Stairs, doorways and magic pads.

use super::{Condition, tile};
use crate::content::{NameKind, Names};
use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// `teleporter`: stepping on it takes the player elsewhere. Arriving on one does not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Teleporter {
    /// The screen that it leads to. Empty, it is this one.
    pub to: String,
    /// The column and row there. Unset, it is the teleporter that leads back, or else the middle.
    pub to_at: Option<Vec2>,
    /// It works only while this holds.
    pub when: Condition,
    /// Its picture, such as `teleporter/stairs`. Empty, it is unseen.
    pub sprite: String,
    /// What it sounds like. Empty, it is silent.
    pub sound: String,
}

impl Default for Teleporter {
    fn default() -> Self {
        let (sprite, sound) = ("teleporter/pad".to_owned(), "teleport".to_owned());
        Teleporter { to: String::new(), to_at: None, when: Condition::default(), sprite, sound }
    }
}

impl Teleporter {
    /// One that leads to the column and row `tile` of `screen`.
    pub fn new(screen: &str, tile: Vec2) -> Self {
        Teleporter { to: screen.to_owned(), to_at: Some(tile), ..Teleporter::default() }
    }
}

impl Entity for Teleporter {
    fn stats(&self) -> Stats {
        tile::flat().with_radius(4.0)
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        tile::fit(cx, self.stats(), 0.25);
        Wake::Never
    }

    fn on_touch(&mut self, cx: &mut Context, _player: Body) {
        if tile::just_arrived(cx) || !self.when.holds(cx) {
            return;
        }
        let from = cx.screen().name().to_owned();
        let to = if self.to.is_empty() { &from } else { &self.to };
        // With no such screen, `go_to` gives the warning.
        let spot = cx.screen_named(to).map_or(Vec2::ZERO, |screen| screen.arrival_point(&from, self.to_at));
        cx.go_to(to, spot);
        if !self.sound.is_empty() {
            cx.play_sound(&self.sound);
        }
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        if self.when.holds(view) {
            tile::draw(view, canvas, &self.sprite);
        } else if !self.sprite.is_empty() {
            let look = tile::look(view).with_frame(0).with_tint(Color::rgba(120, 120, 130, 140));
            canvas.sprite_with(&self.sprite, view.me().position(), look);
        }
    }

    fn role(&self) -> Role {
        self.when.role().leads_to(Some(self.to.as_str()).filter(|to| !to.is_empty()), self.to_at).repeatable()
    }

    fn names(&self) -> Names {
        self.when.names("when").uses("to", NameKind::Screen, &self.to).uses("sound", NameKind::Sound, &self.sound).uses(
            "sprite",
            NameKind::Sprite,
            &self.sprite,
        )
    }
}
