//! Pressure plates, under a block or under the player.

use super::Parts;
use super::blocks::Pushing;
use super::tiles::{Tile, Tiles};
use crate::base::Direction;
use crate::checker::placed::{Placed, Reach, Trigger, own_name};
use crate::content::{Barrier, Role, Workings};

/// How many times a block is tried on a plate, in the search for an order that covers most.
const MOST_TRIES: u32 = 200;

/// A plate of the screen in hand.
struct Plate<'a> {
    thing: usize,
    placed: &'a Placed,
    flag: &'a str,
    heavy: bool,
    once: bool,
}

impl Plate<'_> {
    /// The flag that is set while a block lies on it.
    fn held(&self) -> String {
        own_name("held", self.thing)
    }

    /// The part in which a block is pushed onto it.
    fn covering(&self, trigger: Trigger) -> Placed {
        let role = Role { assumptions: self.placed.role.assumptions.clone(), ..Role::new() };
        let part = self.placed.part(trigger, role.sets_flag(self.flag, true).sets_flag(&self.held(), true));
        Placed { deed: Some("push a block onto".to_owned()), ..part }
    }
}

impl<'a> Parts<'a> {
    /// Adds the plates of the screen.
    pub(super) fn add_plates(&mut self) {
        let plate = |(thing, placed): (usize, &'a Placed)| match placed.role.workings {
            Workings::Plate { heavy, once } => {
                Some(Plate { thing, placed, flag: &placed.role.sets_flags.first()?.0, heavy, once })
            }
            _ => None,
        };
        let plates = Vec::from_iter(self.things().filter_map(plate));
        if plates.is_empty() {
            return;
        }
        plates.iter().filter(|plate| !plate.heavy).for_each(|plate| self.add_standing(plate));
        let Some(blocks) = self.blocks() else {
            return self.parts.extend(plates.iter().map(|plate| plate.covering(Trigger::Player)));
        };
        for plate in &plates {
            if self.tiles().is_some_and(|tiles| blocks.contains(&tiles.at(plate.placed.position))) {
                let part = plate.covering(Trigger::Latch);
                self.parts.push(Placed {
                    role: part.role.used_from_anywhere(),
                    deed: Some("find a block on".to_owned()),
                    ..part
                });
            }
        }
        if !blocks.is_empty() {
            if self.is_wary() { self.add_solutions(&plates, &blocks) } else { self.add_any_cover(&plates, &blocks) }
        }
    }

    /// Adds what comes of the player's standing on a plate.
    fn add_standing(&mut self, plate: &Plate) {
        let Plate { placed, flag, .. } = *plate;
        let step = |role: Role| Placed {
            reach: Reach::Tile,
            ..placed.part(Trigger::Player, role.sets_flag(flag, true).used_on_touch())
        };
        if plate.once {
            return self.parts.push(step(Role::new()));
        }
        let is_latch = |it: &Placed| match &it.role.workings {
            Workings::Person { leaves: Some(role), .. } => role.reads(flag, true) || role.reads(flag, false),
            Workings::Door { .. } => {
                it.reads(flag, true)
                    && it.role.spends_items.is_empty()
                    && (it.role.from_anywhere || it.role.has_effects())
            }
            Workings::Latch | Workings::Script(_) => it.reads(flag, true),
            _ => it.reads(flag, true) && it.role.from_anywhere,
        };
        if self.things().any(|(_, it)| is_latch(it)) {
            let (first, on) = (self.parts.len(), own_name("on", plate.thing));
            self.parts.push(step(Role::new().needs_flag(&plate.held(), false).repeatable()));
            self.chain(
                &[first],
                vec![
                    placed.part(Trigger::Sequel, Role::new().sets_flag(flag, false).sets_flag(&on, false).repeatable()),
                ],
                &on,
            );
        }
        let size = self.survey.screens[placed.screen].tile_size();
        let is_beside = |it: &Placed| it.distance(placed.position) < size.length() + self.survey.scale();
        let is_gate = |it: &Placed| it.reads(flag, true) && it.role.barrier == Some(Barrier::WhileNeedsUnmet);
        // A door that the plate shuts may be too near it to get into.
        let is_shut = |it: &Placed| it.reads(flag, false) && it.role.barrier.is_some() && it.screen == placed.screen;
        if self.things().any(|(_, it)| is_shut(it) && is_beside(it)) && self.is_wary() {
            self.parts.iter_mut().filter(|it| is_shut(it) && is_beside(it)).for_each(Placed::forbid);
        }
        let has_target = self.things().any(|(_, it)| it.is_foe || !it.strikers.is_empty() && it.role.has_effects());
        // From the plate the player may get into a door, shoot through one, or leave the screen with the flag set.
        let may_serve = self.things().any(|(_, it)| {
            is_beside(it) && (it.reads(flag, true) || it.role.leads_to.is_some()) || is_gate(it) && has_target
        }) || self.things().any(|(_, it)| it.reads(flag, true) && !it.role.lets_out.is_empty())
            || self.tiles().is_none_or(|tiles| tiles.exits.contains(&tiles.at(placed.position)));
        if !may_serve {
            return;
        }
        if self.is_wary() {
            let gates =
                self.things().map(|(_, it)| it).filter(|it| matches!(it.role.workings, Workings::Door { .. })).filter(
                    |it| {
                        is_gate(it)
                            && it.role.needs_flags.len() == 1
                            && it.role.needs_items.is_empty()
                            && !it.role.has_other_needs()
                    },
                );
            let slips = Vec::from_iter(gates.filter_map(|gate| self.slip(placed, gate)));
            self.parts.extend(slips);
        } else {
            let role =
                Role::new().sets_flag(flag, true).assuming("the player can make use of a plate while they stand on it");
            self.parts.push(placed.part(Trigger::Player, role));
            self.add_release(plate, Role::new());
        }
    }

