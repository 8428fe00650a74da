//! Draws the part of a screen's scenery that is in view.

use super::{Art, Content, Grid, Layer, Scenery, Stamp, Tile, TileFrame};
use crate::base::{Color, Rect, TICKS_PER_SECOND, Vec2, scramble};
use crate::draw::{Canvas, Look, Picture, Placement};
use std::ops::Range;

impl Scenery {
    /// Draws what lies under the bodies. `ticks` runs the animations.
    pub fn draw_below(&self, canvas: &mut Canvas, ticks: f32) {
        if let Some((color, area)) = self.layout.background {
            canvas.rect(area.top_left, area.size, color);
        }
        self.draw_layers(canvas, ticks, |layer| !layer.above);
    }

    /// Draws what hides the bodies.
    pub fn draw_above(&self, canvas: &mut Canvas, ticks: f32) {
        self.draw_layers(canvas, ticks, |layer| layer.above);
    }

    /// Draws the tile and image layers alone, in the file's order, as a map editor would export them.
    pub fn draw_map(&self, canvas: &mut Canvas) {
        self.draw_layers(canvas, 0.0, |layer| !layer.objects);
    }

    fn draw_layers(&self, canvas: &mut Canvas, ticks: f32, wanted: impl Fn(&Layer) -> bool) {
        let mut layers = self.layout.layers.iter().filter(|layer| wanted(layer)).peekable();
        if layers.peek().is_none() {
            return;
        }
        let (visible, pictures) = (canvas.visible(), vec![None; self.layout.pictures.len()]);
        let mut painter = Painter { scenery: self, canvas, ticks, visible, pictures, tint: Color::WHITE };
        for layer in layers {
            painter.tint = layer.tint;
            match &layer.content {
                Content::Grid(grid) => painter.grid(grid),
                Content::Loose(runs) => {
                    let runs = runs.iter().filter(|run| run.bounds.overlaps(visible));
                    runs.flat_map(|run| &run.stamps).for_each(|&stamp| painter.stamp(stamp, 0));
                }
                &Content::Repeat { tile, x, y } => painter.repeat(tile, x, y),
            }
        }
    }
}

/// What is needed while one frame's layers are drawn.
struct Painter<'a> {
    scenery: &'a Scenery,
    canvas: &'a mut Canvas,
    ticks: f32,
    visible: Rect,
    /// Each picture, once it has been looked up.
    pictures: Vec<Option<Picture>>,
    /// The layer's.
    tint: Color,
}

