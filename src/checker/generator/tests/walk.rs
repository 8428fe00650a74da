//! A player who knows only a world's text, and goes from screen to screen with the kit's rules for doors.

use crate::formats::toml::{Document, Node};
use std::collections::BTreeSet;

/// Each side, the tile where its door stands, and the opposite side.
const SIDES: [(&str, [f64; 2], &str); 4] = [
    ("north", [11.0, 1.0], "south"),
    ("south", [11.0, 11.0], "north"),
    ("west", [1.0, 6.0], "east"),
    ("east", [21.0, 6.0], "west"),
];

/// A generated world, read back.
pub struct Dungeon(pub Document);

/// How far the player has got.
#[derive(Default)]
pub struct Walk {
    /// In the order in which they were reached.
    pub screens: Vec<String>,
    /// The flags that are set, and the items that have been found.
    pub gained: BTreeSet<String>,
    /// The most shut locks that were in reach at once while a key was held.
    pub most_choices: usize,
    pub won: bool,
    keys: usize,
    /// Where in the text the things are that have been used or unlocked.
    used: BTreeSet<usize>,
}

impl Dungeon {
    /// All its screens, the start first.
    pub fn screens(&self) -> &[Node] {
        self.0.root().list(&["screens"])
    }

    /// What is placed on the screen called `name`.
    pub fn things(&self, name: &str) -> &[Node] {
        self.0.root().list(&["screens", name, "entities"])
    }

    /// Each screen next to `name`, with what stands in the doorway on this side and on that.
    pub fn ways(&self, name: &str) -> Vec<(&str, [Option<&Node>; 2])> {
        let door = |screen: &str, side: &str| {
            let spot = SIDES.iter().find(|it| it.0 == side).unwrap().1;
            self.things(screen).iter().find(|it| it.list(&["at"]).iter().filter_map(Node::number).eq(spot))
        };
        let way = |&(side, _, opposite): &(&str, _, &str)| {
            let to = self.0.root().text(&["screens", name, "edges", side])?;
            assert_eq!(self.0.root().text(&["screens", to, "edges", opposite]), Some(name));
            Some((to, [door(name, side), door(to, opposite)]))
        };
        SIDES.iter().filter_map(way).collect()
    }

    /// Goes wherever it can, and leaves the chests with the item `without` shut.
    pub fn walk(&self, without: &str) -> Walk {
        let mut walk = Walk { screens: vec![self.screens()[0].key.clone()], ..Walk::default() };
        loop {
            let (before, mut locks) = ((walk.screens.len(), walk.used.len()), Vec::new());
            for name in walk.screens.clone() {
                self.things(&name).iter().for_each(|thing| self.try_using(&name, thing, without, &mut walk));
                for (to, doors) in self.ways(&name) {
                    let shut: Vec<&Node> = doors.into_iter().flatten().filter(|door| !walk.passes(door)).collect();
                    locks.extend(shut.iter().filter(|door| door.is_true(&["locked"])).map(|door| door.span.start));
                    if shut.is_empty() && !walk.screens.iter().any(|known| known == to) {
                        walk.screens.push(to.to_owned());
                    }
                }
            }
            if before == (walk.screens.len(), walk.used.len()) {
                // A key is kept for as long as there is anything else to do, so that every choice is seen.
                let Some(&lock) = locks.first().filter(|_| walk.keys > 0) else { return walk };
                walk.most_choices = walk.most_choices.max(locks.len());
                walk.keys -= 1;
                walk.used.insert(lock);
            }
        }
    }

    /// Uses `thing` on the screen `name`, if that can be done now.
    fn try_using(&self, name: &str, thing: &Node, without: &str, walk: &mut Walk) {
        let text = |key| thing.text(&[key]).unwrap_or("");
        let is_wall = |it: &Node| it.text(&["type"]) == Some("cracked_wall");
        let doorways = self.ways(name).iter().filter(|(_, doors)| doors[0].is_some_and(is_wall)).count();
        let is_walled_in = self.things(name).iter().filter(|it| is_wall(it)).count() > doorways;
        let of_room = self.things(name).iter().find_map(|it| it.text(&["tool"])).unwrap_or("");
        // A plate in a room that asks for a tool is taken to be out of reach without it.
        let tool = match if text("type") == "plate" { of_room } else { text("tool") } {
            _ if text("type") == "plate" && is_walled_in => "bomb_bag",
            "arrow" => "bow",
            tool => tool,
        };
        let is_ready = walk.holds(text("when")) && walk.holds(tool) && !thing.is_true(&["locked"]);
        if is_ready && text("item") != without && walk.used.insert(thing.span.start) {
            walk.gained.extend([text("item"), text("sets")].map(str::to_owned));
            walk.keys += usize::from(text("item") == "key");
            walk.won |= text("type") == "goal";
        }
    }
}

impl Walk {
    /// Whether each term of `condition` has been gained. Every fight is won.
    fn holds(&self, condition: &str) -> bool {
        condition.split(", ").all(|term| ["", "cleared"].contains(&term) || self.gained.contains(term))
    }

    /// Whether `door` lets the player through.
    fn passes(&self, door: &Node) -> bool {
        match door.text(&["type"]) {
            Some("boss_door") => self.holds("boss_key"),
            Some("cracked_wall") => self.holds("bomb_bag"),
            _ if door.is_true(&["locked"]) => self.used.contains(&door.span.start),
            _ => self.holds(door.text(&["when"]).unwrap_or("")),
        }
    }
}
