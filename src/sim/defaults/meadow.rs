//! The floor of an arena.

use crate::base::{Rect, Vec2, scramble};
use crate::draw::{Canvas, Look};
use crate::sim::View;

/// What may grow on a tile, each on one in a hundred. None of it looks like an obstacle or a pickup.
const PLANTS: [&str; 7] = [
    "tiles/flowers",
    "tiles/flowers",
    "tiles/flowers",
    "tiles/tall_grass",
    "tiles/tall_grass",
    "tiles/tall_grass",
    "tiles/flowers",
];

/// The step to each neighbour of a tile, and the fringe of grass for that side.
const EDGES: [(i32, i32, &str); 4] = [
    (0, -1, "tiles/grass_edge_north"),
    (0, 1, "tiles/grass_edge_south"),
    (1, 0, "tiles/grass_edge_east"),
    (-1, 0, "tiles/grass_edge_west"),
];

/// Draws the part of the meadow that is in view.
pub(super) fn draw(view: &View, canvas: &mut Canvas) {
    let (size, seen) = (view.screen().size(), canvas.visible());
    let side = view.screen().tile_size().x;
    // A meadow that fills the view goes on beyond it, so that shaking shows no gap.
    let filled = size.x >= seen.size.x && size.y >= seen.size.y;
    let area = if filled { seen } else { Rect::new(Vec2::ZERO, size) };
    let (start, end) = (area.top_left.max(seen.top_left) / side, area.bottom_right().min(seen.bottom_right()) / side);
    for row in start.y.floor() as i32..end.y.ceil() as i32 {
        for column in start.x.floor() as i32..end.x.ceil() as i32 {
            let noise = scramble(((row as u64) << 32 ^ column as u64).wrapping_add(7));
            let tile = Rect::new(Vec2::new(column as f32, row as f32) * side, Vec2::splat(side));
            if is_trail(column, row) {
                draw_trail(canvas, tile, column, row);
                continue;
            }
            canvas.sprite_over("tiles/grass_floor", tile, Look::new().with_frame(noise as u32));
            if let Some(plant) = PLANTS.get((noise >> 32) as usize % 100) {
                canvas.sprite_over(plant, tile, Look::new());
            }
        }
    }
}

/// Whether a tile is on one of the winding trails that cross the meadow.
fn is_trail(column: i32, row: i32) -> bool {
    const BENDS: [i32; 8] = [0, 0, 1, 2, 2, 1, 1, 0];
    let on = |across: i32, along: i32, spacing: i32| {
        across.wrapping_add(BENDS[along.div_euclid(3).rem_euclid(8) as usize]).rem_euclid(spacing) < 2
    };
    on(row.wrapping_sub(9), column, 26) || on(column.wrapping_sub(17), row, 38)
}

/// Draws a tile of trail, with grass growing over its sides.
fn draw_trail(canvas: &mut Canvas, tile: Rect, column: i32, row: i32) {
    canvas.sprite_over("tiles/path", tile, Look::new().with_frame(scramble((column ^ row << 8) as u64) as u32));
    for (dx, dy, edge) in EDGES {
        if !is_trail(column.wrapping_add(dx), row.wrapping_add(dy)) {
            canvas.sprite_over(edge, tile, Look::new());
        }
    }
}
