//! What the model leaves out, and whether that could overturn a verdict.

use super::model::{Model, Name, Need, Use, Way};
use super::placed::is_own_name;
use super::search::{Search, Seen};
use super::survey::Survey;
use super::words::list;
use crate::content::built_in::MONEY;
use crate::game::Game;
use crate::sim::{DefaultRules, World};
use std::collections::BTreeSet;

/// What could let a player do more than the model says.
pub(super) struct Doubts {
    /// The types whose role is unknown or incomplete, on the screens that were reached.
    undeclared: BTreeSet<String>,
    /// The counters that are needed somewhere and that come at random.
    random: Vec<usize>,
    /// The monsters that matter and that the player never gets to, on the screens that were reached.
    aloof: Vec<usize>,
    /// Whether a shot at an angle might strike something that the player has not used.
    long_shots: bool,
    /// What is needed and that nothing placed provides, where the game's own code might.
    unprovided: Vec<String>,
    /// Whether there is a checkpoint, to which a defeat would bring the player back.
    checkpoint: bool,
}

/// Whether the rules or the player of `game` are its own, when it plays `world`.
pub(super) fn has_own_code(game: &Game, world: &World) -> bool {
    world.rules::<DefaultRules>().is_none() || game.has_own_player()
}

impl Doubts {
    /// The doubts about the part of a world that has been `seen`.
    pub fn new(survey: &Survey, model: &Model, seen: &Seen) -> Self {
        let met = || survey.placed.iter().enumerate().filter(|(_, placed)| seen.screens[placed.screen]);
        let undeclared =
            met().filter(|(_, placed)| placed.role.unknown).map(|(_, placed)| placed.class.clone()).collect();
        let mut drops: BTreeSet<&str> =
            met().flat_map(|(_, placed)| &placed.role.may_give).map(String::as_str).collect();
        drops.extend((survey.is_spawning || met().any(|(_, placed)| placed.monster)).then_some(MONEY));
        let random = drops.into_iter().filter_map(|item| model.counter(&Name::Item(item.to_owned()))).collect();
        let is_aloof = |thing: usize| model.things[thing].has_effect() && !seen.things.has_used(thing);
        let aloof =
            met().filter(|&(thing, placed)| placed.monster && is_aloof(thing)).map(|(thing, _)| thing).collect();
        let reached = model.regions.iter().zip(&seen.regions).filter(|(_, seen)| **seen);
        let is_untried = |way: &Use| !seen.things.has_used(way.thing) || !model.things[way.thing].toggles.is_empty();
        let long_shots = reached.flat_map(|(region, _)| &region.long_shots).any(is_untried);

        let provided: BTreeSet<usize> = model.things.iter().flat_map(|thing| thing.outputs()).collect();
        let needs = met().filter(|_| survey.has_own_code).flat_map(|(thing, _)| {
            let thing = &model.things[thing];
            thing.needs.iter().copied().chain(thing.spends.iter().map(|&(item, count)| Need::AtLeast(item, count)))
        });
        let lacking = needs.filter(|&need| !model.start.meets(need) && !provided.contains(&need.counter()));
        let lacking: BTreeSet<usize> = lacking.map(Need::counter).filter(|&it| !is_own(model, it)).collect();
        Doubts {
            undeclared,
            random,
            aloof,
            long_shots,
            checkpoint: survey.has_checkpoint,
            unprovided: lacking.into_iter().map(|counter| named(model, counter)).collect(),
        }
    }

    /// What the search took on trust about these.
    pub fn assumptions(&self, model: &Model) -> impl Iterator<Item = String> {
        let undeclared = self
            .undeclared
            .iter()
            .map(|class| format!("{class:?} neither helps nor hinders in any way that it has not declared"));
        let random = self
            .random
            .iter()
            .map(|&item| format!("no {} comes at random, from a monster or a pot", named(model, item)));
        let unprovided = self.unprovided.iter().map(|name| format!("the game's own code does not provide {name}"));
        undeclared.chain(random).chain(unprovided)
    }

    /// A clause for a warning that any of these might make untrue, or nothing.
    pub fn caveat(&self, model: &Model) -> String {
        unless(self.unknown_code().chain(self.luck(model)).collect())
    }

