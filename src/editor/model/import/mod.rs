//! Making a world of our own from a Tiled map or an LDtk project.

mod looks;

use crate::base::{Direction, Error, Result, Value, Vec2};
use crate::content::{ScreenPlan, WorldPlan};
use crate::formats::toml::spell;
use crate::formats::worlds::writing::free_symbols;
use crate::formats::worlds::writing::{Area, Cell, FLOOR, Grid, START};
use crate::game::Game;
use crate::sim::World;
use crate::space::Ground;
use looks::{Looks, Sheet};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// The text of a world that is as like the one at `path` as can be, and what it leaves out.
pub fn convert(game: &Game, path: &Path) -> Result<(String, Vec<String>)> {
    let (plan, _) = game.read_world(path, None).into_plan()?;
    let tile_size = plan.screens[plan.start_screen].tile_size.x.round().max(1.0);
    let mut writer =
        Writer { plan: &plan, world: game.world(), looks: Looks::new(tile_size), legend: Legend::default() };
    let screens = (0..plan.screens.len()).map(|index| writer.screen(index)).collect::<Result<String>>()?;
    let name = spell::escaped(&path.file_name().unwrap_or_default().to_string_lossy());
    let start = spell::text(&plan.screens[plan.start_screen].name);
    let mut text = format!("# Imported from {name}\nformat = 1\nstart = {start}\ntile_size = {tile_size}\n");
    if plan.scale() != 1.0 {
        text += &format!("scale = {}\n", plan.scale());
    }
    let rules = [
        plan.rules.spawning.map(|spawning| ("spawning", spawning.to_string())),
        plan.rules.defeats_to_win.map(|count| ("defeats_to_win", count.to_string())),
    ];
    let tilesets: Vec<_> = writer.looks.tilesets.iter().map(|set| (set.name.as_str(), set.spell())).collect();
    let tiles: Vec<_> = writer.legend.entries.iter().map(|(symbol, entry)| (symbol.as_str(), entry.clone())).collect();
    for (table, fields) in [("rules", rules.into_iter().flatten().collect()), ("tilesets", tilesets), ("tiles", tiles)]
    {
        if !fields.is_empty() {
            text += &format!("\n[{table}]\n{}", spell::lines(&fields));
        }
    }
    text += &screens;
    let check = game.read_world(&path.with_extension("toml"), Some(&text));
    if let (None, Some(problem)) = (check.plan, check.problems.last()) {
        return Err(Error::new(format!("this cannot be imported: {}", problem.error.message())).in_file(path));
    }
    Ok((text, writer.looks.left_out.into_iter().collect()))
}

/// The `[tiles]` that are being made.
#[derive(Default)]
struct Legend {
    /// Each symbol and its entry.
    entries: Vec<(String, String)>,
    /// The index of each entry.
    indices: BTreeMap<String, usize>,
}

impl Legend {
    /// The index of the entry with the keys in `look`, for a tile that is `ground`.
    fn index(&mut self, look: &str, ground: Ground) -> Result<usize> {
        let entry = match ground {
            Ground::Wall => format!("{{ {look}, solid = true }}"),
            Ground::Water => format!("{{ {look}, water = true }}"),
            Ground::Floor => format!("{{ {look} }}"),
        };
        if let Some(&index) = self.indices.get(&entry) {
            return Ok(index);
        }
        let symbol = free_symbols().nth(self.entries.len());
        let symbol = symbol.ok_or_else(|| Error::new("the map has too many kinds of tile for a world file"))?;
        self.indices.insert(entry.clone(), self.entries.len());
        self.entries.push((symbol.to_string(), entry));
        Ok(self.entries.len() - 1)
    }
}

/// Writes the screens, and gathers what they share.
struct Writer<'a> {
    plan: &'a WorldPlan,
    world: &'a World,
    looks: Looks,
    legend: Legend,
}

