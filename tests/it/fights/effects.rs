use super::*;
use adventure::catalog::{Effect, Resistances};

const DUMMY: &str = "{ type = 'creature', at = [20, 4], health = 100, movement = 'still' }";

#[test]
fn a_tag_inflicts_nothing_in_a_game_that_has_no_row_for_it() {
    let mut game = hall("", DUMMY);
    let dummy = first(&game);
    ["poison", "fire", "ice"].into_iter().for_each(|tag| strike(&mut game, dummy, 1, tag));
    wait(&mut game, 200);
    assert_eq!(wounds(&game, dummy), 3);
}

#[test]
fn an_effect_hurts_at_its_rate_until_it_is_over() {
    let mut game = hall("[effects.acid]\nlasts = 100\nevery = 25\ndamage = 3", DUMMY);
    let dummy = first(&game);
    strike(&mut game, dummy, 0, "acid");
    wait(&mut game, 49);
    assert_eq!((wounds(&game, dummy), game.world().effect_left(dummy, "acid")), (6, 50));
    wait(&mut game, 200);
    assert_eq!((wounds(&game, dummy), game.world().effect_left(dummy, "acid")), (12, 0));
}

#[test]
fn further_hits_refresh_an_effect_and_neither_stack_nor_put_it_off() {
    let mut game = hall("[effects.poison]", DUMMY);
    let dummy = first(&game);
    (0..120).for_each(|_| strike(&mut game, dummy, 0, "poison"));
    assert_eq!((wounds(&game, dummy), game.world().effect_left(dummy, "poison")), (2 * 2, 299));
}

#[test]
fn its_harm_neither_throws_the_hero_nor_makes_them_invulnerable() {
    let mut game = hall("[effects.poison]", "");
    let hero = player(&game);
    strike(&mut game, hero, 0, "poison");
    wait(&mut game, 61);
    assert_eq!((wounds(&game, hero), body(&game, hero).position()), (2, tile(4, 4)));
    strike(&mut game, hero, 10, "club");
    assert_eq!(wounds(&game, hero), 12);
}

#[test]
fn only_a_fatal_effect_defeats_and_that_counts_as_any_defeat() {
    let frail = "{ type = 'creature', at = [20, 4], health = 4, movement = 'still', sets = 'done' }";
    let mut game = hall("[effects.poison]\n[effects.burning]", frail);
    let monster = first(&game);
    strike(&mut game, monster, 0, "poison");
    wait(&mut game, 300);
    assert_eq!(body(&game, monster).health(), 1);
    strike(&mut game, monster, 0, "fire");
    wait(&mut game, 20);
    assert!(game.world().get(monster).is_none() && game.world().flag("done") && game.world().defeated() == 1);
}

#[test]
fn slowing_halves_the_way_of_the_player_and_of_any_monster_and_then_lets_go() {
    let mut game = hall("[effects.slowing]\nlasts = 30", "");
    let (hero, monster) = (player(&game), game.context().spawn_monster(DefaultMonster::default(), tile(22, 4)));
    let mut strides = |tag: &str| {
        let before = [hero, monster].map(|id| body(&game, id).position().x);
        [hero, monster].into_iter().for_each(|id| game.context().hurt(id, Hit::new(0).with_tag(tag)));
        walk(&mut game, EAST, 30);
        [body(&game, hero).position().x - before[0], before[1] - body(&game, monster).position().x].map(f32::round)
    };
    assert_eq!([strides("slowing"), strides("none")], [[24.0, 10.0], [48.0, 20.0]]);
}

#[test]
fn a_frozen_monster_neither_moves_nor_shoots_nor_hurts_until_fire_thaws_it() {
    let mut game = hall("[effects.freezing]\nlasts = 1000", "{ type = 'archer', at = [10, 4], shot_every = 30 }");
    let archer = first(&game);
    strike(&mut game, archer, 0, "ice");
    let at = body(&game, archer).position();
    put_player(&mut game, at - EAST * 11.5);
    wait(&mut game, 200);
    assert_eq!((body(&game, archer).position(), wounds(&game, player(&game))), (at, 0));
    strike(&mut game, archer, 0, "fire");
    wait(&mut game, 60);
    assert!(wounds(&game, player(&game)) > 0);
}

#[test]
fn a_creatures_touch_and_its_shots_have_its_tag() {
    for monster in ["type = 'creature'", "type = 'archer', movement = 'still'"] {
        let mut game = hall("[effects.poison]", &format!("{{ {monster}, at = [8, 4], tag = 'poison' }}"));
        wait(&mut game, 200);
        assert!(game.world().effect_left(player(&game), "poison") > 0, "{monster}");
    }
}

#[test]
fn the_player_takes_an_effect_to_another_screen_and_a_monsters_waits_for_them() {
    let text = world_text("[effects.poison]", DUMMY) + "[screens.cave]\nmap = '''\n###\n#.#\n###\n'''";
    let mut game = game_of(&text);
    let (hero, dummy) = (player(&game), first(&game));
    [hero, dummy].into_iter().for_each(|id| game.context().inflict(id, "poison"));
    game.context().go_to("cave", tile(1, 1));
    wait(&mut game, 120);
    assert_eq!(
        [hero, dummy].map(|id| (wounds(&game, id), game.world().effect_left(id, "poison"))),
        [(4, 180), (0, 300)]
    );
}

