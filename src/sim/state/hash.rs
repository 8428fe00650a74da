//! `Game::state_hash`. Its values are promised, so what it leaves out goes in `full_hash`.

use crate::base::{Random, StableHasher};
use crate::sim::store::Bodies;
use crate::sim::{Hits, Input, World};

impl World {
    /// A hash of the clock, the bodies, the flags and the items, with `random` and waiting `hits`.
    pub(in crate::sim) fn hash(&self, random: &Random, hits: &Hits) -> u64 {
        let mut hasher = self.hash_all_but_bodies(random, hits);
        for screen in 0..self.screens.len() {
            hasher.add(self.clock(screen));
            self.on(screen).hash(&mut hasher);
        }
        hasher.finish()
    }

    /// The first part of that.
    pub(super) fn hash_all_but_bodies(&self, random: &Random, hits: &Hits) -> StableHasher {
        let (facts, progress) = (&self.facts, &self.progress);
        let mut hasher = StableHasher::default();
        let counters = [facts.now, facts.last_id, facts.last_ticket, facts.screen as u64, random.state()];
        counters.into_iter().for_each(|number| hasher.add(number));
        hasher.add(facts.defeated);
        hasher.add(facts.outcome.map_or(0, |outcome| outcome as u8 + 1));
        hasher.add(self.menus.len() as u64);
        [Some(facts.input), facts.puppet]
            .into_iter()
            .flatten()
            .flat_map(Input::to_bits)
            .for_each(|bits| hasher.add(bits));
        for (number, position) in [facts.checkpoint, facts.journey].into_iter().flatten() {
            hasher.add(number as u64);
            hasher.add_vec2(position);
        }
        hasher.add(facts.arrival.0);
        facts.watchers.iter().for_each(|id| hasher.add(id.0));
        progress.flags.iter().for_each(|flag| hasher.add_text(flag));
        for (item, &count) in &progress.items {
            hasher.add_text(item);
            hasher.add(count);
        }
        if !progress.wielded.is_empty() {
            hasher.add_text(&progress.wielded);
        }
        for (&(id, key), &end) in progress.cooldowns.iter().filter(|&(_, &end)| end > facts.now) {
            [id.0, key, end].into_iter().for_each(|number| hasher.add(number));
        }
        for (id, hit) in hits.dealt.iter().chain(&hits.spilled) {
            let source = hit.source.map_or(u64::MAX, |source| source.0);
            let numbers = [id.0, source, hit.damage.into(), hit.knockback.to_bits().into(), hit.cooldown, hit.tag];
            numbers.into_iter().for_each(|number| hasher.add(number));
            hasher.add_vec2(hit.direction);
        }
        hasher
    }
}

impl Bodies {
    /// Adds the numbers of each body.
    pub(super) fn hash(&self, hasher: &mut StableHasher) {
        for row in self.rows() {
            let (figure, mind, vitals) = (&self.figures[row], &self.minds[row], &self.vitals[row]);
            let pair = |high: u32, low: u32| u64::from(high) << 32 | u64::from(low);
            let ways = u32::from_le_bytes([figure.kind as u8, figure.gait as u8, figure.marks.0, vitals.side as u8]);
            let numbers = [
                self.ids[row].0,
                mind.due,
                mind.ticket,
                vitals.born,
                vitals.hurt_at,
                vitals.next_attack,
                pair(vitals.health, vitals.max_health),
                pair(vitals.invulnerability, ways),
                pair(figure.radius.to_bits(), figure.speed.to_bits()),
            ];
            numbers.into_iter().for_each(|number| hasher.add(number));
            [figure.position, figure.velocity, figure.knock, figure.heading]
                .into_iter()
                .for_each(|vector| hasher.add_vec2(vector));
        }
    }
}
