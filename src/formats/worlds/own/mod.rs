//! Our own world file, in TOML.

#[cfg(all(feature = "editor", not(target_arch = "wasm32")))]
pub(super) mod again;
mod autotile;
mod catalog;
mod cuts;
mod elsewhere;
mod entities;
mod grounds;
mod kind;
mod legend;
mod mood;
mod painter;
mod rows;
mod screen;
mod solids;
mod source;
mod text_map;
mod tilesets;
mod trim;

#[cfg(all(feature = "editor", not(target_arch = "wasm32")))]
pub(crate) use autotile::terrains;
pub(crate) use legend::THEMES;
pub(crate) use text_map::symbols;

use super::reader::Reader;
use super::{limits, start};
use crate::base::{CompactSort, Error, Result, Vec2};
use crate::content::{RuleSettings, WorldPlan};
use crate::formats::toml::{Document, Node};
use legend::Legend;
use screen::{Screen, Shared};
use source::Fields;
use source::Source;
use std::path::Path;

/// The newest version of the format, which is the one that this release writes.
const FORMAT: u32 = 1;

const KEYS: &[&str] = &[
    "format",
    "start",
    "tile_size",
    "scale",
    "theme",
    "music",
    "ambient",
    "weather",
    "transition",
    "rules",
    "game",
    "ui",
    "player",
    "types",
    "items",
    "weathers",
    "grounds",
    "effects",
    "loot",
    "quests",
    "renamed",
    "tilesets",
    "tiles",
    "screens",
    "import",
    "arena",
];

/// A way to read `[screens]`, given the top of the file.
type ScreenReader<'r> = &'r mut dyn FnMut(&mut Source, Fields) -> Result<WorldPlan>;

/// Reads `text`, which is the file at `path`. Only what hides the rest of the file ends the reading.
pub(super) fn read(reader: &mut Reader, path: &Path, text: &str) -> Result<WorldPlan> {
    check_size(text)?;
    read_document(reader, path, Document::parse(text)?, &mut read_screens)
}

/// Refuses a text that would take too much memory.
fn check_size(text: &str) -> Result<()> {
    limits::OWN_FILE_BYTES.check(text.len() as u64)?;
    limits::TOML_WORDS.check(count_words(text))
}

/// Reads a text that has been parsed.
fn read_document(reader: &mut Reader, path: &Path, document: Document, screens: ScreenReader) -> Result<WorldPlan> {
    let mut source = Source::new(reader, path, &document);
    let plan = read_world(&mut source, document.root(), screens);
    reader.reading.document = Some(document);
    reader.reading.problems.compact_sort_by_key(|problem| problem.error.line());
    plan
}

fn read_world(source: &mut Source, root: &Node, screens: ScreenReader) -> Result<WorldPlan> {
    check_format(source)?;
    let top = source.table(Some(root), "a world", KEYS);
    let rules = source.table(top.get("rules"), "[rules]", &["spawning", "defeats_to_win"]);
    let rules = RuleSettings {
        spawning: source.flag(rules.get("spawning")),
        defeats_to_win: source.whole(rules.get("defeats_to_win"), 0..=u32::MAX),
    };
    if !source.reader.has_rows {
        rows::read(source, top)?;
        catalog::read(source, top)?;
        rows::check_references(source, top);
        mood::read_weathers(source, top.get("weathers"))?;
    }
    let usual = mood::read(source, top);
    let scale = read_scale(source, top);
    let mut plan = read_any_screens(source, top, screens)?;
    scale.into_iter().for_each(|scale| plan.set_scale(scale));
    source.reader.copies.spend((usual.weather.as_ref().map_or(0, String::len) * plan.screens.len()) as u64)?;
    plan.screens.iter_mut().for_each(|screen| screen.scenery.mood_mut().fall_back_on(&usual));
    Ok(WorldPlan { rules, ..plan })
}

/// The scale that the command line or else the file asks for. What is read from now on goes by it.
fn read_scale(source: &mut Source, top: Fields) -> Option<f32> {
    let own = top.get("scale").and_then(|field| source.number(field, crate::content::SCALES));
    let rules = &source.reader.rules;
    let scale = rules.scale.filter(|_| rules.flags.contains(&"scale")).or(own)?;
    source.reader.rules = super::ImportRules::clone(rules).with_scale(scale).into();
    source.reader.scale = scale;
    Some(scale)
}

/// The world of `[screens]`, `import` or `arena`.
fn read_any_screens(source: &mut Source, top: Fields, screens: ScreenReader) -> Result<WorldPlan> {
    let mut given = ["screens", "import", "arena"].into_iter().filter_map(|key| top.get(key));
    let mut plan = match (given.next(), given.next()) {
        (Some(first), Some(second)) => {
            let message = format!("a world has either {:?} or {:?}; take one of them out", first.key, second.key);
            return Err(source.located(second.key_at, Error::new(message)));
        }
        (Some(import), _) if import.key == "import" => elsewhere::import(source, import)?,
        (Some(size), _) if size.key == "arena" => elsewhere::arena(source, size)?,
        _ => return screens(source, top),
    };
    for field in ["start", "tile_size", "theme", "tilesets", "tiles"].into_iter().filter_map(|key| top.get(key)) {
        source.error(field.key_at, format!("{:?} is only for screens that are typed in this file", field.key));
    }
    let music = source.text(top.get("music"));
    source.reader.copies.spend((music.map_or(0, str::len) * plan.screens.len()) as u64)?;
    plan.screens.iter_mut().for_each(|screen| screen.music = music.map(str::to_owned));
    Ok(plan)
}

