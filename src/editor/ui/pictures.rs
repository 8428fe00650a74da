//! The game's own drawing, as textures. Each is drawn again only when what it shows has changed.

use super::art::Previews;
use super::stage::Stage;
use crate::base::{Color, Rect, Vec2};
use crate::content::{MapObject, ScreenPlan, WorldPlan};
use crate::draw::Canvas;
use crate::editor::model::{Brush, WorldText};
use crate::formats::assets;
use crate::game::Game;
use eframe::egui::{self, Color32, ColorImage, TextureHandle, TextureId, TextureOptions};
use std::collections::HashMap;
use std::path::Path;
use std::time::{Duration, Instant};

/// The longest side of a screen's picture on the world map, in pixels.
const THUMBNAIL: f32 = 384.0;
/// The longest side of any texture, which every graphics card can hold.
const LONGEST: f32 = 2048.0;
/// The most swatches that are kept. Each change to a tile makes a new one.
const MOST_SWATCHES: usize = 2000;
/// How much of a frame goes to drawing swatches. The rest keep their old pictures until a later one.
const DRAWING: Duration = Duration::from_millis(6);
/// Under what is drawn.
const BACKDROP: Color = Color::rgb(28, 27, 38);
/// Sharp when it is enlarged, and smooth when it is shrunk.
pub const FILTER: TextureOptions =
    TextureOptions { minification: egui::TextureFilter::Linear, ..TextureOptions::NEAREST };

/// Puts the frame on `canvas` into `texture`.
pub fn upload(ctx: &egui::Context, canvas: &mut Canvas, texture: &mut Option<TextureHandle>) -> TextureId {
    let size = canvas.frame().size.map(|side| side as usize);
    let mut pixels = vec![0; size[0] * size[1]];
    canvas.rasterise(&mut pixels);
    let colors = pixels.into_iter().map(|rgb| Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8));
    let image = ColorImage::new(size, colors.collect());
    match texture {
        Some(texture) => {
            texture.set(image, FILTER);
            texture.id()
        }
        None => texture.insert(ctx.load_texture("picture", image, FILTER)).id(),
    }
}

/// How the screen in hand is shown.
#[derive(Clone, Default, PartialEq)]
pub struct Showing {
    /// Whether each layer is left out.
    pub hidden: Vec<bool>,
    /// Whether it is in its own light, and where the player's light is carried to.
    pub lit: bool,
    pub carried: Option<Vec2>,
}

/// A picture of a tile or a thing.
#[derive(Default)]
struct Swatch {
    texture: Option<TextureHandle>,
    /// Whether it is of the world as that now is.
    is_current: bool,
}

/// A picture of a part of a screen.
struct Shot {
    stage: Stage,
    /// The revision of the world that it was last compared with.
    revision: u64,
    /// The layers that its stage lacks.
    hidden: Vec<bool>,
    /// What it shows, at what scale, and how.
    shown: Option<(Rect, f32, Showing)>,
    texture: Option<TextureHandle>,
}

/// Every picture that the editor shows of a world.
pub struct Pictures {
    pub canvas: Canvas,
    /// By the screen's name, and whether it is the one for the world map.
    shots: HashMap<(String, bool), Shot>,
    /// What the swatches stand on, as the top of a world file.
    setting: String,
    /// The world and the screen that it was taken from.
    source: Option<(WorldText, String)>,
    /// The thing whose light was last asked after, and how far that reaches.
    reach: Option<(MapObject, Option<f32>)>,
    /// The palette's, by the text of what they show.
    swatches: HashMap<String, Swatch>,
    /// The frame in which swatches were last drawn, and how long that took.
    drawing: (u64, Duration),
    previews: Option<Previews>,
}

impl Pictures {
    /// None yet.
    pub fn new() -> Self {
        let (shots, swatches, source, reach, previews, drawing) = Default::default();
        let setting = "format = 1\n[tiles]\n".to_owned();
        Pictures { canvas: assets::canvas(), shots, setting, source, reach, swatches, previews, drawing }
    }

    /// Forgets them all if an image's file has changed, and says whether one has.
    pub fn reload_changed(&mut self) -> bool {
        let changed = self.canvas.reload_changed();
        if changed {
            self.forget();
        }
        self.previews.take_if(|previews| previews.is_stale()).is_some() || changed
    }

    /// The sprites and pictures of the assets folder `folder`.
    pub fn previews(&mut self, folder: &Path) -> &mut Previews {
        self.previews.take_if(|previews| previews.shelf.folder != folder);
        self.previews.get_or_insert_with(|| Previews::of(folder))
    }

