//! A map that is typed as rows of characters.

use super::super::limits;
use super::legend::{FLOOR, Legend, START};
use super::source::Source;
use crate::base::{CompactSort, Result, Vec2};
use crate::formats::toml::Node;
use std::collections::BTreeSet;

/// The kinds of tile in a map, row by row.
pub(super) struct TextMap {
    pub columns: usize,
    pub rows: usize,
    pub kinds: Vec<u32>,
    /// The centre of the tile with the `@`, and where that is in the file.
    pub start: Option<(Vec2, usize)>,
}

/// One row without the spaces round it.
struct Row<'t> {
    text: &'t str,
    /// Where it begins in the file, unless escapes hide that.
    at: Option<usize>,
    length: usize,
}

impl TextMap {
    /// Reads the map in `field`, whose tiles are `size` pixels wide. What is at fault in it becomes floor.
    pub fn read(source: &mut Source, field: &Node, legend: &Legend, size: u32) -> Result<Option<TextMap>> {
        let Some(text) = source.text(Some(field)) else { return Ok(None) };
        let rows = split_rows(text, source.document.text(), field);
        let Some(columns) = usual_length(&rows) else {
            source.error(field.span.start, "the map has no tiles; type a row such as #.@.#");
            return Ok(None);
        };
        limits::check_screen(columns as u64, rows.len() as u64, [size; 2])
            .and_then(|()| source.reader.tiles.spend((columns * rows.len()) as u64))
            .map_err(|error| source.located(field.span.start, error))?;
        let mut map = TextMap { columns, rows: rows.len(), kinds: vec![FLOOR; columns * rows.len()], start: None };
        let mut reported = BTreeSet::new();
        for (y, row) in rows.iter().enumerate() {
            let place = |offset: usize| row.at.map_or(field.span.start, |at| at + offset);
            let centre = |x: usize| Vec2::new(x as f32 + 0.5, y as f32 + 0.5) * size as f32;
            if row.length != columns && !source.reader.is_swamped() {
                source.position = Some(centre(0));
                let message = format!("this row has {} tiles, but the others have {columns}", row.length);
                source.error(place(0), format!("{message}; make them all as long"));
            }
            for (x, (offset, symbol)) in symbols(row.text).take(columns).enumerate() {
                match legend.index(symbol) {
                    Some(START) if map.start.is_none() => map.start = Some((centre(x), place(offset))),
                    Some(kind) if kind != START => map.kinds[y * columns + x] = kind,
                    fault if !source.reader.is_swamped() && reported.insert(symbol) => {
                        source.position = Some(centre(x));
                        let twice = "the map has more than one @; the player starts in one place";
                        source.error(place(offset), fault.map_or_else(|| legend.unknown(symbol), |_| twice.into()));
                    }
                    _ => {}
                }
            }
        }
        source.position = None;
        Ok(Some(map))
    }
}

/// The rows of `text`, which is the value of `field` in `file`.
fn split_rows<'t>(text: &'t str, file: &str, field: &Node) -> Vec<Row<'t>> {
    let raw = file.get(field.span.clone()).unwrap_or("");
    let quotes = if raw.starts_with("\"\"\"") || raw.starts_with("'''") { 3 } else { 1 };
    let mut searched = Some(quotes);
    let row = |text: &'t str| {
        let found = searched.and_then(|from| {
            let rest = raw.get(from..)?;
            rest.trim_start().starts_with(text).then(|| from + rest.len() - rest.trim_start().len())
        });
        searched = found.map(|at| at + text.len());
        let length = if text.is_ascii() { text.len() } else { symbols(text).count() };
        Row { text, at: found.map(|at| field.span.start + at), length }
    };
    let most = limits::SCREEN_SIDE.most as usize + 1;
    text.lines().map(str::trim).filter(|line| !line.is_empty()).take(most).map(row).collect()
}

/// The length that most rows have, so that the odd one out is the one at fault.
fn usual_length(rows: &[Row]) -> Option<usize> {
    let mut lengths: Vec<usize> = rows.iter().map(|row| row.length).collect();
    lengths.compact_sort();
    lengths.chunk_by(|a, b| a == b).max_by_key(|same| same.len()).map(|same| same[0])
}

/// The characters of `text` as a reader counts them, each with its offset. An accent or a joined emoji is not
/// a character of its own.
pub(crate) fn symbols(text: &str) -> impl Iterator<Item = (usize, &str)> {
    const JOINER: char = '\u{200d}';
    let attaches = |c: char| {
        matches!(c, '\u{300}'..='\u{36f}' | '\u{20e3}' | '\u{1f3fb}'..='\u{1f3ff}' | JOINER) || is_selector(c)
    };
    let mut chars = text.char_indices().peekable();
    std::iter::from_fn(move || {
        let (start, mut last) = chars.next()?;
        while let Some((_, next)) = chars.next_if(|&(_, next)| attaches(next) || last == JOINER) {
            last = next;
        }
        Some((start, &text[start..chars.peek().map_or(text.len(), |&(end, _)| end)]))
    })
}

/// `symbol` without the invisible marks that some keyboards add to an emoji.
pub(super) fn plain_symbol(symbol: &str) -> String {
    symbol.chars().filter(|&c| !is_selector(c)).collect()
}

fn is_selector(c: char) -> bool {
    matches!(c, '\u{fe0e}' | '\u{fe0f}')
}
