//! Sharing a large job among threads, and other help for the processor.

/// Below this many bytes of work, handing it to other threads costs more than it saves.
const WORTH_SHARING: usize = 1 << 18;
/// A shared job is cut into pieces of about this many bytes.
const PIECE: usize = 1 << 16;

/// Whether a job that goes through `bytes` of memory should be shared. A small game never starts a thread.
#[inline]
pub(crate) fn worth_sharing(bytes: usize) -> bool {
    bytes >= WORTH_SHARING && enlist_threads() > 1
}

/// How many threads can work on a job of this thread's.
///
/// A thread outside rayon's pools sleeps while they work for it, which leaves its cache unused and
/// now and then allocates. So the first one that asks becomes a member of a pool, for good.
fn enlist_threads() -> usize {
    cfg_select! {
        target_arch = "wasm32" => 1,
        _ => {
            static POOL: std::sync::OnceLock<Option<rayon::ThreadPool>> = std::sync::OnceLock::new();
            let threads = rayon::current_num_threads();
            if threads > 1 && rayon::current_thread_index().is_none() {
                let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).use_current_thread();
                POOL.get_or_init(|| pool.build().ok());
            }
            threads
        }
    }
}

/// Runs two jobs, side by side where there are threads.
pub(crate) fn side_by_side(first: impl FnOnce() + Send, second: impl FnOnce() + Send) {
    let ((), ()) = cfg_select! {
        target_arch = "wasm32" => (first(), second()),
        _ => rayon::join(first, second),
    };
}

/// What `work` makes of each of some long `jobs`, in their order. They are begun in that order too.
pub(crate) fn on_all_cores<J: Send, R: Send>(jobs: Vec<J>, work: impl Fn(J) -> R + Sync) -> Vec<R> {
    cfg_select! {
        target_arch = "wasm32" => jobs.into_iter().map(work).collect(),
        _ => {
            use rayon::prelude::*;
            let numbered = jobs.into_iter().enumerate().par_bridge();
            let mut results: Vec<_> = numbered.map(|(index, job)| (index, work(job))).collect();
            results.sort_by_key(|&(index, _)| index);
            results.into_iter().map(|(_, result)| result).collect()
        }
    }
}

/// A slice, or a pair of these of one length, that can be cut in two.
pub(crate) trait Columns: Send + Sized {
    /// How many items there are, and the bytes of the first slice, by which the job is judged.
    fn size(&self) -> (usize, usize);
    /// The items before `index`, and the rest.
    fn cut(self, index: usize) -> (Self, Self);
}

impl<T: Send> Columns for &mut [T] {
    fn size(&self) -> (usize, usize) {
        (self.len(), size_of_val(*self))
    }

    fn cut(self, index: usize) -> (Self, Self) {
        self.split_at_mut(index)
    }
}

impl<A: Columns, B: Columns> Columns for (A, B) {
    fn size(&self) -> (usize, usize) {
        self.0.size()
    }

    fn cut(self, index: usize) -> (Self, Self) {
        let (a, b) = (self.0.cut(index), self.1.cut(index));
        ((a.0, b.0), (a.1, b.1))
    }
}

/// Calls `work` on pieces that together are `items`, each with the index of its first item.
#[inline]
pub(crate) fn in_parallel<C: Columns>(items: C, work: impl Fn(usize, C) + Sync) {
    fn share<C: Columns>(first: usize, items: C, work: &(impl Fn(usize, C) + Sync)) {
        let (count, bytes) = items.size();
        if bytes <= PIECE {
            return work(first, items);
        }
        let (left, right) = items.cut(count / 2);
        side_by_side(|| share(first, left, work), || share(first + count / 2, right, work));
    }
    if worth_sharing(items.size().1) { share(0, items, &work) } else { work(0, items) }
}

/// Asks the processor to start fetching `value` from memory. It changes nothing but the speed.
#[inline]
pub(crate) fn prefetch<T: ?Sized>(value: &T) {
    prefetch_address(std::ptr::from_ref(value).cast());
}

/// The same for the item at `index`, which may be past the end.
#[inline]
pub(crate) fn prefetch_item<T>(items: &[T], index: usize) {
    prefetch_address(items.as_ptr().wrapping_add(index).cast());
}

/// For a pass that goes through `items` in the order of `indices` and is now at `indices[at]`: the same for
/// the item that it will soon come to.
#[inline(always)]
pub(crate) fn prefetch_ahead<T>(items: &[T], indices: &[u32], at: usize) {
    if let Some(&soon) = indices.get(at + 16) {
        prefetch_item(items, soon as usize);
    }
}

#[inline]
fn prefetch_address(address: *const i8) {
    cfg_select! {
        target_arch = "x86_64" => {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            // SAFETY: every x86-64 processor has this instruction, and it does not read through the pointer.
            #[allow(unsafe_code)]
            unsafe {
                _mm_prefetch::<_MM_HINT_T0>(address);
            }
        }
        _ => {
            let _ = address;
        }
    }
}
