//! Something to read.

use super::{Dialogue, tile};
use crate::content::{NameKind, Names};
use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// `sign`: fills its tile, and shows its text on Interact.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Sign {
    /// What it says. A blank line starts a new page.
    pub text: String,
    /// Its picture.
    pub sprite: String,
}

impl Default for Sign {
    fn default() -> Self {
        Sign::new("The letters have worn away.")
    }
}

impl Sign {
    /// One that says `text`.
    pub fn new(text: &str) -> Self {
        Sign { text: text.to_owned(), sprite: "sign".to_owned() }
    }
}

impl Entity for Sign {
    fn stats(&self) -> Stats {
        tile::filling()
    }

    fn on_interact(&mut self, cx: &mut Context) {
        Dialogue::new(&self.text).open(cx);
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        tile::draw(view, canvas, &self.sprite);
        tile::draw_prompt(view, canvas);
    }

    fn role(&self) -> Role {
        Role::new().blocks()
    }

    fn names(&self) -> Names {
        Names::new().uses("sprite", NameKind::Sprite, &self.sprite).says("text", &self.text)
    }
}
