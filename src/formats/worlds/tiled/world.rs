//! Tiled's `.world` files, which lay maps side by side.

use super::super::import::{self, Draft, FARTHEST};
use super::super::json::Json;
use super::super::limits;
use super::Importer;
use crate::base::{CompactCollect, Error, Rect, Result, Vec2};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

impl Importer<'_, '_> {
    /// Reads every map of the world at `path`, and joins those that touch.
    pub fn read_world(&mut self, path: &Path, world: &Json) -> Result<Vec<Draft>> {
        let (maps, patterns) = (world.get("maps").list(), world.get("patterns").list());
        limits::SCREENS.check((maps.len() + patterns.len()) as u64)?;
        let mut places = Vec::new();
        for map in maps {
            let name = map.get("fileName").text().ok_or(Error::new("a map of the world has no \"fileName\""))?;
            if let Some(key) = ["x", "y"].iter().find(|key| map.get(key).exists() && map.get(key).number().is_none()) {
                self.reader.warn(path, format!("the {key:?} of the map {name:?} is not a number, so it is taken as 0"));
            }
            places.push((self.reader.files.find(path, name), pair(map, ["x", "y"], 0.0)));
        }
        let mut seen: BTreeSet<PathBuf> = places.iter().map(|(file, _)| file.clone()).compact_collect();
        let beside = if patterns.is_empty() { Vec::new() } else { self.reader.files.beside(path) };
        for pattern in patterns {
            match matches(pattern, &beside) {
                Ok(found) => places.extend(found.into_iter().filter(|(file, _)| seen.insert(file.clone()))),
                Err(error) => self.reader.warn(path, format!("a pattern is left out, as it cannot be used: {error}")),
            }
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

/// Those of `files` whose names fit `pattern`, each where the two numbers in its name put it.
fn matches(pattern: &Json, files: &[PathBuf]) -> Result<Vec<(PathBuf, Vec2)>, regex_lite::Error> {
    const LARGEST_PATTERN: usize = 1 << 14;
    let text = pattern.get("regexp").text().unwrap_or("");
    let regexp = regex_lite::RegexBuilder::new(text).size_limit(LARGEST_PATTERN).build()?;
    let step = pair(pattern, ["multiplierX", "multiplierY"], 1.0);
    let offset = pair(pattern, ["offsetX", "offsetY"], 0.0);
    let place = |file: &PathBuf| {
        let numbers = regexp.captures(file.file_name()?.to_str()?)?;
        let [x, y] = [1, 2].map(|group| numbers.get(group)?.as_str().parse::<i32>().ok());
        Some((file.clone(), offset + Vec2::new(x? as f32 * step.x, y? as f32 * step.y)))
    };
    Ok(files.iter().filter_map(place).collect())
}

/// The two numbers at `keys`, each `otherwise` if it is not there.
fn pair(table: &Json, keys: [&str; 2], otherwise: f64) -> Vec2 {
    let [x, y] = keys.map(|key| table.get(key).number().unwrap_or(otherwise).clamp(-FARTHEST, FARTHEST) as f32);
    Vec2::new(x, y)
}
