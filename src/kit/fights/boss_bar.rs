//! A boss's name and health on the HUD.

use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// The most bars at once.
const MOST: usize = 3;
/// The size of a bar, in pixels.
const SIZE: Vec2 = Vec2::new(180.0, 7.0);

/// A boss's name and health, at the foot of the screen. It shows once the boss is in view or hurt, until it is gone.
///
/// ```
/// # use adventure::{kit::BossBar, prelude::*};
/// # fn update(cx: &mut Context) {
/// BossBar::show(cx, "Gorm the Hungry", &[0.5]);
/// # }
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BossBar {
    boss: Id,
    name: String,
    marks: Vec<f32>,
}

/// The bars of the player's screen.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct BossBars(Vec<BossBar>);

impl BossBar {
    /// Gives `cx.me()` a bar with a notch at each share of its health in `marks`. Call it in each of its updates.
    ///
    /// The `name` is translated as it is drawn. Up to three bars show at once.
    pub fn show(cx: &mut Context, name: &str, marks: &[f32]) {
        let boss = cx.me().id();
        let bars = cx.state::<BossBars>().map_or(&[][..], |bars| &bars.0);
        if bars.iter().any(|bar| bar.boss == boss && bar.name == name && bar.marks == marks) {
            return;
        }
        let mut bars =
            Vec::from_iter(bars.iter().filter(|bar| bar.boss != boss && cx.get(bar.boss).is_some()).cloned());
        if bars.len() < MOST {
            bars.push(BossBar { boss, name: name.to_owned(), marks: marks.to_vec() });
            cx.state_mut::<BossBars>().0 = bars;
        }
    }

    /// Takes away the bar of `cx.me()`, if it has one.
    pub fn hide(cx: &mut Context) {
        let boss = cx.me().id();
        if cx.state::<BossBars>().is_some() {
            cx.state_mut::<BossBars>().0.retain(|bar| bar.boss != boss);
        }
    }
}

/// Drops the bars of the screen that was left.
pub(super) fn forget(cx: &mut Context) {
    if cx.state::<BossBars>().is_some() {
        cx.state_mut::<BossBars>().0.clear();
    }
}

/// Draws the bars, from the foot of the screen up. A menu or a dialogue has that room while it is open.
pub(super) fn draw(view: &View, canvas: &mut Canvas) {
    let Some(bars) = view.state::<BossBars>().filter(|_| !view.menu_is_open() && view.outcome().is_none()) else {
        return;
    };
    let (room, colors, line) = (canvas.size(), canvas.colors(), canvas.line_height());
    let size = Vec2::new(SIZE.x.min(room.x - 20.0), SIZE.y);
    let mut corner = Vec2::new(((room.x - size.x) / 2.0).floor(), room.y - size.y - line - 8.0);
    // They fade as the player goes behind them.
    let player = view.to_screen(view.player().position());
    let top = corner.y + size.y - (size.y + line + 2.0) * bars.0.len() as f32;
    let shown = ((top - player.y).max((player.x - room.x / 2.0).abs() - size.x / 2.0) / 16.0).clamp(0.35, 1.0);
    let ink = colors.hud.faded(shown);
    let style = TextStyle::new(ink).with_shadow(true).with_scale(canvas.text_scale()).with_align(Align::Centre);
    for bar in &bars.0 {
        let is_met =
            |it: &Body| it.health() < it.max_health() || view.camera().grown(it.radius()).contains(it.position());
        let Some(boss) = view.get(bar.boss).filter(is_met) else { continue };
        let flash = view.of(bar.boss).map_or(0.0, |its| its.flash());
        let color = Color::rgb(226, 62, 74).lerp(Color::WHITE, 0.6 * flash).faded(shown);
        canvas.bar(corner, size, boss.health() as f32 / boss.max_health() as f32, color);
        for mark in &bar.marks {
            let at = corner + Vec2::new(((size.x - 2.0) * mark.clamp(0.0, 1.0)).round(), 1.0);
            canvas.rect(at, Vec2::new(1.0, size.y - 2.0), ink);
        }
        canvas.label(&bar.name, Vec2::new(room.x / 2.0, corner.y - line), style, Vec2::new(room.x - 20.0, line));
        corner.y -= size.y + line + 2.0;
    }
}
