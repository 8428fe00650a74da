//! A dungeon before it has tiles: which rooms there are, where, and what opens each way between them.
//!
//! The `mission` lists the rooms in an order in which they can be won. The `layout` grows that list into a tree
//! on a grid, and `loops` joins neighbours that the tree left apart.

mod layout;
mod loops;
mod mission;

use super::book::{Book, Kind, Template};
use super::dice::Dice;
use super::grid::Cell;
use crate::base::{Direction, Error, Result};

/// With fewer screens than this, no loop fits in beside the boss's room.
const FEWEST_FOR_A_LOOP: usize = 5;

/// What a room gives.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Prize {
    Key,
    BossKey,
    /// The tool of that index in the book.
    Tool(usize),
    /// The lever that opens the zone of that number.
    Lever(usize),
    Heart,
    Treasure,
    Goal,
}

/// What closes a way between two rooms.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lock {
    Open,
    Key,
    BossKey,
    /// The gate of the zone of that number.
    Lever(usize),
    /// What the tool of that index removes.
    Barrier(usize),
    /// A gate that opens when the room before it is solved, or its fight is won.
    Solved,
    /// A gate that opens only from the far side.
    ShortCut,
}

/// One screen.
#[derive(Clone)]
pub(super) struct Room {
    pub kind: Kind,
    pub prize: Option<Prize>,
    /// The tool that its puzzle needs.
    pub needs: Option<usize>,
    pub has_checkpoint: bool,
    /// Zones are opened one after another, each with the prize of the one before.
    pub zone: usize,
    /// How many rooms from the start it is, without loops.
    pub depth: usize,
    pub cell: Cell,
    /// The sides where it may be joined to others.
    sides: Vec<Direction>,
}

/// A way between two rooms, from the one that is reached first.
#[derive(Clone, Copy)]
pub(super) struct Way {
    pub near: usize,
    pub far: usize,
    /// The side of `near` that it leaves by.
    pub side: Direction,
    pub lock: Lock,
}

/// A way, as one of its rooms sees it.
#[derive(Clone, Copy)]
pub(super) struct Exit {
    pub side: Direction,
    pub to: usize,
    pub lock: Lock,
    /// Whether this room is the near one.
    pub leads_on: bool,
}

/// All the rooms and ways. The first room is the start.
#[derive(Default)]
pub(super) struct Plan {
    pub rooms: Vec<Room>,
    pub ways: Vec<Way>,
}

impl Plan {
    /// A plan of `screens` rooms, which may use the `tools` of those indices: the best of a few layouts of one mission.
    ///
    /// As far as it has rooms of their kinds, it keeps one to the doorways of each of the `wanted` templates.
    pub fn new(book: &Book, tools: &[usize], screens: usize, wanted: &[&Template], dice: &Dice) -> Result<Plan> {
        const MOST_LAYOUTS: usize = 400;
        let mut steps = mission::steps(book, tools, screens, dice);
        let mut free = dice.shuffled(&mut steps);
        for template in wanted {
            let suits = free.iter().position(|step| step.kind == template.kind && book.is_for(template, step.needs));
            suits.into_iter().for_each(|index| free.swap_remove(index).sides.clone_from(&template.doorways));
        }
        let plans = (0..MOST_LAYOUTS).filter_map(|_| layout::grow(&steps, dice)).filter_map(|mut plan| {
            let worth = loops::add(&mut plan, dice);
            let has_short_cut = plan.ways.iter().any(|way| way.lock == Lock::ShortCut);
            (has_short_cut || screens < FEWEST_FOR_A_LOOP).then_some((worth, plan))
        });
        let best = plans.take((120 / screens).clamp(2, 8)).max_by_key(|(worth, _)| *worth);
        let (_, mut plan) = best.ok_or_else(|| Error::new("the rooms do not fit on a grid"))?;
        plan.reward_dead_ends();
        Ok(plan)
    }

    /// Gives a treasure to each hall that leads nowhere, so that no walk is wasted.
    fn reward_dead_ends(&mut self) {
        for index in 0..self.rooms.len() {
            if self.rooms[index].kind == Kind::Hall && self.exits(index).len() == 1 {
                self.rooms[index].prize = Some(Prize::Treasure);
            }
        }
    }

    /// The ways out of the room of that index. Except at the start, the first is the way in.
    pub fn exits(&self, room: usize) -> Vec<Exit> {
        let exit = |&Way { near, far, side, lock }: &Way| match (near == room, far == room) {
            (true, _) => Some(Exit { side, to: far, lock, leads_on: true }),
            (_, true) => Some(Exit { side: side.opposite(), to: near, lock, leads_on: false }),
            _ => None,
        };
        self.ways.iter().filter_map(exit).collect()
    }

    /// The index of the room at `cell`, if there is one.
    fn at(&self, cell: Cell) -> Option<usize> {
        self.rooms.iter().position(|room| room.cell == cell)
    }
}

impl Room {
    /// Rooms are met in about the order of this.
    pub fn order(&self) -> (usize, usize) {
        (self.zone, self.depth)
    }

    /// Whether it may be joined on `side` to a room that may be joined on `sides`.
    fn can_meet(&self, side: Direction, sides: &[Direction]) -> bool {
        self.sides.contains(&side) && sides.contains(&side.opposite())
    }

    /// Whether any number of ways may meet in it.
    fn is_junction(&self) -> bool {
        matches!(self.kind, Kind::Start | Kind::Hall)
    }
}
