//! The grounds of a room, whether or not the player is in it.

use super::{Room, Way};
use crate::base::{Direction, TICK_SECONDS, Vec2};
use crate::content::GroundRow;
use crate::sim::World;
use crate::space::{Gait, Ground};

/// The least share of their speed that a player is taken to make headway with.
const LEAST_HEADWAY: f32 = 0.04;

/// What the ground of a stand does to one who is on it.
#[derive(Clone, Copy, Debug)]
pub(in crate::checker::bot) struct Soil {
    /// The player's speed on it and how it carries them, as shares of their own speed.
    pace: f32,
    push: Vec2,
    /// The health that crossing the stand takes.
    pub harm: f32,
    pub ledge: Option<Direction>,
    /// Whether it is slippery, moves or crumbles.
    pub is_shaky: bool,
    /// Whether the player's hands are busy swimming.
    pub is_deep: bool,
    /// The screen that a fall here leads to, now or once it has crumbled.
    pub below: Option<usize>,
}

impl Soil {
    /// Floor that does nothing.
    pub const PLAIN: Soil =
        Soil { pace: 1.0, push: Vec2::ZERO, harm: 0.0, ledge: None, is_shaky: false, is_deep: false, below: None };

    /// What a step toward `side` costs on it, where that on plain floor is `plain`, unless it cannot be made.
    pub fn toll(&self, plain: u32, side: Direction) -> Option<u32> {
        let headway = self.pace + self.push.dot(side.vector());
        let is_swept_aside = self.push.dot(side.vector().perpendicular()).abs() >= self.pace;
        let risk = if is_swept_aside { 8.0 } else { 1.0 + f32::from(self.is_shaky) / 2.0 };
        (headway > LEAST_HEADWAY).then(|| plain + ((risk / headway - 1.0).max(0.0) * super::STEP as f32) as u32)
    }
}

/// What a stand of `room` with the ground `row` is like.
fn read(world: &World, room: &Room, row: &GroundRow) -> (Way, Soil) {
    let speed = world.player().speed().max(0.01);
    let remains = world.catalog.row::<GroundRow>(row.remains()).filter(|_| row.crumbles > 0);
    let hole = [Some(row), remains].into_iter().flatten().find(|it| it.falls);
    let to = hole.map(|hole| if hole.to.is_empty() { &world.screens[room.screen].plan.floor.below } else { &hole.to });
    let ticks = room.cell.x / (speed * row.speed * TICK_SECONDS);
    let damage = world.held_rows().fold(row.damage as f32, |damage, item| damage * item.resists.factor(&row.tag));
    let soil = Soil {
        pace: row.speed,
        push: row.push * (world.scale() / speed),
        harm: if row.falls { 0.0 } else { damage * (ticks / row.every as f32).min(1.0) },
        ledge: row.ledge,
        is_shaky: row.grip < 1.0 || row.push != Vec2::ZERO || row.crumbles > 0,
        is_deep: row.swim,
        below: to.and_then(|name| world.screen_index(name)),
    };
    let way = match row {
        _ if row.ledge.is_some() => Way::Shut,
        _ if !row.needs.is_empty() && !world.meets(&row.needs) => Way::Water,
        _ if row.falls => Way::Hole,
        _ if damage > 0.0 => Way::Harmful,
        _ => Way::Free,
    };
    (way, soil)
}

impl Room {
    /// Notes the ground of each stand, and the tiles that come and go.
    pub(super) fn lay_grounds(&mut self, world: &World) {
        let (screen, plain) = (&world.screens[self.screen], GroundRow::PLAIN);
        let (plan, gait) = (&screen.plan.floor, world.player_measures().gait);
        if plan.is_empty() {
            return;
        }
        let row = |name: &str| world.catalog.row::<GroundRow>(name).filter(|_| !name.is_empty()).unwrap_or(&plain);
        let mut kinds = Vec::new();
        for patch in &plan.patches {
            let whole = row(&patch.ground);
            let built = match (patch.stops, gait) {
                (Ground::Wall, Gait::Walking | Gait::Flying) => Way::Shut,
                (Ground::Water, Gait::Walking) => Way::Water,
                _ => Way::Free,
            };
            let (whole, mut broken) = (read(world, self, whole), read(world, self, row(whole.remains())));
            if broken.0 == Way::Hole && broken.1.below.is_none() {
                broken.0 = Way::Broken;
            }
            let felt = |(way, soil): (Way, Soil)| match gait {
                Gait::Walking => (way.max(built), soil),
                _ => (built, Soil::PLAIN),
            };
            kinds.push([whole, broken].map(felt));
        }
        let (off, gone) = (world.switches_off(self.screen), self.crumbled(world));
        self.soils = vec![Soil::PLAIN; self.ways.len()];
        for stand in 0..self.ways.len() {
            let kind = |at: Vec2| {
                let is_gone = !gone.is_empty() && gone.contains(&world.here.tile_at(at).centre());
                plan.top(at, off).map(|(index, _)| kinds[index][usize::from(is_gone)])
            };
            if let Some((way, soil)) = self.cells(stand).filter_map(kind).max_by_key(|it| (it.0, it.1.is_shaky)) {
                (self.ways[stand], self.soils[stand]) = (self.ways[stand].max(way), soil);
            }
        }
    }

    /// The middle of each tile that will have crumbled by the time that the player could be across it.
    fn crumbled(&self, world: &World) -> Vec<Vec2> {
        let (player, footing) = (world.player(), world.footing().filter(|_| self.screen == world.facts.screen));
        let is_gone = |&&(tile, tick): &&(Vec2, u64)| {
            let walk = tile.distance(player.position()) + world.screen().tile_size().x / 2.0;
            let is_underfoot = world.here.tile_at(tile).contains(player.position());
            !is_underfoot && tick.saturating_sub(world.now()) as f32 * player.speed() * TICK_SECONDS <= walk
        };
        footing.into_iter().flat_map(|it| &it.cracks).filter(is_gone).map(|&(tile, _)| tile).collect()
    }

    /// The ground of a stand.
    #[inline]
    pub fn soil(&self, stand: usize) -> &Soil {
        self.soils.get(stand).unwrap_or(&Soil::PLAIN)
    }

    /// Whether the player can stay on a stand, and use a weapon there.
    pub fn is_footing(&self, stand: usize) -> bool {
        self.ways[stand].is_firm() && !self.soil(stand).is_deep
    }

    /// How poor a place a stand is to do something from: 0 for plain floor.
    pub fn drawback(&self, stand: usize) -> u8 {
        let is_bad = self.ways[stand].is_gap() || self.soil(stand).is_deep;
        2 * u8::from(is_bad) + u8::from(self.soil(stand).is_shaky)
    }
}
