//! What the checker has to say.

use crate::base::Vec2;
use crate::formats::worlds::{Problem, Severity};
use std::fmt;
use std::path::Path;

/// How a finding begins which says that the search cannot tell.
pub(super) const UNKNOWN: &str = "it is not known whether a goal can be reached";

/// What [`Game::check_world`](crate::Game::check_world) found. It prints as `adventure check` prints it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WorldReport {
    pub(crate) problems: Vec<WorldProblem>,
    /// What looks wrong, and may be right.
    pub(crate) hints: Vec<WorldProblem>,
    pub(crate) winnable: Option<bool>,
    pub(crate) assumed: Vec<String>,
    pub(crate) route: Vec<RouteStep>,
    pub(crate) has_goal: bool,
    pub(crate) states: usize,
    /// The index of the problem which says that no win was found, if there is one.
    pub(crate) loss: Option<usize>,
}

/// An error or a warning about a world. It prints with its file and line.
#[derive(Clone, Debug, PartialEq)]
pub struct WorldProblem {
    pub(crate) problem: Problem,
    pub(crate) steps: Vec<RouteStep>,
}

/// One thing that the player does on a way through a world.
#[derive(Clone, Debug, PartialEq)]
pub struct RouteStep {
    pub(crate) words: String,
    pub(crate) screen: String,
    pub(crate) position: Vec2,
}

impl WorldReport {
    /// All that is wrong: first with the file, then with the world in it.
    pub fn problems(&self) -> &[WorldProblem] {
        &self.problems
    }

    /// Whether any problem is an error.
    pub fn has_errors(&self) -> bool {
        self.problems.iter().any(WorldProblem::is_error)
    }

    /// Whether a goal can be reached, granted what is [`assumed`](Self::assumed).
    ///
    /// It is `None` if there is no goal, or if the checker cannot tell.
    pub fn winnable(&self) -> Option<bool> {
        self.winnable
    }

    /// What the search took on trust, a sentence each.
    pub fn assumed(&self) -> &[String] {
        &self.assumed
    }

    /// A way from the start to a goal. It is empty unless the world is winnable.
    pub fn route(&self) -> &[RouteStep] {
        &self.route
    }

    /// How many states the search looked at.
    pub fn states(&self) -> usize {
        self.states
    }

    /// The verdict, in one sentence.
    pub fn summary(&self) -> String {
        let verdict = match self.winnable {
            Some(true) if self.assumed.is_empty() => "The world can be won.",
            Some(true) => "The world can be won, if what is assumed holds.",
            Some(false) => "No goal can be reached.",
            None if self.has_goal => "The checker cannot tell whether the world can be won.",
            None if self.has_errors() => "The world has errors.",
            None => "The world has no goal.",
        };
        verdict.to_owned()
    }
}

impl WorldProblem {
    /// Whether it fails the check. If not, it is a warning.
    pub fn is_error(&self) -> bool {
        self.problem.severity == Severity::Error
    }

    /// What is wrong, without the file and the line.
    pub fn message(&self) -> &str {
        self.problem.error.message()
    }

    /// Its line in the file, counted from 1, if that is known.
    pub fn line(&self) -> Option<u32> {
        self.problem.error.line()
    }

    /// The name of the screen that it is on.
    pub fn screen(&self) -> Option<&str> {
        self.problem.screen.as_deref()
    }

    /// Where it is on that screen, in pixels.
    pub fn position(&self) -> Option<Vec2> {
        self.problem.position
    }

    /// For a dead end, the steps that lead into it. The last is the one that cannot be undone.
    pub fn steps(&self) -> &[RouteStep] {
        &self.steps
    }
}

impl RouteStep {
    /// What to do, such as `pick up the key at [3, 1] in "meadow"`.
    pub fn words(&self) -> &str {
        &self.words
    }

    /// The name of the screen where it is done.
    pub fn screen(&self) -> &str {
        &self.screen
    }

    /// Where on that screen, in pixels: the thing that is used, or the spot at the side that is left.
    pub fn position(&self) -> Vec2 {
        self.position
    }
}

impl From<Problem> for WorldProblem {
    fn from(problem: Problem) -> Self {
        WorldProblem { problem, steps: Vec::new() }
    }
}

impl fmt::Display for WorldProblem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.problem.error.fmt(f)
    }
}

impl fmt::Display for RouteStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words)
    }
}

impl WorldReport {
    /// Names the world's file in each problem that names no other.
    pub(crate) fn in_file(mut self, path: &Path) -> Self {
        for WorldProblem { problem, .. } in self.problems.iter_mut().chain(&mut self.hints) {
            problem.error = problem.error.clone().in_file(path);
        }
        self
    }

    /// Takes in that the bot has won, which needs nothing to be assumed and overrules the search.
    pub(crate) fn take_as_won(&mut self) {
        (self.winnable, self.assumed) = (Some(true), Vec::new());
        self.hints.retain(|hint| !hint.message().starts_with(UNKNOWN));
        if let Some(mut loss) = self.loss.take().map(|index| self.problems.remove(index)) {
            let words = format!("the bot won all the same, though by the things' roles {}", loss.message());
            loss.problem.error = loss.problem.error.with_message(words);
            self.hints.push(loss);
        }
    }

    /// The verdict, the route and the assumptions, as lines of text.
    pub(crate) fn verdict(&self) -> String {
        let mut lines = vec![self.summary()];
        lines.extend(self.route.iter().enumerate().map(|(index, step)| format!("{:>4}. {step}", index + 1)));
        lines.extend(self.assumed.iter().map(|assumption| format!("assumed: {assumption}")));
        lines.join("\n")
    }
}

impl fmt::Display for WorldReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for finding in &self.problems {
            writeln!(f, "{}: {finding}", finding.problem.severity.name())?;
        }
        self.hints.iter().try_for_each(|hint| writeln!(f, "note: {hint}"))?;
        f.write_str(&self.verdict())
    }
}
