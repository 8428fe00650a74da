//! The grounds of the player's screen as they lie now, and the terrain that they make for each sort of walker.

use super::{Catalog, Screen};
use crate::base::{Direction, Rect, Vec2};
use crate::content::{GroundRow, MOST_SWITCHED, Patch, is_there};
use crate::sim::{Id, World};
use crate::space::{CostField, Gait, Ground, Terrain};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// What a step on plain floor costs a monster that is finding its way.
const STEP_COST: f32 = 16.0;

/// The speed at which it reckons with a belt, in base pixels a second.
const USUAL_SPEED: f32 = 40.0;

/// Floor that does nothing.
static PLAIN: GroundRow = GroundRow::PLAIN;

/// What play has done to the floor since the player last arrived. It is game-wide state, once a game needs it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Footing {
    /// The tick of that arrival, and its screen.
    pub visit: (u64, usize),
    /// The middle of each crumbling tile that has been trodden on, and the tick in which it gives way.
    pub cracks: Vec<(Vec2, u64)>,
    /// The bodies that bear others, each with its area from its position.
    pub decks: Vec<(Id, Rect)>,
    /// The middle of the last tile that the player can be put back on.
    pub safe: Option<Vec2>,
    /// The same on the screen that they have walked in from, and its name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub came_from: Option<(String, Vec2)>,
}

/// What decides how a screen's grounds lie, apart from its plan and the catalog.
#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::sim) struct Lie {
    /// A bit for each switch that does not hold.
    off: u64,
    /// The tiles that have given way.
    broken: Vec<Vec2>,
    /// The needs of grounds that the player meets.
    met: Vec<String>,
}

/// The ground of each cell of one screen. It follows from the rest of the world, so it is no part of the state.
pub(crate) struct Floor {
    pub(in crate::sim) screen: usize,
    screens: Arc<[Screen]>,
    catalog: Arc<Catalog>,
    lie: Lie,
    /// Two for each patch: what it is, and what it crumbles into.
    rows: Vec<GroundRow>,
    /// An index into `rows` for each cell. Past the last it is plain floor.
    cells: Vec<u32>,
    /// What stops anybody; the player; and those who keep off harm.
    pub(in crate::sim) common: Arc<[Ground]>,
    player: Arc<[Ground]>,
    wary: Arc<[Ground]>,
}

/// The terrains of the player and of the wary, and the search on the second.
#[derive(Default)]
pub(in crate::sim) struct Routes {
    /// The floor and the terrain's revision that they are for, and then they themselves.
    made: Option<(Arc<Floor>, u64, [Terrain; 2])>,
    search: CostField,
}

impl Floor {
    /// That of the player's screen, as it is to `lie`.
    pub(in crate::sim) fn new(world: &World, lie: Lie) -> Floor {
        let (screen, plan) = (world.screen(), &world.screen().plan.floor);
        let row = |name: &str| world.catalog.row::<GroundRow>(name).filter(|_| !name.is_empty()).unwrap_or(&PLAIN);
        let both = plan.patches.iter().map(|patch| row(&patch.ground)).flat_map(|it| [it, row(it.remains())]);
        let rows = Vec::from_iter(both.cloned());
        let (mut cells, mut grounds) = (Vec::new(), [Vec::new(), Vec::new(), Vec::new()]);
        for at in screen.bare.centres() {
            let top = plan.top(at, lie.off);
            let is_broken =
                |index: usize| rows[2 * index].crumbles > 0 && lie.broken.contains(&world.here.tile_at(at).centre());
            let number = top.map_or(rows.len(), |(index, _)| 2 * index + usize::from(is_broken(index)));
            let row = rows.get(number).unwrap_or(&PLAIN);
            let built = screen.bare.ground(at).max(top.map_or(Ground::Floor, |(_, patch)| patch.stops));
            let or_water = |is_water: bool| if is_water { built.max(Ground::Water) } else { built };
            let (is_deep, is_ledge) = (!row.needs.is_empty(), row.ledge.is_some());
            grounds[0].push(or_water(is_deep || is_ledge));
            grounds[1].push(if is_ledge { Ground::Wall } else { or_water(is_deep && !lie.met.contains(&row.needs)) });
            grounds[2].push(or_water(is_deep || is_ledge || row.is_harmful()));
            cells.push(number as u32);
        }
        let [common, player, wary] = grounds.map(Arc::from);
        let (screens, catalog) = (world.screens.clone(), world.catalog.clone());
        Floor { screen: world.facts.screen, screens, catalog, lie, rows, cells, common, player, wary }
    }

