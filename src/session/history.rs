//! The recent past of a game, for rewinding.
//!
//! It keeps every input and, now and then, a clone of the game. Any moment is the clone before it
//! with the inputs since played again, so fewer clones cost time and never lose a tick.

use crate::base::TICKS_PER_SECOND;
use crate::sim::store::{Bodies, Row};
use crate::sim::{Context, Input};
use std::collections::VecDeque;
use std::sync::Arc;

/// How far back it reaches, in ticks of the game's clock. Time in menus does not count.
pub(super) const REACH: u64 = 60 * TICKS_PER_SECOND as u64;
/// How many bytes the clones may take.
const BUDGET: usize = 256 << 20;
/// The fewest ticks between two clones.
const CLOSEST: u64 = 30;
/// What a body takes beside its row and its own fields: its ticket, its place on the shelf and its box.
const BODY_EXTRA: usize = 64;

/// A clone of the game.
struct Key {
    /// How many steps came before it.
    step: usize,
    /// In how many of those the clock ran.
    played: u64,
    /// Whether no inputs lead here from the key before, as after a load.
    jumped: bool,
    /// Whether that made it another game, in which the inputs from before mean nothing.
    is_another: bool,
    /// About how much memory it holds that the key before does not.
    bytes: usize,
    cx: Context,
}

/// The last minute of a game.
pub(super) struct History {
    /// Oldest first, and never empty.
    keys: VecDeque<Key>,
    /// Each input since the oldest key, and whether the clock ran.
    steps: VecDeque<(Input, bool)>,
    /// In how many steps the clock has run.
    played: u64,
    /// The inputs that rewinds have taken back, the next one last, until play goes another way.
    undone: Vec<Input>,
    budget: usize,
}

impl History {
    /// A history that begins with `cx`.
    pub fn new(cx: &Context) -> Self {
        History::with_budget(cx, BUDGET)
    }

    /// The same, in so many bytes.
    fn with_budget(cx: &Context, budget: usize) -> Self {
        let mut history =
            History { keys: VecDeque::new(), steps: VecDeque::new(), played: 0, undone: Vec::new(), budget };
        history.keep(0, 0, true, cx);
        history
    }

    /// How many steps there have been.
    fn step(&self) -> usize {
        self.keys[0].step + self.steps.len()
    }

    /// The latest key.
    fn latest(&self) -> &Key {
        &self.keys[self.keys.len() - 1]
    }

    /// How many ticks it can go back.
    pub fn reach(&self) -> u64 {
        self.played - self.keys[0].played
    }

    /// Notes that `input` has led to `cx`, and whether the clock `ran`.
    pub fn record(&mut self, input: Input, ran: bool, cx: &Context) {
        self.steps.push_back((input, ran));
        if self.undone.pop() != Some(input) {
            self.undone.clear();
        }
        self.played += u64::from(ran);
        // Clones of a large game are spread out, so that they fill half of the budget.
        let apart = (REACH * self.latest().bytes as u64 / (self.budget as u64 / 2)).clamp(CLOSEST, REACH / 2);
        if self.played - self.latest().played >= apart {
            self.keep(self.step(), self.played, false, cx);
        }
    }

    /// The inputs that have been rewound and can be run again, the next one last.
    pub fn undone(&self) -> &[Input] {
        &self.undone
    }

    /// Notes that the game has become another, `cx`, as by a load.
    pub fn jump(&mut self, cx: &Context) {
        self.undone.clear();
        self.change(cx);
        self.keys.back_mut().into_iter().for_each(|key| key.is_another = true);
    }

    /// Notes that the game has been changed into `cx` between two ticks.
    pub fn change(&mut self, cx: &Context) {
        let step = self.step();
        let replaced = self.keys.pop_back_if(|key| key.step == step);
        self.keep(step, self.played, true, cx);
        self.keys.back_mut().into_iter().zip(replaced).for_each(|(key, old)| key.is_another = old.is_another);
    }

    /// Takes `cx` back by `ticks` of its clock, or as far as it can. Returns how many steps that was.
    pub fn rewind(&mut self, ticks: u64, cx: &mut Context) -> usize {
        let (from, played) = (self.step(), self.played - ticks.min(self.reach()));
        while self.played > played {
            let step = self.steps.pop_back();
            self.played -= step.map_or(1, |(_, ran)| u64::from(ran));
            self.undone.extend(step.map(|(input, _)| input));
        }
        let target = self.step();
        if target == from {
            return 0;
        }
        if let Some(other) = self.keys.iter().find(|key| key.is_another && key.step > target) {
            self.undone.drain(..self.undone.len() - (other.step - target));
        }
        self.keys.truncate(self.keys.partition_point(|key| key.step <= target));
        let outputs = std::mem::take(&mut cx.outputs);
        let (mut step, mut played) = (self.latest().step, self.latest().played);
        *cx = self.latest().cx.clone();
        while step < target {
            // A key halfway to the target, and so on, makes the rewinds that follow cheap.
            let halfway = if target - step > 4 { step.midpoint(target) } else { target };
            let first = self.keys[0].step;
            for &(input, ran) in self.steps.range(step - first..halfway - first) {
                cx.tick_or_skip(&input);
                played += u64::from(ran);
            }
            step = halfway;
            if step < target {
                self.keep(step, played, false, cx);
            }
        }
        cx.outputs = outputs;
        from - target
    }

