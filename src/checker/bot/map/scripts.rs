//! What a thing's scripts would do if they were played now.

use crate::checker::cues;
use crate::content::{Act, Role, Workings};
use crate::sim::{Id, World};

/// Whether the player has all that `role` needs and spends, on a screen that `is_clear` of monsters or not.
pub(super) fn is_met(world: &World, role: &Role, is_clear: bool) -> bool {
    role.needs_items.iter().chain(&role.spends_items).all(|(item, count)| world.count(item) >= *count)
        && role.lacks_items.iter().all(|(item, count)| world.count(item) < *count)
        && role.needs_flags.iter().all(|(flag, on)| world.flag(flag) == *on)
        && if is_clear { !role.needs_monsters } else { !role.needs_clear_screen }
        && role.needs_one_of.iter().all(|ways| ways.iter().any(|way| is_met(world, way, is_clear)))
}

/// The role of the body `id` apart from its scripts, given its whole `role`, and the acts of each of those.
pub(super) fn split(world: &World, id: Id, mut role: Role) -> (Role, Vec<Vec<Act>>) {
    let mut scripts = Vec::from_iter(cues::of_body(world, id).iter().map(|(_, script)| script.acts()));
    if let Workings::Person { script, .. } = &mut role.workings
        && let Some((plain, acts)) = script.take().map(|it| *it)
    {
        role = plain;
        scripts.push(acts);
    }
    (role, scripts)
}

/// Those of `acts` that would change something. After the first of them, either branch of an `if` may be taken.
pub(super) fn due(world: &World, acts: &[Act], is_clear: bool) -> Vec<Act> {
    let mut due = Vec::new();
    for act in acts {
        match act {
            Act::If(when, then, otherwise) if due.is_empty() => {
                due = self::due(world, if is_met(world, when, is_clear) { then } else { otherwise }, is_clear);
            }
            Act::Flag(flag, on) if due.is_empty() && world.flag(flag) == *on => {}
            _ => due.push(act.clone()),
        }
    }
    due
}
