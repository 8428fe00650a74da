//! One table of `[screens]`: its map and layers become walls and scenery.

use super::grounds::Flooring;
use super::legend::{FLOOR, Legend, Theme};
use super::painter::Painter;
use super::solids::Solids;
use super::source::Source;
use super::text_map::TextMap;
use super::{entities, mood};
use crate::base::{Direction, Result, Vec2};
use crate::content::{Edge, ScreenPlan, TileTable};
use crate::draw::{Art, Mood, Scenery};
use crate::formats::toml::Node;
use crate::formats::worlds::import::weight;

/// The keys of a screen.
const KEYS: &[&str] = &[
    "map",
    "edges",
    "entities",
    "layers",
    "theme",
    "music",
    "was",
    "ambient",
    "weather",
    "transition",
    "parallax",
    "below",
];

/// What the top of the file says for all screens.
pub(super) struct Shared<'t> {
    pub names: Vec<&'t str>,
    pub legend: Legend,
    pub tile_size: u32,
    pub theme: Theme,
    pub music: Option<&'t str>,
}

/// A screen as the file has it.
pub(super) struct Screen {
    pub plan: ScreenPlan,
    /// The spot of its `@`, and where that is in the file.
    pub start: Option<(Vec2, usize)>,
    /// Where its name is in the file.
    pub at: usize,
}

/// Reads the screen in `table`.
pub(super) fn read(source: &mut Source, table: &Node, shared: &Shared) -> Result<Screen> {
    source.screen = Some(table.key.to_owned());
    let fields = source.table(Some(table), "a screen", KEYS);
    let map = read_map(source, table, fields.get("map"), shared)?;
    let mut map = map.unwrap_or(TextMap { columns: 1, rows: 1, kinds: vec![FLOOR], start: None });
    let theme = Theme::read(source, fields.get("theme")).unwrap_or_else(|| shared.theme.clone());
    let cell = Vec2::splat(shared.tile_size as f32);
    let size = Vec2::new(map.columns as f32, map.rows as f32) * cell.x;
    source.reader.tiles.spend(shared.legend.kinds.len() as u64)?;
    let (kinds, grid) = (&shared.legend.kinds, [map.columns, map.rows]);
    let (mut painter, mut solids) = (Painter::new(kinds, theme, grid, cell.x), Solids::new(kinds, grid, cell.x));
    let start = map.start.map(|(at, _)| (at.y / cell.y) as usize * map.columns + (at.x / cell.x) as usize);
    let mut flooring = Flooring::new(kinds, map.columns, cell);
    let switched =
        flooring.peel(&mut map.kinds, &mut source.reader.tiles).map_err(|it| source.located(table.key_at, it))?;
    painter.add_map(&map.kinds, start, &mut source.reader.tiles)?;
    painter.add_switched(&switched, false);
    flooring.add(&map.kinds, &switched);
    solids.add(source.reader, &map.kinds, false, false)?;
    let mut tile_data = TileTable::default();
    add_tile_data(source, &mut tile_data, shared, &map, None)?;
    for layer in source.list(fields.get("layers")) {
        let fields = source.table(Some(layer), "a layer", &["map", "name", "above"]);
        let name = source.text(fields.get("name")).unwrap_or("");
        let above = source.flag(fields.get("above")).unwrap_or(false);
        match read_map(source, layer, fields.get("map"), shared)? {
            Some(TextMap { start: Some((_, at)), .. }) => source.error(at, "the @ belongs in the screen's own map"),
            Some(mut other) if (other.columns, other.rows) == (map.columns, map.rows) => {
                let switched = flooring.peel(&mut other.kinds, &mut source.reader.tiles);
                let switched = switched.map_err(|error| source.located(layer.span.start, error))?;
                painter.add_layer(&other.kinds, above, &mut source.reader.tiles)?;
                painter.add_switched(&switched, above);
                if !above {
                    flooring.add(&other.kinds, &switched);
                }
                solids.add(source.reader, &other.kinds, true, above)?;
                add_tile_data(source, &mut tile_data, shared, &other, Some(name))?;
            }
            Some(TextMap { columns, rows, .. }) => {
                let sizes = format!("{columns} x {rows} tiles, but its screen is {} x {}", map.columns, map.rows);
                source.error(layer.span.start, format!("this layer is {sizes}; fill it up with \".\""));
            }
            None => {}
        }
    }
    let mut layout = painter.layout;
    let frames = layout.tiles.iter().map(|tile| match &tile.art {
        Art::Frames(frames) | Art::Mosaic { frames, .. } => size_of_val(&frames[..]),
        Art::Sprite(name) => name.len(),
        _ => 0,
    });
    source.reader.copies.spend(frames.map(|bytes| bytes as u64 + 64).sum())?;
    source.reader.reading.solid_tiles += solids.count();
    let (mut walls, opaque, lights) = solids.finish();
    let below = source.reference(fields.get("below"), "screen", &shared.names).map_or("", |index| shared.names[index]);
    let floor = flooring.finish(&mut walls, below).into();
    layout.mood = Mood { lights, opaque, ..mood::read(source, fields) };
    mood::add_parallax(source, fields.get("parallax"), &mut layout)?;
    let music = source.text(fields.get("music")).or(shared.music);
    source.reader.copies.spend(music.map_or(0, str::len) as u64)?;
    let plan = ScreenPlan {
        scale: 1.0,
        name: table.key.to_owned(),
        was: source.texts(fields.get("was")).into_iter().flatten().map(str::to_owned).collect(),
        size,
        tile_size: cell,
        walls,
        scenery: Scenery::new(source.reader.files.folder(), layout),
        tile_data: tile_data.into(),
        floor,
        music: music.map(str::to_owned),
        edges: read_edges(source, fields.get("edges"), &shared.names),
        objects: entities::read(source, fields.get("entities"), shared)?,
        links: Vec::new(),
    };
    Ok(Screen { plan, start: map.start, at: table.key_at })
}

