//! The hash of replays from version 2 on: all that a tick can read, the fields of registered types included.
//!
//! Replays keep these hashes. So a fact that a later release adds is hashed only while it is not at its default.

use super::store::Bodies;
use super::{Facts, Input, World};
use crate::base::StableHasher;
use crate::codec::digest::Coverage;
use crate::sim::Context;
use std::any::Any;
use std::sync::Arc;

/// Hashes one game, tick after tick.
pub(crate) struct FullHasher {
    pub coverage: Coverage,
    /// The bodies that each other screen last had, and their hash. Whatever changes them has to copy them first.
    elsewhere: Vec<Option<(Arc<Bodies>, u64)>>,
}

impl FullHasher {
    /// One that hashes the fields in `coverage`.
    pub fn new(coverage: Coverage) -> Self {
        FullHasher { coverage, elsewhere: Vec::new() }
    }

    /// The hash of `cx`.
    pub fn hash(&mut self, cx: &Context) -> u64 {
        let mut hasher = cx.hash_all_but_bodies(&cx.random, &cx.hits);
        add_other_facts(&mut hasher, &cx.facts);
        hasher.add(cx.hits.dealt.len() as u64);
        for (name, memory) in &*cx.outside.store {
            hasher.add_text(name);
            hasher.add(memory.digest);
        }

        let mut of_value = |value: &dyn Any| cx.catalog.registry.hasher_of(value.type_id())(value, &mut self.coverage);
        hasher.add(of_value(&*cx.prototype_monster));
        cx.rules.iter().for_each(|rules| hasher.add(of_value(&**rules)));
        cx.menus.iter().flatten().for_each(|menu| hasher.add(of_value(&**menu)));
        hasher.add(cx.progress.states.iter().map(|state| of_value(&*state.0)).fold(0, u64::wrapping_add));

        if let Some(doing) = &cx.progress.doing {
            [&doing.name, &doing.item].into_iter().for_each(|name| hasher.add_text(name));
            hasher.add(doing.began);
            doing.state.iter().for_each(|state| hasher.add(of_value(&**state)));
        }
        hasher.add(hash_bodies(cx, &cx.here, &mut self.coverage));
        self.elsewhere.resize(cx.elsewhere.len(), None);
        for (known, bodies) in self.elsewhere.iter_mut().zip(&cx.elsewhere) {
            let Some(bodies) = bodies else { continue };
            known.take_if(|(old, _)| !Arc::ptr_eq(old, bodies));
            let (_, hash) = known.get_or_insert_with(|| (bodies.clone(), hash_bodies(cx, bodies, &mut self.coverage)));
            hasher.add(*hash ^ bodies.left_at);
        }
        hasher.finish()
    }
}

/// Adds the facts that `state_hash` leaves out.
fn add_other_facts(hasher: &mut StableHasher, facts: &Facts) {
    // Naming every field makes a new one a compile error here. No tick can read `slide` or `plain_background`.
    // `presses`, `director` and `lingering` follow from what earlier ticks have hashed.
    #[rustfmt::skip]
    let Facts {
        now: _, screen: _, last_id: _, last_ticket: _, defeated: _, outcome: _, input: _, watchers: _, slide: _,
        plain_background: _, input_before, puppet, rules_started, settings, menu_age, journey, arrival, checkpoint,
        interacting, view_size, camera_focus, music, presses: _, director: _, lingering: _,
    } = facts;
    let (spawning, to_win) = (settings.spawning, settings.defeats_to_win);
    let given = [puppet.is_some(), journey.is_some(), checkpoint.is_some(), camera_focus.is_some(), music.is_some()];
    let others = [*rules_started, *interacting, spawning.unwrap_or(true)];
    hasher.add(given.into_iter().chain(others).fold(0_u64, |bits, bit| bits << 1 | u64::from(bit)));
    Input::to_bits(*input_before).into_iter().for_each(|bits| hasher.add(bits));
    hasher.add(to_win.map_or(u64::MAX, u64::from));
    hasher.add(*menu_age);
    [arrival.1, *view_size].into_iter().chain(*camera_focus).for_each(|vector| hasher.add_vec2(vector));
    hasher.add_text(music.as_deref().unwrap_or(""));
}

/// The hash of `bodies`, which are those of a screen of `world`.
fn hash_bodies(world: &World, bodies: &Bodies, coverage: &mut Coverage) -> u64 {
    let of_types: Vec<_> = world.types.ids().map(|id| world.catalog.registry.hasher_of(id)).collect();
    let mut hasher = StableHasher::default();
    bodies.hash(&mut hasher);
    for row in bodies.rows() {
        let (figure, of_type) = (&bodies.figures[row], &of_types[usize::from(bodies.vitals[row].type_number)]);
        hasher.add_vec2(figure.moved_to);
        hasher.add_vec2(figure.before);
        hasher.add(u64::from(figure.radius_before.to_bits()) << 8 | figure.depth as u64);
        hasher.add(bodies.minds[row].behavior.as_ref().map_or(0, |behavior| of_type(behavior.as_any(), coverage)));
    }
    hasher.finish()
}
