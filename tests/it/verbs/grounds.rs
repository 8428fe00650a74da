//! What a ground does to the player and to monsters.

use super::*;
use adventure::catalog::GroundRow;

/// The player starts on the second tile of a long lane of `ground`.
fn lane(row: &str) -> Game {
    let text = text("coin", &format!("@{}", "b".repeat(40)), "");
    let mut game = load(&text.replace("[tiles]", &format!("[grounds.bog]\n{row}\n[tiles]\nb = {{ ground = 'bog' }}")));
    let id = game.world().player().id();
    game.context().set_position(id, Vec2::new(40.0, 8.0));
    keys(&mut game, "1");
    game
}

#[test]
fn speed_is_a_share_of_a_walkers_own() {
    let mut game = lane("speed = 0.5");
    keys(&mut game, "60 right");
    assert_near(at(&game).x, 40.0 + 48.0);
}

#[test]
fn grip_is_the_share_of_a_change_that_takes_hold_each_tick() {
    let mut game = lane("grip = 0.05");
    keys(&mut game, "20 right");
    let speed = |ticks: i32| 1.6 * (1.0 - 0.95_f32.powi(ticks));
    let walked: f32 = (1..=20).map(speed).sum();
    assert_near(at(&game).x, 40.0 + walked);
    keys(&mut game, "10");
    assert_near(at(&game).x, 40.0 + walked + (1..=10).map(|ticks| speed(20) * 0.95_f32.powi(ticks)).sum::<f32>());
    keys(&mut game, "200");
    let rest = at(&game);
    keys(&mut game, "10");
    assert_eq!(at(&game), rest);
}

#[test]
fn a_push_carries_one_who_stands_still() {
    let mut game = lane("push = [60, 0]");
    let from = at(&game).x;
    keys(&mut game, "30");
    assert_near(at(&game).x, from + 30.0);
}

#[test]
fn damage_comes_at_the_first_step_and_then_every_so_often_and_throws_nobody() {
    let mut game = lane("damage = 5\nevery = 70");
    keys(&mut game, "2");
    assert_eq!(health(&game), 95);
    keys(&mut game, "140");
    assert_eq!((health(&game), at(&game).x), (85, 40.0));
}

#[test]
fn a_ground_that_needs_an_item_is_water_without_it() {
    let text =
        text("coin", "@.bb.", "").replace("[tiles]", "[grounds.bog]\nneeds = 'clogs'\n[tiles]\nb = { ground = 'bog' }");
    let mut game = load(&text);
    keys(&mut game, "60 right");
    assert_eq!((at(&game).x, game.world().ground(Vec2::new(40.0, 8.0))), (26.0, Ground::Water));
    game.context().give("clogs", 1);
    keys(&mut game, "60 right");
    assert_eq!(tile(&game), (4, 0));
}

#[test]
fn a_program_can_define_a_ground() {
    let (mut game, mut tar) = (Game::new(), GroundRow::default());
    tar.speed = 0.25;
    game.define_ground("tar", tar).unwrap();
    game.load_world_text("test.toml", &text("coin", "@tttt", "").replace("[tiles]", "[tiles]\nt = { ground = 'tar' }"))
        .unwrap();
    walk_to(&mut game, 16.0);
    let from = at(&game).x;
    keys(&mut game, "30 right");
    assert_near(at(&game).x, from + 12.0);
}

#[test]
fn a_belt_carries_a_monster_that_stands_still_and_not_one_that_flies() {
    let fliers = "{ type = 'dummy', at = [2, 0] }, { type = 'dummy', gait = 'flying', at = [2, 2] }";
    let mut game = play("coin", "@.>>>>>>\n########\n..>>>>>>", fliers);
    let from = monster(&game).position().x;
    keys(&mut game, "60");
    assert_near(monster(&game).position().x, from + 48.0);
    assert_eq!(game.world().monsters()[1].position().x, 40.0);
}

#[test]
fn a_monster_goes_round_lava_and_holes() {
    for harm in ["L", "O"] {
        let map = "@.X....\n..X....\n..X....\n.......".replace('X', harm);
        let mut game = play("coin", &map, "{ type = 'chaser', at = [5, 0] }");
        keys(&mut game, "260");
        assert!(health(&game) < 100, "{harm}: it is at {:?}", monster(&game).position());
        assert_eq!(monster(&game).health(), 100);
    }
}

#[test]
fn a_monster_takes_a_longer_way_if_that_is_quicker() {
    let mut game = play("coin", "@mmmmmmmm.\n..........", "{ type = 'chaser', at = [9, 0] }");
    keys(&mut game, "110");
    assert_eq!((monster(&game).position().y / 16.0) as u32, 1);
}

#[test]
fn a_monster_with_no_way_waits_at_the_edge_of_a_hole_and_a_blow_knocks_it_in() {
    let mut game = play("coin", "@OO...", "{ type = 'chaser', at = [4, 0] }");
    keys(&mut game, "200");
    assert_eq!(game.world().monster_count(), 1);

    let mut game = play("coin", "@.OO", "{ type = 'dummy', weakness = 'sword', at = [1.2, 0] }");
    keys(&mut game, "1 right; 1 attack; 40");
    assert_eq!((game.world().monster_count(), game.world().defeated()), (0, 1));
}

#[test]
fn a_patrol_turns_back_at_a_hole() {
    let mut game = play("coin", "@#....O", "{ type = 'dummy', movement = 'patrol(east)', at = [4, 0] }");
    keys(&mut game, "75");
    assert!(monster(&game).velocity().x < 0.0);
}

#[test]
fn lava_burns_a_monster_that_stands_in_it() {
    let mut game = play("coin", "@#L", "{ type = 'dummy', at = [2, 0] }");
    keys(&mut game, "70");
    assert_eq!(monster(&game).health(), 60);
}

#[test]
fn a_tile_of_an_imported_map_names_its_ground() {
    let folder = tempfile::tempdir().unwrap();
    let map = r#"<map orientation="orthogonal" width="6" height="1" tilewidth="16" tileheight="16">
        <tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="2" columns="2">
          <image source="t.png" width="32" height="16"/>
          <tile id="1"><properties><property name="Ground" value="Mud"/></properties></tile></tileset>
        <layer name="floor" width="6" height="1"><data encoding="csv">1,2,2,2,2,2</data></layer>
        <objectgroup><object id="1" type="start" x="8" y="8"/></objectgroup></map>"#;
    std::fs::write(folder.path().join("map.tmx"), map).unwrap();
    std::fs::copy("assets/sprites/tiles.png", folder.path().join("t.png")).unwrap();
    for (habits, speed) in [(true, 0.5), (false, 1.0)] {
        let mut game = Game::new();
        game.set_import_rules(adventure::ImportRules::new().with_habits(habits));
        game.load_world(folder.path().join("map.tmx")).unwrap();
        keys(&mut game, "1");
        assert_eq!(game.world().ground_row(Vec2::new(40.0, 8.0)).speed, speed);
    }
}
