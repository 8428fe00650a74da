use super::*;

/// A neutral block that counts its hits by tag, as items.
#[derive(Clone)]
struct Gong;

impl Entity for Gong {
    fn stats(&self) -> Stats {
        Stats::entity().with_blocking(true)
    }

    fn on_hurt(&mut self, cx: &mut Context, hit: Hit) {
        let tag = ["sword", "arrow", "boomerang", "bomb"].into_iter().find(|tag| hit.has_tag(tag));
        cx.give(&format!("rung by {}", tag.unwrap_or("something")), 1);
    }
}

fn in_hand(game: &Game) -> Option<&str> {
    Inventory::in_hand(game.world()).map(Weapon::item)
}

#[test]
fn a_bow_in_a_world_file_can_be_shot_with_no_code() {
    let mut game = room(HALL, r#"{ type = "bow", at = [5, 4] }"#);
    let target = dummy(&mut game, tile(15, 4));
    hold(&mut game, Input::new().with_movement(EAST), 15);
    tap(&mut game, Button::Item);
    wait(&mut game, 60);
    assert_eq!((wounds(&game, target), game.world().count("arrow")), (12, 14));
}

#[test]
fn only_a_world_with_weapons_swaps_the_default_player_for_a_hero() {
    let is_hero = |entities: &str| {
        let game = room(HALL, entities);
        game.world().is::<Hero>(game.world().player().id())
    };
    assert!(is_hero(r#"{ type = "pickup", at = [9, 4], item = "boomerang" }"#));
    assert!(is_hero(r#"{ type = "bat", at = [9, 4], drop = "bomb" }"#));
    assert!(is_hero(r#"{ type = "chest", at = [9, 4], item = "bow" }"#));
    assert!(is_hero(r#"{ type = "scene", at = [9, 4], script = "wait 1\ngive 3 bomb" }"#));
    assert!(!is_hero(r#"{ type = "key", at = [9, 4], sprite = "bow" }, { type = "bat", at = [8, 4] }"#));
}

#[test]
fn a_sword_that_lies_in_the_world_has_to_be_found_first() {
    let mut game = room(HALL, r#"{ type = "sword", at = [12, 7] }"#);
    let target = dummy(&mut game, tile(4, 5));
    hold(&mut game, Input::new().with_button(Button::Attack), 10);
    assert_eq!(wounds(&game, target), 0);
    game.context().give("sword", 1);
    hold(&mut game, Input::new().with_button(Button::Attack), 10);
    assert!((6..=10).contains(&wounds(&game, target)));
}

#[test]
fn each_weapon_rings_a_blocking_thing_once_with_its_own_tag() {
    for (item, tag, button, column) in [
        ("sword", "sword", Button::Attack, 5),
        ("bow", "arrow", Button::Item, 12),
        ("boomerang", "boomerang", Button::Item, 8),
        ("bomb", "bomb", Button::Item, 6),
    ] {
        let mut game = hero_in(HALL, "", &[(item, 1)]);
        game.context().spawn(Gong, tile(column, 4));
        tap(&mut game, button);
        wait(&mut game, 100);
        assert_eq!(game.world().count(&format!("rung by {tag}")), 1, "{item}");
    }
}

#[test]
fn an_arrow_follows_the_aim_and_flies_over_water_but_not_through_walls() {
    let mut game = hero_in("...\n.~.\n.~.\n.@.\n.#.\n...", "", &[("bow", 1)]);
    let (north, south) = (dummy(&mut game, tile(1, 0)), dummy(&mut game, tile(1, 5)));
    for aim in [-1.0, 1.0] {
        tap_with(&mut game, Input::new().with_button(Button::Item).with_aim(Vec2::new(0.0, aim)));
        wait(&mut game, 30);
    }
    assert_eq!((wounds(&game, north), wounds(&game, south)), (12, 0));
    assert_eq!(game.world().all::<Projectile>(), []);
}

#[test]
fn a_bow_comes_with_arrows_once_and_is_useless_without_them() {
    let mut game = hero_in(HALL, "", &[("bow", 1)]);
    assert!(game.context().take("arrow", 13));
    let target = dummy(&mut game, tile(8, 4));
    hold(&mut game, Input::new().with_button(Button::Item), 120);
    assert_eq!((wounds(&game, target), game.world().count("arrow")), (24, 0));
}

#[test]
fn a_shot_passes_its_own_side_and_stops_after_those_that_it_can_pierce() {
    let mut game = hero_in(HALL, "", &[]);
    let ids = [7, 9, 11, 13].map(|column| dummy(&mut game, tile(column, 4)));
    game.context().set_stats(ids[0], Stats::monster().with_max_health(100).with_side(Side::Player));
    Projectile::new("orb").with_damage(7).with_pierce(1).launch(game.context(), EAST);
    wait(&mut game, 120);
    assert_eq!((ids.map(|id| wounds(&game, id)), player_wounds(&game)), ([0, 7, 7, 0], 0));
}

#[test]
fn a_shot_falls_at_the_end_of_its_range() {
    let mut game = hero_in(HALL, "", &[]);
    let ids = [8, 11].map(|column| dummy(&mut game, tile(column, 4)));
    Projectile::arrow().with_range(80.0).with_pierce(9).launch(game.context(), EAST);
    wait(&mut game, 60);
    assert_eq!(ids.map(|id| wounds(&game, id)), [12, 0]);
}

#[test]
fn the_boomerang_fetches_a_key_over_water_and_only_one_flies_at_a_time() {
    let mut game = hero_in("........\n.@~~~.~~\n........", r#"{ type = "key", at = [5, 1] }"#, &[("boomerang", 1)]);
    hold(&mut game, Input::new().with_button(Button::Item), 25);
    assert_eq!(game.world().bodies().len(), 3, "the hero, the key and one boomerang");
    wait(&mut game, 60);
    assert_eq!((game.world().count("key"), game.world().bodies().len()), (1, 1));
}

#[test]
fn the_boomerang_stuns_for_a_while() {
    let mut game = hero_in(HALL, r#"{ type = "skeleton", at = [9, 4] }"#, &[("boomerang", 1)]);
    tap(&mut game, Button::Item);
    wait(&mut game, 50);
    assert_eq!(game.world().monsters()[0].velocity(), Vec2::ZERO);
    wait(&mut game, 50);
    assert!(game.world().monsters()[0].velocity().x < 0.0);
}

#[test]
fn a_bomb_goes_off_after_its_fuse_and_spares_only_those_behind_a_wall() {
    let mut game = hero_in(".....\n..#..\n.@...\n.....", "", &[("bomb", 2)]);
    let (open, hidden) = (dummy(&mut game, tile(3, 2)), dummy(&mut game, tile(2, 0) + Vec2::new(0.0, 2.0)));
    tap(&mut game, Button::Item);
    wait(&mut game, 85);
    assert_eq!((wounds(&game, open), game.world().count("bomb")), (0, 1));
    wait(&mut game, 5);
    assert_eq!((wounds(&game, open), wounds(&game, hidden), player_wounds(&game)), (20, 0, 20));
}

#[test]
fn a_new_weapon_goes_in_hand_and_next_item_goes_round_those_held() {
    let mut game = hero_in(HALL, "", &[]);
    assert_eq!(in_hand(&game), None);
    for item in ["bow", "bomb"] {
        game.context().give(item, 1);
        wait(&mut game, 1);
        assert_eq!(in_hand(&game), Some(item));
    }
    for item in ["bow", "bomb"] {
        tap(&mut game, Button::NextItem);
        assert_eq!(in_hand(&game), Some(item));
    }
    hold(&mut game, Input::new().with_button(Button::Item), 10);
    assert_eq!((in_hand(&game), game.world().count("arrow")), (Some("bow"), 15), "the last bomb is gone");
}

#[test]
fn a_hurt_hero_is_thrown_back_and_safe_for_a_moment() {
    let mut game = hero_in(HALL, "", &[]);
    let hero = game.world().player().id();
    for _ in 0..50 {
        game.context().hurt(hero, Hit::new(10).with_direction(EAST));
        wait(&mut game, 1);
    }
    assert_eq!(player_wounds(&game), 10);
    assert!(game.world().player().position().x > tile(5, 4).x);
    game.context().hurt(hero, 10);
    wait(&mut game, 1);
    assert_eq!(player_wounds(&game), 20);
}

#[test]
fn a_player_of_ones_own_can_use_weapons_of_ones_own() {
    #[derive(Clone)]
    struct Mage;

    impl Player for Mage {
        fn act(&mut self, cx: &mut Context) {
            if Inventory::act(cx).as_deref() == Some("flute") {
                cx.set_flag("played", true);
            }
        }
    }

    let mut game = room(HALL, "");
    game.set_prototype_player(Mage);
    let target = dummy(&mut game, tile(4, 7));
    let wand = Weapon::shooting("wand", Projectile::fireball().with_damage(9)).with_ammo("mana", 3);
    for weapon in [wand, Weapon::new("flute"), Weapon::spawning("whistle", "bat")] {
        game.context().give(weapon.item(), 1);
        Inventory::add(game.context(), weapon);
        wait(&mut game, 30);
        tap(&mut game, Button::Item);
    }
    assert_eq!((wounds(&game, target), game.world().count("mana")), (9, 2));
    assert!(game.world().flag("played"));
    assert_eq!(game.world().monster_count(), 2);
}

#[test]
fn each_aura_hurts_each_body_on_a_cooldown_of_its_own() {
    let mut game = hero_in(HALL, "", &[]);
    let ids = [tile(5, 4), tile(4, 3), tile(9, 4)].map(|at| dummy(&mut game, at));
    Aura::new(30.0).with_damage(1).with_every(20).attach(game.context());
    Aura::new(30.0).with_damage(10).with_every(30).attach(game.context());
    wait(&mut game, 60);
    assert_eq!((ids.map(|id| wounds(&game, id)), player_wounds(&game)), ([23, 23, 0], 0));
    hold(&mut game, Input::new().with_movement(EAST), 40);
    assert!(wounds(&game, ids[2]) > 0, "they go with their bearer");
}

#[test]
fn a_placed_aura_circles_its_place_and_hurts_anybody() {
    let mut game = room(HALL, r#"{ type = "aura", at = [7, 4], radius = 4, orbit = 48, turn = 120, every = 60 }"#);
    let (centre, rim) = (dummy(&mut game, tile(7, 4)), dummy(&mut game, tile(7, 7)));
    wait(&mut game, 240);
    assert_eq!((wounds(&game, centre), wounds(&game, rim), player_wounds(&game)), (0, 10, 10));
}
