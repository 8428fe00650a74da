//! One table of `[screens]`: its map and layers become walls and scenery.

use super::entities;
use super::legend::{FLOOR, Kind, Legend, Theme};
use super::source::Source;
use super::text_map::TextMap;
use super::trim::{self, Surface};
use crate::base::{Direction, Rect, Result, Vec2};
use crate::content::{Edge, ScreenPlan};
use crate::draw::{Art, Content, Layer, Layout, Scenery};
use crate::formats::toml::Node;
use crate::space::{Ground, Walls};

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
    let fields =
        source.table(Some(table), "a screen", &["map", "edges", "entities", "layers", "theme", "music", "was"]);
    let map = read_map(source, table, fields.get("map"), shared)?;
    let map = map.unwrap_or(TextMap { columns: 1, rows: 1, kinds: vec![FLOOR], start: None });
    let theme = Theme::read(source, fields.get("theme")).unwrap_or_else(|| shared.theme.clone());
    let cell = Vec2::splat(shared.tile_size as f32);
    let size = Vec2::new(map.columns as f32, map.rows as f32) * cell.x;
    source.reader.tiles.spend(shared.legend.kinds.len() as u64)?;
    let mut painter = Painter {
        kinds: &shared.legend.kinds,
        theme,
        columns: map.columns,
        walls: Walls::new(map.columns as u32, map.rows as u32, cell),
        layout: Layout { bounds: Rect::new(Vec2::ZERO, size), ..Layout::default() },
        numbers: vec![[0; 2]; shared.legend.kinds.len()],
    };
    painter.add_map(&map.kinds);
    for layer in source.list(fields.get("layers")) {
        let fields = source.table(Some(layer), "a layer", &["map", "name", "above"]);
        source.text(fields.get("name"));
        let above = source.flag(fields.get("above")).unwrap_or(false);
        match read_map(source, layer, fields.get("map"), shared)? {
            Some(TextMap { start: Some((_, at)), .. }) => source.error(at, "the @ belongs in the screen's own map"),
            Some(other) if (other.columns, other.rows) == (map.columns, map.rows) => {
                painter.add_layer(&other.kinds, above);
            }
            Some(TextMap { columns, rows, .. }) => {
                let sizes = format!("{columns} x {rows} tiles, but its screen is {} x {}", map.columns, map.rows);
                source.error(layer.span.start, format!("this layer is {sizes}; fill it up with \".\""));
            }
            None => {}
        }
    }
    let Painter { walls, layout, .. } = painter;
    let frames = layout.tiles.iter().map(|tile| match &tile.art {
        Art::Frames(frames) => size_of_val(&frames[..]),
        Art::Sprite(name) => name.len(),
        _ => 0,
    });
    source.reader.copies.spend(frames.map(|bytes| bytes as u64 + 64).sum())?;
    source.reader.reading.solid_tiles += (0..map.rows as i32)
        .map(|y| (0..map.columns as i32).filter(|&x| walls.get(x, y) == Ground::Wall).count())
        .sum::<usize>();
    let music = source.text(fields.get("music")).or(shared.music);
    source.reader.copies.spend(music.map_or(0, str::len) as u64)?;
    let plan = ScreenPlan {
        name: table.key.to_owned(),
        was: source.texts(fields.get("was")).into_iter().flatten().map(str::to_owned).collect(),
        size,
        tile_size: cell,
        walls,
        scenery: Scenery::new(source.reader.files.folder(), layout),
        music: music.map(str::to_owned),
        edges: read_edges(source, fields.get("edges"), &shared.names),
        objects: entities::read(source, fields.get("entities"), shared)?,
        links: Vec::new(),
    };
    Ok(Screen { plan, start: map.start, at: table.key_at })
}

/// The `map` that `table` must have.
fn read_map(source: &mut Source, table: &Node, map: Option<&Node>, shared: &Shared) -> Result<Option<TextMap>> {
    let Some(map) = map else {
        source.error(table.key_at, format!("{:?} needs a map = \"\"\" with rows of tiles \"\"\"", table.key));
        return Ok(None);
    };
    TextMap::read(source, map, &shared.legend, shared.tile_size)
}

