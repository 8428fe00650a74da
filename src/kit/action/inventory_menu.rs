//! The menu of what the player holds.

use super::Inventory;
use super::inventory::{SLOT, draw_slot};
use crate::base::{CompactSort, capitalised};
use crate::kit::journal::{Frame, Page, Pages};
use crate::kit::things::is_fresh;
use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// How many weapons are shown at once.
const SLOTS: usize = 8;
/// How many other items are shown at once, in two columns.
const LISTED: usize = 8;

/// The entries that can be clicked are the weapons that are shown, then the other items that are, and then this.
const MORE: usize = SLOTS + LISTED;

/// Shows what the player holds. Left and right change the weapon in hand, and up and down go through the rest.
///
/// Attack or Interact uses up or wields the item under the cursor if that can be done, and else closes the menu.
/// In a game with quests or a map, NextItem or a click on a tab turns to those [`Page`]s.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct InventoryMenu {
    /// How many rows of the other items are scrolled off the top.
    scrolled: usize,
    /// Which of the other items the cursor is on. With none it is on the weapon in hand.
    cursor: Option<usize>,
    #[serde(skip_serializing_if = "is_fresh")]
    pages: Pages,
}

impl InventoryMenu {
    /// The menu, for [`Context::open_menu`].
    pub fn new() -> Self {
        InventoryMenu::default()
    }

    /// The same, open at `page` if the player has that.
    pub fn at(page: Page) -> Self {
        InventoryMenu { pages: Pages::at(page), ..InventoryMenu::default() }
    }

    /// The page that is open.
    pub fn page(&self) -> Page {
        self.pages.open
    }

    /// Does what the keys say. The cursor goes through the first `count` of all the `others`, and the rest scroll.
    fn move_cursor(&mut self, cx: &mut Context, count: usize, others: usize) {
        let (before, has_weapons) = (self.cursor, Inventory::in_hand(cx).is_some());
        let next = self.cursor.map_or(0, |cursor| cursor.saturating_add(1));
        match cx.pressed_direction().or(cx.pressed(Button::NextItem).then_some(Direction::East)) {
            Some(way @ (Direction::East | Direction::West)) => {
                Inventory::step(cx, if way == Direction::East { 1 } else { -1 });
                self.cursor = self.cursor.filter(|_| !has_weapons);
            }
            Some(Direction::North) if self.scrolled > self.cursor.unwrap_or(0) / 2 => self.scrolled -= 1,
            Some(Direction::North) => self.cursor = self.cursor.and_then(|cursor| cursor.checked_sub(1)),
            Some(Direction::South) if next < count => self.cursor = Some(next),
            Some(Direction::South) => {
                self.scrolled = self.scrolled.saturating_add(1).min(most_scrolled(others));
            }
            None => {}
        }
        let wanted = self.cursor.or((!has_weapons).then_some(0));
        self.cursor = wanted.zip(count.checked_sub(1)).map(|(cursor, last)| cursor.min(last));
        if let Some(row) = self.cursor.filter(|_| self.cursor != before).map(|cursor| cursor / 2) {
            self.scrolled = self.scrolled.clamp(row.saturating_sub(LISTED / 2 - 1), row);
            cx.play_sound("select");
        }
    }

    /// Follows the pointer. Says what becomes of the menu if a click is thereby dealt with.
    fn follow_pointer(&mut self, cx: &mut Context, count: usize, others: &[(String, u32)]) -> Option<MenuStep> {
        let (entry, click) = (cx.input().entry(), cx.input().is_click());
        let item = entry
            .filter(|entry| (SLOTS..MORE).contains(entry))
            .map(|entry| self.scrolled.saturating_mul(2).saturating_add(entry - SLOTS));
        self.cursor = item.filter(|&item| item < count).or(self.cursor);
        if !click {
            return None;
        }
        let weapon = entry
            .filter(|&entry| entry < SLOTS)
            .and_then(|slot| Inventory::weapons(cx).get(first_shown(cx) + slot).map(|it| it.item().to_owned()));
        if let Some(weapon) = weapon {
            Inventory::hold(cx, &weapon);
            cx.play_sound("select");
            self.cursor = None;
        } else if entry == Some(MORE) {
            self.scrolled = self.scrolled.saturating_add(1) % (most_scrolled(others.len()) + 1);
        }
        let chosen = item.and_then(|item| others.get(item));
        let is_for_use = chosen.is_some_and(|(item, _)| is_usable(cx, item) || is_wieldable(cx, item));
        (!is_for_use).then_some(if entry == Some(Frame::OUTSIDE) { MenuStep::Close } else { MenuStep::Stay })
    }
}

/// How many rows can be scrolled off the top of a list of so many `others`.
fn most_scrolled(others: usize) -> usize {
    others.saturating_sub(LISTED).div_ceil(2)
}