    /// Whether it is still that of the player's screen, which is to `lie` so.
    pub(in crate::sim) fn is_current(&self, world: &World, lie: &Lie) -> bool {
        self.is_laid(world) && Arc::ptr_eq(&self.catalog, &world.catalog) && self.lie == *lie
    }

    /// Whether it is the one that the player's screen has.
    fn is_laid(&self, world: &World) -> bool {
        world.here.terrain.has_laid(&self.common) && self.belongs_to(world)
    }

    /// Whether its screen is one of those of `world`.
    pub(in crate::sim) fn belongs_to(&self, world: &World) -> bool {
        Arc::ptr_eq(&self.screens, &world.screens)
    }

    /// The ground at `point`.
    #[inline]
    pub fn row_at(&self, point: Vec2) -> &GroundRow {
        self.screens[self.screen].bare.index_at(point).map_or(&PLAIN, |index| self.row(index))
    }

    /// That of the cell with this `index`.
    #[inline]
    fn row(&self, index: usize) -> &GroundRow {
        self.rows.get(self.cells[index] as usize).unwrap_or(&PLAIN)
    }

    /// What it costs a monster to leave the cell with this `index` toward a `side`.
    fn toll(&self, index: usize, side: Direction) -> u32 {
        let row = self.row(index);
        (STEP_COST / (row.speed + row.push.dot(side.vector()) / USUAL_SPEED).clamp(0.02, 4.0)) as u32
    }
}

impl World {
    /// The row of `[grounds]` at `point` of the player's screen. Where a tile names none, it is plain floor.
    ///
    /// ```
    /// # use adventure::prelude::*;
    /// # let game = Game::new();
    /// # let world = game.world();
    /// let is_slippery = world.ground_row(world.player().position()).grip < 1.0;
    /// # assert!(!is_slippery);
    /// ```
    pub fn ground_row(&self, point: Vec2) -> &GroundRow {
        self.floor().map_or(&PLAIN, |floor| floor.row_at(point))
    }

    /// The same for one who stands there, and so plain floor on a platform.
    pub(crate) fn underfoot(&self, point: Vec2) -> &GroundRow {
        if self.deck_at(point).is_some() { &PLAIN } else { self.ground_row(point) }
    }

    /// The grounds of the player's screen, if it has any.
    #[inline]
    pub(crate) fn floor(&self) -> Option<&Arc<Floor>> {
        self.floor.as_ref().filter(|floor| floor.is_laid(self))
    }

    /// What play has done to them.
    pub(crate) fn footing(&self) -> Option<&Footing> {
        self.state::<Footing>().filter(|footing| footing.visit == (self.facts.arrival.0, self.facts.screen))
    }

    /// The area of each body that bears others, and its velocity.
    pub(crate) fn decks(&self) -> impl Iterator<Item = (Rect, Vec2)> {
        self.footing().into_iter().flat_map(|footing| &footing.decks).filter_map(|&(id, area)| {
            let figure = &self.here.figures[self.here.find(id)?];
            Some((Rect::new(figure.position + area.top_left, area.size), figure.velocity))
        })
    }

    /// The velocity of the one that is under `point`, if any.
    pub(crate) fn deck_at(&self, point: Vec2) -> Option<Vec2> {
        self.decks().find(|(area, _)| area.contains(point)).map(|(_, velocity)| velocity)
    }

    /// A bit for each switch of a screen's tiles that does not hold.
    pub(crate) fn switches_off(&self, screen: usize) -> u64 {
        let switches = self.screens[screen].plan.floor.switches.iter().take(MOST_SWITCHED).enumerate();
        switches.fold(0, |off, (bit, when)| off | u64::from(!(self.catalog.registry.kit.holds)(when, self)) << bit)
    }

    /// How the grounds of the player's screen are to lie, unless it has none and no platform either.
    pub(in crate::sim) fn lie(&self) -> Option<Lie> {
        let plan = &self.screen().plan.floor;
        if plan.is_empty() && self.decks().next().is_none() {
            return None;
        }
        let cracks = self.footing().into_iter().flat_map(|footing| &footing.cracks);
        let rows = plan.patches.iter().filter_map(|patch| self.catalog.row::<GroundRow>(&patch.ground));
        let remains = |row: &GroundRow| self.catalog.row::<GroundRow>(row.remains()).filter(|_| row.crumbles > 0);
        let needs = rows.flat_map(|row| [Some(row), remains(row)]).flatten().map(|row| &row.needs);
        let is_met = |needs: &&String| !needs.is_empty() && self.meets(needs);
        Some(Lie {
            off: self.switches_off(self.facts.screen),
            broken: cracks.filter(|&&(_, tick)| tick <= self.now()).map(|&(at, _)| at).collect(),
            met: needs.filter(is_met).cloned().collect(),
        })
    }

