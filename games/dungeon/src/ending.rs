//! The last picture: night falls at last.

use crate::hud::{GOLD, SHADE};
use adventure::prelude::*;

/// Fades from the temple to the title's hill, where the light goes and the closing words come.
pub fn draw(view: &View, canvas: &mut Canvas) {
    let after = |start: f32, ticks: f32| ((view.since_outcome() - start) / ticks).clamp(0.0, 1.0);
    let (size, seconds) = (canvas.size(), view.now() / u64::from(TICKS_PER_SECOND));
    let light = Color::WHITE.lerp(Color::rgb(70, 80, 170), after(60.0, 240.0));
    canvas.sprite_with("title", size / 2.0, Look::new().with_tint(light.faded(after(30.0, 30.0))));

    let shown = after(60.0, 30.0);
    let style = |color: Color| TextStyle::new(color.faded(shown)).with_align(Align::Centre).with_shadow(true);
    let line = |top: f32| Vec2::new(size.x / 2.0, top);
    canvas.text_with("You win!", line(30.0), style(GOLD).with_scale(2.0));
    canvas.text_with(view.game_info().map_or("", |info| &info.ending), line(62.0), style(Color::WHITE));

    let hearts = view.player().max_health() / 10;
    let score = format!("{}:{:02}   {} monsters   {hearts} hearts", seconds / 60, seconds % 60, view.defeated());
    canvas.rect(Vec2::new(0.0, size.y - 36.0), Vec2::new(size.x, 36.0), SHADE.faded(shown));
    canvas.text_with(&score, line(size.y - 31.0), style(GOLD));
    if let Some(control) = view.control_name(Button::Attack) {
        canvas.text_with(&format!("{control}: play again"), line(size.y - 17.0), style(Color::WHITE));
    }
}
