//! An imported screen's pictures, as tiles on a grid.

use crate::base::{Color, Vec2};
use crate::content::ScreenPlan;
use crate::draw::{Art, Content, Layer, Layout, Stamp, Tile, TileFrame, multiplied};
use crate::editor::model::{free_name, spell};
use crate::formats::worlds::writing::Tileset;
use crate::formats::worlds::writing::{Area, Cell};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// The widest margin or spacing that is looked for in a tileset, in pixels.
const WIDEST_GAP: u32 = 32;

/// One layer: the number of a look, or nothing, for each cell.
pub struct Sheet {
    pub cells: Vec<Option<u32>>,
    pub above: bool,
}

impl Sheet {
    /// An empty layer.
    pub fn new(size: Cell, above: bool) -> Sheet {
        Sheet { cells: vec![None; size[0] as usize * size[1] as usize], above }
    }
}

/// The looks of a world's tiles, and the tilesets that they are cut from.
pub struct Looks {
    pub tilesets: Vec<Tileset>,
    /// What a world file cannot say, a line each.
    pub left_out: BTreeSet<String>,
    tile_size: f32,
    /// The keys of each look, as they stand in `[tiles]`.
    keys: Vec<String>,
    numbers: BTreeMap<String, u32>,
}

impl Looks {
    /// None yet, for a world with tiles of `tile_size` pixels.
    pub fn new(tile_size: f32) -> Looks {
        Looks { tilesets: Vec::new(), left_out: BTreeSet::new(), tile_size, keys: Vec::new(), numbers: BTreeMap::new() }
    }

    /// Notes something that the new world will not have.
    pub fn leave_out(&mut self, what: &str) {
        if !self.left_out.contains(what) {
            self.left_out.insert(what.to_owned());
        }
    }

    /// The keys of a look, with commas between them.
    pub fn keys(&self, look: u32) -> &str {
        &self.keys[look as usize]
    }

    /// The look of a cell that has no tile.
    pub fn backdrop(&mut self, screen: &ScreenPlan) -> u32 {
        let color = screen.scenery.layout().background.map_or(Color::rgb(20, 16, 30), |(color, _)| color);
        self.number(format!("color = {}", hex(Color { a: 255, ..color })))
    }

    /// The layers of `screen`. The first is not above the player. Tiles that share a cell go into further layers.
    pub fn sheets(&mut self, screen: &ScreenPlan, size: Cell) -> Vec<Sheet> {
        if screen.tile_size != Vec2::splat(self.tile_size) {
            self.leave_out(&format!("Other sizes of tile: all are now {0} x {0} pixels", self.tile_size));
        }
        let (layout, mut sheets) = (screen.scenery.layout(), Vec::new());
        for layer in &layout.layers {
            let (first, mut known) = (sheets.len(), BTreeMap::new());
            for stamp in self.stamps(layer) {
                let Some(tile) = layout.tile(stamp.tile) else { continue };
                let Some(cell) = self.cell(screen, tile, stamp).filter(|&cell| Area::of_size(size).contains(cell))
                else {
                    continue;
                };
                let Some(look) = *known.entry(stamp.tile).or_insert_with(|| self.look(layout, tile, layer.tint)) else {
                    continue;
                };
                let cell = (cell[1] * size[0] + cell[0]) as usize;
                let free = (first..).find(|&index| sheets.get(index).is_none_or(|it: &Sheet| it.cells[cell].is_none()));
                let free = free.unwrap_or(first);
                if free == sheets.len() {
                    sheets.push(Sheet::new(size, layer.above));
                }
                sheets[free].cells[cell] = Some(look);
            }
        }
        if sheets.first().is_none_or(|sheet| sheet.above) {
            sheets.insert(0, Sheet::new(size, false));
        }
        sheets
    }

    /// Every tile of `layer`, with where it lies.
    fn stamps(&mut self, layer: &Layer) -> Vec<Stamp> {
        match &layer.content {
            Content::Grid(grid) => {
                let at = |x: u32, y: u32| grid.origin + Vec2::new(x as f32 * grid.cell.x, y as f32 * grid.cell.y);
                let cells = (0..grid.rows()).flat_map(|y| (0..grid.columns).map(move |x| (x, y)));
                cells.map(|(x, y)| Stamp::new(grid.number(x, y), at(x, y))).filter(|stamp| stamp.tile > 0).collect()
            }
            Content::Loose(runs) => runs.iter().flat_map(|run| run.stamps.iter().copied()).collect(),
            Content::Repeat { .. } => {
                self.leave_out("Image layers");
                Vec::new()
            }
        }
    }

    /// The cell that a tile stands on, if it is as wide as one.
    fn cell(&mut self, screen: &ScreenPlan, tile: &Tile, stamp: Stamp) -> Option<Cell> {
        if (tile.area.size.x - screen.tile_size.x).abs() > 0.5 || stamp.rotation != 0.0 {
            self.leave_out("Images and tiles that are rotated, or wider or narrower than the grid");
            return None;
        }
        let end = stamp.at + tile.area.bottom_right();
        let exact = [end.x / screen.tile_size.x - 1.0, end.y / screen.tile_size.y - 1.0];
        if exact.iter().any(|along| (along - along.round()).abs() > 0.01) {
            self.leave_out("Offsets: tiles that lay between cells are now on the nearest");
        }
        Some(exact.map(|along| along.round() as i32))
    }

