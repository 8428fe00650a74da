//! The keys `ground`, `ledge` and `when` of a tile, and the floor that a screen's maps make of them.

use super::kind::Kind;
use super::legend::FLOOR;
use super::source::{Fields, Source};
use crate::base::{Direction, Error, Result, Vec2};
use crate::codec::fields;
use crate::content::{Condition, FloorPlan, GroundRow, MOST_SWITCHED, Patch};
use crate::draw::Grid;
use crate::formats::toml::Node;
use crate::formats::worlds::limits::Budget;
use crate::space::Walls;

/// The most tiles with a `when` that lie one `under` another.
const DEEPEST: usize = 8;

/// The row of `[grounds]` that a tile with `fields` names, or an empty text.
pub(super) fn read_name(source: &mut Source, fields: &Fields) -> String {
    if let Some(side) = source.choice(fields.get("ledge"), "side", &Direction::ALL.map(Direction::name)) {
        return GroundRow::ledge_toward(Direction::ALL[side]);
    }
    let Some((field, name)) = fields.get("ground").zip(source.text(fields.get("ground"))) else { return String::new() };
    // A reader that is given no game cannot know what its program defines.
    if let Some(fault) = source.reader.world().and_then(|world| world.catalog.row_fault::<GroundRow>(name)) {
        source.error(field.span.start, fault);
    }
    name.to_owned()
}

/// The condition in `field`.
pub(super) fn read_when(source: &mut Source, field: Option<&Node>) -> Condition {
    let read =
        |field: &Node| fields::read(&field.value()).map_err(|it| source.error(field.span.start, it.message)).ok();
    field.and_then(read).unwrap_or_default()
}

/// The floor of a screen so far.
pub(super) struct Flooring<'k> {
    kinds: &'k [Kind],
    columns: usize,
    cell: Vec2,
    plan: FloorPlan,
}

/// The tiles of a map that come and go, and lie equally deep.
pub(super) struct Switched {
    /// The map with those tiles on top.
    pub map: Vec<u32>,
    /// Each of their kinds, and the number of its switch.
    pub kinds: Vec<(u32, u8)>,
}

impl<'k> Flooring<'k> {
    /// One for maps of so many `columns`, whose tiles are `cell` pixels large.
    pub fn new(kinds: &'k [Kind], columns: usize, cell: Vec2) -> Self {
        Flooring { kinds, columns, cell, plan: FloorPlan::default() }
    }

    /// Takes the tiles that come and go off `map`, and gives them from the bottom up.
    pub fn peel(&mut self, map: &mut [u32], budget: &mut Budget) -> Result<Vec<Switched>> {
        let (kinds, mut layers) = (self.kinds, Vec::new());
        let comes_and_goes = |index: u32| !kinds[index as usize].when.is_empty();
        while kinds.iter().any(|kind| !kind.when.is_empty()) && map.iter().any(|&index| comes_and_goes(index)) {
            if layers.len() == DEEPEST {
                return Err(Error::new(format!(
                    "over {DEEPEST} tiles with a \"when\" lie under each other, or in a circle"
                )));
            }
            let mut layer = Switched { map: map.to_vec(), kinds: Vec::new() };
            for index in map.iter_mut().filter(|index| comes_and_goes(**index)) {
                if layer.kinds.iter().all(|(known, _)| known != index) {
                    budget.spend(layer.map.len() as u64)?;
                    layer.kinds.push((*index, self.switch(&kinds[*index as usize].when)?));
                }
                *index = kinds[*index as usize].under;
            }
            layers.insert(0, layer);
        }
        Ok(layers)
    }

    /// The number of the switch for `when`.
    fn switch(&mut self, when: &Condition) -> Result<u8> {
        let switches = &mut self.plan.switches;
        let index = switches.iter().position(|known| known == when).unwrap_or(switches.len());
        if index == MOST_SWITCHED {
            return Err(Error::new(format!("the tiles of one screen have over {MOST_SWITCHED} different \"when\"s")));
        }
        switches.extend((index == switches.len()).then(|| when.clone()));
        Ok(index as u8 + 1)
    }

    /// Adds the grounds of `map`, which has been peeled, and of what was `switched` on it.
    pub fn add(&mut self, map: &[u32], switched: &[Switched]) {
        // A tile that says what it is made of covers the ground that lies under it.
        let covers = !self.plan.is_empty();
        self.add_layer(map, |index, kind| {
            (!kind.row.is_empty() || covers && index != FLOOR && kind.ground.is_some()).then_some(0)
        });
        for Switched { map, kinds } in switched {
            self.add_layer(map, |index, _| kinds.iter().find(|(known, _)| *known == index).map(|&(_, switch)| switch));
        }
    }

    /// Adds a patch for each tile of `map` that has a `switch`.
    fn add_layer(&mut self, map: &[u32], switch: impl Fn(u32, &Kind) -> Option<u8>) {
        if !self.kinds.iter().zip(0..).any(|(kind, index)| switch(index, kind).is_some()) {
            return;
        }
        let mut numbers = vec![None; self.kinds.len()];
        let cells = Vec::from_iter(map.iter().map(|&index| {
            let kind = &self.kinds[index as usize];
            *numbers[index as usize].get_or_insert_with(|| {
                let (stops, has_rim) = (kind.ground.unwrap_or_default(), kind.looks_like_its_ground());
                let patch = |switch| Patch { ground: kind.row.clone(), stops, switch, has_rim };
                switch(index, kind).map_or(0, |switch| self.plan.number(patch(switch)))
            })
        }));
        self.plan.layers.extend(Grid::of(Vec2::ZERO, self.cell, self.columns as u32, &cells));
    }

    /// The plan. Where a tile can come that is more open than `walls`, they are opened, and a patch takes their place.
    pub fn finish(mut self, walls: &mut Walls, below: &str) -> FloorPlan {
        let (columns, rows) =
            (walls.columns() as i32, if self.plan.switches.is_empty() { 0 } else { walls.rows() as i32 });
        let mut lowest = vec![0; (columns * rows) as usize];
        for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
            let (built, at) = (walls.get(x, y), walls.cell_rect(x, y).centre());
            let switched = self.plan.at(at).map(|(_, patch)| patch).take_while(|patch| patch.switch > 0);
            if let Some(openest) = switched.map(|patch| patch.stops).min().filter(|&openest| openest < built) {
                walls.set(x, y, openest);
                lowest[(y * columns + x) as usize] = self.plan.number(Patch { stops: built, ..Patch::default() });
            }
        }
        self.plan.layers.splice(..0, Grid::of(Vec2::ZERO, walls.cell_size(), columns as u32, &lowest));
        FloorPlan { below: below.to_owned(), ..self.plan }
    }
}
