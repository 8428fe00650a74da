use super::*;

#[test]
fn every_ready_monster_can_be_placed_and_hurts_a_hero_who_stands_still() {
    for name in ["creature", "slime", "bat", "skeleton", "archer", "ghost", "boar", "wizard", "brute"] {
        let mut game = hero_in(HALL, &format!("{{ type = {name:?}, at = [8, 4] }}"), &[]);
        wait(&mut game, 420);
        assert!(player_wounds(&game) > 0, "{name}");
        assert_eq!((wounds(&game, game.world().monsters()[0].id()), game.warnings()), (0, vec![]), "{name}");
    }
}

#[test]
fn a_world_file_makes_a_new_monster_that_drops_an_item_and_sets_a_flag() {
    let king = r#"{ type = "bat", at = [9, 4], health = 70, speed = 60, scale = 2, movement = "flee",
        drop = "coin", drop_count = 9, sets = "king_down" }"#;
    let mut game = room(HALL, &king.replace('\n', ""));
    wait(&mut game, 1);
    let king = game.world().monsters()[0];
    assert_eq!((king.max_health(), king.velocity(), king.radius()), (70, EAST * 60.0, 10.0));
    game.context().hurt(king.id(), 70);
    hold(&mut game, Input::new().with_movement(EAST), 70);
    assert_eq!((game.world().flag("king_down"), game.world().count("coin")), (true, 9));
}

#[test]
fn a_wrong_movement_in_a_world_file_is_named_with_its_place() {
    let text = world_text(HALL, r#"{ type = "bat", at = [9, 4], movement = "wandr" }"#);
    let error = Game::new().load_world_text("cave.toml", &text).unwrap_err().to_string();
    assert!(error.contains("cave.toml:15") && error.contains("did you mean \"wander\""), "{error}");
}

#[test]
fn what_is_dropped_out_of_reach_lands_where_the_player_can_walk() {
    let mut game = room(".@.~~.~~", r#"{ type = "bat", at = [7, 0], drop = "key" }"#);
    let bat = game.world().monsters()[0].id();
    game.context().hurt(bat, 99);
    hold(&mut game, Input::new().with_movement(EAST), 30);
    assert_eq!(game.world().count("key"), 1);
}

#[test]
fn hearts_heart_containers_and_gems_are_dropped_as_what_they_are() {
    let bats =
        ["heart", "heart_container", "gem"].map(|drop| format!("{{ type = 'bat', at = [9, 4], drop = '{drop}' }}"));
    let mut game = room(HALL, &bats.join(","));
    game.world().monsters().iter().for_each(|bat| game.context().hurt(bat.id(), 99));
    hold(&mut game, Input::new().with_movement(EAST), 70);
    let world = game.world();
    assert_eq!((world.items(), world.player().max_health(), Experience::points(world)), (vec![], 110, 1));
}

#[test]
fn a_monster_with_a_weakness_shrugs_off_all_else() {
    let mut game = room(HALL, r#"{ type = "brute", at = [19, 4], weakness = "Bomb" }"#);
    let brute = game.world().monsters()[0].id();
    for hit in [Hit::new(1), Hit::new(2).with_tag("sword"), Hit::new(4).with_tag("bomb")] {
        game.context().hurt(brute, hit);
    }
    wait(&mut game, 1);
    assert_eq!(wounds(&game, brute), 4);
}

#[test]
fn its_role_says_what_defeating_it_needs_and_gives() {
    let boss = Creature::brute().with_weakness("bow").with_drop("key", 2).with_sets("won");
    let archery = Role::new().needs_item("bow", 1).assuming("the player has an arrow left");
    assert_eq!(boss.role(), archery.sets_flag("won", true).gives_item("key", 2));
    let lucky = Creature::bat().with_drop("key", 1).with_drop_chance(0.5);
    assert_eq!(lucky.role(), Role::new().may_give_item("key"));
}

#[test]
fn an_archer_shoots_past_its_friends_but_not_at_a_player_behind_a_wall() {
    let archer = r#"{ type = "archer", at = [12, 4], movement = "still" }"#;
    let mut game = hero_in(HALL, archer, &[]);
    let friend = dummy(&mut game, tile(8, 4));
    wait(&mut game, 220);
    assert_eq!((player_wounds(&game), wounds(&game, friend)), (5, 0));

    let mut game = hero_in(&HALL.replace("@..", "@.#"), archer, &[]);
    for _ in 0..220 {
        wait(&mut game, 1);
        assert_eq!(game.world().all::<Projectile>(), []);
    }
}

#[test]
fn many_shots_make_a_ring() {
    let turret = r#"{ type = "wizard", at = [12, 4], movement = "still", shots = 16, shot_every = 60 }"#;
    let mut game = room(HALL, turret);
    wait(&mut game, 85);
    let shots = game.world().all::<Projectile>();
    assert_eq!(shots.len(), 16);
    assert!(shots.iter().map(Body::velocity).sum::<Vec2>().length() < 0.1);
}
