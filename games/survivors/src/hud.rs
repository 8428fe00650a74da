//! What is drawn over the game.

use crate::night::{DAWN, SECOND};
use crate::timetable;
use crate::upgrades;
use adventure::kit::Experience;
use adventure::{prelude::*, tr};

const GOLD: Color = Color::rgb(255, 224, 120);
const RED: Color = Color::rgb(255, 100, 100);
const PALE: Color = Color::rgb(200, 204, 220);
/// What lies behind text, so that it can be read over a crowd.
const SHADE: Color = Color::rgba(12, 10, 26, 215);
/// For how many ticks the name of a stage shows.
const ANNOUNCED: u64 = 5 * SECOND;
/// The room that the picture of an upgrade takes, in pixels.
const ICON: f32 = 21.0;

fn centred(color: Color) -> TextStyle {
    TextStyle::new(color).with_align(Align::Centre).with_shadow(true)
}

/// `1:05` for 65 seconds' worth of ticks.
fn minutes(ticks: u64) -> String {
    format!("{}:{:02}", ticks / SECOND / 60, ticks / SECOND % 60)
}

/// `12,345` for 12345.
fn thousands(number: usize) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", thousands(number / 1000), number % 1000) }
}

/// Draws the HUD, `clock` ticks into the night.
pub fn draw(view: &View, canvas: &mut Canvas, clock: u64) {
    let size = canvas.size();
    canvas.rect(Vec2::ZERO, Vec2::new(size.x, 32.0), SHADE);
    canvas.bar(Vec2::ZERO, Vec2::new(size.x, 6.0), Experience::progress(view), Color::rgb(90, 200, 255));
    canvas.text(&format!("Lv {}", Experience::level(view)), Vec2::new(6.0, 13.0), GOLD);
    draw_upgrades(view, canvas, Vec2::new(44.0, 9.0));
    let left = DAWN.saturating_sub(clock).next_multiple_of(SECOND);
    let color = if left <= 30 * SECOND { GOLD } else { Color::WHITE };
    canvas.text_with(&minutes(left), Vec2::new(size.x / 2.0, 7.0), centred(color).with_scale(2.0));
    canvas.text("to dawn", Vec2::new(size.x / 2.0 + 30.0, 16.0), PALE);

    canvas.sprite_with("zombie", Vec2::new(size.x - 186.0, 20.0), Look::new().with_frame(0));
    canvas.text(&format!("{} risen", thousands(view.monster_count())), Vec2::new(size.x - 176.0, 13.0), Color::WHITE);
    canvas.sprite("icons/skull", Vec2::new(size.x - 88.0, 19.0));
    canvas.text(
        &tr!("{slain} slain", slain = thousands(view.defeated() as usize)),
        Vec2::new(size.x - 80.0, 13.0),
        PALE,
    );

    if let Some((words, age)) = timetable::stage(clock).filter(|&(_, age)| age < ANNOUNCED && view.outcome().is_none())
    {
        let opacity = (age.min(ANNOUNCED - age) as f32 / 20.0).min(1.0);
        let style = centred(GOLD.faded(opacity)).with_scale(if words.len() > 40 { 1.0 } else { 2.0 });
        let (room, top) = (canvas.text_size(words, style) + Vec2::new(24.0, 10.0), size.y - 56.0);
        canvas.rect(Vec2::new((size.x - room.x) / 2.0, top), room, SHADE.faded(opacity));
        canvas.text_with(words, Vec2::new(size.x / 2.0, top + 5.0), style);
    }
}

/// Draws a row of the upgrades that the witch has, each with a mark for each rank.
fn draw_upgrades(view: &View, canvas: &mut Canvas, top_left: Vec2) {
    for (index, (item, row)) in upgrades::all(view).into_iter().filter(|(item, _)| view.count(item) > 0).enumerate() {
        let centre = top_left + Vec2::new((index as f32 + 0.5) * ICON, 8.0);
        canvas.sprite(&row.sprite, centre);
        for rank in 0..row.max {
            let at = centre + Vec2::new(3.0 * rank as f32 - 1.5 * row.max as f32, 10.0);
            canvas.rect(at, Vec2::splat(2.0), if rank < view.count(item) { GOLD } else { PALE.faded(0.25) });
        }
    }
}

/// Draws the end screen.
pub fn draw_outcome(view: &View, canvas: &mut Canvas, outcome: Outcome, clock: u64) {
    if view.since_outcome() < 30.0 {
        return;
    }
    let (size, middle) = (Vec2::new(270.0, 124.0), canvas.size().x / 2.0);
    let corner = Vec2::new(middle - size.x / 2.0, canvas.size().y / 2.0 + 28.0);
    let line = |y: f32| Vec2::new(middle, corner.y + y);
    let (title, color) =
        if outcome == Outcome::Won { (tr("You saw the dawn!"), GOLD) } else { (tr("The night took you"), RED) };
    canvas.panel_round(corner, size);
    canvas.text_with(title, line(10.0), centred(color).with_scale(2.0));
    let (time, slain) = (minutes(clock.min(DAWN)), thousands(view.defeated() as usize));
    let score =
        [tr!("Lasted {time}"), tr!("Level {level}", level = Experience::level(view)), tr!("{slain} slain")].join("   ");
    canvas.text_with(&score, line(44.0), centred(Color::WHITE));
    draw_upgrades(view, canvas, line(66.0) - Vec2::new(view.items().len() as f32 * ICON / 2.0, 0.0));
    if let Some(control) = view.control_name(Button::Attack) {
        canvas.text_with(&format!("{control}: play again"), line(100.0), centred(PALE));
    }
}
