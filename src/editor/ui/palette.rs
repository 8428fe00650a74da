//! The tiles and the things to choose from.

use super::art::{SheetView, swatch};
use super::editor::{Editor, Page};
use crate::editor::model::art::Stamp;
use crate::editor::model::keys;
use crate::editor::model::{Brush, Tool, title};
use crate::kit::ESSENTIALS;
use crate::sim::Kind;
use eframe::egui::{self, Button, ScrollArea, TextEdit, Ui, vec2};
use std::rc::Rc;

/// Brushes under their headings.
type Groups = Rc<[(&'static str, Vec<Brush>)]>;

/// What the palette shows.
#[derive(Default)]
pub struct Palette {
    pub on_things: bool,
    /// The tileset that is shown, in place of the built-in tiles.
    pub tileset: Option<String>,
    pub view: SheetView,
    /// Whether the tiles of a tileset are painted as walls.
    pub solid: bool,
    /// What was last taken from a tileset.
    pub taken: Option<Stamp>,
    /// What the things are searched for.
    search: String,
    /// The tiles, and the revision that they are of.
    groups: Option<(u64, Groups)>,
}

impl Editor {
    /// The left panel.
    pub fn palette(&mut self, ui: &mut Ui) {
        let (source, screen) = self.current();
        self.pictures.set_setting(&source, &screen);
        ui.columns(2, |columns| {
            for (ui, (things, label)) in columns.iter_mut().zip([(false, "Tiles"), (true, "Things")]) {
                let tab = Button::new(egui::RichText::new(label).size(15.0)).selected(self.palette.on_things == things);
                if ui.add_sized([ui.available_width(), 28.0], tab).clicked() {
                    self.palette.on_things = things;
                }
            }
        });
        if self.palette.on_things {
            ui.add(
                TextEdit::singleline(&mut self.palette.search).hint_text("Search things").desired_width(f32::INFINITY),
            )
            .accessible_name("Search things");
            ScrollArea::vertical().id_salt("things").auto_shrink(false).show(ui, |ui| self.things(ui));
            return;
        }
        let tilesets = source.tilesets();
        let shown = tilesets.iter().find(|set| Some(&set.name) == self.palette.tileset.as_ref());
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            let names = [None].into_iter().chain(tilesets.iter().map(|set| Some(&set.name)));
            for name in names.filter(|_| !tilesets.is_empty()) {
                if ui.selectable_label(shown.map(|set| &set.name) == name, name.map_or("Built in", |it| it)).clicked() {
                    self.palette.tileset = name.cloned();
                }
            }
            if ui.button("Add a tileset…").on_hover_text("Paint with tiles from a picture of your own").clicked() {
                self.ask_for_asset(Some(keys::Kind::Tileset));
            }
            if shown.is_none() {
                self.new_tile_menu(ui);
            }
        });
        match shown {
            Some(tileset) => self.tileset_palette(ui, tileset),
            None => _ = ScrollArea::vertical().id_salt("tiles").auto_shrink(false).show(ui, |ui| self.tiles(ui)),
        }
    }

    /// A swatch for each of `brushes`. One that is in the file has a menu.
    pub fn brushes(&mut self, ui: &mut Ui, brushes: &[Brush]) {
        let painting =
            matches!(self.tools.tool, Tool::Pencil | Tool::Rectangle | Tool::Fill) && self.tools.stamp.is_none();
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            for brush in brushes {
                let swatch = self.tile_swatch(ui, brush, painting && brush.is_like(&self.tools.brush));
                if swatch.clicked() {
                    self.tools.choose_brush(brush.clone());
                    self.page = Page::Screen;
                }
                swatch.context_menu(|ui| self.tile_menu(ui, brush));
            }
        });
    }

    /// What can be done to the tile of `brush`.
    fn tile_menu(&mut self, ui: &mut Ui, brush: &Brush) {
        let source = self.current().0;
        let entry = source.root().list(&["tiles"]).iter().find(|entry| source.brush(&entry.key).is_like(brush));
        if ui.button("Edit this tile…").clicked() {
            let symbol = self.project.document.edit("add a tile", |it, _| match entry {
                Some(entry) => Ok(entry.key.clone()),
                None if brush.fields.is_some() => it.add_tile(brush),
                None => it.set(&["tiles", &brush.symbol], "{}").map(|()| brush.symbol.clone()),
            });
            let shown = symbol.map(|symbol| self.choose_asset(keys::Kind::Tile, &symbol));
            self.report(shown);
        }
        if let Some(entry) = entry.filter(|_| ui.button("Delete this tile…").clicked()) {
            self.ask_to_remove(keys::Kind::Tile, &entry.key);
        }
    }

    /// The built-in tiles and the file's own.
    fn tiles(&mut self, ui: &mut Ui) {
        let document = &self.project.document;
        self.palette.groups.take_if(|(revision, _)| *revision != document.revision());
        let read = || (document.revision(), document.source().palette().into());
        for (heading, brushes) in self.palette.groups.get_or_insert_with(read).1.clone().iter() {
            ui.add_space(2.0);
            ui.weak(*heading);
            self.brushes(ui, brushes);
        }
        ui.add_space(2.0);
        ui.weak("Right-click a tile to change it.");
    }

    /// Every type that the game can place, and the start.
    fn things(&mut self, ui: &mut Ui) {
        let world = self.game.world();
        let mut names = world.catalog.placeable();
        names.sort_by_key(|name| ESSENTIALS.iter().position(|essential| essential == name));
        let group = |name: &String| match world.make(name, &[]).map(|made| made.kind()) {
            _ if world.catalog.is_own(name) => 0,
            _ if ESSENTIALS.contains(&name.as_str()) => 1,
            Ok(Kind::Monster) => 2,
            _ => 3,
        };
        let mut groups = [
            ("This game's own", Vec::new()),
            ("To begin with", vec![None]),
            ("Monsters", Vec::new()),
            ("More things", Vec::new()),
        ];
        names.into_iter().for_each(|name| groups[group(&name)].1.push(Some(name)));
        let label = |class: &Option<String>| class.as_deref().map_or("Start".to_owned(), title);
        let search = title(self.palette.search.trim()).to_lowercase();
        groups.iter_mut().for_each(|(_, classes)| classes.retain(|it| label(it).to_lowercase().contains(&search)));
        if groups.iter().all(|(_, classes)| classes.is_empty()) {
            ui.weak("Nothing has such a name.");
        }
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        let ctx = ui.ctx().clone();
        for (heading, classes) in groups.into_iter().filter(|(_, classes)| !classes.is_empty()) {
            ui.add_space(4.0);
            ui.weak(heading);
            ui.horizontal_wrapped(|ui| {
                for class in classes {
                    let tool = class.clone().map_or(Tool::Start, Tool::Place);
                    let texture = || self.pictures.thing(&ctx, &self.game, self.project.path(), class.as_deref());
                    if swatch(ui, texture, &label(&class), self.tools.tool == tool, true).clicked() {
                        self.take_tool(tool);
                    }
                }
            });
        }
    }
}
