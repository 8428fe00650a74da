//! Adding and removing bodies.

use crate::base::Vec2;
use crate::sim::store::{PLAYER_ROW, Row};
use crate::sim::{Behavior, Context, Entity, Event, Id, Kind, Monster, Place, Player, Wake};
use std::panic::Location;

impl Context {
    /// Adds an entity at `at`. Its first update is in the next tick.
    pub fn spawn(&mut self, entity: impl Into<Box<dyn Entity>>, at: Vec2) -> Id {
        self.add(self.me.screen, Behavior::Entity(entity.into()), at)
    }

    /// Adds a monster at `at`. Its first update is in the next tick. One that is put inside a wall gets a warning.
    #[track_caller]
    pub fn spawn_monster(&mut self, monster: impl Into<Box<dyn Monster>>, at: Vec2) -> Id {
        self.spawn_checked(Behavior::Monster(monster.into()), at)
    }

    /// Adds a clone of the monster or entity that was registered or defined as `name`; `"monster"` is the
    /// prototype monster. An unknown name gets a warning and `None`. So that it cannot explode in number, a row
    /// of `[types]` that spawns or drops itself gets `None` on a screen of 1,000 bodies.
    #[track_caller]
    pub fn spawn_named(&mut self, name: &str, at: Vec2) -> Option<Id> {
        match self.world.make(name, &[]) {
            Ok(_) if self.room_to_spawn(name) == 0 => None,
            Ok(behavior) => {
                let id = self.spawn_checked(behavior, at);
                self.inherit_scripts(id, name);
                Some(id)
            }
            Err(fault) => {
                self.outputs.warn(fault.message);
                None
            }
        }
    }

    /// Adds a body that a game's own code may have asked for.
    #[track_caller]
    fn spawn_checked(&mut self, behavior: Behavior, at: Vec2) -> Id {
        let id = self.spawn_behavior(behavior, at);
        self.check_spawn(Location::caller());
        id
    }

    /// Adds a monster or an entity, whichever it is.
    pub(crate) fn spawn_behavior(&mut self, behavior: Behavior, at: Vec2) -> Id {
        self.add(self.me.screen, behavior, at)
    }

    /// Adds a body to a screen.
    pub(crate) fn add(&mut self, screen: usize, behavior: Behavior, mut at: Vec2) -> Id {
        let (kind, name) = (behavior.kind(), behavior.type_name());
        if !at.is_finite() {
            self.outputs
                .warn(format!("{name} was spawned at a position that is NaN or infinite; it goes in the middle"));
            at = self.world.screens[screen].size() / 2.0;
        }
        self.world.facts.last_id += 1;
        let (id, stats) = (Id(self.world.facts.last_id), self.checked(behavior.stats(), name));
        let number = self.world.types.enter(&behavior);
        let row = Row::new(id, behavior, stats.scaled(self.scale()), number, at, self.world.clock(screen));
        let row = self.world.on_mut(screen).push(row);
        self.schedule(Place { screen, row }, Wake::NextTick);
        self.outputs.log(self.world.facts.now, || Event::Spawned { id, kind, name, at });
        id
    }

    /// Removes a body at once. That is not a defeat, and the player cannot be removed.
    pub fn remove(&mut self, id: Id) {
        let Some(place) = self.locate(id).filter(|_| id != Id::PLAYER) else { return };
        let bodies = self.world.on_mut(place.screen);
        bodies.remove(place.row);
        if bodies.figures[place.row].kind == Kind::Monster && bodies.monsters == 0 {
            self.wake_watchers();
        }
    }

    /// Changes what appears next. The monsters that are there stay as they are.
    pub fn set_prototype_monster(&mut self, monster: impl Into<Box<dyn Monster>>) {
        (self.world.prototype_monster, self.world.replaced_monster) = (monster.into(), None);
    }

    /// Replaces the player where they stand: the same id, new stats and full health.
    pub fn set_prototype_player(&mut self, player: impl Into<Box<dyn Player>>) {
        let player = Behavior::Player(player.into());
        let stats = self.checked(player.stats(), player.type_name()).scaled(self.scale());
        let number = self.world.types.enter(&player);
        let here = &mut self.world.here;
        here.set_stats(PLAYER_ROW, stats);
        here.figures[PLAYER_ROW].velocity = Vec2::ZERO;
        let vitals = &mut here.vitals[PLAYER_ROW];
        (vitals.health, vitals.type_number) = (vitals.max_health, number);
        here.minds[PLAYER_ROW].behavior = Some(player);
        self.wake(Id::PLAYER, Wake::NextTick);
    }
}
