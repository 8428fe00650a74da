//! Where grounds and abilities meet the rest: edges, scenes, teleporters, drops and a game's own player.

use super::*;

/// A game whose first screen, `#@..`, leads east to one with this `map`.
fn two_screens(item: &str, map: &str) -> Game {
    load(&format!("{}edges = {{ east = 'next' }}\n[screens.next]\nmap = '{map}'", text(item, "#@..", "")))
}

fn screen(game: &Game) -> &str {
    game.world().screen().name()
}

#[test]
fn a_ground_hurts_as_often_as_it_says_and_shields_from_no_monster() {
    let sting = "[grounds.mud]\ndamage = 1\nevery = 10";
    let mut game = load(&(text("key", "@mmmmmmm", "") + sting));
    walk_to(&mut game, 72.0);
    let before = health(&game);
    keys(&mut game, "300");
    assert_eq!(health(&game), before - 30);
    let player = game.world().player().id();
    game.context().hurt(player, 20);
    keys(&mut game, "10");
    assert_eq!(health(&game), before - 51);
}

#[test]
fn a_key_that_falls_beyond_holes_a_gate_or_deep_water_comes_within_reach() {
    for map in ["@..OOO...", "@..G.....", "@..www...", "@..LLL..."] {
        let mut game = play("gloves", map, "{ type = 'dummy', at = [7, 0], drop = 'key' }");
        let dummy = monster(&game).id();
        game.context().hurt(dummy, 1000);
        keys(&mut game, "30; 22 right; 20");
        assert_eq!((game.world().count("key"), health(&game)), (1, 100), "{map}");
    }
}

#[test]
fn what_is_shut_at_the_next_screens_edge_keeps_the_player_out() {
    let cases =
        [("key", "G...", "here"), ("key", "ww..", "here"), ("flippers", "ww..", "next"), ("key", "v...", "here")];
    for (item, map, wanted) in cases {
        let mut game = two_screens(item, map);
        keys(&mut game, "40 right; 60");
        assert_eq!(screen(&game), wanted, "{item} {map}");
    }
}

#[test]
fn one_who_falls_before_any_footing_goes_back_to_the_screen_before() {
    for map in ["OOOO.", "cccc.", ">>O.."] {
        let mut game = two_screens("key", map);
        keys(&mut game, "26 right; 400");
        assert_eq!((screen(&game), tile(&game), health(&game)), ("here", (3, 0), 95), "{map}");
    }
}

#[test]
fn holes_that_lead_round_in_a_circle_are_plain_holes() {
    let mut game = load(&(text("key", "@O.", "") + "below = 'cellar'\n[screens.cellar]\nmap = '.O.'\nbelow = 'here'"));
    keys(&mut game, "10 right; 100");
    assert_eq!((screen(&game), tile(&game), health(&game)), ("here", (0, 0), 95));
}

#[test]
fn nobody_is_put_back_on_spikes() {
    let mut game = play("key", "@..O.", "{ type = 'spikes', at = [2, 0], damage = 0 }");
    keys(&mut game, "30 right; 100");
    assert_eq!(tile(&game), (1, 0));
}

#[test]
fn a_scene_drops_nobody_off_a_platform_or_out_of_a_jump() {
    let coin = |column: u32| format!("{{ type = 'coin', at = [{column}, 0], on_touch = 'wait 90' }},");
    let mut game = play("key", "@OOOOOO.", &(coin(3) + "{ type = 'platform', at = [1, 0], route = [[6, 0]] }"));
    keys(&mut game, "10 right; 200");
    assert_eq!((game.world().count("coin"), tile(&game), health(&game)), (1, (6, 0), 100));

    let mut game = play("feather", "@.O..", &coin(2));
    walk_to(&mut game, 26.0);
    keys(&mut game, "1 right item; 200");
    assert_eq!((game.world().count("coin"), tile(&game), health(&game)), (1, (3, 0), 100));
}

#[test]
fn a_hop_over_the_screens_edge_needs_room_on_the_other_side() {
    for (below, wanted) in [("###\\n...", "here"), ("~~~\\n...", "here"), ("...\\n...", "next")] {
        let south = format!("edges = {{ south = 'next' }}\n[screens.next]\nmap = \"{below}\"");
        let mut game = load(&(text("key", ".@.\nvvv", "") + &south));
        keys(&mut game, "20 down; 60");
        assert_eq!(screen(&game), wanted, "{below}");
    }
}

#[test]
fn a_teleporter_ends_a_roll_and_leaves_a_swimmer_in_the_water() {
    let pad = "{ type = 'teleporter', at = [1, 0], to_at = [6, 0] }";
    for (item, map, script) in [("boots", "@........", "1 right item; 60"), ("flippers", "@.wwwwwww.", "8 right; 60")] {
        let mut game = play(item, map, pad);
        keys(&mut game, script);
        assert_eq!(tile(&game), (6, 0), "{item}");
    }
}

#[test]
fn an_ability_with_no_button_comes_with_its_supply() {
    let text = text("scroll", "@.", "").replace("\"spin\" }", "'spin', ammo = 'magic', cost = 5, supply = 12 }");
    let mut game = load(&text);
    keys(&mut game, "5");
    assert_eq!(game.world().count("magic"), 12);
}

#[test]
fn a_player_who_has_a_defence_of_their_own_keeps_that_of_an_ability() {
    #[derive(Clone)]
    struct Knight(adventure::kit::Hero);
    impl Player for Knight {
        fn base(&self) -> Option<&dyn Player> {
            Some(&self.0)
        }
        fn base_mut(&mut self) -> Option<&mut dyn Player> {
            Some(&mut self.0)
        }
        fn defend(&mut self, _: &mut Context, hit: Hit) -> Option<Hit> {
            Some(hit)
        }
    }
    let mut game = Game::new();
    game.set_prototype_player(Knight(Default::default()));
    game.load_world_text("w.toml", &text("shield", "@...", "{ type = 'chaser', at = [3, 0] }")).unwrap();
    keys(&mut game, "2 right; 300 item");
    assert_eq!((game.world().ability(), health(&game)), (Some("block"), game.world().player().max_health()));
}

#[test]
fn a_platform_that_would_leave_its_screen_is_warned_of() {
    let game = play("key", "@OO.", "{ type = 'platform', at = [1, 0], route = [[700, -9]] }");
    assert!(game.warnings()[0].contains("leads off that screen"));
}

#[test]
fn whatever_interact_would_reach_is_lifted_or_gripped_though_the_mouse_aims_away() {
    let aimed = |input: Input| input.with_aim(Vec2::new(0.0, -1.0));
    for (thing, x, ability) in [("pot", 22.0, "lift"), ("pot", 25.0, "lift"), ("block", 25.0, "pull")] {
        let mut game = play("gloves", "@...", &format!("{{ type = '{thing}', at = [2, 0] }}"));
        walk_to(&mut game, x);
        game.tick(&aimed(Input::new()));
        (0..30).for_each(|_| game.tick(&aimed(Input::new().with_button(Button::Interact))));
        assert_eq!(game.world().ability(), Some(ability), "{thing} from {x}");
    }
}
