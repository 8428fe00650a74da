//! Trying sequences of calls on another thread, so that a call which never returns is a failure like any other.

use super::trial::{Call, Failure, Progress, try_calls};
use crate::base::Result;
use crate::game::watchdog::{BETWEEN_LOOKS, LOOKS};
use crate::schedule::PriorityQueue;
use crossbeam_utils::atomic::AtomicCell;
use std::sync::Arc;
use std::sync::mpsc::{RecvTimeoutError, channel};

/// How many sequences one thread tries.
const BATCH: usize = 256;
/// A linked list of boxes is cloned and dropped by recursion, for which the longest sequences need room.
const STACK_BYTES: usize = 64 << 20;

/// The first of `sequences` that goes wrong on a queue from `new`.
pub(super) fn first_failure(
    new: &dyn Fn() -> Box<dyn PriorityQueue>,
    mut sequences: impl Iterator<Item = Vec<Call>>,
) -> Result<Option<Failure>> {
    loop {
        let batch: Arc<[Vec<Call>]> = sequences.by_ref().take(BATCH).collect();
        if batch.is_empty() {
            return Ok(None);
        } else if let Some(failure) = try_batch(batch.iter().map(|_| new()).collect(), batch)? {
            return Ok(Some(failure));
        }
    }
}

/// The same, with a queue for each of `batch`.
fn try_batch(queues: Vec<Box<dyn PriorityQueue>>, batch: Arc<[Vec<Call>]>) -> Result<Option<Failure>> {
    // The number of the sequence, and how far it has come.
    let progress = Arc::new(AtomicCell::new((0, Progress::default())));
    let (shown, sequences) = (progress.clone(), batch.clone());
    let work = move || {
        let mut trials = queues.into_iter().zip(&*sequences).enumerate();
        trials.find_map(|(number, (queue, calls))| try_calls(queue, calls, &|at| shown.store((number, at))))
    };
    if cfg!(target_arch = "wasm32") {
        return Ok(work());
    }
    let (sender, verdict) = channel();
    let worker = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || sender.send(work()).ok())?;
    let (mut seen, mut looks) = (progress.load(), 0);
    while looks < LOOKS {
        match verdict.recv_timeout(BETWEEN_LOOKS) {
            Ok(failure) => return Ok(failure),
            Err(RecvTimeoutError::Timeout) => {}
            // Calls that panic are caught, so it was dropping a queue that did.
            Err(RecvTimeoutError::Disconnected) => {
                return worker.join().map(|_| None).map_err(|panic| std::panic::resume_unwind(panic));
            }
        }
        looks = if std::mem::replace(&mut seen, progress.load()) == seen { looks + 1 } else { 0 };
    }
    Ok(Some(Failure::hang(&batch[seen.0], seen.1)))
}
