//! The checker's panel: its verdict, the problems and the route. A click on any of them goes there.

use crate::base::Vec2;
use crate::checker::{RouteStep, WorldReport};
use crate::editor::model::{Selection, Tool};
use crate::editor::ui::editor::Editor;
use crate::editor::ui::style;
use eframe::egui::{self, Button, Color32, RichText, ScrollArea, Ui};

impl Editor {
    /// The panel below the screen.
    pub fn problems(&mut self, ui: &mut Ui) {
        ui.take_available_space();
        let (report, current) = (self.checking.report.clone(), self.checking.is_current(&self.reading.0));
        ui.horizontal(|ui| {
            if let Some(report) = &report {
                let (dot, _) = ui.allocate_exact_size(egui::vec2(12.0, 12.0), egui::Sense::hover());
                ui.painter().circle_filled(dot.center(), 5.0, color_of(report));
                ui.label(RichText::new(report.summary()).size(15.0).color(color_of(report)));
            }
            match (&report, current) {
                (_, false) => _ = ui.weak("Checking…"),
                (None, true) => {
                    _ = ui.colored_label(style::BAD, "The checker stopped; its message is in the terminal.")
                }
                _ => {}
            }
        });
        let Some(report) = report else { return };
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.spacing_mut().button_padding.y = 1.0;
            if !report.has_goal {
                ui.weak("Place a Goal, from Things, and this panel says whether it can be reached, and how.");
            }
            for finding in report.problems() {
                let (word, color) =
                    if finding.is_error() { ("Error", style::BAD) } else { ("Warning", style::DOUBTFUL) };
                // A dead end's steps get lines of their own.
                let message = finding.message().split(": (1) ").next().unwrap_or_default();
                let line = finding
                    .line()
                    .filter(|_| finding.position().is_none())
                    .map_or_else(String::new, |line| format!(" (line {line})"));
                self.entry(ui, &format!("{word}: {message}{line}"), color, finding.screen(), finding.position());
                self.steps(ui, finding.steps());
            }
            if !report.route().is_empty() {
                ui.weak("A way to win:");
                self.steps(ui, report.route());
            }
            report.assumed().iter().for_each(|assumption| _ = ui.weak(format!("Assumed: {assumption}")));
        });
    }

    /// A numbered line for each step.
    fn steps(&mut self, ui: &mut Ui, steps: &[RouteStep]) {
        for (number, step) in (1..).zip(steps) {
            let color = ui.visuals().text_color();
            self.entry(ui, &format!("{number}. {step}"), color, Some(step.screen()), Some(step.position()));
        }
    }

    /// A line that leads to a spot on a screen, as far as those are known.
    fn entry(&mut self, ui: &mut Ui, text: &str, color: Color32, screen: Option<&str>, at: Option<Vec2>) {
        let line = ui.add(Button::new(RichText::new(text).color(color)).frame_when_inactive(false).wrap());
        let Some(screen) = screen.filter(|screen| self.project.document.source().has_screen(screen)) else { return };
        if !line.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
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

/// The colour of a verdict.
fn color_of(report: &WorldReport) -> Color32 {
    match (report.has_errors(), report.problems().is_empty(), report.winnable()) {
        (true, ..) => style::BAD,
        (_, false, _) => style::DOUBTFUL,
        (_, _, Some(true)) => style::GOOD,
        _ => style::FAINT,
    }
}
