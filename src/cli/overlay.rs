//! What `map --overlay` draws: the walls, the start and the links that were understood.

use crate::base::{Color, Rect, Vec2};
use crate::content::{ScreenPlan, WorldPlan};
use crate::draw::{Canvas, Image, TextStyle};
use crate::space::Ground;

const WALL: Color = Color::rgba(255, 0, 0, 110);
const WATER: Color = Color::rgba(0, 90, 255, 110);
const LINK: Color = Color::rgb(220, 60, 255);
const START: Color = Color::rgb(0, 255, 80);
/// A link within so many tiles of the last one to the same screen shares its label.
const SAME_DOOR: f32 = 1.5;

/// The picture of `screen`, which is known to be of a size that a picture can have.
pub(super) fn draw(canvas: &mut Canvas, plan: &WorldPlan, screen: &ScreenPlan) -> Image {
    let (walls, tile) = (&screen.walls, screen.tile_size);
    let bounds = screen.scenery.layout().bounds;
    canvas.begin([bounds.size.x as u32, bounds.size.y as u32], bounds.size, Color::TRANSPARENT, 0.0);
    canvas.set_camera(bounds.top_left);
    // Small tiles get no smaller words, which a picture at 1:1 could not show.
    canvas.set_unit(plan.scale().floor().max(1.0));
    screen.scenery.draw_empty(canvas, 0.0);
    for row in 0..walls.rows() as i32 {
        let (grounds, mut column) = (Vec::from_iter((0..walls.columns() as i32).map(|x| walls.get(x, row))), 0);
        for run in grounds.chunk_by(|a, b| a == b) {
            let Rect { top_left, size } = walls.cell_rect(column, row);
            if run[0] != Ground::Floor {
                let color = if run[0] == Ground::Wall { WALL } else { WATER };
                canvas.rect(top_left, Vec2::new(size.x * run.len() as f32, size.y), color);
            }
            column += run.len() as i32;
        }
    }
    let mut labels: Vec<(Vec2, &str, Color)> = Vec::new();
    for (index, link) in screen.links.iter().enumerate() {
        canvas.rect(link.position - tile / 2.0, tile, LINK.faded(0.6));
        canvas.outline(link.position - tile / 2.0, tile, LINK);
        let mut earlier = screen.links[..index].iter().rev().take(256);
        if !earlier.any(|it| it.to == link.to && it.position.distance(link.position) <= SAME_DOOR * tile.x) {
            labels.push((link.position, &link.to, LINK));
        }
    }
    for edge in &screen.edges {
        let (outward, next) = (edge.side.vector(), &plan.screens[edge.to]);
        let along = Vec2::new(outward.y.abs(), outward.x.abs());
        let side = |at: f32| {
            let corner = outward.max(Vec2::ZERO);
            Vec2::new(corner.x * screen.size.x, corner.y * screen.size.y)
                + along * at.clamp(0.0, screen.size.dot(along))
        };
        let (from, to) = (side(edge.offset), side(edge.offset + next.size.dot(along)));
        let strip = Rect::new(from, to - from).grown(tile.x / 4.0);
        canvas.rect(strip.top_left, strip.size, LINK.faded(0.6));
        labels.push((strip.centre(), &next.name, LINK));
    }
    if screen.name == plan.screens[plan.start_screen].name {
        canvas.circle(plan.start, 0.5 * tile.x, Color::BLACK);
        canvas.circle(plan.start, 0.4 * tile.x, START);
        labels.push((plan.start, "start", START));
    }
    for (at, words, color) in labels {
        let style = TextStyle::new(color).with_scale((tile.x / 16.0).round().max(1.0)).with_translation(false);
        let size = canvas.text_size(words, style) + Vec2::splat(2.0);
        let wanted = at - Vec2::new(size.x / 2.0, size.y + tile.y / 2.0);
        let wanted = if wanted.y < 0.0 { Vec2::new(wanted.x, at.y + tile.y / 2.0) } else { wanted };
        let corner = wanted.min(screen.size - size).max(Vec2::ZERO);
        canvas.rect(corner, size, Color::BLACK.faded(0.8));
        canvas.text_with(words, corner + Vec2::splat(1.0), style);
    }
    canvas.to_image()
}
