//! The `check` command: what a world holds, and all that is wrong with it.

mod play;

pub(super) use play::{progress_bar, show};

use super::print;
use crate::base::{Error, Result};
use crate::checker::{self, RouteStep, WorldReport};
use crate::formats::worlds::{Reading, Severity};
use crate::game::Game;
use crate::testing::save_files;
use serde::Serialize;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Its flags.
#[derive(clap::Args)]
pub(super) struct Args {
    /// A world file, a Tiled map or an LDtk project; without one, the game's own
    world: Option<PathBuf>,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    /// Also check that these saves, or those in these folders, load and can still be won
    #[arg(long, value_name = "FILES", num_args = 1..)]
    saves: Vec<PathBuf>,
    #[command(flatten)]
    bot: play::Args,
    #[command(flatten)]
    guesses: super::guesses::Args,
}

/// What the check finds. `--json` prints it as it stands.
#[derive(Serialize)]
struct Report {
    screens: usize,
    objects: usize,
    solid_tiles: usize,
    /// Unknown if there is no goal, or if the checker cannot tell.
    winnable: Option<bool>,
    /// What the search took on trust.
    assumed: Vec<String>,
    problems: Vec<Finding>,
    /// What was taken for walls and for the start, and names that look misspelt but may be right.
    notes: Vec<String>,
    /// A way to win, if there is one.
    route: Vec<Step>,
    /// How many states the search looked at.
    states: usize,
    /// One for each of `--saves`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    saves: Vec<SaveReport>,
    /// What the bot did, with `--play`.
    #[serde(skip_serializing_if = "Option::is_none")]
    played: Option<play::Playing>,
    /// The verdict, the route and the assumptions in words.
    #[serde(skip)]
    verdict: Option<String>,
}

/// What the check finds of a save. Its problems are among the world's.
#[derive(Serialize)]
struct SaveReport {
    file: String,
    winnable: Option<bool>,
    assumed: Vec<String>,
    route: Vec<Step>,
    /// The verdict in words.
    #[serde(skip)]
    verdict: &'static str,
}

/// A problem as it is printed.
#[derive(Serialize)]
struct Finding {
    severity: &'static str,
    /// The place and the cause.
    message: String,
    line: Option<u32>,
    screen: Option<String>,
    position: Option<[f32; 2]>,
    /// The way into a dead end.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    steps: Vec<Step>,
}

/// A step of a route as it is printed.
#[derive(Serialize)]
struct Step {
    words: String,
    screen: String,
    position: [f32; 2],
}

