//! The boxes for a spot and for a route, and what a movement shows on the screen.

use super::trails::Trail;
use super::widgets::{column_and_row, note};
use crate::base::Direction;
use crate::editor::model::story::Spot;
use crate::editor::model::{Subject, Thing, can_be_aimed};
use crate::editor::ui::editor::{Editor, Page};
use crate::editor::ui::style;
use eframe::egui::{Button, Popup, PopupCloseBehavior, Ui};

impl Editor {
    /// A column and a row, beside its name.
    pub fn spot_box(&mut self, ui: &mut Ui, subject: &Subject, spot: &mut [f64; 2]) {
        let (thing, own) = (self.placed_thing(subject), self.screen_of(subject));
        let link = thing.as_ref().filter(|thing| can_be_aimed(self.game.world(), &thing.class));
        let screen = link.and_then(|thing| thing.destination(&own)).map_or(own.as_str(), |(screen, _)| screen);
        let id = Some(ui.make_persistent_id(("spot", subject)));
        let trail = Trail { id, screen: screen.to_owned(), points: vec![*spot], ..Trail::default() };
        ui.horizontal(|ui| {
            (ui.spacing_mut().item_spacing.x, ui.spacing_mut().interact_size.x) = (3.0, 26.0);
            column_and_row(ui, spot, None);
            *spot = self.pointing(ui, trail, "Point…").map_or(*spot, |points| points[0]);
        });
    }

    /// The spots that `subject` goes to in turn, in the whole width.
    pub fn route_box(&mut self, ui: &mut Ui, subject: &Subject, route: &mut Vec<[f64; 2]>) {
        let loops =
            self.project.document.source().root().find(&subject.keys()).is_some_and(|it| it.is_true(&["loops"]));
        ui.vertical(|ui| self.route_rows(ui, subject, route, false));
        if let Some((home, &last)) = self.placed_thing(subject).zip(route.last()).filter(|_| loops) {
            let screen = self.screen_of(subject);
            self.story.trails.show(Trail { screen, from: Some(last), points: vec![home.at], ..Trail::default() });
        }
    }

    /// The points of `route`, and the button that draws more.
    pub(super) fn route_rows(&mut self, ui: &mut Ui, subject: &Subject, route: &mut Vec<Spot>, is_closed: bool) {
        let mut number = 0;
        route.retain_mut(|spot| {
            number += 1;
            let row = ui.horizontal(|ui| {
                ui.label(format!("Point {number}"));
                column_and_row(ui, spot, Some(&format!("Point {number}")));
                style::cross(ui, &format!("Remove point {number}"))
            });
            !row.inner
        });
        let (id, from) =
            (Some(ui.make_persistent_id(("route", subject))), self.placed_thing(subject).map(|thing| thing.at));
        let (screen, points) = (self.screen_of(subject), route.clone());
        let trail = Trail { id, screen, from, points, is_route: true, is_closed, ..Trail::default() };
        self.pointing(ui, trail, "Draw on the map").into_iter().for_each(|points| *route = points);
    }

    /// Shows how far `subject` can patrol, which sets out toward `side`.
    pub(super) fn show_patrol(&mut self, subject: &Subject, side: &str) {
        let Some((thing, side)) = self.placed_thing(subject).zip(Direction::all().find(|it| it.name() == side)) else {
            return;
        };
        let (source, screen) = (self.project.document.source(), self.screen_of(subject));
        let (is_open, [width, height], [x, y]) = (source.open_cells(&screen), source.size(&screen), thing.cell());
        for way in [side.vector(), side.opposite().vector()] {
            let cells = (1..width.max(height)).map(|step| [x + way.x as i32 * step, y + way.y as i32 * step]);
            let free =
                cells.take_while(|&[x, y]| (0..width).contains(&x) && (0..height).contains(&y) && is_open([x, y]));
            let (points, is_faint) = (Vec::from_iter(free.last().map(|it| it.map(f64::from))), way != side.vector());
            let trail = Trail { screen: screen.clone(), from: Some(thing.at), points, is_faint, ..Trail::default() };
            self.story.trails.show(trail);
        }
    }

    /// Shows how far `subject` wanders, which is so many `tiles`.
    pub(super) fn show_range(&mut self, subject: &Subject, tiles: f64) {
        let (screen, from) = (self.screen_of(subject), self.placed_thing(subject).map(|thing| thing.at));
        self.story.trails.show(Trail { screen, from, range: Some(tiles as f32 + 0.5), ..Trail::default() });
    }

    /// The thing that `subject` is, if it is a placed one.
    fn placed_thing(&self, subject: &Subject) -> Option<Thing> {
        subject.thing().and_then(|(screen, index)| self.project.document.source().thing(screen, index))
    }

    /// The screen that `subject` is on, or else the one in hand.
    pub(super) fn screen_of(&self, subject: &Subject) -> String {
        subject.screen().unwrap_or(self.project.document.screen()).to_owned()
    }

    /// Shows `trail`, and the button that has clicks on its screen go to it. Gives its new points, if it has any.
    ///
    /// A screen that the window does not show comes up small, under the button.
    fn pointing(&mut self, ui: &mut Ui, trail: Trail, label: &str) -> Option<Vec<Spot>> {
        let is_aimed = self.story.trails.aimed == trail.id;
        let button = ui.add(Button::new(label).small().selected(is_aimed));
        let mut picked = None;
        if self.page != Page::Screen || trail.screen != self.project.document.screen() {
            Popup::from_toggle_button_response(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(
                |ui| {
                    ui.set_width(384.0);
                    note(ui, &format!("Click a tile of {}.", trail.screen), style::FAINT);
                    picked = self.small_map(ui, &trail.screen, std::slice::from_ref(&trail), 300.0);
                    picked.filter(|_| !trail.is_route).inspect(|_| ui.close());
                },
            );
        } else if button.clicked() {
            self.story.trails.aimed = trail.id.filter(|_| !is_aimed);
        }
        picked.map(|tile| trail.with(tile)).or(self.story.trails.show(trail))
    }
}