/// The place among the weapons of the first one that is shown.
fn first_shown(world: &World) -> usize {
    let in_hand = Inventory::in_hand(world);
    Inventory::weapons(world).iter().position(|&weapon| Some(weapon) == in_hand).unwrap_or(0) / SLOTS * SLOTS
}

/// Whether `item` is used up from the menu.
fn is_usable(world: &World, item: &str) -> bool {
    world.catalog.is_supply(item)
}

/// Whether `item` is one of several weapons for Attack, among which the menu chooses.
fn is_wieldable(world: &World, item: &str) -> bool {
    world.held_attacks().count() > 1 && world.held_attacks().any(|weapon| weapon.item == item)
}

/// The items that are neither meters nor in the row of weapons, and how many of each. Those that can be used up
/// come first, and then those of which there is something to say.
fn other_items(world: &World) -> Vec<(String, u32)> {
    let mut items = world.items();
    items.retain(|(item, _)| {
        !Inventory::has_weapon(world, item) && world.item(item).is_none_or(|row| row.meter.is_empty())
    });
    items
        .compact_sort_by_key(|(item, _)| (!is_usable(world, item), InventoryMenu::description(world, item).is_empty()));
    items
}

/// How an item is shown, here and in a trader's list.
impl InventoryMenu {
    /// `Boss key x2` for 2 of `boss_key`, in the player's language.
    pub(in crate::kit) fn label(world: &World, canvas: &Canvas, item: &str, count: u32) -> String {
        let name = capitalised(canvas.translate(&world.catalog.items.singular(item)));
        if count == 1 { name } else { format!("{name} x{count}") }
    }

    /// The sprite of `item`, or a pouch if it has none.
    pub(in crate::kit) fn picture<'w>(view: &'w View, canvas: &mut Canvas, item: &'w str) -> &'w str {
        let picture = defaults::item_picture(view, canvas, view.catalog.items.sprite(item));
        if view.item(item).is_some() || canvas.has_sprite(picture) { picture } else { "pouch" }
    }

    /// What is said of `item`: its description, or else a sentence for each thing that its row does.
    pub(in crate::kit) fn description(world: &World, item: &str) -> Vec<String> {
        let Some(row) = world.item(item).filter(|row| !row.instant) else { return Vec::new() };
        let weapon = world.catalog.items.attack(item).filter(|_| is_wieldable(world, item));
        let effects = [
            weapon.map(|weapon| match (weapon.damage, weapon.max_damage) {
                (least, most) if most > least => format!("Deals {least} to {most} damage."),
                (damage, _) => format!("Deals {damage} damage."),
            }),
            (row.heal > 0).then(|| format!("Restores {} health.", row.heal)),
            (row.max_health > 0).then(|| format!("{} more health, for good.", row.max_health)),
            (row.damage_bonus != 0).then(|| format!("Damage {:+}.", row.damage_bonus)),
            (row.defence > 0).then(|| format!("Defence +{}.", row.defence)),
            (row.speed_bonus != 0.0).then(|| format!("Speed {:+}.", row.speed_bonus)),
        ];
        if row.description.is_empty() { effects.into_iter().flatten().collect() } else { vec![row.description.clone()] }
    }
}

