//! What the default rules draw over the game.

use super::ending;
use super::sword::{POWER, POWER_TICKS};
use crate::base::{Color, TICKS_PER_SECOND, Vec2};
use crate::content::built_in::MONEY;
use crate::draw::{Align, Canvas, TextStyle};
use crate::sim::{Button, Outcome, View};

/// The colour of titles.
pub(super) const GOLD: Color = Color::rgb(255, 224, 120);
/// What dims the game under a menu.
pub(super) const SHADE: Color = Color::rgba(16, 12, 28, 150);
/// For how many ticks the controls are shown.
const HINT_TICKS: f32 = 300.0;

/// Large centred letters.
pub(super) fn title_style(color: Color) -> TextStyle {
    centred(color).with_scale(2.0)
}

/// Centred letters with a shadow.
pub(super) fn centred(color: Color) -> TextStyle {
    TextStyle::new(color).with_align(Align::Centre).with_shadow(true)
}

/// Not a method: draws the player's health in the top left corner. A heart is 10 health, or more
/// where it would take over 20 hearts.
pub fn draw_hearts(view: &View, canvas: &mut Canvas) {
    let (health, most) = (u64::from(view.player().health()), u64::from(view.player().max_health()));
    let each = most.div_ceil(20).max(10);
    let halves = (2 * health).div_ceil(each);
    for heart in 0..most.div_ceil(each) {
        let name = ["icons/heart_empty", "icons/heart_half", "icons/heart_full"]
            [halves.saturating_sub(2 * heart).min(2) as usize];
        let beats = health * 4 <= most && heart == halves.saturating_sub(1) / 2 && view.now() % 30 < 8;
        canvas.sprite(name, Vec2::new(9.5 + 9.0 * heart as f32, if beats { 8.5 } else { 9.5 }));
    }
}

/// Draws an icon and a text after it, and returns where the next pair would go.
fn draw_count(canvas: &mut Canvas, icon: &str, text: &str, at: Vec2) -> Vec2 {
    let style = TextStyle::new(Color::WHITE).with_shadow(true);
    canvas.sprite(icon, at + Vec2::new(4.5, 5.5));
    canvas.text_with(text, at + Vec2::new(12.0, 0.0), style);
    at + Vec2::new(20.0 + canvas.text_size(text, style).x, 0.0)
}

