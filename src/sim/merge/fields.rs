//! Merging the fields and the stats of one body.

use crate::base::Vec2;
use crate::codec::cbor::{self, ThreeWays};
use crate::sim::store::Bodies;
use crate::sim::{Behavior, Registry, Stats, Thing};

impl Registry {
    /// `ours`, which began as `base`, with each field that play has not changed as in `theirs`. It is `None` if that
    /// changes nothing, or if the three are not of one registered type.
    ///
    /// The file has moved the body `from` one position `to` another, so a home that it remembers moves too.
    pub(crate) fn merge_fields(&self, [base, ours, theirs]: [&Behavior; 3], [from, to]: [Vec2; 2]) -> Option<Behavior> {
        let encode = |one: &Behavior| self.encode(one.as_any()).filter(|_| one.has_type_of(ours))?.ok();
        let ((_, base), (name, ours), (_, theirs)) = (encode(base)?, encode(ours)?, encode(theirs)?);
        if base == theirs && from == to {
            return None;
        }
        let (from, to) = (cbor::encode(&from).ok()?, cbor::encode(&to).ok()?);
        let rehomed = |value: &[u8]| {
            let mut value = value.to_vec();
            for start in 0..value.len() {
                if value[start..].starts_with(&from) {
                    value[start..start + to.len()].copy_from_slice(&to);
                }
            }
            value
        };
        let merged = ThreeWays::<&[u8]> { base: &base, ours: &ours, theirs: &theirs }.merge(&rehomed);
        match (merged != ours).then(|| self.decode(name, &merged))? {
            Ok(Thing::Behavior(behavior)) => Some(behavior),
            _ => None,
        }
    }

    /// Whether `body` has all the fields of `prototype`, whatever it has noted besides.
    pub(super) fn is_still_like(&self, prototype: &Behavior, body: &Behavior) -> bool {
        let encode = |one: &Behavior| Some(self.encode(one.as_any())?.ok()?.1);
        body.has_type_of(prototype)
            && encode(prototype).zip(encode(body)).is_some_and(|(base, body)| cbor::extends(&base, &body))
    }
}

impl Bodies {
    /// Gives a body each of the stats `after` that it still has as they were `before`. One that is unhurt stays so.
    ///
    /// Both are in base pixels.
    pub(crate) fn follow_stats(&mut self, row: usize, before: Stats, after: Stats) {
        let [before, after] = [before, after].map(|stats| stats.scaled(self.terrain.scale));
        let ours = self.stats(row);
        macro_rules! merged {
            ($($stat:ident),*) => { Stats { $($stat: if ours.$stat == before.$stat { after.$stat } else { ours.$stat }),* } };
        }
        let merged =
            merged!(max_health, speed, radius, solid, invulnerability, blocking, player_only, gait, side, depth);
        if merged != ours {
            let unhurt = self.vitals[row].health == ours.max_health;
            self.set_stats(row, merged);
            if unhurt {
                self.vitals[row].health = self.vitals[row].max_health;
            }
        }
    }
}
