//! Lays teleporters over each door, and finds where each puts the player.

use super::super::reader::Reader;
use super::super::{Problem, start};
use super::doors::{End, Way};
use super::{Signs, opening, place};
use crate::base::{Error, Rect, Value, Vec2, loose_name, name_words};
use crate::content::{MapObject, ScreenPlan};
use crate::space::{Ground, Walls};
use std::collections::BTreeMap;

/// The most teleporters along a side of a door. One that would have over half as many in all has only its rim.
const MOST_PADS: usize = 256;
/// A start mark within so many tiles of the way back is where the player comes in.
const NEAR: f32 = 4.0;

/// Makes `ways` work on `screens`. Gives the places on each screen that they lead from or to.
pub(super) fn lay(reader: &mut Reader, screens: &mut [ScreenPlan], signs: &[Signs], ways: &[Way]) -> Vec<Vec<Vec2>> {
    let mut pads: Vec<Vec<Vec2>> = Vec::new();
    for way in ways {
        let screen = &mut screens[way.from.0];
        let found = pads_of(screen, way.from.1);
        if reader.objects.spend(found.len() as u64).is_err() {
            let message = format!("there are too many doors: those from {:?} on lead nowhere", screen.name);
            reader.report(Problem::warning(Error::new(message)));
            break;
        }
        pads.push(found);
    }
    let ways = &ways[..pads.len()];
    let mut leaving: Vec<Vec<usize>> = vec![Vec::new(); screens.len()];
    ways.iter().enumerate().for_each(|(number, way)| leaving[way.from.0].push(number));
    let fits = |way: &&Way| matches!(way.end, End::At(at) if is_tile(&screens[way.to], &signs[way.to], at));
    // One game counts one way, and a few of its doors may be out of date.
    let in_tiles =
        4 * ways.iter().filter(fits).count() > 3 * ways.iter().filter(|it| matches!(it.end, End::At(_))).count();
    let mut layout = Layout { screens, signs, ways, pads: &pads, leaving, in_tiles, guesses: BTreeMap::new() };
    let arrivals: Vec<Vec2> = (0..ways.len()).map(|way| layout.arrival(reader, way)).collect();
    let mut places = vec![Vec::new(); screens.len()];
    for ((way, pads), arrival) in ways.iter().zip(&pads).zip(arrivals) {
        let (to, tile) = (screens[way.to].name.clone(), screens[way.to].tile_size);
        let at = [arrival.x / tile.x, arrival.y / tile.y].map(|tiles| Value::Float(f64::from(tiles - 0.5)));
        let blank = || Value::Text(String::new());
        let fields =
            [("to", Value::Text(to)), ("to_at", Value::List(at.into())), ("sprite", blank()), ("sound", blank())];
        let properties = Vec::from(fields.map(|(key, value)| (key.to_owned(), value)));
        let pad = MapObject { class: "teleporter".to_owned(), properties, ..MapObject::default() };
        screens[way.from.0].objects.extend(pads.iter().map(|&position| MapObject { position, ..pad.clone() }));
        reader.added_objects += pads.len();
        places[way.from.0].extend(pads.first());
        places[way.to].push(arrival);
    }
    if !ways.is_empty() {
        let linked = signs.iter().filter(|signs| signs.is_linked).count();
        let loaded = if linked > 0 { format!("; maps loaded for them: {linked}") } else { String::new() };
        reader.reading.notes.push(format!("links: {} by doors{loaded}", ways.len()));
    }
    places
}

/// Whether `at` can be a column and a row of `screen`.
fn is_tile(screen: &ScreenPlan, signs: &Signs, at: Vec2) -> bool {
    Rect::new(signs.origin, screen.size).contains(Vec2::new(at.x * screen.tile_size.x, at.y * screen.tile_size.y))
}

