//! What a level brings.

use adventure::catalog::Item;
use adventure::kit::{Experience, Upgrade, UpgradeMenu};
use adventure::prelude::*;

/// Each upgrade's item and its row in `assets/world.toml`, whose `max` is its top rank.
pub fn all(world: &World) -> Vec<(&str, &Item)> {
    world.item_rows().into_iter().filter(|(_, row)| row.max > 0).collect()
}

/// About how many seconds of good play a level takes.
const SECONDS_A_LEVEL: u32 = 12;

/// The points that the level after `level` takes. They keep step with the growing horde.
fn cost(level: u32) -> u32 {
    2 + 3 * level + level.pow(4) / 900
}

/// Gives the witch her first spell, and the levels that `seconds` of play would have brought.
pub fn begin(cx: &mut Context, seconds: u32) {
    Experience::set_costs(cx, &(1..50).map(cost).collect::<Vec<_>>());
    cx.give("bolt", 1);
    for level in 1..=seconds / SECONDS_A_LEVEL {
        Experience::gain(cx, cost(level));
        Experience::level_up(cx);
        let least_grown = all(cx).into_iter().min_by_key(|(item, row)| 12 * cx.count(item) / row.max);
        if let Some(item) = least_grown.map(|(item, _)| item.to_owned()) {
            cx.give(&item, 1);
        }
    }
}

/// Lets the player choose an upgrade. The first levels offer only spells, and with nothing left a level heals.
pub fn offer(cx: &mut Context) {
    let level = Experience::level(cx);
    let upgrade = |(item, row): (&str, &Item)| {
        Upgrade::new(item, &row.name, &row.description).with_ranks(row.max).with_sprite(&row.sprite)
    };
    let upgrades: Vec<Upgrade> =
        all(cx).into_iter().take(if level <= 3 { 4 } else { usize::MAX }).map(upgrade).collect();
    if !UpgradeMenu::offer(cx, &format!("Level {level}"), &upgrades) {
        cx.heal(cx.player().id(), 25);
    }
}
