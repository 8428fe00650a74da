//! A text box that offers what can be typed next, and marks the lines that are at fault.

use super::widgets::{note, titled};
use crate::editor::model::keys::Kind;
use crate::editor::model::story::completion::{Names, Offer};
use crate::editor::ui::editor::Editor;
use crate::editor::ui::style;
use eframe::egui::text::{CCursor, CCursorRange, LayoutJob, TextFormat};
use eframe::egui::text_edit::TextEditOutput;
use eframe::egui::{Align2, Button, Color32, EventFilter, FontId, Id, Key, Margin, Modifiers, Popup, Pos2};
use eframe::egui::{Stroke, TextBuffer, TextEdit, Ui, vec2};
use std::collections::BTreeMap;
use std::ops::Range;

/// How many offers show at once.
const SHOWN: usize = 8;
/// The room for the numbers of the lines.
const GUTTER: i8 = 34;

/// The lines to be marked, by their indices, in a text of several lines.
pub type Marks = BTreeMap<usize, Color32>;

/// What is on offer at the cursor.
#[derive(Default)]
struct Offers {
    all: Vec<Offer>,
    /// The cursor, in bytes and in the window.
    at: (usize, Pos2),
    /// The one that the arrows have gone to, if they have been used.
    steered: Option<usize>,
    /// The names that have been looked up while the cursor has been on a line, which takes a look at the whole world.
    names: (Option<usize>, BTreeMap<Kind, Vec<String>>),
}

impl Editor {
    /// A box for `text`, which has several lines if it has `marks`. `offer` is given the text before the cursor.
    ///
    /// Gives the index of the line that the cursor is on, while it has one.
    pub(super) fn typing_box(
        &mut self,
        ui: &mut Ui,
        text: &mut String,
        marks: Option<&Marks>,
        offer: impl FnOnce(&str, Names) -> Vec<Offer>,
    ) -> Option<usize> {
        let id = ui.make_persistent_id("typed");
        let mut offers = self.story.kept.take::<Offers>(id).unwrap_or_default();
        let has_focus = ui.memory(|memory| memory.has_focus(id));
        let is_asked = has_focus && ui.input_mut(|input| input.consume_key(Modifiers::CTRL, Key::Space));
        let (taken, is_pointed_at) = offers.show(ui, id);
        let taken = taken.filter(|it| text.get(offers.at.0 - it.replaces..offers.at.0).is_some());
        if let Some(Offer { replaces, text: new, .. }) = &taken {
            let start = offers.at.0 - replaces;
            text.replace_range(start..offers.at.0, new);
            put_cursor(ui, id, text, start + new.len());
        }
        let output = edit(ui, id, text, marks, !offers.all.is_empty());
        if taken.is_some() {
            output.response.request_focus();
        }
        let cursor = output.state.cursor.char_range().map(|range| range.primary);
        let cursor = cursor.filter(|_| output.response.has_focus());
        let at = cursor.map(|cursor| byte_of(text, cursor));
        let line = at.map(|at| text[..at].matches('\n').count());
        if offers.names.0 != line {
            offers.names = (line, BTreeMap::new());
        }
        let goes_on = taken.as_ref().map(|taken| taken.text.ends_with(' '));
        if let Some((cursor, at)) = cursor.zip(at).filter(|_| goes_on.unwrap_or(is_asked || output.response.changed()))
        {
            let (before, place) = (&text[..at], output.galley.pos_from_cursor(cursor).left_bottom());
            let all = offer(before, &mut |kind| offers.names.1.entry(kind).or_insert_with(|| self.names(kind)).clone());
            let is_begun = !before.rsplit('\n').next().unwrap_or_default().trim().is_empty();
            let is_whole = |offer: &Offer| before[at - offer.replaces..] == offer.text;
            let is_wanted = is_asked || is_begun && !all.iter().any(is_whole);
            let all = if is_wanted { all } else { Vec::new() };
            (offers.all, offers.at, offers.steered) = (all, (at, output.galley_pos + place.to_vec2()), None);
            ui.ctx().request_repaint();
        } else if taken.is_some() || at != Some(offers.at.0) && !is_pointed_at {
            offers.all.clear();
        }
        self.story.kept.keep(id, offers);
        line
    }
}

