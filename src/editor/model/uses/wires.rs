//! Each flag, with where it is set and where it is read.

use super::super::keys::Kind;
use super::super::{Area, WorldText};
use super::{Index, Role, Use};
use crate::content::NameKind;
use crate::formats::toml::Node;
use crate::sim::World;
use std::collections::BTreeMap;

/// With more pairs of a setter and a reader than this, each end has a line only to its nearest.
const MOST_LINES: usize = 64;

/// A spot where a flag is set or read.
#[derive(Clone, Debug, PartialEq)]
pub struct End {
    pub screen: String,
    /// A column and a row.
    pub at: [f64; 2],
    /// The index of the thing there, unless it is a tile.
    pub thing: Option<usize>,
}

/// One flag.
#[derive(Clone, Debug, Default)]
pub struct Wire {
    pub flag: String,
    /// What sets or clears it, and what reads it.
    pub uses: [Vec<Use>; 2],
    /// Where those are, if they are on a screen.
    pub ends: [Vec<End>; 2],
    /// Whether anything sets it, and whether anything reads it, the game's code included.
    pub is_set: bool,
    pub is_read: bool,
    /// The indices of a setter's end and of a reader's, for each line.
    pub lines: Vec<[usize; 2]>,
}

impl Index {
    /// Every flag of `source`, in the order of the alphabet.
    pub fn wires(&self, world: &World, source: &WorldText) -> Vec<Wire> {
        let screens = BTreeMap::from_iter(source.root().list(&["screens"]).iter().map(|it| (it.key.as_str(), it)));
        let mut wires = BTreeMap::<_, Wire>::new();
        for it in self.all(Kind::Flag) {
            let wire = wires.entry((it.name.to_lowercase(), &it.name)).or_default();
            let side = usize::from(it.role == Role::Uses);
            wire.flag.clone_from(&it.name);
            wire.is_set |= it.role == Role::Provides;
            wire.is_read |= it.role == Role::Uses;
            wire.uses[side].push(it.clone());
            for end in ends(source, &screens, it) {
                if wire.ends[side].last() != Some(&end) {
                    wire.ends[side].push(end);
                }
            }
        }
        for named in world.names_of_own_code().mentions.iter().filter(|it| it.kind == NameKind::Flag) {
            for wire in wires.values_mut().filter(|wire| wire.flag == named.name) {
                *(if named.provides { &mut wire.is_set } else { &mut wire.is_read }) = true;
            }
        }
        wires.into_values().map(|wire| Wire { lines: lines(&wire.ends), ..wire }).collect()
    }
}

/// Where `it` is: on its thing, or on the first of its tiles on each screen.
fn ends(source: &WorldText, screens: &BTreeMap<&str, &Node>, it: &Use) -> Vec<End> {
    if let ["tiles", symbol, ..] = it.keys()[..] {
        let first = |&screen: &&str| {
            let layer = source.map_texts(screen).iter().position(|map| map.contains(symbol))?;
            let grid = source.grid(screen, layer);
            let cell = Area::of_size(grid.size()).cells().find(|&cell| grid.get(cell) == Some(symbol))?;
            Some(End { screen: screen.to_owned(), at: cell.map(f64::from), thing: None })
        };
        return screens.keys().filter_map(first).collect();
    }
    let on_thing = |(screen, index): (&str, usize)| {
        let [x, y] = screens.get(screen)?.list(&["entities"]).get(index)?.list(&["at"]) else { return None };
        Some(End { screen: screen.to_owned(), at: [x.number()?, y.number()?], thing: Some(index) })
    };
    Vec::from_iter(it.thing().and_then(on_thing))
}

/// The pairs of a setter and a reader that are joined.
fn lines([setters, readers]: &[Vec<End>; 2]) -> Vec<[usize; 2]> {
    if setters.len() * readers.len() <= MOST_LINES {
        return (0..setters.len()).flat_map(|from| (0..readers.len()).map(move |to| [from, to])).collect();
    }
    let nearest = |end: &End, others: &[End]| {
        let distance = |other: &End| ((other.at[0] - end.at[0]).abs() + (other.at[1] - end.at[1]).abs()) as u32;
        (0..others.len()).min_by_key(|&it| (others[it].screen != end.screen, distance(&others[it]))).unwrap_or(0)
    };
    let mut all = Vec::from_iter(setters.iter().enumerate().map(|(from, end)| [from, nearest(end, readers)]));
    all.extend(readers.iter().enumerate().map(|(to, end)| [nearest(end, setters), to]));
    all.sort_unstable();
    all.dedup();
    all
}
