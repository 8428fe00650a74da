//! The three parts of a body, split by which pass of a tick reads them.

use crate::base::Vec2;
use crate::sim::Behavior;
use crate::sim::{Depth, Id, Kind, NEVER, Side, Stats};
use crate::space::Gait;

/// All of one body, on its way into or out of the arrays.
#[derive(Clone)]
pub(crate) struct Row {
    pub id: Id,
    pub figure: Figure,
    pub mind: Mind,
    pub vitals: Vitals,
}

/// A body's yes-or-no facts, a bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks(pub u8);

impl Marks {
    /// It has not been removed. A row without this waits for the arrays to be compacted.
    pub const PRESENT: Marks = Marks(1);
    /// It stands still, on the shelf, and no pass of the tick looks at it.
    pub const RESTING: Marks = Marks(2);
    pub const SOLID: Marks = Marks(4);
    pub const BLOCKING: Marks = Marks(8);
    /// It is an entity that monsters and other entities can touch.
    pub const LISTENING: Marks = Marks(16);
    /// A wall cut its last move short.
    pub const STOPPED: Marks = Marks(32);

    /// Whether `mark` is set.
    #[inline]
    pub fn has(self, mark: Marks) -> bool {
        self.0 & mark.0 != 0
    }

    /// Sets or clears `mark`.
    #[inline]
    pub fn set(&mut self, mark: Marks, on: bool) {
        self.0 = self.0 & !mark.0 | if on { mark.0 } else { 0 };
    }
}

/// What moving and touching need: one cache line.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(crate) struct Figure {
    pub position: Vec2,
    pub velocity: Vec2,
    /// Knock-back in pixels a second. It is kept apart from `velocity`, which each update overwrites.
    pub knock: Vec2,
    /// The way that it faces, of any length but zero.
    pub heading: Vec2,
    /// Where the last move left it. A hook may have put it elsewhere since.
    pub moved_to: Vec2,
    /// Where the move before that left it. A contact begins if it holds now and did not there.
    pub before: Vec2,
    pub radius: f32,
    /// Its radius at `before`, or minus infinity if it was not there.
    pub radius_before: f32,
    pub speed: f32,
    pub kind: Kind,
    pub gait: Gait,
    pub depth: Depth,
    pub marks: Marks,
}

/// What an update needs.
#[derive(Clone)]
pub(crate) struct Mind {
    /// `None` during its own hooks, and once it is removed.
    pub behavior: Option<Behavior>,
    /// The tick of its next update.
    pub due: u64,
    /// The number of the ticket for that update. Any other ticket for this row is stale.
    pub ticket: u64,
}

impl Mind {
    /// That of a removed body. No ticket has this number.
    pub const GONE: Mind = Mind { behavior: None, due: NEVER, ticket: u64::MAX };

    /// Returns `behavior` after a hook, unless the hook removed the body or put a new player in the row.
    /// Says whether the body is still there.
    #[inline]
    pub fn put_back(&mut self, behavior: Behavior) -> bool {
        let there = self.ticket != u64::MAX;
        if there && self.behavior.is_none() {
            self.behavior = Some(behavior);
        }
        there
    }
}

/// What fights need.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Vitals {
    pub health: u32,
    pub max_health: u32,
    pub invulnerability: u32,
    /// Its number in the `TypeTable`.
    pub type_number: u16,
    pub side: Side,
    /// The tick in which it appeared.
    pub born: u64,
    /// The tick in which it last lost health, or `NEVER`.
    pub hurt_at: u64,
    /// The first tick in which it may attack again.
    pub next_attack: u64,
}

impl Row {
    /// A body that has just appeared, with full health and no wake-up.
    pub fn new(id: Id, behavior: Behavior, stats: Stats, type_number: u16, at: Vec2, now: u64) -> Row {
        let mut row = Row::empty(id);
        let figure = &mut row.figure;
        (figure.position, figure.moved_to, figure.before, figure.kind) = (at, at, at, behavior.kind());
        figure.marks.set(Marks::PRESENT, true);
        apply_stats(figure, &mut row.vitals, stats);
        row.vitals = Vitals { health: row.vitals.max_health, type_number, born: now, ..row.vitals };
        row.mind.behavior = Some(behavior);
        row
    }

    /// A row with nobody in it.
    pub fn empty(id: Id) -> Row {
        let figure = Figure {
            position: Vec2::ZERO,
            velocity: Vec2::ZERO,
            knock: Vec2::ZERO,
            heading: Vec2::new(0.0, 1.0),
            moved_to: Vec2::ZERO,
            before: Vec2::ZERO,
            radius: 0.0,
            radius_before: f32::NEG_INFINITY,
            speed: 0.0,
            kind: Kind::Player,
            gait: Gait::Walking,
            depth: Depth::Standing,
            marks: Marks::default(),
        };
        let vitals = Vitals {
            health: 0,
            max_health: 0,
            invulnerability: 0,
            type_number: 0,
            side: Side::Neutral,
            born: 0,
            hurt_at: NEVER,
            next_attack: 0,
        };
        Row { id, figure, mind: Mind { behavior: None, due: NEVER, ticket: 0 }, vitals }
    }
}

/// Writes `stats` into a body. Health is capped and otherwise kept.
pub(super) fn apply_stats(figure: &mut Figure, vitals: &mut Vitals, stats: Stats) {
    let entity = figure.kind == Kind::Entity;
    (figure.radius, figure.speed, figure.gait, figure.depth) = (stats.radius, stats.speed, stats.gait, stats.depth);
    figure.marks.set(Marks::BLOCKING, entity && stats.blocking);
    figure.marks.set(Marks::SOLID, stats.solid && !(entity && stats.blocking));
    figure.marks.set(Marks::LISTENING, entity && !stats.player_only);
    vitals.max_health = stats.max_health.max(u32::from(!entity));
    vitals.health = vitals.health.min(vitals.max_health);
    vitals.invulnerability = u32::try_from(stats.invulnerability).unwrap_or(u32::MAX);
    vitals.side = stats.side;
}

/// The stats that a body has now.
pub(super) fn read_stats(figure: &Figure, vitals: &Vitals) -> Stats {
    Stats {
        max_health: vitals.max_health,
        speed: figure.speed,
        radius: figure.radius,
        solid: figure.marks.has(Marks::SOLID),
        invulnerability: vitals.invulnerability.into(),
        blocking: figure.marks.has(Marks::BLOCKING),
        player_only: figure.kind == Kind::Entity && !figure.marks.has(Marks::LISTENING),
        gait: figure.gait,
        side: vitals.side,
        depth: figure.depth,
    }
}
