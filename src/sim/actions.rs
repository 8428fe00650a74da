//! What a hook can do to bodies: add, move, change and remove them.

use super::store::{Behavior, Marks, PLAYER_ROW, Row};
use super::{Context, Entity, Event, Id, Input, Kind, Monster, Outcome, Place, Player, Rules, Stats, Wake};
use crate::base::Vec2;

/// Radii above this are cut down to it, which keeps their squares and sums finite.
const LARGEST_RADIUS: f32 = 1e6;

impl Context {
    /// Adds an entity at `at`. Its first update is in the next tick.
    pub fn spawn(&mut self, entity: impl Into<Box<dyn Entity>>, at: Vec2) -> Id {
        self.add(self.me.screen, Behavior::Entity(entity.into()), at)
    }

    /// Adds a monster at `at`. Its first update is in the next tick.
    pub fn spawn_monster(&mut self, monster: impl Into<Box<dyn Monster>>, at: Vec2) -> Id {
        self.add(self.me.screen, Behavior::Monster(monster.into()), at)
    }

    /// Adds a clone of the monster or entity that was registered as `name`; `"monster"` is the
    /// prototype monster. An unknown name gets a warning and `None`.
    pub fn spawn_named(&mut self, name: &str, at: Vec2) -> Option<Id> {
        match self.world.make(name, &[]) {
            Ok(behavior) => Some(self.add(self.me.screen, behavior, at)),
            Err(fault) => {
                self.outputs.warn(fault.message);
                None
            }
        }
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
        let row = Row::new(id, behavior, stats, number, at, self.world.clock(screen));
        let row = self.world.on_mut(screen).push(row);
        self.schedule(Place { screen, row }, Wake::NextTick);
        self.outputs.log(self.world.facts.now, || Event::Spawned { id, kind, name, at });
        id
    }

    /// `stats` with numbers that the simulation can use.
    fn checked(&mut self, stats: Stats, name: &str) -> Stats {
        let usual = Stats::entity();
        if !(stats.radius.is_finite() && stats.speed.is_finite()) {
            self.outputs.warn(format!("{name} has a radius or a speed that is NaN or infinite, which is ignored"));
        }
        let finite = |value: f32, usual: f32| if value.is_finite() { value } else { usual };
        let radius = finite(stats.radius, usual.radius).clamp(0.0, LARGEST_RADIUS);
        stats.with_radius(radius).with_speed(finite(stats.speed, usual.speed))
    }

    /// Changes what appears next. The monsters that are there stay as they are.
    pub fn set_prototype_monster(&mut self, monster: impl Into<Box<dyn Monster>>) {
        self.world.prototype_monster = monster.into();
    }

    /// Replaces the player where they stand: the same id, new stats and full health.
    pub fn set_prototype_player(&mut self, player: impl Into<Box<dyn Player>>) {
        let player = Behavior::Player(player.into());
        let stats = self.checked(player.stats(), player.type_name());
        let number = self.world.types.enter(&player);
        let here = &mut self.world.here;
        here.set_stats(PLAYER_ROW, stats);
        here.figures[PLAYER_ROW].velocity = Vec2::ZERO;
        let vitals = &mut here.vitals[PLAYER_ROW];
        (vitals.health, vitals.type_number) = (vitals.max_health, number);
        here.minds[PLAYER_ROW].behavior = Some(player);
        self.wake(Id::PLAYER, Wake::NextTick);
    }

    /// Replaces the rules. The new ones get their `start` in the next tick.
    pub fn set_rules(&mut self, rules: impl Rules) {
        self.world.rules = Some(rules.into());
        self.world.facts.rules_started = false;
    }

