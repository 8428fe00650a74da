//! The world checker, which finds out whether a world can be won without playing it.
//!
//! A [`Survey`] has the role of each thing that the file places, which an `outlook` takes apart into plain needs and
//! gifts. From those comes a `model`, a small graph, whose states the search goes through. `verdict` turns what that
//! finds into the report. The `bot` answers the same question by playing.

pub(crate) mod bot;
mod cues;
mod doubts;
mod generator;
mod grounds;
#[cfg(feature = "editor")]
pub(crate) mod head_start;
mod mentions;
mod model;
mod names;
mod outlook;
mod placed;
pub(crate) mod playtest;
mod report;
mod resolving;
mod saves;
mod search;
mod sheets;
pub(crate) mod stopping;
mod survey;
pub(crate) mod texts;
mod theme;
mod verdict;
mod words;

pub use generator::Generator;
#[cfg(all(test, feature = "editor"))]
pub(crate) use mentions::all_mentions;
pub use report::{RouteStep, WorldProblem, WorldReport};

use crate::base::Error;
use crate::formats::worlds::{Problem, Reading};
use crate::game::Game;
use outlook::Outlook;
use std::path::Path;
use survey::Survey;
use verdict::Case;

/// How many findings of one kind are listed.
const MOST_OF_A_KIND: usize = 50;
/// How near a hole the player's middle may come, in pixels.
const RIM: f32 = 1.5;

impl Game {
    /// Checks the world in a file as `adventure check` does, with this game's types and player.
    ///
    /// The game is not changed. A file that cannot be read gives a report with that error.
    ///
    /// ```no_run
    /// # use adventure::prelude::*;
    /// let report = Game::new().check_world("assets/world.toml");
    /// assert!(report.problems().is_empty(), "{report}");
    /// assert_eq!(report.winnable(), Some(true));
    /// ```
    pub fn check_world(&self, path: impl AsRef<Path>) -> WorldReport {
        check(self, &self.read_world(path.as_ref(), None)).in_file(path.as_ref())
    }

    /// Checks the world in `text`, as if it were the file at `name`.
    ///
    /// ```
    /// # use adventure::prelude::*;
    /// let text = r#"
    ///     format = 1
    ///     [screens.hall]
    ///     map = "@...."
    ///     entities = [{ type = "door", at = [2, 0], locked = true }, { type = "goal", at = [4, 0] }]
    /// "#;
    /// let report = Game::new().check_world_text("hall.toml", text);
    /// assert_eq!(report.winnable(), Some(false));
    /// assert!(report.problems()[0].message().ends_with("needs 1 key"));
    /// ```
    pub fn check_world_text(&self, name: impl AsRef<Path>, text: &str) -> WorldReport {
        check(self, &self.read_world(name.as_ref(), Some(text))).in_file(name.as_ref())
    }
}

/// Checks a world that has been read, with the types and the player of `game`.
pub(crate) fn check(game: &Game, reading: &Reading) -> WorldReport {
    let mut report = check_play(game, reading);
    // A game with no world file has a theme and words all the same.
    if reading.plan.is_some() || reading.problems.is_empty() {
        let (mut previewed, mut canvas) = (game.clone(), crate::formats::assets::canvas());
        reading.plan.iter().for_each(|plan| previewed.preview_world(plan));
        report.problems.extend(theme::faults(previewed.world(), reading, &mut canvas));
        texts::review(game, previewed.world(), reading, &mut canvas, &mut report);
    }
    report
}

/// Checks what bears on how the world in `text` plays, as if it were the file at `name`.
fn check_draft(game: &Game, name: &str, text: &str) -> WorldReport {
    check_play(game, &game.read_world(name.as_ref(), Some(text))).in_file(name.as_ref())
}

/// Checks all but the theme and the words.
fn check_play(game: &Game, reading: &Reading) -> WorldReport {
    let problems = reading.problems.iter().cloned().map(WorldProblem::from).collect();
    let mut report = WorldReport { problems, ..WorldReport::default() };
    let Some(plan) = &reading.plan else { return report };
    let mut previewed = game.clone();
    previewed.preview_world(plan);
    let world = previewed.world();
    let names::Findings { wrong, suspect } = names::wrong_names(world, reading, plan);
    let (wrong, doubtful): (Vec<_>, Vec<_>) = wrong.into_iter().partition(WorldProblem::is_error);
    report.hints = suspect.into_iter().take(MOST_OF_A_KIND).collect();
    add_some(&mut report, wrong.into_iter(), "names are wrong");
    let survey = Survey::new(&previewed.cx, reading, plan, doubts::has_own_code(game, world));
    report.has_goal = survey.placed.iter().any(|placed| placed.role.wins);
    add_some(&mut report, survey.misplaced(), "things are in a wall or off their screen");
    let (quick, faults) = Case::new(&survey, Outlook::Quick);
    add_some(&mut report, faults.into_iter(), "exits are at fault");
    quick.inspect(|quick| verdict::judge(&survey, quick, true, &mut report));
    add_some(&mut report, doubtful.into_iter(), "names may be wrong");
    report
}

/// Adds the first of `findings`, and a line that says how many more of them `what`.
fn add_some(report: &mut WorldReport, mut findings: impl Iterator<Item = WorldProblem>, what: &str) {
    report.problems.extend(findings.by_ref().take(MOST_OF_A_KIND));
    if let Some(next) = findings.next() {
        let error = Error::new(format!("{} more {what}", 1 + findings.count()));
        report.problems.push(Problem { error, ..next.problem }.into());
    }
}
