//! What each character of a map stands for: the built-in tiles and the `[tiles]` table.

use super::kind::{KEYS, Kind};
use super::source::Source;
use super::text_map::{plain_symbol, symbols};
use super::tilesets::Tileset;
use crate::formats::toml::Node;
use crate::space::Ground;
use std::collections::BTreeMap;

/// The looks of the built-in tiles. The first is the default.
pub(crate) const THEMES: [&str; 5] = ["grass", "dungeon", "cave", "sand", "house"];

/// What the names of a theme's sprites begin with, such as `tiles/grass` for `tiles/grass_floor`.
#[derive(Clone, PartialEq)]
pub(super) struct Theme(std::rc::Rc<str>);

impl Default for Theme {
    fn default() -> Self {
        Theme(format!("tiles/{}", THEMES[0]).into())
    }
}

impl Theme {
    /// A built-in one by its name, or a game's own as `SHEET/NAME`.
    pub fn read(source: &mut Source, field: Option<&Node>) -> Option<Theme> {
        match field.and_then(Node::as_text).filter(|name| name.contains('/') && name.len() <= 64) {
            Some(own) => Some(Theme(own.into())),
            None => {
                source.choice(field, "theme", &THEMES).map(|index| Theme(format!("tiles/{}", THEMES[index]).into()))
            }
        }
    }

    /// What its sprites' names begin with.
    pub fn name(&self) -> &str {
        &self.0
    }

    /// Whether its floor is the built-in grass.
    pub fn is_grass(&self) -> bool {
        &*self.0 == "tiles/grass"
    }
}

/// The index of `.` in every legend.
pub(super) const FLOOR: u32 = 0;
/// The index of `@` in every legend.
pub(super) const START: u32 = 3;

/// All kinds of tile, each with an index.
pub(super) struct Legend {
    pub kinds: Vec<Kind>,
    /// The side of a tile, in pixels.
    pub tile_size: f32,
    indices: BTreeMap<String, u32>,
    /// The same for ASCII, which most maps are all of.
    ascii: [Option<u32>; 128],
}

impl Legend {
    /// The built-in tiles, with those of the `[tiles]` table added or put in their place.
    pub fn read(source: &mut Source, table: Option<&Node>, tilesets: &[Tileset], tile_size: u32) -> Legend {
        let mut legend =
            Legend { kinds: Vec::new(), tile_size: tile_size as f32, indices: BTreeMap::new(), ascii: [None; 128] };
        for (symbol, ground) in [(".", None), ("#", Some(Ground::Wall)), ("~", Some(Ground::Water)), ("@", None)] {
            let index = legend.add(symbol);
            legend.kinds[index] = Kind::plain(ground);
        }
        let mut entries: Vec<&Node> = source.entries(table).0.iter().collect();
        entries.retain(|entry| {
            let fault = match &*entry.key {
                "@" => "it is the player's start, which looks like the floor",
                key if key.trim().is_empty() => "spaces only indent a map",
                key if symbols(key).count() != 1 => "a tile's key is one character",
                _ => return true,
            };
            source.error(entry.key_at, format!("{:?} cannot be a tile: {fault}", entry.key));
            false
        });
        let indices: Vec<usize> = entries.iter().map(|entry| legend.add(&entry.key)).collect();
        for (entry, index) in entries.iter().zip(indices) {
            let fields = source.table(Some(entry), "a tile", KEYS);
            legend.kinds[index] = Kind::read(source, &fields, legend.kinds[index].ground, &legend, tilesets);
        }
        legend
    }

    /// The index of the kind that `symbol` stands for.
    #[inline]
    pub fn index(&self, symbol: &str) -> Option<u32> {
        match symbol.as_bytes() {
            &[byte] => self.ascii[usize::from(byte)],
            _ => self.indices.get(&plain_symbol(symbol)).copied(),
        }
    }

    /// The message for a `symbol` that stands for nothing.
    pub fn unknown(&self, symbol: &str) -> String {
        let cases = [symbol.to_uppercase(), symbol.to_lowercase()];
        let way_out = match cases.iter().find(|other| self.indices.contains_key(*other)) {
            Some(other) => format!("did you mean {other:?}?"),
            None if symbol.trim().is_empty() => "did you mean \".\", the floor?".to_owned(),
            None => {
                let known: Vec<&str> = self.indices.keys().map(String::as_str).take(40).collect();
                format!("use one of {} or add it to [tiles], as in {symbol:?} = {{ solid = true }}", known.join(" "))
            }
        };
        format!("no tile is called {symbol:?}; {way_out}")
    }

    /// The index for `symbol`, which is new unless it has one.
    fn add(&mut self, symbol: &str) -> usize {
        let symbol = plain_symbol(symbol);
        let index = self.index(&symbol).unwrap_or_else(|| {
            self.kinds.push(Kind::default());
            self.kinds.len() as u32 - 1
        });
        if let &[byte] = symbol.as_bytes() {
            self.ascii[usize::from(byte)] = Some(index);
        }
        self.indices.insert(symbol, index);
        index as usize
    }

    /// The index of the kind that `symbol` stands for, which `field` names. With none there is an error.
    pub fn named(&self, source: &mut Source, field: &Node, symbol: &str) -> Option<u32> {
        self.index(symbol).or_else(|| {
            source.error(field.span.start, self.unknown(symbol));
            None
        })
    }
}
