//! Drawing egui's triangles on the processor.

use eframe::egui::epaint::{ImageData, Primitive, Vertex};
use eframe::egui::{ClippedPrimitive, Color32, ColorImage, Pos2, Rect, TextureId, TexturesDelta};
use std::collections::HashMap;
use std::sync::Arc;

/// The textures, and the way to draw with them.
#[derive(Default)]
pub struct Painter(HashMap<TextureId, Arc<ColorImage>>);

impl Painter {
    /// Takes the textures that have come, changed and gone.
    pub fn update(&mut self, delta: &mut TexturesDelta) {
        for (id, change) in delta.set.drain().flat_map(|(id, changes)| changes.into_iter().map(move |it| (id, it))) {
            let ImageData::Color(patch) = change.image;
            match (change.pos, self.0.get_mut(&id)) {
                (Some([left, top]), Some(whole)) => {
                    let (width, whole) = (whole.width(), Arc::make_mut(whole));
                    for (y, row) in patch.pixels().chunks(patch.width().max(1)).enumerate() {
                        whole.pixels_mut()[(top + y) * width + left..][..row.len()].copy_from_slice(row);
                    }
                }
                _ => _ = self.0.insert(id, patch),
            }
        }
        delta.free.drain().for_each(|id| _ = self.0.remove(&id));
    }

    /// Draws `primitives` over `pixels`, which are `0xRRGGBB` in rows of `width`, with `density` of them to a point.
    pub fn paint(&self, primitives: &[ClippedPrimitive], density: f32, pixels: &mut [u32], width: usize) {
        let whole = Rect::from_min_max(Pos2::ZERO, Pos2::new(width as f32, (pixels.len() / width) as f32));
        for ClippedPrimitive { clip_rect, primitive } in primitives {
            let Primitive::Mesh(mesh) = primitive else { continue };
            let Some(texture) = self.0.get(&mesh.texture_id) else { continue };
            for corners in mesh.indices.chunks_exact(3) {
                let corners = [0, 1, 2].map(|index| mesh.vertices[corners[index] as usize]);
                let corners = corners.map(|corner| Vertex { pos: corner.pos * density, ..corner });
                triangle(corners, texture, (*clip_rect * density).intersect(whole), pixels, width);
            }
        }
    }
}

/// Blends one triangle into the pixels whose centres it covers.
fn triangle([a, b, c]: [Vertex; 3], texture: &ColorImage, clip: Rect, pixels: &mut [u32], width: usize) {
    let area = (b.pos - a.pos).rot90().dot(c.pos - a.pos);
    let bounds = Rect::from_points(&[a.pos, b.pos, c.pos]).intersect(clip);
    let first = |edge: f32| (edge - 0.5).ceil() as usize;
    for y in (first(bounds.top())..first(bounds.bottom())).filter(|_| area != 0.0) {
        let (level, mut left, mut right) = (y as f32 + 0.5, f32::INFINITY, f32::NEG_INFINITY);
        for (from, to) in [(a.pos, b.pos), (b.pos, c.pos), (c.pos, a.pos)] {
            let (top, bottom) = if from.y < to.y { (from, to) } else { (to, from) };
            if (top.y..bottom.y).contains(&level) {
                let x = top.x + (bottom.x - top.x) * (level - top.y) / (bottom.y - top.y);
                (left, right) = (left.min(x), right.max(x));
            }
        }
        for x in first(left.max(clip.left()))..first(right.min(clip.right())) {
            let at = Pos2::new(x as f32 + 0.5, level);
            let [u, v] = [(c, a), (a, b)].map(|(from, to)| (to.pos - from.pos).rot90().dot(at - from.pos) / area);
            let uv = a.uv + (b.uv - a.uv) * u + (c.uv - a.uv) * v;
            let texel = [0, 1].map(|axis| {
                ((uv[axis] * texture.resolution()[axis] as f32) as usize).min(texture.resolution()[axis] - 1)
            });
            let texel: Color32 = texture.pixels()[texel[1] * texture.resolution()[0] + texel[0]];
            let channel = |i: usize| {
                let [a, b, c] = [a.color[i], b.color[i], c.color[i]].map(f32::from);
                (a + (b - a) * u + (c - a) * v) * f32::from(texel[i]) / 255.0
            };
            let (pixel, kept) = (&mut pixels[y * width + x], 1.0 - channel(3) / 255.0);
            let blend = |i: usize| u32::from((channel(i) + (*pixel >> (16 - 8 * i) & 255) as f32 * kept + 0.5) as u8);
            *pixel = blend(0) << 16 | blend(1) << 8 | blend(2);
        }
    }
}