    /// The step from a `plate` through a `gate` beside it, which cannot shut on one who is in it.
    fn slip(&self, plate: &Placed, gate: &Placed) -> Option<Placed> {
        let tiles = self.tiles()?;
        let way = Direction::ALL
            .into_iter()
            .find(|&way| tiles.beside(tiles.at(plate.position), way) == Some(tiles.at(gate.position)))?;
        let beyond =
            tiles.centre(tiles.beside(tiles.at(gate.position), way).filter(|&tile| tiles.all[tile] <= Tile::Reserved)?);
        let tile = crate::base::Vec2::new((beyond.x / tiles.size.x).floor(), (beyond.y / tiles.size.y).floor());
        let part = plate.part(Trigger::Player, Role::new().leads_to(None, Some(tile)));
        Some(Placed {
            reach: Reach::At(vec![plate.position]),
            deed: Some("slip through the door beside".to_owned()),
            ..part
        })
    }

    /// Adds getting off a plate again, with `role` besides, if that can be of any use.
    fn add_release(&mut self, plate: &Plate, role: Role) {
        if !plate.once && self.needed.contains(&(plate.flag, false)) || role.has_effects() {
            let role = if plate.once { role } else { role.sets_flag(plate.flag, false) };
            let part = plate.placed.part(Trigger::Player, role.sets_flag(&plate.held(), false).repeatable());
            // What lets the plate up must be able to press it again.
            self.parts.last_mut().into_iter().for_each(|press| press.role.repeatable = true);
            self.parts.push(Placed { deed: Some("free".to_owned()), ..part });
        }
    }

    /// Adds covering each plate that a block could be pushed to, were nothing else in the way.
    fn add_any_cover(&mut self, plates: &[Plate], blocks: &[usize]) {
        let Some(tiles) = self.tiles() else { return };
        let sides = |plate: &Plate, pulls: bool| {
            let pushing = Pushing { tiles, others: None, pulls };
            let goal = tiles.at(plate.placed.position);
            let starts =
                blocks.iter().flat_map(|&block| pushing.sides(block).into_iter().map(move |side| [block, side]));
            let (mut found, mut known) = (Vec::new(), Vec::<(usize, Vec<bool>, bool)>::new());
            for [block, side] in starts {
                // Sides that are joined have the same answer.
                let reaches = known
                    .iter()
                    .find(|(other, range, _)| *other == block && range[side])
                    .map(|it| it.2)
                    .unwrap_or_else(|| {
                        let reaches = block == goal || pushing.until([block, side], |at, _| at == goal) != Ok(None);
                        known.extend((!tiles.is_spent()).then(|| (block, pushing.range(side, Some(block)), reaches)));
                        reaches
                    });
                found.extend(reaches.then(|| tiles.centre(side)));
            }
            found
        };
        let covers = plates.iter().map(|plate| {
            let pushed = sides(plate, false);
            let pulled = std::iter::once_with(|| sides(plate, true)).flatten().filter(|side| !pushed.contains(side));
            (plate, self.pulled_from(pulled), pushed)
        });
        let covers = Vec::from_iter(covers.filter(|(_, aids, sides)| !sides.is_empty() || !aids.is_empty()));
        let spare = own_name("blocks", plates[0].thing);
        let is_scarce = covers.len() > blocks.len()
            && !plates.iter().any(|plate| blocks.contains(&tiles.at(plate.placed.position)));
        if is_scarce {
            self.parts.push(
                plates[0]
                    .placed
                    .part(Trigger::Latch, Role::new().gives_item(&spare, blocks.len() as u32).used_from_anywhere()),
            );
        }
        for (plate, aids, sides) in covers {
            let mut part = Placed { reach: Reach::At(sides), aids, ..plate.covering(Trigger::Player) };
            if is_scarce {
                part.role = part.role.needs_flag(&plate.held(), false).spends_item(&spare, 1);
            }
            self.parts.push(part);
            self.add_release(
                plate,
                if is_scarce { Role::new().needs_flag(&plate.held(), true).gives_item(&spare, 1) } else { Role::new() },
            );
        }
    }

