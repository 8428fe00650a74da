//! Small worlds that show one tile, or one screen, as the whole world would.

use crate::base::{Rect, Value, Vec2};
use crate::editor::model::{Brush, WorldText, spell};
use crate::formats::toml::Node;
use crate::formats::worlds::symbols;
use crate::formats::worlds::writing::{FLOOR, Grid, LayerInfo, WALL};
use std::collections::BTreeSet;

/// The symbol of the tile that is shown. No font has it, so no world does.
const SHOWN: &str = "\u{f8ff}";
/// A patch that has edges, corners and a strip.
const PATCH: &str = "........\n.aaa....\n.aaaaaa.\n.aaaa.a.\n..aaaaa.\n........";

impl WorldText {
    /// The top of a world in which tiles look as they do on `screen`. It ends in its `[tiles]`.
    pub fn setting(&self, screen: &str) -> String {
        self.top(screen) + &self.tile_lines(&self.basic_tiles())
    }

    /// What follows [`WorldText::setting`] to show `brush`, alone or in a `large` patch, and which tiles to look at.
    pub fn sample(&self, brush: &Brush, large: bool) -> (String, Rect) {
        let pair = |key| match brush.field(key)? {
            Value::List(list) => Some(Vec2::new(list.first()?.as_number()? as f32, list.get(1)?.as_number()? as f32)),
            one => one.as_number().map(|it| Vec2::splat(it as f32)),
        };
        let whole = |columns, rows| Rect::new(Vec2::ZERO, Vec2::new(columns, rows));
        let (map, area) = match pair("size").map(|it| Vec2::new(it.x.clamp(1.0, 64.0), it.y.clamp(1.0, 64.0))) {
            Some(size) => {
                let side = size.x.max(size.y) + f32::from(large);
                let (middle, offset) = (side as i32, pair("offset").unwrap_or_default());
                let map = Grid::of([2 * middle + 1; 2], |cell| if cell == [middle; 2] { "a" } else { FLOOR });
                let centre = Vec2::splat(middle as f32) + Vec2::new(0.5, 1.0 - size.y / 2.0) + offset;
                (map.rows().join("\n"), Rect::around(centre, Vec2::splat(side)))
            }
            None if large => (PATCH.to_owned(), whole(8.0, 6.0)),
            None if brush.field("terrain").is_some() => {
                ("....\n.aa.\n.aa.\n....".to_owned(), Rect::new(Vec2::splat(1.0), Vec2::splat(2.0)))
            }
            None => ("a".to_owned(), whole(1.0, 1.0)),
        };
        let (tiles, symbol) = match &brush.fields {
            Some(fields) => {
                let others = &self.with_neighbours(named_by(fields)) - &self.basic_tiles();
                (self.tile_lines(&others) + &always_there(SHOWN, fields), SHOWN)
            }
            None => (String::new(), &*brush.symbol),
        };
        (format!("{tiles}[screens.s]\nmap = {}", spell::text(&map.replace('a', symbol))), area)
    }

    /// A world of just `screen`, with no things and without the layers that are `hidden`.
    pub fn without_layers(&self, screen: &str, hidden: &[bool]) -> String {
        let (maps, layers) = (self.map_texts(screen), self.layers(screen));
        let used = maps.iter().flat_map(|map| symbols(map)).map(|(_, symbol)| symbol);
        let used = BTreeSet::from_iter(used).into_iter().map(str::to_owned).chain(self.basic_tiles());
        let used = self.with_neighbours(used.collect());
        let tiles: String = self.root().list(&["tiles"]).iter().filter(|it| used.contains(&it.key)).map(line).collect();
        let hole = format!("\"{SHOWN}\" = {{ color = \"#00000000\", under = \"{SHOWN}\" }}");
        let ground = match hidden.first() {
            Some(true) => Grid::of(self.size(screen), |_| SHOWN).spell(None),
            _ => spell::text(maps[0]),
        };
        let shown = maps.iter().zip(&layers).zip(hidden).skip(1).filter(|(_, hidden)| !**hidden);
        let layer = |((map, info), _): ((&&str, &LayerInfo), _)| {
            format!("[[screens.s.layers]]\nmap = {}\nabove = {}\n", spell::text(map), info.above)
        };
        let parallax = self.root().find(&["screens", screen, "parallax"]).map(line).unwrap_or_default();
        let (top, layers) = (self.top(screen), String::from_iter(shown.map(layer)));
        format!("{top}{tiles}{hole}\n[screens.s]\nmap = {ground}\n{parallax}{layers}")
    }

    /// The keys that say how tiles are cut and felt, and the header of `[tiles]`.
    fn top(&self, screen: &str) -> String {
        let rows = |table| String::from_iter(self.root().list(&[table]).iter().map(line));
        let scale = self.root().get("scale").map(line).unwrap_or_default();
        let (theme, size) = (spell::text(self.theme(screen)), self.tile_size());
        let (grounds, tilesets) = (rows("grounds"), rows("tilesets"));
        format!(
            "format = 1\ntheme = {theme}\ntile_size = {size}\n{scale}[grounds]\n{grounds}[tilesets]\n{tilesets}[tiles]\n"
        )
    }

    /// The floor, the wall and water, and the tiles that they name.
    fn basic_tiles(&self) -> BTreeSet<String> {
        self.with_neighbours([FLOOR, WALL, "~"].map(str::to_owned).into())
    }

    /// The symbols that are `waiting`, and all that their tiles lie on or join.
    fn with_neighbours(&self, mut waiting: Vec<String>) -> BTreeSet<String> {
        let mut all = BTreeSet::new();
        while let Some(symbol) = waiting.pop() {
            let entry = self.root().find(&["tiles", &symbol]);
            if all.insert(symbol) {
                waiting.extend(entry.map(|entry| named_by(&entry.entries())).unwrap_or_default());
            }
        }
        all
    }

    /// The lines of `[tiles]` for `symbols`.
    fn tile_lines(&self, symbols: &BTreeSet<String>) -> String {
        let entries = symbols.iter().filter_map(|symbol| self.root().find(&["tiles", symbol]));
        entries.map(|entry| always_there(&entry.key, &entry.entries())).collect()
    }
}

/// `node` on a line.
fn line(node: &Node) -> String {
    format!("{} = {}\n", spell::key(&node.key), spell::value(&node.value()))
}

/// The line of a tile. One that comes and goes is shown as it is while it is there.
fn always_there(symbol: &str, fields: &[(String, Value)]) -> String {
    let fields = Vec::from_iter(spell::fields(fields).into_iter().filter(|(key, _)| *key != "when"));
    format!("{} = {}\n", spell::key(symbol), spell::inline(&fields))
}

/// The symbols of the tiles that one with these `fields` lies on or joins.
pub(super) fn named_by(fields: &[(String, Value)]) -> Vec<String> {
    let values = fields.iter().filter(|(key, _)| key == "under" || key == "joins").flat_map(|(_, value)| match value {
        Value::List(list) => &list[..],
        one => std::slice::from_ref(one),
    });
    values.filter_map(Value::as_text).flat_map(symbols).map(|(_, symbol)| symbol.to_owned()).collect()
}
