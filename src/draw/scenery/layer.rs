//! Where the tiles of a layer lie.

use super::tile::is_default;
use super::{Layout, Tile};
use crate::base::{Color, Rect, TICK_SECONDS, Vec2};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// Tiles that are drawn together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Layer {
    pub content: Content,
    /// Its tint and its opacity.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tint: Color,
    /// Whether it hides those who walk under it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub above: bool,
    /// Whether it shows a map's objects, which a picture of the map leaves out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub objects: bool,
    /// Whether the props in it are sorted with the bodies. Otherwise they lie flat.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sorted: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub parallax: Option<Parallax>,
    /// It shows only while its screen's switch with this number holds, counted from 1. With 0 it always does.
    #[serde(default, skip_serializing_if = "is_default")]
    pub switch: u8,
}

/// How a layer moves that is nearer or farther than the ground.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Parallax {
    /// How far it scrolls for each pixel that the ground does.
    pub scroll: Vec2,
    /// It is in its place when the view's middle is here. Unset, that is when the view begins at the origin.
    pub origin: Option<Vec2>,
    /// How it moves by itself, in pixels a second.
    pub drift: Vec2,
}

impl Parallax {
    /// How far the layer is from its place at `ticks`, when the camera shows `visible`.
    pub fn shift(self, visible: Rect, ticks: f32) -> Vec2 {
        let camera = self.origin.map_or(visible.top_left, |origin| visible.centre() - origin);
        Vec2::new(camera.x * (1.0 - self.scroll.x), camera.y * (1.0 - self.scroll.y))
            + self.drift * (ticks * TICK_SECONDS)
    }
}

/// How a layer places its tiles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Content {
    /// In rows and columns.
    Grid(Grid),
    /// Anywhere.
    Loose(Vec<Run>),
    /// One tile, over and over along either axis, as far as the scenery's bounds.
    Repeat { tile: u32, x: bool, y: bool },
}

/// A tile's number, or 0, for each cell.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Grid {
    /// Where its first cell begins.
    pub origin: Vec2,
    pub cell: Vec2,
    pub columns: u32,
    /// What any of its tiles can cover, from the top left of its cell.
    pub reach: Rect,
    /// Whether a row is drawn from the right, which shows where tiles overlap.
    pub from_right: bool,
    /// Whether the rows are drawn from the bottom.
    pub from_bottom: bool,
    /// How many bytes a number takes: as few as the largest needs.
    width: u8,
    /// Row by row, each number with its low byte first.
    #[serde(with = "serde_bytes")]
    numbers: Vec<u8>,
}

/// Loose tiles that follow one another, so that all can be skipped when none is in view.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Run {
    pub bounds: Rect,
    pub stamps: Vec<Stamp>,
}

/// A tile that lies off the grid.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Stamp {
    pub tile: u32,
    /// Stands for the top left of a cell.
    pub at: Vec2,
    /// Clockwise round the tile's centre, in radians.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rotation: f32,
}

impl Layer {
    /// An untinted layer that lies under the player.
    pub fn new(content: Content) -> Self {
        Layer { content, tint: Color::WHITE, above: false, objects: false, sorted: false, parallax: None, switch: 0 }
    }
}

impl Content {
    /// A grid of the tiles of `layout`, or nothing if all of `numbers` are 0.
    pub fn grid(layout: &Layout, origin: Vec2, cell: Vec2, columns: u32, numbers: &[u32]) -> Option<Content> {
        let largest = numbers.iter().copied().max().filter(|&largest| largest > 0)?;
        let mut used = vec![false; largest as usize + 1];
        numbers.iter().for_each(|&number| used[number as usize] = true);
        let areas = (1..=largest).filter(|&number| used[number as usize]).filter_map(|number| layout.tile(number));
        let reach = areas.map(Tile::reach).reduce(union)?;
        Some(Content::Grid(Grid { reach, ..Grid::of(origin, cell, columns, numbers)? }))
    }

    /// Loose tiles of `layout`, drawn in the order given, or nothing if there are none.
    pub fn loose(layout: &Layout, stamps: &[Stamp]) -> Option<Content> {
        const RUN: usize = 64;
        let run = |stamps: &[Stamp]| {
            let areas = stamps.iter().filter_map(|stamp| Some(stamp.covers(layout.tile(stamp.tile)?)));
            Some(Run { bounds: areas.reduce(union)?, stamps: stamps.to_vec() })
        };
        let runs: Vec<Run> = stamps.chunks(RUN).filter_map(run).collect();
        (!runs.is_empty()).then_some(Content::Loose(runs))
    }

