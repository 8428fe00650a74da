//! Where the player starts in an imported world.

use super::super::habits::Mark;
use super::super::reader::Reader;
use super::super::{Problem, start};
use super::doors::Way;
use super::signs::Start;
use super::standing::everywhere;
use super::{Draft, Signs, place};
use crate::base::{Error, Rect, Vec2, loose_name};
use crate::content::ScreenPlan;

/// How many other things a door is worth, as something to reach.
const DOOR_WORTH: usize = 4;

/// The screen where the game begins: one that is named as the start, else the one with the surest mark, else the one
/// that leads to the most others. A map that a door led to is not it, unless the user says so.
pub(super) fn choose_screen(reader: &Reader, drafts: &[Draft], ways: &[Way]) -> usize {
    let names = reader.rules.of(Mark::Start);
    let is_chosen = names.is_chosen && reader.rules.habits();
    let ranked = |(index, draft): (usize, &Draft)| {
        let rank = draft.signs.starts.iter().map(|start| start.rank).min()?;
        (is_chosen || !draft.signs.is_linked).then_some((draft.signs.is_linked, rank, index))
    };
    let marked = drafts.iter().enumerate().filter_map(ranked).min().map(|(.., index)| index);
    let named = drafts.iter().position(|draft| is_chosen && names.has(&draft.name));
    let guessed = || if reader.rules.habits() { best_connected(drafts, ways) } else { 0 };
    named.or(marked).unwrap_or_else(guessed)
}

/// The first of the screens from which the most others can be reached.
fn best_connected(drafts: &[Draft], ways: &[Way]) -> usize {
    /// No more screens are tried, since each may lead to all.
    const MOST_TRIED: usize = 32;
    let mut onward: Vec<Vec<usize>> = drafts.iter().map(|it| it.edges.iter().map(|edge| edge.to).collect()).collect();
    ways.iter().for_each(|way| onward[way.from.0].push(way.to));
    let reached = |first: usize| {
        let (mut seen, mut next) = (vec![false; drafts.len()], vec![first]);
        while let Some(screen) = next.pop() {
            if !std::mem::replace(&mut seen[screen], true) {
                next.extend(&onward[screen]);
            }
        }
        seen.iter().filter(|&&seen| seen).count()
    };
    let tried = (0..drafts.len().min(MOST_TRIED)).filter(|&screen| !drafts[screen].signs.is_linked);
    tried.rev().max_by_key(|&screen| reached(screen)).unwrap_or(0)
}

/// Where the player starts on the screen `index`: at its mark if that is on floor, and else on open floor.
/// Doors lead from or to `doors`.
pub(super) fn choose(reader: &mut Reader, screens: &[ScreenPlan], index: usize, signs: &Signs, doors: &[Vec2]) -> Vec2 {
    let (screen, habits) = (&screens[index], reader.rules.habits());
    // Of marks that are alike, those that name another map are for coming from there.
    let others: Vec<String> = screens.iter().filter(|_| habits).take(256).map(|it| loose_name(&it.name)).collect();
    let is_for_return = |start: &Start| {
        let properties = start.object.iter().flat_map(|&object| &screen.objects[object].properties);
        properties.filter_map(|(_, value)| value.as_text()).any(|text| others.contains(&loose_name(text)))
    };
    let given = reader.rules.start_at.map(|tile| Start {
        rank: 0,
        position: Vec2::new((tile.x + 0.5) * screen.tile_size.x, (tile.y + 0.5) * screen.tile_size.y),
        mark: format!("the tile {}, {}", tile.x, tile.y),
        object: None,
    });
    let marked = given.as_ref().or(signs.starts.iter().min_by_key(|start| (start.rank, is_for_return(start))));
    let (floor, what, warning) = match marked {
        Some(Start { position, mark, .. }) if start::is_floor(&screen.walls, *position) => {
            (Some(*position), mark.clone(), None)
        }
        Some(Start { position, mark, .. }) => {
            let name = mark.trim_start_matches("the object ");
            let warning =
                format!("the start, {name}, is in a wall or off the map, so the player starts on floor near it");
            (start::floor_near(&screen.walls, *position), format!("open floor near {mark}"), Some(warning))
        }
        None => {
            let floor = match habits {
                true => open_floor(screen, signs, doors),
                false => start::open_floor(&screen.walls, |at| is_marked(screen, &signs.painted, at)),
            };
            let mut warning =
                "found no start, so the player starts on open floor; to choose, name an object \"Player\"".to_owned();
            if let Some(at) = floor.filter(|_| habits) {
                let [x, y] = [at.x / screen.tile_size.x, at.y / screen.tile_size.y].map(f32::floor);
                warning += &format!(", or say start_at = [{x}, {y}] in the import, or --start-at {x},{y}");
            }
            (floor, "open floor".to_owned(), Some(warning))
        }
    };
    let warning = if floor.is_some() { warning } else { Some("there is no floor for the player to start on".into()) };
    let start = floor.unwrap_or(screen.size / 2.0);
    if let Some(warning) = warning {
        reader.report(Problem::warning(Error::new(warning)).on(&screen.name, Some(start)));
    }
    reader.reading.notes.push(format!("start: {what}, at {}", place(start, &screen.name)));
    start
}

