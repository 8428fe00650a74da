//! The errands that could be run next, and how promising each looks.

use super::Progress;
use crate::base::{Direction, Random};
use crate::checker::bot::brief::Brief;
use crate::checker::bot::errand::{Deed, Errand, Target};
use crate::checker::bot::hands::{can_pull, steps_of_a_round};
use crate::checker::bot::map::{Arm, Chart, Charted, STEP, Thing};
use crate::content::{Blow, Workings};
use crate::sim::{Behavior, Kind, World};

/// How unpromising an errand is, in steps of walking that would be as bad.
pub(in crate::checker::bot) mod price {
    /// It is sure to do something.
    pub const SURE: f32 = 0.0;
    /// Nobody has said what it does, or it may have to be done in a certain way.
    pub const WORTH_A_TRY: f32 = 25.0;
    /// It is a side matter, or takes something that may be missed.
    pub const IDLE: f32 = 90.0;
    /// What is added where the way leads over ground that hurts.
    pub const PAINFUL: f32 = 180.0;
    /// It is said to do nothing, or is a shot in the dark.
    pub const FORLORN: f32 = 300.0;
}

/// With this many of an item, more of it is a side matter.
const PLENTY: u32 = 5;

/// An errand that could be run.
pub(in crate::checker::bot) struct Choice {
    pub errand: Errand,
    pub price: f32,
    /// About how many steps away it is.
    pub steps: f32,
    /// Its place in the model's route, if it does what that asks for.
    pub advised: Option<u32>,
    /// Whether it uses something up, or may shut a way.
    pub is_risky: bool,
}

/// The list in the making.
struct Lister<'a> {
    world: &'a World,
    brief: &'a Brief,
    arms: Vec<Arm>,
    random: &'a Random,
    is_hurt: bool,
    choices: Vec<Choice>,
}

/// All that could be tried in a game.
pub(in crate::checker::bot) fn choices(
    world: &World,
    chart: &Chart,
    progress: &Progress,
    brief: &Brief,
    random: &Random,
) -> Vec<Choice> {
    let is_hurt = u64::from(world.player().health()) * 10 <= u64::from(world.player().max_health()) * 6;
    let mut arms = Arm::all(world, &brief.buttons);
    arms.extend(Arm::load(world).filter(|_| chart.rooms().flat_map(|it| &it.room.things).any(|thing| thing.can_lift)));
    let mut lister = Lister { world, brief, arms, random, is_hurt, choices: Vec::new() };
    for charted in chart.rooms() {
        charted.room.things.iter().for_each(|thing| lister.list_thing(charted, thing));
        lister.list_room(charted, progress);
    }
    lister.choices
}