    /// Shows `visit` each tile that may reach into `area`, in the order of drawing, with a number for its cell.
    /// One that repeats is left out.
    #[inline]
    pub fn each_in(&self, area: Rect, mut visit: impl FnMut(Stamp, u64)) {
        match self {
            Content::Grid(grid) => {
                let start = area.top_left - grid.origin - grid.reach.bottom_right();
                let end = area.bottom_right() - grid.origin - grid.reach.top_left;
                let span = |start: f32, end: f32, cell: f32, count: u32| {
                    (start / cell) as u32..((end / cell).ceil() as u32).min(count)
                };
                let columns = span(start.x, end.x, grid.cell.x, grid.columns);
                for row in in_order(span(start.y, end.y, grid.cell.y, grid.rows()), grid.from_bottom) {
                    for column in in_order(columns.clone(), grid.from_right) {
                        let at = grid.origin + Vec2::new(column as f32 * grid.cell.x, row as f32 * grid.cell.y);
                        visit(Stamp::new(grid.number(column, row), at), u64::from(row) << 32 | u64::from(column));
                    }
                }
            }
            Content::Loose(runs) => {
                let runs = runs.iter().filter(|run| run.bounds.overlaps(area));
                runs.flat_map(|run| &run.stamps).for_each(|&stamp| visit(stamp, 0));
            }
            Content::Repeat { .. } => {}
        }
    }
}

impl Grid {
    /// One of `numbers`, or nothing if all are 0.
    pub fn of(origin: Vec2, cell: Vec2, columns: u32, numbers: &[u32]) -> Option<Grid> {
        let (width, numbers) = match numbers.iter().copied().max().filter(|&largest| largest > 0)? {
            0..=0xff => (1, numbers.iter().map(|&number| number as u8).collect()),
            0x100..=0xffff => (2, numbers.iter().flat_map(|&number| (number as u16).to_le_bytes()).collect()),
            _ => (4, numbers.iter().flat_map(|number| number.to_le_bytes()).collect()),
        };
        Some(Grid { origin, cell, columns, width, numbers, ..Grid::default() })
    }

    /// The number in the cell that holds `point`, if that is on the grid.
    pub fn number_at(&self, point: Vec2) -> Option<u32> {
        let index = |pixels: f32, side: f32, count: u32| {
            (pixels >= 0.0).then_some((pixels / side) as u32).filter(|&it| it < count)
        };
        let point = point - self.origin;
        Some(self.number(index(point.x, self.cell.x, self.columns)?, index(point.y, self.cell.y, self.rows())?))
    }

    /// How many whole rows it has.
    pub fn rows(&self) -> u32 {
        let row = u64::from(self.columns) * u64::from(self.width);
        (self.numbers.len() as u64).checked_div(row).unwrap_or(0) as u32
    }

    /// The number in a cell that is on the grid.
    #[inline]
    pub fn number(&self, column: u32, row: u32) -> u32 {
        let width = usize::from(self.width);
        let start = (row as usize * self.columns as usize + column as usize) * width;
        self.numbers[start..start + width].iter().rev().fold(0, |number, &byte| number << 8 | u32::from(byte))
    }
}

impl Stamp {
    /// An upright tile.
    pub fn new(tile: u32, at: Vec2) -> Self {
        Stamp { tile, at, rotation: 0.0 }
    }

    /// A rectangle that holds it, if its tile is `tile`.
    #[inline]
    pub fn covers(&self, tile: &Tile) -> Rect {
        let area = tile.reach();
        let area = Rect::new(self.at + area.top_left, area.size);
        if self.rotation == 0.0 { area } else { Rect::around(area.centre(), Vec2::splat(area.size.length())) }
    }
}

/// `range`, forward or backward.
fn in_order(range: Range<u32>, backward: bool) -> impl Iterator<Item = u32> {
    range.clone().map(move |index| if backward { range.end - 1 - (index - range.start) } else { index })
}

/// The smallest rectangle that holds both.
fn union(a: Rect, b: Rect) -> Rect {
    let top_left = a.top_left.min(b.top_left);
    Rect::new(top_left, a.bottom_right().max(b.bottom_right()) - top_left)
}
