//! The kinds of tile: the built-in ones, the file's `[tiles]` and its `[tilesets]`.

use super::WorldText;
use super::grid::{FLOOR, START, WALL};
use crate::base::{Error, Result, Value};
use crate::content::{GroundRow, Row};
use crate::formats::toml::Node;
use crate::formats::toml::spell;
use std::collections::BTreeSet;

/// The built-in tiles that can be walked on, each with the symbol that it would like.
const GROUND: &str = ":path ;cobbles =bridge Hbridge_north ccarpet *flowers ,tall_grass mmushroom xbones Dhouse_door";
/// Those that are in the way.
const PROPS: &str = "Ttree Apine orock sstump -fence |fence_north +grave Ipillar Sstatue !torch bbarrel Xcrate \
    ttable Kbookshelf Bbed /roof_top_left ^roof_top `roof_top_right (roof_left Rroof )roof_right Fhouse_front \
    Whouse_window";
/// Those that are laid over others, in a layer.
const OVERLAYS: &str = "ngrass_edge_north ugrass_edge_south egrass_edge_east wgrass_edge_west \
    _shade_north [shade_west";

/// A kind of tile to paint with.
#[derive(Clone, Debug, PartialEq)]
pub struct Brush {
    /// Its symbol, or the one that it would like.
    pub symbol: String,
    /// Its entry in `[tiles]`. Without one, it is whatever the symbol stands for.
    pub fields: Option<Vec<(String, Value)>>,
}

impl Brush {
    /// Whatever `symbol` stands for.
    pub fn plain(symbol: &str) -> Brush {
        Brush { symbol: symbol.to_owned(), fields: None }
    }

    /// A tile with the entry `fields`.
    pub fn new<'k>(symbol: &str, fields: impl IntoIterator<Item = (&'k str, Value)>) -> Brush {
        let fields = fields.into_iter().map(|(key, value)| (key.to_owned(), value)).collect();
        Brush { symbol: symbol.to_owned(), fields: Some(fields) }
    }

    /// The tile of an `entry` of `[tiles]`. The floor, the wall and water are whatever their symbols stand for.
    fn of_entry(entry: &Node) -> Brush {
        let fields = (![FLOOR, WALL, "~"].contains(&&*entry.key)).then(|| entry.entries());
        Brush { symbol: entry.key.clone(), fields }
    }

    /// The tile in a column and row of a tileset.
    pub fn of_tileset(tileset: &str, tile: [u32; 2], solid: bool) -> Brush {
        let place = [("tileset", Value::Text(tileset.to_owned())), ("tile", spell::spot(tile.map(f64::from)))];
        Brush::new("a", place.into_iter().chain(solid.then_some(("solid", Value::Bool(true)))))
    }

    /// What its entry has under `key`.
    pub fn field(&self, key: &str) -> Option<&Value> {
        self.fields.iter().flatten().find(|(known, _)| known == key).map(|(_, value)| value)
    }

    /// What the palette calls it.
    pub fn label(&self) -> String {
        let field = |key| self.field(key);
        let ledge = field("ledge").and_then(Value::as_text).map(|side| format!("ledge {side}"));
        let name = field("sprite").or(field("ground")).and_then(Value::as_text).or(ledge.as_deref());
        let when = field("when").and_then(Value::as_text).map_or(String::new(), |when| format!(", when {when}"));
        let label = match (name, self.symbol.as_str()) {
            (Some(sprite), _) => super::title(sprite.trim_start_matches("tiles/")),
            (None, FLOOR) => "Floor".to_owned(),
            (None, WALL) => "Wall".to_owned(),
            (None, "~") => "Water".to_owned(),
            (None, symbol) => {
                let words = [("terrain", "Terrain"), ("size", "Prop")];
                let word = words.iter().find(|(key, _)| field(key).is_some()).map_or("Tile", |(_, word)| word);
                format!("{word} {}", field("tile").map_or(symbol.to_owned(), spell::value))
            }
        };
        label + &when
    }

    /// Whether it paints the same as `other`.
    pub fn is_like(&self, other: &Brush) -> bool {
        match (&self.fields, &other.fields) {
            (Some(mine), Some(theirs)) => mine.len() == theirs.len() && mine.iter().all(|field| theirs.contains(field)),
            _ => self == other,
        }
    }
}

/// An image that is cut into tiles.
#[derive(Clone, Debug, PartialEq)]
pub struct Tileset {
    pub name: String,
    /// From the folder of the world's file.
    pub image: String,
    /// A tile's width and height, in the image's pixels.
    pub tile: [u32; 2],
    pub margin: u32,
    pub spacing: u32,
}

impl Tileset {
    /// Its entry in `[tilesets]`.
    pub fn spell(&self) -> String {
        spell::inline(&self.fields())
    }

