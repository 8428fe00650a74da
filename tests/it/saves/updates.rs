//! Loading a save into a later version of its game.

use super::*;
use adventure::kit::{Block, Chest, Creature, Door, Hero, Inventory, Sign};
use adventure::testing::run_script;
use serde::{Deserialize, Serialize};

/// A corridor with `things`, after `rest` of a file. The player starts in column 1 of row 1.
pub fn world(things: &str, rest: &str) -> String {
    let map = "############\n#@.........#\n#..........#\n#..........#\n############";
    format!(
        "format = 1\nrules.spawning = false\n{rest}\n[screens.hall]\nmap = \"\"\"\n{map}\"\"\"\nentities = [{things}]\n"
    )
}

pub fn game(text: &str) -> Game {
    let mut game = Game::new();
    game.load_world_text("world.toml", text).unwrap();
    game
}

pub fn played(text: &str, script: &str) -> Game {
    let mut game = game(text);
    run_script(&mut game, script).unwrap();
    game
}

/// The column and the row of each `T`, on any screen.
fn tiles<T: 'static>(game: &Game) -> Vec<[u32; 2]> {
    game.world()
        .everywhere::<T>()
        .iter()
        .map(|body| [body.position().x, body.position().y].map(|at| at as u32 / 16))
        .collect()
}

fn first<T: 'static>(game: &Game) -> &T {
    game.world().behavior(game.world().everywhere::<T>()[0].id()).unwrap()
}

const OPEN_THE_CHEST: &str = "20 right\n1 interact\n1\n1 pause\n2";

#[test]
fn a_new_thing_appears_a_removed_one_goes_and_a_taken_one_stays_taken() {
    let old = played(&world("{ type = 'key', at = [2, 1] }, { type = 'sign', at = [5, 3] }", ""), "20 right");
    let new = reloaded(&old, game(&world("{ type = 'key', at = [9, 2] }, { type = 'coin', at = [7, 3] }", "")));
    assert_eq!((new.world().count("key"), tiles::<Pickup>(&new), tiles::<Sign>(&new)), (1, vec![[7, 3]], vec![]));
}

#[test]
fn an_opened_chest_stays_open_whether_it_is_known_by_its_name_its_place_or_its_keys() {
    let old = |name: &str| {
        played(&world(&format!("{{ type = 'chest', at = [3, 1], item = 'gem', {name} }}"), ""), OPEN_THE_CHEST)
    };
    for (name, new, at, is_open) in [
        ("name = 'prize'", "at = [8, 2], item = 'bow', name = 'prize'", [8, 2], true),
        ("", "at = [3, 1], item = 'bow'", [3, 1], true),
        ("count = 1", "count = 1, item = 'gem', at = [8, 2]", [8, 2], true),
        ("", "at = [8, 2], item = 'bow'", [8, 2], false),
        ("name = 'prize'", "at = [8, 2], item = 'gem', name = 'other'", [8, 2], false),
    ] {
        let loaded = reloaded(&old(name), game(&world(&format!("{{ type = 'chest', {new} }}"), "")));
        assert_eq!((tiles::<Chest>(&loaded), first::<Chest>(&loaded).is_open()), (vec![at], is_open), "{new}");
        assert!(new.contains(&first::<Chest>(&loaded).item) && loaded.world().count("gem") == 1, "{new}");
    }
}

#[test]
fn a_thing_that_moves_to_another_screen_is_the_same_one_through_two_updates() {
    let chest = "{ type = 'chest', at = [3, 1], item = 'gem' }";
    let attic = |name: &str| format!("screens.{name} = {{ map = \"....\\n....\", entities = [{chest}] }}");
    let second = reloaded(&played(&world(chest, ""), OPEN_THE_CHEST), game(&world("", &attic("attic"))));
    assert!(first::<Chest>(&second).is_open() && second.world().all::<Chest>().is_empty());
    assert!(first::<Chest>(&reloaded(&second, game(&world(chest, "")))).is_open());
}

