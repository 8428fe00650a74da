//! Other people's files, which tests read in place if they are there.

use std::io::Write;
use std::path::{Path, PathBuf};

/// The corpus's `folder`. If that is absent, the test says that it skips.
pub(crate) fn folder(folder: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/corpus").join(folder);
    if !path.is_dir() {
        // The harness hides what `eprintln!` prints in a test that passes.
        let test = std::thread::current();
        let line = format!("skipped {}: there is no corpus at {}\n", test.name().unwrap_or("a test"), path.display());
        std::io::stderr().write_all(line.as_bytes()).unwrap();
    }
    path.is_dir().then_some(path)
}
