//! Drawing a list of choices, and the words of a box.

use crate::base::{Rect, Vec2, loose_name};
use crate::draw::{Align, Canvas, TextStyle, replace_marks};
use crate::sim::{Button, Choices, View, defaults};

/// The room under each choice, and the least width in which one can be clicked.
const GAP: f32 = 2.0;
const NARROWEST: f32 = 40.0;

impl Choices {
    /// Draws `labels` one under another from `top_left`, with the cursor in a margin of 12 pixels.
    ///
    /// They are [`LINE_HEIGHT`](Self::LINE_HEIGHT) apart at any size of text, where those of
    /// [`draw_within`](Self::draw_within) follow the player's settings.
    /// Each can then be clicked. A menu that draws its choices itself calls [`Canvas::clickable`].
    pub fn draw(&self, canvas: &mut Canvas, labels: &[impl AsRef<str>], top_left: Vec2) {
        let style = canvas.panel_style(canvas.colors().dim).with_scale(1.0);
        let rows = Vec::from_iter(labels.iter().map(|label| (label.as_ref(), style, Self::LINE_HEIGHT)));
        self.draw_rows(canvas, &rows, Rect::new(top_left, Vec2::splat(f32::INFINITY)), 12.0);
    }

    /// The room that [`draw_within`](Self::draw_within) needs to show all of `labels`, in at most `width` pixels.
    pub fn size(canvas: &mut Canvas, labels: &[impl AsRef<str>], width: f32) -> Vec2 {
        Choices::size_in(canvas, &texts(labels), canvas.panel_style(canvas.colors().dim), width)
    }

    /// Draws `labels` in `area`, at the player's size of text. Long ones wrap, and a long list scrolls.
    pub fn draw_within(&self, canvas: &mut Canvas, labels: &[impl AsRef<str>], area: Rect) {
        self.draw_in(canvas, &texts(labels), canvas.panel_style(canvas.colors().dim), area);
    }

    /// Draws a whole menu in the middle of the view, as the pause menu is: a panel that fits `heading` and `labels`.
    pub fn draw_menu(&self, canvas: &mut Canvas, heading: &str, labels: &[impl AsRef<str>]) {
        let (labels, most) = (texts(labels), canvas.size() - Vec2::splat(2.0 * canvas.panel_rim()));
        let list = Choices::size(canvas, &labels, most.x - 40.0);
        let style = canvas.panel_style(canvas.colors().chosen).with_align(Align::Centre);
        let room = Vec2::new(most.x - 24.0, (most.y - list.y - 24.0).max(canvas.line_height()).max(24.0));
        let style = canvas.fitted(heading, style.with_scale(2.0 * style.scale()), room);
        let head = canvas.text_size(heading, style);
        let size = Vec2::new((list.x + 40.0).max(head.x + 24.0).max(112.0), (head.y + 24.0 + list.y).min(most.y));
        let corner = (canvas.size() - size) / 2.0;
        canvas.panel_round(corner, size);
        canvas.text_with(heading, corner + Vec2::new(size.x / 2.0, 8.0), style);
        let inset = Vec2::new(20.0, head.y + 14.0);
        self.draw_within(canvas, &labels, Rect::new(corner + inset, size - inset - Vec2::new(20.0, 10.0)));
    }

    /// The same as `size`, in `style`.
    pub(crate) fn size_in(canvas: &mut Canvas, labels: &[&str], style: TextStyle, width: f32) -> Vec2 {
        let margin = canvas.cursor_room();
        let sizes = labels.iter().map(|label| canvas.text_size(label, style.with_wrap(width - margin)));
        let add =
            |all: Vec2, one: Vec2| Vec2::new(all.x.max(one.x + margin), all.y + one.y.max(canvas.line_height()) + GAP);
        let size = sizes.fold(Vec2::ZERO, add);
        Vec2::new(size.x.ceil(), size.y)
    }

