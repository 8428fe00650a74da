//! The nodes below a node, which the versions of an edited text share.

use super::Node;
use std::ops::{Deref, Range};
use std::sync::{Arc, OnceLock};

/// A list of nodes that is cheap to clone, and to move along the text. Their places follow when they are next read.
#[derive(Clone, Default)]
pub struct Children(Option<Arc<Shared>>);

/// At least one node.
struct Shared {
    parsed: Arc<Vec<Node>>,
    /// How many bytes further on they are now.
    by: isize,
    moved: OnceLock<Vec<Node>>,
    /// From the first byte of any of them to the last, as they are now.
    extent: Range<usize>,
}

impl Children {
    /// Leaves out those that are not `wanted`.
    pub fn retain(&mut self, wanted: impl Fn(&Node) -> bool) {
        *self = self.iter().filter(|node| wanted(node)).cloned().collect();
    }
}

impl Node {
    /// Whether it has the keys and values of `other`, in their order and forms, wherever they are written.
    pub fn says_the_same(&self, other: &Node) -> bool {
        let same_children = || match (&self.children.0, &other.children.0) {
            (Some(mine), Some(theirs)) => {
                let (mine, theirs) = (&mine.parsed, &theirs.parsed);
                Arc::ptr_eq(mine, theirs)
                    || mine.len() == theirs.len() && mine.iter().zip(theirs.iter()).all(|(a, b)| a.says_the_same(b))
            }
            (mine, theirs) => mine.is_none() && theirs.is_none(),
        };
        self.key == other.key && self.form == other.form && same_children()
    }

    /// From the first byte of it or of anything below it to the last. Other tables may be written in between.
    pub(super) fn extent(&self) -> Range<usize> {
        let own = self.key_at.min(self.span.start)..self.span.end;
        self.children.0.as_ref().map_or(own.clone(), |below| covering(own, below.extent.clone()))
    }

    /// The same node, written `by` bytes further on.
    pub(super) fn moved(&self, by: isize) -> Node {
        let moved = |old: &Arc<Shared>| match by {
            0 => old.clone(),
            _ => Arc::new(Shared {
                parsed: old.parsed.clone(),
                by: old.by + by,
                moved: OnceLock::new(),
                extent: shifted(&old.extent, by),
            }),
        };
        Node {
            key: self.key.clone(),
            key_at: self.key_at.wrapping_add_signed(by),
            span: shifted(&self.span, by),
            form: self.form.clone(),
            children: Children(self.children.0.as_ref().map(moved)),
        }
    }
}

/// `range`, `by` bytes further on.
fn shifted(range: &Range<usize>, by: isize) -> Range<usize> {
    range.start.wrapping_add_signed(by)..range.end.wrapping_add_signed(by)
}

/// The shortest range that has both in it.
fn covering(one: Range<usize>, other: Range<usize>) -> Range<usize> {
    one.start.min(other.start)..one.end.max(other.end)
}

impl Deref for Children {
    type Target = Vec<Node>;

    fn deref(&self) -> &Vec<Node> {
        match self.0.as_deref() {
            None => const { &Vec::new() },
            Some(Shared { parsed, by: 0, .. }) => parsed,
            Some(Shared { parsed, by, moved, .. }) => {
                moved.get_or_init(|| parsed.iter().map(|node| node.moved(*by)).collect())
            }
        }
    }
}

impl FromIterator<Node> for Children {
    fn from_iter<T: IntoIterator<Item = Node>>(nodes: T) -> Self {
        let nodes = Vec::from_iter(nodes);
        let extent = nodes.iter().map(Node::extent).reduce(covering);
        Children(extent.map(|extent| Arc::new(Shared { parsed: nodes.into(), by: 0, moved: OnceLock::new(), extent })))
    }
}

impl<'c> IntoIterator for &'c Children {
    type Item = &'c Node;
    type IntoIter = std::slice::Iter<'c, Node>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl IntoIterator for Children {
    type Item = Node;
    type IntoIter = std::vec::IntoIter<Node>;

    fn into_iter(self) -> Self::IntoIter {
        match self.0.map(Arc::try_unwrap) {
            Some(Ok(Shared { parsed, by: 0, .. })) => Arc::unwrap_or_clone(parsed),
            Some(Ok(moved)) => Children(Some(Arc::new(moved))).to_vec(),
            Some(Err(shared)) => Children(Some(shared)).to_vec(),
            None => Vec::new(),
        }
        .into_iter()
    }
}

impl std::fmt::Debug for Children {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.deref().fmt(f)
    }
}
