//! Where names are used: flags, renaming and deleting.

mod dialogs;
mod flags;
mod lines;
mod list;

use super::editor::Editor;
use super::style;
use crate::base::Result;
use crate::editor::model::keys::Kind;
use crate::editor::model::uses::{Care, Index, Target, Wire, noun};
use crate::editor::model::{Files, WorldText};
use crate::sim::World;
use dialogs::Question;
use eframe::egui::{self, Ui};
use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

/// What it keeps between frames.
#[derive(Default)]
pub struct Naming {
    known: Option<Rc<Known>>,
    question: Option<Question>,
    /// The last rename, until it is taken.
    renamed: Option<(Kind, String, String)>,
    /// What the Flags page searches for, and the flag that it shows.
    search: String,
    flag: String,
    /// The flag whose lines are drawn whatever is selected.
    followed: Option<String>,
    /// Whether the world map has yet to bring that one into view.
    wants_view: bool,
    all_lines: bool,
}

/// What has been found out about one revision of the text.
struct Known {
    revision: u64,
    source: WorldText,
    /// The game as it was, for its rows.
    world: World,
    index: Index,
    wires: OnceCell<Vec<Wire>>,
}

impl Known {
    /// Its flags.
    fn wires(&self) -> &[Wire] {
        self.wires.get_or_init(|| self.index.wires(&self.world, &self.source))
    }
}

impl Editor {
    /// What is known of the text as it is now.
    fn known(&mut self) -> Rc<Known> {
        let (document, world) = (&self.project.document, self.game.world());
        let is_current =
            |it: &Rc<Known>| it.revision == document.revision() && Arc::ptr_eq(&it.world.catalog, &world.catalog);
        let known = self.naming.known.take().filter(is_current).unwrap_or_else(|| {
            let (revision, source) = (document.revision(), document.source().clone());
            let index = Index::of(world, &source);
            Rc::new(Known { revision, source, world: world.clone(), index, wires: OnceCell::new() })
        });
        self.naming.known.insert(known).clone()
    }

    /// The same, but during a drag or while something is typed, what was last known.
    fn known_at_rest(&mut self, ui: &Ui) -> Rc<Known> {
        let is_busy =
            self.tools.is_busy() || ui.input(|input| input.pointer.any_down()) || ui.ctx().text_edit_focused();
        self.naming.known.clone().filter(|_| is_busy).unwrap_or_else(|| self.known())
    }

    /// Gives `work` the name `name` of the text that is `known`.
    fn with_target<T>(&self, known: &Known, kind: Kind, name: &str, work: impl FnOnce(Target) -> T) -> T {
        let Known { source, world, index, .. } = known;
        work(Target { kind, name, world, source, index, path: self.project.path(), assets: &self.project.assets() })
    }

    /// The names of a `kind` that the file has anywhere, in order.
    pub fn names_in_use(&mut self, kind: Kind) -> Vec<String> {
        self.known().index.names(kind)
    }

    /// The kind, the old name and the new one of the last rename, once. After a deletion the new name is empty.
    pub fn take_renamed(&mut self) -> Option<(Kind, String, String)> {
        self.naming.renamed.take()
    }

    /// What a rename of `name` keeps unless the user says otherwise.
    fn usual_care(&mut self, kind: Kind, name: &str) -> Care {
        let known = self.known();
        let is_old = self.with_target(&known, kind, name, |target| target.may_be_saved());
        Care { saves: is_old || self.play.is_some(), words: is_old }
    }

    /// Renames `old` everywhere, as one step.
    pub fn rename(&mut self, kind: Kind, old: &str, new: &str) {
        if new.trim() != old {
            self.catch_up();
            let care = self.usual_care(kind, old);
            let result = self.rename_with(kind, old, new.trim(), care);
            self.report(result);
        }
    }

    /// The same, with the `care` that is asked for.
    fn rename_with(&mut self, kind: Kind, old: &str, new: &str, care: Care) -> Result<()> {
        self.rework("rename", kind, old, new, |target, files| target.rename(new, care, files))?;
        for flag in [&mut self.naming.flag].into_iter().chain(&mut self.naming.followed) {
            if kind == Kind::Flag && flag == old {
                new.clone_into(flag);
            }
        }
        self.notice = Some((format!("Renamed the {} {old} to {new}", noun(kind)), style::FAINT));
        Ok(())
    }

    /// Deletes `name` as one step, with the things of it that are placed if those go `too`.
    fn delete_named(&mut self, kind: Kind, name: &str, too: bool) -> Result<()> {
        self.rework("delete", kind, name, "", |target, files| target.delete(too, files))?;
        self.tools.forget_things();
        self.notice = Some((format!("Deleted the {} {name}. Undo brings it back.", noun(kind)), style::FAINT));
        Ok(())
    }

    /// Takes the text that `work` gives as one step, after which `old` is called `new`.
    fn rework(
        &mut self,
        verb: &str,
        kind: Kind,
        old: &str,
        new: &str,
        work: impl FnOnce(Target, &mut Files) -> Result<WorldText>,
    ) -> Result<()> {
        self.tools.release(&mut self.project.document);
        self.catch_up();
        let (known, path, assets) = (self.known(), self.project.path().to_owned(), self.project.assets());
        let Known { source, world, index, .. } = &*known;
        let target = Target { kind, name: old, world, source, index, path: &path, assets: &assets };
        let document = &mut self.project.document;
        let was_shown = kind == Kind::Screen && document.screen() == old;
        document.finish();
        let label = format!("{verb} the {} {old}", noun(kind));
        let result = document.extend_files(&label, |text, files| work(target, files).map(|changed| *text = changed));
        if was_shown && result.is_ok() {
            document.show(new);
        }
        document.finish();
        result.map(|()| self.naming.renamed = Some((kind, old.to_owned(), new.to_owned())))
    }

    /// Shows this part's dialogs.
    pub fn naming_frame(&mut self, ctx: &egui::Context) {
        if let Some(question) = self.naming.question.take() {
            self.naming.question = self.ask_about_name(ctx, question);
        }
    }

    /// Its entries of the View menu.
    pub fn naming_menu(&mut self, ui: &mut Ui) {
        ui.checkbox(&mut self.naming.all_lines, "Lines of all flags")
            .on_hover_text("From what sets each flag to what reads it, on the screen and the world map");
    }
}
