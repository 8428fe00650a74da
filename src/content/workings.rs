//! How the framework's own things work, where that is more than a role's needs and gifts can say.

use super::Role;
use crate::base::Vec2;

/// What the checker follows of a thing beyond its role. Each figure is the one that the thing plays by.
#[derive(Clone, Debug, Default)]
pub(crate) enum Workings {
    #[default]
    Plain,
    /// Its needs, but for what it spends, count as met once they have been while the player was on its screen.
    Latch,
    /// It acts by itself whenever its needs are met. A trap stands open until the player has come through.
    Door {
        is_trap: bool,
        latches: bool,
    },
    /// Scripts know them by `name`. They go for good once the needs of `leaves` are met.
    Person {
        name: String,
        leaves: Option<Box<Role>>,
    },
    /// It plays unasked.
    Script(Vec<Act>),
    /// Its flag is set while the player or a block is on it.
    Plate {
        heavy: bool,
        once: bool,
    },
    /// It moves a tile at a push, and may go home when the player returns.
    Block {
        resets: bool,
        is_home: bool,
    },
    /// One who walks in is hurt, and put back where they came in.
    Hole {
        damage: u32,
    },
    Hazard(Hazard),
    /// Once it is touched, a defeat brings the player back to it.
    Checkpoint,
    /// It is gone after so many ticks on its screen.
    Fades(u64),
    /// Its flag is cleared after so many ticks on its screen.
    Timer(u64),
    /// Its screen is not cleared until it is finished.
    Nest,
    /// It does nothing any more, but no block can be pushed onto it.
    Reserved,
    /// Its size is that of a part of a doorway.
    Portal,
}

/// Something that hurts the player who is on it.
#[derive(Clone, Debug)]
pub(crate) struct Hazard {
    pub damage: u32,
    /// How many ticks pass between two hits.
    pub every: u64,
    /// For how many ticks at a time it leaves a gap.
    pub rest: u64,
    /// Whether it covers its tile and hurts only those who walk. If not, it covers its circle.
    pub is_floor: bool,
    /// It is harmless unless the needs of this are met.
    pub when: Box<Role>,
}

/// A step of a script that bears on winning.
#[derive(Clone, Debug)]
pub(crate) enum Act {
    Flag(String, bool),
    Give(String, u32),
    /// Each answer's words and its flag, which may be empty.
    Ask(Vec<(String, String)>),
    /// Walks the person of this name, or with none the player, to a column and a row.
    Walk(String, Vec2),
    /// Does what the checker cannot follow.
    Other,
}
