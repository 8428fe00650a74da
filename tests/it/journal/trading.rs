use super::*;
use adventure::kit::TradeMenu;
use adventure::testing::{Script, check_saves};

/// A world with a trader who has these `keys`, beside a player who holds `items`.
fn world(keys: &str, items: &str) -> String {
    let rows = format!("[player]\nitems = {{ {items} }}\n[items.herb]\nheal = 5\nmax = 2\n");
    lone(HALL, &format!("{{ type = 'trader', at = [2, 1], {keys} }}")) + &rows
}

/// The same, with the list open.
fn shop(keys_of_trader: &str, items: &str) -> Game {
    let mut game = load(&world(keys_of_trader, items));
    keys(&mut game, "6 right; 1 interact; 1");
    assert!(game.world().menu::<TradeMenu>().is_some());
    game
}

fn deal(game: &mut Game, times: u32) {
    (0..times).for_each(|_| press(game, Button::Interact));
}

fn counts<const N: usize>(game: &Game, items: [&str; N]) -> [u32; N] {
    items.map(|item| game.world().count(item))
}

#[test]
fn buying_stops_when_the_money_the_stock_or_the_room_runs_out() {
    let cases = [
        ("item = 'nail', count = 4", "nail", 12, 1),
        ("item = 'nail', stock = 1", "nail", 1, 7),
        ("item = 'herb'", "herb", 2, 4),
    ];
    for (ware, item, bought, coins) in cases {
        let mut game = shop(&format!("sells = [{{ {ware}, price = 3 }}]"), "coin = 10");
        deal(&mut game, 6);
        assert_eq!(counts(&game, [item, "coin"]), [bought, coins]);
    }
}

#[test]
fn selling_stops_when_the_goods_or_the_demand_run_out() {
    for (stock, pelts, shells) in [(0, 1, 21), (2, 3, 14)] {
        let buys = format!("currency = 'shell', buys = [{{ item = 'pelt', count = 2, price = 7, stock = {stock} }}]");
        let mut game = shop(&buys, "pelt = 7");
        deal(&mut game, 6);
        assert_eq!(counts(&game, ["pelt", "shell"]), [pelts, shells]);
    }
}

#[test]
fn a_ware_comes_onto_the_list_once_a_deal_has_set_its_flag() {
    let lists = "sells = [{ item = 'ring', price = 1, when = 'friend' }, { item = 'nail', price = 1 }], \
        buys = [{ item = 'pelt', price = 1, sets = 'friend' }]";
    let mut game = shop(lists, "coin = 5, pelt = 1");
    keys(&mut game, "1 interact; 1 right; 1 interact; 1 left; 1 interact");
    assert_eq!(counts(&game, ["nail", "pelt", "ring", "coin"]), [1, 0, 1, 4]);
}

#[test]
fn two_wares_of_one_item_each_have_their_own_stock() {
    let mut game =
        shop("sells = [{ item = 'nail', price = 1, stock = 1 }, { item = 'nail', price = 5, stock = 1 }]", "coin = 20");
    deal(&mut game, 2);
    keys(&mut game, "1 down");
    deal(&mut game, 2);
    assert_eq!(counts(&game, ["nail", "coin"]), [2, 14]);
}

#[test]
fn the_last_row_leaves() {
    let mut game = shop("sells = [{ item = 'nail', price = 1 }]", "coin = 5");
    keys(&mut game, "1 up; 1 interact; 5");
    assert!(!game.world().menu_is_open() && game.world().count("coin") == 5);
}

#[test]
fn a_first_tap_chooses_a_ware_and_a_second_buys_it_also_after_scrolling() {
    let wares: String = (0..12).map(|it| format!("{{ item = 'w{it}', price = 1 }},")).collect();
    let mut game = shop(&format!("sells = [{wares}]"), "coin = 5");
    // The entries are five rows, and the marks that scroll up and down.
    [6, 2].into_iter().for_each(|entry| click(&mut game, entry));
    assert_eq!(game.world().count("coin"), 5);
    click(&mut game, 2);
    assert_eq!(counts(&game, ["w7", "coin"]), [1, 4]);
}

