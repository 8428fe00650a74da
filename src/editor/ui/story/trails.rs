//! Routes, walks and spots: drawn over the screen, and changed by pointing at it.

use crate::editor::model::story::Spot;
use crate::editor::ui::editor::Editor;
use crate::editor::ui::screen::Board;
use crate::editor::ui::style;
use eframe::egui::{Align2, Color32, FontId, Id, Key, Painter, PointerButton};
use eframe::egui::{Pos2, Rect, Response, Role, Sense, Stroke, Ui, WidgetInfo, vec2};

/// The radius of a point that can be dragged.
const HANDLE: f32 = 8.0;

/// A line or a spot on a screen.
#[derive(Clone, Default)]
pub struct Trail {
    /// The box that it is of, if its points can be moved.
    pub id: Option<Id>,
    pub screen: String,
    /// Where it sets out from, if that is known.
    pub from: Option<Spot>,
    pub points: Vec<Spot>,
    /// Whether points can be added and taken out.
    pub is_route: bool,
    /// Whether it goes from its last point to its first.
    pub is_closed: bool,
    /// The radius of a ring round `from`, in tiles.
    pub range: Option<f32>,
    pub label: String,
    pub is_faint: bool,
}

/// The trails of the boxes that are shown, and what the pointer is doing to them.
#[derive(Default)]
pub struct Trails {
    shown: Vec<Trail>,
    /// The one that a click on the screen is for.
    pub aimed: Option<Id>,
    /// The trail and the point that is being dragged.
    held: Option<(Id, usize)>,
    /// A trail's new points, until its box takes them.
    moved: Option<(Id, Vec<Spot>)>,
}

/// The square of a screen's first tile in the window.
#[derive(Clone, Copy)]
struct Grid(Rect);

impl Grid {
    /// Where `spot` is in the window.
    fn place(self, [x, y]: Spot) -> Pos2 {
        self.0.center() + vec2(x as f32, y as f32) * self.0.size()
    }

    /// The tile at `point` of the window.
    fn tile(self, point: Pos2) -> Spot {
        let tiles = (point - self.0.min) / self.0.size();
        [tiles.x, tiles.y].map(|along| f64::from(along.floor() as i32))
    }
}

impl Trails {
    /// Shows `trail` in this frame. Gives its new points, if the pointer has changed them.
    pub fn show(&mut self, trail: Trail) -> Option<Vec<Spot>> {
        let moved = self.moved.take_if(|(id, _)| Some(*id) == trail.id).map(|(_, points)| points);
        self.shown.push(Trail { points: moved.clone().unwrap_or(trail.points), ..trail });
        moved
    }

    /// Lets go of what is no longer shown.
    pub fn end_frame(&mut self) {
        let is_gone = |id: Id| self.shown.iter().all(|trail| trail.id != Some(id));
        self.aimed.take_if(|id| is_gone(*id));
        self.held.take_if(|(id, _)| is_gone(*id));
        self.moved.take_if(|(id, _)| is_gone(*id));
        self.shown.clear();
    }

    /// Acts on a press of `button` at `point` of `screen`, and says whether that was for a trail.
    fn press(&mut self, screen: &str, grid: Grid, point: Pos2, button: PointerButton) -> bool {
        let here = self.shown.iter().filter(|it| it.screen == screen).filter_map(|it| Some((it.id?, it)));
        let is_under = |&spot: &Spot| grid.place(spot).distance(point) <= HANDLE + 2.0;
        let handle = here.clone().find_map(|(id, it)| Some((id, it, it.points.iter().rposition(is_under)?)));
        let aimed = here.clone().find(|&(id, _)| Some(id) == self.aimed);
        match (button, handle.filter(|_| aimed.is_none_or(|(_, it)| it.is_route)), aimed) {
            (PointerButton::Primary, Some((id, _, index)), _) => self.held = Some((id, index)),
            (PointerButton::Primary, None, Some((id, trail))) => {
                let points = trail.with(grid.tile(point));
                self.aimed.take_if(|_| !trail.is_route);
                (self.held, self.moved) = (Some((id, points.len() - 1)), Some((id, points)));
            }
            (PointerButton::Secondary, Some((id, trail, index)), _) if trail.is_route => {
                self.moved = Some((id, [&trail.points[..index], &trail.points[index + 1..]].concat()));
            }
            (PointerButton::Secondary, _, Some(_)) => self.aimed = None,
            _ => return false,
        }
        true
    }

    /// Takes the point that is held to `tile`.
    fn drag(&mut self, tile: Spot) {
        let Some((id, index)) = self.held.filter(|_| self.moved.is_none()) else { return };
        let mut points = self.shown.iter().find(|it| it.id == Some(id)).map(|it| it.points.clone()).unwrap_or_default();
        if let Some(point) = points.get_mut(index).filter(|point| **point != tile) {
            *point = tile;
            self.moved = Some((id, points));
        }
    }
}

