//! The player.

use crate::night::SECOND;
use crate::spells;
use adventure::kit::Gem;
use adventure::prelude::*;
use serde::{Deserialize, Serialize};

/// She only walks. Her spells cast themselves.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Witch {
    /// How many upgrades her stats and her auras allow for.
    upgrades: u32,
}

impl Witch {
    /// Brings her stats and her auras up to date with her upgrades.
    fn grow(&self, cx: &mut Context) {
        let (me, health) = (cx.me(), 100 + 25 * cx.count("health"));
        cx.set_stats(me.id(), self.stats().with_max_health(health).with_speed(72.0 + 9.0 * cx.count("speed") as f32));
        cx.heal(me.id(), health.saturating_sub(me.max_health()));
        spells::renew_auras(cx);
    }
}

impl Player for Witch {
    fn stats(&self) -> Stats {
        // She is drawn over the crowd, so that she is never lost in it.
        Stats::player().with_radius(5.0).with_invulnerability(20).with_depth(Depth::Air)
    }

    fn act(&mut self, cx: &mut Context) {
        let upgrades = cx.items().iter().map(|&(_, rank)| rank).sum();
        if std::mem::replace(&mut self.upgrades, upgrades) != upgrades {
            self.grow(cx);
        }
        spells::cast(cx);
        if cx.cooldown("magnet", 6) {
            Gem::attract(cx, 40.0 + 22.0 * cx.count("magnet") as f32);
        }
        if cx.cooldown("mend", 3 * SECOND) {
            cx.heal(cx.me().id(), cx.count("health"));
        }
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let me = view.me();
        canvas.circle(me.position(), 13.0, Color::rgba(255, 230, 170, 45));
        defaults::player::draw(self, view, canvas);
        let left = me.health() as f32 / me.max_health() as f32;
        let color = if left > 0.35 { Color::rgb(110, 230, 120) } else { Color::rgb(255, 80, 80) };
        canvas.bar(me.position() + Vec2::new(-11.0, 10.0), Vec2::new(22.0, 4.0), left, color);
    }
}
