//! The playtest report: as rows of the checker's panel, and drawn over the world map and the screen.

use super::problems::rows;
use crate::base::{Vec2, capitalised, minutes};
use crate::checker::playtest::figures::ScreenCost;
use crate::editor::model::trial::Playtest;
use crate::editor::ui::editor::{Editor, Page};
use crate::editor::ui::overview::Card;
use crate::editor::ui::style;
use eframe::egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Stroke, Ui, vec2};
use std::collections::HashMap;

/// The colour of lost health.
const WOUND: Color32 = Color32::from_rgb(255, 60, 70);
/// Over a screen that nobody was on.
const SHADE: Color32 = Color32::from_black_alpha(170);
/// A screen's picture that is narrower than this has no room for words.
const WORDS_FROM: f32 = 84.0;

/// Where a position of a screen is in the window, and how wide a tile is there.
type Placing<'a> = (&'a dyn Fn(Vec2) -> Pos2, f32);
/// Draws a mark at a point, with a radius.
type Mark<'a> = &'a dyn Fn(&Painter, Pos2, f32);

impl Editor {
    /// The report in words. A click on a screen or on a treasure goes there.
    pub(super) fn playtest_rows(&mut self, ui: &mut Ui, playtest: &Playtest, is_current: bool) {
        let (findings, names) = (&playtest.findings, &playtest.screens);
        let when = stale(is_current);
        if findings.players == 0 {
            ui.weak("No time was left for a playtest.");
            return;
        }
        ui.weak(format!("Playtest by {} bots{when}. The figures are for one, on average:", findings.players));
        let sort = rows(ui, &findings.sorts, |_, it| {
            let cost = in_words(it.ticks, it.health, it.defeats, it.helped);
            format!("{}: {} of {} won, {cost}", capitalised(it.sort.name), it.won, it.players)
        });
        if sort.is_some() {
            self.page = Page::Map;
        }
        ui.weak("Screens, the most painful first:");
        let costs = findings.worst_first();
        if let Some(&(screen, _)) = rows(ui, &costs, |_, (screen, cost)| format!("{}: {}", names[*screen], told(cost)))
        {
            self.show_spot(&names[screen], None);
        }
        let unfound = Vec::from_iter(findings.treasure.iter().filter(|it| it.is_unfound()));
        ui.weak(format!("Treasure that none found: {} of {}", unfound.len(), findings.treasure.len()));
        if let Some(treasure) = rows(ui, &unfound, |_, it| capitalised(&it.name)) {
            self.show_spot(&names[treasure.screen], Some(treasure.at));
        }
        ui.weak("The bot's way, which the numbers on the world map follow:");
        rows(ui, &findings.story, |index, step| format!("{}. {} ({})", index + 1, step.deed, minutes(step.ticks)));
    }
}

/// A time, and those of the other figures that are not nothing.
fn in_words(ticks: f32, health: f32, defeats: f32, helped: f32) -> String {
    let figures = [(health, 0, "health lost"), (defeats, 1, "defeats"), (helped, 1, "steps done for them")];
    let figures =
        figures.into_iter().filter(|it| it.0 > 0.0).map(|(it, digits, what)| format!(", {it:.digits$} {what}"));
    minutes(ticks as u64) + &String::from_iter(figures)
}

/// The same for a screen.
fn told(cost: &ScreenCost) -> String {
    if cost.ticks > 0.0 { in_words(cost.ticks, cost.health, cost.defeats, cost.helped) } else { "not visited".into() }
}

/// Where a position of its screen is on `card`.
pub fn on_card(card: &Card, at: Vec2) -> Pos2 {
    card.rect.min + vec2(at.x, at.y) * (card.rect.width() / card.plan.size.x)
}

/// Draws what happened on the screen called `name`.
pub fn over_screen(painter: &Painter, playtest: &Playtest, name: &str, placing: Placing, is_current: bool) {
    if let Some(screen) = playtest.screens.iter().position(|it| it == name) {
        spots(painter, playtest, screen, placing);
        let words = format!("Playtest{}: {}", stale(is_current), told(&playtest.findings.costs[screen]));
        let corner = painter.clip_rect().left_bottom() + vec2(6.0, -6.0);
        style::tag(painter, corner, Align2::LEFT_BOTTOM, &words, style::MAGIC);
    }
}

