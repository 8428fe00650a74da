//! Opening, saving and leaving a world, and following what other programs do to its files.

use super::{App, about_drafts};
use crate::base::Result;
use crate::editor::model::{Project, Saved, recent};
use crate::editor::ui::dialogs::{Dialog, Leaving};
use crate::editor::ui::editor::Editor;
use crate::editor::ui::style;
use crate::formats::assets::files::{forget_folder, stamp};
use eframe::egui::{self, ViewportCommand};
use std::path::Path;

impl App {
    /// Saves, unless that would replace another program's changes unasked, and `then` leaves.
    pub(super) fn save(&mut self, ctx: &egui::Context, over_changes: bool, then: Option<Leaving>) -> Result<()> {
        let Ok(editor) = &mut self.open else { return Ok(()) };
        editor.tools.release(&mut editor.project.document);
        if over_changes {
            editor.project.overwrite()?;
        } else if editor.project.save()? == Saved::Conflict {
            self.dialog = Some(Dialog::Conflict(then));
            return Ok(());
        }
        editor.notice = Some((format!("Saved {}", editor.project.path().display()), style::GOOD));
        then.into_iter().for_each(|leaving| self.leave(ctx, leaving));
        Ok(())
    }

    /// Leaves the world, after asking if that would lose work.
    pub(super) fn ask_to_leave(&mut self, ctx: &egui::Context, leaving: Leaving) {
        match &self.open {
            Ok(editor) if editor.project.is_unsaved() => self.dialog = Some(Dialog::Unsaved(leaving)),
            _ => self.leave(ctx, leaving),
        }
    }

    /// Leaves the world and its unsaved work, unless the next one cannot be opened.
    pub(super) fn leave(&mut self, ctx: &egui::Context, leaving: Leaving) {
        let open = |path: &Path| Project::open(path, &self.game, self.drafts.as_deref());
        if let (Leaving::Open(path), Ok(_)) = (&leaving, &self.open)
            && let Err(error) = open(path)
        {
            return self.tell(Err(error));
        }
        if let Ok(editor) = &mut self.open {
            editor.project.document.put_back_files().inspect_err(|error| eprintln!("warning: {error}")).ok();
            // The next world must not show this one's art.
            forget_folder(&editor.project.assets());
        }
        self.open
            .iter_mut()
            .filter(|editor| !editor.project.has_found_draft())
            .for_each(|editor| editor.project.discard_draft());
        match leaving {
            Leaving::Open(path) => self.open_or_explain(&path),
            Leaving::Quit => {
                self.quitting = true;
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    /// Shows the world at `path`, or why it cannot be shown.
    pub(super) fn open_or_explain(&mut self, path: &Path) {
        (self.stamp, self.start) = (stamp(path), None);
        let project = Project::open(path, &self.game, self.drafts.as_deref());
        if let Ok(project) = &project {
            let imported =
                project.left_out.clone().map(|left_out| Dialog::Imported((project.path().to_owned(), left_out)));
            self.dialog = imported.or_else(|| about_drafts(project));
        }
        self.open =
            project.map(|project| Editor::new(self.game.clone(), project)).map_err(|error| (path.to_owned(), error));
    }

    /// Keeps a draft, and takes up what other programs have changed where that loses nothing.
    pub(super) fn look_at_files(&mut self, ctx: &egui::Context) {
        let (stamp, path) = (stamp(self.path()), self.path().to_owned());
        if self.open.is_ok() && path.is_file() && self.noted.replace(path.clone()).as_ref() != Some(&path) {
            // The list is only a convenience.
            self.recent_file().map(|file| recent::note(&file, &path));
        }
        let touched = std::mem::replace(&mut self.stamp, stamp) != stamp;
        let editor = match &mut self.open {
            Ok(editor) => editor,
            Err((path, _)) if touched && path.exists() => {
                let path = path.clone();
                ctx.request_repaint();
                return self.open_or_explain(&path);
            }
            Err(_) => return,
        };
        let kept = editor.project.keep_draft();
        editor.report(kept);
        if editor.pictures.reload_changed() {
            editor.read_again();
            ctx.request_repaint();
        }
        if touched && editor.project.changed_on_disk().unwrap_or(false) {
            let taken = (!editor.project.is_unsaved()).then(|| editor.project.reload(&self.game));
            let news = "Another program has changed the file";
            editor.notice = Some(match taken {
                Some(Ok(())) => (format!("{news}, so it was loaded again."), style::GOOD),
                Some(Err(error)) => (format!("{news}, and it cannot be loaded: {error}"), style::BAD),
                None => (format!("{news}. Saving will ask which to keep."), style::DOUBTFUL),
            });
            editor.tools.forget_things();
            ctx.request_repaint();
        }
    }
}
