//! Merging a game with an edit to its program: what play has not changed follows the new code.

use crate::base::Vec2;
use crate::sim::{Behavior, Context, Id, NEVER, Place, Stats, Thing, Wake, World};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// What one build's code has given a game, for the next build to compare with its own.
#[derive(Serialize, Deserialize)]
pub(crate) struct Givens {
    /// Each prototype under its part in the game, with the name of its type and its fields.
    prototypes: BTreeMap<String, (String, serde_bytes::ByteBuf)>,
    /// What `stats` gives for each body.
    stats: BTreeMap<Id, Stats>,
    /// What [`Context::light_sleepers`] gives, if there has been time to ask.
    pub light_sleepers: BTreeSet<Id>,
}

impl World {
    /// The prototypes of a game that has not begun, each under its part in it.
    fn prototypes(&self) -> BTreeMap<String, Behavior> {
        let registry = &self.catalog.registry;
        let named =
            registry.saved_names().filter_map(|name| Some((format!("type {name}"), registry.prototype(name)?.clone())));
        let player = self.behavior_of(Id::PLAYER).map(|player| ("player".to_owned(), player.clone()));
        named.chain(player).chain([("monster".to_owned(), Behavior::Monster(self.prototype_monster()))]).collect()
    }

    /// What this build has given this game, which began as `first`.
    pub(crate) fn givens(&self, first: &World) -> Givens {
        let encoded = |(part, prototype): (String, Behavior)| {
            let (name, fields) = self.catalog.registry.encode(prototype.as_any())?.ok()?;
            Some((part, (name.to_owned(), fields.into())))
        };
        let screens = (0..self.screens.len()).map(|screen| self.on(screen));
        let bodies = screens.flat_map(|bodies| bodies.ids.iter().zip(&bodies.minds));
        Givens {
            prototypes: first.prototypes().into_iter().filter_map(encoded).collect(),
            stats: bodies.filter_map(|(&id, mind)| Some((id, mind.behavior.as_ref()?.stats()))).collect(),
            light_sleepers: BTreeSet::new(),
        }
    }
}

impl Context {
    /// The bodies of the game's own types that are asleep for good, and would not go back to sleep if they were woken.
    /// That is tried on a clone.
    pub(crate) fn light_sleepers(&self) -> BTreeSet<Id> {
        let (mut trial, mut found) = (self.clone(), BTreeSet::new());
        for (screen, bodies) in (0..self.screens.len()).map(|screen| (screen, self.on(screen))) {
            let is_own = |row: usize| !self.catalog.registry.is_built_in(self.types.id(bodies.vitals[row].type_number));
            for row in bodies.rows().filter(|&row| bodies.minds[row].due == NEVER && is_own(row)) {
                let wake = trial.hook(Place { screen, row }, &"update", |behavior, cx| behavior.update(cx));
                found.extend(wake.filter(|&wake| wake != Wake::Never).map(|_| bodies.ids[row]));
            }
        }
        found
    }

    /// Has each field and stat that is still as an `earlier` build gave it follow this one, whose game begins as `first`.
    pub(crate) fn follow_program(&mut self, earlier: &Givens, first: &World) {
        let registry = self.catalog.registry.clone();
        let edited = |(part, new): (String, Behavior)| {
            let (name, fields) = earlier.prototypes.get(&part)?;
            if let Thing::Behavior(old) = registry.decode(name, fields).ok()? { Some((old, new)) } else { None }
        };
        let edits: Vec<_> = first.prototypes().into_iter().filter_map(edited).collect();
        let merged = |body: Behavior| {
            edits.iter().fold(body, |body, (old, new)| {
                registry.merge_fields([old, &body, new], [Vec2::ZERO; 2]).unwrap_or(body)
            })
        };
        if let Behavior::Monster(monster) = merged(Behavior::Monster(self.prototype_monster())) {
            self.world.prototype_monster = monster;
        }
        for screen in 0..self.screens.len() {
            for row in Vec::from_iter(self.on(screen).rows()) {
                let Some(body) = self.world.on_mut(screen).minds[row].behavior.take().map(merged) else { continue };
                let after = self.checked(body.stats(), body.type_name());
                let bodies = self.world.on_mut(screen);
                bodies.minds[row].behavior = Some(body);
                if let Some(&before) = earlier.stats.get(&bodies.ids[row]) {
                    bodies.follow_stats(row, before, after);
                }
            }
        }
        self.restart_caches();
        // The new code has work for these, and would never be called.
        self.light_sleepers().difference(&earlier.light_sleepers).for_each(|&id| self.wake(id, Wake::NextTick));
    }
}
