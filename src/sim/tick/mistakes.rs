//! Naming the mistakes that beginners make with a body. Nothing here changes the game.

use crate::base::{TICKS_PER_SECOND, Vec2, short_name};
use crate::sim::store::PLAYER_ROW;
use crate::sim::{Context, Id, Kind, NEVER, Place, Wake};
use crate::space::Gait;
use std::any::TypeId;
use std::panic::Location;

/// How many ticks lie between two looks at the suspects.
const BETWEEN_LOOKS: u64 = 16;
/// For how many ticks a body must go on so. Until then it may be slowing down, or about to be woken.
const GRACE: u64 = TICKS_PER_SECOND as u64;
/// How many of the oldest and of the newest moving bodies each look takes in, so that a horde pays no more.
const SAMPLE: usize = 16;
/// The most suspects at once.
const MOST_SUSPECTS: usize = 8;

/// The sort of mistake that a chaser which never wakes is named under.
const ASLEEP: &str = "asleep";

/// A body that may be showing a mistake.
#[derive(Clone, Copy)]
pub(crate) struct Suspect {
    id: Id,
    since: u64,
    sign: Sign,
}

/// What gives it away.
#[derive(Clone, Copy, PartialEq)]
enum Sign {
    /// It set off at the player and went to sleep, after the ticket with this number.
    Asleep(u64),
    /// It moves at this speed, which only makes sense in pixels a tick.
    Creeping(f32),
}

impl Context {
    /// Notes that the update of the body in `row` has asked for `wake`.
    #[inline]
    pub(super) fn note_wake(&mut self, row: usize, wake: Wake) {
        if wake == Wake::Never && self.world.here.figures[row].kind == Kind::Monster {
            let (monster, place) = (self.world.here.body(row), Place { row, ..self.player_place() });
            let heads = |way: Vec2| monster.velocity().normalized().dot(way) > 0.9999;
            let straight = monster.position().toward(self.player().position());
            if monster.velocity() != Vec2::ZERO && (heads(straight) || heads(self.way_to_player_of(place))) {
                self.suspect(row, Sign::Asleep(self.world.here.minds[row].ticket));
            }
        }
    }

    /// Now and then, names the suspects that have gone on long enough, and looks for new ones.
    #[inline]
    pub(super) fn look_for_mistakes(&mut self) {
        if !self.now().is_multiple_of(BETWEEN_LOOKS) {
            return;
        }
        let mut suspects = std::mem::take(&mut *self.outputs.suspects);
        suspects.retain(|suspect| self.is_undecided(suspect));
        *self.outputs.suspects = suspects;
        let moving = self.world.here.active.len();
        for index in (0..moving.min(SAMPLE)).chain(moving.saturating_sub(SAMPLE).max(SAMPLE)..moving) {
            self.suspect_if_creeping(self.world.here.active[index] as usize);
        }
        self.suspect_if_creeping(PLAYER_ROW);
    }

    /// A monster or a player is creeping if it is far below its own speed, or too slow to be seen moving.
    /// An entity may be scenery that drifts.
    fn suspect_if_creeping(&mut self, row: usize) {
        let figure = &self.world.here.figures[row];
        let speed = figure.velocity.length();
        let [pace, usual] = [speed, figure.speed].map(|speed| speed / self.scale());
        if pace > 0.1 && pace <= (usual / 8.0).clamp(2.5, 5.0) + 0.01 && figure.kind != Kind::Entity {
            self.suspect(row, Sign::Creeping(speed));
        }
    }

    /// Keeps an eye on the body in `row`, if its type is the game's own.
    fn suspect(&mut self, row: usize, sign: Sign) {
        let (here, suspects) = (&self.world.here, &self.outputs.suspects);
        let is_known =
            |it: &Suspect| it.id == here.ids[row] && std::mem::discriminant(&it.sign) == std::mem::discriminant(&sign);
        if suspects.len() < MOST_SUSPECTS && !suspects.iter().any(is_known) && self.is_own_type(row) {
            self.outputs.suspects.push(Suspect { id: here.ids[row], since: self.world.facts.now, sign });
        }
    }

