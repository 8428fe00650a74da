//! `check` finds a name that names nothing, and says nothing of a game that is right.

use super::*;
use adventure::catalog::{NameKind, Names};
use serde::{Deserialize, Serialize};

/// Each problem as whether it is an error, the text at its place, and its message.
fn problems(game: &Game, text: &str) -> Vec<(bool, String, String)> {
    // The yard is wider than the room's door, which is a problem of another kind.
    let text = &text.replace("{ east = 'here' }", if text.contains("screens.far") { "{ west = 'far' }" } else { "{}" });
    let report = game.check_world_text("test.toml", text);
    let problem = |problem: &adventure::WorldProblem| {
        let column: usize = problem.to_string().split(':').nth(2).unwrap().parse().unwrap();
        let line = text.lines().nth(problem.line().unwrap() as usize - 1).unwrap();
        let word = line[column - 1..].split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
        (problem.is_error(), word.to_owned(), problem.message().to_owned())
    };
    report.problems().iter().map(problem).collect()
}

#[test]
fn a_misspelt_name_is_reported_where_it_stands_with_the_nearest_right_one() {
    let rows = "[types.goblin]\nlike = 'bat'\n[items.herb]\nheal = 1\n";
    let things = [
        ("'sign', sprite = 'NAME'", "chset", "chest"),
        ("'bat', shoots = 'NAME'", "fierball", "fireball"),
        ("'bat', weakness = 'NAME'", "boomerng", "boomerang"),
        ("'bat', drop = 'NAME'", "hreb", "herb"),
        ("'pot', drops = ['coin', 'NAME']", "gobiln", "goblin"),
        ("'spawner', monster = 'NAME'", "gobiln", "goblin"),
        ("'wave', monster = 'NAME'", "skelton", "skeleton"),
        ("'teleporter', sound = 'NAME'", "telport", "teleport"),
        ("'shop', currency = 'NAME'", "coins", "coin"),
        ("'scene', script = '''\nwait 1\nspawn NAME 1 1'''", "gobiln", "goblin"),
        ("'scene', script = ['wait 1', 'music NAME']", "batle", "battle"),
    ];
    let things =
        things.map(|(thing, wrong, right)| (text(&format!("{{ at = [4, 1], type = {thing} }}"), rows), wrong, right));
    let tables = [
        ("[types.ogre]\nlike = 'goblin'\nsprite = 'NAME'\n[types.troll]\nlike = 'ogre'", "brutte", "brute"),
        ("[items.wand]\nshoots = 'NAME'", "obr", "orb"),
        ("[items.egg]\nspawns = 'NAME'", "gobiln", "goblin"),
        ("[player]\nsprite = 'NAME'", "eldre", "elder"),
        ("[player]\nitems = { NAME = 1 }", "swrod", "sword"),
        ("[game]\ntitle_picture = 'NAME'", "portl", "portal"),
        ("[screens.far]\nmusic = 'NAME'\nmap = '.'", "batle", "battle"),
    ];
    for (world, wrong, right) in
        things.into_iter().chain(tables.map(|(table, a, b)| (text("", &format!("{rows}{table}")), a, b)))
    {
        let found = problems(&Game::new(), &world.replace("NAME", wrong));
        let [(true, word, message)] = &found[..] else { panic!("{wrong}: {found:?}") };
        assert!(word == wrong && message.ends_with(&format!("did you mean {right:?}?")), "{found:?}");
        assert_eq!(problems(&Game::new(), &world.replace("NAME", right)), [], "{right}");
        assert!(Game::new().load_world_text("test.toml", &world.replace("NAME", wrong)).is_ok(), "{wrong} still plays");
    }
}

const UNSET: &str =
    "{ type = 'switch', at = [3, 1], sets = 'lever' }, { type = 'spikes', at = [5, 1], when = 'not levr' }";

