//! The table `[ui]`, as a program gives it.

use crate::base::{Color, Value};

/// How every box, menu and HUD looks and sounds: the table `[ui]` of a world file, for
/// [`Game::set_theme`](crate::Game::set_theme).
///
/// ```
/// use adventure::{Theme, prelude::*};
///
/// let theme = Theme::new().with_color("panel", Color::rgb(240, 224, 190)).with_cursor("star");
/// Game::new().set_theme(theme)?;
/// # Ok::<(), adventure::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct Theme {
    pub(crate) keys: Vec<(String, Value)>,
}

/// `words` as a value.
fn text(words: &str) -> Value {
    Value::Text(words.to_owned())
}

/// A table of one key.
fn table(key: &str, value: Value) -> Value {
    Value::Table(vec![(key.to_owned(), value)])
}

impl Theme {
    /// The framework's own look.
    pub fn new() -> Self {
        Theme::default()
    }

    /// Sets any key of `[ui]`, as a file would. The other methods are short for this one.
    pub fn with(mut self, key: &str, value: Value) -> Self {
        self.keys.push((key.to_owned(), value));
        self
    }

    /// Makes every box of the picture `sprite`, a nine-slice of which `border` pixels on each side do not stretch.
    pub fn with_panel(self, sprite: &str, border: u32) -> Self {
        let keys = vec![("sprite".to_owned(), text(sprite)), ("border".to_owned(), Value::Int(border.into()))];
        self.with("panel", Value::Table(keys))
    }

    /// Writes in the font `NAME.ttf` or `NAME.otf`. Each further one is a fallback, for letters that those
    /// before it lack.
    pub fn with_font(mut self, name: &str) -> Self {
        if let Some((_, Value::List(fonts))) = self.keys.iter_mut().rfind(|(key, _)| key == "font") {
            fonts.push(text(name));
            return self;
        }
        self.with("font", Value::List(vec![text(name)]))
    }

    /// Puts the font `name` before the others while the game is in the language `tag`.
    pub fn with_font_for(self, tag: &str, name: &str) -> Self {
        self.with("font_for", table(tag, text(name)))
    }

    /// Sets one of the [`ThemeColors`](crate::ThemeColors), or names a colour of the game's own for its texts.
    pub fn with_color(self, name: &str, Color { r, g, b, a }: Color) -> Self {
        self.with("colors", table(name, Value::Text(format!("#{:08x}", u32::from_be_bytes([r, g, b, a])))))
    }

    /// Points at a menu's entry with `sprite`.
    pub fn with_cursor(self, sprite: &str) -> Self {
        self.with("cursor", text(sprite))
    }

    /// Shows health with the picture `sprite`: a strip of square frames, from an empty heart to a full one.
    pub fn with_hearts(self, sprite: &str) -> Self {
        self.with("hearts", text(sprite))
    }

    /// Plays the sound `own` for `select`, `confirm`, `deny` or `talk`.
    pub fn with_sound(self, name: &str, own: &str) -> Self {
        self.with("sounds", table(name, text(own)))
    }
}
