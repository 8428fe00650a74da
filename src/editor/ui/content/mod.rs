//! The page of the catalog: the game's title, player, theme, types, items and other rows, each with a preview.

mod adding;
mod list;
mod preview;

use super::editor::{Editor, Page};
use super::style;
use crate::editor::model::keys::Kind;
use crate::editor::model::{Owner, Subject, TABLES, Tool, rows, title};
use eframe::egui::{self, Align, CentralPanel, Frame, Layout, Margin, Panel, RichText, ScrollArea, Ui};

/// The tables of which a world has one: the key of each, its name here, and a line about it.
const SINGLES: [(&[&str], &str, &str); 4] = [
    (&["game"], "Title and ending", "What the game is called, how it begins and how it ends."),
    (&["player"], "Player", "The hero: their looks, health and belongings."),
    (&["ui"], "Theme", "The look of every box and menu."),
    (&[], "World", "What holds on every screen that says nothing else."),
];

/// What the page keeps between frames.
#[derive(Default)]
pub struct Content {
    /// The table that is shown, unless that is the first.
    chosen: Option<Subject>,
    search: String,
    adding: Option<adding::Adding>,
    preview: preview::Preview,
}

impl Editor {
    /// Goes to the page, with `subject` shown.
    pub fn show_content(&mut self, subject: Subject) {
        self.tools.release(&mut self.project.document);
        let subject = if subject.owner == Owner::Rules { Subject::at(&[]) } else { subject };
        (self.page, self.content.chosen) = (Page::Content, Some(subject));
    }

    /// The page.
    pub fn content_page(&mut self, ui: &mut Ui) {
        let source = self.project.document.source();
        let exists = |it: &Subject| it.path.len() < 2 || source.root().find(&it.keys()).is_some();
        let subject = self.content.chosen.clone().filter(exists).unwrap_or_else(|| Subject::at(SINGLES[0].0));
        let side = Frame::new().fill(ui.visuals().panel_fill).inner_margin(Margin::symmetric(10, 8));
        Panel::left("rows")
            .frame(side)
            .default_size(220.0)
            .size_range(170.0..=400.0)
            .show(ui, |ui| self.list_of_rows(ui, &subject));
        let width = if ui.available_width() > 900.0 { 430.0 } else { 380.0 };
        Panel::left("row").frame(side.fill(ui.visuals().window_fill)).resizable(false).exact_size(width).show(
            ui,
            |ui| {
                self.heading_of_row(ui, &subject);
                ui.separator();
                ScrollArea::vertical().id_salt(&subject).auto_shrink(false).show(ui, |ui| {
                    if matches!(subject.owner, Owner::Type(_)) {
                        ui.push_id("like", |ui| self.form(ui, &subject, &["like"]));
                    }
                    self.form(ui, &subject, &[]);
                    if subject.owner == Owner::World {
                        style::heading(ui, "Rules");
                        self.form(ui, &Subject::at(&["rules"]), &[]);
                    }
                });
            },
        );
        CentralPanel::no_frame().frame(side.fill(style::DESK)).show(ui, |ui| {
            self.preview(ui, &subject);
            // A quest is in the log by itself.
            if let Some((kind, name)) = row_of(&subject).filter(|_| subject.owner != Owner::Quest) {
                ui.add_space(6.0);
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.uses_list(ui, kind, name));
            }
        });
    }

    /// Follows a row that is renamed, and shows the dialog for a new one.
    pub fn content_frame(&mut self, ctx: &egui::Context) {
        self.follow_renaming();
        self.adding_dialog(ctx);
    }

    /// Keeps the row that is shown, and the one that is being placed, when they are renamed.
    fn follow_renaming(&mut self) {
        let Some((kind, old, new)) = self.take_renamed() else { return };
        let was_shown = self.content.chosen.as_ref().and_then(row_of).is_some_and(|row| row == (kind, &old));
        if let Some(table) = rows::table_of(kind).filter(|_| was_shown) {
            self.content.chosen = Some(Subject::at(&[table, &new]));
        }
        if matches!(kind, Kind::Type | Kind::Item) && self.tools.tool == Tool::Place(old) {
            self.tools.tool = if new.is_empty() { Tool::Select } else { Tool::Place(new) };
        }
    }

    /// The name of `subject`, and what can be done with it as a whole.
    fn heading_of_row(&mut self, ui: &mut Ui, subject: &Subject) {
        let large = |text: &str| RichText::new(text).size(18.0).color(egui::Color32::WHITE);
        let Some((kind, name)) = row_of(subject) else {
            let (_, name, line) = SINGLES.iter().find(|it| it.0 == subject.keys()).unwrap_or(&SINGLES[0]);
            ui.label(large(name));
            ui.weak(*line);
            return;
        };
        ui.add(egui::Label::new(large(&title(name))).truncate());
        ui.horizontal(|ui| {
            if matches!(kind, Kind::Type | Kind::Item)
                && self.has_screens()
                && ui.button("Place it").on_hover_text("On the screen in hand").clicked()
            {
                self.take_tool(Tool::Place(name.to_owned()));
                self.palette.on_things = true;
            }
            if ui.button("Duplicate…").clicked() {
                self.ask_for_copy(subject);
            }
            if ui.button("Rename…").on_hover_text("Everywhere that it is used").clicked() {
                self.ask_to_rename(kind, name);
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if ui.button("Delete…").clicked() {
                    self.ask_to_delete(kind, name);
                }
            });
        });
    }
}

/// The kind and the name of the row that `subject` is.
fn row_of(subject: &Subject) -> Option<(Kind, &str)> {
    let [table, name] = &subject.path[..] else { return None };
    TABLES.iter().find(|(key, _)| key == table).map(|(_, kind)| (*kind, name.as_str()))
}