impl Offers {
    /// Lists them for the box `id`. Gives the one that is taken, and whether the pointer is on the list.
    ///
    /// Enter takes one only after the arrows, so that a new name can be typed which begins as an old one does.
    fn show(&mut self, ui: &Ui, id: Id) -> (Option<Offer>, bool) {
        let pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        if self.all.is_empty() || pressed(Key::Escape) {
            self.all.clear();
            return (None, false);
        }
        for (key, step) in [(Key::ArrowDown, 1), (Key::ArrowUp, self.all.len() - 1)] {
            if pressed(key) {
                self.steered = Some((self.steered.unwrap_or(0) + step) % self.all.len());
            }
        }
        let chosen = self.steered.unwrap_or(0);
        let mut taken = (pressed(Key::Tab) || self.steered.is_some() && pressed(Key::Enter)).then_some(chosen);
        let list = Popup::new(id.with("offers"), ui.ctx().clone(), self.at.1, ui.layer_id()).show(|ui| {
            ui.set_width(340.0);
            ui.spacing_mut().item_spacing.y = 0.0;
            for (index, offer) in self.all.iter().enumerate().skip((chosen + 1).saturating_sub(SHOWN)).take(SHOWN) {
                let words = titled(&offer.text, Color32::WHITE, "   ", offer.about, style::FAINT);
                let button = Button::selectable(index == chosen, words).truncate().min_size(vec2(340.0, 0.0));
                if ui.add(button).accessible_name(format!("Complete {}", offer.text.trim())).clicked() {
                    taken = Some(index);
                }
            }
            let more = if self.all.len() > SHOWN { format!("{} in all. ", self.all.len()) } else { String::new() };
            note(ui, &format!("{more}Arrows choose, and Tab takes."), style::FAINT);
        });
        (taken.map(|index| self.all[index].clone()), list.is_some_and(|list| list.response.contains_pointer()))
    }
}

/// The box itself. While it has `offers`, Tab and Escape are theirs.
fn edit(ui: &mut Ui, id: Id, text: &mut String, marks: Option<&Marks>, offers: bool) -> TextEditOutput {
    let filter = EventFilter { tab: offers, escape: offers, horizontal_arrows: true, vertical_arrows: true };
    let font = FontId::monospace(13.0);
    let Some(marks) = marks else {
        return TextEdit::singleline(text).id(id).font(font).event_filter(filter).desired_width(f32::INFINITY).show(ui);
    };
    let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
        let mut job = colored(text.as_str(), marks, &font);
        job.wrap.max_width = width;
        ui.painter().layout_job(job)
    };
    let edit = TextEdit::multiline(text).id(id).font(font.clone()).event_filter(filter).layouter(&mut layouter);
    let edit = edit.margin(Margin { left: GUTTER, ..Margin::same(6) }).desired_width(f32::INFINITY);
    let output = edit.min_size(vec2(0.0, ui.clip_rect().height() - 12.0)).show(ui);
    let mut rows = output.galley.rows.iter();
    let firsts = rows
        .next()
        .into_iter()
        .chain(output.galley.rows.iter().zip(rows).filter_map(|(above, row)| above.ends_with_newline.then_some(row)));
    for (index, row) in firsts.enumerate() {
        let color = marks.get(&index).copied().unwrap_or(style::FAINT.gamma_multiply(0.6));
        ui.painter().text(output.galley_pos + vec2(-8.0, row.pos.y), Align2::RIGHT_TOP, index + 1, font.clone(), color);
    }
    output
}

/// A script's `text`, with its verbs and comments in colours, and its marked lines underlined.
fn colored(text: &str, marks: &Marks, font: &FontId) -> LayoutJob {
    let mut job = LayoutJob::default();
    for (index, line) in text.split_inclusive('\n').enumerate() {
        let (indent, words) = line.split_at(line.len() - line.trim_start().len());
        let (verb, rest) = words.split_at(words.find(char::is_whitespace).unwrap_or(words.len()));
        let colors = if verb.starts_with('#') { [style::FAINT; 2] } else { [style::MAGIC, Color32::from_gray(230)] };
        let underline = marks.get(&index).map_or(Stroke::NONE, |&color| Stroke::new(1.5, color));
        job.append(indent, 0.0, TextFormat::simple(font.clone(), colors[1]));
        for (part, color) in [verb, rest].into_iter().zip(colors) {
            job.append(part, 0.0, TextFormat { underline, ..TextFormat::simple(font.clone(), color) });
        }
    }
    job.append("", 0.0, TextFormat::simple(font.clone(), style::FAINT));
    job
}

/// How many bytes of `text` come before `cursor`.
fn byte_of(text: &str, cursor: CCursor) -> usize {
    text.char_indices().nth(cursor.index.0).map_or(text.len(), |(at, _)| at)
}

/// The bytes of `text` that are selected in the box `id`. One that has had no cursor has it at its end.
pub fn selection(ui: &Ui, id: Id, text: &str) -> Range<usize> {
    let range = TextEdit::load_state(ui.ctx(), id).and_then(|state| state.cursor.char_range());
    let [one, other] = range.map_or([text.len(); 2], |it| [it.primary, it.secondary].map(|end| byte_of(text, end)));
    one.min(other)..one.max(other)
}

/// Puts the cursor of the box `id` after so many `bytes` of its `text`.
pub fn put_cursor(ui: &Ui, id: Id, text: &str, bytes: usize) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(text[..bytes].chars().count()))));
    state.store(ui.ctx(), id);
}
