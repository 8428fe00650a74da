//! Plays the whole game with real inputs.

mod bot;
mod emberdeep;
mod route;

use adventure::kit::{Chest, Journal, QuestStatus};
use adventure::prelude::*;
use adventure::testing::{Bot, check_traps, run};
use std::collections::BTreeSet;
use std::sync::LazyLock;

const SEED: u64 = 1;
/// Of this many ticks of the play, the first few are each followed by a save and a load.
const STRETCH_EVERY: usize = 500;
const STRETCH_TICKS: usize = 8;

/// The inputs of one play from the title screen to the end.
static PLAY: LazyLock<Vec<Input>> = LazyLock::new(|| route::play(new_game()).inputs);

fn new_game() -> Game {
    dungeon::game().unwrap().with_seed(SEED)
}

#[test]
fn inputs_alone_win_the_game_by_way_of_every_screen_and_every_phase_of_the_boss() {
    let (mut game, mut screens, mut phases) = (new_game(), BTreeSet::new(), BTreeSet::new());
    for input in PLAY.iter() {
        game.tick(input);
        screens.insert(game.world().screen().name().to_owned());
        phases.extend(game.world().all::<dungeon::Warden>().into_iter().map(dungeon::Warden::phase));
    }
    assert_eq!(game.outcome(), Some(Outcome::Won));
    assert_eq!(screens.len(), game.world().screens().len());
    assert_eq!(phases, BTreeSet::from([1, 2, 3]));
    assert_eq!(game.world().player().max_health(), 90, "five hearts and four containers");
    assert_eq!(game.warnings(), [""; 0]);
}

#[test]
fn saving_and_loading_into_a_fresh_game_on_every_tick_of_a_stretch_changes_nothing() {
    let fresh = new_game();
    let (mut plain, mut reloaded) = (fresh.clone(), fresh.clone());
    for (tick, input) in PLAY.iter().enumerate() {
        plain.tick(input);
        reloaded.tick(input);
        if tick % STRETCH_EVERY < STRETCH_TICKS {
            let save = reloaded.save().unwrap();
            reloaded = fresh.clone();
            reloaded.load(&save).unwrap();
            assert_eq!(reloaded.state_hash(), plain.state_hash(), "at tick {tick}");
        }
    }
    assert_eq!(reloaded.outcome(), Some(Outcome::Won));
    assert!(reloaded.save().unwrap() == plain.save().unwrap());
}

#[test]
fn the_checker_finds_a_way_to_win_and_nothing_to_warn_of() {
    let report = new_game().check_world("world.toml");
    assert!(report.problems().is_empty() && report.winnable() == Some(true), "{report}");
    assert!(!report.to_string().contains("gave up"), "{report}");
}

#[test]
fn the_spanish_translation_has_every_word_of_the_game_and_of_the_framework() {
    // The checker names the file in whatever it finds missing or amiss.
    let report = new_game().check_world("world.toml").to_string();
    assert!(!report.contains("es.po"), "{report}");
    assert!(new_game().with_language("es").screenshot() != new_game().screenshot());
}

#[test]
fn the_frameworks_bot_wins_it_with_no_route() {
    let mut game = new_game();
    let played = Bot::new().with_ticks(20_000_000).play(&game);
    assert!(played.won(), "{played}");
    run(&mut game, &played, played.ticks());
    assert_eq!((game.outcome(), game.warnings()), (Some(Outcome::Won), vec![]));
}

#[test]
#[ignore = "takes minutes unless it is optimised; .ci/release bot runs it"]
fn no_spell_of_random_play_spoils_it() {
    for seed in 0..3 {
        let bot = Bot::new().with_seed(seed).with_ticks(20_000_000);
        check_traps(&new_game().with_seed(seed), &bot, 40).unwrap();
    }
}

/// The first release made this with the route up to the great hall, in the screens of `first_world.toml`.
const HALFWAY: &str = "tests/saves/halfway-1.0.save";

#[test]
fn a_save_of_the_first_release_is_the_game_that_the_route_leads_to() {
    let mut played = dungeon::without_world().with_seed(SEED);
    played.load_world_text("world.toml", include_str!("first_world.toml")).unwrap();
    let mut loaded = played.clone();
    loaded.load_from(HALFWAY).unwrap();
    assert!(route::play(played.clone()).inputs.iter().any(|input| {
        played.tick(input);
        played.state_hash() == loaded.state_hash()
    }));
    adventure::testing::check_update(&new_game(), ["tests/saves"]).unwrap();
}

#[test]
fn the_bell_goes_to_orrin_or_to_nix_and_never_to_both() {
    let mut found = new_game();
    PLAY.iter().find(|input| {
        found.tick(input);
        found.world().count("bell") > 0 && found.world().screen().name() == "forge_hall"
    });
    let mut bot = bot::Bot::new(found);
    bot.leave(route::BOTTOM, "ash_landing").lift((11, 0), Direction::South).get("scroll", (4, 4), Direction::North);
    let (kept, mut sold) = (bot.game.world(), new_game());
    PLAY.iter().for_each(|input| sold.tick(input));
    let has = |world: &World| ["scroll", "cloak", "bell"].map(|item| world.count(item));
    assert_eq!([has(kept), has(sold.world())], [[1, 0, 0], [0, 1, 0]]);
    assert_eq!(
        [kept, sold.world()].map(|world| Journal::status(world, "bell")),
        [QuestStatus::Done, QuestStatus::Failed].map(Some)
    );
}

#[test]
fn it_can_be_finished_with_a_screen_renamed_a_chest_moved_and_a_new_room() {
    let cellar = "[screens.cellar]\nmap = '.....'\nentities = [{ type = 'pickup', at = [2, 0], item = 'feather' }, \
                  { type = 'teleporter', at = [4, 0], to = 'sun_hall', to_at = [11, 6] }]\n[screens.armory]";
    let stairs =
        r#"{ type = "teleporter", at = [13, 3], to = "cellar", to_at = [0, 0] }, { type = "wisp", at = [6, 6] },"#;
    let edits = [
        (r#""great_hall""#, r#""sun_hall""#),
        ("[screens.great_hall]", "[screens.sun_hall]\nwas = ['great_hall']"),
        (r#"{ type = "chest", at = [16, 6], item = "key""#, r#"{ type = "chest", at = [10, 8], item = "key""#),
        (r#"{ type = "wisp", at = [6, 6] },"#, stairs),
        ("[screens.armory]", cellar),
    ];
    let edit = |text: String, (old, new): &(&str, &str)| {
        assert!(text.contains(old), "{old}");
        text.replace(old, new)
    };
    let mut game = new_game();
    game.load_world_text("world.toml", &edits.iter().fold(include_str!("../../assets/world.toml").to_owned(), edit))
        .unwrap();
    assert_eq!(game.check_save(HALFWAY).winnable(), Some(true));
    game.load_from(HALFWAY).unwrap();
    let world = game.world();
    let moved = world.everywhere::<Chest>().into_iter().find(|chest| chest.position() == Vec2::new(168.0, 136.0));
    assert!(world.behavior::<Chest>(moved.unwrap().id()).unwrap().is_open());
    assert_eq!((world.screen().name(), world.monster_count()), ("sun_hall", 0));

    let mut bot = bot::Bot::new(game);
    bot.leave((13, 3), "cellar").leave((4, 0), "sun_hall");
    route::second_half(&mut bot, "sun_hall");
    assert_eq!((bot.game.outcome(), bot.game.world().count("feather")), (Some(Outcome::Won), 1));
    assert_eq!(bot.game.warnings(), [""; 0]);
}
