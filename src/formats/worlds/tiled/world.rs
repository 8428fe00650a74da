//! Tiled's `.world` files, which lay maps side by side.

use super::super::import::{self, Draft, FARTHEST};
use super::super::json::Json;
use super::super::limits;
use super::Importer;
use crate::base::{Error, Rect, Result, Vec2};
use std::path::Path;

impl Importer<'_, '_> {
    /// Reads every map of the world at `path`, and joins those that touch.
    pub fn read_world(&mut self, path: &Path, world: &Json) -> Result<Vec<Draft>> {
        let (maps, patterns) = (world.get("maps").list(), world.get("patterns").list());
        limits::SCREENS.check((maps.len() + patterns.len()) as u64)?;
        let mut places = Vec::new();
        for map in maps {
            let name = map.get("fileName").text().ok_or(Error::new("a map of the world has no \"fileName\""))?;
            places.push((self.reader.files.find(path, name), pair(map, ["x", "y"], 0.0)));
        }
        if !patterns.is_empty() {
            self.reader.warn(path, "the world's patterns are left out; list its maps one by one");
        }
        limits::SCREENS.check(places.len() as u64)?;
        let (mut drafts, mut areas) = (Vec::new(), Vec::new());
        for (file, at) in places {
            let map = self.open(&file, "map", |importer, root| importer.read_map(&file, root))?;
            areas.push((Rect::new(at + map.origin(), map.draft.size), 0));
            drafts.push(map.draft);
        }
        drafts.iter_mut().zip(import::edges_between(&areas)).for_each(|(draft, edges)| draft.edges = edges);
        Ok(drafts)
    }
}

/// The two numbers at `keys`, each `otherwise` if it is not there.
fn pair(table: &Json, keys: [&str; 2], otherwise: f64) -> Vec2 {
    let [x, y] = keys.map(|key| table.get(key).number().unwrap_or(otherwise).clamp(-FARTHEST, FARTHEST) as f32);
    Vec2::new(x, y)
}
