//! A picture that is cut into cells, to zoom, scroll and drag over.

use super::previews::Sheet;
use super::widgets::MAT;
use crate::editor::model::{Area, Cell, Tileset};
use crate::editor::ui::style;
use eframe::egui::style::ScrollAnimation;
use eframe::egui::{Color32, Painter, PointerButton, Pos2, Rect, Role, ScrollArea, Sense, Stroke, StrokeKind};
use eframe::egui::{Ui, Vec2, WidgetInfo, pos2, vec2};

/// The zooms that the buttons step through.
const ZOOMS: [f32; 11] = [0.125, 0.25, 0.5, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0, 12.0];

/// How a picture is cut, in its pixels.
#[derive(Clone, Copy, Debug)]
pub struct Cutting {
    pub size: Vec2,
    pub margin: Vec2,
    pub spacing: Vec2,
}

impl Cutting {
    /// That of `tileset`.
    pub fn of(tileset: &Tileset) -> Cutting {
        let [margin, spacing] = [tileset.margin, tileset.spacing].map(|gap| Vec2::splat(gap as f32));
        Cutting { size: vec2(tileset.tile[0] as f32, tileset.tile[1] as f32), margin, spacing }
    }

    /// The columns and rows that `sheet` has.
    pub fn grid(self, sheet: &Sheet) -> Cell {
        let count = (sheet.size() + self.spacing - self.margin) / (self.size + self.spacing);
        [count.x, count.y].map(|count| count.max(0.0) as i32)
    }

    /// The pixels of `area`.
    pub fn pixels(self, area: Area) -> Rect {
        let corner = |[x, y]: Cell| (self.margin + vec2(x as f32, y as f32) * (self.size + self.spacing)).to_pos2();
        Rect::from_min_max(corner(area.first), corner(area.last) + self.size)
    }
}

/// A sheet as it was shown in this frame, to draw over.
pub struct Shown {
    pub painter: Painter,
    origin: Pos2,
    zoom: f32,
    cutting: Cutting,
    /// The cell under the pointer, or the cells that are being dragged over.
    pub pointed: Option<Area>,
    /// What a click or a drag has just covered.
    pub picked: Option<Area>,
}

impl Shown {
    /// Where `area` is in the window.
    pub fn rect(&self, area: Area) -> Rect {
        (self.cutting.pixels(area) * self.zoom).translate(self.origin.to_vec2())
    }

    /// Draws a thin line round `area`.
    pub fn outline(&self, area: Area, color: Color32) {
        self.painter.rect_stroke(
            self.rect(area),
            0.0,
            Stroke::new(2.5, Color32::from_black_alpha(150)),
            StrokeKind::Inside,
        );
        self.painter.rect_stroke(self.rect(area), 0.0, Stroke::new(1.5, color), StrokeKind::Inside);
    }
}

/// The zoom of a sheet, and the drag over it.
#[derive(Default)]
pub struct SheetView {
    name: String,
    /// Unset, it is the one that suits the room.
    chosen: Option<f32>,
    zoom: f32,
    from: Option<Cell>,
}

impl SheetView {
    /// The buttons that zoom it, for a layout that runs from right to left.
    pub fn zoom_buttons(&mut self, ui: &mut Ui) {
        let tip = "Ctrl+wheel zooms too, and a drag with the middle button scrolls";
        if ui.button("+").accessible_name("Zoom the sheet in").on_hover_text(tip).clicked() {
            self.chosen = ZOOMS.into_iter().find(|&zoom| zoom > self.zoom).or(self.chosen);
        }
        if ui.button("−").accessible_name("Zoom the sheet out").on_hover_text(tip).clicked() {
            self.chosen = ZOOMS.into_iter().rfind(|&zoom| zoom < self.zoom).or(self.chosen);
        }
    }

