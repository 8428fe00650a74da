//! What items are called, how many can be held, and what using or holding one does.

use super::*;
use adventure::catalog::Item;
use adventure::{Assets, Image};

#[test]
fn an_amount_reads_by_its_row_or_else_as_english_has_it() {
    let game =
        play("", "[items.herb]\nname = 'moon herb'\n[items.foot]\nplural = 'feet'\n[items.orb]\narticle = 'the'");
    let amounts = [
        ("herb", 1),
        ("herb", 2),
        ("foot", 2),
        ("orb", 1),
        ("ruby", 20),
        ("boots", 1),
        ("boss_key", 3),
        ("torch", 2),
        ("compass", 1),
        ("piece_of_heart", 4),
    ];
    assert_eq!(
        amounts.map(|(item, count)| game.world().describe_item(item, count)),
        [
            "a moon herb",
            "2 moon herbs",
            "2 feet",
            "the orb",
            "20 rubies",
            "boots",
            "3 boss keys",
            "2 torches",
            "a compass",
            "4 pieces of heart"
        ]
    );
}

#[test]
fn a_shop_sells_what_is_of_use_and_says_why_not_otherwise() {
    let rows = "[items.herb]\nheal = 5\nmax = 2\n[items.cloak]\ndefence = 1";
    for (item, sold, refusal) in [
        ("bow", 1, "You have a bow already."),
        ("cloak", 1, "You have a cloak already."),
        ("herb", 2, "You can carry only 2 herbs."),
        ("bomb", 4, "Buy a bomb for 10 coins?"),
    ] {
        let mut game = play(&format!("{{ type = 'shop', at = [2, 2], item = '{item}', price = 10 }}"), rows);
        game.context().give("coin", 100);
        walk(&mut game, RIGHT, 5);
        let words: Vec<String> = (0..4).map(|_| interact(&mut game)).collect();
        wait(&mut game, 2);
        assert_eq!(
            (game.world().count(item), game.world().count("coin"), &*words[3]),
            (sold, 100 - 10 * sold, refusal)
        );
    }
}

#[test]
fn what_there_is_no_room_for_stays_on_the_floor_until_there_is() {
    for giver in ["'chest', at = [2, 2], item = 'herb'", "'herb', at = [1, 2]"] {
        let mut game = play(&format!("{{ type = {giver}, count = 5 }}"), "[items.herb]\nmax = 3");
        walk(&mut game, RIGHT, 2);
        interact(&mut game);
        wait(&mut game, 2);
        assert_eq!((game.world().count("herb"), game.world().room_for("herb")), (3, 0), "{giver}");
        game.context().take("herb", 3);
        put(&mut game, 5, 1);
        put(&mut game, 1, 2);
        assert_eq!((game.world().count("herb"), game.world().all::<Pickup>().len()), (2, 0), "{giver}");
    }
}

#[test]
fn a_consumable_is_used_from_the_inventory_and_never_wasted() {
    let rows = "[player]\nitems = { bow = 1, herb = 3, tonic = 1, amulet = 1 }\n[items.herb]\nheal = 20\n[items.tonic]\nmax_health = 10";
    let mut game = play("", rows);
    hurt_player(&mut game, 30);
    press(&mut game, Button::Inventory);
    let mut after_a_use = || {
        press(&mut game, Button::Interact);
        (game.world().player().health(), game.world().count("herb"))
    };
    assert_eq!([after_a_use(), after_a_use(), after_a_use()], [(90, 2), (100, 1), (100, 1)]);
    walk(&mut game, Vec2::new(0.0, 1.0), 1);
    press(&mut game, Button::Attack);
    assert_eq!((game.world().player().health(), game.world().count("tonic")), (110, 0));
    press(&mut game, Button::Inventory);
    assert!(!game.world().menu_is_open());
}