    /// Whether the body in `row` is there, and of a type that the game has written.
    fn is_own_type(&self, row: usize) -> bool {
        let type_id = self.world.types.id(self.world.here.vitals[row].type_number);
        self.world.here.is_present(row) && !self.catalog.registry.is_built_in(type_id)
    }

    /// Whether to go on watching `suspect`, who is named if the time is up.
    fn is_undecided(&mut self, &Suspect { id, since, sign }: &Suspect) -> bool {
        let Some(row) = self.world.here.find(id) else { return false };
        let (mind, speed) = (&self.world.here.minds[row], self.world.here.figures[row].velocity.length());
        let goes_on = match sign {
            Sign::Asleep(ticket) => {
                (mind.due, mind.ticket) == (NEVER, ticket) && speed > 0.0 && !self.facts.watchers.contains(&id)
            }
            Sign::Creeping(before) => (speed - before).abs() < before / 1000.0,
        };
        if !goes_on || self.now().saturating_sub(since) < GRACE {
            return goes_on;
        }
        let (path, name) = (self.type_name_here(row), short_name(self.type_name_here(row)));
        match sign {
            Sign::Asleep(_) => self.outputs.name_mistake((ASLEEP, path), || {
                format!(
                    "{name} set off toward the player and returned Wake::Never, so it is never updated again and \
                     cannot turn. To chase, return Wake::NextTick from `update`. To charge straight on, return a long \
                     Wake::After"
                )
            }),
            Sign::Creeping(_) => self.outputs.name_mistake(("creeping", path), || {
                format!(
                    "{name} moves at {speed:.1} pixels a second, which looks like standing still. Velocities and \
                     speeds are in pixels a second, and not a tick: did you mean {:.0}?",
                    speed * TICKS_PER_SECOND as f32
                )
            }),
        }
        false
    }

    /// Notes that the entities of a type sleep because it has no `update` of its own.
    pub(crate) fn note_no_update(&mut self, type_id: TypeId) {
        if !self.outputs.without_update.contains(&type_id) {
            self.outputs.without_update.push(type_id);
        }
    }

    /// Whether the type with this number is the game's own, and sleeps only because its `update` is missing or wrong.
    pub(in crate::sim) fn sleeps_unfinished(&self, number: u16) -> bool {
        let (type_id, outputs) = (self.types.id(number), &self.outputs);
        outputs.without_update.contains(&type_id) && !self.catalog.registry.is_built_in(type_id)
            || outputs.mistakes.contains_key(&(ASLEEP, self.types.name(number)))
    }

    /// Names the `caller` that has just spawned a body, if that is a monster in a wall.
    pub(in crate::sim) fn check_spawn(&mut self, caller: &'static Location) {
        let bodies = self.world.on(self.me.screen);
        let (row, screen) = (bodies.ids.len() - 1, &self.world.screens[self.me.screen]);
        let (figure, at) = (&bodies.figures[row], bodies.figures[row].position);
        if screen.bare.is_open() || figure.kind != Kind::Monster || figure.gait == Gait::Ghostly {
            return;
        }
        // The kit's things spawn where a world has put them, which is the checker's to judge.
        let me = self.world.types.id(bodies.vitals[self.me.row].type_number);
        let is_the_kits = self.me.row != PLAYER_ROW && self.catalog.registry.is_built_in(me);
        if !is_the_kits && screen.bare.stops(screen.bare.cell_of(at), Gait::Flying) {
            let path = self.world.types.name(bodies.vitals[row].type_number);
            self.outputs.name_mistake(("in a wall", path), || {
                format!(
                    "{}:{}: {} was spawned inside a wall, at {:.0}, {:.0} on the screen {:?}. A position is in pixels, \
                     and not in tiles: cx.screen().tile_centre(tile) turns one into the other, and \
                     cx.random_spawn_point() is always on the floor",
                    caller.file(),
                    caller.line(),
                    short_name(path),
                    at.x,
                    at.y,
                    screen.name()
                )
            });
        }
    }
}
