//! How far each quest has got.

use crate::content::{Condition, Quest};
use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// For how many ticks a notice shows.
pub(super) const NOTICE_TICKS: u64 = 180;
/// The most notices that wait their turn.
const MOST_NOTICES: usize = 4;

/// Where a quest that has begun stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum QuestStatus {
    /// It is under way.
    #[default]
    Active,
    /// Its `done` has held.
    Done,
    /// Its `failed` has held.
    Failed,
}

/// What the player has learnt: the quests that have begun, and the screens that they have been on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Journal {
    /// The quests that have begun, the one with the latest news last.
    pub(super) entries: Vec<Entry>,
    /// The quests whose news is yet to be told, each with whether it is new. The first shows.
    pub(super) notices: Vec<(String, bool)>,
    /// For how many ticks that one has shown.
    pub(super) shown: u64,
    /// The hashes of the names of the screens visited, in ascending order.
    pub(super) visited: Vec<u64>,
}

/// A quest that has begun.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Entry {
    pub name: String,
    /// The conditions of the stages reached. They still tell which is which once stages are added or reworded.
    pub reached: Vec<Condition>,
    pub status: QuestStatus,
}

impl Entry {
    /// The number of the last stage of `quest` that it has reached.
    pub fn stage(&self, quest: &Quest) -> Option<usize> {
        quest.stages.iter().rposition(|stage| self.reached.contains(&stage.when))
    }
}

impl Journal {
    /// Where the quest called `name` stands, if it has begun.
    pub fn status(world: &World, name: &str) -> Option<QuestStatus> {
        Journal::entry(world, name).map(|entry| entry.status)
    }

    /// The last stage that it has reached, counted from 0.
    pub fn stage(world: &World, name: &str) -> Option<usize> {
        Journal::entry(world, name)?.stage(world.catalog.row(name)?)
    }

    /// What is recorded of it.
    pub(super) fn entry<'w>(world: &'w World, name: &str) -> Option<&'w Entry> {
        world.state::<Journal>()?.entries.iter().find(|entry| entry.name == name)
    }

    /// Has each quest follow its conditions, and tells the news.
    pub(super) fn follow_quests(cx: &mut Context) {
        let news =
            Vec::from_iter(cx.catalog.rows::<Quest>().filter_map(|(name, quest)| Journal::news(cx, name, quest)));
        if news.is_empty() && cx.state::<Journal>().is_none_or(|journal| journal.notices.is_empty()) {
            return;
        }
        let journal = cx.state_mut::<Journal>();
        journal.shown += 1;
        if journal.notices.is_empty() || journal.shown >= NOTICE_TICKS {
            journal.notices.drain(..journal.notices.len().min(1));
            journal.shown = 0;
        }
        news.into_iter().for_each(|entry| journal.record(entry));
        if journal.shown == 0 && !journal.notices.is_empty() {
            cx.play_sound("quest");
        }
    }

    /// The entry that `quest` should have, if that is not the one that it has.
    fn news(world: &World, name: &str, quest: &Quest) -> Option<Entry> {
        let entry = Journal::entry(world, name);
        if entry.is_some_and(|entry| entry.status != QuestStatus::Active) {
            return None;
        }
        let next = entry.and_then(|entry| entry.stage(quest)).map_or(0, |stage| stage + 1);
        let reached = quest.stages[next..].iter().rfind(|stage| stage.when.holds(world));
        let holds = |condition: &Condition| !condition.is_empty() && condition.holds(world);
        let status = if holds(&quest.done) {
            QuestStatus::Done
        } else if holds(&quest.failed) {
            // A chance that was lost before the player heard of it is never mentioned.
            entry.map(|_| QuestStatus::Failed)?
        } else {
            reached.map(|_| QuestStatus::Active)?
        };
        let before = entry.iter().flat_map(|entry| &entry.reached);
        Some(Entry {
            name: name.to_owned(),
            reached: before.chain(reached.map(|it| &it.when)).cloned().collect(),
            status,
        })
    }

    /// Takes in a changed `entry`, and has a notice tell of it.
    fn record(&mut self, entry: Entry) {
        let known = self.entries.iter().position(|known| known.name == entry.name);
        match self.notices.iter().position(|(name, _)| *name == entry.name) {
            Some(0) => (self.shown, self.notices[0].1) = (0, false),
            None if self.notices.len() < MOST_NOTICES => self.notices.push((entry.name.clone(), known.is_none())),
            _ => {}
        }
        known.map(|index| self.entries.remove(index));
        self.entries.push(entry);
    }
}
