//! The inspector's page for the queue: what waits in it, and what has gone in and come out.
//!
//! What waits is read from the bodies, and never from the queue: asking that would change it. So a ticket that a
//! faulty queue has lost shows as overdue.

use super::log::Turn;
use super::overlay::{self, color_of};
use super::panel::{BAD, DIM, GROUND, LETTER, LINE, Panel, TEXT, fitted};
use super::{Action, Scene};
use crate::base::{Color, Rect, Vec2, short_name};
use crate::draw::{Align, Canvas, TextStyle};
use crate::sim::{Id, NEVER, Passage, Traffic, View, World};
use std::collections::BTreeMap;

/// How many ticks have a pile of cards, and how many cards a pile shows.
const PILES: usize = 4;
const CARDS: usize = 4;
/// The size of a card, and how far apart the piles and the cards in them are.
const CARD: Vec2 = Vec2::new(38.0, 12.0);
const PITCH: Vec2 = Vec2::new(LINE / (PILES + 1) as f32, 13.0);
/// How many wake-ups are listed by name, and how many tickets each way for each tick.
const MOST_LINES: usize = 4;

/// The rows of the first `most` bodies to wake, in the queue's order, and how many wait in all.
pub(super) fn front(world: &World, most: usize) -> (Vec<usize>, usize) {
    let minds = &world.here.minds;
    let mut rows: Vec<usize> = world.here.rows().filter(|&row| minds[row].due != NEVER).collect();
    let (waiting, turn) = (rows.len(), |row: &usize| (minds[*row].due, minds[*row].ticket));
    if waiting > most {
        rows.select_nth_unstable_by_key(most, turn);
        rows.truncate(most);
    }
    rows.sort_unstable_by_key(turn);
    (rows, waiting)
}

/// The line for the body in `row`: in how many ticks it wakes, its id and its type.
pub(super) fn line(world: &World, row: usize) -> String {
    let name = short_name(world.types.name(world.here.vitals[row].type_number));
    format!("{:>5} {:<5} {name}", wait(world, world.here.minds[row].due), world.here.ids[row].to_string())
}

/// How long it is until the tick `due`.
fn wait(world: &World, due: u64) -> String {
    if due > world.now() { format!("+{}", due - world.now()) } else { "late".to_owned() }
}

/// The first ticks at which anybody wakes, each with how many do, and the rows of the first of those.
/// All that is overdue is one pile.
fn piles(world: &World) -> BTreeMap<u64, (usize, Vec<usize>)> {
    let (minds, mut piles) = (&world.here.minds, BTreeMap::<u64, (usize, Vec<usize>)>::new());
    for row in world.here.rows().filter(|&row| minds[row].due != NEVER) {
        let due = minds[row].due.max(world.now());
        if piles.len() < PILES || piles.last_key_value().is_some_and(|(&last, _)| due <= last) {
            let (count, first) = piles.entry(due).or_default();
            *count += 1;
            first.insert(first.partition_point(|&other| minds[other].ticket < minds[row].ticket), row);
            first.truncate(CARDS);
        }
        if piles.len() > PILES {
            piles.pop_last();
        }
    }
    piles
}

/// Writes its id over each body that has a card.
pub(super) fn label_bodies(view: &View, canvas: &mut Canvas) {
    piles(view)
        .into_values()
        .flat_map(|(_, rows)| rows)
        .for_each(|row| overlay::label(view, canvas, view.here.ids[row]));
}

/// Draws the page.
pub(super) fn draw(panel: &mut Panel, scene: &Scene) {
    let world: &World = scene.cx;
    let (rows, waiting) = front(world, MOST_LINES);
    panel.line(&format!("{}, tick {}", short_name(scene.cx.scheduler.queue_name()), world.now()), TEXT, None);
    let asleep = || world.here.rows().filter(|&row| world.here.minds[row].due == NEVER);
    let names = asleep()
        .take(MOST_LINES)
        .map(|row| format!("{} {}", world.here.ids[row], short_name(scene.cx.type_name_here(row))));
    let names = Vec::from_iter(names).join(", ");
    panel.line(&format!("{} asleep{}{names}", asleep().count(), if names.is_empty() { "" } else { ": " }), DIM, None);
    draw_cards(panel, scene);
    panel.heading(&format!("Next of {waiting} waiting"));
    for &row in &rows {
        let color = if world.here.minds[row].due > world.now() { color_of(world.here.figures[row].kind) } else { BAD };
        panel.line(&line(world, row), color, Some(Action::Choose(world.here.ids[row])));
    }
    panel.next((MOST_LINES - rows.len()) as f32 * LETTER.y);
    panel.heading("Came out          Went in");
    // Ticks that are alike are listed as one, or the player's ticket would push all others out of sight.
    let turns = Vec::from_iter(scene.log.turns.iter().rev());
    turns.chunk_by(|a, b| a.is_like(b)).for_each(|alike| draw_turn(panel, alike[0], alike[alike.len() - 1].tick));
}

