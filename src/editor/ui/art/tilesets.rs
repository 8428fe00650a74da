//! The page of a tileset: how it is cut, and what its parts are.

use super::previews::Sheet;
use super::sheet_view::{Cutting, Shown};
use super::widgets;
use crate::base::Result;
use crate::editor::model::art::{Mark, Patch};
use crate::editor::model::keys::Kind;
use crate::editor::model::{Area, Cell, Tileset};
use crate::editor::ui::editor::Editor;
use crate::editor::ui::style;
use crate::formats::worlds::terrains;
use eframe::egui::{self, Button, Color32, ComboBox, Grid, Rect, Ui, vec2};
use std::rc::Rc;

/// What can be marked, and what it is called.
const MARKS: [(Option<Mark>, &str); 7] = [
    (None, "Choose"),
    (Some(Mark::Tile), "Tile"),
    (Some(Mark::Wall), "Walls"),
    (Some(Mark::Terrain("blob47")), "Terrain"),
    (Some(Mark::Prop), "Prop"),
    (Some(Mark::Animation), "Animated"),
    (Some(Mark::Variants), "Variants"),
];

/// What the pointer does on a tileset, and the tile in hand.
#[derive(Default)]
pub struct Marker {
    /// Without one, a click chooses what is marked already.
    pub mark: Option<Mark>,
    pub tile: Option<String>,
}

/// What to do to make `mark`.
fn advice(mark: Option<Mark>) -> &'static str {
    match mark {
        None => "Click a marked tile to change it, or say above what to mark.",
        Some(Mark::Tile) => "Click one tile, to make it the floor or to give it a ground or a light.",
        Some(Mark::Wall) => "Drag over the tiles that stop the player.",
        Some(Mark::Terrain(_)) => "Click the top left tile of a block. A terrain picks its own edges.",
        Some(Mark::Prop) => "Drag over a tree or a house. The player walks behind it.",
        Some(Mark::Animation) => "Drag over the frames of one tile.",
        Some(Mark::Variants) => "Drag over tiles that are to be mixed at random.",
        Some(Mark::Footprint) => "Drag over the part of the prop that is solid.",
        Some(Mark::MoreFrames) => "Click the top left of each further frame. A second click takes it out.",
        Some(Mark::MoreVariants) => "Click or drag over further variants. A second click takes one out.",
        Some(Mark::InnerCorners) => "Click the top left of the 2 x 2 tiles that have a hole in their middle.",
    }
}

/// The smallest of `patches` that has `cell`.
pub fn patch_at(patches: &[Patch], cell: Cell) -> Option<&Patch> {
    let size = |patch: &Patch| patch.areas.iter().filter(|area| area.contains(cell)).map(|it| it.cells().count()).min();
    patches.iter().filter(|patch| size(patch).is_some()).min_by_key(|patch| size(patch))
}

/// Outlines `patches`, and shades what is solid.
pub fn draw_patches(shown: &Shown, patches: &[Patch], chosen: Option<&str>) {
    let shade = |rect| _ = shown.painter.rect_filled(rect, 0.0, style::BAD.gamma_multiply(0.4));
    for patch in patches {
        let own = shown.rect(patch.areas[0]);
        if let Some([width, height]) = patch.footprint {
            let [columns, rows] = patch.areas[0].size();
            let size = own.size() * vec2(width as f32 / columns as f32, height as f32 / rows as f32);
            shade(Rect::from_center_size(own.center_bottom() - vec2(0.0, size.y / 2.0), size));
        } else if patch.solid && patch.is_plain {
            shade(own);
        }
        if !patch.is_plain {
            patch.areas.iter().for_each(|&area| shown.outline(area, style::MAGIC));
        }
    }
    let areas = patches.iter().filter(|patch| Some(&*patch.symbol) == chosen).flat_map(|patch| &patch.areas);
    areas.for_each(|&area| style::frame(&shown.painter, shown.rect(area), style::ACCENT));
}

impl Editor {
    /// The picture of `set`.
    pub(super) fn tileset_picture(&mut self, ctx: &egui::Context, set: &Tileset) -> Result<Rc<Sheet>> {
        let path = self.project.folder().join(&set.image);
        self.previews().picture(ctx, &path)
    }