/// Adds the class and properties of the tiles of `map`, which is the further `layer` of that name if it is one.
fn add_tile_data(
    source: &mut Source,
    table: &mut TileTable,
    shared: &Shared,
    map: &TextMap,
    layer: Option<&str>,
) -> Result<()> {
    let kinds = &shared.legend.kinds;
    if kinds.iter().all(|kind| kind.class.is_empty() && kind.properties.is_empty()) {
        return Ok(());
    }
    let (name, mut numbers) = (layer.unwrap_or(""), vec![None; kinds.len()]);
    numbers[FLOOR as usize] = layer.map(|_| 0);
    let mut cells = Vec::with_capacity(map.kinds.len());
    for &index in &map.kinds {
        let (kind, number) = (&kinds[index as usize], &mut numbers[index as usize]);
        if number.is_none() {
            source.reader.copies.spend(weight(&kind.properties) + (name.len() + kind.class.len()) as u64)?;
        }
        cells.push(*number.get_or_insert_with(|| table.add(name, &kind.class, kind.properties.clone())));
    }
    table.add_layer(Vec2::ZERO, Vec2::splat(shared.legend.tile_size), map.columns as u32, &cells);
    Ok(())
}

/// The `map` that `table` must have.
fn read_map(source: &mut Source, table: &Node, map: Option<&Node>, shared: &Shared) -> Result<Option<TextMap>> {
    let Some(map) = map else {
        source.error(table.key_at, format!("{:?} needs a map = \"\"\" with rows of tiles \"\"\"", table.key));
        return Ok(None);
    };
    TextMap::read(source, map, &shared.legend, shared.tile_size)
}

/// The ways in `table` that lead to one of `screens`.
pub(super) fn read_edges(source: &mut Source, table: Option<&Node>, screens: &[&str]) -> Vec<Edge> {
    let fields = source.table(table, "edges", &Direction::ALL.map(Direction::name));
    let edge = |field: &Node| {
        let to = source.reference(Some(field), "screen", screens)?;
        Some(Edge { side: *Direction::ALL.iter().find(|side| side.name() == field.key)?, to, offset: 0.0 })
    };
    fields.0.iter().filter_map(edge).collect()
}
