//! The `check` command: what a world holds, and all that is wrong with it.

use super::print;
use crate::base::{Error, Result};
use crate::formats::worlds::{Problem, Reading, Severity};
use crate::game::Game;
use serde::Serialize;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

/// Its flags.
#[derive(clap::Args)]
pub(super) struct Args {
    /// A world file, a Tiled map or an LDtk project; without one, the game's own
    world: Option<PathBuf>,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

/// What the check finds. `--json` prints it as it stands.
#[derive(Serialize)]
struct Report {
    screens: usize,
    objects: usize,
    solid_tiles: usize,
    /// Unknown if there is no goal, or if the search gives up.
    winnable: Option<bool>,
    /// What the search took on trust.
    assumed: Vec<String>,
    problems: Vec<Finding>,
    /// What was taken for walls and for the start.
    notes: Vec<String>,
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
}

/// Prints the check. It fails only if there are errors.
pub(super) fn run(game: Game, args: Args) -> Result<ExitCode> {
    // A game with no world file plays on one open screen.
    let arena = || Report { screens: 1, ..Report::of(Reading::default()) };
    let report = super::reading(&game, args.world.as_deref()).map_or_else(arena, Report::of);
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
    /// Gathers all that is known of a world. Whatever searches its plan adds its findings here.
    fn of(reading: Reading) -> Report {
        Report {
            screens: reading.plan.as_ref().map_or(0, |plan| plan.screens.len()),
            objects: reading.objects,
            solid_tiles: reading.solid_tiles,
            winnable: None,
            assumed: Vec::new(),
            problems: reading.problems.into_iter().map(Finding::of).collect(),
            notes: reading.notes,
        }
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
        lines.extend(self.winnable.map(|can| format!("the world {} be won", if can { "can" } else { "cannot" })));
        lines.extend(self.assumed.iter().map(|assumption| format!("assumed: {assumption}")));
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
    fn of(problem: Problem) -> Finding {
        Finding {
            severity: problem.severity.name(),
            message: problem.error.to_string(),
            line: problem.error.line(),
            screen: problem.screen,
            position: problem.position.map(|position| [position.x, position.y]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::worlds::{Options, read_text};

    fn report(map: &str) -> Report {
        Report::of(read_text("cave.toml", &format!("format = 1\n[screens.cave]\nmap = '{map}'"), &Options::default()))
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
