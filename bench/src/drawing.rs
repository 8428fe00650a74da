//! 100,000 sprites in a window with no GPU: ours against macroquad.
//!
//! Each side runs in a process of its own, on one core, under Xvfb, and prints its time for a frame.

use crate::measure::{best_of, row, table};
use crate::workload::Random;
use adventure::prelude::*;
use std::process::Command;
use std::sync::Mutex;
use std::time::Instant;

const SPRITES: usize = 100_000;
const SIZE: Vec2 = Vec2::new(1280.0, 720.0);
/// How many frames are drawn before the timing starts, and how many are timed.
const WARM_UP: usize = 3;
const FRAMES: usize = 12;

/// Who draws.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Side {
    Ours,
    Macroquad,
}

/// Prints the table.
pub fn compare(runs: u32) {
    let frame_ms = |side: &str| {
        let mut command = Command::new("xvfb-run");
        command.args(["-a", "-s", "-screen 0 1280x720x24", "taskset", "-c", "0"]).arg(std::env::current_exe().ok()?);
        String::from_utf8(command.args(["--window", side]).output().ok()?.stdout).ok()?.trim().parse().ok()
    };
    let times = best_of(runs, || ["ours", "macroquad"].map(|side| frame_ms(side).unwrap_or(f64::NAN)).to_vec());
    table("100,000 sprites with no GPU", &["side", "ms a frame", "to ours"]);
    ["ours", "macroquad"].into_iter().zip(&times).for_each(|(side, &ms)| row(side, [ms, ms / times[0]]));
    if times.iter().any(|ms| ms.is_nan()) {
        eprintln!("warning: a side drew nothing; this table needs xvfb-run, taskset and Mesa's OpenGL");
    }
}

/// The sprite: a disc whose rim is see-through, 16 by 16 in RGBA.
fn disc() -> Vec<u8> {
    let pixel = |index: u8| {
        let (x, y) = (index % 16, index / 16);
        let from_centre = Vec2::new(x.into(), y.into()).distance(Vec2::splat(7.5));
        [x * 16, y * 16, 200, ((8.0 - from_centre) * 170.0) as u8]
    };
    (0..=255).flat_map(pixel).collect()
}

fn places() -> Vec<Vec2> {
    let mut random = Random(1);
    (0..SPRITES)
        .map(|_| Vec2::new(8.0 + random.unit() as f32 * (SIZE.x - 16.0), 8.0 + random.unit() as f32 * (SIZE.y - 16.0)))
        .collect()
}

/// Notes that a frame was drawn. After the last, it prints the mean time and ends the process.
fn count_frame() {
    static TIMES: Mutex<Vec<Instant>> = Mutex::new(Vec::new());
    let mut times = TIMES.lock().expect("no frame panicked");
    times.push(Instant::now());
    if times.len() > WARM_UP + FRAMES {
        println!("{}", times[WARM_UP].elapsed().as_secs_f64() * 1e3 / FRAMES as f64);
        std::process::exit(0);
    }
}

/// One sprite.
#[derive(Clone)]
struct Dot;

impl Entity for Dot {
    fn draw(&self, view: &View, canvas: &mut Canvas) {
        canvas.sprite("disc", view.me().position());
    }
}

/// Draws nothing else, and counts the frames.
#[derive(Clone)]
struct Counting;

impl Rules for Counting {
    fn spawn(&mut self, _: &mut Context) {}

    fn draw_hud(&self, _: &View, _: &mut Canvas) {
        count_frame();
    }
}

/// Opens a side's window.
pub fn open(side: Side) {
    match side {
        Side::Ours => {
            let mut png = Vec::new();
            let mut encoder = png::Encoder::new(&mut png, 16, 16);
            encoder.set_color(png::ColorType::Rgba);
            encoder.write_header().and_then(|mut file| file.write_image_data(&disc())).expect("the size is right");
            let game = Game::new().with_assets(Assets::new().with_file("disc.png", png));
            let mut game = game.with_arena(SIZE).with_view_size(SIZE).with_background(Color::BLACK);
            game.set_rules(Counting);
            for at in places() {
                game.context().spawn(Dot, at);
            }
            game.run().expect("there is a display");
        }
        Side::Macroquad => {
            use macroquad::prelude as quad;
            let window = quad::Conf { window_width: SIZE.x as i32, window_height: SIZE.y as i32, ..Default::default() };
            macroquad::Window::from_config(window, async {
                let (texture, places) = (quad::Texture2D::from_rgba8(16, 16, &disc()), places());
                texture.set_filter(quad::FilterMode::Nearest);
                loop {
                    quad::clear_background(quad::BLACK);
                    places.iter().for_each(|at| quad::draw_texture(&texture, at.x - 8.0, at.y - 8.0, quad::WHITE));
                    count_frame();
                    quad::next_frame().await;
                }
            });
        }
    }
}
