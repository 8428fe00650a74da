//! Searching the states of a [`Model`]: for a win, for a dead end, and for all that can be reached.

mod approach;
mod bearing;
mod budget;
mod harm;
mod landmarks;
mod layout;
mod moves;
mod replay;
mod spare;
mod sweep;

pub(super) use moves::Move;
pub(super) use replay::Event;

use super::model::{Model, State};
use budget::ItemBudget;
use harm::Harm;
use layout::Layout;
use moves::{Player, Ranges};
use spare::PlainDoors;
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

/// The most states that are looked at for one question.
pub(super) const MOST_STATES: usize = 50_000;
/// The most regions, links and counters that are looked at for one question, so that large worlds stop sooner.
const MOST_WORK: usize = 20_000_000;
/// The most of that which goes into leaving out the steps that a win does not need.
const MOST_SHORTENING: usize = 3_000_000;

/// A search has reached its limit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct GaveUp;

/// The searches of one model, and what they have learnt.
pub(super) struct Search<'m> {
    model: &'m Model,
    harm: Harm,
    layout: Layout,
    budgets: Vec<Option<ItemBudget>>,
    /// For each thing, whether using it can change whether the world is won.
    bears_on_winning: Vec<bool>,
    budget: Budget,
    /// The regions that are worth opening a door for, whatever is in them.
    goals: Vec<usize>,
    /// States that can be won from, each with all that is free taken.
    winning: BTreeSet<State>,
    pub seen: Seen,
}

/// All that some search has reached.
pub(super) struct Seen {
    pub screens: Vec<bool>,
    pub regions: Vec<bool>,
    /// Has used whatever any state has.
    pub things: State,
}

/// What the question in hand has cost.
#[derive(Default)]
struct Budget {
    states: usize,
    work: usize,
    /// The states of earlier questions.
    earlier: usize,
}

/// A state that a search has come to, and how.
struct Visit {
    state: State,
    parent: Option<usize>,
    /// The move that was chosen, if any, and those that followed of themselves.
    trail: Vec<Move>,
}

impl<'m> Search<'m> {
    /// Prepares to search a model of so many `screens`.
    pub fn new(model: &'m Model, screens: usize) -> Self {
        let harm = Harm::new(model);
        let layout = Layout::new(model, &harm);
        let budgets = ItemBudget::all(model, &harm, &layout);
        let seen = Seen {
            screens: vec![false; screens],
            regions: vec![false; model.regions.len()],
            things: model.start.clone(),
        };
        let bears_on_winning = bearing::bears_on_winning(model, &harm, &layout);
        let (budget, goals, winning) = Default::default();
        Search { model, harm, layout, budgets, bears_on_winning, budget, goals, winning, seen }
    }

    /// How many states have been looked at.
    pub fn states(&self) -> usize {
        self.budget.earlier + self.budget.states
    }

    /// A way to win, if there is one.
    pub fn find_win(&mut self) -> Result<Option<Vec<Event>>, GaveUp> {
        self.budget.renew();
        let model = self.model;
        let is_near_goal = |region: usize| {
            let fired = model.links_out(region).flat_map(|link| link.fires.iter().copied());
            model.regions[region].uses.iter().map(|way| way.thing).chain(fired).any(|thing| model.things[thing].wins)
        };
        let has_ending = model.things.iter().any(|thing| thing.wins && thing.is_scene);
        if !model.start.won
            && !has_ending
            && !(0..model.regions.len()).any(|region| self.layout.is_connected(region) && is_near_goal(region))
        {
            return Ok(None);
        }
        let Some(trail) = self.pursue(Player::Winner, model.start.clone(), |_, state| state.won)? else {
            return Ok(None);
        };
        self.budget.renew();
        // To try each move of a long route costs its length squared, so that gets only a part of the budget.
        self.budget.work = MOST_WORK - MOST_SHORTENING;
        let trail = self.shorten_win(&trail);
        self.budget.renew();
        Ok(Some(self.replay(&trail)?.ok_or(GaveUp)?.1))
    }

