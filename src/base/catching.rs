//! Going on after a panic in a game's own code.

use std::panic::{AssertUnwindSafe, catch_unwind};

/// What `work` returns, or the message that it panicked with.
pub(crate) fn catching<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let message = panic.downcast_ref::<&str>().copied().or(panic.downcast_ref::<String>().map(String::as_str));
        message.unwrap_or("no message").to_owned()
    })
}
