//! Asking the search its questions, and turning the answers into findings.

use super::doubts::Doubts;
use super::model::{Guard, Model, Name, Use};
use super::outlook::Outlook;
use super::placed::Placed;
use super::report::UNKNOWN;
use super::search::{Event, GaveUp, MOST_STATES, Search};
use super::survey::Survey;
use super::{WorldProblem, WorldReport, words};
use crate::content::{HAS_A_LOAD, Role, Workings};
use crate::formats::worlds::Severity;
use std::collections::BTreeSet;

/// How many of the things that bar the way to a goal are named.
const MOST_OBSTACLES: usize = 3;

/// A world under one outlook.
pub(super) struct Case {
    pub survey: Survey,
    pub model: Model,
}

impl Case {
    /// That of `survey`, unless the player has nowhere to stand, and the faults in its exits.
    pub fn new(survey: &Survey, outlook: Outlook) -> (Option<Case>, Vec<WorldProblem>) {
        let survey = survey.seen_as(outlook);
        let (model, faults) = Model::new(&survey);
        (model.map(|model| Case { survey, model }), faults)
    }
}

/// What is known of a world after the search for a win.
struct Verdict<'a> {
    survey: &'a Survey,
    model: &'a Model,
    search: Search<'a>,
    win: Result<Option<Vec<Event>>, GaveUp>,
}

/// Fills in whether the world of `survey` can be won, which is `quick` under that outlook. If it is to be `thorough`,
/// it also looks for dead ends and for what cannot be reached.
pub(super) fn judge(survey: &Survey, quick: &Case, thorough: bool, report: &mut WorldReport) {
    let (mut verdict, hopeful) =
        (Verdict::of(quick), std::cell::LazyCell::new(|| Case::new(survey, Outlook::Hopeful).0));
    let is_in_doubt = quick.survey.leans && report.has_goal;
    let sure = (is_in_doubt && verdict.win.is_ok()).then(|| sure_win(survey, &mut report.states));
    // What the quick outlook leaves out may bring a win, or take one away.
    if sure.as_ref().is_some_and(|sure| verdict.win == Ok(None) || sure.is_err())
        && let Some(hopeful) = &*hopeful
    {
        report.states += verdict.search.states();
        verdict = Verdict::of(hopeful);
    }
    let explored = verdict.search.explore();
    let doubts = Doubts::new(verdict.survey, verdict.model, &verdict.search.seen);
    let proven = sure.as_ref().and_then(|sure| sure.as_ref().ok()).map(|(case, _)| case);
    // A sure win rests on fewer things than a quick look does.
    let trusted = proven.map_or(verdict.survey, |case| &case.survey);
    let declared = declared_assumptions(trusted, &verdict.search.seen.screens);
    report.assumed.extend(doubts.assumptions(verdict.model).chain(declared));
    match (verdict.model.things.iter().position(|thing| thing.wins), &verdict.win, sure) {
        (None, ..) => {}
        (_, _, Some(Ok((case, route)))) => tell_win(&case.survey, &case.model, &route, report),
        (_, Ok(Some(route)), None) => tell_win(verdict.survey, verdict.model, route, report),
        (Some(goal), Ok(Some(_)), Some(Err(cause))) => {
            let message = format!("{UNKNOWN}: {cause}; `check --play` can tell");
            report.hints.push(verdict.survey.finding_at(Severity::Warning, message, goal));
        }
        (Some(goal), Ok(None), _) => verdict.tell_loss(goal, &doubts, explored, report),
        (Some(goal), Err(GaveUp), _) => {
            let message = format!("{UNKNOWN}: {}", gave_up());
            report.loss = Some(report.problems.len());
            report.problems.push(verdict.survey.finding_at(Severity::Warning, message, goal));
        }
    }
    if thorough {
        if report.winnable == Some(true) && matches!(verdict.win, Ok(Some(_))) {
            verdict.tell_dead_end(&doubts, report);
        }
        match explored {
            Ok(()) => {
                super::add_some(report, verdict.unreached_screens(&doubts), "screens cannot be reached");
                super::add_some(report, verdict.unreached_treasure(&doubts), "treasures cannot be reached");
            }
            Err(GaveUp) => report.assumed.push(format!("every screen and all treasure can be reached: {}", gave_up())),
        }
    }
    report.states += verdict.search.states();
}

