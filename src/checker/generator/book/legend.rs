//! What each character of a template stands for: `[tiles]` and `[things]`.

use super::Row;
use super::source::Source;
use crate::base::{Result, Value};
use crate::formats::toml::Node;
use std::collections::BTreeMap;

/// Plain floor.
pub const FLOOR: char = '.';
/// The theme's wall.
pub const WALL: char = '#';
/// Water, which stops a walker.
const WATER: char = '~';
/// Where the player begins.
pub const START: char = '@';
/// Where a room's prize, checkpoint or goal stands.
pub const PLACE_OF_HONOUR: char = '$';
/// The symbols that mean the same in every file.
const FIXED: [char; 5] = [FLOOR, WALL, WATER, START, PLACE_OF_HONOUR];

/// The symbols of all files. One that a file defines again is stored as another, so earlier rooms keep their look.
#[derive(Clone, Default)]
pub struct Legend {
    /// By stored symbol, which is also the symbol in the world.
    pub tiles: BTreeMap<char, Row>,
    /// The entities that stand on plain floor, by stored symbol.
    pub things: BTreeMap<char, Row>,
    /// What each symbol is stored as when the latest file types it.
    stored: BTreeMap<char, char>,
    /// The tiles that stop a walker.
    blocking: Vec<char>,
}

impl Legend {
    /// Adds a file's `[tiles]` and `[things]`.
    pub(super) fn read(&mut self, source: &Source, tiles: Option<&Node>, things: Option<&Node>) -> Result<()> {
        let (tiles, things) = (source.entries(tiles)?, source.entries(things)?);
        let mut typed = Vec::new();
        for entry in tiles.iter().chain(things) {
            let fault = match characters(&entry.key).collect::<Vec<_>>()[..] {
                [symbol] if FIXED.contains(&symbol) => "it means the same in every room; choose another",
                [symbol] if typed.contains(&symbol) => "this file defines it already",
                [symbol] if !symbol.is_whitespace() && !symbol.is_control() => {
                    typed.push(symbol);
                    continue;
                }
                _ => "a symbol is one character, other than a space",
            };
            return Err(source.document.error(entry.key_at, format!("{:?} cannot be a symbol: {fault}", entry.key)));
        }
        let is_taken = |symbol: &char| self.tiles.contains_key(symbol) || self.things.contains_key(symbol);
        let mut spares =
            ('0'..='9').chain('A'..='Z').chain('\u{4e00}'..).filter(|it| !is_taken(it) && !typed.contains(it));
        let stored: Vec<char> =
            typed.iter().filter_map(|it| if is_taken(it) { spares.next() } else { Some(*it) }).collect();
        self.stored.extend(typed.iter().copied().zip(stored.iter().copied()));
        for (entry, &symbol) in things.iter().zip(&stored[tiles.len()..]) {
            self.things.insert(symbol, source.thing(entry)?);
        }
        tiles.iter().zip(stored).try_for_each(|(entry, symbol)| self.read_tile(source, entry, symbol))
    }

    /// Adds the tile in `entry` as `symbol`.
    fn read_tile(&mut self, source: &Source, entry: &Node, symbol: char) -> Result<()> {
        let mut tile = source.row(entry)?;
        tile.fields.iter_mut().for_each(|(key, _)| *key = key.to_lowercase());
        if let Some(under) = entry.get_loosely("under") {
            tile = tile.with("under", Value::Text(self.tiles_in(source, Some(under))?.into_iter().collect()));
        }
        if source.flag(entry.get_loosely("solid"), false)? | source.flag(entry.get_loosely("water"), false)? {
            self.blocking.push(symbol);
        }
        self.tiles.insert(symbol, tile);
        Ok(())
    }

    /// What `typed`, at the byte `at`, is stored as.
    pub(super) fn find(&self, source: &Source, typed: char, at: usize) -> Result<char> {
        self.stored.get(&typed).copied().or(FIXED.contains(&typed).then_some(typed)).ok_or_else(|| {
            let way_out = match typed.is_whitespace() {
                true => "did you mean \".\", the floor?",
                false => "add it to [tiles] or [things]",
            };
            source.document.error(at, format!("no tile or thing is called {:?}; {way_out}", typed.to_string()))
        })
    }

    /// The tiles and things in the text of `node`.
    pub(super) fn symbols_in(&self, source: &Source, node: &Node) -> Result<Vec<char>> {
        let symbol = |typed| match self.find(source, typed, node.span.start)? {
            START | PLACE_OF_HONOUR => Err(source.error(node, format!("\"{typed}\" can only be in a map"))),
            symbol => Ok(symbol),
        };
        characters(source.text(node)?).map(symbol).collect()
    }

    /// The same where only tiles will do.
    pub(super) fn tiles_in(&self, source: &Source, node: Option<&Node>) -> Result<Vec<char>> {
        let Some(node) = node else { return Ok(Vec::new()) };
        let symbols = self.symbols_in(source, node)?;
        if symbols.iter().any(|symbol| self.things.contains_key(symbol)) {
            return Err(source.error(node, format!("{:?} takes symbols of [tiles], and not of [things]", node.key)));
        }
        Ok(symbols)
    }

    /// Whether `symbol` is a tile that stops a walker.
    pub fn blocks(&self, symbol: char) -> bool {
        symbol == WALL || symbol == WATER || self.blocking.contains(&symbol)
    }
}

/// The characters of `text`, without the invisible marks that some keyboards add to an emoji.
pub(super) fn characters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|symbol| !matches!(symbol, '\u{fe0e}' | '\u{fe0f}'))
}
