//! Living with other processes.

use crate::base::{Error, Result};
use std::fs::{self, File, TryLockError};
use std::path::Path;
use std::process::{Child, ExitStatus};
use std::time::{Duration, Instant};

/// Waits until `child` ends, or for at most `limit`.
pub(super) fn wait_for(child: &mut Child, limit: Duration) -> Result<Option<ExitStatus>> {
    let began = Instant::now();
    loop {
        let status = child.try_wait()?;
        if status.is_some() || began.elapsed() >= limit {
            return Ok(status);
        }
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// Holds the file at `path` until the result is dropped. If another process holds it, the error is `busy`.
pub(super) fn lock(path: &Path, busy: &str) -> Result<File> {
    let file = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| File::create(path));
    let file = file.map_err(|error| Error::from(error).in_file(path))?;
    // Some network drives have no locks, which is no reason to refuse.
    if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) { Err(Error::new(busy)) } else { Ok(file) }
}
