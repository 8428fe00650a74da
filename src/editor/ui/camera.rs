//! Zooming and panning.

use eframe::egui::{Key, Pos2, Rect, Response, Ui, Vec2};

/// How far out and in it zooms.
const ZOOMS: [f32; 2] = [0.02, 16.0];

/// What part of a picture is in view. Until it is moved, it fits all of it.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// The point of the picture that is in the middle.
    centre: Pos2,
    /// Points of the window for each unit of the picture.
    pub zoom: f32,
    fitted: bool,
    /// Where in the window it is shown.
    view: Rect,
}

impl Default for Camera {
    fn default() -> Self {
        Camera { centre: Pos2::ZERO, zoom: 1.0, fitted: true, view: Rect::ZERO }
    }
}

impl Camera {
    /// Follows the wheel and a drag of the middle button, over a picture of `size` that is shown in `response`.
    /// When fitted, it leaves `margin` round the picture and zooms no further than `most`.
    pub fn steer(&mut self, ui: &Ui, response: &Response, size: Vec2, margin: Vec2, most: f32) {
        self.view = response.rect;
        if self.fitted {
            let zoom = ((self.view.size() - margin * 2.0) / size).min_elem().clamp(ZOOMS[0], most);
            // Pixels of uneven width show least at these steps.
            self.zoom = if zoom > 1.0 { (zoom * 4.0).floor() / 4.0 } else { zoom };
            self.centre = (size / 2.0).to_pos2();
        }
        let dragged = response.dragged() && ui.input(|input| input.pointer.middle_down() || input.key_down(Key::Space));
        let mut moved = if dragged { response.drag_delta() } else { Vec2::ZERO };
        if let Some(pointer) = response.hover_pos() {
            moved += ui.input(|input| input.smooth_scroll_delta);
            self.zoom_at(pointer, ui.input(|input| input.zoom_delta()));
        }
        self.fitted &= moved == Vec2::ZERO;
        self.centre = (self.centre - moved / self.zoom).clamp(Pos2::ZERO, size.to_pos2());
    }

    /// Zooms by `factor` round the middle.
    pub fn zoom_by(&mut self, factor: f32) {
        self.zoom_at(self.view.center(), factor);
    }

    /// Brings `point` into view.
    pub fn reveal(&mut self, point: Pos2) {
        if !self.fitted {
            self.centre = point;
        }
    }

    /// Where `point` of the picture is in the window.
    pub fn to_window(self, point: Pos2) -> Pos2 {
        (self.view.center() - self.centre.to_vec2() * self.zoom).round() + point.to_vec2() * self.zoom
    }

    /// Where `rect` of the picture is in the window.
    pub fn rect_to_window(self, rect: Rect) -> Rect {
        Rect::from_min_max(self.to_window(rect.min), self.to_window(rect.max))
    }

    /// The point of the picture that is at `point` of the window.
    pub fn to_picture(self, point: Pos2) -> Pos2 {
        ((point - self.to_window(Pos2::ZERO)) / self.zoom).to_pos2()
    }

    /// What is in view.
    pub fn visible(self) -> Rect {
        Rect::from_min_max(self.to_picture(self.view.min), self.to_picture(self.view.max))
    }

    /// Zooms by `factor`, and keeps what is at `pointer` there.
    fn zoom_at(&mut self, pointer: Pos2, factor: f32) {
        if factor != 1.0 {
            let fixed = self.to_picture(pointer);
            (self.zoom, self.fitted) = ((self.zoom * factor).clamp(ZOOMS[0], ZOOMS[1]), false);
            self.centre = fixed - (pointer - self.view.center()) / self.zoom;
        }
    }
}
