//! Weapons that are rows, and what their tags open.

use super::*;
use adventure::kit::{Inventory, Projectile, Weapon};

/// A player who holds the item `it` of `row` and faces east, with `things` about.
fn armed(row: &str, things: &str) -> Game {
    let rows =
        format!("[player]\nitems = {{ it = 1 }}\n[types.flame]\nlike = 'aura'\nside = 'player'\n[items.it]\n{row}");
    let mut game = play(things, &rows);
    walk(&mut game, RIGHT, 1);
    game
}

#[test]
fn each_kind_of_weapon_deals_its_damage_with_its_tag() {
    let kinds = [
        "swings = true\non_attack = false",
        "shoots = 'orb'",
        "throws = 'star'",
        "lays = 'pot'\nfuse = 5",
        "spawns = 'flame'",
    ];
    for kind in kinds {
        for (weakness, left) in [("holy", 43), ("IT", 43), ("sword", 50)] {
            let target = format!(
                "{{ type = 'creature', at = [2.4, 2], health = 50, movement = 'still', weakness = '{weakness}' }}"
            );
            let mut game = armed(&format!("{kind}\ndamage = 7\ntag = 'holy'"), &target);
            press(&mut game, Button::Item);
            wait(&mut game, 15);
            assert_eq!((game.world().monsters()[0].health(), game.warnings()), (left, vec![]), "{kind}, {weakness}");
        }
    }
}

#[test]
fn a_weapon_waits_for_its_cooldown_and_uses_up_its_ammunition() {
    for (button, key) in [(Button::Item, ""), (Button::Attack, "on_attack = true")] {
        let mut game =
            armed(&format!("shoots = 'orb'\nshot_speed = 1\ncooldown = 10\nammo = 'mana'\nsupply = 4\n{key}"), "");
        hold(&mut game, Input::new().with_button(button), 25);
        assert_eq!((game.world().all::<Projectile>().len(), game.world().count("mana")), (3, 1));
        hold(&mut game, Input::new().with_button(button), 50);
        assert_eq!((game.world().all::<Projectile>().len(), game.world().count("mana")), (4, 0));
    }
}

#[test]
fn attack_uses_the_last_weapon_for_it_that_is_held() {
    let mut game = armed(
        "like = 'sword'\ndamage = 30",
        "{ type = 'brute', at = [2.5, 2], movement = 'still', weakness = 'sword' }",
    );
    game.context().give("sword", 1);
    press(&mut game, Button::Attack);
    assert_eq!(game.world().monsters()[0].health(), 30);
}

#[test]
fn a_replaced_weapon_keeps_what_its_row_does_not_change() {
    let target = "{ type = 'brute', at = [6, 2], movement = 'still' }, { type = 'bow', at = [1, 2] }";
    let mut game = play(target, "[items.bow]\ndamage = 25\n[items.boomerang]\nheal = 5");
    game.context().give("boomerang", 1);
    walk(&mut game, RIGHT, 1);
    press(&mut game, Button::Item);
    wait(&mut game, 30);
    assert_eq!((game.world().monsters()[0].health(), game.world().count("arrow")), (35, 14));
    assert_eq!(Vec::from_iter(Inventory::weapons(game.world()).into_iter().map(Weapon::item)), ["bow"]);
}

#[test]
fn a_weapon_that_code_adds_wins_over_the_row_of_its_name() {
    let mut game = armed("shoots = 'orb'", "");
    Inventory::add(game.context(), Weapon::new("it"));
    game.load(&game.save().unwrap()).unwrap();
    press(&mut game, Button::Item);
    assert_eq!(
        (Inventory::in_hand(game.world()), game.world().all::<Projectile>()),
        (Some(&Weapon::new("it")), vec![])
    );
}

#[test]
fn the_game_and_the_checker_agree_on_what_a_tool_or_a_weakness_takes() {
    let rows = "[items.wand]\nshoots = 'orb'\ntag = 'magic'\ndamage = 50\n[items.sling]\nshoots = 'coin'\ndamage = 50";
    for guard in
        ["'switch', tool = 'magic'", "'pot', tool = 'wand'", "'creature', movement = 'still', weakness = 'Magic'"]
    {
        for (held, works) in [("wand", true), ("sling", false)] {
            let things = format!(
                "{{ type = '{held}', at = [2, 1] }}, {{ at = [6, 1], sets = 'done', type = {guard} }},
                 {{ type = 'goal', at = [1, 1], when = 'done' }}"
            );
            let world = world_text(CORRIDOR, &things) + rows;
            let report = Game::new().check_world_text("test.toml", &world);
            // A monster may drop what the model does not know of, so only a win is certain there.
            assert_eq!(report.winnable() == Some(true), works, "{guard}, {held}: {report}");
            let mut game = load(&world);
            walk(&mut game, RIGHT, 12);
            press(&mut game, Button::Item);
            wait(&mut game, 40);
            assert_eq!(game.world().flag("done"), works, "{guard}, {held}");
        }
    }
}