/// Where the teleporters of the door `object` go, a tile apart at most. One that lies off the screen is met at its
/// edge, and one that is wholly in a wall is cut into it.
fn pads_of(screen: &mut ScreenPlan, object: usize) -> Vec<Vec2> {
    let (door, tile) = (&screen.objects[object], screen.tile_size);
    // Among walls that are finer than tiles the player's feet are narrow enough to pass between two a tile apart.
    let share = if screen.walls.cell_size() == tile { tile } else { tile / 2.0 };
    let inner = Rect::new(share / 2.0, (screen.size - share).max(Vec2::ZERO));
    let reach = (door.size - share).max(Vec2::ZERO) / 2.0;
    let (first, last) = (inner.nearest(door.position - reach), inner.nearest(door.position + reach));
    let gaps = |length: f32, share: f32| ((length / share - 0.05).ceil() as usize).min(MOST_PADS - 1);
    let (across, down) = (gaps(last.x - first.x, share.x), gaps(last.y - first.y, share.y));
    let step = Vec2::new((last.x - first.x) / across.max(1) as f32, (last.y - first.y) / down.max(1) as f32);
    let is_whole = (across + 1) * (down + 1) <= MOST_PADS / 2;
    let mut all = Vec::new();
    for row in 0..=down {
        let stride = if is_whole || row == 0 || row == down { 1 } else { across.max(1) };
        all.extend((0..=across).step_by(stride).map(|x| first + Vec2::new(x as f32 * step.x, row as f32 * step.y)));
    }
    let walls = &mut screen.walls;
    let open: Vec<Vec2> = all.iter().copied().filter(|&pad| start::has_room(walls, pad, 0.3 * share.x)).collect();
    if !open.is_empty() {
        return open;
    }
    let sides = [Vec2::new(tile.x, 0.0), Vec2::new(-tile.x, 0.0), Vec2::new(0.0, tile.y), Vec2::new(0.0, -tile.y)];
    let is_met = |pad: &Vec2| sides.iter().any(|&side| start::is_floor(walls, *pad + side));
    if all.iter().any(is_met) {
        all.retain(is_met);
    }
    all.iter().for_each(|&pad| clear(walls, Rect::around(pad, share).grown(-0.5)));
    all
}

/// Makes floor of all that `area` overlaps.
fn clear(walls: &mut Walls, area: Rect) {
    let (cell, end) = (walls.cell_size(), area.bottom_right());
    for row in (area.top_left.y / cell.y) as i32..=(end.y / cell.y) as i32 {
        for column in (area.top_left.x / cell.x) as i32..=(end.x / cell.x) as i32 {
            walls.set(column, row, Ground::Floor);
        }
    }
}

/// The screens with their doors in place.
struct Layout<'l> {
    screens: &'l [ScreenPlan],
    signs: &'l [Signs],
    ways: &'l [Way],
    /// The teleporters of each way.
    pads: &'l [Vec<Vec2>],
    /// The ways that leave each screen.
    leaving: Vec<Vec<usize>>,
    /// Whether coordinates count tiles, and not pixels.
    in_tiles: bool,
    /// The open floor of each screen that needed any.
    guesses: BTreeMap<usize, Vec2>,
}

