//! A few words over the game.

use crate::base::{Color, Error, TICKS_PER_SECOND, Vec2};
use crate::draw::{Canvas, TextStyle};
use std::fmt::Display;

/// For how many ticks a notice fades as it ends.
const FADE: f32 = 20.0;
/// The most letters of an error that are shown. The terminal gets all.
const LONGEST: usize = 240;
/// The dark ground under a label.
pub(super) const SHADE: Color = Color::rgba(12, 10, 22, 215);

/// The last thing that there was to say.
#[derive(Default)]
pub(super) struct Notice {
    text: String,
    is_bad: bool,
    /// For how many more ticks it shows.
    left: u32,
}

impl Notice {
    /// Shows `text` for as long as it takes to read.
    pub fn say(&mut self, text: impl Into<String>) {
        let text: String = text.into();
        *self = Notice { left: TICKS_PER_SECOND * 3 / 2 + 3 * text.chars().count() as u32, is_bad: false, text };
    }

    /// Shows that `what` has gone wrong and why, and prints that too.
    pub fn fail(&mut self, what: &str, error: &Error) {
        print("warning", &format_args!("{}: {error}", what.to_lowercase()));
        let name = error.file().and_then(|file| file.file_name()).map(|name| name.to_string_lossy());
        let place = name.zip(error.line()).map(|(name, line)| format!("{name}, line {line}: ")).unwrap_or_default();
        self.say(format!("{what}: {place}{}", error.message()).chars().take(LONGEST).collect::<String>());
        self.is_bad = true;
    }

    /// Lets a tick pass.
    pub fn age(&mut self) {
        self.left = self.left.saturating_sub(1);
    }

    /// What it says, while it shows.
    pub fn text(&self) -> Option<&str> {
        (self.left > 0).then_some(&self.text)
    }

    /// Draws it.
    pub fn draw(&self, canvas: &mut Canvas) {
        if let Some(text) = self.text() {
            let color = if self.is_bad { Color::rgb(255, 160, 140) } else { Color::WHITE };
            label(canvas, text, Corner::LowMiddle, color, (self.left as f32 / FADE).min(1.0));
        }
    }
}

/// Where a label goes.
#[derive(Clone, Copy)]
pub(super) enum Corner {
    BottomLeft,
    /// Above a line at the bottom.
    LowMiddle,
}

/// Draws `text` on a dark ground, in screen pixels.
pub(super) fn label(canvas: &mut Canvas, text: &str, corner: Corner, color: Color, opacity: f32) {
    const PADDING: Vec2 = Vec2::new(4.0, 1.0);
    canvas.set_camera(Vec2::ZERO);
    let style = TextStyle::new(color.faded(opacity)).with_wrap(canvas.size().x - 24.0);
    let size = canvas.text_size(text, style) + PADDING * 2.0;
    let spare = canvas.size() - size;
    let at = match corner {
        Corner::BottomLeft => Vec2::new(3.0, spare.y - 3.0),
        Corner::LowMiddle => Vec2::new((spare.x / 2.0).floor(), spare.y - 24.0),
    };
    canvas.rect(at, size, SHADE.faded(opacity));
    canvas.text_with(text, at + PADDING, style);
}

/// Prints a message of some `kind`. Unlike `eprintln`, it does not panic when the terminal has gone.
pub(super) fn print(kind: &str, message: &dyn Display) {
    use std::io::Write;
    writeln!(std::io::stderr(), "{kind}: {message}").ok();
}
