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

impl Arsenal<'_> {
    /// Turns the hits that `role` takes into the items that deal them.
    pub fn resolve(&self, role: &mut Role) {
        if let Some(blow) = role.needs_hit.take() {
            self.need(role, &blow);
        }
        for (blow, fetching) in std::mem::take(&mut role.hit_from_afar) {
            let serves = |weapon: &&Attack| match weapon.delivery {
                Delivery::Throw => true,
                // A bomb reaches no further than a sword, and is spent.
                Delivery::Lay => !fetching && blow != Blow::Any,
                _ => !fetching,
            };
            let reach = |weapon: &Attack| Some((self.item_to_hold(weapon).to_owned(), weapon.trusted_reach()?));
            let mut reaches: Vec<_> = self.dealing(&blow).filter(serves).filter_map(reach).collect();
            reaches.sort_by(|a, b| a.1.total_cmp(&b.1));
            role.from_afar.extend(reaches);
        }
    }

    /// Has `role` need a weapon that deals `blow`, or assume one where no single item will do.
    fn need(&self, role: &mut Role, blow: &Blow) {
        let items = self.items;
        let mut all: Vec<&Attack> = self.dealing(blow).collect();
        let explodes = |weapon: &&Attack| weapon.delivery == Delivery::Lay;
        if role.yields_to_blasts && *blow != Blow::Any && !all.is_empty() && all.iter().all(explodes) {
            let others: Vec<&Attack> = items.attacks().iter().filter(|it| explodes(it) && !all.contains(it)).collect();
            all.extend(others);
        }
        let at_hand: Vec<&Attack> = all.iter().copied().filter(|weapon| self.can_be_had(weapon)).collect();
        let assumption = match (blow, &at_hand[..], &all[..]) {
            (Blow::Any, ..) => None,
            (Blow::Tagged(tag), _, []) => Some(format!("the player can deal hits tagged {tag:?}")),
            (Blow::Tagged(_), [weapon], _) | (Blow::Tagged(_), [], [weapon, ..])
                if !self.item_to_hold(weapon).is_empty() =>
            {
                role.needs_items.push((weapon.item.clone(), 1));
                // A role cannot need one thing or another.
                let other_blast =
                    |other: &Attack| other.delivery == Delivery::Lay && other != *weapon && self.can_be_had(other);
                role.unknown |= role.yields_to_blasts && items.attacks().iter().any(other_blast);
                (!weapon.ammo.is_empty()).then(|| format!("the player has {} left", items.describe(&weapon.ammo, 1)))
            }
            (_, _, []) => Some("the player can strike from afar".to_owned()),
            _ => {
                let weapons = if *blow == Blow::Ranged { &all } else { &at_hand };
                let names: Vec<String> = weapons.iter().map(|weapon| items.describe(&weapon.item, 1)).collect();
                Some(format!("the player has {}", names.join(" or ")))
            }
        };
        role.assumptions.splice(0..0, assumption);
    }

    /// The weapons whose hits are a `blow`.
    fn dealing<'s>(&'s self, blow: &'s Blow) -> impl Iterator<Item = &'s Attack> {
        let items = self.items;
        items.attacks().iter().filter(move |weapon| match blow {
            Blow::Any => true,
            Blow::Ranged => weapon.is_ranged(),
            Blow::Tagged(tag) => weapon.tag == items.tag(tag),
        })
    }

    /// The item that it takes to use `weapon`. It is empty for the one that a player has unless the world says otherwise.
    fn item_to_hold<'w>(&self, weapon: &'w Attack) -> &'w str {
        if weapon.item == built_in::DEFAULT_WEAPON && self.innate { "" } else { &weapon.item }
    }

    /// Whether the player may come to have `weapon`.
    pub fn can_be_had(&self, weapon: &Attack) -> bool {
        let item = self.item_to_hold(weapon);
        item.is_empty() || self.given.contains(item) || self.possible.contains(item)
    }
}
