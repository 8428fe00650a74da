//! The start page: a new game, or a recent one.

mod cards;

use super::actions::Action;
use super::style;
use crate::base::Result;
use crate::checker::Generator;
use crate::editor::model::starting::{self, Beginning};
use crate::editor::model::{WorldText, recent};
use crate::game::Game;
use eframe::egui::{self, Button, CentralPanel, Color32, DragValue, Frame, Key, Label, Margin, Panel, RichText};
use eframe::egui::{ScrollArea, TextEdit, Ui};
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;

/// What was chosen on the page.
pub enum Choice {
    /// Back to the world that is open.
    Back,
    Open(PathBuf),
    Do(Action),
}

/// The page.
pub struct Start {
    title: String,
    /// The folder in which the new game gets one of its own.
    pub folder: String,
    beginning: Beginning,
    /// The seed and the number of screens of a dungeon.
    dungeon: (u64, usize),
    cards: cards::Cards,
    recent: Vec<PathBuf>,
    making: Option<JoinHandle<Result<WorldText>>>,
    complaint: String,
    /// Whether the button for another folder has just been clicked.
    wants_folder: bool,
}

impl Start {
    /// Offers to make a game in `folder`, and the worlds in the list of `recent` ones.
    pub fn new(folder: &Path, recent: Option<&Path>) -> Start {
        let mut recent = recent.map_or_else(Vec::new, recent::read);
        recent.retain(|world| world.is_file());
        Start {
            title: String::new(),
            folder: folder.display().to_string(),
            beginning: Beginning::Template(0),
            dungeon: (1, 8),
            cards: cards::Cards::default(),
            recent,
            making: None,
            complaint: String::new(),
            wants_folder: false,
        }
    }

    /// Shows it in the whole window. `open` is the file of the world behind it.
    pub fn show(&mut self, ui: &mut Ui, game: &Game, open: &Path) -> Option<Choice> {
        let frame = Frame::new().fill(ui.visuals().panel_fill).inner_margin(Margin::symmetric(22, 18));
        let side =
            Panel::right("recent").frame(frame).resizable(false).exact_size(280.0).show(ui, |ui| self.recent(ui, open));
        CentralPanel::no_frame().frame(frame.fill(style::DESK)).show(ui, |ui| {
            ScrollArea::vertical()
                .auto_shrink(false)
                .show(ui, |ui| ui.add_enabled_ui(self.making.is_none(), |ui| self.new_game(ui, game)));
        });
        let folder = std::mem::take(&mut self.wants_folder).then_some(Choice::Do(Action::ChooseFolder));
        side.inner.or(folder).or_else(|| self.made(ui.ctx()).map(Choice::Open))
    }

