//! Widgets that the palette and the Art page share.

use crate::editor::ui::style;
use eframe::egui::{self, Align2, Color32, DragValue, FontId, Id, Modal, Painter, Rect, Response, Role, Sense};
use eframe::egui::{TextureId, Ui, WidgetInfo, pos2, vec2};
use std::ops::RangeInclusive;

/// Behind a picture that may be dark, or see-through.
pub const MAT: Color32 = Color32::from_rgb(62, 61, 80);

/// A picture to click, with its `label` under it if it is `captioned`. It is made only if it is in view.
pub fn swatch(
    ui: &mut Ui,
    texture: impl FnOnce() -> TextureId,
    label: &str,
    chosen: bool,
    captioned: bool,
) -> Response {
    let (size, side) = if captioned { (vec2(70.0, 70.0), 48.0) } else { (vec2(32.0, 32.0), 32.0) };
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, chosen, label));
    if !ui.is_rect_visible(rect) {
        return response;
    }
    let (painter, top) = (ui.painter(), rect.top() + if captioned { 4.0 } else { 0.0 });
    if captioned {
        let look = ui.style().interact_selectable(&response, chosen);
        painter.rect_filled(rect, 5.0, if chosen || response.hovered() { look.weak_bg_fill } else { style::DESK });
        let font = FontId::proportional((135.0 / label.chars().count() as f32).clamp(8.5, 12.0));
        let middle = rect.center_bottom() - vec2(0.0, 9.0);
        ui.painter_at(rect).text(middle, Align2::CENTER_CENTER, label, font, look.text_color());
    }
    style::picture(
        painter,
        texture(),
        Rect::from_min_size(pos2(rect.center().x - side / 2.0, top), vec2(side, side)),
        1.0,
    );
    if chosen || response.hovered() && !captioned {
        style::frame(painter, rect.shrink(1.0), if chosen { style::ACCENT } else { Color32::WHITE });
    }
    response.on_hover_text(label)
}

/// A row of a list, with room for a picture before its `words`. Gives that room.
pub fn row(ui: &mut Ui, name: &str, words: &str, chosen: bool) -> (Response, Rect) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 38.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, chosen, name));
    let (look, painter) = (ui.style().interact_selectable(&response, chosen), ui.painter_at(rect));
    if chosen || response.hovered() {
        painter.rect_filled(rect, 4.0, look.weak_bg_fill);
    }
    let picture = Rect::from_min_size(rect.min + vec2(2.0, 2.0), vec2(34.0, 34.0));
    painter.rect_filled(picture, 3.0, MAT);
    let at = rect.left_center() + vec2(44.0, 0.0);
    painter.text(at, Align2::LEFT_CENTER, words, FontId::proportional(13.5), look.text_color());
    (response, picture.shrink(1.0))
}

/// Draws the sign of a sound.
pub fn sound_sign(painter: &Painter, rect: Rect) {
    for (bar, height) in (-2..).zip([0.2, 0.5, 0.7, 0.35, 0.5]) {
        let centre = rect.center() + vec2(bar as f32 * rect.height() / 7.0, 0.0);
        painter.rect_filled(Rect::from_center_size(centre, vec2(0.09, height) * rect.height()), 1.0, style::MAGIC);
    }
}

/// A whole number, which is given once it has been typed or its drag has ended, since each change writes a file.
pub fn number(ui: &mut Ui, name: &str, old: f64, range: RangeInclusive<f64>, suffix: &str) -> Option<f64> {
    let id = Id::unique("a number that is being dragged").with(name);
    let mut value = ui.data_mut(|data| data.remove_temp(id)).unwrap_or(old);
    let field = DragValue::new(&mut value).range(range).clamp_existing_to_range(false).update_while_editing(false);
    let response = ui.add(field.speed((old / 100.0).max(0.15)).max_decimals(0).suffix(suffix)).accessible_name(name);
    if response.dragged() {
        ui.data_mut(|data| data.insert_temp(id, value));
        return None;
    }
    (value != old).then(|| value.round())
}

/// A row of a grid with a `label` and two numbers, which have these `names`.
pub fn two_numbers(
    ui: &mut Ui,
    (label, tip): (&str, &str),
    names: [&str; 2],
    old: [f64; 2],
    range: RangeInclusive<f64>,
) -> Option<[f64; 2]> {
    ui.label(label).on_hover_text(tip);
    let new = [0, 1].map(|axis| number(ui, names[axis], old[axis], range.clone(), ""));
    ui.end_row();
    (new != [None; 2]).then(|| [0, 1].map(|axis| new[axis].unwrap_or(old[axis])))
}

/// A dialog of this `width`. Gives what its `contents` do, and whether Escape or a click beside it would close it.
pub fn dialog<T>(ctx: &egui::Context, name: &str, width: f32, contents: impl FnOnce(&mut Ui) -> T) -> (T, bool) {
    let modal = Modal::new(Id::unique(name)).frame(style::dialog(ctx)).show(ctx, |ui| {
        ui.set_width(width);
        contents(ui)
    });
    let dismissed = modal.should_close();
    (modal.inner, dismissed)
}

/// The button that a dialog or a page is for.
pub fn main_button(words: &str) -> egui::Button<'static> {
    egui::Button::new(egui::RichText::new(words).color(style::DESK)).fill(style::ACCENT)
}
