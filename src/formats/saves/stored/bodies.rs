//! The stored form of the bodies of one screen.

use super::column::Column;
use super::things::{encode, misplaced};
use super::{LARGEST_COUNT, ensure};
use crate::base::{Result, Vec2};
use crate::sim::Sort;
use crate::sim::TypeTable;
use crate::sim::store::{Bodies, Figure, Marks, Mind, Row, Vitals};
use crate::sim::{Depth, Id, Kind, NEVER, Registry, Screen, Side, Thing};
use crate::space::Gait;
use serde::{Deserialize, Serialize};

/// The largest radius that a body can be given.
const LARGEST_RADIUS: f32 = 1e6;

// A value's code is its place in its list, and a mark's is the number of its bit.
const GAITS: [Gait; 3] = [Gait::Walking, Gait::Flying, Gait::Ghostly];
const DEPTHS: [Depth; 3] = [Depth::Floor, Depth::Standing, Depth::Air];
const SIDES: [Side; 3] = [Side::Player, Side::Monsters, Side::Neutral];
const MARKS: [Marks; 5] = [Marks::RESTING, Marks::SOLID, Marks::BLOCKING, Marks::LISTENING, Marks::STOPPED];

/// Declares [`Columns`], and how a body's numbers go into and come out of them.
macro_rules! columns {
    ($($name:ident: $type:ty,)*) => {
        /// The numbers of one body.
        struct Numbers { $($name: $type,)* }

        /// The numbers of all bodies, oldest first.
        #[derive(Clone, Default, Serialize, Deserialize)]
        pub(super) struct Columns { $(pub $name: Column<$type>,)* }

        impl Columns {
            /// Adds a body.
            fn push(&mut self, numbers: Numbers) {
                $(self.$name.0.push(numbers.$name);)*
            }

            /// The body in `row`, unless a column is too short.
            fn get(&self, row: usize) -> Option<Numbers> {
                Some(Numbers { $($name: *self.$name.0.get(row)?,)* })
            }
        }
    };
}

// `type_name` is an index into the list of names, and `fields_length` counts bytes. The others mean
// what the fields of `Figure`, `Mind` and `Vitals` do.
columns! {
    id: u64,
    type_name: u32,
    fields_length: u32,
    position: Vec2,
    velocity: Vec2,
    knock: Vec2,
    heading: Vec2,
    moved_to: Vec2,
    before: Vec2,
    radius: f32,
    radius_before: f32,
    speed: f32,
    gait: u8,
    depth: u8,
    side: u8,
    marks: u8,
    due: u64,
    ticket: u64,
    health: u32,
    max_health: u32,
    invulnerability: u32,
    born: u64,
    hurt_at: u64,
    next_attack: u64,
}

/// Everybody on one screen.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct StoredBodies {
    /// What time it is here: the tick in which the player left, unless they are here.
    pub clock: u64,
    /// The names that their types are registered under.
    pub type_names: Vec<String>,
    /// Missing where nobody is.
    pub columns: Option<Columns>,
    /// Each one's own fields in CBOR, one after another.
    #[serde(with = "serde_bytes")]
    pub fields: Vec<u8>,
}

/// The code of `value`.
fn code<T: PartialEq>(all: &[T], value: T) -> u8 {
    all.iter().position(|known| *known == value).expect("every value has a code") as u8
}

impl StoredBodies {
    /// The stored form of `bodies`, whose time is `clock`.
    pub fn of(bodies: &Bodies, clock: u64, registry: &Registry) -> Result<Self> {
        let mut stored = StoredBodies { clock, ..StoredBodies::default() };
        for row in bodies.rows() {
            // Naming every field makes a new one a compile error here, so that none is left out of saves.
            let Mind { ref behavior, due, ticket } = bodies.minds[row];
            #[rustfmt::skip]
            let Figure {
                position, velocity, knock, heading, moved_to, before, radius, radius_before, speed, kind: _, gait, depth, marks,
            } = bodies.figures[row];
            let Vitals { health, max_health, invulnerability, type_number: _, side, born, hurt_at, next_attack } =
                bodies.vitals[row];

            let behavior = behavior.as_ref().ok_or_else(super::things::in_a_hook)?;
            let (name, fields) =
                encode(registry, behavior.as_any(), behavior.type_name(), Sort::Body(behavior.kind()))?;
            let type_name = stored.type_names.iter().position(|known| known == name).unwrap_or_else(|| {
                stored.type_names.push(name.to_owned());
                stored.type_names.len() - 1
            }) as u32;
            stored.fields.extend_from_slice(&fields);
            let (id, fields_length) = (bodies.ids[row].0, fields.len() as u32);
            let (gait, depth, side) = (code(&GAITS, gait), code(&DEPTHS, depth), code(&SIDES, side));
            let marks = MARKS.iter().rev().fold(0, |bits, &mark| bits << 1 | u8::from(marks.has(mark)));
            #[rustfmt::skip]
            stored.columns.get_or_insert_default().push(Numbers {
                id, type_name, fields_length, position, velocity, knock, heading, moved_to, before, radius, radius_before,
                speed, gait, depth, side, marks, due, ticket, health, max_health, invulnerability, born, hurt_at, next_attack,
            });
        }
        Ok(stored)
    }