    /// Forgets them all.
    pub fn forget(&mut self) {
        self.shots.clear();
        self.swatches.values_mut().for_each(|swatch| swatch.is_current = false);
        self.reach = None;
    }

    /// The world map's picture of the screen `name` as it was last drawn, if it has been.
    pub fn last_thumbnail(&self, name: &str) -> Option<TextureId> {
        Some(self.shots.get(&(name.to_owned(), true))?.texture.as_ref()?.id())
    }

    /// What could not be drawn since this was last asked.
    pub fn take_warnings(&mut self) -> Vec<String> {
        self.canvas.take_warnings()
    }

    /// Screen number `index` of a world at its revision: a part of it at a scale, or else all of it, small.
    pub fn screen(
        &mut self,
        ctx: &egui::Context,
        game: &Game,
        (world, revision): (&WorldPlan, u64),
        index: usize,
        part: Option<(Rect, f32)>,
    ) -> TextureId {
        self.screen_with(ctx, (game, Path::new("")), (world, revision), index, part, Showing::default())
    }

    /// The same as it is `showing`, in the world whose file is `path`.
    pub fn screen_with(
        &mut self,
        ctx: &egui::Context,
        (game, path): (&Game, &Path),
        (world, revision): (&WorldPlan, u64),
        index: usize,
        part: Option<(Rect, f32)>,
        showing: Showing,
    ) -> TextureId {
        let (plan, start) = (&world.screens[index], (index == world.start_screen).then_some(world.start));
        let key = (plan.name.clone(), part.is_none());
        let mut old = self.shots.remove(&key);
        if old.is_none() && part.is_some() {
            self.shots.retain(|(_, small), _| *small);
        }
        let shot =
            old.take_if(|shot| shot.revision == revision && shot.hidden == showing.hidden).unwrap_or_else(|| {
                let (thinned, hidden) =
                    (self.without_layers(game, path, plan, &showing.hidden), showing.hidden.clone());
                let plan = thinned.as_ref().unwrap_or(plan);
                match old {
                    Some(shot) if shot.stage.shows(plan, start) => Shot { revision, hidden, ..shot },
                    _ => {
                        let (stage, texture) = (Stage::new(game, plan, start), old.and_then(|shot| shot.texture));
                        Shot { stage, revision, hidden, shown: None, texture }
                    }
                }
            });
        let shot = self.shots.entry(key).or_insert(shot);
        let size = shot.stage.size();
        let (area, scale) = part.unwrap_or((Rect::new(Vec2::ZERO, size), THUMBNAIL / size.x.max(size.y)));
        let wanted = (area, scale.min(1.0), showing);
        match &shot.texture {
            Some(texture) if shot.shown.as_ref() == Some(&wanted) => texture.id(),
            _ => {
                begin(&mut self.canvas, area, wanted.1);
                shot.stage.draw(&mut self.canvas);
                if wanted.2.lit {
                    shot.stage.draw_lights(&mut self.canvas, wanted.2.carried);
                }
                shot.shown = Some(wanted);
                upload(ctx, &mut self.canvas, &mut shot.texture)
            }
        }
    }

    /// `plan` without the pictures of the layers that are `hidden`, if any is.
    fn without_layers(&self, game: &Game, path: &Path, plan: &ScreenPlan, hidden: &[bool]) -> Option<ScreenPlan> {
        let (source, _) = self.source.as_ref().filter(|_| hidden.contains(&true))?;
        let world = game.read_world(path, Some(&source.without_layers(&plan.name, hidden))).plan?;
        let ScreenPlan { mut scenery, floor, .. } = world.screens.into_iter().next()?;
        *scenery.mood_mut() = plan.scenery.mood().clone();
        Some(ScreenPlan { scenery, floor, ..plan.clone() })
    }

    /// How many pixels the light of `object`, which is on `plan`, reaches while it is on.
    pub fn reach(&mut self, game: &Game, plan: &ScreenPlan, object: &MapObject) -> Option<f32> {
        self.reach.take_if(|(known, _)| known != object);
        let measure = || {
            let mut lit = object.clone();
            lit.properties.retain(|(key, _)| key != "when");
            let lights = Stage::new(game, &ScreenPlan { objects: vec![lit], ..plan.clone() }, None).lights();
            (object.clone(), lights.first().map(|(_, light)| light.radius * plan.scale))
        };
        self.reach.get_or_insert_with(measure).1
    }

