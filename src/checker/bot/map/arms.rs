//! What the player can strike with.

use crate::base::{TICKS_PER_SECOND, Vec2};
use crate::content::{Attack, Blow, Delivery, Role};
use crate::kit::Inventory;
use crate::sim::{Button, Input, World};

/// How far the bot hopes that a button reaches, in base pixels, where the catalog does not say what it does.
const GUESSED_RANGE: f32 = 80.0;

/// A button, and what it is thought to do.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::checker::bot) struct Arm {
    pub button: Button,
    /// The item to have in hand for it, if that matters.
    pub item: Option<String>,
    /// Its row of the catalog, if it has one, in the world's pixels.
    pub attack: Option<Attack>,
    /// How far it is hoped to reach if that does not say.
    guessed_range: f32,
}

impl Arm {
    /// Attack, each weapon in the inventory that has ammunition, and the game's `own` buttons.
    pub fn all(world: &World, own: &[Button]) -> Vec<Arm> {
        let unknown =
            |button: Button| Arm { button, item: None, attack: None, guessed_range: GUESSED_RANGE * world.scale() };
        let measured = |attack: &Attack| attack.clone().scaled(world.scale());
        let mut arms = vec![Arm { attack: world.main_attack().map(measured), ..unknown(Button::Attack) }];
        for weapon in Inventory::weapons(world).into_iter().filter(|weapon| weapon.uses_left(world) != Some(0)) {
            let (item, attack) = (weapon.item().to_owned(), world.catalog.items.attack(weapon.item()).map(measured));
            arms.push(Arm { item: Some(item), attack, ..unknown(Button::Item) });
        }
        arms.extend(own.iter().copied().map(unknown));
        arms
    }

    /// Whether it is known to be of this kind.
    pub fn is(&self, delivery: Delivery) -> bool {
        self.attack.as_ref().is_some_and(|attack| attack.delivery == delivery)
    }

    /// Whether it is used from as close as the player can get.
    pub fn is_short(&self) -> bool {
        self.is(Delivery::Swing) || self.is(Delivery::Lay) || self.is(Delivery::Spawn)
    }

    /// Whether each use takes an item.
    pub fn has_ammo(&self) -> bool {
        self.attack.as_ref().is_some_and(|attack| !attack.ammo.is_empty())
    }

    /// How far it reaches beyond the player's circle, in pixels.
    pub fn range(&self) -> f32 {
        self.attack
            .as_ref()
            .filter(|it| it.delivery != Delivery::Spawn)
            .map_or(self.guessed_range, |attack| attack.range)
    }

    /// How many ticks pass until it has struck what is `distance` pixels away.
    pub fn delay(&self, distance: f32) -> u64 {
        let ticks = match &self.attack {
            Some(attack) if attack.is_ranged() => distance / attack.shot_speed.max(1.0) * TICKS_PER_SECOND as f32,
            Some(attack) if attack.delivery == Delivery::Lay => attack.fuse as f32,
            Some(attack) if attack.delivery == Delivery::Swing => 4.0,
            _ => TICKS_PER_SECOND as f32,
        };
        ticks.min(1200.0) as u64 + 4
    }

    /// Whether its hits are of the sort that `role` takes, if the two say.
    pub fn serves(&self, world: &World, role: &Role) -> Option<bool> {
        let attack = self.attack.as_ref()?;
        let deals = |blow: &Blow| blow.is_dealt_by(attack, &world.catalog.items);
        let from_afar =
            role.hit_from_afar.iter().any(|(blow, fetches)| deals(blow) && (!fetches || self.is(Delivery::Throw)));
        let is_named = role.from_afar.iter().any(|(item, _)| item.is_empty() || *item == attack.item);
        let blasts = role.yields_to_blasts && self.is(Delivery::Lay);
        Some(role.needs_hit.as_ref().is_some_and(deals) || from_afar || is_named || blasts)
            .filter(|&it| it || !role.unknown)
    }

    /// What to hold to take it in hand, unless it is there.
    pub fn draw(&self, world: &World) -> Option<Input> {
        let is_in_hand =
            Inventory::in_hand(world).is_none_or(|it| self.item.as_deref().is_none_or(|own| own == it.item()));
        let is_lost = self.item.as_deref().is_some_and(|item| world.count(item) == 0);
        let press = if world.input().held(Button::NextItem) {
            Input::new()
        } else {
            Input::new().with_button(Button::NextItem)
        };
        (!is_in_hand && !is_lost).then_some(press)
    }

    /// Whether it could be used in the next tick.
    pub fn is_ready(&self, world: &World) -> bool {
        let name = self.item.as_deref().or(self.attack.as_ref().map(|attack| &*attack.item));
        name.map_or(!world.input().held(self.button), |name| world.cooldown_left(world.player().id(), name) <= 1)
    }

    /// What to hold to use it on `target`. The step is for a player who does not heed the aim.
    pub fn fire(&self, world: &World, target: Vec2) -> Input {
        let way = world.player().position().toward(target);
        Input::new().with_movement(way * 0.25).with_aim(way).with_button(self.button)
    }
}
