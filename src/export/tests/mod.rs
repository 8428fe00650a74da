mod worlds;

use super::package::Package;
use super::{contents, desktop::DESKTOP_FEATURES, features, notices, write};
use crate::base::Color;
use crate::base::Result;
use crate::draw::Image;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

const WORLD: &str = "format = 1\n[screens.a]\nmap = '@.'\n";

/// A folder with the package `game` in it, whose manifest ends in `more`.
fn game(more: &str, files: &[(&str, &str)]) -> TempDir {
    let root = tempfile::tempdir().unwrap();
    let manifest = format!("[workspace]\n[package]\nname = 'game'\nedition = '2024'\n{more}");
    for (name, text) in [("Cargo.toml", &*manifest), ("src/main.rs", "fn main() {}")].iter().chain(files) {
        write(&root.path().join("game").join(name), text).unwrap();
    }
    root
}

fn package(root: &TempDir) -> Result<Package> {
    Package::at(&root.path().join("game/src"))
}

fn names(root: &TempDir) -> Vec<String> {
    contents::gather(&package(root).unwrap()).unwrap().names().map(str::to_owned).collect()
}

#[test]
fn assets_worlds_and_what_they_name_go_in_and_nothing_else() {
    let tiled = format!("{WORLD}[tilesets]\nt = '../../common/tiles.png'\n");
    let files = [
        ("assets/sounds/hit.ogg", ""),
        ("assets/.DS_Store", ""),
        ("art/ghost.png", ""),
        ("maps/cave.toml", &*tiled),
        ("world.toml", WORLD),
        ("secrets.toml", "token = 'x'"),
        ("notes.json", "{}"),
        ("tests/trial.toml", WORLD),
        ("target/old.toml", WORLD),
        ("tool/Cargo.toml", ""),
        ("tool/world.toml", WORLD),
    ];
    let root = game("[package.metadata.adventure]\ninclude = ['art']", &files);
    let tiles = Image::from_pixels(16, 16, std::iter::repeat(Color::WHITE)).to_png();
    write(&root.path().join("common/tiles.png"), tiles).unwrap();
    let expected =
        ["maps/../../common/tiles.png", "art/ghost.png", "assets/sounds/hit.ogg", "maps/cave.toml", "world.toml"];
    assert_eq!(names(&root), expected);
}

#[test]
fn the_list_changes_with_a_files_bytes_and_keeps_an_odd_name_as_text() {
    let root = game("", &[("assets/it's {odd}.txt", "one")]);
    let list = || contents::gather(&package(&root).unwrap()).unwrap().list();
    let before = list();
    assert!(before.contains("(\"assets/it's {odd}.txt\", include_bytes!(\""), "{before}");
    assert_eq!(list(), before);
    write(&root.path().join("game/assets/it's {odd}.txt"), "two").unwrap();
    assert_ne!(list(), before);
}

#[cfg(target_os = "linux")]
#[test]
fn links_are_followed_but_not_in_circles_and_twins_are_refused() {
    let root = game("", &[("art/bat.png", "one")]);
    let assets = root.path().join("game/assets");
    std::fs::create_dir(&assets).unwrap();
    std::os::unix::fs::symlink("../art", assets.join("sprites")).unwrap();
    std::os::unix::fs::symlink("..", assets.join("up")).unwrap();
    assert_eq!(names(&root), ["assets/sprites/bat.png"]);
    write(&assets.join("sprites/Bat.png"), "two").unwrap();
    let error = contents::gather(&package(&root).unwrap()).err().unwrap();
    assert_eq!(error.message(), "only letter case tells this from assets/sprites/Bat.png; rename one of them");
}

#[test]
fn a_broken_world_is_warned_of_by_its_line() {
    let root = game("", &[("assets/world.toml", &WORLD.replace("@.", "@?"))]);
    let warnings = contents::gather(&package(&root).unwrap()).unwrap().warnings;
    assert!(matches!(&warnings[..], [only] if only.contains("world.toml:3:")), "{warnings:?}");
}

