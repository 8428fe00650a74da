//! What a place to stand is like.

/// What a step from one stand to the next costs.
pub(in crate::checker::bot) const STEP: u32 = 10;

/// What a stand is like. Where several things lie on one, the last of these counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::checker::bot) enum Way {
    Free,
    /// Something lies here that is better not trodden on.
    Littered,
    /// Something lies here that would shut a way.
    Taboo,
    /// There is no footing here, but a platform comes by.
    Deck,
    /// The ground hurts.
    Harmful,
    /// The floor has crumbled, and a fall would mend it.
    Broken,
    /// Something stands here that the player's hands clear away.
    Yielding,
    /// Stepping here takes the player elsewhere.
    Portal,
    /// Nothing stops the player from walking in, and they would fall.
    Hole,
    /// Something here is about to shut.
    Barred,
    /// It stops one who walks, and not one who jumps.
    Water,
    Shut,
}

impl Way {
    /// What stepping here costs, if the player gets to stay.
    pub fn cost(self) -> Option<u32> {
        match self {
            Way::Free => Some(STEP),
            Way::Littered | Way::Yielding | Way::Deck => Some(4 * STEP),
            Way::Taboo | Way::Broken => Some(40 * STEP),
            Way::Harmful => Some(120 * STEP),
            Way::Portal | Way::Hole | Way::Barred | Way::Water | Way::Shut => None,
        }
    }

    /// Whether the player can be here at any time, and come to no harm.
    pub fn is_firm(self) -> bool {
        self <= Way::Taboo
    }

    /// Whether it is better jumped over than walked on.
    pub fn is_gap(self) -> bool {
        matches!(self, Way::Deck | Way::Harmful | Way::Broken | Way::Hole | Way::Water)
    }

    /// Whether the player could walk in, and should not.
    pub fn is_pitfall(self) -> bool {
        self.is_gap() && self != Way::Water || self == Way::Barred
    }

    /// Whether what flies passes over it.
    pub fn is_open_above(self) -> bool {
        self.is_firm() || self.is_gap() || self == Way::Portal
    }
}
