//! A theme's colours.

use crate::base::{Color, is_slip_of, loose_name};

/// The colours of the game's theme, from [`Canvas::colors`](crate::Canvas::colors). Each is the key of the same name
/// under `colors` in `[ui]`. One for text on a panel that the theme does not give is made to stand out from the panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ThemeColors {
    /// Words on a panel.
    pub text: Color,
    /// The entries that are not chosen, and descriptions.
    pub dim: Color,
    /// Hints and dates.
    pub faint: Color,
    /// The entry under the cursor, headings, and who speaks.
    pub chosen: Color,
    /// Good news, such as a new upgrade.
    pub good: Color,
    /// Bad news, such as the end of the game.
    pub bad: Color,
    /// The inside of a panel. With a nine-slice, it is the mean of that one's middle.
    pub panel: Color,
    /// The line round the built-in panel.
    pub frame: Color,
    /// Words that lie straight over the game.
    pub hud: Color,
    /// Large words that lie straight over the game, such as its title.
    pub title: Color,
    /// What dims the game under a menu.
    pub shade: Color,
    /// The shadow of words.
    pub shadow: Color,
}

/// The keys, in the order of [`ThemeColors::each`].
const NAMES: [&str; 12] =
    ["text", "dim", "faint", "chosen", "good", "bad", "panel", "frame", "hud", "title", "shade", "shadow"];

/// The colours that any text can name.
const HUES: [(&str, Color); 10] = [
    ("red", Color::rgb(255, 90, 90)),
    ("orange", Color::rgb(255, 160, 60)),
    ("yellow", Color::rgb(255, 224, 120)),
    ("gold", Color::rgb(255, 200, 60)),
    ("green", Color::rgb(90, 230, 110)),
    ("blue", Color::rgb(90, 160, 255)),
    ("purple", Color::rgb(200, 120, 255)),
    ("pink", Color::rgb(255, 130, 200)),
    ("grey", Color::rgb(160, 160, 170)),
    ("gray", Color::rgb(160, 160, 170)),
];

impl Default for ThemeColors {
    fn default() -> Self {
        ThemeColors {
            text: Color::WHITE,
            dim: Color::rgb(200, 204, 220),
            faint: Color::rgb(139, 146, 176),
            chosen: Color::rgb(255, 224, 120),
            good: Color::rgb(130, 240, 150),
            bad: Color::rgb(240, 100, 100),
            panel: Color::rgba(0x22, 0x20, 0x3c, 0xf4),
            frame: Color::rgb(0xe8, 0xdc, 0xc0),
            hud: Color::WHITE,
            title: Color::rgb(255, 224, 120),
            shade: Color::rgba(16, 12, 28, 150),
            shadow: Color::rgb(0x14, 0x10, 0x20),
        }
    }
}

impl ThemeColors {
    /// Those that are `given` by name, and others that suit them and the `paper` of a nine-slice.
    pub(super) fn new(given: &[(String, Color)], paper: Option<Color>) -> Self {
        let find = |name: &str| given.iter().rfind(|(known, _)| known == name).map(|&(_, color)| color);
        let mut colors = ThemeColors::default();
        colors.panel = paper.or(find("panel")).unwrap_or(colors.panel);
        if colors.is_light() {
            // Dark shades of the panel's own hue look as if they had been drawn with it.
            let ink = |amount: f32| Color { a: 255, ..colors.panel }.lerp(Color::rgb(16, 8, 16), amount);
            (colors.text, colors.dim, colors.faint, colors.frame) = (ink(0.92), ink(0.8), ink(0.62), ink(0.55));
            (colors.chosen, colors.bad) = (Color::rgb(150, 16, 40), Color::rgb(170, 20, 20));
            colors.good = Color::rgb(10, 110, 50);
        }
        let paper = colors.panel;
        for (index, color) in colors.each().into_iter().enumerate().filter(|&(index, _)| NAMES[index] != "panel") {
            *color = find(NAMES[index]).unwrap_or(if index < 6 { legible(*color, paper) } else { *color });
        }
        colors
    }

    /// Each of them. The first six are for text on a panel.
    fn each(&mut self) -> [&mut Color; 12] {
        let ThemeColors { text, dim, faint, chosen, good, bad, panel, frame, hud, title, shade, shadow } = self;
        [text, dim, faint, chosen, good, bad, panel, frame, hud, title, shade, shadow]
    }

    /// Whether dark words are the easier to read on the panel.
    pub(crate) fn is_light(&self) -> bool {
        is_light(self.panel)
    }

    /// Those that suit words in `ink`. Light words are not on a light panel, but over the game.
    pub(super) fn beside(self, ink: Color) -> Self {
        if self.is_light() && is_light(ink) { ThemeColors::default() } else { self }
    }

    /// What marks the row that is chosen.
    pub(crate) fn highlight(&self) -> Color {
        Color::rgba(255, 255, 255, if self.is_light() { 90 } else { 34 })
    }

    /// The one that a text calls `name`: one of these, or a hue in a shade that can be read on the panel.
    pub(super) fn named(mut self, name: &str) -> Option<Color> {
        let hue = HUES
            .iter()
            .find(|hue| hue.0 == name)
            .map(|&(_, color)| legible(if self.is_light() { vivid(color) } else { color }, self.panel));
        hue.or(NAMES.iter().position(|&known| known == name).map(|index| *self.each()[index]))
    }

    /// Any name will do for a colour of the game's own, but for one that looks like a slip.
    pub(super) fn check_name(name: &str) -> Result<(), String> {
        let name = loose_name(name);
        let is_known = NAMES.contains(&&*name) || HUES.iter().any(|hue| hue.0 == name);
        match NAMES.iter().find(|known| !is_known && is_slip_of(&name, known)) {
            Some(meant) => Err(format!("no colour is called {name:?}; did you mean {meant:?}?")),
            None => Ok(()),
        }
    }
}

/// `color` with no white in it, so that it keeps its hue when it is darkened. A grey stays as it is.
fn vivid(color @ Color { r, g, b, .. }: Color) -> Color {
    let (least, most) = (r.min(g).min(b), r.max(g).max(b));
    let part = |part: u8| (u32::from(part - least) * 255 / u32::from(most - least)) as u8;
    if most - least > 32 { Color::rgb(part(r), part(g), part(b)) } else { color }
}

/// How much light `color` gives, as contrast is measured: from 0.05 for black to 1.05 for white.
fn brightness(color: Color) -> f32 {
    // The cubic is within 0.002 of sRGB's curve.
    let linear = |byte: u8| {
        let value = f32::from(byte) / 255.0;
        value * (value * (value * 0.305_306 + 0.682_171) + 0.012_523)
    };
    0.05 + 0.2126 * linear(color.r) + 0.7152 * linear(color.g) + 0.0722 * linear(color.b)
}

/// Whether black stands out from `paper` more than white does.
fn is_light(paper: Color) -> bool {
    brightness(paper) / 0.05 > 1.05 / brightness(paper)
}

/// `color`, darkened or lightened until its contrast with `paper` is a little over 4.5 to 1.
fn legible(color: Color, paper: Color) -> Color {
    let end = if is_light(paper) { Color::BLACK } else { Color::WHITE };
    let contrast =
        |color: &Color| brightness(*color).max(brightness(paper)) / brightness(*color).min(brightness(paper));
    (0..20_u8).map(|step| color.lerp(end, f32::from(step) / 20.0)).find(|it| contrast(it) >= 4.7).unwrap_or(end)
}
