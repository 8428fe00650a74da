use super::*;

fn lying(game: &Game) -> Vec<u32> {
    game.world().all::<Gem>().iter().map(|gem| game.world().behavior::<Gem>(gem.id()).unwrap().points()).collect()
}

#[test]
fn levels_come_one_at_a_time_and_their_costs_go_on_rising() {
    let mut game = Game::new();
    let cx = game.context();
    Experience::set_costs(cx, &[1, 2, 5]);
    Experience::gain(cx, 1 + 2 + 5 + 8 + 11 + 7);
    let levels: Vec<_> = std::iter::from_fn(|| Experience::level_up(cx).then(|| Experience::level(cx))).collect();
    assert_eq!((levels, Experience::progress(cx)), (vec![2, 3, 4, 5, 6], 0.5));
}

#[test]
fn a_gem_is_taken_by_touch_or_drawn_in_from_nearby() {
    let gems = [(5, 1), (9, 10), (20, 100)].map(|(x, n)| format!("{{ type = \"gem\", at = [{x}, 4], points = {n} }}"));
    let mut game = room(HALL, &gems.join(","));
    hold(&mut game, Input::new().with_movement(EAST), 10);
    assert_eq!(Experience::points(game.world()), 1);
    Gem::attract(game.context(), 80.0);
    wait(&mut game, 60);
    assert_eq!((Experience::points(game.world()), lying(&game)), (11, vec![100]));
}

#[test]
fn dropped_gems_merge_and_are_capped_but_no_point_is_lost() {
    let mut game = Game::new().with_arena(Vec2::splat(2000.0));
    Gem::drop(game.context(), tile(1, 1), 2);
    Gem::drop(game.context(), tile(1, 1) + EAST * 5.0, 3);
    assert_eq!(lying(&game), [5]);
    for (column, row) in (0..20).flat_map(|column| (0..20).map(move |row| (column, row))) {
        Gem::drop(game.context(), tile(4 + 2 * column, 4 + 2 * row), 1);
    }
    assert_eq!((lying(&game).len(), lying(&game).iter().sum::<u32>()), (250, 405));
}

fn upgrades(items: &[&str]) -> Vec<Upgrade> {
    items.iter().map(|item| Upgrade::new(item, item, "").with_ranks(1)).collect()
}

fn offered(game: &Game) -> Vec<String> {
    game.world().menu::<UpgradeMenu>().unwrap().offers().iter().map(|offer| offer.item().to_owned()).collect()
}

#[test]
fn the_chosen_upgrade_gives_its_item_but_a_key_meant_for_the_fight_chooses_nothing() {
    let mut game = room(HALL, "");
    assert!(UpgradeMenu::offer(game.context(), "Level 2", &upgrades(&["a", "b", "c", "d", "e"])));
    let offers = offered(&game);
    tap(&mut game, Button::Attack);
    wait(&mut game, 20);
    assert_eq!((offers.len(), game.world().items(), game.world().now()), (3, vec![], 0));
    tap_with(&mut game, Input::new().with_movement(Vec2::new(0.0, 1.0)));
    tap(&mut game, Button::Attack);
    assert_eq!((game.world().items(), game.world().now()), (vec![(offers[1].clone(), 1)], 1));
}

#[test]
fn an_upgrade_at_its_top_rank_is_not_offered() {
    let mut game = room(HALL, "");
    game.context().give("a", 1);
    assert!(!UpgradeMenu::offer(game.context(), "", &upgrades(&["a"])) && !game.world().menu_is_open());
    assert!(UpgradeMenu::offer(game.context(), "", &upgrades(&["a", "b"])));
    assert_eq!(offered(&game), ["b"]);
}
