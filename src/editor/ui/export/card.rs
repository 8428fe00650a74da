//! The card below the buttons that shows how an export goes, and what has come of it. Editing goes on behind it.

use super::{Latest, Stage};
use crate::base::capitalised;
use crate::editor::ui::style;
use crate::export::{Made, NOTICES, Target};
use eframe::egui::{self, Align2, Area, Frame, Id, Label, Order, ProgressBar, RichText, ScrollArea, Ui};
use std::path::Path;

/// Its width, and where its top right corner is from the window's.
const WIDTH: f32 = 440.0;
const CORNER: [f32; 2] = [-10.0, 78.0];

/// What its buttons ask for.
#[derive(Clone, Copy)]
pub enum Choice {
    Try,
    ShowFolder,
    /// This also cancels an export that is under way.
    Close,
}

/// Shows `latest`, and gives what was clicked.
pub(super) fn show(ctx: &egui::Context, latest: &Latest) -> Option<Choice> {
    let card = Area::new(Id::unique("export")).order(Order::Middle).anchor(Align2::RIGHT_TOP, CORNER);
    let contents = |ui: &mut Ui| {
        ui.set_width(WIDTH);
        let buttons = words(ui, latest);
        ui.add_space(6.0);
        let clicked = |ui: &mut Ui| buttons.iter().filter(|(label, _)| ui.button(*label).clicked()).reduce(|it, _| it);
        ui.horizontal(clicked).inner.map(|&(_, choice)| choice)
    };
    card.show(ctx, |ui| Frame::popup(ui.style()).inner_margin(14).show(ui, contents).inner).inner
}

/// Says how `latest` stands, and gives the buttons for that.
fn words(ui: &mut Ui, latest: &Latest) -> Vec<(&'static str, Choice)> {
    let (place, trial) = match latest.target {
        Target::Desktop => ("the desktop", "Run it"),
        Target::Web => ("the web", "Try it in the browser"),
    };
    let heading = |ui: &mut Ui, text: String, color| _ = ui.label(RichText::new(text).size(16.0).color(color));
    match &latest.stage {
        Stage::Running(_) => {
            heading(ui, format!("Exporting for {place}"), egui::Color32::WHITE);
            ui.add(ProgressBar::new(latest.status.share).show_percentage());
            ui.add(Label::new(RichText::new(&latest.status.step).color(style::FAINT)).truncate());
            vec![("Cancel the export", Choice::Close)]
        }
        Stage::Ended(Err(error)) => {
            heading(ui, format!("Not exported for {place}"), style::BAD);
            scrolled(ui, |ui| _ = ui.add(Label::new(sentence(&error.to_string())).selectable(true)));
            vec![("Close", Choice::Close)]
        }
        Stage::Ended(Ok(made)) => {
            heading(ui, format!("Exported for {place}"), style::GOOD);
            scrolled(ui, |ui| result(ui, latest, made));
            match &latest.tried {
                Some(Ok(news)) => _ = ui.add(Label::new(RichText::new(news).color(style::MAGIC)).selectable(true)),
                Some(Err(error)) => _ = ui.colored_label(style::BAD, error.to_string()),
                None => {}
            }
            vec![(trial, Choice::Try), ("Show the folder", Choice::ShowFolder), ("Close", Choice::Close)]
        }
    }
}

/// Where the game that was `made` is, what to do with it, and what is amiss.
fn result(ui: &mut Ui, latest: &Latest, made: &Made) {
    let path = |ui: &mut Ui, path: &Path| {
        ui.add(Label::new(RichText::new(path.display().to_string()).monospace()).selectable(true));
    };
    let megabytes = made.bytes as f64 / 1e6;
    ui.label(match made.site {
        Some(_) => format!("Upload this zip, of {megabytes:.1} MB, to itch.io:"),
        None => format!("The game is this one file, of {megabytes:.1} MB:"),
    });
    path(ui, &made.file);
    match &made.site {
        Some(site) => {
            ui.label("Or copy this folder to any site:");
            path(ui, site);
        }
        None => _ = ui.label(format!("Give it away with the {NOTICES} beside it.")),
    }
    if latest.is_unsaved {
        ui.label("It has your latest changes, which are still not saved in the world's file.");
    }
    for warning in &latest.status.warnings {
        ui.colored_label(style::DOUBTFUL, format!("• {}", sentence(warning)));
    }
    ui.weak(format!("It has {}.", latest.status.contents));
}

/// `message` with a capital, unless it begins with a file's name.
fn sentence(message: &str) -> String {
    let is_word = message.split(' ').next().is_some_and(|first| first.chars().all(char::is_alphabetic));
    if is_word { capitalised(message.to_owned()) } else { message.to_owned() }
}

/// Adds `contents`, which scroll where the window is too low for them.
fn scrolled(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let height = (ui.ctx().content_rect().height() - 260.0).clamp(80.0, 360.0);
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink([false, true]).show(ui, contents);
}
