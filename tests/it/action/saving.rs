use super::*;

/// A room with every kind of thing in the kit's action half, behind a title menu.
fn busy_room() -> Game {
    let monsters = ["slime", "bat", "skeleton", "archer", "ghost", "boar", "wizard", "brute"].into_iter().zip(7..);
    let monsters: String =
        monsters.map(|(name, x)| format!("{{ type = {name:?}, at = [{x}, {}] }},", x % 5 + 2)).collect();
    let rest = r#"{ type = "bat", at = [2, 2], movement = "in_turns(patrol, 40, route(2, 2, 3, 3), 40)" },
        { type = "wave", at = [1, 1], monster = "bat", every = 60 }, { type = "aura", at = [9, 4], orbit = 20 }"#;
    let mut game = hero_in(HALL, &(monsters + rest), &[("bow", 1), ("boomerang", 1), ("bomb", 5), ("wand", 1)]);
    let cx = game.context();
    Inventory::add(cx, Weapon::shooting("wand", Projectile::orb()));
    Aura::new(20.0).attach(cx);
    Gem::drop(cx, tile(8, 4), 3);
    Gem::attract(cx, 100.0);
    UpgradeMenu::offer(cx, "Level 2", &[Upgrade::new("boots", "Boots", "Run faster.")]);
    cx.open_menu(TitleMenu::new("Moonrise"));
    game
}

/// Input that gets through the menus and uses every weapon.
fn input(tick: u32) -> Input {
    let button = match tick % 40 {
        _ if tick == 100 => Button::Inventory,
        30 => Button::NextItem,
        beat if beat % 2 == 0 => Button::Attack,
        _ => Button::Item,
    };
    Input::new().with_button(button).with_aim(EAST)
}

#[test]
fn saving_and_loading_into_a_fresh_game_on_every_tick_changes_nothing() {
    let (mut plain, mut saved) = (busy_room(), busy_room());
    let fresh = busy_room();
    for tick in 0..220 {
        let bytes = saved.save().unwrap();
        saved = fresh.clone();
        saved.load(&bytes).unwrap();
        [&mut plain, &mut saved].into_iter().for_each(|game| game.tick(&input(tick)));
        assert_eq!(saved.state_hash(), plain.state_hash(), "tick {tick}");
    }
    assert!(plain.world().count("arrow") < 15 && plain.world().count("bomb") < 5 && plain.world().count("boots") == 1);
    assert!(saved.save().unwrap() == plain.save().unwrap());
}

#[test]
fn a_clone_rewinds_it_all() {
    let mut game = busy_room();
    (0..90).for_each(|tick| game.tick(&input(tick)));
    let mut earlier = game.clone();
    (90..220).for_each(|tick| game.tick(&input(tick)));
    (90..220).for_each(|tick| earlier.tick(&input(tick)));
    assert_eq!(earlier.state_hash(), game.state_hash());
}

/// A game with one bat, which moves by `movement`.
fn with_bat(movement: Movement) -> Game {
    let mut game = room(HALL, "");
    game.context().spawn_monster(Creature::bat().with_movement(movement), tile(9, 4));
    game
}

#[test]
fn a_movement_that_is_too_long_to_type_still_comes_back_from_a_save() {
    let tiles: Vec<Vec2> = (0..1000).map(|point| Vec2::new((2 + point % 20) as f32, 3.0)).collect();
    let mut game = with_bat(Movement::route(&tiles));
    for _ in 0..2 {
        let (mut loaded, bat) = (room(HALL, ""), game.world().monsters()[0].id());
        loaded.load(&game.save().unwrap()).unwrap();
        assert_eq!(loaded.world().behavior::<Creature>(bat), game.world().behavior::<Creature>(bat));
        wait(&mut game, 1);
    }
}

#[test]
fn a_movement_that_is_too_deep_to_load_is_refused_by_the_save() {
    let nested = |depth| (0..depth).fold(Movement::chase(), |inner, _| Movement::if_seen(inner, Movement::still()));
    room(HALL, "").load(&with_bat(nested(32)).save().unwrap()).unwrap();
    let error = with_bat(nested(33)).save().unwrap_err().to_string();
    assert!(error.contains("over 32 deep"), "{error}");
}
