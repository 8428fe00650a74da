//! Seeded dungeons: a few small mazes side by side, with things strewn about.

use adventure::prelude::*;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// The side of each screen, in tiles.
pub const SIDE: i32 = 7;
/// North, south, east and west.
pub const WAYS: [(&str, i32, i32); 4] = [("north", 0, -1), ("south", 0, 1), ("east", 1, 0), ("west", -1, 0)];

/// A screen, a column and a row.
pub type Tile = (usize, i32, i32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Thing {
    Key,
    Coin,
    Door,
    Goal,
    Pot,
    Monster,
    /// Opens when its screen has no monster left.
    ClearedDoor,
    /// Holds a key.
    Chest,
    /// Takes a key, and holds a coin.
    LockedChest,
    /// Sells one key for a coin.
    Shop,
    /// Toggles a flag.
    Switch(u8),
    /// A pickup that sets a flag.
    Trigger(u8),
    /// Open while a flag has this value.
    Gate(u8, bool),
    /// Works always, or only while a flag is set.
    Teleporter(Tile, Option<u8>),
}

pub struct Dungeon {
    pub screens: usize,
    pub floor: BTreeSet<Tile>,
    /// The screen beyond each side, by its index in `WAYS`.
    pub edges: BTreeMap<(usize, usize), usize>,
    pub things: Vec<(Tile, Thing)>,
    pub start: Tile,
}

/// A monster that stands still and falls at the first blow.
#[derive(Clone, Serialize, Deserialize)]
struct Dummy {}

impl Monster for Dummy {
    fn stats(&self) -> Stats {
        Stats::monster().with_max_health(1).with_speed(0.0).with_solid(false)
    }
}

pub fn game() -> Game {
    let mut game = Game::new();
    game.register_monster("dummy", Dummy {});
    game
}

/// Numbers below a bound, from a seed.
pub fn dice(seed: u64) -> impl FnMut(usize) -> usize {
    let mut game = Game::new().with_seed(seed);
    move |bound| game.context().random(0..=bound as u32 - 1) as usize
}

impl Dungeon {
    /// One in three has only keys and doors, one has one-way edges and teleporters too, and one has everything.
    pub fn new(seed: u64) -> Dungeon {
        let (mut roll, kind) = (dice(seed), seed % 3);
        let (screens, rarity_of_loops) = (2 + roll(3), if seed.is_multiple_of(4) { 3 } else { 25 });
        let mut dungeon =
            Dungeon { screens, floor: BTreeSet::new(), edges: BTreeMap::new(), things: vec![], start: (0, 3, 3) };
        let (mut rooms, mut passages) = (Vec::new(), Vec::new());
        for screen in 0..screens {
            let mut joined = vec![(3, 3)];
            while joined.len() < 9 {
                let ((x, y), (_, dx, dy)) = (joined[roll(joined.len())], WAYS[roll(4)]);
                let next = (x + 2 * dx, y + 2 * dy);
                let is_new = !joined.contains(&next);
                if (1..SIDE).contains(&next.0) && (1..SIDE).contains(&next.1) && (is_new || roll(rarity_of_loops) == 0)
                {
                    joined.extend(is_new.then_some(next));
                    passages.push((screen, x + dx, y + dy));
                }
            }
            rooms.extend(joined.into_iter().map(|(x, y)| (screen, x, y)));
        }
        for (a, b, side) in [(0, 1, 2), (0, 2, 1), (1, 3, 1), (2, 3, 2)].into_iter().filter(|&(_, b, _)| b < screens) {
            let along = 1 + 2 * roll(3) as i32;
            let ends =
                if side == 2 { [(a, SIDE - 1, along), (b, 0, along)] } else { [(a, along, SIDE - 1), (b, along, 0)] };
            passages.extend(ends);
            dungeon.edges.insert((a, side), b);
            if kind == 0 || roll(5) > 0 {
                dungeon.edges.insert((b, side ^ 1), a);
            }
        }
        passages.sort_unstable();
        passages.dedup();
        dungeon.floor.extend(rooms.iter().chain(&passages));
        let landings = rooms.clone();
        rooms.retain(|&room| room != dungeon.start);

        let mut wanted = vec![Thing::Goal];
        wanted.extend(vec![Thing::Key; 1 + roll(if kind == 0 { 5 } else { 3 })]);
        wanted.extend(vec![Thing::Door; 1 + roll(if kind == 0 { 6 } else { 3 })]);
        for _ in 0..[0, roll(3), 1 + roll(3)][kind as usize] {
            let (flag, to) = (roll(2) as u8, landings[roll(landings.len())]);
            wanted.extend(match roll(if kind == 1 { 1 } else { 9 }) {
                0 => vec![Thing::Teleporter(to, None)],
                1 | 2 => vec![Thing::Switch(flag), Thing::Gate(flag, true), Thing::Gate(flag, roll(2) == 0)],
                3 => vec![Thing::Trigger(flag), Thing::Gate(flag, roll(2) == 0)],
                4 => vec![Thing::Coin, Thing::Shop, Thing::Shop],
                5 => vec![Thing::Chest, Thing::LockedChest],
                6 => vec![Thing::Monster, Thing::ClearedDoor, Thing::Pot],
                7 => vec![Thing::Teleporter(to, Some(flag)), Thing::Trigger(flag)],
                _ => vec![Thing::Teleporter(to, Some(flag)), Thing::Switch(flag)],
            });
        }
        for thing in wanted {
            let bars = matches!(thing, Thing::Door | Thing::Gate(..) | Thing::ClearedDoor | Thing::Pot);
            let fills = matches!(thing, Thing::Switch(_) | Thing::Chest | Thing::LockedChest | Thing::Shop);
            let tile = if fills {
                // In place of the pillar between four rooms.
                let tile = (roll(screens), 2 + 2 * roll(2) as i32, 2 + 2 * roll(2) as i32);
                if !dungeon.floor.insert(tile) {
                    continue;
                }
                tile
            } else {
                let free = if bars || thing != Thing::Monster && roll(5) == 0 { &mut passages } else { &mut rooms };
                if free.is_empty() {
                    continue;
                }
                free.swap_remove(roll(free.len()))
            };
            dungeon.things.push((tile, thing));
        }
        dungeon
    }

    /// The index and the kind of the thing on a tile.
    pub fn thing_at(&self, tile: Tile) -> Option<(usize, Thing)> {
        self.things.iter().position(|&(at, _)| at == tile).map(|index| (index, self.things[index].1))
    }

    /// Its world file.
    pub fn text(&self) -> String {
        let screens: Vec<[String; 3]> = (0..self.screens).map(|screen| self.screen(screen)).collect();
        super::world(&screens.iter().map(|[name, map, rest]| (&**name, &**map, &**rest)).collect::<Vec<_>>())
    }

    fn screen(&self, screen: usize) -> [String; 3] {
        let symbol = |tile: Tile| {
            if tile == self.start {
                '@'
            } else if self.floor.contains(&tile) {
                '.'
            } else {
                '#'
            }
        };
        let rows: Vec<String> = (0..SIDE).map(|y| (0..SIDE).map(|x| symbol((screen, x, y))).collect()).collect();
        let edges = self.edges.iter().filter(|((from, _), _)| *from == screen);
        let edges: Vec<String> = edges.map(|((_, side), to)| format!("{} = \"s{to}\"", WAYS[*side].0)).collect();
        let placed = self.things.iter().filter(|(tile, _)| tile.0 == screen).map(|&((_, x, y), thing)| match thing {
            Thing::Key => format!("key {x} {y}"),
            Thing::Coin => format!("coin {x} {y}"),
            Thing::Door => format!("door {x} {y} locked = true"),
            Thing::Goal => format!("goal {x} {y}"),
            Thing::Pot => format!("pot {x} {y}"),
            Thing::Monster => format!("dummy {x} {y}"),
            Thing::ClearedDoor => format!("door {x} {y} when = 'cleared'"),
            Thing::Chest => format!("chest {x} {y} item = 'key'"),
            Thing::LockedChest => format!("chest {x} {y} item = 'coin', locked = true"),
            Thing::Shop => format!("shop {x} {y} item = 'key', count = 1, price = 1, once = true"),
            Thing::Switch(flag) => format!("switch {x} {y} sets = 'f{flag}'"),
            Thing::Trigger(flag) => format!("pickup {x} {y} sets = 'f{flag}'"),
            Thing::Gate(flag, on) => format!("door {x} {y} when = '{}f{flag}'", if on { "" } else { "not " }),
            Thing::Teleporter((to, column, row), flag) => {
                let when = flag.map_or(String::new(), |flag| format!("f{flag}"));
                format!("teleporter {x} {y} to = 's{to}', to_at = [{column}, {row}], when = '{when}'")
            }
        });
        let rest = format!("edges = {{ {} }}\n{}", edges.join(", "), super::things(&placed.collect::<Vec<_>>()));
        [format!("s{screen}"), rows.join("/"), rest]
    }
}