#[test]
fn a_flag_that_is_read_and_never_set_is_a_warning() {
    let message = r#""when" of "spikes": nothing sets the flag "levr"; did you mean "lever"?"#;
    assert_eq!(problems(&Game::new(), &text(UNSET, "")), [(false, "levr".to_owned(), message.to_owned())]);
    let setters = [
        ("{ type = 'scene', at = [1, 1], script = 'ask Well? | Yes -> levr' }", ""),
        ("{ type = 'spawner', at = [1, 1], monster = 'imp' }", "[types.imp]\nlike = 'bat'\nsets = 'levr'"),
    ];
    for (setter, rows) in setters {
        assert_eq!(problems(&Game::new(), &text(&format!("{UNSET}, {setter}"), rows)), [], "{setter}");
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Silent;
impl Monster for Silent {}
impl Entity for Silent {}
impl Player for Silent {}
impl Rules for Silent {}
impl Menu for Silent {
    fn draw(&self, _: &View, _: &mut Canvas) {}
}

#[test]
fn any_code_that_has_not_said_what_it_provides_may_set_a_flag_or_tag_a_hit() {
    let ways: [fn(&mut Game); 8] = [
        |game| game.register_monster("silent", Silent),
        |game| game.register_menu::<Silent>("silent"),
        |game| game.set_prototype_monster(Silent),
        |game| game.set_prototype_player(Silent),
        |game| game.set_rules(Silent),
        |game| game.context().open_menu(Silent),
        |game| _ = game.context().spawn(Silent, Vec2::ZERO),
        |game| _ = game.context().state_mut::<Silent>(),
    ];
    let far_off = UNSET.replace("levr", "blessed");
    let world = text(&format!("{far_off}, {{ type = 'bat', at = [7, 1], weakness = 'holy' }}"), "");
    let slips = text(&format!("{UNSET}, {{ type = 'bat', at = [7, 1], weakness = 'swrod' }}"), "");
    assert_eq!(problems(&Game::new(), &world).len(), 2);
    for (index, way) in ways.into_iter().enumerate() {
        let mut game = Game::new();
        way(&mut game);
        assert_eq!(problems(&game, &world), [], "way {index}");
        assert_eq!(problems(&game, &slips), [], "way {index}");
        let report = game.check_world_text("test.toml", &slips).to_string();
        assert!(report.contains(r#""levr"; did you mean "lever""#) && report.contains(r#"mean "sword""#), "{report}");
    }
}

#[test]
fn a_games_own_type_says_what_its_fields_name() {
    #[derive(Clone, Default, Serialize, Deserialize)]
    struct Well {
        to: String,
        sets: String,
    }
    impl Entity for Well {
        fn names(&self) -> Names {
            Names::new().uses("to", NameKind::Screen, &self.to).provides("sets", NameKind::Flag, &self.sets)
        }
    }
    let mut game = Game::new();
    game.register_entity("well", Well::default());
    let words = |keys: &str| {
        let world = text(&format!("{UNSET}, {{ type = 'well', at = [7, 1], {keys} }}"), "");
        Vec::from_iter(problems(&game, &world).into_iter().map(|(_, word, _)| word))
    };
    assert_eq!(words("to = 'yrad'"), ["yrad", "levr"]);
    assert_eq!(words("to = 'yard', sets = 'levr'"), [""; 0]);
}

#[test]
fn an_item_in_another_letter_case_is_named() {
    let found = problems(&Game::new(), &text("", "[player]\nitems = { Sword = 1 }"));
    assert!(found[0].0 && found[0].2.ends_with(r#"no item is called "Sword"; did you mean "sword"?"#), "{found:?}");
    assert!(error_of("", "[items.Heart]\nheal = 1").contains(r#""Heart" is too like the item "heart""#));
}

#[test]
fn ammunition_that_nothing_gives_is_a_warning() {
    let wand = "[items.wand]\nshoots = 'orb'\nammo = 'mana'\n";
    for (things, rest, warnings) in [
        ("", "", 1),
        ("", "[items.mana]", 1),
        ("", "supply = 3", 0),
        ("{ type = 'mana', at = [3, 1] }", "[items.mana]", 0),
    ] {
        let found = problems(&Game::new(), &text(things, &format!("{wand}{rest}")));
        let about_mana = found.iter().filter(|(is_error, word, _)| !is_error && word == "mana").count();
        assert_eq!((found.len(), about_mana), (warnings, warnings), "{rest}: {found:?}");
    }
}

#[test]
fn a_drop_that_is_named_after_a_type_with_no_row_gets_a_note() {
    for (rows, noted) in [("", true), ("[types.skeleton]", false)] {
        let world = text("{ type = 'bat', at = [3, 1], drop = 'skeleton' }", rows);
        assert_eq!(problems(&Game::new(), &world), []);
        let report = Game::new().check_world_text("test.toml", &world);
        assert_eq!(report.to_string().contains("add [types.skeleton]"), noted, "{report}");
    }
}

#[test]
fn a_keepsake_and_a_monster_that_nothing_hurts_are_no_problem() {
    let things = "{ type = 'chest', at = [3, 1], item = 'corn' }, { type = 'bat', at = [5, 1], weakness = 'none' }";
    assert_eq!(problems(&Game::new(), &text(things, "")), []);
    assert!(Game::new().check_world_text("test.toml", &text(things, "")).to_string().contains(r#"mean "coin""#));
}
