//! Saying what the parts of a tileset are, as entries of `[tiles]`.

use super::samples::named_by;
use crate::base::{Error, Result, Value};
use crate::editor::model::{Area, Brush, Cell, WorldText, spell};
use crate::formats::toml::Node;
use crate::formats::worlds::terrains;
use crate::formats::worlds::writing::{FLOOR, WALL};

/// The most tiles that one drag marks, and along a side of a prop.
const MOST_TILES: usize = 256;
const LONGEST_PROP: i32 = 64;

/// What a drag on a tileset says of the tiles that it covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Tile,
    Wall,
    /// With the name of its order.
    Terrain(&'static str),
    Prop,
    Animation,
    Variants,
    /// These four add to the tile that is chosen.
    Footprint,
    MoreFrames,
    MoreVariants,
    InnerCorners,
}

impl Mark {
    /// What it covers when `area` is dragged over.
    pub fn covers(self, area: Area) -> Area {
        match self {
            Mark::Terrain(order) => Area::of_size(block_of(order)).moved_to(area.first),
            Mark::InnerCorners => Area::of_size([2, 2]).moved_to(area.first),
            _ => area,
        }
    }
}

/// The columns and rows of a terrain in this `order`.
fn block_of(order: &str) -> Cell {
    terrains().find(|(name, _)| *name == order).map_or([1, 1], |(_, size)| size.map(|side| side as i32))
}

/// Where an entry of `[tiles]` is on its tileset.
#[derive(Clone, Debug, PartialEq)]
pub struct Patch {
    pub symbol: String,
    /// Its own block, and then those of its other frames, its variants and its inner corners.
    pub areas: Vec<Area>,
    pub solid: bool,
    /// The columns and rows that are solid at the foot of a prop.
    pub footprint: Option<Cell>,
    /// Whether it is one tile that is always there, and not the floor or the wall.
    pub is_plain: bool,
}

/// `cell` as a file has it.
fn spot(cell: Cell) -> Value {
    spell::spot(cell.map(f64::from))
}

/// The two whole numbers in `node`, or the one for both.
fn pair(node: &Node) -> Option<Cell> {
    let [x, y] = ["0", "1"].map(|index| node.get(index).unwrap_or(node).number().map(|it| it.clamp(0.0, 1e6) as i32));
    Some([x?, y?])
}

impl WorldText {
    /// The name of the tileset that the tile `symbol` is cut from, if it is.
    pub fn tileset_of(&self, symbol: &str) -> Option<&str> {
        let entry = self.root().find(&["tiles", symbol]).filter(|it| it.get("tile").or(it.get("frames")).is_some())?;
        entry.text(&["tileset"]).or(Some(&self.root().list(&["tilesets"]).first()?.key))
    }

    /// The tiles that are cut from `tileset`. One that is given by its number is found if its `columns` are known.
    pub fn patches(&self, tileset: &str, columns: Option<i32>) -> Vec<Patch> {
        let is_first = self.root().list(&["tilesets"]).first().is_some_and(|first| first.key == tileset);
        let cell = |node: &Node| match node.elements() {
            Some(_) => pair(node),
            None => pair(node).zip(columns.filter(|&it| it > 0)).map(|([at, _], columns)| [at % columns, at / columns]),
        };
        let cells =
            |table: &Node| Vec::from_iter(table.get("tile").into_iter().chain(table.list(&["frames"])).map(cell));
        let patch = |entry: &Node| {
            entry.text(&["tileset"]).map_or(is_first, |its| its == tileset).then_some(())?;
            let size = entry.get("size").and_then(pair).unwrap_or([1, 1]);
            let blocks = |cells: Vec<Option<Cell>>, size| {
                cells.into_iter().flatten().map(move |first| Area::of_size(size).moved_to(first))
            };
            let mut areas = Vec::from_iter(blocks(cells(entry), entry.text(&["terrain"]).map_or(size, block_of)));
            areas.first()?;
            for variant in entry.list(&["variants"]) {
                areas.extend(blocks(
                    if variant.fields().is_some() { cells(variant) } else { vec![cell(variant)] },
                    size,
                ));
            }
            areas.extend(blocks(vec![entry.get("inner").and_then(cell)], [2, 2]));
            let is_plain = areas.len() == 1
                && ["terrain", "size", "when", "flip_x", "flip_y", "flip_diagonal"]
                    .iter()
                    .all(|it| entry.get(it).is_none())
                && ![FLOOR, WALL, "~"].contains(&&*entry.key);
            let solid = entry.is_true(&["solid"]) || entry.key == WALL;
            let footprint = entry.get("footprint").and_then(pair);
            Some(Patch { symbol: entry.key.clone(), areas, solid, footprint, is_plain })
        };
        self.root().list(&["tiles"]).iter().filter_map(patch).collect()
    }

