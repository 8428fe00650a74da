//! Trying a book on a game before any dungeon is made: whether its names are right, and which tools work.

use super::WORLD_NAME;
use super::book::{Book, FLOOR, Part, Row, START, Template};
use super::dice::Dice;
use super::grid::{COLUMNS, ROWS};
use super::rooms::{Screen, free_name};
use super::words::Words;
use super::writing::Draft;
use crate::base::{Error, Result, Value};
use crate::content::Delivery;
use crate::game::Game;
use crate::sim::{Button, Input};

/// How many tiles a room has.
const TILES: usize = (COLUMNS * ROWS) as usize;

/// Refuses a type, a key, a sprite or a sound that `game` does not have, and a puzzle that waits for a flag which
/// nothing sets, even in a room that this seed would not use.
pub(super) fn check_names(book: &Book, game: &Game) -> Result<()> {
    let draft = showroom(book, game, exhibits(book));
    let is_a_solution = |origin| book.rooms.values().flat_map(|room| &room.solved).any(|(_, at)| at == origin);
    for problem in crate::checker::check_draft(game, WORLD_NAME, &draft.text()).problems() {
        // The other problems are the showroom's own, such as that its screens cannot be reached.
        let origin = problem.line().and_then(|line| draft.origin_of_line(line));
        if let Some(origin) = origin.filter(|&origin| problem.is_error() || is_a_solution(origin)) {
            return Err(origin.error(problem.message()));
        }
    }
    Ok(())
}

/// The indices of the tools that the player of `game` can use. A player of the game's own may have no use for any.
pub(super) fn usable_tools(book: &Book, game: &Game) -> Result<Vec<usize>> {
    let all = 0..book.tools.entries().len();
    if !game.has_own_player() {
        return Ok(all.collect());
    }
    let (mut game, text) = (game.clone(), showroom(book, game, Vec::new()).text());
    game.load_world_text(WORLD_NAME, &text).map_err(|error| Error::new(error.message()))?;
    game.close_title_screen();
    let launches =
        |item: &&str| game.world().catalog.items.attack(item).is_some_and(|it| it.delivery != Delivery::Swing);
    let is_usable = |&tool: &usize| {
        let Some(item) = book.tools[tool].chest.get("item").and_then(Value::as_text).filter(launches) else {
            return true;
        };
        let bodies_after_using = |count| {
            let (mut game, press) = (game.clone(), Input::new().with_button(Button::Item));
            game.context().hand_over(item, count);
            [Input::new(), press, press].iter().for_each(|input| game.tick(input));
            game.world().bodies().len()
        };
        bodies_after_using(1) > bodies_after_using(0)
    };
    Ok(all.filter(is_usable).collect())
}

/// A screen of open floor called `name`, with `things` on it.
fn stand<'b>(book: &'b Book, name: &str, things: impl IntoIterator<Item = Row>) -> Screen<'b> {
    Screen {
        name: name.to_owned(),
        comment: String::new(),
        style: &book.styles[0],
        music: None,
        tiles: vec![FLOOR; TILES],
        edges: Vec::new(),
        entities: things.into_iter().map(|thing| ([3.0, 3.0], thing)).collect(),
        origin: &book.styles[0].origin,
    }
}

/// Screens that between them have each entity, style, tile and piece of music that the users' files may have added.
fn exhibits(book: &Book) -> Vec<Screen<'_>> {
    let rooms = book.rooms.entries().iter().filter(|(_, room)| room.origin.is_users);
    let mut screens: Vec<Screen> = rooms.map(|(name, room)| stand(book, name, contents(book, room))).collect();
    let of_tools = book.tools.values().flat_map(|it| [&it.chest].into_iter().chain(&it.refill).chain(&it.barrier));
    let things = of_tools.chain(book.legend.things.values()).chain(book.parts.values()).chain(book.treasures.values());
    let monsters = book.monsters.entries().iter().map(|(name, (_, origin))| Row::of_type(name, origin));
    let bosses = book.bosses.values().map(|boss| &boss.monster);
    screens.push(stand(book, "things", things.chain(bosses).cloned().chain(monsters)));
    screens.extend(book.styles.entries().iter().map(|(name, style)| Screen { style, ..stand(book, name, []) }));
    screens.extend(book.music.entries().iter().map(|(kind, it)| Screen { music: Some(it), ..stand(book, kind, []) }));
    for symbols in Vec::from_iter(book.legend.tiles.keys().copied()).chunks(TILES) {
        screens
            .push(Screen { tiles: symbols.iter().copied().cycle().take(TILES).collect(), ..stand(book, "tiles", []) });
    }
    screens
}

/// What `room` places, and for a puzzle a gate that waits for it.
fn contents(book: &Book, room: &Template) -> Vec<Row> {
    let things = book.legend.things.iter().filter(|(symbol, _)| room.symbols.contains(symbol)).map(|(_, thing)| thing);
    let gate = room.solved.iter().map(|(condition, origin)| Row {
        origin: origin.clone(),
        ..book.part(Part::Gate).with_text("when", condition)
    });
    things.chain(room.entities.iter().map(|(_, entity)| entity)).cloned().chain(gate).collect()
}

/// A world that is won on its first screen, and has `exhibits` besides.
fn showroom<'b>(book: &'b Book, game: &Game, exhibits: Vec<Screen<'b>>) -> Draft {
    let mut screens = vec![stand(book, "showroom", [book.part(Part::Goal)])];
    screens[0].tiles[TILES / 2] = START;
    for exhibit in exhibits {
        let name = free_name(&exhibit.name, |name| screens.iter().any(|screen| screen.name == name));
        screens.push(Screen { name, ..exhibit });
    }
    Draft::new(book, &screens, Words::new(book, &book.styles[0], &book.bosses[0], &Dice::new(0)), game.has_own_player())
}
