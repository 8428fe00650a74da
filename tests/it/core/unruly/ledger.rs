//! What the rules say must be true of a game, kept beside it by the bodies that act in it.

use adventure::prelude::*;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// In place of a screen's number: the player's, whose clock never stops.
const EVERYWHERE: usize = 3;

/// What is known of one body. Its ticks are by its screen's clock.
#[derive(Clone, Serialize, Deserialize)]
pub struct Entry {
    pub screen: usize,
    pub health: u32,
    pub max_health: u32,
    /// The tick of its wake-up, and how many wake-ups were queued before that one.
    pub due: Option<(u64, u64)>,
    pub attacked_at: Option<u64>,
}

/// The bodies that should be there, and the counts that go with them.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Ledger {
    pub bodies: BTreeMap<Id, Entry>,
    pub gone: Vec<Id>,
    pub defeated: u32,
    pub in_hook: bool,
    /// How many more hits are to breed another for certain.
    pub storm: u32,
    /// How often each hook has run.
    pub calls: BTreeMap<String, u32>,
    /// The screen that runs, and for how many ticks each has run, this one included.
    pub screen: usize,
    clocks: [u64; 4],
    queued: u64,
    last_update: (u64, u64),
}

impl Ledger {
    /// Notes that a tick is about to run on the screen of this number.
    pub fn begin_tick(&mut self, screen: usize) {
        (self.screen, self.last_update.1) = (screen, 0);
        self.clocks[screen] += 1;
        self.clocks[EVERYWHERE] += 1;
    }

    /// The screen of the body `id`.
    pub fn screen_of(&self, id: Id) -> usize {
        Some(self.bodies[&id].screen).filter(|&screen| screen != EVERYWHERE).unwrap_or(self.screen)
    }

    pub fn add(&mut self, body: Body, screen: usize) {
        let (id, health, player) = (body.id(), body.max_health(), body.kind() == Kind::Player);
        assert!(player || self.bodies.keys().chain(&self.gone).all(|&older| older < id), "{id} is not new");
        let (screen, due) = (if player { EVERYWHERE } else { screen }, self.bodies.get(&id).and_then(|old| old.due));
        self.bodies.insert(id, Entry { screen, health, max_health: health, due, attacked_at: None });
        self.wake(id, Wake::NextTick);
    }

    pub fn remove(&mut self, id: Id) {
        if self.bodies.get(&id).is_some_and(|entry| entry.screen != EVERYWHERE) {
            self.bodies.remove(&id);
            self.gone.push(id);
        }
    }

    pub fn wake(&mut self, id: Id, when: Wake) {
        let delay = match when {
            Wake::NextTick => 1,
            Wake::After(ticks) => ticks.max(1),
            Wake::At(tick) => tick.saturating_sub(self.clocks[EVERYWHERE]).max(1),
            _ => return,
        };
        let Some(entry) = self.bodies.get_mut(&id) else { return };
        let tick = self.clocks[entry.screen] + delay;
        if entry.due.is_none_or(|(due, _)| tick < due) {
            self.queued += 1;
            entry.due = Some((tick, self.queued));
        }
    }

    pub fn updated(&mut self, id: Id) {
        assert_eq!(self.screen_of(id), self.screen, "{id} is updated on a screen that does not run");
        let entry = self.bodies.get_mut(&id).unwrap();
        let due = entry.due.take().expect("it has a wake-up");
        assert_eq!(due.0, self.clocks[entry.screen], "{id} is not due");
        assert!(due.1 > self.last_update.1, "{id} was queued before the last to be updated");
        self.last_update = due;
    }

    pub fn attacked(&mut self, id: Id) {
        let entry = self.bodies.get_mut(&id).unwrap();
        let now = self.clocks[entry.screen];
        assert!(entry.attacked_at.replace(now).is_none_or(|last| now >= last + 30), "{id} attacks too soon");
    }

    /// Checks `world` against the ledger, between ticks. `screen` is where the player is now.
    pub fn audit(&self, world: &World, screen: usize) {
        assert_eq!((world.now(), world.defeated()), (self.clocks[EVERYWHERE], self.defeated));
        for (&id, entry) in &self.bodies {
            let body = world.get(id).expect("nothing vanishes");
            assert_eq!((body.health(), body.max_health()), (entry.health, entry.max_health), "{id}");
            assert!(body.health() > 0 || body.max_health() == 0 || body.kind() == Kind::Player, "{id} lies defeated");
            assert!(entry.due.is_none_or(|(due, _)| due > self.clocks[entry.screen]), "{id} overslept");
            assert!([body.position(), body.velocity(), body.facing()].iter().all(|vector| vector.is_finite()));
        }
        assert!(self.gone.iter().rev().take(20).all(|&id| world.get(id).is_none()));
        let here = self.bodies.iter().filter(|(_, entry)| [screen, EVERYWHERE].contains(&entry.screen));
        let bodies = world.bodies();
        assert!(bodies.iter().map(Body::id).eq(here.map(|(&id, _)| id)));
        let count = |kind: Kind| bodies.iter().filter(|body| body.kind() == kind).count();
        assert_eq!((count(Kind::Player), count(Kind::Monster)), (1, world.monster_count()));
    }
}
