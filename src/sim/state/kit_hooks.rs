//! Where the tick calls on the kit, whose types it does not know.

use crate::base::Vec2;
use crate::content::Condition;
use crate::draw::Canvas;
use crate::sim::{Context, Id, View, World};

/// What the kit sees to that is no body's turn. None of it takes a ticket, so it costs a game nothing until it acts.
#[derive(Clone, Copy)]
pub(crate) struct KitHooks {
    /// Called in each tick, once all have moved.
    pub after_moves: fn(&mut Context),
    /// Called as the player comes onto another screen, with the ticks for which it has stood still.
    pub on_entry: fn(&mut Context, u64),
    /// Called as a body is defeated for good, before it is removed.
    pub on_defeat: fn(&mut Context, Id),
    /// Draws the kit's part of the HUD, over the rules' and the player's.
    pub draw_hud: fn(&View, &mut Canvas),
    /// Whether a condition holds.
    pub holds: fn(&Condition, &World) -> bool,
    /// Whether a thing that hurts or takes the player away is on the tile at a point of their screen.
    pub is_hazard: fn(&World, Vec2) -> bool,
    /// Where to leave what falls at a point of the player's screen.
    pub drop_spot: fn(&World, Vec2) -> Vec2,
}

impl Default for KitHooks {
    fn default() -> Self {
        KitHooks {
            after_moves: |_| {},
            on_entry: |_, _| {},
            holds: |_, _| true,
            on_defeat: |_, _| {},
            draw_hud: |_, _| {},
            is_hazard: |_, _| false,
            drop_spot: |_, at| at,
        }
    }
}