    /// The same as `draw_within`, in `style`.
    pub(crate) fn draw_in(&self, canvas: &mut Canvas, labels: &[&str], style: TextStyle, area: Rect) {
        let margin = canvas.cursor_room();
        let room = area.size - Vec2::new(margin, GAP);
        let rows = Vec::from_iter(labels.iter().map(|&label| {
            let style = canvas.fitted(label, style.with_wrap(room.x), room);
            (label, style, canvas.text_size(label, style).y.max(canvas.line_height().min(room.y)) + GAP)
        }));
        self.draw_rows(canvas, &rows, area, margin);
    }

    /// Draws those `rows` that fit in `area` with the chosen one. Each is a label, its style and its height.
    fn draw_rows(&self, canvas: &mut Canvas, rows: &[(&str, TextStyle, f32)], area: Rect, margin: f32) {
        let fit =
            |first: usize, end: usize| rows[first..end].iter().map(|row| row.2).sum::<f32>() <= area.size.y + 0.01;
        // The row after the chosen one shows too, so that the pointer can go on to it.
        let (chosen, ahead) = (self.selected().min(rows.len()), (self.selected().saturating_add(2)).min(rows.len()));
        let first = (0..chosen).find(|&first| fit(first, ahead)).unwrap_or(chosen);
        let end =
            (first + 1..=rows.len()).take_while(|&end| end == first + 1 || fit(first, end)).last().unwrap_or(first);
        let width = rows[first..end].iter().map(|row| canvas.text_size(row.0, row.1).x).fold(NARROWEST, f32::max);
        let (mut at, colors) = (area.top_left + Vec2::new(margin, 0.0), canvas.colors());
        canvas.forget_clickables();
        for (index, &(label, style, height)) in rows.iter().enumerate().take(end).skip(first) {
            canvas.clickable(
                index,
                Rect::new(at - Vec2::new(margin + 2.0, 1.0), Vec2::new(width + margin + 8.0, height)),
            );
            canvas.text_with(label, at, if index == chosen { style.with_color(colors.chosen) } else { style });
            if index == chosen {
                canvas.cursor(at + Vec2::new(-margin / 2.0 - 1.0, canvas.line_height().min(height - GAP) / 2.0));
            }
            at.y += height;
        }
        if first > 0 {
            canvas.more(area.top_left + Vec2::new(area.size.x + 2.0, 3.0), true);
        }
        if end < rows.len() {
            canvas.more(area.bottom_right() + Vec2::new(2.0, -4.0), false);
        }
    }
}

/// `labels` as plain texts, so that the code that draws them is there only once.
fn texts(labels: &[impl AsRef<str>]) -> Vec<&str> {
    labels.iter().map(AsRef::as_ref).collect()
}

impl View<'_> {
    /// `text` in the player's language, with each `[item=NAME]` as that item's icon and each `[button=NAME]` as what
    /// the player presses for it. Draw it in a style [with marks](TextStyle::with_marks), such as a panel's.
    ///
    /// ```
    /// # use adventure::prelude::*;
    /// # fn draw(view: &View, canvas: &mut Canvas) {
    /// let words = view.words(canvas, "Press [button=item] to drop a [item=bomb] [color=red]bomb[/color].");
    /// canvas.text_with(&words, Vec2::new(20.0, 20.0), canvas.panel_style(canvas.colors().text));
    /// # }
    /// ```
    pub fn words(&self, canvas: &mut Canvas, text: &str) -> String {
        let text = canvas.translate(text);
        self.fill_marks(canvas, &text)
    }

    /// The same for a `text` that has been translated.
    pub(crate) fn fill_marks(&self, canvas: &mut Canvas, text: &str) -> String {
        replace_marks(text, &mut |name, value, _| match name {
            "item" if self.item(value).is_some() || canvas.has_sprite(value) => {
                let icon = self.item(value).map(|row| &*row.icon).filter(|icon| !icon.is_empty());
                let sprite =
                    icon.unwrap_or_else(|| defaults::item_picture(self, canvas, self.catalog.items.sprite(value)));
                Some(format!("[icon={sprite}]"))
            }
            "button" if loose_name(value) == "move" => {
                Some(canvas.control(self.controls.movement.as_deref().unwrap_or("?")))
            }
            "button" => Some(canvas.control(self.control_name(Button::named(value)?).unwrap_or("?"))),
            _ => None,
        })
    }
}
