//! The notice that a quest has begun or gone on.

use super::record::NOTICE_TICKS;
use super::{Journal, QuestStatus};
use crate::content::Quest;
use crate::prelude::*;

/// In how many ticks a notice slides in, and out.
const SLIDE: f32 = 12.0;

/// Draws the notice whose turn it is, in the top right corner, below what the HUD has there.
pub(in crate::kit) fn draw_hud(view: &View, canvas: &mut Canvas) {
    let Some(journal) = view.state::<Journal>().filter(|_| !view.menu_is_open() && view.outcome().is_none()) else {
        return;
    };
    let Some((name, is_new)) = journal.notices.first() else { return };
    let Some((quest, status)) = view.catalog.row::<Quest>(name).zip(Journal::status(view, name)) else { return };
    let colors = canvas.colors();
    let (heading, color) = match status {
        QuestStatus::Done => ("Quest complete", colors.good),
        QuestStatus::Failed => ("Quest failed", colors.bad),
        QuestStatus::Active => (if *is_new { "New quest" } else { "Quest updated" }, colors.chosen),
    };
    let (line, rim, title) = (canvas.line_height(), canvas.panel_rim(), view.words(canvas, &quest.title));
    let styles = [canvas.panel_style(color), canvas.panel_style(colors.text).with_translation(false)];
    let widest = canvas.text_size(heading, styles[0]).x.max(canvas.text_size(&title, styles[1]).x);
    let room = Vec2::new(widest.min(canvas.size().x * 0.75 - 34.0).ceil(), line);
    let size = Vec2::new(room.x + 34.0, 2.0 * line + 10.0);
    let age = journal.shown as f32 + view.progress();
    let out = 1.0 - (age.min(NOTICE_TICKS as f32 - age) / SLIDE).clamp(0.0, 1.0);
    let left = canvas.size().x - (size.x + 4.0 + rim) * (1.0 - out * out) + rim * out;
    let (top, player) = (line + 12.0 + rim, view.to_screen(view.player().position()));
    // It keeps clear of the player.
    let hides_them = player.x > canvas.size().x - size.x - 16.0 && player.y < top + size.y + 12.0;
    let corner = Vec2::new(left.round(), if hides_them { canvas.size().y - size.y - 4.0 - rim } else { top });
    canvas.panel_round(corner, size);
    canvas.sprite("journal", corner + Vec2::new(14.0, size.y / 2.0));
    canvas.label(heading, corner + Vec2::new(26.0, 5.0), styles[0], room);
    canvas.label(&title, corner + Vec2::new(26.0, 5.0 + line), styles[1], room);
}
