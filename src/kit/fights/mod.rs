//! Attacks, phases, bosses and companions, and the HUD's part in effects over time.

mod attack;
mod attacks;
mod boss_bar;
mod bout;
mod escort;
mod phase;
mod telegraph;

pub use super::loot::drop_loot;
pub use attack::{Attack, AttackKind};
pub use attacks::Attacks;
pub use boss_bar::BossBar;
pub use escort::escort;
pub use phase::Phase;

pub(super) use bout::Bout;
pub(super) use escort::quarry;

use crate::content::Effect;
use crate::prelude::*;

/// The room that each effect takes on the HUD, in pixels.
const ICON: f32 = 18.0;

/// Names these types.
pub(super) fn register(registry: &mut crate::sim::Registry) {
    registry.add_state::<crate::sim::Ailments>("~effects");
    registry.add_state::<boss_bar::BossBars>("~boss_bars");
}

/// Called as the player comes onto another screen.
pub(super) fn on_entry(cx: &mut Context) {
    boss_bar::forget(cx);
}

/// Called in each tick, once all have moved.
pub(super) fn after_moves(cx: &mut Context) {
    cx.run_effects();
}

/// Draws the player's effects beside their hearts, and the bars of bosses.
pub(super) fn draw_hud(view: &View, canvas: &mut Canvas) {
    for (index, ailment) in view.ailments(view.player().id()).iter().enumerate() {
        let Some(effect) = view.catalog.row::<Effect>(&ailment.effect) else { continue };
        let at = Vec2::new(defaults::rules::hearts_size(view, canvas).x + 16.0 + ICON * index as f32, 10.0);
        canvas.circle(at, 8.0, effect.color.lerp(Color::WHITE, 0.7));
        canvas.ring(at, 8.0, effect.color.lerp(Color::BLACK, 0.6));
        effect.draw(canvas, at, 6.0, 1.0);
        let left = ailment.left as f32 / effect.lasts as f32;
        canvas.bar(at + Vec2::new(-8.0, 9.0), Vec2::new(16.0, 4.0), left, effect.color);
    }
    boss_bar::draw(view, canvas);
}

/// Whether the player's screen has no foe left. A companion is not counted among the monsters.
pub(super) fn is_clear(world: &World) -> bool {
    world.monster_count() == 0
}