    /// Goes on until [`seen`](Self::seen) has every screen and all treasure that can be reached.
    pub fn explore(&mut self) -> Result<(), GaveUp> {
        self.budget.renew();
        let model = self.model;
        let connected = || model.regions.iter().enumerate().filter(|&(index, _)| self.layout.is_connected(index));
        let screens: BTreeSet<usize> = connected().map(|(_, region)| region.screen).collect();
        let things = connected().flat_map(|(_, region)| &region.uses).map(|way| way.thing);
        let treasure: BTreeSet<usize> = things.filter(|&thing| model.things[thing].treasure).collect();
        let has_all = |seen: &Seen, _: &State| {
            screens.iter().all(|&screen| seen.screens[screen])
                && treasure.iter().all(|&thing| seen.things.has_used(thing))
        };
        self.pursue(Player::Explorer, model.start.clone(), has_all).map(drop)
    }

    /// For a world that can be won, a way to a state from which it cannot. The last event is the one at fault.
    pub fn find_dead_end(&mut self) -> Result<Option<Vec<Event>>, GaveUp> {
        self.budget.renew();
        let mut found = self.blunder(Player::Spendthrift)?;
        if found.is_none() && self.layout.can_be_missed.contains(&true) {
            found = self.blunder(Player::Careless)?;
        }
        let Some(trail) = found else { return Ok(None) };
        self.budget.renew();
        let ends_as = |search: &mut Self, trail: &[Move], winnable: bool| match search.replay(trail)? {
            Some((end, _)) => Ok(search.can_win(end)? == winnable),
            None => Ok(false),
        };
        let trail = self.shorten(trail, 1, |search, trail| {
            Ok(ends_as(search, trail, false)? && ends_as(search, &trail[..trail.len() - 1], true)?)
        });
        self.budget.renew();
        Ok(Some(self.replay(&trail)?.ok_or(GaveUp)?.1))
    }

    /// The moves by which a player who plays well gets from `start` to a state that `is_done` accepts.
    ///
    /// The state in which most has been used goes first, and of equals the oldest.
    fn pursue(
        &mut self,
        player: Player,
        start: State,
        is_done: impl Fn(&Seen, &State) -> bool,
    ) -> Result<Option<Vec<Move>>, GaveUp> {
        let (mut nodes, mut known, mut queue) = (Vec::<Visit>::new(), BTreeSet::new(), BinaryHeap::new());
        let mut fresh = vec![Visit { state: start, parent: None, trail: Vec::new() }];
        loop {
            for mut node in fresh.drain(..) {
                self.settle(player, &mut node.state, &mut node.trail)?;
                if known.insert(node.state.clone()) {
                    self.budget.state(&node.state)?;
                    let done = is_done(&self.seen, &node.state);
                    queue.push((
                        node.state.used.iter().map(|bits| bits.count_ones()).sum::<u32>(),
                        Reverse(nodes.len()),
                    ));
                    nodes.push(node);
                    if done {
                        return Ok(Some(trail_to(&nodes, Some(nodes.len() - 1))));
                    }
                }
            }
            let Some((_, Reverse(index))) = queue.pop() else { return Ok(None) };
            let mut state = nodes[index].state.clone();
            let range = self.settle(player, &mut state, &mut Vec::new())?;
            for step in self.moves(player, &state, &range) {
                if !self.is_waste(player, &state, &range, step)? {
                    fresh.push(self.child(&state, index, step)?);
                }
            }
        }
    }

    /// Whether a player who plays well from `state` on wins.
    fn can_win(&mut self, mut state: State) -> Result<bool, GaveUp> {
        self.settle(Player::Gatherer, &mut state, &mut Vec::new())?;
        if state.won || self.winning.contains(&state) {
            return Ok(true);
        }
        let wins = self.pursue(Player::Winner, state.clone(), |_, state| state.won)?.is_some();
        self.winning.extend(wins.then_some(state));
        Ok(wins)
    }

