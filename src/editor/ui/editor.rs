//! One open world: what is shown of it, and what the commands do to it.

use super::actions::Action;
use super::art::Art;
use super::camera::Camera;
use super::checking::Checking;
use super::content::Content;
use super::export::Export;
use super::forms::Forms;
use super::naming::Naming;
use super::palette::Palette;
use super::pictures::Pictures;
use super::properties::Typing;
use super::story::Story;
use super::style;
use super::trying::{Play, Trying};
use crate::base::{Result, Vec2};
use crate::editor::model::{Area, Document, Project, Selection, Tool, Tools, WorldText};
use crate::formats::worlds::Reading;
use crate::game::Game;
use eframe::egui::{self, CentralPanel, Color32, Frame, Panel, ScrollArea, Ui};
use std::sync::Arc;

/// What fills the middle of the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Screen,
    Map,
    Content,
    Art,
    Flags,
    Words,
}

/// The state of the window while a world is open. Each panel is a method, in a file of its own.
pub struct Editor {
    pub game: Game,
    pub project: Project,
    pub tools: Tools,
    /// What the game's reader makes of the text, and the revision of that.
    pub reading: (Arc<Reading>, u64),
    pub pictures: Pictures,
    pub checking: Checking,
    pub palette: Palette,
    pub forms: Forms,
    pub content: Content,
    /// A screen's name while it is being typed.
    pub typing: Option<Typing>,
    pub page: Page,
    pub art: Art,
    pub story: Story,
    pub naming: Naming,
    pub trying: Trying,
    pub export: Export,
    pub grid: bool,
    pub screen_camera: Camera,
    pub map_camera: Camera,
    pub play: Option<Play>,
    /// The spot on a screen that a problem or a step of the route was followed to.
    pub marked: Option<(String, Vec2)>,
    /// What the status line says, until the next click.
    pub notice: Option<(String, Color32)>,
    /// What buttons have asked for in this frame.
    pub asked: Vec<Action>,
    /// Whether a menu was open when this frame began. The click that closes it does nothing else.
    pub menu_was_open: bool,
    /// The screen that the camera and the tools were last used on.
    pub screen: String,
    /// The revision of the other files that the pictures are of.
    pub files: u64,
}

impl Editor {
    /// Shows `project`.
    pub fn new(game: Game, project: Project) -> Editor {
        let reading = game.read_world(project.path(), Some(project.document.source().text()));
        let mut editor = Editor {
            reading: (Arc::new(reading), project.document.revision()),
            screen: project.document.screen().to_owned(),
            game,
            project,
            tools: Tools::default(),
            pictures: Pictures::new(),
            checking: Checking::default(),
            palette: Palette::default(),

            forms: Forms::default(),
            content: Content::default(),
            typing: None,
            page: Page::Screen,
            art: Art::default(),
            story: Story::default(),
            naming: Naming::default(),
            trying: Trying::default(),
            export: Export::default(),
            files: 0,
            grid: true,
            screen_camera: Camera::default(),
            map_camera: Camera::default(),
            play: None,
            marked: None,
            notice: None,
            asked: Vec::new(),
            menu_was_open: false,
        };
        editor.learn_types();
        editor
    }

    /// The world's text and the name of the screen in hand, as they are now.
    pub fn current(&self) -> (WorldText, String) {
        (self.project.document.source().clone(), self.project.document.screen().to_owned())
    }

    /// Whether the world has screens in its own file, and not in an imported map or an arena.
    pub fn has_screens(&self) -> bool {
        self.project.document.source().root().get("screens").is_some()
    }

    /// Does something to the document, and says so if that fails.
    pub fn change(&mut self, change: impl FnOnce(&mut Tools, &mut Document) -> Result<()>) {
        let result = change(&mut self.tools, &mut self.project.document);
        self.report(result);
    }

    /// Puts an error in the status line.
    pub fn report(&mut self, result: Result<()>) {
        if let Err(error) = result {
            self.notice = Some((error.to_string(), style::BAD));
        }
    }

    /// Goes to the screen `name`.
    pub fn open_screen(&mut self, name: &str) {
        self.tools.release(&mut self.project.document);
        self.project.document.show(name);
        self.page = Page::Screen;
        self.catch_up();
    }

