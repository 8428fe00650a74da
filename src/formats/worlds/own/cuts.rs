//! What a kind of tile takes from a tileset: one tile or a block of them, its frames and its variants.

use super::autotile::Layout;
use super::source::{Fields, Source};
use super::tilesets::Tileset;
use crate::base::scramble;
use crate::draw::{PictureFile, TileFrame};
use crate::formats::toml::Node;

/// The most variants of one kind of tile.
const MOST_VARIANTS: usize = 256;

/// A part of a tileset.
#[derive(Clone)]
pub(super) struct Cut {
    pub file: PictureFile,
    /// The gap between two tiles, in the picture's pixels.
    pub spacing: u32,
    /// The first is the tile's own.
    pub variants: Vec<Variant>,
    /// The order of its tiles, if it is a terrain.
    pub terrain: Option<Layout>,
}

/// One of the looks among which a cell picks.
#[derive(Clone)]
pub(super) struct Variant {
    /// Each is the top left tile of its block.
    pub frames: Vec<TileFrame>,
    /// Its weight, and that of all before it.
    weight_so_far: f64,
}

impl Cut {
    /// Reads what an entry of `[tiles]` takes, in blocks of `size` tiles. The only tileset need not be named.
    pub fn read(source: &mut Source, fields: &Fields, tilesets: &[Tileset], size: [u32; 2]) -> Option<Cut> {
        let keys = ["tileset", "tile", "frames", "ms", "terrain", "inner", "variants", "weight"];
        let first = keys.iter().find_map(|key| fields.get(key))?;
        let own = tiles_of(source, fields, first)?;
        let tileset = match (fields.get("tileset"), tilesets) {
            (None, [only]) => only,
            (None, _) => {
                source.error(first.key_at, "say which of the [tilesets] this tile is from, as in tileset = \"town\"");
                return None;
            }
            (named, _) => {
                let names: Vec<&str> = tilesets.iter().map(|tileset| tileset.name).collect();
                &tilesets[source.reference(named, "tileset", &names)?]
            }
        };
        let terrain = source.choice(fields.get("terrain"), "terrain", &Layout::ALL.map(|(name, _)| name));
        let terrain = terrain.map(|index| Layout::ALL[index].1);
        let frames = read_frames(source, fields, own, tileset, terrain.map_or(size, Layout::size))?;
        let terrain = with_inner_corners(source, fields.get("inner"), terrain, tileset, &frames);
        let mut variants = vec![Variant { frames, weight_so_far: weight(source, fields) }];
        let listed = source.list(fields.get("variants"));
        if let Some(extra) = listed.get(MOST_VARIANTS) {
            source.error(extra.span.start, format!("a tile can have {MOST_VARIANTS} variants at most"));
        }
        for entry in listed.iter().take(MOST_VARIANTS) {
            let fields = source.table(entry.fields().map(|_| entry), "a variant", &["tile", "frames", "ms", "weight"]);
            let tiles = if entry.fields().is_some() {
                tiles_of(source, &fields, entry)
            } else {
                Some(std::slice::from_ref(entry))
            };
            let Some(frames) = tiles.and_then(|tiles| read_frames(source, &fields, tiles, tileset, size)) else {
                continue;
            };
            let weight_so_far = variants[variants.len() - 1].weight_so_far + weight(source, &fields);
            variants.push(Variant { frames, weight_so_far });
        }
        Some(Cut { file: tileset.picture.clone(), spacing: tileset.spacing, variants, terrain })
    }

    /// Which variant the cell in `column` and `row` shows. Nothing else has a say, so no edit elsewhere changes it.
    #[inline]
    pub fn variant_at(&self, column: usize, row: usize) -> usize {
        let [_, .., last] = &self.variants[..] else { return 0 };
        let share = (scramble(((row as u64) << 32 | column as u64) ^ 0x9e37_79b9) >> 11) as f64 / (1_u64 << 53) as f64;
        self.variants.iter().position(|it| it.weight_so_far > share * last.weight_so_far).unwrap_or(0)
    }
}

/// The tile or the frames among `fields`. If they have neither or both, the error is at `holder`.
fn tiles_of<'t>(source: &mut Source, fields: &Fields<'t>, holder: &Node) -> Option<&'t [Node]> {
    match (fields.get("tile"), fields.get("frames").map(Node::elements)) {
        (Some(tile), None) => Some(std::slice::from_ref(tile)),
        (None, Some(Some(frames))) if !frames.is_empty() => Some(frames),
        _ => {
            let message = "a tile of a tileset needs either tile = 12 or, to be animated, frames = [12, 13]";
            source.error(holder.key_at, message);
            None
        }
    }
}

/// `tiles` as frames that are timed by the `ms` among `fields`. Each must begin a block of `size` on `tileset`.
fn read_frames(
    source: &mut Source,
    fields: &Fields,
    tiles: &[Node],
    tileset: &Tileset,
    size: [u32; 2],
) -> Option<Vec<TileFrame>> {
    let times = match fields.get("ms").map(|field| (field, field.elements())) {
        Some((field, Some(times))) => {
            let fitting = Some(times).filter(|times| times.len() == tiles.len());
            source.expect(field, "one number, or one for each frame", fitting)?.iter().collect()
        }
        Some((field, None)) => vec![field; tiles.len()],
        None => Vec::new(),
    };
    let frame = |(index, tile): (usize, &Node)| {
        let ms = source.whole(times.get(index).copied(), 1..=3_600_000).unwrap_or(100);
        Some(TileFrame { picture: 0, source: tileset.block(source, tile, size)?, ms })
    };
    Some(tiles.iter().enumerate().filter_map(frame).collect::<Vec<_>>()).filter(|frames| !frames.is_empty())
}

/// The `weight` among `fields`, or 1.
fn weight(source: &mut Source, fields: &Fields) -> f64 {
    fields.get("weight").and_then(|field| source.number(field, 0.0..=1e6)).map_or(1.0, f64::from)
}

/// `terrain`, with the inner corners that `field` gives. They move with its `frames`.
fn with_inner_corners(
    source: &mut Source,
    field: Option<&Node>,
    terrain: Option<Layout>,
    tileset: &Tileset,
    frames: &[TileFrame],
) -> Option<Layout> {
    let Some(field) = field else { return terrain };
    if terrain != Some(Layout::ThreeByThree(None)) {
        source.error(field.key_at, "\"inner\" is only for terrain = \"3x3\"; the other orders have their own corners");
        return terrain;
    }
    let Some(inner) = tileset.block(source, field, [2, 2]).map(|pixels| tileset.place_of(pixels)) else {
        return terrain;
    };
    let first = tileset.place_of(frames[0].source);
    let offset = [0, 1].map(|axis| inner[axis] - first[axis]);
    let fits = |frame: &TileFrame| {
        let place = tileset.place_of(frame.source);
        tileset.holds([0, 1].map(|axis| place[axis] + offset[axis]), [2, 2])
    };
    if !frames.iter().all(fits) {
        source.error(field.span.start, "the inner corners move with each frame, and so would leave the tileset");
        return terrain;
    }
    Some(Layout::ThreeByThree(Some(offset)))
}
