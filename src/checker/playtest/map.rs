//! The world as one picture, with the findings drawn over it.

use super::Findings;
use super::figures::Patch;
use crate::base::{Rect, Vec2, as_html, minutes};
use crate::checker::placed::Placed;
use crate::checker::survey::Survey;
use crate::formats::assets;
use crate::formats::worlds::writing::arrange;
use crate::game::Game;
use base64::prelude::{BASE64_STANDARD, Engine};

/// The most room that a screen gets, and the gap round it, which holds its name.
const CARD: Vec2 = Vec2::new(384.0, 288.0);
const GAP: Vec2 = Vec2::new(14.0, 40.0);
/// The most pixels along a side of a screen's picture, in a small world and in all of a large one.
const LONGEST_SIDE: f32 = 1024.0;
const LONGEST_IN_ALL: f32 = 6144.0;
/// What the reader can turn off, with its words.
const LAYERS: [(&str, &str); 4] = [
    ("wounds", "health lost (red) and defeats (crosses)"),
    ("time", "time spent (blue)"),
    ("unfound", "treasure that none found (gold)"),
    ("links", "teleporters (violet)"),
];

/// Where a screen lies on the map.
struct Card {
    area: Rect,
    scale: f32,
}

impl Card {
    /// Where a position on the screen is.
    fn spot(&self, position: Vec2) -> Vec2 {
        self.area.top_left + position * self.scale
    }
}

/// The map, with its switches.
pub(super) fn draw(game: &Game, findings: &Findings) -> String {
    let (cards, screens) = (lay_out(game), game.world().screens());
    let size = cards.iter().fold(Vec2::ZERO, |size, card| size.max(card.area.bottom_right())) + Vec2::splat(GAP.x);
    let mut parts = Vec::new();
    let longest = findings.costs.iter().map(|cost| cost.ticks).fold(f32::MIN_POSITIVE, f32::max);
    let mut canvas = assets::canvas();
    for (index, Card { area, .. }) in cards.iter().enumerate() {
        let (Vec2 { x, y }, Vec2 { x: width, y: height }) = (area.top_left, area.size);
        let picture = BASE64_STANDARD.encode(picture(game, index, &mut canvas));
        let name = as_html(screens[index].name());
        let cost = &findings.costs[index];
        let order = cost.opens_after.map_or("not reached".to_owned(), |step| step.to_string());
        let (share, each) = (cost.ticks / longest, cost.ticks as u64);
        parts.push(format!(
            "<image x=\"{x:.0}\" y=\"{y:.0}\" width=\"{width:.0}\" height=\"{height:.0}\" href=\"data:image/png;base64,{picture}\">\
             <title>{name}</title></image>\n<text x=\"{x:.0}\" y=\"{:.0}\"><tspan class=\"order\">{order}</tspan> {name}</text>\n\
             <rect class=\"time\" x=\"{x:.0}\" y=\"{:.0}\" width=\"{:.0}\" height=\"6\"><title>{} a player</title></rect>",
            y - 7.0,
            y + height,
            width * share,
            minutes(each),
        ));
    }
    parts.extend(links(game, &cards));
    parts.extend(wounds(findings, &cards));
    for treasure in findings.treasure.iter().filter(|it| it.is_unfound()) {
        let (Vec2 { x, y }, name) = (cards[treasure.screen].spot(treasure.at), as_html(&treasure.name));
        parts.push(format!(
            "<circle class=\"unfound\" cx=\"{x:.0}\" cy=\"{y:.0}\" r=\"14\"><title>{name}</title></circle>"
        ));
    }
    let switch = |id: &str, words: &str, on: &str| {
        format!("<input type=\"checkbox\" id=\"{id}\"{on}><label for=\"{id}\">{words}</label>\n")
    };
    let switches: String =
        LAYERS.iter().map(|(id, words)| switch(id, words, if *id == "links" { "" } else { " checked" })).collect();
    format!(
        "<p class=\"note\">The number on a screen is the step, below, after which it can be reached.</p>\n{switches}{}\
         <div class=\"map\"><svg viewBox=\"0 0 {w:.0} {:.0}\" style=\"--full: {:.0}px; max-width: {:.0}px\">\n{}\n</svg></div>",
        switch("large", "enlarge", ""),
        size.y,
        size.x * 1.5,
        size.x * 2.0,
        parts.join("\n"),
        w = size.x,
    )
}

/// A card for each screen, beside those that its edges lead to.
fn lay_out(game: &Game) -> Vec<Card> {
    let screens = game.world().screens();
    let edges = screens
        .iter()
        .enumerate()
        .flat_map(|(from, it)| it.plan.edges.iter().map(move |edge| (from, edge.side, edge.to)));
    let scale = |size: Vec2| (CARD.x / size.x).min(CARD.y / size.y).min(1.5 / screens[0].plan.scale);
    let cell = screens.iter().fold(Vec2::ZERO, |cell, it| cell.max(it.size() * scale(it.size()))) + GAP;
    let card = |(screen, [column, row]): (&crate::sim::Screen, [i32; 2])| {
        let (corner, scale) = (Vec2::new(column as f32 * cell.x, row as f32 * cell.y) + GAP, scale(screen.size()));
        Card { area: Rect::new(corner, screen.size() * scale), scale }
    };
    screens.iter().zip(arrange(screens.len(), edges)).map(card).collect()
}

/// A PNG of all of a screen as the game begins.
fn picture(game: &Game, screen: usize, canvas: &mut crate::draw::Canvas) -> Vec<u8> {
    let (mut cx, size) = (game.cx.clone(), game.world().screens()[screen].size());
    if screen != cx.facts.screen {
        // Far off the screen, the player is not drawn.
        cx.enter(screen, Vec2::splat(-1e5), None);
    }
    cx.world.facts.view_size = size / cx.scale();
    let longest = LONGEST_SIDE.min(LONGEST_IN_ALL / (cx.screens.len() as f32).sqrt());
    let pixels = size * (longest / size.x.max(size.y)).min(1.0);
    canvas.begin([pixels.x, pixels.y].map(|side| (side.round() as u32).max(1)), size, game.setup.background, 0.0);
    cx.draw_scene(canvas, false);
    canvas.to_image().to_png()
}

/// A line from each thing that leads elsewhere to where it leads.
fn links(game: &Game, cards: &[Card]) -> Vec<String> {
    let survey = Survey::of_game(game.world(), false);
    let line = |placed: &Placed| {
        let (to, end) = survey.destination(placed)?;
        let (a, b) = (cards[placed.screen].spot(placed.position), cards[to].spot(end));
        Some(format!("<path class=\"link\" d=\"M{:.0} {:.0}L{:.0} {:.0}\"/>", a.x, a.y, b.x, b.y))
    };
    survey.placed.iter().filter_map(line).collect()
}

/// A disc for the health that was lost in each patch, and a cross where anybody was defeated.
fn wounds(findings: &Findings, cards: &[Card]) -> Vec<String> {
    let mark = |&Patch { screen, at, health, defeats, size }: &Patch| {
        let (Vec2 { x, y }, radius) = (cards[screen].spot(at), 3.0 + 19.0 * size);
        let cross = if defeats > 0 {
            format!("<path class=\"defeat\" d=\"M{:.0} {:.0}l10 10m0 -10l-10 10\"/>", x - 5.0, y - 5.0)
        } else {
            String::new()
        };
        format!(
            "<circle class=\"wound\" cx=\"{x:.0}\" cy=\"{y:.0}\" r=\"{radius:.1}\"><title>health lost: {health}; defeats: {defeats}</title></circle>{cross}"
        )
    };
    findings.patches.iter().map(mark).collect()
}
