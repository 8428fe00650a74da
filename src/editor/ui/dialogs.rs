//! The questions and messages that stop everything else.

use super::actions::Action;
use super::browser::{Browser, Purpose};
use super::style;
use crate::base::Error;
use eframe::egui::{self, CentralPanel, Id, Modal, RichText, ScrollArea, Ui};
use std::path::{Path, PathBuf};

/// What the help says: a heading, and lines of keys and what they do.
const HELP: &[(&str, &[(&str, &str)])] = &[
    (
        "A game in six steps",
        &[
            ("1", "Art: drop in your pictures, sounds and fonts, or use the built-in ones."),
            ("2", "Content: set the title and the player, and add monsters, items and quests."),
            ("3", "Screen: paint Tiles, place Things, and click Add screen beside the room."),
            ("4", "Place a Goal, or have a script win. The checker below says whether it can be won."),
            ("5", "Point at a tile and press F5 to play from there. Ctrl+S saves."),
            ("6", "Click Prove it for a bot's win, and Desktop or Web to export."),
        ],
    ),
    (
        "The mouse",
        &[
            ("Right button", "Erases a thing, or tiles"),
            ("Alt+click", "Picks up the tile or the thing"),
            ("Wheel, middle drag", "Pans; so does dragging with Space held"),
            ("Ctrl+wheel", "Zooms; so do + and -, and 0 fits"),
            ("Arrow keys", "Move what is selected"),
        ],
    ),
];

/// Where the editor goes once the open world is dealt with.
#[derive(Clone, Debug)]
pub enum Leaving {
    Quit,
    Open(PathBuf),
}

/// What is being asked or said.
pub enum Dialog {
    Unsaved(Leaving),
    /// Saving found the file changed.
    Conflict(Option<Leaving>),
    /// Unsaved work was found.
    Draft,
    /// The new file, and what was left out of it.
    Imported((PathBuf, Vec<String>)),
    Browse(Browser),
    Failed(Error),
    Help,
}

/// What was chosen.
pub enum Answer {
    Dismiss,
    Save { over_changes: bool, then: Option<Leaving> },
    SaveAs,
    Abandon(Leaving),
    Reload,
    Restore,
    DiscardDraft,
    Chose(Purpose, PathBuf),
}

impl Dialog {
    /// Shows it, and gives the answer once there is one.
    pub fn show(&mut self, ctx: &egui::Context) -> Option<Answer> {
        let modal = Modal::new(Id::unique("dialog")).frame(style::dialog(ctx)).show(ctx, |ui| {
            ui.set_width(500.0);
            self.contents(ui)
        });
        // Escape must not decide the fate of found work.
        let dismissed = modal.should_close() && !matches!(self, Dialog::Draft);
        modal.inner.or(dismissed.then_some(Answer::Dismiss))
    }

    /// Its words and buttons.
    fn contents(&mut self, ui: &mut Ui) -> Option<Answer> {
        let choices = match self {
            Dialog::Browse(browser) => return browser.show(ui),
            Dialog::Unsaved(leaving) => {
                say(ui, "Save your changes?", "This world has changes that are not in its file.");
                vec![
                    ("Save changes", Answer::Save { over_changes: false, then: Some(leaving.clone()) }),
                    ("Discard changes", Answer::Abandon(leaving.clone())),
                    ("Cancel", Answer::Dismiss),
                ]
            }
            Dialog::Conflict(then) => {
                let text = "Another program has changed this file since it was opened here, so nothing was written. \
                    If you load theirs, Undo brings yours back.";
                say(ui, "The file has changed", text);
                vec![
                    ("Save mine as…", Answer::SaveAs),
                    ("Load theirs", Answer::Reload),
                    ("Overwrite theirs", Answer::Save { over_changes: true, then: then.clone() }),
                    ("Cancel", Answer::Dismiss),
                ]
            }
            Dialog::Draft => {
                let text = "The editor stopped before this world was saved, and kept your work. \
                    Restoring it does not touch the file until you save.";
                say(ui, "Unsaved work was found", text);
                vec![("Restore it", Answer::Restore), ("Throw it away", Answer::DiscardDraft)]
            }
            Dialog::Imported((path, left_out)) => {
                say(ui, "Imported", &format!("Saving will make {}. The original is never changed.", path.display()));
                ui.label(if left_out.is_empty() { "Nothing was left out." } else { "A world file cannot hold these:" });
                ScrollArea::vertical().max_height(260.0).show(ui, |ui| {
                    left_out.iter().for_each(|line| _ = ui.colored_label(style::DOUBTFUL, format!("• {line}")));
                });
                vec![("OK", Answer::Dismiss)]
            }
            Dialog::Failed(error) => {
                say(ui, "That did not work", &error.to_string());
                vec![("OK", Answer::Dismiss)]
            }
            Dialog::Help => {
                help(ui);
                vec![("Close", Answer::Dismiss)]
            }
        };
        ui.add_space(10.0);
        ui.horizontal(|ui| {
            choices.into_iter().filter(|(label, _)| ui.button(*label).clicked()).reduce(|first, _| first)
        })
        .inner
        .map(|(_, answer)| answer)
    }
}

/// A dialog's title and text.
fn say(ui: &mut Ui, title: &str, text: &str) {
    ui.heading(title);
    ui.add_space(4.0);
    ui.label(text);
}

/// The short guide.
fn help(ui: &mut Ui) {
    for (title, lines) in HELP {
        style::heading(ui, title);
        egui::Grid::new(title).num_columns(2).min_col_width(12.0).show(ui, |ui| {
            for (keys, what) in *lines {
                ui.colored_label(style::ACCENT, *keys);
                ui.add(egui::Label::new(*what).wrap());
                ui.end_row();
            }
        });
    }
}

/// Fills the window with why the file at `path` cannot be edited.
pub fn failure(ui: &mut Ui, path: &Path, error: &Error) -> Option<Action> {
    let panel = CentralPanel::default().show(ui, |ui| {
        ui.vertical_centered(|ui| {
            ui.add_space(ui.available_height() / 3.0);
            ui.heading(format!("{} cannot be opened", path.display()));
            ui.label(RichText::new(error.to_string()).monospace().color(style::BAD));
            ui.label("It has not been touched. Mend it in another program, and it opens here as soon as you save it.");
            ui.add_space(8.0);
            ui.button("Open another world…").clicked()
        })
    });
    panel.inner.inner.then_some(Action::Open)
}
