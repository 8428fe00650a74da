//! The frozen saves in `tests/samples` open whole, and between them hold all that a save can.

mod games;
mod keepsakes;
mod later;
mod tree;
mod world;

use crate::codec::cbor::census;
use crate::formats::saves::Save;
use crate::kit::{Hero, InventoryMenu};
use crate::prelude::*;
use keepsakes::Keepsakes;
use std::path::{Path, PathBuf};

/// Every frozen save, of every format.
fn frozen() -> Vec<PathBuf> {
    let inside = |folder: &Path| folder.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path());
    let files = inside(Path::new("tests/samples")).flat_map(|folder| inside(&folder));
    let saves: Vec<PathBuf> = files.filter(|file| file.extension().is_some_and(|end| end == "save")).collect();
    assert!(saves.len() >= 3);
    saves
}

/// The game in `save`.
fn opened(save: &[u8]) -> Game {
    let mut game = games::fresh();
    game.load(save).unwrap();
    game
}

/// The bytes of a frozen save of format 1.
fn sample(name: &str) -> Vec<u8> {
    std::fs::read(Path::new("tests/samples/save_1").join(name)).unwrap()
}

/// What a save can hold, and none of `saves` does.
fn missing_from(saves: &[Vec<u8>]) -> Vec<String> {
    let mut missing = census::unmet_in(|| saves.iter().for_each(|save| drop(opened(save))));
    let texts: Vec<String> = saves.iter().map(|save| format!("{:?}", tree::of(save))).collect();
    let registry = Game::new().cx.world.catalog.registry.clone();
    let absent = registry.reserved_names().filter(|name| !texts.iter().any(|text| text.contains(&format!("{name:?}"))));
    // A chest in this state does not write it.
    missing.retain(|name| name != "State::Waiting");
    missing.extend(absent.map(str::to_owned));
    missing
}

#[test]
fn every_value_of_a_frozen_save_is_still_there_when_it_is_saved_again() {
    for path in frozen() {
        let old = std::fs::read(&path).unwrap();
        let again = Save { label: Save::from_bytes(&old).unwrap().label, ..opened(&old).stored().unwrap() };
        assert_eq!(tree::lost(&tree::of(&old), &tree::of(&again.to_bytes().unwrap())), [""; 0], "{path:?}");
    }
}

#[test]
fn the_frozen_saves_hold_every_built_in_type_field_and_variant() {
    let saves: Vec<_> = frozen().iter().map(|path| std::fs::read(path).unwrap()).collect();
    assert_eq!(
        missing_from(&saves),
        [""; 0],
        "put these in games.rs or later.rs, and freeze new samples as docs/saves.md says"
    );
}

#[test]
fn the_games_that_samples_are_made_of_hold_as_much() {
    let saved = |game: Game| game.save().unwrap();
    let named = [
        ("everything.save", saved(games::everything())),
        ("imported.save", saved(games::imported())),
        ("catalog.save", saved(games::cataloged())),
        ("scene.save", saved(games::watched())),
        ("slot.save", games::slotted()),
        ("theme.save", saved(games::themed())),
        ("tile_data.save", saved(games::marked())),
        ("picture.save", saved(games::staged())),
        ("parallax.save", saved(games::far_off())),
        ("scale.save", saved(Game::new().with_scale(2.0))),
    ];
    let later = later::all().map(|(name, game)| (format!("{name}.save"), saved(game)));
    let named = Vec::from_iter(named.map(|(name, save)| (name.to_owned(), save)).into_iter().chain(later));
    named.iter().for_each(|(name, save)| keep_if_asked(name, save));
    let saves = Vec::from_iter(named.into_iter().map(|(_, save)| save));
    assert_eq!(missing_from(&saves), [""; 0]);
}

