//! Merging a game with an edit to its program: what play has not changed follows the new code.

use crate::base::{CompactCollect, Value, Vec2};
use crate::codec::digest::Coverage;
use crate::sim::{Behavior, Context, Id, NEVER, Registry, Stats, Thing, Wake, World};
use serde::{Deserialize, Serialize};
use std::any::Any;
use std::collections::{BTreeMap, BTreeSet};

/// The parts that the prototype monster and the player have, beside those of the registered names.
const MONSTER: &str = "~monster";
const PLAYER: &str = "~player";

/// What one build's code has given a game, for the next build to compare with its own.
#[derive(Serialize, Deserialize)]
pub(crate) struct Givens {
    /// Each prototype under its part in the game, with the name of its type and its fields.
    prototypes: BTreeMap<String, (String, serde_bytes::ByteBuf)>,
    /// What `stats` gives for each body.
    stats: BTreeMap<Id, Stats>,
    /// The bodies that sleep only because their `update` is missing or wrong.
    unfinished: BTreeSet<Id>,
}

/// A prototype as it was and as it is.
struct Edit {
    part: String,
    old: Behavior,
    old_fields: Vec<(String, Value)>,
    new: Behavior,
    is_changed: bool,
}

impl World {
    /// The prototypes of a game that has not begun, each under its part in it.
    fn prototypes(&self) -> BTreeMap<String, Behavior> {
        let registry = &self.catalog.registry;
        let names = registry.placeable().chain(registry.players());
        let named = names.filter_map(|name| Some((name.to_owned(), registry.prototype(name)?.clone())));
        let player = self.behavior_of(Id::PLAYER).map(|player| (PLAYER.to_owned(), player.clone()));
        named.chain(player).chain([(MONSTER.to_owned(), Behavior::Monster(self.prototype_monster()))]).collect()
    }

    /// All that the program has set up in a game that has not begun, and that a merge cannot follow: which types play,
    /// the rules, the game's state, and who stands where. The words are only for comparing.
    pub(crate) fn set_up(&self) -> String {
        let digest =
            |value: &dyn Any| self.catalog.registry.hasher_of(value.type_id())(value, &mut Coverage::everything());
        let prototypes: BTreeSet<u64> = self.prototypes().values().map(|it| digest(it.as_any())).compact_collect();
        let screens = self.screens.iter().enumerate().map(|(index, screen)| {
            let (bodies, placed) =
                (self.on(index), screen.made.iter().flatten().flatten().compact_collect::<BTreeSet<&_>>());
            let body = |row: usize| {
                let behavior = bodies.minds[row].behavior.as_ref()?;
                // The fields of what a world has placed, or of a clone of a prototype, are merged.
                let fields = (!placed.contains(&bodies.ids[row])).then(|| digest(behavior.as_any()));
                Some((behavior.type_name(), bodies.figures[row].position, fields.filter(|it| !prototypes.contains(it))))
            };
            (screen.size(), Vec::from_iter(bodies.rows().map(body)))
        });
        let rules = self.rules.as_deref().map(|rules| (rules, digest(rules)));
        let states = Vec::from_iter(self.progress.states.iter().map(|state| digest(&*state.0)));
        let progress = (&self.progress.flags, &self.progress.items, states);
        format!("{:?}", (&self.prototype_monster, rules, Vec::from_iter(screens), progress, self.view_size()))
    }
}

impl Registry {
    /// `body`, after the edit to the prototype that it comes from. That is the one with this `part`, or else the one
    /// that it has the most fields in common with, and of equals one that has changed.
    fn follow_edits(&self, body: Behavior, edits: &[Edit], part: Option<&str>) -> Behavior {
        let kin = || edits.iter().filter(|edit| edit.old.has_type_of(&body));
        let likeliest = || {
            let fields = self.fields_of(&body);
            kin().max_by_key(|edit| {
                (edit.old_fields.iter().filter(|field| fields.contains(field)).count(), edit.is_changed)
            })
        };
        let edit = kin().find(|edit| Some(&*edit.part) == part).or_else(|| kin().next().and_then(|_| likeliest()));
        edit.and_then(|edit| self.merge_fields([&edit.old, &body, &edit.new], [Vec2::ZERO; 2])).unwrap_or(body)
    }
}

impl Context {
    /// What this build has given this game, which began as `first`.
    pub(crate) fn givens(&self, first: &World) -> Givens {
        let encoded = |(part, prototype): (String, Behavior)| {
            let (name, fields) = self.catalog.registry.encode(prototype.as_any())?.ok()?;
            Some((part, (name.to_owned(), fields.into())))
        };
        let prototypes = first.prototypes().into_iter().filter_map(encoded).collect();
        let mut givens = Givens { prototypes, stats: BTreeMap::new(), unfinished: BTreeSet::new() };
        for bodies in (0..self.screens.len()).map(|screen| self.on(screen)) {
            for row in bodies.rows() {
                let (id, mind) = (bodies.ids[row], &bodies.minds[row]);
                givens.stats.extend(mind.behavior.as_ref().map(|behavior| (id, behavior.stats())));
                givens.unfinished.extend(
                    (mind.due == NEVER && self.sleeps_unfinished(bodies.vitals[row].type_number)).then_some(id),
                );
            }
        }
        givens
    }

    /// Has each field and stat that is still as an `earlier` build gave it follow this one, whose game begins as `first`.
    pub(crate) fn follow_program(&mut self, earlier: &Givens, first: &World) {
        let registry = self.catalog.registry.clone();
        let edit = |(part, new): (String, Behavior)| {
            let (name, fields) = earlier.prototypes.get(&part)?;
            let Thing::Behavior(old) = registry.decode(name, fields).ok()? else { return None };
            let old_fields = registry.fields_of(&old);
            Some(Edit { part, is_changed: old_fields != registry.fields_of(&new), old_fields, old, new })
        };
        let edits: Vec<Edit> = first.prototypes().into_iter().filter_map(edit).collect();
        if let Behavior::Monster(monster) =
            registry.follow_edits(Behavior::Monster(self.prototype_monster()), &edits, Some(MONSTER))
        {
            self.world.prototype_monster = monster;
        }
        for screen in 0..self.screens.len() {
            for row in Vec::from_iter(self.on(screen).rows()) {
                let id = self.on(screen).ids[row];
                let Some(body) = self.world.on_mut(screen).minds[row].behavior.take() else { continue };
                let body = registry.follow_edits(body, &edits, (id == Id::PLAYER).then_some(PLAYER));
                let after = self.checked(body.stats(), body.type_name());
                let bodies = self.world.on_mut(screen);
                bodies.minds[row].behavior = Some(body);
                earlier.stats.get(&id).into_iter().for_each(|&before| bodies.follow_stats(row, before, after));
            }
        }
        self.restart_caches();
        // Otherwise an `update` that has just been written for them would never be called.
        earlier.unfinished.iter().for_each(|&id| self.wake(id, Wake::NextTick));
    }
}