/// Draws the tickets as cards: those that have just come out, and a pile for each of the next ticks.
/// One that has just gone in is filled, and slides there from where its body's last one came out.
fn draw_cards(panel: &mut Panel, &Scene { cx, log, .. }: &Scene) {
    let Some(area) = panel.next((CARDS + 2) as f32 * PITCH.y + 3.0) else { return };
    let spot = |pile: usize, place: usize| {
        area.top_left + Vec2::new((pile as f32 * PITCH.x).round(), 3.0 + place as f32 * PITCH.y)
    };
    let centred = |panel: &mut Panel, text: &str, at: Vec2, color| {
        let style = TextStyle::new(color).with_align(Align::Centre);
        panel.canvas.text_with(&fitted(text, 6), at + Vec2::new(CARD.x / 2.0, 0.0), style);
    };
    let card = |panel: &mut Panel, id: Id, at: Vec2, color: Color, is_filled: bool| {
        panel.canvas.rect(at, CARD, color.faded(if is_filled { 1.0 } else { 0.2 }));
        centred(panel, &id.to_string(), at, if is_filled { GROUND } else { color });
        panel.clickable(Rect::new(at, CARD), Action::Choose(id));
    };
    let pile = |panel: &mut Panel, pile: usize, title: &str, count: usize| {
        centred(panel, title, spot(pile, 0), if title == "late" { BAD } else { TEXT });
        if count > CARDS {
            centred(panel, &format!("+{}", count - CARDS), spot(pile, CARDS + 1), DIM);
        }
    };
    let none = Traffic::default();
    let turn = log.turns.back().filter(|turn| turn.tick == cx.now());
    let (popped, pushed) = turn.map_or((&none, &none), |turn| (&turn.popped, &turn.pushed));
    pile(panel, 0, "out", popped.count);
    panel.canvas.rect(spot(1, 0) - Vec2::new(3.0, 0.0), Vec2::new(1.0, (CARDS + 2) as f32 * PITCH.y), DIM);
    for (place, ticket) in popped.first.iter().take(CARDS).enumerate() {
        card(panel, ticket.id, spot(0, place + 1), if ticket.is_stale { DIM } else { color_of(ticket.kind) }, false);
    }
    for (index, (due, (count, rows))) in piles(cx).into_iter().enumerate() {
        pile(panel, index + 1, &wait(cx, due), count);
        for (place, row) in rows.into_iter().enumerate() {
            let (id, home) = (cx.here.ids[row], spot(index + 1, place + 1));
            let is_new = pushed.first.iter().any(|ticket| ticket.id == id);
            let came_out = popped.first.iter().position(|ticket| ticket.id == id);
            let from = came_out.map_or(spot(index + 1, CARDS + 1), |place| spot(0, place.min(CARDS) + 1));
            let at = if is_new { from.lerp(home, log.progress()) } else { home };
            card(panel, id, at, if due > cx.now() { color_of(cx.here.figures[row].kind) } else { BAD }, is_new);
        }
    }
}

/// A ticket in a few letters. One that has gone in says how long it has to wait after `tick`.
pub(super) fn ticket_words(ticket: &Passage, tick: Option<u64>) -> String {
    let end = match tick {
        Some(tick) => format!(" +{}", ticket.due.saturating_sub(tick)),
        None if ticket.is_stale => " stale".to_owned(),
        None => String::new(),
    };
    fitted(&format!("{} {}", ticket.id, short_name(ticket.type_name)), 17_usize.saturating_sub(end.len()).max(4)) + &end
}

/// Lists the tickets of one tick, which are those of each tick `since` an earlier one.
fn draw_turn(panel: &mut Panel, Turn { tick, popped, pushed }: &Turn, since: u64) {
    let ticks = if since == *tick { format!("tick {tick}") } else { format!("each of {since}-{tick}") };
    panel.line(&format!("{ticks}: {} out, {} in", popped.count, pushed.count), DIM, None);
    for index in 0..popped.first.len().max(pushed.first.len()).min(2 * MOST_LINES) {
        let Some(line) = panel.next(LETTER.y) else { continue };
        for (traffic, tick, x) in [(popped, None, 0.0), (pushed, Some(*tick), LINE / 2.0)] {
            if let Some(ticket) = traffic.first.get(index) {
                panel.canvas.text(
                    &ticket_words(ticket, tick),
                    line.top_left + Vec2::new(x, 0.0),
                    color_of(ticket.kind),
                );
            }
        }
    }
}
