//! IntGrid layers: a number in each cell, which may stand for a wall or for water.

use super::super::habits::Mark;
use super::super::import::{Cover, Draft, Footprint, Shape};
use super::super::import_rules::Names;
use super::super::json::Json;
use super::super::limits;
use super::super::reader::Reader;
use super::level::LevelLayer;
use super::{Importer, size};
use crate::base::{Color, CompactCollect, Error, Rect, Result, Vec2};
use crate::draw::{Art, Content, Tile};
use crate::space::Ground;
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

/// One of the values that a layer's cells may have.
#[derive(Clone, Copy, Default)]
struct Meaning<'j> {
    name: &'j str,
    /// The name of the group that it is in.
    group: &'j str,
    color: Option<Color>,
}

impl Meaning<'_> {
    /// Whether `names` has it, by its name, its group or its number, which is `value`.
    fn is_among(self, value: u32, names: &Names) -> bool {
        names.has(self.name) || names.has(self.group) || names.has(&value.to_string())
    }
}

/// What the values of one layer stand for.
struct Meanings<'j> {
    values: BTreeMap<u32, Meaning<'j>>,
    /// Whether any value is a wall by its own name.
    names_walls: bool,
    /// Whether the layer's name marks it as walls.
    wall_layer: bool,
    /// Whether it marks the floor, so that its empty cells are walls, and whether it may in a level with no walls.
    is_floor: bool,
    may_be_floor: bool,
}

impl<'j> Importer<'_, '_, 'j> {
    /// Whether `layer` is an IntGrid that can hold walls.
    pub fn has_wall_values(&self, layer: &LevelLayer) -> bool {
        let meanings = self.meanings(layer);
        layer.json.get("__type").text() == Some("IntGrid")
            && (meanings.names_walls || meanings.wall_layer || meanings.is_floor)
    }

    /// Adds the walls and water of `layer`, whose level `has_walls` in some IntGrid or not.
    pub fn add_int_grid(&mut self, draft: &mut Draft, layer: &LevelLayer, has_walls: bool) -> Result<()> {
        let Json::Numbers(cells) = layer.json.get("intGridCsv") else { return Ok(()) };
        let (columns, rows) = (size(layer.json, "__cWid")?, size(layer.json, "__cHei")?);
        limits::check_screen(columns.into(), rows.into(), [layer.grid; 2])?;
        self.reader.tiles.spend(cells.len() as u64)?;
        if cells.len() != (columns * rows) as usize {
            let amount = if cells.len() < (columns * rows) as usize { "few" } else { "many" };
            let counts = format!("{}, where {columns} x {rows} needs {}", cells.len(), columns * rows);
            return Err(Error::new(format!("the layer {:?} has too {amount} tiles: {counts}", layer.name)));
        }
        let (meanings, cell) = (self.meanings(layer), Vec2::splat(layer.grid as f32));
        let (mut known, mut squares) = (BTreeMap::new(), Squares::default());
        let mut numbers = vec![0; cells.len()];
        let used = cells.iter().filter(|&&value| value != 0).count();
        let share = (cell.x / draft.tile_size.x).powi(2);
        draft.note_layer(layer.name, (used as f32 * share) as usize, true);
        // A floor that is not marked for sure must at least be a fair part of the level.
        let is_floor = meanings.is_floor || meanings.may_be_floor && !has_walls && 8 * used >= cells.len();
        if is_floor {
            draft.mark(Cover::Floor, format!("the IntGrid {:?}", layer.name));
        }
        for (index, &value) in (0..).zip(cells).filter(|&(_, &value)| value != 0) {
            let at = layer.offset + Vec2::new((index % columns) as f32, (index / columns) as f32) * cell.x;
            let (ground, number) = match known.entry(value) {
                Entry::Occupied(entry) => *entry.get(),
                Entry::Vacant(entry) => {
                    let name = meanings.values.get(&value).map_or("", |meaning| meaning.name);
                    draft.mark_start_tile(&self.reader.rules, Rect::new(at, cell), &[name], &[]);
                    *entry.insert(self.add_value(draft, layer, &meanings, value)?)
                }
            };
            if is_floor {
                squares.lay(self.reader, draft, Rect::new(at, cell), (Cover::Floor, Ground::Wall))?;
            }
            numbers[index as usize] = number;
            if ground != Ground::Floor {
                squares.lay(self.reader, draft, Rect::new(at, cell), (Cover::Walls, ground))?;
            }
        }
        let content = Content::grid(&draft.layout, layer.offset, cell, columns, &numbers);
        draft.layout.layers.extend(content.map(|content| layer.showing(content)));
        Ok(())
    }

