//! The layers of a screen.

use crate::editor::model::{WorldText, title};
use crate::editor::ui::editor::Editor;
use eframe::egui::{Button, TextEdit, Ui};

impl Editor {
    /// The layers, with the topmost first.
    pub fn layers(&mut self, ui: &mut Ui, source: &WorldText, screen: &str) {
        let (layers, chosen) = (source.layers(screen), self.tools.layer);
        for (index, layer) in layers.iter().enumerate().rev() {
            let label = format!("{}{}", title(&layer.name), if layer.above { " (over the player)" } else { "" });
            ui.radio_value(&mut self.tools.layer, index, label).on_hover_text("Paint on this layer");
        }
        if let Some(old) = layers.get(chosen).filter(|_| chosen > 0) {
            let mut layer = old.clone();
            ui.add(TextEdit::singleline(&mut layer.name).hint_text("The layer's name"));
            ui.checkbox(&mut layer.above, "Over the player").on_hover_text("For roofs and treetops. It stops nobody.");
            if layer != *old {
                self.change(|_, document| {
                    document.extend("change a layer", |it, screen| it.set_layer(screen, chosen, &layer))
                });
            }
        }
        ui.horizontal(|ui| {
            if ui.button("Add a layer").on_hover_text("For tiles that lie over others").clicked() {
                self.change(|tools, document| {
                    document.edit("add a layer", |it, screen| it.add_layer(screen)).map(|new| tools.layer = new)
                });
            }
            if ui.add_enabled(chosen > 0, Button::new("Delete layer")).clicked() {
                self.change(|_, document| {
                    document.edit("delete a layer", |it, screen| it.remove_layer(screen, chosen))
                });
            }
        });
    }
}
