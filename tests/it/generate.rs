//! The dungeon generator, through its API and its command. What many dungeons are like is tested beside its code.

use adventure::{Generator, prelude::*};
use std::path::Path;
use std::process::Command;

/// A user's file with one room. The map begins on line 6.
const ROOMS: &str = r#"format = 1
things.N = { type = "sign", text = "Mine." }
[rooms.parlour]
kind = "start"
map = """
###########.###########
###########.###########
##...................##
##..N................##
##...................##
##...................##
.......................
##...................##
##...................##
##...................##
##...................##
###########.###########
###########.###########
"""
"#;

/// The dungeon of two screens that `rooms` gives in `game`.
fn with_rooms(rooms: &str, game: &Game) -> Result<String> {
    Generator::new().with_screens(2).with_rooms_text("my.toml", rooms)?.generate(game)
}

/// `game` in the world `text`.
fn loaded(mut game: Game, text: &str) -> Game {
    game.load_world_text("dungeon.toml", text).unwrap();
    game
}

/// Runs the program in `folder`. Gives its exit status and what it said on stderr.
fn run(folder: impl AsRef<Path>, args: &str) -> (Option<i32>, String) {
    let output =
        Command::new(env!("CARGO_BIN_EXE_adventure")).current_dir(folder).args(args.split(' ')).output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_dungeon_has_as_many_screens_as_were_asked_for_and_no_problem() {
    for screens in [1, 5] {
        let text = Generator::new().with_seed(5).with_screens(screens).generate(&Game::new()).unwrap();
        let report = Game::new().check_world_text("dungeon.toml", &text);
        assert_eq!((report.problems(), report.winnable()), (&[][..], Some(true)));
        let game = loaded(Game::new(), &text);
        assert_eq!((game.world().screens().len(), game.warnings()), (screens, vec![]));
    }
}

#[test]
fn a_size_past_the_limits_is_refused() {
    for screens in [0, 101, usize::MAX] {
        let error = Generator::new().with_screens(screens).generate(&Game::new()).unwrap_err();
        assert_eq!(error.to_string(), format!("a dungeon has from 1 to 100 screens, not {screens}"));
    }
}

#[test]
fn the_command_writes_the_bytes_that_the_same_seed_gives_in_rust_and_the_bot_wins_them() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run(&folder, "generate --seed 9 --screens 3 --out new/d.toml"), (Some(0), String::new()));
    let of_seed = |seed| Generator::new().with_seed(seed).with_screens(3).generate(&Game::new()).unwrap();
    let written = std::fs::read_to_string(folder.path().join("new/d.toml")).unwrap();
    assert!(written == of_seed(9) && written != of_seed(10));
    assert_eq!(run(&folder, "check new/d.toml --play").0, Some(0));
}

#[test]
fn only_an_unedited_dungeon_is_replaced_without_force() {
    let folder = tempfile::tempdir().unwrap();
    let (path, generate) = (folder.path().join("d.toml"), "generate --screens 1 --out d.toml");
    let read = || std::fs::read_to_string(&path).unwrap();
    run(&folder, generate);
    let first = read();
    std::fs::write(&path, first.replace('\n', "\r\n")).unwrap();
    assert_eq!(run(&folder, &format!("{generate} --seed 1")).0, Some(0));
    assert!(read().contains("Dungeon 1"));
    for precious in [first.replace("health = 60", "health = 70"), "My novel.".to_owned()] {
        std::fs::write(&path, &precious).unwrap();
        let (status, said) = run(&folder, generate);
        assert!(status == Some(1) && said.starts_with("error: d.toml: ") && said.contains("--force"), "{said}");
        assert_eq!(read(), precious);
    }
    assert_eq!((run(&folder, &format!("{generate} --force")).0, read()), (Some(0), first));
}

#[test]
fn not_even_force_replaces_the_rooms_that_are_being_read() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("my.toml"), ROOMS).unwrap();
    assert_eq!(run(&folder, "generate --rooms my.toml --out ./my.toml --force").0, Some(1));
    assert_eq!(std::fs::read_to_string(folder.path().join("my.toml")).unwrap(), ROOMS);
}

