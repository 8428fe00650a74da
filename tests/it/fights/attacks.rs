use super::*;

/// A monster that stands two tiles east of the player, 20 pixels from their circle, and only has these `attacks`.
fn facing(attacks: &str) -> Game {
    hall("", &format!("{{ type = 'creature', at = [6, 4], movement = 'still', damage = 0, attacks = [{attacks}] }}"))
}

/// The ticks up to `last` in which the player is hurt.
fn blows(game: &mut Game, last: u64) -> Vec<u64> {
    let hurts = |_: &u64| {
        wait(game, 1);
        game.world().since_hurt(player(game)) == Some(0)
    };
    (1..=last).filter(hurts).collect()
}

#[test]
fn a_blow_lands_after_its_windup_and_again_after_its_recovery_and_cooldown() {
    let mut game = facing("{ kind = 'slam', reach = 200, windup = 20, active = 5, recovery = 30, cooldown = 40 }");
    assert_eq!(blows(&mut game, 200), [1 + 20, 1 + 20 + 5 + 30 + 40 + 20]);
    assert_eq!(wounds(&game, player(&game)), 20);
}

#[test]
fn a_hitbox_strikes_each_body_once_however_long_it_is_out() {
    let mut game = facing("{ kind = 'slam', reach = 200, windup = 5, active = 150, damage = 7 }");
    wait(&mut game, 160);
    assert_eq!(wounds(&game, player(&game)), 7);
}

#[test]
fn each_shape_reaches_only_where_it_was_aimed() {
    let (aside, behind, far) = (tile(6, 4) + Vec2::new(-16.0, 16.0), tile(6, 4) + EAST * 24.0, tile(2, 4));
    let spots = [tile(4, 4), aside, behind, far];
    for (kind, expected) in [("thrust", [10, 0, 0, 0]), ("sweep", [10, 10, 0, 0]), ("slam", [10, 10, 10, 0])] {
        let hurt_at = |spot: Vec2| {
            let mut game = facing(&format!("{{ kind = '{kind}', reach = 30, windup = 20 }}"));
            wait(&mut game, 10);
            put_player(&mut game, spot);
            wait(&mut game, 30);
            wounds(&game, player(&game))
        };
        assert_eq!(spots.map(hurt_at), expected, "{kind}");
    }
}

#[test]
fn an_attack_begins_only_between_its_ranges() {
    for (keys, expected) in [("range = 19", 0), ("range = 21", 10), ("min_range = 21", 0), ("min_range = 19", 10)] {
        let mut game = facing(&format!("{{ kind = 'slam', reach = 60, {keys} }}"));
        wait(&mut game, 60);
        assert_eq!(wounds(&game, player(&game)), expected, "{keys}");
    }
}

#[test]
fn a_lunge_goes_its_speed_times_its_ticks_at_any_scale() {
    for scale in [1.0, 2.0] {
        let lunge = "{ kind = 'lunge', range = 300, speed = 60, active = 30, windup = 10 }";
        let monster = format!("{{ type = 'creature', at = [20, 4], movement = 'still', attacks = [{lunge}] }}");
        let mut game = hall(&format!("scale = {scale}"), &monster);
        let start = body(&game, first(&game)).position();
        wait(&mut game, 60);
        assert!((start.x - body(&game, first(&game)).position().x - 30.0 * scale).abs() < 0.1);
    }
}

#[test]
fn shots_come_in_a_fan_and_summoning_keeps_to_its_limit() {
    let mut game = facing("{ kind = 'shoot', count = 5, windup = 3 }");
    wait(&mut game, 4);
    assert_eq!(game.world().all::<Projectile>().len(), 5);

    let mut game = facing("{ kind = 'summon', monster = 'creature', count = 2, limit = 3, cooldown = 0 }");
    wait(&mut game, 50);
    assert_eq!(game.world().monster_count(), 1 + 2);
    wait(&mut game, 250);
    assert_eq!(game.world().monster_count(), 1 + 3);
}

#[test]
fn a_stun_ends_a_windup() {
    let mut game = facing("{ kind = 'slam', reach = 60, windup = 20, cooldown = 500 }");
    wait(&mut game, 10);
    let monster = first(&game);
    strike(&mut game, monster, 1, "boomerang");
    wait(&mut game, 300);
    assert_eq!(wounds(&game, player(&game)), 0);
}

/// A player who notes the direction of the last hit.
#[derive(Clone)]
struct Witness(Vec2);

impl Player for Witness {
    fn on_hurt(&mut self, _: &mut Context, hit: Hit) {
        self.0 = hit.direction();
    }
}

#[test]
fn every_kind_of_hit_comes_from_the_monsters_side() {
    for kind in ["thrust", "sweep", "lunge", "slam", "shoot"] {
        let mut game = facing(&format!("{{ kind = '{kind}', reach = 30 }}"));
        game.set_prototype_player(Witness(Vec2::ZERO));
        wait(&mut game, 55);
        assert!(game.world().behavior::<Witness>(player(&game)).unwrap().0.distance(-EAST) < 0.01, "{kind}");
    }
}

#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct Knight {
    attacks: Attacks,
}

impl Monster for Knight {
    fn chase(&mut self, cx: &mut Context) -> Vec2 {
        self.attacks.velocity(cx).unwrap_or(Vec2::ZERO)
    }
}

#[test]
fn a_games_own_monster_takes_attacks_from_a_file_and_saves_them_in_mid_windup() {
    let start = || {
        let mut game = Game::new();
        game.register_monster("knight", Knight { attacks: Attacks::new([Attack::new(AttackKind::Sweep)]) });
        let knight = "{ type = 'knight', at = [6, 4], attacks = [{ Kind = 'Slam', windup = 20, damage = 9 }] }";
        game.load_world_text("hall.toml", &world_text("", knight)).unwrap();
        game
    };
    let (mut game, mut loaded) = (start(), start());
    wait(&mut game, 15);
    loaded.load(&game.save().unwrap()).unwrap();
    assert_eq!(blows(&mut loaded, 20), [21 - 15]);
    assert_eq!(wounds(&loaded, player(&loaded)), 9);
}

#[test]
fn an_attack_that_makes_no_sense_is_refused_with_its_line_and_cause() {
    for (attack, cause) in [
        ("{ kind = 'slamm' }", "did you mean \"slam\"?"),
        ("{ wind_up_time = 3 }", "there is no key \"wind_up_time\""),
        ("{}, { reach = -1 }", "attack 2: \"reach\" must be a number from 0"),
        ("{ monster = 'bat' }", "\"monster\" needs kind = \"summon\""),
        ("{ kind = 'shoot', count = 4000 }", "\"count\" must be from 1 to 255"),
        ("{ min_range = 90 }", "it could never begin"),
    ] {
        let error = refusal(&format!("[types.ogre]\nlike = 'brute'\nattacks = [{attack}]"), "");
        assert!(error.contains(cause) && error.contains("hall.toml:4"), "{error}");
    }
}
