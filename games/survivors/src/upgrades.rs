//! What a level brings.

use adventure::kit::{Experience, Upgrade, UpgradeMenu};
use adventure::prelude::*;

/// Each upgrade's item and picture, its top rank, its title and what it does. The four spells come first.
pub const UPGRADES: [(&str, u32, &str, &str); 9] = [
    ("bolt", 6, "Witch bolt", "One more bolt at the nearest monster, and all pierce deeper."),
    ("blade", 6, "Moon blades", "Blades circle you. Each rank adds one, and sharpens them all."),
    ("aura", 6, "Ward", "A circle that burns all within. Each rank widens it."),
    ("lightning", 6, "Storm", "Lightning strikes the crowd. Each rank calls more of it."),
    ("might", 4, "Might", "Every spell hits 15% harder."),
    ("haste", 4, "Haste", "Every spell works 12% faster."),
    ("health", 4, "Troll blood", "25 more health, and wounds slowly mend."),
    ("magnet", 4, "Lodestone", "Gems fly to you from further off."),
    ("speed", 4, "Light feet", "Run an eighth faster."),
];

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
        let least_grown = UPGRADES.iter().min_by_key(|(item, ranks, ..)| 12 * cx.count(item) / ranks);
        least_grown.into_iter().for_each(|(item, ..)| cx.give(item, 1));
    }
}

/// Lets the player choose an upgrade. The first levels offer only spells, and with nothing left a level heals.
pub fn offer(cx: &mut Context) {
    let level = Experience::level(cx);
    let upgrades = UPGRADES.map(|(item, ranks, title, description)| {
        Upgrade::new(item, title, description).with_ranks(ranks).with_sprite(&format!("upgrades/{item}"))
    });
    if !UpgradeMenu::offer(cx, &format!("Level {level}"), if level <= 3 { &upgrades[..4] } else { &upgrades }) {
        cx.heal(cx.player().id(), 25);
    }
}
