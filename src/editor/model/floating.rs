//! A selection that is being moved, and what it covers.

use super::art::LayerViews;
use super::clip::{Clip, Selection};
use super::document::Document;
use crate::base::Result;
use crate::formats::worlds::writing::WorldText;
use crate::formats::worlds::writing::{Area, Cell};

/// What has just been moved or pasted. Until anything else changes, moving it on uncovers what it lay on.
#[derive(Clone, Debug)]
pub struct Floating {
    /// The world before it was first moved or pasted.
    before: WorldText,
    origin: Origin,
    /// The document's revision and screen when it was last laid down, and what it became.
    laid: Option<(u64, String, Selection)>,
}

/// Where it came from.
#[derive(Clone, Debug)]
enum Origin {
    /// The screen, where it had this top left.
    Lifted(Selection, Cell),
    Pasted(Clip),
}

impl Floating {
    /// `selection`, whose top left is `at`. If that is what `last` became, it is `last` again.
    pub fn lifted(last: Option<Floating>, document: &Document, selection: Selection, at: Cell) -> Floating {
        let now = Some((document.revision(), document.screen().to_owned(), selection));
        last.filter(|last| last.laid == now).unwrap_or_else(|| Floating::new(document, Origin::Lifted(selection, at)))
    }

    /// A copy of `clip`, which is nowhere yet.
    pub fn pasted(document: &Document, clip: Clip) -> Floating {
        Floating::new(document, Origin::Pasted(clip))
    }

    fn new(document: &Document, origin: Origin) -> Floating {
        Floating { before: document.source().clone(), origin, laid: None }
    }

    /// Puts it down with its top left as near to `to` as can be, in the growing step `label`.
    ///
    /// Gives what it became, and why a layer was left out.
    pub fn lay(
        &mut self,
        document: &mut Document,
        label: &str,
        to: Cell,
        views: &LayerViews,
    ) -> Result<(Selection, Option<String>)> {
        let (selection, spared) = document.revise(label, |it, screen| {
            *it = self.before.clone();
            views.sparing(it, screen, |it| match &self.origin {
                Origin::Lifted(selection, from) => it.shift(screen, *selection, [to[0] - from[0], to[1] - from[1]]),
                Origin::Pasted(clip) => it.paste(screen, clip, Area::of_size(it.size(screen)).nearest(to)),
            })
        })?;
        self.laid = Some((document.revision(), document.screen().to_owned(), selection));
        Ok((selection, spared))
    }
}
