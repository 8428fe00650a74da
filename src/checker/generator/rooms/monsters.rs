//! Filling rooms with monsters, more and worse the later they come.

use super::super::book::{Book, Kind, MOST_DANGER, Part, Row};
use super::super::dice::Dice;
use super::super::grid::Cell;
use super::Dungeon;
use super::floor::Floor;
use crate::base::{Result, Value};

/// No monster begins nearer to an entrance than this many tiles, so that none strikes as the player walks in.
const SAFE_DISTANCE: i32 = 5;
/// From this danger on, some fights have a nest that lets out more.
const DANGER_FOR_A_NEST: usize = 4;

/// The danger of the last room. A short dungeon stays mild, since it has few hearts and tools to find.
fn top_danger(dungeon: &Dungeon) -> usize {
    (2 + dungeon.plan.rooms.len() / 3).min(MOST_DANGER)
}

/// The danger of the room of that index: from 1 at the start up to the dungeon's top.
pub(super) fn danger(dungeon: &Dungeon, index: usize) -> usize {
    let rooms = &dungeon.plan.rooms;
    let earlier = rooms.iter().filter(|other| other.order() < rooms[index].order()).count();
    1 + earlier * top_danger(dungeon) / rooms.len()
}

/// Adds the monsters of the room of that index to `floor`.
pub(super) fn add(dungeon: &Dungeon, index: usize, floor: &mut Floor, dice: &Dice) -> Result<()> {
    let (book, template, danger) = (dungeon.book, dungeon.cast[index].template, danger(dungeon, index));
    // Each monster costs its danger. A room has so many points to spend, on at most so many.
    let (points, most) = match template.kind {
        Kind::Hall => (1 + danger * 2, (2 + danger / 2).min(5)),
        Kind::Arena => (3 + danger * 5 / 2, (3 + danger.div_ceil(2)).min(7)),
        Kind::Puzzle => (danger, 2 + danger / 6),
        Kind::Boss => (danger / 3, 2),
        Kind::Start | Kind::Treasure | Kind::Rest | Kind::Goal => return Ok(()),
    };
    let is_safe = |cell: &Cell| floor.entrances.iter().all(|it| it.distance_squared(*cell) >= SAFE_DISTANCE.pow(2));
    let mut spots = dice.shuffled(floor.free_cells().into_iter().filter(is_safe));
    if template.kind == Kind::Boss {
        let lair = spots.iter().copied().min_by_key(|cell| cell.distance_squared(Cell::CENTRE));
        let lair = lair.ok_or_else(|| template.origin.error("this room has too little free floor for the boss"))?;
        floor.put(lair, boss(dungeon));
        spots.retain(|cell| cell.distance_squared(lair) > 9);
    }
    let mut band = if template.monsters { band(book, danger, points, most, dice) } else { Vec::new() };
    if template.kind == Kind::Arena && danger >= DANGER_FOR_A_NEST && band.len() > 2 && dice.one_in(2) {
        let escort = band.pop().and_then(|escort| escort.get("type").cloned());
        band.extend(escort.map(|escort| book.part(Part::Nest).with("monster", escort)));
    }
    for monster in band {
        let Some(cell) = spots.pop() else { break };
        floor.put(cell, monster);
        spots.retain(|other| other.distance_squared(cell) > 4);
    }
    Ok(())
}

/// The boss, whose health goes with the dungeon's top danger.
fn boss(dungeon: &Dungeon) -> Row {
    let boss = dungeon.boss.monster.clone();
    match boss.get("health") {
        Some(&Value::Int(health)) => {
            let scaled = health.saturating_mul(4 + top_danger(dungeon) as i64) / 10;
            boss.with("health", Value::Int(scaled.clamp(1, u32::MAX.into())))
        }
        _ => boss,
    }
}

/// At `most` so many monsters that cost up to `points`: some of the worst that `danger` allows, and their escort.
fn band(book: &Book, danger: usize, mut points: usize, most: usize, dice: &Dice) -> Vec<Row> {
    let mildest = book.monsters.values().map(|(cost, _)| *cost).min().unwrap_or(1);
    let limit = danger.min(points).max(mildest);
    let allowed: Vec<_> = book.monsters.entries().iter().filter(|(_, (cost, _))| *cost <= limit).collect();
    let worst = allowed.iter().map(|(_, (cost, _))| *cost).max().unwrap_or(1);
    let leaders: Vec<_> = allowed.iter().copied().filter(|(_, (cost, _))| cost + 2 >= worst).collect();
    let (Some(&leader), Some(&escort)) = (dice.pick(&leaders), dice.pick(&allowed)) else { return Vec::new() };
    let mut band = Vec::new();
    for (name, (cost, origin)) in [leader, escort].into_iter().cycle().take(2 * most) {
        if band.len() < most && (*cost <= points || band.is_empty() && points > 0) {
            points = points.saturating_sub(*cost);
            band.push(Row::of_type(name, origin));
        }
    }
    band
}
