//! Keeping a project's unsaved work through a crash, and offering it back.

use super::Project;
use crate::base::{Error, Result};
use crate::editor::model::recovery::Recovery;
use crate::editor::model::{Files, WorldText};
use std::thread::JoinHandle;

/// The draft of a text with more bytes than this takes a good part of a frame to write, so a thread does that.
const LONG_DRAFT: usize = 32 << 10;

/// The thread that is writing a draft, if one is. Dropping this waits for it.
#[derive(Debug, Default)]
pub(super) struct Writing(Option<JoinHandle<Result<()>>>);

impl Writing {
    /// Waits for the draft, and says whether it was kept.
    fn finish(&mut self) -> Result<()> {
        self.0.take().and_then(|thread| thread.join().ok()).unwrap_or(Ok(()))
    }
}

impl Drop for Writing {
    fn drop(&mut self) {
        self.finish().ok();
    }
}

impl Project {
    /// Keeps a draft of unsaved work, or none if there is none. The failure of a long one is the next call's error.
    pub fn keep_draft(&mut self) -> Result<()> {
        let (earlier, revision) = (self.writing.finish(), self.revision());
        if self.found.is_some() || std::mem::replace(&mut self.kept, revision) == revision {
            return earlier;
        }
        let (source, base, files) = (self.document.source().clone(), self.base, self.document.changed_files().clone());
        let (is_unsaved, is_long) = (self.is_unsaved(), source.text().len() > LONG_DRAFT);
        let Some(recovery) = self.recovery() else { return earlier };
        let write = move || {
            if is_unsaved {
                return recovery.keep(source.text(), base, &files);
            }
            recovery.forget();
            Ok(())
        };
        self.writing.0 = is_long.then(|| std::thread::Builder::new().spawn(write.clone()).ok()).flatten();
        if self.writing.0.is_some() { earlier } else { write() }
    }

    /// Moves aside a draft that cannot be read, such as a newer editor's. The error says why, and where it is now.
    pub fn set_aside_unreadable_draft(&self) -> Result<()> {
        let news = self.recovery().map(|recovery| recovery.set_aside_if_unreadable()).transpose()?;
        news.flatten().map_or(Ok(()), |news| Err(Error::new(news)))
    }

    /// Whether a draft waits to be taken or refused.
    pub fn has_found_draft(&self) -> bool {
        self.found.is_some()
    }

    /// Takes the draft that was found, as a step that can be undone.
    pub fn restore_draft(&mut self) -> Result<()> {
        let Some(draft) = self.found.take() else { return Ok(()) };
        let source = WorldText::new(&draft.text)?;
        self.document.edit_files("restore the unsaved work", |old, files| {
            (*old, *files) = (source, Files::of_draft(&draft.files));
            Ok(())
        })?;
        // If the file has changed since the crash, saving must ask.
        self.base = draft.base;
        Ok(())
    }

    /// Gives up the draft that was found, and puts back the other files that its work had changed.
    pub fn refuse_draft(&mut self) -> Result<()> {
        let changed = Files::of_draft(self.found.as_ref().map_or(&[], |draft| &draft.files));
        let result = changed.turn(0, &mut Files::default());
        self.discard_draft();
        result
    }

    /// Gives up the draft, whether it was found or is of the work so far.
    pub fn discard_draft(&mut self) {
        (self.found, self.kept) = (None, self.revision());
        self.writing.finish().ok();
        self.recovery().iter().for_each(Recovery::forget);
    }

    /// A number that changes whenever the text or another file does.
    pub(super) fn revision(&self) -> u64 {
        self.document.revision() + self.document.files_revision()
    }

    /// Where its draft is kept.
    pub(super) fn recovery(&self) -> Option<Recovery> {
        self.drafts.as_ref().map(|folder| Recovery::new(folder, &self.path))
    }
}