impl Lister<'_> {
    /// Adds what could be done on a screen as a whole.
    fn list_room(&mut self, charted: &Charted, progress: &Progress) {
        let (world, room) = (self.world, &charted.room);
        let is_here = room.screen == world.facts.screen;
        let steps = charted.entrance.and_then(|it| charted.cost(it)).unwrap_or(0) as f32 / STEP as f32;
        let is_painful = charted.entrance.is_some_and(|stand| charted.is_painful(stand));
        let mut add = |deed: Deed, price: f32, variant: u32, advised: Option<u32>| {
            let (price, advised) = if is_painful { (price + price::PAINFUL, None) } else { (price, advised) };
            let is_risky = !matches!(deed, Deed::Fight | Deed::Wait(_));
            let errand = Errand { screen: room.screen, target: None, deed, variant };
            self.choices.push(Choice { errand, price, steps, advised, is_risky });
        };
        let advised = |thing: &Thing| self.brief.advice.get(&thing.id()).copied();
        let lets_out = |thing: &Thing| !thing.role.lets_out.is_empty();
        if room.things.iter().any(|it| it.is_foe || lets_out(it)) || is_here && world.spawning() {
            let waits = |it: &&Thing| it.role.needs_clear_screen || lets_out(it) && it.is_useful(world);
            let waiting = || room.things.iter().filter(waits);
            let is_shut_in = is_here && waiting().any(|thing| thing.is_blocking && thing.role.barrier.is_none());
            let price = if waiting().next().is_some() || !self.brief.has_goal { price::SURE } else { price::IDLE };
            add(Deed::Fight, price, 0, waiting().filter_map(advised).min().or(is_shut_in.then_some(0)));
        }
        let unasked = room.things.iter().filter(|it| it.role.from_anywhere && it.is_ready && it.is_useful(world));
        if let Some(advised) = unasked.filter(|it| !lets_out(it)).map(advised).min_by_key(|it| it.unwrap_or(u32::MAX)) {
            add(Deed::Wait(2), price::SURE, 0, advised);
        } else if !progress.has_been_on(room.screen) {
            add(Deed::Wait(2), price::WORTH_A_TRY, 0, None);
        }
        let anywhere = || self.random.range(1..=u32::MAX);
        add(Deed::Wait(2), price::FORLORN * 0.6, anywhere(), None);
        add(Deed::Mash, price::FORLORN, anywhere(), None);
        if is_here {
            add(Deed::Mash, price::FORLORN, 0, None);
            add(Deed::Sneak, price::FORLORN, 0, None);
            add(Deed::Wait(self.random.range(61..=600).into()), price::FORLORN * 0.6, 0, None);
            let has_cure = self.is_hurt && world.held_rows().any(|row| row.is_consumable());
            add(Deed::Rummage, if has_cure { price::SURE } else { price::FORLORN * 2.0 }, 0, has_cure.then_some(0));
        }
    }

    /// Adds what could be done to a thing.
    fn list_thing(&mut self, charted: &Charted, thing: &Thing) {
        let (world, role) = (self.world, &thing.role);
        if thing.body.kind() == Kind::Entity && thing.body.velocity() != crate::base::Vec2::ZERO && !role.unknown {
            return;
        }
        let nearest = charted.beside(world, thing).into_iter().min_by_key(|&stand| charted.cost(stand));
        let beside = nearest.and_then(|stand| charted.cost(stand));
        // Ground that hurts is crossed only when nothing else is left, whatever the model says.
        let is_painful = nearest.or(charted.entrance).is_some_and(|stand| charted.is_painful(stand));
        let afar = || charted.entrance.and_then(|it| charted.cost(it)).unwrap_or(0) + 10 * STEP;
        let steps = beside.unwrap_or_else(afar) as f32 / STEP as f32;
        let target = Target { id: thing.id(), type_name: thing.type_name, is_placed: self.brief.is_placed(thing.id()) };
        let is_useful = thing.is_useful(world);
        let is_on_route = self.brief.advice.contains_key(&thing.id());
        let surplus = if is_useful && !is_on_route { self.surplus(thing) } else { None };
        // What a thing on the route drops is on the route too.
        let is_dropped = !target.is_placed && thing.screen == world.facts.screen && is_useful;
        let dropped = (is_dropped && surplus.is_none()).then_some(0);
        let advised = self.brief.advice.get(&thing.id()).copied().or(dropped).filter(|_| thing.is_ready);
        let is_toggle = !role.toggles_flags.is_empty();
        let is_risky = is_toggle || !role.spends_items.is_empty() || role.sets_flags.iter().any(|(_, on)| !on);
        let mut deeds = Vec::new();
        let price = match role.unknown {
            _ if surplus.is_some() && thing.is_ready => surplus.unwrap_or(price::IDLE),
            _ if is_useful && thing.is_ready && (is_toggle || role.repeatable && is_risky) => price::WORTH_A_TRY,
            _ if is_useful && thing.is_ready => price::SURE,
            true => price::WORTH_A_TRY,
            // With no route to keep to, every bush would tempt.
            _ if thing.yields() && self.brief.advice.is_empty() && !self.is_hurt => price::IDLE * 2.0,
            _ if thing.yields() || role.on_touch && thing.is_ready => price::IDLE,
            _ => price::FORLORN,
        };
        if thing.is_foe {
            deeds
                .push((Deed::Fight, if is_useful || advised.is_some() { price.min(price::IDLE) } else { price::IDLE }));
        } else if beside.is_some() && !(role.from_anywhere && is_useful) {
            let takes_a_weapon = !thing.can_lift && role.needs_hit.as_ref().is_some_and(|blow| *blow != Blow::Any);
            let may_heal = self.is_hurt && (role.on_touch || matches!(role.workings, Workings::Checkpoint));
            let price =
                if may_heal { price.min(if role.on_touch { price::SURE } else { price::WORTH_A_TRY }) } else { price };
            let takes_a_block = matches!(role.workings, Workings::Plate { heavy: true, .. }) && !is_on_route;
            deeds.push((Deed::Use, if takes_a_weapon || takes_a_block { price::FORLORN } else { price }));
        }
        let hurts = thing.is_foe || matches!(role.workings, Workings::Hole { .. } | Workings::Hazard(_));
        let may_help = hurts && self.brief.harm_may_help && world.player().health() == world.player().max_health();
        if beside.is_some() && !thing.is_blocking && (!is_useful || may_help) && role.leads_to.is_none() {
            deeds.push((Deed::Endure, if may_help { price::IDLE } else { price::FORLORN * 1.5 }));
        }
        // The framework's own types say which hits they take.
        let is_built_in = |it: &Behavior| world.catalog.registry.is_built_in(it.as_any().type_id());
        let feels_nothing = role.needs_hit.is_none() && role.hit_from_afar.is_empty() && role.from_afar.is_empty();
        let is_deaf = feels_nothing && world.behavior_of(thing.id()).is_some_and(is_built_in);
        if !thing.is_foe && !thing.is_sturdy && !is_deaf && (is_useful || role.unknown) {
            deeds.extend(self.strikes(thing, price, beside.is_some() && !is_painful));
        }
        if thing.may_slide() && beside.is_some() {
            deeds.extend(self.pushes(charted, thing));
        }
        let round = steps_of_a_round(world, &charted.room, thing);
        deeds.extend((!round.is_empty()).then_some((Deed::Round, price::SURE)));
        for (deed, price) in deeds {
            let is_from_afar = matches!(&deed, Deed::Strike(arm) if !arm.is_short());
            let is_painful = is_painful && (!is_from_afar || charted.entrance.is_some_and(|it| charted.is_painful(it)));
            let price = if is_painful { price + price::PAINFUL } else { price };
            let steps = if is_from_afar && !is_painful { steps.min(afar() as f32 / STEP as f32 + 40.0) } else { steps };
            let advised = match &deed {
                Deed::Shove(goal) => {
                    let plate = charted.room.things.iter().find(|it| it.at() == *goal && it.may_bear());
                    plate.and_then(|plate| self.brief.advice.get(&plate.id()).copied())
                }
                Deed::Round => round.iter().filter_map(|step| self.brief.advice.get(&step.id()).copied()).min(),
                Deed::Use if self.is_hurt && role.on_touch && (!is_useful || surplus.is_some()) && steps < 20.0 => {
                    Some(0)
                }
                _ => advised.filter(|_| is_useful || thing.is_foe || thing.may_slide()),
            };
            let is_risky = is_risky || !matches!(deed, Deed::Use | Deed::Fight | Deed::Strike(_) | Deed::Round);
            let errand = Errand { screen: thing.screen, target: Some(target), deed, variant: 0 };
            self.choices.push(Choice {
                errand,
                price,
                steps,
                advised: advised.filter(|_| price < price::IDLE),
                is_risky,
            });
        }
    }

    /// The price of using `thing`, if all that it offers is what the player has plenty of, or cannot take now.
    fn surplus(&self, thing: &Thing) -> Option<f32> {
        let (world, role) = (self.world, &thing.role);
        let is_spent = !thing.is_blocking && thing.is_door() && thing.screen == world.facts.screen;
        if is_spent && role.needs_hit.is_some() {
            return Some(price::FORLORN);
        } else if role.wins || !role.sets_flags.is_empty() || !role.toggles_flags.is_empty() || thing.is_foe {
            return None;
        }
        let price = |item: &String| match (world.item(item), world.count(item)) {
            (Some(row), _) if row.instant && row.max_health == 0 => Some(price::FORLORN),
            (Some(row), count) if row.max > 0 && count >= row.max => Some(price::FORLORN),
            (_, count) => (count >= PLENTY).then_some(price::IDLE * 1.5),
        };
        let gifts = role.gives_items.iter().chain(&role.hands_over).map(|gift| &gift.0);
        let gifts = gifts.chain(role.drops.iter().filter(|drop| drop.2).map(|drop| &drop.0));
        let is_in_the_way = thing.is_door() && !thing.yields();
        gifts.map(price).reduce(|a, b| Some(a?.min(b?))).flatten().filter(|_| !is_in_the_way)
    }

    /// The blows that could be dealt to a thing whose use has `price`, and which may be `in_reach` of bare hands.
    fn strikes(&self, thing: &Thing, price: f32, in_reach: bool) -> Vec<(Deed, f32)> {
        let hands_will_do = in_reach && thing.role.needs_hit.as_ref().is_none_or(|blow| *blow == Blow::Any);
        let strike = |arm: &Arm| {
            let more = match arm.serves(self.world, &thing.role) {
                Some(true) if hands_will_do => price::WORTH_A_TRY,
                Some(true) => 0.0,
                None if thing.role.unknown || thing.role.needs_hit.is_some() => price::WORTH_A_TRY / 2.0,
                _ => return None,
            };
            Some((
                Deed::Strike(arm.clone().into()),
                price + more + if arm.has_ammo() || arm.is_load() { price::WORTH_A_TRY } else { 0.0 },
            ))
        };
        self.arms.iter().filter_map(strike).collect()
    }

    /// The ways in which a block could be moved: to each plate that is free, and a little way to each side.
    fn pushes(&self, charted: &Charted, block: &Thing) -> Vec<(Deed, f32)> {
        let (things, tiles) = (&charted.room.things, self.world.on(block.screen));
        let lies_on =
            |block: &Thing, plate: &Thing| block.is_blocking && tiles.tile_at(block.at()).contains(plate.at());
        let plates = || things.iter().filter(|thing| thing.may_bear());
        let doubt = if plates().any(|plate| lies_on(block, plate)) { price::FORLORN } else { 0.0 };
        let doubt = doubt + if block.role.unknown { price::WORTH_A_TRY } else { 0.0 };
        let free = plates().filter(|plate| !things.iter().any(|other| lies_on(other, plate)));
        let shoves = free.map(|plate| {
            (Deed::Shove(plate.at()), doubt + plate.at().distance(block.at()) / self.world.scale() / 32.0)
        });
        let tiles = || 1 + self.random.range(0..=2) * self.random.range(0..=2);
        let pushes = Direction::ALL.map(|way| Deed::Push(way, tiles()));
        let pulls = Direction::all().filter(|_| can_pull(self.world)).map(|way| Deed::Pull(way, tiles()));
        shoves.chain(pushes.into_iter().chain(pulls).map(|deed| (deed, doubt + price::WORTH_A_TRY * 2.0))).collect()
    }
}
