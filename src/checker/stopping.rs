//! Cutting short a check whose answer is no longer wanted.

use std::cell::OnceCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

thread_local! {
    /// What tells the searches on this thread to give up.
    static STOP: OnceCell<Arc<AtomicBool>> = const { OnceCell::new() };
}

/// Has every search on this thread give up, as at its limit, once `stop` is set.
#[cfg_attr(any(not(feature = "editor"), target_arch = "wasm32"), allow(dead_code))]
pub(crate) fn stop_when(stop: Arc<AtomicBool>) {
    STOP.with(|cell| _ = cell.set(stop));
}

/// Whether that has happened.
pub(super) fn is_stopped() -> bool {
    STOP.with(|cell| cell.get().is_some_and(|stop| stop.load(Ordering::Relaxed)))
}
