//! Items that are shown as bars, such as magic or stamina, and those that come back by themselves.

use crate::content::Item;
use crate::prelude::*;

/// The size of a bar with its frame. It stands upright, so that two fit on a room's wall.
const BAR: Vec2 = Vec2::new(6.0, 42.0);

/// Whether the player has any of the item called `name`, or holds something that uses it up.
fn is_in_use(world: &World, name: &str) -> bool {
    world.count(name) > 0 || world.held_rows().any(|row| row.ammo == name)
}

/// Gives back what is due of each item that refills, unless the player is in an ability that uses it up.
pub(in crate::kit) fn refill(cx: &mut Context) {
    let (now, second) = (cx.now() % u64::from(TICKS_PER_SECOND), u64::from(TICKS_PER_SECOND));
    if !cx.catalog.items.has_refills() {
        return;
    }
    let items = cx.catalog.items.clone();
    let busy = cx.progress.doing.as_ref().and_then(|doing| items.get(&doing.item)).map(|row| &row.ammo);
    for (name, row) in items.rows().filter(|(name, row)| row.refill > 0 && busy.is_none_or(|ammo| ammo != name)) {
        let by = |tick: u64| tick * u64::from(row.refill) / second;
        if is_in_use(cx, name) {
            cx.give(name, (by(now + 1) - by(now)) as u32);
        }
    }
}

/// Draws a bar for each meter that is in use, side by side from `top_left`.
pub(in crate::kit) fn draw(view: &View, canvas: &mut Canvas, mut top_left: Vec2) {
    let is_shown = |&(name, row): &(&str, &Item)| !row.meter.is_empty() && is_in_use(view, name);
    for (name, row) in view.catalog.items.rows().filter(is_shown) {
        let color = Color::from_hex(&row.meter).unwrap_or(Color::WHITE);
        let filled = ((BAR.y - 2.0) * view.count(name).min(row.max) as f32 / row.max.max(1) as f32).ceil();
        let top = top_left + Vec2::new(1.0, BAR.y - 1.0 - filled);
        canvas.bar(top_left, BAR, 0.0, color);
        canvas.rect(top, Vec2::new(BAR.x - 2.0, filled), color);
        canvas.rect(top, Vec2::new(1.0, filled), color.lerp(Color::WHITE, 0.4));
        top_left.x += BAR.x;
    }
}
