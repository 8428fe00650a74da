//! Sprites and pictures as textures with a transparent ground, each made when it is first shown.

use crate::base::{Error, Result, Vec2};
use crate::draw::{Canvas, Image, Name, Reel};
use crate::editor::model::art::{Shelf, Slicing};
use crate::editor::model::keys::Kind;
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

impl Sheet {
    /// Its size in pixels.
    pub fn size(&self) -> egui::Vec2 {
        vec2(self.image.width() as f32, self.image.height() as f32)
    }

    /// Draws the pixels in `part` over `rect`.
    pub fn paint_part(&self, painter: &egui::Painter, part: Rect, rect: Rect, opacity: f32) {
        let [min, max] = [part.min, part.max].map(|corner| (corner.to_vec2() / self.size()).to_pos2());
        painter.image(self.texture.id(), rect, Rect { min, max }, egui::Color32::WHITE.gamma_multiply(opacity));
    }

    /// Whether any pixel in `part` is not transparent.
    pub fn shows_anything(&self, part: Rect) -> bool {
        let row = |y| (part.min.x as u32..part.max.x as u32).any(|x| self.image.pixel(x, y).a > 0);
        (part.min.y as u32..part.max.y as u32).any(row)
    }
}

/// What the files of a sprite say.
#[derive(Default)]
pub struct SpriteFile {
    /// How it is cut, if a TOML file says that or could.
    pub slicing: Option<Slicing>,
    /// The names of its animations, as the game reads them, and whether any has a facing.
    pub animations: Vec<String>,
    pub is_faced: bool,
    pub fault: Option<Error>,
}

impl SpriteFile {
    /// Reads the sprite whose file is `file`.
    fn read(file: &Path) -> SpriteFile {
        let can_be_cut =
            file.extension().is_some_and(|it| it.eq_ignore_ascii_case("png") || it.eq_ignore_ascii_case("toml"));
        let slicing = can_be_cut.then(|| Slicing::open(file).ok()).flatten();
        match listing::read_sheet(file) {
            Ok(sheet) => {
                let is_faced = sheet.animations.iter().any(|it| Name::of(&it.name).facing.is_some());
                SpriteFile { slicing, animations: listing::animation_names(&sheet), is_faced, fault: None }
            }
            Err(error) => SpriteFile { slicing, fault: Some(error), ..SpriteFile::default() },
        }
    }

    /// What a world calls `animation` of this sprite, whose name is `sheet`, in all its facings.
    pub fn sprite(&self, sheet: &str, animation: &str) -> String {
        let Name { words, facing } = Name::of(animation);
        let animation = if facing.is_some() && !words.is_empty() { &words.join("_") } else { animation };
        if self.animations.is_empty() { sheet.to_owned() } else { format!("{sheet}/{animation}") }
    }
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
    sprite_files: HashMap<String, Rc<SpriteFile>>,
}

impl Previews {
    /// None yet.
    pub fn of(folder: &Path) -> Previews {
        let (films, pictures, sprite_files) = Default::default();
        Previews {
            shelf: Shelf::of(folder),
            canvas: listing::canvas_in(folder.to_owned()),
            films,
            pictures,
            sprite_files,
        }
    }

    /// Whether a file that it shows has changed.
    pub fn is_stale(&mut self) -> bool {
        self.canvas.reload_changed() || self.shelf.is_stale()
    }

    /// Draws the sprite `name` to fit `rect`, as it faces `facing`. Gives where its origin is.
    pub fn paint(&mut self, ui: &Ui, name: &str, facing: [i8; 2], rect: Rect, moving: bool) -> Option<egui::Pos2> {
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
        let texture =
            frames.entry(frame).or_insert_with(|| texture_of(ui.ctx(), &canvas.reel_frame(reel, frame), LONGEST));
        let size = vec2(reel.bounds.size.x.ceil(), reel.bounds.size.y.ceil());
        let place = fitted(ui, size, rect);
        style::picture(ui.painter(), texture.id(), place, 1.0);
        let scale = place.width() / size.x;
        Some(place.min - vec2(reel.bounds.top_left.x, reel.bounds.top_left.y) * scale)
    }

    /// What the files of the sprite `name` say.
    pub fn sprite_file(&mut self, name: &str) -> Rc<SpriteFile> {
        let read = || match self.shelf.find(Kind::Sprite, name) {
            Some((_, file)) => SpriteFile::read(file),
            None => {
                let built_in = listing::built_in_sprites().iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
                SpriteFile { animations: built_in.map(|it| it.1.clone()).unwrap_or_default(), ..SpriteFile::default() }
            }
        };
        self.sprite_files.entry(name.to_owned()).or_insert_with(|| Rc::new(read())).clone()
    }

    /// A picture of `words` in the project's font `name`.
    pub fn font_sample(&mut self, ctx: &egui::Context, name: &str, words: &str) -> Result<Rc<Sheet>> {
        let (_, file) = self.shelf.find(Kind::Font, name).ok_or_else(|| Error::new("there is no such font"))?;
        let read = || {
            let image = listing::font_sample(&assets::files::read(file, listing::MAX_FILE)?, words, 32.0)?;
            Ok(Rc::new(Sheet { texture: texture_of(ctx, &image, LONGEST), image }))
        };
        self.pictures.entry(file.join(words)).or_insert_with(read).clone()
    }

    /// The picture in the file at `path`.
    pub fn picture(&mut self, ctx: &egui::Context, path: &Path) -> Result<Rc<Sheet>> {
        let read = || {
            assets::read_picture(path).map(|image| Rc::new(Sheet { texture: texture_of(ctx, &image, LONGEST), image }))
        };
        self.pictures.entry(path.to_owned()).or_insert_with(read).clone()
    }
}

/// A texture of `image`, thinned out until no side has more than `longest` pixels.
pub fn texture_of(ctx: &egui::Context, image: &Image, longest: u32) -> TextureHandle {
    let step = image.width().max(image.height()).div_ceil(longest).max(1);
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
