//! Parsing only the stretch of a text that has changed. [`Document::parse`] is the plain way, which this agrees with.
//!
//! A value means the same wherever it stands, and so does a run of whole sections. So the smallest of those that
//! holds the change is parsed alone, and takes the place of what it was. In any doubt the whole text is parsed.

use super::{Document, Form, Node, spell};
use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

/// A value that lies deeper than this is near the parser's limit on nesting, which counts from the top of the file.
const DEEPEST: usize = 24;

/// A stretch of one text, in whose place another text has something else.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub old: Range<usize>,
    /// How many bytes longer the other text is.
    by: isize,
}

impl Change {
    /// What is left of `old` without the beginning and the end that it shares with `new`.
    pub fn between(old: &str, new: &str) -> Change {
        /// So many bytes are compared at once.
        const BLOCK: usize = 256;
        let (a, b) = (old.as_bytes(), new.as_bytes());
        let same = BLOCK * a.chunks_exact(BLOCK).zip(b.chunks_exact(BLOCK)).take_while(|(a, b)| a == b).count();
        let start =
            old.floor_char_boundary(same + a[same..].iter().zip(&b[same..]).take_while(|(a, b)| a == b).count());
        let (a, b) = (&a[start..], &b[start..]);
        let same = BLOCK * a.rchunks_exact(BLOCK).zip(b.rchunks_exact(BLOCK)).take_while(|(a, b)| a == b).count();
        let same = same + a.iter().rev().zip(b.iter().rev()).skip(same).take_while(|(a, b)| a == b).count();
        Change { old: start..old.ceil_char_boundary(old.len() - same), by: new.len() as isize - old.len() as isize }
    }

    /// The stretch in the other text.
    pub fn new_stretch(&self) -> Range<usize> {
        self.old.start..self.old.end.wrapping_add_signed(self.by)
    }

    /// Where the byte `at`, which is not inside the stretch, is afterwards.
    fn place(&self, at: usize) -> usize {
        if at >= self.old.end { at.wrapping_add_signed(self.by) } else { at }
    }

    /// `node` as it is afterwards, if all of it is on one side of the stretch.
    fn untouched(&self, node: &Node) -> Option<Node> {
        let extent = node.extent();
        let is_after = extent.start >= self.old.end;
        (is_after || extent.end <= self.old.start).then(|| node.moved(if is_after { self.by } else { 0 }))
    }

    /// Whether all of `node` is in the stretch.
    fn holds(&self, node: &Node) -> bool {
        let extent = node.extent();
        self.old.start <= extent.start && extent.end <= self.old.end
    }

    /// `node`, whose own key is not in the stretch, as it is afterwards with these `children`.
    fn with_children(&self, node: &Node, children: impl IntoIterator<Item = Node>) -> Node {
        let (key_at, span) = (self.place(node.key_at), self.place(node.span.start)..self.place(node.span.end));
        Node { key: node.key.clone(), key_at, span, form: node.form.clone(), children: children.into_iter().collect() }
    }
}

impl Document {
    /// What [`Document::parse`] makes of `text`, if that can be told from the stretch where it differs from this one.
    pub fn parse_again(&self, text: &str) -> Option<Document> {
        let change = Change::between(&self.text, text);
        let root = self.with_value(&change, text).or_else(|| self.with_sections(&change, text))?;
        let line_after = |at: usize| self.line_starts.partition_point(|&start| start as usize <= at);
        let mut line_starts = self.line_starts[..line_after(change.old.start)].to_vec();
        let endings = text[change.new_stretch()].match_indices('\n');
        line_starts.extend(endings.map(|(at, _)| (change.old.start + at + 1) as u32));
        let (first, by) = (line_starts.len(), change.by as i32);
        line_starts.extend_from_slice(&self.line_starts[line_after(change.old.end)..]);
        if by != 0 {
            line_starts[first..].iter_mut().for_each(|start| *start = start.wrapping_add_signed(by));
        }
        Some(Document { text: text.into(), root: Arc::new(root), line_starts: line_starts.into() })
    }

    /// The tree of `text`, if the `change` is inside a value that is still one.
    fn with_value(&self, change: &Change, text: &str) -> Option<Node> {
        let mut values = Vec::new();
        values_round(&self.root, &change.old, 0, &mut values);
        values.into_iter().rev().find_map(|(old, depth)| {
            let change = Change { old: old.span.clone(), ..*change };
            let (key, stretch) = (spell::key(&old.key) + "=", change.new_stretch());
            let alone = Document::parse(&format!("{key}{}", &text[stretch.clone()])).ok()?;
            let new = alone.root.children.first()?.moved(stretch.start as isize - key.len() as isize);
            let fits = new.span == stretch && depth + height(&new) < DEEPEST;
            fits.then(|| replaced(&self.root, &change, &Node { key_at: old.key_at, ..new }))
        })
    }

