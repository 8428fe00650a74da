//! Turns a screen's grids of kinds into layers of scenery.

use super::autotile::{self, Joined, NEIGHBOURS, Piece};
use super::cuts::Cut;
use super::grounds::Switched;
use super::kind::Kind;
use super::legend::{FLOOR, Theme};
use super::trim::{self, Surface};
use crate::base::quick_map::QuickMap;
use crate::base::{Rect, Result, Vec2};
use crate::draw::{Art, Content, Layer, Layout, Tile, TileFrame};
use crate::formats::worlds::limits::Budget;
use crate::space::Ground;

/// The most terrains that lie one on another in a cell.
const DEEPEST: usize = 8;

/// The layers of a screen so far.
pub(super) struct Painter<'k> {
    pub layout: Layout,
    kinds: &'k [Kind],
    theme: Theme,
    columns: usize,
    /// The side of a tile, in pixels.
    size: f32,
    /// The number of each kind's tile, for each variant inside and at an edge, or 0 until it is used.
    numbers: Vec<Vec<u32>>,
}

/// What lies under the top of a cell.
#[derive(Clone, Default)]
struct Stack {
    /// The terrains from the top down, its own kind first if that is one.
    terrains: Vec<u32>,
    /// The kind at the bottom.
    base: u32,
}

impl<'k> Painter<'k> {
    /// One for a screen of `columns` by `rows` tiles, each `size` pixels wide.
    pub fn new(kinds: &'k [Kind], theme: Theme, [columns, rows]: [usize; 2], size: f32) -> Self {
        let layout = Layout {
            bounds: Rect::new(Vec2::ZERO, Vec2::new(columns as f32, rows as f32) * size),
            ..Layout::default()
        };
        Painter { layout, kinds, theme, columns, size, numbers: vec![Vec::new(); kinds.len()] }
    }

    /// Adds the screen's own map, with floor under whatever is see-through. The cell `start` has the `@`.
    pub fn add_map(&mut self, map: &[u32], start: Option<usize>, budget: &mut Budget) -> Result<()> {
        let (kinds, stacks) = (self.kinds, self.stacks());
        let has_terrains = kinds.iter().any(|kind| kind.terrain().is_some());
        let blends_in = |cell: usize| has_terrains && (start == Some(cell) || kinds[map[cell] as usize].blends_in);
        let lower = |cell: usize| blends_in(cell).then(|| self.terrain_round(map, cell, blends_in)).flatten();
        let lower: Vec<u32> = (0..map.len()).map(|cell| lower(cell).unwrap_or(map[cell])).collect();
        let base: Vec<u32> = lower.iter().map(|&kind| stacks[kind as usize].base).collect();
        self.paint(&base, |_| true, false);
        let surfaces: Vec<Surface> = kinds.iter().map(|kind| Surface::of(kind, &self.theme)).collect();
        let is_path = |cell: usize| surfaces[map[cell] as usize] == Surface::Path;
        let is_on_top = |cell: usize| map[cell] != base[cell] && (start != Some(cell) || lower[cell] == map[cell]);
        self.paint(map, |cell| is_on_top(cell) && is_path(cell), false);
        let ground = |cell: usize| surfaces[if is_path(cell) { map[cell] } else { base[cell] } as usize];
        let ground: Vec<Surface> = (0..map.len()).map(ground).collect();
        trim::add(&mut self.layout, &ground, self.columns, Vec2::splat(self.size));
        self.paint_terrains(&lower, &stacks, false, budget)?;
        self.paint(map, |cell| is_on_top(cell) && !is_path(cell), false);
        Ok(())
    }

    /// Adds a further layer, where `.` is nothing and nothing lies under a tile.
    pub fn add_layer(&mut self, map: &[u32], above: bool, budget: &mut Budget) -> Result<()> {
        let alone = |(kind, index): (&Kind, u32)| Stack {
            terrains: Vec::from_iter(kind.terrain().filter(|_| index != FLOOR).map(|_| index)),
            base: index,
        };
        self.paint_terrains(map, &Vec::from_iter(self.kinds.iter().zip(0..).map(alone)), above, budget)?;
        self.paint(map, |cell| map[cell] != FLOOR, above);
        Ok(())
    }

    /// Adds a layer for each kind of tile that comes and goes.
    pub fn add_switched(&mut self, switched: &[Switched], above: bool) {
        for (map, &(kind, switch)) in switched.iter().flat_map(|it| it.kinds.iter().map(|kind| (&it.map, kind))) {
            let first = self.layout.layers.len();
            self.paint(map, |cell| map[cell] == kind, above);
            self.layout.layers[first..].iter_mut().for_each(|layer| layer.switch = switch);
        }
    }

