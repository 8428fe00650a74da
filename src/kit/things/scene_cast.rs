//! Whom and what a script means by a name.

use super::Person;
use crate::prelude::*;

/// The person called `name` on this screen, or on any if the scene has `travelled`. With none there is a warning.
pub(super) fn person(cx: &mut Context, name: &str, travelled: bool) -> Option<Body> {
    let elsewhere = if travelled { cx.everywhere::<Person>() } else { Vec::new() };
    let found = cx.all::<Person>().into_iter().chain(elsewhere).find(|body| is_called(cx, body.id(), name));
    if found.is_none() {
        cx.warn(&format!(
            "a scene on screen {:?} names {name:?}, but no person there is called so",
            cx.screen().name()
        ));
    }
    found
}

/// The person called `name` on this screen, or else the thing. With neither there is a warning.
pub(super) fn thing_here(cx: &mut Context, name: &str) -> Option<Body> {
    // A companion was placed on another screen.
    let mut all = [cx.facts.screen].into_iter().chain(0..cx.screens().len()).flat_map(|it| called_on(cx, it, name));
    let found = all.find(|&id| cx.here.find(id).is_some()).and_then(|id| cx.get(id));
    found.or_else(|| person(cx, name, false))
}

/// All that is called `name` on this screen, or if it never had any, on the others. Some may be gone.
pub(super) fn things(world: &World, name: &str) -> Vec<Id> {
    let everywhere = || (0..world.screens().len()).flat_map(|screen| called_on(world, screen, name)).collect();
    Some(called_on(world, world.facts.screen, name)).filter(|found| !found.is_empty()).unwrap_or_else(everywhere)
}

/// The people of a screen who are called `name`, and all that the file places there under that name.
fn called_on(world: &World, index: usize, name: &str) -> Vec<Id> {
    let (screen, bodies) = (&world.screens()[index], world.on(index));
    let people = bodies.rows().map(|row| bodies.ids[row]).filter(|&id| is_called(world, id, name));
    let placed = screen.made.iter().flatten().zip(screen.objects());
    people.chain(placed.filter(|(_, it)| it.name.trim().eq_ignore_ascii_case(name)).filter_map(|(id, _)| *id)).collect()
}

/// Whether a body is a person called `name`.
fn is_called(world: &World, id: Id, name: &str) -> bool {
    world.behavior::<Person>(id).is_some_and(|it| it.name.eq_ignore_ascii_case(name))
}
