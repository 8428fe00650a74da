//! What the player of a trial has, in a little window where the designer can change it.

use crate::editor::model::keys::Kind;
use crate::editor::ui::editor::Editor;
use crate::editor::ui::style;
use crate::sim::{Change, Id, World};
use eframe::egui::{self, Align, Align2, DragValue, Label, Layout, ScrollArea, Ui, vec2};

/// The most health, and the most of an item, that can be given.
const MOST: u32 = 9999;
/// The height of a row of a list.
const ROW: f32 = 20.0;

/// The items, the health and the number of flags of the player of `world`.
pub fn in_words(world: &World) -> String {
    let mut parts = Vec::from_iter(world.progress.items.iter().map(|(item, &count)| world.describe_item(item, count)));
    parts.push(format!("{} health", world.player().health()));
    let flags = world.progress.flags.len();
    parts.extend((flags > 0).then(|| format!("{flags} flag{}", if flags == 1 { "" } else { "s" })));
    parts.join(", ")
}

impl Editor {
    /// Shows the window, if it is open and a game is in hand.
    pub(super) fn holdings_window(&mut self, ctx: &egui::Context) {
        self.trying.shows_holdings &= self.play.is_some();
        let mut is_open = self.trying.shows_holdings;
        if !is_open || !self.play.as_ref().is_some_and(|play| play.is_in_hand()) {
            return;
        }
        let corner = ctx.content_rect().right_top() + vec2(-12.0, 90.0);
        let window = egui::Window::new("What the player has").open(&mut is_open).collapsible(false).auto_sized();
        let shown = window.pivot(Align2::RIGHT_TOP).default_pos(corner).show(ctx, |ui| self.holdings(ui));
        self.trying.shows_holdings = is_open;
        for change in shown.and_then(|shown| shown.inner).unwrap_or_default() {
            let made = self.play.as_mut().map_or(Ok(()), |play| play.driver.session().change_for_good(change));
            self.report(made);
        }
    }

    /// Its contents. Gives the changes that are asked for.
    fn holdings(&mut self, ui: &mut Ui) -> Vec<Change> {
        ui.set_width(240.0);
        let mut changes = Vec::new();
        let Some(world) = self.play.as_ref().map(|play| play.game().world()) else { return changes };
        let (items, flags) = (world.items(), Vec::from_iter(world.progress.flags.iter().cloned()));
        let health = world.player().health();
        ui.weak("For this trial. The world stays as it is.");
        row(ui, "Health", |ui| {
            changes.extend(number(ui, "Health", health).map(|to| Change::Health { id: Id::PLAYER, to }))
        });
        style::heading(ui, "Items");
        list(ui, "items", &items, |ui, (name, count)| {
            row(ui, name, |ui| {
                let taken = style::cross(ui, &format!("Take away {name}")).then_some(0);
                let count = number(ui, &format!("Count of {name}"), *count).or(taken);
                changes.extend(count.map(|count| Change::Item { name: name.clone(), count }));
            });
        });
        if let Some(name) = self.giver(ui, Kind::Item, "Give an item") {
            let has = items.iter().find(|(item, _)| *item == name).map_or(0, |(_, count)| *count);
            changes.push(Change::Item { name, count: has.saturating_add(1) });
        }
        style::heading(ui, "Flags");
        list(ui, "flags", &flags, |ui, name| {
            row(ui, name, |ui| {
                changes.extend(
                    style::cross(ui, &format!("Clear {name}")).then(|| Change::Flag { name: name.clone(), on: false }),
                );
            });
        });
        changes.extend(self.giver(ui, Kind::Flag, "Set a flag").map(|name| Change::Flag { name, on: true }));
        changes
    }

    /// A list of the names of a `kind`, after its `label`. Gives the one that is chosen.
    fn giver(&mut self, ui: &mut Ui, kind: Kind, label: &str) -> Option<String> {
        let mut name = String::new();
        ui.horizontal(|ui| {
            let label = ui.label(label).id;
            ui.label_inputs_by(label, |ui| self.name_box(ui, kind, &mut name));
        });
        Some(name).filter(|name| !name.is_empty())
    }
}

/// Those of `rows` that are in view, each as `show` has it.
fn list<T>(ui: &mut Ui, id: &str, rows: &[T], mut show: impl FnMut(&mut Ui, &T)) {
    let height = ui.ctx().content_rect().height() / 5.0;
    let area = ScrollArea::vertical().id_salt(id).max_height(height).min_scrolled_height(height);
    area.show_rows(ui, ROW, rows.len(), |ui, shown| rows[shown].iter().for_each(|row| show(ui, row)));
}

/// A `name`, with the `widgets` at the right, from right to left.
fn row(ui: &mut Ui, name: &str, widgets: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(vec2(ui.available_width(), ROW), Layout::right_to_left(Align::Center), |ui| {
        widgets(ui);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(name).truncate()));
    });
}

/// A number from 1 up. Gives what it has been changed to.
fn number(ui: &mut Ui, name: &str, mut value: u32) -> Option<u32> {
    let drag = DragValue::new(&mut value).range(1..=MOST).clamp_existing_to_range(false).speed(0.2);
    ui.add(drag.update_while_editing(false)).accessible_name(name).changed().then_some(value)
}
