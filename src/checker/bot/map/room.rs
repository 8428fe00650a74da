//! One screen as a grid of places to stand, each with what is in the way there.

use super::{Thing, Way, decks::Deck, grounds::Soil};
use crate::base::{Direction, Rect, Vec2};
use crate::checker::RIM;
use crate::content::{Barrier, Workings};
use crate::sim::{Kind, World};
use crate::space::Gait;
use std::collections::BTreeSet;

/// A screen. A *stand* is the smallest block of cells that the player fits in, and is known by its number.
pub(in crate::checker::bot) struct Room {
    pub screen: usize,
    pub things: Vec<Thing>,
    pub ways: Vec<Way>,
    /// Each stand that is a portal, with the index of its thing.
    pub portals: Vec<(usize, usize)>,
    /// The ground of each stand. It is empty where all is plain floor.
    pub(super) soils: Vec<Soil>,
    pub decks: Vec<Deck>,
    /// The size of a step.
    pub cell: Vec2,
    columns: i32,
    rows: i32,
    /// The size of a stand.
    pub(super) block: Vec2,
    /// The world's scale.
    scale: f32,
}

impl Room {
    /// The screen with this index as the player will find it.
    pub fn new(world: &World, screen: usize) -> Self {
        let (bare, player) = (&world.screens[screen].bare, world.player_measures());
        let (cell, size) = (bare.cell_size(), world.screens[screen].size());
        let cells = |pixels: f32, cell: f32| (((pixels - 1.0 / 16.0) / cell).ceil() as i32).clamp(1, 4096);
        let width = 2.0 * bare.half_width(player.radius);
        let span = [cells(width, cell.x), cells(width, cell.y)];
        let (columns, rows) = (cells(size.x, cell.x) - span[0] + 1, cells(size.y, cell.y) - span[1] + 1);
        let (columns, rows) = (columns.max(1), rows.max(1));
        let block = Vec2::new(span[0] as f32 * cell.x, span[1] as f32 * cell.y);
        let mut ways = Vec::with_capacity((columns * rows) as usize);
        for row in 0..rows {
            ways.extend((0..columns).map(|column| {
                let stops = |gait: Gait| {
                    (row..row + span[1]).any(|y| (column..column + span[0]).any(|x| bare.stops([x, y], gait)))
                };
                match stops(player.gait) {
                    true if stops(Gait::Flying) => Way::Shut,
                    true => Way::Water,
                    false => Way::Free,
                }
            }));
        }
        let mut room = Room {
            screen,
            things: Vec::new(),
            ways,
            portals: Vec::new(),
            soils: Vec::new(),
            decks: Vec::new(),
            cell,
            columns,
            rows,
            block,
            scale: world.scale(),
        };
        room.lay_grounds(world);
        let things = Thing::all_on(world, screen);
        let gates = things.iter().map(|it| &it.role).filter(|it| it.barrier.is_some() || it.leads_to.is_some());
        // A door is shut by the opposite of what it needs, and a teleporter is in the way by just that.
        let shutting =
            gates.flat_map(|it| it.needs_flags.iter().map(|(flag, on)| (flag, *on == it.leads_to.is_some())));
        let shutting = BTreeSet::from_iter(shutting);
        for (index, thing) in things.iter().enumerate() {
            let is_taboo = thing.role.sets_flags.iter().any(|(flag, on)| shutting.contains(&(flag, *on)));
            room.mark(world, index, thing, is_taboo);
        }
        room.lay_decks(world, &things);
        if screen == world.facts.screen {
            room.keep_open(room.stand_at(world.player().position()));
        }
        Room { things, ..room }
    }

    /// Opens all that is about to shut and joins `start`, since that waits for a player who is on it.
    fn keep_open(&mut self, start: usize) {
        let mut pending = vec![start];
        while let Some(stand) = pending.pop() {
            if self.ways[stand] == Way::Barred {
                self.ways[stand] = Way::Littered;
                pending.extend(Direction::ALL.into_iter().filter_map(|side| self.beside(stand, side)));
            }
        }
    }

    /// Notes what the thing with this index does to the stands under it.
    fn mark(&mut self, world: &World, index: usize, thing: &Thing, is_taboo: bool) {
        let (role, is_here) = (&thing.role, self.screen == world.facts.screen);
        // What is on another screen catches up with the flags only when the player comes.
        let will_open = match role.barrier {
            Some(Barrier::WhileNeedsUnmet) => thing.is_ready,
            Some(Barrier::UntilUsed) => thing.is_ready && role.from_anywhere,
            Some(Barrier::Always) => false,
            None => role.waits(),
        };
        let way = if thing.body.kind() == Kind::Monster {
            return;
        } else if thing.is_blocking && (is_here || !will_open) {
            if thing.yields() { Way::Yielding } else { Way::Shut }
        } else if matches!(role.barrier, Some(Barrier::Always | Barrier::WhileNeedsUnmet)) && !will_open {
            if matches!(role.workings, Workings::Hole { .. }) { Way::Hole } else { Way::Barred }
        } else if role.leads_to.is_some() && thing.is_ready {
            Way::Portal
        } else if is_taboo && role.on_touch {
            Way::Taboo
        } else if role.barrier.is_none() && !role.on_touch && thing.body.velocity() == Vec2::ZERO {
            Way::Littered
        } else {
            return;
        };
        let area = match way {
            Way::Littered | Way::Taboo => Rect::around(thing.at(), Vec2::splat(2.0 * thing.body.radius())),
            _ => world.on(self.screen).tile_at(thing.at()),
        };
        for stand in self.under(area) {
            self.ways[stand] = self.ways[stand].max(way);
            self.portals.extend((way == Way::Portal).then_some((stand, index)));
        }
    }

