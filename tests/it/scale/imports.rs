//! The scale of a map that was drawn for another engine.

use super::*;
use crate::saves::{adventure, summary};
use adventure::ImportRules;
use tempfile::TempDir;

/// A folder with `m.tmx`, an open map of these tiles whose player starts at (100, 100), and `in.txt`.
fn folder_with([width, height]: [u32; 2]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let map = format!(
        "<map version='1.8' orientation='orthogonal' width='40' height='20' tilewidth='{width}' tileheight='{height}'>\
         <objectgroup name='things'><object name='Player' x='100' y='100'/></objectgroup></map>"
    );
    std::fs::write(folder.path().join("m.tmx"), map).unwrap();
    std::fs::write(folder.path().join("in.txt"), "60 right").unwrap();
    folder
}

/// How many pixels the player walks in a second, with these `arguments` to `sim`.
fn pace(folder: &TempDir, arguments: &str) -> f64 {
    let end = summary(&adventure(folder.path(), &format!("sim {arguments} --input in.txt --json")));
    (end["position"][0].as_f64().unwrap() - 100.0).round()
}

#[test]
fn the_command_makes_the_hero_cross_six_tiles_a_second_and_check_says_how() {
    for side in [8, 16, 24, 32, 48, 64] {
        let folder = folder_with([side; 2]);
        assert_eq!(pace(&folder, "m.tmx"), f64::from(6 * side));
        let said = String::from_utf8(adventure(folder.path(), "check m.tmx").stdout).unwrap();
        assert!(said.contains(&format!("scale: {}, for tiles of {side} x {side}", side as f32 / 16.0)), "{said}");
    }
    assert_eq!(pace(&folder_with([64, 32]), "m.tmx"), 192.0);
}

#[test]
fn a_world_file_or_a_flag_corrects_the_guess() {
    let folder = folder_with([32; 2]);
    for (top, pixels) in [("", 192.0), ("scale = 1", 96.0), ("scale = 1.5", 144.0)] {
        std::fs::write(folder.path().join("w.toml"), format!("format = 1\n{top}\nimport = 'm.tmx'")).unwrap();
        assert_eq!(pace(&folder, "w.toml"), pixels);
    }
    assert_eq!(
        ["m.tmx --scale 0.5", "w.toml --scale 3", "m.tmx --no-habits"].map(|it| pace(&folder, it)),
        [48.0, 288.0, 96.0]
    );
    let refusal = adventure(folder.path(), "check m.tmx --scale 0");
    assert!(refusal.status.code() == Some(2) && String::from_utf8_lossy(&refusal.stderr).contains("from 0.25 to 16"));
}

#[test]
fn a_program_gets_a_scale_only_if_it_asks() {
    let (folder, rules) = (folder_with([32; 2]), ImportRules::new);
    let scale = |mut game: Game, rules: ImportRules| {
        game.set_import_rules(rules);
        game.load_world(folder.path().join("m.tmx")).map(|()| game.world().scale())
    };
    assert_eq!(scale(Game::new(), rules()), Ok(1.0));
    assert_eq!(scale(Game::new(), rules().with_habits(true)), Ok(2.0));
    assert_eq!(scale(Game::new(), rules().with_scale(3.0)), Ok(3.0));
    assert_eq!(scale(Game::new().with_scale(1.5), rules().with_habits(true)), Ok(1.5));
    assert!(scale(Game::new(), rules().with_scale(f32::NAN)).unwrap_err().message().contains("from 0.25 to 16"));
}