    /// What lies under each kind. A terrain shows what is under it in turn, and any other kind is the bottom.
    fn stacks(&self) -> Vec<Stack> {
        let kind = |index: u32| &self.kinds[index as usize];
        let stack = |top: u32| {
            let mut terrains = Vec::from_iter(kind(top).terrain().map(|_| top));
            let mut base = if kind(top).is_see_through() { kind(top).under } else { top };
            while kind(base).terrain().is_some() && !terrains.contains(&base) && terrains.len() < DEEPEST {
                terrains.push(base);
                base = kind(base).under;
            }
            Stack { terrains, base }
        };
        (0..self.kinds.len() as u32).map(stack).collect()
    }

    /// The terrain to walk on that lies to both sides of `cell`, or on most. Cells that are `unknown` have no say.
    fn terrain_round(&self, map: &[u32], cell: usize, unknown: impl Fn(usize) -> bool) -> Option<u32> {
        let sides = [0, 4, 2, 6].map(|way| self.neighbour(map.len(), cell, NEIGHBOURS[way]));
        let sides = sides.map(|side| (side != cell && !unknown(side)).then_some(map[side]));
        let is_ground = |&index: &u32| {
            let kind = &self.kinds[index as usize];
            kind.terrain().is_some() && kind.ground.unwrap_or_default() == Ground::Floor
        };
        sides.into_iter().flatten().filter(is_ground).find(|&terrain| {
            let count = sides.iter().filter(|&&side| side == Some(terrain)).count();
            2 * count > sides.iter().flatten().count() || sides.chunks(2).any(|pair| pair == [Some(terrain); 2])
        })
    }

    /// The cell that is a `step` from `cell`, of `cells` in all. Past a side it is the nearest, so a terrain runs off.
    #[inline]
    fn neighbour(&self, cells: usize, cell: usize, [dx, dy]: [i32; 2]) -> usize {
        let moved = |index: usize, by: i32, count: usize| index.saturating_add_signed(by as isize).min(count - 1);
        moved(cell / self.columns, dy, cells / self.columns) * self.columns
            + moved(cell % self.columns, dx, self.columns)
    }

    /// Adds a layer of the cells of `map` that are `shown`, terrains aside.
    fn paint(&mut self, map: &[u32], shown: impl Fn(usize) -> bool, above: bool) {
        let kinds = self.kinds;
        let kind_at = |cell: usize| map.get(cell).map(|&index| &kinds[index as usize]);
        let (mut numbers, mut sorted) = (vec![0; map.len()], false);
        for cell in (0..map.len()).filter(|&cell| shown(cell) && kinds[map[cell] as usize].terrain().is_none()) {
            let kind = &kinds[map[cell] as usize];
            let edge = match kind.ground {
                Some(Ground::Wall) => {
                    kind.is_block() && !kind_at(cell + self.columns).is_some_and(|below| kind.carries_on_into(below))
                }
                Some(Ground::Water) => {
                    kind_at(cell.wrapping_sub(self.columns)).is_some_and(|over| over.ground != kind.ground)
                }
                _ => false,
            };
            let variant = kind.cut().map_or(0, |cut| cut.variant_at(cell % self.columns, cell / self.columns));
            let (known, slot) = (&mut self.numbers[map[cell] as usize], 2 * variant + usize::from(edge));
            known.resize(known.len().max(slot + 1), 0);
            if known[slot] == 0 {
                let tile = kind.tile(&mut self.layout, &self.theme, self.size, edge, variant);
                known[slot] = self.layout.add_tile(tile);
            }
            numbers[cell] = known[slot];
            sorted |= kind.stands() && !above;
        }
        self.add_grid(&numbers, 1, above, sorted);
    }

    /// Adds a layer of `numbers`, whose cells are `split` to a tile each way, unless it is empty.
    fn add_grid(&mut self, numbers: &[u32], split: usize, above: bool, sorted: bool) {
        let (cell, columns) = (Vec2::splat(self.size / split as f32), (self.columns * split) as u32);
        let content = Content::grid(&self.layout, Vec2::ZERO, cell, columns, numbers);
        self.layout.layers.extend(content.map(|content| Layer { above, sorted, ..Layer::new(content) }));
    }

