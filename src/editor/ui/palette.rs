//! The tiles and the things to choose from.

use super::actions::Action;
use super::editor::{Editor, Page};
use super::style;
use crate::editor::model::{Brush, Tileset, Tool, title};
use crate::kit::ESSENTIALS;
use crate::sim::Kind;
use eframe::egui::{self, Align2, Button, DragValue, FontId, Rect, Response, Role, ScrollArea, Sense, TextureId, Ui};
use eframe::egui::{WidgetInfo, pos2, vec2};

/// What the palette shows.
#[derive(Default)]
pub struct Palette {
    pub on_things: bool,
    /// The tileset that is shown, in place of the built-in tiles.
    pub tileset: Option<String>,
    /// Whether a tile of a tileset is painted as a wall.
    solid: bool,
    /// The tile that was last chosen from a tileset.
    tile: [u32; 2],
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
        let tilesets = source.tilesets();
        let shown = tilesets.iter().find(|set| Some(&set.name) == self.palette.tileset.as_ref());
        if !self.palette.on_things {
            ui.horizontal_wrapped(|ui| {
                for name in [None]
                    .into_iter()
                    .chain(tilesets.iter().map(|set| Some(&set.name)))
                    .filter(|_| !tilesets.is_empty())
                {
                    if ui
                        .selectable_label(shown.map(|set| &set.name) == name, name.map_or("Built in", |it| it))
                        .clicked()
                    {
                        self.palette.tileset = name.cloned();
                    }
                }
                let add = ui.button("Add a tileset…").on_hover_text("Paint with tiles from an image of your own");
                self.asked.extend(add.clicked().then_some(Action::AddTileset));
            });
        }
        match shown {
            Some(tileset) if !self.palette.on_things => self.tileset(ui, tileset),
            _ => {
                ScrollArea::vertical().id_salt(self.palette.on_things).auto_shrink(false).show(ui, |ui| {
                    ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
                    if self.palette.on_things { self.things(ui) } else { self.tiles(ui) }
                });
            }
        }
    }

    /// The built-in tiles and the file's own.
    fn tiles(&mut self, ui: &mut Ui) {
        let painting = matches!(self.tools.tool, Tool::Pencil | Tool::Rectangle | Tool::Fill);
        for (heading, brushes) in self.current().0.palette() {
            ui.add_space(4.0);
            ui.weak(heading);
            ui.horizontal_wrapped(|ui| {
                for brush in brushes {
                    let (label, chosen) = (brush.label(), painting && brush.is_like(&self.tools.brush));
                    let texture = self.pictures.tile(ui.ctx(), &self.game, self.project.path(), &brush);
                    if swatch(ui, texture, &label, chosen, false).on_hover_text(&label).clicked() {
                        self.tools.choose_brush(brush);
                        self.page = Page::Screen;
                    }
                }
            });
        }
    }

    /// Every type that the game can place, and the start.
    fn things(&mut self, ui: &mut Ui) {
        let world = self.game.world();
        let mut names = world.catalog.placeable();
        names.sort_by_key(|name| ESSENTIALS.iter().position(|essential| essential == name));
        let group = |name: &String| match world.make(name, &[]).map(|made| made.kind()) {
            _ if ESSENTIALS.contains(&name.as_str()) => 0,
            _ if world.catalog.is_own(name) => 1,
            Ok(Kind::Monster) => 2,
            _ => 3,
        };
        let mut groups = [
            ("To begin with", vec![None]),
            ("This game's own", Vec::new()),
            ("Monsters", Vec::new()),
            ("More things", Vec::new()),
        ];
        names.into_iter().for_each(|name| groups[group(&name)].1.push(Some(name)));
        for (heading, classes) in groups.into_iter().filter(|(_, classes)| !classes.is_empty()) {
            ui.add_space(4.0);
            ui.weak(heading);
            ui.horizontal_wrapped(|ui| {
                for class in classes {
                    let texture = self.pictures.thing(ui.ctx(), &self.game, self.project.path(), class.as_deref());
                    let (label, tool) =
                        class.map_or(("Start".to_owned(), Tool::Start), |class| (title(&class), Tool::Place(class)));
                    if swatch(ui, texture, &label, self.tools.tool == tool, true).on_hover_text(&label).clicked() {
                        self.take_tool(tool);
                    }
                }
            });
        }
    }

    /// How a tileset is cut, and its image to choose from.
    fn tileset(&mut self, ui: &mut Ui, set: &Tileset) {
        let mut cut = set.clone();
        egui::Grid::new("cut").show(ui, |ui| {
            let [width, height] = &mut cut.tile;
            for row in [
                [("Width", width, 1), ("Height", height, 1)],
                [("Margin", &mut cut.margin, 0), ("Spacing", &mut cut.spacing, 0)],
            ] {
                for (label, number, least) in row {
                    let label = ui.label(label).on_hover_text("In pixels of the image");
                    ui.add(DragValue::new(number).range(least..=4096).speed(0.1)).labelled_by(label.id);
                }
                ui.end_row();
            }
        });
        if cut != *set {
            self.change(|_, document| document.extend("cut the tileset", |it, _| it.set_tileset(&cut)));
        }
        let mut chosen = ui.checkbox(&mut self.palette.solid, "Paint as a wall").changed();
        let Some((texture, size)) = self.pictures.image(ui.ctx(), &self.project.folder().join(&set.image)) else {
            ui.colored_label(style::BAD, format!("{} cannot be read.", set.image));
            return;
        };
        ScrollArea::both().auto_shrink(false).show(ui, |ui| {
            let scale = 24.0 / set.tile[0] as f32;
            let (rect, response) = ui.allocate_exact_size(vec2(size[0] as f32, size[1] as f32) * scale, Sense::click());
            response.widget_info(|| WidgetInfo::labeled(Role::Image, true, format!("Tiles of {}", set.name)));
            style::picture(ui.painter(), texture, rect, 1.0);
            let step = set.tile.map(|side| side + set.spacing);
            let tile_at = |pointer: egui::Pos2| {
                let tile =
                    [0, 1].map(|axis| ((pointer - rect.min)[axis] / scale - set.margin as f32) as u32 / step[axis]);
                (0..2).all(|axis| set.margin + tile[axis] * step[axis] + set.tile[axis] <= size[axis]).then_some(tile)
            };
            let outline = |tile: [u32; 2], color| {
                let corner = [0, 1].map(|axis| (set.margin + tile[axis] * step[axis]) as f32 * scale);
                let area = Rect::from_min_size(
                    pos2(corner[0], corner[1]),
                    vec2(set.tile[0] as f32, set.tile[1] as f32) * scale,
                );
                style::frame(ui.painter(), area.translate(rect.min.to_vec2()), color);
            };
            if let Some(tile) = response.hover_pos().and_then(tile_at) {
                outline(tile, egui::Color32::WHITE);
                if response.clicked() {
                    (self.palette.tile, chosen) = (tile, true);
                }
            }
            if self.tools.brush.is_like(&Brush::of_tileset(&set.name, self.palette.tile, self.palette.solid)) {
                outline(self.palette.tile, style::ACCENT);
            }
        });
        if chosen {
            self.tools.choose_brush(Brush::of_tileset(&set.name, self.palette.tile, self.palette.solid));
            self.page = Page::Screen;
        }
    }
}