/// A win that leaves nothing to luck or to the player's favour, or else why there is none. It adds to `states`.
fn sure_win(survey: &Survey, states: &mut usize) -> Result<(Case, Vec<Event>), String> {
    let mut cause = gave_up();
    for outlook in [Outlook::Wary].into_iter().chain(survey.has_checkpoint.then_some(Outlook::WaryAndDesperate)) {
        let Some(case) = Case::new(survey, outlook).0 else { break };
        let verdict = Verdict::of(&case);
        *states += verdict.search.states();
        match verdict.win {
            Ok(Some(route)) => return Ok((case, route)),
            Ok(None) => {
                let names = verdict.obstacles().into_iter().take(MOST_OBSTACLES).map(|thing| case.survey.name(thing));
                let names = Some(words::list(names)).filter(|names| !names.is_empty());
                cause =
                    format!("no sure way was found{}", names.map_or(String::new(), |names| format!(" past {names}")));
            }
            Err(GaveUp) => {}
        }
    }
    Err(cause)
}

/// Reports a route.
fn tell_win(survey: &Survey, model: &Model, route: &[Event], report: &mut WorldReport) {
    (report.winnable, report.route) = (Some(true), words::steps(survey, model, route));
    if route.iter().any(|event| matches!(event, Event::Used(way) if survey.placed[way.thing].monster)) {
        report.assumed.push("the player wins the fights on the route".to_owned());
    }
    let throws = |way: &Use| {
        let is_held = |item: &String| way.with.is_some() && model.counter(&Name::Item(item.clone())) == way.with;
        way.from_afar && survey.placed[way.thing].strikers.iter().any(|(item, it)| it.is_a_load() && is_held(item))
    };
    let is_said = report.assumed.iter().any(|it| it.ends_with(HAS_A_LOAD));
    if !is_said && route.iter().any(|event| matches!(event, Event::Used(way) if throws(way))) {
        report.assumed.push(HAS_A_LOAD.to_owned());
    }
}

/// What the roles on the screens that were `reached` say that they assume, each once.
fn declared_assumptions(survey: &Survey, reached: &[bool]) -> BTreeSet<String> {
    let met = survey.placed.iter().filter(|placed| reached[placed.screen]);
    let on_screen = |screen: usize, text: &String| format!("in {:?}, {text}", survey.screens[screen].name());
    met.flat_map(|placed| placed.role.assumptions.iter().map(|text| on_screen(placed.screen, text))).collect()
}

/// Whether a thing wins, or begins a script that may.
fn leads_to_a_win(model: &Model, thing: usize) -> bool {
    let mut last = thing;
    // The parts of a script stand together, and each is followed by later ones.
    (thing..model.things.len())
        .map_while(|part| {
            (part <= last).then(|| last = model.things[part].then.iter().copied().fold(last, usize::max))?;
            Some(model.things[part].wins)
        })
        .any(|wins| wins)
}

/// Why a question has no answer.
fn gave_up() -> String {
    format!("the search gave up at its limit, which is {MOST_STATES} states, or fewer in a large world")
}

impl<'a> Verdict<'a> {
    /// Searches `case` for a win.
    fn of(Case { survey, model }: &'a Case) -> Self {
        let mut search = Search::new(model, survey.screens.len());
        Verdict { survey, model, win: search.find_win(), search }
    }

    /// Looks for a dead end, and reports it.
    fn tell_dead_end(&mut self, doubts: &Doubts, report: &mut WorldReport) {
        match self.search.find_dead_end() {
            Ok(events) => report.problems.extend(events.and_then(|events| self.dead_end(&events, doubts))),
            Err(GaveUp) => report.assumed.push(format!("no choice makes the world unwinnable: {}", gave_up())),
        }
    }

