//! The checker's panel: its verdict, the problems and the route. A click on any of them goes there.

use crate::base::{Vec2, capitalised};
use crate::checker::{RouteStep, WorldProblem, WorldReport};
use crate::editor::model::trial::path_at;
use crate::editor::model::{Selection, Tool};
use crate::editor::ui::editor::Editor;
use crate::editor::ui::style;
use eframe::egui::{self, Align, Button, Color32, Label, Layout, RichText, ScrollArea, Ui};

/// How many problems are listed, and how many assumptions.
const MOST_LISTED: usize = 100;
/// In a panel that is narrower than this, the verdict has its line alone, and the bot is in the Game menu only.
const NARROW: f32 = 300.0;
/// The height of a row of a long list.
const ROW: f32 = 18.0;

impl Editor {
    /// The verdict with the bot's buttons, and the lists below them.
    pub(super) fn checker_panel(&mut self, ui: &mut Ui) {
        let (report, current) = (self.checking.report.clone(), self.checking.is_current(&self.reading.0));
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.spacing_mut().button_padding = egui::vec2(6.0, 2.0);
        let size = egui::vec2(ui.available_width(), 20.0);
        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            let has_room = size.x >= NARROW;
            if has_room {
                self.proving_buttons(ui);
            }
            if !current && (has_room || report.is_none()) {
                ui.weak("Checking…");
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| match &report {
                Some(report) => self.verdict(ui, report),
                None if current => {
                    _ = ui.colored_label(style::BAD, "The checker stopped; its message is in the terminal.")
                }
                None => {}
            });
        });
        self.proof_line(ui);
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.spacing_mut().button_padding.y = 1.0;
            self.obstacles(ui);
            report.iter().for_each(|report| self.findings(ui, report));
            match (self.trying.proofs.shown(), &report) {
                (Some((playtest, is_current)), _) => self.playtest_rows(ui, &playtest, is_current),
                (None, Some(report)) => self.route(ui, report),
                (None, None) => {}
            }
        });
    }

    /// Whether the bot has won the world as it now is, which overrules the checker.
    fn is_proved(&self) -> bool {
        self.trying.proofs.current().is_some_and(|proof| proof.played.won())
    }

    /// The problems of `report`, but for a loss that the bot has disproved.
    fn standing<'r>(&self, report: &'r WorldReport) -> impl Iterator<Item = &'r WorldProblem> + use<'r> {
        let overruled = report.loss.filter(|_| self.is_proved());
        report.problems().iter().enumerate().filter(move |&(index, _)| Some(index) != overruled).map(|it| it.1)
    }

    /// The verdict, after a dot of its colour. A click on one that stops the game goes to its cause.
    fn verdict(&mut self, ui: &mut Ui, report: &WorldReport) {
        let color = match self.standing(report).map(WorldProblem::is_error).max() {
            Some(true) => style::BAD,
            Some(false) => style::DOUBTFUL,
            None if self.is_proved() || report.winnable() == Some(true) => style::GOOD,
            None => style::FAINT,
        };
        let stops_it =
            |it: &&WorldProblem| self.reading.0.problems.iter().any(|read| !read.playable && *read == it.problem);
        let fatal = report.problems().iter().find(stops_it);
        let words = match fatal {
            Some(fatal) => format!("The game cannot start: {}", fatal.message()),
            None if self.is_proved() => "The world can be won.".to_owned(),
            None => report.summary(),
        };
        let (dot, _) = ui.allocate_exact_size(egui::vec2(12.0, 12.0), egui::Sense::hover());
        ui.painter().circle_filled(dot.center(), 5.0, color);
        let sense = if fatal.is_some() { egui::Sense::click() } else { egui::Sense::hover() };
        let line = ui.add(Label::new(RichText::new(words).size(15.0).color(color)).truncate().sense(sense));
        fatal.into_iter().filter(|_| line.clicked()).for_each(|fatal| self.show_problem(fatal));
    }

    /// What stopped the bot, if it has failed in the world as it now is.
    fn obstacles(&mut self, ui: &mut Ui) {
        let Some(proof) = self.trying.proofs.current().filter(|proof| !proof.was_stopped).cloned() else { return };
        let Some(stuck) = &proof.played.stuck else { return };
        if entry(ui, &format!("{}.", capitalised(&proof.played)), style::DOUBTFUL) {
            self.show_spot(&stuck.screen, Some(Vec2::new(stuck.position[0], stuck.position[1])));
        }
    }

    /// The errors and the warnings.
    fn findings(&mut self, ui: &mut Ui, report: &WorldReport) {
        if !report.has_goal && !self.is_proved() {
            ui.weak("Place a Goal, from Things, and this panel says whether it can be reached, and how.");
        }
        let mut findings = self.standing(report);
        for finding in findings.by_ref().take(MOST_LISTED) {
            let (word, color) = if finding.is_error() { ("Error", style::BAD) } else { ("Warning", style::DOUBTFUL) };
            // A dead end's steps get lines of their own.
            let message = finding.message().split(": (1) ").next().unwrap_or_default();
            let line = finding.line().filter(|_| finding.position().is_none());
            let line = line.map_or_else(String::new, |line| format!(" (line {line})"));
            if entry(ui, &format!("{word}: {message}{line}"), color) {
                self.show_problem(finding);
            }
            self.steps(ui, finding.steps());
        }
        Some(findings.count()).filter(|&more| more > 0).inspect(|more| _ = ui.weak(format!("And {more} more.")));
    }

    /// The way to win, and what that rests on.
    fn route(&mut self, ui: &mut Ui, report: &WorldReport) {
        if !report.route().is_empty() {
            ui.weak("A way to win:");
            self.steps(ui, report.route());
        }
        let assumed = report.assumed().iter().take(if self.is_proved() { 0 } else { MOST_LISTED });
        assumed.for_each(|assumption| _ = ui.weak(format!("Assumed: {assumption}")));
    }

    /// A numbered line for each step.
    fn steps(&mut self, ui: &mut Ui, steps: &[RouteStep]) {
        if let Some(step) = rows(ui, steps, |index, step| format!("{}. {step}", index + 1)) {
            self.show_spot(step.screen(), Some(step.position()));
        }
    }

    /// Goes to the spot of `finding`, or else to the table that its line is in.
    fn show_problem(&mut self, finding: &WorldProblem) {
        let error = &finding.problem.error;
        let line = error.line().filter(|_| error.file().is_none_or(|file| file == self.project.path()));
        if let Some(screen) = finding.screen() {
            self.show_spot(screen, finding.position());
        } else if let Some(line) = line {
            self.go_to(&path_at(self.project.document.source(), line, error.column().unwrap_or(u32::MAX)));
        }
    }

    /// Opens `screen` if it is still there, rings the spot `at`, and selects what is on that.
    pub(super) fn show_spot(&mut self, screen: &str, at: Option<Vec2>) {
        if !self.project.document.source().has_screen(screen) {
            return;
        }
        self.open_screen(screen);
        let Some(at) = at else { return };
        let (source, tile) = (self.project.document.source(), self.board().tile);
        if let Some(thing) = source.thing_at(screen, [at.x, at.y].map(|along| (along / tile).floor() as i32)) {
            (self.tools.tool, self.tools.selection) = (Tool::Select, Some(Selection::Thing(thing.index)));
        }
        self.marked = Some((screen.to_owned(), at));
        self.screen_camera.reveal(egui::pos2(at.x, at.y));
    }
}

