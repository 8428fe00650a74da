//! Which weapons deal the hits that a role takes.

use super::{Attack, Blow, Delivery, Grant, Items, Passage, Role, Trigger, built_in};
use crate::base::CompactSort;
use std::collections::BTreeSet;

/// What is assumed where only a thrown load will do.
pub(crate) const HAS_A_LOAD: &str = "the player has something to throw";

/// The weapons of a game, and which of them the player can come by.
pub(crate) struct Arsenal<'a> {
    pub items: &'a Items,
    /// All that the player may deal hits with. One that never runs out for good has no `ammo`.
    pub weapons: Vec<Attack>,
    /// Whether the player has the default weapon without holding it.
    pub innate: bool,
    /// The items that something gives for certain, or that are held.
    pub given: BTreeSet<String>,
    /// Those that something may give.
    pub possible: BTreeSet<String>,
}

impl Blow {
    /// Whether the hits of `weapon`, which is one of `items`, will do.
    pub fn is_dealt_by(&self, weapon: &Attack, items: &Items) -> bool {
        match self {
            Blow::Any => true,
            Blow::Ranged => weapon.is_ranged(),
            Blow::Tagged(tag) => weapon.tag == items.tag(tag),
            Blow::Except(tags) => tags.iter().all(|tag| weapon.tag != items.tag(tag)),
            Blow::Each(blows) => blows.first().is_none_or(|blow| blow.is_dealt_by(weapon, items)),
        }
    }
}

impl Items {
    /// The tags of the hits that weapons and abilities deal.
    pub fn tags(&self) -> impl Iterator<Item = &str> {
        let others = self.grants().iter().map(|grant| &*grant.tuning.tag).filter(|tag| !tag.is_empty());
        self.attacks().iter().map(|attack| &*attack.tag).chain(others)
    }

    /// What a use of `attack` takes, in words, unless that is nothing or comes back by itself.
    pub fn price(&self, Attack { ammo, cost, .. }: &Attack) -> Option<String> {
        let comes_back = self.get(ammo).is_some_and(|row| row.refill > 0 && (row.max == 0 || row.max >= *cost));
        (!ammo.is_empty() && *cost > 0 && !comes_back).then(|| self.describe(ammo, *cost))
    }
}

impl<'a> Arsenal<'a> {
    /// That of a game with these `items`. The rest is as in the fields.
    pub fn new(items: &'a Items, innate: bool, given: BTreeSet<String>, possible: BTreeSet<String>) -> Self {
        let in_hand = items.attacks().iter().filter(|it| it.strikes() || it.delivery == Delivery::Spawn).cloned();
        // An ability that is not used from the hand counts if its hits have a tag of their own, as a thrown load's do.
        let is_other = |grant: &&Grant| grant.tuning.trigger != Trigger::InHand && !grant.tuning.tag.is_empty();
        let others = items.grants().iter().filter(is_other).filter_map(|grant| {
            let attack = Attack::granted(grant, items.get(&grant.item)?);
            let cost = if attack.is_a_load() { 0 } else { attack.cost };
            attack.strikes().then_some(Attack { cost, ..attack })
        });
        let mut weapons = Vec::from_iter(in_hand.chain(others));
        weapons.iter_mut().filter(|weapon| items.price(weapon).is_none()).for_each(|weapon| weapon.ammo.clear());
        Arsenal { items, weapons, innate, given, possible }
    }

    /// The items that lift a thing of this `weight`.
    pub fn lifters(&self, weight: u32) -> impl Iterator<Item = &'a str> + use<'a> {
        let lifts = move |it: &&Grant| it.tuning.passage == Passage::Lift && (1..=it.tuning.strength).contains(&weight);
        self.items.grants().iter().filter(lifts).map(|grant| grant.item.as_str())
    }

    /// Whether the player may come to hold `item`.
    fn may_hold(&self, item: &str) -> bool {
        item.is_empty() || self.given.contains(item) || self.possible.contains(item)
    }

    /// Has `role` need an item that lifts it, if it is sturdy, or if that is one more way to be rid of it.
    pub fn allow_lifting(&self, role: &mut Role) {
        let all = Vec::from_iter(self.lifters(role.weight));
        let at_hand = Vec::from_iter(all.iter().copied().filter(|item| self.may_hold(item)));
        if role.is_sturdy {
            let ways = if at_hand.is_empty() { &all } else { &at_hand };
            match ways[..] {
                [] if role.weight == 0 => *role = Role::new().blocks(),
                [] => role.needs_items.push((format!("item that lifts a weight of {}", role.weight), 1)),
                [item] => role.needs_items.push((item.to_owned(), 1)),
                _ => role.needs_one_of.push(ways.iter().map(|item| Role::new().needs_item(item, 1)).collect()),
            }
        } else if !at_hand.is_empty() && (role.takes_a_weapon || role.with_one_of.is_some()) {
            let weapon = role.needs_items.pop_if(|_| role.takes_a_weapon).map(|(item, _)| item);
            let ways = role.with_one_of.get_or_insert_default();
            ways.extend(weapon.into_iter().chain(at_hand.into_iter().map(str::to_owned)));
            (role.takes_a_weapon, role.ammo) = (false, None);
        }
    }

