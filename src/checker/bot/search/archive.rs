//! The games that are worth playing on from, one for each situation.

use super::Node;
use crate::base::Random;
use std::collections::BTreeMap;

/// About how many bytes the games may take.
const MOST_BYTES: usize = 160 << 20;

/// A node, and how often it has been played on from.
struct Entry {
    node: Node,
    picks: u32,
}

/// The nodes by their [level](Node::level).
#[derive(Default)]
pub(super) struct Archive {
    levels: BTreeMap<u32, Vec<Entry>>,
    /// The level of each situation that has been met, whether or not its game is still kept.
    situations: BTreeMap<u64, u32>,
    bytes: usize,
}

/// About how many bytes of its own a node holds.
fn bytes(node: &Node) -> usize {
    let inputs = node.step.as_ref().map_or(0, |step| size_of_val(&step.inputs[..]));
    24_000 + inputs + 700 * node.cx.here.ids.len() + 24 * node.cx.screens.len() + 16 * node.progress.score() as usize
}

impl Archive {
    /// Keeps `node`, unless a better one has its situation. Says whether the situation is new.
    pub fn add(&mut self, node: Node) -> bool {
        if let Some(level) = self.situations.get(&node.situation) {
            let mut entries = self.levels.get_mut(level).into_iter().flatten();
            let merit = |node: &Node| (node.cx.player().health(), std::cmp::Reverse(node.ticks()));
            if let Some(entry) =
                entries.find(|it| it.node.situation == node.situation && merit(&node) > merit(&it.node))
            {
                self.bytes = self.bytes - bytes(&entry.node) + bytes(&node);
                entry.node = node;
            }
            return false;
        }
        self.situations.insert(node.situation, node.level());
        self.bytes += bytes(&node);
        self.levels.entry(node.level()).or_default().push(Entry { node, picks: 0 });
        while self.bytes > MOST_BYTES && self.forget_one() {}
        true
    }

    /// Drops the most tried node of the most crowded level, or else a whole level from the middle.
    fn forget_one(&mut self) -> bool {
        let middle = self.levels.keys().nth(self.levels.len() / 2).copied().filter(|_| self.levels.len() > 2);
        let crowded = self.levels.iter().filter(|(_, all)| all.len() > 1).max_by_key(|(_, all)| all.len());
        let Some(level) = crowded.map(|(&level, _)| level).or(middle) else { return false };
        let entries = self.levels.entry(level).or_default();
        if let Some(worst) = (0..entries.len()).max_by_key(|&index| entries[index].picks) {
            self.bytes -= bytes(&entries.swap_remove(worst).node);
        }
        self.levels.retain(|_, entries| !entries.is_empty());
        true
    }

    /// A node to play on from. It is mostly one of the furthest, but any may be the last before a mistake.
    pub fn pick(&mut self, random: &Random) -> Option<Node> {
        let chance = random.unit();
        let rank = (chance * chance * chance * chance * self.levels.len() as f32) as usize;
        let entries = self.levels.values_mut().nth_back(rank)?;
        let any = |_| random.range(0..=entries.len() as u32 - 1) as usize;
        let index = (0..4).map(any).min_by_key(|&index| entries[index].picks)?;
        entries[index].picks += 1;
        Some(entries[index].node.clone())
    }

    /// The node that has got furthest.
    pub fn best(&self) -> Option<&Node> {
        self.levels.values().next_back()?.iter().map(|entry| &entry.node).min_by_key(|node| node.ticks())
    }

    /// How many situations have been met.
    pub fn situations(&self) -> usize {
        self.situations.len()
    }
}
