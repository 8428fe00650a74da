//! Playing the world as it stands, without touching its file.

mod job;
mod lines;
mod proof;
mod viewing;

pub use job::Job;
pub use lines::path_at;
pub use proof::{Playtest, Proof, Proving};
pub use viewing::Viewing;

use crate::base::{Direction, Result, Vec2};
use crate::checker::head_start::{self, Basis};
use crate::formats::worlds::writing::WorldText;
use crate::formats::worlds::writing::{Area, Cell};
use crate::game::Game;
use std::path::Path;

/// Where a trial begins, other than at the start.
#[derive(Clone, Debug, PartialEq)]
pub struct Outset {
    pub screen: String,
    /// With none, the player comes in as they first would.
    pub cell: Option<Cell>,
}

/// `game` in the world of `source`, as a player starts it: at its title screen, if it has one.
///
/// Things of a type that the game lacks are left out. Any other error is the one that `play` would give.
pub fn whole_game(game: &Game, path: &Path, source: &WorldText) -> Result<Game> {
    let (mut world, mut game) = (source.clone(), game.clone());
    if game.load_world_text(path, source.text()).is_ok() {
        return Ok(game);
    }
    game.read_world(path, Some(source.text())).plan.inspect(|plan| game.preview_world(plan));
    for screen in source.screen_names() {
        let mut unknown = source.things(screen);
        let is_row = |class: &str| source.root().get("types").is_some_and(|rows| rows.get_loosely(class).is_some());
        unknown.retain(|thing| !game.world().can_make(&thing.class) && !is_row(&thing.class));
        world.remove_things(screen, &unknown)?;
    }
    game.load_world_text(path, world.text())?;
    Ok(game)
}

/// The same past the title screen. The player is on the screen `from` if that is given, and has nothing more for that.
pub fn trial(game: &Game, path: &Path, source: &WorldText, from: Option<&str>) -> Result<Game> {
    let mut game = whole_game(game, path, source)?;
    game.close_title_screen();
    if let Some(screen) = from {
        Outset { screen: screen.to_owned(), cell: None }.jump(&mut game, source);
    }
    Ok(game)
}

impl Outset {
    /// Puts the player of `game`, which is a trial of `source`, here with what they have.
    pub fn jump(&self, game: &mut Game, source: &WorldText) {
        self.locate(game, source).into_iter().for_each(|(screen, at)| game.cx.appear(screen, at));
    }

    /// Works out, beside the caller, what `game` is like by the time that its player first gets here.
    pub fn head_start(&self, mut game: Game, source: &WorldText) -> Job<(Game, Basis)> {
        let (place, is_exact) = (self.locate(&game, source), self.cell.is_some());
        Job::start(move || {
            let basis = place.map(|(screen, at)| head_start::give(&mut game, screen, is_exact.then_some(at), at));
            (game, basis.unwrap_or(Basis::Unknown))
        })
    }

    /// The index of its screen in `game`, and its position there as far as `source` alone tells.
    fn locate(&self, game: &Game, source: &WorldText) -> Option<(usize, Vec2)> {
        let (world, name) = (game.world(), &self.screen);
        let screen = world.screen_index(name)?;
        let [x, y] = match self.cell {
            None if screen == world.facts.screen => return Some((screen, world.player().position())),
            cell => cell.or_else(|| source.grid(name, 0).start()).unwrap_or_else(|| way_in(source, name)),
        };
        Some((screen, world.screens()[screen].tile_centre(Vec2::new(x as f32, y as f32))))
    }
}

/// Where a player would most likely come into `screen`: from the neighbour that is first in the file.
fn way_in(source: &WorldText, screen: &str) -> Cell {
    let (names, size, is_open) = (source.screen_names(), source.size(screen), source.open_cells(screen));
    let mut edges = source.edges(screen);
    edges.sort_by_key(|(_, to)| names.iter().position(|name| name == to));
    let doorway = |&(side, _): &(Direction, &str)| {
        let out = [side.vector().x as i32, side.vector().y as i32];
        let whole = Area::of_size(size);
        let rim = whole.cells().filter(|&[x, y]| !whole.contains([x + out[0], y + out[1]]) && is_open([x, y]));
        let inside: Vec<Cell> = rim.map(|[x, y]| [x - out[0], y - out[1]]).filter(|&cell| is_open(cell)).collect();
        inside.get(inside.len() / 2).copied().filter(|&cell| source.thing_at(screen, cell).is_none())
    };
    edges.iter().find_map(doorway).unwrap_or_else(|| source.open_spot(screen))
}