    /// Shows all the panels.
    pub fn show(&mut self, ui: &mut Ui) {
        if ui.input(|input| input.pointer.any_pressed()) {
            self.notice = None;
        }
        self.catch_up();
        if matches!(self.page, Page::Screen | Page::Map) && !self.has_screens() {
            self.page = Page::Content;
        }
        let margins = |x, y| Frame::new().fill(ui.visuals().panel_fill).inner_margin(egui::Margin::symmetric(x, y));
        let (bar, side) = (margins(10, 6), margins(10, 8));
        Panel::top("menus").frame(bar).show(ui, |ui| self.bars(ui));
        Panel::bottom("status").frame(bar).show(ui, |ui| self.status(ui));
        let playing = self.play_fills_window();
        if !playing {
            self.play_panel(ui);
        }
        if !playing && matches!(self.page, Page::Screen | Page::Map) {
            Panel::left("palette")
                .frame(side)
                .default_size(252.0)
                .size_range(200.0..=640.0)
                .show(ui, |ui| self.palette(ui));
            Panel::right("fields").frame(side).default_size(290.0).size_range(250.0..=560.0).show(ui, |ui| {
                // A field that is a little too wide must not widen the panel, and so move the screen.
                let mut inside = ui.new_child(egui::UiBuilder::new());
                ui.take_available_space();
                ScrollArea::vertical().auto_shrink(false).show(&mut inside, |ui| match self.tools.selection {
                    Some(Selection::Thing(index)) if self.page == Page::Screen => self.inspector(ui, index),
                    _ => self.properties(ui),
                });
            });
        }
        if !playing {
            // Beside a form, its verdict is enough until it is dragged open.
            let height = if matches!(self.page, Page::Screen | Page::Map) { 132.0 } else { 42.0 };
            let checker = Panel::bottom(egui::Id::unique(("checker", height as u32)))
                .frame(side)
                .resizable(true)
                .default_size(height)
                .size_range(42.0..=480.0);
            checker.show(ui, |ui| self.problems(ui));
        }
        self.finish_naming(ui.ctx());
        CentralPanel::no_frame().frame(Frame::new().fill(style::DESK)).show(ui, |ui| match self.page {
            _ if playing => self.play_page(ui),
            Page::Screen => self.screen(ui),
            Page::Map => self.overview(ui),
            Page::Content => self.content_page(ui),
            Page::Art => self.art_page(ui),
            Page::Flags => self.flags_page(ui),
            Page::Words => self.words_page(ui),
        });
        for part in [
            Self::art_frame,
            Self::story_frame,
            Self::naming_frame,
            Self::trying_frame,
            Self::export_frame,
            Self::content_frame,
            Self::forms_frame,
        ] {
            part(self, ui.ctx());
        }
        if !self.tools.is_busy() && !ui.input(|input| input.pointer.any_down()) && !ui.ctx().text_edit_focused() {
            self.project.document.finish();
        }
        self.menu_was_open = egui::Popup::is_any_open(ui.ctx()) || self.forms.is_picking();
        if self.catch_up() {
            ui.ctx().request_repaint();
        }
        if !self.tools.is_busy() {
            self.checking.update(ui.ctx(), &self.game, &self.reading.0);
        }
        if let Some(warning) = self.pictures.take_warnings().pop() {
            self.notice = Some((warning, style::DOUBTFUL));
        }
    }

    /// Does a command that needs no file and no dialog.
    pub fn act(&mut self, ctx: &egui::Context, action: Action) {
        self.notice = None;
        let camera = if self.page == Page::Map { &mut self.map_camera } else { &mut self.screen_camera };
        match action {
            Action::Undo | Action::Redo => self.undo_or_redo(action == Action::Undo),
            Action::Cut | Action::Copy if self.tools.copy(&self.project.document) => {
                // The window reports a paste only while the system's clipboard holds some text.
                ctx.copy_text("(part of a screen, in the Adventure editor)".to_owned());
                if action == Action::Cut {
                    self.act(ctx, Action::Delete);
                }
            }
            Action::Paste if self.tools.clipboard.is_some() => self.take_tool(Tool::Paste),
            Action::Delete if self.page == Page::Screen => self.change(|tools, document| tools.delete(document)),
            Action::Nudge(x, y) if self.page == Page::Screen => {
                self.change(|tools, document| tools.nudge(document, [x, y]))
            }
            Action::SelectAll => {
                let (source, screen) = self.current();
                self.take_tool(Tool::Select);
                self.tools.selection = Some(Selection::Area(Area::of_size(source.size(&screen))));
            }
            Action::Cancel if matches!(self.tools.tool, Tool::Paste | Tool::Aim(..)) => self.take_tool(Tool::Select),
            Action::Cancel => (self.tools.selection, self.marked) = (None, None),
            Action::Select => self.take_tool(Tool::Select),
            Action::Pencil => self.take_tool(Tool::Pencil),
            Action::Rectangle => self.take_tool(Tool::Rectangle),
            Action::Fill => self.take_tool(Tool::Fill),
            Action::Eraser => self.take_tool(Tool::Eraser),
            Action::Picker => self.take_tool(Tool::Picker),
            Action::Map => self.page = if self.page == Page::Map { Page::Screen } else { Page::Map },
            Action::Grid => self.grid = !self.grid,
            Action::ZoomIn => camera.zoom_by(1.25),
            Action::ZoomOut => camera.zoom_by(0.8),
            Action::Fit => *camera = Camera::default(),
            Action::Play | Action::PlayFromStart => self.toggle_play(action == Action::Play),
            _ => {}
        }
    }

    /// Takes up `tool`, on the screen.
    pub fn take_tool(&mut self, tool: Tool) {
        self.tools.release(&mut self.project.document);
        self.palette.on_things &= !matches!(tool, Tool::Pencil | Tool::Rectangle | Tool::Fill);
        self.tools.selection = self.tools.selection.filter(|_| tool == Tool::Select);
        (self.tools.tool, self.page) = (tool, Page::Screen);
    }

    /// Undoes a step if `back`, and else redoes one.
    fn undo_or_redo(&mut self, back: bool) {
        let (source, screen) = self.current();
        let document = &mut self.project.document;
        self.tools.release(document);
        let label = if back { document.undo_label() } else { document.redo_label() }.map(str::to_owned);
        if if back { document.undo() } else { document.redo() } {
            let verb = if back { "Undid" } else { "Redid" };
            self.notice = label.map(|label| (format!("{verb}: {label}"), style::FAINT));
        }
        // An index may now be another thing's.
        let same_things = source.things(&screen).len() == document.source().things(&screen).len();
        let kept = self.tools.selection.filter(|it| same_things && matches!(it, Selection::Thing(_)));
        self.tools.forget_things();
        self.tools.selection = kept;
    }
}
