//! The lines from what sets a flag to what reads it, on the screen and on the world map.

use super::super::editor::Editor;
use super::super::overview::Card;
use super::super::screen::{Board, shortened};
use super::super::style;
use super::Known;
use crate::editor::model::Selection;
use crate::editor::model::uses::{End, Wire, has_flags};
use eframe::egui::{Align2, Button, Color32, Painter, Pos2, Rect, Response, Stroke, Ui, vec2};
use std::collections::BTreeMap;
use std::rc::Rc;

/// The colours that tell flags apart.
const COLORS: [Color32; 5] = [
    Color32::from_rgb(255, 140, 220),
    Color32::from_rgb(255, 232, 110),
    Color32::from_rgb(130, 245, 215),
    Color32::from_rgb(190, 165, 255),
    Color32::from_rgb(255, 165, 120),
];
/// How far the world map zooms in on a flag.
const CLOSEST: f32 = 1.5;
/// A label names so many other places.
const MOST_NAMED: usize = 2;

/// Draws an arrow between two rings of `radius`, which shows on light and dark alike.
fn join(painter: &Painter, [from, to]: [Pos2; 2], radius: f32, color: Color32) {
    if from.distance(to) > 2.0 * radius {
        let step = (to - from).normalized() * radius;
        painter.line_segment([from + step, to - step], Stroke::new(4.5, Color32::from_black_alpha(150)));
        style::arrow(painter, from + step, to - step, color);
    }
}

/// Draws the ring of an end.
fn ring(painter: &Painter, at: Pos2, radius: f32, color: Color32) {
    painter.circle_stroke(at, radius, Stroke::new(4.0, Color32::from_black_alpha(150)));
    painter.circle_stroke(at, radius, Stroke::new(2.0, color));
}

/// Draws `words` under the point `at`, or lower if they would cover those of `taken`, and within the painter's bounds.
fn label(painter: &Painter, taken: &mut Vec<Rect>, at: Pos2, words: &str, color: Color32) {
    let (bounds, size) = (painter.clip_rect(), vec2(words.chars().count() as f32 * 6.0 + 8.0, 16.0));
    if bounds.contains(at) {
        let left = (at.x - size.x / 2.0).min(bounds.right() - size.x).max(bounds.left());
        let places = (0..4_u8).map(|down| Rect::from_min_size(Pos2::new(left, at.y + f32::from(down) * 17.0), size));
        if let Some(place) = places.into_iter().find(|place| taken.iter().all(|other| !other.intersects(*place))) {
            style::tag(painter, place.center_top(), Align2::CENTER_TOP, words, color);
            taken.push(place);
        }
    }
}

/// The label of an end of `wire` on `screen`, which is on this `side`: the flag, and where else it leads.
fn words(known: &Known, wire: &Wire, side: usize, screen: &str) -> String {
    let mut others = Vec::from_iter(wire.ends[1 - side].iter().map(|end| end.screen.clone()).filter(|it| it != screen));
    others.dedup();
    let unplaced = wire.uses[1 - side].iter().filter(|it| !["screens", "types", "tiles"].contains(&&*it.path[0]));
    others.extend(unplaced.map(|it| it.describe(&known.source).0.to_lowercase()));
    others.dedup();
    let (flag, verb) = (shortened(&wire.flag, 24), ["read", "set"][side]);
    match others.len().checked_sub(MOST_NAMED) {
        _ if !(if side == 0 { wire.is_read } else { wire.is_set }) => format!("{flag}: never {verb}"),
        _ if others.is_empty() => flag.to_string(),
        None | Some(0) => format!("{flag}: {verb} in {}", others.join(", ")),
        Some(more) => format!("{flag}: {verb} in {} and {more} more", others[..MOST_NAMED].join(", ")),
    }
}

impl Editor {
    /// The index of the selected thing, if there is one.
    fn wired_thing(&self) -> Option<usize> {
        if let Some(Selection::Thing(index)) = self.tools.selection { Some(index) } else { None }
    }

    /// What is known, unless no line is wanted. It adds the button that stops following a flag to `canvas`.
    fn known_for_lines(&mut self, ui: &mut Ui, canvas: &Response) -> Option<Rc<Known>> {
        if let Some(flag) = &self.naming.followed {
            let words = format!("Hide the lines of {}", shortened(flag, 20));
            let size = vec2(words.chars().count() as f32 * 7.0 + 16.0, 24.0);
            let place = Align2::RIGHT_TOP.anchor_size(canvas.rect.right_top() + vec2(-8.0, 8.0), size);
            if ui.place(place, Button::new(words)).clicked() {
                self.naming.followed = None;
            }
        }
        let document = &self.project.document;
        let is_wired = |index| has_flags(self.game.world(), document.source(), document.screen(), index);
        let is_wanted =
            self.naming.all_lines || self.naming.followed.is_some() || self.wired_thing().is_some_and(is_wired);
        is_wanted.then(|| self.known_at_rest(ui))
    }

