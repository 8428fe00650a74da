//! Asking the search its questions, and turning the answers into findings.

use super::doubts::{Doubts, Givers};
use super::model::{Guard, Model};
use super::search::{Event, GaveUp, MOST_STATES, Search};
use super::survey::Survey;
use super::{WorldProblem, WorldReport, words};
use crate::formats::worlds::Severity;
use std::collections::BTreeSet;

/// How many of the things that bar the way to a goal are named.
const MOST_OBSTACLES: usize = 3;

/// What is known of a world after the search for a win and for all that can be reached.
struct Verdict<'a> {
    survey: &'a Survey,
    model: &'a Model,
    search: Search<'a>,
    doubts: Doubts,
}

/// Fills in all of `report` that takes a search.
pub(super) fn judge(survey: &Survey, model: &Model, givers: Givers, report: &mut WorldReport) {
    let (mut verdict, explored) = Verdict::of(survey, model, givers, report);
    if report.winnable == Some(true) {
        verdict.tell_dead_end(report);
    }
    match explored {
        Ok(()) => {
            super::add_some(report, verdict.unreached_screens(), "screens cannot be reached");
            super::add_some(report, verdict.unreached_treasure(), "treasures cannot be reached");
        }
        Err(GaveUp) => report.assumed.push(format!("every screen and all treasure can be reached: {}", gave_up())),
    }
    report.states = verdict.search.states();
}

/// Fills in just whether there is a way to win.
pub(super) fn judge_win(survey: &Survey, model: &Model, givers: Givers, report: &mut WorldReport) {
    report.states = Verdict::of(survey, model, givers, report).0.search.states();
}

/// Why a question has no answer.
fn gave_up() -> String {
    format!("the search gave up at its limit, which is {MOST_STATES} states, or fewer in a large world")
}

impl<'a> Verdict<'a> {
    /// Searches, and reports whether there is a way to win. Also says whether all that can be reached was found.
    fn of(
        survey: &'a Survey,
        model: &'a Model,
        givers: Givers,
        report: &mut WorldReport,
    ) -> (Self, Result<(), GaveUp>) {
        let mut search = Search::new(model, survey.screens.len());
        let goal = model.things.iter().position(|thing| thing.wins);
        let win = goal.map(|goal| (goal, search.find_win()));
        let explored = search.explore();
        let doubts = Doubts::new(survey, model, &search.seen, givers);
        let verdict = Verdict { survey, model, search, doubts };
        report.assumed.extend(verdict.doubts.assumptions(model));
        report.assumed.extend(verdict.declared_assumptions());
        match win {
            None => {}
            Some((_, Ok(Some(route)))) => verdict.tell_win(&route, report),
            Some((goal, Ok(None))) => verdict.tell_loss(goal, explored, report),
            Some((goal, Err(GaveUp))) => {
                let message = format!("it is not known whether a goal can be reached: {}", gave_up());
                report.loss = Some(report.problems.len());
                report.problems.push(survey.finding_at(Severity::Warning, message, goal));
            }
        }
        (verdict, explored)
    }

    /// What the roles on the screens that were reached say that they assume, each once.
    fn declared_assumptions(&self) -> BTreeSet<String> {
        let met = self.survey.placed.iter().filter(|placed| self.search.seen.screens[placed.screen]);
        let on_screen = |screen: usize, text: &String| format!("in {:?}, {text}", self.survey.screens[screen].name());
        met.flat_map(|placed| placed.role.assumptions.iter().map(|text| on_screen(placed.screen, text))).collect()
    }

    /// Reports the route.
    fn tell_win(&self, route: &[Event], report: &mut WorldReport) {
        let (survey, model) = (self.survey, self.model);
        (report.winnable, report.route) = (Some(true), words::steps(survey, model, route));
        if route.iter().any(|event| matches!(event, Event::Used(way) if survey.placed[way.thing].monster)) {
            report.assumed.push("the player wins the fights on the route".to_owned());
        }
    }

    /// Looks for a dead end, and reports it.
    fn tell_dead_end(&mut self, report: &mut WorldReport) {
        match self.search.find_dead_end() {
            Ok(events) => report.problems.extend(events.and_then(|events| self.dead_end(&events))),
            Err(GaveUp) => report.assumed.push(format!("no choice makes the world unwinnable: {}", gave_up())),
        }
    }

