//! The bot's way as a story: what it did, and how much of the world each deed opened.

use super::Attempt;
use super::errand::Deed;
use super::map::{Chart, Charted};
use super::search::Node;
use crate::checker::survey::Survey;
use crate::sim::Context;

/// A doorstep is at most this many of the 64 patches of a screen.
const DOORSTEP: u32 = 2;

/// A step of the way that changed something for good.
pub(crate) struct Chapter {
    /// What was done, such as `use the chest at [3, 1] in "hall"`.
    pub deed: String,
    /// How many ticks had been played by its end.
    pub ticks: u64,
    /// What the player holds after it and did not before, in words.
    pub gains: Vec<String>,
    /// The screens that could be reached after it, and never before.
    pub opens: Vec<usize>,
}

impl Attempt<'_> {
    /// The chapters of the bot's way, from the start.
    pub fn story(&self) -> Vec<Chapter> {
        let (way, mut is_open, mut story) = (self.way(), vec![false; self.start.cx.screens.len()], Vec::new());
        for (before, after) in way.iter().zip(&way[1..]) {
            // A screen is not open to one who gets only as far as a shut door on it.
            let is_entered =
                |it: &&Charted| it.patches.count_ones() > DOORSTEP || it.room.screen == after.cx.facts.screen;
            let reached = Vec::from_iter(Chart::new(&after.cx).rooms().filter(is_entered).map(|it| it.room.screen));
            let opens: Vec<usize> =
                reached.into_iter().filter(|&it| !std::mem::replace(&mut is_open[it], true)).collect();
            let is_feat = after.step.as_ref().is_some_and(|step| {
                !step.feats.is_empty() && step.errand.as_ref().is_some_and(|it| !matches!(it.deed, Deed::Wait(_)))
            });
            let new = after.cx.progress.items.iter().filter(|(item, _)| before.cx.count(item) == 0);
            if is_feat || !opens.is_empty() || after.is_won() {
                let gains = new.map(|(item, &count)| after.cx.describe_item(item, count)).collect();
                story.push(Chapter { deed: deed(before, after), ticks: after.ticks() as u64, gains, opens });
            }
        }
        story
    }

    /// The game at the end of the bot's way.
    pub fn end(&self) -> &Context {
        &self.end.cx
    }
}

/// What was done to get from one game to the next, in words.
pub(super) fn deed(before: &Node, after: &Node) -> String {
    let Some(errand) = after.step.as_ref().and_then(|step| step.errand.as_ref()) else { return "begin".to_owned() };
    let screen = before.cx.screens[errand.screen].name();
    match errand.target.and_then(|target| Survey::of_game(&before.cx, false).name_of(target.id)) {
        Some(thing) => format!("{} {thing}", errand.deed.verb()),
        None => format!("{} in {screen:?}", errand.deed.verb()),
    }
}
