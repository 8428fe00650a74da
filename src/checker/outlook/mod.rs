//! Taking things apart into plain needs and gifts, by how they work.
//!
//! Some of play cannot be put in those terms exactly: a block puzzle, a race, how much a hazard hurts. So the truth is
//! bracketed. A win under the wary outlook is a win, and no win under the hopeful one is none.

mod ammunition;
mod blocks;
mod doors;
mod harm;
mod plates;
mod races;
mod removals;
mod scripts;
mod tiles;

use super::grounds::Feature;
use super::placed::Placed;
use super::survey::Survey;
use crate::content::{Act, Role, Workings};
use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::ops::Range;
use tiles::Tiles;

/// Which way to lean where play cannot be followed exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outlook {
    /// Hopeful, and without what makes a search slow and seldom matters: traps, defeats, and people who move.
    Quick,
    /// In the player's favour.
    Hopeful,
    /// Against the player.
    Wary,
    /// The same, but they may let themselves be defeated, to get back to a checkpoint.
    WaryAndDesperate,
}

/// A survey that is being taken apart, screen by screen.
struct Parts<'a> {
    survey: &'a Survey,
    outlook: Outlook,
    /// The things of the screen in hand, by their numbers in the survey.
    here: Range<usize>,
    tiles: OnceCell<Option<Tiles>>,
    /// Where each of its blocks may be left.
    rests: OnceCell<Vec<[usize; 2]>>,
    /// The health that its hazards take.
    whole_toll: OnceCell<f32>,
    /// The flags that anything needs, each with the value.
    needed: BTreeSet<(&'a str, bool)>,
    /// The things that a script removes.
    removed: BTreeSet<usize>,
    parts: Vec<Placed>,
    /// Whether another outlook would give other parts.
    leans: bool,
}

impl Survey {
    /// The same world in plain parts.
    pub fn seen_as(&self, outlook: Outlook) -> Survey {
        let roles = self.placed.iter().flat_map(|placed| match &placed.role.workings {
            Workings::Person { leaves: Some(role), .. } => vec![&placed.role, role],
            Workings::Hazard(hazard) => vec![&*hazard.when],
            Workings::Script(acts) => {
                Act::all(acts).into_iter().flat_map(Act::conditions).chain([&placed.role]).collect()
            }
            _ => vec![&placed.role],
        });
        let flags = roles.flat_map(Role::with_alternatives).flat_map(|role| &role.needs_flags);
        let needed = flags.map(|(flag, on)| (flag.as_str(), *on)).collect();
        let mut parts = Parts {
            survey: self,
            outlook,
            here: 0..0,
            tiles: OnceCell::new(),
            rests: OnceCell::new(),
            whole_toll: OnceCell::new(),
            needed,
            removed: self.all_removed(),
            parts: Vec::new(),
            leans: false,
        };
        for screen in 0..self.screens.len() {
            let first = parts.parts.len();
            parts.here = parts.here.end..self.placed.partition_point(|placed| placed.screen <= screen);
            (parts.tiles, parts.rests, parts.whole_toll) = Default::default();
            parts.here.clone().for_each(|thing| parts.add(thing));
            parts.add_plates();
            parts.add_harm();
            parts.share_blasts(first);
        }
        parts.run_races();
        parts.count_ammunition();
        let is_wary = matches!(outlook, Outlook::Wary | Outlook::WaryAndDesperate);
        Survey { placed: parts.parts, leans: parts.leans, is_wary, ..self.without_things() }
    }
}

impl<'a> Parts<'a> {
    /// Adds the parts of the thing with this number.
    fn add(&mut self, thing: usize) {
        let (placed, first) = (&self.survey.placed[thing], self.parts.len());
        // How far the player can fly is in doubt too.
        self.leans |= matches!(placed.feature, Some(Feature::Leap(_) | Feature::Grapple(_)));
        match &placed.role.workings {
            _ if placed.only_if_wary.is_some_and(|only| only != self.is_wary()) => {}
            Workings::Latch => self.add_latch(thing),
            &Workings::Door { is_trap, latches } => self.add_door(thing, is_trap, latches),
            Workings::Person { leaves, .. } => self.add_person(thing, leaves.as_deref()),
            Workings::Script(acts) => self.add_script(thing, acts),
            Workings::Block { .. } => self.add_block(thing),
            Workings::Hole { .. } | Workings::Hazard(_) => self.add_hazard(thing),
            Workings::Checkpoint => self.add_checkpoint(thing),
            &Workings::Fades(ticks) => self.add_fading(thing, ticks),
            Workings::Plate { .. } => {}
            _ if placed.is_foe || matches!(placed.role.workings, Workings::Nest) => self.add_foe(thing),
            _ if placed.role.is_shop => self.add_shop(thing),
            _ => self.parts.push(placed.clone()),
        }
        if self.removed.contains(&thing) {
            self.make_removable(thing, first);
        }
    }

    /// Whether doubt goes against the player. Asking notes that there is some.
    fn is_wary(&mut self) -> bool {
        self.leans = true;
        matches!(self.outlook, Outlook::Wary | Outlook::WaryAndDesperate)
    }

    /// The things of the screen in hand, each with its number.
    fn things(&self) -> impl Iterator<Item = (usize, &'a Placed)> + Clone + use<'a> {
        let survey = self.survey;
        self.here.clone().map(move |thing| (thing, &survey.placed[thing]))
    }

    /// That screen tile by tile, unless its walls or the player do not keep to the tiles.
    fn tiles(&self) -> Option<&Tiles> {
        let screen = self.survey.placed.get(self.here.start)?.screen;
        self.tiles.get_or_init(|| Tiles::new(self.survey, screen)).as_ref()
    }
}
