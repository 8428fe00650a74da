//! Treasure.

use super::condition::{raise, raising};
use super::{Condition, Dialogue, is_fresh, tile};
use crate::content::{NameKind, Names, Workings};
use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// `chest`: fills its tile, and gives what it holds once, on Interact.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Chest {
    /// What it holds.
    pub item: String,
    /// How many.
    pub count: u32,
    /// What is said as it opens. Empty, it names the item.
    pub text: String,
    /// Until this has held, it is a faint shape that cannot be opened.
    pub when: Condition,
    /// Whether opening it uses up a `key`.
    pub locked: bool,
    /// The flag that it sets when it opens.
    pub sets: String,
    /// A sheet with the animations `closed` and `open`.
    pub sprite: String,
    #[serde(skip_serializing_if = "is_fresh")]
    state: State,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
enum State {
    #[default]
    Waiting,
    Closed,
    Open,
}

impl Default for Chest {
    fn default() -> Self {
        Chest::new("coin", 1)
    }
}

impl Chest {
    /// One that holds `count` of `item`.
    pub fn new(item: &str, count: u32) -> Self {
        Chest {
            item: item.to_owned(),
            count,
            text: String::new(),
            when: Condition::default(),
            locked: false,
            sets: String::new(),
            sprite: "chest".to_owned(),
            state: State::Waiting,
        }
    }

    /// Whether it has been emptied.
    pub fn is_open(&self) -> bool {
        self.state == State::Open
    }

    fn is_faint(&self) -> bool {
        self.state == State::Waiting && !self.when.is_empty()
    }

    fn words(&self, cx: &Context) -> String {
        match (self.text.is_empty(), self.item.is_empty() || self.count == 0) {
            (false, _) => self.text.clone(),
            (true, true) => "It is empty.".to_owned(),
            (true, false) => format!("You found {}!", cx.describe_item(&self.item, self.count)),
        }
    }
}

impl Entity for Chest {
    fn stats(&self) -> Stats {
        tile::filling()
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        if !self.is_faint() {
            return Wake::Never;
        }
        if !self.when.holds(cx) {
            return self.when.watch(cx);
        }
        self.state = State::Closed;
        cx.play_sound("secret");
        cx.play_animation("poof", cx.me().position(), 20);
        Wake::Never
    }

    fn on_interact(&mut self, cx: &mut Context) {
        if self.is_open() {
            return;
        }
        if self.is_faint() {
            return tile::refuse(cx, "It is sealed");
        }
        if self.locked && !cx.take("key", 1) {
            return tile::refuse(cx, "It needs a key");
        }
        self.state = State::Open;
        cx.hand_over(&self.item, self.count);
        raise(cx, &self.sets);
        cx.play_sound("chest");
        cx.particles(Particles::new(tile::GOLD).with_count(16), cx.me().position());
        Dialogue::new(&self.words(cx)).with_picture(cx.catalog.items.sprite(&self.item)).open(cx);
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        if self.is_faint() && !self.sprite.is_empty() {
            let look = tile::look(view).with_flash(0.5).with_tint(Color::rgba(170, 210, 255, 130));
            return canvas.sprite_with(&format!("{}/closed", self.sprite), view.me().position(), look);
        }
        tile::draw_pose(view, canvas, &self.sprite, if self.is_open() { "open" } else { "closed" });
        if !self.is_open() {
            if self.locked {
                canvas.sprite("icons/key", view.me().position() + Vec2::splat(4.0 * view.scale()));
            }
            tile::draw_prompt(view, canvas);
        }
    }

    fn role(&self) -> Role {
        if self.is_open() {
            return Role::new().blocks();
        }
        let seal = if self.is_faint() { self.when.role().working(Workings::Latch) } else { Role::new() };
        let role = raising(seal.hands_over(&self.item, self.count), &self.sets).blocks().treasure();
        if self.locked { role.spends_item("key", 1) } else { role }
    }

    fn names(&self) -> Names {
        self.when
            .names("when")
            .provides("item", NameKind::Item, &self.item)
            .provides("sets", NameKind::Flag, &self.sets)
            .uses("sprite", NameKind::Sprite, &self.sprite)
            .says("text", &self.text)
    }
}
