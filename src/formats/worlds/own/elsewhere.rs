//! A world whose screens are not typed in its file: those of `import`, or an `arena`.

use super::super::{ImportRules, LISTS, is_import, read_any};
use super::source::{Fields, Source};
use crate::base::{Error, Result, Vec2};
use crate::content::{ScreenPlan, WorldPlan};
use crate::formats::toml::Node;

/// In pixels. A square of that side has as many tiles as any screen may.
const LONGEST_ARENA: u32 = 32_768;

/// The world of the Tiled map or the LDtk project that `import` names.
pub(super) fn import(source: &mut Source, import: &Node) -> Result<WorldPlan> {
    let short = import.as_text().is_some();
    let keys = [&["file", "start_at", "links", "tile_shapes", "habits"][..], &LISTS.map(|(key, _)| key)].concat();
    let fields = source.table(Some(import).filter(|_| !short), "import", &keys);
    let file = if short { Some(import) } else { fields.get("file") };
    let at = file.map_or(import.key_at, |file| file.span.start);
    let name = file.and_then(Node::as_text);
    let name = name.ok_or_else(|| source.located(at, Error::new("import needs a file = \"town.tmx\"")))?;
    let rules = corrected(source, fields);
    let path = source.reader.files.find(source.path, name);
    let text = source.reader.files.named_text(&path, "map").map_err(|error| source.located(at, error))?;
    if !is_import(&text) {
        return Err(source.located(at, Error::new(format!("{name:?} is neither a Tiled map nor an LDtk project"))));
    }
    (source.reader.rules, source.reader.is_drawn_for_us) = (rules.into(), true);
    let own_path = std::mem::replace(&mut source.reader.path, path.clone());
    let plan = read_any(source.reader, &path, &text).map_err(|error| error.in_file(&path));
    source.reader.path = own_path;
    plan
}

/// The reader's rules with what `fields` correct, unless the command line has said otherwise.
fn corrected(source: &mut Source, fields: Fields) -> ImportRules {
    let mut rules = ImportRules::clone(&source.reader.rules);
    let (flags, habits) = (rules.flags.clone(), rules.habits());
    let field = |key: &str| fields.get(key).filter(|_| !flags.contains(&key));
    rules = rules.with_habits(source.flag(field("habits")).unwrap_or(habits || !flags.contains(&"habits")));
    for (key, mark) in LISTS {
        if let Some(names) = source.texts(field(key)) {
            rules = rules.with_names(mark, names);
        }
    }
    rules.tile_shapes = source.flag(field("tile_shapes")).unwrap_or(rules.tile_shapes);
    rules.start_at = source.spot(field("start_at")).or(rules.start_at);
    for link in source.entries(field("links")).0 {
        if let Some(map) = source.text(Some(link)) {
            rules = rules.with_link(&link.key, map);
        }
    }
    rules
}

/// A world of one open screen, whose width and height in pixels `size` gives.
pub(super) fn arena(source: &mut Source, size: &Node) -> Result<WorldPlan> {
    let Some([width, height]) = size.elements() else {
        let error = Error::new("\"arena\" must be a width and a height in pixels, such as [640, 360]");
        return Err(source.located(size.span.start, error));
    };
    let side = |side: &Node| source.document.whole(side, "a side of the arena", 16..=LONGEST_ARENA);
    let size = Vec2::new(side(width)? as f32, side(height)? as f32);
    Ok(WorldPlan::of(vec![ScreenPlan::arena(size, 1.0)], 0, size / 2.0))
}
