//! The assets that a game points to, or carries inside itself.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Where a game's files are, beyond the `assets` folders that are searched anyway.
///
/// ```
/// # use adventure::Assets;
/// let on_disk = Assets::folder("art");
/// let in_memory = Assets::new().with_file("greeting.txt", b"Hello".to_vec());
/// ```
///
/// [`embed_assets!`](crate::embed_assets) makes one that holds a whole folder.
#[derive(Clone, Default)]
#[must_use]
pub struct Assets {
    pub(super) folders: Vec<PathBuf>,
    /// By [`key`].
    pub(super) files: BTreeMap<String, Arc<Cow<'static, [u8]>>>,
}

impl Assets {
    /// No folders and no files.
    pub const fn new() -> Self {
        Assets { folders: Vec::new(), files: BTreeMap::new() }
    }

    /// The files in the folder `path`. A relative one is looked for in the game's package, beside
    /// its executable and in the current folder.
    pub fn folder(path: impl AsRef<Path>) -> Self {
        Assets::new().with_folder(path)
    }

    /// Adds another folder, which is searched after those named so far.
    pub fn with_folder(mut self, path: impl AsRef<Path>) -> Self {
        self.folders.push(path.as_ref().to_owned());
        self
    }

    /// Adds a file that is in memory, under the path that it would have in the assets folder.
    pub fn with_file(mut self, path: impl AsRef<Path>, bytes: impl Into<Vec<u8>>) -> Self {
        self.files.insert(key(path.as_ref()), Arc::new(Cow::Owned(bytes.into())));
        self
    }

    /// The files of a folder that is in the executable. For [`embed_assets!`](crate::embed_assets) alone.
    #[doc(hidden)]
    pub fn __embedded(files: Vec<(&Path, &'static [u8])>) -> Self {
        let files = files.into_iter().map(|(path, bytes)| (key(path), Arc::new(Cow::Borrowed(bytes))));
        Assets { files: files.collect(), ..Assets::new() }
    }

    /// Takes in `newer`, whose folders and files win over these.
    pub(super) fn merge(&mut self, newer: &Assets) {
        self.folders.retain(|folder| !newer.folders.contains(folder));
        self.folders.splice(0..0, newer.folders.iter().cloned());
        self.files.extend(newer.files.clone());
    }
}

impl fmt::Debug for Assets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Assets").field("folders", &self.folders).field("files", &self.files.keys()).finish()
    }
}

/// The one spelling of `path`: lower case, with forward slashes and no `.` or `..` that can be avoided.
pub(crate) fn key(path: &Path) -> String {
    let text = path.to_string_lossy().to_lowercase();
    let mut parts = Vec::new();
    for part in text.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|&last| last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

/// Builds the `assets` folder of your package into the executable, as an [`Assets`].
///
/// `adventure bundle` does that by itself. This is for a library with assets of its own, and for a
/// game that is built in another way, such as by `cargo install`.
///
/// ```
/// let assets = adventure::embed_assets!();
/// let sprites = adventure::embed_assets!("$CARGO_MANIFEST_DIR/assets/sprites"); // another folder
/// ```
///
/// The folder on disk wins while it is there, so edits still show as the game runs. Cargo notices
/// when an embedded file changes, but not when one is added: after adding one, save the source file
/// that calls this again.
#[macro_export]
macro_rules! embed_assets {
    () => {
        // A bundle holds the game's own folder already, but not those of its dependencies.
        if const {
            ::std::option_env!("ADVENTURE_BUNDLE").is_some() && ::std::option_env!("CARGO_PRIMARY_PACKAGE").is_some()
        } {
            $crate::Assets::new()
        } else {
            $crate::embed_assets!("$CARGO_MANIFEST_DIR/assets")
        }
    };
    ($folder:tt) => {{
        use $crate::__include_dir as include_dir;
        static FOLDER: include_dir::Dir<'static> = include_dir::include_dir!($folder);
        let (mut folders, mut files) = (::std::vec![&FOLDER], ::std::vec::Vec::new());
        while let ::std::option::Option::Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            files.extend(folder.files().map(|file| (file.path(), file.contents())));
        }
        let assets = $crate::Assets::__embedded(files);
        // A release build must not hold the paths of the machine that built it.
        if ::std::cfg!(debug_assertions) {
            assets.with_folder($folder.replace("$CARGO_MANIFEST_DIR", ::std::env!("CARGO_MANIFEST_DIR")))
        } else {
            assets
        }
    }};
}