impl Menu for InventoryMenu {
    fn update(&mut self, cx: &mut Context) -> MenuStep {
        Inventory::notice_new_weapons(cx);
        if let Some(step) = self.pages.update(cx) {
            return step;
        }
        let others = other_items(cx);
        if cx.menu_age() == 1 && others.first().is_some_and(|(item, _)| is_usable(cx, item)) {
            self.cursor = Some(0);
        }
        let takes_the_cursor = |item: &str| is_usable(cx, item) || !InventoryMenu::description(cx, item).is_empty();
        let described = others.iter().filter(|(item, _)| takes_the_cursor(item)).count();
        self.move_cursor(cx, described, others.len());
        if let Some(step) = self.follow_pointer(cx, described, &others) {
            return step;
        }
        let chosen = self.cursor.map(|cursor| &others[cursor].0);
        let chosen = chosen.filter(|item| is_usable(cx, item) || is_wieldable(cx, item));
        let used = cx.confirmed() || cx.pressed(Button::Item);
        match chosen {
            _ if cx.pressed(Button::Inventory) || cx.pressed(Button::Pause) => return MenuStep::Close,
            Some(item) if used && cx.wield(item) => cx.play_sound("select"),
            Some(item) if used && !cx.consume(item) => cx.play_sound("deny"),
            None if cx.confirmed() => return MenuStep::Close,
            _ => {}
        }
        MenuStep::Stay
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let (colors, frame) = (canvas.colors(), Frame::draw(canvas));
        self.pages.draw(view, canvas, &frame);
        if self.page() != Page::Items {
            return;
        }
        let (size, line, row) = (frame.area.size, frame.line, frame.row());
        let (list, foot) = (line + 45.0, line + 45.0 + 4.0 * row + 5.0);
        let at = |x: f32, y: f32| frame.at(x, y);
        let plain = Frame::style(canvas, colors.dim);
        let (right, half) = (plain.with_align(Align::Right), Vec2::new(size.x / 2.0 - 10.0, line));
        let health = format!("{}/{}", view.player().health(), view.player().max_health());
        let (style, (steps, heart)) = (canvas.fitted(&health, right, half), canvas.heart_steps_and_size());
        canvas.label(&health, at(size.x - 12.0, 8.0), style, half);
        canvas.heart(steps, at(size.x - 14.5 - heart.x / 2.0 - canvas.text_size(&health, style).x, 8.0 + line / 2.0));

        let (weapons, in_hand) = (Inventory::weapons(view), Inventory::in_hand(view));
        let first = first_shown(view);
        for slot in 0..SLOTS {
            let area = Rect::new(at(12.0 + slot as f32 * (SLOT + 5.0), list - 32.0), Vec2::splat(SLOT));
            canvas.clickable(slot, area);
            match weapons.get(first + slot) {
                Some(&it) => {
                    let picture = defaults::item_picture(view, canvas, it.sprite());
                    draw_slot(canvas, area.top_left, picture, it.uses_left(view), Some(it) == in_hand);
                }
                None => canvas.entry(area, false),
            }
        }

        let (others, plain) = (other_items(view), plain.with_translation(false));
        let skipped = self.scrolled.saturating_mul(2);
        for (index, (item, count)) in others.iter().skip(skipped).take(LISTED).enumerate() {
            let top_left = at(10.0 + (index % 2) as f32 * half.x, list - 3.0 + (index / 2) as f32 * row);
            let (area, chosen) = (Rect::new(top_left, Vec2::new(half.x, row)), self.cursor == Some(skipped + index));
            canvas.clickable(SLOTS + index, area);
            if chosen {
                canvas.entry(area, true);
            }
            let picture = InventoryMenu::picture(view, canvas, item);
            canvas.sprite(picture, top_left + Vec2::new(9.0, row / 2.0));
            let words = InventoryMenu::label(view, canvas, item, *count);
            let (style, room) =
                (if chosen { plain.with_color(colors.chosen) } else { plain }, area.size - Vec2::new(22.0, 0.0));
            canvas.label(&words, top_left + Vec2::new(20.0, 0.0), style.with_wrap(room.x), room);
        }
        canvas.clickable(MORE, Rect::new(at(size.x - 14.0, foot - 20.0), Vec2::new(14.0, 18.0)));
        if others.len() > skipped.saturating_add(LISTED) {
            canvas.more(at(size.x - 8.0, foot - 10.0), false);
        }

        canvas.line(at(12.0, foot - 4.0), at(size.x - 12.0, foot - 4.0), colors.dim.faded(0.3));
        let chosen = self.cursor.and_then(|cursor| others.get(cursor)).map(|(item, _)| item.as_str());
        let control = view.control_name(Button::Attack).or(view.control_name(Button::Interact));
        let in_use = |item| view.held_attack().is_some_and(|weapon| weapon.item == item);
        let offer = match (chosen, control) {
            (Some(item), _) if is_wieldable(view, item) && in_use(item) => "Wielded".to_owned(),
            (Some(item), Some(control)) if is_wieldable(view, item) => format!("{control}: wield"),
            (Some(item), Some(control)) if is_usable(view, item) => format!("{control}: use"),
            _ => String::new(),
        };
        canvas.label(&offer, at(size.x - 12.0, foot), right, half);
        let (name, words) = match (chosen, in_hand) {
            (Some(item), _) => (InventoryMenu::label(view, canvas, item, 1), InventoryMenu::description(view, item)),
            (None, Some(weapon)) => {
                (InventoryMenu::label(view, canvas, weapon.item(), 1), vec![weapon.description().to_owned()])
            }
            (None, None) => (canvas.translate("Nothing in hand"), Vec::new()),
        };
        let room = Vec2::new(size.x - 24.0 - canvas.text_size(&offer, right).x.min(half.x), line);
        canvas.label(&name, at(12.0, foot), plain.with_color(colors.chosen), room);
        let words = Vec::from_iter(words.iter().map(|words| view.words(canvas, words))).join(" ");
        let room = size - Vec2::new(24.0, foot + line + 4.0);
        canvas.text_with(&words, at(12.0, foot + line), canvas.fitted(&words, plain.with_wrap(room.x), room));
    }
}
