//! The weapons that a game has, and the one in hand.

use super::{InventoryMenu, Weapon};
use crate::content::{Delivery, Items, built_in};
use crate::{ThemeColors, prelude::*};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The game's weapons, and which is in hand. The player has a weapon while they hold its item.
///
/// There is one for the whole game, which has each weapon of the catalog that is for the Item button.
/// Any player can use it:
///
/// ```
/// use adventure::{kit::Inventory, prelude::*};
///
/// #[derive(Clone)]
/// struct Ranger;
///
/// impl Player for Ranger {
///     fn act(&mut self, cx: &mut Context) {
///         Inventory::act(cx);
///     }
///
///     fn draw_hud(&self, view: &View, canvas: &mut Canvas) {
///         Inventory::draw_in_hand(view, canvas, Vec2::new(4.0, 30.0));
///     }
/// }
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Inventory {
    weapons: Vec<Weapon>,
    /// The item that was last taken in hand.
    in_hand: String,
    /// The weapons that the player has ever had.
    found: Vec<String>,
    /// The weapons that came from a game's own rows of the catalog, and change with those.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    defined: Vec<String>,
    #[serde(skip)]
    followed: Followed,
}

/// The items that the weapons were last brought up to date with. It only saves work, and is no part of the state.
#[derive(Clone, Default)]
struct Followed(Option<Arc<Items>>);

impl PartialEq for Followed {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl std::fmt::Debug for Followed {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("..")
    }
}

impl Default for Inventory {
    fn default() -> Self {
        let (weapons, in_hand, found, defined, followed) = Default::default();
        let mut inventory = Inventory { weapons, in_hand, found, defined, followed };
        inventory.follow(&built_in::items());
        inventory
    }
}

impl Inventory {
    /// Adds `weapon` to the game, in place of any with the same item. The player still has to get the item.
    pub fn add(cx: &mut Context, weapon: Weapon) {
        let Inventory { weapons, defined, followed, .. } = Inventory::up_to_date(cx);
        defined.retain(|item| item != weapon.item());
        *followed = Followed::default();
        match weapons.iter_mut().find(|known| known.item() == weapon.item()) {
            Some(known) => *known = weapon,
            None => weapons.push(weapon),
        }
    }

    /// The weapons that the player has, in the order added.
    pub fn weapons(world: &World) -> Vec<&Weapon> {
        Inventory::held(world).collect()
    }

    /// The weapon that Item uses, if the player has any.
    pub fn in_hand(world: &World) -> Option<&Weapon> {
        let wanted = &world.state::<Inventory>()?.in_hand;
        Inventory::held(world).find(|weapon| weapon.item() == wanted).or_else(|| Inventory::held(world).next())
    }

    /// Takes the weapon whose item is `item` in hand.
    pub fn hold(cx: &mut Context, item: &str) {
        item.clone_into(&mut cx.state_mut::<Inventory>().in_hand);
    }

    /// Obeys three buttons; call it from [`Player::act`]. Item uses the weapon in hand along the aim,
    /// NextItem takes the next one and Inventory opens the menu. A weapon that is new goes in hand.
    ///
    /// Returns the item that was used in this tick, if one was.
    pub fn act(cx: &mut Context) -> Option<String> {
        Inventory::notice_new_weapons(cx);
        if cx.pressed(Button::Inventory) {
            cx.open_menu(InventoryMenu::new());
        }
        if cx.pressed(Button::NextItem) {
            Inventory::step(cx, 1);
        }
        let used = cx.wants(Button::Item).then(|| Inventory::use_in_hand(cx)).flatten();
        let used = Inventory::use_own_buttons(cx).or(used);
        if let Some(swung) =
            Inventory::in_hand(cx).and_then(|it| it.row(cx)).filter(|row| row.delivery == Delivery::Swing)
        {
            defaults::player::cut(cx, &swung.clone());
        }
        used
    }

    /// Uses each weapon that has a button of its own while that is down, and gives the item of one that was used.
    fn use_own_buttons(cx: &mut Context) -> Option<String> {
        cx.catalog.items.attacks().iter().find(|row| row.button.is_some())?;
        let (items, mut used) = (cx.catalog.items.clone(), None);
        for (row, button) in items.attacks().iter().filter_map(|row| Some((row, Button::Custom(row.button?)))) {
            if cx.count(&row.item) > 0 && cx.wants(button) && Weapon::of(&items, row).fire_by(cx, button) {
                used = Some(row.item.clone());
            }
            if row.delivery == Delivery::Swing {
                defaults::player::cut(cx, row);
            }
        }
        used
    }

    /// Uses the weapon in hand if it is ready, and gives its item.
    fn use_in_hand(cx: &mut Context) -> Option<String> {
        let weapon = Inventory::in_hand(cx)?.clone();
        let used = weapon.fire_by(cx, Button::Item);
        if used && cx.count(weapon.item()) == 0 {
            // Or else a button that is still held would go on to use the next weapon.
            Inventory::in_hand(cx)
                .filter(|next| next.row(cx).is_none_or(|row| row.delivery != Delivery::Swing))
                .map(|next| next.item().to_owned())
                .inspect(|next| cx.set_cooldown(cx.me().id(), next, 30));
        }
        used.then(|| weapon.item().to_owned())
    }

    /// Draws the weapon in hand, if any, in a frame of 24 by 24 pixels.
    pub fn draw_in_hand(view: &View, canvas: &mut Canvas, top_left: Vec2) {
        if let Some(weapon) = Inventory::in_hand(view) {
            let picture = defaults::item_picture(view, canvas, weapon.sprite());
            draw_slot(canvas, top_left, picture, weapon.count_shown(view), false);
        }
    }