    /// The ground of a value that a cell has, and the number of its look. A layer with no tileset is drawn in
    /// its values' colours, as LDtk shows it.
    fn add_value(
        &mut self,
        draft: &mut Draft,
        layer: &LevelLayer,
        all: &Meanings,
        value: u32,
    ) -> Result<(Ground, u32)> {
        let (meaning, rules) = (all.values.get(&value).copied().unwrap_or_default(), self.reader.rules.clone());
        let is_chosen = rules.of(Mark::WallValue).is_chosen || rules.of(Mark::WallLayer).is_chosen;
        let is_obstacle = !is_chosen && !all.names_walls && meaning.is_among(value, rules.of(Mark::Obstacle));
        let is_start = rules.habits() && rules.of(Mark::Start).has(meaning.name);
        let ground = if meaning.is_among(value, rules.of(Mark::WallValue)) || is_obstacle {
            Ground::Wall
        } else if meaning.is_among(value, rules.of(Mark::WaterValue)) {
            Ground::Water
        } else if !all.wall_layer
            || all.names_walls
            || all.is_floor
            || is_start
            || meaning.is_among(value, rules.of(Mark::FloorValue))
        {
            // A layer that names its walls has said that its other values are something else.
            Ground::Floor
        } else {
            Ground::Wall
        };
        let name = if meaning.name.is_empty() { value.to_string() } else { format!("{:?}", meaning.name) };
        let water = if ground == Ground::Water { " (as water)" } else { "" };
        let mark = format!("the value {name} of the IntGrid {:?}{water}", layer.name);
        self.reader.copies.spend(256 + mark.len() as u64)?;
        draft.wall_marks.extend((ground != Ground::Floor).then_some(mark));
        let drawn = layer.visible && !layer.json.get("__tilesetDefUid").exists();
        let area = Rect::new(Vec2::ZERO, Vec2::splat(layer.grid as f32));
        let tile = meaning.color.filter(|_| drawn).map(|color| Tile::new(Art::Fill(color), area));
        Ok((ground, tile.map_or(Ok(0), |tile| draft.add_tile(self.reader, tile))?))
    }

    fn meanings(&self, layer: &LevelLayer) -> Meanings<'j> {
        /// More values or groups than this are not looked at.
        const MOST: usize = 256;
        let (definition, rules) = (self.definition("layers", layer.json.get("layerDefUid")), self.reader.rules.clone());
        let name = |json: &'j Json| json.get("identifier").text().unwrap_or("");
        let uid = |json: &Json| json.number().map(|uid| uid as i64);
        let groups = definition.get("intGridValuesGroups").list().iter().take(MOST);
        let groups: BTreeMap<i64, &str> = groups.filter_map(|g| Some((uid(g.get("uid"))?, name(g)))).compact_collect();
        let meaning = |(place, json): (u32, &'j Json)| {
            let group = uid(json.get("groupUid")).and_then(|uid| groups.get(&uid)).copied().unwrap_or("");
            let color = json.get("color").text().and_then(Color::from_hex);
            (json.get("value").number().map_or(place, |value| value as u32), Meaning { name: name(json), group, color })
        };
        let values = definition.get("intGridValues").list().iter().take(MOST);
        let values: BTreeMap<u32, Meaning> = (1..).zip(values).map(meaning).compact_collect();
        let is_wall = |name: &str| rules.of(Mark::WallValue).has_plainly(name);
        let names_walls =
            values.iter().any(|(value, it)| is_wall(it.name) || is_wall(it.group) || is_wall(&value.to_string()));
        let wall_layer = rules.of(Mark::WallLayer).has(layer.name);
        let is = |mark: Mark| rules.of(mark).has(layer.name) || values.values().any(|it| rules.of(mark).has(it.name));
        let is_open = |it: &Meaning| rules.of(Mark::FloorValue).has(it.name);
        let has_walls = values.iter().any(|(&value, it)| it.is_among(value, rules.of(Mark::WallValue)));
        // A wall layer that has only floor to paint leaves its walls blank.
        let is_all_open = wall_layer && rules.habits() && !values.is_empty() && values.values().all(is_open);
        let is_floor = is(Mark::FloorGrid) && (rules.of(Mark::FloorGrid).is_chosen || !has_walls && !wall_layer)
            || is_all_open && !rules.of(Mark::FloorGrid).is_chosen;
        let may_be_floor = is(Mark::LikelyFloorGrid) && !has_walls && !rules.of(Mark::FloorGrid).is_chosen;
        Meanings { values, names_walls, wall_layer, is_floor, may_be_floor }
    }
}

/// Lays squares of one size as walls or water. Those that lie alike on the screen's grid share a footprint.
#[derive(Default)]
pub(super) struct Squares(BTreeMap<[u32; 2], Footprint>);

impl Squares {
    /// Makes `ground` of `square`, for a layer that has it as `cover`.
    pub fn lay(
        &mut self,
        reader: &mut Reader,
        draft: &mut Draft,
        square: Rect,
        (cover, ground): (Cover, Ground),
    ) -> Result<()> {
        let tile = draft.tile_size.x;
        let cell = Vec2::new((square.top_left.x / tile).floor(), (square.top_left.y / tile).floor());
        let within = square.top_left - cell * tile;
        let footprint = match self.0.entry([within.x.to_bits(), within.y.to_bits()]) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                reader.copies.spend(512)?;
                let shape = Shape::rect(Rect::new(within, square.size));
                entry.insert(draft.walls.footprint(&[shape], &mut reader.shape_cells)?)
            }
        };
        draft.maker(cover).lay(footprint, [cell.x as i32, cell.y as i32], ground, &mut reader.shape_cells)
    }
}
