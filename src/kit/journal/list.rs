//! A list that scrolls. It shows as many rows in any font, so that a click means the same in every replay.

use super::Frame;
use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// How many rows show at once. The entries that can be clicked are those, and then the two marks that scroll.
const ROWS: usize = 5;
const UP: usize = ROWS;
const DOWN: usize = ROWS + 1;

/// The cursor of such a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct List {
    pub cursor: usize,
    /// The first row that shows.
    top: usize,
}

impl List {
    /// Follows up, down and the pointer through `count` rows. Says whether the row under the cursor was clicked: a
    /// tap on another only moves the cursor there.
    pub fn update(&mut self, cx: &mut Context, count: usize) -> bool {
        let Some(last) = count.checked_sub(1) else { return false };
        let (before, entry, click) = (self.cursor.min(last), cx.input().entry(), cx.input().is_click());
        self.top = self.top.min(count.saturating_sub(ROWS));
        let pointed = entry.filter(|&entry| entry < ROWS).map(|row| self.top + row).filter(|&row| row <= last);
        self.cursor = match (cx.pressed_direction(), entry.filter(|_| click)) {
            (Some(Direction::North), _) => (before + last) % count,
            (Some(Direction::South), _) => (before + 1) % count,
            (_, Some(UP)) => self.top.saturating_sub(ROWS),
            (_, Some(DOWN)) => (self.top + 2 * ROWS - 1).min(last),
            _ => pointed.unwrap_or(before),
        };
        self.top = self.top.clamp(self.cursor.saturating_sub(ROWS - 1), self.cursor);
        if self.cursor != before {
            cx.play_sound("select");
        }
        click && pointed == Some(before)
    }

    /// Draws the ground of the rows that show of `count`, from `y` down in `frame`, with the marks that scroll and a
    /// rule below. Gives the number and the area of each, and the room that is left under them.
    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame, y: f32, count: usize) -> (Vec<(usize, Rect)>, Rect) {
        let (height, width, top) = (frame.row(), frame.area.size.x, self.top.min(count.saturating_sub(ROWS)));
        let bottom = y + ROWS as f32 * height;
        let area =
            |row: usize| Rect::new(frame.at(10.0, y + (row - top) as f32 * height), Vec2::new(width - 26.0, height));
        let rows = Vec::from_iter((top..count).take(ROWS).map(|row| (row, area(row))));
        for &(row, area) in &rows {
            canvas.clickable(row - top, area);
            if row == self.cursor {
                canvas.entry(area, true);
            }
        }
        for (entry, y, is_there) in [(UP, y, top > 0), (DOWN, bottom - 2.0 * height, top + ROWS < count)] {
            if is_there {
                canvas.clickable(entry, Rect::new(frame.at(width - 16.0, y), Vec2::new(16.0, 2.0 * height)));
                canvas.more(frame.at(width - 10.0, y + height * if entry == UP { 0.5 } else { 1.5 }), entry == UP);
            }
        }
        let faint = canvas.colors().dim.faded(0.3);
        canvas.line(frame.at(12.0, bottom + 2.0), frame.at(width - 12.0, bottom + 2.0), faint);
        (rows, Rect::new(frame.at(12.0, bottom + 6.0), frame.area.size - Vec2::new(24.0, bottom + 11.0)))
    }
}
