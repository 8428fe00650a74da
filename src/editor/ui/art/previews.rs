//! Sprites and pictures as textures with a transparent ground, each made when it is first shown.

use crate::base::{Result, Vec2};
use crate::draw::{Canvas, Image, Reel};
use crate::editor::model::art::Shelf;
use crate::editor::ui::pictures::FILTER;
use crate::editor::ui::style;
use crate::formats::assets::{self, listing};
use eframe::egui::{self, Align2, ColorImage, FontId, Rect, TextureHandle, Ui, vec2};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

/// The longest side of a texture. A larger picture is thinned out.
const LONGEST: u32 = 2048;

/// A picture and its texture.
pub struct Sheet {
    pub image: Image,
    pub texture: TextureHandle,
}

/// An animation, with the textures of the frames that have been shown.
struct Film {
    reel: Reel,
    frames: HashMap<usize, TextureHandle>,
}

/// What is shown of one assets folder. It is thrown away when a file there changes.
pub struct Previews {
    pub shelf: Shelf,
    pub canvas: Canvas,
    /// By the sprite's name, its facing, and whether it moves.
    films: HashMap<(String, [i8; 2], bool), Option<Film>>,
    pictures: HashMap<PathBuf, Result<Rc<Sheet>>>,
}

impl Previews {
    /// None yet.
    pub fn of(folder: &Path) -> Previews {
        let (films, pictures) = Default::default();
        Previews { shelf: Shelf::of(folder), canvas: listing::canvas_in(folder.to_owned()), films, pictures }
    }

    /// Whether a file that it shows has changed.
    pub fn is_stale(&mut self) -> bool {
        self.canvas.reload_changed() || self.shelf.is_stale()
    }

    /// Draws the sprite `name` to fit `rect`, as it faces `facing`. Gives where its origin is, and its scale.
    pub fn paint(
        &mut self,
        ui: &Ui,
        name: &str,
        facing: [i8; 2],
        rect: Rect,
        moving: bool,
    ) -> Option<(egui::Pos2, f32)> {
        ui.is_rect_visible(rect).then_some(())?;
        let (canvas, way) = (&mut self.canvas, Vec2::new(facing[0].into(), facing[1].into()));
        let film = self.films.entry((name.to_owned(), facing, moving));
        let film = film.or_insert_with(|| Some(Film { reel: canvas.reel(name, way, moving)?, frames: HashMap::new() }));
        let Some(Film { reel, frames }) = film else {
            let font = FontId::proportional(rect.height().min(32.0) * 0.7);
            ui.painter().text(rect.center(), Align2::CENTER_CENTER, "?", font, style::BAD);
            return None;
        };
        let moving = moving && reel.ends.len() > 1;
        if moving {
            ui.ctx().request_repaint_after(Duration::from_millis(33));
        }
        let frame = if moving { reel.frame_at((ui.ctx().time() * 1000.0) as u64) } else { 0 };
        let texture = frames.entry(frame).or_insert_with(|| texture_of(ui.ctx(), &canvas.reel_frame(reel, frame)));
        let size = vec2(reel.bounds.size.x.ceil(), reel.bounds.size.y.ceil());
        let place = fitted(ui, size, rect);
        style::picture(ui.painter(), texture.id(), place, 1.0);
        let scale = place.width() / size.x;
        Some((place.min - vec2(reel.bounds.top_left.x, reel.bounds.top_left.y) * scale, scale))
    }

    /// The picture in the file at `path`.
    pub fn picture(&mut self, ctx: &egui::Context, path: &Path) -> Result<Rc<Sheet>> {
        let read =
            || assets::read_picture(path).map(|image| Rc::new(Sheet { texture: texture_of(ctx, &image), image }));
        self.pictures.entry(path.to_owned()).or_insert_with(read).clone()
    }
}

/// A texture of `image`.
pub fn texture_of(ctx: &egui::Context, image: &Image) -> TextureHandle {
    let step = image.width().max(image.height()).div_ceil(LONGEST).max(1);
    let [width, height] = [image.width(), image.height()].map(|side| side.div_ceil(step));
    let pixels = (0..width * height).map(|at| image.pixel(at % width * step, at / width * step));
    let colors = pixels.map(|it| egui::Color32::from_rgba_unmultiplied(it.r, it.g, it.b, it.a));
    ctx.load_texture("art", ColorImage::new([width as usize, height as usize], colors.collect()), FILTER)
}

/// Where a picture of `size` pixels goes in the middle of `rect`. If it is enlarged, its pixels are all of one size.
pub fn fitted(ui: &Ui, size: egui::Vec2, rect: Rect) -> Rect {
    let density = ui.pixels_per_point();
    let most = (rect.size() * density / size).min_elem();
    let size = size * if most >= 1.0 { most.floor() } else { most } / density;
    Rect::from_min_size(((rect.center() - size / 2.0) * density).round() / density, size)
}