#[test]
fn a_field_follows_the_file_unless_play_has_changed_it() {
    #[derive(Clone, Default, Serialize, Deserialize)]
    struct Well {
        water: u32,
        depth: u32,
    }
    impl Entity for Well {
        fn update(&mut self, _: &mut Context) -> Wake {
            self.water -= 1;
            Wake::Never
        }
    }
    let with = |keys: &str| {
        let mut game = Game::new();
        game.register_entity("well", Well::default());
        game.load_world_text("world.toml", &world(&format!("{{ type = 'well', at = [5, 2], {keys} }}"), "")).unwrap();
        game
    };
    let mut old = with("water = 5, depth = 1");
    old.tick(&Input::new());
    let new = reloaded(&old, with("water = 9, depth = 2"));
    assert_eq!((first::<Well>(&new).water, first::<Well>(&new).depth), (4, 2));
}

#[test]
fn a_door_that_loses_its_lock_opens_and_one_that_was_unlocked_stays_open() {
    let locked = world("{ type = 'door', at = [4, 1] }", "");
    let mut new = reloaded(&played(&locked, "5"), game(&world("{ type = 'door', at = [4, 1], locked = false }", "")));
    run_script(&mut new, "60 right").unwrap();
    assert!(new.world().player().position().x > 100.0);
    let opened = played(&locked.replace("}]", "}, { type = 'key', at = [2, 1] }]"), "60 right");
    assert!(
        first::<Door>(&reloaded(&opened, game(&world("{ type = 'door', at = [4, 1], key = 'gem' }", "")))).is_open()
    );
}

#[test]
fn a_changed_type_reaches_the_placed_and_the_spawned_and_heals_nobody_who_was_hurt() {
    let things = "{ type = 'rat', at = [9, 1] }, { type = 'rat', at = [9, 3] }, { type = 'spawner', at = [7, 2], monster = 'rat' }";
    let rats = |keys: &str| world(things, &format!("types.rat = {{ like = 'slime', damage = 0, {keys} }}"));
    let mut old = played(&rats("health = 20, speed = 1, movement = 'wander'"), "40");
    let hurt = old.world().monsters()[0].id();
    old.context().hurt(hurt, 5);
    old.tick(&Input::new());
    let mut new = reloaded(&old, game(&rats("health = 50, speed = 30, movement = 'still'")));
    let stats = Vec::from_iter(new.world().monsters().iter().map(|rat| (rat.health(), rat.max_health(), rat.speed())));
    assert_eq!(stats, [(15, 50, 30.0), (50, 50, 30.0), (50, 50, 30.0)]);
    run_script(&mut new, "30").unwrap();
    assert!(new.world().all::<Creature>().iter().all(|rat| rat.velocity() == Vec2::ZERO));
}

#[test]
fn a_changed_item_changes_the_one_that_is_held() {
    let wand = |words: &str| {
        world("", &format!("player.items.wand = 1\nitems.wand = {{ shoots = 'orb', description = '{words}' }}"))
    };
    let mut new = reloaded(&played(&wand("Old."), "2"), game(&wand("New.")));
    new.tick(&Input::new());
    assert_eq!(Inventory::in_hand(new.world()).unwrap().description(), "New.");
}

#[test]
fn the_player_follows_the_file_and_keeps_what_they_gained_and_used_up() {
    let mut old = played(
        &world("{ type = 'heart_container', at = [2, 1] }", "player = { health = 50, items.herb = 2 }"),
        "20 right",
    );
    old.context().take("herb", 2);
    let new = reloaded(&old, game(&world("", "player = { health = 70, speed = 30, items = { herb = 2, map = 1 } }")));
    let (world, player) = (new.world(), new.world().player());
    assert_eq!((player.max_health(), player.speed(), world.items()), (80, 30.0, vec![("map".to_owned(), 1)]));
}