    /// The flags whose lines are wanted, each with its colour.
    fn shown_wires<'k>(&self, known: &'k Known) -> Vec<(&'k Wire, Color32)> {
        let (screen, thing) = (self.project.document.screen(), self.wired_thing());
        let is_selected = |end: &End| thing.is_some() && end.thing == thing && end.screen == screen;
        let is_shown = |(wire, _): &(&Wire, Color32)| {
            self.naming.all_lines
                || self.naming.followed.as_ref() == Some(&wire.flag)
                || wire.ends.iter().flatten().any(is_selected)
        };
        known.wires().iter().zip(COLORS.into_iter().cycle()).filter(is_shown).collect()
    }

    /// Draws the lines of flags over the screen.
    pub fn flags_over_screen(&mut self, ui: &mut Ui, canvas: &Response, board: Board) {
        let Some(known) = self.known_for_lines(ui, canvas) else { return };
        let (source, screen) = self.current();
        let (painter, radius) = (ui.painter_at(canvas.rect), (board.spot([0.0; 2]).width() * 0.62).clamp(6.0, 26.0));
        // A thing that is being dragged has left the spot that is known.
        let spot = |end: &End| {
            board.spot(end.thing.and_then(|it| source.thing(&screen, it)).map_or(end.at, |it| it.at)).center()
        };
        let mut labels = Vec::new();
        for (wire, color) in self.shown_wires(&known) {
            let lines = wire.lines.iter().map(|&[from, to]| [&wire.ends[0][from], &wire.ends[1][to]]);
            lines
                .filter(|ends| ends.iter().all(|end| end.screen == screen))
                .for_each(|ends| join(&painter, ends.map(spot), radius, color));
            for (side, ends) in wire.ends.iter().enumerate() {
                let here = Vec::from_iter(ends.iter().filter(|end| end.screen == screen));
                here.iter().for_each(|end| ring(&painter, spot(end), radius, color));
                let Some(end) = here.iter().find(|end| end.thing == self.wired_thing()).or(here.first()) else {
                    continue;
                };
                let words = words(&known, wire, side, &screen);
                if side == 0 || words.contains(": ") || wire.ends[0].iter().all(|end| end.screen != screen) {
                    labels.push((spot(end) + vec2(0.0, radius + 3.0), words, color));
                }
            }
        }
        let mut taken = Vec::new();
        labels.into_iter().for_each(|(at, words, color)| label(&painter, &mut taken, at, &words, color));
    }

    /// Has `part` of the world map fill its `view`. Both are in the window.
    fn bring_into_view(&mut self, part: Rect, view: Rect) {
        let camera = &mut self.map_camera;
        let centre = camera.to_picture(part.center());
        camera.zoom_by(((view.size() - vec2(96.0, 112.0)) / part.size()).min_elem().min(CLOSEST / camera.zoom));
        camera.reveal(centre);
    }

    /// Draws the lines of flags over the world map.
    pub fn flags_over_map(&mut self, ui: &mut Ui, map: &Response, cards: &[Card]) {
        let Some(known) = self.known_for_lines(ui, map) else { return };
        let (painter, wires) = (ui.painter_at(map.rect), self.shown_wires(&known));
        let radius = cards.first().map_or(4.0, |card| (card.tile() * 0.7).clamp(2.5, 9.0));
        let cards = BTreeMap::from_iter(cards.iter().map(|card| (card.plan.name.as_str(), card)));
        if std::mem::take(&mut self.naming.wants_view) {
            let followed = wires.iter().filter(|(wire, _)| self.naming.followed.as_ref() == Some(&wire.flag));
            let ends = followed.flat_map(|(wire, _)| wire.ends.iter().flatten());
            let screens = ends.filter_map(|end| Some(cards.get(&*end.screen)?.rect)).reduce(Rect::union);
            screens.into_iter().for_each(|screens| self.bring_into_view(screens, map.rect));
            ui.ctx().request_repaint();
        }
        let spot = |end: &End| Some(cards.get(&*end.screen)?.spot(end.at));
        for &(wire, color) in &wires {
            let lines = wire
                .lines
                .iter()
                .filter_map(|&[from, to]| Some([spot(&wire.ends[0][from])?, spot(&wire.ends[1][to])?]));
            let lines = lines.filter(|&[from, to]| Rect::from_two_pos(from, to).intersects(map.rect));
            lines.for_each(|ends| join(&painter, ends, radius, color));
            let ends = wire.ends.iter().flatten().filter_map(spot).filter(|&at| map.rect.contains(at));
            ends.for_each(|at| ring(&painter, at, radius, color));
        }
        let mut taken = Vec::new();
        // With every flag shown on small screens, the labels would hide the map.
        for &(wire, color) in wires.iter().filter(|_| !self.naming.all_lines || radius > 5.0) {
            if let Some(at) = wire.ends.iter().flatten().next().and_then(spot) {
                label(&painter, &mut taken, at + vec2(0.0, radius + 3.0), &shortened(&wire.flag, 24), color);
            }
        }
    }
}
