//! An import is a new world that looks and walks like its source, or says how it does not.

use super::*;
use crate::base::{Color, Vec2};
use crate::content::ScreenPlan;
use std::fs;

/// A screen's scenery as the game draws it.
fn picture(screen: &ScreenPlan) -> crate::draw::Image {
    let mut canvas = crate::formats::assets::canvas();
    canvas.begin([screen.size.x as u32, screen.size.y as u32], screen.size, Color::rgb(20, 16, 30), 0.0);
    canvas.set_camera(Vec2::ZERO);
    screen.scenery.draw_empty(&mut canvas, 0.0);
    canvas.to_image()
}

/// Imports `path`, and compares the two worlds in all that the import does not say it left out.
/// Returns whether that took in their pixels.
fn compare(path: &Path) -> bool {
    let game = Game::new();
    let project = Project::open(path, &game, None).unwrap();
    let (old, _) = game.read_world(path, None).into_plan().unwrap();
    let reading = game.read_world(project.path(), Some(project.document.source().text()));
    let (new, _) = reading.into_plan().unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    let said = |words: &str| project.left_out.iter().flatten().any(|line| line.contains(words));
    let same_look = !["mage", "size", "Offsets", "colour", "grid"].into_iter().any(said);
    assert_eq!(new.screens.len(), old.screens.len());
    for (old, new) in old.screens.iter().zip(&new.screens) {
        assert_eq!(new.objects.len(), old.objects.iter().filter(|it| game.world().can_make(&it.class)).count());
        if !said("Walls") && old.walls.cell_size() == new.walls.cell_size() {
            let differing = Area::of_size([old.walls.columns() as i32, old.walls.rows() as i32]).cells();
            assert_eq!(
                differing.filter(|&[x, y]| old.walls.get(x, y) != new.walls.get(x, y)).count(),
                0,
                "{}",
                path.display()
            );
        }
        if same_look && old.size == new.size {
            assert!(
                picture(old).to_rgba() == picture(new).to_rgba(),
                "{} looks different in {}",
                old.name,
                path.display()
            );
        }
    }
    same_look
}

#[test]
fn the_samples_keep_their_walls_and_things() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/worlds");
    for name in ["town.tmx", "castle.ldtk", "land.world", "field_1_0.tmj"] {
        compare(&samples.join(name));
    }
}

#[test]
fn other_peoples_maps_keep_every_pixel() {
    let Some(corpus) = crate::formats::corpus::folder("") else { return };
    for name in [
        "tiled/tiled/examples/desert.tmx",
        "tiled/rs-tiled/assets/tiled_flipped.tmx",
        "ldtk/ldtk-samples/AutoLayers_1_basic.ldtk",
    ] {
        assert!(compare(&corpus.join(name)), "{name} left out some of its looks");
    }
}

#[test]
fn an_import_is_saved_under_a_free_name_and_never_writes_to_its_source() {
    let folder = tempfile::tempdir().unwrap();
    let map = r#"<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16"><objectgroup>
        <object type="key" x="24" y="8"/><object type="dragon" x="8" y="8"/></objectgroup></map>"#;
    let [source, taken, made] = ["town.tmx", "town.toml", "town_2.toml"].map(|name| folder.path().join(name));
    fs::write(&source, map).unwrap();
    fs::write(&taken, "mine").unwrap();
    let mut project = Project::open(&source, &Game::new(), None).unwrap();
    assert!(project.is_unsaved());
    assert_eq!(project.left_out.as_deref().unwrap(), ["Objects of the type \"dragon\", which this game lacks"]);
    assert_eq!(project.save(), Ok(Saved::Done));
    assert_eq!([source, taken].map(|path| fs::read_to_string(path).unwrap()), [map, "mine"]);
    assert!(fs::read_to_string(made).unwrap().contains("{ type = \"key\", at = [1, 0] }"));
}
