//! The quest log, the map and the shop with a list.

mod layout;
mod list;
mod log;
mod map;
mod notice;
mod pages;
mod record;
mod trade_menu;
mod trade_role;
mod trader;
mod visits;

pub use pages::Page;
pub use record::{Journal, QuestStatus};
pub use trade_menu::TradeMenu;
pub use trader::{Trader, Ware};

pub(super) use notice::draw_hud;
pub(super) use pages::{Frame, Pages};
pub(super) use visits::note_visit as on_entry;

use crate::prelude::*;

/// Names these types.
pub(super) fn register(registry: &mut crate::sim::Registry) {
    registry.add_later("trader", Trader::default());
    registry.add_state::<Journal>("~journal");
    registry.add_menu::<TradeMenu>("~trade_menu");
}

/// Called in each tick, once all have moved.
pub(super) fn after_moves(cx: &mut Context) {
    visits::note_visit(cx);
    Journal::follow_quests(cx);
    // A hero opens the inventory for itself. Any other player gets to the pages all the same.
    let is_free = || !cx.menu_is_open() && cx.facts.puppet.is_none() && !cx.is::<super::Hero>(cx.player().id());
    if cx.pressed(Button::Inventory) && is_free() && Page::all(cx).len() > 1 {
        cx.open_menu(super::InventoryMenu::new());
    }
}
