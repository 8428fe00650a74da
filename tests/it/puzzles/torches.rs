use super::*;
use crate::things::{ROOM, wait};
use adventure::kit::Torch;
use adventure::testing::run_until;

fn is_lit(game: &Game) -> bool {
    let world = game.world();
    world.behavior::<Torch>(world.all::<Torch>()[0].id()).unwrap().is_lit(world)
}

#[test]
fn fire_lights_a_torch_and_a_sword_or_a_hand_does_not() {
    let mut game = play(ROOM, "{ type = 'torch', sets = 'lit', at = [3, 2] }");
    keys(&mut game, "30 right; 1 attack; 30; 1 interact; 30");
    assert!(!is_lit(&game));
    keys(&mut game, "1 item; 600");
    assert!(is_lit(&game) && game.world().flag("lit"));
}

#[test]
fn a_torch_burns_for_its_ticks_with_a_flag_or_without() {
    for sets in ["", "lit"] {
        let mut game =
            play(ROOM, &format!("{{ type = 'torch', sets = '{sets}', ticks = 90, tool = 'any', at = [2, 2] }}"));
        keys(&mut game, "6 right; 1 interact");
        wait(&mut game, 89);
        assert!(is_lit(&game));
        wait(&mut game, 1);
        assert!(!is_lit(&game) && !game.world().flag("lit"));
    }
}

#[test]
fn a_torch_that_a_flag_has_lit_burns_out_too() {
    let mut game = play(ROOM, "{ type = 'torch', sets = 'lit', ticks = 50, at = [3, 2] }");
    game.context().set_flag("lit", true);
    assert_eq!(run_until(&mut game, Input::new(), 100, |world| !world.flag("lit")).unwrap(), 50);
}

#[test]
fn a_lit_torch_brightens_a_dark_screen() {
    let mut game = play(ROOM, "{ type = 'torch', sets = 'lit', at = [6, 2] }");
    game.context().set_ambient(Color::BLACK, 0);
    let brightness = |game: &mut Game| {
        wait(game, 2);
        let image = game.screenshot();
        u32::from(image.pixel(image.width() / 2 + 4, image.height() / 2).r)
    };
    let dark = brightness(&mut game);
    game.context().set_flag("lit", true);
    assert!(brightness(&mut game) > dark + 10);
}

/// A torch with these `keys`, and far from it a door that follows its flag.
fn hall(keys: &str) -> String {
    let things = format!(
        "{{ type = 'torch', sets = 'lit', at = [1, 1], {keys} }}, {{ type = 'door', when = 'lit', at = [14, 2] }}, \
         {{ type = 'goal', at = [15, 2] }}"
    );
    lone("#################\n#...#############\n#@..............#\n#################", &things)
}

#[test]
fn the_checker_and_the_bot_light_a_torch_and_beat_its_flame_to_the_door() {
    assert_won(&(hall("ticks = 0") + WAND));
    assert_won(&(hall("ticks = 300") + WAND));
}

#[test]
fn the_checker_says_that_a_torch_cannot_be_lit_with_no_fire() {
    assert_eq!(checked(&hall("ticks = 0")).winnable(), Some(false));
}

#[test]
fn the_checker_says_that_a_flame_too_brief_for_the_walk_does_not_do() {
    assert_eq!(checked(&hall("ticks = 20, tool = 'sword'")).winnable(), Some(false));
}

#[test]
fn a_new_hit_gives_all_the_torches_of_a_flag_their_full_time() {
    let torch = |column| format!("{{ type = 'torch', sets = 'lit', ticks = 100, tool = 'any', at = [{column}, 2] }},");
    let mut game = play(ROOM, &(torch(2) + &torch(8)));
    keys(&mut game, "6 right; 1 interact; 70; 1 interact; 90");
    assert!(is_lit(&game));
    wait(&mut game, 15);
    assert!(!is_lit(&game));
}
