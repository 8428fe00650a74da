//! The world map: every screen, with the edges and teleporters between them.

use super::editor::Editor;
use super::screen::shortened;
use super::style;
use crate::base::Direction;
use crate::content::ScreenPlan;
use crate::editor::model::can_be_aimed;
use crate::editor::model::{Cell, ROOM, Thing, Tool, WorldText};
use eframe::egui::{self, Align2, Color32, FontId, Id, Painter, Pos2, Rect, Response, Role, Sense, Stroke, Ui};
use eframe::egui::{WidgetInfo, vec2};
use std::collections::BTreeMap;
use std::time::{Duration, Instant};

/// The room that a screen's picture has.
const SLOT: egui::Vec2 = vec2(240.0, 130.0);
/// The room between two.
const GAP: egui::Vec2 = vec2(64.0, 64.0);
/// Zoomed further out than this, there is no room for handles.
const HANDLES_FROM: f32 = 0.35;
/// A narrower picture than this, in points, has no room for its name.
const NAMES_FROM: f32 = 44.0;
/// How much of a frame goes to drawing new pictures. The rest wait for the next.
const DRAWING: Duration = Duration::from_millis(6);
/// A picture that is drawn already comes sooner than this.
const LOOKING_UP: Duration = Duration::from_micros(150);

/// A screen and where it is in the window.
pub struct Card<'p> {
    pub plan: &'p ScreenPlan,
    pub rect: Rect,
}

impl Card<'_> {
    /// The middle of a side, and `out` points beyond it.
    fn side(&self, side: Direction, out: f32) -> Pos2 {
        self.rect.center() + vec2(side.vector().x, side.vector().y) * (self.rect.size() / 2.0 + vec2(out, out))
    }

    /// The middle of the tile at a column and row.
    pub fn spot(&self, [x, y]: [f64; 2]) -> Pos2 {
        self.rect.min + vec2(x as f32 + 0.5, y as f32 + 0.5) * self.tile()
    }

    /// The cell at `point`.
    pub fn cell(&self, point: Pos2) -> Cell {
        let at = (point - self.rect.min) / self.tile();
        [at.x as i32, at.y as i32]
    }

    /// The width of a tile in the window.
    pub fn tile(&self) -> f32 {
        self.rect.width() / self.plan.size.x * self.plan.tile_size.x
    }
}