fn read_edges(source: &mut Source, table: Option<&Node>, screens: &[&str]) -> Vec<Edge> {
    let fields = source.table(table, "edges", &Direction::ALL.map(Direction::name));
    let edge = |field: &Node| {
        let to = source.reference(Some(field), "screen", screens)?;
        Some(Edge { side: *Direction::ALL.iter().find(|side| side.name() == field.key)?, to, offset: 0.0 })
    };
    fields.0.iter().filter_map(edge).collect()
}

/// Turns grids of kinds into walls and layers.
struct Painter<'k> {
    kinds: &'k [Kind],
    theme: Theme,
    columns: usize,
    walls: Walls,
    layout: Layout,
    /// The number of each kind's tile, inside and at an edge, or 0 until it is used.
    numbers: Vec<[u32; 2]>,
}

impl Painter<'_> {
    /// Adds the screen's own map, with floor under whatever is see-through.
    fn add_map(&mut self, map: &[u32]) {
        let kinds = self.kinds;
        let lower = |&index: &u32| match &kinds[index as usize] {
            kind if kind.is_see_through() && kind.under != index => kind.under,
            _ => index,
        };
        let base: Vec<u32> = map.iter().map(lower).collect();
        self.paint(&base, |_| true, false);
        let surfaces: Vec<Surface> = kinds.iter().map(|kind| Surface::of(kind, &self.theme)).collect();
        let is_path = |cell: usize| surfaces[map[cell] as usize] == Surface::Path;
        self.paint(map, |cell| map[cell] != base[cell] && is_path(cell), false);
        let ground = |cell: usize| surfaces[if is_path(cell) { map[cell] } else { base[cell] } as usize];
        let ground: Vec<Surface> = (0..map.len()).map(ground).collect();
        trim::add(&mut self.layout, &ground, self.columns, self.walls.cell_size());
        self.paint(map, |cell| map[cell] != base[cell] && !is_path(cell), false);
        self.set_ground(map);
    }

    /// Adds a further layer, where `.` is nothing. One that is `above` the player stops nobody.
    fn add_layer(&mut self, map: &[u32], above: bool) {
        self.paint(map, |cell| map[cell] != FLOOR, above);
        if !above {
            self.set_ground(map);
        }
    }

    fn set_ground(&mut self, map: &[u32]) {
        for (y, row) in map.chunks(self.columns).enumerate() {
            for (x, &kind) in row.iter().enumerate() {
                if let Some(ground) = self.kinds[kind as usize].ground.filter(|_| kind != FLOOR) {
                    self.walls.set(x as i32, y as i32, ground);
                }
            }
        }
    }

    /// Adds a layer of the cells of `map` that are `shown`.
    fn paint(&mut self, map: &[u32], shown: impl Fn(usize) -> bool, above: bool) {
        let (kinds, cell_size) = (self.kinds, self.walls.cell_size());
        let kind_at = |cell: usize| map.get(cell).map(|&index| &kinds[index as usize]);
        let mut numbers = vec![0; map.len()];
        for cell in (0..map.len()).filter(|&cell| shown(cell)) {
            let kind = &kinds[map[cell] as usize];
            let edge = match kind.ground {
                Some(Ground::Wall) => kind.is_block() && !kind_at(cell + self.columns).is_some_and(|k| kind.joins(k)),
                Some(Ground::Water) => {
                    kind_at(cell.wrapping_sub(self.columns)).is_some_and(|over| over.ground != kind.ground)
                }
                _ => false,
            };
            let number = &mut self.numbers[map[cell] as usize][usize::from(edge)];
            if *number == 0 {
                let tile = kind.tile(&mut self.layout, &self.theme, cell_size.x, edge);
                *number = self.layout.add_tile(tile);
            }
            numbers[cell] = *number;
        }
        let content = Content::grid(&self.layout, Vec2::ZERO, cell_size, self.columns as u32, &numbers);
        self.layout.layers.extend(content.map(|content| Layer { above, ..Layer::new(content) }));
    }
}
