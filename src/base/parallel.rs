//! Sharing a large job among threads.

/// Below this many items, handing work to other threads costs more than it saves.
#[cfg(not(target_arch = "wasm32"))]
const WORTH_SHARING: usize = 16_384;

/// Calls `work` on pieces that together are `items`, each with the index of its first item.
///
/// A small job is one piece on this thread, so a small game never starts a thread.
#[inline]
pub(crate) fn in_parallel<T: Send>(items: &mut [T], work: impl Fn(usize, &mut [T]) + Sync) {
    #[cfg(not(target_arch = "wasm32"))]
    if items.len() >= WORTH_SHARING && rayon::current_num_threads() > 1 {
        use rayon::prelude::*;
        const PIECE: usize = 4096;
        return items.par_chunks_mut(PIECE).enumerate().for_each(|(index, piece)| work(index * PIECE, piece));
    }
    work(0, items);
}