    /// Adds, for each part of the screen that has blocks, the pushes that are sure to cover most plates from there.
    fn add_solutions(&mut self, plates: &[Plate], blocks: &[usize]) {
        let Some(tiles) = self.tiles() else { return };
        let goals = Vec::from_iter(plates.iter().map(|plate| tiles.at(plate.placed.position)));
        let (pushing, mut ranges, mut solutions) =
            (Pushing { tiles, others: Some(blocks), pulls: false }, Vec::<Vec<bool>>::new(), Vec::new());
        for side in blocks.iter().flat_map(|&block| pushing.sides(block)) {
            if !ranges.iter().any(|range| range[side]) && !tiles.is_spent() {
                ranges.push(pushing.range(side, None));
                let mut most = 0;
                for pulls in self.ways_to_move() {
                    let order = best_order(tiles, &goals, blocks, (side, pulls), &mut MOST_TRIES.clone());
                    let is_better = !pulls || order.len() > most;
                    most = order.len();
                    solutions.extend(is_better.then_some((tiles.centre(side), pulls, order)));
                }
            }
        }
        let resets = self.things().any(|(_, it)| matches!(it.role.workings, Workings::Block { resets: true, .. }));
        for (number, (start, pulls, order)) in
            solutions.into_iter().enumerate().filter(|(_, (.., order))| !order.is_empty())
        {
            // Blocks stay where they are only if all plates are down.
            let lasts =
                !resets || (0..plates.len()).all(|plate| order.contains(&plate) || blocks.contains(&goals[plate]));
            let mut last = Vec::new();
            for plate in order.iter().map(|&plate| &plates[plate]) {
                let mut part = plate.covering(if last.is_empty() { Trigger::Player } else { Trigger::Sequel });
                part.role.repeatable = !lasts;
                if last.is_empty() {
                    last.push(self.parts.len());
                    let aids = self.pulled_from(pulls.then_some(start).into_iter());
                    self.parts.push(Placed {
                        reach: Reach::At(Vec::from_iter((!pulls).then_some(start))),
                        aids,
                        ..part
                    });
                } else {
                    last = self.chain(&last, vec![part], &own_name(&format!("solution {number} of"), plate.thing));
                }
            }
            for plate in order.iter().map(|&plate| &plates[plate]).filter(|plate| !lasts && !plate.once) {
                let role = Role::new().sets_flag(plate.flag, false).sets_flag(&plate.held(), false).repeatable();
                self.parts.push(Placed {
                    deed: Some("find the block gone from".to_owned()),
                    ..plate.placed.part(Trigger::Arrival, role)
                });
            }
        }
    }
}

/// The indices of the most `goals` that `blocks` can be pushed onto one by one by a player at `player`, in order.
/// They may be pulled too, if the player `pulls`.
fn best_order(
    tiles: &Tiles,
    goals: &[usize],
    blocks: &[usize],
    (player, pulls): (usize, bool),
    tries: &mut u32,
) -> Vec<usize> {
    let (free_goals, free_blocks) =
        (|goal: &usize| !blocks.contains(&goals[*goal]), blocks.iter().filter(|it| !goals.contains(it)));
    let most = (0..goals.len()).filter(free_goals).count().min(free_blocks.clone().count());
    let mut best = Vec::new();
    for (goal, &block) in
        (0..goals.len()).filter(free_goals).flat_map(|goal| free_blocks.clone().map(move |block| (goal, block)))
    {
        if best.len() == most || *tries == 0 {
            break;
        }
        *tries -= 1;
        let mut others = Vec::from_iter(blocks.iter().copied().filter(|&other| other != block));
        let pushing = Pushing { tiles, others: Some(&others), pulls };
        let whole = pushing.range(player, None);
        let is_done = |at: usize, range: &[bool]| at == goals[goal] && pushing.is_out_of_the_way(at, range, &whole);
        if let Ok(Some([at, player])) = pushing.until([block, player], is_done) {
            others.push(at);
            let rest = best_order(tiles, goals, &others, (player, pulls), tries);
            if rest.len() >= best.len() {
                best = [vec![goal], rest].concat();
            }
        }
    }
    best
}
