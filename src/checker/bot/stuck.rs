//! Saying how far the bot got, and what barred the way.

use super::map::{Chart, Thing};
use super::search::Node;
use crate::base::Vec2;
use crate::checker::survey::Survey;
use crate::checker::words;
use crate::content::{Barrier, Blow};
use crate::sim::World;
use serde::Serialize;
use std::fmt;

/// How many obstacles are named.
const MOST_NAMED: usize = 4;

/// The furthest game of a search that found no win.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Stuck {
    pub screen: String,
    /// Where the player is, in pixels.
    pub position: [f32; 2],
    /// On how many screens they have been, and how many there are.
    pub screens_reached: usize,
    pub screens: usize,
    /// What they hold, in words.
    pub holding: Vec<String>,
    /// What is in their way, a sentence each.
    pub barred_by: Vec<String>,
    /// The same spot as a world file would give it.
    #[serde(skip)]
    spot: String,
}

impl Stuck {
    /// How the game of `node` stands.
    pub(super) fn at(node: &Node) -> Self {
        let (world, Vec2 { x, y }) = (&*node.cx, node.cx.player().position());
        let survey = Survey::of_game(world, false);
        Stuck {
            screen: world.screen().name().to_owned(),
            position: [x, y],
            screens_reached: node.screens_reached().max(1),
            screens: world.screens.len(),
            holding: world.progress.items.iter().map(|(item, &count)| world.describe_item(item, count)).collect(),
            barred_by: obstacles(world, &survey),
            spot: survey.spot(world.facts.screen, Vec2::new(x, y)),
        }
    }
}

/// What stands between the player and more of the world.
fn obstacles(world: &World, survey: &Survey) -> Vec<String> {
    let (chart, mut found) = (Chart::new(world), Vec::new());
    for charted in chart.rooms() {
        let room = &charted.room;
        let is_awaited = room.things.iter().any(|thing| thing.role.needs_clear_screen);
        for thing in &room.things {
            let (role, is_near) = (&thing.role, !charted.beside(world, thing).is_empty());
            let mut beyond =
                crate::base::Direction::ALL.into_iter().filter_map(|it| room.beside(room.stand_at(thing.at()), it));
            let hides = beyond.any(|stand| room.ways[stand].cost().is_some() && charted.cost(stand).is_none());
            let is_gate =
                role.barrier.is_some_and(|it| it != Barrier::Always) || thing.is_blocking && !thing.has_gift();
            let is_way =
                is_gate && (hides || thing.is_door() && !thing.is_ready) || role.leads_to.is_some() && !thing.is_ready;
            let (rank, why) = if thing.is_foe && (is_awaited || thing.has_gift()) {
                (2, "was not defeated".to_owned())
            } else if is_near && (role.wins || is_way) {
                (usize::from(!role.wins), why_not(thing))
            } else if !is_near && thing.is_useful(world) && !role.from_anywhere {
                (3 + usize::from(role.wins), "is out of reach".to_owned())
            } else {
                continue;
            };
            found.push((rank, thing, why));
        }
    }
    found.sort_by_key(|(rank, ..)| *rank);
    let mut told: Vec<String> = found
        .iter()
        .take(MOST_NAMED)
        .filter_map(|(_, thing, why)| Some(format!("{} {why}", survey.name_of(thing.id())?)))
        .collect();
    if told.is_empty() {
        let goal = survey.placed.iter().position(|placed| placed.role.wins);
        let none = || "nothing in the world says that it wins, and the rules gave no win".to_owned();
        told.push(goal.map_or_else(none, |goal| format!("no way was found to {}", survey.name(goal))));
    }
    told
}

/// Why a thing that can be walked up to stops the player.
fn why_not(thing: &Thing) -> String {
    match &thing.role.needs_hit {
        _ if thing.is_sturdy && !thing.can_lift => "is too heavy".to_owned(),
        _ if !thing.is_ready => words::obstacle(&thing.role),
        Some(Blow::Tagged(tag)) => format!("needs a hit tagged {tag:?}"),
        Some(Blow::Ranged) => "needs a hit from afar".to_owned(),
        _ if thing.role.wins => "looks to be in reach, but every try to get there failed".to_owned(),
        _ => "is in the way".to_owned(),
    }
}

impl fmt::Display for Stuck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Stuck { spot, screens_reached, screens, holding, barred_by, .. } = self;
        let holding = if holding.is_empty() { "nothing".to_owned() } else { words::list(holding.iter().cloned()) };
        write!(f, "at {spot}, having been on {screens_reached} of {screens} screens and holding {holding}")?;
        write!(f, ": {}", barred_by.join("; "))
    }
}