    /// Makes the swatches look as they would on `screen` of `source`.
    pub fn set_setting(&mut self, source: &WorldText, screen: &str) {
        if self.source.as_ref().is_some_and(|(known, its)| std::ptr::eq(known.text(), source.text()) && its == screen) {
            return;
        }
        let setting = source.setting(screen);
        self.source = Some((source.clone(), screen.to_owned()));
        if self.swatches.len() > MOST_SWATCHES {
            self.swatches.clear();
        }
        if setting != self.setting {
            self.setting = setting;
            self.swatches.values_mut().for_each(|swatch| swatch.is_current = false);
        }
    }

    /// The tile of `brush`, in the world whose file is `path`.
    pub fn tile(&mut self, ctx: &egui::Context, game: &Game, path: &Path, brush: &Brush) -> TextureId {
        self.sample(ctx, game, path, brush, false).0
    }

    /// The same alone or in a `large` patch, with its size in pixels.
    pub fn sample(
        &mut self,
        ctx: &egui::Context,
        game: &Game,
        path: &Path,
        brush: &Brush,
        large: bool,
    ) -> (TextureId, egui::Vec2) {
        let Some((source, _)) = &self.source else { return (TextureId::default(), egui::Vec2::splat(1.0)) };
        let ((text, area), side) = (source.sample(brush, large), source.tile_size() as f32);
        let area = Rect::new(area.top_left * side, area.size * side);
        let texture = self.swatch(ctx, game, path, &text, |plan| (Stage::new(game, &plan, None), area));
        (texture, egui::vec2(area.size.x, area.size.y))
    }

    /// A thing of the type `class` on the floor, or else the player.
    pub fn thing(&mut self, ctx: &egui::Context, game: &Game, path: &Path, class: Option<&str>) -> TextureId {
        let text = format!("[screens.s] # {class:?}\nmap = \"...\\n...\\n...\"");
        self.swatch(ctx, game, path, &text, |mut plan| {
            let (position, size) = (plan.size / 2.0, plan.tile_size);
            plan.objects.extend(class.map(|class| MapObject {
                class: class.to_owned(),
                position,
                size,
                ..MapObject::default()
            }));
            (Stage::new(game, &plan, class.is_none().then_some(position)), Rect::around(position, size * 1.5))
        })
    }

    /// The part that `frame` chooses of the only screen of a world, which is the setting and then `text`.
    fn swatch(
        &mut self,
        ctx: &egui::Context,
        game: &Game,
        path: &Path,
        text: &str,
        frame: impl FnOnce(ScreenPlan) -> (Stage, Rect),
    ) -> TextureId {
        let (swatch, began) = (self.swatches.entry(text.to_owned()).or_default(), Instant::now());
        if self.drawing.0 != ctx.cumulative_frame_nr() {
            self.drawing = (ctx.cumulative_frame_nr(), Duration::ZERO);
        }
        // A stroke has its frames to itself.
        let is_painting = swatch.texture.is_some() && ctx.input(|input| input.pointer.any_down());
        if swatch.is_current || is_painting || self.drawing.1 >= DRAWING {
            if !swatch.is_current {
                ctx.request_repaint();
            }
            let blank = || ctx.load_texture("blank", ColorImage::filled([1, 1], Color32::TRANSPARENT), FILTER);
            return swatch.texture.get_or_insert_with(blank).id();
        }
        let plan = game.read_world(path, Some(&format!("{}{text}", self.setting))).plan;
        let framed = plan.and_then(|plan| plan.screens.into_iter().next()).map(frame);
        begin(
            &mut self.canvas,
            framed.as_ref().map_or(Rect::new(Vec2::ZERO, Vec2::splat(1.0)), |(_, area)| *area),
            1.0,
        );
        framed.iter().for_each(|(stage, _)| stage.draw(&mut self.canvas));
        (swatch.is_current, self.drawing.1) = (true, self.drawing.1 + began.elapsed());
        upload(ctx, &mut self.canvas, &mut swatch.texture)
    }
}

/// Starts a frame that shows `area` at `scale`, or as near to that as a texture allows.
pub fn begin(canvas: &mut Canvas, area: Rect, scale: f32) {
    let target = area.size * scale.min(LONGEST / area.size.x.max(area.size.y));
    canvas.begin([target.x.round() as u32, target.y.round() as u32], area.size, BACKDROP, 0.0);
    canvas.set_camera(area.top_left);
}
