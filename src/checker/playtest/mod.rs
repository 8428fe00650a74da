//! The playtest report: one page that shows how a world plays, with no script and nothing to fetch.

pub(crate) mod figures;
mod map;
mod tables;

use super::WorldReport;
use super::bot::testers::Playthrough;
use super::bot::{Attempt, Chapter};
use super::survey::Survey;
use crate::base::{Vec2, as_html, capitalised};
use crate::game::Game;
use crate::sim::World;
use figures::{Patch, ScreenCost, SortResult};

/// How every report begins, so that a later one may replace it and no other page.
pub(crate) const BEGINNING: &str = "<!DOCTYPE html>\n<meta name=\"generator\" content=\"adventure playtest\">\n";

/// All that a playtest has found.
pub(crate) struct Findings {
    pub story: Vec<Chapter>,
    /// How many players had the time to play.
    pub players: usize,
    pub sorts: Vec<SortResult>,
    /// One for each screen.
    pub costs: Vec<ScreenCost>,
    pub patches: Vec<Patch>,
    pub treasure: Vec<Treasure>,
}

impl Findings {
    /// Has players of limited skill go the way of `attempt` through `game`.
    pub fn of(game: &Game, attempt: &Attempt) -> Findings {
        let (world, players) = (game.world(), attempt.playtest());
        let story = attempt.story();
        Findings {
            players: players.len(),
            sorts: figures::sorts(&players),
            costs: figures::costs(world, &players, &story),
            patches: figures::patches(world, &players),
            treasure: treasure(world, &players, attempt.end()),
            story,
        }
    }
}

/// A thing whose role says that it is treasure.
pub(crate) struct Treasure {
    pub name: String,
    pub screen: usize,
    pub at: Vec2,
    /// How many of the players took it.
    finders: usize,
    /// Whether the bot did, on its way.
    is_on_the_way: bool,
}

impl Treasure {
    /// Whether nobody took it.
    pub fn is_unfound(&self) -> bool {
        self.finders == 0 && !self.is_on_the_way
    }
}

/// Has players of limited skill go the way of `attempt` through `game`, and gives the page. `model` is the checker's word.
pub(crate) fn page(game: &Game, model: &WorldReport, attempt: &Attempt) -> String {
    let findings = Findings::of(game, attempt);
    let file = game.own_world().and_then(|(path, _)| path.file_name()).map(|name| name.to_string_lossy());
    let is_untitled = game.window_title() == crate::game::UNTITLED;
    let title = as_html(file.as_deref().filter(|_| is_untitled).unwrap_or(game.window_title()));
    let overruled = model.loss.filter(|_| attempt.played.won());
    let problems = model.problems.iter().enumerate().filter(|&(index, _)| Some(index) != overruled);
    let problems: String = problems.map(|(_, it)| format!("<li>{}</li>\n", as_html(&it.to_string()))).collect();
    let sections = [
        ("The world", map::draw(game, &findings)),
        ("The order in which it opens", tables::story(game, &findings)),
        ("Players of limited skill", tables::players(&findings)),
        ("Where health and time go", tables::screens(game, &findings)),
        ("Treasure that none found", tables::treasure(&findings)),
        (
            "What the checker says",
            if problems.is_empty() { "<p>No problems.</p>".to_owned() } else { format!("<ul>\n{problems}</ul>") },
        ),
    ];
    let body: String = sections.iter().map(|(heading, body)| format!("<h2>{heading}</h2>\n{body}\n")).collect();
    let (style, verdict) = (include_str!("style.css"), as_html(&capitalised(&attempt.played)));
    format!(
        "{BEGINNING}<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n\
         <title>Playtest of {title}</title>\n<style>\n{style}</style>\n\
         <h1>Playtest of {title}</h1>\n<p class=\"verdict\">{verdict}.</p>\n{body}"
    )
}

/// The treasure of the game in `start`, and who had taken it by their end.
fn treasure(start: &World, players: &[Playthrough], bots_end: &World) -> Vec<Treasure> {
    let survey = Survey::of_game(start, false);
    let found = survey.placed.iter().enumerate().filter(|(_, it)| it.role.treasure).filter_map(|(index, placed)| {
        let id = placed.id?;
        let is_taken = |end: &World| end.behavior_of(id).is_none_or(|behavior| !behavior.role().treasure);
        let finders = players.iter().filter(|player| is_taken(&player.end)).count();
        let (screen, at) = (placed.screen, placed.position);
        Some(Treasure { name: survey.name(index), screen, at, finders, is_on_the_way: is_taken(bots_end) })
    });
    found.collect()
}
