//! The right panel while no thing is selected: the screen and its layers.

use super::editor::Editor;
use super::style;
use crate::editor::model::keys::Kind;
use crate::editor::model::{LONGEST_SIDE, Subject, WorldText};
use crate::formats::worlds::writing::{FLOOR, WALL};
use eframe::egui::{self, Button, DragValue, Grid, Id, TextEdit, Ui};

/// A name that is being typed.
pub struct Typing {
    old: String,
    new: String,
}

/// The box that a screen's name is typed in.
fn name_box() -> Id {
    Id::unique("the screen's name")
}

impl Editor {
    /// The panel.
    pub fn properties(&mut self, ui: &mut Ui) {
        let (source, screen) = self.current();
        style::heading(ui, "This screen");
        Grid::new("screen").num_columns(2).show(ui, |ui| self.screen_rows(ui, &source, &screen));
        self.form(ui, &Subject::at(&["screens", &screen]), &[]);
        let has_theme = source.root().find(&["screens", &screen, "theme"]).is_some();
        if has_theme && [FLOOR, WALL].iter().all(|symbol| source.root().find(&["tiles", symbol]).is_some()) {
            let words = "The theme does not show, since this world has a floor and a wall of its own. Fill the screen with other tiles.";
            ui.colored_label(style::DOUBTFUL, words);
        }
        ui.separator();
        style::heading(ui, "Layers");
        self.layers(ui, &source, &screen);
        ui.separator();
        let delete = ui.add_enabled(source.root().list(&["screens"]).len() > 1, Button::new("Delete this screen…"));
        if delete.clicked() {
            self.ask_to_delete(Kind::Screen, &screen);
        }
    }

    /// Renames the screen once its box has lost the focus, or has gone.
    pub fn finish_naming(&mut self, ctx: &egui::Context) {
        let typing = ctx.memory(|memory| memory.has_focus(name_box()));
        let Some(Typing { old, new }) = self.typing.take_if(|_| !typing) else { return };
        if new != old {
            self.tools.forget_things();
            self.rename(Kind::Screen, &old, &new);
        }
    }

    /// The screen's name and size.
    fn screen_rows(&mut self, ui: &mut Ui, source: &WorldText, screen: &str) {
        let label = ui.label("Name");
        let mut name = self.typing.as_ref().map_or(screen, |naming| &naming.new).to_owned();
        if ui.add(TextEdit::singleline(&mut name).id(name_box())).labelled_by(label.id).changed() {
            self.typing.get_or_insert_with(|| Typing { old: screen.to_owned(), new: String::new() }).new = name;
        }
        ui.end_row();

        ui.label("Size");
        let planned = self.reading.0.plan.as_ref().and_then(|world| world.screens.iter().find(|it| it.name == screen));
        let old = planned.map_or_else(|| source.size(screen), |it| [it.walls.columns() as i32, it.walls.rows() as i32]);
        let mut size = old;
        ui.horizontal(|ui| {
            for (side, (name, unit)) in size.iter_mut().zip([("Columns", " wide"), ("Rows", " high")]) {
                let number = DragValue::new(side)
                    .range(3..=LONGEST_SIDE)
                    .clamp_existing_to_range(false)
                    .update_while_editing(false);
                ui.add(number.speed(0.1).suffix(unit))
                    .accessible_name(name)
                    .on_hover_text("In tiles. Drag, or click and type.");
            }
        });
        if size != old {
            self.change(|_, document| document.revise("resize a screen", |it, screen| it.resize(screen, size)));
        }
        ui.end_row();
    }
}