/// Draws what happened on each of `cards`, and the legend, with all the figures of the screen that is `hovered`.
pub fn over_map(painter: &Painter, playtest: &Playtest, cards: &[Card], hovered: Option<&str>, is_current: bool) {
    let (costs, view) = (&playtest.findings.costs, painter.clip_rect());
    let indices: HashMap<&str, usize> = playtest.screens.iter().map(String::as_str).zip(0..).collect();
    let longest = costs.iter().map(|cost| cost.ticks).fold(1.0, f32::max);
    for card in cards.iter().filter(|card| card.rect.intersects(view)) {
        let Some(&screen) = indices.get(&*card.plan.name) else { continue };
        let (cost, rect) = (&costs[screen], card.rect);
        if cost.ticks == 0.0 {
            painter.rect_filled(rect, 0.0, SHADE);
        }
        let bar =
            Rect::from_min_size(rect.left_bottom() - vec2(0.0, 4.0), vec2(rect.width() * cost.ticks / longest, 4.0));
        painter.rect_filled(bar, 0.0, style::MAGIC);
        spots(painter, playtest, screen, (&|at| on_card(card, at), card.tile() * 1.5));
        if let Some(step) = cost.opens_after.filter(|_| rect.width() >= WORDS_FROM / 2.0) {
            style::tag(
                painter,
                rect.right_bottom() - vec2(2.0, 6.0),
                Align2::RIGHT_BOTTOM,
                &step.to_string(),
                style::GOOD,
            );
        }
        if rect.width() >= WORDS_FROM {
            let words = if cost.ticks > 0.0 { minutes(cost.ticks as u64) } else { told(cost) };
            style::tag(painter, rect.left_bottom() + vec2(2.0, -6.0), Align2::LEFT_BOTTOM, &words, style::MAGIC);
        }
    }
    let figures = hovered.and_then(|name| Some(format!("{name}: {}", told(&costs[*indices.get(name)?]))));
    let top = legend(painter);
    let words = figures.unwrap_or_else(|| format!("Playtest{}. Point at a screen for its figures.", stale(is_current)));
    style::tag(painter, Pos2::new(view.left() + 4.0, top - 2.0), Align2::LEFT_BOTTOM, &words, Color32::WHITE);
}

/// What is said of a playtest that is of the world as it now is, or not.
fn stale(is_current: bool) -> &'static str {
    if is_current { "" } else { " before your last edits" }
}

/// Draws where health was lost on a `screen`, and the treasure that none found.
fn spots(painter: &Painter, playtest: &Playtest, screen: usize, (spot, tile): Placing) {
    let patches = &playtest.findings.patches;
    let first = patches.partition_point(|patch| patch.screen < screen);
    for patch in patches[first..].iter().take_while(|patch| patch.screen == screen) {
        wound(painter, spot(patch.at), 2.0 + tile * 1.2 * patch.size);
        if patch.defeats > 0 {
            defeat(painter, spot(patch.at), (tile / 4.0).max(4.0));
        }
    }
    let treasure = &playtest.findings.treasure;
    let here =
        treasure[treasure.partition_point(|it| it.screen < screen)..].iter().take_while(|it| it.screen == screen);
    here.filter(|it| it.is_unfound()).for_each(|it| unfound(painter, spot(it.at), (tile * 0.7).max(4.0)));
}

/// The mark of lost health.
fn wound(painter: &Painter, at: Pos2, radius: f32) {
    painter.circle(at, radius, WOUND.gamma_multiply(0.5), Stroke::new(1.0, WOUND));
}

/// The mark of a defeat.
fn defeat(painter: &Painter, at: Pos2, radius: f32) {
    for arm in [vec2(radius, radius), vec2(radius, -radius)] {
        painter.line_segment([at - arm, at + arm], Stroke::new(2.0, Color32::WHITE));
    }
}

/// The mark of treasure that none found.
fn unfound(painter: &Painter, at: Pos2, radius: f32) {
    painter.circle_stroke(at, radius, Stroke::new(2.0, style::ACCENT));
}

/// Draws what the marks mean along the bottom of the view, and gives the top of that.
fn legend(painter: &Painter) -> f32 {
    let square = |at: Pos2, radius: f32, height: f32| Rect::from_center_size(at, vec2(2.0 * radius, height));
    let entries: [(&str, Mark); 6] = [
        ("time", &|painter, at, radius| _ = painter.rect_filled(square(at, radius, 4.0), 0.0, style::MAGIC)),
        ("health lost", &wound),
        ("defeats", &defeat),
        ("treasure missed", &unfound),
        ("not visited", &|painter, at, radius| _ = painter.rect_filled(square(at, radius, 10.0), 0.0, Color32::BLACK)),
        ("opens after step", &|painter, at, _| {
            painter.text(at, Align2::CENTER_CENTER, "3", FontId::proportional(12.0), style::GOOD);
        }),
    ];
    let view = painter.clip_rect();
    let lines = if view.width() < 580.0 { 2 } else { 1 };
    let top = view.bottom() - 4.0 - 18.0 * lines as f32;
    painter.rect_filled(view.with_min_y(top), 0.0, Color32::from_rgb(46, 45, 62));
    for (line, entries) in entries.chunks(entries.len() / lines).enumerate() {
        let mut at = Pos2::new(view.left() + 14.0, top + 11.0 + 18.0 * line as f32);
        for (words, mark) in entries {
            mark(painter, at, 5.0);
            let font = FontId::proportional(12.0);
            at.x = painter.text(at + vec2(10.0, 0.0), Align2::LEFT_CENTER, words, font, style::FAINT).right() + 20.0;
        }
    }
    top
}