impl Editor {
    /// The middle of the window.
    pub fn overview(&mut self, ui: &mut Ui) {
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "All screens"));
        ui.shrink_clip_rect(response.rect);
        self.catch_up();
        let ((source, current), (reading, revision)) = (self.current(), self.reading.clone());
        let Some(world) = &reading.plan else { return };
        let places = source.arrangement();
        let corner = |[x, y]: Cell| (vec2(x as f32, y as f32) * (SLOT + GAP)).to_pos2();
        let size = places.iter().fold(SLOT, |size, &place| size.max(corner(place).to_vec2() + SLOT));
        self.map_camera.steer(ui, &response, size, vec2(48.0, 56.0), 1.5);
        let card = |(plan, &place): (_, &Cell)| {
            let (plan, slot): (&ScreenPlan, _) = (plan, Rect::from_min_size(corner(place), SLOT));
            let size = vec2(plan.size.x, plan.size.y);
            Card {
                plan,
                rect: self
                    .map_camera
                    .rect_to_window(Rect::from_center_size(slot.center(), size * (SLOT / size).min_elem())),
            }
        };
        let cards: Vec<Card> = world.screens.iter().zip(&places).map(card).collect();
        draw_edges(&painter, &cards);
        let shown = || cards.iter().enumerate().filter(|(_, card)| card.rect.expand(30.0).intersects(response.rect));
        let mut spent = Duration::ZERO;
        for (index, card) in shown() {
            let (began, mut texture) = (Instant::now(), self.pictures.last_thumbnail(&card.plan.name));
            if spent < DRAWING {
                texture = Some(self.pictures.screen(ui.ctx(), &self.game, (world, revision), index, None));
                spent += Some(began.elapsed()).filter(|&time| time > LOOKING_UP).unwrap_or_default();
            }
            match texture {
                Some(texture) => style::picture(&painter, texture, card.rect, 1.0),
                None => _ = painter.rect_filled(card.rect, 0.0, ui.visuals().panel_fill),
            }
            self.card(ui, card, card.plan.name == current, index == world.start_screen);
        }
        if spent >= DRAWING {
            ui.ctx().request_repaint();
        }
        let mut aimed = BTreeMap::new();
        for card in &cards {
            let mut classes = card.plan.objects.iter().map(|object| &object.class);
            if classes.any(|class| *aimed.entry(class).or_insert_with(|| can_be_aimed(self.game.world(), class))) {
                self.teleporters(ui, &source, card, &cards);
            }
        }
        self.flags_over_map(ui, &response, &cards);
        self.trying_over_map(ui, &response, &cards);
        for (_, card) in shown().filter(|_| self.map_camera.zoom >= HANDLES_FROM).collect::<Vec<_>>() {
            Direction::ALL.into_iter().for_each(|side| self.handle(ui, &source, card, side, &cards));
        }
        let button = ui.place(
            Rect::from_min_size(response.rect.min + vec2(8.0, 8.0), vec2(170.0, 24.0)),
            egui::Button::new("+ Add a separate screen"),
        );
        if button.on_hover_text("One that only a teleporter leads to, such as a cellar").clicked() {
            self.change(|_, document| document.edit_and_show("add a screen", |it, _| it.add_screen(ROOM)));
        }
    }

    /// One screen's frame and name, and clicks on it.
    fn card(&mut self, ui: &Ui, card: &Card, current: bool, start: bool) {
        let name = &card.plan.name;
        let response = ui.interact(card.rect, Id::unique(("card", name)), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("Screen {name}")));
        if current || response.hovered() {
            style::frame(ui.painter(), card.rect, if current { style::ACCENT } else { Color32::WHITE });
        }
        let title = format!(
            "{}{}",
            shortened(name, (card.rect.width() as usize / 12).max(6)),
            if start { " (start)" } else { "" }
        );
        if current || response.hovered() || card.rect.width() >= NAMES_FROM {
            let color = if current { style::ACCENT } else { Color32::WHITE };
            style::tag(ui.painter(), card.rect.left_top() + vec2(3.0, 3.0), Align2::LEFT_TOP, &title, color);
        }
        let cell = response.hover_pos().or(response.interact_pointer_pos()).map(|pointer| card.cell(pointer));
        if let (Tool::Aim(..), Some(cell)) = (&self.tools.tool, cell) {
            let square = Rect::from_center_size(card.spot(cell.map(f64::from)), egui::Vec2::splat(card.tile()));
            style::frame(ui.painter(), square, style::MAGIC);
            if response.clicked() {
                self.change(|tools, document| tools.aim(document, name, cell));
            }
        } else if response.double_clicked() && current {
            self.open_screen(name);
        } else if response.clicked() {
            self.project.document.show(name);
        }
    }

    /// The arrows of a screen's teleporters. Dragging one to a spot makes it lead there.
    fn teleporters(&mut self, ui: &Ui, source: &WorldText, card: &Card, cards: &[Card]) {
        let name = &card.plan.name;
        let mut links = source.things(name);
        links.retain(|thing| can_be_aimed(self.game.world(), &thing.class));
        for thing in links {
            let at = card.spot(thing.at);
            let target = thing
                .destination(name)
                .and_then(|(to, spot)| Some((cards.iter().find(|it| it.plan.name == to)?, spot)));
            if let Some((target, spot)) = target {
                let leads_back = |other: &Thing| {
                    can_be_aimed(self.game.world(), &other.class)
                        && other.destination(&target.plan.name).is_some_and(|to| to.0 == name)
                };
                let spot =
                    spot.or_else(|| source.things(&target.plan.name).into_iter().find(leads_back).map(|back| back.at));
                style::arrow(
                    ui.painter(),
                    at,
                    spot.map_or(target.rect.center(), |spot| target.spot(spot)),
                    style::MAGIC,
                );
            }
            let tip = format!("Teleporter of {name}: drag it to where it leads");
            let response = knob(ui, at, 7.0, Id::unique(("link", name, thing.index)), &tip);
            ui.painter().circle_stroke(
                at,
                7.0,
                Stroke::new(2.0, if response.hovered() { Color32::WHITE } else { style::MAGIC }),
            );
            if let Some((target, pointer)) = dropped_on(ui, &response, cards, style::MAGIC) {
                let (to, cell) = (&target.plan.name, target.cell(pointer));
                self.change(|_, document| {
                    document.edit("link the teleporter", |it, _| it.aim(name, thing.index, to, cell))
                });
            }
        }
    }

    /// The handle on a side: a click adds a neighbour, a drag links, and the other button unlinks.
    fn handle(&mut self, ui: &Ui, source: &WorldText, card: &Card, side: Direction, cards: &[Card]) {
        let (name, at) = (&card.plan.name, card.side(side, 12.0));
        let linked = source.edge(name, side);
        let tip = match linked {
            Some(to) => format!(
                "{name} leads {} to {to}. Drag to another screen to relink; right-click to unlink.",
                side.name()
            ),
            None => format!("Add a screen {} of {name}, or drag to a screen to link them", side.name()),
        };
        let response = knob(ui, at, 9.0, Id::unique(("side", name, side)), &tip);
        let color = if response.hovered() {
            Color32::WHITE
        } else if linked.is_some() {
            style::GOOD
        } else {
            style::FAINT
        };
        if linked.is_some() {
            ui.painter().circle_filled(at, 5.0, color);
        } else {
            ui.painter().circle(at, 9.0, ui.visuals().panel_fill, Stroke::new(1.0, color));
            ui.painter().text(at, Align2::CENTER_CENTER, "+", FontId::monospace(14.0), color);
        }
        if let Some((target, _)) =
            dropped_on(ui, &response, cards, style::GOOD).filter(|(target, _)| target.plan.name != *name)
        {
            self.change(|_, document| {
                document.edit("link two screens", |it, _| it.link(name, side, &target.plan.name))
            });
        } else if response.secondary_clicked() {
            self.change(|_, document| document.edit("unlink two screens", |it, _| it.unlink(name, side)));
        } else if response.clicked() && linked.is_none() {
            self.change(|_, document| document.edit_and_show("add a screen", |it, _| it.add_neighbour(name, side)));
        }
    }
}

