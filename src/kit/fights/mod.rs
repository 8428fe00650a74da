//! Attacks, effects over time, bosses and companions.

/// Names these types.
pub(super) fn register(_registry: &mut crate::sim::Registry) {}

/// Called as the player comes onto another screen.
pub(super) fn on_entry(_cx: &mut crate::Context) {}

/// Called in each tick, once all have moved.
pub(super) fn after_moves(_cx: &mut crate::Context) {}

/// Draws its part of the HUD.
pub(super) fn draw_hud(_view: &crate::View, _canvas: &mut crate::Canvas) {}

/// Whether the player's screen has no foe left.
pub(super) fn is_clear(world: &crate::World) -> bool {
    world.monster_count() == 0
}