#[test]
fn what_is_sold_stays_so_when_an_update_moves_and_reprices_the_ware() {
    let mut game = shop("sells = [{ item = 'nail', price = 1, stock = 3 }]", "coin = 50");
    deal(&mut game, 2);
    let later = world("sells = [{ item = 'ring', price = 9 }, { item = 'nail', price = 10, stock = 4 }]", "coin = 50");
    let mut game = carried_over(&game, &later);
    keys(&mut game, "1 down");
    deal(&mut game, 5);
    assert_eq!(counts(&game, ["nail", "coin"]), [4, 28]);
}

#[test]
fn the_list_closes_when_an_update_has_removed_its_trader() {
    let mut game = carried_over(&shop("sells = [{ item = 'nail', price = 1 }]", ""), &lone(HALL, ""));
    game.screenshot();
    wait(&mut game, 1);
    assert!(!game.world().menu_is_open());
}

#[test]
fn a_ware_with_a_key_missing_or_misspelt_is_refused_with_its_line() {
    for (ware, why) in [
        ("item = 'nail'", "price"),
        ("item = 'nail', price = 1, count = 0", "at least 1"),
        ("item = 'nail', price = 1, stok = 2", "stok"),
        ("item = 'nail', price = -1", "-1"),
    ] {
        let error = error_of(&world(&format!("sells = [{{ {ware} }}]"), ""));
        assert!(error.contains(why) && error.starts_with("test.toml:8:"), "{error}");
    }
}

/// A world whose door takes a key, which costs 20 coins among much else, and whose chest has so many `pelts` at 5.
fn market(pelts: u32, ware: &str) -> String {
    let junk: String = (0..6).map(|it| format!("{{ item = 'junk{it}', price = 3 }},")).collect();
    let things = format!(
        "{{ type = 'trader', at = [2, 1], sells = [{junk} {{ item = '{ware}', price = 20 }}], \
         buys = [{{ item = 'pelt', price = 5 }}] }}, {{ type = 'chest', item = 'pelt', count = {pelts}, at = [1, 1] }}, \
         {{ type = 'door', at = [5, 2] }}, {{ type = 'goal', at = [6, 2] }}"
    );
    lone("########\n#...####\n#@.....#\n########", &things)
}

#[test]
fn the_bot_sells_all_that_it_has_found_to_buy_the_key() {
    let report = checked(&market(4, "key"));
    assert!(report.winnable() == Some(true) && report.assumed().is_empty(), "{report}");
    adventure::testing::check_winnable(&load(&market(4, "key"))).unwrap();
}

#[test]
fn the_checker_says_that_a_key_cannot_be_had_if_the_money_falls_short_or_it_is_not_on_the_list() {
    let hidden = market(4, "key").replace("price = 20", "price = 20, when = 'has 9 pelt'");
    for text in [market(3, "key"), market(4, "ring"), hidden] {
        assert_eq!(checked(&text).winnable(), Some(false));
    }
}

#[test]
fn the_checker_counts_a_stock() {
    for (stock, is_enough) in [(3, false), (4, true)] {
        let report = checked(&market(9, "key").replace("price = 5", &format!("price = 5, stock = {stock}")));
        assert_eq!(report.winnable() == Some(true), is_enough, "{report}");
    }
}

#[test]
fn the_checker_warns_that_money_spent_on_junk_is_a_dead_end() {
    let report = checked(&market(4, "key"));
    assert!(report.problems().iter().any(|it| it.steps().iter().any(|step| step.words().contains("junk"))), "{report}");
}

#[test]
fn saving_in_every_tick_of_a_visit_changes_nothing() {
    let text =
        world("sells = [{ item = 'nail', price = 1, stock = 2 }], buys = [{ item = 'nail', price = 1 }]", "coin = 5");
    let script =
        Script::parse(&format!("6 right\n{}1 right\n1 interact\n1 pause\n5", "1 interact\n1\n".repeat(4))).unwrap();
    check_saves(|| load(&text), &script, script.ticks()).unwrap();
}
