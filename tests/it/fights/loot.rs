use super::*;

/// How many of `item` lie on the floor.
fn lying(game: &Game, item: &str) -> u32 {
    let pickups = game.world().all::<Pickup>().into_iter().filter_map(|it| game.world().behavior::<Pickup>(it.id()));
    pickups.filter(|pickup| pickup.item == item).map(|pickup| pickup.count).sum()
}

/// Uses the table `name` so many `times`, one by one.
fn roll(game: &mut Game, name: &str, times: u32) {
    (0..times).for_each(|_| drop_loot(game.context(), name, 1, tile(15, 4)));
}

#[test]
fn entries_are_picked_in_proportion_to_their_weights() {
    let table = "one_of = [{ drop = 'a', weight = 6 }, { drop = 'b' }, { weight = 3 }, { drop = 'c', weight = 0 }]";
    let mut game = hall(&format!("[loot.mix]\n{table}"), "");
    roll(&mut game, "mix", 2000);
    // Within four standard deviations.
    assert!(lying(&game, "a").abs_diff(1200) < 88 && lying(&game, "b").abs_diff(200) < 54);
    assert_eq!(lying(&game, "c"), 0);
}

#[test]
fn a_count_is_any_from_the_least_to_the_most() {
    let mut game = hall("[loot.purse]\nalways = [{ drop = 'coin', count = 2, max_count = 4 }]", "");
    let counts = (0..100).map(|_| {
        let before = lying(&game, "coin");
        roll(&mut game, "purse", 1);
        lying(&game, "coin") - before
    });
    assert_eq!(std::collections::BTreeSet::from_iter(counts), [2, 3, 4].into());
}

#[test]
fn an_entry_whose_condition_fails_leaves_its_chance_to_the_others() {
    let mut game = hall("[loot.mix]\none_of = [{ drop = 'a', weight = 1000000, when = 'lucky' }, { drop = 'b' }]", "");
    roll(&mut game, "mix", 10);
    game.context().set_flag("lucky", true);
    roll(&mut game, "mix", 7);
    assert_eq!((lying(&game, "a"), lying(&game, "b")), (7, 10));
}

#[test]
fn monsters_and_pots_drop_tables_within_tables() {
    let rows = "[loot.inner]\npicks = 3\none_of = [{ drop = 'coin', count = 2 }]\n\
        [loot.outer]\nalways = [{ drop = 'key' }, { drop = 'inner', count = 2 }]";
    let mut game =
        hall(rows, "{ type = 'slime', at = [15, 4], drop = 'outer' }, { type = 'pot', at = [9, 2], item = 'outer' }");
    let (slime, pot) = (first(&game), game.world().all::<Breakable>()[0].id());
    [slime, pot].into_iter().for_each(|id| strike(&mut game, id, 99, "sword"));
    assert_eq!((lying(&game, "key"), lying(&game, "coin")), (2, 2 * 2 * 3 * 2));
}

#[test]
fn a_circle_of_tables_is_refused_at_its_line() {
    let rows = "[loot.a]\nalways = [{ drop = 'b' }, { drop = 'coin' }]\n[loot.b]\none_of = [{ drop = 'a' }]";
    let report = checked(rows, "{ type = 'key', at = [2, 1] }", "key = 'key'");
    let problem = &report.problems()[0];
    assert!(problem.is_error() && problem.message().contains("circle") && problem.line() == Some(2), "{problem:?}");
    let message = refusal(rows, "");
    assert!(message.contains("hall.toml:2:") && message.contains("circle"), "{message}");
}

#[test]
fn a_circle_of_a_programs_tables_drops_nothing() {
    let (mut game, mut table) = (hall("", ""), adventure::catalog::Loot::default());
    table.always = ["a", "coin"].map(adventure::catalog::LootEntry::new).into();
    game.define_loot("a", table).unwrap();
    roll(&mut game, "a", 1);
    assert!(lying(&game, "coin") == 0 && game.warnings()[0].contains("circle"));
}

#[test]
fn tables_that_multiply_each_other_stop_at_a_limit() {
    let table = |level: u32| {
        format!("[loot.t{level}]\npicks = 100\none_of = [{{ drop = 't{}', count = 4000000000 }}]\n", level + 1)
    };
    let rows = String::from_iter((0..12).map(table)) + "[types.t12]\nlike = 'bat'";
    let mut game = hall(&rows, "");
    roll(&mut game, "t0", 1);
    assert!((1..=200).contains(&game.world().monster_count()));
}

#[test]
fn the_checker_counts_on_a_sure_drop_and_not_on_one_by_chance() {
    let winnable = |table: &str| {
        let rows = format!("[loot.keys]\n{table}\n[loot.hoard]\nalways = [{{ drop = 'keys' }}]");
        checked(&rows, "{ type = 'slime', at = [4, 2], drop = 'hoard' }", "key = 'key'").winnable()
    };
    assert_eq!(winnable("always = [{ drop = 'key' }]"), Some(true));
    assert_eq!(winnable("one_of = [{ drop = 'key' }]"), Some(true));
    assert_eq!(winnable("one_of = [{ drop = 'key' }, {}]"), None);
    assert_eq!(winnable("always = [{ drop = 'key', count = 0, max_count = 1 }]"), None);
    assert_eq!(winnable("always = [{ drop = 'coin' }]"), Some(false));
}

#[test]
fn a_misspelt_table_and_a_senseless_entry_are_reported() {
    let report = checked("[loot.treasure]", "{ type = 'slime', at = [4, 2], drop = 'tresure' }", "when = 'cleared'");
    assert!(report.problems()[0].message().contains("did you mean \"treasure\"?"), "{:?}", report.problems());
    assert!(refusal("[loot.a]\nalways = [{ drop = 'key', weight = 2 }]", "").contains("move it to \"one_of\""));
    assert!(refusal("[loot.a]\none_of = [{ drop = 'key', count = 3, max_count = 2 }]", "").contains("less than"));
}