    /// The same for a dead end.
    pub fn ways_out(&self, model: &Model) -> String {
        let defeat = self.checkpoint.then(|| "a defeat brings the player back to a checkpoint".to_owned());
        unless(self.unknown_code().chain(self.luck(model)).chain(defeat).collect())
    }

    /// For a world in which no win was found, the clause that says how it might yet be won, if it might.
    pub fn hope(&self, survey: &Survey, model: &Model) -> Option<String> {
        let mut reasons: Vec<String> = self.unknown_code().collect();
        if reasons.is_empty() && self.luck(model).next().is_some() {
            let lucky = self.with_luck(survey, model);
            if !matches!(Search::new(&lucky, survey.screens.len()).find_win(), Ok(None)) {
                reasons.extend(self.luck(model));
            }
        }
        (!reasons.is_empty()).then(|| unless(reasons))
    }

    fn unknown_code(&self) -> impl Iterator<Item = String> {
        let types = list(self.undeclared.iter().map(|class| format!("{class:?}")));
        let types = (!types.is_empty()).then(|| format!("an undeclared effect of {types} helps"));
        let lacking = list(self.unprovided.iter().cloned());
        types.into_iter().chain((!lacking.is_empty()).then(|| format!("the game's own code provides {lacking}")))
    }

    fn luck(&self, model: &Model) -> impl Iterator<Item = String> {
        let drops = list(self.random.iter().map(|&item| named(model, item)));
        let drops = (!drops.is_empty()).then(|| format!("random drops of {drops} make up for it"));
        let monsters = "monsters that the player cannot walk up to can be defeated all the same";
        let shots = self.long_shots.then(|| "a shot at an angle strikes what a straight one cannot".to_owned());
        drops.into_iter().chain((!self.aloof.is_empty()).then(|| monsters.to_owned())).chain(shots)
    }

    /// The model with no end of what comes at random, every monster in reach from where its screen is entered, and
    /// every shot at an angle on target.
    fn with_luck(&self, survey: &Survey, model: &Model) -> Model {
        let mut lucky = model.clone();
        for thing in &mut lucky.things {
            thing.spends.retain(|(item, _)| !self.random.contains(item));
            thing.needs.retain(|need| !self.random.contains(&need.counter()));
        }
        lucky.regions.iter_mut().for_each(|region| region.uses.append(&mut region.long_shots));
        let mut monsters = vec![Vec::new(); survey.screens.len()];
        for (thing, placed) in survey.placed.iter().enumerate() {
            if placed.monster && model.things[thing].has_effect() {
                let weapons =
                    placed.role.with_one_of.iter().flatten().map(|item| model.counter(&Name::Item(item.clone())));
                let withs = weapons.chain(placed.role.with_one_of.is_none().then_some(None));
                monsters[placed.screen].extend(withs.map(|with| Use { with, ..Use::plain(thing) }));
            }
        }
        let entered = model.links.iter().filter(|link| link.way != Way::Walk).map(|link| link.to);
        for region in entered.chain([model.start.at]).collect::<BTreeSet<usize>>() {
            lucky.regions[region].uses.extend(&monsters[model.regions[region].screen]);
        }
        lucky.regions.iter_mut().for_each(|region| region.uses.sort_unstable());
        lucky
    }
}

/// The clause that gives `reasons` for doubt, or nothing.
fn unless(reasons: Vec<String>) -> String {
    if reasons.is_empty() { String::new() } else { format!(", unless {}", reasons.join(", or ")) }
}

/// Whether a counter is only the checker's own.
pub(super) fn is_own(model: &Model, counter: usize) -> bool {
    matches!(&model.counters[counter].name, Name::Item(name) | Name::Flag(name) if is_own_name(name))
}

/// What a counter is called in a message.
fn named(model: &Model, counter: usize) -> String {
    match &model.counters[counter].name {
        Name::Item(item) => format!("{item:?}"),
        Name::Flag(flag) => format!("the flag {flag:?}"),
        Name::Defeats(_) => "defeats".to_owned(),
    }
}