    /// Fills `ui` with `sheet`, with `padding` round it. Until it is zoomed, all of it fits.
    ///
    /// Given the `least` zoom that it may begin with, only its width need fit.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        name: &str,
        sheet: &Sheet,
        cutting: Cutting,
        (padding, least): (Vec2, f32),
    ) -> Shown {
        if self.name != name {
            *self = SheetView { name: name.to_owned(), ..SheetView::default() };
        }
        let fit = (ui.available_size() - 2.0 * padding - Vec2::splat(14.0)) / sheet.size();
        let fit = if least > 0.0 { fit.x.min(least * 2.0) } else { fit.min_elem().min(8.0) };
        let suits = ZOOMS.into_iter().rfind(|&zoom| zoom <= fit).unwrap_or(ZOOMS[0]).max(least);
        self.zoom = self.chosen.unwrap_or(suits);
        let area = ScrollArea::both().id_salt(name).auto_shrink(false).min_scrolled_height(40.0);
        area.show(ui, |ui| self.picture(ui, sheet, cutting, padding)).inner
    }

    /// The picture itself.
    fn picture(&mut self, ui: &mut Ui, sheet: &Sheet, cutting: Cutting, padding: Vec2) -> Shown {
        let (zoom, grid) = (self.zoom, cutting.grid(sheet));
        let (_, room) = ui.allocate_space(sheet.size() * zoom + 2.0 * padding);
        let rect = Rect::from_min_size((room.min + padding).round(), sheet.size() * zoom);
        let response = ui.interact(rect, ui.scope_id().with("sheet"), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &self.name));
        let painter = ui.painter().clone();
        painter.rect_filled(rect, 0.0, MAT);
        style::picture(&painter, sheet.texture.id(), rect, 1.0);
        let mut shown = Shown { painter, origin: rect.min, zoom, cutting, pointed: None, picked: None };
        draw_cuts(&shown, grid);
        let cell_at = |point: Pos2| {
            let at = ((point - rect.min) / zoom - cutting.margin) / (cutting.size + cutting.spacing);
            [at.x, at.y].map(|along| along.floor() as i32)
        };
        let whole = Area::of_size(grid);
        let inside = |point| Some(cell_at(point)).filter(|&cell| whole.contains(cell) && !grid.contains(&0));
        let (pointer, origin, held) =
            ui.input(|it| (it.pointer.latest_pos(), it.pointer.press_origin(), it.pointer.primary_down()));
        let ended = response.clicked() || response.drag_stopped_by(PointerButton::Primary);
        if self.from.is_none() && (held && response.is_pointer_button_down_on() || response.clicked()) {
            self.from = origin.or(pointer).and_then(inside);
        }
        shown.pointed = match self.from.zip(pointer) {
            Some((from, pointer)) => Some(Area::between(from, whole.nearest(cell_at(pointer)))),
            None => response.hover_pos().and_then(inside).map(|cell| Area::between(cell, cell)),
        };
        shown.picked = shown.pointed.filter(|_| ended && self.from.is_some());
        self.from = self.from.filter(|_| held);

        let mut scrolled = if response.dragged_by(PointerButton::Middle) { response.drag_delta() } else { Vec2::ZERO };
        if let Some(pointer) = pointer.filter(|&it| self.from.is_some() && !ui.clip_rect().contains(it)) {
            scrolled += (ui.clip_rect().clamp(pointer) - pointer) * 0.2;
            ui.ctx().request_repaint();
        }
        if let Some((pointer, factor)) =
            response.hover_pos().zip(ui.input(|it| Some(it.zoom_delta()).filter(|&it| it != 1.0)))
        {
            let new = (zoom * factor).clamp(ZOOMS[0], ZOOMS[ZOOMS.len() - 1]);
            scrolled += (pointer - rect.min) * (1.0 - new / zoom);
            self.chosen = Some(new);
        }
        if scrolled != Vec2::ZERO {
            ui.scroll_with_delta_animation(scrolled, ScrollAnimation::none());
        }
        shown
    }
}

/// Faint lines between the cells, unless those are too small.
fn draw_cuts(shown: &Shown, grid: Cell) {
    let (whole, stroke) = (shown.rect(Area::of_size(grid)), Stroke::new(1.0, Color32::from_black_alpha(70)));
    let has_gaps = shown.cutting.spacing != Vec2::ZERO;
    for axis in (0..2).filter(|&axis| shown.cutting.size[axis] * shown.zoom >= 10.0 && !grid.contains(&0)) {
        for cell in (0..grid[axis]).map(|line| shown.rect(Area::between([line; 2], [line; 2]))) {
            for at in [cell.min[axis]].into_iter().chain(has_gaps.then_some(cell.max[axis])) {
                let ends = [whole.min, whole.max].map(|end| if axis == 0 { pos2(at, end.y) } else { pos2(end.x, at) });
                shown.painter.line_segment(ends, stroke);
            }
        }
    }
}
