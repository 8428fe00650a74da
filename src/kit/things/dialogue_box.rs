//! What a dialogue looks like, in any theme, language and size of text.

use super::dialogue::{Dialogue, LINES, MARGIN, PICTURE_WIDTH, WIDEST, letters};
use crate::draw::{Bookmark, tidy};
use crate::prelude::*;
use std::ops::Range;

/// The room between two lines, and that above and below them together, in pixels.
const GAP: f32 = 1.0;
const PADDING: f32 = 2.0 * MARGIN - 2.0;
/// The most room that a portrait takes. A larger one is shrunk.
const LARGEST_PORTRAIT: f32 = 64.0;
/// For how many ticks each part of a page shows, where nobody turns it and it is taller than the view.
const READING_TICKS: u64 = 240;

/// What of a dialogue's words shows now.
struct Showing {
    leaves: Range<usize>,
    /// How much of those has been typed, from 0 to 1.
    typed: f32,
    is_last: bool,
}

impl Dialogue {
    /// Draws it.
    pub(super) fn draw_box(&self, view: &View, canvas: &mut Canvas) {
        let (speaker, text) =
            if let [speaker, text] = &self.shown[..] { (speaker, text) } else { (&self.speaker, &self.text) };
        let (rim, pitch, room) = (canvas.panel_rim(), canvas.line_height() + GAP, canvas.size());
        let portrait = self.portrait_size(canvas);
        let indent = if portrait == Vec2::ZERO { self.indent() } else { portrait.x + 4.0 };
        let width = (room.x - 2.0 * MARGIN).min(WIDEST * canvas.text_scale() + 2.0 * rim) - 2.0 * rim;
        let style = canvas.panel_style(canvas.colors().text).with_translation(false);
        let text = tidy(&canvas.translate_in(speaker, text));
        let text = view.fill_marks(canvas, &text);
        let Some(passage) = canvas.passage(&text, style.with_wrap(width - 2.0 * MARGIN - 10.0 - indent)) else {
            return;
        };

        // Large letters get fewer lines, so that the box leaves most of the view.
        let rows = if pitch > 16.0 { ((room.y * 0.4 - PADDING) / pitch) as usize } else { LINES }.clamp(1, LINES);
        let lines = Vec::from_iter(passage.lines());
        let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
        let mut leaves = Vec::from_iter(paragraphs.clone().flat_map(|lines| lines.chunks(rows)));
        let counts = Vec::from_iter(paragraphs.map(|lines| lines.len().div_ceil(rows)));
        leaves.resize(leaves.len().max(1), &[]);
        let showing = self.showing(view, canvas, &leaves, &counts);
        let (lines, most) = (leaves[showing.leaves].concat(), (((room.y - 64.0) / pitch) as usize).max(rows));
        let part = (view.menu_age() / READING_TICKS) as usize % lines.len().div_ceil(most).max(1);
        let shown = lines.chunks(most).nth(part).unwrap_or_default();

        let height = (lines.len().clamp(rows, most) as f32 * pitch).max(portrait.y) + PADDING;
        // The box keeps clear of the player.
        let (player, high) =
            (view.to_screen(view.player().position()).y, (4.0 * MARGIN).max(pitch + 4.0 + 2.0 * rim) + rim);
        // A tall box that would hide them in either place stays below.
        let on_top = player > room.y - height - 2.0 * (MARGIN + rim) && (height < 60.0 || player > high + height);
        let top = if on_top { high } else { room.y - height - MARGIN - rim };
        let area = Rect::new(Vec2::new(((room.x - width) / 2.0).floor(), top), Vec2::new(width, height));
        canvas.panel_round(area.top_left, area.size);
        let tag = draw_speaker(canvas, speaker, area);
        if portrait != Vec2::ZERO {
            let corner = area.top_left + Vec2::new(MARGIN - 1.0, ((height - portrait.y) / 2.0).floor());
            canvas.sprite_over(&self.portrait, Rect::new(corner, portrait), Look::new());
        } else if !self.picture.is_empty() {
            let picture = defaults::item_picture(view, canvas, &self.picture);
            let at = area.top_left + Vec2::new(MARGIN + PICTURE_WIDTH / 2.0 - 2.0, height / 2.0);
            canvas.sprite_with(picture, at, Look::new().with_scale(2.0));
        }
        let count = (showing.typed * letters(&lines) as f32).round() as usize;
        canvas.write(&passage, shown, area.top_left + Vec2::new(MARGIN + 2.0 + indent, MARGIN), GAP, count);
        if showing.typed >= 1.0 && showing.is_last && !self.choices.is_empty() {
            self.draw_choices(view, canvas, area, tag, on_top);
        } else if showing.typed >= 1.0 {
            let bob = (view.time() / 20.0).floor() % 2.0;
            canvas.more(area.bottom_right() - Vec2::new(11.0, 10.0 + bob), false);
        }
    }

    /// The size at which the portrait is drawn, or zero. A small one is doubled.
    fn portrait_size(&self, canvas: &mut Canvas) -> Vec2 {
        if self.portrait.is_empty() {
            return Vec2::ZERO;
        }
        let size = canvas.sprite_size(&self.portrait);
        let (side, most) = (size.x.max(size.y), LARGEST_PORTRAIT.min(canvas.size().x / 5.0));
        size * if side <= 20.0 { 2.0 } else { 1.0 / (side / most).ceil() }
    }

