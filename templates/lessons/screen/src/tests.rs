use super::*;
use adventure::testing::run;

// `Default` fills in the other fields, and any that you add.
fn geyser(rest: u64, damage: u32) -> Geyser {
    Geyser { rest, damage, ..Default::default() }
}

#[allow(clippy::needless_update)]
fn sapling(grow: u64, watered: bool) -> Sapling {
    Sapling { grow, watered, ..Default::default() }
}

/// The game in an empty arena with no monsters, and `entity` so many pixels in front of the player.
fn with_entity(entity: impl Into<Box<dyn Entity>>, distance: f32) -> Result<(Game, Id)> {
    let mut game = game()?;
    game.load_world_text("arena.toml", "format = 1\narena = [400, 400]\nrules.spawning = false")?;
    let at = game.world().player().position() + Vec2::new(0.0, distance);
    let id = game.context().spawn(entity, at);
    Ok((game, id))
}

/// How many coins lie about, or have been picked up.
fn coins(game: &Game) -> usize {
    game.world().all::<Pickup>().len() + game.world().count("coin") as usize
}

#[test]
fn step_1_a_geyser_erupts_for_30_ticks_and_sleeps_through_its_rest() -> Result<()> {
    let mut game = game()?;
    let mut geyser = geyser(70, 0);
    for (turn, expected) in [(1, (true, Wake::After(30))), (2, (false, Wake::After(70))), (3, (true, Wake::After(30)))]
    {
        let wake = geyser.update(game.context());
        assert_eq!(
            (geyser.erupting, wake),
            expected,
            "`erupting` and the wake-up after turn {turn}, with a rest of 70"
        );
    }
    Ok(())
}

#[test]
fn step_2_each_eruption_hurts_those_near_it_once() -> Result<()> {
    // It erupts at ticks 1 and 101.
    for (distance, ticks, lost) in [(10.0, 95, 7), (10.0, 150, 14), (60.0, 150, 0)] {
        let (mut game, _) = with_entity(geyser(70, 7), distance)?;
        run(&mut game, Input::new(), ticks);
        let player = game.world().player();
        assert_eq!(
            player.max_health() - player.health(),
            lost,
            "the health lost {distance} pixels away, in {ticks} ticks"
        );
    }
    Ok(())
}

#[test]
fn step_3_a_sapling_bears_one_coin_for_each_watering() -> Result<()> {
    let (mut game, _) = with_entity(sapling(50, false), 14.0)?;
    run(&mut game, Input::new(), 200);
    assert_eq!(coins(&game), 0, "the coins, while it has not been watered");
    for round in 1..=2 {
        game.tick(&Input::new().with_button(Button::Interact));
        run(&mut game, Input::new(), 45);
        assert_eq!(coins(&game), round - 1, "the coins 45 ticks after watering {round}, when they take 50 to grow");
        run(&mut game, Input::new(), 10);
        assert_eq!(coins(&game), round, "the coins 55 ticks after watering {round}");
        run(&mut game, Input::new(), 200);
    }
    let mut watered = sapling(50, true);
    let wake = watered.update(game.context());
    assert_eq!((watered.watered, wake), (false, Wake::Never), "`watered` and the wake-up, after it has borne a coin");
    Ok(())
}

#[test]
fn step_4_a_new_screen_has_your_entities_and_can_be_won() -> Result<()> {
    let game = game()?;
    let (world, report) = (game.world(), game.check_world("assets/garden.toml"));
    assert!(!report.has_errors(), "{report}");
    assert!(world.screens().len() >= 2, "the world has only the yard; have you saved in the editor?");
    // The yard has one of each.
    let geysers = world.everywhere::<Geyser>();
    assert!(geysers.len() >= 3, "place at least two more geysers");
    assert!(world.everywhere::<Sapling>().len() >= 2, "place another sapling");
    let rests = Vec::from_iter(geysers.iter().filter_map(|body| Some(world.behavior::<Geyser>(body.id())?.rest)));
    assert!(rests.iter().any(|&rest| rest != rests[0]), "give one geyser another `rest`");
    assert_eq!(report.winnable(), Some(true), "is there a goal, and a way to it? {report}");
    Ok(())
}