    /// Takes in hand the weapon that is `by` places on.
    pub(super) fn step(cx: &mut Context, by: isize) {
        let (weapons, now) = (Inventory::weapons(cx), Inventory::in_hand(cx));
        if let Some(place) = weapons.iter().position(|&weapon| Some(weapon) == now).filter(|_| weapons.len() > 1) {
            let next = weapons[(place as isize + by).rem_euclid(weapons.len() as isize) as usize].item().to_owned();
            Inventory::hold(cx, &next);
            cx.play_sound("select");
        }
    }

    /// Whether `item` is a weapon's.
    pub(super) fn has_weapon(world: &World, item: &str) -> bool {
        Inventory::held(world).any(|weapon| weapon.item() == item)
    }

    fn held(world: &World) -> impl Iterator<Item = &Weapon> {
        let weapons = world.state::<Inventory>().map_or(&[][..], |inventory| &inventory.weapons);
        weapons.iter().filter(|weapon| world.count(weapon.item()) > 0)
    }

    /// Puts each weapon in hand, with its ammunition, when the player first has it.
    pub(super) fn notice_new_weapons(cx: &mut Context) {
        Inventory::up_to_date(cx);
        let is_new = |world: &World, item: &str| {
            world.state::<Inventory>().is_some_and(|inventory| !inventory.found.iter().any(|found| found == item))
        };
        let mut new: Vec<Weapon> = Inventory::held(cx).filter(|weapon| is_new(cx, weapon.item())).cloned().collect();
        let for_attack = cx.held_attack().filter(|weapon| weapon.supply > 0 && is_new(cx, &weapon.item));
        new.extend(for_attack.map(|weapon| Weapon::of(&cx.catalog.items, weapon)));
        let with_own_button = cx.catalog.items.attacks().iter().filter(|row| row.button.is_some() && row.supply > 0);
        let with_own_button = with_own_button.filter(|row| cx.count(&row.item) > 0 && is_new(cx, &row.item));
        new.extend(with_own_button.map(|weapon| Weapon::of(&cx.catalog.items, weapon)));
        for weapon in new {
            cx.state_mut::<Inventory>().found.push(weapon.item().to_owned());
            if Inventory::has_weapon(cx, weapon.item()) {
                Inventory::hold(cx, weapon.item());
            }
            weapon.give_supply(cx);
        }
        // Some abilities have no button, and so are no weapon.
        let items = cx.catalog.items.clone();
        for item in items.grants().iter().map(|grant| &grant.item).filter(|item| items.attack(item).is_none()) {
            if let Some(row) = items.get(item).filter(|row| row.supply > 0 && cx.count(item) > 0 && is_new(cx, item)) {
                cx.state_mut::<Inventory>().found.push(item.clone());
                Weapon::supply(cx, item, &row.ammo, row.supply);
            }
        }
    }

    /// The game's inventory, with the weapons that its catalog has now.
    fn up_to_date(cx: &mut Context) -> &mut Inventory {
        let followed = cx.state::<Inventory>().and_then(|inventory| inventory.followed.0.as_ref());
        let changed =
            followed.is_none_or(|items| !Arc::ptr_eq(items, &cx.catalog.items)).then(|| cx.catalog.items.clone());
        let inventory = cx.state_mut::<Inventory>();
        changed.iter().for_each(|items| inventory.follow(items));
        inventory
    }

    /// Takes up the weapons of `items`. One that the game's code has added stays as it is.
    fn follow(&mut self, items: &Arc<Items>) {
        let defined = std::mem::take(&mut self.defined);
        let follows = |weapon: &Weapon| weapon.is_built_in() || defined.iter().any(|item| item == weapon.item());
        self.weapons
            .retain(|weapon| !follows(weapon) || items.attack(weapon.item()).is_some_and(|row| row.is_for_the_hand()));
        for weapon in items.attacks().iter().filter(|row| row.is_for_the_hand()).map(|row| Weapon::of(items, row)) {
            let known = self.weapons.iter().position(|known| known.item() == weapon.item());
            if known.is_none_or(|index| follows(&self.weapons[index])) {
                self.defined.extend((!weapon.is_built_in()).then(|| weapon.item().to_owned()));
                match known {
                    Some(index) => self.weapons[index] = weapon,
                    None => self.weapons.push(weapon),
                }
            }
        }
        self.followed = Followed(Some(items.clone()));
    }
}

/// The width and height of a slot, in pixels.
pub(super) const SLOT: f32 = 24.0;

/// Draws a framed picture, with a count in its corner.
pub(super) fn draw_slot(canvas: &mut Canvas, top_left: Vec2, sprite: &str, count: Option<u32>, chosen: bool) {
    let size = Vec2::splat(SLOT);
    let colors = canvas.colors();
    let [ground, edge] = match colors.panel == ThemeColors::default().panel {
        true => [Color::rgba(12, 10, 26, 190), Color::rgb(104, 108, 144)],
        false => [0.7, 0.88].map(|amount| colors.panel.lerp(Color::BLACK, amount)),
    };
    canvas.rect(top_left, size, ground);
    canvas.outline(
        top_left,
        size,
        if chosen { if colors.is_light() { colors.hud } else { colors.chosen } } else { edge },
    );
    canvas.sprite(sprite, top_left + size / 2.0);
    if let Some(count) = count {
        let color = if count == 0 { Color::rgb(255, 110, 100) } else { colors.hud };
        let style = TextStyle::new(color).with_align(Align::Right).with_shadow(true);
        canvas.label(&count.min(9999).to_string(), top_left + Vec2::new(SLOT, 13.0), style, Vec2::new(SLOT, 12.0));
    }
}
