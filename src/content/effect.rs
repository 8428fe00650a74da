//! The table `[effects]`: what goes on happening to a body after a hit.

use super::{NameKind, Names, Row, rows::table};
use crate::base::{Color, HexColor};
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

/// A row of `[effects]`: a status effect, such as poison. Each field is the key of the same name. Times are in ticks.
///
/// A hit with its tag inflicts it on whoever that hit lands on. Only the rows that a game defines are inflicted so:
/// `poison`, `burning`, `freezing` and `slowing` are there to start from.
///
/// ```
/// use adventure::{Game, catalog::Effect};
///
/// let mut venom = Effect::poison();
/// venom.damage = 3;
/// Game::new().define_effect("venom", venom)?;
/// # Ok::<(), adventure::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Effect {
    /// The tag of the hits that inflict it, and of its own damage. Empty, it is the row's name.
    pub tag: String,
    /// How long it lasts from the latest such hit.
    pub lasts: u64,
    /// The health that it takes each time.
    pub damage: u32,
    /// How long passes between two times.
    pub every: u64,
    /// Whether it can take the last point of health.
    pub fatal: bool,
    /// The share of its own speed that the body keeps. With 0 a monster does nothing at all.
    pub speed: f32,
    /// The items that cure it when they are used up.
    pub cured_by: Vec<String>,
    /// The tags of the hits that end it.
    pub ended_by: Vec<String>,
    /// What is drawn over the body, and on the HUD. Empty, it is a ring of its colour.
    pub sprite: String,
    /// The colour of its sparks, and of its bar on the HUD.
    #[serde(with = "HexColor")]
    pub color: Color,
    /// What is heard as it begins.
    pub sound: String,
}

impl Default for Effect {
    fn default() -> Self {
        Effect {
            tag: String::new(),
            lasts: 180,
            damage: 0,
            every: 30,
            fatal: true,
            speed: 1.0,
            cured_by: Vec::new(),
            ended_by: Vec::new(),
            sprite: String::new(),
            color: Color::WHITE,
            sound: String::new(),
        }
    }
}

impl Effect {
    /// Takes 2 health a second for 5 seconds, but never the last point.
    pub fn poison() -> Self {
        let shown = Effect::shown("poison", Color::rgb(190, 110, 230), "poison");
        Effect { lasts: 300, damage: 2, every: 60, fatal: false, ..shown }
    }

    /// Takes 2 health three times a second for 2 seconds. Hits tagged `fire` inflict it, and `ice` or `water` ends it.
    pub fn burning() -> Self {
        let shown = Effect::shown("burning", Color::rgb(255, 150, 60), "flame");
        let ended_by = vec!["ice".to_owned(), "water".to_owned()];
        Effect { tag: "fire".to_owned(), lasts: 120, damage: 2, every: 20, ended_by, ..shown }
    }

    /// Holds a body still for a second and a half. Hits tagged `ice` inflict it, and `fire` ends it.
    pub fn freezing() -> Self {
        let shown = Effect::shown("freezing", Color::rgb(170, 225, 255), "freeze");
        Effect { tag: "ice".to_owned(), lasts: 90, speed: 0.0, ended_by: vec!["fire".to_owned()], ..shown }
    }

    /// Halves a body's speed for 3 seconds.
    pub fn slowing() -> Self {
        Effect { speed: 0.5, ..Effect::shown("slowing", Color::rgb(110, 160, 240), "") }
    }

    /// One that does nothing but show as the built-in effect called `name` does.
    fn shown(name: &str, color: Color, sound: &str) -> Self {
        Effect { sprite: format!("effects/{name}"), color, sound: sound.to_owned(), ..Effect::default() }
    }

    /// Whether using up `item` cures it.
    pub(crate) fn is_cured_by(&self, item: &str) -> bool {
        self.cured_by.iter().any(|cure| cure == item)
    }

    /// Its tag, if its row is called `name`.
    pub(crate) fn tag_or<'a>(&'a self, name: &'a str) -> &'a str {
        if self.tag.is_empty() { name } else { &self.tag }
    }
}

impl Row for Effect {
    table!(effects, "effect");

    fn built_in() -> &'static [(String, Self)] {
        static ROWS: LazyLock<[(String, Effect); 4]> = LazyLock::new(|| {
            [
                ("poison".to_owned(), Effect::poison()),
                ("burning".to_owned(), Effect::burning()),
                ("freezing".to_owned(), Effect::freezing()),
                ("slowing".to_owned(), Effect::slowing()),
            ]
        });
        &*ROWS
    }

    fn fault(&self) -> Option<(&'static str, String)> {
        if let Some((key, _)) = [("lasts", self.lasts), ("every", self.every)].into_iter().find(|it| it.1 == 0) {
            Some((key, format!("{key:?} must be 1 tick or more")))
        } else if !(0.0..=10.0).contains(&self.speed) {
            Some(("speed", "\"speed\" is a share of the body's own, from 0 to 10".to_owned()))
        } else if self.damage > 0 && self.every > self.lasts {
            Some(("every", "it ends before it first hurts; make \"every\" no more than \"lasts\"".to_owned()))
        } else {
            None
        }
    }

    fn names(&self) -> Names {
        let names = Names::new().uses("sprite", NameKind::Sprite, &self.sprite);
        let names = names.uses("sound", NameKind::Sound, &self.sound);
        let names = names.uses("tag", NameKind::Tag, &self.tag);
        let names = self.ended_by.iter().fold(names, |names, tag| names.uses("ended_by", NameKind::Tag, tag));
        self.cured_by.iter().fold(names, |names, item| names.uses("cured_by", NameKind::Item, item))
    }
}
