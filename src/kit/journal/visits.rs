//! Which screens the player has been on.

use super::Journal;
use crate::base::hash_name;
use crate::content::Condition;
use crate::prelude::*;

/// What it takes to look at the map, if the game has one.
pub(super) fn map_condition(world: &World) -> Option<&Condition> {
    world.game_info().filter(|info| info.map).map(|info| &info.map_when)
}

/// Records the player's screen in a game that has a map, and the first time also those that they were on before.
pub(in crate::kit) fn note_visit(cx: &mut Context) {
    if map_condition(cx).is_none() || record(cx).binary_search(&hash_name(cx.screen().name())).is_ok() {
        return;
    }
    let screens = (0..cx.screens().len()).filter(|&screen| is_visited(cx, screen));
    for name in Vec::from_iter(screens.map(|screen| hash_name(cx.screens()[screen].name()))) {
        let visited = &mut cx.state_mut::<Journal>().visited;
        if let Err(place) = visited.binary_search(&name) {
            visited.insert(place, name);
        }
    }
}

/// The screens that are recorded.
fn record(world: &World) -> &[u64] {
    world.state::<Journal>().map_or(&[], |journal| &journal.visited)
}

/// Whether the player has been on the screen with this index, under its name or a former one.
pub(super) fn is_visited(world: &World, screen: usize) -> bool {
    let (record, plan) = (record(world), &world.screens()[screen].plan);
    let is_recorded = |name: &String| record.binary_search(&hash_name(name)).is_ok();
    screen == world.facts.screen
        || is_recorded(&plan.name)
        || plan.was.iter().any(|former| is_recorded(former) && world.screens().iter().all(|it| it.plan.name != *former))
        || record.is_empty() && has_run(world, screen)
}

/// Whether the clock of a screen has ever run, which tells where a game has been that kept no record.
///
/// The clock of one that was never entered stands at the tick in which it was made: 0, or that of the update which
/// added it. Nothing on it has any age.
fn has_run(world: &World, screen: usize) -> bool {
    let (bodies, clock) = (world.on(screen), world.clock(screen));
    let is_alone = || (0..world.screens().len()).filter(|&other| world.clock(other) == clock).count() == 1;
    let mut things = bodies.rows().filter(|&row| bodies.ids[row] != world.player().id()).peekable();
    world.facts.slide.is_some_and(|slide| slide.from == screen)
        || things.peek().is_none() && clock > 0 && clock + 1 < world.now() && is_alone()
        || things.any(|row| bodies.vitals[row].born < clock)
}

impl Journal {
    /// Whether the player has been on the screen called `name`.
    pub fn has_visited(world: &World, name: &str) -> bool {
        world.screen_index(name).is_some_and(|screen| is_visited(world, screen))
    }
}