    /// Which of `leaves` show. `counts` is how many of them each paragraph takes.
    ///
    /// With a bookmark that is the one that the player has turned to. With none, as in a replay or a screenshot, it is
    /// all that the game's page stands for.
    fn showing(&self, view: &View, canvas: &mut Canvas, leaves: &[&[&str]], counts: &[usize]) -> Showing {
        let (pages, speed) = (self.pages(view), canvas.comfort.text_speed);
        let own_counts = Vec::from_iter(self.paragraphs(view).iter().map(|lines| lines.len().div_ceil(LINES)));
        let spans = match own_counts.len() == counts.len() && !counts.is_empty() {
            true => spans(&own_counts, counts),
            false => spans(&[pages.len()], &[leaves.len()]),
        };
        let page = self.page.min(pages.len() - 1);
        let is_repeated = page > 0 && spans[page - 1] == spans[page];
        let is_whole = is_repeated || self.typed >= letters(&pages[page]);
        let typed =
            if is_whole { 1.0 } else { (self.typed as f32 / letters(&pages[page]) as f32 * speed.max(1.0)).min(1.0) };
        let by_the_game = Showing { leaves: spans[page].clone(), typed, is_last: self.is_at_end(view) };
        let Some(mark) = &mut canvas.bookmark else { return by_the_game };

        let letters = Vec::from_iter(leaves.iter().map(|lines| letters(lines)));
        let is_in_step = speed == 1.0 && leaves.iter().copied().eq(pages.iter().map(Vec::as_slice));
        let is_kept = mark.letters == letters && !mark.is_in_step;
        let (leaf, typed) = if is_kept { (mark.leaf, mark.typed) } else { (spans[page].start, 0.0) };
        let (length, is_last) = (letters[leaf] as f32, leaf + 1 == letters.len());
        *mark = Bookmark { letters, spans, is_in_step, speed, leaf, typed };
        let typed = if typed >= length || speed.is_infinite() { 1.0 } else { typed.floor() / length };
        if is_in_step { by_the_game } else { Showing { leaves: leaf..leaf + 1, typed, is_last } }
    }

    /// Draws the choices in a box of their own, on the free side of `words` and clear of the speaker's `tag`.
    fn draw_choices(&self, view: &View, canvas: &mut Canvas, words: Rect, tag: Option<Rect>, below: bool) {
        let labels = Vec::from_iter(self.choices.iter().map(|label| view.words(canvas, label)));
        let labels = Vec::from_iter(labels.iter().map(String::as_str));
        let (style, rim) = (canvas.panel_style(canvas.colors().dim).with_translation(false), canvas.panel_rim());
        let padding = Vec2::new(2.0 * MARGIN, 10.0);
        let size = Choices::size_in(canvas, &labels, style, words.size.x - padding.x) + padding;
        let left = words.bottom_right().x - size.x;
        let floor = tag.filter(|tag| tag.bottom_right().x + 2.0 * rim > left).unwrap_or(words).top_left.y;
        let (above, under) = (floor - 2.0 - 2.0 * rim, words.bottom_right().y + 2.0 + 2.0 * rim);
        let room = if below { canvas.size().y - under } else { above } - rim;
        let size = Vec2::new(size.x, size.y.min(room.max(canvas.line_height() + 12.0)));
        let top_left = Vec2::new(left, if below { under } else { above - size.y });
        canvas.panel_round(top_left, size);
        self.cursor.draw_in(canvas, &labels, style, Rect::new(top_left + Vec2::new(MARGIN, 6.0), size - padding));
    }
}

/// Draws who speaks on the top edge of `words`, and says where.
fn draw_speaker(canvas: &mut Canvas, name: &str, words: Rect) -> Option<Rect> {
    if name.is_empty() {
        return None;
    }
    let (style, rim) = (canvas.panel_style(canvas.colors().chosen), canvas.panel_rim());
    let style = canvas.fitted(name, style, Vec2::new(words.size.x - 26.0, canvas.line_height()));
    let size = canvas.text_size(name, style) + Vec2::new(14.0, 7.0);
    let tag = Rect::new(words.top_left + Vec2::new(6.0, 4.0 - size.y - rim), size);
    canvas.panel_round(tag.top_left, size);
    canvas.text_with(name, tag.top_left + Vec2::new(7.0, 4.0), style);
    Some(tag)
}

/// The leaves that each page stands for, given how many `pages` and how many `leaves` each paragraph takes.
fn spans(pages: &[usize], leaves: &[usize]) -> Vec<Range<usize>> {
    let (mut spans, mut first) = (Vec::new(), 0);
    for (&pages, &leaves) in pages.iter().zip(leaves) {
        let start = |page: usize| first + (page as u64 * leaves as u64 / pages as u64) as usize;
        spans.extend((0..pages).map(|page| start(page)..start(page + 1).max(start(page) + 1)));
        first += leaves;
    }
    spans
}
