//! Draws the part of a screen's scenery that is in view.

use super::{Art, Content, Layer, Scenery, Stamp, Tile, TileFrame};
use crate::base::{Color, Rect, TICKS_PER_SECOND, Vec2, scramble};
use crate::draw::{Canvas, Look, Picture, Placement};

impl Scenery {
    /// Draws what lies under the bodies. `ticks` runs the animations.
    pub fn draw_below(&self, canvas: &mut Canvas, ticks: f32) {
        if let Some((color, area)) = self.layout.background {
            canvas.rect(area.top_left, area.size, color);
        }
        self.draw_in_play(canvas, ticks, false);
    }

    /// Draws what hides the bodies.
    pub fn draw_above(&self, canvas: &mut Canvas, ticks: f32) {
        self.draw_in_play(canvas, ticks, true);
    }

    /// Draws all of it as in play, with nobody there.
    pub fn draw_empty(&self, canvas: &mut Canvas, ticks: f32) {
        self.draw_below(canvas, ticks);
        self.props(canvas, ticks, None).draw_behind(f32::INFINITY, canvas);
        self.draw_above(canvas, ticks);
    }

    /// Draws the tile and image layers alone, in the file's order, as a map editor would export them.
    pub fn draw_map(&self, canvas: &mut Canvas) {
        let (mut painter, bounds) = (Painter::new(self, 0.0), Some(self.layout.bounds));
        for layer in self.layout.layers.iter().filter(|layer| !layer.objects) {
            painter.layer(canvas, (layer, layer.tint), false, bounds);
        }
    }

    /// Draws the layers that are `above` the bodies, or the others, less their props.
    fn draw_in_play(&self, canvas: &mut Canvas, ticks: f32, above: bool) {
        let (mut painter, bounds) = (Painter::new(self, ticks), self.layout.bounds);
        for shown @ (layer, _) in self.shown().filter(|(layer, _)| layer.above == above) {
            match layer.parallax.map(|parallax| parallax.shift(canvas.visible(), ticks)) {
                Some(shift) => canvas.within(bounds, shift, |canvas| painter.layer(canvas, shown, false, None)),
                None => painter.layer(canvas, shown, layer.sorted, Some(bounds)),
            }
        }
    }
}

/// What is needed while one frame's layers are drawn.
pub(super) struct Painter<'a> {
    pub scenery: &'a Scenery,
    ticks: f32,
    /// Each picture, once it has been looked up.
    pictures: Vec<Option<Picture>>,
}

impl<'a> Painter<'a> {
    /// One that shows the animations of `scenery` as they are at `ticks`.
    pub fn new(scenery: &'a Scenery, ticks: f32) -> Self {
        Painter { scenery, ticks, pictures: Vec::new() }
    }

    /// Draws `layer` through `tint`, perhaps `without_props`. A tile that repeats does so as far as `bounds`.
    fn layer(
        &mut self,
        canvas: &mut Canvas,
        (layer, tint): (&Layer, Color),
        without_props: bool,
        bounds: Option<Rect>,
    ) {
        let (visible, layout) = (canvas.visible(), &self.scenery.layout);
        let mut draw = |stamp: Stamp, cell: u64| {
            let Some(tile) = layout.tile(stamp.tile) else { return };
            if stamp.covers(tile).overlaps(visible) && !(without_props && tile.prop.is_some()) {
                self.stamp(canvas, tile, stamp, cell, tint);
            }
        };
        let Content::Repeat { tile: number, x, y } = layer.content else { return layer.content.each_in(visible, draw) };
        /// Copies along an axis. More would each be a few pixels of the view.
        const MOST: f32 = 1024.0;
        let (Some(tile), bounds) = (layout.tile(number), bounds.unwrap_or(visible)) else { return };
        let start = visible.top_left.max(bounds.top_left) - tile.area.top_left;
        let end = visible.bottom_right().min(bounds.bottom_right()) - tile.area.top_left;
        let offsets = |repeats: bool, start: f32, end: f32, size: f32| {
            let (first, last) = if repeats { ((start / size).floor(), (end / size).ceil()) } else { (0.0, 1.0) };
            (0..(last - first).min(MOST) as u32).map(move |index| (first + index as f32) * size)
        };
        for top in offsets(y, start.y, end.y, tile.area.size.y) {
            for left in offsets(x, start.x, end.x, tile.area.size.x) {
                draw(Stamp::new(number, Vec2::new(left, top)), 0);
            }
        }
    }

