//! The editor's colours, its icons, and the widgets that several panels share.

use eframe::egui::{self, Align2, Color32, FontId, Painter, Pos2, Rect, Response, RichText, Role, Sense, Stroke};
use eframe::egui::{StrokeKind, Ui, WidgetInfo, vec2};

/// Behind the screen and the world map.
pub const DESK: Color32 = Color32::from_rgb(20, 19, 28);
/// What is chosen or selected.
pub const ACCENT: Color32 = Color32::from_rgb(255, 200, 87);
/// What is well.
pub const GOOD: Color32 = Color32::from_rgb(126, 217, 140);
/// An error.
pub const BAD: Color32 = Color32::from_rgb(255, 122, 122);
/// A warning.
pub const DOUBTFUL: Color32 = Color32::from_rgb(255, 176, 92);
/// Where a teleporter leads.
pub const MAGIC: Color32 = Color32::from_rgb(120, 214, 255);
/// Text that matters less.
pub const FAINT: Color32 = Color32::from_rgb(158, 156, 178);

/// A picture of 9 by 9 pixels, a row in each number.
pub type Icon = [u16; 9];

/// The icons of the tools.
#[rustfmt::skip]
pub mod icons {
    use super::Icon;
    pub const SELECT: Icon = [0x080, 0x0c0, 0x0e0, 0x0f0, 0x0f8, 0x0fc, 0x0f0, 0x098, 0x018];
    pub const PENCIL: Icon = [0x006, 0x00b, 0x01d, 0x03e, 0x07c, 0x0f8, 0x170, 0x120, 0x1c0];
    pub const RECTANGLE: Icon = [0x000, 0x1ff, 0x101, 0x17d, 0x17d, 0x17d, 0x101, 0x1ff, 0x000];
    pub const FILL: Icon = [0x040, 0x020, 0x050, 0x088, 0x104, 0x1fd, 0x0f9, 0x071, 0x020];
    pub const ERASER: Icon = [0x008, 0x01c, 0x03e, 0x07f, 0x0be, 0x11c, 0x108, 0x090, 0x07f];
    pub const PICKER: Icon = [0x006, 0x017, 0x00f, 0x01c, 0x02a, 0x050, 0x0a0, 0x140, 0x180];
    pub const PLAY: Icon = [0x0c0, 0x0f0, 0x0f8, 0x0fe, 0x0ff, 0x0fe, 0x0f8, 0x0f0, 0x0c0];
    pub const STOP: Icon = [0x000, 0x0fe, 0x0fe, 0x0fe, 0x0fe, 0x0fe, 0x0fe, 0x0fe, 0x000];
    pub const UNDO: Icon = [0x040, 0x0c0, 0x1fc, 0x0c2, 0x041, 0x001, 0x001, 0x002, 0x07c];
    pub const REDO: Icon = [0x004, 0x006, 0x07f, 0x086, 0x104, 0x100, 0x100, 0x080, 0x07c];
    pub const SAVE: Icon = [0x1fc, 0x14a, 0x149, 0x179, 0x101, 0x17d, 0x17d, 0x17d, 0x1ff];
}

/// Gives every widget the editor's look.
pub fn install(ctx: &egui::Context) {
    ctx.set_theme(egui::Theme::Dark);
    // Those keys zoom the screen.
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    // A slow frame between a press and its release must not undo the click.
    ctx.options_mut(|options| options.input_options.max_click_duration = f64::INFINITY);
    ctx.global_style_mut(|style| {
        style.spacing.item_spacing = vec2(6.0, 6.0);
        style.spacing.button_padding = vec2(8.0, 3.0);
        style.spacing.scroll = egui::style::ScrollStyle::solid();
        style.interaction.selectable_labels = false;
        let visuals = &mut style.visuals;
        visuals.panel_fill = Color32::from_rgb(34, 33, 46);
        visuals.window_fill = Color32::from_rgb(40, 39, 54);
        visuals.extreme_bg_color = DESK;
        visuals.weak_text_color = Some(FAINT);
        visuals.selection.bg_fill = Color32::from_rgb(96, 76, 36);
        visuals.selection.stroke.color = ACCENT;
        let widgets = &mut visuals.widgets;
        widgets.noninteractive.bg_stroke.color = Color32::from_rgb(56, 55, 74);
        for (widget, shade) in [(&mut widgets.inactive, 54), (&mut widgets.hovered, 72), (&mut widgets.active, 88)] {
            widget.bg_fill = Color32::from_rgb(shade, shade, shade + 18);
            widget.weak_bg_fill = widget.bg_fill;
            widget.corner_radius = 4.into();
        }
        widgets.noninteractive.fg_stroke.color = Color32::from_rgb(214, 212, 226);
        widgets.inactive.fg_stroke.color = Color32::from_rgb(230, 228, 240);
    });
}

