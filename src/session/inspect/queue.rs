//! The overlay's list of who wakes when.

use super::color_of;
use crate::base::{Color, Vec2};
use crate::draw::{Align, Canvas, TextStyle};
use crate::sim::{NEVER, View, World};

/// The most wake-ups that are listed.
const MOST_LINES: usize = 12;
/// How many letters a line has.
const LETTERS: usize = 27;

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
    let path = world.types.name(world.here.vitals[row].type_number);
    let name = path.split('<').next().and_then(|path| path.rsplit("::").next()).unwrap_or(path);
    let wait = format!("+{}", world.here.minds[row].due.saturating_sub(world.now()));
    format!("{wait:>5} {:<5} {name}", world.here.ids[row].to_string()).chars().take(LETTERS).collect()
}

/// Draws the list at the right of the view, and over each body that is on it its id.
pub(super) fn draw(view: &View, canvas: &mut Canvas) {
    // The letters are as small as a whole number of the window's pixels lets them be, down to half size.
    let pixel = (canvas.to_view(Vec2::new(1.0, 0.0)) - canvas.to_view(Vec2::ZERO)).x;
    let scale = ((0.5 / pixel - 0.01).ceil() * pixel).min(1.0);
    let (style, letter) = (|color: Color| TextStyle::new(color).with_scale(scale), Vec2::new(6.0, 12.0) * scale);
    let room = ((canvas.size().y - 48.0) / letter.y) as usize;
    let (rows, waiting) = front(view, MOST_LINES.min(room.saturating_sub(3)));
    for body in rows.iter().filter_map(|&row| view.get(view.here.ids[row])) {
        let over = body.position() - Vec2::new(0.0, body.radius() + letter.y + 2.0);
        canvas.text_with(
            &body.id().to_string(),
            over,
            style(color_of(body.kind())).with_align(Align::Centre).with_shadow(true),
        );
    }

    let asleep = view.here.rows().count() - waiting;
    let mut lines = vec![(format!("Queue after tick {}", view.now()), Color::WHITE)];
    lines.extend(rows.iter().map(|&row| (line(view, row), color_of(view.here.figures[row].kind))));
    lines.push((format!("{waiting} waiting, {asleep} asleep"), Color::rgb(190, 194, 210)));
    canvas.set_camera(Vec2::ZERO);
    let size = Vec2::new(letter.x * LETTERS as f32, letter.y * lines.len() as f32);
    let at = Vec2::new((canvas.size().x - size.x - 5.0).floor(), 22.0);
    canvas.rect(at - Vec2::splat(2.0), size + Vec2::splat(4.0), Color::rgba(12, 10, 22, 190));
    for (index, (text, color)) in lines.iter().enumerate() {
        canvas.text_with(text, at + Vec2::new(0.0, letter.y * index as f32), style(*color));
    }
}
