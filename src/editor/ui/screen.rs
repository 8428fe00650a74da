//! The screen that is being edited, and the pointer on it.

use super::camera::Camera;
use super::editor::Editor;
use super::pictures::Showing;
use super::style;
use crate::base::{self, Direction};
use crate::editor::model::can_be_aimed;
use crate::editor::model::{Area, Cell, Selection, Tool, title};
use eframe::egui::{self, Align2, Button, Color32, Event, Key, Painter, PointerButton, Pos2, Rect, Response, Role};
use eframe::egui::{Sense, Stroke, Ui, WidgetInfo, pos2, vec2};

/// The room round a fitted screen, for the buttons on its sides.
const MARGIN: egui::Vec2 = vec2(70.0, 44.0);
/// The picture of the screen begins and ends at multiples of this many pixels, so a small pan needs no new one.
const CHUNK: f32 = 128.0;

/// Where a screen's cells are in the window.
#[derive(Clone, Copy)]
pub struct Board {
    pub camera: Camera,
    /// The width of a tile in pixels.
    pub tile: f32,
}

impl Board {
    /// The cell at `point` of the window.
    pub fn cell(self, point: Pos2) -> Cell {
        let at = self.camera.to_picture(point);
        [at.x, at.y].map(|along| (along / self.tile).floor() as i32)
    }

    /// Where `area` is in the window.
    pub fn rect(self, area: Area) -> Rect {
        let corner = |[x, y]: Cell, more: f32| pos2(x as f32 + more, y as f32 + more) * self.tile;
        self.camera.rect_to_window(Rect::from_min_max(corner(area.first, 0.0), corner(area.last, 1.0)))
    }

    /// A tile's square round the pixel `at`.
    pub fn around(self, at: base::Vec2) -> Rect {
        self.camera.rect_to_window(Rect::from_center_size(pos2(at.x, at.y), vec2(self.tile, self.tile)))
    }

    /// A tile's square at a column and row that may have fractions.
    pub fn spot(self, [x, y]: [f64; 2]) -> Rect {
        self.around(base::Vec2::new(x as f32 + 0.5, y as f32 + 0.5) * self.tile)
    }
}

impl Editor {
    /// Where the cells of the screen are now.
    pub fn board(&self) -> Board {
        Board { camera: self.screen_camera, tile: self.project.document.source().tile_size() as f32 }
    }