/// Numbers that stand for something, which a comparison of two saves cannot see into.
#[test]
fn the_codes_in_a_save_of_format_1_mean_what_they_did() {
    let game = opened(&sample("everything.save"));
    let (world, player) = (game.world(), game.world().player());
    assert_eq!((world.now(), world.screen().name(), world.defeated()), (5, "hall", 3));
    assert_eq!((player.position(), player.velocity()), (Vec2::new(100.5, 70.25), Vec2::new(-3.0, 4.0)));
    assert_eq!((player.health(), player.max_health(), player.speed()), (70, 70, 61.0));
    assert!(world.is::<Hero>(player.id()) && world.menu::<InventoryMenu>().is_some());
    assert_eq!(world.input(), Input::new().with_movement(Vec2::new(0.5, -0.25)).with_button(Button::Custom(2)));
    assert_eq!((world.cooldown_left(player.id(), "dash"), world.count("gem"), world.flag("seen")), (45, 9, true));
    assert_eq!(world.checkpoint(), Some(("hall", Vec2::new(90.0, 80.0))));
    let ground = [16.0, 48.0, 80.0].map(|x| world.ground(Vec2::new(x, 16.0)));
    assert_eq!(ground, [Ground::Wall, Ground::Water, Ground::Floor]);
    let statues = world.all::<games::Statue>();
    assert_eq!(statues.iter().map(|body| world.stats(body.id()).unwrap()).collect::<Vec<_>>(), games::statue_stats());
    assert_eq!(world.state::<Keepsakes>(), Some(&Keepsakes::default()));
}

#[test]
fn a_frozen_slot_says_what_it_did() {
    let save = std::fs::read("tests/samples/save_1_slots/slot.save").unwrap();
    let info = crate::SaveInfo::of(&Save::from_bytes(&save).unwrap());
    assert_eq!((info.place(), info.version(), info.line()), ("crypt", "1.1", "Level 3"));
    assert_eq!(info.date(), Some(std::time::UNIX_EPOCH + std::time::Duration::from_millis(1_700_000_000_123)));
    assert_eq!(info.thumbnail().unwrap().pixel(1, 0), Color::BLACK);
    let game = opened(&save);
    assert!(
        game.world().screen_named("hole").is_some()
            && game.world().game_info().is_some_and(|it| !it.autosave && !it.quick_save)
    );
}

#[test]
fn an_imported_map_in_a_save_of_format_1_looks_as_its_file_does() {
    let (saved, read) = (opened(&sample("imported.save")), games::imported());
    assert_eq!(saved.outcome(), Some(Outcome::Won));
    let [saved, read] = [saved, read].map(|game| {
        let scenery = &game.world().screen().plan.scenery;
        let mut canvas = crate::formats::assets::canvas();
        canvas.begin([64, 48], Vec2::new(64.0, 48.0), Color::BLACK, 0.0);
        scenery.draw_empty(&mut canvas, 0.0);
        assert_eq!(canvas.take_warnings(), [""; 0]);
        canvas.to_image()
    });
    assert_eq!(saved.pixel(56, 8), Color::rgb(210, 45, 100), "the roof is the last tile of tiles.png");
    assert!(saved.to_png() == read.to_png());
}

#[test]
fn every_screen_of_a_frozen_save_can_be_drawn_and_played() {
    for path in frozen() {
        let mut game = opened(&std::fs::read(&path).unwrap());
        game.cx.world.facts.outcome = None;
        for screen in 0..game.world().screens().len() {
            let mut game = game.clone();
            game.screenshot();
            game.cx.world.menus.clear();
            game.cx.world.facts.journey = Some((screen, Vec2::splat(40.0)));
            (0..20).for_each(|_| game.tick(&Input::new()));
            assert_eq!(opened(&game.save().unwrap()).state_hash(), game.state_hash(), "{path:?}");
        }
    }
}

/// Writes a sample that today's code has made into the folder `ADVENTURE_NEW_SAMPLES`, if that is set.
/// One that is there already is frozen.
pub(crate) fn keep_if_asked(name: &str, bytes: &[u8]) {
    let path = std::env::var_os("ADVENTURE_NEW_SAMPLES").map(|folder| Path::new(&folder).join(name));
    if let Some(path) = path.filter(|path| !path.exists()) {
        crate::formats::storage::write_atomically(&path, bytes).unwrap();
    }
}