    fn dead_end(&self, events: &[Event], doubts: &Doubts) -> Option<WorldProblem> {
        let (survey, steps) = (self.survey, words::steps(self.survey, self.model, events));
        let told: Vec<String> = (1..).zip(&steps).map(|(number, step)| format!("({number}) {step}")).collect();
        let caveat = doubts.ways_out(self.model);
        let message = format!("dead end: no goal can be reached after these steps{caveat}: {}", told.join("; "));
        let last = steps.last()?;
        let finding = match words::subject(
            self.model,
            *events.iter().rfind(|&&event| words::is_told(survey, self.model, event))?,
        ) {
            Some(thing) => survey.finding_at(Severity::Warning, message, thing),
            None => {
                let screen = survey.screens.iter().position(|screen| screen.name() == last.screen)?;
                survey.finding(Severity::Warning, message, screen, Some(last.position))
            }
        };
        Some(WorldProblem { steps, ..finding })
    }

    /// Reports that there is no win: as a fact, unless something that the model leaves out might bring one.
    fn tell_loss(&self, goal: usize, doubts: &Doubts, explored: Result<(), GaveUp>, report: &mut WorldReport) {
        let unexplored = || explored.err().filter(|_| self.survey.placed.iter().any(|placed| placed.role.unknown));
        let hope = doubts.hope(self.survey, self.model);
        let hope =
            hope.or_else(|| unexplored().map(|GaveUp| ", unless an undeclared effect of some type helps".to_owned()));
        let obstacles = self.obstacles();
        let explain = |&thing: &usize| {
            format!("{} {}", self.survey.name(thing), words::obstacle(&self.survey.placed[thing].role))
        };
        let mut causes = Vec::from_iter(obstacles.iter().take(MOST_OBSTACLES).map(explain));
        let (seen, has_none) = (&self.search.seen, causes.is_empty());
        causes.extend(has_none.then(|| format!("no way leads to {}", self.survey.name(goal))));
        let remark = |(thing, it): (usize, &Placed)| match &it.role {
            _ if !seen.screens[it.screen] || seen.things.has_used(thing) => None,
            Role { workings: Workings::Hazard(_), barrier: Some(_), .. } if has_none => Some(explain(&thing)),
            Role { needs_hit: None, with_one_of: Some(_), .. } if self.model.things[thing].has_effect() => {
                Some(format!("{} cannot be defeated with no weapon", self.survey.name(thing)))
            }
            _ => None,
        };
        causes.extend(self.survey.placed.iter().enumerate().find_map(remark));
        let cause = causes.join("; ");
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
            for goal in region.uses.iter().map(|way| way.thing).filter(|&thing| leads_to_a_win(model, thing)) {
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

    fn unreached_screens(&self, doubts: &Doubts) -> impl Iterator<Item = WorldProblem> {
        let (survey, caveat) = (self.survey, doubts.caveat(self.model));
        (0..survey.screens.len()).filter(|&screen| !self.search.seen.screens[screen]).map(move |screen| {
            let message = format!("the screen {:?} cannot be reached{caveat}", survey.screens[screen].name());
            survey.finding(Severity::Warning, message, screen, None)
        })
    }

    /// The treasure that is out of reach, but for that on screens that are so as a whole.
    fn unreached_treasure(&self, doubts: &Doubts) -> impl Iterator<Item = WorldProblem> {
        let (survey, seen, caveat) = (self.survey, &self.search.seen, doubts.caveat(self.model));
        let treasure = survey.placed.iter().enumerate().filter(|(_, placed)| placed.role.treasure && !placed.role.wins);
        treasure.filter(|&(thing, placed)| seen.screens[placed.screen] && !seen.things.has_used(thing)).map(
            move |(thing, _)| {
                survey.finding_at(Severity::Warning, format!("{} cannot be reached{caveat}", survey.name(thing)), thing)
            },
        )
    }
}