    /// Adds a key, and drops those that are too old or too many.
    fn keep(&mut self, step: usize, played: u64, jumped: bool, cx: &Context) {
        let bytes = weigh(cx, self.keys.back().map(|key| &key.cx));
        self.keys.push_back(Key { step, played, jumped, is_another: false, bytes, cx: cx.clone() });
        while self.keys.get(1).is_some_and(|second| self.played - second.played >= REACH) {
            self.drop_key(0);
        }
        while self.keys.len() > 2 && self.bytes() > self.budget {
            let spare = (1..self.keys.len() - 1).filter(|&index| !self.keys[index].jumped);
            let least_missed = spare.min_by_key(|&index| self.keys[index + 1].step - self.keys[index - 1].step);
            self.drop_key(least_missed.unwrap_or(0));
        }
    }

    /// Drops a key that is not the latest.
    fn drop_key(&mut self, index: usize) {
        if index == 0 {
            self.steps.drain(..self.keys[1].step - self.keys[0].step);
        }
        self.keys.remove(index);
        self.keys[index].bytes = weigh(&self.keys[index].cx, index.checked_sub(1).map(|before| &self.keys[before].cx));
    }

    /// About how much memory the keys take.
    fn bytes(&self) -> usize {
        self.keys.iter().map(|key| key.bytes).sum()
    }
}

/// About how many bytes a clone of `cx` holds that it does not share with `before`. What a game's own
/// fields keep on the heap cannot be seen from here.
fn weigh(cx: &Context, before: Option<&Context>) -> usize {
    /// The queue's slots and all else whose size is fixed.
    const FIXED: usize = 32 << 10;
    let bodies = |bodies: &Bodies| {
        let fields = bodies.minds.iter().flat_map(|mind| &mind.behavior).map(|behavior| size_of_val(behavior.as_any()));
        bodies.ids.len() * (size_of::<Row>() + BODY_EXTRA) + fields.sum::<usize>()
    };
    let shared = |index: usize, these: &Arc<Bodies>| {
        before.and_then(|before| before.elsewhere.get(index)?.as_ref()).is_some_and(|those| Arc::ptr_eq(these, those))
    };
    let elsewhere = cx
        .elsewhere
        .iter()
        .enumerate()
        .filter_map(|(index, these)| these.as_ref().filter(|these| !shared(index, these)));
    let lists = size_of_val(&cx.elsewhere[..]) + 48 * cx.progress.cooldowns.len();
    FIXED + lists + bodies(&cx.here) + elsewhere.map(|these| bodies(these)).sum::<usize>()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::prelude::*;

    fn crowded_game() -> Game {
        let mut game = Game::new().with_seed(5).with_arena(Vec2::splat(20_000.0));
        for index in 0..40 {
            game.context().spawn_monster(DefaultMonster::default(), Vec2::new(50.0 + 30.0 * index as f32, 50.0));
        }
        game
    }

    /// Plays `ticks` into `history`, and returns the hash before each and after the last.
    fn play(game: &mut Game, history: &mut History, ticks: u32) -> Vec<u64> {
        let mut hashes = vec![game.state_hash()];
        for tick in 0..ticks {
            let input = Input::new().with_movement(Vec2::from_angle((tick / 7) as f32)).with_button(Button::Attack);
            game.tick(&input);
            history.record(input, true, &game.cx);
            hashes.push(game.state_hash());
            assert!(history.bytes() <= history.budget);
        }
        hashes
    }

    #[test]
    fn every_moment_of_the_last_minute_comes_back_however_tight_the_budget() {
        for budget in [BUDGET, 300 << 10] {
            let mut game = crowded_game();
            let mut history = History::with_budget(&game.cx, budget);
            let mut hashes = play(&mut game, &mut history, 4000);
            assert_eq!(game.world().now(), 4000);
            for _ in 0..REACH / 60 {
                assert_eq!(history.rewind(60, &mut game.cx), 60);
                hashes.truncate(hashes.len() - 60);
                assert_eq!(Some(&game.state_hash()), hashes.last());
                assert!(history.bytes() <= budget);
            }
        }
    }

    #[test]
    fn what_is_older_than_it_needs_is_let_go() {
        let mut game = crowded_game();
        let mut history = History::new(&game.cx);
        play(&mut game, &mut history, 4000);
        assert!((REACH..=REACH + 2 * CLOSEST).contains(&history.reach()), "{}", history.reach());
    }

    #[test]
    fn a_rewind_crosses_a_jump_and_stops_at_the_beginning() {
        let mut game = crowded_game();
        let mut history = History::new(&game.cx);
        let first = play(&mut game, &mut history, 100);
        game = Game::new().with_seed(9);
        history.jump(&game.cx);
        let second = play(&mut game, &mut history, 50);
        for (ticks, steps, hash) in
            [(49, 49, second[1]), (1, 1, second[0]), (1, 1, first[99]), (500, 99, first[0]), (1, 0, first[0])]
        {
            assert_eq!((history.rewind(ticks, &mut game.cx), game.state_hash()), (steps, hash));
        }
    }
}