#[test]
fn an_update_that_brings_a_bow_brings_a_hero_who_is_no_less_hurt() {
    let mut old = played(&world("", ""), "2");
    let player = old.world().player().id();
    old.context().hurt(player, 30);
    old.tick(&Input::new());
    let new = reloaded(&old, game(&world("{ type = 'chest', at = [5, 2], item = 'bow' }", "")));
    assert!(new.world().is::<Hero>(player) && new.world().player().health() == 70);
}

#[test]
fn a_renamed_screen_keeps_its_player_its_checkpoint_and_what_was_taken() {
    let text = world("{ type = 'coin', at = [2, 1] }, { type = 'checkpoint', at = [3, 1] }", "");
    let old = played(&text, "40 right");
    let edited = text
        .replace("[3, 1]", "[8, 3]")
        .replace("[screens.hall]", "[screens.hall]\nmap = '.'\n[screens.crypt]\nwas = 'hall'");
    let new = reloaded(&old, game(&edited));
    assert_eq!(
        (new.world().screen().name(), new.world().player().position()),
        ("crypt", old.world().player().position())
    );
    assert_eq!((new.world().checkpoint(), tiles::<Pickup>(&new)), (Some(("crypt", Vec2::new(136.0, 56.0))), vec![]));
    assert_eq!(reloaded(&new, game(&edited)).state_hash(), new.state_hash());
    assert_eq!(reloaded(&old, game(&text.replace("screens.hall", "screens.crypt"))).world().screen().name(), "crypt");
}

#[test]
fn two_screens_cannot_both_have_been_one() {
    let text = world("", "screens.a = { map = '.', was = ['cave'] }\nscreens.b = { map = '.', was = ['cave'] }");
    let error = Game::new().load_world_text("world.toml", &text).unwrap_err();
    assert!(
        error.to_string().starts_with("world.toml:4:9: both \"a\" and \"b\" say that they were \"cave\""),
        "{error}"
    );
}

#[test]
fn nobody_is_left_inside_a_new_chest_or_in_a_scene_that_is_gone() {
    let old = played(&world("{ type = 'scene', at = [5, 3], script = 'wait 500' }", ""), "5");
    let mut new = reloaded(&old, game(&world("{ type = 'chest', at = [1, 1] }", "")));
    let start = new.world().player().position();
    assert!(new.world().fits(start, 6.0));
    run_script(&mut new, "10 right").unwrap();
    assert!(new.world().player().position().x > start.x + 10.0);
}

#[test]
fn a_pushed_block_stays_and_then_goes_back_to_its_new_home() {
    let old = played(&world("{ type = 'block', at = [3, 1] }", ""), "40 right");
    let mut new = reloaded(&old, game(&world("{ type = 'block', at = [8, 3] }", "")));
    assert_eq!(tiles::<Block>(&new), [[4, 1]]);
    new.context().go_to("hall", Vec2::new(24.0, 24.0));
    run_script(&mut new, "5").unwrap();
    assert_eq!(tiles::<Block>(&new), [[8, 3]]);
}

#[test]
fn a_save_of_another_id_is_refused_and_one_of_the_same_is_merged_whatever_has_changed() {
    let save = played(&world("{ type = 'key', at = [2, 1] }", "game.id = 'moon'"), "20 right").save().unwrap();
    for (id, ending) in [("game.id = 'sun'", "is \"sun\""), ("", "has no id")] {
        assert!(game(&world("", id)).load(&save).unwrap_err().to_string().ends_with(ending));
    }
    let mut new = game("format = 1\ngame.id = 'moon'\nscreens.sky.map = '@.'");
    new.load(&save).unwrap();
    assert_eq!((new.world().screen().name(), new.world().count("key")), ("sky", 1));
}