/// Something round to click or drag.
fn knob(ui: &Ui, at: Pos2, radius: f32, id: Id, tip: &str) -> Response {
    let response = ui.interact(Rect::from_center_size(at, vec2(radius, radius) * 2.0), id, Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, tip));
    response.on_hover_text(tip)
}

/// Draws the drag of a knob, and gives the screen and the point where it is let go.
fn dropped_on<'c, 'p>(ui: &Ui, knob: &Response, cards: &'c [Card<'p>], color: Color32) -> Option<(&'c Card<'p>, Pos2)> {
    let pointer = ui.ctx().pointer_latest_pos().filter(|_| knob.dragged() || knob.drag_stopped())?;
    style::arrow(ui.painter(), knob.rect.center(), pointer, color);
    let target = cards.iter().find(|card| card.rect.expand(22.0).contains(pointer))?;
    style::frame(ui.painter(), target.rect, color);
    knob.drag_stopped().then(|| (target, target.rect.shrink(0.5).clamp(pointer)))
}

/// A line for each pair of linked sides, and an arrow for a link that has no way back.
fn draw_edges(painter: &Painter, cards: &[Card]) {
    for (index, card) in cards.iter().enumerate() {
        for (edge, other) in card.plan.edges.iter().filter_map(|edge| Some((edge, cards.get(edge.to)?))) {
            let (from, to) = (card.side(edge.side, 0.0), other.side(edge.side.opposite(), 0.0));
            if !other.plan.edges.iter().any(|back| back.to == index && back.side == edge.side.opposite()) {
                style::arrow(painter, from, to, style::DOUBTFUL);
            } else if index <= edge.to {
                painter.line_segment([from, to], Stroke::new(3.0, style::GOOD));
            }
        }
    }
}
