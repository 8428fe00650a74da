//! Which weapons deal the hits that a role takes.

use super::{Attack, Blow, Delivery, Items, Role, built_in};
use std::collections::BTreeSet;

/// The weapons of a game, and which of them the player can come by.
pub(crate) struct Arsenal<'a> {
    pub items: &'a Items,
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

impl Arsenal<'_> {
    /// Turns the hits that `role` takes into the items that deal them.
    pub fn resolve(&self, role: &mut Role) {
        self.need(role);
        let reach = |(item, weapon): (String, Attack)| Some((item, weapon.trusted_reach()?));
        let mut reaches = Vec::from_iter(self.strikers(role).into_iter().filter_map(reach));
        reaches.sort_by(|a, b| a.1.total_cmp(&b.1));
        role.from_afar.extend(reaches);
    }

    /// The weapons that can use `role` from afar, each with the item to hold for that.
    pub fn strikers(&self, role: &Role) -> Vec<(String, Attack)> {
        let serves = |weapon: &&Attack| {
            role.hit_from_afar.iter().any(|(blow, fetching)| {
                let is_fit = match weapon.delivery {
                    Delivery::Throw => true,
                    Delivery::Spawn => false,
                    Delivery::Ability(passage) => weapon.strikes() && (!fetching || passage == super::Passage::Grapple),
                    // A bomb reaches no further than a sword, and is spent.
                    Delivery::Lay => !fetching && *blow != Blow::Any,
                    Delivery::Swing | Delivery::Shoot => !fetching,
                };
                is_fit && blow.is_dealt_by(weapon, self.items)
            })
        };
        self.items.attacks().iter().filter(serves).map(|it| (self.item_to_hold(it).to_owned(), it.clone())).collect()
    }

    /// Has `role` need a weapon for the hit that it takes. It is false if the catalog has none.
    pub fn need(&self, role: &mut Role) -> bool {
        let Some(blow) = role.needs_hit.as_ref().filter(|blow| **blow != Blow::Any) else { return true };
        if let Blow::Each(blows) = blow {
            blows.clone().into_iter().for_each(|blow| self.need_too(role, blow));
            return true;
        }
        let dealing = Vec::from_iter(self.dealing(blow));
        let blasts =
            |weapon: &&Attack| role.yields_to_blasts && weapon.delivery == Delivery::Lay && !dealing.contains(weapon);
        let all = Vec::from_iter(dealing.iter().copied().chain(self.items.attacks().iter().filter(blasts)));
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
        let ammo = at_hand.iter().map(|weapon| (!weapon.ammo.is_empty()).then(|| self.items.describe(&weapon.ammo, 1)));
        let ammo = ammo.collect::<Option<Vec<_>>>().filter(|all| !all.is_empty());
        role.assumptions.splice(0..0, ammo.map(|all| format!("the player has {} left", all.join(" or "))));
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
        self.items.attacks().iter().filter(|weapon| blow.is_dealt_by(weapon, self.items))
    }

    /// The item that it takes to use `weapon`. It is empty for the one that a player has unless the world says otherwise.
    pub fn item_to_hold<'w>(&self, weapon: &'w Attack) -> &'w str {
        if weapon.item == built_in::DEFAULT_WEAPON && self.innate { "" } else { &weapon.item }
    }

    /// Whether the player may come to have `weapon`.
    pub fn can_be_had(&self, weapon: &Attack) -> bool {
        let item = self.item_to_hold(weapon);
        item.is_empty() || self.given.contains(item) || self.possible.contains(item)
    }
}