    /// Draws `tile` where `stamp` says, seen through `tint`. `cell` picks among its variants.
    pub fn stamp(&mut self, canvas: &mut Canvas, tile: &Tile, stamp: Stamp, cell: u64, tint: Color) {
        let area = Rect::new(stamp.at + tile.area.top_left, tile.area.size);
        let (tint, rotation) = (multiplied(tile.tint, tint), stamp.rotation);
        let (flip_diagonal, flip_x, flip_y) = (tile.flips.diagonal, tile.flips.x, tile.flips.y);
        let look = Look::new().with_flip_x(flip_x).with_flip_y(flip_y).with_tint(tint);
        let how = Placement { flip_diagonal, flip_x, flip_y, rotation, pivot: area.centre(), tint, flash: 0.0 };
        match &tile.art {
            Art::Frames(frames) => {
                let Some((picture, source)) = self.frame(canvas, frames) else { return };
                canvas.draw_picture(picture, source, area, how);
            }
            &Art::Mosaic { ref frames, grid: [columns, rows], spacing } => {
                let Some((picture, [left, top, width, height])) = self.frame(canvas, frames) else { return };
                let size = Vec2::new(area.size.x / f32::from(columns), area.size.y / f32::from(rows));
                let start = |first: u32, side: u32, index: u8| {
                    first.saturating_add(side.saturating_add(spacing).saturating_mul(index.into()))
                };
                for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
                    let (column, row) =
                        (if flip_x { columns - 1 - x } else { x }, if flip_y { rows - 1 - y } else { y });
                    let to = Rect::new(area.top_left + Vec2::new(f32::from(x) * size.x, f32::from(y) * size.y), size);
                    canvas.draw_picture(
                        picture,
                        [start(left, width, column), start(top, height, row), width, height],
                        to,
                        how,
                    );
                }
            }
            Art::Sprite(name) => {
                let area = sprite_area(name, canvas.drawn_size(name), area);
                canvas.sprite_over(name, area, look.with_time(self.ticks));
            }
            Art::Stretched(name) => canvas.sprite_over(name, area, look.with_time(self.ticks)),
            Art::Variants(name) => canvas.sprite_over(name, area, look.with_frame((scramble(cell) >> 40) as u32)),
            &Art::Fill(color) => canvas.rect(area.top_left, area.size, multiplied(color, tint)),
            &Art::Block { color, face } => block(canvas, area, multiplied(color, tint), face),
        }
    }

    /// The picture of the one of `frames` that shows now, and the part of it.
    #[inline]
    fn frame(&mut self, canvas: &mut Canvas, frames: &[TileFrame]) -> Option<(Picture, [u32; 4])> {
        let (frame, files) = (frame_at(frames, self.ticks)?, &self.scenery.layout.pictures);
        let file = files.get(frame.picture as usize)?;
        self.pictures.resize(files.len(), None);
        let read = || canvas.picture(&self.scenery.path_of(file).to_string_lossy(), file.key);
        Some((*self.pictures[frame.picture as usize].get_or_insert_with(read), frame.source))
    }
}

/// A block that is lit from the top left. Its middle is exactly `color`.
fn block(canvas: &mut Canvas, area: Rect, color: Color, face: bool) {
    let shade = |toward: Color, amount: f32| Color { a: color.a, ..color.lerp(toward, amount) };
    let (light, dark, outline) = (shade(Color::WHITE, 0.22), shade(Color::BLACK, 0.3), shade(Color::BLACK, 0.55));
    let top = if face { 11.0 } else { 15.0 };
    let unit = area.size / 16.0;
    let mut part = |left: f32, top: f32, width: f32, height: f32, color: Color| {
        let at = area.top_left + Vec2::new(left * unit.x, top * unit.y);
        canvas.rect(at, Vec2::new(width * unit.x, height * unit.y), color);
    };
    part(0.0, 0.0, 15.0, 1.0, light);
    part(0.0, 1.0, 1.0, top - 1.0, light);
    part(1.0, 1.0, 14.0, top - 1.0, color);
    part(15.0, 0.0, 1.0, top, dark);
    part(0.0, top, 15.0, 15.0 - top, dark);
    part(15.0, top, 1.0, 15.0 - top, outline);
    part(0.0, 15.0, 16.0, 1.0, if face { outline } else { dark });
}

/// Where a sprite of `size` stands on the tile `area`. A built-in tile is scaled to the grid.
pub(crate) fn sprite_area(name: &str, size: Vec2, area: Rect) -> Rect {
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

/// One colour seen through another.
#[inline]
pub(crate) fn multiplied(a: Color, b: Color) -> Color {
    let times = |a: u8, b: u8| ((u32::from(a) * u32::from(b) + 127) / 255) as u8;
    Color::rgba(times(a.r, b.r), times(a.g, b.g), times(a.b, b.b), times(a.a, b.a))
}
