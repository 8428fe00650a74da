//! The real window, driven through its widgets with no display.

mod art;
mod content;
mod drawing;
mod export;
mod naming;
mod speed;
mod starting;
mod story;
mod trying;
mod tutorial;

use super::App;
use super::editor::Editor;
use super::window::Painter;
use crate::editor::model::{Area, Cell};
use crate::game::Game;
use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, Role, ViewportCommand, ViewportEvent, ViewportId};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use std::cell::RefCell;
use std::fs;
use std::path::PathBuf;
use std::rc::Rc;

const MEADOW: &str = include_str!("../../../../tests/samples/worlds/meadow.toml");

/// A window on `my.toml` in a folder of its own.
struct Window {
    ui: Harness<'static, App>,
    folder: tempfile::TempDir,
    painter: Textures,
}

/// The window's textures, for taking its picture.
#[derive(Clone, Default)]
struct Textures(Rc<RefCell<Painter>>);

impl egui_kittest::TestRenderer for Textures {
    fn handle_delta(&mut self, delta: &mut eframe::egui::TexturesDelta) {
        self.0.borrow_mut().update(delta);
    }
}

impl Window {
    fn open(text: Option<&str>) -> Window {
        let folder = tempfile::tempdir().unwrap();
        text.inspect(|text| fs::write(folder.path().join("my.toml"), text).unwrap());
        Window::in_folder(folder, Game::new())
    }

    fn in_folder(folder: tempfile::TempDir, game: Game) -> Window {
        let app = App::new(game, &folder.path().join("my.toml"), Some(folder.path().join("drafts")));
        let painter = Textures::default();
        let builder = Harness::builder().renderer(painter.clone()).with_size([1280.0, 780.0]).with_step_dt(1.0 / 12.0);
        let mut window = Window { ui: builder.build_ui_state(|ui, app: &mut App| app.show(ui), app), folder, painter };
        window.settle();
        window
    }

    fn path(&self) -> PathBuf {
        self.folder.path().join("my.toml")
    }

    fn editor(&self) -> &Editor {
        self.ui.state().open.as_ref().ok().unwrap()
    }

    fn editor_mut(&mut self) -> &mut Editor {
        self.ui.state_mut().open.as_mut().ok().unwrap()
    }

    /// Keeps a picture of the window as `NAME.png`, if `ADVENTURE_PICTURES` names a folder for it.
    fn picture(&mut self, name: &str) {
        let Some(folder) = std::env::var_os("ADVENTURE_PICTURES").map(PathBuf::from) else { return };
        // Swatches are drawn a few at a time.
        self.ui.run_steps(30);
        let (size, shapes) = (self.ui.ctx.content_rect().size(), self.ui.output().shapes.clone());
        let (width, height) = (size.x as u32, size.y as u32);
        let mut pixels = vec![0; (width * height) as usize];
        self.painter.0.borrow().paint(&self.ui.ctx.tessellate(shapes, 1.0), 1.0, &mut pixels, width as usize);
        let colors =
            pixels.into_iter().map(|rgb| crate::base::Color::rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8));
        fs::create_dir_all(&folder).unwrap();
        let image = crate::draw::Image::from_pixels(width, height, colors);
        fs::write(folder.join(format!("{name}.png")), image.to_png()).unwrap();
    }

    fn text(&self) -> &str {
        self.editor().project.document.source().text()
    }

    fn settle(&mut self) {
        self.ui.run_steps(3);
        self.ui.check_accessibility();
    }

    /// Lets the editor's next look at its files come.
    fn wait(&mut self) {
        self.ui.run_steps(14);
    }

    fn wait_for_checker(&mut self) {
        while !self.editor().checking.is_current(&self.editor().reading.0) {
            std::thread::yield_now();
            self.ui.step();
        }
        self.settle();
    }

    fn shows(&self, words: &str) -> bool {
        self.ui.query_all_by_label_contains(words).next().is_some()
    }

    #[track_caller]
    fn click(&mut self, label: &str) {
        self.ui.get_by_role_and_label(Role::Button, label).click();
        self.settle();
    }

    fn key(&mut self, modifiers: Modifiers, key: Key) {
        self.ui.key_press_modifiers(modifiers, key);
        self.settle();
    }

    /// Replaces what the text box with `label` holds.
    fn retype(&mut self, role: Role, label: &str, text: &str) {
        self.ui.get_by_role_and_label(role, label).focus();
        self.settle();
        self.key(Modifiers::COMMAND, Key::A);
        self.ui.event(Event::Text(text.to_owned()));
        self.settle();
    }

    /// Chooses `name` in the list of the last box that has `label`.
    #[track_caller]
    fn pick(&mut self, label: &str, name: &str) {
        self.reveal(Role::ComboBox, label).click();
        self.settle();
        self.ui.event(Event::Text(name.to_owned()));
        self.settle();
        self.key(Modifiers::NONE, Key::Enter);
    }

    /// Scrolls to the last widget that has `label`.
    #[track_caller]
    fn reveal<'w>(&'w mut self, role: Role, label: &'w str) -> egui_kittest::Node<'w> {
        // What the checker finds moves the fields below it.
        self.wait_for_checker();
        self.ui.get_all_by_role_and_label(role, label).last().unwrap().scroll_to_me();
        self.ui.run_steps(6);
        self.ui.get_all_by_role_and_label(role, label).last().unwrap()
    }

    /// Scrolls to the last button that has `label`, and clicks it.
    #[track_caller]
    fn press(&mut self, label: &str) {
        self.reveal(Role::Button, label).click();
        self.settle();
    }

    /// Opens the last group of fields that is called `heading`.
    #[track_caller]
    fn unfold(&mut self, heading: &str) {
        self.reveal(Role::DisclosureTriangle, heading).click();
        self.ui.run_steps(6);
    }

    /// Types `text` into the last box or number that has `label`.
    #[track_caller]
    fn fill(&mut self, role: Role, label: &str, text: &str) {
        self.reveal(role, label).click();
        self.settle();
        self.key(Modifiers::COMMAND, Key::A);
        self.ui.event(Event::Text(text.to_owned()));
        self.settle();
        if role != Role::MultilineTextInput {
            self.key(Modifiers::NONE, Key::Enter);
        }
    }

    fn drag(&mut self, from: Pos2, to: Pos2) {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        for event in [Event::PointerMoved(from), button(from, true), Event::PointerMoved(to), button(to, false)] {
            self.ui.event(event);
        }
        self.settle();
    }

    fn stroke(&mut self, from: Cell, to: Cell) {
        let [from, to] = [from, to].map(|cell| self.editor().board().rect(Area::between(cell, cell)).center());
        self.drag(from, to);
    }

    fn place(&mut self, thing: &str, cell: Cell) {
        self.click(thing);
        self.stroke(cell, cell);
    }

    fn walk(&mut self, key: Key, until: impl Fn(&Game) -> bool) {
        self.ui.key_down(key);
        let arrived = (0..400).any(|_| {
            self.ui.step();
            until(self.editor().play.as_ref().unwrap().driver.game())
        });
        assert!(arrived);
        self.ui.key_up(key);
    }

    /// Asks the window to close, and says whether it lets that happen.
    fn try_to_close(&mut self) -> bool {
        self.ui.input_mut().viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
        self.ui.step();
        let refused =
            self.ui.output().viewport_output[&ViewportId::ROOT].commands.contains(&ViewportCommand::CancelClose);
        self.settle();
        !refused
    }
}