/// The world of `[screens]`.
fn read_screens(source: &mut Source, top: Fields) -> Result<WorldPlan> {
    let (shared, tables) = read_shared(source, top)?;
    let screens = tables.iter().map(|table| screen::read(source, table, &shared)).collect::<Result<_>>()?;
    Ok(plan_of(source, top, &shared, screens))
}

/// What the top of the file says for all screens, and their tables, of which there is at least one.
fn read_shared<'t>(source: &mut Source, top: Fields<'t>) -> Result<(Shared<'t>, &'t [Node])> {
    let tile_size = source.whole(top.get("tile_size"), 1..=limits::TILE_SIDE.most as u32).unwrap_or(16);
    let tilesets = tilesets::read(source, top.get("tilesets"), tile_size)?;
    let tables = source.entries(top.get("screens")).0;
    limits::SCREENS.check(tables.len() as u64)?;
    let shared = Shared {
        names: tables.iter().map(|table| &*table.key).collect(),
        legend: Legend::read(source, top.get("tiles"), &tilesets, tile_size),
        tile_size,
        theme: legend::Theme::read(source, top.get("theme")).unwrap_or_default(),
        music: source.text(top.get("music")),
    };
    if tables.is_empty() {
        let error = Error::new("the world has no screen; add one, such as [screens.meadow], with a map");
        return Err(source.located(source.document.text().trim_end().len(), error));
    }
    Ok((shared, tables))
}

/// The world that `screens` make.
fn plan_of(source: &mut Source, top: Fields, shared: &Shared, screens: Vec<Screen>) -> WorldPlan {
    source.screen = None;
    source.reader.reading.starts = screens.iter().map(|screen| Some(screen.start?.0)).collect();
    check_former_names(source, &screens);
    let (start_screen, start) = find_start(source, top.get("start"), &shared.names, &screens);
    WorldPlan::of(screens.into_iter().map(|screen| screen.plan).collect(), start_screen, start)
}

/// Reports each former name that two screens lay claim to.
fn check_former_names(source: &mut Source, screens: &[Screen]) {
    let mut heirs = std::collections::BTreeMap::new();
    for Screen { plan, at, .. } in screens {
        for former in &plan.was {
            if let Some(other) = heirs.insert(former, &plan.name).filter(|&other| *other != plan.name) {
                let both = format!("both {other:?} and {:?} say that they were {former:?}", plan.name);
                source.error(*at, format!("{both}; keep it in the `was` of the one where a saved player should be"));
            }
        }
    }
}

/// Refuses a newer file outright, as its other keys may mean anything.
fn check_format(source: &mut Source) -> Result<()> {
    match source.document.format() {
        Ok(Some((format, at))) if format > FORMAT => {
            let message = format!(
                "format {format} is newer than this release, which reads format {FORMAT}; update adventure to open it"
            );
            return Err(source.located(at, Error::new(message)));
        }
        Ok(Some(_)) => {}
        Ok(None) => {
            source.error(0, format!("the file does not say its format; begin it with the line: format = {FORMAT}"));
        }
        Err(error) => source.reader.report(super::Problem::error(error)),
    }
    Ok(())
}

/// The screen that `start` names or else the one with an `@`, and the spot on it.
fn find_start(source: &mut Source, start: Option<&Node>, names: &[&str], screens: &[Screen]) -> (usize, Vec2) {
    let mut marked = screens.iter().enumerate().filter_map(|(index, screen)| Some((index, screen.start?.1)));
    let (first, second) = (marked.next(), marked.next());
    if let (None, Some((first, _)), Some((second, at))) = (start, first, second) {
        let (first, second) = (names[first], names[second]);
        source.error(at, format!("both {first:?} and {second:?} have an @; choose one with: start = {first:?}"));
    }
    let index = source.reference(start, "screen", names).or(first.map(|(index, _)| index)).unwrap_or(0);
    let Screen { plan, start: marked, at } = &screens[index];
    if let Some((spot, _)) = marked {
        return (index, *spot);
    }
    source.screen = Some(plan.name.clone());
    let floor = start::open_floor(&plan.walls, |_| true);
    match floor {
        Some(_) => source.warn(*at, format!("{:?} has no @, so the player starts on open floor", plan.name)),
        None => source.error(*at, format!("{:?} has no @ and no floor for the player to start on", plan.name)),
    }
    (index, floor.unwrap_or(plan.size / 2.0))
}

/// How many words, marks and lines `text` has outside its strings, since the parser takes memory for each.
fn count_words(text: &str) -> u64 {
    let (mut rest, mut count) = (text.as_bytes(), 0);
    while let [first, after @ ..] = rest {
        let end: &[u8] = match first {
            b'"' | b'\'' if after.starts_with(&[*first; 2]) => &rest[..3],
            b'"' | b'\'' => &rest[..1],
            b'#' => b"\n",
            _ => &[],
        };
        let ends_word = first.is_ascii_alphanumeric() && !after.first().is_some_and(u8::is_ascii_alphanumeric);
        count += u64::from(ends_word || first.is_ascii_punctuation() || *first == b'\n');
        rest = &rest[end.len().max(1)..];
        while !end.is_empty() && !rest.is_empty() {
            if rest[0] == end[0] && rest.starts_with(end) || end.len() == 1 && rest[0] == b'\n' {
                rest = &rest[end.len()..];
                break;
            }
            rest = &rest[if *first == b'"' && rest[0] == b'\\' { rest.len().min(2) } else { 1 }..];
        }
    }
    count
}
