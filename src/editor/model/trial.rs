//! Playing the world as it stands, without touching its file.

use crate::base::{Direction, Result};
use crate::formats::worlds::writing::WorldText;
use crate::formats::worlds::writing::{Area, Cell};
use crate::game::Game;
use std::path::Path;

/// `game` in the world of `source`, which begins on the screen `from` if that is given.
///
/// Things of a type that the game lacks are left out. Any other error is the one that `play` would give.
pub fn trial(game: &Game, path: &Path, source: &WorldText, from: Option<&str>) -> Result<Game> {
    let (mut world, mut game) = (source.clone(), game.clone());
    game.read_world(path, Some(source.text())).plan.inspect(|plan| game.preview_world(plan));
    for screen in source.screen_names() {
        let mut unknown = source.things(screen);
        let is_row = |class: &str| source.root().get("types").is_some_and(|rows| rows.get_loosely(class).is_some());
        unknown.retain(|thing| !game.world().can_make(&thing.class) && !is_row(&thing.class));
        world.remove_things(screen, &unknown)?;
    }
    if let Some(screen) = from.filter(|&screen| source.start_screen() != Some(screen)) {
        world.set_start(screen, source.grid(screen, 0).start().unwrap_or_else(|| way_in(source, screen)))?;
    }
    game.load_world_text(path, world.text())?;
    game.close_title_screen();
    Ok(game)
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
