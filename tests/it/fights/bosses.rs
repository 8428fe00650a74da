use super::*;
use adventure::testing::check_winnable;

const GORM: &str = "[types.gorm]\nlike = 'brute'\nhealth = 100\nmovement = 'still'\nboss = 'Gorm'\nphases = [
    { at = 0.6, pause = 20, sets = 'angry', speed = 60, movement = 'chase', resists = { fire = 0 } },
    { at = 0.3, pause = 0, sets = 'desperate', sprite = 'ghost', weakness = 'bomb' },
]";

/// A game with that boss far from the player.
fn lair() -> (Game, Id) {
    let game = hall(GORM, "{ type = 'gorm', at = [20, 4] }");
    let gorm = first(&game);
    (game, gorm)
}

fn creature(game: &Game, id: Id) -> &Creature {
    game.world().behavior(id).unwrap()
}

#[test]
fn a_phase_begins_at_its_share_with_a_pause_in_which_nothing_hurts() {
    let (mut game, gorm) = lair();
    strike(&mut game, gorm, 39, "club");
    assert!(creature(&game, gorm).phase() == 0 && !game.world().flag("angry"));
    strike(&mut game, gorm, 1, "club");
    assert!(creature(&game, gorm).phase() == 1 && game.world().flag("angry") && game.sounds().contains(&"roar"));
    (0..19).for_each(|_| strike(&mut game, gorm, 1, "club"));
    assert_eq!((wounds(&game, gorm), body(&game, gorm).position()), (40, tile(20, 4)));
    wait(&mut game, 30);
    assert!(body(&game, gorm).position().distance(tile(20, 4) - EAST * 30.0) < 0.1);
}

#[test]
fn a_phase_keeps_what_it_does_not_change_and_healing_does_not_undo_it() {
    let (mut game, gorm) = lair();
    strike(&mut game, gorm, 75, "club");
    game.context().heal(gorm, 100);
    ["club", "fire", "bomb"].into_iter().for_each(|tag| strike(&mut game, gorm, 5, tag));
    assert_eq!(
        (wounds(&game, gorm), body(&game, gorm).speed(), creature(&game, gorm).sprite()),
        (5, 60.0, Some("ghost"))
    );
}

#[test]
fn a_blow_that_skips_phases_still_sets_their_flags() {
    let (mut game, gorm) = lair();
    strike(&mut game, gorm, 100, "club");
    assert!(game.world().get(gorm).is_none() && game.world().flag("angry") && game.world().flag("desperate"));
}

/// How many pixels of the foot of the screen are the red of a boss's bar.
fn red_in_bar(game: &Game) -> usize {
    let image = game.screenshot();
    let foot = (image.height() * 3 / 4..image.height()).flat_map(|y| (0..image.width()).map(move |x| (x, y)));
    foot.filter(|&(x, y)| image.pixel(x, y) == Color::rgb(226, 62, 74)).count()
}

#[test]
fn the_bar_shows_from_when_the_boss_joins_and_shrinks_with_its_health() {
    let mut game =
        hall("", "{ type = 'brute', at = [20, 2], health = 100, speed = 0, boss = 'Gorm', joins = 'woken' }");
    let gorm = first(&game);
    wait(&mut game, 5);
    assert_eq!(red_in_bar(&game), 0);
    game.context().set_flag("woken", true);
    wait(&mut game, 5);
    let full = red_in_bar(&game);
    for (woken, red) in [(false, 0), (true, full)] {
        game.context().set_flag("woken", woken);
        wait(&mut game, 5);
        assert_eq!(red_in_bar(&game), red);
    }
    strike(&mut game, gorm, 50, "club");
    wait(&mut game, 20);
    assert!(full > 500 && red_in_bar(&game) == full / 2);
    strike(&mut game, gorm, 50, "club");
    assert_eq!(red_in_bar(&game), 0);
}

#[test]
fn the_checker_wants_a_weapon_for_each_phase() {
    let gorm =
        "{ type = 'brute', at = [4, 2], weakness = 'bow', sets = 'done', phases = [{ weakness = 'boomerang' }] }";
    let with = |weapons: &[&str]| {
        let weapons = String::from_iter(weapons.iter().map(|it| format!(", {{ type = '{it}', at = [2, 1] }}")));
        checked("", &format!("{gorm}{weapons}"), "when = 'done'").winnable()
    };
    assert_eq!([with(&["bow"]), with(&["boomerang"]), with(&["bow", "boomerang"])], [false, false, true].map(Some));
}

#[test]
fn phases_out_of_order_are_refused() {
    let error = refusal(&GORM.replace("at = 0.3", "at = 0.7"), "");
    assert!(error.contains("phase 2: \"at\" is a share of its health, and must be above 0 and below 0.6"), "{error}");
    assert!(refusal(&GORM.replace("at = 0.6", "at = 60"), "").contains("phase 1"));
}

#[test]
fn the_bot_beats_a_boss_of_three_phases_alone_and_with_companions() {
    let text = std::fs::read_to_string(saving::WORLD).unwrap();
    let is_friend = |line: &&str| line.contains("type = \"hound\"") || line.contains("type = \"archer\"");
    let alone = Vec::from_iter(text.lines().filter(|line| !is_friend(line))).join("\n");
    for text in [alone, text] {
        let mut game = Game::new();
        game.load_world_text("lair.toml", &text).unwrap();
        check_winnable(&game).unwrap();
        assert_eq!(Game::new().check_world_text("lair.toml", &text).winnable(), Some(true));
    }
}
