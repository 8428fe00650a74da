//! The page of quests.

use super::list::List;
use super::record::Entry;
use super::{Frame, Journal, QuestStatus};
use crate::content::Quest;
use crate::prelude::*;

/// The quests that have begun: those under way and then the others, each with the latest news first.
pub(super) fn entries(world: &World) -> Vec<(&Entry, &Quest)> {
    let all = world.state::<Journal>().map_or(&[][..], |journal| &journal.entries).iter().rev();
    let of = |is_active: bool| all.clone().filter(move |entry| (entry.status == QuestStatus::Active) == is_active);
    of(true).chain(of(false)).filter_map(|entry| Some((entry, world.catalog.row::<Quest>(&entry.name)?))).collect()
}

/// What the log says of a quest now.
fn text<'q>(entry: &Entry, quest: &'q Quest) -> &'q str {
    match entry.status {
        QuestStatus::Active => entry.stage(quest).map_or("", |stage| &quest.stages[stage].text),
        QuestStatus::Done => &quest.done_text,
        QuestStatus::Failed => &quest.failed_text,
    }
}

/// Draws the titles, and below them what is said of the quest under the cursor.
pub(super) fn draw(view: &View, canvas: &mut Canvas, frame: &Frame, list: &List) {
    let (entries, colors, top) = (entries(view), canvas.colors(), frame.line + 15.0);
    let plain = Frame::style(canvas, colors.text).with_translation(false);
    let Some(&(chosen, quest)) = entries.get(list.cursor).or(entries.last()) else {
        let (style, size) = (Frame::style(canvas, colors.dim).with_align(Align::Centre), frame.area.size);
        return canvas.label("No quests yet", frame.at(size.x / 2.0, top), style, size - Vec2::new(24.0, 2.0 * top));
    };
    let (rows, below) = list.draw(canvas, frame, top, entries.len());
    for (row, area) in rows {
        let (entry, quest) = entries[row];
        let (status, tint, ink) = match entry.status {
            QuestStatus::Active => ("", colors.text, colors.text),
            QuestStatus::Done => ("Done", colors.good, colors.faint),
            QuestStatus::Failed => ("Failed", colors.bad, colors.faint),
        };
        let room = Vec2::new(area.size.x / 3.0, area.size.y);
        let right = canvas.fitted(status, Frame::style(canvas, tint).with_align(Align::Right), room);
        canvas.label(status, area.top_left + Vec2::new(area.size.x - 4.0, 0.0), right, room);
        let room = area.size - Vec2::new(canvas.text_size(status, right).x + 12.0, 0.0);
        let style = plain.with_color(if row == list.cursor { colors.chosen } else { ink }).with_wrap(room.x);
        let title = view.words(canvas, &quest.title);
        canvas.label(&title, area.top_left + Vec2::new(4.0, 0.0), style, room);
    }
    let words = view.words(canvas, text(chosen, quest));
    let style = canvas.fitted(&words, plain.with_color(colors.dim).with_wrap(below.size.x), below.size);
    canvas.text_with(&words, below.top_left, style);
}
