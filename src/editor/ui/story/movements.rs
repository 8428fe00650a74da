//! How a monster or a person gets about, built from lists or typed.

use super::drafts::Draft;
use super::widgets::{beside, note, number, one_of, typing_switch};
use crate::base::Direction;
use crate::editor::model::Subject;
use crate::editor::model::story::{Argument, Mover, Way, completion};
use crate::editor::ui::editor::Editor;
use crate::editor::ui::style;
use eframe::egui::{ComboBox, Ui};

/// A movement in the making.
struct Making {
    typed: String,
    /// What that says, or why the game cannot read it.
    way: Result<Way, String>,
}

impl Making {
    /// The movement of a `mover` in `text`.
    fn of(text: &str, mover: Mover) -> Making {
        Making { typed: text.to_owned(), way: mover.read(text).map_err(|error| error.message().to_owned()) }
    }
}

impl Editor {
    /// How a monster gets about, in the whole width.
    pub fn movement_box(&mut self, ui: &mut Ui, subject: &Subject, text: &mut String) {
        self.way_box(ui, subject, Mover::Monster, text);
    }

    /// How a person gets about, in the whole width.
    pub fn stroll_box(&mut self, ui: &mut Ui, subject: &Subject, text: &mut String) {
        self.way_box(ui, subject, Mover::Person, text);
    }

    /// Either. Only what the game can read is handed back.
    fn way_box(&mut self, ui: &mut Ui, subject: &Subject, mover: Mover, text: &mut String) {
        let id = ui.make_persistent_id(("way", subject));
        let resumed = self.story.kept.resume(id, text);
        let mut draft = resumed.unwrap_or_else(|| Draft::new(id, text, Making::of(text, mover)));
        let making = &mut draft.value;
        let was_typed = self.story.kept.take(id.with("is typed")).unwrap_or(making.way.is_err() && !text.is_empty());
        let (mut is_typed, mut typed) = (was_typed, making.typed.clone());
        let (before, mut way) = (making.way.clone().ok(), making.way.clone().ok());
        ui.vertical(|ui| {
            let first_line = |ui: &mut Ui| match was_typed {
                true => _ = self.typing_box(ui, &mut typed, None, |before, _| completion::in_movement(before, mover)),
                false => way = gait_list(ui, mover, way.as_ref()).or(way.take()),
            };
            beside(ui, |ui| typing_switch(ui, &mut is_typed, "Type the movement"), first_line);
            // The form tells of a fault that the file has.
            making.way.as_ref().err().filter(|_| making.typed != *text).inspect(|why| note(ui, why, style::BAD));
            way.iter_mut().for_each(|way| self.way_arguments(ui, subject, mover, way));
        });
        let is_changed = typed != making.typed || way != before;
        if typed != making.typed {
            *making = Making::of(&typed, mover);
        } else if let Some(way) = way.filter(|_| is_changed) {
            let typed = way.text();
            *making = Making { way: Making::of(&typed, mover).way.and(Ok(way)), typed };
        }
        let changed = (is_changed && making.way.is_ok()).then(|| making.typed.clone());
        self.story.kept.keep(id.with("is typed"), is_typed);
        self.story.kept.hand_back(ui, draft, text, changed);
    }

    /// The arguments of `way`, each under or beside its name.
    fn way_arguments(&mut self, ui: &mut Ui, subject: &Subject, mover: Mover, way: &mut Way) {
        let (labels, mut removed) = (way.gait.labels, None);
        let can_shrink = way.gait.repeats && way.arguments.len() > labels.len();
        for (index, (argument, &(label, unit))) in way.arguments.iter_mut().zip(labels.iter().cycle()).enumerate() {
            ui.push_id(index, |ui| {
                if let Argument::Route(route) = argument {
                    if route.is_empty() {
                        ui.colored_label(style::DOUBTFUL, "A route is kept once it has a point.");
                    }
                    return self.route_rows(ui, subject, route, true);
                }
                let remove =
                    |ui: &mut Ui| can_shrink && index % labels.len() == 0 && style::cross(ui, "Remove the movement");
                let line = |ui: &mut Ui| {
                    let name = ui.label(label).id;
                    ui.label_inputs_by(name, |ui| argument_input(ui, mover, argument, unit));
                };
                removed = beside(ui, remove, line).then_some(index).or(removed);
                match argument {
                    Argument::Way(inner) if !inner.arguments.is_empty() => {
                        ui.indent("inner", |ui| self.way_arguments(ui, subject, mover, inner));
                    }
                    Argument::Side(side) => self.show_patrol(subject, side),
                    Argument::Number(tiles) if mover == Mover::Person => self.show_range(subject, *tiles),
                    _ => {}
                }
            });
        }
        if let Some(first) = removed {
            way.arguments.drain(first..first + labels.len());
        }
        if way.gait.repeats && ui.small_button("+ Movement").clicked() {
            way.arguments.extend(mover.fresh(way.gait).arguments.into_iter().take(labels.len()));
        }
    }
}

/// The widget for one `argument`.
fn argument_input(ui: &mut Ui, mover: Mover, argument: &mut Argument, unit: &str) {
    match argument {
        Argument::Number(value) => {
            let least = match unit {
                "ticks" => 1.0,
                "times" => -100.0,
                _ => 0.0,
            };
            number(ui, value, unit, [least, 1e6], unit != "times");
        }
        Argument::Side(side) => one_of(ui, side, &Direction::ALL.map(Direction::name)),
        Argument::Way(way) => gait_list(ui, mover, Some(way)).into_iter().for_each(|new| *way = new),
        Argument::Route(_) => {}
    }
}

/// The list of how a `mover` can get about. Gives a new way, if another than that of `now` is chosen.
fn gait_list(ui: &mut Ui, mover: Mover, now: Option<&Way>) -> Option<Way> {
    let (now, mut chosen) = (now.map(|way| way.gait), None);
    let list = ComboBox::from_id_salt("gait").selected_text(now.map_or("Choose…", |gait| gait.title));
    let list = list.width(ui.available_width()).truncate().height(400.0).show_ui(ui, |ui| {
        for gait in mover.gaits() {
            let is_now = now == Some(gait);
            if ui.selectable_label(is_now, gait.title).on_hover_text(gait.about).clicked() && !is_now {
                chosen = Some(mover.fresh(gait));
            }
        }
    });
    list.response.on_hover_ui(|ui| _ = ui.label(now.map_or("How it gets about", |gait| gait.about)));
    chosen
}
