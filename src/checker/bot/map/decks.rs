//! Platforms: where each goes, and when to step on and off.

use super::{Field, Room, Thing, Way, toward};
use crate::base::{Direction, Rect, TICKS_PER_SECOND, Vec2};
use crate::kit::Platform;
use crate::sim::{Id, Input, World};

/// How far apart the points of a step are that are tried for a footing, in base pixels.
const PROBE: f32 = 2.0;

/// A platform.
pub(in crate::checker::bot) struct Deck {
    id: Id,
    /// Its columns and rows.
    tiles: Vec2,
    /// The stands that it bears the player over.
    stands: Vec<usize>,
    /// About how many ticks a whole round takes.
    pub round: u64,
}

/// The middle of the top left tile of `platform` at each stop of a round, or where it is if it stands still.
fn stops(world: &World, thing: &Thing, platform: &Platform) -> Vec<Vec2> {
    if !platform.when.holds(world) || platform.speed <= 0.0 {
        return vec![thing.at(); 2];
    }
    let home = platform.home().unwrap_or(thing.at());
    let route = platform.route.iter().map(|&tile| world.screens[thing.screen].tile_centre(tile));
    [home].into_iter().chain(route).chain((platform.loops || platform.route.is_empty()).then_some(home)).collect()
}

impl Room {
    /// Notes the stands that the platforms among `things` go over.
    pub(super) fn lay_decks(&mut self, world: &World, things: &[Thing]) {
        let size = world.screens[self.screen].tile_size();
        for (thing, platform) in things.iter().filter_map(|it| Some((it, world.behavior::<Platform>(it.id())?))) {
            let (stops, tiles, mut stands, mut length) = (stops(world, thing, platform), platform.tiles(), vec![], 0.0);
            let inner = Vec2::new(tiles.x * size.x, tiles.y * size.y) - self.block.min(size);
            for leg in stops.windows(2) {
                let steps = (4.0 * leg[0].distance(leg[1]) / self.cell.x).clamp(1.0, 4096.0) as u32;
                let mut last = leg[0];
                for at in (0..=steps).map(|step| leg[0].lerp(leg[1], step as f32 / steps as f32)) {
                    // The corner keeps a slanting route in one piece.
                    for at in [Vec2::new(at.x, last.y), at] {
                        stands.extend(self.within(Rect::new(at - (size - self.block.min(size)) / 2.0, inner)));
                    }
                    last = at;
                }
                length += leg[0].distance(leg[1]);
            }
            stands.sort_unstable();
            stands.dedup();
            stands.retain(|&stand| self.ways[stand].is_gap());
            stands.iter().for_each(|&stand| self.ways[stand] = Way::Deck);
            let moving = length / (platform.speed * world.scale()).max(1.0) * TICKS_PER_SECOND as f32;
            let round = (moving as u64).saturating_add(platform.wait.saturating_mul(stops.len() as u64));
            self.decks.push(Deck { id: thing.id(), tiles, stands, round: round.saturating_mul(2) });
        }
    }
}

impl Deck {
    /// The middle of each of its tiles.
    fn seats(&self, world: &World) -> Vec<Vec2> {
        let (size, Some(body)) = (world.screen().tile_size(), world.get(self.id)) else { return Vec::new() };
        let row = |row: u32| (0..self.tiles.x as u32).map(move |it| Vec2::new(it as f32 * size.x, row as f32 * size.y));
        (0..self.tiles.y as u32).flat_map(row).map(|offset| body.position() + offset).collect()
    }
}

impl Field {
    /// What to hold on a platform, or to wait for one. The player changes only to what can bring them nearer.
    pub(super) fn ride(&self, room: &Room, world: &World) -> Input {
        let (at, size) = (world.player().position(), world.screen().tile_size());
        let (stand, reach) = (room.stand_at(at), size.x.max(room.block.x) + 3.0 * world.scale());
        let is_safe = |point: Vec2| world.deck_at(point).is_some() || room.ways[room.stand_at(point)].is_firm();
        let can_get_to = |point: &Vec2| {
            let probes = (at.distance(*point) / (PROBE * world.scale())) as u32 + 1;
            at.distance(*point) <= reach && (1..=probes).all(|it| is_safe(at.lerp(*point, it as f32 / probes as f32)))
        };
        // Each place has how near it can bring the player, and how near it is now.
        let mut places = Vec::new();
        for deck in &room.decks {
            let best = deck.stands.iter().map(|&stand| self.cost(stand)).min().unwrap_or(u32::MAX);
            let seats = deck.seats(world).into_iter().filter(can_get_to);
            places.extend(seats.map(|seat| ((best, self.cost(room.stand_at(seat))), seat)));
        }
        let around = Direction::ALL.into_iter().filter_map(|side| room.beside(stand, side)).chain([stand]);
        let shores = around.filter(|&it| room.ways[it].is_firm() || room.ways[it] == Way::Yielding);
        let shores = shores.map(|it| ((self.cost(it), 0), room.centre(it)));
        places.extend(shores.filter(|(_, point)| room.stand_at(*point) == stand || can_get_to(point)));
        let best = places.into_iter().min_by(|a, b| a.0.cmp(&b.0).then(at.distance(a.1).total_cmp(&at.distance(b.1))));
        toward(world, best.map_or(at, |(_, point)| point))
    }
}
