//! The last picture: night falls at last.

use crate::hud::{GOLD, SHADE};
use adventure::{prelude::*, tr};

/// Fades from the temple to the title's hill, where the light goes and the closing words come.
pub fn draw(view: &View, canvas: &mut Canvas) {
    let after = |start: f32, ticks: f32| ((view.since_outcome() - start) / ticks).clamp(0.0, 1.0);
    let (size, seconds) = (canvas.size(), view.now() / u64::from(TICKS_PER_SECOND));
    let light = Color::WHITE.lerp(Color::rgb(70, 80, 170), after(60.0, 240.0));
    canvas.sprite_with("title", size / 2.0, Look::new().with_tint(light.faded(after(30.0, 30.0))));

    let shown = after(60.0, 30.0);
    let (scale, height) = (canvas.text_scale(), canvas.line_height());
    let style =
        |color: Color| TextStyle::new(color.faded(shown)).with_align(Align::Centre).with_shadow(true).with_scale(scale);
    let line = |top: f32| Vec2::new(size.x / 2.0, top);
    let (words, foot) = (view.game_info().map_or("", |info| &info.ending), size.y - 2.0 * height - 12.0);
    canvas.text_with("You win!", line(30.0), style(GOLD).with_scale(2.0));
    canvas.text_with(words, line(62.0), canvas.fitted(words, style(Color::WHITE), Vec2::new(size.x, foot - 62.0)));

    let monsters = tr!("{count} monster", "{count} monsters", view.defeated());
    let hearts = view.describe_item("heart", view.player().max_health() / 10);
    let score = format!("{}:{:02}   {monsters}   {hearts}", seconds / 60, seconds % 60);
    let again = view.control_name(Button::Attack).map(|control| tr!("{control}: play again")).unwrap_or_default();
    canvas.rect(Vec2::new(0.0, foot), Vec2::new(size.x, size.y - foot), SHADE.faded(shown));
    for (text, top, color) in [(score, foot + 5.0, GOLD), (again, foot + height + 7.0, Color::WHITE)] {
        canvas.text_with(&text, line(top), canvas.fitted(&text, style(color), Vec2::new(size.x, height)));
    }
}
