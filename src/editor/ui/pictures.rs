//! The game's own drawing, as textures. Each is drawn again only when what it shows has changed.

use super::art::Previews;
use super::stage::Stage;
use crate::base::{Color, Rect, Vec2};
use crate::content::{MapObject, ScreenPlan, WorldPlan};
use crate::draw::{Canvas, Placement};
use crate::editor::model::{Brush, WorldText, spell};
use crate::formats::assets;
use crate::game::Game;
use eframe::egui::{self, Color32, ColorImage, TextureHandle, TextureId, TextureOptions};
use std::collections::HashMap;
use std::path::Path;

/// The longest side of a screen's picture on the world map, in pixels.
const THUMBNAIL: f32 = 384.0;
/// The longest side of any texture, which every graphics card can hold.
const LONGEST: f32 = 2048.0;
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

/// A picture of a part of a screen.
struct Shot {
    stage: Stage,
    /// The revision of the world that it was last compared with.
    revision: u64,
    /// What it shows, and at what scale.
    shown: Option<(Rect, f32)>,
    texture: Option<TextureHandle>,
}

/// Every picture that the editor shows of a world.
pub struct Pictures {
    pub canvas: Canvas,
    /// By the screen's name, and whether it is the one for the world map.
    shots: HashMap<(String, bool), Shot>,
    /// What the swatches stand on, as the top of a world file.
    setting: String,
    /// The palette's, by the text of what they show.
    swatches: HashMap<String, Option<TextureHandle>>,
    previews: Option<Previews>,
}

impl Pictures {
    /// None yet.
    pub fn new() -> Self {
        Pictures {
            canvas: assets::canvas(),
            shots: HashMap::new(),
            setting: String::new(),
            swatches: HashMap::new(),
            previews: None,
        }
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
        self.swatches.clear();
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
        let (plan, start) = (&world.screens[index], (index == world.start_screen).then_some(world.start));
        if part.is_some() {
            self.shots.retain(|(name, small), _| *small || *name == plan.name);
        }
        let fresh = || Shot { stage: Stage::new(game, plan, start), revision, shown: None, texture: None };
        let shot = self.shots.entry((plan.name.clone(), part.is_none())).or_insert_with(fresh);
        if std::mem::replace(&mut shot.revision, revision) != revision && !shot.stage.shows(plan, start) {
            *shot = Shot { texture: shot.texture.take(), ..fresh() };
        }
        let size = shot.stage.size();
        let (area, scale) = part.unwrap_or((Rect::new(Vec2::ZERO, size), THUMBNAIL / size.x.max(size.y)));
        let wanted = (area, scale.min(1.0));
        match &shot.texture {
            Some(texture) if shot.shown == Some(wanted) => texture.id(),
            _ => {
                shot.shown = Some(wanted);
                begin(&mut self.canvas, area, wanted.1);
                shot.stage.draw(&mut self.canvas);
                upload(ctx, &mut self.canvas, &mut shot.texture)
            }
        }
    }

    /// Makes the swatches look as they would on `screen` of `source`.
    pub fn set_setting(&mut self, source: &WorldText, screen: &str) {
        let sets: Vec<_> =
            source.tilesets().iter().map(|set| format!("{} = {}\n", spell::key(&set.name), set.spell())).collect();
        let ground = [".", "#", "~"]
            .into_iter()
            .filter_map(|symbol| Some((symbol, spell::value(&source.root().find(&["tiles", symbol])?.value()))));
        let (theme, size, ground) =
            (spell::text(source.theme(screen)), source.tile_size(), spell::lines(&ground.collect::<Vec<_>>()));
        let scale = source.root().get("scale").map(|it| format!("scale = {}\n", spell::value(&it.value())));
        let scale = scale.unwrap_or_default();
        let row =
            |row: &crate::formats::toml::Node| format!("{} = {}\n", spell::key(&row.key), spell::value(&row.value()));
        let rows: String = source.root().list(&["grounds"]).iter().map(row).collect();
        let setting = format!(
            "format = 1\ntheme = {theme}\ntile_size = {size}\n{scale}[grounds]\n{rows}[tilesets]\n{}[tiles]\n{ground}",
            sets.concat()
        );
        if setting != self.setting {
            self.setting = setting;
            self.swatches.clear();
        }
    }

    /// The tile of `brush`, in the world whose file is `path`.
    pub fn tile(&mut self, ctx: &egui::Context, game: &Game, path: &Path, brush: &Brush) -> TextureId {
        let text = match &brush.fields {
            Some(fields) => {
                // One that comes and goes is shown as it is while it is there.
                let fields = Vec::from_iter(fields.iter().filter(|(key, _)| key != "when").cloned());
                format!("a = {}\n[screens.s]\nmap = \"a\"", spell::inline(&spell::fields(&fields)))
            }
            None => format!("[screens.s]\nmap = {}", spell::text(&brush.symbol)),
        };
        self.swatch(ctx, game, path, &text, |plan| (Stage::new(game, &plan, None), Rect::new(Vec2::ZERO, plan.size)))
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

    /// The image at `path` and its size in pixels, unless it cannot be read.
    pub fn image(&mut self, ctx: &egui::Context, path: &Path) -> Option<(TextureId, [u32; 2])> {
        let name = path.to_string_lossy();
        let size = Some(self.canvas.picture(&name, None)).filter(|picture| !picture.is_missing())?.size();
        let texture = self.swatches.entry(name.to_string()).or_default();
        if let Some(texture) = texture {
            return Some((texture.id(), size));
        }
        let area = Rect::new(Vec2::ZERO, Vec2::new(size[0] as f32, size[1] as f32));
        begin(&mut self.canvas, area, 1.0);
        let picture = self.canvas.picture(&name, None);
        self.canvas.draw_picture(picture, picture.whole(), area, Placement::default());
        Some((upload(ctx, &mut self.canvas, texture), size))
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
        let texture = self.swatches.entry(text.to_owned()).or_default();
        if let Some(texture) = texture {
            return texture.id();
        }
        let plan = game.read_world(path, Some(&format!("{}{text}", self.setting))).plan;
        let framed = plan.and_then(|plan| plan.screens.into_iter().next()).map(frame);
        begin(
            &mut self.canvas,
            framed.as_ref().map_or(Rect::new(Vec2::ZERO, Vec2::splat(1.0)), |(_, area)| *area),
            1.0,
        );
        framed.iter().for_each(|(stage, _)| stage.draw(&mut self.canvas));
        upload(ctx, &mut self.canvas, texture)
    }
}

/// Starts a frame that shows `area` at `scale`, or as near to that as a texture allows.
pub fn begin(canvas: &mut Canvas, area: Rect, scale: f32) {
    let target = area.size * scale.min(LONGEST / area.size.x.max(area.size.y));
    canvas.begin([target.x.round() as u32, target.y.round() as u32], area.size, BACKDROP, 0.0);
    canvas.set_camera(area.top_left);
}
