//! Y-sorting: the tiles that stand among the bodies, drawn between them from back to front.

use super::paint::Painter;
use super::{Prop, Scenery, Stamp, Tile};
use crate::base::{Color, Rect, Vec2};
use crate::draw::Canvas;

/// How much of a prop is left where it hides the player.
const FAINTEST: f32 = 0.45;
/// How far behind a prop's outline the player is when it is faintest, in base pixels.
const FADE_DISTANCE: f32 = 8.0;
/// The colour of a prop's shadow.
const SHADOW: Color = Color::rgba(0x14, 0x10, 0x20, 0x48);
/// The largest shadow that is drawn, and so how far out of view a prop is looked for, in pixels.
const WIDEST_SHADOW: f32 = 256.0;

/// A prop in view.
struct Standing<'a> {
    tile: &'a Tile,
    stamp: Stamp,
    cell: u64,
    tint: Color,
    /// Where it meets the ground, on the screen.
    foot: f32,
}

/// The props in view that have not been drawn yet.
pub(crate) struct Props<'a> {
    painter: Painter<'a>,
    all: Vec<Standing<'a>>,
    /// From front to back. The low half of each is an index into `all`.
    order: Vec<u64>,
}

impl Scenery {
    /// Finds the props in view, and draws their shadows. Those that hide the point `player` may be faint.
    pub fn props(&self, canvas: &mut Canvas, ticks: f32, player: Option<Vec2>) -> Props<'_> {
        let (visible, mut all) = (canvas.visible(), Vec::new());
        for (layer, tint) in self.shown().filter(|(layer, _)| layer.sorted && !layer.above && layer.parallax.is_none())
        {
            let near = visible.grown(WIDEST_SHADOW / 4.0);
            layer.content.each_in(near, |stamp, cell| {
                let Some((tile, prop)) = self.layout.tile(stamp.tile).and_then(|it| Some((it, it.prop?))) else {
                    return;
                };
                let (area, foot) = (Rect::new(stamp.at + tile.area.top_left, tile.area.size), stamp.at.y + prop.foot);
                draw_shadow(canvas, prop, Vec2::new(area.centre().x, foot), tint);
                if stamp.covers(tile).overlaps(visible) {
                    let opacity =
                        player.filter(|_| prop.fades).map_or(1.0, |player| opacity(area, player, canvas.unit()));
                    all.push(Standing { tile, stamp, cell, tint: tint.faded(opacity), foot });
                }
            });
        }
        let key = |(it, index): (&Standing, u64)| {
            u64::from(((it.foot - visible.top_left.y + 8192.0) * 16.0) as u32) << 32 | index
        };
        let mut order: Vec<u64> = all.iter().zip(0..).map(key).collect();
        order.sort_unstable();
        order.reverse();
        Props { painter: Painter::new(self, ticks), all, order }
    }
}

impl Props<'_> {
    /// Draws those whose feet are at `foot` or further up.
    #[inline]
    pub fn draw_behind(&mut self, foot: f32, canvas: &mut Canvas) {
        while let Some(next) = self.order.last().map(|&key| &self.all[key as u32 as usize]).filter(|it| it.foot <= foot)
        {
            self.painter.stamp(canvas, next.tile, next.stamp, next.cell, next.tint);
            self.order.pop();
        }
    }
}

/// How much shows of a prop that covers `area`. It follows the player's place, so it needs no memory to be smooth.
fn opacity(area: Rect, player: Vec2, unit: f32) -> f32 {
    let distance = FADE_DISTANCE * unit;
    // Those who are level with its foot are before it.
    let end = area.bottom_right() - Vec2::new(0.0, distance);
    let inside = (player - area.top_left).min(end - player);
    1.0 - (1.0 - FAINTEST) * (inside.x.min(inside.y) / distance).clamp(0.0, 1.0)
}

/// Draws an ellipse round `foot`, row by row, so that its pixels are as large as the art's.
fn draw_shadow(canvas: &mut Canvas, prop: Prop, foot: Vec2, tint: Color) {
    let size = prop.shadow.min(Vec2::splat(WIDEST_SHADOW));
    let top = (foot.y - 0.7 * size.y).round();
    for row in 0..size.y as u32 {
        let down = (2.0 * row as f32 + 1.0) / size.y - 1.0;
        let half = (size.x / 2.0 * (1.0 - down * down).sqrt()).round();
        let color = SHADOW.faded(f32::from(tint.a) / 255.0);
        canvas.rect(Vec2::new(foot.x - half, top + row as f32), Vec2::new(2.0 * half, 1.0), color);
    }
}
