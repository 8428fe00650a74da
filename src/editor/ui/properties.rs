//! The right panel while no thing is selected: the screen, its layers and the world's rules.

use super::editor::Editor;
use super::style;
use crate::editor::model::keys::Kind;
use crate::editor::model::{LONGEST_SIDE, WorldText, spell, title};
use crate::formats::worlds::THEMES;
use eframe::egui::{self, Button, ComboBox, DragValue, Grid, Id, TextEdit, Ui};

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
        let delete = ui.add_enabled(source.screen_names().len() > 1, Button::new("Delete this screen"));
        if delete.on_hover_text("With the links to it. Undo brings it back.").clicked() {
            self.change(|tools, document| {
                tools.forget_things();
                document.edit("delete a screen", |it, screen| it.delete_screen(screen))
            });
        }
        ui.separator();
        style::heading(ui, "Layers");
        self.layers(ui, &source, &screen);
        ui.separator();
        style::heading(ui, "The whole world");
        self.rules(ui, &source);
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

    /// The screen's name, size, theme and music, and the screen below it.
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

        let (label, theme) = (ui.label("Theme"), source.theme(screen));
        let list = ComboBox::from_id_salt("theme").selected_text(title(theme)).show_ui(ui, |ui| {
            THEMES
                .into_iter()
                .filter(|other| ui.selectable_label(*other == theme, title(other)).clicked())
                .reduce(|first, _| first)
        });
        list.response.labelled_by(label.id);
        if let Some(theme) = list.inner.flatten() {
            let usual = source.root().text(&["theme"]).unwrap_or(THEMES[0]) == theme;
            self.set("change the theme", &["screens", screen, "theme"], (!usual).then(|| spell::text(theme)));
        }
        ui.end_row();

        let (label, path) = (ui.label("Music"), ["screens", screen, "music"]);
        let mut music = source.root().text(&path).unwrap_or_default().to_owned();
        let hint = source.root().text(&["music"]).unwrap_or("such as: battle");
        if ui.add(TextEdit::singleline(&mut music).hint_text(hint)).labelled_by(label.id).changed() {
            self.set("change the music", &path, (!music.is_empty()).then(|| spell::text(&music)));
        }
        ui.end_row();

        let (label, path) = (ui.label("Below"), ["screens", screen, "below"]);
        let (below, names) = (source.root().text(&path), source.screen_names());
        let list = ComboBox::from_id_salt("below").selected_text(below.unwrap_or("nothing")).show_ui(ui, |ui| {
            let others = [None].into_iter().chain(names.into_iter().filter(|&name| name != screen).map(Some));
            others
                .filter(|&other| ui.selectable_label(other == below, other.unwrap_or("nothing")).clicked())
                .reduce(|first, _| first)
        });
        list.response.labelled_by(label.id).on_hover_text("The screen that its holes drop to");
        if let Some(below) = list.inner.flatten() {
            self.set("change what is below", &path, below.map(spell::text));
        }
        ui.end_row();
    }

    /// The `[rules]`.
    fn rules(&mut self, ui: &mut Ui, source: &WorldText) {
        let value = |key| source.root().find(&["rules", key]).map(|node| node.value());
        let mut spawning = value("spawning").and_then(|value| value.as_bool()).unwrap_or(true);
        if ui.checkbox(&mut spawning, "Monsters appear at random").changed() {
            self.set("change the rules", &["rules", "spawning"], Some(spawning.to_string()));
        }
        let old = value("defeats_to_win").and_then(|value| value.as_number()).map(|count| count as u32);
        let (mut counted, mut count) = (old.is_some(), old.unwrap_or(20));
        ui.horizontal(|ui| {
            ui.checkbox(&mut counted, "Defeats to win")
                .on_hover_text("Without a number here, the game's own rules decide");
            if counted {
                ui.add(DragValue::new(&mut count).speed(0.2)).accessible_name("Number of defeats");
            }
        });
        if counted.then_some(count) != old {
            self.set("change the rules", &["rules", "defeats_to_win"], counted.then(|| count.to_string()));
        }
    }

    /// Gives `path` the value `spelt`, or takes it out.
    fn set(&mut self, label: &str, path: &[&str], spelt: Option<String>) {
        self.change(|_, document| {
            document.extend(label, |it, _| match spelt {
                Some(spelt) => it.set(path, &spelt),
                None => it.remove(path),
            })
        });
    }
}
