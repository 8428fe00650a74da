//! Drawing egui's meshes on the processor.

use super::shapes::{Area, Corner, Shape, first, overlap};
use super::texture::Texture;
use eframe::egui::epaint::{ImageData, Primitive};
use eframe::egui::{ClippedPrimitive, TextureId, TexturesDelta};
use std::collections::HashMap;

/// The textures, and the way to draw with them.
#[derive(Default)]
pub struct Painter {
    textures: HashMap<TextureId, Texture>,
    /// How often one has been made or changed.
    changes: u64,
    /// Those that the last frame was the last to use.
    freed: Vec<TextureId>,
}

impl Painter {
    /// Takes the textures that have come, changed and gone in a frame, before that is drawn.
    pub fn update(&mut self, delta: &mut TexturesDelta) {
        self.freed.drain(..).for_each(|id| _ = self.textures.remove(&id));
        for (id, change) in delta.set.drain().flat_map(|(id, changes)| changes.into_iter().map(move |it| (id, it))) {
            let ImageData::Color(image) = change.image;
            self.changes += 1;
            match (change.pos, self.textures.get_mut(&id)) {
                (Some(corner), Some(texture)) => texture.patch(&image, corner, self.changes),
                _ => _ = self.textures.insert(id, Texture::new(&image, change.options, self.changes)),
            }
        }
        self.freed.extend(delta.free.drain());
    }

    /// Draws `primitives` over `pixels`, which are `0xRRGGBB` in rows of `width`, with `density` of them to a point.
    #[cfg(test)]
    pub fn paint(&self, primitives: &[ClippedPrimitive], density: f32, pixels: &mut [u32], width: usize) {
        let shapes = self.shapes(primitives, density, [width, pixels.len() / width], true);
        shapes.iter().for_each(|shape| shape.draw(shape.bounds, pixels, width));
    }

    /// What shows of `primitives` in a window of `size` pixels, from back to front: triangles, and `rectangles` too.
    pub(super) fn shapes(
        &self,
        primitives: &[ClippedPrimitive],
        density: f32,
        size: [usize; 2],
        rectangles: bool,
    ) -> Vec<Shape<'_>> {
        let mut shapes = Vec::new();
        for ClippedPrimitive { clip_rect: clip, primitive } in primitives {
            let Primitive::Mesh(mesh) = primitive else { continue };
            let Some(texture) = self.textures.get(&mesh.texture_id).filter(|it| !it.size().contains(&0)) else {
                continue;
            };
            let clip = [clip.min.x, clip.min.y, clip.max.x, clip.max.y].map(|edge| first(edge * density));
            let Some(clip) = overlap(clip, [0, 0, size[0], size[1]]) else { continue };
            let corner = |index: u32| Corner::of(&mesh.vertices[index as usize], density);
            let mut rest = &mesh.indices[..];
            while let &[a, b, c, ref after @ ..] = rest {
                let corners = [corner(a), corner(b), corner(c)];
                let is_rectangle = rectangles
                    && matches!(*after, [d, e, last, ..] if (d, e) == (c, b) && is_rectangle(&corners, corner(last)));
                rest = if is_rectangle { &after[3..] } else { after };
                if let Some(bounds) = overlap(bounds(&corners), clip) {
                    shapes.push(Shape { corners, is_rectangle, texture, bounds });
                }
            }
        }
        shapes
    }
}

/// Whether these are the corners of an upright rectangle of one colour, in reading order, as egui gives a picture's.
fn is_rectangle([a, b, c]: &[Corner; 3], last: Corner) -> bool {
    let is_square = *b == Corner { x: last.x, u: last.u, ..*a } && *c == Corner { y: last.y, v: last.v, ..*a };
    is_square && last.color == a.color
}

/// The pixels whose centres are in the box round `corners`.
fn bounds([a, b, c]: &[Corner; 3]) -> Area {
    let (left, top) = (a.x.min(b.x).min(c.x), a.y.min(b.y).min(c.y));
    [first(left), first(top), first(a.x.max(b.x).max(c.x)), first(a.y.max(b.y).max(c.y))]
}