    fn dead_end(&self, events: &[Event]) -> Option<WorldProblem> {
        let (survey, steps) = (self.survey, words::steps(self.survey, self.model, events));
        let told: Vec<String> = (1..).zip(&steps).map(|(number, step)| format!("({number}) {step}")).collect();
        let caveat = self.doubts.caveat(self.model);
        let message = format!("dead end: no goal can be reached after these steps{caveat}: {}", told.join("; "));
        let last = steps.last()?;
        let finding = match words::subject(self.model, *events.last()?) {
            Some(thing) => survey.finding_at(Severity::Warning, message, thing),
            None => {
                let screen = survey.screens.iter().position(|screen| screen.name() == last.screen)?;
                survey.finding(Severity::Warning, message, screen, Some(last.position))
            }
        };
        Some(WorldProblem { steps, ..finding })
    }

    /// Reports that there is no win: as a fact, unless something that the model leaves out might bring one.
    fn tell_loss(&self, goal: usize, explored: Result<(), GaveUp>, report: &mut WorldReport) {
        let unexplored = || explored.err().filter(|_| self.survey.placed.iter().any(|placed| placed.role.unknown));
        let hope = self.doubts.hope(self.survey, self.model);
        let hope =
            hope.or_else(|| unexplored().map(|GaveUp| ", unless an undeclared effect of some type helps".to_owned()));
        let obstacles = self.obstacles();
        let explain = |&thing: &usize| {
            format!("{} {}", self.survey.name(thing), words::obstacle(&self.survey.placed[thing].role))
        };
        let cause = match obstacles.iter().take(MOST_OBSTACLES).map(explain).collect::<Vec<_>>() {
            named if named.is_empty() => format!("no way leads to {}", self.survey.name(goal)),
            named => named.join("; "),
        };
        let severity = if hope.is_some() { Severity::Warning } else { Severity::Error };
        (report.winnable, report.loss) = (hope.is_none().then_some(false), Some(report.problems.len()));
        let message = format!("no goal can be reached{}: {cause}", hope.unwrap_or_default());
        report.problems.push(self.survey.finding_at(severity, message, obstacles.first().copied().unwrap_or(goal)));
    }

    /// The things that stand between where the player gets to and a goal.
    fn obstacles(&self) -> Vec<usize> {
        let (model, seen) = (self.model, &self.search.seen.regions);
        let (mut found, mut visited, mut pending) = (BTreeSet::new(), vec![false; seen.len()], Vec::new());
        for (index, region) in model.regions.iter().enumerate() {
            for goal in region.uses.iter().map(|way| way.thing).filter(|&thing| model.things[thing].wins) {
                if seen[index] { _ = found.insert(goal) } else { pending.push(index) }
            }
        }
        while let Some(region) = pending.pop() {
            if std::mem::replace(&mut visited[region], true) {
                continue;
            }
            for link in model.regions[region].links_in.iter().map(|&link| &model.links[link]) {
                if seen[link.from] {
                    let guards = link.guards.iter().filter(|guard| matches!(guard, Guard::Open(_) | Guard::Ready(_)));
                    found.extend(guards.map(|guard| guard.thing()));
                } else {
                    pending.push(link.from);
                }
            }
        }
        found.into_iter().collect()
    }

    fn unreached_screens(&self) -> impl Iterator<Item = WorldProblem> {
        let (survey, caveat) = (self.survey, self.doubts.caveat(self.model));
        (0..survey.screens.len()).filter(|&screen| !self.search.seen.screens[screen]).map(move |screen| {
            let message = format!("the screen {:?} cannot be reached{caveat}", survey.screens[screen].name());
            survey.finding(Severity::Warning, message, screen, None)
        })
    }

    /// The treasure that is out of reach, but for that on screens that are so as a whole.
    fn unreached_treasure(&self) -> impl Iterator<Item = WorldProblem> {
        let (survey, seen, caveat) = (self.survey, &self.search.seen, self.doubts.caveat(self.model));
        let treasure = survey.placed.iter().enumerate().filter(|(_, placed)| placed.role.treasure && !placed.role.wins);
        treasure.filter(|&(thing, placed)| seen.screens[placed.screen] && !seen.things.has_used(thing)).map(
            move |(thing, _)| {
                survey.finding_at(Severity::Warning, format!("{} cannot be reached{caveat}", survey.name(thing)), thing)
            },
        )
    }
}