    /// The keys of its entry in `[tilesets]`.
    fn fields(&self) -> Vec<(&'static str, String)> {
        let [width, height] = self.tile;
        let size = if width == height { width.to_string() } else { format!("[{width}, {height}]") };
        let gaps = [("margin", self.margin), ("spacing", self.spacing)].into_iter().filter(|&(_, gap)| gap > 0);
        let mut fields = vec![("image", spell::text(&self.image)), ("tile_size", size)];
        fields.extend(gaps.map(|(key, gap)| (key, gap.to_string())));
        fields
    }
}

/// Every symbol that a new kind of tile can get, the plainest first.
pub fn free_symbols() -> impl Iterator<Item = char> {
    let ascii = ('a'..='z').chain('A'..='Z').chain('0'..='9').chain("!$%&()*+,-/:;<=>?[]^_`{|}".chars());
    ascii.chain(('\u{c0}'..='\u{24f}').chain('\u{410}'..='\u{44f}').chain('\u{4e00}'..='\u{9fa5}'))
}

impl WorldText {
    /// The width of a tile in pixels.
    pub fn tile_size(&self) -> u32 {
        whole(self.root().get("tile_size")).filter(|size| (1..=4096).contains(size)).unwrap_or(16)
    }

    /// The brush for what `symbol` stands for in this file.
    pub fn brush(&self, symbol: &str) -> Brush {
        let symbol = if symbol == START { FLOOR } else { symbol };
        self.root().find(&["tiles", symbol]).map_or_else(|| Brush::plain(symbol), Brush::of_entry)
    }

    /// The tiles to offer, under headings. Those of tilesets are not among them.
    pub fn palette(&self) -> Vec<(&'static str, Vec<Brush>)> {
        let sprites = |list: &'static str, flag: Option<&'static str>| {
            list.split_whitespace().map(move |entry| {
                let sprite = ("sprite", Value::Text(format!("tiles/{}", &entry[1..])));
                Brush::new(&entry[..1], flag.map(|flag| (flag, Value::Bool(true))).into_iter().chain([sprite]))
            })
        };
        let basic = [FLOOR, WALL, "~"].map(Brush::plain).into_iter();
        let built_in = GroundRow::built_in().iter().filter(|(_, row)| !row.sprite.is_empty()).map(|(name, _)| name);
        let is_new = |name: &&String| GroundRow::built_in().iter().all(|(known, _)| known != *name);
        let grounds = built_in.chain(self.root().list(&["grounds"]).iter().map(|row| &row.key).filter(is_new));
        let mut groups: Vec<(&str, Vec<Brush>)> = vec![
            ("Ground", basic.chain(sprites("%lava", Some("water"))).chain(sprites(GROUND, None)).collect()),
            ("In the way", sprites(PROPS, Some("solid")).collect()),
            ("Edges and shade, for a layer", sprites(OVERLAYS, None).collect()),
        ];
        // A ground takes a letter of its name, if no other brush wants that.
        let mut taken = String::from_iter(groups.iter().flat_map(|(_, group)| group).map(|brush| &*brush.symbol));
        let ground = |name: &String| {
            let letters = name.chars().filter(char::is_ascii_alphabetic).flat_map(|it| [it, it.to_ascii_uppercase()]);
            let others = ('a'..='z').chain('A'..='Z').chain('0'..='9').chain("!$&()*+,-/:;<=>?[]^_{|}".chars());
            let symbol = letters.chain(others).find(|&symbol| !taken.contains(symbol)).unwrap_or('g');
            taken.push(symbol);
            Brush::new(&symbol.to_string(), [("ground", Value::Text(name.clone()))])
        };
        groups.insert(1, ("Felt underfoot", grounds.map(ground).collect()));
        let uncut = |entry: &&Node| (entry.get("tile").is_none() || is_composite(entry)) && entry.key != START;
        let own = self.root().list(&["tiles"]).iter().filter(uncut).map(Brush::of_entry);
        let own = own.filter(|brush| !groups.iter().flat_map(|(_, group)| group).any(|known| known.is_like(brush)));
        groups.insert(0, ("This world's own", own.collect()));
        groups.retain(|(_, group)| !group.is_empty());
        groups
    }

    /// The symbol that paints `brush`, which is added to `[tiles]` if it is new.
    pub fn symbol_for(&mut self, brush: &Brush) -> Result<String> {
        self.symbols_for(&[brush]).map(|mut symbols| symbols.remove(0))
    }

    /// The same for each of `brushes`.
    pub fn symbols_for(&mut self, brushes: &[&Brush]) -> Result<Vec<String>> {
        let mut known = Vec::new();
        let mut symbol = |brush: &&Brush| {
            if brush.fields.is_none() || self.brush(&brush.symbol).is_like(brush) {
                return Ok(brush.symbol.clone());
            }
            if known.is_empty() {
                known.extend(self.root().list(&["tiles"]).iter().map(Brush::of_entry));
            }
            if let Some(same) = known.iter().find(|known| known.is_like(brush)) {
                return Ok(same.symbol.clone());
            }
            let symbol = self.add_tile(brush)?;
            known.push(Brush { symbol: symbol.clone(), fields: brush.fields.clone() });
            Ok(symbol)
        };
        brushes.iter().map(&mut symbol).collect()
    }