impl Writer<'_> {
    /// The tables of one screen.
    fn screen(&mut self, index: usize) -> Result<String> {
        let screen = &self.plan.screens[index];
        let size =
            [screen.size.x / screen.tile_size.x, screen.size.y / screen.tile_size.y].map(|n| (n.ceil() as i32).max(1));
        let start = (index == self.plan.start_screen).then(|| spot(screen, self.plan.start).map(|n| n.round() as i32));
        let start = start.map(|cell| Area::of_size(size).nearest(cell));
        let mut maps = self.maps(screen, size, start)?.into_iter();
        let mut fields = vec![("map", maps.next().unwrap_or_default().0)];
        fields.extend(screen.music.as_deref().map(|music| ("music", spell::text(music))));
        let edges = self.edges(screen);
        fields.extend((!edges.is_empty()).then(|| ("edges", spell::inline(&edges))));
        let entities = self.entities(screen);
        fields.extend((!entities.is_empty()).then(|| ("entities", format!("[\n{entities}]"))));
        let header = spell::dotted(&["screens", &screen.name]);
        let layer = |(map, above): (String, bool)| {
            format!("\n[[{header}.layers]]\n{}map = {map}\n", if above { "above = true\n" } else { "" })
        };
        Ok(format!("\n[{header}]\n{}{}", spell::lines(&fields), maps.map(layer).collect::<String>()))
    }

    /// Each map of a screen as a TOML text, and whether it is above the player.
    ///
    /// The topmost tile of a cell carries its wall, so that erasing a tree opens the way.
    fn maps(&mut self, screen: &ScreenPlan, size: Cell, start: Option<Cell>) -> Result<Vec<(String, bool)>> {
        if !screen.floor.is_empty() {
            self.looks.leave_out("The grounds and ledges of tiles, which can be painted again");
        }
        let mut sheets = self.looks.sheets(screen, size);
        let number = |[x, y]: Cell| (y * size[0] + x) as usize;
        let backdrop = self.looks.backdrop(screen);
        // The start is a tile of the screen's own map, so what lies there goes up a layer.
        let mut lifted = start.map(|cell| (number(cell), sheets[0].cells[number(cell)].take().unwrap_or(backdrop)));
        for layer in 1.. {
            let Some((cell, look)) = lifted else { break };
            if sheets.get(layer).is_none_or(|sheet| sheet.above) {
                sheets.insert(layer, Sheet::new(size, false));
            }
            lifted = sheets[layer].cells[cell].replace(look).map(|look| (cell, look));
        }
        sheets[0].cells.iter_mut().for_each(|cell| *cell = cell.or(Some(backdrop)));
        let mut kinds = vec![vec![None; number([0, size[1]])]; sheets.len()];
        let mut known = BTreeMap::new();
        for cell in Area::of_size(size).cells() {
            let mut ground = self.ground(screen, cell);
            for (layer, sheet) in sheets.iter().enumerate().rev() {
                let Some(look) = sheet.cells[number(cell)] else { continue };
                let ground = if sheet.above { Ground::Floor } else { std::mem::take(&mut ground) };
                let kind = match known.get(&(look, ground)) {
                    Some(&kind) => kind,
                    None => self.legend.index(self.looks.keys(look), ground)?,
                };
                known.insert((look, ground), kind);
                kinds[layer][number(cell)] = Some(kind);
            }
        }
        let map = |(layer, sheet): (usize, &Sheet)| {
            let symbol = |cell| match kinds[layer][number(cell)] {
                _ if layer == 0 && Some(cell) == start => START,
                kind => kind.map_or(FLOOR, |kind| &self.legend.entries[kind].0),
            };
            (Grid::of(size, symbol).spell(None), sheet.above)
        };
        Ok(sheets.iter().enumerate().map(map).collect())
    }

    /// What most of a tile is made of.
    fn ground(&mut self, screen: &ScreenPlan, [x, y]: Cell) -> Ground {
        let ratio = [screen.tile_size.x / screen.walls.cell_size().x, screen.tile_size.y / screen.walls.cell_size().y];
        let ratio = ratio.map(|ratio| (ratio.round() as i32).max(1));
        let parts = Area::of_size(ratio).moved_to([x * ratio[0], y * ratio[1]]);
        let count = |ground| parts.cells().filter(|&[x, y]| screen.walls.get(x, y) == ground).count() as i32;
        let (most, ground) = [Ground::Floor, Ground::Water, Ground::Wall]
            .map(|it| (count(it), it))
            .into_iter()
            .max()
            .unwrap_or_default();
        if most < ratio[0] * ratio[1] {
            self.looks.leave_out("Walls that are finer than a tile, which are now whole tiles or none");
        }
        ground
    }

    /// The first way off each side.
    fn edges(&mut self, screen: &ScreenPlan) -> Vec<(&'static str, String)> {
        let mut edges = Vec::new();
        for side in Direction::ALL {
            let ways: Vec<_> = screen.edges.iter().filter(|edge| edge.side == side).collect();
            if ways.len() > 1 || ways.iter().any(|edge| edge.offset != 0.0) {
                let what = format!("How {:?} meets its neighbours to the {}", screen.name, side.name());
                self.looks.leave_out(&format!("{what}: a side has one, and their corners line up"));
            }
            let nearest = ways.iter().min_by(|a, b| a.offset.abs().total_cmp(&b.offset.abs()));
            edges.extend(nearest.map(|edge| (side.name(), spell::text(&self.plan.screens[edge.to].name))));
        }
        edges
    }

    /// A line for each object of a type that the game has.
    fn entities(&mut self, screen: &ScreenPlan) -> String {
        let (known, unknown): (Vec<_>, Vec<_>) = screen.objects.iter().partition(|it| self.world.can_make(&it.class));
        for class in unknown.iter().map(|object| &object.class).collect::<BTreeSet<_>>() {
            let what = if class.is_empty() {
                "that have no type".to_owned()
            } else {
                format!("of the type {class:?}, which this game lacks")
            };
            self.looks.leave_out(&format!("Objects {what}"));
        }
        let mut lines = String::new();
        for object in known {
            let mut faults = self.world.faults(&object.class, &object.properties, true);
            let to = object
                .property("to")
                .and_then(Value::as_text)
                .filter(|_| self.world.link_key(&object.class).as_deref() == Some("to"));
            if let Some(to) = to.filter(|to| self.plan.screens.iter().all(|screen| screen.name != *to)) {
                self.looks.leave_out(&format!("The way to {to:?}, which is not among the imported screens"));
                faults.extend(["to", "to_at"].map(|key| (key.to_owned(), String::new())));
            }
            let mut fields = vec![
                ("type", spell::text(&object.class)),
                ("at", spell::value(&spell::spot(spot(screen, object.position)))),
            ];
            for (key, value) in spell::fields(&object.properties) {
                if faults.iter().any(|(bad, _)| bad == key) || fields.iter().any(|(taken, _)| *taken == key) {
                    self.looks.leave_out(&format!("The property {key:?} of {:?}", object.class));
                } else {
                    fields.push((key, value));
                }
            }
            if !object.name.is_empty()
                && fields.iter().all(|(key, _)| *key != "name")
                && self.world.fields(&object.class).iter().all(|(key, _)| key != "name")
            {
                fields.push(("name", spell::text(&object.name)));
            }
            lines += &format!("  {},\n", spell::inline(&fields));
        }
        lines
    }
}

/// The column and row of `position`.
fn spot(screen: &ScreenPlan, position: Vec2) -> [f64; 2] {
    [position.x / screen.tile_size.x, position.y / screen.tile_size.y].map(|along| f64::from(along) - 0.5)
}
