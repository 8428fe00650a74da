//! What a person does to a game between two ticks, with the inspector.

use crate::base::{Error, Result, Value, Vec2, short_name};
use crate::sim::{Behavior, Context, Id, Kind, NEVER, Place, Wake};
use serde::{Deserialize, Serialize};

/// One such change. It is data so that a replay can hold it, whether or not the game can be saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Change {
    /// Sets a field of a body's registered type.
    Field {
        id: Id,
        key: String,
        to: Value,
    },
    /// Moves a body, to the nearest spot where it can stand.
    Position {
        id: Id,
        to: Vec2,
    },
    Velocity {
        id: Id,
        to: Vec2,
    },
    Speed {
        id: Id,
        to: f32,
    },
    /// Sets a body's health, and raises its maximum if need be.
    Health {
        id: Id,
        to: u32,
    },
    /// Has a body wake after so many ticks, or never, in place of any wake-up that it has.
    Wake {
        id: Id,
        after: Option<u64>,
    },
    Remove {
        id: Id,
    },
    /// Adds a body of the type that has this name. A player takes the place of the one there is.
    Spawn {
        name: String,
        at: Vec2,
    },
    Flag {
        name: String,
        on: bool,
    },
    /// Has the player hold so many of an item, as far as they have room.
    Item {
        name: String,
        count: u32,
    },
    /// Takes the player to a screen.
    Screen {
        name: String,
    },
}

impl Context {
    /// Makes `change`. On an error the game is as it was.
    pub(crate) fn apply(&mut self, change: &Change) -> Result<()> {
        match *change {
            Change::Field { id, ref key, ref to } => self.set_field(self.present(id)?, key, to)?,
            Change::Position { id, to } => self.set_position(id, self.standing_room(self.present(id)?, finite(to)?)),
            Change::Velocity { id, to } => self.set_velocity(self.present(id).map(|_| id)?, finite(to)?),
            Change::Speed { id, to } => {
                let place = self.present(id)?;
                let stats = self.on(place.screen).stats(place.row).with_speed(finite(Vec2::splat(to))?.x);
                self.set_stats(id, stats.unscaled(self.scale()));
            }
            Change::Health { to: 0, .. } => return Err(Error::new("health is at least 1, since only a hit defeats")),
            Change::Health { id, to } => {
                let place = self.present(id)?;
                let vitals = &mut self.world.on_mut(place.screen).vitals[place.row];
                (vitals.health, vitals.max_health) = (to, to.max(vitals.max_health));
            }
            Change::Wake { id, after } => {
                let place = self.present(id)?;
                self.world.on_mut(place.screen).minds[place.row].due = NEVER;
                self.schedule(place, after.map_or(Wake::Never, Wake::After));
            }
            Change::Remove { id: Id::PLAYER } => return Err(Error::new("there is always a player")),
            Change::Remove { id } => self.remove(self.present(id).map(|_| id)?),
            Change::Spawn { ref name, at } => self.spawn_any(name, finite(at)?)?,
            Change::Flag { ref name, on } => self.set_flag(name, on),
            Change::Item { ref name, count } => {
                self.take(name, self.count(name).saturating_sub(count));
                self.give(name, count - self.count(name));
            }
            Change::Screen { ref name } => self.visit(name)?,
        }
        Ok(())
    }

    /// Where the body with this id is kept.
    fn present(&self, id: Id) -> Result<Place> {
        self.place(id).ok_or_else(|| Error::new(format!("{id} is gone")))
    }

    /// The nearest spot to `wanted` for the body at `place`. An entity may be in a wall, as a door or a torch is.
    fn standing_room(&self, place: Place, wanted: Vec2) -> Vec2 {
        let (bodies, size) = (self.on(place.screen), self.screens[place.screen].size());
        let (figure, wanted) = (&bodies.figures[place.row], wanted.max(Vec2::ZERO).min(size));
        let free =
            (figure.kind != Kind::Entity).then(|| bodies.terrain.nearest_fit(wanted, figure.radius, figure.gait));
        free.flatten().unwrap_or(wanted)
    }

    /// Sets a field. The stats that follow from it change too, though `stats` is otherwise read only once.
    fn set_field(&mut self, place: Place, key: &str, to: &Value) -> Result<()> {
        let old = self.on(place.screen).minds[place.row].behavior.clone();
        let old = old.ok_or_else(|| Error::new("the game has stopped in the middle of a tick"))?;
        let (name, before) = (old.type_name(), old.stats());
        let new = self.catalog.registry.configure(old, short_name(name), &[(key.to_owned(), to.clone())]);
        let new = new.map_err(|fault| Error::new(fault.message))?;
        if self.catalog.registry.fields_of(&new).iter().any(|(known, value)| known == key && is_wild(value)) {
            return Err(Error::new(NOT_FINITE));
        }
        let after = self.checked(new.stats(), name);
        let bodies = self.world.on_mut(place.screen);
        bodies.minds[place.row].behavior = Some(new);
        bodies.follow_stats(place.row, before, after);
        self.world.lookup.get_mut().forget();
        Ok(())
    }

    /// Adds a monster or an entity, or puts a player in play.
    fn spawn_any(&mut self, name: &str, at: Vec2) -> Result<()> {
        let id = match (self.make(name, &[]), self.catalog.registry.prototype(name).cloned()) {
            (Ok(made), _) => {
                let id = self.spawn_behavior(made, at);
                self.inherit_scripts(id, name);
                id
            }
            (_, Some(Behavior::Player(player))) => {
                self.set_prototype_player(player);
                Id::PLAYER
            }
            (Err(fault), _) => return Err(Error::new(fault.message)),
        };
        self.apply(&Change::Position { id, to: at })
    }

    /// Takes the player to the screen called `name` at once, with no fade, since the clock may be stopped.
    fn visit(&mut self, name: &str) -> Result<()> {
        let index = self.screen_index(name).ok_or_else(|| Error::new(format!("no screen is called {name:?}")))?;
        self.world.facts.journey = Some((index, self.screens[index].arrival_point(self.screen().name(), None)));
        self.travel();
        self.world.facts.slide = None;
        Ok(())
    }
}

/// What is said of NaN and infinity.
const NOT_FINITE: &str = "that is not a number that a game can use";

/// `vector`, unless it has such a part.
fn finite(vector: Vec2) -> Result<Vec2> {
    if vector.is_finite() { Ok(vector) } else { Err(Error::new(NOT_FINITE)) }
}

/// Whether `value` is such a number.
fn is_wild(value: &Value) -> bool {
    value.as_number().is_some_and(|number| !number.is_finite())
}
