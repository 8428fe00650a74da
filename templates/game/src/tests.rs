use super::*;
use adventure::testing::{check_winnable, run_until};

#[test]
fn a_boar_attacks_a_player_who_stands_still() -> Result<()> {
    let mut game = game()?;
    let is_hurt = |world: &World| world.player().health() < world.player().max_health();
    // An error, unless that comes true within 1,200 ticks.
    run_until(&mut game, Input::new(), 1200, is_hurt)?;
    Ok(())
}

#[test]
fn the_world_can_be_won() -> Result<()> {
    let report = game()?.check_world("assets/world.toml");
    assert!(report.winnable() == Some(true) && !report.has_errors(), "{report}");
    // The bot plays the real game, your own code included. The error says what barred its way.
    check_winnable(&game()?)?;
    Ok(())
}