#[test]
fn coming_back_at_a_checkpoint_ends_every_effect() {
    let mut game = hall("[effects.poison]", "");
    let hero = player(&game);
    game.context().set_checkpoint(tile(2, 2));
    strike(&mut game, hero, 100, "poison");
    wait(&mut game, 100);
    assert_eq!((body(&game, hero).position(), wounds(&game, hero)), (tile(2, 2), 0));
}

#[test]
fn an_item_cures_even_at_full_health_and_is_kept_while_there_is_nothing_to_cure() {
    let mut game = hall("[effects.poison]\ncured_by = 'herb'\n[items.herb]\nheal = 1", "");
    let (hero, cx) = (player(&game), game.context());
    cx.give("herb", 2);
    cx.inflict(hero, "poison");
    assert_eq!([cx.consume("herb"), cx.consume("herb")], [true, false]);
    assert_eq!((cx.effect_left(hero, "poison"), cx.count("herb")), (0, 1));
}

#[test]
fn a_cure_that_heals_nothing_is_used_from_the_inventory() {
    let mut game = hall("[effects.poison]\ncured_by = 'herb'\n[items.herb]\nmax = 3", "");
    let (hero, cx) = (player(&game), game.context());
    cx.give("herb", 1);
    cx.inflict(hero, "poison");
    adventure::testing::run_script(&mut game, "2\n1 inventory\n2\n1 interact\n2").unwrap();
    assert_eq!((game.world().effect_left(hero, "poison"), game.world().count("herb")), (0, 0));
}

#[test]
fn a_resistance_multiplies_damage_and_immunity_keeps_the_effect_off_too() {
    let mut game = hall("", "");
    game.define_effect("poison", Effect::poison()).unwrap();
    let resists = Resistances::new().with("poison", 0.0).with("bow", 0.5).with("fire", 3.0).with("dust", 0.01);
    let golem = Creature::new("slime").with_health(100).with_movement(Movement::still()).with_resists(resists);
    let golem = game.context().spawn_monster(golem, tile(20, 4));
    let mut taken = |tag: &str| {
        let before = wounds(&game, golem);
        strike(&mut game, golem, 10, tag);
        wounds(&game, golem) - before
    };
    assert_eq!(["poison", "arrow", "fire", "dust", "club"].map(&mut taken), [0, 5, 30, 1, 10]);
    assert_eq!(game.world().effect_left(golem, "poison"), 0);
}

#[test]
fn the_resistances_of_held_items_multiply_for_hits_and_for_their_effects() {
    let items = "[items.cloak]\nresists = { fire = 0.5 }\n[items.ring]\nresists = { fire = 0.5, poison = 0 }";
    let mut game = hall(&format!("[effects.poison]\n[effects.burning]\ndamage = 8\n{items}"), "");
    let hero = player(&game);
    ["cloak", "ring"].into_iter().for_each(|item| game.context().give(item, 1));
    strike(&mut game, hero, 20, "poison");
    strike(&mut game, hero, 20, "fire");
    wait(&mut game, 200);
    assert_eq!(wounds(&game, hero), (20 + 6 * 8) / 4);
}

#[test]
fn the_checker_knows_that_an_immune_monster_takes_another_weapon() {
    let golem = "{ type = 'brute', at = [4, 2], resists = { sword = 0 }, sets = 'done' }";
    assert_eq!(checked("", golem, "when = 'done'").winnable(), Some(false));
    assert_eq!(
        checked("", &format!("{golem}, {{ type = 'bow', at = [2, 1] }}"), "when = 'done'").winnable(),
        Some(true)
    );
    assert_eq!(checked("", &golem.replace("= 0", "= 0.1"), "when = 'done'").winnable(), Some(true));
}

#[test]
fn a_misspelt_resistance_gets_a_warning_and_an_unused_one_does_not() {
    let problems = |tag: &str| {
        let golem = format!("{{ type = 'brute', at = [4, 2], resists = {{ {tag} = 0.5 }}, sets = 'done' }}");
        Vec::from_iter(checked("", &golem, "when = 'done'").problems().iter().map(|it| it.message().to_owned()))
    };
    assert_eq!(problems("thunder"), [""; 0]);
    assert!(problems("swrd")[0].contains("no hit has the tag \"swrd\"; did you mean \"sword\"?"));
}

#[test]
fn rows_that_make_no_sense_are_refused() {
    for (rows, cause) in [
        ("[effects.acid]\nevery = 0", "hall.toml:3:1: the effect \"acid\": \"every\" must be 1 tick or more"),
        ("[effects.acid]\nlike = 'poisn'", "did you mean \"poison\"?"),
        ("[effects.acid]\nspeed = nan", "\"speed\""),
        ("[items.ring]\nresists = { fire = -1 }", "the factor for \"fire\" must be from 0 to 1000"),
        ("[items.ring]\nresists = 'fire'", "such as { fire = 0.5, poison = 0 }"),
    ] {
        assert!(refusal(rows, "").contains(cause), "{}", refusal(rows, ""));
    }
}

#[test]
fn a_misspelt_tag_of_an_effect_gets_a_warning() {
    for keys in ["tag = 'Gloom'", "ended_by = ['glom']"] {
        let rows = format!("[grounds.bog]\ntag = 'gloom'\n[effects.dread]\n{keys}");
        let text =
            format!("format = 1\n{rows}\n[screens.a]\nmap = '@.'\nentities = [{{ type = 'goal', at = [1, 0] }}]");
        let report = crate::puzzles::checked(&text).to_string();
        assert!(report.contains("did you mean \"gloom\"?"), "{report}");
    }
}