impl Trail {
    /// Its points after a click on `tile`.
    pub fn with(&self, tile: Spot) -> Vec<Spot> {
        self.points.iter().copied().filter(|_| self.is_route).chain([tile]).collect()
    }

    /// Draws it.
    fn paint(&self, painter: &Painter, grid: Grid) {
        let color = if self.is_faint { style::MAGIC.gamma_multiply(0.55) } else { style::MAGIC };
        let back = self.points.first().filter(|_| self.is_closed && self.points.len() > 1);
        let line = Vec::from_iter(self.from.iter().chain(&self.points).chain(back).map(|&spot| grid.place(spot)));
        for pair in line.windows(2).filter(|pair| pair[0].distance(pair[1]) > HANDLE) {
            let end = pair[1] + (pair[0] - pair[1]).normalized() * if self.id.is_some() { HANDLE } else { 0.0 };
            painter.line_segment([pair[0], end], Stroke::new(4.0, Color32::from_black_alpha(140)));
            style::arrow(painter, pair[0], end, color);
        }
        if let Some((from, range)) = self.from.zip(self.range) {
            painter.circle(grid.place(from), range * grid.0.width(), color.gamma_multiply(0.1), (2.0, color));
        }
        for (number, at) in (1..).zip(self.points.iter().map(|&spot| grid.place(spot))).filter(|_| self.id.is_some()) {
            painter.circle(at, HANDLE, color, (1.5, style::DESK));
            if self.is_route {
                painter.text(at, Align2::CENTER_CENTER, number, FontId::proportional(11.0), style::DESK);
            } else if !self.label.is_empty() {
                style::tag(painter, at + vec2(0.0, HANDLE + 1.0), Align2::CENTER_TOP, &self.label, color);
            }
        }
    }
}

impl Editor {
    /// All of `screen`, at most so `high`, with those of `trails` that are on it. Gives the tile that is clicked.
    pub(super) fn small_map(&mut self, ui: &mut Ui, screen: &str, trails: &[Trail], high: f32) -> Option<Spot> {
        let (reading, revision) = self.reading.clone();
        let world = reading.plan.as_ref()?;
        let index = world.screens.iter().position(|it| it.name == screen)?;
        let [size, tile] = [world.screens[index].size, world.screens[index].tile_size].map(|it| vec2(it.x, it.y));
        let scale = (ui.available_width() / size.x).min(high / size.y);
        let (response, painter) = ui.allocate_painter(size * scale, Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, format!("The map of {screen}")));
        let texture = self.pictures.screen(ui.ctx(), &self.game, (world, revision), index, None);
        style::picture(&painter, texture, response.rect, 1.0);
        let grid = Grid(Rect::from_min_size(response.rect.min, tile * scale));
        trails.iter().filter(|trail| trail.screen == screen).for_each(|trail| trail.paint(&painter, grid));
        if let Some(point) = response.hover_pos() {
            style::frame(&painter, Rect::from_center_size(grid.place(grid.tile(point)), grid.0.size()), Color32::WHITE);
        }
        response.interact_pointer_pos().filter(|_| response.clicked()).map(|point| grid.tile(point))
    }

    /// Whether the pointer on the screen is this part's, and not the tools'.
    pub fn story_takes_pointer(&mut self, ui: &Ui, screen: &Response, board: Board) -> bool {
        let (grid, trails) = (Grid(board.spot([0.0, 0.0])), &mut self.story.trails);
        let (pointer, is_panning) = ui.input(|input| (input.pointer.clone(), input.key_down(Key::Space)));
        let Some(point) = pointer.latest_pos().filter(|_| !self.tools.is_busy()) else { return false };
        let (mut is_taken, is_mine) = (trails.held.is_some(), screen.hovered() && !is_panning && !self.menu_was_open);
        if pointer.delta() != vec2(0.0, 0.0) {
            trails.drag(grid.tile(point));
        }
        for button in [PointerButton::Primary, PointerButton::Secondary] {
            let is_pressed = is_mine && pointer.button_pressed(button);
            is_taken |= is_pressed && trails.press(self.project.document.screen(), grid, point, button);
        }
        trails.held.take_if(|_| !pointer.primary_down());
        if trails.moved.is_some() {
            ui.ctx().request_repaint();
        }
        is_taken
    }

    /// Draws walks and patrols over the screen.
    pub fn story_over_screen(&mut self, ui: &mut Ui, screen: &Response, board: Board) {
        let (painter, trails) = (ui.painter_at(screen.rect), &self.story.trails);
        for trail in trails.shown.iter().filter(|trail| trail.screen == self.project.document.screen()) {
            trail.paint(&painter, Grid(board.spot([0.0, 0.0])));
            if trail.id.is_some() && trail.id == trails.aimed {
                let route = "Click to add a point. Drag one to move it. Right-click a point to remove it, or the floor to stop.";
                let text = if trail.is_route { route } else { "Click a tile." };
                style::tag(&painter, screen.rect.left_top() + vec2(8.0, 4.0), Align2::LEFT_TOP, text, style::MAGIC);
            }
        }
    }
}