/// Words that wrap and can be clicked. Says whether they were.
pub fn entry(ui: &mut Ui, text: &str, color: Color32) -> bool {
    let line = ui.add(Button::new(RichText::new(text).color(color)).frame_when_inactive(false).wrap());
    line.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
}

/// A line of `words` for each of `all`, of which only those in view cost anything. Gives the one that was clicked.
pub fn rows<'a, T>(ui: &mut Ui, all: &'a [T], words: impl Fn(usize, &T) -> String) -> Option<&'a T> {
    let (_, space) = ui.allocate_space(egui::vec2(ui.available_width(), ROW * all.len() as f32));
    let index_at = |y: f32| (((y - space.top()) / ROW).max(0.0) as usize).min(all.len());
    let (mut clicked, shown) = (None, index_at(ui.clip_rect().top())..index_at(ui.clip_rect().bottom() + ROW));
    for (index, row) in all.iter().enumerate().take(shown.end).skip(shown.start) {
        let place =
            egui::Rect::from_min_size(space.min + egui::vec2(0.0, ROW * index as f32), egui::vec2(space.width(), ROW));
        let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(place));
        let line = ui.add(Button::new(words(index, row)).frame_when_inactive(false).truncate());
        clicked = clicked.or(line.on_hover_cursor(egui::CursorIcon::PointingHand).clicked().then_some(row));
    }
    clicked
}
