//! LDtk's projects, from version 0.9 on.

mod entities;
mod int_grid;
mod level;
mod pictures;
mod tile_data;
mod tiles;

use super::import::{self, Draft, FARTHEST};
use super::json::Json;
use super::limits;
use super::reader::Reader;
use crate::base::{Direction, Error, Rect, Result, Vec2};
use crate::content::WorldPlan;
use entities::Links;
use std::collections::BTreeMap;
use std::path::Path;

/// Whether `json` is a project, or a level of one.
pub(super) fn is_ldtk(json: &Json) -> bool {
    ["jsonVersion", "__header__", "levels", "layerInstances"].iter().any(|key| json.get(key).exists())
}

/// Reads one project.
struct Importer<'r, 'a, 'j> {
    reader: &'r mut Reader<'a>,
    /// The project's file, which every path in it starts from.
    path: &'r Path,
    /// What the project defines once for all its levels, by kind and uid.
    definitions: BTreeMap<(&'static str, i64), &'j Json>,
    /// The project's own grid, in pixels.
    grid: u32,
    links: Links,
}

impl<'r, 'a, 'j> Importer<'r, 'a, 'j> {
    fn new(reader: &'r mut Reader<'a>, path: &'r Path, project: &'j Json) -> Self {
        let of_kind = |kind: &'static str| {
            let definitions = project.get("defs").get(kind).list().iter();
            definitions.filter_map(move |json| Some(((kind, json.get("uid").number()? as i64), json)))
        };
        let definitions = ["layers", "entities", "tilesets"].into_iter().flat_map(of_kind).collect();
        let grid = size(project, "defaultGridSize").unwrap_or(16);
        Importer { reader, path, definitions, grid, links: Links::default() }
    }

    /// The definition of `kind` whose uid is `uid`. If there is none, that is null.
    fn definition(&self, kind: &'static str, uid: &Json) -> &'j Json {
        uid.number().and_then(|uid| self.definitions.get(&(kind, uid as i64)).copied()).unwrap_or(Json::NULL)
    }

    /// The index in `draft` of the picture that the project calls `name`.
    fn picture(&mut self, draft: &mut Draft, name: &str) -> Result<u32> {
        let (file, _) = self.reader.picture(self.path, name, |error| error)?;
        Ok(draft.layout.add_picture(&file))
    }
}

/// Reads `project`, which is the file at `path`. The levels of all its worlds become screens.
pub(super) fn read(reader: &mut Reader, path: &Path, project: &Json) -> Result<WorldPlan> {
    if project.get("layerInstances").exists() {
        return Err(Error::new("this is one level of an LDtk project; open the project's .ldtk file instead"));
    }
    check_version(reader, path, project)?;
    let worlds: Vec<&Json> = [project].into_iter().chain(project.get("worlds").list()).collect();
    let levels = || worlds.iter().flat_map(|world| world.get("levels").list());
    limits::SCREENS.check(levels().count() as u64)?;
    let mut uses: BTreeMap<&str, u32> = BTreeMap::new();
    levels().for_each(|level| *uses.entry(name_of(level)).or_default() += 1);
    let mut importer = Importer::new(reader, path, project);
    let mut drafts = Vec::new();
    for world in &worlds {
        let first = drafts.len();
        for level in world.get("levels").list() {
            let name = match (name_of(level), world.get("identifier").text()) {
                (name, Some(world)) if uses[name] > 1 => format!("{world}/{name}"),
                (name, _) => name.to_owned(),
            };
            drafts.push(importer.read_level(level, &name, drafts.len())?);
        }
        join_levels(world, &mut drafts[first..], first);
    }
    importer.links.aim_teleporters(importer.reader, &mut drafts);
    import::finish(reader, drafts)
}

fn check_version(reader: &mut Reader, path: &Path, project: &Json) -> Result<()> {
    let version = project.get("jsonVersion").text().unwrap_or("");
    let mut numbers = version.split('.').map(str::parse::<u32>);
    let (Some(Ok(major)), Some(Ok(minor))) = (numbers.next(), numbers.next()) else { return Ok(()) };
    if !((0, 9)..=(1, 5)).contains(&(major, minor)) {
        reader
            .warn(path, format!("LDtk {version} saved this, and only 0.9 to 1.5 are known, so parts may be left out"));
    }
    Ok(())
}

/// Gives edges to the levels of `world`, which are `drafts` and begin at the screen `first`.
fn join_levels(world: &Json, drafts: &mut [Draft], first: usize) {
    let (levels, layout) = (world.get("levels").list(), world.get("worldLayout").text().unwrap_or(""));
    let mut next = Vec2::ZERO;
    let area = |(level, draft): (&Json, &Draft)| {
        let (at, step) = match layout {
            "LinearHorizontal" => (next, Vec2::new(draft.size.x, 0.0)),
            "LinearVertical" => (next, Vec2::new(0.0, draft.size.y)),
            _ => (point(level, ["worldX", "worldY"]), Vec2::ZERO),
        };
        next += step;
        (Rect::new(at, draft.size), level.get("worldDepth").number().unwrap_or(0.0) as i64)
    };
    let areas: Vec<(Rect, i64)> = levels.iter().zip(drafts.iter()).map(area).collect();
    let ids = |keys: [&str; 2], json: &Json| {
        [json.get(keys[0]).text().map(str::to_owned), json.get(keys[1]).number().map(|uid| uid.to_string())]
    };
    let indices: BTreeMap<String, usize> = (levels.iter().enumerate())
        .flat_map(|(index, level)| ids(["iid", "uid"], level).into_iter().flatten().map(move |id| (id, index)))
        .collect();
    for (index, mut edges) in import::edges_between(&areas).into_iter().enumerate() {
        // LDtk also counts as neighbours levels that overlap a little.
        for neighbour in levels[index].get("__neighbours").list() {
            let side = Direction::ALL.into_iter().find(|side| neighbour.get("dir").text() == Some(&side.name()[..1]));
            let to = ids(["levelIid", "levelUid"], neighbour).iter().flatten().find_map(|id| indices.get(id).copied());
            if let (Some(side), Some(to)) = (side, to.filter(|&to| to != index && edges.iter().all(|e| e.to != to))) {
                let edge = import::edge(areas[index].0, side, to, areas[to].0);
                let along = |area: Rect| if side.vector().x == 0.0 { area.size.x } else { area.size.y };
                if edge.offset < along(areas[index].0) && -edge.offset < along(areas[to].0) {
                    edges.push(edge);
                }
            }
        }
        edges.iter_mut().for_each(|edge| edge.to += first);
        drafts[index].edges = edges;
    }
}

fn name_of(level: &Json) -> &str {
    level.get("identifier").text().unwrap_or("Level")
}

/// A number of a usable size, or 0.
fn number(json: &Json) -> f32 {
    json.number().unwrap_or(0.0).clamp(-FARTHEST, FARTHEST) as f32
}

/// The point whose x and y are at `keys`.
fn point(table: &Json, keys: [&str; 2]) -> Vec2 {
    Vec2::new(number(table.get(keys[0])), number(table.get(keys[1])))
}

/// The first numbers of a list, with 0 for those that it lacks.
fn numbers<const N: usize>(list: &Json) -> [f32; N] {
    std::array::from_fn(|index| list.list().get(index).map_or(0.0, number))
}

/// The size at `key`, which `table` must have.
fn size(table: &Json, key: &str) -> Result<u32> {
    let size = table.get(key).number().filter(|&size| size >= 1.0);
    size.map(|size| size as u32).ok_or_else(|| Error::new(format!("{key:?} must be a number above 0")))
}