    /// Adds `brush` to `[tiles]`, even if one like it is there, and gives its symbol.
    pub fn add_tile(&mut self, brush: &Brush) -> Result<String> {
        let taken = BTreeSet::from_iter(self.root().list(&["tiles"]).iter().map(|entry| entry.key.as_str()));
        let mut symbols = [brush.symbol.clone()].into_iter().chain(free_symbols().map(String::from));
        // A symbol that a map has but `[tiles]` lacks is a mistake, which must not quietly become this tile.
        let symbol = symbols.find(|symbol| !taken.contains(&**symbol) && !self.is_painted(symbol));
        let full = "this world has no symbol left for another kind of tile; delete some that it does not use";
        let symbol = symbol.ok_or_else(|| Error::new(full))?;
        self.set(&["tiles", &symbol], &spell::inline(&spell::fields(brush.fields.as_deref().unwrap_or_default())))?;
        Ok(symbol)
    }

    /// Whether any map has `symbol`.
    pub fn is_painted(&self, symbol: &str) -> bool {
        let mut maps = self.root().list(&["screens"]).iter().flat_map(|it| it.list(&["layers"]).iter().chain([it]));
        maps.any(|table| table.text(&["map"]).is_some_and(|map| map.contains(symbol)))
    }

    /// Whether the tile `symbol` stops someone who walks.
    pub fn blocks(&self, symbol: &str) -> bool {
        let flag = |key| self.root().find(&["tiles", symbol, key]).and_then(|node| node.value().as_bool());
        let footprint = self.root().list(&["tiles", symbol, "footprint"]);
        flag("water") == Some(true)
            || !footprint.is_empty() && footprint.iter().all(|side| side.number() > Some(0.0))
            || flag("solid").unwrap_or(symbol == WALL || symbol == "~" && flag("water").is_none())
    }

    /// The file's tilesets.
    pub fn tilesets(&self) -> Vec<Tileset> {
        let tileset = |entry: &Node| {
            let size = entry.get("tile_size");
            let side = |index| whole(size.and_then(|size| size.get(index).or(Some(size)))).filter(|&side| side > 0);
            Some(Tileset {
                name: entry.key.clone(),
                image: entry.text(&[]).or(entry.text(&["image"]))?.to_owned(),
                tile: ["0", "1"].map(|index| side(index).unwrap_or(self.tile_size())),
                margin: whole(entry.get("margin")).unwrap_or(0),
                spacing: whole(entry.get("spacing")).unwrap_or(0),
            })
        };
        self.root().list(&["tilesets"]).iter().filter_map(tileset).collect()
    }

    /// Adds `image` as the tileset `name`, with tiles of the world's size.
    pub fn add_named_tileset(&mut self, name: &str, image: &str) -> Result<()> {
        // While there is one tileset, a tile need not name it.
        if let [only] = self.clone().root().list(&["tilesets"]) {
            for entry in self.clone().root().list(&["tiles"]) {
                if entry.get("tile").or(entry.get("frames")).is_some() && entry.get("tileset").is_none() {
                    self.set(&["tiles", &entry.key, "tileset"], &spell::text(&only.key))?;
                }
            }
        }
        let tile = [self.tile_size(); 2];
        self.set_tileset(&Tileset { name: name.to_owned(), image: image.to_owned(), tile, margin: 0, spacing: 0 })
    }

    /// Writes how `tileset` is cut.
    pub fn set_tileset(&mut self, tileset: &Tileset) -> Result<()> {
        let old = self.tilesets().into_iter().find(|old| old.name == tileset.name);
        let is_table = self.root().find(&["tilesets", &tileset.name]).is_some_and(|entry| entry.fields().is_some());
        let Some(old) = old.filter(|_| is_table) else {
            return self.set(&["tilesets", &tileset.name], &tileset.spell());
        };
        let (old, new) = (old.fields(), tileset.fields());
        for (key, _) in old.iter().filter(|(key, _)| new.iter().all(|(kept, _)| kept != key)) {
            self.remove(&["tilesets", &tileset.name, key])?;
        }
        let mut changed = new.iter().filter(|field| !old.contains(field));
        changed.try_for_each(|(key, spelt)| self.set(&["tilesets", &tileset.name, key], spelt))
    }
}

/// Whether an entry of `[tiles]` is more than a tile that can be picked from its tileset.
fn is_composite(entry: &Node) -> bool {
    ["terrain", "size", "variants", "light", "ground", "ledge", "when"].iter().any(|key| entry.get(key).is_some())
}

/// The whole number in `node`, if it has one that a size can be.
fn whole(node: Option<&Node>) -> Option<u32> {
    node?.value().as_number().filter(|number| (0.0..=4096.0).contains(number)).map(|number| number as u32)
}
