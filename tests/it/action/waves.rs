use super::*;

/// A wide open game in which `post` is a monster that does nothing.
fn field() -> Game {
    let mut game = Game::new().with_seed(1).with_arena(Vec2::splat(2000.0));
    game.set_rules(Quiet);
    game.register_monster("post", Creature::new("slime").with_movement(Movement::still()));
    game
}

/// The ticks of `wave`'s clock in which it brings monsters, and how many.
fn batches(wave: &Wave) -> Vec<(u64, usize)> {
    let mut game = field();
    let batch = |clock| {
        let before = game.world().monster_count();
        wave.run(game.context(), clock);
        (clock, game.world().monster_count() - before)
    };
    (0..600).map(batch).filter(|&(_, count)| count > 0).collect()
}

#[test]
fn batches_keep_their_timetable_and_grow_up_to_the_limit() {
    let wave = Wave::new("post").with_start(60).with_end(180).with_every(30).with_count(2).with_last_count(8);
    assert_eq!(batches(&wave), [(60, 2), (90, 4), (120, 6), (150, 8)]);
    assert_eq!(batches(&wave.clone().with_limit(9)), [(60, 2), (90, 4), (120, 3)]);
    assert_eq!(batches(&wave.with_start(240).with_end(240)), [(240, 2)]);
}

#[test]
fn each_formation_has_its_shape() {
    let offsets = |formation| {
        let mut game = field();
        Wave::new("post").with_count(30).with_formation(formation).with_distance(200.0).run(game.context(), 0);
        let centre = game.world().player().position();
        game.world().monsters().iter().map(|monster| monster.position() - centre).collect::<Vec<_>>()
    };
    let (ring, around, pack) = (offsets(Formation::Ring), offsets(Formation::Around), offsets(Formation::Pack));
    assert!(ring.iter().all(|at| (at.length() - 200.0).abs() < 0.1) && ring.into_iter().sum::<Vec2>().length() < 1.0);
    assert!(around.iter().all(|at| (200.0..=400.0).contains(&at.length())));
    assert!(pack.iter().all(|at| at.distance(pack[0]) < 80.0 && at.length() > 160.0));
}

#[test]
fn no_formation_puts_a_monster_in_a_wall() {
    for formation in [Formation::Anywhere, Formation::Around, Formation::Ring, Formation::Pack] {
        let mut game = room(HALL, "");
        Wave::new("bat").with_count(40).with_formation(formation).with_distance(70.0).run(game.context(), 0);
        let monsters = game.world().monsters();
        assert!(monsters.len() == 40 && monsters.iter().all(|it| game.world().fits(it.position(), 6.0)));
    }
}

#[test]
fn a_placed_wave_waits_for_its_flag_and_sets_another_once_beaten() {
    let wave = r#"{ type = "wave", at = [1, 1], monster = "brute", end = 60, every = 30, when = "go", sets = "done" }"#;
    let mut game = room(HALL, wave);
    wait(&mut game, 60);
    assert_eq!(game.world().monster_count(), 0);
    game.context().set_flag("go", true);
    for beaten in [false, true] {
        wait(&mut game, 20);
        let monsters = game.world().monsters();
        assert_eq!((monsters.len(), game.world().flag("done")), (1, false));
        game.context().hurt(monsters[0].id(), 99);
        wait(&mut game, 3);
        assert_eq!(game.world().flag("done"), beaten);
    }
}

#[test]
fn a_wave_of_an_unknown_monster_warns_once() {
    let mut game = field();
    Wave::new("skelton").with_count(5).run(game.context(), 0);
    assert!(matches!(game.warnings()[..], [warning] if warning.contains("did you mean \"skeleton\"")));
}