    /// Whether the player has what a ground `needs`.
    pub(crate) fn meets(&self, needs: &str) -> bool {
        self.catalog.items.meeting(needs).any(|item| self.count(item) > 0)
    }

    /// Whether the tile at `point` is the same whatever the flags are.
    pub(crate) fn is_lasting(&self, point: Vec2) -> bool {
        self.screen().plan.floor.at(point).next().is_none_or(|(_, patch)| is_there(patch.switch, u64::MAX))
    }

    /// Has `read` look at the terrains of the player and of the wary, and at the search, if the screen has grounds.
    fn with_routes<T>(&self, read: impl FnOnce(&Floor, &[Terrain; 2], &mut CostField) -> T) -> Option<T> {
        let (floor, terrain) = (self.floor()?, &self.here.terrain);
        let Routes { made, search } = &mut *self.routes.borrow_mut();
        made.take_if(|(old, revision, _)| !Arc::ptr_eq(old, floor) || *revision != terrain.revision);
        let (.., terrains) = made.get_or_insert_with(|| {
            *search = CostField::default();
            let laid = |grounds: &Arc<[Ground]>| {
                let mut own = terrain.clone();
                own.lay(Some(grounds), &self.screen().bare);
                own
            };
            (floor.clone(), terrain.revision, [&floor.player, &floor.wary].map(laid))
        });
        Some(read(floor, terrains, search))
    }

    /// Where the player can go: into what they have the item for, and onto a platform over water.
    pub(crate) fn player_terrain(&self) -> Terrain {
        let mut own = self.with_routes(|_, [own, _], _| own.clone()).unwrap_or_else(|| self.here.terrain.clone());
        self.decks().for_each(|(area, _)| own.bridge(area));
        own
    }

    /// The walls and grounds of the player's screen, with no doors or blocks: for the `wary`, or for anybody.
    pub(crate) fn terrain_without_things(&self, wary: bool) -> Terrain {
        let (bare, mut terrain) = (&self.screen().bare, self.screen().bare.clone());
        self.floor().iter().for_each(|it| terrain.lay(Some(if wary { &it.wary } else { &it.common }), bare));
        terrain
    }

    /// The patch at `point` of any screen and its row, given the switches that are `off`. No crack counts.
    pub(crate) fn patch_on(&self, screen: usize, point: Vec2, off: u64) -> Option<(&Patch, &GroundRow)> {
        let (_, patch) = self.screens[screen].plan.floor.top(point, off)?;
        Some((patch, self.catalog.row::<GroundRow>(&patch.ground).unwrap_or(&PLAIN)))
    }

    /// Whether the ground at `point` of another screen keeps out a player of this `gait` who comes heading for `side`.
    pub(crate) fn bars_entry(&self, screen: usize, point: Vec2, side: Direction, gait: Gait) -> bool {
        let bars = |(patch, row): (&Patch, &GroundRow)| {
            let is_deep = patch.stops == Ground::Water || !row.needs.is_empty() && !self.meets(&row.needs);
            gait != Gait::Ghostly && patch.stops == Ground::Wall
                || gait == Gait::Walking && (is_deep || row.ledge.is_some_and(|way| way != side))
        };
        // Whether that screen is cleared is seen only from inside.
        let switches = self.screens[screen].plan.floor.switches.iter().take(MOST_SWITCHED).enumerate();
        let unknown = switches.fold(0, |bits, (bit, when)| bits | u64::from(when.reads_the_screen()) << bit);
        let off = self.switches_off(screen);
        [off | unknown, off & !unknown].into_iter().all(|off| self.patch_on(screen, point, off).is_some_and(bars))
    }

    /// Where a monster goes by choice, and where it is safe to put anything.
    pub(crate) fn wary_terrain(&self) -> Terrain {
        self.with_routes(|_, [_, wary], _| wary.clone()).unwrap_or_else(|| self.here.terrain.clone())
    }

    /// The unit vector along the quickest harmless way from `from` to `goal`, if the screen has grounds.
    pub(in crate::sim) fn way_over_grounds(&self, from: Vec2, goal: Vec2) -> Option<Vec2> {
        self.with_routes(|floor, [_, wary], search| {
            search.direction(wary, &|at, side| floor.toll(at, side), from, goal)
        })
    }
}
