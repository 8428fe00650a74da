//! The ending and the credits that a game gives in `[game]`.

use super::hud::centred;
use crate::base::{Color, Vec2};
use crate::content::GameInfo;
use crate::draw::{Canvas, Look};
use crate::sim::View;

/// The colour of the hint at the bottom.
pub(super) const PALE: Color = Color::rgb(200, 204, 220);
/// For how many ticks the words stand still, and how many pixels a tick they then roll if they are too many.
const STILL_TICKS: f32 = 240.0;
const ROLL_SPEED: f32 = 0.25;
/// The colour of the night behind them.
const DARK: Color = Color::rgb(12, 10, 26);

/// The height of the strip at the bottom, which stays clear for the score.
pub(super) fn foot(canvas: &Canvas) -> f32 {
    2.0 * canvas.line_height() + 12.0
}

/// Whether `info` has anything to show.
pub(super) fn is_given(info: &GameInfo) -> bool {
    !(info.ending.is_empty() && info.ending_picture.is_empty() && info.credits.is_empty())
}

/// Fades from the game to the ending's picture and words.
pub(super) fn draw(view: &View, canvas: &mut Canvas, info: &GameInfo) {
    let after = |start: f32| ((view.since_outcome() - start) / 30.0).clamp(0.0, 1.0);
    let (size, shown) = (canvas.size(), after(50.0));
    canvas.rect(Vec2::ZERO, size, DARK.faded(after(20.0)));
    if !info.ending_picture.is_empty() {
        let look = Look::new().with_scale((size.x / 384.0).max(size.y / 216.0).max(1.0));
        canvas.sprite_with(&info.ending_picture, size / 2.0, look.with_tint(Color::rgb(150, 150, 170).faded(shown)));
    }
    let credits = Vec::from_iter(info.credits.iter().map(|line| view.words(canvas, line))).join("\n");
    let (ending, colors, foot) = (view.words(canvas, &info.ending), canvas.colors(), foot(canvas));
    let style = |color: Color| centred(canvas, color.faded(shown)).with_wrap(size.x * 0.85).with_marks(true);
    let blocks = [
        ("The end", style(colors.title).with_scale(2.0 * canvas.text_scale())),
        (ending.trim(), style(colors.hud).with_translation(false)),
        (credits.trim(), style(Color::rgb(170, 190, 240)).with_translation(false)),
    ];
    let blocks = blocks.iter().filter(|(text, _)| !text.is_empty());
    let height: f32 = blocks.clone().map(|&(text, style)| canvas.text_size(text, style).y + 12.0).sum();
    let spare = size.y - foot - 12.0 - height;
    let rolled = ((view.since_outcome() - STILL_TICKS) * ROLL_SPEED).clamp(0.0, (-spare).max(0.0));
    let mut top = (12.0 + spare.max(0.0) / 2.0 - rolled).round();
    for &(text, style) in blocks {
        canvas.text_with(text, Vec2::new(size.x / 2.0, top), style);
        top += canvas.text_size(text, style).y + 12.0;
    }
    canvas.rect(Vec2::new(0.0, size.y - foot), Vec2::new(size.x, foot), DARK.faded(shown));
}
