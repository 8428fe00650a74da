//! What the inspector draws over the game: walls, the flow field and circles.

use super::panel::GROUND;
use crate::base::{Color, Rect, Vec2};
use crate::draw::{Canvas, TextStyle};
use crate::sim::store::Marks;
use crate::sim::{Id, Kind, View};
use crate::space::{Gait, Ground};

/// The most cells along a side of the view that are shown. Beyond that, each stands for several.
const MOST_CELLS: f32 = 256.0;
/// The most arrows along a side of the view.
const MOST_ARROWS: f32 = 40.0;

/// Draws the circles over a frame, and with `ground` the walls and the flow field.
pub(super) fn draw(view: &View, canvas: &mut Canvas, ground: bool) {
    canvas.look_at(view.camera());
    canvas.set_unit(view.scale());
    if ground {
        draw_walls(view, canvas);
        draw_flow(view, canvas);
    }
    draw_bodies(view, canvas);
}

/// Writes the id of a body over it.
pub(super) fn label(view: &View, canvas: &mut Canvas, id: Id) {
    let Some(body) = view.get(id).filter(|_| view.here.find(id).is_some()) else { return };
    let (text, style) = (id.to_string(), TextStyle::new(color_of(body.kind())));
    let size = canvas.text_size(&text, style);
    let corner = body.position() - Vec2::new(size.x / 2.0, body.radius() + size.y + 5.0 * view.scale());
    canvas.rect(corner, size, GROUND.faded(0.8));
    canvas.text_with(&text, corner, style);
}

/// Marks the body that is chosen, with a line to where its velocity takes it in half a second.
pub(super) fn mark(view: &View, canvas: &mut Canvas, id: Id) {
    let Some(body) = view.get(id).filter(|_| view.here.find(id).is_some()) else { return };
    let (at, half) = (body.position(), Vec2::splat(body.radius() + 3.0 * view.scale()));
    canvas.outline(at - half, half * 2.0, Color::WHITE);
    canvas.line(at, at + body.velocity() / 2.0, Color::WHITE);
    label(view, canvas, id);
}

/// The colour of a kind of body.
pub(super) fn color_of(kind: Kind) -> Color {
    match kind {
        Kind::Player => Color::rgb(120, 255, 160),
        Kind::Monster => Color::rgb(255, 130, 130),
        Kind::Entity => Color::rgb(255, 230, 110),
    }
}

/// The squares in view of a grid whose squares are `side` large, or a multiple if there would be more than `most` in a row.
fn grid(view: &View, side: Vec2, most: f32) -> impl Iterator<Item = Rect> + use<> {
    let (camera, screen) = (view.camera(), view.screen().size());
    let side = side * (camera.size.x / side.x / most).max(camera.size.y / side.y / most).ceil();
    let (start, end) = (camera.top_left.max(Vec2::ZERO), camera.bottom_right().min(screen));
    let lines = |start: f32, end: f32, side: f32| (start / side) as u32..(end / side).ceil() as u32;
    let columns = lines(start.x, end.x, side.x);
    let square = move |column: u32, row: u32| Rect::new(Vec2::new(column as f32 * side.x, row as f32 * side.y), side);
    lines(start.y, end.y, side.y).flat_map(move |row| columns.clone().map(move |column| square(column, row)))
}

/// Tints the walls and the water, shut doors included, and draws a line where they meet other ground.
fn draw_walls(view: &View, canvas: &mut Canvas) {
    for cell in grid(view, view.here.terrain.cell_size(), MOST_CELLS) {
        let ground = view.ground(cell.centre());
        let color = match ground {
            Ground::Floor => continue,
            Ground::Water => Color::rgb(90, 230, 255),
            Ground::Wall => Color::rgb(255, 80, 220),
        };
        canvas.rect(cell.top_left, cell.size, color.faded(0.22));
        for way in crate::base::Direction::ALL.map(|side| side.vector()) {
            let across = Vec2::new(way.x * cell.size.x, way.y * cell.size.y);
            if view.ground(cell.centre() + across) != ground {
                let thin = view.scale();
                let size = if way.x == 0.0 { Vec2::new(cell.size.x, thin) } else { Vec2::new(thin, cell.size.y) };
                canvas.rect(cell.centre() + (across - way * thin - size) / 2.0, size, color);
            }
        }
    }
}

/// Draws on each tile of floor the way that a walker there takes to the player.
fn draw_flow(view: &View, canvas: &mut Canvas) {
    for tile in
        grid(view, view.screen().tile_size(), MOST_ARROWS).filter(|tile| view.ground(tile.centre()) == Ground::Floor)
    {
        let way = view.way_to_player(tile.centre(), Gait::Walking) * (tile.size.x.min(tile.size.y) / 4.0);
        let (tail, tip) = (tile.centre() - way, tile.centre() + way);
        canvas.line(tail, tip, Color::WHITE.faded(0.4));
        canvas.rect(tip - Vec2::splat(view.scale()), Vec2::splat(2.0 * view.scale()), Color::WHITE.faded(0.7));
    }
}

/// Draws each body's circle, with a spoke for its facing. A solid body's circle is filled.
fn draw_bodies(view: &View, canvas: &mut Canvas) {
    let in_view =
        |row: &usize| view.camera().grown(view.here.figures[*row].radius).contains(view.here.figures[*row].position);
    for row in view.here.rows().filter(in_view) {
        let Some(body) = view.get(view.here.ids[row]) else { continue };
        let (at, radius, color) = (body.position(), body.radius(), color_of(body.kind()));
        if view.here.figures[row].marks.has(Marks::SOLID) {
            canvas.circle(at, radius, color.faded(0.25));
        }
        canvas.ring(at, radius, color);
        canvas.line(at, at + body.facing() * radius, color);
    }
}
