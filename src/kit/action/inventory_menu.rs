//! The menu of what the player holds.

use super::inventory::{PALE, SLOT, draw_slot};
use super::{Inventory, Weapon};
use crate::kit::things::GOLD;
use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// The size of the panel, in pixels.
const PANEL: Vec2 = Vec2::new(252.0, 172.0);
/// How many weapons are shown at once.
const SLOTS: usize = 8;
/// How many other items are shown at once, in two columns.
const LISTED: usize = 8;
/// The items that have a built-in picture.
const PICTURED: [&str; 10] =
    ["sword", "arrow", "coin", "key", "boss_key", "gem", "potion", "star", "heart", "heart_container"];

/// Shows what the player holds. Left and right change the weapon in hand, and up and down scroll the rest.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct InventoryMenu {
    /// How many rows of the other items are scrolled off the top.
    scrolled: usize,
}

impl InventoryMenu {
    /// The menu, for [`Context::open_menu`].
    pub fn new() -> Self {
        InventoryMenu::default()
    }
}

/// The items that are not weapons, and how many of each.
fn other_items(world: &World) -> Vec<(String, u32)> {
    world.items().into_iter().filter(|(item, _)| !Inventory::has_weapon(world, item)).collect()
}

/// `Boss key` for `boss_key`, cut to `letters`.
fn label(item: &str, letters: usize) -> String {
    let mut rest = item.chars().take(letters).map(|letter| if letter == '_' { ' ' } else { letter });
    rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).collect()
}

impl Menu for InventoryMenu {
    fn update(&mut self, cx: &mut Context) -> MenuStep {
        Inventory::notice_new_weapons(cx);
        let hidden_rows = other_items(cx).len().saturating_sub(LISTED).div_ceil(2);
        match cx.pressed_direction().or(cx.pressed(Button::NextItem).then_some(Direction::East)) {
            Some(Direction::East) => Inventory::step(cx, 1),
            Some(Direction::West) => Inventory::step(cx, -1),
            Some(Direction::North) => self.scrolled = self.scrolled.saturating_sub(1),
            Some(Direction::South) => self.scrolled = self.scrolled.saturating_add(1).min(hidden_rows),
            None => {}
        }
        let leaving = cx.confirmed() || cx.pressed(Button::Inventory) || cx.pressed(Button::Pause);
        if leaving { MenuStep::Close } else { MenuStep::Stay }
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let corner = (canvas.size() - PANEL) / 2.0;
        let at = |x: f32, y: f32| corner + Vec2::new(x, y);
        canvas.clear(Color::BLACK.faded(0.5));
        canvas.panel(corner, PANEL);
        canvas.text_with("Inventory", at(PANEL.x / 2.0, 8.0), TextStyle::new(Color::WHITE).with_align(Align::Centre));

        let (weapons, in_hand) = (Inventory::weapons(view), Inventory::in_hand(view));
        let first = weapons.iter().position(|&weapon| Some(weapon) == in_hand).unwrap_or(0) / SLOTS * SLOTS;
        for slot in 0..SLOTS {
            let top_left = at(12.0 + slot as f32 * (SLOT + 5.0), 25.0);
            match weapons.get(first + slot) {
                Some(&it) => draw_slot(canvas, top_left, it.sprite(), it.uses_left(view), Some(it) == in_hand),
                None => canvas.rect(top_left, Vec2::splat(SLOT), Color::BLACK.faded(0.25)),
            }
        }
        canvas.text(&in_hand.map_or("Nothing in hand".to_owned(), |it| label(it.item(), 38)), at(12.0, 53.0), GOLD);
        let description = in_hand.map_or("", Weapon::description);
        canvas.text_with(description, at(12.0, 65.0), TextStyle::new(PALE).with_wrap(PANEL.x - 24.0));

        canvas.line(at(12.0, 91.0), at(PANEL.x - 12.0, 91.0), PALE.faded(0.3));
        let others = other_items(view);
        let shown = others.get(self.scrolled.saturating_mul(2)..).unwrap_or_default();
        for (index, (item, count)) in shown.iter().take(LISTED).enumerate() {
            let left = at(12.0 + (index % 2) as f32 * 118.0, 98.0 + (index / 2) as f32 * 17.0);
            canvas.sprite(
                if PICTURED.contains(&item.as_str()) { item } else { "icons/cursor" },
                left + Vec2::new(7.0, 6.0),
            );
            let count = if *count == 1 { String::new() } else { format!(" x{count}") };
            canvas.text(&(label(item, 16 - count.len()) + &count), left + Vec2::new(18.0, 0.0), PALE);
        }
        if shown.len() > LISTED {
            canvas.sprite("icons/more", at(PANEL.x / 2.0, PANEL.y - 8.0));
        }
    }
}
