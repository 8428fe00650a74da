//! Parsing and reading only what has changed agrees with parsing and reading it all.

use super::*;
use crate::formats::toml::Document as Toml;
use crate::formats::worlds::Reading;

/// A world whose tables are written in pieces, and out of order.
const SCATTERED: &str = r##"format = 1
game.title = "Pieces"
[types.imp]
like = "slime"
[screens.a]
map = "@...\n....\n...."
edges.east = "b"
[tiles]
x = { color = "#445566" }
[[screens.b.entities]]
type = "imp"
at = [1, 1]
[screens.b]
map = '''
....
..x.
....'''
[types]
ogre.like = "slime"
[game.credits]
[screens.c]
map = "...."
[[screens.a.entities]]
type = "key"
at = [2, 1]
[types.troll]
like = "imp"
[screens.d]
map = "...."
"##;

/// What a careless hand might put anywhere, or on a line of its own.
#[rustfmt::skip]
const SCRAPS: &[&str] = &[
    "", "\n", " ", "#", "\"", "\"\"\"", "'''", "[", "]", "{", "}", ",", ".", "=", "7", "é", "\r", "\\", "[1, [2]]", ", a.b = 1",
    "x = 1\n", "a.b = 1\n", "map = '..'\n", "screens.e.map = '.'\n", "[screens]\n", "[screens.a]\n", "[screens.e]\n",
    "[screens.cave.more]\n", "[[screens.cave.entities]]\n", "[[screens]]\n", "[types]\n", "[types.imp]\n", "[types.e.f]\n",
    "[rules]\n", "[rules.spawning]\n", "[tiles.y]\n", "[[list]]\n", "[list.e]\n", "[game]\n", "[game.e]\n", "[format.e]\n",
];

/// One of the worlds, with either line ending.
fn worlds() -> impl Strategy<Value = String> {
    let texts = prop::sample::select([&SPELLINGS[..], &[MEADOW, SCATTERED]].concat());
    (texts, any::<bool>()).prop_map(|(text, crlf)| text.replace('\n', if crlf { "\r\n" } else { "\n" }))
}

/// Fails unless `document` has the tree, the spans and the lines that parsing its whole text gives.
#[track_caller]
fn assert_is_as_parsed(document: &Toml) {
    let whole = Toml::parse(document.text()).unwrap_or_else(|error| panic!("{error} in\n{}", document.text()));
    assert_eq!(format!("{document:?}"), format!("{whole:?}"), "in\n{}", document.text());
}

/// The plain reading of `world`.
fn read(game: &Game, world: &WorldText) -> Reading {
    game.read_world(Path::new("test.toml"), Some(world.text()))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_splice_gives_the_tree_or_the_error_of_parsing_the_whole_text(
        text in worlds(),
        splices in prop::collection::vec((0..1000usize, 0..8usize, any::<bool>(), prop::sample::select(SCRAPS)), 1..12),
    ) {
        let mut document = Toml::parse(&text).unwrap();
        for (place, length, by_lines, scrap) in splices {
            let mut text = document.text().to_owned();
            let bounds = text.char_indices().map(|(at, _)| at).filter(|&at| !by_lines || at == 0 || text[..at].ends_with('\n'));
            let bounds = Vec::from_iter(bounds.chain([text.len()]));
            let first = place * bounds.len() / 1000;
            text.replace_range(bounds[first]..bounds[(first + length.saturating_sub(3)).min(bounds.len() - 1)], scrap);
            prop_assert_eq!(document.rewrite(&text).err(), Toml::parse(&text).err(), "in\n{}", text);
            assert_is_as_parsed(&document);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn after_any_edits_and_undos_reading_what_changed_gives_the_plan_of_reading_it_all(
        text in worlds(),
        deeds in prop::collection::vec((0..25u8, 0..60usize, [-1..7, -1..4], [-1..7, -1..4]), 1..16),
    ) {
        let (game, mut tools, mut document) = (Game::new(), Tools::default(), Document::new(source(&text)));
        let mut reading = read(&game, document.source());
        for deed in deeds {
            match deed.0 {
                21..24 => _ = document.undo(),
                24 => _ = document.redo(),
                _ => perform(&mut tools, &mut document, deed).unwrap(),
            }
            tools.forget_things();
            assert_is_as_parsed(document.source());
            let (whole, shown) = (read(&game, document.source()), document.screen());
            reading = game.read_world_again(reading, document.source(), shown);
            prop_assert!(reading.plan == whole.plan, "in\n{}", document.source().text());
            let in_view = |it: &Reading| Vec::from_iter(it.problems.iter().filter(|it| it.screen.as_deref() == Some(shown)).cloned());
            prop_assert_eq!(in_view(&reading), in_view(&whole));
            let afresh = game.read_world_again(Reading { path: whole.path.clone(), ..Reading::default() }, document.source(), shown);
            prop_assert!(!afresh.is_partial && afresh.plan == whole.plan);
            prop_assert_eq!((afresh.problems, afresh.object_places), (whole.problems, whole.object_places));
        }
    }
}

#[test]
fn the_usual_edits_never_need_the_whole_text_parsed() {
    type Edit = fn(&mut WorldText) -> crate::base::Result<()>;
    let edits: [Edit; 10] = [
        |it| it.paint("cave", 0, [[1, 1]], &Brush::plain("~")),
        |it| it.place("cave", &Thing::new("coin", [2, 1])).map(drop),
        |it| it.set_property("cave", 0, "name", Some(&Value::Text("Ann".into()))),
        |it| it.remove(&["screens", "cave", "entities", "0"]),
        |it| it.set(&["tiles", "q"], "{ solid = true }"),
        |it| it.add_section(&["types", "goblin"], &[("like", spell::text("slime"))]),
        |it| it.set(&["types", "goblin", "health"], "30"),
        |it| it.set(&["music"], "\"town\""),
        |it| it.add_layer("cave").map(drop),
        |it| it.add_screen(ROOM).map(drop),
    ];
    for text in [MEADOW, SPELLINGS[0]].into_iter().flat_map(|text| [text.to_owned(), text.replace('\n', "\r\n")]) {
        let mut world = source(&text);
        for edit in edits {
            let before = world.clone();
            edit(&mut world).unwrap();
            for (from, to) in [(&before, &world), (&world, &before)] {
                assert_is_as_parsed(&from.parse_again(to.text()).unwrap_or_else(|| panic!("{}", to.text())));
            }
        }
    }
}

#[test]
fn a_value_that_is_nested_past_the_limit_is_refused_however_it_came_to_be() {
    let mut document = Toml::parse("a = 0\n").unwrap();
    let texts = (1..400).step_by(10).map(|depth| format!("a = {}0{}\n", "[".repeat(depth), "]".repeat(depth)));
    let results = Vec::from_iter(texts.map(|text| (document.rewrite(&text).is_ok(), Toml::parse(&text).is_ok())));
    assert!(results.iter().all(|(fast, plain)| fast == plain) && results.contains(&(false, false)));
}

#[test]
fn a_change_above_the_screens_reaches_the_rows_and_the_screen_in_hand_at_once() {
    let (game, mut world) = (Game::new(), source(SCATTERED));
    let before = read(&game, &world);
    world.set(&["tiles", "x", "solid"], "true").unwrap();
    world.set(&["types", "imp", "health"], "77").unwrap();
    world.set(&["scale"], "2").unwrap();
    let (partial, whole) = (game.read_world_again(before, &world, "b"), read(&game, &world));
    assert!(partial.is_partial && partial.plan == whole.plan);
}
