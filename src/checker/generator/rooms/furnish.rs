//! Putting into a room what the plan says: doors, a prize, a checkpoint and signs.

use super::super::book::{Book, Kind, Part, Row, START};
use super::super::dice::Dice;
use super::super::grid::Cell;
use super::super::plan::{Exit, Lock, Prize, Room};
use super::casting::Cast;
use super::floor::Floor;
use super::{Dungeon, Screen, monsters};
use crate::base::{Direction, Result};

/// The condition that holds once a screen's monsters are defeated.
const CLEARED: &str = "cleared";

/// A room that is being furnished.
struct Furnisher<'f, 'b> {
    dungeon: &'f Dungeon<'b>,
    book: &'b Book,
    room: &'f Room,
    cast: &'f Cast<'b>,
    exits: Vec<Exit>,
    floor: Floor<'b>,
}

/// The screen for the room of that index.
pub(super) fn screen<'b>(dungeon: &Dungeon<'b>, index: usize, dice: &Dice) -> Result<Screen<'b>> {
    let (book, room, cast) = (dungeon.book, &dungeon.plan.rooms[index], &dungeon.cast[index]);
    let exits = dungeon.plan.exits(index);
    let sides: Vec<Direction> = exits.iter().map(|exit| exit.side).collect();
    let floor = Floor::new(&book.legend, cast, &sides, dice);
    let mut furnisher = Furnisher { dungeon, book, room, cast, exits, floor };
    if index == 0 {
        furnisher.add_start()?;
    }
    furnisher.add_prize()?;
    furnisher.add_doors();
    furnisher.add_comforts()?;
    let Furnisher { mut floor, exits, .. } = furnisher;
    monsters::add(dungeon, index, &mut floor, dice)?;
    if cast.template.dress {
        floor.dress(cast.style, dice);
    }
    Ok(Screen {
        name: cast.name.clone(),
        comment: format!("Zone {}: {}, danger {}.", room.zone + 1, room.kind.name(), monsters::danger(dungeon, index)),
        style: cast.style,
        music: book.music.get(room.kind.name()),
        tiles: floor.tiles,
        edges: exits.iter().map(|exit| (exit.side, dungeon.cast[exit.to].name.clone())).collect(),
        entities: floor.entities,
        origin: &cast.template.origin,
    })
}

impl Furnisher<'_, '_> {
    /// The condition that opens the room's prize and its ways on.
    fn solved(&self) -> &str {
        self.cast.template.solved.as_ref().map_or(CLEARED, |(condition, _)| condition)
    }

    /// A free spot near `wish`.
    fn spot_near(&self, wish: Cell) -> Result<Cell> {
        let origin = &self.cast.template.origin;
        self.floor
            .spot_near(wish)
            .ok_or_else(|| origin.error("this room has too little free floor for what it must hold"))
    }

    /// Puts `entity` on a free spot near `wish`.
    fn put_near(&mut self, wish: Cell, entity: Row) -> Result<()> {
        self.spot_near(wish).map(|cell| self.floor.put(cell, entity))
    }

    /// The template's `$` the first time, and otherwise a free spot near `wish`.
    fn place_of_honour(&mut self, wish: Cell) -> Result<Cell> {
        self.floor.place_of_honour.take().map_or_else(|| self.spot_near(wish), Ok)
    }

    /// Marks where the player begins. In a dungeon of one room, that is at a doorway.
    fn add_start(&mut self) -> Result<()> {
        let wish = if self.exits.is_empty() { Cell::doorway(Direction::South, 2) } else { Cell::CENTRE };
        let start = self.floor.start.map_or_else(|| self.spot_near(wish), Ok)?;
        self.floor.draw(start, START);
        self.floor.entrances.insert(0, start);
        Ok(())
    }

