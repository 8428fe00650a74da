mod atlases;
mod characters;
mod guesses;
mod loops;

use super::bundled::Bundle;
use super::search::Search;
use super::*;
use crate::base::{Color, Vec2};
use crate::draw::{Look, Owner, Source, TextStyle};
use std::fs;
use std::sync::Arc;

/// Its frames are two grey pixels each: 0 and 1, 10 and 11, 20 and 21, 30 and 31.
const PICTURE: &[u8] = include_bytes!("../../../../tests/samples/sheet_1/knight.png");
const TABLE: &str = include_str!("../../../../tests/samples/sheet_1/knight.toml");

fn knight(table: impl Into<Vec<u8>>) -> Canvas {
    canvas_of(Assets::new().with_file("Sprites\\Knight.PNG", PICTURE).with_file("sprites/knight.toml", table))
}

/// The red of the pixel to the left of where `name` is drawn.
fn shown(canvas: &mut Canvas, name: &str, look: Look) -> u8 {
    canvas.begin([2, 1], Vec2::new(2.0, 1.0), Color::WHITE, 0.0);
    canvas.sprite_with(name, Vec2::new(1.0, 0.0), look);
    canvas.to_image().pixel(0, 0).r
}

#[test]
fn a_sheet_plays_by_time_and_facing_however_its_file_was_saved() {
    let wide: Vec<u8> = format!("\u{feff}{TABLE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows = format!("\u{feff}\n{}", TABLE.to_uppercase()).replace('\n', "\r\n");
    for table in [TABLE.into(), TABLE.replace(' ', "\u{a0}").into_bytes(), windows.into_bytes(), wide] {
        let (mut canvas, look) = (knight(table), Look::new());
        let mut show = |name, look| shown(&mut canvas, name, look);
        assert_eq!([2.9, 3.0, 11.9, 12.0].map(|ticks| show("knight", look.with_time(ticks))), [0, 10, 10, 0]);
        let facings = [(1.0, 0.0), (-1.0, 0.0), (0.0, -1.0)].map(|(x, y)| look.with_facing(Vec2::new(x, y)));
        assert_eq!(facings.map(|look| show("knight/walk", look)), [0, 1, 20]);
        assert_eq!(facings.map(|look| show("knight/spin", look)), [30, 31, 30]);
        assert_eq!([look.with_progress(7.0), look.with_frame(2)].map(|look| show("knight/spin", look)), [20, 30]);
        assert_eq!(canvas.take_warnings(), [""; 0]);
    }
}

#[test]
fn a_fault_in_a_sheet_is_reported_once_with_its_place() {
    for (good, bad, message) in [
        ("origin", "orgin", "knight.toml:3:1: unknown key \"orgin\"; did you mean \"origin\"?"),
        ("[3, 2]", "[3, 4]", "knight.toml:8:23: a frame must be a whole number from 0 to 3"),
        ("[2, 1]", "[3, 1]", "knight.toml:2:14: the picture is 4 x 2, which frames of 3 x 1 do not fill"),
        ("[50, 150]", "[50]", "ms must be one number, or one for each of the 2 frames"),
        ("format = 1", "```toml", "which belong to the page that this was copied from"),
        ("format = 1", "format = 2", "needs a newer version of adventure"),
    ] {
        let mut canvas = knight(TABLE.replace(good, bad));
        ["knight", "knight/spin", "knight"].iter().for_each(|name| canvas.sprite(name, Vec2::ZERO));
        let warnings = canvas.take_warnings();
        assert!(matches!(&warnings[..], [only] if only.ends_with(message)), "{warnings:?}");
    }
}

#[test]
fn what_is_missing_is_named_with_a_suggestion_and_still_drawn() {
    let mut canvas = knight(TABLE);
    canvas.sprite("knihgt/spin", Vec2::ZERO);
    canvas.sprite("knight/spni", Vec2::ZERO);
    canvas.text_with("a", Vec2::ZERO, TextStyle::default().with_font("serif", 9.0));
    let warnings = canvas.take_warnings();
    assert!(warnings[0].ends_with("assets/sprites/knihgt.png or .aseprite was not found; did you mean \"knight\"?"));
    assert!(warnings[1].ends_with("did you mean \"spin\"?") && warnings[2].contains("assets/fonts/serif.ttf"));
    assert_eq!(canvas.frame().quads.len(), 3);
}

#[test]
fn every_built_in_sprite_reads() {
    let names = loader::built_in().names("sprites", &["png"]);
    assert!(names.contains(&"hero".to_owned()));
    names.iter().for_each(|name| drop(Loader::new(Search::default).sheet(name, Owner::BuiltIn).unwrap().unwrap()));
}

#[test]
fn a_file_that_comes_changes_or_goes_is_reloaded_and_others_are_ignored() {
    let folder = tempfile::tempdir().unwrap();
    let mut canvas = canvas_of(Assets::folder(folder.path()));
    let built_in = shown(&mut canvas, "hero/walk", Look::new());
    fs::create_dir(folder.path().join("Sprites")).unwrap();
    assert!(!canvas.reload_changed());
    let file = folder.path().join("Sprites/Hero.png");
    // File times are coarser than this test is quick.
    std::thread::sleep(std::time::Duration::from_millis(20));
    for (red, side) in [(77, 2), (78, 40)] {
        fs::write(&file, Image::from_pixels(side, side, std::iter::repeat(Color::rgb(red, 0, 0))).to_png()).unwrap();
        assert!(canvas.reload_changed());
        assert_eq!(shown(&mut canvas, "hero/walk", Look::new()), red);
        assert!(!canvas.reload_changed());
    }
    fs::remove_file(file).unwrap();
    assert!(canvas.reload_changed());
    assert_eq!(shown(&mut canvas, "hero/walk", Look::new()), built_in);
}

#[test]
fn files_are_found_in_the_package_and_in_memory_from_any_folder() {
    let package = tempfile::tempdir().unwrap();
    fs::create_dir_all(package.path().join("assets/Maps")).unwrap();
    fs::write(package.path().join("assets/Maps/Cave.tmx"), "disk").unwrap();
    let memory = Assets::new().with_file("maps/cave.tmx", "memory").with_file("tiles.tsx", "tiles");
    let search = files::arrange(Arc::new(memory), Bundle::default(), Vec::new(), vec![package.path().into()]);
    let read = |path: &str, limit| search.read(Path::new(path), limit).map_err(|error| error.to_string());
    assert_eq!(read("assets\\maps\\CAVE.tmx", 4), Ok(b"disk".into()));
    assert_eq!(read("maps/cave.tmx", 4), Ok(b"disk".into()));
    assert_eq!(read("assets/maps/../Tiles.tsx", 5), Ok(b"tiles".into()));
    assert!(read("maps/cave.tmx", 3).unwrap_err().contains("too large"));
    assert_eq!(read("lost.tmx", 9), Err("lost.tmx: there is no such file".into()));
}

#[test]
fn a_bundle_finds_its_files_by_every_path_that_found_them_in_the_package() {
    const FILES: &[(&str, &[u8])] = &[
        ("assets/Sprites/bat.png", b"bat"),
        ("art/ghost.png", b"ghost"),
        ("maps/Map_1.tmx", b"one"),
        ("maps/all.world", b"all"),
        ("maps/../../common/tiles.tsx", b"tiles"),
        ("Cargo.toml", b"bundled"),
    ];
    let bundle = Bundle((fingerprint(Path::new("/gone/game")), FILES));
    let search = files::arrange(Arc::new(bundle.assets().with_folder("art")), bundle, Vec::new(), Vec::new());
    let read = |path: &Path| String::from_utf8(search.read(path, 99).unwrap()).unwrap();
    for path in ["assets/sprites/bat.png", "sprites\\bat.png", "maps/../assets/sprites/bat.png"] {
        assert_eq!(read(Path::new(path)), "bat");
    }
    assert_eq!(read(&search.find("sprites", "bat", &["png"]).unwrap()), "bat");
    assert_eq!(read(&search.find("sprites", "ghost", &["png"]).unwrap()), "ghost");
    assert_eq!(read(Path::new("../common/tiles.tsx")), "tiles");
    assert_eq!(read(Path::new("/gone/game/maps/map_1.tmx")), "one");
    assert_eq!(search.locate(Path::new("/gone/other/maps/map_1.tmx")), None);
    assert_eq!(read(Path::new("Cargo.toml")), "bundled", "the current folder has a file of this name too");
    assert_eq!(Vec::from_iter(search.names_beside(Path::new("maps/all.world"))), ["Map_1.tmx", "all.world"]);
}

#[test]
fn a_png_that_claims_a_huge_size_is_refused_from_its_header() {
    let mut file = PICTURE.to_vec();
    file[16..20].copy_from_slice(&20_000u32.to_be_bytes());
    let checksum = crc32fast::hash(&file[12..29]);
    file[29..33].copy_from_slice(&checksum.to_be_bytes());
    assert!(Image::from_png(&file).unwrap_err().message().starts_with("the picture is 20000 x 2 pixels"));
}
