//! What the player can strike with.

use super::stay;
use crate::base::{TICKS_PER_SECOND, Vec2};
use crate::content::{Attack, Blow, Delivery, Passage, Role};
use crate::kit::Inventory;
use crate::sim::{Button, Input, World};

/// How far the bot hopes that a button reaches, in base pixels, where the catalog does not say what it does.
const GUESSED_RANGE: f32 = 80.0;

/// An ability that reaches no further than this, in base pixels, is used from close by.
const SHORT_RANGE: f32 = 24.0;

/// A button, and what it is thought to do.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::checker::bot) struct Arm {
    pub button: Button,
    /// The item to have in hand for it, if that matters.
    pub item: Option<String>,
    /// Its row of the catalog, if it has one, in the world's pixels.
    pub attack: Option<Attack>,
    /// The world's scale.
    scale: f32,
}

/// Whether `item` comes back by itself, so that the amount of it is no gain and no loss.
pub(in crate::checker::bot) fn refills(world: &World, item: &str) -> bool {
    world.catalog.items.has_refills() && world.item(item).is_some_and(|row| row.refill > 0)
}

impl Arm {
    /// Attack, each weapon that has ammunition or will have, and the game's `own` buttons.
    pub fn all(world: &World, own: &[Button]) -> Vec<Arm> {
        let unknown = |button: Button| Arm { button, item: None, attack: None, scale: world.scale() };
        let measured = |attack: &Attack| attack.clone().scaled(world.scale());
        let mut arms = vec![Arm { attack: world.main_attack().map(measured), ..unknown(Button::Attack) }];
        for weapon in Inventory::weapons(world) {
            let (item, attack) = (weapon.item().to_owned(), world.catalog.items.attack(weapon.item()).map(measured));
            let arm = Arm { item: Some(item), attack, ..unknown(Button::Item) };
            arms.extend((weapon.uses_left(world) != Some(0) || arm.refill_ticks(world, 1) > 0).then_some(arm));
        }
        for attack in world.catalog.items.attacks() {
            let Some(number) = attack.button.filter(|_| world.count(&attack.item) > 0) else { continue };
            let arm = Arm { attack: Some(measured(attack)), ..unknown(Button::Custom(number)) };
            arms.extend((arm.can_pay(world) || arm.refill_ticks(world, 1) > 0).then_some(arm));
        }
        arms.extend(own.iter().copied().map(unknown));
        arms
    }

    /// The throw of whatever the player has taken up, if they can lift.
    pub fn load(world: &World) -> Option<Arm> {
        let grant = world.held_grants().find(|grant| grant.tuning.passage == Passage::Lift)?;
        let attack = Attack::granted(grant, &Default::default()).scaled(world.scale());
        Some(Arm { button: Button::Interact, item: None, attack: Some(attack), scale: world.scale() })
    }

    /// The one of `arms` that goes furthest by `passage`.
    pub fn best_for(arms: &[Arm], passage: Passage) -> Option<&Arm> {
        arms.iter().filter(|arm| arm.is(Delivery::Ability(passage))).max_by(|a, b| a.range().total_cmp(&b.range()))
    }

    /// Whether it is the throw of a load.
    pub fn is_load(&self) -> bool {
        self.is(Delivery::Ability(Passage::Lift))
    }

    /// Whether it flies only along a row or a column.
    pub fn is_straight(&self) -> bool {
        self.is(Delivery::Ability(Passage::Grapple))
    }

    /// Whether it is known to deal no hit that hurts or stuns.
    pub fn is_harmless(&self) -> bool {
        self.attack.as_ref().is_some_and(|it| matches!(it.delivery, Delivery::Ability(_)) && !it.strikes())
    }

    /// Whether it is known to be of this kind.
    pub fn is(&self, delivery: Delivery) -> bool {
        self.attack.as_ref().is_some_and(|attack| attack.delivery == delivery)
    }

    /// Whether it is used from as close as the player can get.
    pub fn is_short(&self) -> bool {
        let is_near = self.is(Delivery::Ability(Passage::None)) && self.range() <= SHORT_RANGE * self.scale;
        is_near || self.is(Delivery::Swing) || self.is(Delivery::Lay) || self.is(Delivery::Spawn)
    }

    /// Whether the player has what a use takes.
    fn can_pay(&self, world: &World) -> bool {
        self.attack.as_ref().is_none_or(|it| it.ammo.is_empty() || world.count(&it.ammo) >= it.cost)
    }

    /// How many ticks pass until enough has come back for so many `uses`, or for all that fit. It is 0 if none does.
    pub fn refill_ticks(&self, world: &World, uses: u32) -> u64 {
        let Some((attack, row)) = self.attack.as_ref().and_then(|it| Some((it, world.item(&it.ammo)?))) else {
            return 0;
        };
        let lack = attack.cost.saturating_mul(uses).min(row.max).saturating_sub(world.count(&attack.ammo));
        if row.refill == 0 { 0 } else { (u64::from(lack) * u64::from(TICKS_PER_SECOND)).div_ceil(row.refill.into()) }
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
            .map_or(GUESSED_RANGE * self.scale, |attack| attack.range)
    }

    /// How many ticks pass until it has struck what is `distance` pixels away.
    pub fn delay(&self, distance: f32) -> u64 {
        let ticks = match &self.attack {
            Some(attack) if attack.is_ranged() || self.is_load() => {
                distance / attack.shot_speed.max(1.0) * TICKS_PER_SECOND as f32
            }
            Some(attack) if attack.delivery == Delivery::Lay => attack.fuse as f32,
            Some(attack) if attack.delivery == Delivery::Swing => 4.0,
            Some(attack) if matches!(attack.delivery, Delivery::Ability(_)) && self.is_short() => 4.0,
            _ => TICKS_PER_SECOND as f32,
        };
        ticks.min(1200.0) as u64 + 4
    }

    /// Whether its hits are of the sort that `role` takes, if the two say.
    pub fn serves(&self, world: &World, role: &Role) -> Option<bool> {
        let attack = self.attack.as_ref()?;
        let deals = |blow: &Blow| {
            blow.is_dealt_by(attack, &world.catalog.items) && (matches!(blow, Blow::Tagged(_)) || !self.is_harmless())
        };
        let can_fetch = self.is(Delivery::Throw) || self.is_straight();
        let from_afar = role.hit_from_afar.iter().any(|(blow, fetches)| deals(blow) && (!fetches || can_fetch));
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
        let may_press = !world.input().held(Button::NextItem);
        (!is_in_hand && !is_lost)
            .then(|| if may_press { stay(world).with_button(Button::NextItem) } else { stay(world) })
    }

    /// Whether it could be used in the next tick.
    pub fn is_ready(&self, world: &World) -> bool {
        if self.is_load() {
            return world.ability_ticks() >= world.tuning().ticks && !world.input().held(self.button);
        } else if !world.can_act() || self.refill_ticks(world, 1) > 0 {
            return false;
        }
        let name = self.item.as_deref().or(self.attack.as_ref().map(|attack| &*attack.item));
        name.map_or(!world.input().held(self.button), |name| world.cooldown_left(world.player().id(), name) <= 1)
    }

    /// What to hold to use it on `target`. The step is for a player who does not heed the aim.
    pub fn fire(&self, world: &World, target: Vec2) -> Input {
        let way = world.player().position().toward(target);
        let is_steady = world.floor().is_none() && !self.is_straight();
        (if is_steady { Input::new().with_movement(way * 0.25) } else { stay(world) })
            .with_aim(way)
            .with_button(self.button)
    }
}
