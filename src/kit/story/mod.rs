//! Playing the scripts that things have for being touched, used or defeated.

pub use super::things::Stroll;
pub use crate::sim::Occasion;

use super::things::{Scene, SceneScript};
use crate::prelude::*;
use crate::sim::{Due, Scripts};

/// Names these types.
pub(super) fn register(registry: &mut crate::sim::Registry) {
    registry.add_state::<Scripts>("~scripts");
}

/// Plays the scripts that have come due in this tick.
pub(super) fn after_moves(cx: &mut Context) {
    if cx.state::<Scripts>().is_none_or(|scripts| scripts.due.is_empty()) {
        return;
    }
    for Due { owner, text, is_passing } in std::mem::take(&mut cx.state_mut::<Scripts>().due) {
        match text.parse::<SceneScript>() {
            Ok(_) if is_passing && cx.get(owner).is_some() => {}
            Ok(script) => Scene::begin(cx, script, owner),
            Err(error) => cx.warn(error.message()),
        }
    }
}

/// Called as a body is defeated or broken, before it is removed.
pub(super) fn on_defeat(cx: &mut Context, id: Id) {
    cx.cue(id, Occasion::Defeat);
}
