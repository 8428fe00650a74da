//! How long the editor's frames take. It is here since `bench/` sees only the public API.

use super::*;
use crate::editor::model::{Selection, Tool};
use crate::editor::ui::editor::Page;
use crate::editor::ui::window::Picture;
use cpu_time::ThreadTime;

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
    size: [usize; 2],
    /// What draws it, if the processor does.
    software: Option<(Painter, Picture)>,
}

impl Bare {
    fn editor(&mut self) -> &mut Editor {
        self.app.open.as_mut().ok().unwrap()
    }

    /// One frame that has `events`, as far as its triangles or its pixels.
    fn frame(&mut self, events: Vec<Event>) {
        self.time += 1.0 / 60.0;
        let screen_rect =
            Some(eframe::egui::Rect::from_min_max(Pos2::ZERO, Pos2::new(self.size[0] as f32, self.size[1] as f32)));
        let input = eframe::egui::RawInput { screen_rect, time: Some(self.time), events, ..Default::default() };
        let mut output = self.ctx.run_ui(input, |ui| self.app.show(ui));
        let meshes = self.ctx.tessellate(output.shapes, 1.0);
        if let Some((painter, picture)) = &mut self.software {
            painter.update(&mut output.textures_delta);
            picture.show(painter, &meshes, 1.0, self.size);
        }
        output.textures_delta.clear();
    }

    /// Frames until the checker has done, and the palette is drawn.
    fn rest(&mut self) {
        self.frame(Vec::new());
        while !self.app.open.as_ref().is_ok_and(|it| it.checking.is_current(&it.reading.0)) {
            std::thread::sleep(std::time::Duration::from_millis(20));
            self.frame(Vec::new());
        }
        (0..3).for_each(|_| self.frame(Vec::new()));
        for _ in 0..600 {
            if self.ctx.requested_repaint_last_pass() {
                self.frame(Vec::new());
            }
        }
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

/// A world of `count` rooms with the catalog of a whole game: 30 types, 20 items and 100 kinds of tile.
fn whole_game(count: usize) -> String {
    let kinds =
        ('\u{100}'..).take(99).map(|symbol| format!("\"{symbol}\" = {{ sprite = \"tiles/rock\", solid = true }}\n"));
    let types = (1..30).map(|n| format!("[types.imp_{n}]\nlike = \"skeleton\"\nhealth = {n}\nspeed = 40\n"));
    let items = (1..=20).map(|n| format!("[items.herb_{n}]\nname = \"Herb\"\nheal = {n}\n"));
    rooms(count).replace("[tiles]\n", &String::from_iter(types.chain(items).chain(["[tiles]\n".into()]).chain(kinds)))
}

/// What each kind of frame takes in the middle of a world of `count` screens, with a `software` window's drawing or not.
fn measure(count: usize, software: bool) -> Vec<(&'static str, f64)> {
    let folder = tempfile::tempdir().unwrap();
    let (path, text) = (folder.path().join("my.toml"), whole_game(count));
    fs::write(&path, &text).unwrap();
    let app = App::new(Game::new(), &path, Some(folder.path().join("drafts")));
    let (mut it, room) = (
        Bare { app, ctx: Default::default(), time: 0.0, size: [1280, 780], software: software.then(Default::default) },
        format!("room_{}", count / 2),
    );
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
    let resizing = median(|_| {
        it.size[0] ^= 1;
        it.frame(Vec::new());
    });
    rows.push(("resizing the window", resizing));
    it.editor().page = Page::Content;
    rows.push((
        "a number of a type",
        it.after(|it, _, turn| it.set(&["types", "goblin", "health"], &format!("9{turn}"))),
    ));
    it.editor().page = Page::Map;
    rows.push(("the world map, as it opens", median(|_| it.frame(Vec::new()))));
    (0..100).for_each(|_| it.frame(Vec::new()));
    rows.push(("the world map", median(|_| it.frame(Vec::new()))));
    let game = Game::new();
    rows.push(("reading the whole file", median(|_| assert_eq!(game.read_world(&path, Some(&text)).problems, []))));
    rows
}

#[test]
#[ignore = "prints the editor's table in docs/performance.md"]
fn frames_of_500_screens_and_of_one() {
    let (one, many, drawn) = (measure(1, false), measure(500, false), measure(500, true));
    let whole = many[many.len() - 1].1;
    println!(
        "\n| frame | 1 screen | 500 screens | 500 / 1 | to reading the whole file | 500, with no GPU |\n|---|--:|--:|--:|--:|--:|"
    );
    for (((what, one), (_, many)), (_, drawn)) in one.into_iter().zip(many).zip(drawn) {
        println!("| {what} | {one:.1} | {many:.1} | {:.2} | {:.3} | {drawn:.1} |", many / one, many / whole);
    }
}
