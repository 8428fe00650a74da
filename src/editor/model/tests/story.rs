//! Scripts, conditions and movements.

mod words;

use super::source;
use crate::editor::model::keys::Kind;
use crate::editor::model::story::completion::{self, Offer};
use crate::editor::model::story::{Answer, Argument, COMMANDS, Group, Input, Mover, Row, Script, Speech, Step, stops};
use crate::kit::{Condition, SceneScript};

/// The verbs that the game lists when it is given one that it does not know.
fn verbs() -> Vec<String> {
    let error = "dance".parse::<SceneScript>().unwrap_err();
    error.message().rsplit("one of ").next().unwrap().split(", ").map(str::to_owned).collect()
}

/// Whether the game reads `line`, in a block if it needs one.
fn is_a_step(line: &str) -> bool {
    [line.to_owned(), format!("{line}\nend"), format!("if a\n{line}\nend"), format!("if a\n{line}")]
        .iter()
        .any(|text| text.parse::<SceneScript>().is_ok())
}

fn changed(text: &str, change: impl FnOnce(&mut Script) -> usize) -> (String, usize) {
    let mut script = Script::from_file(text);
    let index = change(&mut script);
    (script.for_file(), index)
}

#[test]
fn the_table_of_steps_takes_apart_every_line_that_the_game_accepts() {
    let keywords = ["hold", "player", "none", "in", "out", "if", "north", "iris", "#102030", "1.5", "3", "Ann"];
    let mut tails = Vec::from_iter(keywords.map(|word| format!(" {word}")));
    for length in 1..4 {
        let shorter = Vec::from_iter(tails.iter().filter(|it| it.matches(' ').count() == length).cloned());
        tails.extend(shorter.iter().flat_map(|tail| ["3", "Ann"].map(|word| format!("{tail} {word}"))));
    }
    tails.extend(["", " Ann north", " Old Ann west", " Well? | Yes -> a if b | No"].map(str::to_owned));
    for verb in verbs() {
        let lines = Vec::from_iter(tails.iter().map(|tail| format!("{verb}{tail}")).filter(|line| is_a_step(line)));
        assert!(!lines.is_empty(), "no line was tried for {verb}");
        for line in lines {
            assert_eq!(Step::read(&line).map(|step| step.line()), Some(line));
        }
    }
}

#[test]
fn each_step_of_the_menu_is_one_of_the_games_once_it_is_filled_in() {
    for command in COMMANDS {
        let mut step = Step::new(command, [2.0, 3.0]);
        assert_eq!(Step::read(&step.line()).map(|read| read.command.title), Some(command.title));
        for (index, part) in command.parts.iter().enumerate() {
            let words = if let Input::OneOf(words) = part.input { words } else { &["word"] };
            for word in words.iter().filter(|_| part.blank.is_none() && part.input != Input::Tile) {
                if step.values[index].is_empty() || words.len() > 1 {
                    step.values[index] = (*word).to_owned();
                    assert!(step.lacking().is_some() || is_a_step(&step.line()), "{}", step.line());
                }
            }
        }
        assert!(is_a_step(&step.line()), "{}", step.line());
    }
}

#[test]
fn a_change_to_a_script_leaves_the_other_lines_byte_for_byte() {
    for end in ["\n", "\r\n"] {
        let text = "    # Hers.\n    IF  paid\n\n\t  say Hi  \n    end\n  ".replace('\n', end);
        let with = |old: &str, new: &str| text.replace(old, &new.replace('\n', end));
        assert_eq!(changed(&text, |_| 0).0, text);
        assert_eq!(changed(&text, |it| it.add(Some(3), "win")), (with("Hi  ", "Hi  \n\t  win"), 4));
        assert_eq!(changed(&text, |it| it.add(None, "if b")), (with("end", "end\n    if b\n    end"), 5));
        assert_eq!(changed(&text, |it| it.add(Some(1), "else")), (with("    end", "    else\n    end"), 4));
        assert_eq!(changed(&text, |it| it.duplicate(0)), (with("Hers.", "Hers.\n    # Hers."), 1));
        assert_eq!(changed(&text, |it| it.remove(4)).0, format!("    # Hers.{end}  "));
    }
}

#[test]
fn a_step_moves_into_and_out_of_blocks_and_a_block_moves_whole() {
    let lower = |text: &str, index| changed(text, |it| it.move_to(index, it.one_further(index, false).unwrap()));
    let raise = |text: &str, index| changed(text, |it| it.move_to(index, it.one_further(index, true).unwrap()));
    let stages = ["win\nif a\nelse\nend", "if a\n  win\nelse\nend", "if a\nelse\n  win\nend", "if a\nelse\nend\nwin"];
    for (index, pair) in stages.windows(2).enumerate() {
        assert_eq!(lower(pair[0], index), (pair[1].to_owned(), index + 1));
        assert_eq!(raise(pair[1], index + 1), (pair[0].to_owned(), index));
    }
    assert_eq!(raise("save\nif a\n  win\nend", 3), ("if a\n  win\nend\nsave".to_owned(), 0));
    assert_eq!(changed("if a\n  win\nelse\n  lose\nend", |it| it.remove(2)).0, "if a\n  win\nend");
}

#[test]
fn every_fault_is_told_at_its_own_line() {
    let script = Script::new("dance\nif\n  wait long\nend\ngive 3 ?\ntogether\n  win\nend\nend\nif a");
    let faults = script.faults();
    assert_eq!(Vec::from_iter(faults.keys().copied()), [0, 1, 2, 4, 6, 8, 9]);
    assert_eq!(faults[&2], "This line is not a step; write it as: wait TICKS");
    assert!(faults[&4].contains("\"Item\"") && faults[&9].contains("has no `end`"));
}

