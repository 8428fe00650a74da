//! A mistake in a script is told at its own line of the file.

use super::*;
use adventure::kit::SceneScript;

/// The first problem of a world with one `thing`, and the line of the file that it is at.
fn problem(thing: &str, ending: &str) -> (String, String) {
    let text = (world_text(ROOM, &format!("\n{thing}\n")) + ending).replace("@@", "\r\n");
    let report = Game::new().check_world_text("test.toml", &text);
    let problem = report
        .problems()
        .iter()
        .find(|it| it.line().is_some())
        .unwrap_or_else(|| panic!("nothing is wrong with {thing}"));
    let line = text.lines().nth(problem.line().unwrap() as usize - 1).unwrap();
    (problem.message().to_owned(), line.to_owned())
}

/// A script that has `step` on a line of the file to itself, in each way that it can be written.
fn spellings(step: &str) -> [String; 6] {
    let decoy = format!("say {step}");
    [
        format!("\"\"\"\n  {decoy}\n\n  # note\n  {step}\n  say End\n\"\"\""),
        format!("SQ{decoy} \\n x\n  {step}\n  say End SQ").replace("SQ", &"'".repeat(3)),
        format!("[\n'{decoy}',\n'',\n\"say A\\nsay B\",\n'{step}',\n'say End']"),
        format!("\"\"\"{decoy}\\nsay \\\\n \\\" \\u000Asay é \\\n   more\\n\\\n {step}\nsay End\"\"\""),
        format!("\"\"\"@@{decoy}@@@@{step}@@say End\"\"\""),
        format!("['{decoy}', \"\"\"\nsay A\n{step}\nsay B\"\"\"]"),
    ]
}

#[test]
fn each_kind_of_mistake_is_at_its_line_however_the_script_is_written() {
    let mistakes = [
        ("dance", "is not a step"),
        ("end", "has no `if` or `together`"),
        ("else", "has no `if`"),
        ("if cleared", "has no `end`"),
        ("if a b", "is not a condition"),
        ("clear lver", "nothing sets the flag \"lver\""),
        ("take boomerag", "no item is called \"boomerag\""),
        ("walk Nobody 1 1", "no person is called \"Nobody\""),
        ("remove rock", "nothing has the name \"rock\""),
        ("teleport yrad 1 1", "no screen is called \"yrad\"; did you mean \"yard\"?"),
        ("spawn slme 1 1", "no entity type is called \"slme\""),
    ];
    for (step, cause) in mistakes {
        for (index, script) in spellings(step).iter().enumerate() {
            let (message, line) = match index % 3 {
                0 => problem(&format!("{{ type = 'scene', at = [1, 1], script = {script} }}"), ""),
                1 => problem(&format!("{{ type = 'pot', at = [1, 1], on_use = {script} }}"), ""),
                _ => problem("", &format!("[types.imp]\nlike = 'slime'\non_defeat = {script}")),
            };
            assert!(message.contains(cause), "{message}");
            assert_eq!(line.trim_matches([' ', '\'', ',']), step, "{script}");
        }
    }
}

#[test]
fn blocks_that_make_no_sense_are_refused_with_the_way_out() {
    let deep = "if a;".repeat(100_000);
    for (script, expected) in [
        ("if;end", "line 1 of the script, \"if\", needs a condition"),
        ("if a;else;else;end", "line 3 of the script, \"else\", follows another `else`"),
        ("if a;else if b;if c;end", "line 1 of the script, \"if a\", has no `end`"),
        ("together;say Hi;end", "cannot be within `together`"),
        ("together;walk 1 1;walk 2 2;end", "is walking already"),
        ("ask A? | B -> b if", "needs a condition"),
        ("take 3", "write it as: take [COUNT] ITEM"),
        (&deep, "line 65 of the script, \"if a\", lies within 64 others"),
    ] {
        let error = script.replace(';', "\n").parse::<SceneScript>().unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn a_movement_that_no_person_has_is_refused() {
    let (message, _) = problem("{ type = 'person', at = [1, 1], movement = 'route(1, 2, 3)' }", "");
    assert!(message.contains("is not how a person moves; write still, wander"), "{message}");
}
