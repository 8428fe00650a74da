//! What the players of a playtest did, summed up by their sort, by screen and by patch of floor.

use super::Findings;
use crate::base::Vec2;
use crate::checker::bot::Chapter;
use crate::checker::bot::testers::{Playthrough, SORTS, Sort};
use crate::sim::World;
use std::collections::BTreeMap;

/// How one sort of player did. The fractions are means.
pub(crate) struct SortResult {
    pub sort: &'static Sort,
    pub won: usize,
    pub players: usize,
    pub ticks: f32,
    pub health: f32,
    pub defeats: f32,
    /// How many steps the bot did for them.
    pub helped: f32,
}

/// What a screen cost one player, on average.
pub(crate) struct ScreenCost {
    /// The step of the bot's way, from 1, after which it can be reached.
    pub opens_after: Option<usize>,
    pub ticks: f32,
    pub health: f32,
    pub defeats: f32,
    pub helped: f32,
}

/// Two tiles by two where health was lost, with the sums over all players.
pub(crate) struct Patch {
    pub screen: usize,
    /// The mean position of the wounds.
    pub at: Vec2,
    pub health: f32,
    pub defeats: u32,
    /// The radius of a disc whose area stands for that health, where the worst patch has 1.
    pub size: f32,
}

impl Findings {
    /// The screens that anybody was on, by their indices, the most painful first.
    pub fn worst_first(&self) -> Vec<(usize, &ScreenCost)> {
        let mut costs = Vec::from_iter(self.costs.iter().enumerate().filter(|(_, cost)| cost.ticks > 0.0));
        costs.sort_by(|(_, a), (_, b)| b.health.total_cmp(&a.health).then(b.ticks.total_cmp(&a.ticks)));
        costs
    }
}

/// The mean of `value` over `players`.
fn mean(players: &[&Playthrough], value: impl Fn(&Playthrough) -> u64) -> f32 {
    players.iter().map(|player| value(player)).sum::<u64>() as f32 / players.len().max(1) as f32
}

/// The health that a player lost and how often they were defeated, on the screens that `counts` accepts.
fn losses(player: &Playthrough, counts: impl Fn(usize) -> bool) -> [u64; 2] {
    let wounds = player.wounds.iter().filter(|wound| counts(wound.screen));
    wounds.fold([0, 0], |[health, defeats], it| [health + u64::from(it.health), defeats + u64::from(it.is_defeat)])
}

/// How each sort of the `players` did.
pub(super) fn sorts(players: &[Playthrough]) -> Vec<SortResult> {
    let result = |(index, sort): (usize, &'static Sort)| {
        let all = Vec::from_iter(players.iter().filter(|player| player.sort == index));
        let [health, defeats] = [0, 1].map(|part| mean(&all, |player| losses(player, |_| true)[part]));
        let (ticks, helped) = (mean(&all, |it| it.ticks.iter().sum()), mean(&all, |it| it.helped.len() as u64));
        let won = all.iter().filter(|player| player.won).count();
        SortResult { sort, won, players: all.len(), ticks, health, defeats, helped }
    };
    SORTS.iter().enumerate().map(result).collect()
}

/// What each screen of `world` cost the `players`.
pub(super) fn costs(world: &World, players: &[Playthrough], story: &[Chapter]) -> Vec<ScreenCost> {
    let all = Vec::from_iter(players);
    let cost = |screen: usize| {
        let [health, defeats] = [0, 1].map(|part| mean(&all, |player| losses(player, |it| it == screen)[part]));
        let helped = mean(&all, |player| player.helped.iter().filter(|&&it| it == screen).count() as u64);
        let opens_after = story.iter().position(|chapter| chapter.opens.contains(&screen)).map(|index| index + 1);
        ScreenCost { opens_after, ticks: mean(&all, |player| player.ticks[screen]), health, defeats, helped }
    };
    (0..world.screens().len()).map(cost).collect()
}

/// Where in `world` the `players` lost health, in the order of the screens.
pub(super) fn patches(world: &World, players: &[Playthrough]) -> Vec<Patch> {
    let mut sums = BTreeMap::<(usize, [i32; 2]), (Vec2, f32, u32)>::new();
    for wound in players.iter().flat_map(|player| &player.wounds) {
        let (tile, lost) = (world.screens()[wound.screen].tile_size() * 2.0, wound.health as f32);
        let cell = [wound.at.x / tile.x, wound.at.y / tile.y].map(|it| it as i32);
        let (sum, health, defeats) = sums.entry((wound.screen, cell)).or_default();
        (*sum, *health, *defeats) = (*sum + wound.at * lost, *health + lost, *defeats + u32::from(wound.is_defeat));
    }
    let most = sums.values().map(|patch| patch.1).fold(1.0, f32::max);
    let patches = sums.into_iter().map(|((screen, _), (sum, health, defeats))| Patch {
        screen,
        at: sum / health,
        health,
        defeats,
        size: (health / most).sqrt(),
    });
    patches.collect()
}
