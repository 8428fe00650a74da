//! A world of many screens: what is read at once, and what follows.

mod frames;

use super::*;
use crate::base::Value;
use crate::editor::model::{Brush, Project, Thing, WorldText};
use std::fmt::Write;

/// A world of `count` rooms of 24 x 13 tiles, linked in rows of 25, with eight things in each.
fn rooms(count: usize) -> String {
    let mut text = String::from("format = 1\ntheme = \"dungeon\"\n\n[rules]\nspawning = false\n\n");
    text += "[types.goblin]\nlike = \"slime\"\nhealth = 30\n\n[tiles]\nT = { sprite = \"tiles/tree\", solid = true }\n";
    for room in 0..count {
        let ways =
            [("east", room % 25 < 24, 1), ("west", room % 25 > 0, -1), ("south", true, 25), ("north", true, -25)];
        let ways = ways.map(|(side, has, step)| {
            let to = room.checked_add_signed(step).filter(|&to| has && to < count);
            to.map(|to| format!("{side} = \"room_{to}\""))
        });
        let tile = |x: usize, y: usize| match (x, y) {
            (23, 6) | (0, 6) | (12, 12) | (12, 0) => {
                let side = [x == 23, x == 0, y == 12, y == 0].iter().position(|&it| it).unwrap();
                if ways[side].is_some() { '.' } else { '#' }
            }
            (0 | 23, _) | (_, 0 | 12) => '#',
            (2, 2) if room == 0 => '@',
            (_, 10) if (x + room).is_multiple_of(5) => 'T',
            _ => '.',
        };
        let map: String =
            (0..13).flat_map(|y| (0..24).map(move |x| (x, y)).map(|(x, y)| tile(x, y)).chain(['\n'])).collect();
        let edges = Vec::from_iter(ways.iter().flatten().cloned()).join(", ");
        write!(text, "\n[screens.room_{room}]\nmap = \"\"\"\n{map}\"\"\"\nedges = {{ {edges} }}\nentities = [\n")
            .unwrap();
        writeln!(text, "  {{ type = \"sign\", at = [3, 8], text = \"This is room {room}.\" }},").unwrap();
        let last = if room + 1 == count { "goal" } else { "coin" };
        for (x, class) in (5..).step_by(2).zip(["goblin", "goblin", "slime", "bat", "pot", "coin", last]) {
            writeln!(text, "  {{ type = \"{class}\", at = [{x}, 8] }},").unwrap();
        }
        text += "]\n";
    }
    text
}

impl Window {
    /// Changes the text, and shows one frame.
    fn edit_text(&mut self, change: impl FnOnce(&mut WorldText, &str) -> crate::base::Result<()>) {
        self.editor_mut().project.document.edit("test", change).unwrap();
        self.ui.step();
    }

    /// Fails unless the editor has what reading and checking the whole text gives.
    #[track_caller]
    fn assert_has_the_whole_reading(&self) {
        let (editor, game) = (self.editor(), Game::new());
        let (reading, whole) = (&editor.reading.0, game.read_world(&self.path(), Some(self.text())));
        assert!(!reading.is_partial && reading.plan == whole.plan);
        assert_eq!((&reading.problems, &reading.object_places), (&whole.problems, &whole.object_places));
        let report = crate::checker::check(&game, &whole);
        assert_eq!(editor.checking.report.as_ref().unwrap().to_string(), report.to_string());
    }
}

#[test]
fn in_a_large_world_a_stroke_shows_at_once_and_the_whole_reading_and_the_check_follow() {
    let mut window = Window::open(Some(&rooms(16).replacen("\"goal\"", "\"gaol\"", 1)));
    window.edit_text(|it, screen| {
        it.paint(screen, 0, [[4, 4]], &Brush::plain("#"))?;
        it.place(screen, &Thing::new("key", [5, 5])).map(drop)
    });
    let (editor, whole) = (window.editor(), Game::new().read_world(&window.path(), Some(window.text())));
    assert!(editor.reading.0.is_partial && editor.reading.0.plan == whole.plan);
    assert!(!editor.checking.is_current(&editor.reading.0));
    let revision = editor.project.document.revision();
    window.wait_for_checker();
    assert_eq!(window.editor().reading.1, revision, "the whole reading brings nothing new to show");
    window.assert_has_the_whole_reading();
    let line = window.text().lines().position(|line| line.contains("gaol")).unwrap() as u32 + 1;
    assert_eq!(window.editor().checking.problems()[0].line(), Some(line));
}

#[test]
fn a_changed_row_reaches_the_game_at_once_and_a_changed_tile_reaches_every_screen() {
    let mut window = Window::open(Some(&rooms(16)));
    window.edit_text(|it, _| {
        it.set(&["types", "goblin", "health"], "77")?;
        it.set(&["tiles", "T", "solid"], "false")
    });
    assert!(window.editor().game.world().fields("goblin").contains(&("health".to_owned(), Value::Int(77))));
    let revision = window.editor().reading.1;
    window.wait_for_checker();
    window.assert_has_the_whole_reading();
    assert_ne!(window.editor().reading.1, revision, "the pictures of the other screens are drawn again");
}

#[test]
fn edits_that_overtake_their_checks_end_with_the_report_of_the_last() {
    let mut window = Window::open(Some(&rooms(16)));
    for x in 3..9 {
        window.edit_text(|it, screen| it.place(screen, &Thing::new(&format!("unknown_{x}"), [x, 4])).map(drop));
        window.ui.run_steps(x as usize - 2);
    }
    window.wait_for_checker();
    window.assert_has_the_whole_reading();
}

#[test]
fn a_check_that_is_told_to_stop_gives_up_its_search() {
    let check = |stop: bool| {
        crate::checker::stopping::stop_when(std::sync::Arc::new(stop.into()));
        Game::new().check_world_text("my.toml", &rooms(3)).winnable()
    };
    assert_eq!([false, true].map(|stop| std::thread::spawn(move || check(stop)).join().unwrap()), [Some(true), None]);
}

#[test]
fn a_long_draft_is_whole_when_the_project_closes_and_gone_once_it_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let (path, drafts) = (folder.path().join("my.toml"), folder.path().join("drafts"));
    fs::write(&path, format!("{MEADOW}{}", "# A long comment.\n".repeat(4000))).unwrap();
    let open = || Project::open(&path, &Game::new(), Some(&drafts)).unwrap();
    let mut project = open();
    for music in ["\"town\"", "\"cave\""] {
        project.document.edit("music", |it, _| it.set(&["music"], music)).unwrap();
        project.keep_draft().unwrap();
    }
    drop(project);
    let mut project = open();
    project.restore_draft().unwrap();
    assert_eq!(project.document.source().root().text(&["music"]), Some("cave"));
    project.keep_draft().unwrap();
    project.overwrite().unwrap();
    drop(project);
    assert_eq!(fs::read_dir(&drafts).unwrap().count(), 0);
}
