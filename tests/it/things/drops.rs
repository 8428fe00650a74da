//! Nothing that is needed ends up out of reach.

use super::*;
use adventure::kit::{Block, Breakable};

fn pickups(game: &Game) -> Vec<(u32, u32)> {
    game.world().all::<Pickup>().into_iter().map(tile_of).collect()
}

fn block(game: &Game) -> (u32, u32) {
    tile_of(game.world().all::<Block>()[0])
}

/// Corridors in which column 6 cannot be walked to, each with the last column that can.
fn cut_off_corridors() -> Vec<(String, String, u32)> {
    let map = |tiles: &str| format!("##########\n.@..{tiles}.#\n##########");
    let mut all = ["~~~~", "####", "~..."].map(|tiles| (map(tiles), String::new(), 3)).to_vec();
    for kind in ["pit", "door", "block", "teleporter"] {
        for column in [4, 6] {
            all.push((map("...."), several(&format!("type = '{kind}'"), &[(column, 1)]), column - 1));
        }
    }
    all
}

#[test]
fn a_key_that_a_bat_drops_over_pits_lies_on_the_floor() {
    let mut game = case("drop-over-pits");
    keys(&mut game, "14 right");
    assert_eq!((game.world().count("key"), health(&game)), (1, 100));
}

#[test]
fn what_a_monster_or_a_pot_in_reach_is_sure_to_leave_lies_where_the_player_can_walk() {
    for (map, things, last) in cut_off_corridors() {
        let mut game =
            play(&map, &format!("{things} {{ type = 'ghost', at = [6, 1], movement = 'still', drop = 'key' }}"));
        defeat_monsters(&mut game);
        assert_eq!(pickups(&game)[0], (last, 1), "{map} {things}");
        let mut game = play(&map, &format!("{things} {{ type = 'pot', at = [6, 1], item = 'key' }}"));
        strike::<Breakable>(&mut game, "arrow");
        // A pot that was put out of reach is a puzzle, which an arrow must not undo.
        assert_eq!(pickups(&game), [(if last == 5 { 5 } else { 6 }, 1)], "{map} {things}");
    }
}

#[test]
fn what_the_default_rules_drop_lies_where_the_player_can_walk() {
    for (map, things, last) in cut_off_corridors() {
        let mut game = play(&map, &(things.clone() + &several("type = 'ghost', movement = 'still'", &[(6, 1)])));
        let ghost = adventure::kit::Creature::ghost();
        (0..20).for_each(|_| _ = game.context().spawn_monster(ghost.clone(), centre(6, 1)));
        defeat_monsters(&mut game);
        let mut tiles = pickups(&game);
        tiles.dedup();
        assert_eq!(tiles, [(last, 1)], "{map} {things}");
    }
}

#[test]
fn what_a_pot_leaves_across_water_stays_there_for_a_player_who_can_fetch_it() {
    let things = "{ type = 'boomerang', at = [1, 1] }, { type = 'pot', at = [5, 1], item = 'key' }";
    let mut game = play("#######\n.@.~~.#\n#######", things);
    strike::<Breakable>(&mut game, "boomerang");
    assert_eq!(pickups(&game), [(5, 1)]);
    keys(&mut game, "1 right; 1 item; 90");
    assert_eq!(game.world().count("key"), 1);
}

#[test]
fn a_block_that_is_pushed_onto_a_key_leaves_it_to_be_taken() {
    let mut game = play(CORRIDOR, "{ type = 'block', at = [7, 1] }, { type = 'key', at = [8, 1] }");
    walk(&mut game, RIGHT, 120);
    assert_eq!((block(&game), game.world().count("key")), ((8, 1), 1));
}

#[test]
fn no_block_door_or_bush_closes_over_what_was_dropped() {
    for kind in ["'block'", "'door', when = 'not shut'", "'bush', chance = 0"] {
        let mut game = play(ROOM, &several(&format!("type = {kind}"), &[(4, 2)]));
        keys(&mut game, "20 right; 1 attack; 50 right");
        put(&mut game, 1, 2);
        assert!(!is_filled(&game, 4, 2), "{kind}");
        game.context().spawn(Pickup::item("key", 1), centre(4, 2));
        set_flag(&mut game, "shut", true);
        leave_and_return(&mut game, 2);
        walk(&mut game, RIGHT, 36);
        assert_eq!(game.world().count("key"), 1, "{kind}");
    }
}

#[test]
fn what_there_is_no_room_for_is_left_within_reach_even_on_a_teleporter() {
    let things =
        "{ type = 'teleporter', at = [1, 1], to = 'yard' }, { type = 'scene', at = [1, 1], script = 'give 2 gem' }";
    let mut game = load(&format!("items.gem.max = 1\n{}", world_text(CORRIDOR, things)));
    walk(&mut game, RIGHT, 20);
    game.context().take("gem", 1);
    walk_until(&mut game, LEFT, |world| world.count("gem") == 1);
    assert_eq!(screen(&game), "here");
}

#[test]
fn a_block_does_not_go_home_across_the_only_way_back() {
    assert_eq!(case("block-home-bars-way-back").outcome(), Some(Outcome::Won));
}

#[test]
fn a_block_that_stayed_goes_home_once_the_player_comes_from_its_own_side() {
    let mut game = play("#######\n.@....#\n###.###\n###...#\n#######", "{ type = 'block', at = [3, 1] }");
    walk(&mut game, RIGHT, 100);
    for (from, spot) in [(centre(5, 3), (5, 1)), (centre(1, 1), (3, 1))] {
        game.context().go_to("here", from);
        wait(&mut game, 5);
        assert_eq!(block(&game), spot);
    }
}

#[test]
fn a_block_that_can_be_pushed_aside_from_behind_goes_home() {
    let mut game = play("#########\n#...#...#\n.@......#\n#...#...#\n#########", "{ type = 'block', at = [4, 2] }");
    walk(&mut game, RIGHT, 200);
    game.context().go_to("here", centre(6, 1));
    wait(&mut game, 5);
    assert_eq!(block(&game), (4, 2));
}
