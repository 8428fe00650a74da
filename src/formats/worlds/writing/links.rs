//! The ways from one screen to the next, and the map of the world that follows from them.

use super::WorldText;
use super::grid::Cell;
use crate::base::{Direction, Result};
use crate::formats::toml::{Node, spell};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// The cell that is `along` a side of a screen of `size`, and `depth` cells in from it.
fn beside(side: Direction, size: Cell, along: i32, depth: i32) -> Cell {
    match side {
        Direction::North => [along, depth],
        Direction::South => [along, size[1] - 1 - depth],
        Direction::East => [size[0] - 1 - depth, along],
        Direction::West => [depth, along],
    }
}

/// The linked sides in the table of a `screen`, each with the name that it leads to.
fn edges_of(screen: &Node) -> impl Iterator<Item = (Direction, &str)> {
    let edges = screen.get("edges");
    Direction::ALL.into_iter().filter_map(move |side| Some((side, edges?.get(side.name())?.as_text()?)))
}

impl WorldText {
    /// The linked sides of `screen`, each with the name that it leads to.
    pub fn edges(&self, screen: &str) -> Vec<(Direction, &str)> {
        self.root().find(&["screens", screen]).into_iter().flat_map(edges_of).collect()
    }

    /// The name that `side` of `screen` leads to.
    pub fn edge(&self, screen: &str, side: Direction) -> Option<&str> {
        self.root().text(&["screens", screen, "edges", side.name()])
    }

    /// Links `side` of `screen` to `other` both ways, in place of what those sides led to, and opens a doorway.
    pub fn link(&mut self, screen: &str, side: Direction, other: &str) -> Result<()> {
        let ends = [(screen, side, other), (other, side.opposite(), screen)];
        for (from, side, to) in ends {
            if self.edge(from, side) != Some(to) {
                self.unlink(from, side)?;
                self.set(&["screens", from, "edges", side.name()], &spell::text(to))?;
            }
        }
        let before = self.clone();
        let (sizes, open) =
            ([screen, other].map(|name| before.size(name)), [screen, other].map(|name| before.open_cells(name)));
        let axis = usize::from(matches!(side, Direction::East | Direction::West));
        let length = sizes[0][axis].min(sizes[1][axis]);
        let is_open = |end: usize, along, depth| open[end](beside(ends[end].1, sizes[end], along, depth));
        if (0..length).any(|along| is_open(0, along, 0) && is_open(1, along, 0)) {
            return Ok(());
        }
        // A gap that one of them has is matched. Else it is one tile wide, so that one door can shut it.
        let gaps = |end| (0..length).filter(|&along| is_open(end, along, 0)).collect::<Vec<_>>();
        let doorway = [gaps(0), gaps(1)].into_iter().find(|gaps| !gaps.is_empty()).unwrap_or(vec![length / 2]);
        for (end, (name, side, _)) in ends.into_iter().enumerate() {
            let tunnel = |&along: &i32| {
                let depth = (0..sizes[end][1 - axis]).position(|depth| is_open(end, along, depth)).unwrap_or(0);
                (0..depth as i32).map(move |depth| beside(side, sizes[end], along, depth))
            };
            let mut cells: Vec<Cell> = doorway.iter().flat_map(tunnel).collect();
            if cells.is_empty() && !doorway.iter().any(|&along| is_open(end, along, 0)) {
                cells.extend(doorway.iter().map(|&along| beside(side, sizes[end], along, 0)));
            }
            self.clear_way(name, &cells)?;
        }
        Ok(())
    }

    /// Takes away the link from `side` of `screen`, and the one back.
    pub fn unlink(&mut self, screen: &str, side: Direction) -> Result<()> {
        let Some(other) = self.edge(screen, side).map(str::to_owned) else { return Ok(()) };
        if self.edge(&other, side.opposite()) == Some(screen) {
            self.remove_edge(&other, side.opposite())?;
        }
        self.remove_edge(screen, side)
    }

    /// Takes away one way, and the table of edges with its last.
    pub fn remove_edge(&mut self, screen: &str, side: Direction) -> Result<()> {
        let path = ["screens", screen, "edges", side.name()];
        self.remove(&path)?;
        if self.root().list(&path[..3]).is_empty() { self.remove(&path[..3]) } else { Ok(()) }
    }

    /// Adds a room of the same size and theme on `side` of `screen`, links the two, and gives its name.
    pub fn add_neighbour(&mut self, screen: &str, side: Direction) -> Result<String> {
        let name = self.add_screen(self.size(screen).map(|side| side.max(3)))?;
        if let Some(theme) = self.root().text(&["screens", screen, "theme"]).map(spell::text) {
            self.set(&["screens", &name, "theme"], &theme)?;
        }
        self.link(screen, side, &name)?;
        Ok(name)
    }

    /// A place of its own for each screen, in the file's order: beside its neighbours where there is room, with
    /// each group that no edge joins to the others below the last.
    pub fn arrangement(&self) -> Vec<Cell> {
        let names = self.screen_names();
        let numbers: BTreeMap<&str, usize> = names.iter().enumerate().map(|(index, name)| (*name, index)).collect();
        let screens = self.root().list(&["screens"]).iter().enumerate();
        let edges = screens.flat_map(|(from, screen)| edges_of(screen).map(move |edge| (from, edge)));
        arrange(names.len(), edges.filter_map(|(from, (side, to))| Some((from, side, *numbers.get(to)?))))
    }
}

/// The same for `count` screens and their `edges`, each from a screen by a side to another.
pub(crate) fn arrange(count: usize, edges: impl Iterator<Item = (usize, Direction, usize)>) -> Vec<Cell> {
    let mut ways = vec![Vec::new(); count];
    for (from, side, to) in edges {
        ways[from].push((side, to));
        ways[to].push((side.opposite(), from));
    }
    let (mut places, mut top, mut loners) = (vec![None; count], 0, Vec::new());
    for first in 0..count {
        if ways[first].is_empty() {
            loners.push(first);
        } else if places[first].is_none() {
            let group = spread(first, &ways);
            let least = [0, 1].map(|axis| group.values().map(|cell| cell[axis]).min().unwrap_or(0));
            group.iter().for_each(|(&index, [x, y])| places[index] = Some([x - least[0], y - least[1] + top]));
            top += group.values().map(|cell| cell[1] - least[1] + 1).max().unwrap_or(0);
        }
    }
    let width = loners.len().isqrt().max(3);
    for (number, index) in loners.into_iter().enumerate() {
        places[index] = Some([(number % width) as i32, top + (number / width) as i32]);
    }
    places.into_iter().flatten().collect()
}

/// Places for all the screens that `ways` lead to from `first`.
fn spread(first: usize, ways: &[Vec<(Direction, usize)>]) -> BTreeMap<usize, Cell> {
    let (mut places, mut taken) = (BTreeMap::from([(first, [0, 0])]), BTreeSet::from([[0, 0]]));
    let mut waiting = VecDeque::from([first]);
    while let Some(from) = waiting.pop_front() {
        for &(side, to) in &ways[from] {
            if !places.contains_key(&to) {
                let (mut cell, step) = (places[&from], side.vector());
                while !taken.insert(cell) {
                    cell = [cell[0] + step.x as i32, cell[1] + step.y as i32];
                }
                places.insert(to, cell);
                waiting.push_back(to);
            }
        }
    }
    places
}
