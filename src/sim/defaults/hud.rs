//! What the default rules draw over the game.

use super::ending;
use super::sword::{POWER, POWER_TICKS};
use crate::base::{Color, TICKS_PER_SECOND, Vec2};
use crate::content::built_in::MONEY;
use crate::draw::{Align, Canvas, TextStyle};
use crate::sim::{Button, Outcome, View};

/// For how many ticks the controls are shown.
const HINT_TICKS: f32 = 300.0;

/// Where the hearts begin, and how many there are at most.
const CORNER: Vec2 = Vec2::splat(5.0);
const MOST_HEARTS: u64 = 20;
/// The height of the built-in hearts, and of a line of the built-in font.
const USUAL_HEIGHTS: f32 = 9.0 + 12.0;

/// Centred letters with a shadow, at the player's size.
pub(super) fn centred(canvas: &Canvas, color: Color) -> TextStyle {
    over_the_game(canvas, color).with_align(Align::Centre)
}

/// Letters with a shadow, at the player's size.
fn over_the_game(canvas: &Canvas, color: Color) -> TextStyle {
    TextStyle::new(color).with_shadow(true).with_scale(canvas.text_scale())
}

/// The health that a heart stands for, how many hearts there are, and how many of them in a row.
fn hearts(view: &View, canvas: &mut Canvas) -> [u64; 3] {
    let most = u64::from(view.player().max_health());
    let each = most.div_ceil(MOST_HEARTS).max(canvas.skin().hearts.health.map_or(10, u64::from));
    // A row is no longer than that of the built-in hearts can be.
    let in_a_row = (180.0 / canvas.heart_steps_and_size().1.x) as u64;
    [each, most.div_ceil(each), if in_a_row >= MOST_HEARTS { MOST_HEARTS } else { in_a_row.clamp(1, 10) }]
}

/// Not a method: the room that [`draw_hearts`] takes, which begins 5 pixels from the left and from the top.
pub fn hearts_size(view: &View, canvas: &mut Canvas) -> Vec2 {
    let ([_, count, in_a_row], (_, size)) = (hearts(view, canvas), canvas.heart_steps_and_size());
    Vec2::new(size.x * count.min(in_a_row) as f32, size.y * count.div_ceil(in_a_row).max(1) as f32)
}

/// How much further down than usual the hearts and the counts end, for their pictures or the size of text.
pub(crate) fn hud_drop(view: &View, canvas: &mut Canvas) -> f32 {
    hearts_size(view, canvas).y + canvas.line_height() - USUAL_HEIGHTS
}

/// Not a method: draws the player's health in the top left corner, in the theme's hearts. A heart is 10 health, or
/// more where it would take over 20 hearts.
pub fn draw_hearts(view: &View, canvas: &mut Canvas) {
    let (health, most) = (u64::from(view.player().health()), u64::from(view.player().max_health()));
    let ([each, count, in_a_row], (steps, size)) = (hearts(view, canvas), canvas.heart_steps_and_size());
    let (steps, filled) = (u64::from(steps), (u64::from(steps) * health).div_ceil(each));
    for heart in 0..count {
        let beats = health * 4 <= most && heart == filled.saturating_sub(1) / steps && view.now() % 30 < 8;
        let place =
            Vec2::new(size.x * (heart % in_a_row) as f32, size.y * (heart / in_a_row) as f32 - f32::from(beats));
        canvas.heart(filled.saturating_sub(steps * heart).min(steps) as u32, CORNER + size / 2.0 + place);
    }
}

/// Draws an icon and a text after it, and returns where the next pair would go.
fn draw_count(canvas: &mut Canvas, icon: &str, text: &str, at: Vec2, style: TextStyle) -> Vec2 {
    let size = canvas.text_size(text, style);
    canvas.sprite(icon, at + Vec2::new(4.5, (size.y / 2.0).floor() - 0.5));
    canvas.text_with(text, at + Vec2::new(12.0, 0.0), style);
    at + Vec2::new(20.0 + size.x, 0.0)
}

