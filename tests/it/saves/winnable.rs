//! Checking that an update leaves saves winnable.

use super::updates::{game, played};
use super::*;
use adventure::testing::check_update;

/// A corridor with `things` and a goal at its end.
fn corridor(things: &str) -> String {
    format!(
        "format = 1\nrules.spawning = false\nscreens.hall = {{ map = '@..........', entities = [{things}, {{ type = 'goal', at = [10, 0] }}] }}"
    )
}

const KEY_AND_DOOR: &str = "{ type = 'key', at = [1, 0] }, { type = 'door', at = [3, 0] }";

/// Whether a save after `script` among the `old` things can be won among the `new`, in which a new game can.
fn verdict(old: &str, script: &str, new: &str) -> Option<bool> {
    let folder = tempfile::tempdir().unwrap();
    played(&corridor(old), script).save_to(folder.path().join("old.save")).unwrap();
    let new = corridor(new);
    assert_eq!(Game::new().check_world_text("world.toml", &new).winnable(), Some(true));
    let report = game(&new).check_save(folder.path().join("old.save"));
    assert_eq!(check_update(&game(&new), [folder.path()]).is_ok(), report.winnable() != Some(false), "{report}");
    report.winnable()
}

#[test]
fn a_key_that_was_spent_does_not_open_the_door_that_has_taken_the_place_of_its_own() {
    let new = "{ type = 'key', at = [1, 0] }, { type = 'door', at = [8, 0], name = 'new' }";
    assert_eq!(verdict(KEY_AND_DOOR, "50 right", KEY_AND_DOOR), Some(true));
    assert_eq!(verdict(KEY_AND_DOOR, "12 right", new), Some(true));
    assert_eq!(verdict(KEY_AND_DOOR, "50 right", new), Some(false));
}

#[test]
fn what_has_been_opened_bought_or_played_gives_nothing_more() {
    let door = "{ type = 'door', at = [8, 0], when = 'blessed' }";
    for (giver, script) in [
        ("type = 'chest'", "10 left\n1 interact\n1\n1 pause"),
        ("type = 'shop', item = 'gem', price = 0, once = true", "10 left\n1 interact\n1\n1 pause\n1\n1 interact\n3"),
        ("type = 'person', item = 'gem'", "10 left\n1 interact\n1\n1 pause\n1\n1 pause"),
    ] {
        let shifted = |things: &str| corridor(things).replace("'@.", "'.@");
        let (old, new) =
            (format!("{{ {giver}, at = [0, 0] }}"), format!("{{ {giver}, at = [0, 0], sets = 'blessed' }}, {door}"));
        for (script, winnable) in [("1", true), (script, false)] {
            let folder = tempfile::tempdir().unwrap();
            played(&shifted(&old), script).save_to(folder.path().join("old.save")).unwrap();
            assert_eq!(
                game(&shifted(&new)).check_save(folder.path().join("old.save")).winnable(),
                Some(winnable),
                "{giver}"
            );
        }
    }
}

#[test]
fn the_command_names_each_save_and_fails_for_one_that_is_stranded_or_does_not_load() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    for (name, script) in [("early.save", "1"), ("late.save", "50 right")] {
        played(&corridor(KEY_AND_DOOR), script).save_to(path(name)).unwrap();
    }
    std::fs::write(path("new.toml"), corridor(&KEY_AND_DOOR.replace("[3, 0]", "[8, 0], name = 'new'"))).unwrap();
    let good = summary(&adventure(folder.path(), "check new.toml --json --saves early.save"));
    assert_eq!((&good["saves"][0]["file"], &good["saves"][0]["winnable"]), (&"early.save".into(), &true.into()));
    let output = adventure(folder.path(), "check new.toml --saves early.save late.save new.toml");
    let stranded = "error: late.save: no goal can be reached: the door at [8, 0] in \"hall\" needs 1 key\n";
    assert_eq!(complaint(&output), format!("{stranded}error: new.toml: this is not a save of an adventure game\n"));
    assert!(String::from_utf8_lossy(&output.stdout).contains("early.save: can be won\nlate.save: cannot be won\n"));
}

#[test]
fn a_plate_that_is_down_for_good_does_not_set_a_new_flag() {
    let with = |flag: &str| {
        format!(
            "{{ type = 'plate', at = [2, 0], once = true, sets = '{flag}' }}, {{ type = 'door', at = [8, 0], when = '{flag}' }}"
        )
    };
    assert_eq!(verdict(&with("old"), "1", &with("new")), Some(true));
    assert_eq!(verdict(&with("old"), "30 right", &with("new")), Some(false));
}
