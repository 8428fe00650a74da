//! The quest log, the map and the trader's list.

mod map;
mod quests;
mod trading;

use crate::puzzles::{checked, keys, lone, put};
use crate::things::{load, press, wait};
use adventure::kit::{InventoryMenu, Journal, Page, QuestStatus};
use adventure::prelude::*;

/// The player starts in column 1 of row 1.
const HALL: &str = "########\n#@.....#\n########";

/// The page of the inventory that is open, if any.
fn page(game: &Game) -> Option<Page> {
    game.world().menu::<InventoryMenu>().map(InventoryMenu::page)
}

/// Clicks the menu's entry with this number, and lets go.
fn click(game: &mut Game, entry: usize) {
    game.tick(&Input::new().with_click(entry));
    wait(game, 1);
}

/// Sets or clears a flag, and lets a tick pass.
fn flag(game: &mut Game, name: &str, on: bool) {
    game.context().set_flag(name, on);
    wait(game, 1);
}

/// The game that a save of `game` becomes in the world of `text`.
fn carried_over(game: &Game, text: &str) -> Game {
    let mut next = load(text);
    next.load(&game.save().unwrap()).unwrap();
    next
}

fn error_of(text: &str) -> String {
    Game::new().load_world_text("test.toml", text).unwrap_err().to_string()
}

#[test]
fn next_item_goes_round_the_pages_that_a_game_has() {
    let (quest, map) = ("[quests.a]\ntitle = 'A'\nstages = [{ text = 'Go.' }]\n", "[game]\nmap = true\n");
    let all = [Page::Items, Page::Quests, Page::Map];
    for (more, pages) in [("", &all[..1]), (quest, &all[..2]), (map, &[all[0], all[2]]), (&[quest, map].concat(), &all)]
    {
        let mut game = load(&format!("{}[player]\nhealth = 30\n{more}", lone(HALL, "")));
        press(&mut game, Button::Inventory);
        for expected in pages.iter().cycle().take(7) {
            assert_eq!(page(&game), Some(*expected));
            press(&mut game, Button::NextItem);
        }
        press(&mut game, Button::Inventory);
        assert!(!game.world().menu_is_open());
    }
}

#[test]
fn a_player_with_no_inventory_of_their_own_gets_to_the_pages_and_only_if_there_are_any() {
    for (more, opened) in [("", None), ("[game]\nmap = true", Some(Page::Items))] {
        let mut game = load(&(lone(HALL, "") + more));
        press(&mut game, Button::Inventory);
        assert_eq!(page(&game), opened);
    }
}

#[test]
fn a_meter_is_not_among_the_items_that_the_inventory_lists() {
    for (meter, left) in [("", 2), ("#4080ff", 3)] {
        let rows = format!("[player]\nitems = {{ sap = 3 }}\n[items.sap]\nmax_health = 1\nmax = 9\nmeter = '{meter}'");
        let mut game = load(&(lone(HALL, "") + &rows));
        keys(&mut game, "1 inventory; 2; 1 interact");
        assert_eq!(game.world().count("sap"), left);
    }
}

#[test]
fn a_game_with_no_quests_and_no_map_keeps_no_journal() {
    let mut game = load(&crate::things::world_text(crate::things::ROOM, ""));
    keys(&mut game, "60 left");
    assert!(game.world().screen().name() == "yard" && game.world().state::<Journal>().is_none());
}

#[test]
fn the_frozen_save_goes_on_from_the_middle_of_its_puzzle_with_its_quests_and_its_stock() {
    let mut game = Game::new();
    game.load_world("tests/samples/save_1_journal/world.toml").unwrap();
    game.load_from("tests/samples/save_1_journal/game.save").unwrap();
    let world = game.world();
    assert_eq!((page(&game), Journal::stage(world, "cat")), (Some(Page::Map), Some(1)));
    assert_eq!(Journal::status(world, "pelts"), Some(QuestStatus::Failed));
    assert!(Journal::has_visited(world, "village") && !Journal::has_visited(world, "cellar"));
    keys(&mut game, "1 pause; 2");
    put(&mut game, 5, 3);
    keys(&mut game, "6 up; 1 interact; 4");
    assert_eq!(Journal::status(game.world(), "cat"), Some(QuestStatus::Done));
    put(&mut game, 0, 3);
    keys(&mut game, "10 left");
    put(&mut game, 2, 2);
    game.context().give("coin", 50);
    keys(&mut game, "6 right; 1 interact; 1; 1 interact; 1; 1 interact; 1");
    assert_eq!(game.world().count("fish"), 2);
}