impl Layout<'_> {
    /// Where the way with this `number` puts the player: on floor, and either on a door or clear of it, since only
    /// stepping onto one leads on.
    fn arrival(&mut self, reader: &mut Reader, number: usize) -> Vec2 {
        let (way, screens) = (&self.ways[number], self.screens);
        let (screen, tile) = (&screens[way.to], screens[way.to].tile_size);
        let looks = 1024 + 8 * screen.objects.len() + self.leaving[way.from.0].len();
        if reader.shape_cells.spend(looks as u64).is_err() {
            let message = "there are too many doors, so some lead to the middle of their maps";
            reader.report(Problem::warning(Error::new(message)));
            return screen.size / 2.0;
        }
        let doors = &self.leaving[way.to];
        let wanted = match way.end {
            End::Object(object) => match doors.iter().find(|&&door| self.ways[door].from.1 == object) {
                Some(&door) => Some(self.middle(door)),
                None => Some(screen.objects[object].position),
            },
            End::At(at) if self.in_tiles => {
                Some(Vec2::new((at.x + 0.5) * tile.x, (at.y + 0.5) * tile.y) - self.signs[way.to].origin)
            }
            End::At(at) => Some(at - self.signs[way.to].origin),
            End::Unsaid => self.unsaid(number),
        };
        let guess = || opening::open_floor(screen, &self.signs[way.to], &[]).unwrap_or(screen.size / 2.0);
        let wanted = wanted.unwrap_or_else(|| *self.guesses.entry(way.to).or_insert_with(guess));
        let wanted = Rect::new(Vec2::ZERO, screen.size).nearest(wanted);
        let spot = start::room_near(&screen.walls, wanted, 0.375 * tile.x, NEAR * tile.x).unwrap_or_else(|| {
            let door = &screens[way.from.0];
            let (from, to) = (place(door.objects[way.from.1].position, &door.name), place(wanted, &screen.name));
            let message = format!("the door at {from} leads into a wall, at {to}");
            reader.report(Problem::warning(Error::new(message)).on(&screen.name, Some(wanted)));
            let cells = u64::from(screen.walls.columns()) * u64::from(screen.walls.rows());
            let floor = reader.shape_cells.spend(cells).ok().and_then(|()| start::floor_near(&screen.walls, wanted));
            floor.unwrap_or(wanted)
        });
        let wide = doors.iter().map(|&door| &self.pads[door]).filter(|pads| pads.len() > 1).flatten();
        let touched = wide.filter(|pad| pad.distance(spot) < 0.7 * tile.x);
        touched.copied().min_by(|a, b| a.distance(spot).total_cmp(&b.distance(spot))).unwrap_or(spot)
    }

    /// The middle teleporter of a way.
    fn middle(&self, way: usize) -> Vec2 {
        self.pads[way][self.pads[way].len() / 2]
    }

    /// Where a way ends that does not say: at the spawn point that is named after where it comes from, else by the
    /// way back, else at the start.
    fn unsaid(&self, number: usize) -> Option<Vec2> {
        let Way { from: (from, _), to, .. } = self.ways[number];
        let (screen, signs, source) = (&self.screens[to], &self.signs[to], loose_name(&self.screens[from].name));
        let spawns = || screen.objects.iter().zip(&signs.objects).filter(|it| it.1.is_arrival).map(|it| it.0);
        if let Some(spawn) = spawns().find(|spawn| names(spawn, &source)) {
            return Some(spawn.position);
        }
        let between = |from: usize, to: usize| self.leaving[from].iter().filter(move |&&way| self.ways[way].to == to);
        let turn = between(from, to).position(|&way| way == number).unwrap_or(0);
        let Some(&back) = between(to, from).nth(turn).or(between(to, from).next()) else {
            let start = signs.starts.iter().min_by_key(|start| start.rank).map(|start| start.position);
            return start.or(spawns().next().map(|spawn| spawn.position));
        };
        let door = &screen.objects[self.ways[back].from.1];
        let distance = |at: &Vec2| Rect::around(door.position, door.size).nearest(*at).distance(*at);
        let near = spawns().map(|spawn| spawn.position).filter(|at| distance(at) <= NEAR * screen.tile_size.x);
        near.min_by(|a, b| distance(a).total_cmp(&distance(b))).or(Some(self.middle(back)))
    }
}

/// Whether the name of `spawn` ends with the loose name of a `screen`, or a property is that.
fn names(spawn: &MapObject, screen: &str) -> bool {
    let mut texts = spawn.properties.iter().filter_map(|(_, value)| value.as_text());
    let words = name_words(&spawn.name[..spawn.name.floor_char_boundary(100)]);
    (0..words.len()).any(|first| words[first..].concat() == screen) || texts.any(|text| loose_name(text) == screen)
}
