//! The ground. Each tile follows from its place, so there is no map to keep.

use adventure::prelude::*;

/// The width and height of the graveyard, in pixels, as the `arena` of `assets/world.toml` has it.
const SIDE: f32 = 4096.0;
const TILE: f32 = 16.0;
const LAST: u32 = (SIDE / TILE) as u32 - 1;
/// A path runs along every so many rows and columns.
const PLOT: u32 = 32;

const GRAVES: [&str; 4] = ["night/grave", "night/cross", "night/slab", "night/grave"];
const LITTER: [&str; 7] =
    ["night/shrub", "night/shrub", "night/mushrooms", "night/dead_tree", "night/pumpkin", "night/candles", "dead_tree"];

/// A number that looks random, and is always the same for a place.
fn noise(column: u32, row: u32) -> u32 {
    let mixed = (column.wrapping_mul(0x9e37_79b9) ^ row.wrapping_mul(0x85eb_ca6b)).wrapping_mul(0x2c1b_3c6d);
    (mixed ^ mixed >> 15).wrapping_mul(0x297a_2d39) >> 12
}

fn is_path(column: u32, row: u32) -> bool {
    (column + 1) % PLOT < 2 || (row + 1) % PLOT < 2
}

/// What stands on a tile, if anything does.
fn prop(column: u32, row: u32) -> Option<&'static str> {
    let chance = noise(row, column) as usize;
    let by_a_crossing = |place: u32| place % PLOT == 1 || place % PLOT == PLOT - 2;
    let among_graves = noise(column / 8, row / 8).is_multiple_of(4) && column % 2 == 1 && row % 3 == 1;
    match () {
        _ if column.is_multiple_of(LAST) || row.is_multiple_of(LAST) => Some("night/fence"),
        _ if is_path(column, row) => None,
        _ if by_a_crossing(column) && by_a_crossing(row) => Some("night/lantern"),
        _ if among_graves && chance % 5 < 3 => Some(GRAVES[chance / 5 % GRAVES.len()]),
        _ => LITTER.get(chance % 400).copied(),
    }
}

/// Draws the part that is in view.
pub fn draw(view: &View, canvas: &mut Canvas) {
    let seen = view.camera().grown(TILE * 1.5);
    let [first, last] =
        [seen.top_left, seen.bottom_right()].map(|at| [at.x, at.y].map(|at| ((at / TILE) as u32).min(LAST)));
    let tiles = || (first[1]..=last[1]).flat_map(|row| (first[0]..=last[0]).map(move |column| (column, row)));
    let centre = |column: u32, row: u32| Vec2::new(column as f32 + 0.5, row as f32 + 0.5) * TILE;
    for (column, row) in tiles() {
        let ground = if is_path(column, row) { "night/path" } else { "night/floor" };
        canvas.sprite_with(ground, centre(column, row), Look::new().with_frame(noise(column, row)));
    }
    // Props are dimmed, so that nobody takes them for monsters or for walls.
    let dim = Look::new().with_tint(Color::rgb(185, 180, 205));
    for (column, row) in tiles() {
        if let Some(prop) = prop(column, row) {
            canvas.sprite_with(prop, centre(column, row), dim);
        }
    }
}
