//! What every method does unless it is overridden. An override calls these as Java calls `super`.
//!
//! ```
//! use adventure::prelude::*;
//!
//! #[derive(Clone)]
//! struct Crowned;
//!
//! impl Monster for Crowned {
//!     fn draw(&self, view: &View, canvas: &mut Canvas) {
//!         defaults::monster::draw(self, view, canvas);
//!         canvas.sprite("star", view.me().position() - Vec2::new(0.0, 12.0));
//!     }
//! }
//! ```

mod ending;
pub mod entity;
mod hud;
mod meadow;
pub mod monster;
pub(super) mod pause;
pub(super) mod pickup;
pub mod player;
mod portal;
pub mod rules;
mod sword;
pub(super) mod types;

use super::Registry;
use pickup::Pickup;

pub(crate) use hud::hud_drop;
pub(crate) use pickup::item_picture;
use types::{DefaultMonster, DefaultPlayer, DefaultRules};

/// Names the types of the default game.
pub(crate) fn register(registry: &mut Registry) {
    registry.add_player("default_player", DefaultPlayer::default());
    registry.add_monster("~default_monster", DefaultMonster::default());
    registry.add_rules::<DefaultRules>("default_rules");
    registry.add_menu::<pause::PauseMenu>("pause_menu");
    registry.add_state::<super::Footing>("~footing");
    registry.add_entity("pickup", Pickup::default());
    registry.add_loot("coin", Pickup::coin());
    registry.add_loot("heart", Pickup::heart());
    registry.add_loot("star", Pickup::star());
    registry.add_loot("key", Pickup::item("key", 1));
    registry.add_loot("boss_key", Pickup::item("boss_key", 1));
    registry.add_entity("~portal", portal::Portal::default());
}