impl Painter<'_> {
    fn grid(&mut self, grid: &Grid) {
        let start = self.visible.top_left - grid.origin - grid.reach.bottom_right();
        let end = self.visible.bottom_right() - grid.origin - grid.reach.top_left;
        let span = |start: f32, end: f32, cell: f32, count: u32| {
            (start / cell) as u32..((end / cell).ceil() as u32).min(count)
        };
        let columns = span(start.x, end.x, grid.cell.x, grid.columns);
        for row in in_order(span(start.y, end.y, grid.cell.y, grid.rows()), grid.from_bottom) {
            for column in in_order(columns.clone(), grid.from_right) {
                let at = grid.origin + Vec2::new(column as f32 * grid.cell.x, row as f32 * grid.cell.y);
                self.stamp(Stamp::new(grid.number(column, row), at), u64::from(row) << 32 | u64::from(column));
            }
        }
    }

    fn repeat(&mut self, number: u32, x: bool, y: bool) {
        /// Copies along an axis. More would each be a few pixels of the view.
        const MOST: f32 = 1024.0;
        let (Some(tile), bounds) = (self.scenery.layout.tile(number), self.scenery.layout.bounds) else { return };
        let start = self.visible.top_left.max(bounds.top_left) - tile.area.top_left;
        let end = self.visible.bottom_right().min(bounds.bottom_right()) - tile.area.top_left;
        let offsets = |repeats: bool, start: f32, end: f32, size: f32| {
            let (first, last) = if repeats { ((start / size).floor(), (end / size).ceil()) } else { (0.0, 1.0) };
            (0..(last - first).min(MOST) as u32).map(move |index| (first + index as f32) * size)
        };
        for top in offsets(y, start.y, end.y, tile.area.size.y) {
            for left in offsets(x, start.x, end.x, tile.area.size.x) {
                self.stamp(Stamp::new(number, Vec2::new(left, top)), 0);
            }
        }
    }

    /// Draws one tile. `cell` picks among its variants.
    #[inline]
    fn stamp(&mut self, stamp: Stamp, cell: u64) {
        let Some(tile) = self.scenery.layout.tile(stamp.tile) else { return };
        if !stamp.covers(tile).overlaps(self.visible) {
            return;
        }
        let area = Rect::new(stamp.at + tile.area.top_left, tile.area.size);
        let tint = multiplied(tile.tint, self.tint);
        let look = Look::new().with_flip_x(tile.flips.x).with_flip_y(tile.flips.y).with_tint(tint);
        match &tile.art {
            Art::Frames(frames) => self.frames(frames, tile, area, stamp.rotation, tint),
            Art::Sprite(name) => {
                let area = sprite_area(name, self.canvas.sprite_size(name), area);
                self.canvas.sprite_over(name, area, look.with_time(self.ticks));
            }
            Art::Variants(name) => self.canvas.sprite_over(name, area, look.with_frame((scramble(cell) >> 40) as u32)),
            &Art::Fill(color) => self.canvas.rect(area.top_left, area.size, multiplied(color, tint)),
            &Art::Block { color, face } => self.block(area, multiplied(color, tint), face),
        }
    }

    fn frames(&mut self, frames: &[TileFrame], tile: &Tile, area: Rect, rotation: f32, tint: Color) {
        let Some(frame) = frame_at(frames, self.ticks) else { return };
        let Some(file) = self.scenery.layout.pictures.get(frame.picture as usize) else { return };
        let picture = *self.pictures[frame.picture as usize]
            .get_or_insert_with(|| self.canvas.picture(&self.scenery.path_of(file).to_string_lossy(), file.key));
        let (flip_diagonal, flip_x, flip_y) = (tile.flips.diagonal, tile.flips.x, tile.flips.y);
        let how = Placement { flip_diagonal, flip_x, flip_y, rotation, pivot: area.centre(), tint, flash: 0.0 };
        self.canvas.draw_picture(picture, frame.source, area, how);
    }

    /// A block that is lit from the top left. Its middle is exactly `color`.
    fn block(&mut self, area: Rect, color: Color, face: bool) {
        let shade = |toward: Color, amount: f32| Color { a: color.a, ..color.lerp(toward, amount) };
        let (light, dark, outline) = (shade(Color::WHITE, 0.22), shade(Color::BLACK, 0.3), shade(Color::BLACK, 0.55));
        let top = if face { 11.0 } else { 15.0 };
        let unit = area.size / 16.0;
        let mut part = |left: f32, top: f32, width: f32, height: f32, color: Color| {
            let at = area.top_left + Vec2::new(left * unit.x, top * unit.y);
            self.canvas.rect(at, Vec2::new(width * unit.x, height * unit.y), color);
        };
        part(0.0, 0.0, 15.0, 1.0, light);
        part(0.0, 1.0, 1.0, top - 1.0, light);
        part(1.0, 1.0, 14.0, top - 1.0, color);
        part(15.0, 0.0, 1.0, top, dark);
        part(0.0, top, 15.0, 15.0 - top, dark);
        part(15.0, top, 1.0, 15.0 - top, outline);
        part(0.0, 15.0, 16.0, 1.0, if face { outline } else { dark });
    }
}

/// Where a sprite of `size` stands on the tile `area`. A built-in tile is scaled to the grid.
fn sprite_area(name: &str, size: Vec2, area: Rect) -> Rect {
    let size = if name.starts_with("tiles/") { size * (area.size.x / size.x) } else { size };
    let spare = area.size - size;
    Rect::new(area.top_left + Vec2::new(spare.x / 2.0, spare.y.min(spare.y / 2.0)), size)
}

/// The frame that shows at `ticks`.
fn frame_at(frames: &[TileFrame], ticks: f32) -> Option<&TileFrame> {
    let [_, _, ..] = frames else { return frames.first() };
    let length: u64 = frames.iter().map(|frame| u64::from(frame.ms)).sum();
    let mut left = ((f64::from(ticks) * 1000.0 / f64::from(TICKS_PER_SECOND)) as u64).checked_rem(length).unwrap_or(0);
    let showing = frames.iter().find(|frame| left.checked_sub(frame.ms.into()).inspect(|&rest| left = rest).is_none());
    showing.or(frames.first())
}

/// `range`, forward or backward.
fn in_order(range: Range<u32>, backward: bool) -> impl Iterator<Item = u32> {
    range.clone().map(move |index| if backward { range.end - 1 - (index - range.start) } else { index })
}

/// One colour seen through another.
#[inline]
pub(crate) fn multiplied(a: Color, b: Color) -> Color {
    let times = |a: u8, b: u8| ((u32::from(a) * u32::from(b) + 127) / 255) as u8;
    Color::rgba(times(a.r, b.r), times(a.g, b.g), times(a.b, b.b), times(a.a, b.a))
}
