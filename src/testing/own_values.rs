//! The values of a game's own types, which its state hash leaves out.

use crate::base::{StableHasher, scramble};
use crate::sim::World;
use ciborium::Value as Tree;
use std::any::Any;

/// Each body's behaviour, the prototype monster, the rules, the menus and the game-wide state,
/// with Rust's name for its type.
pub(super) fn own_values(world: &World) -> Vec<(&'static str, &dyn Any)> {
    let minds = (0..world.screens.len()).flat_map(|screen| &world.on(screen).minds);
    let behaviors = minds.filter_map(|mind| mind.behavior.as_ref());
    let mut all: Vec<_> = behaviors.map(|behavior| (behavior.type_name(), behavior.as_any())).collect();
    all.push(((*world.prototype_monster).rust_type_name(), &*world.prototype_monster));
    all.extend(world.rules.as_deref().map(|rules| (rules.rust_type_name(), rules as &dyn Any)));
    all.extend(world.menus.iter().flatten().map(|menu| ((**menu).rust_type_name(), &**menu as &dyn Any)));
    all.extend(world.progress.states.iter().map(|state| ((*state.0).rust_type_name(), &*state.0 as &dyn Any)));
    all.extend(world.ability_state().map(|state| (state.rust_type_name(), state as &dyn Any)));
    all
}

/// Replaces each value of the type called `name` in `world` with its counterpart in `donor`.
pub(super) fn graft(world: &mut World, donor: &World, name: &str) {
    for screen in 0..world.screens.len() {
        let bodies = world.on_mut(screen);
        for (&id, mind) in bodies.ids.iter().zip(&mut bodies.minds).filter(|(_, mind)| mind.behavior.is_some()) {
            if let Some(behavior) = donor.behavior_of(id).filter(|behavior| behavior.type_name() == name) {
                mind.behavior = Some(behavior.clone());
            }
        }
    }
    if (*donor.prototype_monster).rust_type_name() == name {
        world.prototype_monster = donor.prototype_monster();
    }
    if donor.rules.as_deref().is_some_and(|rules| rules.rust_type_name() == name) {
        world.rules.clone_from(&donor.rules);
    }
    for (menu, given) in world.menus.iter_mut().zip(&donor.menus) {
        if given.as_deref().is_some_and(|given| given.rust_type_name() == name) {
            menu.clone_from(given);
        }
    }
    if donor.ability_state().is_some_and(|given| given.rust_type_name() == name) && world.ability() == donor.ability() {
        world.progress.doing.clone_from(&donor.progress.doing);
    }
    for (state, given) in world.progress.states.iter_mut().zip(&donor.progress.states) {
        if (*given.0).rust_type_name() == name {
            state.clone_from(given);
        }
    }
}

/// Where two games' own values first differ, as `Type` or `Type::field`. Only registered types can be compared.
pub(super) fn first_difference(a: &World, b: &World) -> Option<String> {
    own_values(a).into_iter().zip(own_values(b)).find_map(|((name, one), (other_name, other))| {
        if name != other_name {
            return Some(name.to_owned());
        }
        let ((_, one), (_, other)) = (a.catalog.registry.encode(one)?.ok()?, b.catalog.registry.encode(other)?.ok()?);
        if one == other {
            return None;
        }
        let [one, other] = [one, other].map(|bytes| ciborium::from_reader(&bytes[..]).unwrap_or(Tree::Null));
        let mut fields = one.as_map().into_iter().flatten().zip(other.as_map().into_iter().flatten());
        let field = fields.find(|(one, other)| one.0 == other.0 && digest(&one.1) != digest(&other.1));
        let field = field.and_then(|((key, _), _)| key.as_text());
        (digest(&one) != digest(&other)).then(|| field.map_or(name.to_owned(), |field| format!("{name}::{field}")))
    })
}

/// A hash of `tree` that ignores the order of entries and items, which means nothing in a `HashMap` or a `HashSet`.
fn digest(tree: &Tree) -> u64 {
    let sum = |parts: &mut dyn Iterator<Item = u64>| parts.map(scramble).fold(1, u64::wrapping_add);
    match tree {
        Tree::Array(items) => sum(&mut items.iter().map(digest)),
        Tree::Map(entries) => sum(&mut entries.iter().map(|(key, value)| scramble(digest(key)) ^ digest(value))),
        leaf => {
            let mut hasher = StableHasher::default();
            hasher.add_text(&format!("{leaf:?}"));
            hasher.finish()
        }
    }
}
