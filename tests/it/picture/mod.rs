//! Props, terrains, lights, weather, parallax, transitions, the camera and imported maps, as screenshots show them.

mod lights;
mod map_formats;
mod mistakes;
mod props;
mod staging;
mod terrains;

use crate::things::wait;
use adventure::Image;
use adventure::prelude::*;
use std::cell::RefCell;
use std::path::PathBuf;
use tempfile::TempDir;

/// The colour of the player, who is a square of 12 pixels.
const PLAYER: Color = Color::rgb(255, 0, 255);

#[derive(Clone)]
struct Square;

impl Player for Square {
    fn draw(&self, view: &View, canvas: &mut Canvas) {
        canvas.rect(view.me().position() - Vec2::splat(6.0), Vec2::splat(12.0), PLAYER);
    }
}

/// Rules with no HUD and no monsters.
#[derive(Clone)]
struct Bare;

impl Rules for Bare {
    fn spawn(&mut self, _: &mut Context) {}

    fn draw_hud(&self, _: &View, _: &mut Canvas) {}
}

/// A folder with pictures, for a world to lie in.
struct Folder(PathBuf);

thread_local! {
    /// A game reads its pictures as it is drawn, so each folder stays until its test ends.
    static KEPT: RefCell<Vec<TempDir>> = RefCell::default();
}

impl Folder {
    /// One with `sheet.png`: 32 x 16 tiles of 16 pixels, in which each pixel says where it is.
    fn new() -> Folder {
        let kept = tempfile::tempdir().unwrap();
        let folder = Folder(kept.path().to_owned());
        KEPT.with_borrow_mut(|all| all.push(kept));
        folder.paint("sheet.png", [512, 256], sheet);
        folder
    }

    fn paint(&self, name: &str, [width, height]: [u32; 2], color: impl Fn(u32, u32) -> Color) {
        let pixels = (0..width * height).map(|index| color(index % width, index / width));
        let mut encoder = png::Encoder::new(std::fs::File::create(self.0.join(name)).unwrap(), width, height);
        encoder.set_color(png::ColorType::Rgba);
        let bytes: Vec<u8> = pixels.flat_map(|it| [it.r, it.g, it.b, it.a]).collect();
        encoder.write_header().unwrap().write_image_data(&bytes).unwrap();
    }

    /// The game in the file `name`, which holds `text`. The view is as large as its first screen.
    fn open(&self, name: &str, text: &str) -> Result<Game> {
        let (path, mut game) = (self.0.join(name), Game::new().with_seed(1));
        std::fs::write(&path, text).unwrap();
        game.load_world(&path)?;
        game.set_rules(Bare);
        let size = game.world().screen().size();
        game.context().set_view_size(size);
        Ok(game)
    }

    /// The same for a world file with `sheet.png` and the `rest`, whose player is a square unless it has its own.
    fn world(&self, rest: &str) -> Game {
        let mut game = self.open("world.toml", &format!("{TOP}{rest}")).unwrap();
        if !rest.contains("[player]") {
            game.set_prototype_player(Square);
        }
        wait(&mut game, 2);
        game
    }
}

const TOP: &str = "format = 1\ntilesets = { sheet = 'sheet.png' }\n";

/// The pixel of `sheet.png` at `x` and `y`.
fn sheet(x: u32, y: u32) -> Color {
    Color::rgb(x as u8, y as u8, 100 + (x / 256) as u8)
}

/// The game, with the player put at `x` and `y`.
fn seen_from(game: &mut Game, x: f32, y: f32) -> Image {
    let player = game.world().player().id();
    game.context().set_position(player, Vec2::new(x, y));
    game.screenshot()
}
