//! A few words over the game.

use crate::base::{Color, Error, Rect, TICKS_PER_SECOND, Vec2};
use crate::draw::{Align, Canvas, TextStyle};
use std::fmt::Display;

/// For how many ticks a notice fades as it ends.
const FADE: f32 = 20.0;
/// The most letters of an error that are shown. The terminal gets all.
const LONGEST: usize = 280;
/// The dark ground under words.
pub(super) const SHADE: Color = Color::rgb(12, 10, 22);
/// The height of the strip along the bottom, in pixels.
const STRIP: f32 = 18.0;

/// The last thing that there was to say.
#[derive(Default)]
pub(super) struct Notice {
    text: String,
    is_bad: bool,
    /// For how many more ticks it shows.
    left: u32,
    /// What has been said by `fail_once`.
    told: Vec<&'static str>,
}

impl Notice {
    /// Shows `text` for as long as it takes to read.
    pub fn say(&mut self, text: impl Into<String>) {
        let text: String = text.into();
        self.left = TICKS_PER_SECOND * 3 / 2 + 3 * text.chars().count() as u32;
        (self.text, self.is_bad) = (text, false);
    }

    /// Shows `text` until there is something else to say.
    pub fn keep(&mut self, text: &str) {
        self.say(text);
        self.left = u32::MAX;
    }

    /// Shows that `what` has gone wrong and why, and prints that too.
    pub fn fail(&mut self, what: &str, error: &Error) {
        print("warning", &format_args!("{}: {error}", what.to_lowercase()));
        let name = error.file().and_then(|file| file.file_name()).map(|name| name.to_string_lossy());
        let place = name.zip(error.line()).map(|(name, line)| format!("{name}, line {line}: ")).unwrap_or_default();
        self.say(format!("{what}: {place}{}", error.message()).chars().take(LONGEST).collect::<String>());
        self.is_bad = true;
    }

    /// The same, for what the game tries unasked, again and again.
    pub fn fail_once(&mut self, what: &'static str, error: &Error) {
        if !self.told.contains(&what) {
            self.told.push(what);
            self.fail(what, error);
        }
    }

    /// Lets a tick pass.
    pub fn age(&mut self) {
        self.left = self.left.saturating_sub(1);
    }

    /// What it says, while it shows.
    pub fn text(&self) -> Option<&str> {
        (self.left > 0).then_some(&self.text)
    }

    /// Draws it on a dark ground: above where a strip would be, or `at_top`, where a menu has no entries.
    pub fn draw(&self, canvas: &mut Canvas, at_top: bool) {
        const PADDING: Vec2 = Vec2::new(4.0, 1.0);
        let Some(text) = self.text() else { return };
        // What has gone wrong is translated, and its cause is as the system or the file's reader put it.
        let text = match text.split_once(": ").filter(|_| self.is_bad) {
            Some((what, cause)) => format!("{}: {cause}", canvas.translate(what)),
            None => canvas.translate(text),
        };
        let (colors, is_framed) = (canvas.colors(), canvas.has_own_panel());
        let [bad, plain] = if is_framed { [colors.bad, colors.text] } else { [Color::rgb(255, 160, 140), colors.hud] };
        let (opacity, frame) = ((self.left as f32 / FADE).min(1.0), canvas.panel_rim());
        canvas.set_camera(Vec2::ZERO);
        let style = TextStyle::new(if self.is_bad { bad } else { plain }.faded(opacity)).with_translation(false);
        let style = style.with_scale(canvas.text_scale()).with_wrap(canvas.size().x - 24.0 - 2.0 * frame);
        let size = canvas.text_size(&text, style) + PADDING * 2.0;
        let spare = canvas.size() - size;
        let at = Vec2::new((spare.x / 2.0).floor(), if at_top { 8.0 + frame } else { spare.y - STRIP - 4.0 - frame });
        canvas.plate(Rect::new(at, size), SHADE.faded(opacity));
        canvas.text_with(&text, at + PADDING, style);
    }
}

/// Draws a strip along the bottom of the view, with words at each end and a bar that is `full` from 0 to 1.
pub(super) fn strip(canvas: &mut Canvas, left: &str, right: &str, full: f32) {
    const BLUE: Color = Color::rgb(140, 220, 255);
    canvas.set_camera(Vec2::ZERO);
    let (width, corner) = (canvas.size().x, Vec2::new(0.0, canvas.size().y - STRIP));
    canvas.rect(corner, Vec2::new(width, STRIP), SHADE);
    canvas.rect(corner, Vec2::new(width, 2.0), BLUE.faded(0.25));
    canvas.rect(corner, Vec2::new(width * full.min(1.0), 2.0), BLUE);
    let style = TextStyle::new(BLUE);
    canvas.text_with(left, corner + Vec2::splat(4.0), style);
    if canvas.text_size(left, style).x + canvas.text_size(right, style).x + 16.0 <= width {
        canvas.text_with(right, corner + Vec2::new(width - 4.0, 4.0), style.with_align(Align::Right));
    }
}

/// Prints a message of some `kind`. Unlike `eprintln`, it does not panic when the terminal has gone.
pub(super) fn print(kind: &str, message: &dyn Display) {
    #[cfg(target_arch = "wasm32")]
    web_sys::console::warn_1(&format!("{kind}: {message}").into());
    use std::io::Write;
    writeln!(std::io::stderr(), "{kind}: {message}").ok();
}

/// A number of ticks as minutes and seconds, with the hours if there are any.
pub(super) fn clock(ticks: u64) -> String {
    let seconds = ticks / u64::from(TICKS_PER_SECOND);
    match [seconds / 3600, seconds / 60 % 60, seconds % 60] {
        [0, minutes, seconds] => format!("{minutes}:{seconds:02}"),
        [hours, minutes, seconds] => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