    /// Marks `area` of a tileset that has `grid` columns and rows. Gives the symbol of the tile that it made or changed.
    pub fn mark(
        &mut self,
        (tileset, grid): (&str, Cell),
        area: Area,
        mark: Mark,
        chosen: Option<&str>,
    ) -> Result<String> {
        let (area, patches) = (mark.covers(area), self.patches(tileset, Some(grid[0])));
        let [columns, rows] = area.size();
        if !Area::of_size(grid).contains(area.last) {
            let message = format!("its {columns} x {rows} tiles do not fit there; click the top left one");
            return Err(Error::new(message));
        } else if columns.max(rows) > LONGEST_PROP || mark != Mark::Prop && area.cells().count() > MOST_TILES {
            return Err(Error::new(format!("{columns} x {rows} tiles are too many at once; drag over fewer")));
        }
        let mut fields = vec![("tileset", Value::Text(tileset.to_owned())), ("tile", spot(area.first))];
        let others = |skipped| Value::List(area.cells().skip(skipped).map(spot).collect());
        match mark {
            Mark::Tile => {}
            Mark::Wall => return self.mark_walls(tileset, area, &patches),
            Mark::Terrain(order) => fields.push(("terrain", Value::Text(order.to_owned()))),
            Mark::Prop => {
                fields.extend([("size", spot([columns, rows])), ("footprint", spot([columns, 1]))]);
                // Half a tile puts one of even width on the grid.
                fields.extend((columns % 2 == 0).then(|| ("offset", spell::spot([0.5, 0.0]))));
            }
            Mark::Animation => fields[1] = ("frames", others(0)),
            Mark::Variants => fields.extend((columns * rows > 1).then(|| ("variants", others(1)))),
            _ => {
                let patch = patches.iter().find(|patch| Some(&*patch.symbol) == chosen);
                let patch = patch.ok_or_else(|| Error::new("choose one of this tileset's tiles first"))?;
                return self.mark_more(patch, grid, area, mark).map(|()| patch.symbol.clone());
            }
        }
        let wish = if matches!(mark, Mark::Terrain(_)) {
            ":"
        } else if mark == Mark::Prop {
            "T"
        } else {
            "a"
        };
        self.symbol_for(&Brush::new(wish, fields))
    }

    /// Makes each tile in `area` a wall, wherever it has been painted too.
    fn mark_walls(&mut self, tileset: &str, area: Area, patches: &[Patch]) -> Result<String> {
        let known =
            Vec::from_iter(patches.iter().filter(|patch| patch.is_plain && area.contains(patch.areas[0].first)));
        for patch in known.iter().filter(|patch| !patch.solid) {
            self.set(&["tiles", &patch.symbol, "solid"], "true")?;
        }
        let fresh = area.cells().filter(|&cell| known.iter().all(|patch| patch.areas[0].first != cell));
        let fresh = Vec::from_iter(fresh.map(|cell| Brush::of_tileset(tileset, cell.map(|it| it as u32), true)));
        let added = self.symbols_for(&Vec::from_iter(&fresh))?;
        Ok(added.into_iter().chain(known.iter().map(|patch| patch.symbol.clone())).next().unwrap_or_default())
    }

    /// Adds `area` to the tile of `patch`. Frames and variants that it has already are taken out instead.
    fn mark_more(&mut self, patch: &Patch, grid: Cell, area: Area, mark: Mark) -> Result<()> {
        let (own, before) = (patch.areas[0], self.clone());
        let path = |key| ["tiles", &patch.symbol, key];
        let old = |key| before.root().find(&path(key)).map(Node::value);
        match mark {
            Mark::InnerCorners => return self.set(&path("inner"), &spell::value(&spot(area.first))),
            Mark::Footprint if own.contains(area.first) || own.contains(area.last) => {
                let area = Area::between(own.nearest(area.first), own.nearest(area.last));
                let size = [area.size()[0], own.last[1] - area.first[1] + 1];
                return self.set(&path("footprint"), &spell::value(&spot(size)));
            }
            Mark::Footprint => return Err(Error::new("drag over the part of this prop that is solid")),
            _ => {}
        }
        let (key, is_frames) = if mark == Mark::MoreFrames { ("frames", true) } else { ("variants", false) };
        // A terrain's variants stand in for its middle tile alone.
        let block = if old("terrain").is_some() && !is_frames { [1, 1] } else { own.size() };
        let mut list = match old(key) {
            Some(Value::List(list)) => list,
            _ => Vec::from_iter(old("tile").filter(|_| is_frames)),
        };
        let starts = |cell: &Cell| (0..2).all(|axis| (cell[axis] - area.first[axis]) % block[axis] == 0);
        for cell in area.cells().filter(starts) {
            if !Area::of_size(grid).contains(Area::of_size(block).moved_to(cell).last) {
                return Err(Error::new("its tiles do not fit there; click the top left one"));
            }
            match list.iter().position(|known| *known == spot(cell)) {
                Some(_) if is_frames && list.len() == 1 => {}
                Some(at) => drop(list.remove(at)),
                None => list.push(spot(cell)),
            }
        }
        if let Some(Value::List(mut times)) = old("ms").filter(|_| is_frames) {
            times.resize(list.len(), times.last().cloned().unwrap_or(Value::Int(100)));
            self.set(&path("ms"), &spell::value(&Value::List(times)))?;
        }
        if is_frames && old("tile").is_some() {
            self.rename(&path("tile"), "frames")?;
        }
        if list.is_empty() { self.remove(&path(key)) } else { self.set(&path(key), &spell::value(&Value::List(list))) }
    }

    /// Makes the floor or the wall, whichever is `basic`, what the tile `symbol` is. That goes if nothing needs it.
    pub fn make_basic(&mut self, symbol: &str, basic: &str) -> Result<()> {
        let mut fields = self.root().find(&["tiles", symbol]).map(Node::entries).unwrap_or_default();
        fields.retain(|(key, _)| !["solid", "water", "when"].contains(&&**key) && (basic == WALL || key != "under"));
        self.set(&["tiles", basic], &spell::inline(&spell::fields(&fields)))?;
        let names_it = |entry: &Node| named_by(&entry.entries()).iter().any(|it| it == symbol);
        let is_needed = [FLOOR, WALL, "~"].contains(&symbol)
            || self.is_painted(symbol)
            || self.root().list(&["tiles"]).iter().any(names_it);
        if is_needed { Ok(()) } else { self.remove(&["tiles", symbol]) }
    }
}
