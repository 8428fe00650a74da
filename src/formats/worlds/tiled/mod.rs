//! Tiled's maps, tilesets, templates and worlds, in XML and JSON.

mod cells;
mod element;
mod layers;
mod linked;
mod map;
mod object;
mod object_layer;
mod project;
mod properties;
mod tile_layer;
mod tileset;
mod world;

use super::import::{self, FARTHEST};
use super::json::Json;
use super::limits;
use super::reader::Reader;
use crate::base::{CompactSort, Error, Result, Vec2};
use crate::content::WorldPlan;
use element::{Element, Tree};
use object::Object;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use tileset::{Tileset, Tilesets};

/// Reads the XML map in `text`, which is the file at `path`.
pub(super) fn read_xml(reader: &mut Reader, path: &Path, text: &str) -> Result<WorldPlan> {
    let mut importer = Importer::new(reader);
    let mut drafts = vec![importer.read_map(path, Tree::parse(text)?.root("map")?)?.draft];
    importer.read_linked(&mut drafts);
    import::finish(reader, drafts)
}

/// Reads the map or the world in `json`, which is the file at `path`.
pub(super) fn read_json(reader: &mut Reader, path: &Path, json: Json) -> Result<WorldPlan> {
    let mut importer = Importer::new(reader);
    let has = |key: &str| json.get(key).exists();
    let mut drafts = if json.get("type").text() == Some("world") || has("maps") || has("patterns") {
        importer.read_world(path, &json)?
    } else if has("type") || has("layers") {
        vec![importer.read_map(path, Tree::Json(json).root("map")?)?.draft]
    } else {
        return Err(Error::new("this JSON is neither a Tiled map, a Tiled world nor an LDtk project"));
    };
    importer.read_linked(&mut drafts);
    import::finish(reader, drafts)
}

/// Reads the files of one world, each of them once.
struct Importer<'r, 'a> {
    reader: &'r mut Reader<'a>,
    tilesets: BTreeMap<PathBuf, Rc<Tileset>>,
    tileset_count: usize,
    classes: project::Classes,
    templates: BTreeMap<PathBuf, Rc<Object>>,
    /// The files that are being read, each named by the one before.
    open: Vec<PathBuf>,
}

impl<'r, 'a> Importer<'r, 'a> {
    fn new(reader: &'r mut Reader<'a>) -> Self {
        let classes = project::Classes::find(reader);
        Importer {
            reader,
            classes,
            tilesets: BTreeMap::new(),
            tileset_count: 0,
            templates: BTreeMap::new(),
            open: Vec::new(),
        }
    }

    /// Reads the file at `path`, which holds a `kind`, with `read`. A file that cannot be opened is the fault of
    /// the one that names it, so that error is left without a place.
    fn open<T>(&mut self, path: &Path, kind: &str, read: impl FnOnce(&mut Self, Element) -> Result<T>) -> Result<T> {
        if self.open.iter().any(|open| open == path) {
            return Err(Error::new(format!("the {kind} \"{}\" includes itself", path.display())));
        }
        limits::INCLUDES.check(self.open.len() as u64 + 1)?;
        let text = self.reader.files.named_text(path, kind)?;
        let invalid = |error: Error| Error::new(format!("invalid {kind}: {}", error.in_file(path)));
        let tree = Tree::parse(&text).map_err(invalid)?;
        self.open.push(path.to_owned());
        let result = read(self, tree.root(kind).map_err(invalid)?);
        self.open.pop();
        result.map_err(|error| error.in_file(path))
    }

    /// The tilesets of the map or template `holder`, which is the top of the file at `path`.
    fn read_tilesets(&mut self, path: &Path, holder: Element) -> Result<Tilesets> {
        let mut nodes = holder.children("tileset", "tilesets");
        if let Element::Json(_) = holder {
            nodes.extend(holder.child("tileset"));
        }
        limits::PICTURES.check(nodes.len() as u64)?;
        let mut tilesets = Vec::new();
        for node in nodes {
            tilesets.push((node.count("firstgid")?.unwrap_or(1), self.tileset(path, node)?));
        }
        tilesets.compact_sort_by_key(|(first, _)| *first);
        Ok(Tilesets(tilesets))
    }

    /// The tileset that `node` holds or names.
    fn tileset(&mut self, path: &Path, node: Element) -> Result<Rc<Tileset>> {
        let Some(source) = node.text("source") else { return self.read_tileset(path, node) };
        let file = self.reader.files.find(path, source);
        if let Some(known) = self.tilesets.get(&file) {
            return Ok(known.clone());
        }
        let tileset = self.open(&file, "tileset", |importer, root| importer.tileset(&file, root));
        let tileset = tileset.map_err(|error| node.place(error))?;
        self.tilesets.insert(file, tileset.clone());
        Ok(tileset)
    }

    /// The template of the object `node`, or a blank object if it has none.
    fn template_of(&mut self, path: &Path, node: Element) -> Result<Rc<Object>> {
        let Some(name) = node.text("template") else { return Ok(Rc::default()) };
        let file = self.reader.files.find(path, name);
        if let Some(known) = self.templates.get(&file) {
            return Ok(known.clone());
        }
        let template = self.open(&file, "template", |importer, root| {
            let object = root.child("object").ok_or_else(|| root.error("invalid template: it has no object"))?;
            let (tilesets, base) = (importer.read_tilesets(&file, root)?, importer.template_of(&file, object)?);
            importer.read_object(&file, object, &tilesets, &base).map(Rc::new)
        });
        let template = template.map_err(|error| node.place(error))?;
        self.templates.insert(file, template.clone());
        Ok(template)
    }

    /// The number of `key`, if it is there. One that cannot be used is left out, with a warning.
    fn number(&mut self, path: &Path, node: Element, key: &str) -> Option<f32> {
        let number = node.number(key)?;
        let usable = number.abs() <= FARTHEST;
        if !usable {
            let typed = node.text(key).map_or(format!("{number:e}"), str::to_owned);
            self.reader.warn(path, format!("{key} = {typed:?} is left out, as it is not a number of a usable size"));
        }
        usable.then_some(number as f32)
    }

    /// The point whose x and y are at `keys`, each 0 if it is not there.
    fn point(&mut self, path: &Path, node: Element, keys: [&str; 2]) -> Vec2 {
        let [x, y] = keys.map(|key| self.number(path, node, key).unwrap_or(0.0));
        Vec2::new(x, y)
    }
}