#[test]
fn a_replaced_heart_heals_by_its_row_wherever_it_comes_from() {
    for giver in
        ["'heart'", "'chest', item = 'heart'", "'pot', item = 'heart'", "'scene', within = 1, script = 'give heart'"]
    {
        let mut game = play(&format!("{{ at = [4, 2], type = {giver} }}"), "[items.heart]\nheal = 37");
        hurt_player(&mut game, 80);
        walk(&mut game, RIGHT, 30);
        interact(&mut game);
        walk(&mut game, RIGHT, 15);
        assert_eq!((game.world().player().health(), game.world().count("heart")), (57, 0), "{giver}");
    }
}

#[test]
fn equipment_changes_damage_defence_and_speed_while_it_is_held() {
    let rows = "[items.sword]\ndamage = 5\n[items.ring]\ndamage_bonus = 3\ndefence = 4\nspeed_bonus = 24";
    for (rings, dealt, taken, speed) in [(0, 5, [10, 2], 96.0), (2, 8, [6, 1], 120.0)] {
        let mut game = play("{ type = 'creature', at = [1, 3], health = 50, movement = 'still' }", rows);
        game.context().give("ring", rings);
        press(&mut game, Button::Attack);
        assert_eq!(game.world().monsters()[0].health(), 50 - dealt);
        defeat_all(&mut game);
        for (damage, taken) in [10, 2].into_iter().zip(taken) {
            let before = game.world().player().health();
            hurt_player(&mut game, damage);
            assert_eq!(before - game.world().player().health(), taken);
            wait(&mut game, 60);
        }
        walk(&mut game, RIGHT, 1);
        assert_eq!(game.world().player().velocity().x, speed);
    }
}

#[test]
fn the_inventory_shows_an_item_as_the_sprite_of_its_name() {
    let teal = Color::rgb(1, 200, 199);
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, 8, 8);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(&[1, 200, 199].repeat(64)).unwrap();
    let mut game = play("", "[player]").with_assets(Assets::new().with_file("sprites/teal_lamp.png", png));
    let shows_teal = |image: Image| (0..image.height()).any(|y| (0..image.width()).any(|x| image.pixel(x, y) == teal));
    press(&mut game, Button::Inventory);
    assert!(!shows_teal(game.screenshot()));
    game.context().give("teal_lamp", 1);
    assert!(shows_teal(game.screenshot()));
}

#[test]
fn rust_defines_an_item_that_a_file_can_place_and_change() {
    let mut herb = Item::default();
    (herb.name, herb.heal, herb.bundle) = ("moon herb".into(), 20, Some(2));
    let mut game = Game::new();
    game.define_item("herb", herb.clone()).unwrap();
    let things = "{ type = 'herb', at = [1, 2] }, { type = 'chest', at = [2, 2], item = 'herb' }";
    game.load_world_text("test.toml", &text(things, "[items.herb]\nheal = 7")).unwrap();
    walk(&mut game, RIGHT, 5);
    press(&mut game, Button::Interact);
    assert_eq!((page(&game), game.world().count("herb")), ("You found a moon herb!".to_owned(), 3));
    assert_eq!(game.world().item("herb").map(|row| row.heal), Some(7));
    herb.swings = true;
    assert!(game.define_item("herb", herb).is_err());
}

#[test]
fn a_placed_heart_container_adds_what_its_row_says_unless_it_says_otherwise() {
    for (keys, health) in [("when = 'cleared'", 150), ("health = 5", 105)] {
        let thing = format!("{{ type = 'heart_container', at = [3, 2], {keys} }}");
        let mut game = play(&thing, "[items.heart_container]\nmax_health = 50");
        walk(&mut game, RIGHT, 30);
        assert_eq!(game.world().player().max_health(), health);
    }
}

#[test]
fn the_checker_knows_that_a_shop_sells_no_second_weapon() {
    for (item, winnable) in [("bow", false), ("bomb", true)] {
        let things = format!(
            "{{ type = 'goal', at = [2, 1], when = 'has 2 {item}' }}, {{ type = 'shop', at = [8, 1], item = '{item}', price = 0 }}"
        );
        let report = Game::new().check_world_text("test.toml", &world_text(CORRIDOR, &things));
        assert_eq!(report.winnable(), Some(winnable), "{report}");
    }
}