    /// The page of the tileset `name`.
    pub(super) fn tileset_page(&mut self, ui: &mut Ui, name: &str) {
        let source = self.current().0;
        let Some(set) = source.tilesets().into_iter().find(|set| set.name == name) else {
            let words = "This tileset names no picture.";
            return self.middle(ui, Kind::Tileset, name, |_, ui| _ = ui.colored_label(style::BAD, words));
        };
        let (sheet, cutting) = (self.tileset_picture(ui.ctx(), &set), Cutting::of(&set));
        let grid = sheet.as_ref().map_or([0, 0], |sheet| cutting.grid(sheet));
        let patches = source.patches(name, Some(grid[0]));
        let marker = &mut self.art.marker;
        marker.tile.take_if(|symbol| patches.iter().all(|patch| patch.symbol != *symbol));
        self.details(ui, Kind::Tileset, name, |editor, ui| {
            if let Some(symbol) = editor.art.marker.tile.clone() {
                editor.tile_fields(ui, &symbol);
                ui.separator();
            }
            editor.tileset_fields(ui, &set, &patches);
            ui.separator();
        });
        self.middle(ui, Kind::Tileset, name, |editor, ui| match &sheet {
            Ok(sheet) => {
                ui.horizontal_wrapped(|ui| editor.tileset_marks(ui));
                ui.add(egui::Label::new(egui::RichText::new(advice(editor.art.marker.mark)).weak()).truncate());
                let least = 24.0 / cutting.size.x;
                let shown =
                    editor.art.view.show(ui, &format!("Tiles of {name}"), sheet, cutting, (vec2(2.0, 2.0), least));
                editor.mark_on(&shown, (name, grid), &patches);
            }
            Err(error) => _ = ui.colored_label(style::BAD, error.to_string()),
        });
    }

    /// The choice of what to mark.
    fn tileset_marks(&mut self, ui: &mut Ui) {
        let chosen = &mut self.art.marker.mark;
        ui.spacing_mut().item_spacing.x = 4.0;
        for (mark, label) in MARKS {
            let is_it = *chosen == mark || matches!((*chosen, mark), (Some(Mark::Terrain(_)), Some(Mark::Terrain(_))));
            if ui.add(Button::new(label).selected(is_it)).on_hover_text(advice(mark)).clicked() && !is_it {
                *chosen = mark;
            }
        }
        if let Some(Mark::Terrain(order)) = chosen {
            let label = |(name, [columns, rows]): (&str, [u32; 2])| format!("{name} ({columns} x {rows})");
            let shown = terrains().find(|(name, _)| name == order).map(label).unwrap_or_default();
            let list = ComboBox::from_id_salt("order").selected_text(shown).show_ui(ui, |ui| {
                terrains().for_each(|terrain| _ = ui.selectable_value(order, terrain.0, label(terrain)));
            });
            list.response.accessible_name("Order of the terrain").on_hover_text("How the artist laid out its tiles");
        }
    }

    /// Draws what is marked, and takes a click or a drag.
    fn mark_on(&mut self, shown: &Shown, tileset: (&str, Cell), patches: &[Patch]) {
        let (mark, tile) = (self.art.marker.mark, self.art.marker.tile.clone());
        patches.iter().filter(|patch| patch.is_plain).for_each(|patch| shown.outline(patch.areas[0], style::FAINT));
        draw_patches(shown, patches, tile.as_deref());
        if let Some(area) = shown.pointed.map(|area| mark.map_or(area, |mark| mark.covers(area))) {
            let fits = Area::of_size(tileset.1).contains(area.last);
            style::frame(&shown.painter, shown.rect(area), if fits { Color32::WHITE } else { style::BAD });
        }
        let Some(area) = shown.picked else { return };
        let Some(mark) = mark else {
            self.art.marker.tile = patch_at(patches, area.first).map(|patch| patch.symbol.clone());
            return;
        };
        self.following_brush(|editor| {
            let marked =
                editor.project.document.edit("mark tiles", |it, _| it.mark(tileset, area, mark, tile.as_deref()));
            let marked = marked.map(|symbol| editor.art.marker.tile = Some(symbol));
            editor.report(marked);
        });
    }

    /// The tiles that are marked, and how the picture is cut.
    fn tileset_fields(&mut self, ui: &mut Ui, set: &Tileset, patches: &[Patch]) {
        let (source, mut cut) = (self.current().0, set.clone());
        style::heading(ui, "Terrains and props");
        ui.horizontal_wrapped(|ui| {
            for patch in patches.iter().filter(|patch| !patch.is_plain) {
                let chosen = self.art.marker.tile.as_ref() == Some(&patch.symbol);
                if self.tile_swatch(ui, &source.brush(&patch.symbol), chosen).clicked() {
                    self.art.marker = Marker { mark: None, tile: Some(patch.symbol.clone()) };
                }
            }
            if patches.iter().all(|patch| patch.is_plain) {
                ui.weak(
                    "None is marked yet. Plain tiles need no marking: choose this tileset in the palette, and paint.",
                );
            }
        });
        style::heading(ui, "How it is cut");
        Grid::new("cut").min_col_width(56.0).show(ui, |ui| {
            let (label, names) = (("Tile size", "In pixels of the picture"), ["Tile width", "Tile height"]);
            if let Some(size) = widgets::two_numbers(ui, label, names, set.tile.map(f64::from), 1.0..=4096.0) {
                cut.tile = size.map(|side| side as u32);
            }
            for (label, gap) in [("Margin", &mut cut.margin), ("Spacing", &mut cut.spacing)] {
                ui.label(label);
                *gap = widgets::number(ui, label, (*gap).into(), 0.0..=4096.0, "").map_or(*gap, |new| new as u32);
                ui.end_row();
            }
        });
        if cut != *set {
            self.change(|_, document| document.edit("cut the tileset", |it, _| it.set_tileset(&cut)));
        }
    }
}
