//! What the tools do with what is selected.

use super::{Gesture, Tools};
use crate::base::Result;
use crate::editor::model::floating::Floating;
use crate::editor::model::{Cell, Document, Selection, WorldText};

impl Tools {
    /// Copies the selection. Returns whether there is one.
    pub fn copy(&mut self, document: &Document) -> bool {
        let clip = self.selection.and_then(|selection| document.source().copy(document.screen(), selection));
        clip.map(|clip| self.clipboard = Some(clip)).is_some()
    }

    /// Deletes the selection.
    pub fn delete(&mut self, document: &mut Document) -> Result<()> {
        self.release(document);
        let Some(selection) = self.selection else { return Ok(()) };
        self.forget_things();
        let delete =
            |it: &mut WorldText, screen: &str| self.views.sparing(it, screen, |it| it.delete(screen, selection));
        self.spared = document.edit("delete", delete)?.1;
        Ok(())
    }

    /// Moves the selection `by` columns and rows.
    pub fn nudge(&mut self, document: &mut Document, by: Cell) -> Result<()> {
        let Some(selection) = self.selection.filter(|_| !self.is_busy()) else { return Ok(()) };
        document.finish();
        self.carry(document, selection, [0, 0]);
        let moved = self.drag(document, by);
        self.release(document);
        moved
    }

    /// Takes hold of `selection` by `cell`.
    pub(super) fn carry(&mut self, document: &Document, selection: Selection, cell: Cell) {
        let Some((area, _)) = document.source().selected(document.screen(), selection) else { return };
        self.floating = Some(Floating::lifted(self.floating.take(), document, selection, area.first));
        self.gesture = Some(Gesture::Carry([area.first[0] - cell[0], area.first[1] - cell[1]]));
    }

    /// Puts down what is floating with its top left at `to`, and selects it.
    pub(super) fn lay(&mut self, document: &mut Document, label: &str, to: Cell) -> Result<()> {
        let laid = self.floating.as_mut().map(|floating| floating.lay(document, label, to, &self.views)).transpose()?;
        (self.selection, self.spared) = laid.map_or((None, None), |(selection, spared)| (Some(selection), spared));
        Ok(())
    }
}
