use super::*;
use adventure::testing::{auto_input, check_saves};

/// A boss of three phases, two companions, effects and loot tables.
pub const WORLD: &str = "tests/samples/world_1_fights/world.toml";

/// A game of that world, with its text changed by `edit`.
fn lair(edit: impl Fn(String) -> String) -> Game {
    let mut game = Game::new();
    game.load_world_text("lair.toml", &edit(std::fs::read_to_string(WORLD).unwrap())).unwrap();
    game
}

/// The boss of that world.
fn gorm(game: &Game) -> Id {
    game.world().monsters()[0].id()
}

#[test]
fn saving_and_loading_at_any_point_of_the_fight_changes_nothing() {
    check_saves(|| lair(|text| text), auto_input, 900).unwrap();
}

#[test]
fn a_frozen_save_in_mid_fight_goes_on_in_its_phase() {
    let mut game = lair(|text| text);
    game.load_from("tests/samples/save_1_fights/fights.save").unwrap();
    let (boss, world) = (gorm(&game), game.world());
    assert_eq!(world.behavior::<Creature>(boss).unwrap().phase(), 1);
    assert!(world.flag("gorm_angry") && world.effect_left(boss, "burning") > 0);
    let creatures = world.all::<Creature>().len();
    wait(&mut game, 60);
    assert_eq!(game.world().all::<Creature>().len(), creatures + 2, "the summoning that was winding up comes");
}

#[test]
fn an_edit_of_the_phase_that_is_under_way_takes_hold_and_a_removed_effect_ends() {
    let edit = |text: String| text.replace("orbit(50)", "still").replace("[effects.poison]", "[effects.blight]");
    let mut game = lair(|text| text.replace("[effects.dread]", "[effects.fear]"));
    let (boss, hero) = (gorm(&game), player(&game));
    strike(&mut game, boss, 60, "club");
    wait(&mut game, 50);
    let mut edited = lair(edit);
    edited.load(&game.save().unwrap()).unwrap();
    for _ in 0..300 {
        wait(&mut edited, 1);
        assert_eq!(body(&edited, boss).velocity(), Vec2::ZERO);
    }
    assert!(game.world().effect_left(hero, "fear") > 0 && edited.world().effect_left(hero, "fear") == 0);
}

#[test]
fn a_creature_is_no_larger_than_a_horde_can_afford() {
    assert!(size_of::<Creature>() <= 200, "{}", size_of::<Creature>());
}
