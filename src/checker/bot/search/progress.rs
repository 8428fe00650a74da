//! How far a game has got, in terms that hold for any world.

use crate::base::{StableHasher, hash_name, scramble};
use crate::checker::bot::brief::Brief;
use crate::checker::bot::map::{Chart, Room, Thing, refills};
use crate::codec::digest::Coverage;
use crate::sim::{Kind, World};
use std::collections::BTreeSet;

/// A monster with this much health is worn down in stages, each of which counts.
const TOUGH: u32 = 40;
/// What a feat counts for, in lesser gains.
const FEAT: u32 = 8;

/// All that has been so at some time in one game.
#[derive(Clone, Default)]
pub(in crate::checker::bot) struct Progress {
    /// The flags that were set and the placed things that changed, which another game can be held to.
    pub feats: BTreeSet<u64>,
    /// The lesser gains, some of which come by luck.
    gains: BTreeSet<u64>,
    /// For each screen, the patches that the player could have walked to.
    patches: Vec<u64>,
}

/// One number for several.
fn fact(parts: [u64; 3]) -> u64 {
    parts.into_iter().fold(0, |sum, part| scramble(sum ^ part).wrapping_add(1))
}

/// `count` itself while it is small, and then ever more coarsely.
fn roughly(count: u32) -> u64 {
    if count <= 4 { count } else { 2 + count.ilog2() * 2 + (count >> (count.ilog2() - 1) & 1) }.into()
}

/// What the player holds and how many, but for what comes back by itself.
fn lasting_items(world: &World) -> impl Iterator<Item = (&str, u32)> {
    world.progress.items.iter().filter(|(item, _)| !refills(world, item)).map(|(item, &count)| (&**item, count))
}

impl Progress {
    /// Takes in a game and its chart, and says whether anything in it is new.
    pub fn note(&mut self, world: &World, chart: &Chart, brief: &Brief) -> bool {
        let before = self.score();
        self.feats.extend(world.progress.flags.iter().map(|flag| hash_name(flag)));
        for (item, count) in lasting_items(world) {
            self.gains.extend((1..=roughly(count)).map(|amount| fact([1, hash_name(item), amount])));
        }
        self.gains.insert(fact([2, world.facts.screen as u64, 0]));
        self.gains.extend(world.facts.checkpoint.map(|(screen, at)| fact([3, screen as u64, at.x.to_bits().into()])));
        let is_hurt = world.player().health() < world.player().max_health();
        self.gains.extend((is_hurt && brief.harm_may_help).then(|| fact([9, self.feats.len() as u64, 0])));
        // With no goal, the win is likely to come of defeats or of lasting.
        let defeats = if brief.has_goal { roughly(world.defeated()) } else { world.defeated().into() };
        self.gains.extend((1..=defeats.min(4096)).map(|count| fact([4, count, 0])));
        if !brief.has_goal && !brief.is_usual {
            self.gains.extend((1..=(world.now() / 300).min(4096)).map(|time| fact([5, time, 0])));
        }
        self.patches.resize(world.screens.len(), 0);
        for charted in chart.rooms() {
            self.patches[charted.room.screen] |= charted.patches;
            self.note_things(world, &charted.room, brief);
        }
        self.score() > before
    }

    /// Takes in what has become of the things of a room.
    fn note_things(&mut self, world: &World, room: &Room, brief: &Brief) {
        for placed in &brief.placed[room.screen] {
            let now = room.things.binary_search_by_key(&placed.id, Thing::id).ok().map(|index| &room.things[index]);
            let condition = now.map(|thing| thing.condition);
            if condition != Some(placed.condition) && (now.is_some() || world.on(room.screen).find(placed.id).is_none())
            {
                let set = if placed.matters { &mut self.feats } else { &mut self.gains };
                set.insert(fact([6, placed.id.0, condition.unwrap_or(0)]));
            }
        }
        for thing in &room.things {
            let (body, id) = (thing.body, thing.id().0);
            if thing.is_foe && body.max_health() >= TOUGH && brief.is_placed(thing.id()) {
                let stages = u64::from(body.max_health() - body.health()) * 12 / u64::from(body.max_health());
                self.gains.extend((1..=stages).map(|stage| fact([7, id, stage])));
            } else if thing.may_bear() {
                let is_on_it = |other: &Thing| world.on(room.screen).tile_at(other.at()).contains(thing.at());
                let is_borne = room.things.iter().any(|other| other.is_blocking && is_on_it(other));
                self.feats.extend(is_borne.then(|| fact([8, id, 0])));
            }
        }
    }

    /// How much that is.
    pub fn score(&self) -> u32 {
        let ground: u32 = self.patches.iter().map(|patches| patches.count_ones()).sum();
        FEAT * self.feats.len() as u32 + self.gains.len() as u32 + ground
    }

    /// Whether the player has been on a screen.
    pub fn has_been_on(&self, screen: usize) -> bool {
        self.gains.contains(&fact([2, screen as u64, 0]))
    }

    /// A number that two games share if they have the same future, as far as can be seen.
    pub fn situation(&self, world: &World, chart: &Chart) -> u64 {
        let mut hasher = StableHasher::default();
        hasher.add(self.feats.iter().chain(&self.gains).fold(0_u64, |sum, &fact| sum.wrapping_add(fact)));
        world.progress.flags.iter().for_each(|flag| hasher.add_text(flag));
        lasting_items(world).for_each(|(item, count)| hasher.add(fact([0, hash_name(item), roughly(count)])));
        hasher.add(fact([world.facts.screen as u64, chart.size, roughly(world.monster_count() as u32)]));
        hasher.add(u64::from(world.player().health()) * 4 / u64::from(world.player().max_health().max(1)));
        let mut hidden = 0_u64;
        let mut coverage = Coverage::everything();
        let mut fields = |value: &dyn std::any::Any| {
            let is_own = !world.catalog.registry.is_built_in(value.type_id());
            if is_own { world.catalog.registry.hasher_of(value.type_id())(value, &mut coverage) } else { 0 }
        };
        for thing in chart.room(world.facts.screen).iter().flat_map(|charted| &charted.room.things) {
            if thing.is_blocking {
                hasher.add_vec2(world.here.tile_at(thing.at()).top_left);
            }
            let behavior =
                world.behavior_of(thing.id()).filter(|_| thing.role.unknown && thing.body.kind() == Kind::Entity);
            hidden = hidden.wrapping_add(behavior.map_or(0, |behavior| fields(behavior.as_any())));
        }
        hidden = world.progress.states.iter().fold(hidden, |sum, state| sum.wrapping_add(fields(&*state.0)));
        // A game's own fields may hold a timer, so they tell only a few situations apart.
        hasher.add(hidden % 16);
        hasher.finish()
    }
}
