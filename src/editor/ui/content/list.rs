//! The list of all that the catalog has.

use super::SINGLES;
use crate::base::loose_name;
use crate::editor::model::keys::Kind;
use crate::editor::model::{Subject, rows, title};
use crate::editor::ui::editor::Editor;
use crate::editor::ui::style;
use eframe::egui::{self, Align, Align2, Button, FontId, Layout, Rect, Role, ScrollArea, Sense, TextEdit, Ui};
use eframe::egui::{WidgetInfo, vec2};

/// The tables that have rows: what those are, their heading, and what one is called.
pub const GROUPS: [(Kind, &str, &str); 7] = [
    (Kind::Type, "Monsters and things", "type"),
    (Kind::Item, "Items", "item"),
    (Kind::Quest, "Quests", "quest"),
    (Kind::Ground, "Grounds", "ground"),
    (Kind::Effect, "Status effects", "effect"),
    (Kind::Loot, "Loot tables", "loot table"),
    (Kind::Weather, "Weathers", "weather"),
];

impl Editor {
    /// The left panel, where `chosen` is lit.
    pub(super) fn list_of_rows(&mut self, ui: &mut Ui, chosen: &Subject) {
        let search = TextEdit::singleline(&mut self.content.search).hint_text("Search").desired_width(f32::INFINITY);
        ui.add(search).accessible_name("Search the content");
        let (source, wanted) = (self.project.document.source().clone(), loose_name(&self.content.search));
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            for (path, name, _) in SINGLES.into_iter().filter(|it| loose_name(it.1).contains(&wanted)) {
                self.entry_of_list(ui, path, name, None, chosen);
            }
            for (kind, heading, one) in GROUPS {
                ui.add_space(8.0);
                ui.horizontal(|ui| {
                    ui.weak(heading);
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        if ui.add(Button::new("+ New").small()).accessible_name(format!("New {one}")).clicked() {
                            self.ask_for_row(kind);
                        }
                    });
                });
                let table = rows::table_of(kind).unwrap_or_default();
                for row in source
                    .root()
                    .list(&[table])
                    .iter()
                    .filter(|row| wanted.is_empty() || loose_name(&row.key).contains(&wanted))
                {
                    self.entry_of_list(ui, &[table, &row.key], &title(&row.key), Some(kind), chosen);
                }
            }
        });
    }

    /// The line of the table at `path`, with a picture if it is a row of a `kind`.
    fn entry_of_list(&mut self, ui: &mut Ui, path: &[&str], label: &str, kind: Option<Kind>, chosen: &Subject) {
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 28.0), Sense::click());
        let is_chosen = chosen.keys() == path;
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, label));
        if response.clicked() {
            self.show_content(Subject::at(path));
        }
        if !ui.is_rect_visible(rect) {
            return;
        }
        let look = ui.style().interact_selectable(&response, is_chosen);
        if is_chosen || response.hovered() {
            ui.painter().rect_filled(rect, 4.0, look.weak_bg_fill);
        }
        let square = Rect::from_min_size(rect.min + vec2(2.0, 2.0), egui::Vec2::splat(24.0));
        let indent = kind.filter(|kind| !matches!(kind, Kind::Quest | Kind::Loot)).map_or(8.0, |kind| {
            self.paint_name(ui, kind, path[1], square, false);
            34.0
        });
        let color = if is_chosen { style::ACCENT } else { look.text_color() };
        ui.painter_at(rect).text(
            rect.left_center() + vec2(indent, 0.0),
            Align2::LEFT_CENTER,
            label,
            FontId::proportional(13.5),
            color,
        );
    }
}