    /// The middle of the window.
    pub fn screen(&mut self, ui: &mut Ui) {
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "The screen"));
        if !self.story_takes_pointer(ui, &response, self.board()) {
            self.follow_pointer(ui, &response);
        }
        self.catch_up();
        let (reading, revision) = self.reading.clone();
        let name = self.project.document.screen();
        let found =
            reading.plan.as_ref().and_then(|world| Some((world, world.screens.iter().position(|it| it.name == name)?)));
        let Some((world, index)) = found else {
            let text = "The world cannot be shown. See the problem below, or undo.";
            return style::tag(&painter, response.rect.center(), Align2::CENTER_CENTER, text, style::BAD);
        };
        let size = vec2(world.screens[index].size.x, world.screens[index].size.y);
        self.screen_camera.steer(ui, &response, size, MARGIN, 64.0 / self.board().tile);
        let (board, whole) = (self.board(), Rect::from_min_size(Pos2::ZERO, size));
        let visible = board.camera.visible();
        let part = Rect::from_min_max((visible.min / CHUNK).floor() * CHUNK, (visible.max / CHUNK).ceil() * CHUNK)
            .intersect(whole);
        if part.is_positive() {
            let area =
                base::Rect::new(base::Vec2::new(part.min.x, part.min.y), base::Vec2::new(part.width(), part.height()));
            let scale = board.camera.zoom * ui.pixels_per_point();
            let (document, lit) = (&self.project.document, self.art.lit);
            let pointer = response.hover_pos().map(|pointer| board.cell(pointer));
            let carried = pointer.map(|[x, y]| base::Vec2::new(x as f32 + 0.5, y as f32 + 0.5) * board.tile);
            let showing = Showing {
                hidden: self.tools.views.of(document.source(), document.screen()).iter().map(|it| it.hidden).collect(),
                lit,
                carried: carried.filter(|at| lit && whole.contains(pos2(at.x, at.y))),
            };
            self.pictures.set_setting(document.source(), document.screen());
            let (game, shown) = ((&self.game, self.project.path()), Some((area, scale)));
            let texture = self.pictures.screen_with(ui.ctx(), game, (world, revision), index, shown, showing);
            style::picture(&painter, texture, board.camera.rect_to_window(part), 1.0);
        }
        let outline = board.camera.rect_to_window(whole);
        if self.grid {
            draw_grid(&painter, board, outline);
        }
        self.draw_marks(&painter, board);
        for part in [Self::flags_over_screen, Self::story_over_screen, Self::trying_over_screen] {
            part(self, ui, &response, board);
        }
        if let Some(pointer) = response.hover_pos().filter(|pointer| outline.contains(*pointer)) {
            self.draw_pointer(&painter, board, board.cell(pointer));
        }
        if matches!(self.tools.tool, Tool::Aim(..)) {
            let text =
                "Click where the teleporter leads. The buttons at the sides and the world map go to other screens.";
            style::tag(&painter, response.rect.left_top() + vec2(8.0, 4.0), Align2::LEFT_TOP, text, style::MAGIC);
        }
        self.lights_over_screen(ui, &painter, response.rect, board, &world.screens[index]);
        Direction::ALL.into_iter().for_each(|side| self.side_button(ui, response.rect, outline, side));
    }

    /// Gives the tools what the pointer did, in order, so that a quick stroke loses nothing.
    fn follow_pointer(&mut self, ui: &Ui, response: &Response) {
        let board = self.board();
        let (events, panning, down) =
            ui.input(|it| (it.events.clone(), it.key_down(Key::Space), it.pointer.any_down()));
        let mine = (response.hovered()
            || response.is_pointer_button_down_on()
            || response.clicked()
            || response.drag_stopped())
            && !panning
            && !self.menu_was_open;
        self.tools.hollow = ui.input(|input| input.modifiers.shift);
        let mut last = None;
        for event in events {
            match event {
                Event::PointerButton { pos, button, pressed: true, modifiers }
                    if mine && response.rect.contains(pos) =>
                {
                    let cell = board.cell(pos);
                    match button {
                        PointerButton::Primary if modifiers.alt => self.tools.pick(&self.project.document, cell),
                        PointerButton::Primary => self.change(|tools, document| tools.press(document, cell)),
                        PointerButton::Secondary => self.change(|tools, document| tools.press_to_erase(document, cell)),
                        _ => {}
                    }
                }
                Event::PointerMoved(pos)
                    if self.tools.is_busy() && last.replace(board.cell(pos)) != Some(board.cell(pos)) =>
                {
                    self.change(|tools, document| tools.drag(document, board.cell(pos)));
                }
                Event::PointerButton { pressed: false, .. } if self.tools.is_busy() => {
                    self.tools.release(&mut self.project.document)
                }
                _ => {}
            }
        }
        if self.tools.is_busy() && !down {
            self.tools.release(&mut self.project.document);
        }
    }

    /// Where teleporters lead, the problems, and the selection.
    fn draw_marks(&self, painter: &Painter, board: Board) {
        let (source, screen) = self.current();
        for thing in source.things(&screen) {
            let at = board.spot(thing.at);
            match thing.destination(&screen).filter(|_| can_be_aimed(self.game.world(), &thing.class)) {
                Some((to, Some(spot))) if to == screen => {
                    style::arrow(painter, at.center(), board.spot(spot).center(), style::MAGIC)
                }
                Some((to, _)) => {
                    style::tag(painter, at.center_bottom(), Align2::CENTER_TOP, &format!("to {to}"), style::MAGIC)
                }
                None if !self.game.world().can_make(&thing.class) => {
                    style::tag(painter, at.center_bottom(), Align2::CENTER_TOP, &thing.class, style::BAD);
                }
                None => {}
            }
        }
        for problem in self.checking.problems().iter().filter(|problem| problem.screen() == Some(&screen)) {
            if let Some(corner) = problem.position().map(|at| board.around(at).right_top()) {
                painter.circle_filled(corner, 7.0, if problem.is_error() { style::BAD } else { style::DOUBTFUL });
                painter.text(corner, Align2::CENTER_CENTER, "!", egui::FontId::monospace(12.0), style::DESK);
            }
        }
        if let Some((_, at)) = self.marked.as_ref().filter(|(name, _)| *name == screen) {
            let around = board.around(*at);
            painter.circle_stroke(around.center(), around.width().max(16.0), Stroke::new(3.0, style::ACCENT));
        }
        match self.tools.selection.and_then(|selection| Some((selection, source.selected(&screen, selection)?))) {
            Some((Selection::Thing(_), (_, things))) => {
                things.iter().for_each(|thing| style::frame(painter, board.spot(thing.at), style::ACCENT));
            }
            Some((_, (area, _))) => {
                painter.rect_filled(board.rect(area), 0.0, style::ACCENT.gamma_multiply(0.12));
                style::frame(painter, board.rect(area), style::ACCENT);
            }
            None => {}
        }
    }

    /// What a click in `cell` would do.
    fn draw_pointer(&mut self, painter: &Painter, board: Board, cell: Cell) {
        let (source, screen) = self.current();
        let (ctx, thing) = (painter.ctx(), source.thing_at(&screen, cell));
        let mut rect = board.rect(Area::between(cell, cell));
        match &self.tools.tool {
            _ if self.tools.is_busy() => {}
            Tool::Pencil | Tool::Rectangle | Tool::Fill => rect = self.draw_brush(painter, board, cell),
            tool @ (Tool::Place(_) | Tool::Start) if thing.is_none() => {
                let class = if let Tool::Place(class) = tool { Some(class.as_str()) } else { None };
                let texture = self.pictures.thing(ctx, &self.game, self.project.path(), class);
                style::picture(&painter.with_clip_rect(rect), texture, rect.expand(rect.width() / 4.0), 0.7);
            }
            Tool::Paste => {
                rect = self
                    .tools
                    .clipboard
                    .as_ref()
                    .map_or(rect, |clip| board.rect(Area::of_size(clip.size).moved_to(cell)));
            }
            _ => {}
        }
        style::frame(
            painter,
            rect,
            if matches!(self.tools.tool, Tool::Aim(..)) { style::MAGIC } else { Color32::WHITE },
        );
        let name = thing.map_or_else(String::new, |thing| format!("{} at ", title(&thing.class)));
        let text = format!("{name}column {}, row {}", cell[0], cell[1]);
        style::tag(
            painter,
            painter.clip_rect().right_bottom() - vec2(6.0, 6.0),
            Align2::RIGHT_BOTTOM,
            &text,
            style::FAINT,
        );
    }

    /// The button on one side, which goes to the neighbour there or adds one.
    fn side_button(&mut self, ui: &mut Ui, view: Rect, outline: Rect, side: Direction) {
        let (source, screen) = self.current();
        let neighbour = source.edge(&screen, side).filter(|name| source.has_screen(name));
        let (way, upright) = (vec2(side.vector().x, side.vector().y), side.vector().y == 0.0);
        let size = if upright { vec2(60.0, 56.0) } else { vec2(150.0, 26.0) };
        let centre = outline.center() + way * (outline.size() + size + vec2(12.0, 12.0)) / 2.0;
        let place = Rect::from_center_size(view.shrink2(size / 2.0 + vec2(2.0, 2.0)).clamp(centre), size);
        let gap = if upright { "\n" } else { " " };
        let (text, tip) = match neighbour {
            Some(name) => (
                format!("Go to{gap}{}", shortened(name, if upright { 8 } else { 16 })),
                format!("Go {} to {name}", side.name()),
            ),
            None => (format!("+ Add{gap}screen"), format!("Add a screen to the {}", side.name())),
        };
        let text =
            egui::RichText::new(text).size(12.0).color(if neighbour.is_some() { style::MAGIC } else { style::FAINT });
        let button = Button::new(text).fill(ui.visuals().panel_fill).wrap_mode(egui::TextWrapMode::Extend);
        let button = ui.place(place, button.sense(Sense::click_and_drag()));
        if button.accessible_name(&tip).on_hover_text(tip).clicked() {
            match neighbour {
                Some(name) => self.open_screen(name),
                None => self.change(|_, document| {
                    document.edit_and_show("add a screen", |it, screen| it.add_neighbour(screen, side))
                }),
            }
        }
    }
}

/// `name`, cut to at most `most` letters.
pub fn shortened(name: &str, most: usize) -> String {
    if name.chars().count() <= most { name.to_owned() } else { name.chars().take(most - 1).chain(['…']).collect() }
}

/// Faint lines between the tiles, unless those are too small.
fn draw_grid(painter: &Painter, board: Board, outline: Rect) {
    let (step, shown) = (board.tile * board.camera.zoom, outline.intersect(painter.clip_rect()));
    if step < 10.0 {
        return;
    }
    let lines = |axis: usize| {
        let first = ((shown.min[axis] - outline.min[axis]) / step) as i32 + 1;
        (first..)
            .map(move |line| outline.min[axis] + line as f32 * step)
            .take_while(move |&at| at < shown.max[axis] - 1.0)
    };
    let stroke = Stroke::new(1.0, Color32::from_black_alpha(44));
    lines(0).for_each(|x| _ = painter.vline(x, shown.y_range(), stroke));
    lines(1).for_each(|y| _ = painter.hline(shown.x_range(), y, stroke));
}