fn clock(view: &View) -> String {
    let seconds = view.now() / u64::from(TICKS_PER_SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// The main controls, as the player has set them.
fn controls_hint(view: &View) -> String {
    let (items, listed) = (&view.catalog.items, view.catalog.start_items().is_some());
    let weapon =
        if listed { view.held_attack() } else { view.main_attack() }.map(|weapon| items.singular(&weapon.item));
    let has_weapon = listed && items.attacks().iter().any(|weapon| !weapon.on_attack && view.count(&weapon.item) > 0);
    let has_supplies = listed && view.held_rows().any(|row| row.is_consumable());
    let button = |button: Button, deed: Option<&str>| Some(format!("{}: {}", view.control_name(button)?, deed?));
    let hints = [
        view.controls.movement.as_ref().map(|control| format!("{control}: move")),
        button(Button::Attack, weapon.as_deref()),
        button(Button::Item, has_weapon.then_some("use")),
        button(Button::Inventory, has_supplies.then_some("items")),
        button(Button::Pause, Some("pause")),
    ];
    let gap = if has_weapon || has_supplies { "  " } else { "    " };
    let fitting = |line: String, hint: String| match format!("{line}{gap}{hint}") {
        longer if line.is_empty() => longer.trim_start().to_owned(),
        longer if listed && longer.chars().count() as f32 * 6.0 > view.view_size().x => line,
        longer => longer,
    };
    hints.into_iter().flatten().fold(String::new(), fitting)
}

/// Draws the whole HUD.
pub(super) fn draw(view: &View, canvas: &mut Canvas) {
    let size = canvas.size();
    draw_hearts(view, canvas);
    let mut at = Vec2::new(5.0, 16.0);
    for (item, row) in view.catalog.items.rows().filter(|&(item, row)| !row.icon.is_empty() && view.count(item) > 0) {
        at = draw_count(canvas, &row.icon, &view.count(item).to_string(), at);
    }
    if view.defeats_to_win() > 0 && (view.spawning() || view.facts.settings.defeats_to_win.is_some()) {
        let (text, share) = (
            format!("{}/{}", view.defeated(), view.defeats_to_win()),
            view.defeated() as f32 / view.defeats_to_win() as f32,
        );
        let width = 12.0 + canvas.text_size(&text, TextStyle::new(GOLD)).x;
        draw_count(canvas, "icons/skull", &text, Vec2::new(size.x - 5.0 - width, 4.0));
        canvas.bar(Vec2::new(size.x - 59.0, 17.0), Vec2::new(54.0, 4.0), share, GOLD);
    }
    let power = view.cooldown_left(view.player().id(), POWER);
    if power > 0 {
        canvas.sprite("star", Vec2::new(size.x / 2.0 - 34.0, 10.0));
        canvas.bar(Vec2::new(size.x / 2.0 - 24.0, 8.0), Vec2::new(60.0, 5.0), power as f32 / POWER_TICKS as f32, GOLD);
    }
    let hint = (HINT_TICKS - view.now() as f32) / 40.0;
    if hint > 0.0 && view.outcome().is_none() && !view.menu_is_open() {
        canvas.rect(Vec2::new(0.0, size.y - 17.0), Vec2::new(size.x, 17.0), SHADE.faded(hint));
        canvas.text_with(
            &controls_hint(view),
            Vec2::new(size.x / 2.0, size.y - 14.0),
            centred(Color::WHITE.faded(hint)),
        );
    }
}

/// Draws the end screen.
pub(super) fn draw_outcome(view: &View, canvas: &mut Canvas, outcome: Outcome) {
    if let Some(info) = view.game_info().filter(|info| outcome == Outcome::Won && ending::is_given(info)) {
        ending::draw(view, canvas, info);
        if view.since_outcome() > 60.0 {
            let top = canvas.size().y - ending::FOOT + 4.0;
            draw_score(view, canvas, Vec2::new(canvas.size().x / 2.0, top), 15.0);
        }
        return;
    }
    let (size, age) = (Vec2::new(190.0, 84.0), view.since_outcome());
    let rise = (1.0 - (age - 20.0) / 20.0).clamp(0.0, 1.0);
    // It keeps out of the way of the player's last pose.
    let low = view.to_screen(view.player().position()).y < canvas.size().y / 2.0;
    let top = canvas.size().y / 2.0 + if low { 10.0 } else { -10.0 - size.y };
    let corner = Vec2::new((canvas.size().x - size.x) / 2.0, top + rise * rise * canvas.size().y);
    let middle = corner.x + size.x / 2.0;
    canvas.rect(Vec2::ZERO, canvas.size(), SHADE.faded(age / 50.0));
    canvas.panel(corner, size);
    let (title, color) =
        if outcome == Outcome::Won { ("You win!", GOLD) } else { ("Game over", Color::rgb(240, 100, 100)) };
    canvas.text_with(title, Vec2::new(middle, corner.y + 9.0), title_style(color));
    draw_score(view, canvas, Vec2::new(middle, corner.y + 40.0), 22.0);
}

/// Draws the defeats, the money and the time below `top`, and how to play again `gap` pixels further down.
fn draw_score(view: &View, canvas: &mut Canvas, top: Vec2, gap: f32) {
    let money = view.item(MONEY).map(|row| &*row.icon).filter(|icon| !icon.is_empty());
    let scores = [
        Some(("icons/skull", view.defeated().to_string())),
        money.map(|icon| (icon, view.count(MONEY).to_string())),
        Some(("icons/clock", clock(view))),
    ];
    let width: f32 = scores.iter().flatten().map(|(_, text)| 20.0 + canvas.text_size(text, centred(GOLD)).x).sum();
    let start = top - Vec2::new((width - 8.0) / 2.0, 0.0);
    scores.iter().flatten().fold(start, |at, (icon, text)| draw_count(canvas, icon, text, at));
    if let Some(control) = view.control_name(Button::Attack).or(view.control_name(Button::Interact)) {
        let style = centred(Color::rgb(200, 204, 220));
        canvas.text_with(&format!("{control}: play again"), top + Vec2::new(0.0, gap), style);
    }
}
