use super::*;
use adventure::testing::run;

#[allow(clippy::needless_update)] // It fills in any fields that you add.
fn knight(sprint: f32) -> Knight {
    Knight { sprint, ..Default::default() }
}

#[allow(clippy::needless_update)]
fn coward(courage: u32) -> Coward {
    Coward { courage, ..Default::default() }
}

/// The game, with a monster `distance` pixels to the right of the player.
fn with_monster(monster: impl Into<Box<dyn Monster>>, distance: f32) -> Result<(Game, Id)> {
    let mut game = game()?;
    let at = game.world().player().position() + Vec2::new(distance, 0.0);
    let id = game.context().spawn_monster(monster, at);
    Ok((game, id))
}

/// Deals `damage` to a body, and lets it land.
fn hurt(game: &mut Game, id: Id, damage: u32) {
    game.context().hurt(id, damage);
    game.tick(&Input::new());
}

/// Has the player defeat monsters until there have been `total`.
fn defeat(game: &mut Game, total: u32) {
    for _ in game.world().defeated()..total {
        let id = game.context().spawn_monster(DefaultMonster::default(), Vec2::new(20.0, 20.0));
        hurt(game, id, 1000);
    }
}

/// Whether the next monster to appear is a `T`.
fn next_is<T: 'static>(game: &Game) -> bool {
    let (mut game, next) = (game.clone(), game.world().prototype_monster());
    let id = game.context().spawn_monster(next, Vec2::new(20.0, 20.0));
    game.world().is::<T>(id)
}

#[test]
fn step_1_the_knight_has_150_health() -> Result<()> {
    assert_eq!(game()?.world().player().max_health(), 150, "the knight's health");
    Ok(())
}

#[test]
fn step_2_the_knight_sprints_while_item_is_held() -> Result<()> {
    let walk = Input::new().with_movement(Vec2::new(1.0, 0.0));
    let speed = |sprint: f32, input: Input| -> Result<f32> {
        let mut game = game()?;
        game.set_prototype_player(knight(sprint));
        run(&mut game, input, 2);
        Ok(game.world().player().velocity().x)
    };
    assert_eq!(speed(2.0, walk)?, 96.0, "the speed with no button held");
    assert_eq!(speed(2.0, walk.with_button(Button::Item))?, 192.0, "the speed with Item held");
    assert_eq!(speed(3.0, walk.with_button(Button::Item))?, 288.0, "the same, when `sprint` is 3");
    Ok(())
}

#[test]
fn step_3_a_coward_flees_when_its_health_is_below_its_courage() -> Result<()> {
    // A monster has 10 health and moves at 40. The player is to its left.
    for (courage, health, expected) in [(7, 10, -40.0), (7, 7, -40.0), (7, 6, 40.0), (3, 6, -40.0)] {
        let (mut game, id) = with_monster(coward(courage), 100.0)?;
        hurt(&mut game, id, 10 - health);
        let velocity = game.world().get(id).map_or(0.0, |body| body.velocity().x.round());
        assert_eq!(velocity, expected, "its velocity to the right, with courage {courage} and health {health}");
    }
    Ok(())
}

#[test]
fn step_4_the_game_is_won_with_10_coins_and_can_still_be_lost() -> Result<()> {
    let (mut winner, mut loser) = (game()?, game()?);
    for (more, held, expected) in [(9, 9, None), (2, 11, Some(Outcome::Won))] {
        winner.context().give("coin", more);
        winner.tick(&Input::new());
        assert_eq!(winner.outcome(), expected, "with {held} coins");
    }
    let mut exact = game()?;
    exact.context().give("coin", 10);
    exact.tick(&Input::new());
    assert_eq!(exact.outcome(), Some(Outcome::Won), "with 10 coins");
    let player = loser.world().player().id();
    hurt(&mut loser, player, 1000);
    assert_eq!(loser.outcome(), Some(Outcome::Lost), "when the player has no health left");
    Ok(())
}

#[test]
fn step_5_brutes_appear_after_5_defeats() -> Result<()> {
    let (mut game, bystander) = with_monster(coward(7), 150.0)?;
    defeat(&mut game, 4);
    assert!(next_is::<Coward>(&game), "after 4 defeats the prototype should still be a Coward");
    defeat(&mut game, 5);
    assert!(next_is::<Brute>(&game), "after 5 defeats the prototype should be a Brute");
    assert!(game.world().is::<Coward>(bystander), "a monster that is there already should stay as it is");
    Ok(())
}

#[test]
fn step_6_a_champion_takes_over_once_after_10_defeats() -> Result<()> {
    let mut game = game()?;
    let player = game.world().player().id();
    defeat(&mut game, 9);
    assert!(game.world().is::<Knight>(player), "after 9 defeats the player should still be a Knight");
    defeat(&mut game, 10);
    assert!(game.world().is::<Champion>(player), "after 10 defeats the player should be a Champion");

    let mut fallen = game.clone();
    hurt(&mut fallen, player, 1000);
    assert_eq!(fallen.world().player().health(), 0, "a champion who falls should not be replaced by a fresh one");
    hurt(&mut game, player, 50);
    defeat(&mut game, 11);
    assert!(game.world().player().health() < 200, "the eleventh defeat should not bring a fresh champion");
    Ok(())
}

#[test]
fn step_6_a_champion_takes_half_the_damage() -> Result<()> {
    let mut game = game()?;
    game.set_prototype_player(Champion);
    let player = game.world().player().id();
    hurt(&mut game, player, 41);
    assert_eq!(game.world().player().health(), 180, "the health left of 200, after a hit of 41");
    Ok(())
}
