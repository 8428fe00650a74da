//! Sharing a large job among threads, and other help for the processor.

/// Below this many bytes of work, handing it to other threads costs more than it saves.
const WORTH_SHARING: usize = 1 << 18;
/// A shared job is cut into pieces of about this many bytes.
const PIECE: usize = 1 << 16;

/// Whether a job that goes through `bytes` of memory should be shared. A small game never starts a thread.
#[inline]
pub(crate) fn worth_sharing(bytes: usize) -> bool {
    cfg_select! {
        target_arch = "wasm32" => bytes >= WORTH_SHARING && false,
        _ => bytes >= WORTH_SHARING && rayon::current_num_threads() > 1,
    }
}

/// Runs two jobs, side by side where there are threads.
pub(crate) fn side_by_side(first: impl FnOnce() + Send, second: impl FnOnce() + Send) {
    cfg_select! {
        target_arch = "wasm32" => (first(), second()),
        _ => rayon::join(first, second),
    };
}

/// Calls `work` on pieces that together are `items`, each with the index of its first item.
#[inline]
pub(crate) fn in_parallel<T: Send>(items: &mut [T], work: impl Fn(usize, &mut [T]) + Sync) {
    fn share<T: Send>(first: usize, items: &mut [T], work: &(impl Fn(usize, &mut [T]) + Sync)) {
        if size_of_val(items) <= PIECE {
            return work(first, items);
        }
        let (left, right) = items.split_at_mut(items.len() / 2);
        let middle = first + left.len();
        side_by_side(|| share(first, left, work), || share(middle, right, work));
    }
    if worth_sharing(size_of_val(items)) { share(0, items, &work) } else { work(0, items) }
}

/// Asks the processor to start fetching `value` from memory. It changes nothing but the speed.
#[inline]
pub(crate) fn prefetch<T: ?Sized>(value: &T) {
    cfg_select! {
        target_arch = "x86_64" => {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            // SAFETY: every x86-64 processor has this instruction, and it does not read through the pointer.
            #[allow(unsafe_code)]
            unsafe {
                _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
            }
        }
        _ => {
            let _ = value;
        }
    }
}
