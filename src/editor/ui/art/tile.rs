//! One entry of `[tiles]`: a painted sample of it, and its fields.

use super::previews::fitted;
use super::widgets;
use crate::base::Value;
use crate::content::{GroundRow, Row};
use crate::editor::model::art::Mark;
use crate::editor::model::keys::Kind;
use crate::editor::model::{Brush, Subject, title};
use crate::editor::ui::editor::{Editor, Page};
use crate::editor::ui::style;
use crate::formats::worlds::writing::{FLOOR, WALL};
use eframe::egui::{Button, Rect, Response, Ui, vec2};

/// The keys that every tile is offered, and those for a terrain, for any other, and for one with no tileset.
const OF_ALL: [&str; 10] =
    ["solid", "water", "ground", "ledge", "under", "color", "light", "blocks_light", "class", "properties"];
const OF_TERRAINS: [&str; 1] = ["joins"];
const OF_OTHERS: [&str; 8] = ["footprint", "offset", "shadow", "fades", "ysort", "when", "flip_x", "flip_y"];
const OF_UNCUT: [&str; 2] = ["sprite", "theme"];

impl Editor {
    /// The swatch of `brush`.
    pub fn tile_swatch(&mut self, ui: &mut Ui, brush: &Brush, chosen: bool) -> Response {
        let ctx = ui.ctx().clone();
        let texture = || self.pictures.tile(&ctx, &self.game, self.project.path(), brush);
        widgets::swatch(ui, texture, &brush.label(), chosen, false)
    }

    /// The menu that makes a tile with no tileset.
    pub fn new_tile_menu(&mut self, ui: &mut Ui) {
        let text = |key, value: &str| (key, Value::Text(value.to_owned()));
        let mut fields = None;
        ui.menu_button("New tile", |ui| {
            if ui.button("Of a colour").clicked() {
                fields = Some(vec![text("color", "#8a6fb0")]);
            }
            if ui.button("Of a sprite").clicked() {
                fields = Some(vec![text("sprite", "star")]);
            }
            ui.menu_button("For a ground", |ui| {
                let source = self.current().0;
                let own = source.root().list(&["grounds"]).iter().map(|row| &row.key);
                let names =
                    std::collections::BTreeSet::from_iter(own.chain(GroundRow::built_in().iter().map(|it| &it.0)));
                for name in names.into_iter().filter(|name| ui.button(title(name)).clicked()) {
                    fields = Some(vec![text("ground", name)]);
                }
            });
        });
        if let Some(fields) = fields {
            match self.project.document.edit("add a tile", |it, _| it.add_tile(&Brush::new("a", fields))) {
                Ok(symbol) => self.choose_asset(Kind::Tile, &symbol),
                Err(error) => self.report(Err(error)),
            }
        }
    }

    /// The page of a tile that has no tileset.
    pub(super) fn tile_page(&mut self, ui: &mut Ui, symbol: &str) {
        self.details(ui, Kind::Tile, symbol, |editor, ui| {
            editor.tile_fields(ui, symbol);
            ui.separator();
        });
        self.middle(ui, Kind::Tile, symbol, |editor, ui| {
            editor.tile_sample(ui, symbol, ui.available_height().min(300.0))
        });
    }

    /// What can be done with the tile `symbol`, and its keys.
    pub(super) fn tile_fields(&mut self, ui: &mut Ui, symbol: &str) {
        let source = self.current().0;
        let (brush, tileset) = (source.brush(symbol), source.tileset_of(symbol));
        let has = |key| source.root().find(&["tiles", symbol, key]).is_some();
        if tileset.is_some() {
            style::heading(ui, &brush.label());
            self.tile_sample(ui, symbol, if has("size") { 160.0 } else { 98.0 });
        }
        ui.horizontal_wrapped(|ui| {
            if ui.add(widgets::main_button("Paint with it")).clicked() {
                self.tools.choose_brush(brush.clone());
                (self.palette.tileset, self.palette.on_things) = (tileset.map(str::to_owned), false);
                self.page = Page::Screen;
            }
            for (basic, label) in [(FLOOR, "Make it the floor"), (WALL, "Make it the wall")] {
                let tip = "On every screen, those that you add too";
                if symbol != basic && !has("size") && ui.button(label).on_hover_text(tip).clicked() {
                    self.change(|_, document| {
                        document.edit(&label.to_lowercase(), |it, _| it.make_basic(symbol, basic))
                    });
                    self.choose_asset(Kind::Tile, basic);
                }
            }
            let more = [
                (Mark::Footprint, "Drag its footprint", has("size")),
                (Mark::MoreVariants, "Add variants", true),
                (Mark::MoreFrames, "Add frames", true),
                (Mark::InnerCorners, "Inner corners", source.root().text(&["tiles", symbol, "terrain"]) == Some("3x3")),
            ];
            for (mark, label, _) in more.into_iter().filter(|&(.., fits)| fits && tileset.is_some()) {
                let is_it = self.art.marker.mark == Some(mark);
                if ui.add(Button::new(label).selected(is_it)).clicked() {
                    self.art.marker.mark = (!is_it).then_some(mark);
                }
            }
            if ui.button("Delete tile…").clicked() {
                self.ask_to_remove(Kind::Tile, symbol);
            }
        });
        let mut keys = Vec::from_iter(OF_UNCUT.into_iter().filter(|_| tileset.is_none()));
        keys.extend([("frames", "ms"), ("variants", "weight")].into_iter().filter(|it| has(it.0)).map(|it| it.1));
        keys.extend(match (has("terrain"), has("size")) {
            (true, _) => [&OF_TERRAINS[..], &OF_ALL].concat(),
            (_, true) => [&OF_OTHERS[..], &OF_ALL].concat(),
            _ => [&OF_ALL[..], &OF_OTHERS].concat(),
        });
        keys.extend((tileset.is_some() && !has("terrain") && !has("size")).then_some("flip_diagonal"));
        let subject = Subject::holding(source.root(), &["tiles", symbol]);
        self.following_brush(|editor| editor.form(ui, &subject, &keys));
    }

    /// Does `change`. If that changes the tile in hand, the brush becomes what the tile now is.
    pub(super) fn following_brush(&mut self, change: impl FnOnce(&mut Editor)) {
        let (before, revision) = (self.current().0, self.project.document.revision());
        change(self);
        if self.project.document.revision() != revision {
            let mut entries = before.root().list(&["tiles"]).iter();
            let held = entries.find(|entry| before.brush(&entry.key).is_like(&self.tools.brush));
            if let Some(entry) = held {
                let source = self.project.document.source();
                let is_there = source.root().find(&["tiles", &entry.key]).is_some();
                self.tools.brush = if is_there { source.brush(&entry.key) } else { Brush::plain(WALL) };
            }
            // Its tiles may be other than they were.
            self.tools.stamp = None;
        }
    }

    /// A patch of the tile `symbol`, of at most this `height`.
    fn tile_sample(&mut self, ui: &mut Ui, symbol: &str, height: f32) {
        let brush = self.project.document.source().brush(symbol);
        let (texture, size) = self.pictures.sample(ui.ctx(), &self.game, self.project.path(), &brush, true);
        let room = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), height));
        let (_, place) = ui.allocate_space(fitted(ui, size, room).size());
        style::picture(ui.painter(), texture, place, 1.0);
    }
}