#[test]
fn a_users_room_is_used_and_can_place_the_games_own_type() {
    let (rooms, mut game) = (ROOMS.replace("\"sign\"", "\"notice\""), Game::new());
    let error = with_rooms(&rooms, &game).unwrap_err().to_string();
    assert!(error.starts_with("my.toml:2:12: no entity type is called \"notice\""), "{error}");
    game.define_type("notice", "sign", &[]).unwrap();
    let text = with_rooms(&rooms, &game).unwrap();
    assert_eq!(loaded(game, &text).world().screen().name(), "parlour");
    assert!(text.contains(r#"{ type = "notice", at = [4, 3], text = "Mine." }"#));
}

#[test]
fn line_endings_a_byte_order_mark_letter_case_and_blank_lines_change_nothing() {
    let shouted = ["format", "things", "rooms", "parlour", "kind", "start", "map", "type"]
        .into_iter()
        .fold(ROOMS.to_owned(), |rooms, word| rooms.replace(word, &word.to_uppercase()));
    let messy = format!("\u{feff}{}", shouted.replace('\n', "\r\n\r\n  "));
    assert_eq!(with_rooms(&messy, &Game::new()).unwrap(), with_rooms(ROOMS, &Game::new()).unwrap());
}

#[test]
fn a_users_words_and_symbols_stay_what_they_are() {
    let rooms = ROOMS
        .replace("\"Mine.\"", r#""\"\"\" }]\n[screens.x] \\ {nothing} {room}""#)
        .replace("parlour", r#""a.\"b\"]""#);
    let rooms = rooms.replace("..N..", "..N\\\"").replace("map = \"\"\"", "map = '''").replace("#\n\"\"\"", "#\n'''");
    let text =
        with_rooms(&(rooms + "[tiles]\n'\"' = { color = '#112233' }\n'\\' = { solid = true }"), &Game::new()).unwrap();
    let game = loaded(Game::new(), &text);
    let (world, screen) = (game.world(), game.world().screen());
    let signs = world.all::<adventure::kit::Sign>();
    let said = |sign: &Body| world.behavior::<adventure::kit::Sign>(sign.id()).unwrap().text.clone();
    assert_eq!((world.screens().len(), screen.name()), (2, "a_b"));
    assert_eq!(said(&signs[0]), "\"\"\" }]\n[screens.x] \\ {nothing} a_b");
    assert_eq!(world.ground(screen.tile_centre(Vec2::new(5.0, 3.0))), Ground::Wall);
}

#[test]
fn a_mistake_in_a_rooms_file_is_told_with_its_line() {
    let cases = [
        ("format = 1", "", "1:1: a rooms file begins with the line: format = 1"),
        ("format = 1", "format = 2", "1:10: this is format 2, and this release reads 1"),
        ("kind =", "kidn =", "4:1: a room has no key \"kidn\"; did you mean \"kind\"?"),
        ("\"start\"", "\"strat\"", "4:8: no kind is called \"strat\"; did you mean \"start\"?"),
        ("\"start\"", "\"puzzle\"", "3:1: \"parlour\" has no \"solved\""),
        ("\"start\"", "\"puzzle\"\nsolved = \"lever\"", "5:10: a puzzle needs a flag with {room} in its name"),
        (
            "\"start\"",
            "\"puzzle\"\nsolved = \"{room}_x\"",
            "5:10: \"when\" of \"door\": nothing sets the flag \"parlour_x\"",
        ),
        ("kind = \"start\"", "styles = [\"cve\"]", "4:11: no style is called \"cve\"; did you mean \"cave\"?"),
        (
            "kind = \"start\"",
            "entities = [{ type = \"pot\", at = [23, 0] }]",
            "4:34: \"at\" must be a column and a row",
        ),
        ("..N.", "..Q.", "9:5: no tile or thing is called \"Q\""),
        ("..N.", "..N", "9:1: this row has 22 tiles, but every room is 23 wide"),
        ("##..N", "....N", "9:1: the outer wall has a gap at [0, 3]"),
        ("..N.", "..$$", "9:6: the map has more than one $"),
        ("..N................", "~~~~~~~~~~~~~~~~~~~", "18:12: the south doorway cannot be reached from the north one"),
        (".......................", "..N....................", "12:3: the west doorway is blocked"),
        (".......................\n", "", "5:7: this map has 12 rows, but every room has 13"),
        ("things.N", "things.NN", "2:8: \"NN\" cannot be a symbol"),
        ("text =", "txet =", "2:12: \"sign\": there is no key \"txet\""),
        ("text =", "sprite =", "2:12: \"sprite\" of \"sign\": there is no sprite called \"Mine.\""),
        ("format = 1", "format = 1\nreplaces = \"bosses\"", "2:12: a dungeon needs at least one style and one boss"),
    ];
    for (right, wrong, expected) in cases {
        let error = with_rooms(&ROOMS.replace(right, wrong), &Game::new()).unwrap_err().to_string();
        assert!(error.starts_with(&format!("my.toml:{expected}")), "{error}");
    }
}

#[test]
fn a_room_that_the_checker_objects_to_is_blamed() {
    let rooms = format!("{ROOMS}entities = [{{ type = \"chest\", at = [0, 0] }}]");
    let error = with_rooms(&rooms, &Game::new()).unwrap_err();
    assert_eq!((error.file(), error.line()), (Some(Path::new("my.toml")), Some(20)));
    assert!(error.message().contains("in a wall"), "{error}");
}

#[test]
fn a_games_own_player_keeps_their_health() {
    #[derive(Clone)]
    struct Brawler;
    impl Player for Brawler {
        fn stats(&self) -> Stats {
            Stats::player().with_max_health(500)
        }
    }

    let mut game = Game::new();
    game.set_prototype_player(Brawler);
    let text = Generator::new().with_screens(1).generate(&game).unwrap();
    assert_eq!(loaded(game, &text).world().player().max_health(), 500);
}

#[test]
fn the_first_format_of_rooms_still_makes_dungeons() {
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/rooms_1/rooms.toml");
    let text = Generator::new().with_screens(8).with_rooms(sample).unwrap().generate(&Game::new()).unwrap();
    let game = loaded(Game::new(), &text);
    assert!(["reed_bed", "sling_range"].iter().all(|name| game.world().screen_named(name).is_some()));
    assert_eq!(game.world().player().max_health(), 80);
    assert!(
        text.contains(" Marsh\"") && text.contains("Beware of the Toad King.") && !text.contains("type = \"slime\"")
    );
}

#[test]
fn the_manuals_rooms_are_read() {
    let rooms = include_str!("../../docs/generate.md").split("```toml\n").nth(1).unwrap().split("```").next().unwrap();
    let text =
        Generator::new().with_screens(4).with_rooms_text("my.toml", rooms).unwrap().generate(&Game::new()).unwrap();
    assert!(text.contains("[screens.frog_pond]") && text.contains("[screens.two_levers]"));
}
