//! Counting bombs and arrows, where there may be too few.

use super::Parts;
use super::tiles::Tile;
use crate::checker::placed::Placed;
use crate::content::{Attack, Delivery};

/// How much of the ammunition of `weapon` it takes to use `placed`, with the weakest blows or the strongest.
fn uses(placed: &Placed, weapon: &Attack, is_wary: bool) -> u32 {
    let damage = if is_wary { weapon.damage } else { weapon.max_damage };
    weapon.cost.saturating_mul(if placed.is_foe { placed.stats.max_health.div_ceil(damage.max(1)).max(1) } else { 1 })
}

impl Parts<'_> {
    /// Lets those parts from `first` on go free that one use of a weapon might strike together with an earlier one.
    pub(super) fn share_blasts(&mut self, first: usize) {
        let targets = Vec::from_iter((first..self.parts.len()).filter(|&part| self.parts[part].role.ammo.is_some()));
        let shares = |a: &Placed, b: &Placed, weapon: &Attack| {
            let blasts = weapon.delivery == Delivery::Lay;
            let reach = weapon.range + a.stats.radius + self.survey.screens[a.screen].tile_size().x;
            if a.is_foe || b.is_foe {
                return blasts || weapon.pierce > 0 || !(a.is_foe && b.is_foe);
            }
            blasts
                && a.position.distance(b.position) <= 2.0 * reach
                && self.tiles().is_none_or(|tiles| {
                    let is_open = |tile: usize| {
                        tiles.all[tile] < Tile::Wall && ![a, b].iter().any(|it| tiles.at(it.position) == tile)
                    };
                    let sees = |tile: usize| [a, b].iter().all(|it| tiles.centre(tile).distance(it.position) <= reach);
                    let is_behind = |tile: usize| {
                        [[a, b], [b, a]].iter().any(|[near, far]| {
                            let from = tiles.centre(tile);
                            from.distance(near.position) + near.position.distance(far.position)
                                < from.distance(far.position) + 0.01
                        })
                    };
                    tiles.is_spent()
                        || (0..)
                            .zip(tiles.flood(&tiles.entries, is_open))
                            .any(|(tile, reached)| reached && sees(tile) && !is_behind(tile))
                })
        };
        let is_shared = |&part: &usize| {
            let (placed, others) =
                (&self.parts[part], targets.iter().filter(|&&other| other != part).map(|&other| &self.parts[other]));
            placed.role.ammo.as_ref().is_some_and(|weapon| {
                others.take(64).any(|other| other.role.ammo == placed.role.ammo && shares(placed, other, weapon))
            })
        };
        let shared = Vec::from_iter(targets.iter().copied().filter(is_shared));
        if !shared.is_empty() && !self.is_wary() {
            shared.into_iter().for_each(|part| self.parts[part].role.ammo = None);
        }
    }

    /// Has things spend the ammunition that they take, of each weapon that comes with less than all of them would.
    pub(super) fn count_ammunition(&mut self) {
        let survey = self.survey;
        for weapon in survey.weapons.iter().filter(|weapon| !weapon.ammo.is_empty()) {
            let takes_it = |it: &&Placed| it.role.ammo.as_deref() == Some(weapon);
            let demand =
                survey.placed.iter().filter(takes_it).fold(0_u32, |sum, it| sum.saturating_add(uses(it, weapon, true)));
            let (held, is_own_ammo) = (survey.held.get(&weapon.ammo).copied().unwrap_or(0), weapon.ammo == weapon.item);
            let gifts = self.parts.iter().flat_map(|it| &it.role.gives_items).filter(|(item, _)| *item == weapon.item);
            let least = match survey.held.contains_key(&weapon.item) {
                true if survey.is_under_way || held > 0 => held,
                _ if is_own_ammo => gifts.map(|&(_, count)| count).min().unwrap_or(0),
                _ => weapon.supply,
            };
            // What is at the start comes with the weapon, where the model would not see it.
            let is_hidden = survey.held.contains_key(&weapon.item) && held == 0 && !survey.is_under_way;
            if demand <= least || is_hidden {
                continue;
            }
            let is_uneven =
                survey.placed.iter().filter(takes_it).any(|it| uses(it, weapon, true) != uses(it, weapon, false));
            let is_wary = is_uneven && self.is_wary();
            for part in &mut self.parts {
                if !is_own_ammo && part.role.gives_items.iter().any(|(item, _)| *item == weapon.item) {
                    part.role.gives_items.push((weapon.ammo.clone(), weapon.supply));
                }
                if takes_it(&&*part) {
                    let count = uses(part, weapon, is_wary);
                    part.role.needs_items.retain(|(item, _)| !is_own_ammo || *item != weapon.item);
                    part.role.spends_items.push((weapon.ammo.clone(), count));
                    part.strikers.iter_mut().filter(|_| is_own_ammo).for_each(|(item, _)| item.clear());
                }
            }
        }
    }
}
