//! What dungeons are made of: all that the built-in rooms file and a user's files say.

mod legend;
mod reading;
mod row;
mod source;
mod template;

pub(super) use legend::{FLOOR, Legend, PLACE_OF_HONOUR, START, WALL};
pub(super) use row::{Named, Origin, Row};
pub(super) use template::{Kind, Template};

use crate::base::Value;
use std::path::Path;
use std::sync::{Arc, LazyLock};

/// The most danger that a monster can have, which is that of the last rooms of a large dungeon.
pub(super) const MOST_DANGER: usize = 10;

/// The rooms files that have been read, merged. Each field is the table of that name.
#[derive(Clone, Default)]
pub(super) struct Book {
    pub legend: Legend,
    pub rooms: Named<Template>,
    pub styles: Named<Style>,
    pub tools: Named<Tool>,
    /// Each type with its danger.
    pub monsters: Named<(usize, Origin)>,
    pub bosses: Named<Boss>,
    pub treasures: Named<Row>,
    /// By the names in [`Part::NAMES`].
    pub parts: Named<Row>,
    /// By the names of the kinds of room.
    pub music: Named<(String, Origin)>,
    pub words: Named<Vec<String>>,
    pub game: Named<(Value, Origin)>,
    pub player: Named<(Value, Origin)>,
    pub types: Named<Row>,
    pub items: Named<Row>,
}

/// The look of a stretch of a dungeon.
#[derive(Clone)]
pub(super) struct Style {
    pub theme: String,
    /// Styles follow each other in the order of this.
    pub depth: u32,
    /// What a dungeon with this style may be called.
    pub places: Vec<String>,
    /// Symbols of a template, each with those that may stand in for it.
    pub swap: Vec<(char, Vec<char>)>,
    /// The tiles that are strewn on the floor.
    pub litter: Vec<char>,
    /// The tiles that are hung on the faces of walls.
    pub wall: Vec<char>,
    pub origin: Origin,
}

/// An item that opens the way.
#[derive(Clone)]
pub(super) struct Tool {
    /// What gives it.
    pub chest: Row,
    /// What gives more ammunition, wherever the tool is needed.
    pub refill: Option<Row>,
    /// What fills a doorway until the tool removes it.
    pub barrier: Option<Row>,
}

/// The last fight.
#[derive(Clone)]
pub(super) struct Boss {
    /// What texts call it.
    pub name: String,
    /// Advice on beating it.
    pub hint: String,
    pub monster: Row,
}

/// A job that the generator has for a thing. `[parts]` says which thing does it.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Key,
    Lock,
    BossKey,
    BossLock,
    Gate,
    Trap,
    Opener,
    Lever,
    LeverSign,
    Nest,
    Heart,
    Purse,
    Checkpoint,
    Welcome,
    Warning,
    Goal,
}

impl Part {
    /// The keys of `[parts]`, in the order that `as usize` counts them.
    pub const NAMES: [&str; 16] = [
        "key",
        "lock",
        "boss_key",
        "boss_lock",
        "gate",
        "trap",
        "opener",
        "lever",
        "lever_sign",
        "nest",
        "heart",
        "purse",
        "checkpoint",
        "welcome",
        "warning",
        "goal",
    ];
}

impl Book {
    /// The rooms that come with the framework.
    pub fn built_in() -> Arc<Book> {
        static BOOK: LazyLock<Arc<Book>> = LazyLock::new(|| {
            let mut book = Book::default();
            book.read(Path::new("built-in rooms"), include_str!("../rooms.toml"), false).expect("a test reads them");
            Arc::new(book)
        });
        BOOK.clone()
    }

    /// The thing that does the job `part`.
    pub fn part(&self, part: Part) -> Row {
        self.parts.get(Part::NAMES[part as usize]).expect("the built-in rooms have every part").clone()
    }

    /// Whether some puzzle needs the tool of that index, or with `None`, whether some puzzle needs no tool.
    pub fn has_puzzle_for(&self, tool: Option<usize>) -> bool {
        self.rooms.values().any(|room| room.kind == Kind::Puzzle && self.is_for(room, tool))
    }

    /// Whether `room` needs the tool of that index, or with `None`, no tool.
    pub fn is_for(&self, room: &Template, tool: Option<usize>) -> bool {
        room.needs.as_deref().map(|name| self.tools.position(name)) == tool.map(Some)
    }
}
