//! The layers of a screen.

use crate::base::Result;
use crate::editor::model::art::LayerView;
use crate::editor::model::{WorldText, title};
use crate::editor::ui::editor::Editor;
use crate::editor::ui::screen::shortened;
use eframe::egui::{Align, Button, Layout, TextEdit, Ui};

impl Editor {
    /// The layers, with the topmost first.
    pub fn layers(&mut self, ui: &mut Ui, source: &WorldText, screen: &str) {
        let (layers, chosen) = (source.layers(screen), self.tools.layer);
        let mut views = self.tools.views.of(source, screen);
        for (index, (layer, view)) in layers.iter().zip(&mut views).enumerate().rev() {
            let name = title(&layer.name);
            ui.horizontal(|ui| {
                let label = format!("{}{}", shortened(&name, 13), if layer.above { " (over)" } else { "" });
                ui.radio_value(&mut self.tools.layer, index, label).on_hover_text("Paint on this layer");
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    ui.spacing_mut().item_spacing.x = 3.0;
                    for (state, verb, tip) in [
                        (&mut view.locked, "Lock", "No tool changes a locked layer"),
                        (&mut view.hidden, "Hide", "Only here: the game still shows it"),
                    ] {
                        let button = ui.add(Button::new(verb).small().selected(*state));
                        *state ^= button.accessible_name(format!("{verb} {name}")).on_hover_text(tip).clicked();
                    }
                });
            });
        }
        self.tools.views.set(source, screen, &views);
        if let Some(old) = layers.get(chosen).filter(|_| chosen > 0) {
            let mut layer = old.clone();
            ui.add(TextEdit::singleline(&mut layer.name).hint_text("The layer's name"));
            ui.checkbox(&mut layer.above, "Over the player").on_hover_text("For roofs and treetops. It stops nobody.");
            if layer != *old {
                self.change_layers("change a layer", &views, chosen, |it, screen| it.set_layer(screen, chosen, &layer));
            }
            ui.horizontal(|ui| {
                for (label, to) in [("Move up", chosen + 1), ("Move down", chosen - 1)] {
                    if ui.add_enabled((1..layers.len()).contains(&to), Button::new(label)).clicked() {
                        views.swap(chosen, to);
                        self.change_layers("move a layer", &views, to, |it, screen| {
                            it.swap_layers(screen, chosen.min(to))
                        });
                    }
                }
            });
        }
        ui.horizontal(|ui| {
            if ui.button("Add a layer").on_hover_text("For tiles that lie over others").clicked() {
                views.push(LayerView::default());
                self.change_layers("add a layer", &views, layers.len(), |it, screen| it.add_layer(screen).map(drop));
            }
            if ui.add_enabled(chosen > 0, Button::new("Delete layer")).clicked() {
                let allowed = self.tools.views.allow(source, screen, chosen);
                views.remove(chosen);
                let remove = |it: &mut WorldText, screen: &str| allowed.and_then(|()| it.remove_layer(screen, chosen));
                self.change_layers("delete a layer", &views, chosen - 1, remove);
            }
        });
    }

    /// Makes a change after which the layers have these `views`, and the one that is `chosen` is painted on.
    fn change_layers(
        &mut self,
        label: &str,
        views: &[LayerView],
        chosen: usize,
        change: impl FnOnce(&mut WorldText, &str) -> Result<()>,
    ) {
        self.change(|tools, document| {
            document.extend(label, change)?;
            tools.views.set(document.source(), document.screen(), views);
            tools.layer = chosen;
            Ok(())
        });
    }
}