    /// The same room to one who minds nothing but what stops them.
    pub fn heedless(mut self) -> Self {
        let stops = |way: Way| way >= Way::Water || way == Way::Yielding;
        self.ways.iter_mut().filter(|way| !stops(**way)).for_each(|way| *way = Way::Free);
        self
    }

    /// The column and row of a stand.
    fn place(&self, stand: usize) -> [i32; 2] {
        [stand as i32 % self.columns, stand as i32 / self.columns]
    }

    /// The middle of a stand.
    pub fn centre(&self, stand: usize) -> Vec2 {
        let [column, row] = self.place(stand);
        Vec2::new(column as f32 * self.cell.x, row as f32 * self.cell.y) + self.block / 2.0
    }

    /// The middle of each cell of a stand.
    pub(super) fn cells(&self, stand: usize) -> impl Iterator<Item = Vec2> + use<> {
        let (cell, first) = (self.cell, self.centre(stand) - (self.block - self.cell) / 2.0);
        let [columns, rows] = [self.block.x / cell.x, self.block.y / cell.y].map(|count| count.round() as u32);
        (0..rows * columns)
            .map(move |it| first + Vec2::new((it % columns) as f32 * cell.x, (it / columns) as f32 * cell.y))
    }

    /// What it costs to step onto `stand` while going toward `side`, if the player can and gets to stay.
    #[inline]
    pub fn step(&self, stand: usize, side: Direction) -> Option<u32> {
        let plain = self.ways[stand].cost()?;
        self.soils.get(stand).filter(|_| self.ways[stand] != Way::Deck).map_or(Some(plain), |it| it.toll(plain, side))
    }

    /// The stand whose middle is nearest to a position.
    pub fn stand_at(&self, position: Vec2) -> usize {
        let corner = position - self.block / 2.0;
        let nearest = |cells: f32, count: i32| ((cells + 0.5).floor() as i32).clamp(0, count - 1);
        (nearest(corner.y / self.cell.y, self.rows) * self.columns + nearest(corner.x / self.cell.x, self.columns))
            as usize
    }

    /// The stand next to `stand`, unless that is off the screen.
    #[inline]
    pub fn beside(&self, stand: usize, side: Direction) -> Option<usize> {
        let columns = self.columns as usize;
        match side {
            Direction::North => stand.checked_sub(columns),
            Direction::South => Some(stand + columns).filter(|&below| below < self.ways.len()),
            Direction::West => (!stand.is_multiple_of(columns)).then(|| stand - 1),
            Direction::East => Some(stand + 1).filter(|right| !right.is_multiple_of(columns)),
        }
    }

    /// The stands whose middles are in `area`, or nearest to its sides.
    pub fn within(&self, area: Rect) -> impl Iterator<Item = usize> + use<> {
        let ([left, top], [right, bottom]) =
            (self.place(self.stand_at(area.top_left)), self.place(self.stand_at(area.bottom_right())));
        let columns = self.columns;
        (top..=bottom).flat_map(move |row| (left..=right).map(move |column| (row * columns + column) as usize))
    }

    /// The stands that overlap `area`.
    pub fn under(&self, area: Rect) -> Vec<usize> {
        let around = self.within(Rect::around(area.centre(), area.size + self.block));
        around.filter(|&stand| Rect::around(self.centre(stand), self.block).overlaps(area.grown(-0.1))).collect()
    }

    /// Whether a player at `position` is in a hole or the like, or on its very rim.
    pub fn is_by_a_hole(&self, position: Vec2) -> bool {
        self.within(Rect::around(position, Vec2::splat(2.0 * RIM * self.scale)))
            .any(|stand| self.ways[stand].is_pitfall())
    }

    /// One of the 64 bits of a word, which stands for the part of the room that holds `stand`.
    pub fn patch(&self, stand: usize) -> u64 {
        let [column, row] = self.place(stand);
        1 << (row * 8 / self.rows * 8 + column * 8 / self.columns)
    }

    /// For each stand, whether it can be walked to from `start` without leaving the screen, `over_gaps` or not.
    pub fn flood(&self, start: usize, over_gaps: bool) -> Vec<bool> {
        let (mut reached, mut pending) = (vec![false; self.ways.len()], vec![start]);
        reached[start] = true;
        while let Some(stand) = pending.pop() {
            for (next, side) in Direction::ALL.into_iter().filter_map(|side| Some((self.beside(stand, side)?, side))) {
                let can_step = self.step(next, side).is_some() && (over_gaps || !self.ways[next].is_gap());
                if can_step && !std::mem::replace(&mut reached[next], true) {
                    pending.push(next);
                }
            }
        }
        reached
    }
}
