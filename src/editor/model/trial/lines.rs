//! Finding what a line of the file is about.

use crate::formats::toml::Node;
use crate::formats::worlds::writing::WorldText;

/// The path of the key that is written at a `line` and a `column`, counted from 1, or else of the last one before.
pub fn path_at(source: &WorldText, line: u32, column: u32) -> Vec<String> {
    let mut lines = source.text().split_inclusive('\n');
    let start: usize = lines.by_ref().take(line.saturating_sub(1) as usize).map(str::len).sum();
    let row = lines.next().unwrap_or_default().trim_end();
    // A section is placed at its bracket, which comes before its keys.
    let is_header = row.trim_start().starts_with('[');
    let along = row.char_indices().nth(column.saturating_sub(1) as usize).filter(|_| !is_header);
    last_before(source.root(), start + along.map_or(row.len(), |(offset, _)| offset)).map_or_else(Vec::new, |it| it.1)
}

/// Of the keys below `node`, where the last one that begins by `offset` does, and its path.
fn last_before(node: &Node, offset: usize) -> Option<(usize, Vec<String>)> {
    let found = node.children.iter().enumerate().filter_map(|(index, child)| {
        let own = (child.key_at <= offset).then_some((child.key_at, Vec::new()));
        let (at, mut path) = own.into_iter().chain(last_before(child, offset)).max_by_key(|it| it.0)?;
        path.insert(0, if node.elements().is_some() { index.to_string() } else { child.key.clone() });
        Some((at, path))
    });
    found.max_by_key(|it| it.0)
}
