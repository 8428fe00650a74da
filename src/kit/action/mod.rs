//! The kit's action half: weapons, movements, monsters, waves, levels and their menus.

mod aura;
mod bestiary;
mod creature;
mod experience;
mod hero;
mod inventory;
mod inventory_menu;
mod movement;
mod projectile;
mod strike;
mod thrown;
mod title_menu;
mod upgrade;
mod wave;
mod weapon;

pub use aura::Aura;
pub use creature::Creature;
pub use experience::{Experience, Gem};
pub use hero::Hero;
pub use inventory::Inventory;
pub use inventory_menu::InventoryMenu;
pub use movement::Movement;
pub use projectile::Projectile;
pub use strike::{can_hurt, hurt_around};
pub use title_menu::TitleMenu;
pub use upgrade::{Upgrade, UpgradeMenu};
pub use wave::{Formation, Wave};
pub use weapon::Weapon;

pub(crate) use hero::cast_player;
pub(crate) use projectile::SHOT_RADIUS;
pub(crate) use thrown::BOMB_OFFSET;
pub(super) use thrown::land_what_was_left;

use crate::Pickup;

/// Names these types.
pub(crate) fn register(registry: &mut crate::sim::Registry) {
    registry.add_player("hero", Hero::new());
    for (name, creature) in bestiary::rows() {
        registry.add_monster(name, creature);
    }
    let items = crate::content::built_in::items();
    for (name, row) in items.rows().filter(|(_, row)| row.is_weapon() || row.bundle.is_some()) {
        registry.add_loot(name, Pickup::item(name, row.bundle.unwrap_or(1)));
    }
    registry.add_entity("wave", Wave::default());
    registry.add_entity("aura", Aura::default());
    registry.add_loot("gem", Gem::default());
    registry.add_entity("~projectile", Projectile::default());
    registry.add_entity("~thrown_boomerang", thrown::Boomerang::default());
    registry.add_entity("~lit_bomb", thrown::LitBomb::default());
    registry.add_state::<Inventory>("inventory");
    registry.add_state::<Experience>("experience");
    registry.add_menu::<TitleMenu>("title_menu");
    registry.add_menu::<InventoryMenu>("inventory_menu");
    registry.add_menu::<UpgradeMenu>("upgrade_menu");
}