    /// The worlds that were open lately, and the ways to others.
    fn recent(&self, ui: &mut Ui, open: &Path) -> Option<Choice> {
        let mut choice = None;
        ui.label(RichText::new("Go on with a game").size(20.0).color(Color32::WHITE));
        let way = if open.exists() { "Back to" } else { "Go on with a new" };
        let back = format!("{way} {}", open.file_name().unwrap_or_default().to_string_lossy());
        let ways = [
            ("Open…", Choice::Do(Action::Open)),
            ("Import from Tiled or LDtk…", Choice::Do(Action::Import)),
            (&back, Choice::Back),
        ];
        for (label, way) in ways {
            choice = choice
                .or(ui.add_sized([ui.available_width(), 28.0], Button::new(label).truncate()).clicked().then_some(way));
        }
        style::heading(ui, "Recent");
        if self.recent.is_empty() {
            ui.weak("The games that you open will be listed here.");
        }
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            for world in &self.recent {
                let name = Vec::from_iter(world.iter().rev().take(2).map(|part| part.to_string_lossy()));
                let name = name.into_iter().rev().collect::<Vec<_>>().join("/");
                let button = Button::new(RichText::new(name).size(14.0).color(style::MAGIC))
                    .frame_when_inactive(false)
                    .truncate();
                if ui.add(button).on_hover_text(world.display().to_string()).clicked() {
                    choice = Some(Choice::Open(world.clone()));
                }
            }
        });
        choice
    }

    /// What a new game begins as, what it is called and where it goes.
    fn new_game(&mut self, ui: &mut Ui, game: &Game) {
        ui.label(RichText::new("Make a new game").size(26.0).color(Color32::WHITE));
        ui.add_space(6.0);
        let dungeon = Beginning::Dungeon { seed: self.dungeon.0, screens: self.dungeon.1 };
        if matches!(self.beginning, Beginning::Dungeon { .. }) {
            self.beginning = dungeon;
        }
        self.cards.show(ui, game, dungeon, &mut self.beginning);
        ui.add_space(8.0);
        let mut entered = false;
        egui::Grid::new("new game").num_columns(2).spacing([12.0, 8.0]).show(ui, |ui| {
            ui.style_mut().visuals.extreme_bg_color = ui.visuals().window_fill;
            let label = ui.label("Name of the game");
            let title =
                ui.add(TextEdit::singleline(&mut self.title).hint_text("such as: Moonwell").desired_width(360.0));
            if title.changed() {
                self.complaint.clear();
            }
            entered = title.labelled_by(label.id).lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            ui.end_row();
            let label = ui.label("In the folder");
            ui.horizontal(|ui| {
                ui.add(TextEdit::singleline(&mut self.folder).desired_width(360.0)).labelled_by(label.id);
                self.wants_folder = ui.button("Choose…").clicked();
            });
            ui.end_row();
            if self.beginning == dungeon {
                let label = ui.label("Screens");
                ui.horizontal(|ui| {
                    ui.add(DragValue::new(&mut self.dungeon.1).range(1..=Generator::MOST_SCREENS).speed(0.1))
                        .labelled_by(label.id);
                    let label = ui.label("Seed").on_hover_text("Each number gives another dungeon");
                    ui.add(DragValue::new(&mut self.dungeon.0).speed(0.1)).labelled_by(label.id);
                });
                ui.end_row();
            }
        });
        let place = starting::place(Path::new(self.folder.trim()), &self.title);
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            let create = Button::new(RichText::new("Create the game").size(15.0).color(style::DESK)).fill(style::GOOD);
            if (ui.add(create.min_size(egui::vec2(150.0, 32.0))).clicked() || entered) && self.making.is_none() {
                self.complaint = place.as_ref().err().map_or_else(String::new, |error| error.message().to_owned());
                let (game, beginning) = (game.clone(), self.beginning);
                self.making = place.is_ok().then(|| std::thread::spawn(move || beginning.world(&game)));
            }
            let (words, color) = match &place {
                _ if self.making.is_some() => ("Making it, and having the bot win it…".to_owned(), style::FAINT),
                Err(error) if !self.title.is_empty() => (error.message().to_owned(), style::BAD),
                _ if !self.complaint.is_empty() => (self.complaint.clone(), style::BAD),
                place => (
                    place.as_ref().map_or_else(|_| String::new(), |path| format!("It will be {}", path.display())),
                    style::FAINT,
                ),
            };
            ui.add(Label::new(RichText::new(words).color(color)).wrap());
        });
    }

    /// The file of the new game, once that is made and written.
    fn made(&mut self, ctx: &egui::Context) -> Option<PathBuf> {
        if self.making.is_some() {
            ctx.request_repaint_after_secs(0.05);
        }
        let world = self.making.take_if(|making| making.is_finished())?.join();
        let world =
            world.unwrap_or_else(|_| Err(crate::base::Error::new("It stopped; its message is in the terminal.")));
        let path = world.and_then(|world| starting::create(world, Path::new(self.folder.trim()), &self.title));
        path.inspect_err(|error| self.complaint = error.to_string()).ok()
    }
}
