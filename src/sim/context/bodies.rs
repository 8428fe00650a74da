//! Moving, changing, hurting and waking the bodies that are there.

use crate::base::Vec2;
use crate::sim::store::{Marks, PLAYER_ROW};
use crate::sim::{Behavior, Context, Hit, Id, Place, Stats, Wake};

/// Radii above this are cut down to it, which keeps their squares and sums finite.
const LARGEST_RADIUS: f32 = 1e6;

impl Context {
    /// `stats` with numbers that the simulation can use.
    pub(crate) fn checked(&mut self, stats: Stats, name: &str) -> Stats {
        let usual = Stats::entity();
        if !(stats.radius.is_finite() && stats.speed.is_finite()) {
            self.outputs.warn(format!("{name} has a radius or a speed that is NaN or infinite, which is ignored"));
        }
        let finite = |value: f32, usual: f32| if value.is_finite() { value } else { usual };
        let radius = finite(stats.radius, usual.radius).clamp(0.0, LARGEST_RADIUS);
        stats.with_radius(radius).with_speed(finite(stats.speed, usual.speed))
    }

    /// Gives a body health at once, up to its maximum.
    pub fn heal(&mut self, id: Id, health: u32) {
        if let Some(place) = self.locate(id) {
            let vitals = &mut self.world.on_mut(place.screen).vitals[place.row];
            vitals.health = vitals.health.saturating_add(health).min(vitals.max_health);
        }
    }

    /// Deals a hit to a body. It lands when this hook returns; from outside a tick, in the next one.
    pub fn hurt(&mut self, id: Id, hit: impl Into<Hit>) {
        if let Some(place) = self.locate(id) {
            let hit = hit.into().dealt(self.me(), self.world.on(place.screen).body(place.row));
            self.hits.dealt.push_back((id, hit));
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

    pub(in crate::sim) fn set_any_velocity(&mut self, id: Id, velocity: Vec2) {
        let Some(place) = self.locate(id) else { return };
        if !velocity.is_finite() {
            return self.ignore_bad_number(place);
        }
        let bodies = self.world.on_mut(place.screen);
        let figure = &mut bodies.figures[place.row];
        figure.velocity = velocity;
        if velocity != Vec2::ZERO {
            figure.heading = velocity;
            bodies.activate(place.row);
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

    /// Gives a body other stats, in [base pixels](crate::World::scale). Its health stays, capped by the new maximum.
    pub fn set_stats(&mut self, id: Id, stats: Stats) {
        let Some(place) = self.locate(id) else { return };
        let stats = self.checked(stats, self.type_name(place)).scaled(self.scale());
        self.world.on_mut(place.screen).set_stats(place.row, stats);
        self.note_displaced(place);
    }

    /// Puts `player` in place of the player's own fields, and leaves their body as it is. Not for use in a hook.
    pub(crate) fn replace_player_code(&mut self, player: Behavior) {
        self.world.here.vitals[PLAYER_ROW].type_number = self.world.types.enter(&player);
        self.world.here.minds[PLAYER_ROW].behavior = Some(player);
        self.wake(Id::PLAYER, Wake::NextTick);
    }

    /// The `T` behind a body, to change. It is `None` during that body's own hooks, which have `self`.
    pub fn behavior_mut<T: 'static>(&mut self, id: Id) -> Option<&mut T> {
        let place = self.locate(id)?;
        self.world.on_mut(place.screen).minds[place.row].behavior.as_mut()?.as_any_mut().downcast_mut()
    }

    /// Has the player use the entity in front of them, once every body that is due has been updated.
    pub fn interact(&mut self) {
        self.world.facts.interacting = true;
    }

    /// From `on_interact`: this entity has no use for the press, so the next one in reach gets it.
    pub fn pass_interaction_on(&mut self) {
        self.passes.interaction_passed = true;
    }

    /// Throws a body at `speed`, in place of any knock-back that it has.
    pub(in crate::sim) fn knock(&mut self, place: Place, speed: Vec2) {
        let bodies = self.world.on_mut(place.screen);
        let (figure, has_health) = (&mut bodies.figures[place.row], bodies.vitals[place.row].max_health > 0);
        if speed != Vec2::ZERO && speed.is_finite() && (has_health || figure.marks.has(Marks::SOLID)) {
            figure.knock = speed;
            bodies.activate(place.row);
        }
    }

    fn note_displaced(&mut self, place: Place) {
        if place.screen == self.world.facts.screen {
            self.world.lookup.get_mut().distrust(place.row);
        }
    }

    /// Rust's name for the type of a body.
    pub(in crate::sim) fn type_name(&self, place: Place) -> &'static str {
        self.world.types.name(self.world.on(place.screen).vitals[place.row].type_number)
    }

    /// The same for a row of the player's screen.
    pub(crate) fn type_name_here(&self, row: usize) -> &'static str {
        self.type_name(Place { screen: self.world.facts.screen, row })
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
