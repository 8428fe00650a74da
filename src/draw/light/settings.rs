//! What one light is like, and how a file says that.

use crate::base::{Color, HexColor};
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use std::fmt;

/// The largest radius, in pixels.
const WIDEST: f32 = 1024.0;

/// A round light. It shows on a screen whose `ambient` is dark.
///
/// A world file writes it as its radius, or as `{ radius = 60, color = "#ffcc88", flicker = 0.3, shadows = false }`.
///
/// ```
/// use adventure::{Light, prelude::*};
///
/// #[derive(Clone)]
/// struct Glowworm;
///
/// impl Monster for Glowworm {
///     fn light(&self, _: &View) -> Option<Light> {
///         Some(Light::new(30.0).with_color(Color::rgb(120, 255, 140)).with_flicker(0.4))
///     }
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[must_use]
pub struct Light {
    pub(crate) radius: f32,
    #[serde(with = "HexColor")]
    pub(crate) color: Color,
    pub(crate) flicker: f32,
    pub(crate) shadows: bool,
}

impl Light {
    /// A steady white one that walls block. It fades to nothing at `radius` pixels, which is 1,024 at most.
    pub fn new(radius: f32) -> Self {
        Light { radius: within(radius, WIDEST), color: Color::WHITE, flicker: 0.0, shadows: true }
    }

    /// Its colour in its middle, in the pitch dark. A darker colour is a fainter light.
    pub fn with_color(self, color: Color) -> Self {
        Light { color, ..self }
    }

    /// How much it wavers, from 0 to 1. A torch is about 0.3.
    pub fn with_flicker(self, flicker: f32) -> Self {
        Light { flicker: within(flicker, 1.0), ..self }
    }

    /// Whether walls block it.
    pub fn with_shadows(self, shadows: bool) -> Self {
        Light { shadows, ..self }
    }
}

impl Default for Light {
    fn default() -> Self {
        Light::new(64.0)
    }
}

/// The nearest to `number` from 0 to `most`, and 0 for NaN.
fn within(number: f32, most: f32) -> f32 {
    if number > 0.0 { number.min(most) } else { 0.0 }
}

/// `number`, if it is from 0 to `most`.
fn checked<E: Error>(number: f32, most: f32) -> Result<f32, E> {
    if within(number, most) == number { Ok(number) } else { Err(E::custom(format!("it must be from 0 to {most}"))) }
}

/// Reads a light's radius.
pub(crate) fn read_radius<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f32, D::Error> {
    checked(f32::deserialize(deserializer)?, WIDEST)
}

/// Reads how much a light flickers.
pub(crate) fn read_flicker<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f32, D::Error> {
    checked(f32::deserialize(deserializer)?, 1.0)
}

impl<'de> Deserialize<'de> for Light {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("Light", &["radius", "color", "flicker", "shadows"], RadiusOrTable)
    }
}

/// Reads either way of writing a light.
struct RadiusOrTable;

impl<'de> Visitor<'de> for RadiusOrTable {
    type Value = Light;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a radius, or a table such as { radius = 60, color = \"#ffcc88\" }")
    }

    fn visit_f64<E: Error>(self, radius: f64) -> Result<Light, E> {
        checked(radius as f32, WIDEST).map(Light::new)
    }

    fn visit_i64<E: Error>(self, radius: i64) -> Result<Light, E> {
        self.visit_f64(radius as f64)
    }

    fn visit_u64<E: Error>(self, radius: u64) -> Result<Light, E> {
        self.visit_f64(radius as f64)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut table: A) -> Result<Light, A::Error> {
        let mut light = Light::default();
        while let Some(key) = table.next_key::<String>()? {
            match &*key {
                "radius" => light.radius = checked(table.next_value()?, WIDEST)?,
                "color" => light.color = table.next_value::<HexColor>()?.0,
                "flicker" => light.flicker = checked(table.next_value()?, 1.0)?,
                "shadows" => light.shadows = table.next_value()?,
                _ => _ = table.next_value::<serde::de::IgnoredAny>()?,
            }
        }
        Ok(light)
    }
}