    /// The tree of `text`, if the sections that the `change` touches have no bearing on the others.
    fn with_sections(&self, change: &Change, text: &str) -> Option<Node> {
        let line_start = |at: usize| self.text[..at].rfind('\n').map_or(0, |ending| ending + 1);
        let cuts = cuts(&self.root);
        // A header that has changed may now belong with the sections above it.
        let first_line = line_start(change.old.start);
        let before = cuts.partition_point(|&header| header < first_line);
        let start = cuts[..before].last().map_or(0, |&header| line_start(header));
        let end = cuts[before..].iter().map(|&header| line_start(header)).find(|&line| line > change.old.end);
        let change = Change { old: start..end.unwrap_or(self.text.len()), ..*change };
        if change.old.len() == self.text.len() {
            return None;
        }
        let fresh = Document::parse(&text[change.new_stretch()]).ok()?.root.moved(start as isize);
        let mut tables = Vec::from_iter(fresh.children.iter().filter(|new| self.root.get(&new.key).is_none()).cloned());
        for old in &self.root.children {
            match (fresh.get(&old.key), change.untouched(old)) {
                (new, _) if change.holds(old) => tables.extend(new.cloned()),
                (None, Some(kept)) => tables.push(kept),
                (new, _) => tables.push(merged(old, new, &change)?),
            }
        }
        tables.sort_by_key(|table| table.key_at);
        let is_usual = self.root.children.is_sorted_by_key(|table| table.key_at);
        is_usual.then(|| Node { children: tables.into_iter().collect(), ..Node::clone(&self.root) })
    }
}

/// Adds the values in `node` that are round `stretch` to `found`, from the outside in, each with its depth.
fn values_round<'n>(node: &'n Node, stretch: &Range<usize>, depth: usize, found: &mut Vec<(&'n Node, usize)>) {
    let is_round = |range: Range<usize>| range.start <= stretch.start && stretch.end <= range.end;
    for child in node.children.iter().filter(|child| is_round(child.extent())) {
        found.extend((child.is_value() && is_round(child.span.clone())).then_some((child, depth)));
        values_round(child, stretch, depth + 1, found);
    }
}

/// How many levels there are below `node`.
fn height(node: &Node) -> usize {
    node.children.iter().map(|child| 1 + height(child)).max().unwrap_or(0)
}

/// `node`, with `new` in place of the value that is the stretch of `change`.
fn replaced(node: &Node, change: &Change, new: &Node) -> Node {
    let child = |child: &Node| match change.untouched(child) {
        Some(kept) => kept,
        None if child.is_value() && child.span == change.old => new.clone(),
        None => replaced(child, change, new),
    };
    change.with_children(node, node.children.iter().map(child))
}

/// Whether `node` is a table whose rows can have headers of their own.
fn is_open(node: &Node) -> bool {
    matches!(node.form, Form::Section | Form::Implied)
}

/// Where the headers are, in order, at which the text can be cut without parting a row of a table, such as a screen.
fn cuts(root: &Node) -> Vec<usize> {
    let (open, closed): (Vec<&Node>, Vec<&Node>) = root.children.iter().partition(|table| is_open(table));
    let rows = open.iter().flat_map(|table| &table.children).chain(closed).filter(|row| !row.is_value());
    let headers = open.iter().filter(|table| table.form == Form::Section).map(|table| (table.span.clone(), true));
    let mut blocks = Vec::from_iter(rows.map(|row| (row.extent(), row.form != Form::Dotted)).chain(headers));
    blocks.sort_by_key(|(block, _)| block.start);
    let mut reached = 0;
    let cut = |(block, has_header): (Range<usize>, bool)| {
        let is_free = block.start >= reached;
        reached = reached.max(block.end);
        (is_free && has_header).then_some(block.start)
    };
    blocks.into_iter().filter_map(cut).collect()
}

/// The table `old`, which is written outside the stretch of `change` too, with the rows that it has there now.
fn merged(old: &Node, new: Option<&Node>, change: &Change) -> Option<Node> {
    let fresh = new.map_or(&[][..], |new| &new.children);
    let names = BTreeSet::from_iter(fresh.iter().map(|row| &row.key));
    let outside = old.children.iter().filter(|row| !change.holds(row));
    let mut rows: Vec<Node> =
        outside.map(|row| change.untouched(row).filter(|row| !names.contains(&row.key))).collect::<Option<_>>()?;
    rows.extend_from_slice(fresh);
    rows.sort_by_key(|row| row.key_at);
    // A header that follows rows of its table changes their order, which is for the parser to say.
    let is_usual = is_open(old) && old.children.is_sorted_by_key(|row| row.key_at) && new.is_none_or(is_open);
    let is_headed_later = old.form == Form::Section && old.key_at >= change.old.end;
    match new {
        _ if !is_usual || is_headed_later => None,
        _ if old.key_at < change.old.start => {
            new.is_none_or(|new| new.form == Form::Implied).then(|| change.with_children(old, rows))
        }
        Some(new) if old.extent().start >= change.old.start => {
            Some(Node { children: rows.into_iter().collect(), ..new.clone() })
        }
        _ => None,
    }
}
