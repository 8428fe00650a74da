use super::*;

#[test]
fn the_title_holds_the_clock_until_its_first_choice_starts_the_game() {
    let mut game = room(HALL, "");
    game.context().open_menu(TitleMenu::new("Moonrise"));
    wait(&mut game, 10);
    assert_eq!(game.world().now(), 0);
    tap_with(&mut game, Input::new().with_button(Button::Attack).with_button(Button::Interact));
    assert_eq!(game.world().now(), 1);
}

#[test]
fn the_other_choices_of_the_title_ask_the_window() {
    let mut game = room(HALL, "");
    game.context().open_menu(TitleMenu::new("Moonrise"));
    for request in [Request::Load, Request::Settings, Request::Quit] {
        tap_with(&mut game, Input::new().with_movement(Vec2::new(0.0, 1.0)));
        game.tick(&Input::new().with_button(Button::Attack));
        assert_eq!((game.requests(), game.world().menu_is_open()), (&[request][..], true));
    }
}

#[test]
fn the_inventory_stops_the_clock_and_changes_the_weapon_in_hand() {
    let mut game = hero_in(HALL, "", &[("bow", 1), ("boomerang", 1), ("bomb", 1)]);
    tap(&mut game, Button::Inventory);
    let opened = game.world().now();
    tap_with(&mut game, Input::new().with_movement(-EAST));
    assert_eq!((Inventory::in_hand(game.world()).unwrap().item(), game.world().now()), ("boomerang", opened));
    hold(&mut game, Input::new().with_button(Button::Inventory), 5);
    assert_eq!((game.world().menu_is_open(), game.world().now()), (false, opened + 4));
}

#[test]
fn a_long_inventory_scrolls_to_its_end_and_no_further() {
    let mut game = hero_in(HALL, "", &[]);
    (0..9).for_each(|number| game.context().give(&format!("thing_{number}"), 1));
    tap(&mut game, Button::Inventory);
    let menus = [(); 3].map(|()| {
        let menu = game.world().menu::<InventoryMenu>().cloned();
        tap_with(&mut game, Input::new().with_movement(Vec2::new(0.0, 1.0)));
        menu
    });
    assert!(menus[0] != menus[1] && menus[1] == menus[2]);
}
