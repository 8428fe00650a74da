//! A tileset in the palette, and what is taken from it as that shows under the pointer.

use super::sheet_view::Cutting;
use super::tilesets::{draw_patches, patch_at};
use crate::base::Value;
use crate::editor::model::art::Stamp;
use crate::editor::model::keys::Kind;
use crate::editor::model::{Area, Brush, Cell, Tileset, Tool};
use crate::editor::ui::editor::{Editor, Page};
use crate::editor::ui::screen::Board;
use crate::editor::ui::style;
use crate::formats::worlds::writing::WALL;
use eframe::egui::{Align, Color32, Layout, Painter, Rect, ScrollArea, Ui, vec2};

impl Editor {
    /// What is marked on `set`, and its picture to take tiles and stamps from.
    pub fn tileset_palette(&mut self, ui: &mut Ui, set: &Tileset) {
        let (source, cutting) = (self.current().0, Cutting::of(set));
        if ui
            .button("Mark terrains and props…")
            .on_hover_text("And walls, the floor, and the size of its tiles")
            .clicked()
        {
            self.choose_asset(Kind::Tileset, &set.name);
        }
        let sheet = match self.tileset_picture(ui.ctx(), set) {
            Ok(sheet) => sheet,
            Err(error) => return drop(ui.colored_label(style::BAD, error.to_string())),
        };
        let patches = source.patches(&set.name, Some(cutting.grid(&sheet)[0]));
        let marked = Vec::from_iter(patches.iter().filter(|patch| !patch.is_plain).map(|it| source.brush(&it.symbol)));
        if !marked.is_empty() {
            ScrollArea::vertical().id_salt("marked").max_height(72.0).show(ui, |ui| self.brushes(ui, &marked));
        }
        let solid = ui.horizontal(|ui| {
            let solid = ui.checkbox(&mut self.palette.solid, "Paint as a wall");
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.palette.view.zoom_buttons(ui));
            solid.on_hover_text("Tiles that are marked as walls always are").changed()
        });
        let (name, least) = (format!("Tiles of {}", set.name), 24.0 / cutting.size.x);
        let shown = self.palette.view.show(ui, &name, &sheet, cutting, (vec2(0.0, 0.0), least));
        let painting = matches!(self.tools.tool, Tool::Pencil | Tool::Rectangle | Tool::Fill);
        let held = self.palette.taken.as_ref().filter(|stamp| {
            let is_brush = self.tools.stamp.is_none() && stamp.single() == Some(&self.tools.brush);
            stamp.tileset == set.name && painting && (is_brush || self.tools.stamp.as_ref() == Some(stamp))
        });
        let (held, is_brush) = (held.map(|stamp| stamp.area), painting && self.tools.stamp.is_none());
        draw_patches(
            &shown,
            &patches,
            marked.iter().find(|it| is_brush && it.is_like(&self.tools.brush)).map(|it| &*it.symbol),
        );
        for (area, color) in [(held, style::ACCENT), (shown.pointed, Color32::WHITE)] {
            area.into_iter().for_each(|area| style::frame(&shown.painter, shown.rect(area), color));
        }
        let Some(area) = shown.picked.or(held.filter(|_| solid.inner)) else { return };
        self.page = Page::Screen;
        let is_click = shown.picked.is_some() && area.size() == [1, 1] && !ui.input(|input| input.modifiers.shift);
        if let Some(patch) = patch_at(&patches, area.first).filter(|patch| is_click && !patch.is_plain) {
            return self.tools.choose_brush(source.brush(&patch.symbol));
        }
        let shows = |cell| sheet.shows_anything(cutting.pixels(Area::between(cell, cell)));
        let stamp = Stamp::new(&source, &set.name, area, self.palette.solid, shows).map(|stamp| {
            self.palette.taken = Some(stamp.clone());
            self.tools.choose_stamp(stamp);
        });
        self.report(stamp);
    }

    /// Lets go of a brush or a stamp whose tileset has been renamed, deleted or undone, which could only paint errors.
    pub(super) fn drop_lost_brush(&mut self) {
        let (root, tools) = (self.project.document.source().root(), &mut self.tools);
        let is_lost = |tileset: &str| root.find(&["tilesets", tileset]).is_none();
        tools.stamp.take_if(|stamp| is_lost(&stamp.tileset));
        if tools.brush.field("tileset").and_then(Value::as_text).is_some_and(is_lost) {
            tools.brush = Brush::plain(WALL);
        }
    }

    /// Draws what a click in `cell` would paint, and gives where that is.
    pub fn draw_brush(&mut self, painter: &Painter, board: Board, cell: Cell) -> Rect {
        let (source, own) = (self.current().0, board.rect(Area::between(cell, cell)));
        let (brush, ctx) = (self.tools.brush.clone(), painter.ctx());
        let cut = match &self.tools.stamp {
            Some(stamp) => Some((stamp.tileset.clone(), stamp.area, board.rect(stamp.area.moved_to(cell)))),
            None => brush.field("size").and(source.tileset_of(&brush.symbol)).and_then(|tileset| {
                let patch = source.patches(tileset, None).into_iter().find(|patch| patch.symbol == brush.symbol)?;
                let offset = |axis| source.root().find(&["tiles", &brush.symbol, "offset", axis])?.number();
                let [x, y] = ["0", "1"].map(|axis| offset(axis).unwrap_or(0.0) as f32);
                let size = board.rect(patch.areas[0]).size();
                let centre = own.center_bottom() - vec2(0.0, size.y / 2.0) + own.size() * vec2(x, y);
                Some((tileset.to_owned(), patch.areas[0], Rect::from_center_size(centre, size)))
            }),
        };
        let sets = source.tilesets();
        let found = cut.and_then(|(name, area, rect)| Some((sets.iter().find(|set| set.name == name)?, area, rect)));
        match found.and_then(|(set, area, rect)| Some((self.tileset_picture(ctx, set).ok()?, set, area, rect))) {
            Some((sheet, set, area, rect)) => {
                sheet.paint_part(painter, Cutting::of(set).pixels(area), rect, 0.7);
                if self.tools.stamp.is_some() { rect } else { own }
            }
            None => {
                style::picture(painter, self.pictures.tile(ctx, &self.game, self.project.path(), &brush), own, 0.7);
                own
            }
        }
    }
}