fn clock(view: &View) -> String {
    let seconds = view.now() / u64::from(TICKS_PER_SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// The main controls, as the player has set them and in their language, on as many lines as they take.
fn controls_hint(view: &View, canvas: &Canvas, style: TextStyle) -> String {
    let (items, listed) = (&view.catalog.items, view.catalog.start_items().is_some());
    let weapon =
        if listed { view.held_attack() } else { view.main_attack() }.map(|weapon| items.singular(&weapon.item));
    let has_weapon = listed && items.attacks().iter().any(|weapon| !weapon.on_attack && view.count(&weapon.item) > 0);
    let has_supplies = listed && items.rows().any(|(name, _)| view.count(name) > 0 && view.catalog.is_supply(name));
    // Each hint is its original words and their translation.
    let button = |button: Button, deed: Option<&str>| {
        let (control, deed) = (view.control_name(button)?, deed?);
        let words = format!("{control}: {deed}");
        let of_weapon = || format!("{}: {}", canvas.control(control), canvas.translate(deed));
        Some((if button == Button::Attack { of_weapon() } else { canvas.translate(&words) }, words))
    };
    let hints = [
        view.controls.movement.as_ref().map(|control| format!("{control}: move")).map(|it| (canvas.translate(&it), it)),
        button(Button::Attack, weapon.as_deref()),
        button(Button::Item, has_weapon.then_some("use")),
        button(Button::Inventory, has_supplies.then_some("items")),
        button(Button::Pause, Some("pause")),
    ];
    let gap = if has_weapon || has_supplies { "  " } else { "    " };
    let (mut text, mut letters) = (String::new(), 0);
    for (hint, original) in hints.into_iter().flatten() {
        let more = original.chars().count() + if text.is_empty() { 0 } else { gap.len() };
        // A game with many controls shows the first of them.
        if listed && !text.is_empty() && (letters + more) as f32 * 6.0 > view.view_size().x {
            continue;
        }
        let longer = format!("{text}{gap}{hint}");
        let fits = canvas.text_size(&longer, style).x <= canvas.size().x;
        (text, letters) =
            (if fits { longer } else { format!("{text}\n{hint}") }.trim_start().to_owned(), letters + more);
    }
    text
}

/// Draws the whole HUD.
pub(super) fn draw(view: &View, canvas: &mut Canvas) {
    let (size, colors) = (canvas.size(), canvas.colors());
    let style = over_the_game(canvas, colors.hud);
    draw_hearts(view, canvas);
    let mut at = CORNER + Vec2::new(0.0, hearts_size(view, canvas).y + 2.0);
    for (item, row) in view.catalog.items.rows().filter(|&(item, row)| !row.icon.is_empty() && view.count(item) > 0) {
        at = draw_count(canvas, &row.icon, &view.count(item).to_string(), at, style);
    }
    if view.defeats_to_win() > 0 && (view.spawning() || view.facts.settings.defeats_to_win.is_some()) {
        let (text, share) = (
            format!("{}/{}", view.defeated(), view.defeats_to_win()),
            view.defeated() as f32 / view.defeats_to_win() as f32,
        );
        let room = canvas.text_size(&text, style);
        draw_count(canvas, "icons/skull", &text, Vec2::new(size.x - 17.0 - room.x, 4.0), style);
        canvas.bar(Vec2::new(size.x - 59.0, 5.0 + room.y), Vec2::new(54.0, 4.0), share, colors.title);
    }
    let power = view.cooldown_left(view.player().id(), POWER);
    if power > 0 {
        let share = power as f32 / POWER_TICKS as f32;
        canvas.sprite("star", Vec2::new(size.x / 2.0 - 34.0, 10.0));
        canvas.bar(Vec2::new(size.x / 2.0 - 24.0, 8.0), Vec2::new(60.0, 5.0), share, colors.title);
    }
    let shown = (HINT_TICKS - view.now() as f32) / 40.0;
    if shown > 0.0 && view.outcome().is_none() && !view.menu_is_open() {
        let style = centred(canvas, colors.hud.faded(shown)).with_translation(false);
        let (hint, style) = (controls_hint(view, canvas, style), style.with_wrap(size.x));
        let top = size.y - canvas.text_size(&hint, style).y.max(canvas.line_height()) - 5.0;
        canvas.rect(Vec2::new(0.0, top), Vec2::new(size.x, size.y - top), colors.shade.faded(shown));
        canvas.text_with(&hint, Vec2::new(size.x / 2.0, top + 3.0), style);
    }
}

/// Draws the end screen.
pub(super) fn draw_outcome(view: &View, canvas: &mut Canvas, outcome: Outcome) {
    let (room, colors, line) = (canvas.size(), canvas.colors(), canvas.line_height());
    if let Some(info) = view.game_info().filter(|info| outcome == Outcome::Won && ending::is_given(info)) {
        ending::draw(view, canvas, info);
        if view.since_outcome() > 60.0 {
            let styles = [colors.hud, ending::PALE].map(|color| over_the_game(canvas, color));
            draw_score(view, canvas, Vec2::new(room.x / 2.0, room.y - ending::foot(canvas) + 4.0), line + 3.0, styles);
        }
        return;
    }
    let (title, color) = if outcome == Outcome::Won { ("You win!", colors.chosen) } else { ("Game over", colors.bad) };
    let (rim, styles) = (canvas.panel_rim(), [colors.text, colors.dim].map(|color| canvas.panel_style(color)));
    let large = canvas.panel_style(color).with_align(Align::Centre).with_scale(2.0 * canvas.text_scale());
    let large = canvas.fitted(title, large, Vec2::new(room.x - 24.0 - 2.0 * rim, 36.0));
    let heading = canvas.text_size(title, large);
    let widest = heading.x.max(canvas.text_size(&way_to_play_again(view), styles[1]).x) + 24.0;
    let width = widest.max(190.0 * canvas.text_scale()).min((room.x - 2.0 * rim).max(190.0));
    let (size, age) = (Vec2::new(width, heading.y + 2.0 * line + 36.0), view.since_outcome());
    let rise = (1.0 - (age - 20.0) / 20.0).clamp(0.0, 1.0);
    // It keeps out of the way of the player's last pose.
    let low = view.to_screen(view.player().position()).y < room.y / 2.0;
    let top = (room.y / 2.0 + if low { 10.0 } else { -10.0 - size.y }).min(room.y - size.y - rim).max(rim);
    let corner = Vec2::new((room.x - size.x) / 2.0, top + rise * rise * room.y);
    canvas.rect(Vec2::ZERO, room, colors.shade.faded(age / 50.0));
    canvas.panel_round(corner, size);
    canvas.text_with(title, Vec2::new(room.x / 2.0, corner.y + 9.0), large);
    draw_score(view, canvas, Vec2::new(room.x / 2.0, corner.y + heading.y + 16.0), line + 10.0, styles);
}

/// What to press after the end, or an empty text.
fn way_to_play_again(view: &View) -> String {
    let control = view.control_name(Button::Attack).or(view.control_name(Button::Interact));
    control.map(|control| format!("{control}: play again")).unwrap_or_default()
}

/// Draws the defeats, the money and the time below `top`, and how to play again `gap` pixels further down.
fn draw_score(view: &View, canvas: &mut Canvas, top: Vec2, gap: f32, [of_score, of_hint]: [TextStyle; 2]) {
    let money = view.item(MONEY).map(|row| &*row.icon).filter(|icon| !icon.is_empty());
    let scores = [
        Some(("icons/skull", view.defeated().to_string())),
        money.map(|icon| (icon, view.count(MONEY).to_string())),
        Some(("icons/clock", clock(view))),
    ];
    let width: f32 = scores.iter().flatten().map(|(_, text)| 20.0 + canvas.text_size(text, of_score).x).sum();
    let start = top - Vec2::new((width - 8.0) / 2.0, 0.0);
    scores.iter().flatten().fold(start, |at, (icon, text)| draw_count(canvas, icon, text, at, of_score));
    let room = Vec2::new(canvas.size().x - 24.0, canvas.line_height());
    canvas.label(&way_to_play_again(view), top + Vec2::new(0.0, gap), of_hint.with_align(Align::Centre), room);
}
