//! Turns a screen's grids of kinds into what stops bodies, what stops light, and the lights themselves.

use super::kind::Kind;
use super::legend::FLOOR;
use crate::base::{Rect, Result, Vec2};
use crate::draw::Light;
use crate::formats::worlds::reader::Reader;
use crate::space::{Ground, Walls};

/// All that so far.
pub(super) struct Solids<'k> {
    kinds: &'k [Kind],
    /// Its cells are half tiles once a footprint has ended in the middle of one.
    walls: Walls,
    /// Its cells are always tiles.
    opaque: Walls,
    lights: Vec<(Vec2, Light)>,
}

impl<'k> Solids<'k> {
    /// An open screen of `columns` by `rows` tiles, each `size` pixels wide.
    pub fn new(kinds: &'k [Kind], [columns, rows]: [usize; 2], size: f32) -> Self {
        let walls = Walls::new(columns as u32, rows as u32, Vec2::splat(size));
        Solids { kinds, opaque: walls.clone(), walls, lights: Vec::new() }
    }

    /// Adds the tiles of `map`. If they are `above` the player, they only shine.
    pub fn add(&mut self, reader: &mut Reader, map: &[u32], is_layer: bool, above: bool) -> Result<()> {
        let (kinds, columns, size) = (self.kinds, self.opaque.columns() as usize, self.opaque.cell_size().x);
        let cells = || {
            let place = |cell: usize| Vec2::new((cell % columns) as f32, (cell / columns) as f32);
            map.iter().enumerate().map(move |(cell, &index)| (place(cell), index, &kinds[index as usize]))
        };
        if kinds.iter().any(|kind| kind.light.is_some()) {
            let shining = cells().filter(|&(_, index, _)| index != FLOOR || !is_layer);
            for (at, light) in shining.filter_map(|(at, _, kind)| Some((at * size + kind.middle(size), kind.light?))) {
                reader.objects.spend(1)?;
                self.lights.push((at, light));
            }
        }
        if above {
            return Ok(());
        }
        let tiles = || cells().filter(|&(_, index, _)| index != FLOOR);
        for (at, _, kind) in tiles() {
            self.set_tile(at, kind);
        }
        if kinds.iter().any(|kind| kind.footprint.is_some()) {
            for (at, kind, footprint) in tiles().filter_map(|(at, _, kind)| Some((at, kind, kind.footprint?))) {
                self.stamp(reader, Rect::new(at + footprint.top_left, footprint.size), kind)?;
            }
            // So a doorway can be cut in a house.
            let open = tiles().filter(|(_, _, kind)| kind.ground == Some(Ground::Floor) && kind.footprint.is_none());
            open.for_each(|(at, _, kind)| self.set_tile(at, kind));
        }
        Ok(())
    }

    /// Gives the tile `at` the ground of `kind`, if that has one.
    #[inline]
    fn set_tile(&mut self, at: Vec2, kind: &Kind) {
        let tile = Rect::new(at, Vec2::splat(1.0));
        if let Some(ground) = kind.ground {
            fill(&mut self.walls, self.opaque.columns(), tile, ground);
        }
        // What stands would be in its own shadow.
        if let Some(blocks) = kind.blocks_light.or(kind.ground.map(|it| it == Ground::Wall && !kind.stands())) {
            self.opaque.set(
                at.x as i32,
                at.y as i32,
                if blocks { Ground::Wall } else { kind.ground.filter(|&it| it != Ground::Wall).unwrap_or_default() },
            );
        }
    }

    /// Makes a wall of `area`, which is in tiles and is the footprint of `kind`.
    fn stamp(&mut self, reader: &mut Reader, area: Rect, kind: &Kind) -> Result<()> {
        let columns = self.opaque.columns();
        reader.shape_cells.spend(4 * (area.size.x * area.size.y) as u64)?;
        let is_off_the_grid = area.top_left.x.fract() != 0.0 || area.top_left.y.fract() != 0.0;
        if is_off_the_grid && area.size.x * area.size.y > 0.0 && self.walls.columns() == columns {
            let (coarse, rows) = (&self.walls, self.walls.rows());
            reader.tiles.spend(4 * u64::from(columns) * u64::from(rows))?;
            let mut fine = Walls::new(2 * columns, 2 * rows, coarse.cell_size() / 2.0);
            for (x, y) in (0..2 * rows as i32).flat_map(|y| (0..2 * columns as i32).map(move |x| (x, y))) {
                fine.set(x, y, coarse.get(x / 2, y / 2));
            }
            self.walls = fine;
        }
        fill(&mut self.walls, columns, area, Ground::Wall);
        if kind.blocks_light == Some(true) {
            fill(&mut self.opaque, columns, area, Ground::Wall);
        }
        Ok(())
    }

    /// How many tiles a wall is in.
    pub fn count(&self) -> usize {
        let split = (self.walls.columns() / self.opaque.columns()) as i32;
        let is_wall = |x: i32, y: i32| {
            (0..split * split)
                .any(|part| self.walls.get(x * split + part % split, y * split + part / split) == Ground::Wall)
        };
        (0..self.opaque.rows() as i32)
            .map(|y| (0..self.opaque.columns() as i32).filter(|&x| is_wall(x, y)).count())
            .sum()
    }

    /// The walls, what blocks light if that differs, and the lights.
    pub fn finish(self) -> (Walls, Option<Walls>, Vec<(Vec2, Light)>) {
        let opaque = (self.opaque != self.walls).then_some(self.opaque);
        (self.walls, opaque, self.lights)
    }
}

/// Sets the cells of `walls` that lie wholly in `area`, which is in tiles, of which a row has `columns`.
#[inline]
fn fill(walls: &mut Walls, columns: u32, area: Rect, ground: Ground) {
    let split = (walls.columns() / columns) as f32;
    let (start, end) = (area.top_left * split, area.bottom_right() * split);
    for y in start.y.ceil() as i32..end.y.floor() as i32 {
        (start.x.ceil() as i32..end.x.floor() as i32).for_each(|x| walls.set(x, y, ground));
    }
}
