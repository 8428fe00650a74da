//! A world of many screens: what is read at once, what follows, and how long a frame takes.

use super::super::editor::Page;
use super::*;
use crate::base::Value;
use crate::editor::model::{Brush, Project, Selection, Thing, Tool, WorldText};
use cpu_time::ThreadTime;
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
    window.wait_for_checker();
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

/// How many frames each figure is the median of.
const FRAMES: i32 = 21;

/// The milliseconds of this thread's processor time that `work` takes, as the median of [`FRAMES`] turns.
fn median(mut work: impl FnMut(i32)) -> f64 {
    let timed = |turn| {
        let start = ThreadTime::now();
        work(turn);
        start.elapsed().as_secs_f64() * 1e3
    };
    let mut times = Vec::from_iter((0..FRAMES).map(timed));
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// The real editor with no harness, whose tree of widgets for screen readers would take longer than a frame does.
struct Bare {
    app: App,
    ctx: eframe::egui::Context,
    time: f64,
}

impl Bare {
    fn editor(&mut self) -> &mut Editor {
        self.app.open.as_mut().ok().unwrap()
    }

    /// One frame that has `events`, as far as its triangles.
    fn frame(&mut self, events: Vec<Event>) {
        self.time += 1.0 / 60.0;
        let screen_rect = Some(eframe::egui::Rect::from_min_max(Pos2::ZERO, Pos2::new(1280.0, 780.0)));
        let input = eframe::egui::RawInput { screen_rect, time: Some(self.time), events, ..Default::default() };
        let mut output = self.ctx.run_ui(input, |ui| self.app.show(ui));
        Painter::default().update(&mut output.textures_delta);
        std::hint::black_box(self.ctx.tessellate(output.shapes, 1.0));
    }

    /// Frames until the checker has done.
    fn rest(&mut self) {
        self.frame(Vec::new());
        while !self.app.open.as_ref().is_ok_and(|it| it.checking.is_current(&it.reading.0)) {
            std::thread::sleep(std::time::Duration::from_millis(20));
            self.frame(Vec::new());
        }
        (0..3).for_each(|_| self.frame(Vec::new()));
    }

    /// A frame in which the pointer is held down along `row`, and moves on by a cell.
    fn drag(&mut self, row: i32, first: i32) -> f64 {
        let board = self.editor().board();
        let at = |x: i32| board.rect(Area::between([x, row], [x, row])).center();
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        let button = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers };
        self.frame(vec![Event::PointerMoved(at(first))]);
        self.frame(vec![button(at(first), true)]);
        let time = median(|turn| self.frame(vec![Event::PointerMoved(at(2 + turn))]));
        self.frame(vec![button(at(1 + FRAMES), false)]);
        self.rest();
        time
    }

    /// A frame after `change`.
    fn after(&mut self, change: impl Fn(&mut WorldText, &str, i32) -> crate::base::Result<()>) -> f64 {
        let time = median(|turn| {
            self.editor().project.document.edit("test", |it, screen| change(it, screen, turn)).unwrap();
            self.frame(Vec::new());
        });
        self.rest();
        time
    }
}

/// What each kind of frame takes in the middle of a world of `count` screens.
fn measure(count: usize) -> Vec<(&'static str, f64)> {
    let folder = tempfile::tempdir().unwrap();
    let (path, text) = (folder.path().join("my.toml"), rooms(count));
    fs::write(&path, &text).unwrap();
    let app = App::new(Game::new(), &path, Some(folder.path().join("drafts")));
    let (mut it, room) = (Bare { app, ctx: Default::default(), time: 0.0 }, format!("room_{}", count / 2));
    it.editor().open_screen(&room);
    it.rest();
    let mut rows = vec![("nothing happens", median(|_| it.frame(Vec::new()))), ("a stroke", it.drag(4, 1))];
    assert_eq!(it.editor().current().0.grid(&room, 0).get([FRAMES, 4]), Some("#"));
    let undo = median(|turn| {
        let document = &mut it.editor().project.document;
        assert!(if turn % 2 == 0 { document.undo() } else { document.redo() });
        it.frame(Vec::new());
    });
    rows.push(("undo or redo", undo));
    let tile = |turn| Brush::new("a", [("color", Value::Text(format!("#4455{turn:02}")))]);
    rows.push(("the first use of a tile", it.after(|it, at, turn| it.paint(at, 0, [[1 + turn, 3]], &tile(turn)))));
    rows.push(("placing a thing", it.after(|it, at, turn| it.place(at, &Thing::new("coin", [1 + turn, 5])).map(drop))));
    rows.push(("deleting one", it.after(|it, at, _| it.delete(at, Selection::Thing(8)))));
    it.editor().take_tool(Tool::Select);
    rows.push(("dragging one", it.drag(8, 3)));
    let typed = |turn| Value::Text("a".repeat(turn as usize));
    rows.push(("typing in its field", it.after(|it, at, turn| it.set_property(at, 0, "text", Some(&typed(turn))))));
    it.editor().page = Page::Content;
    rows.push((
        "a number of a type",
        it.after(|it, _, turn| it.set(&["types", "goblin", "health"], &format!("9{turn}"))),
    ));
    it.editor().page = Page::Map;
    let start = ThreadTime::now();
    it.frame(Vec::new());
    rows.push(("the world map's first", start.elapsed().as_secs_f64() * 1e3));
    (0..200).for_each(|_| it.frame(Vec::new()));
    rows.push(("the world map", median(|_| it.frame(Vec::new()))));
    let game = Game::new();
    rows.push(("reading the whole file", median(|_| assert_eq!(game.read_world(&path, Some(&text)).problems, []))));
    rows
}

#[test]
#[ignore = "prints the editor's table in docs/performance.md"]
fn frames_of_500_screens_and_of_one() {
    let (one, many) = (measure(1), measure(500));
    let whole = many[many.len() - 1].1;
    println!("\n| frame | 1 screen | 500 screens | 500 / 1 | to reading the whole file |\n|---|--:|--:|--:|--:|");
    for ((what, one), (_, many)) in one.into_iter().zip(many) {
        println!("| {what} | {one:.1} | {many:.1} | {:.2} | {:.3} |", many / one, many / whole);
    }
}