    /// Everybody's id.
    pub fn ids(&self) -> &[u64] {
        self.columns.as_ref().map_or(&[], |columns| &columns.id.0)
    }

    /// The bodies again, on `screen`.
    pub fn restore(&self, screen: &Screen, registry: &Registry, types: &mut TypeTable) -> Result<Bodies> {
        ensure(self.ids().is_sorted_by(|a, b| a < b), "the bodies are out of order")?;
        let (mut bodies, mut fields) = (Bodies::new(screen, self.clock), &self.fields[..]);
        for row in 0..self.ids().len() {
            let parts = self.columns.as_ref().and_then(|columns| columns.get(row)).and_then(|numbers| {
                let name = self.type_names.get(numbers.type_name as usize)?;
                Some((name, fields.split_off(..numbers.fields_length as usize)?, numbers))
            });
            let Some((name, own_fields, numbers)) = parts else {
                return Err(super::flaw("a part of a body is missing"));
            };
            let Thing::Behavior(behavior) = registry.decode(name, own_fields)? else {
                return Err(misplaced(name, "a monster or an entity"));
            };
            let (kind, type_number) = (behavior.kind(), types.enter(&behavior));
            if (kind == Kind::Player) != (numbers.id == Id::PLAYER.0) {
                return Err(misplaced(
                    name,
                    if kind == Kind::Player { "a monster or an entity" } else { "the player" },
                ));
            }
            numbers.check(kind, self.clock)?;
            let mut row = numbers.into_row(kind, type_number);
            row.mind.behavior = Some(behavior);
            if kind == Kind::Player {
                bodies.swap_player(row);
            } else {
                bodies.push(row);
            }
        }
        Ok(bodies)
    }
}

impl Numbers {
    /// Its marks.
    fn marks(&self) -> Marks {
        let mut marks = Marks::PRESENT;
        MARKS.iter().enumerate().for_each(|(bit, &mark)| marks.set(mark, self.marks >> bit & 1 == 1));
        marks
    }

    /// Refuses what no body of `kind` could have at the time `clock`.
    fn check(&self, kind: Kind, clock: u64) -> Result<()> {
        let vectors = [self.position, self.velocity, self.knock, self.heading, self.moved_to, self.before];
        let finite = vectors.iter().all(|vector| vector.is_finite()) && self.speed.is_finite();
        ensure(finite, "a body's position or speed is not a number")?;
        let sized = |radius: f32| (0.0..=LARGEST_RADIUS).contains(&radius);
        let sized = sized(self.radius) && (sized(self.radius_before) || self.radius_before == f32::NEG_INFINITY);
        ensure(sized, "a body has an impossible size")?;
        let known = usize::from(self.gait) < GAITS.len()
            && usize::from(self.depth) < DEPTHS.len()
            && usize::from(self.side) < SIDES.len()
            && self.marks >> MARKS.len() == 0;
        let marks = self.marks();
        let suited = (kind == Kind::Entity || !marks.has(Marks::BLOCKING) && !marks.has(Marks::LISTENING))
            && (kind != Kind::Player || !marks.has(Marks::RESTING));
        ensure(known && suited, "a body has impossible stats")?;
        ensure(self.health <= self.max_health, "a body has more than its full health")?;
        let past = self.born <= clock && (self.hurt_at <= clock || self.hurt_at == NEVER);
        ensure(past && self.ticket < LARGEST_COUNT, "a body's past lies in the future")
    }

    /// The row that these make, once checked, but for its behaviour.
    fn into_row(self, kind: Kind, type_number: u16) -> Row {
        let Numbers { position, velocity, knock, heading, moved_to, before, radius, radius_before, speed, .. } = self;
        let Numbers { due, ticket, health, max_health, invulnerability, born, hurt_at, next_attack, .. } = self;
        let (gait, depth, marks) = (GAITS[usize::from(self.gait)], DEPTHS[usize::from(self.depth)], self.marks());
        let side = SIDES[usize::from(self.side)];
        #[rustfmt::skip]
        let figure = Figure {
            position, velocity, knock, heading, moved_to, before, radius, radius_before, speed, kind, gait, depth, marks,
        };
        let vitals = Vitals { health, max_health, invulnerability, type_number, side, born, hurt_at, next_attack };
        Row { id: Id(self.id), figure, mind: Mind { behavior: None, due, ticket }, vitals }
    }
}
