//! Loading a save into a world whose names have changed.

use super::updates::{game, played, world};
use super::*;
use adventure::kit::{Inventory, Journal, QuestStatus};
use adventure::testing::run_script;

/// A game of a world that has `renamed` its flags so, with `flags` set.
fn with_flags(renamed: &str, flags: &[&str]) -> Game {
    let mut game = played(&world("", &format!("renamed.flags = [{renamed}]")), "1");
    flags.iter().for_each(|flag| game.context().set_flag(flag, true));
    game
}

/// Which of the flags `a` to `d` are set once `old` is loaded into a world that has `renamed` them so.
fn flags_after(old: &Game, renamed: &str) -> String {
    let new = reloaded(old, with_flags(renamed, &[]));
    ["a", "b", "c", "d"].into_iter().filter(|flag| new.world().flag(flag)).collect()
}

#[test]
fn a_save_follows_just_the_renames_that_came_after_it() {
    let (first, second, third) = ("{ a = 'b' }", "{ a = 'b' }, { b = 'c' }", "{ a = 'b' }, { b = 'c' }, { a = 'd' }");
    assert_eq!(flags_after(&with_flags("", &["a"]), third), "c");
    assert_eq!(flags_after(&with_flags(first, &["b"]), third), "c");
    // Here the first name has been given to a new flag.
    assert_eq!(flags_after(&with_flags(first, &["a"]), first), "a");
    assert_eq!(flags_after(&with_flags(second, &["a", "c"]), third), "cd");
}

#[test]
fn names_can_be_changed_back_and_swapped() {
    let back = "{ a = 'b' }, { b = 'a' }";
    assert_eq!(flags_after(&with_flags("", &["a"]), back), "a");
    assert_eq!(flags_after(&with_flags("{ a = 'b' }", &["b"]), back), "a");
    assert_eq!(flags_after(&with_flags(back, &["a"]), &format!("{back}, {{ a = 'b' }}")), "b");
    assert_eq!(flags_after(&with_flags("", &["b"]), "{ a = 'c' }, { b = 'a' }, { c = 'b' }"), "a");
}

#[test]
fn what_was_taken_or_defeated_stays_so_under_its_new_name() {
    let version = |item: &str, class: &str, renamed: &str| {
        let things = format!("{{ type = '{item}', at = [2, 1] }}, {{ type = '{class}', at = [9, 3] }}");
        let rows = format!("items.{item}.heal = 5\ntypes.{class} = {{ like = 'slime', speed = 0, drop = '{item}' }}");
        world(&things, &format!("player.items.{item} = 2\n{rows}\n{renamed}"))
    };
    let mut old = played(&version("herb", "gob", ""), "20 right");
    let monster = old.world().everywhere::<adventure::kit::Creature>()[0].id();
    old.context().hurt(monster, 1000);
    run_script(&mut old, "2").unwrap();
    let renamed = "renamed = { items = { herb = 'leaf' }, types = { gob = 'goblin' } }";
    let new = reloaded(&old, game(&version("leaf", "goblin", renamed)));
    let world = new.world();
    assert_eq!((world.items(), world.monster_count()), (vec![("leaf".to_owned(), 3)], 0));
    let dropped = world.all::<Pickup>().into_iter().map(|it| world.behavior::<Pickup>(it.id()).unwrap().item.clone());
    assert_eq!(Vec::from_iter(dropped), ["leaf"]);
}

#[test]
fn the_weapon_in_hand_stays_in_hand_and_brings_no_more_ammunition() {
    let version = |wand: &str, renamed: &str| {
        let rows =
            format!("items.{wand} = {{ shoots = 'orb', ammo = 'spark', supply = 5 }}\nitems.sling.shoots = 'orb'");
        world("", &format!("player.items = {{ {wand} = 1, sling = 1 }}\n{rows}\n{renamed}"))
    };
    let mut old = played(&version("wand", ""), "2");
    Inventory::hold(old.context(), "wand");
    run_script(&mut old, "1 item\n1").unwrap();
    let mut new = reloaded(&old, game(&version("staff", "renamed.items.wand = 'staff'")));
    run_script(&mut new, "2").unwrap();
    assert_eq!((Inventory::in_hand(new.world()).unwrap().item(), new.world().count("spark")), ("staff", 4));
}

#[test]
fn a_script_that_is_playing_goes_on_with_the_new_names() {
    let version = |flag: &str, item: &str, renamed: &str| {
        let script = format!("['wait 60', 'set {flag}', 'if {flag}', 'give 2 {item}', 'end']");
        world(&format!("{{ type = 'coin', at = [2, 1], on_touch = {script} }}"), renamed)
    };
    let old = played(&version("seen", "ore", ""), "20 right");
    assert!(!old.world().flag("seen"));
    let mut new = reloaded(&old, game(&version("met", "iron", "renamed = { flags.seen = 'met', items.ore = 'iron' }")));
    run_script(&mut new, "80").unwrap();
    assert_eq!((new.world().flag("met"), new.world().flag("seen"), new.world().count("iron")), (true, false, 2));
}

#[test]
fn a_field_follows_the_file_when_its_name_is_changed_and_then_replaced() {
    let old = played(&world("{ type = 'plate', at = [4, 1], sets = 'a' }", ""), "1");
    let mut new = reloaded(&old, game(&world("{ type = 'plate', at = [4, 1], sets = 'c' }", "renamed.flags.a = 'b'")));
    run_script(&mut new, "30 right").unwrap();
    assert_eq!(["a", "b", "c"].map(|flag| new.world().flag(flag)), [false, false, true]);
}

#[test]
fn a_frozen_save_that_knows_its_worlds_renames_follows_only_a_later_one() {
    let text = std::fs::read_to_string(sample("save_1_renamed/world.toml")).unwrap();
    let later = text
        .replace("quests.the_gate", "quests.gates")
        .replace("\"the_gate\" }", "\"the_gate\" }, { the_gate = \"gates\" }");
    let mut game = game(&later);
    game.load_from(sample("save_1_renamed/renamed.save")).unwrap();
    let world = game.world();
    assert_eq!((world.flag("lever"), world.flag("gate_open"), world.count("moon_herb")), (true, false, 2));
    assert_eq!(
        (Journal::status(world, "gates"), Journal::status(world, "the_gate")),
        (Some(QuestStatus::Active), None)
    );
}

#[test]
fn a_mistake_in_the_table_of_renames_is_explained() {
    for (renamed, expected) in [
        ("renamed.flag.a = 'b'", "[renamed] has no key \"flag\"; did you mean \"flags\"?"),
        ("renamed.flags = ['a', 'b']", "must be old names with their new ones, such as [{ lever = \"gate_open\" }]"),
        ("renamed.flags.a = ''", "\"a\" must be given its new name, in quotes"),
    ] {
        let error = Game::new().load_world_text("world.toml", &world("", renamed)).unwrap_err().to_string();
        assert!(error.contains("world.toml:3:") && error.contains(expected), "{error}");
    }
}