    /// Turns the hits that `role` takes into the items that deal them.
    pub fn resolve(&self, role: &mut Role) {
        self.need(role);
        let reach = |(item, weapon): (String, Attack)| Some((item, weapon.trusted_reach()?));
        let mut reaches = Vec::from_iter(self.strikers(role).into_iter().filter_map(reach));
        reaches.compact_sort_by(|a, b| a.1.total_cmp(&b.1));
        role.from_afar.extend(reaches);
    }

    /// The weapons that can use `role` from afar, each with the item to hold for that.
    pub fn strikers(&self, role: &Role) -> Vec<(String, Attack)> {
        let serves = |weapon: &&Attack| {
            role.hit_from_afar.iter().any(|(blow, fetching)| {
                let is_fit = match weapon.delivery {
                    Delivery::Throw => true,
                    Delivery::Spawn => false,
                    Delivery::Ability(passage) => weapon.strikes() && (!fetching || passage == Passage::Grapple),
                    // A bomb reaches no further than a sword, and is spent.
                    Delivery::Lay => !fetching && *blow != Blow::Any,
                    Delivery::Swing | Delivery::Shoot => !fetching,
                };
                is_fit && !role.is_sturdy && blow.is_dealt_by(weapon, self.items)
            })
        };
        self.weapons.iter().filter(serves).map(|it| (self.item_to_hold(it).to_owned(), it.clone())).collect()
    }

    /// Has `role` need a weapon for the hit that it takes. It is false if the catalog has none.
    pub fn need(&self, role: &mut Role) -> bool {
        let Some(blow) = role.needs_hit.as_ref().filter(|blow| **blow != Blow::Any && !role.is_sturdy) else {
            return true;
        };
        if let Blow::Each(blows) = blow {
            blows.clone().into_iter().for_each(|blow| self.need_too(role, blow));
            return true;
        }
        let dealing = Vec::from_iter(self.dealing(blow));
        let blasts =
            |weapon: &&Attack| role.yields_to_blasts && weapon.delivery == Delivery::Lay && !dealing.contains(weapon);
        let all = Vec::from_iter(dealing.iter().copied().chain(self.weapons.iter().filter(blasts)));
        let at_hand = Vec::from_iter(all.iter().copied().filter(|weapon| self.can_be_had(weapon)));
        match (&at_hand[..], &dealing[..]) {
            _ if at_hand.iter().any(|weapon| self.item_to_hold(weapon).is_empty()) => {}
            ([weapon], _) | ([], [weapon]) => {
                role.needs_items.push((weapon.item.clone(), 1));
                (role.takes_a_weapon, role.ammo) =
                    (true, (!weapon.ammo.is_empty()).then(|| Box::new((*weapon).clone())));
            }
            ([], _) => role.with_one_of = Some(dealing.iter().map(|weapon| weapon.item.clone()).collect()),
            _ => role.with_one_of = Some(at_hand.iter().map(|weapon| weapon.item.clone()).collect()),
        }
        let ammo = at_hand.iter().map(|weapon| self.items.price(weapon));
        let ammo = ammo.collect::<Option<Vec<_>>>().filter(|all| !all.is_empty());
        role.assumptions.splice(0..0, ammo.map(|all| format!("the player has {} left", all.join(" or "))));
        let only_throws = !at_hand.is_empty() && at_hand.iter().all(|weapon| weapon.is_a_load());
        role.assumptions.extend(only_throws.then(|| HAS_A_LOAD.to_owned()));
        !dealing.is_empty()
    }

    /// Has `role` need a weapon for `blow`, besides those that it needs. What a role cannot hold is assumed.
    fn need_too(&self, role: &mut Role, blow: Blow) {
        let mut part = Role { needs_hit: Some(blow), ..Role::new() };
        let is_dealt = self.need(&mut part);
        role.assumptions.append(&mut part.assumptions);
        part.needs_items.retain(|need| !role.needs_items.contains(need));
        role.needs_items.append(&mut part.needs_items);
        role.takes_a_weapon |= part.takes_a_weapon;
        match (part.with_one_of, part.needs_hit) {
            (_, Some(Blow::Tagged(tag))) if !is_dealt && tag != "none" => {
                role.assumptions.push(format!("the player can deal hits tagged {tag:?}"));
            }
            (Some(weapons), _) if role.with_one_of.is_some() && is_dealt => {
                role.assumptions.push(format!("the player holds {}", weapons.join(" or ")));
            }
            (Some(weapons), _) => role.with_one_of = Some(weapons),
            (None, _) => {}
        }
    }

    /// The weapons whose hits are a `blow`.
    fn dealing<'s>(&'s self, blow: &'s Blow) -> impl Iterator<Item = &'s Attack> {
        self.weapons.iter().filter(|weapon| blow.is_dealt_by(weapon, self.items))
    }

    /// The item that it takes to use `weapon`. It is empty for the one that a player has unless the world says otherwise.
    pub fn item_to_hold<'w>(&self, weapon: &'w Attack) -> &'w str {
        if weapon.item == built_in::DEFAULT_WEAPON && self.innate { "" } else { &weapon.item }
    }

    /// Whether the player may come to have `weapon`.
    pub fn can_be_had(&self, weapon: &Attack) -> bool {
        self.may_hold(self.item_to_hold(weapon))
    }
}

impl Attack {
    /// Whether it is the throw of something that was lifted.
    pub fn is_a_load(&self) -> bool {
        self.delivery == Delivery::Ability(Passage::Lift)
    }
}