#[test]
fn whatever_is_typed_the_file_gets_a_script_that_opens_and_gives_it_all_back() {
    let lines = ["if a", "if", " else", "else if (", "end", "together", "say Hi", "  give ?", "# no"];
    for number in 0..lines.len().pow(4) {
        let text = [0, 1, 2, 3].map(|place| lines[number / lines.len().pow(place) % lines.len()]).join("\n");
        let stored = Script::new(&text).for_file();
        assert!(stored.parse::<SceneScript>().is_ok(), "{stored}");
        assert_eq!(Script::from_file(&stored).text(), text);
    }
    // What an unfinished `if` guards must not play without it.
    let stored = Script::new("if\n  win\nend\nsave").for_file();
    assert_eq!(stored, "# unfinished: if\n  # unfinished: win\n# unfinished: end\nsave");
}

#[test]
fn what_is_typed_as_words_stays_words() {
    let said = |words: &str, labels: &[&str], owner: &str| {
        let answers = labels.iter().map(|&label| Answer { label: label.to_owned(), ..Answer::default() }).collect();
        Speech { words: words.to_owned(), answers, ..Speech::default() }.text(owner, &|_| false)
    };
    assert_eq!(said("Warning: ice", &[], ""), ": Warning: ice");
    assert_eq!(said("Warning: ice", &[], "Ann"), "Ann: Warning: ice");
    assert_eq!(said("Remember this: a | b\nwin", &[], "Ann"), "Remember this: a | b win");
    assert_eq!(said("Pick:", &["a|b", "left -> right"], ""), ": Pick: | a¦b | left - > right");

    let text = "Ann: Well? | Pay -> paid if has 5 coin | Who? -> if not met | No";
    let speech = Speech::read(text, true, &|_| false);
    let parts = Vec::from_iter(speech.answers.iter().map(|it| [&it.label, &it.flag, &it.when]));
    assert_eq!(parts, [["Pay", "paid", "has 5 coin"], ["Who?", "", "not met"], ["No", "", ""]]);
    assert_eq!(speech.text("", &|_| false), text);
}

#[test]
fn rows_say_what_their_condition_says() {
    for text in [
        "",
        "a",
        "not a, has 3 gem, cleared",
        "a or b and not has key",
        "a, (b or c and (d or not cleared))",
        "!(a, b)",
    ] {
        let condition: Condition = text.parse().unwrap();
        assert_eq!(Group::of(&condition).text().parse::<Condition>().unwrap(), condition, "{text}");
    }
    let rows = ["", "not", "old door"].map(|name| Row::Flag(name.to_owned(), true));
    assert_eq!(rows.each_ref().map(Row::is_misnamed), [false, true, false]);
    assert_eq!(Group { any: true, rows: rows.to_vec() }.text(), "old_door");
}

#[test]
fn a_movement_is_the_same_after_it_has_been_taken_apart() {
    let nested = ["2 * (chase + orbit(4))", "if_near(8, route(1, 2.5, -3, 4) + flee, in_turns(patrol(north), 9))"];
    for mover in [Mover::Monster, Mover::Person] {
        let examples = mover.gaits().iter().map(|gait| gait.example.replace("()", "(1, 2)"));
        for (text, gait) in examples.zip(mover.gaits()) {
            assert_eq!(mover.read(&text).map(|way| (way.gait, way.text())), Ok((gait, text)));
        }
    }
    assert_eq!(nested.map(|text| Mover::Monster.read(text).unwrap().text()), nested);
    let mut slower = Mover::Monster.read("2 * chase").unwrap();
    slower.arguments[1] = Argument::Way(slower.clone());
    assert_eq!(Mover::Monster.read(&slower.text()).unwrap().text(), "4 * chase");
    assert_eq!(Mover::Person.fresh(&Mover::Person.gaits()[3]).text(), "still");
}

#[test]
fn completion_offers_what_fits_at_the_cursor() {
    let mut names = |kind| match kind {
        Kind::Item => vec!["key".to_owned(), "monkey".to_owned()],
        Kind::Flag => vec!["met".to_owned()],
        _ => vec!["Ann".to_owned()],
    };
    let texts = |offers: Vec<Offer>| Vec::from_iter(offers.into_iter().map(|offer| offer.text)).join("|");
    for (before, offered) in [
        ("win\n  te", "teleport "),
        ("fade ", "fade out |fade in "),
        ("give 3 k", "key|monkey"),
        ("give key ", ""),
        ("face Ann n", "north"),
        ("say A", "Ann: "),
        ("say Ann: A", ""),
        ("if met and has 2 m", "monkey"),
        ("else if (not m", "met"),
        ("ask Well? | Yes -> ", "met"),
        ("ask Well? | Yes -> met if has mo", "monkey"),
    ] {
        assert_eq!(texts(completion::in_script(before, &mut names)), offered, "{before}");
    }
    assert_eq!(texts(completion::in_movement("if_near(80, or", Mover::Monster)), "orbit(48)");
}

#[test]
fn a_walk_sets_out_from_where_its_walker_last_was() {
    let world = source("[screens.a]\nmap = '...'\nentities = [{ type = 'person', name = 'Ann', at = [1, 0] }]");
    let script = Script::new("if x\nwalk ann 2 0\nelse\nwalk Ann 0 0\nend\nwalk 1 1\nteleport b 4 4\nwalk 5 4");
    let stops = stops(&script, &world, "a");
    let found = Vec::from_iter(stops.iter().map(|stop| (stop.screen.as_str(), stop.from)));
    assert_eq!(
        found,
        [("a", Some([1.0, 0.0])), ("a", Some([1.0, 0.0])), ("a", None), ("b", None), ("b", Some([4.0, 4.0]))]
    );
}
