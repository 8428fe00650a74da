//! Tests of reading worlds, and what they share.

mod bad_input;
mod corpus;
mod imports;
mod own;

use super::{Options, Reading, Severity, read, read_text};
use crate::base::{Color, Value, Vec2};
use crate::codec::cbor;
use crate::content::{ScreenPlan, WorldPlan};
use crate::draw::Image;
use crate::formats::assets;
use crate::space::Ground;
use std::path::{Path, PathBuf};

fn options() -> Options<'static> {
    thread_local!(static GAME: &'static crate::Game = Box::leak(Box::default()));
    Options { types: Some(GAME.with(|game| game.world())), ..Options::default() }
}

/// The frozen samples.
fn samples() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/worlds")
}

/// Reads `text` as if it lay among the samples.
fn reading(text: &str) -> Reading {
    read_text(samples().join("test"), text, &options())
}

fn plan(text: &str) -> WorldPlan {
    reading(text).into_plan().unwrap().0
}

/// The problems of one severity, each without the samples' folder.
fn messages(reading: &Reading, severity: Severity) -> Vec<String> {
    let folder = samples().join("").display().to_string();
    let problems = reading.problems.iter().filter(|problem| problem.severity == severity);
    problems.map(|problem| problem.error.to_string().replace(&folder, "")).collect()
}

/// The cells of a screen's walls, drawn as a map is typed.
fn ground(screen: &ScreenPlan) -> Vec<String> {
    let symbol = |x: u32, y: u32| match screen.walls.get(x as i32, y as i32) {
        Ground::Floor => '.',
        Ground::Water => '~',
        Ground::Wall => '#',
    };
    (0..screen.walls.rows()).map(|y| (0..screen.walls.columns()).map(|x| symbol(x, y)).collect()).collect()
}

fn picture(screen: &ScreenPlan) -> Image {
    let mut canvas = assets::canvas();
    let image = screen.scenery.to_image(&mut canvas).unwrap();
    assert_eq!(canvas.take_warnings(), [""; 0]);
    image
}

/// What is seen of `screen` in play, at `ticks`.
fn in_play(screen: &ScreenPlan, ticks: f32) -> Image {
    let mut canvas = assets::canvas();
    canvas.begin([screen.size.x as u32, screen.size.y as u32], screen.size, Color::TRANSPARENT, ticks);
    screen.scenery.draw_empty(&mut canvas, ticks);
    canvas.to_image()
}

fn sample(name: &str) -> Reading {
    read(samples().join(name), &options())
}

fn sample_text(name: &str) -> String {
    std::fs::read_to_string(samples().join(name)).unwrap()
}

/// The colour of a tile of `tiles.png`. The first two pixels of each are white, to show how it lies.
fn tile_color(id: u8) -> Color {
    if id == 0 { Color::rgb(255, 0, 0) } else { Color::rgb(30 * id, 255 - 30 * id, 100) }
}

/// A Tiled map of 16-pixel tiles from `tiles.tsx`, which holds `layers`.
fn tmx(columns: u32, rows: u32, layers: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="{columns}" height="{rows}" tilewidth="16" tileheight="16">
<tileset firstgid="1" source="tiles.tsx"/>{layers}</map>"#
    )
}

/// A tile layer with `attributes`, whose `cells` are packed with zlib.
fn tile_layer(attributes: &str, cells: &[u32]) -> String {
    use base64::Engine;
    use std::io::Write;
    let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(bytemuck::cast_slice(&cells.iter().map(|cell| cell.to_le()).collect::<Vec<_>>())).unwrap();
    let data = base64::engine::general_purpose::STANDARD.encode(packer.finish().unwrap());
    format!(r#"<layer {attributes}><data encoding="base64" compression="zlib">{data}</data></layer>"#)
}
