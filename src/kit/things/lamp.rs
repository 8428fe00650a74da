//! A light that stays where it is placed.

use super::{Condition, tile};
use crate::base::HexColor;
use crate::content::{NameKind, Names};
use crate::draw::{Light, read_flicker, read_radius};
use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// `light`: shines on a dark screen, and is in nobody's way. Its first four fields are those of a [`Light`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Lamp {
    /// How far it reaches, in pixels.
    #[serde(deserialize_with = "read_radius")]
    pub radius: f32,
    /// Its colour in its middle, in the pitch dark.
    #[serde(with = "HexColor")]
    pub color: Color,
    /// How much it wavers, from 0 to 1.
    #[serde(deserialize_with = "read_flicker")]
    pub flicker: f32,
    /// Whether walls block it.
    pub shadows: bool,
    /// It is on only while this holds.
    pub when: Condition,
    /// What is seen of it while it is on, unless this is empty.
    pub sprite: String,
}

impl Lamp {
    /// One that sheds `light` all the time, and is not seen itself.
    pub fn new(Light { radius, color, flicker, shadows }: Light) -> Self {
        Lamp { radius, color, flicker, shadows, when: Condition::default(), sprite: String::new() }
    }
}

impl Default for Lamp {
    fn default() -> Self {
        Lamp::new(Light::default())
    }
}

impl Entity for Lamp {
    fn stats(&self) -> Stats {
        Stats::entity().with_player_only(true).with_radius(0.0)
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        if !self.sprite.is_empty() && self.when.holds(view) {
            tile::draw(view, canvas, &self.sprite);
        }
    }

    fn light(&self, view: &View) -> Option<Light> {
        let light = Light::new(self.radius).with_color(self.color).with_flicker(self.flicker);
        self.when.holds(view).then_some(light.with_shadows(self.shadows))
    }

    fn role(&self) -> Role {
        Role::new()
    }

    fn names(&self) -> Names {
        self.when.names("when").uses("sprite", NameKind::Sprite, &self.sprite)
    }
}
