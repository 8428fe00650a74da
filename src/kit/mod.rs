//! Ready-made doors, chests, weapons, movements, monsters and menus.
//!
//! All of it is made of the same traits as a game's own types, and reads its items from the
//! [`catalog`](crate::catalog). Every game knows these types by name: they save, and a world file can place them.
//!
//! | For | There are |
//! |---|---|
//! | ways | [`Door`], [`Teleporter`], [`Goal`], [`Checkpoint`], [`Platform`], [`Post`] |
//! | puzzles | [`Switch`], [`Plate`], [`Block`], [`Breakable`], [`Crystal`], [`Peg`], [`Torch`], [`Sequence`], and the [`Condition`] that wires them together |
//! | treasure | [`Chest`], [`Shop`], [`Trader`], [`HeartContainer`], and the framework's [`Pickup`](crate::Pickup) |
//! | dangers | [`Pit`], [`Spikes`], [`Spawner`] |
//! | light | [`Lamp`] |
//! | words | [`Sign`], [`Person`], [`Scene`], [`SceneScript`], [`Dialogue`], [`Journal`] |
//! | weapons | [`Hero`], [`Inventory`], [`Weapon`], [`Projectile`], [`Aura`] |
//! | monsters | [`Creature`], [`Movement`], [`Attack`], [`Phase`], [`BossBar`], [`Wave`] |
//! | levels | [`Experience`], [`Gem`], [`Upgrade`] |
//! | menus | [`TitleMenu`], [`InventoryMenu`], [`Page`], [`TradeMenu`], [`UpgradeMenu`] |
//!
//! A key in a world file is the public field of the same name, or else the method `with_` and that name.
//!
//! ```
//! use adventure::{kit::*, prelude::*};
//!
//! let mut game = Game::new();
//! let mut chest = Chest::new("bow", 1);
//! chest.locked = true;
//! game.context().spawn(chest, Vec2::new(40.0, 40.0));
//! game.context().spawn_monster(Creature::bat().with_drop("key", 1), Vec2::new(80.0, 40.0));
//! ```

mod action;
mod built_in;
mod fights;
mod hero;
mod journal;
mod loot;
mod puzzles;
mod story;
mod things;
pub(crate) mod tool;

pub use action::{Aura, Creature, Experience, Formation, Gem, Hero, Inventory, InventoryMenu, Movement, Projectile};
pub use action::{TitleMenu, Upgrade, UpgradeMenu, Wave, Weapon, can_hurt, hurt_around};
pub use hero::{Platform, Post};
pub use things::{
    Block, Breakable, Checkpoint, Chest, Condition, Dialogue, Door, Goal, HeartContainer, Lamp, Person, Pit,
};
pub use things::{Plate, Remark, Scene, SceneScript, Shop, Sign, Spawner, Spikes, Switch, Teleporter};
pub use tool::Tool;
pub use {fights::*, journal::*, puzzles::*, story::*};

pub(crate) use action::{BOMB_OFFSET, SHOT_RADIUS, cast_player};
pub(crate) use built_in::{ESSENTIALS, is_special_drop};
pub(crate) use hero::LIFT;
pub(crate) use loot::loot;
pub(crate) use things::{other_leaves, split_speaker};

/// Names the kit's types.
pub(crate) fn register(registry: &mut crate::sim::Registry) {
    things::register(registry);
    action::register(registry);
    hero::register(registry);
    puzzles::register(registry);
    story::register(registry);
    journal::register(registry);
    fights::register(registry);
    registry.kit = crate::sim::KitHooks {
        after_moves: |cx| {
            things::look_round(cx);
            hero::meters::refill(cx);
            fights::after_moves(cx);
            story::after_moves(cx);
            journal::after_moves(cx);
        },
        on_entry: |cx, away| {
            action::land_what_was_left(cx, away);
            fights::on_entry(cx);
            Scene::bring_waiting(cx);
            journal::on_entry(cx);
        },
        on_defeat: story::on_defeat,
        holds: Condition::holds,
        draw_hud: |view, canvas| {
            fights::draw_hud(view, canvas);
            journal::draw_hud(view, canvas);
            // A dialogue draws the hint over itself.
            if !view.menu_is_open() {
                Scene::draw_skip_hint(view, canvas);
            }
        },
        is_hazard: things::floor::is_hazard,
        drop_spot: things::drops::within_reach,
    };
}
