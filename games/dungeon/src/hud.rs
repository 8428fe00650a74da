//! What is drawn over the game. The hero adds the item in hand.

use crate::Warden;
use adventure::{prelude::*, tr};

pub const SHADE: Color = Color::rgba(16, 12, 28, 170);
pub const GOLD: Color = Color::rgb(255, 224, 120);
/// For how many ticks a screen's name shows.
const NAME_TICKS: f32 = 130.0;

/// Draws hearts, coins and keys, and under them the boss's health or the name of the screen.
pub fn draw(view: &View, canvas: &mut Canvas) {
    draw_evening(view, canvas);
    let hearts = defaults::rules::hearts_size(view, canvas);
    canvas.rect(Vec2::splat(2.0), hearts + Vec2::new(6.0, 5.0), SHADE);
    defaults::rules::draw_hearts(view, canvas);

    let (style, height) = (TextStyle::new(GOLD).with_scale(canvas.text_scale()), canvas.line_height() + 2.0);
    let mut right = canvas.size().x - 2.0;
    for item in ["coin", "key", "boss_key"].into_iter().filter(|&item| item == "coin" || view.count(item) > 0) {
        let text = view.count(item).to_string();
        let width = 18.0 + canvas.text_size(&text, style).x;
        right -= width;
        canvas.rect(Vec2::new(right, 2.0), Vec2::new(width, height), SHADE);
        canvas.sprite(&format!("icons/{item}"), Vec2::new(right + 7.5, 2.5 + height / 2.0));
        canvas.text_with(&text, Vec2::new(right + 15.0, 3.0), style.with_color(Color::WHITE));
    }

    let foot = Vec2::new(canvas.size().x / 2.0, canvas.size().y - height - 2.0);
    match view.all::<Warden>().first().filter(|_| view.flag("warden_awake")) {
        Some(warden) => {
            let health = warden.health() as f32 / warden.max_health() as f32;
            let name = tr("The Warden");
            let width = canvas.text_size(name, style).x + 160.0;
            let left = foot - Vec2::new(width / 2.0, 0.0);
            canvas.rect(left, Vec2::new(width, height), SHADE);
            canvas.text_with(name, left + Vec2::new(5.0, 1.0), style);
            let at = left + Vec2::new(width - 149.0, height / 2.0 - 3.0);
            canvas.bar(at, Vec2::new(144.0, 6.0), health, Color::rgb(230, 70, 80));
        }
        None => draw_name(view, canvas, foot, style),
    }
}

/// Out of doors, lays the low sun's light over the screen from the east, with motes drifting in it.
fn draw_evening(view: &View, canvas: &mut Canvas) {
    if view.music() != Some("overworld") && !["emberwick", "farm"].contains(&view.screen().name()) {
        return;
    }
    let size = canvas.size();
    for strip in 0..46_u8 {
        let light = Color::rgba(70, 30, 130, 30).lerp(Color::rgba(255, 140, 50, 24), f32::from(strip) / 45.0);
        canvas.rect(Vec2::new(f32::from(strip) * 8.0, 0.0), Vec2::new(8.0, size.y), light);
    }
    for mote in (0..14_u8).map(f32::from) {
        let sway = Vec2::from_angle(view.time() / 70.0 + mote * 2.4);
        let x = (mote * 97.0 - view.time() * (0.1 + mote / 90.0)).rem_euclid(size.x);
        let at = Vec2::new(x, (mote * 61.0) % size.y + sway.y * 7.0);
        canvas.rect(at, Vec2::splat(1.0), GOLD.faded(0.6 + 0.4 * sway.x));
    }
}

/// Shows `old_mill` as "Old Mill" for a moment after the player comes.
fn draw_name(view: &View, canvas: &mut Canvas, foot: Vec2, style: TextStyle) {
    let opacity = ((NAME_TICKS - view.since_arrival() as f32) / 25.0).min(1.0);
    if opacity <= 0.0 || view.menu_is_open() || view.outcome().is_some() {
        return;
    }
    let capital = |word: &str| word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect();
    let name = view.screen().name().split('_').map(capital).collect::<Vec<String>>().join(" ");
    canvas.rect(Vec2::new(2.0, foot.y), canvas.text_size(&name, style) + Vec2::new(12.0, 2.0), SHADE.faded(opacity));
    canvas.text_with(&name, Vec2::new(8.0, foot.y + 1.0), style.with_color(GOLD.faded(opacity)));
}
