//! Maps for the tests of walls and paths, which know their own answers.

use super::probe::*;
use adventure::prelude::*;
use std::collections::{BTreeMap, VecDeque};

/// A column and a row.
pub type Cell = (usize, usize);

/// One screen, as rows of a world file's symbols.
pub struct Map {
    rows: Vec<Vec<u8>>,
    pub tile: f32,
}

impl Map {
    /// The map whose rows are the words of `text`.
    pub fn new(text: &str, tile: f32) -> Self {
        Map { rows: text.split_whitespace().map(Vec::from).collect(), tile }
    }

    /// 16 by 12 tiles, of which about a third are wall or water, with the player among them.
    pub fn random(dice: &mut Dice, tile: f32) -> Self {
        let mut rows = Vec::from_iter((0..12).map(|_| Vec::from_iter((0..16).map(|_| dice.pick(b".......##~")))));
        rows[6][8] = b'@';
        Map { rows, tile }
    }

    /// A maze of `rooms` by `rooms` with passages one tile wide, and the player in its top left corner.
    pub fn maze(dice: &mut Dice, rooms: usize, tile: f32) -> Self {
        let (mut rows, mut trail) = (vec![vec![b'#'; 2 * rooms + 1]; 2 * rooms + 1], vec![(1_usize, 1_usize)]);
        rows[1][1] = b'@';
        while let Some(&(x, y)) = trail.last() {
            let mut next = vec![(x + 2, y), (x, y + 2), (x.wrapping_sub(2), y), (x, y.wrapping_sub(2))];
            next.retain(|&(x, y)| x < 2 * rooms && y < 2 * rooms && rows[y][x] == b'#');
            if next.is_empty() {
                trail.pop();
            } else {
                let (to_x, to_y) = dice.pick(&next);
                (rows[to_y][to_x], rows[(y + to_y) / 2][(x + to_x) / 2]) = (b'.', b'.');
                trail.push((to_x, to_y));
            }
        }
        Map { rows, tile }
    }

    /// The default game on this map.
    pub fn default_game(&self) -> Game {
        let rows = String::from_utf8(self.rows.join(&b'\n')).unwrap();
        let text = format!("format = 1\ntile_size = {}\n[screens.test]\nmap = '''\n{rows}\n'''", self.tile);
        let mut game = Game::new();
        game.load_world_text("test.toml", &text).unwrap();
        game
    }

    /// A quiet game on this map.
    pub fn game(&self) -> Game {
        let mut game = self.default_game();
        game.set_rules(Quiet);
        game
    }

    pub fn centre(&self, (x, y): Cell) -> Vec2 {
        Vec2::new(x as f32 + 0.5, y as f32 + 0.5) * self.tile
    }

    pub fn cell(&self, point: Vec2) -> Cell {
        ((point.x / self.tile).floor() as isize as usize, (point.y / self.tile).floor() as isize as usize)
    }

    /// A cell's symbol. Off the map it is wall.
    pub fn symbol(&self, (x, y): Cell) -> u8 {
        self.rows.get(y).and_then(|row| row.get(x)).copied().unwrap_or(b'#')
    }

    pub fn is_floor(&self, cell: Cell) -> bool {
        matches!(self.symbol(cell), b'.' | b'@')
    }

    pub fn floor(&self) -> Vec<Cell> {
        let cells = (0..self.rows.len()).flat_map(|y| (0..self.rows[0].len()).map(move |x| (x, y)));
        cells.filter(|&cell| self.is_floor(cell)).collect()
    }

    /// The steps, with no diagonals, to each cell that can be walked to from `start`.
    pub fn steps_from(&self, start: Cell) -> BTreeMap<Cell, usize> {
        let (mut steps, mut next) = (BTreeMap::new(), VecDeque::from([(start, 0)]));
        while let Some(((x, y), count)) = next.pop_front() {
            if self.is_floor((x, y)) && !steps.contains_key(&(x, y)) {
                steps.insert((x, y), count);
                let round = [(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))];
                next.extend(round.map(|cell| (cell, count + 1)));
            }
        }
        steps
    }

    /// Whether a circle is clear of walls and water. Among tiles of under 16 pixels it shrinks with them.
    pub fn holds(&self, centre: Vec2, radius: f32) -> bool {
        let reach = (radius * (self.tile / 16.0).min(1.0) - 0.05).max(0.0);
        (0..8).all(|eighth| {
            self.is_floor(self.cell(centre + Vec2::from_angle(eighth as f32 * std::f32::consts::FRAC_PI_4) * reach))
        })
    }

    /// Checks that no body of `game` is in a wall.
    #[track_caller]
    pub fn assert_holds_all(&self, game: &Game) {
        for body in game.world().bodies() {
            let now = game.world().now();
            assert!(self.holds(body.position(), body.radius()), "tile {}, tick {now}: {body:?}", self.tile);
        }
    }
}
