//! Beginning anywhere with a head start, and the bot's proof.

use super::super::trial::{Outset, Proving, Viewing, path_at, whole_game};
use super::*;
use crate::base::Vec2;
use crate::checker::bot::Bot;
use crate::checker::head_start::Basis;
use crate::kit::{Chest, Door, Inventory, Scene, TitleMenu};
use crate::sim::{Input, Outcome};
use std::time::Duration;

/// Longer than any of these takes.
const PATIENCE: Duration = Duration::from_secs(3600);

/// Corridors from west to east, called `a`, `b` and so on, each with its `things`. The player begins in the first.
fn corridors(things: &[&str]) -> WorldText {
    let name = |index: usize| char::from(b'a' + index as u8);
    let screen = |(index, its): (usize, &&str)| {
        let east = (index + 1 < things.len()).then(|| format!("east = \"{}\"", name(index + 1)));
        let edges =
            Vec::from_iter(index.checked_sub(1).map(|it| format!("west = \"{}\"", name(it))).into_iter().chain(east));
        let first = if index == 0 { '@' } else { '.' };
        let map = format!("#........#\\n{first}.........\\n#........#");
        format!("[screens.{}]\nmap = \"{map}\"\nedges = {{ {} }}\nentities = [{its}]\n", name(index), edges.join(", "))
    };
    source(&format!(
        "format = 1\n[rules]\nspawning = false\n{}",
        String::from_iter(things.iter().enumerate().map(screen))
    ))
}

/// The game that begins on `screen` of `world`, and what its head start rests on.
fn begun(world: &WorldText, screen: &str, cell: Option<Cell>) -> (Game, Basis) {
    let game = trial(&Game::new(), Path::new("test.toml"), world, None).unwrap();
    let outset = Outset { screen: screen.to_owned(), cell };
    let (game, basis) = outset.head_start(game, world).wait(PATIENCE).unwrap().unwrap();
    assert_eq!((game.world().screen().name(), game.outcome()), (screen, None));
    (game, basis)
}

/// The tile that the player is on.
fn cell_of(game: &Game) -> Cell {
    let at = game.world().player().position();
    [at.x, at.y].map(|along| (along / 16.0) as i32)
}

const KEY: &str = r#"{ type = "key", at = [3, 0] }"#;
const DOOR: &str = r#"{ type = "door", at = [9, 1] }"#;
const GOAL: &str = r#"{ type = "goal", at = [8, 1] }"#;

#[test]
fn before_a_door_the_player_holds_its_key_and_beyond_it_the_key_is_spent_and_the_door_open() {
    let world = corridors(&[KEY, DOOR, GOAL]);
    let (before, basis) = begun(&world, "b", Some([4, 2]));
    assert_eq!((before.world().count("key"), cell_of(&before), basis), (1, [4, 2], Basis::Way));
    let (mut beyond, _) = begun(&world, "c", None);
    assert_eq!((beyond.world().count("key"), cell_of(&beyond)), (0, [1, 1]));
    let cx = &beyond.cx;
    assert!(cx.behavior::<Door>(cx.everywhere::<Door>()[0].id()).unwrap().is_open());
    assert!(cx.everywhere::<crate::sim::Pickup>().is_empty(), "there is no second key");
    (0..400).for_each(|_| beyond.tick(&Input::new().with_movement(Vec2::new(-1.0, 0.0))));
    assert_eq!(beyond.world().screen().name(), "a", "the way back is open");
}