    /// The look of `tile` in a layer with `tint`, if a world file can say it.
    fn look(&mut self, layout: &Layout, tile: &Tile, tint: Color) -> Option<u32> {
        let tint = multiplied(tile.tint, tint);
        let mut keys = match &tile.art {
            Art::Frames(frames) => self.frames(layout, frames)?,
            Art::Mosaic { .. } => return None,
            Art::Sprite(name) | Art::Variants(name) | Art::Stretched(name) => {
                vec![format!("sprite = {}", spell::text(name))]
            }
            &Art::Fill(color) | &Art::Block { color, .. } => {
                return Some(self.number(format!("color = {}", hex(multiplied(color, tint)))));
            }
        };
        let flips = [("flip_diagonal", tile.flips.diagonal), ("flip_x", tile.flips.x), ("flip_y", tile.flips.y)];
        keys.extend(flips.iter().filter(|(_, flipped)| *flipped).map(|(key, _)| format!("{key} = true")));
        keys.extend((tint != Color::WHITE).then(|| format!("color = {}", hex(tint))));
        Some(self.number(keys.join(", ")))
    }

    /// The keys that name `frames`, as far as they come from one tileset.
    fn frames(&mut self, layout: &Layout, frames: &[TileFrame]) -> Option<Vec<String>> {
        let first = frames.first()?;
        let picture = layout.pictures.get(first.picture as usize)?;
        if picture.key.is_some() {
            self.leave_out(&format!("The transparent colour of {:?}", picture.path));
        }
        let Some(set) = self.tileset(layout, first) else {
            self.leave_out(&format!("Tiles that lie on no grid in {:?}", picture.path));
            return None;
        };
        let place = |frame: &TileFrame| place_in(&set, frame.source).filter(|_| frame.picture == first.picture);
        let places: Vec<String> = frames.iter().map_while(place).map(|[x, y]| format!("[{x}, {y}]")).collect();
        let mut keys = vec![format!("tileset = {}", spell::text(&set.name))];
        if places.len() < frames.len() {
            self.leave_out("Animations whose frames are images of their own");
        }
        if frames.len() > 1 && places.len() == frames.len() {
            let times: Vec<String> = frames.iter().map(|frame| frame.ms.clamp(1, 3_600_000).to_string()).collect();
            keys.push(format!("frames = [{}], ms = [{}]", places.join(", "), times.join(", ")));
        } else {
            keys.push(format!("tile = {}", places.first()?));
        }
        Some(keys)
    }

    /// The tileset that `frame` is a tile of. A new one gets the gaps that fit most of its picture's tiles.
    fn tileset(&mut self, layout: &Layout, frame: &TileFrame) -> Option<Tileset> {
        let image = &layout.pictures[frame.picture as usize].path;
        let known = self.tilesets.iter().find(|set| set.image == *image && place_in(set, frame.source).is_some());
        if known.is_some() {
            return known.cloned();
        }
        let all =
            layout.tiles.iter().flat_map(|tile| if let Art::Frames(frames) = &tile.art { &frames[..] } else { &[] });
        let sources: Vec<[u32; 4]> =
            all.filter(|it| it.picture == frame.picture).map(|it| it.source).take(256).collect();
        let stem = Path::new(image).file_stem().unwrap_or_default().to_string_lossy();
        let name = free_name(&stem, |name| self.tilesets.iter().any(|set| set.name == name));
        let plain =
            Tileset { name, image: image.clone(), tile: [frame.source[2], frame.source[3]], margin: 0, spacing: 0 };
        let gaps = (0..=WIDEST_GAP).flat_map(|margin| (0..=WIDEST_GAP).map(move |spacing| (margin, spacing)));
        let sets = gaps.map(|(margin, spacing)| Tileset { margin, spacing, ..plain.clone() });
        let misses = |set: &Tileset| sources.iter().filter(|&&source| place_in(set, source).is_none()).count();
        let best = sets.filter(|set| place_in(set, frame.source).is_some()).min_by_key(misses)?;
        self.tilesets.push(best.clone());
        Some(best)
    }

    /// The number of the look with `keys`.
    fn number(&mut self, keys: String) -> u32 {
        *self.numbers.entry(keys).or_insert_with_key(|keys| {
            self.keys.push(keys.clone());
            self.keys.len() as u32 - 1
        })
    }
}

/// The column and row of `set` that are the pixels `source`, if those are a tile of it.
fn place_in(set: &Tileset, source: [u32; 4]) -> Option<[u32; 2]> {
    let index = |axis: usize| {
        let (start, step) = (source[axis].checked_sub(set.margin)?, set.tile[axis] + set.spacing);
        (source[axis + 2] == set.tile[axis] && start.checked_rem(step)? == 0).then(|| start / step)
    };
    Some([index(0)?, index(1)?])
}

/// `color` as a world file writes it.
fn hex(Color { r, g, b, a }: Color) -> String {
    format!("\"#{r:02x}{g:02x}{b:02x}{}\"", if a == 255 { String::new() } else { format!("{a:02x}") })
}