    /// Adds each terrain that the `stacks` of the cells of `map` have, those that lie under others first.
    fn paint_terrains(&mut self, map: &[u32], stacks: &[Stack], above: bool, budget: &mut Budget) -> Result<()> {
        let mut used = vec![false; stacks.len()];
        map.iter().for_each(|&kind| stacks[kind as usize].terrains.iter().for_each(|&it| used[it as usize] = true));
        for depth in 1..=DEEPEST {
            for terrain in (0..stacks.len()).filter(|&it| used[it] && stacks[it].terrains.len() == depth) {
                let kind = &self.kinds[terrain];
                let Some((cut, layout)) = kind.cut().zip(kind.terrain()) else { continue };
                budget.spend(map.len() as u64 + stacks.len() as u64)?;
                let inside: Vec<bool> = stacks.iter().map(|it| it.terrains.contains(&(terrain as u32))).collect();
                let mut joins = inside.clone();
                kind.joins.iter().for_each(|&other| joins[other as usize] = true);
                let cells = Cells { map, inside, joins };
                let quarters = self.paint_terrain(kind, (cut, layout), &cells, above);
                budget.spend(quarters as u64)?;
            }
        }
        Ok(())
    }

    /// Adds one terrain: a layer of whole tiles, and one of quarters. It says how many cells that second one has.
    fn paint_terrain(
        &mut self,
        kind: &Kind,
        (cut, order): (&Cut, autotile::Layout),
        cells: &Cells,
        above: bool,
    ) -> usize {
        let (count, columns) = (cells.map.len(), self.columns);
        let pieces = [false, true].map(|inside| Vec::from_iter((0..=255).map(|joined| order.piece(inside, joined))));
        let (mut wholes, mut quarters, mut known) = (vec![0; count], Vec::new(), QuickMap::default());
        for cell in 0..count {
            let [x, y] = [cell % columns, cell / columns];
            let inside = cells.inside[cells.map[cell] as usize];
            if !inside && order != autotile::Layout::Dual {
                continue;
            }
            // What it merely runs up to has no edge of it to show.
            let joins = if inside { &cells.joins } else { &cells.inside };
            let joined = NEIGHBOURS.iter().rev().fold(0, |bits: Joined, &step| {
                bits << 1 | u8::from(joins[cells.map[self.neighbour(count, cell, step)] as usize])
            });
            let variant = if inside && joined == 255 { cut.variant_at(x, y) } else { 0 };
            let mut number = |variant: usize, [x, y]: [i32; 2], halves: i32| {
                let key = [variant as u64, x as u64, y as u64, halves as u64];
                *known.entry(key).or_insert_with(|| self.add_piece(kind, cut, variant, [x, y], halves))
            };
            match pieces[usize::from(inside)][usize::from(joined)] {
                _ if variant > 0 => wholes[cell] = number(variant, [0, 0], 2),
                Piece::Whole([x, y]) => wholes[cell] = number(0, [2 * x, 2 * y], 2),
                Piece::Quarters(places) => {
                    for (index, place) in places.into_iter().enumerate().filter_map(|(index, it)| Some((index, it?))) {
                        quarters.resize(4 * count, 0);
                        quarters[(2 * y + index / 2) * 2 * columns + 2 * x + index % 2] = number(0, place, 1);
                    }
                }
            }
        }
        self.add_grid(&wholes, 1, above, false);
        self.add_grid(&quarters, 2, above, false);
        quarters.len()
    }

    /// Adds the tile that is `halves` half tiles wide, at `place` in half tiles from the first of a `variant`.
    fn add_piece(&mut self, kind: &Kind, cut: &Cut, variant: usize, place: [i32; 2], halves: i32) -> u32 {
        let picture = self.layout.add_picture(&cut.file);
        let frame = |frame: &TileFrame| {
            let [(left, width), (top, height)] = [0, 1].map(|axis| {
                let (side, half) = (frame.source[axis + 2], place[axis].rem_euclid(2) as u32);
                let tile =
                    frame.source[axis].saturating_add_signed(place[axis].div_euclid(2) * (side + cut.spacing) as i32);
                (tile + half * (side / 2), if halves == 2 { side } else { ((side + half) / 2).max(1) })
            });
            TileFrame { picture, source: [left, top, width, height], ms: frame.ms }
        };
        let art = Art::Frames(cut.variants[variant].frames.iter().map(frame).collect());
        let area = Rect::new(Vec2::ZERO, Vec2::splat(self.size * halves as f32 / 2.0));
        self.layout.add_tile(Tile { tint: kind.tint(), ..Tile::new(art, area) })
    }
}

/// A map as one terrain sees it.
struct Cells<'m> {
    map: &'m [u32],
    /// For each kind, whether the terrain is there, and whether it runs up to that with no edge.
    inside: Vec<bool>,
    joins: Vec<bool>,
}
