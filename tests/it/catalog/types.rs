//! `[types]` and `[player]`.

use super::*;
use adventure::kit::{Creature, Hero};
use adventure::{Assets, Value};

const GOBLINS: &str = "[types.chief]\nlike = 'Goblin'\nspeed = 7\n[types.goblin]\nlike = 'skeleton'\nhealth = 33\n";

#[test]
fn a_placements_keys_win_over_its_types_and_those_over_what_it_is_like() {
    let game = play("{ type = 'chief', at = [7, 1] }, { type = 'chief', at = [7, 3], health = 9 }", GOBLINS);
    let [plain, frail] = game.world().monsters()[..] else { panic!("two were placed") };
    assert_eq!([(plain.max_health(), plain.speed()), (frail.max_health(), frail.speed())], [(33, 7.0), (9, 7.0)]);
}

#[test]
fn a_defined_type_works_wherever_a_type_is_named() {
    for namer in ["'spawner', monster = 'goblin'", "'wave', monster = 'goblin'", "'scene', script = 'spawn goblin 7 1'"]
    {
        let mut game = play(&format!("{{ at = [8, 3], type = {namer} }}"), GOBLINS);
        wait(&mut game, 40);
        assert_eq!((healths(&game), game.warnings()), (vec![33], vec![]), "{namer}");
    }
    let mut game = play("{ type = 'bat', at = [7, 1], drop = 'goblin', drop_count = 2 }", GOBLINS);
    defeat_all(&mut game);
    assert_eq!(healths(&game), [33, 33]);

    let mut game = play("{ type = 'pot', at = [2, 2], item = 'goblin' }", GOBLINS);
    walk(&mut game, RIGHT, 5);
    press(&mut game, Button::Interact);
    assert_eq!(healths(&game), [33]);
}

#[test]
fn an_imported_map_places_the_types_of_the_world_that_imports_it() {
    let map = r#"<map orientation="orthogonal" width="8" height="4" tilewidth="16" tileheight="16">
        <objectgroup><object name="knight" x="24" y="24"/><object class="Goblin" x="100" y="24"/></objectgroup>
        <objectgroup name="hedges"><object x="48" y="0" width="16" height="16"/></objectgroup></map>"#;
    let mut game = Game::new().with_assets(Assets::new().with_file("goblin_town.tmx", map));
    let import = "import = { file = 'goblin_town.tmx', walls = ['hedges'], start = ['knight'] }";
    game.load_world_text("town.toml", &format!("format = 1\n{import}\n{GOBLINS}")).unwrap();
    let world = game.world();
    assert_eq!((healths(&game), world.player().position()), (vec![33], Vec2::splat(24.0)));
    assert_eq!(world.ground(centre(3, 0)), Ground::Wall);
}

#[test]
fn a_drop_that_names_no_row_is_an_item_even_if_a_type_is_called_so() {
    let mut game = play("{ type = 'bat', at = [7, 2], drop = 'slime' }", "");
    defeat_all(&mut game);
    walk(&mut game, RIGHT, 70);
    assert_eq!((healths(&game), game.world().count("slime")), (vec![], 1));
}

#[test]
fn a_row_replaces_a_built_in_type_until_another_world_is_loaded() {
    let slimes = "{ type = 'slime', at = [7, 1] }, { type = 'monster', at = [7, 3] }";
    let mut game = play(slimes, "[types.slime]\nhealth = 77\n[types.monster]\nlike = 'slime'");
    assert_eq!(healths(&game), [77, 77]);
    game.load_world_text("other.toml", &text("{ type = 'slime', at = [7, 1] }", "")).unwrap();
    assert_eq!(healths(&game), [10]);
}

#[test]
fn a_row_is_like_a_rust_type_and_rust_defines_the_same_rows() {
    let mut game = Game::new();
    game.register_monster("ogre", Creature::brute().with_speed(3.0));
    game.define_type("old_ogre", "ogre", &[("health", Value::Int(41))]).unwrap();
    let rows = "[types.elder_ogre]\nlike = 'old_ogre'\nradius = 4";
    game.load_world_text("test.toml", &text("{ type = 'elder_ogre', at = [7, 1] }", rows)).unwrap();
    let ogre = game.world().monsters()[0];
    assert_eq!((ogre.max_health(), ogre.speed(), ogre.radius()), (41, 3.0, 4.0));
    let defined: Vec<&str> = game.world().defined::<Creature>().into_iter().map(|(name, _)| name).collect();
    assert_eq!(defined, ["old_ogre", "elder_ogre"]);
    assert!(game.define_type("x", "ogre", &[("helth", Value::Int(1))]).unwrap_err().message().ends_with("\"health\"?"));
}

#[test]
fn a_type_like_a_teleporter_is_the_way_back() {
    let cellar = "[types.stairs]\nlike = 'teleporter'\nto = 'here'\n\
                  [screens.cellar]\nmap = '.........'\nentities = [{ type = 'stairs', at = [7, 0] }]";
    let mut game = play("{ type = 'stairs', at = [3, 2], to = 'cellar' }", cellar);
    game.load(&game.save().unwrap()).unwrap();
    put(&mut game, 3, 2);
    assert_eq!((game.world().screen().name(), game.world().player().position()), ("cellar", centre(7, 0)));
}

