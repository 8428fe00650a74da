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
        /// If they have a script: the role that they would have without it, and what it does.
        script: Option<Box<(Role, Vec<Act>)>>,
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
    /// A grapple pulls the player up to it.
    Post,
    /// It bears the player along.
    Platform(Box<Track>),
}

/// Where a platform goes.
#[derive(Clone, Debug)]
pub(crate) struct Track {
    /// Where it began, if it may have moved since.
    pub home: Option<Vec2>,
    /// The columns and rows that it goes to in turn, and whether it goes from the last straight home.
    pub route: Vec<Vec2>,
    pub loops: bool,
    /// How many tiles wide and high it is.
    pub tiles: Vec2,
    /// It stands still unless the needs of this are met.
    pub when: Role,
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
    /// Takes so many, or all that the player holds if that is fewer.
    Take(String, u32),
    /// Each answer's words, its flag, which may be empty, and what must hold for it to be offered.
    Ask(Vec<(String, String, Role)>),
    /// Does the first acts if the needs of the role are met, and else the second.
    If(Box<Role>, Vec<Act>, Vec<Act>),
    /// Takes the player to a column and a row of the screen of this name, or with none of their own.
    Teleport(String, Vec2),
    /// Removes the things of this name, or with none the thing whose script it is.
    Remove(String),
    /// Removes the body with this id.
    RemoveBody(u64),
    Win,
    Lose,
    /// Walks the person of this name, or with none the player, to a column and a row.
    Walk(String, Vec2),
    /// Does what the checker cannot follow.
    Other,
}

impl Act {
    /// Each of `acts`, and of those in their branches, in the order written.
    pub fn all(acts: &[Act]) -> Vec<&Act> {
        let mut all = Vec::new();
        for act in acts {
            all.push(act);
            if let Act::If(_, then, otherwise) = act {
                all.extend(Act::all(then));
                all.extend(Act::all(otherwise));
            }
        }
        all
    }

    /// The roles whose needs decide what it does.
    pub fn conditions(&self) -> Vec<&Role> {
        match self {
            Act::If(when, ..) => vec![when],
            Act::Ask(answers) => answers.iter().map(|(.., when)| when).filter(|when| when.waits()).collect(),
            _ => Vec::new(),
        }
    }
}

impl Role {
    /// This, with what a script of these `acts` may give and set, whichever way it goes.
    pub(crate) fn doing(self, acts: &[Act]) -> Role {
        Act::all(acts).into_iter().fold(self, |role, act| match act {
            Act::Flag(flag, on) => role.sets_flag(flag, *on),
            Act::Give(item, count) => role.hands_over(item, *count),
            Act::Ask(answers) => {
                let mut flags = answers.iter().filter(|(_, flag, _)| !flag.is_empty());
                let Some((label, flag, _)) = flags.next() else { return role };
                let role = role.sets_flag(flag, true).assuming(&format!("the player answers {label:?}"));
                if flags.next().is_some() { role.may_do_more() } else { role }
            }
            Act::Walk(who, _) if who.is_empty() => role,
            Act::Win => role.wins(),
            _ => role.may_do_more(),
        })
    }

    /// Whether it needs anything but flags, items in hand and a clear screen, all at once.
    pub(crate) fn has_other_needs(&self) -> bool {
        self.needs_monsters || !self.lacks_items.is_empty() || !self.needs_one_of.is_empty()
    }

    /// It, and each role among its alternatives and theirs.
    pub(crate) fn with_alternatives(&self) -> Vec<&Role> {
        [self].into_iter().chain(self.needs_one_of.iter().flatten().flat_map(Role::with_alternatives)).collect()
    }

    /// Has `change` change each of those.
    pub(crate) fn change_alternatives(&mut self, change: &mut dyn FnMut(&mut Role)) {
        change(self);
        self.needs_one_of.iter_mut().flatten().for_each(|way| way.change_alternatives(change));
    }

    /// Whether `flag` being `value` is a need of any of those.
    pub(crate) fn reads(&self, flag: &str, value: bool) -> bool {
        self.needs_flags.iter().any(|(name, on)| name == flag && *on == value)
            || self.needs_one_of.iter().flatten().any(|way| way.reads(flag, value))
    }

    /// This, which also needs what `other` does, apart from what that spends.
    pub(crate) fn needing(mut self, other: &Role) -> Role {
        self.needs_items.extend_from_slice(&other.needs_items);
        self.lacks_items.extend_from_slice(&other.lacks_items);
        self.needs_flags.extend_from_slice(&other.needs_flags);
        self.needs_one_of.extend_from_slice(&other.needs_one_of);
        self.needs_clear_screen |= other.needs_clear_screen;
        self.needs_monsters |= other.needs_monsters;
        self
    }

    /// This, needing nothing but what it spends.
    pub(crate) fn without_needs(self) -> Role {
        let (needs_items, lacks_items, needs_flags, needs_one_of, needs_clear_screen, needs_monsters) =
            Default::default();
        Role { needs_items, lacks_items, needs_flags, needs_one_of, needs_clear_screen, needs_monsters, ..self }
    }

    /// Each way in which the player can fall short of what it needs and spends.
    pub(crate) fn shortfalls(&self) -> Vec<Role> {
        let items = self.needs_items.iter().chain(&self.spends_items);
        let mut ways = Vec::from_iter(items.map(|item| Role { lacks_items: vec![item.clone()], ..Role::new() }));
        ways.extend(self.lacks_items.iter().map(|(item, count)| Role::new().needs_item(item, *count)));
        ways.extend(self.needs_flags.iter().map(|(flag, on)| Role::new().needs_flag(flag, !on)));
        ways.extend(self.needs_clear_screen.then(|| Role { needs_monsters: true, ..Role::new() }));
        ways.extend(self.needs_monsters.then(|| Role::new().needs_clear_screen()));
        let none_of =
            |all: &Vec<Role>| Role { needs_one_of: all.iter().map(Role::shortfalls).collect(), ..Role::new() };
        ways.extend(self.needs_one_of.iter().map(none_of));
        ways
    }
}
