//! Players of limited skill, who go the bot's way with no foresight, and look about them as they go.

use super::Attempt;
use super::brief::Brief;
use super::errand::Deed;
use super::hands::{Hands, Skill, harm};
use super::map::Chart;
use super::meter::{Clock, Meter};
use super::search::{Node, Search, Step, choices, price};
use super::shorten::is_done;
use crate::base::{Vec2, catching, on_all_cores};
use crate::sim::{Context, Id};
use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

/// The sorts of player.
pub(crate) const SORTS: [Sort; 3] = [
    Sort { name: "novice", skill: Skill { tries: 1, lag: 18 }, curiosity: 15.0 },
    Sort { name: "regular", skill: Skill { tries: 1, lag: 9 }, curiosity: 30.0 },
    Sort { name: "expert", skill: Skill { tries: 2, lag: 3 }, curiosity: 60.0 },
];
/// How many there are of each sort.
const OF_EACH: usize = 4;
/// How often one tries a step before the bot does it for them.
const TRIES: u32 = 8;
/// How many side errands one runs between two steps, and how often the bot finds them a new way.
const MOST_DETOURS: u32 = 6;
const MOST_PLANS: u32 = 4;
/// The most ticks that one of them may take, thinking included, and that a new way may take to find.
const MOST_TICKS: u64 = 1_500_000;

/// How a sort of player plays.
pub(crate) struct Sort {
    pub name: &'static str,
    pub skill: Skill,
    /// How many steps they go out of their way for what they see.
    curiosity: f32,
}

/// How the game went for one player.
pub(crate) struct Playthrough {
    /// The index of their sort in [`SORTS`].
    pub sort: usize,
    pub won: bool,
    /// For each screen, how many ticks they spent there.
    pub ticks: Vec<u64>,
    pub wounds: Vec<Wound>,
    /// The screen of each step that the bot had to do for them.
    pub helped: Vec<usize>,
    /// The game at its end.
    pub end: Context,
}

/// A loss of health.
pub(crate) struct Wound {
    pub screen: usize,
    pub at: Vec2,
    pub health: u32,
    pub is_defeat: bool,
}

/// A player under way.
struct Tester<'a> {
    hands: Hands<'a>,
    brief: &'a Brief,
    node: Node,
    chart: Chart,
    /// The sorts of side errand that they have tried.
    tried: BTreeSet<u64>,
    log: Playthrough,
}

impl Attempt<'_> {
    /// Has players of each sort play the game, as far as the bot could. Those that the clock cuts short are left out.
    pub fn playtest(&self) -> Vec<Playthrough> {
        (self.watch)("playtesting", self.clock.spent());
        let (brief, clock, steps) = (&self.brief, &self.clock, self.end.steps());
        let jobs = (0..OF_EACH * SORTS.len()).map(|number| (number, self.start.clone())).collect();
        let (seed, can_be_won) = (self.bot.seed, self.played.won());
        let played = on_all_cores(jobs, |(number, node): (usize, Node)| {
            let (sort, end, ticks) = (number % SORTS.len(), node.cx.clone(), vec![0; node.cx.screens.len()]);
            let log = Playthrough { sort, won: false, ticks, wounds: Vec::new(), helped: Vec::new(), end };
            let hands =
                Hands::new(node.cx.clone(), Meter::new(clock, MOST_TICKS), &brief.buttons, seed ^ number as u64);
            let mut tester = Tester { hands, brief, chart: Chart::new(&node.cx), node, tried: BTreeSet::new(), log };
            catching(|| tester.play(steps.clone().into(), can_be_won.then_some(clock))).ok()?;
            let log = Playthrough { won: tester.node.is_won(), end: tester.node.cx, ..tester.log };
            (log.won || !clock.is_up()).then_some(log)
        });
        played.into_iter().flatten().collect()
    }
}

impl Tester<'_> {
    /// Follows `steps`. With a `clock`, the bot finds a new way where they no longer lead to a win.
    fn play(&mut self, mut steps: VecDeque<Arc<Step>>, clock: Option<&Clock>) {
        self.hands.begin();
        self.keep();
        for plan in 0..MOST_PLANS {
            while let Some(step) = steps.pop_front().filter(|_| !self.node.is_won() && !self.hands.meter.is_spent()) {
                (0..MOST_DETOURS).take_while(|_| self.look_about()).count();
                self.take(&step);
            }
            let Some(clock) = clock.filter(|_| !self.node.is_won() && plan + 1 < MOST_PLANS) else { return };
            let brief = Brief::new(&self.node.cx, &self.brief.buttons);
            let search =
                Search { brief: &brief, clock, ticks: MOST_TICKS, seed: self.hands.random.bits(), watch: &|_, _| () };
            // The search is on the clock by itself.
            let found = self.hands.meter.aside(|| search.run(Node { step: None, ..self.node.clone() }));
            steps = found.node.steps().into();
        }
    }

    /// Runs the errand of `step` until it has done what it should, at last with the bot's help.
    fn take(&mut self, step: &Step) {
        let Some(errand) = &step.errand else { return };
        for number in 0..TRIES + 3 {
            if step.has_aim() && is_done(&self.node, step) || self.node.is_won() {
                return;
            }
            self.ready(number >= TRIES);
            if !self.hands.run(&self.chart, errand) {
                return;
            }
            self.log.helped.extend((number == TRIES).then_some(errand.screen));
            if self.keep() && !step.has_aim() {
                return;
            }
        }
    }

    /// Runs one side errand that is near and can do no harm, and says whether there was one.
    fn look_about(&mut self) -> bool {
        let (node, range) = (&self.node, SORTS[self.log.sort].curiosity);
        let mut near = choices(&node.cx, &self.chart, &node.progress, self.brief, &self.hands.random);
        near.retain(|it| {
            let wins = it.errand.thing(&self.chart).is_some_and(|thing| thing.role.wins);
            let is_bout = it.errand.deed == Deed::Fight && it.errand.screen == node.cx.facts.screen;
            let is_tempting =
                it.price <= price::WORTH_A_TRY && it.steps < range || is_bout && it.errand.target.is_none();
            is_tempting && !it.is_risky && !wins && !self.tried.contains(&it.errand.sort())
        });
        near.sort_by(|a, b| a.steps.total_cmp(&b.steps));
        self.ready(false);
        let Some(choice) = near.into_iter().find(|it| self.hands.run(&self.chart, &it.errand)) else { return false };
        self.tried.insert(choice.errand.sort());
        self.keep();
        !self.node.is_won()
    }

    /// Hands them the game, or hands it to the bot.
    fn ready(&mut self, is_helped: bool) {
        self.hands.take_over(self.node.cx.clone());
        self.hands.skill = if is_helped { Skill::BEST } else { SORTS[self.log.sort].skill };
    }

    /// Logs what has just been played, and says whether it stands. One who has lost goes back with full health, as if
    /// to a save.
    fn keep(&mut self) -> bool {
        let mut cx = self.node.cx.clone();
        for input in &self.hands.inputs {
            let (screen, at, before) = (cx.facts.screen, cx.player().position(), cx.player().health());
            cx.tick(input);
            let (health, is_defeat) = harm(&cx, before);
            self.log.ticks[screen] += 1;
            self.log.wounds.extend((health > 0).then_some(Wound { screen, at, health, is_defeat }));
        }
        if self.hands.has_failed() {
            self.node.cx.heal(Id::PLAYER, u32::MAX);
            return false;
        }
        (self.node, self.chart) = self.node.after(&mut self.hands, None, false, self.brief);
        true
    }
}
