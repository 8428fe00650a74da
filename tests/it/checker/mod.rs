//! The world checker, against small worlds whose answers are plain, a brute-force search, and the real game.

mod bot;
mod bot_commands;
mod brute_force;
mod cases;
mod dungeon;
mod generated;
mod judged;
mod roles;
mod scale;
mod verbs;
mod verbs_bot;
mod walker;
pub mod whole_kit;

use adventure::{Game, WorldProblem, WorldReport};

/// A world file with no random monsters, whose screens are `(name, rows split by /, further lines)`.
fn world(screens: &[(&str, &str, &str)]) -> String {
    let screen = |&(name, map, rest): &(&str, &str, &str)| {
        format!("[screens.{name}]\nmap = \"\"\"\n{}\n\"\"\"\n{rest}\n", map.replace('/', "\n"))
    };
    format!("format = 1\n[rules]\nspawning = false\n{}", screens.iter().map(screen).collect::<String>())
}

/// The `entities` line for things written as `type column row` and any further keys.
fn things(things: &[impl AsRef<str>]) -> String {
    let thing = |thing: &str| {
        let parts: Vec<&str> = thing.splitn(4, ' ').collect();
        let more = parts.get(3).map_or(String::new(), |more| format!(", {more}"));
        format!("  {{ type = {:?}, at = [{}, {}]{more} }},\n", parts[0], parts[1], parts[2])
    };
    format!("entities = [\n{}]", things.iter().map(|text| thing(text.as_ref())).collect::<String>())
}

/// A world of one screen, called `a`.
fn room(map: &str, placed: &[&str]) -> String {
    world(&[("a", map, &things(placed))])
}

fn check(text: &str) -> WorldReport {
    Game::new().check_world_text("w.toml", text)
}

fn dead_end(report: &WorldReport) -> Option<&WorldProblem> {
    report.problems().iter().find(|problem| problem.message().contains("dead end"))
}

/// Each problem, as `error: message` or `warning: message`.
fn problems(report: &WorldReport) -> Vec<String> {
    let line = |problem: &WorldProblem| {
        format!("{}: {}", if problem.is_error() { "error" } else { "warning" }, problem.message())
    };
    report.problems().iter().map(line).collect()
}
