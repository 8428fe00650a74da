//! The cells over which platforms go.

use crate::base::{Rect, Vec2};
use crate::checker::placed::Placed;
use crate::content::Workings;
use crate::sim::Screen;
use std::collections::{BTreeMap, BTreeSet};

/// For some cells, each platform that passes, by its index among the screen's things, and whether it is there now.
pub(super) type Decks = BTreeMap<[i32; 2], Vec<(usize, bool)>>;

/// Those of the platforms among `things`, which are on `screen`.
pub(super) fn of(screen: &Screen, things: &[&Placed]) -> Decks {
    let (mut decks, cell, tile) = (Decks::new(), screen.bare.cell_size(), screen.tile_size());
    for (index, placed) in things.iter().enumerate() {
        let Workings::Platform(track) = &placed.role.workings else { continue };
        let home = track.home.unwrap_or(placed.position);
        let route = track.route.iter().map(|&stop| screen.tile_centre(stop)).filter(|stop| stop.is_finite());
        let stops = [home].into_iter().chain(route).chain(track.loops.then_some(home));
        let stops = Vec::from_iter(stops.map(|stop| stop.min(screen.size()).max(Vec2::ZERO)));
        // A rider keeps a little way from its edge.
        let size = Vec2::new(track.tiles.x * tile.x, track.tiles.y * tile.y);
        let corners = |at: Vec2| {
            let deck = Rect::new(at - tile / 2.0, size).grown(-cell.x.min(cell.y) / 4.0);
            [deck.top_left, deck.bottom_right()].map(|corner| screen.bare.cell_of(corner))
        };
        let mut places = BTreeSet::new();
        for leg in stops.windows(2) {
            let steps = (4.0 * leg[0].distance(leg[1]) / cell.x.min(cell.y)).ceil().max(1.0) as u32;
            places.extend((0..=steps).map(|step| corners(leg[0].lerp(leg[1], step as f32 / steps as f32))));
        }
        let now = corners(placed.position.min(screen.size()).max(Vec2::ZERO));
        for place @ [[left, top], [right, bottom]] in [now].into_iter().chain(places) {
            for at in (top..=bottom).flat_map(|row| (left..=right).map(move |column| [column, row])) {
                let passing = decks.entry(at).or_default();
                if passing.last().is_none_or(|&(last, _)| last != index) {
                    passing.push((index, place == now));
                }
            }
        }
    }
    decks
}