/// Floor that is in sight and off the doors, in the region of `screen` with the most to reach.
pub(super) fn open_floor(screen: &ScreenPlan, signs: &Signs, doors: &[Vec2]) -> Option<Vec2> {
    let (layout, tile) = (screen.scenery.layout(), screen.tile_size);
    let [columns, rows] = [screen.size.x / tile.x, screen.size.y / tile.y].map(|tiles| tiles.ceil() as usize);
    let (mut seen, mut work) = (signs.painted.clone(), 16 * columns * rows);
    seen.resize(columns * rows, true);
    let mut hide = |area: Rect| {
        let (start, end) = (area.top_left, area.bottom_right());
        let span = |from: f32, to: f32, side: f32, most: usize| {
            ((from / side) as usize).min(most)..((to / side).ceil() as usize).min(most)
        };
        let across = span(start.x, end.x, tile.x, columns);
        for row in span(start.y, end.y, tile.y, rows) {
            let Some(left) = work.checked_sub(across.len() + 1) else { return };
            work = left;
            seen[row * columns..][across.start.min(across.end)..across.end].fill(false);
        }
    };
    for layer in layout.layers.iter().filter(|it| (it.above || it.sorted) && it.parallax.is_none() && it.tint.a > 128) {
        layer.content.each_in(everywhere(), |stamp, _| {
            let over = layout.tile(stamp.tile).filter(|tile| layer.above || tile.prop.is_some());
            over.into_iter().for_each(|tile| hide(Rect::new(stamp.at + tile.area.top_left, tile.area.size)));
        });
    }
    screen.objects[signs.objects.len()..].iter().for_each(|pad| hide(Rect::around(pad.position, tile * 2.0)));
    let sights = screen.objects.iter().zip(&signs.objects).filter(|it| it.1.is_sight).map(|it| (it.0.position, 1));
    let sights: Vec<(Vec2, usize)> = sights.chain(doors.iter().map(|&door| (door, DOOR_WORTH))).collect();
    start::best_floor(&screen.walls, &|at| is_marked(screen, &seen, at), &sights, 0.44 * tile.x)
}

/// What `tiles`, which has a flag for each tile of `screen`, says of the one `at` a position.
fn is_marked(screen: &ScreenPlan, tiles: &[bool], at: Vec2) -> bool {
    let (tile, columns) = (screen.tile_size, (screen.size.x / screen.tile_size.x).ceil() as usize);
    tiles.get((at.y / tile.y) as usize * columns + (at.x / tile.x) as usize) == Some(&true)
}