#[test]
fn the_checker_knows_what_is_held_at_the_start_dropped_as_a_type_and_past_a_limit() {
    let slayer = "{ type = 'bat', at = [3, 1], drop = 'ring' }";
    for (things, rows, winnable) in [
        ("", "[player]\nitems = { key = 2 }", true),
        ("", "[player]\nitems = { key = 1 }", false),
        (slayer, "[types.ring]\nlike = 'key'\ncount = 2", true),
        (slayer, "[types.ring]\nlike = 'key'", false),
        ("{ type = 'key', at = [3, 1], count = 2 }", "[items.key]\nmax = 1", false),
    ] {
        let things = format!("{{ type = 'goal', at = [8, 1], when = 'has 2 key' }}, {things}");
        let report = Game::new().check_world_text("test.toml", &(world_text(CORRIDOR, &things) + rows));
        assert_eq!(report.winnable(), Some(winnable), "{rows}: {report}");
    }
}

#[test]
fn a_tool_that_is_nearly_a_weapons_does_not_load() {
    let error =
        error_of("{ type = 'switch', at = [3, 1], tool = 'magik' }", "[items.wand]\nshoots = 'orb'\ntag = 'magic'");
    assert!(error.ends_with(r#""tool" of "switch": there is no choice "magik"; did you mean "magic"?"#), "{error}");
}

#[test]
fn the_inventory_chooses_among_weapons_for_attack_and_a_save_keeps_the_choice() {
    let rows = "[player]\nitems = { sword = 1, axe = 1 }\n[items.axe]\nswings = true\n[items.mace]\nswings = true";
    let mut game = play("{ type = 'pot', at = [2, 2], tool = 'sword', sets = 'broken' }", rows);
    let swing = |game: &mut Game| {
        walk(game, RIGHT, 2);
        press(game, Button::Attack);
        wait(game, 30);
        game.world().flag("broken")
    };
    assert!(!swing(&mut game));
    press(&mut game, Button::Inventory);
    walk(&mut game, Vec2::new(0.0, 1.0), 1);
    press(&mut game, Button::Interact);
    press(&mut game, Button::Inventory);
    let mut loaded = Game::new();
    loaded.load(&game.save().unwrap()).unwrap();
    assert!(swing(&mut loaded));
    // A new weapon is taken up at once.
    game.context().give("mace", 1);
    assert!(!swing(&mut game));
    assert!(!game.context().wield("bow") && game.context().wield("sword") && swing(&mut game));
}

#[test]
fn the_checker_follows_what_is_spawned_and_any_weapon_that_explodes() {
    let rows = "[types.thief]\nlike = 'bat'\ndrop = 'key'\n[types.ghoul]\nlike = 'thief'\nweakness = 'bow'\n\
        [items.charm]\nspawns = 'key'\n[items.mine]\nlays = 'pot'";
    for (thing, winnable) in [
        ("'spawner', monster = 'thief'", Some(true)),
        ("'spawner', monster = 'thief', total = 1", Some(true)),
        ("'spawner', monster = 'key'", Some(true)),
        ("'wave', monster = 'thief'", Some(true)),
        ("'spawner', monster = 'bat'", Some(false)),
        ("'charm'", None),
        ("'mine' }, { at = [3, 1], type = 'cracked_wall', item = 'key'", Some(true)),
    ] {
        let things = format!("{{ at = [2, 1], type = {thing} }}, {{ type = 'goal', at = [8, 1], when = 'has key' }}");
        let report = Game::new().check_world_text("test.toml", &(world_text(CORRIDOR, &things) + rows));
        assert_eq!(report.winnable(), winnable, "{thing}: {report}");
    }
    for thing in ["monster = 'ghoul'", "monster = 'thief', when = 'has bow'"] {
        let things =
            format!("{{ at = [2, 1], type = 'wave', {thing} }}, {{ type = 'goal', at = [8, 1], when = 'has key' }}");
        let report = Game::new().check_world_text("test.toml", &(world_text(CORRIDOR, &things) + rows));
        assert_ne!(report.winnable(), Some(true), "{thing}: {report}");
    }
}

#[test]
fn the_checker_says_when_a_fight_must_be_won_with_no_weapon() {
    let things = "{ type = 'bat', at = [3, 1], drop = 'key' }, { type = 'goal', at = [8, 1], when = 'has key' }";
    for (items, unarmed) in [("coin = 1", true), ("sword = 1", false)] {
        let world = format!("{}[player]\nitems = {{ {items} }}", world_text(CORRIDOR, things));
        let report = Game::new().check_world_text("test.toml", &world).to_string();
        assert_eq!(report.contains("with no weapon"), unarmed, "{report}");
    }
}