#[test]
fn a_package_that_cannot_be_bundled_is_told_what_to_change() {
    let fault = |root: TempDir| package(&root).and_then(|game| contents::gather(&game)).err().unwrap().to_string();
    assert!(fault(game("[package.metadata.adventure]\ninclude = ['art']", &[])).ends_with("it is not there"));
    assert!(fault(game("[package.metadata.adventure]\ninclued = []", &[])).contains("`title` or `include`"));
    assert!(fault(game("autobins = false", &[("src/lib.rs", "")])).contains("no program"));
    let two = "[[bin]]\nname = 'a'\npath = 'src/main.rs'\n[[bin]]\nname = 'b'";
    assert!(fault(game(two, &[("src/bin/b.rs", "")])).contains("(a, b); name the game with `default-run`"));
    assert!(fault(game("", &[("Cargo.toml", "[workspace]")])).contains("the folder of one game"));
}

#[test]
fn a_game_has_the_title_that_its_manifest_gives_or_else_its_packages_name() {
    let title = |more| package(&game(more, &[])).unwrap().title;
    assert_eq!([title("[package.metadata.adventure]\ntitle = 'The Cave'"), title("")], ["The Cave", "game"]);
}

#[test]
fn the_editor_is_not_built_where_a_feature_can_turn_it_off_and_the_games_own_features_stay() {
    let flags = |features: &str| {
        let more = format!("[dependencies]\nfw = {{ package = 'adventure-framework', version = '0' }}\n{features}");
        features::flags(&package(&game(&more, &[])).unwrap(), &["window"]).join(" ")
    };
    assert_eq!(flags("[features]\ndefault = ['fw/default']"), "--no-default-features --features=fw/window");
    let own = "[features]\ndefault = ['edit', 'gore']\nedit = ['fw/editor']\ngore = []";
    assert_eq!(flags(own), "--no-default-features --features=fw/window,gore");
    assert_eq!(flags("[features]\ndefault = ['fw/sound']"), "");
    let quick = "[features]\ndefault = ['fw/sound', 'gore']\nfull = ['fw/default']\ngore = []";
    assert_eq!(flags(quick), "--no-default-features --features=fw/window,gore");
    assert_eq!(flags(""), "");
}

#[test]
fn the_desktop_features_are_the_default_ones_less_the_editor() {
    let framework = Package::at(Path::new(env!("CARGO_MANIFEST_DIR"))).unwrap();
    assert_eq!(framework.features["default"], [&DESKTOP_FEATURES[..], &["editor"]].concat());
}

#[test]
fn notices_name_every_crate_and_give_each_text_once() {
    let manifest = |name| format!("[package]\nname = '{name}'\nversion = '1.0.0'\nlicense = 'MIT'");
    let files = [("a/Cargo.toml", &*manifest("a")), ("b/Cargo.toml", &*manifest("b"))];
    let texts = [("a/LICENSE-MIT", "Be kind.\n"), ("b/licenses/mit.txt", "Be kind. \r\n")];
    let root = game("", &[files, texts].concat());
    let folders = ["a", "b"].map(|name| root.path().join("game").join(name));
    let text = notices::text("game", folders.iter().map(PathBuf::as_path));
    assert!(text.contains("a 1.0.0: MIT\nb 1.0.0: MIT\n") && text.contains("For a 1.0.0, b 1.0.0\n"), "{text}");
    assert_eq!(text.matches("Be kind.").count(), 1);
    assert!(text.contains("Frederic Cambus") && text.contains("source code"));
}

#[test]
fn a_bundle_optimises_what_the_release_profile_does_not_and_leaves_other_choices() {
    let manifest = "[profile.release.package]\n'*' = { opt-level = 0 }\nash.opt-level = 0\npng.opt-level = 's'";
    let flags = ["\"*\"", "ash"].map(|name| format!("--config=profile.release.package.{name}.opt-level=2"));
    assert_eq!(super::build::optimising_flags(manifest, "2"), flags);
}