#[test]
fn what_lies_on_the_way_is_taken_and_what_lies_here_or_beyond_is_not() {
    let first = r#"{ type = "chest", at = [3, 0], item = "bow" }, { type = "heart_container", at = [5, 2] },
        { type = "person", at = [6, 0], item = "boots" }"#;
    let world = corridors(&[first, r#"{ type = "coin", at = [3, 0] }"#, KEY]);
    let usual = trial(&Game::new(), Path::new("test.toml"), &world, None).unwrap().world().player().max_health();
    let (game, basis) = begun(&world, "b", Some([7, 1]));
    let cx = &game.cx;
    assert_eq!(basis, Basis::Way, "a world needs no goal for it");
    assert_eq!(["bow", "boots", "coin", "key"].map(|item| cx.count(item)), [1, 1, 0, 0]);
    assert_eq!(Inventory::in_hand(cx).map(|weapon| weapon.item()), Some("bow"));
    assert_eq!((cx.player().health(), cx.player().max_health()), (usual + 10, usual + 10));
    assert!(cx.behavior::<Chest>(cx.everywhere::<Chest>()[0].id()).unwrap().is_open() && !cx.menu_is_open());
}

#[test]
fn the_opening_scene_is_past_with_the_answer_that_leads_on_and_the_scene_of_this_screen_is_to_come() {
    let opening = r#"{ type = "scene", at = [1, 0], script = ["ask Go? | No | Yes -> brave", "give coin"] },
        { type = "door", at = [9, 1], when = "brave" }"#;
    let world = corridors(&[opening, r#"{ type = "scene", at = [1, 0], script = ["set greeted"] }"#]);
    assert_eq!(problems(&world), [""; 0]);
    let (mut game, basis) = begun(&world, "b", None);
    assert_eq!((basis, game.world().flag("brave"), game.world().count("coin")), (Basis::Way, true, 1));
    assert_eq!((game.world().everywhere::<Scene>().len(), game.world().flag("greeted")), (1, false));
    (0..9).for_each(|_| game.tick(&Input::new()));
    assert!(game.world().flag("greeted"));
}

#[test]
fn a_guard_that_had_to_fall_is_gone_and_what_it_left_is_taken() {
    let fight = r#"{ type = "skeleton", at = [5, 1], drop = "heart_container" }, { type = "door", at = [9, 1], when = "cleared" }"#;
    let world = corridors(&[fight, GOAL]);
    let usual = begun(&world, "a", None).0.world().player().max_health();
    let (game, _) = begun(&world, "b", None);
    assert_eq!((game.world().on(0).monsters, game.world().player().health()), (0, usual + 10));
}

#[test]
fn a_block_that_had_to_be_pushed_lies_on_its_plate() {
    let puzzle = r#"{ type = "block", at = [3, 1] }, { type = "plate", at = [5, 1], sets = "held", heavy = true },
        { type = "door", at = [9, 1], when = "held" }"#;
    let (game, basis) = begun(&corridors(&[puzzle, GOAL]), "b", None);
    let block = game.world().everywhere::<crate::kit::Block>()[0].position();
    assert_eq!((basis, game.world().flag("held"), block), (Basis::Way, true, Vec2::new(88.0, 24.0)));
}

#[test]
fn an_empty_closet_off_the_winning_route_is_unlocked_too() {
    let things = format!("entities = [{}, {{ type = 'door', at = [4, 0] }}, {{ type = 'goal', at = [0, 0] }}]", KEY);
    let (game, basis) = begun(&room(".@.....", &things), "a", Some([6, 0]));
    let cx = &game.cx;
    assert_eq!((basis, cx.count("key"), cell_of(&game)), (Basis::Way, 0, [6, 0]));
    assert!(cx.behavior::<Door>(cx.all::<Door>()[0].id()).unwrap().is_open());
}

#[test]
fn where_no_way_leads_that_is_said_and_the_player_has_all_that_can_be_found() {
    let world = corridors(&[r#"{ type = "coin", at = [3, 0] }"#, DOOR, GOAL]);
    let (game, basis) = begun(&world, "c", Some([2, 1]));
    assert_eq!((basis, game.world().count("coin"), cell_of(&game)), (Basis::NoWay, 1, [2, 1]));
}

#[test]
fn a_wall_or_a_goal_under_the_pointer_gives_the_nearest_tile_that_can_be_stood_on() {
    let world = corridors(&["", GOAL]);
    assert!([[1, 0], [0, 1]].contains(&cell_of(&begun(&world, "b", Some([0, 0])).0)));
    let (mut game, _) = begun(&world, "b", Some([8, 1]));
    (0..9).for_each(|_| game.tick(&Input::new()));
    let [x, y] = cell_of(&game);
    assert_eq!(((x - 8).abs() + (y - 1).abs(), game.outcome()), (1, None));
}

#[test]
fn a_generated_dungeon_can_still_be_won_after_a_head_start_on_any_of_its_screens() {
    let world = source(&crate::checker::Generator::new().with_seed(3).with_screens(6).generate(&Game::new()).unwrap());
    let (start, folder) =
        (trial(&Game::new(), Path::new("test.toml"), &world, None).unwrap(), tempfile::tempdir().unwrap());
    for screen in world.screen_names() {
        let ((game, basis), save) = (begun(&world, screen, None), folder.path().join("here.save"));
        game.save_to(&save).unwrap();
        assert_eq!((basis, start.check_save(&save).winnable()), (Basis::Way, Some(true)), "{screen}");
    }
}

#[test]
fn the_whole_game_begins_at_its_title_screen_and_a_trial_does_not() {
    let world = room("@..", "[game]\ntitle = \"Moonwell\"\ntitle_screen = true\n");
    let has_title = |game: Game| game.world().menu::<TitleMenu>().is_some();
    assert!(has_title(whole_game(&Game::new(), Path::new("test.toml"), &world).unwrap()));
    assert!(!has_title(trial(&Game::new(), Path::new("test.toml"), &world, None).unwrap()));
}

#[test]
fn the_bots_game_is_the_same_at_a_tick_whether_that_is_watched_up_to_or_sought() {
    let proving =
        Proving::start(Bot::new(), &Game::new(), Path::new("test.toml"), &corridors(&[KEY, "", DOOR, GOAL]), false);
    let proof = std::rc::Rc::new(proving.wait(PATIENCE).unwrap().unwrap().0);
    let (mut watched, mut sought) = (Viewing::new(proof.clone()), Viewing::new(proof));
    watched.speed = 4;
    while watched.tick() < watched.length() {
        watched.advance(0.1);
        sought.seek(watched.tick());
        assert_eq!(watched.game.state_hash(), sought.game.state_hash());
    }
    assert_eq!(watched.game.outcome(), Some(Outcome::Won));
}

#[test]
fn a_bot_that_is_stopped_says_so_and_has_not_won() {
    let proving = Proving::start(Bot::new(), &Game::new(), Path::new("test.toml"), &corridors(&["", DOOR, GOAL]), true);
    proving.stop();
    let (proof, playtest) = proving.wait(PATIENCE).unwrap().unwrap();
    assert!(proof.was_stopped && !proof.played.won() && playtest.is_none());
}

#[test]
fn a_line_and_a_column_lead_to_their_key_however_the_table_is_spelt() {
    let text = "format = 1\r\n[items.herb]\r\nheal = 2\r\n\r\n[types]\r\nbat = { like = \"é\", drop = \"x\" }\r\nrat.like = \"y\"\r\n";
    let at = |line, column| path_at(&source(text), line, column).join(".");
    let found = [at(2, 1), at(3, 8), at(6, 1), at(6, 16), at(6, 28), at(7, 12), at(99, 1)];
    let keys = ["items.herb", "items.herb.heal", "types.bat", "types.bat.like", "types.bat.drop", "types.rat.like"];
    assert_eq!((&found[..6], &*found[6]), (&keys.map(str::to_owned)[..], "types.rat.like"));
}