    /// Gives a body health at once, up to its maximum.
    pub fn heal(&mut self, id: Id, health: u32) {
        if let Some(place) = self.locate(id) {
            let vitals = &mut self.world.on_mut(place.screen).vitals[place.row];
            vitals.health = vitals.health.saturating_add(health).min(vitals.max_health);
        }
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

    /// Asks for an update of a body. Of two wake-ups the earlier wins, and the later is dropped.
    #[inline]
    pub fn wake(&mut self, id: Id, when: Wake) {
        if let Some(place) = self.locate(id) {
            self.schedule(place, when);
        }
    }

    /// Sets how a body moves, in pixels a second, and turns it that way. It holds while the body sleeps.
    #[inline(always)]
    pub fn set_velocity(&mut self, id: Id, velocity: Vec2) {
        if id == self.my_id() { self.set_my_velocity(velocity) } else { self.set_any_velocity(id, velocity) }
    }

    /// Sets the velocity of `me`.
    #[inline]
    pub(super) fn set_my_velocity(&mut self, velocity: Vec2) {
        // Nearly always a body that is moving goes on moving, at a speed that is finite and not zero.
        let usual = (1..f32::INFINITY.to_bits()).contains(&velocity.x.abs().to_bits().max(velocity.y.abs().to_bits()));
        match self.world.here.figures.get_mut(self.me.row) {
            Some(figure) if usual && self.me.screen == self.world.facts.screen && !figure.marks.has(Marks::RESTING) => {
                (figure.velocity, figure.heading) = (velocity, velocity);
            }
            _ => self.set_my_velocity_with_care(velocity),
        }
    }

    #[inline(never)]
    fn set_my_velocity_with_care(&mut self, velocity: Vec2) {
        self.set_any_velocity(self.my_id(), velocity);
    }

    fn set_any_velocity(&mut self, id: Id, velocity: Vec2) {
        let Some(place) = self.locate(id) else { return };
        if !velocity.is_finite() {
            return self.ignore_bad_number(place);
        }
        let bodies = self.world.on_mut(place.screen);
        let figure = &mut bodies.figures[place.row];
        figure.velocity = velocity;
        if velocity != Vec2::ZERO {
            figure.heading = velocity;
            bodies.stir(place.row);
        }
    }

    /// Turns a body to face along `direction`, until it next gets a velocity.
    pub fn set_facing(&mut self, id: Id, direction: Vec2) {
        if let Some(place) = self.locate(id).filter(|_| direction.normalized() != Vec2::ZERO) {
            self.world.on_mut(place.screen).figures[place.row].heading = direction;
        }
    }

    /// Puts a body somewhere else on its screen, whatever is in between or there.
    pub fn set_position(&mut self, id: Id, position: Vec2) {
        let Some(place) = self.locate(id) else { return };
        if !position.is_finite() {
            return self.ignore_bad_number(place);
        }
        self.world.on_mut(place.screen).place(place.row, position);
        self.note_displaced(place);
    }

    /// Gives a body other stats. Its health stays, capped by the new maximum.
    pub fn set_stats(&mut self, id: Id, stats: Stats) {
        let Some(place) = self.locate(id) else { return };
        let stats = self.checked(stats, self.type_name(place));
        self.world.on_mut(place.screen).set_stats(place.row, stats);
        self.note_displaced(place);
    }

    /// The `T` behind a body, to change. It is `None` during that body's own hooks, which have `self`.
    pub fn behavior_mut<T: 'static>(&mut self, id: Id) -> Option<&mut T> {
        let place = self.locate(id)?;
        self.world.on_mut(place.screen).minds[place.row].behavior.as_mut()?.as_any_mut().downcast_mut()
    }

    /// Has the player obey `input` in place of the keys, for a scene. `None` hands control back.
    ///
    /// A button that `input` holds counts as [pressed](super::World::pressed) in every tick.
    pub fn take_control(&mut self, input: Option<Input>) {
        self.world.facts.puppet = input;
    }

    /// Ends the game. The tick in progress runs to its end, and the first outcome stands.
    pub fn finish(&mut self, outcome: Outcome) {
        if self.world.facts.outcome.is_none() {
            self.world.facts.outcome = Some(outcome);
            self.play_sound(if outcome == Outcome::Won { "win" } else { "lose" });
            self.outputs.log(self.world.facts.now, || Event::Finished(outcome));
        }
    }

    /// Throws a body at `speed`, in place of any knock-back that it has.
    pub(super) fn knock(&mut self, place: Place, speed: Vec2) {
        let bodies = self.world.on_mut(place.screen);
        let (figure, has_health) = (&mut bodies.figures[place.row], bodies.vitals[place.row].max_health > 0);
        if speed != Vec2::ZERO && speed.is_finite() && (has_health || figure.marks.has(Marks::SOLID)) {
            figure.knock = speed;
            bodies.stir(place.row);
        }
    }

    fn note_displaced(&mut self, place: Place) {
        if place.screen == self.world.facts.screen {
            self.world.lookup.get_mut().distrust(place.row);
        }
    }

    /// Rust's name for the type of a body.
    pub(super) fn type_name(&self, place: Place) -> &'static str {
        self.world.types.name(self.world.on(place.screen).vitals[place.row].type_number)
    }

    #[cold]
    fn ignore_bad_number(&mut self, target: Place) {
        let (culprit, victim) = (self.type_name(self.me), self.type_name(target));
        let from =
            if self.my_id() == Id::PLAYER || culprit == victim { String::new() } else { format!(" by {culprit}") };
        self.outputs.warn(format!(
            "{victim} was given a velocity or a position that is NaN or infinite{from}, which is ignored"
        ));
    }
}
