//! Finding a student's game in what they have handed in, and copying it.

use crate::base::{Error, Result};
use std::fs;
use std::path::{Path, PathBuf};

/// The folders of a game that are marked.
const PARTS: [&str; 2] = ["src", "assets"];
/// How many folders down a game is looked for, as when an archive was unpacked there.
const DEEPEST_GAME: usize = 3;
/// How deep a game's own folders go. That also ends a circle of links.
const DEEPEST: usize = 16;
/// The most files and bytes in a game's `src` and `assets`.
const MOST_FILES: u64 = 10_000;
const MOST_BYTES: u64 = 256 << 20;

/// What is in `folder`, in the order of the names, less what systems and tools hide there.
pub(super) fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let listed = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = listed.map_err(|error| Error::from(error).in_file(folder))?;
    paths.retain(|path| {
        path.file_name().is_some_and(|name| !name.to_string_lossy().starts_with('.') && name != "__MACOSX")
    });
    paths.sort();
    Ok(paths)
}

/// The one folder in or below `folder` that has a `src/main.rs`.
pub(super) fn find(folder: &Path) -> Result<PathBuf> {
    let mut level = vec![folder.to_owned()];
    for _ in 0..=DEEPEST_GAME {
        match &Vec::from_iter(level.iter().filter(|folder| folder.join("src/main.rs").is_file()))[..] {
            [] => {}
            [only] => return Ok(only.to_path_buf()),
            [a, b, ..] => return Err(Error::new(format!("both {} and {} hold a game", a.display(), b.display()))),
        }
        let below = level.iter().flat_map(|folder| entries(folder).unwrap_or_default());
        level = below.filter(|path| path.is_dir() && !path.ends_with("target")).take(MOST_FILES as usize).collect();
    }
    Err(Error::new("there is no src/main.rs in this folder, or below it").in_file(folder))
}

/// The `src` and `assets` of a game: each file's path within it, and its bytes.
#[derive(Debug, Default)]
pub(super) struct Files {
    all: Vec<(PathBuf, Vec<u8>)>,
    /// How many files and folders have been met, and the bytes in them.
    count: u64,
    bytes: u64,
}

impl Files {
    /// Those of the game in `folder`.
    pub fn of(folder: &Path) -> Result<Files> {
        let mut files = Files::default();
        PARTS
            .into_iter()
            .filter(|part| folder.join(part).is_dir())
            .try_for_each(|part| files.add(&folder.join(part), part.into()))?;
        Ok(files)
    }

    /// Adds the file or the folder at `path`, under `name`. Anything else, such as a broken link, is left out.
    fn add(&mut self, path: &Path, name: PathBuf) -> Result<()> {
        let Ok(about) = fs::metadata(path) else { return Ok(()) };
        (self.count, self.bytes) = (self.count + 1, self.bytes.saturating_add(about.len()));
        if self.count > MOST_FILES || self.bytes > MOST_BYTES || name.iter().count() > DEEPEST {
            let limits =
                format!("a game can have {MOST_FILES} files and {} MiB, {DEEPEST} folders deep", MOST_BYTES >> 20);
            return Err(Error::new(limits).in_file(path));
        } else if about.is_dir() {
            for inner in entries(path)? {
                self.add(&inner, name.join(inner.file_name().unwrap_or_default()))?;
            }
        } else if about.is_file() {
            self.all.push((name, super::read(path)?));
        }
        Ok(())
    }

    /// Puts them in place of those in `folder`. They are new files with today's time, or cargo would test the last
    /// student's program again.
    pub fn put(&self, folder: &Path) -> Result<()> {
        for old in PARTS.map(|part| folder.join(part)).into_iter().filter(|old| old.is_dir()) {
            fs::remove_dir_all(&old).map_err(|error| Error::from(error).in_file(old))?;
        }
        self.all.iter().try_for_each(|(name, bytes)| crate::cli::write(&folder.join(name), bytes))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folder_with(files: &[&str]) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        files.iter().for_each(|file| crate::cli::write(&folder.path().join(file), file).unwrap());
        folder
    }

    #[test]
    fn a_game_is_found_in_an_unpacked_archive_unless_there_are_two() {
        let one = folder_with(&["hw/game/src/main.rs", "hw/target/src/main.rs", "__MACOSX/game/src/main.rs"]);
        assert_eq!(find(one.path()).unwrap(), one.path().join("hw/game"));
        let two = folder_with(&["old/src/main.rs", "new/src/main.rs"]);
        assert!(find(two.path()).unwrap_err().message().starts_with("both"));
        assert!(find(folder_with(&["main.rs"]).path()).unwrap_err().message().contains("no src/main.rs"));
    }

    #[test]
    fn nothing_of_the_last_game_is_left_beside_the_next() {
        let (desk, next) =
            (folder_with(&["src/bat.rs", "assets/a.png", "Cargo.toml"]), folder_with(&["src/a/b.rs", "Cargo.toml"]));
        fs::write(next.path().join("Cargo.toml"), "theirs").unwrap();
        Files::of(next.path()).unwrap().put(desk.path()).unwrap();
        let read = |file: &str| fs::read_to_string(desk.path().join(file)).unwrap_or_default();
        assert_eq!(
            ["src/a/b.rs", "Cargo.toml", "src/bat.rs", "assets/a.png"].map(read),
            ["src/a/b.rs", "Cargo.toml", "", ""]
        );
    }

    #[cfg(unix)]
    #[test]
    fn a_circle_of_links_and_a_huge_file_are_refused() {
        let (looped, huge) = (folder_with(&["src/main.rs"]), folder_with(&["src/main.rs"]));
        std::os::unix::fs::symlink(".", looped.path().join("src/again")).unwrap();
        fs::File::create(huge.path().join("src/film")).unwrap().set_len(MOST_BYTES + 1).unwrap();
        for game in [looped, huge] {
            assert!(Files::of(game.path()).unwrap_err().message().contains("a game can have"));
        }
    }
}
