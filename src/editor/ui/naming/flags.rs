//! The page of flags: who sets each, and who reads it.

use super::super::editor::{Editor, Page};
use super::super::screen::shortened;
use super::super::style;
use super::{Known, list};
use crate::editor::model::keys::Kind;
use crate::editor::model::uses::Wire;
use eframe::egui::{Align2, Button, FontId, Frame, Margin, Panel, RichText, ScrollArea, TextEdit, Ui, vec2};

/// The height of a flag in the list.
const ROW: f32 = 24.0;

/// What is amiss with a flag, if anything is.
fn mark(wire: &Wire) -> Option<&'static str> {
    (!wire.is_set).then_some("never set").or((!wire.is_read).then_some("never read"))
}

impl Editor {
    /// The page of flags.
    pub fn flags_page(&mut self, ui: &mut Ui) {
        let known = self.known();
        let wires = known.wires();
        let Some(first) = wires.first() else {
            ui.vertical_centered(|ui| {
                ui.add_space(ui.available_height() / 3.0);
                ui.heading("This world has no flags yet");
                ui.label("A flag is a name that the game remembers, such as gate_open.");
                ui.label("Give a switch, a chest or a monster a flag to set, and have a door wait for it.");
            });
            return;
        };
        let frame = Frame::new().fill(ui.visuals().panel_fill).inner_margin(Margin::symmetric(10, 8));
        let panel = Panel::left("flags").frame(frame).default_size(252.0).size_range(200.0..=480.0);
        let chosen = |editor: &Editor| wires.iter().find(|wire| wire.flag == editor.naming.flag).unwrap_or(first);
        self.naming.flag = chosen(self).flag.clone();
        panel.show(ui, |ui| self.flag_list(ui, wires));
        let wire = chosen(self);
        Frame::new().inner_margin(Margin::symmetric(18, 12)).show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.flag_details(ui, &known, wire));
        });
    }

    /// The flags that fit the search, of which one can be chosen.
    fn flag_list(&mut self, ui: &mut Ui, wires: &[Wire]) {
        style::heading(ui, "Flags");
        let search = TextEdit::singleline(&mut self.naming.search).hint_text("Search").desired_width(f32::INFINITY);
        ui.add(search).accessible_name("Search flags");
        let wanted = self.naming.search.trim().to_lowercase();
        let fits = |wire: &&Wire| {
            wire.flag.to_lowercase().contains(&wanted)
                || wanted.starts_with("never") && mark(wire).is_some_and(|it| it.starts_with(&wanted))
        };
        let found = Vec::from_iter(wires.iter().filter(fits));
        if found.is_empty() {
            ui.colored_label(style::FAINT, "No flag has that in its name.");
        }
        ui.spacing_mut().item_spacing.y = 1.0;
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW, found.len(), |ui, rows| {
            for wire in &found[rows] {
                let room = (ui.available_width() - if mark(wire).is_some() { 84.0 } else { 16.0 }) / 7.0;
                let button = Button::selectable(wire.flag == self.naming.flag, shortened(&wire.flag, room as usize));
                let row = ui.add(button.right_text("").min_size(vec2(ui.available_width(), ROW)));
                if let Some(mark) = mark(wire) {
                    let (at, color) = (
                        row.rect.right_center() - vec2(6.0, 0.0),
                        if wire.is_set { style::FAINT } else { style::DOUBTFUL },
                    );
                    ui.painter().text(at, Align2::RIGHT_CENTER, mark, FontId::proportional(12.0), color);
                }
                if row.accessible_name(format!("Flag {}", wire.flag)).clicked() {
                    self.naming.flag.clone_from(&wire.flag);
                }
            }
        });
    }

    /// One flag.
    fn flag_details(&mut self, ui: &mut Ui, known: &Known, wire: &Wire) {
        ui.horizontal_wrapped(|ui| {
            ui.label(RichText::new(shortened(&wire.flag, 40)).size(20.0).color(style::ACCENT));
            ui.add_space(12.0);
            if ui.button("Rename…").clicked() {
                self.ask_to_rename(Kind::Flag, &wire.flag);
            }
            let is_placed = wire.ends.iter().any(|ends| !ends.is_empty());
            if ui.add_enabled(is_placed, Button::new("Show on the world map")).clicked() {
                (self.naming.followed, self.page) = (Some(wire.flag.clone()), Page::Map);
                self.naming.wants_view = true;
            }
        });
        let sides = [
            ("Set by", wire.is_set, style::DOUBTFUL, "Nothing in this world sets it, so it is never true."),
            ("Read by", wire.is_read, style::FAINT, "Nothing in this world reads it yet."),
        ];
        for ((title, is_done, color, otherwise), uses) in sides.into_iter().zip(&wire.uses) {
            ui.add_space(8.0);
            if let Some(path) = list::links(ui, &known.source, title, &Vec::from_iter(uses)) {
                self.go_to(&path);
            }
            if !is_done {
                ui.colored_label(color, otherwise);
            } else if uses.is_empty() {
                ui.label("The game's Rust code");
            }
        }
        if mark(wire).is_some() && known.world.names_of_own_code().unknown {
            ui.add_space(8.0);
            ui.colored_label(style::FAINT, "The game's Rust code may set or read it too.");
        }
    }
}