#[test]
fn a_migration_learns_the_version_runs_once_and_can_refuse() {
    let version = |number: &str| {
        let mut game = game(&world("{ type = 'sign', at = [5, 2] }", &format!("game.version = '{number}'")));
        game.set_migration(|cx, save| {
            if save.version() == "3" {
                return Err(Error::new("this save is from a later version"));
            }
            cx.give(&format!("from_{}", save.version()), 1);
            cx.behavior_mut::<Sign>(cx.everywhere::<Sign>()[0].id()).unwrap().text = "Mended".to_owned();
            Ok(())
        });
        game
    };
    let mut new = reloaded(&reloaded(&version("1"), version("2")), version("2"));
    assert_eq!((new.world().items(), &*first::<Sign>(&new).text), (vec![("from_1".to_owned(), 1)], "Mended"));
    let hash = new.state_hash();
    assert!(new.load(&version("3").save().unwrap()).is_err() && new.state_hash() == hash);
}

#[test]
fn a_save_of_the_first_release_is_merged_too() {
    let text = std::fs::read_to_string(sample("save_1_halfway/world.toml")).unwrap();
    let edits = [
        ("screens.cave]", "screens.crypt]\nwas = ['cave']"),
        ("\"cave\"", "\"crypt\""),
        ("at = [6, 1], item", "at = [8, 2], item"),
        ("\"coin\", at = [2, 1]", "\"coin\", at = [2, 3]"),
        ("Welcom", "Welcome"),
        ("spawning = false", "spawning = false\n[types.bat]\nhealth = 77"),
        ("  # More.", "  { type = 'goal', at = [4, 2] },"),
    ];
    let mut new = game(&edits.iter().fold(text, |text, (old, new)| text.replace(old, new)));
    new.load_from(sample("save_1_halfway/halfway.save")).unwrap();
    assert_eq!((new.world().count("coin"), tiles::<Pickup>(&new)), (2, vec![[9, 3], [1, 1]]));
    assert_eq!((tiles::<Chest>(&new), first::<Chest>(&new).is_open()), (vec![[8, 2]], true));
    assert_eq!((&*first::<Sign>(&new).text, tiles::<adventure::kit::Goal>(&new)), ("Welcome", vec![[4, 2]]));
    assert_eq!(Vec::from_iter(new.world().everywhere::<Creature>().iter().map(Body::max_health)), [77]);
}

#[test]
fn what_waits_for_a_clear_screen_notices_that_its_monster_was_removed() {
    let (door, slime) =
        ("{ type = 'door', at = [4, 1], when = 'cleared' }", "{ type = 'slime', at = [9, 3], speed = 0 }");
    let mut new = reloaded(&played(&world(&format!("{door}, {slime}"), ""), "10"), game(&world(door, "")));
    run_script(&mut new, "2").unwrap();
    assert!(first::<Door>(&new).is_open());
}

#[test]
fn a_screen_that_was_renamed_twice_leaves_its_first_name_to_the_screen_that_has_it_now() {
    let with = |name: &str, was: &str| {
        format!("format = 1\nscreens.cave.map = '..'\nscreens.{name} = {{ map = '@..', was = [{was}] }}")
    };
    let new = reloaded(&played(&with("crypt", "'cave'"), "1"), game(&with("tomb", "'cave', 'crypt'")));
    assert_eq!((new.world().screen().name(), new.warnings()), ("tomb", vec![]));
}

#[test]
fn an_object_of_a_map_appears_once_the_program_has_a_type_for_it() {
    let map = r#"<map orientation="orthogonal" width="4" height="1" tilewidth="16" tileheight="16"><objectgroup name="things">
        <object id="1" type="start" x="8" y="8"/><object id="2" type="notice" x="40" y="8"/></objectgroup></map>"#;
    let (mut old, mut new) = (Game::new(), Game::new());
    new.register_entity("notice", Sign::default());
    [&mut old, &mut new].into_iter().for_each(|game| game.load_world_text("map.tmx", map).unwrap());
    assert_eq!(tiles::<Sign>(&reloaded(&old, new)), [[2, 0]]);
}
