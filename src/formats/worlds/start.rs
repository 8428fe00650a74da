//! Finding open floor for a player whom the file does not place.

use crate::base::Vec2;
use crate::space::{Ground, Walls};

/// How far from a wall the player's centre must be to fit, in pixels.
const CLEARANCE: f32 = 7.0;
/// A region with less than this share of the largest one's floor is a nook, whatever is in it.
const NOOK: usize = 20;

/// Open floor near the middle of the largest open region, if there is any floor.
///
/// Regions are compared by how much of them is `painted`, so that the void round a drawn room does not win.
pub(super) fn open_floor(walls: &Walls, painted: impl Fn(Vec2) -> bool) -> Option<Vec2> {
    best_floor(walls, &painted, &[], CLEARANCE)
}

/// The same, but the region that has the most `sights` wins, each a place and its worth. The player needs a
/// `clearance` of so many pixels.
pub(super) fn best_floor(
    walls: &Walls,
    painted: &dyn Fn(Vec2) -> bool,
    sights: &[(Vec2, usize)],
    clearance: f32,
) -> Option<Vec2> {
    let (columns, cell) = (walls.columns() as usize, walls.cell_size());
    let centre = |index: u32| centre_of(walls, (index as usize % columns) as i32, (index as usize / columns) as i32);
    let shown = |region: &[u32]| region.iter().filter(|&&index| painted(centre(index))).count();
    let (mut worths, mut largest) = (Vec::new(), 0);
    if !sights.is_empty() {
        worths.resize(columns * walls.rows() as usize, 0u16);
        for &(at, worth) in sights.iter().filter(|(at, _)| is_floor(walls, *at)) {
            let sum = &mut worths[(at.y / cell.y) as usize * columns + (at.x / cell.x) as usize];
            *sum = sum.saturating_add(worth as u16);
        }
        each_region(walls, &mut |region| largest = largest.max(shown(region)));
    }
    let (mut best, mut best_score) = (Vec::new(), (0, 0, 0));
    each_region(walls, &mut |region| {
        let (shown, worths) = (shown(region), region.iter().filter_map(|&index| worths.get(index as usize)));
        let worth = if NOOK * shown < largest { 0 } else { worths.map(|&worth| usize::from(worth)).sum() };
        if (worth, shown, region.len()) > best_score {
            best_score = (worth, shown, region.len());
            std::mem::swap(&mut best, region);
        }
    });
    let spots = || best.iter().map(|&index| centre(index)).filter(|&spot| best_score.1 == 0 || painted(spot));
    let (sum, count) = spots()
        .fold(([0.0; 2], 0.0), |([x, y], count), spot| ([x + f64::from(spot.x), y + f64::from(spot.y)], count + 1.0));
    nearest(walls, spots(), Vec2::new((sum[0] / count) as f32, (sum[1] / count) as f32), clearance)
}

/// Gives `visit_region` the indices of the cells of each stretch of floor.
fn each_region(walls: &Walls, visit_region: &mut dyn FnMut(&mut Vec<u32>)) {
    let (columns, rows) = (walls.columns() as usize, walls.rows() as usize);
    let mut unvisited: Vec<bool> = cells(walls).map(|(x, y)| walls.get(x, y) == Ground::Floor).collect();
    let mut region = Vec::new();
    for seed in 0..unvisited.len() {
        if !std::mem::take(&mut unvisited[seed]) {
            continue;
        }
        region.clear();
        region.push(seed as u32);
        let mut next = 0;
        while let Some(&index) = region.get(next) {
            next += 1;
            let (index, x) = (index as usize, index as usize % columns);
            let mut visit = |on_grid: bool, neighbour: usize| {
                if on_grid && std::mem::take(&mut unvisited[neighbour]) {
                    region.push(neighbour as u32);
                }
            };
            visit(x > 0, index.wrapping_sub(1));
            visit(x + 1 < columns, index + 1);
            visit(index >= columns, index.wrapping_sub(columns));
            visit(index + columns < rows * columns, index + columns);
        }
        visit_region(&mut region);
    }
}

/// `wanted` if the player has that `clearance` there, and else the nearest floor `within` so many pixels.
pub(super) fn room_near(walls: &Walls, wanted: Vec2, clearance: f32, within: f32) -> Option<Vec2> {
    let cell = walls.cell_size();
    let span = |at: f32, side: f32| ((at - within) / side) as i32..=((at + within) / side) as i32;
    let near = span(wanted.y, cell.y).flat_map(|y| span(wanted.x, cell.x).map(move |x| centre_of(walls, x, y)));
    let found = || nearest(walls, near.filter(|&spot| is_floor(walls, spot)), wanted, clearance);
    Some(wanted).filter(|&spot| has_room(walls, spot, clearance)).or_else(found)
}

/// The open floor that is nearest to `wanted`.
pub(super) fn floor_near(walls: &Walls, wanted: Vec2) -> Option<Vec2> {
    let floor = cells(walls).filter(|&(x, y)| walls.get(x, y) == Ground::Floor);
    nearest(walls, floor.map(|(x, y)| centre_of(walls, x, y)), wanted, CLEARANCE)
}

/// Whether `spot` is on the screen and on floor.
pub(super) fn is_floor(walls: &Walls, spot: Vec2) -> bool {
    let (x, y) = ((spot.x / walls.cell_size().x).floor(), (spot.y / walls.cell_size().y).floor());
    (0.0..walls.columns() as f32).contains(&x)
        && (0.0..walls.rows() as f32).contains(&y)
        && walls.get(x as i32, y as i32) == Ground::Floor
}

/// The nearest of `spots` that has room for the player, or failing that the nearest of all.
fn nearest(walls: &Walls, spots: impl Iterator<Item = Vec2>, wanted: Vec2, clearance: f32) -> Option<Vec2> {
    let (mut any, mut roomy) = ((f32::INFINITY, None), (f32::INFINITY, None));
    for spot in spots {
        let distance = (spot - wanted).length_squared();
        if distance < any.0 {
            any = (distance, Some(spot));
        }
        if distance < roomy.0 && has_room(walls, spot, clearance) {
            roomy = (distance, Some(spot));
        }
    }
    roomy.1.or(any.1)
}

/// Whether there is floor for so many pixels all round `spot`.
pub(super) fn has_room(walls: &Walls, spot: Vec2, clearance: f32) -> bool {
    let steps = [-clearance, 0.0, clearance];
    steps.iter().all(|&x| steps.iter().all(|&y| is_floor(walls, spot + Vec2::new(x, y))))
}

/// The column and row of every cell, row by row.
fn cells(walls: &Walls) -> impl Iterator<Item = (i32, i32)> {
    let columns = walls.columns() as i32;
    (0..walls.rows() as i32).flat_map(move |y| (0..columns).map(move |x| (x, y)))
}

/// The middle of a cell.
fn centre_of(walls: &Walls, column: i32, row: i32) -> Vec2 {
    walls.cell_rect(column, row).centre()
}
