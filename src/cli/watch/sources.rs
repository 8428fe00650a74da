//! Noticing an edit to a game's code.

use crate::formats::assets::files::Stamp;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// How deep below a game's `src` its files are looked for, which also ends a circle of links.
const DEEPEST: usize = 8;

/// The files that a game is built from, each as it was last seen.
pub(super) struct Sources {
    folder: PathBuf,
    seen: BTreeMap<PathBuf, Stamp>,
}

impl Sources {
    /// Those of the package in `folder`, as they are now.
    pub fn of(folder: &Path) -> Self {
        let manifest = folder.join("Cargo.toml");
        let mut sources = Sources { folder: folder.to_owned(), seen: BTreeMap::from([(manifest, Stamp::default())]) };
        sources.have_changed();
        sources
    }

    /// Also watches all else that cargo has built `executable` from, such as a library in another folder.
    pub fn add_those_of(&mut self, executable: &Path) {
        // Cargo leaves a rule for make beside it, in which a space within a path follows a backslash.
        let rule = fs::read_to_string(executable.with_extension("d")).unwrap_or_default().replace("\\ ", "\0");
        let paths = rule.split_whitespace().skip(1).map(|path| self.folder.join(path.replace('\0', " ")));
        for path in paths.filter(|path| path.is_file()) {
            self.seen.entry(path).or_insert_with_key(|path| Stamp::of(path));
        }
    }

    /// Whether any has changed, come or gone since this was last asked.
    pub fn have_changed(&mut self) -> bool {
        let mut rust_files = Vec::new();
        gather(&self.folder.join("src"), DEEPEST, &mut rust_files);
        rust_files.into_iter().for_each(|path| _ = self.seen.entry(path).or_default());
        let changed = |(path, seen): (&PathBuf, &mut Stamp)| std::mem::replace(seen, Stamp::of(path)) != *seen;
        self.seen.iter_mut().map(changed).filter(|&changed| changed).count() > 0
    }
}

/// Adds the Rust files in `folder`, and in so many `levels` below it. Those that an editor hides there do not count.
fn gather(folder: &Path, levels: usize, found: &mut Vec<PathBuf>) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    for path in entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.')).map(|entry| entry.path())
    {
        if path.extension().is_some_and(|extension| extension == "rs") {
            found.push(path);
        } else if levels > 0 && path.is_dir() {
            gather(&path, levels - 1, found);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_to_what_is_built_is_noticed_once_and_no_other_is() {
        let folder = tempfile::tempdir().unwrap();
        let write = |name: &str, text: &str| crate::cli::write(&folder.path().join(name), text).unwrap();
        ["Cargo.toml", "src/main.rs", "my lib/lib.rs"].into_iter().for_each(|name| write(name, ""));
        write("target/game.d", "target/game: src/main.rs my\\ lib/lib.rs\n");
        let mut sources = Sources::of(folder.path());
        sources.add_those_of(&folder.path().join("target/game"));
        assert!(!sources.have_changed());
        for (name, counts) in [
            ("src/main.rs", true),
            ("Cargo.toml", true),
            ("src/new/bat.rs", true),
            ("my lib/lib.rs", true),
            ("src/.#main.rs", false),
            ("src/main.rs~", false),
            ("assets/world.toml", false),
        ] {
            write(name, "edited");
            assert_eq!([sources.have_changed(), sources.have_changed()], [counts, false], "{name}");
        }
        fs::remove_file(folder.path().join("src/new/bat.rs")).unwrap();
        assert!(sources.have_changed());
    }
}
