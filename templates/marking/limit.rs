//! Ends a test that takes too much memory, in the same way on every system. `adventure mark` adds this to a submission.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The system's allocator, which refuses whatever would take the total past `MOST_BYTES`.
struct Limited(AtomicUsize);

#[global_allocator]
static ALLOCATOR: Limited = Limited(AtomicUsize::new(0));

impl Limited {
    /// Runs `allocate` if there is room for so many more `bytes`.
    fn within_limit(&self, bytes: usize, allocate: impl FnOnce() -> *mut u8) -> *mut u8 {
        let has_room = self.0.fetch_add(bytes, Relaxed).saturating_add(bytes) as u64 <= MOST_BYTES;
        let memory = if has_room { allocate() } else { std::ptr::null_mut() };
        if memory.is_null() {
            self.0.fetch_sub(bytes, Relaxed);
        }
        memory
    }
}

// SAFETY: each call is passed on to the system's allocator as it came, or else fails.
unsafe impl GlobalAlloc for Limited {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        self.within_limit(layout.size(), || unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        self.within_limit(layout.size(), || unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        self.0.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(memory, layout) }
    }
}
