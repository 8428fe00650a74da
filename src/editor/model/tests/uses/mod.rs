//! The index of names, renaming and deleting.

mod assets;
mod index;
mod renaming;
mod sunstone;

use super::super::keys::Kind;
use super::super::uses::{Care, Index, Target};
use super::*;
use crate::base::Result;
use std::fs;
use std::path::PathBuf;

/// All that a rename can keep.
const CAREFUL: Care = Care { saves: true, words: true };

/// A world in a folder of its own, as the editor has it.
struct Bench {
    folder: tempfile::TempDir,
    document: Document,
    game: Game,
}

impl Bench {
    /// One whose file is `text`, with `files` in its assets folder.
    fn with_files(text: &str, files: &[(&str, &[u8])]) -> Bench {
        let (folder, document) = (tempfile::tempdir().unwrap(), Document::new(source(text)));
        let bench = Bench { folder, document, game: Game::new() };
        for (name, bytes) in files {
            Files::default().write(&bench.assets().join(name), bytes).unwrap();
        }
        bench
    }

    /// One of a room that has `things`, after the `rest` of a file.
    fn of(rest: &str, things: &str) -> Bench {
        Bench::with_files(&hall(rest, things), &[])
    }

    fn path(&self) -> PathBuf {
        self.folder.path().join("my.toml")
    }

    /// It is not called `assets`, or the reader would offer its files to every other test.
    fn assets(&self) -> PathBuf {
        self.folder.path().join("art")
    }

    fn text(&self) -> &str {
        self.document.source().text()
    }

    /// What the file at `name` of its assets holds.
    fn file(&self, name: &str) -> Option<String> {
        fs::read(self.assets().join(name)).ok().map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
    }

    fn index(&mut self) -> Index {
        let reading = self.game.read_world(&self.path(), Some(self.text()));
        self.game.preview_world(reading.plan.as_ref().unwrap());
        Index::of(self.game.world(), self.document.source())
    }

    /// Takes the text that `work` gives for a name, as one step.
    fn change(
        &mut self,
        kind: Kind,
        name: &str,
        work: impl FnOnce(Target, &mut Files) -> Result<WorldText>,
    ) -> Result<()> {
        let (index, source, path, assets) =
            (&self.index(), &self.document.source().clone(), &self.path(), &self.assets());
        let target = Target { kind, name, world: self.game.world(), source, index, path, assets };
        self.document.edit_files("change", |text, files| work(target, files).map(|new| *text = new))
    }

    fn rename(&mut self, kind: Kind, old: &str, new: &str) -> Result<()> {
        self.change(kind, old, |target, files| target.rename(new, CAREFUL, files))
    }

    /// The same for a name that no save holds.
    fn rename_fresh(&mut self, kind: Kind, old: &str, new: &str) {
        self.change(kind, old, |target, files| target.rename(new, Care { saves: false, words: false }, files)).unwrap();
    }

    /// A new game in it.
    fn start(&self) -> Game {
        let mut game = Game::new();
        game.load_world_text(self.path(), self.text()).unwrap();
        game
    }
}

/// The text of a room that has `things`, after the `rest` of a file.
fn hall(rest: &str, things: &str) -> String {
    format!("format = 1\n{rest}\n[screens.hall]\nmap = \"@.......\"\nentities = [{things}]\n")
}
