//! Laying the screens visited side by side, as their edges join them.

use super::visits::is_visited;
use crate::prelude::*;

/// Screens that are joined by their edges. Each is its index, and where it lies in the world's pixels.
pub(super) type Area = Vec<(usize, Rect)>;

/// The screens visited, area by area. There is at least one.
///
/// A screen that would lie on top of another, as in a world that does not lie flat, begins an area of its own.
pub(super) fn areas(world: &World) -> Vec<Area> {
    let screens = world.screens();
    let mut is_left = Vec::from_iter((0..screens.len()).map(|screen| is_visited(world, screen)));
    // An edge may lead one way only, and joins both screens all the same.
    let mut neighbours = vec![Vec::new(); screens.len()];
    for (from, screen) in screens.iter().enumerate() {
        for edge in &screen.plan.edges {
            let (size, other) = (screen.size(), screens[edge.to].size());
            let shift = match edge.side {
                Direction::North => Vec2::new(edge.offset, -other.y),
                Direction::South => Vec2::new(edge.offset, size.y),
                Direction::West => Vec2::new(-other.x, edge.offset),
                Direction::East => Vec2::new(size.x, edge.offset),
            };
            neighbours[from].push((edge.to, shift));
            neighbours[edge.to].push((from, -shift));
        }
    }
    let mut areas = Vec::new();
    for first in 0..screens.len() {
        if !std::mem::take(&mut is_left[first]) {
            continue;
        }
        let (mut area, mut done) = (vec![(first, Rect::new(Vec2::ZERO, screens[first].size()))], 0);
        while let Some(&(from, place)) = area.get(done) {
            for &(to, shift) in &neighbours[from] {
                let place = Rect::new(place.top_left + shift, screens[to].size());
                if is_left[to] && !area.iter().any(|(_, other)| other.overlaps(place.grown(-0.5))) {
                    is_left[to] = false;
                    area.push((to, place));
                }
            }
            done += 1;
        }
        areas.push(area);
    }
    areas
}

/// The number of the area that has `screen`, or else the player's, and that screen with its place there.
pub(super) fn find(world: &World, areas: &[Area], screen: Option<usize>) -> (usize, (usize, Rect)) {
    let find = |screen: usize| {
        areas.iter().enumerate().find_map(|(number, area)| Some((number, *area.iter().find(|it| it.0 == screen)?)))
    };
    screen.and_then(find).or_else(|| find(world.facts.screen)).unwrap_or((0, areas[0][0]))
}

/// The least rectangle that holds all of `area`.
pub(super) fn bounds(area: &Area) -> Rect {
    let add = |(low, high): (Vec2, Vec2), (_, it): &(usize, Rect)| (low.min(it.top_left), high.max(it.bottom_right()));
    let (low, high) = area.iter().fold((Vec2::ZERO, Vec2::ZERO), add);
    Rect::new(low, high - low)
}
