//! What is said of a ground, a tile or an item that is wrong.

use super::*;

#[test]
fn each_mistake_is_named_at_its_line_with_a_way_out() {
    let cases = [
        ("[tiles]\nb = { ground = 'iec' }", "no ground is called \"iec\"; did you mean \"ice\"?"),
        ("[tiles]\nb = { ground = 'quicksand' }", "a new one needs [grounds.quicksand]"),
        ("[tiles]\nb = { ledge = 'down' }", "north, south, east, west"),
        ("[tiles]\nb = { ledge = 'south', ground = 'ice' }", "cannot have both"),
        ("[tiles]\nb = { solid = true, when = '(a or b' }", "a closing bracket is missing"),
        ("[grounds.bog]\ngrip = 0", "from 0.001 to 1"),
        ("[grounds.bog]\nspeed = nan", "from 0.01 to 16"),
        ("[grounds.bog]\nsped = 2", "did you mean \"speed\"?"),
        ("[grounds.bog]\nlike = 'mudd'", "did you mean \"mud\"?"),
        ("[grounds]\nbog = { crumbles = 9, into = 'lvaa' }", "did you mean \"lava\"?"),
        ("[items.cape]\ngrants = 'jumpp'", "did you mean \"jump\"?"),
        ("[items.cape]\ngrants = ['jump', 'dash']", "make two items of it"),
        ("[items]\nmitts = { grants = 'lift', button = 'custom1' }", "nothing that it grants is used in hand"),
        ("[types.raft]\nsize = [99, 0]\nlike = 'platform'", "1 to 16 tiles"),
        ("[types.raft]\nspeed = -4\nlike = 'platform'", "a number from 0"),
        ("[items.cape]\nstrength = 2", "it grants none"),
        ("[items.mana]\nmeter = '#4080ff'", "needs a \"max\""),
        ("[items]\ncape = { grants = 'jump', button = 'x' }", "custom0 to custom15"),
    ];
    for (rows, words) in cases {
        let text = format!("format = 1\n{rows}\n[screens.a]\nmap = '@.'");
        let error = Game::new().load_world_text("w.toml", &text).unwrap_err().to_string();
        assert!(error.starts_with("w.toml:3:") && error.contains(words), "{rows}: {error}");
    }
}

#[test]
fn tiles_that_lie_under_each_other_in_a_circle_are_refused() {
    let text = "format = 1\n[tiles]\na = { when = 'x', under = 'b' }\nb = { when = 'y', under = 'a' }\n[screens.s]\nmap = '@a'";
    let error = Game::new().load_world_text("w.toml", text).unwrap_err().to_string();
    assert!(error.contains("in a circle"), "{error}");
}

#[test]
fn conditions_read_and_hold_as_their_operators_bind() {
    type Rule = fn([bool; 3]) -> bool;
    let cases: [(&str, Rule); 7] = [
        ("a or b and c", |[a, b, c]| a || b && c),
        ("a or b, c", |[a, b, c]| (a || b) && c),
        ("(a OR b) and c", |[a, b, c]| (a || b) && c),
        ("not (a or b and !c)", |[a, b, c]| !(a || b && !c)),
        ("not(a, b) or c", |[a, b, c]| !(a && b) || c),
        ("!(not a), (b or (c))", |[a, b, c]| a && (b || c)),
        ("not has gem or a and not cleared", |_| true),
    ];
    for (typed, rule) in cases {
        let read: adventure::kit::Condition = typed.parse().unwrap();
        assert_eq!(read.to_string().parse::<adventure::kit::Condition>().unwrap(), read, "{typed}");
        for bits in 0..8 {
            let (mut game, flags) = (Game::new(), [0, 1, 2].map(|bit| bits >> bit & 1 == 1));
            ["a", "b", "c"].into_iter().zip(flags).for_each(|(name, on)| game.context().set_flag(name, on));
            assert_eq!(read.holds(game.world()), rule(flags), "{typed} {flags:?}");
        }
    }
    for flag in ["or", "and", "door(2)", "notice", "hash"] {
        let mut game = Game::new();
        game.context().set_flag(flag, true);
        assert!(flag.parse::<adventure::kit::Condition>().unwrap().holds(game.world()), "{flag}");
    }
    for wrong in ["a or", "a b", "()", "a or b)", "not", &"(".repeat(100_000)] {
        assert!(wrong.parse::<adventure::kit::Condition>().is_err(), "{wrong}");
    }
}

#[test]
fn the_check_finds_a_misspelt_name_in_a_tiles_when_and_in_what_a_ground_needs() {
    let cases = [
        ("[tiles]\nb = { solid = true, when = 'not Lever' }", "did you mean \"lever\"?"),
        ("[grounds.bog]\nneeds = 'Bomb'", "did you mean \"bomb\"?"),
    ];
    for (rows, words) in cases {
        let switch = "{ type = 'switch', sets = 'lever', at = [1, 0] }";
        let text = format!("format = 1\n{rows}\n[screens.a]\nmap = '@.'\nentities = [{switch}]");
        let report = Game::new().check_world_text("w.toml", &text);
        let is_named =
            |problem: &adventure::WorldProblem| problem.line() == Some(3) && problem.message().contains(words);
        assert!(report.problems().iter().any(is_named), "{rows}: {:?}", report.problems());
    }
}

#[test]
fn the_tag_of_a_granted_ability_is_a_tool_that_the_check_knows() {
    for (ability, is_known) in [("lift", true), ("swim", false)] {
        let crystal = "{ type = 'crystal', tool = 'thrown', at = [1, 0] }";
        let text =
            format!("format = 1\n[items.charm]\ngrants = '{ability}'\n[screens.a]\nmap = '@.'\nentities = [{crystal}]");
        let report = Game::new().check_world_text("w.toml", &text);
        assert_eq!(report.problems().iter().all(|it| !it.message().contains("thrown")), is_known, "{ability}");
    }
}