#[test]
fn a_mistake_in_a_row_is_one_error_at_its_line() {
    let first = text("", "").lines().count() + 1;
    for (rows, line, words) in [
        (
            "[types.a]\nlike = 'b'\n[types.b]\nlike = 'c'\n[types.c]\nlike = 'A'",
            1,
            r#"circle: "a" is like "b" is like "c" is like "a""#,
        ),
        ("[types.a]\nlike = 'a'", 1, r#"circle: "a" is like "a""#),
        ("[types.a]\nlike = 'skelton'", 1, r#"no entity type is called "skelton"; did you mean "skeleton"?"#),
        ("[types.a]\nhealth = 3", 0, "needs a `like`, which names the type that it starts from"),
        ("[types.a]\nlike = 'bat'\nhelth = 3", 2, r#""a": there is no key "helth"; did you mean "health"?"#),
        ("[types.a]\nlike = 'bat'\n[types.A]\nlike = 'bat'", 2, "letter case and _ do not count"),
        ("[types.a]\nlike = 'bat'\n[types.monster]\nlike = 'pot'", 2, "so it must be like one"),
        ("[items.a]\nlike = 'b'\n[items.b]\nlike = 'a'", 1, r#"circle: "a" is like "b" is like "a""#),
        ("[items.a]\nheel = 3", 1, r#"there is no key "heel"; did you mean "heal"?"#),
        ("[items.a]\ndamage = 3", 1, "is no weapon; add one of: swings, shoots, throws, lays, spawns"),
        ("[items.a]\nshoots = 'orb'\nrange = nan", 2, "must be a number from 0 to 1000000"),
        ("[items.a]\n[items.'moon herb']", 1, "a name is one word, as in moon_herb"),
        ("[items.a]\n[player]\nhelth = 3", 2, r#"there is no key "helth"; did you mean "health"?"#),
        ("[items.a]\n[player]\nitems = ['bow']", 2, "such as { sword = 1, herb = 2 }"),
        ("[items.a]\n[game]\nversion = 1.1", 2, "expected a text in quotes, but found floating point `1.1`"),
    ] {
        let error = error_of(if rows.contains("types.a") { "{ type = 'a', at = [7, 1] }" } else { "" }, rows);
        assert!(error.starts_with(&format!("test.toml:{}:", first + line)) && error.ends_with(words), "{error}");
        assert_eq!(error.lines().count(), 1, "{error}");
    }
}

#[test]
fn the_player_is_a_hero_who_holds_just_what_the_file_lists() {
    let rows = "[player]\nhealth = 30\nspeed = 50\nitems = { bow = 1, arrow = 2 }";
    let mut game = Game::new();
    (0..2).for_each(|_| game.load_world_text("test.toml", &text("", rows)).unwrap());
    wait(&mut game, 2);
    let (world, player) = (game.world(), game.world().player());
    assert!(world.is::<Hero>(player.id()));
    assert_eq!((player.health(), player.max_health(), player.speed()), (30, 30, 50.0));
    assert_eq!(world.items(), [("arrow".to_owned(), 2), ("bow".to_owned(), 1)]);
    assert_eq!(play("", "[player]\nhealth = 30").world().count("sword"), 1);
}

#[test]
fn a_player_of_the_programs_own_gets_the_files_numbers_and_loses_them_with_the_file() {
    #[derive(Clone)]
    struct Own;
    impl Player for Own {}
    let mut game = Game::new();
    game.set_prototype_player(Own);
    for (rows, health) in [("[player]\nhealth = 30", 30), ("", 100)] {
        game.load_world_text("test.toml", &text("", rows)).unwrap();
        assert!(game.world().is::<Own>(game.world().player().id()));
        assert_eq!(game.world().player().health(), health);
    }
}

#[test]
fn a_type_that_spawns_or_drops_itself_stops_at_a_thousand_bodies() {
    let mut game = play("{ type = 's', at = [5, 2] }", "[types.s]\nlike = 'slime'\ndrop = 's'\ndrop_count = 100");
    (0..2).for_each(|_| defeat_all(&mut game));
    assert!((900..1000).contains(&game.world().monster_count()), "{}", game.world().monster_count());

    let rows = "[types.a]\nlike = 'spawner'\nmonster = 'b'\n[types.b]\nlike = 'spawner'\nmonster = 'a'\n[types.c]\nlike = 'coin'";
    let mut game = play("", rows);
    let mut spawned = |name| (0..1200).filter_map(|_| game.context().spawn_named(name, centre(5, 2))).count();
    assert_eq!([spawned("a"), spawned("b"), spawned("c")], [999, 0, 1200]);
}

#[test]
fn the_prototype_monster_follows_its_row_into_a_save_and_comes_back_without_one() {
    let row = |health: u32| format!("[types.monster]\nlike = 'bat'\nhealth = {health}");
    let health = |game: &mut Game| {
        let id = game.context().spawn_named("monster", centre(5, 2)).unwrap();
        game.world().get(id).unwrap().max_health()
    };
    let usual = health(&mut play("", ""));
    let mut game = play("", &row(77));
    let save = game.save().unwrap();
    for (rows, expected) in [(row(77), 77), (row(88), 88), (String::new(), usual)] {
        let mut updated = play("", &rows);
        updated.load(&save).unwrap();
        assert_eq!(health(&mut updated), expected);
    }
    game.load_world_text("test.toml", &text("", "")).unwrap();
    assert_eq!(health(&mut game), usual);
}

#[test]
fn a_change_to_the_players_row_in_mid_play_keeps_what_they_gained_and_lost() {
    let mut game = play("{ type = 'heart_container', at = [1, 2] }", "[player]\nhealth = 50");
    wait(&mut game, 2);
    hurt_player(&mut game, 25);
    game.load_world_text("test.toml", &text("", "[player]\nhealth = 70\nspeed = 33\nsprite = 'elder'")).unwrap();
    let player = game.world().player();
    assert_eq!((player.health(), player.max_health()), (35, 80));
    assert_eq!(game.world().stats(player.id()).unwrap().speed(), 33.0);
}
