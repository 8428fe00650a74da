//! New rows, new games, and the list of recent ones.

use super::sample::{Act, Sample};
use super::starting::{self, Beginning, TEMPLATES};
use super::*;
use crate::editor::model::recent;
use crate::editor::model::rows::{Starter, as_name, check_name};
use std::fs;

#[test]
fn every_starter_is_a_row_with_no_problem_that_can_be_previewed() {
    for (table, _) in TABLES {
        for starter in Starter::all(table) {
            let (mut source, mut game) = (room("@.", ""), Game::new());
            source.add_row(table, "new_one", &starter.keys_for("new_one")).unwrap();
            game.load_world_text("test.toml", source.text()).unwrap();
            let subject = Subject::at(&[table, "new_one"]);
            for &act in Act::all(&game, &subject) {
                let text = Sample::text(&source, &subject, act);
                assert_eq!(game.read_world("test.toml".as_ref(), Some(&text)).problems, [], "{text}");
                let mut sample = Sample::new(&game, "test.toml".as_ref(), &text, &subject, act).unwrap();
                (0..20).for_each(|_| sample.tick());
                assert_eq!(sample.game.warnings(), [""; 0]);
            }
        }
    }
}

#[test]
fn a_row_is_added_without_changing_a_line_however_the_file_is_spelt() {
    for text in SPELLINGS.into_iter().chain([MEADOW]).flat_map(|text| [text.to_owned(), text.replace('\n', "\r\n")]) {
        let mut source = WorldText::new(&text).unwrap();
        for name in ["a", "b"] {
            source.add_row("types", name, &[("like".into(), crate::base::Value::Text("bat".into()))]).unwrap();
        }
        let rows = "\n[types.a]\nlike = \"bat\"\n\n[types.b]\nlike = \"bat\"\n";
        let rows = if text.contains('\r') { rows.replace('\n', "\r\n") } else { rows.to_owned() };
        assert_eq!(source.text().replace(&rows, "").trim_end(), text.trim_end());
        assert_eq!(source.screen_names(), WorldText::new(&text).unwrap().screen_names());
    }
}

#[test]
fn a_placed_thing_becomes_a_type_and_keeps_its_name() {
    let mut source =
        room("@.", "entities = [{ type = \"bat\", at = [1, 0], health = 3, name = \"Vic\", drop = \"key\" }]");
    source.make_type("a", &source.things("a")[0], "weakling").unwrap();
    assert!(source.text().contains("[types.weakling]\nlike = \"bat\"\nhealth = 3\ndrop = \"key\"\n"));
    assert!(source.text().contains("{ type = \"weakling\", at = [1, 0], name = \"Vic\" }"), "{}", source.text());
}

#[test]
fn a_name_is_made_one_word_and_is_refused_if_it_is_taken() {
    assert_eq!(["  Moon herb! ", "Ann's  Épée", "../.."].map(as_name), ["moon_herb", "anns_épée", ""]);
    let source = WorldText::new("[types.Big_Bat]\n[items.herb]\n").unwrap();
    let allowed = |table, name| check_name(Game::new().world(), &source, table, name).is_ok();
    assert!(allowed("types", "bat") && allowed("grounds", "herb"));
    assert!(
        !allowed("types", "bigbat") && !allowed("types", "herb") && !allowed("items", "bat") && !allowed("items", "")
    );
}

#[test]
fn every_template_can_be_won_and_has_no_problem() {
    let folder = tempfile::tempdir().unwrap();
    for (index, (name, ..)) in TEMPLATES.into_iter().enumerate() {
        let title = format!("\"{name}\" \\ 2");
        let path =
            starting::create(Beginning::Template(index).world(&Game::new()).unwrap(), folder.path(), &title).unwrap();
        assert_eq!(path, folder.path().join(format!("{}_2/world.toml", name.to_lowercase())));
        let (mut game, report) = (Game::new(), Game::new().check_world(&path));
        assert_eq!((report.problems(), report.winnable()), (&[][..], Some(true)), "{name}");
        game.load_world(&path).unwrap();
        assert_eq!(game.window_title(), title);
        assert!(starting::place(folder.path(), &title).is_err());
    }
}

#[test]
fn the_recent_worlds_are_listed_once_with_the_latest_first() {
    let folder = tempfile::tempdir().unwrap();
    let [list, a, b] = ["recent.json", "a.toml", "b.toml"].map(|name| folder.path().canonicalize().unwrap().join(name));
    for world in [&a, &b, &a] {
        fs::write(world, "").unwrap();
        recent::note(&list, world).unwrap();
    }
    assert_eq!(recent::read(&list), [a.clone(), b]);
    fs::write(&list, "{\"format\": 2}").unwrap();
    recent::note(&list, &a).unwrap();
    assert_eq!(fs::read_to_string(&list).unwrap(), "{\"format\": 2}");
}

#[test]
fn the_first_format_of_the_recent_worlds_still_opens() {
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/recent_1.json");
    assert_eq!(recent::read(&sample), [Path::new("/games/moonwell/world.toml")]);
}