    /// Adds what the room gives.
    fn add_prize(&mut self) -> Result<()> {
        let Some(prize) = self.room.prize else { return Ok(()) };
        let (book, cell) = (self.book, self.place_of_honour(Cell::CENTRE)?);
        let thing = match prize {
            Prize::Key => book.part(Part::Key),
            Prize::BossKey => book.part(Part::BossKey),
            Prize::Tool(tool) => book.tools[tool].chest.clone(),
            Prize::Heart => book.part(Part::Heart),
            Prize::Goal => book.part(Part::Goal),
            Prize::Treasure => {
                let earlier = self.dungeon.plan.rooms.iter().take_while(|other| other.cell != self.room.cell);
                let handed_out = earlier.filter(|other| other.prize == Some(Prize::Treasure)).count();
                self.dungeon.treasures.get(handed_out).map_or_else(|| book.part(Part::Purse), |&it| it.clone())
            }
            Prize::Lever(zone) => {
                self.floor.put(cell, book.part(Part::Lever).with_text("sets", &lever_flag(zone)));
                return self.put_near(Cell(cell.0 + 2, cell.1), book.part(Part::LeverSign));
            }
        };
        let is_free = matches!(self.room.kind, Kind::Treasure | Kind::Goal);
        self.floor.put(cell, if is_free { thing } else { thing.with_text("when", self.solved()) });
        Ok(())
    }

    /// Closes each doorway as the plan says. A lock stands in the near room, where the player first meets it.
    fn add_doors(&mut self) {
        let (book, is_trap) = (self.book, matches!(self.room.kind, Kind::Arena | Kind::Boss));
        let gate = |when: &str| book.part(Part::Gate).with_text("when", when);
        let short_cut = |far: &Cast| format!("{}_short_cut", far.name);
        for exit in self.exits.clone() {
            let door = match (exit.lock, exit.leads_on) {
                (Lock::ShortCut, true) => gate(&short_cut(&self.dungeon.cast[exit.to])),
                (Lock::ShortCut, false) if is_trap || self.room.kind == Kind::Puzzle => {
                    gate(self.solved()).with_text("sets", &short_cut(self.cast))
                }
                (Lock::ShortCut, false) => {
                    let opener = book.part(Part::Opener).with_text("sets", &short_cut(self.cast));
                    self.floor.put(Cell::doorway(exit.side, 2), opener);
                    gate(&short_cut(self.cast))
                }
                (_, false) if is_trap => book.part(Part::Trap).with_text("when", CLEARED),
                (_, false) | (Lock::Open, true) => continue,
                (Lock::Key, true) => book.part(Part::Lock),
                (Lock::BossKey, true) => book.part(Part::BossLock),
                (Lock::Lever(zone), true) => gate(&lever_flag(zone)),
                (Lock::Solved, true) => gate(self.solved()),
                (Lock::Barrier(tool), true) => {
                    book.tools[tool].barrier.clone().expect("the mission saw that it has one")
                }
            };
            self.floor.put(Cell::doorway(exit.side, 1), door);
        }
    }

    /// Adds a checkpoint, signs, and ammunition wherever it is needed, so that running out strands nobody.
    fn add_comforts(&mut self) -> Result<()> {
        let (book, way_in) = (self.book, self.floor.entrances[0]);
        let beside = |exit: &Exit| Cell::doorway(exit.side, 2).flanks(exit.side)[0].flanks(exit.side)[0];
        let to_boss =
            self.exits.iter().find(|exit| self.dungeon.plan.rooms[exit.to].kind == Kind::Boss && exit.leads_on);
        let to_boss = to_boss.copied();
        if self.room.has_checkpoint || to_boss.is_some() {
            // In a hall it stands in a doorway, where it cannot be missed.
            let cell = match self.room.kind {
                Kind::Hall => to_boss.map_or(way_in, |exit| Cell::doorway(exit.side, 2)),
                Kind::Boss => self.spot_near(way_in)?,
                _ => self.place_of_honour(way_in)?,
            };
            self.floor.put(cell, book.part(Part::Checkpoint));
        }
        if self.room.kind == Kind::Start {
            self.put_near(Cell(way_in.0 - 2, way_in.1), book.part(Part::Welcome))?;
        }
        if let Some(exit) = to_boss {
            self.put_near(beside(&exit), book.part(Part::Warning))?;
        }
        let barrier = |exit: &Exit| match exit.lock {
            Lock::Barrier(tool) if exit.leads_on => Some((tool, beside(exit))),
            _ => None,
        };
        let puzzle = self.room.needs.zip(self.exits.first().map(beside));
        for (tool, wish) in self.exits.iter().filter_map(barrier).chain(puzzle).collect::<Vec<_>>() {
            book.tools[tool].refill.iter().try_for_each(|refill| self.put_near(wish, refill.clone()))?;
        }
        Ok(())
    }
}

/// The flag that the lever for `zone` sets.
fn lever_flag(zone: usize) -> String {
    format!("lever_{}", zone + 1)
}