    /// The moves by which `player` comes to where they cannot win. The poorest state goes first, depth first.
    ///
    /// All that follows a lost state is lost, so a state in which something new can be used needs no verdict of its own.
    fn blunder(&mut self, player: Player) -> Result<Option<Vec<Move>>, GaveUp> {
        let doors = PlainDoors::new(self, player);
        let mut root = Visit { state: self.model.start.clone(), parent: None, trail: Vec::new() };
        let range = self.settle(player, &mut root.state, &mut root.trail)?;
        let mut known = BTreeSet::from([doors.gist(&root.state, &range)]);
        let (mut nodes, mut pending, mut ranges) = (vec![root], vec![0], Ranges::default());
        while let Some(index) = pending.pop() {
            let mut state = nodes[index].state.clone();
            self.budget.state(&state)?;
            let (range, first) = (self.settle(player, &mut state, &mut Vec::new())?, pending.len());
            let (mut moves, mut goes_on) = (self.moves(player, &state, &range), false);
            doors.thin_out(&mut moves, &range);
            for step in moves {
                let mut child = self.child(&state, index, step)?;
                if ranges.has(&child.state) {
                    goes_on |= child.state.used != state.used;
                    continue;
                }
                let range = self.settle(player, &mut child.state, &mut child.trail)?;
                // A game that is lost outright leaves nobody stuck.
                if self.model.is_lost(&child.state) {
                    continue;
                }
                goes_on |= child.state.used != state.used;
                ranges.add(&child.state, &range);
                if !child.state.won && known.insert(doors.gist(&child.state, &range)) {
                    pending.push(nodes.len());
                    nodes.push(child);
                }
            }
            if !goes_on && !self.can_win(state)? {
                return self.first_mistake(&nodes, index).map(Some);
            }
            let wealth = |&node: &usize| nodes[node].state.counts.iter().map(|&count| u64::from(count)).sum::<u64>();
            pending[first..].sort_by_key(|node| Reverse(wealth(node)));
        }
        Ok(None)
    }

    /// The moves toward the node `lost`, as far as the one that loses.
    fn first_mistake(&mut self, nodes: &[Visit], mut lost: usize) -> Result<Vec<Move>, GaveUp> {
        self.budget.renew();
        // The first node is the start, which can be won from, and the last is known to be lost.
        for node in path_to(nodes, nodes[lost].parent).into_iter().skip(1) {
            if !self.can_win(nodes[node].state.clone())? {
                lost = node;
                break;
            }
        }
        Ok(trail_to(nodes, nodes[lost].parent).into_iter().chain(nodes[lost].trail.first().copied()).collect())
    }

    /// What a move makes of the state of node `parent`, before it has settled.
    fn child(&mut self, state: &State, parent: usize, step: Move) -> Result<Visit, GaveUp> {
        self.budget.work(state.size() * 2 + 64)?;
        let mut state = state.clone();
        self.make(&mut state, step);
        Ok(Visit { state, parent: Some(parent), trail: vec![step] })
    }

    /// Notes that a player in `state` has been to `regions`.
    fn note(&mut self, state: &State, regions: &[usize]) {
        self.seen.things.used.iter_mut().zip(&state.used).for_each(|(seen, used)| *seen |= used);
        for &region in regions {
            (self.seen.regions[region], self.seen.screens[self.model.regions[region].screen]) = (true, true);
        }
    }
}

/// The nodes from the first to `last`.
fn path_to(nodes: &[Visit], last: Option<usize>) -> Vec<usize> {
    let mut path: Vec<usize> = std::iter::successors(last, |&node| nodes[node].parent).collect();
    path.reverse();
    path
}

/// All the moves from the first node to `last`.
fn trail_to(nodes: &[Visit], last: Option<usize>) -> Vec<Move> {
    path_to(nodes, last).into_iter().flat_map(|node| nodes[node].trail.iter().copied()).collect()
}

impl Budget {
    /// Starts on another question.
    fn renew(&mut self) {
        *self = Budget { earlier: self.earlier + self.states, ..Budget::default() };
    }

    fn state(&mut self, state: &State) -> Result<(), GaveUp> {
        self.states += 1;
        if self.states > MOST_STATES { Err(GaveUp) } else { self.work(state.size()) }
    }

    fn work(&mut self, amount: usize) -> Result<(), GaveUp> {
        self.work += amount;
        if self.work > MOST_WORK || super::stopping::is_stopped() { Err(GaveUp) } else { Ok(()) }
    }
}