/// A picture to click, with its `label` under it if it is `captioned`.
fn swatch(ui: &mut Ui, texture: TextureId, label: &str, chosen: bool, captioned: bool) -> Response {
    let (size, side) = if captioned { (vec2(70.0, 70.0), 48.0) } else { (vec2(32.0, 32.0), 32.0) };
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, chosen, label));
    let painter = ui.painter();
    let picture = Rect::from_min_size(
        pos2(rect.center().x - side / 2.0, rect.top() + if captioned { 4.0 } else { 0.0 }),
        vec2(side, side),
    );
    if captioned {
        let look = ui.style().interact_selectable(&response, chosen);
        painter.rect_filled(rect, 5.0, if chosen || response.hovered() { look.weak_bg_fill } else { style::DESK });
        let size = (135.0 / label.chars().count() as f32).clamp(8.5, 12.0);
        ui.painter_at(rect).text(
            rect.center_bottom() - vec2(0.0, 9.0),
            Align2::CENTER_CENTER,
            label,
            FontId::proportional(size),
            look.text_color(),
        );
    }
    style::picture(painter, texture, picture, 1.0);
    if chosen || response.hovered() && !captioned {
        style::frame(painter, rect.shrink(1.0), if chosen { style::ACCENT } else { egui::Color32::WHITE });
    }
    response
}