/// The title of a part of a panel.
pub fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(4.0);
    ui.label(RichText::new(text).size(15.0).color(Color32::WHITE));
}

/// A button with an icon before its label, which is lit if it is `chosen`.
pub fn icon_button(ui: &mut Ui, icon: Icon, label: &str, chosen: bool, tint: Option<Color32>) -> Response {
    let text = ui.painter().layout_no_wrap(label.to_owned(), FontId::proportional(13.5), Color32::PLACEHOLDER);
    let (rect, response) = ui.allocate_exact_size(vec2(text.size().x + 42.0, 30.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, ui.is_enabled(), chosen, label));
    let look = ui.style().interact_selectable(&response, chosen);
    let (fill, ink) = match tint {
        Some(tint) => (if response.hovered() { tint.lerp_to_gamma(Color32::WHITE, 0.3) } else { tint }, DESK),
        None => (look.weak_bg_fill, look.text_color()),
    };
    ui.painter().rect_filled(rect, 5.0, fill);
    self::icon(ui.painter(), icon, rect.left_center() + vec2(17.0, 0.0), 2.0, ink);
    ui.painter().galley(rect.left_center() + vec2(33.0, -text.size().y / 2.0), text, ink);
    response
}

/// Draws `icon` round `centre`, with pixels of this `size`.
pub fn icon(painter: &Painter, icon: Icon, centre: Pos2, size: f32, ink: Color32) {
    let corner = (centre - vec2(4.5, 4.5) * size).round();
    for (x, y) in (0..81).map(|index| (index % 9, index / 9)).filter(|&(x, y)| icon[y] >> (8 - x) & 1 == 1) {
        let pixel = Rect::from_min_size(corner + vec2(x as f32, y as f32) * size, vec2(size, size));
        painter.add(egui::epaint::RectShape::filled(pixel, 0.0, ink).with_round_to_pixels(true));
    }
}

/// What is round a dialog.
pub fn dialog(ctx: &egui::Context) -> egui::Frame {
    egui::Frame::popup(&ctx.global_style()).inner_margin(18)
}

/// Draws all of a texture over `rect`.
pub fn picture(painter: &Painter, texture: egui::TextureId, rect: Rect, opacity: f32) {
    painter.image(
        texture,
        rect,
        Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0)),
        Color32::WHITE.gamma_multiply(opacity),
    );
}

/// Draws a frame that shows on light and dark alike.
pub fn frame(painter: &Painter, rect: Rect, color: Color32) {
    painter.rect_stroke(rect, 2.0, Stroke::new(4.0, Color32::from_black_alpha(140)), StrokeKind::Middle);
    painter.rect_stroke(rect, 2.0, Stroke::new(2.0, color), StrokeKind::Middle);
}

/// Draws a few words on a dark ground.
pub fn tag(painter: &Painter, at: Pos2, anchor: Align2, text: &str, color: Color32) {
    let text = painter.layout_no_wrap(text.to_owned(), FontId::proportional(12.0), color);
    let rect = anchor.anchor_size(at, text.size() + vec2(8.0, 2.0));
    painter.rect_filled(rect, 3.0, Color32::from_black_alpha(200));
    painter.galley(rect.min + vec2(4.0, 1.0), text, color);
}

/// Draws an arrow whose head has a fixed size.
pub fn arrow(painter: &Painter, from: Pos2, to: Pos2, color: Color32) {
    let (back, stroke) = ((from - to).normalized() * 9.0, Stroke::new(2.0, color));
    painter.line_segment([from, to], stroke);
    painter.line(vec![to + back + back.rot90() * 0.5, to, to + back - back.rot90() * 0.5], stroke);
}

/// A small button that takes something out, whose `name` says what.
pub fn cross(ui: &mut Ui, name: &str) -> bool {
    ui.small_button("×").accessible_name(name).on_hover_text(name).clicked()
}
