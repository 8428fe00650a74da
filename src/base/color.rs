//! Colours.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A colour in sRGB, with an opacity that is not premultiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Opacity: 0 is invisible and 255 is solid.
    pub a: u8,
}

impl Color {
    /// White, which as a tint changes nothing.
    pub const WHITE: Color = Color::rgb(255, 255, 255);
    /// Black.
    pub const BLACK: Color = Color::rgb(0, 0, 0);
    /// No colour at all.
    pub const TRANSPARENT: Color = Color::rgba(0, 0, 0, 0);

    /// A solid colour.
    #[inline]
    pub const fn rgb(r: u8, g: u8, b: u8) -> Self {
        Color::rgba(r, g, b, 255)
    }

    /// A colour with the opacity `a`.
    #[inline]
    pub const fn rgba(r: u8, g: u8, b: u8, a: u8) -> Self {
        Color { r, g, b, a }
    }

    /// Reads `#rgb`, `#rrggbb` or `#rrggbbaa`. The `#` is optional.
    pub fn from_hex(text: &str) -> Option<Color> {
        let text = text.trim();
        let digit = |c: char| c.to_digit(16).map(|d| d as u8);
        let digits: Vec<u8> = text.strip_prefix('#').unwrap_or(text).chars().map(digit).collect::<Option<_>>()?;
        let byte = |i: usize| digits[2 * i] * 16 + digits[2 * i + 1];
        match digits[..] {
            [r, g, b] => Some(Color::rgb(r * 17, g * 17, b * 17)),
            [_, _, _, _, _, _] => Some(Color::rgb(byte(0), byte(1), byte(2))),
            [_, _, _, _, _, _, _, _] => Some(Color::rgba(byte(0), byte(1), byte(2), byte(3))),
            _ => None,
        }
    }

    /// The same colour with its opacity multiplied by `opacity`, from 0 to 1.
    #[inline]
    #[must_use]
    pub fn faded(self, opacity: f32) -> Color {
        Color { a: (f32::from(self.a) * opacity.clamp(0.0, 1.0) + 0.5) as u8, ..self }
    }

    /// The colour `amount` of the way to `other`: 0 is this one and 1 is the other.
    #[must_use]
    pub fn lerp(self, other: Color, amount: f32) -> Color {
        let mix = |a: u8, b: u8| (f32::from(a) + (f32::from(b) - f32::from(a)) * amount.clamp(0.0, 1.0) + 0.5) as u8;
        Color::rgba(mix(self.r, other.r), mix(self.g, other.g), mix(self.b, other.b), mix(self.a, other.a))
    }
}

impl Default for Color {
    fn default() -> Self {
        Color::WHITE
    }
}

/// A colour that is written as people type it, such as `#ffcc88`. A field takes it by `#[serde(with = "HexColor")]`.
pub(crate) struct HexColor(pub Color);

impl HexColor {
    /// Writes `color` as a text.
    pub fn serialize<S: Serializer>(&Color { r, g, b, a }: &Color, serializer: S) -> Result<S::Ok, S::Error> {
        let opacity = if a == 255 { String::new() } else { format!("{a:02x}") };
        serializer.serialize_str(&format!("#{r:02x}{g:02x}{b:02x}{opacity}"))
    }

    /// Reads one from a text.
    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Color, D::Error> {
        let text = String::deserialize(deserializer)?;
        Color::from_hex(&text).ok_or_else(|| de::Error::custom(format!("{text:?} is not a colour such as \"#ffcc88\"")))
    }
}

impl<'de> Deserialize<'de> for HexColor {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        HexColor::deserialize(deserializer).map(HexColor)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hex_colours_read_in_every_length_and_case() {
        assert_eq!(Color::from_hex("#2F6b3a"), Some(Color::rgb(0x2f, 0x6b, 0x3a)));
        assert_eq!(Color::from_hex("f80"), Some(Color::rgb(255, 0x88, 0)));
        assert_eq!(Color::from_hex("#01020304"), Some(Color::rgba(1, 2, 3, 4)));
        assert_eq!(Color::from_hex("#12345"), None);
        assert_eq!(Color::from_hex("#ééé"), None);
    }
}
