use super::*;
use adventure::testing::{auto_input, check_saves, run_script};

#[test]
fn the_crypt_can_be_won() -> Result<()> {
    let report = game()?.check_world("assets/crypt.toml");
    assert!(report.winnable() == Some(true) && !report.has_errors(), "{report}");
    Ok(())
}

#[test]
fn the_shrine_heals_for_a_coin() -> Result<()> {
    let mut game = game()?;
    let (player, shrine) = (game.world().player(), game.world().all::<Shrine>()[0]);
    let cx = game.context();
    cx.set_position(player.id(), shrine.position() + Vec2::new(0.0, 14.0));
    cx.give("coin", 1);
    cx.hurt(player.id(), 60);
    run_script(&mut game, "1 up \n 1 interact")?;
    assert_eq!(game.world().player().health(), 100 - 60 + 50);
    assert_eq!(game.world().count("coin"), 0);
    Ok(())
}

#[test]
fn saving_and_loading_change_nothing() -> Result<()> {
    check_saves(|| game().unwrap(), auto_input, 30)
}
