//! `on_touch`, `on_use` and `on_defeat`.

use super::*;
use adventure::kit::{Occasion, SceneScript, Sign};
use serde::{Deserialize, Serialize};

fn defeat_all(game: &mut Game) {
    game.world().monsters().iter().for_each(|monster| game.context().hurt(monster.id(), 1000));
    wait(game, 2);
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Statue;

impl Entity for Statue {}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Lever {
    #[serde(default, skip_serializing_if = "String::is_empty")]
    on_use: String,
}

impl Entity for Lever {}

#[test]
fn a_touch_plays_the_script_once_each_time_it_begins_and_does_not_stop_the_player() {
    let lamp = |keys: &str| load(&world_text(CORRIDOR, &format!("{{ type = 'checkpoint', at = [4, 1], {keys} }}")));
    let (mut game, mut plain) = (lamp("on_touch = 'give gem'"), lamp("sprite = ''"));
    for (way, gems) in [(RIGHT, 1), (-RIGHT, 2)] {
        [&mut game, &mut plain].into_iter().for_each(|game| walk(game, way, 55));
        assert_eq!(
            (game.world().count("gem"), game.world().player().position()),
            (gems, plain.world().player().position())
        );
    }
}

#[test]
fn a_pickup_plays_its_script_as_it_goes() {
    let mut game = room("{ type = 'key', at = [2, 2], on_touch = ['if has key', 'say Mine!', 'end'] }");
    walk(&mut game, RIGHT, 10);
    assert_eq!(watch(&mut game, &[]), ["Mine!"]);
}

#[test]
fn a_use_plays_the_script_after_what_the_thing_does() {
    let mut game = room("{ type = 'sign', at = [2, 2], text = 'Keep out.', On_Use = 'say Why not.' }");
    assert_eq!(talk(&mut game, &[]), ["Keep out.", "Why not."]);
}

#[test]
fn a_monster_can_be_used_touched_and_defeated() {
    let scripts = "on_use = 'set used', on_touch = 'set touched', on_defeat = ['if cleared', 'set fell', 'end']";
    let mut game = room(&format!("{{ type = 'slime', at = [2, 2], movement = 'still', health = 500, {scripts} }}"));
    let flags = ["used", "touched", "fell"];
    talk(&mut game, &[]);
    assert_eq!(set(&game, &flags), flags[..1]);
    walk(&mut game, RIGHT, 10);
    assert_eq!(set(&game, &flags), flags[..2]);
    defeat_all(&mut game);
    assert_eq!(set(&game, &flags), flags);
}

#[test]
fn a_pot_plays_its_script_as_it_breaks_and_the_checker_knows() {
    let things =
        "{ type = 'pot', at = [2, 1], on_defeat = 'set broken' }, { type = 'goal', at = [8, 1], when = 'broken' }";
    let mut game = load(&world_text(CORRIDOR, things));
    walk(&mut game, RIGHT, 2);
    press(&mut game, Button::Attack);
    wait(&mut game, 20);
    assert!(game.world().flag("broken"));
    assert_eq!(Game::new().check_world_text("w.toml", &world_text(CORRIDOR, things)).winnable(), Some(true));
}

#[test]
fn a_row_of_types_gives_its_scripts_to_what_is_placed_and_spawned_unless_that_has_its_own() {
    let things = "{ type = 'imp', at = [8, 1] }, { type = 'imp', at = [8, 3], on_defeat = 'give orb' }";
    let mut game =
        load(&(world_text(ROOM, things) + "[types.imp]\nlike = 'slime'\non_defeat = ['say Ow.', 'give gem']"));
    game.context().spawn_named("imp", centre(7, 2));
    game.context().spawn_named("slime", centre(6, 2));
    defeat_all(&mut game);
    let mut said = watch(&mut game, &[]);
    wait(&mut game, 2);
    said.extend(watch(&mut game, &[]));
    assert_eq!((said.len(), game.world().count("gem"), game.world().count("orb")), (2, 2, 1));
}

#[test]
fn a_rust_type_takes_the_keys_unless_it_has_such_a_field() {
    for (class, is_played) in [("statue", true), ("lever", false)] {
        let mut game = Game::new();
        game.register_entity("statue", Statue);
        game.register_entity("lever", Lever::default());
        let thing = format!("{{ type = '{class}', at = [2, 2], on_use = 'set used' }}");
        game.load_world_text("test.toml", &world_text(ROOM, &thing)).unwrap();
        wait(&mut game, 2);
        talk(&mut game, &[]);
        assert_eq!(game.world().flag("used"), is_played);
        let levers = game.world().all::<Lever>();
        assert!(levers.iter().all(|it| game.world().behavior::<Lever>(it.id()).unwrap().on_use == "set used"));
    }
}

#[test]
fn code_attaches_and_plays_scripts() {
    let mut game = room("");
    let sign = game.context().spawn(Sign::new("Hi."), centre(2, 2));
    "give gem\nremove".parse::<SceneScript>().unwrap().attach(game.context(), sign, Occasion::Use);
    "give orb".parse::<SceneScript>().unwrap().play(game.context());
    talk(&mut game, &[]);
    assert_eq!((game.world().count("gem"), game.world().count("orb"), game.world().get(sign).is_none()), (1, 1, true));
}

#[test]
fn things_that_teleport_onto_each_other_do_not_hold_the_player_for_ever() {
    let pad = |at: u32, to: u32| format!("{{ type = 'checkpoint', at = [{at}, 2], on_touch = 'teleport {to} 2' }},");
    let mut game = room(&(pad(2, 7) + &pad(7, 2)));
    walk(&mut game, RIGHT, 4);
    wait(&mut game, 30);
    assert_eq!((Scene::is_playing(game.world()), game.world().player().position()), (false, centre(7, 2)));
}

#[test]
fn an_object_of_a_tiled_map_takes_the_keys() {
    let map = r#"<map orientation="orthogonal" width="6" height="3" tilewidth="16" tileheight="16"><objectgroup>
        <object id="1" type="player" x="24" y="24"/>
        <object id="2" type="sign" x="40" y="24"><properties><property name="on_use">set read
        give gem</property></properties></object></objectgroup></map>"#;
    let mut game = Game::new();
    game.load_world_text("map.tmx", map).unwrap();
    wait(&mut game, 2);
    talk(&mut game, &[]);
    assert_eq!((game.world().flag("read"), game.world().count("gem")), (true, 1));
}

#[test]
fn what_is_dropped_has_the_scripts_of_its_row() {
    let rows = "[types.charm]\nlike = 'coin'\non_touch = 'set charmed'\n[loot.hoard]\nalways = [{ drop = 'charm' }]";
    for name in ["charm", "hoard"] {
        let mut game = load(&(world_text(ROOM, "") + rows));
        let at = game.world().player().position();
        adventure::kit::drop_loot(game.context(), name, 1, at);
        wait(&mut game, 5);
        assert!(game.world().flag("charmed"), "{name}");
    }
}

#[test]
fn a_script_that_waits_its_turn_is_played_though_the_scene_before_it_changes_screen() {
    let placed = "{ type = 'coin', at = [3, 2], on_touch = 'set got' }, \
        { type = 'scene', at = [1, 1], script = ['walk 5 2', 'teleport far 2 0'] }";
    let mut game = load(&(world_text(ROOM, placed) + "[screens.far]\nmap = '.....'"));
    wait(&mut game, 200);
    assert_eq!((game.world().screen().name(), game.world().flag("got")), ("far", true));
}

#[test]
fn a_trap_stays_open_while_what_opens_it_is_outside_however_that_gives_it() {
    let still = "type = 'slime', movement = 'still'";
    let runes = "type = 'rune', sets = 'one' }, { type = 'sequence', steps = ['one'], sets = 'done', at = [7, 0]";
    let cases = [
        ("done", format!("{still}, on_defeat = 'set done'")),
        ("has key", format!("{still}, drop = 'hoard'")),
        ("done", runes.to_owned()),
    ];
    for (when, giver) in cases {
        for (column, gets_out) in [(0, true), (8, false)] {
            let door = format!("{{ type = 'door', trap = true, when = '{when}', at = [3, 2] }}");
            let text =
                world_text("...#.....\n...#.....\n.@.......", &format!("{door}, {{ at = [{column}, 0], {giver} }}"));
            let mut game = load(&(text + "[loot.hoard]\nalways = [{ drop = 'key' }]"));
            adventure::testing::run_script(&mut game, "60 right\n30\n55 left").unwrap();
            assert_eq!(game.world().player().position().x < 48.0, gets_out, "{giver} at {column}");
        }
    }
}