/// Prints the check. It fails only if there are errors.
pub(super) fn run(game: Game, args: Args) -> Result<ExitCode> {
    let game = args.guesses.correct(game, args.world.as_deref())?;
    let game = super::beside(game, args.world.as_deref());
    let path = args.world.as_deref().or(game.own_world().map(|(path, _)| path)).unwrap_or(Path::new(""));
    let reading = super::reading(&game, args.world.as_deref());
    let (is_arena, reading) = (reading.is_none(), reading.unwrap_or_default());
    let mut found = checker::check(&game, &reading).in_file(path);
    let files = if args.saves.is_empty() { Vec::new() } else { save_files(&args.saves)? };
    let is_loaded = args.bot.play || !files.is_empty();
    let loaded = match is_loaded.then(|| super::prepared(game.clone(), args.world.as_deref(), args.bot.seed)) {
        Some(Err(error)) if !found.has_errors() => return Err(error),
        loaded => loaded.and_then(Result::ok),
    };
    let played =
        loaded.as_ref().filter(|_| args.bot.play).map(|game| play::run(game, &found, &args.bot)).transpose()?;
    if played.as_ref().is_some_and(|played| played.won) {
        found.take_as_won();
    }
    let mut report = Report::of(found, reading);
    // A game with no world file plays on one open screen.
    report.screens += usize::from(is_arena);
    played.into_iter().for_each(|played| report.add_play(played, path));
    match &loaded {
        Some(game) => files.iter().for_each(|file| report.add_save(file, game.check_save(file))),
        None => {
            let skipped = [(!files.is_empty(), "no save was checked"), (args.bot.play, "the bot did not play")];
            let skipped = skipped.into_iter().filter(|&(was_asked, _)| was_asked);
            report.notes.extend(skipped.map(|(_, what)| format!("note: {what}, since the world does not load")));
        }
    }
    if args.json {
        print(serde_json::to_string(&report).map_err(|error| Error::new(error.to_string()))?)?;
    } else {
        for problem in &report.problems {
            // A closed pipe leaves nowhere to report to.
            writeln!(std::io::stderr(), "{}: {}", problem.severity, problem.message).ok();
        }
        print(report.summary())?;
    }
    Ok(if report.count(Severity::Error) == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

impl Report {
    /// Gathers what was `found` of a world, and what its `reading` says.
    fn of(found: WorldReport, reading: Reading) -> Report {
        Report {
            screens: reading.plan.as_ref().map_or(0, |plan| plan.screens.len()),
            objects: reading.objects,
            solid_tiles: reading.solid_tiles,
            verdict: (found.has_goal || !found.assumed.is_empty()).then(|| found.verdict()),
            winnable: found.winnable,
            assumed: found.assumed,
            problems: found.problems.into_iter().map(Finding::of).collect(),
            route: found.route.into_iter().map(Step::of).collect(),
            states: found.states,
            saves: Vec::new(),
            played: None,
            notes: reading.notes.into_iter().chain(found.hints.iter().map(|hint| format!("note: {hint}"))).collect(),
        }
    }

    /// Adds what the bot did in the world at `path`.
    fn add_play(&mut self, mut played: play::Playing, path: &Path) {
        for (words, stuck) in played.faults.drain(..) {
            let error = if path.as_os_str().is_empty() { Error::new(words) } else { Error::new(words).in_file(path) };
            let (screen, position) = stuck.map(|stuck| (stuck.screen, stuck.position)).unzip();
            let (severity, message) = (Severity::Error.name(), error.to_string());
            self.problems.push(Finding { severity, message, line: None, screen, position, steps: Vec::new() });
        }
        self.played = Some(played);
    }

    /// Adds what was `found` of the save in `file`.
    fn add_save(&mut self, file: &Path, found: WorldReport) {
        let verdict = match found.winnable {
            Some(true) if found.assumed.is_empty() => "can be won",
            Some(true) => "can be won, if what is assumed holds (--json lists that)",
            Some(false) => "cannot be won",
            None if found.has_errors() => "cannot be played on",
            None if found.has_goal => "loads, and the checker cannot tell whether it can be won",
            None => "loads, and has no goal",
        };
        self.problems.extend(found.problems.into_iter().map(Finding::of));
        let (file, route) = (file.display().to_string(), found.route.into_iter().map(Step::of).collect());
        self.saves.push(SaveReport { file, winnable: found.winnable, assumed: found.assumed, route, verdict });
    }

    fn count(&self, severity: Severity) -> usize {
        self.problems.iter().filter(|problem| problem.severity == severity.name()).count()
    }

    /// The lines that follow the problems.
    fn summary(&self) -> String {
        let counted = |count: usize, noun: &str| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
        let mut lines = Vec::new();
        if self.screens > 0 {
            let counts = [(self.screens, "screen"), (self.objects, "object"), (self.solid_tiles, "solid tile")];
            lines.push(counts.map(|(count, noun)| counted(count, noun)).join(", "));
        }
        lines.extend(self.notes.iter().cloned());
        lines.extend(self.verdict.clone());
        lines.extend(self.played.iter().flat_map(|played| played.lines.clone()));
        lines.extend(self.saves.iter().map(|save| format!("{}: {}", save.file, save.verdict)));
        lines.push(match (self.count(Severity::Error), self.count(Severity::Warning)) {
            (0, 0) => "passed".to_owned(),
            (0, warnings) => format!("passed, with {}", counted(warnings, "warning")),
            (errors, 0) => format!("failed, with {}", counted(errors, "error")),
            (errors, warnings) => {
                format!("failed, with {} and {}", counted(errors, "error"), counted(warnings, "warning"))
            }
        });
        lines.join("\n")
    }
}

impl Finding {
    fn of(checker::WorldProblem { problem, steps }: checker::WorldProblem) -> Finding {
        Finding {
            severity: problem.severity.name(),
            message: problem.error.to_string(),
            line: problem.error.line(),
            screen: problem.screen,
            position: problem.position.map(|position| [position.x, position.y]),
            steps: steps.into_iter().map(Step::of).collect(),
        }
    }
}

impl Step {
    fn of(RouteStep { words, screen, position }: RouteStep) -> Step {
        Step { words, screen, position: [position.x, position.y] }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::worlds::{Options, read_text};

    fn report(map: &str) -> Report {
        let reading =
            read_text("cave.toml", &format!("format = 1\n[screens.cave]\nmap = '{map}'"), &Options::default());
        Report::of(checker::check(&Game::new(), &reading).in_file(Path::new("cave.toml")), reading)
    }

    #[test]
    fn a_sound_world_is_counted_and_passes() {
        assert_eq!(report("#@~#").summary(), "1 screen, 0 objects, 2 solid tiles\npassed");
    }

    #[test]
    fn the_json_gives_each_problem_its_severity_and_its_place() {
        let json = serde_json::to_value(report("#@X#")).unwrap();
        assert_eq!(json["problems"][0]["severity"], "error");
        assert!(json["problems"][0]["message"].as_str().unwrap().starts_with("cave.toml:3:10: no tile is called"));
        assert_eq!(json["problems"][0]["position"], serde_json::json!([40.0, 8.0]));
        assert_eq!(json.get("winnable"), Some(&serde_json::Value::Null));
    }
}
