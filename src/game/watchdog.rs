//! Naming a hook that does not return. The tick reads no clock, so another thread looks on.

use crate::base::beacon::{self, Beacon};
use crate::base::short_name;
use std::collections::BTreeSet;
use std::io::Write;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// How long a call may take before it counts as stuck.
pub(crate) const PATIENCE_SECONDS: u32 = 3;
/// How often it is looked at meanwhile. Looks are counted, and not time, so that a machine that sleeps does no harm.
pub(crate) const LOOKS: u32 = 12;
/// The time between two of them.
pub(crate) const BETWEEN_LOOKS: Duration = Duration::from_millis((1000 * PATIENCE_SECONDS / LOOKS) as u64);

/// A beacon, and what has been seen of it.
struct Watched {
    beacon: &'static Beacon,
    /// Whether a thread has it. One that is free goes to the next thread, so they do not pile up.
    is_taken: bool,
    count: usize,
    /// For each look that has found the hook with that count still running, what it was in.
    looks: Vec<Option<(&'static str, &'static str)>>,
}

/// All the beacons that there are.
fn watched() -> MutexGuard<'static, Vec<Watched>> {
    static WATCHED: Mutex<Vec<Watched>> = Mutex::new(Vec::new());
    WATCHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A thread's hold on the beacon with this index.
struct Lease(usize);

impl Lease {
    fn take() -> Lease {
        let mut all = watched();
        if all.is_empty() {
            // A game plays all the same where no thread can be had, as in a browser.
            std::thread::Builder::new().name("adventure watchdog".to_owned()).spawn(keep_watch).ok();
        }
        let index = all.iter().position(|it| !it.is_taken).unwrap_or(all.len());
        if index == all.len() {
            all.push(Watched {
                beacon: Box::leak(Box::new(Beacon::new())),
                is_taken: false,
                count: 0,
                looks: Vec::new(),
            });
        }
        all[index].is_taken = true;
        beacon::show_on(Some(all[index].beacon));
        Lease(index)
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        beacon::show_on(None);
        watched()[self.0].is_taken = false;
    }
}

/// Has the hooks that this thread runs watched from now on.
#[inline]
pub(crate) fn watch_this_thread() {
    thread_local!(static LEASE: Lease = Lease::take());
    if cfg!(not(target_arch = "wasm32")) {
        LEASE.try_with(|_| ()).ok();
    }
}

/// Looks at each beacon until the program ends, and tells of each stuck method once.
fn keep_watch() {
    let mut told = BTreeSet::new();
    loop {
        std::thread::sleep(BETWEEN_LOOKS);
        let stuck: Vec<String> = watched().iter_mut().filter_map(Watched::look).collect();
        for message in stuck.into_iter().filter(|message| told.insert(message.clone())) {
            // Unlike `eprintln`, this gets past a test's captured output, which a test that hangs never shows.
            writeln!(std::io::stderr(), "warning: {message}").ok();
        }
    }
}

impl Watched {
    /// Says what is stuck, at the look that shows it.
    fn look(&mut self) -> Option<String> {
        let (hook, count) = (self.beacon.hook(), self.beacon.count());
        let is_same = std::mem::replace(&mut self.count, count) == count && hook.is_some();
        if !is_same {
            self.looks.clear();
        } else if self.looks.len() <= LOOKS as usize {
            self.looks.push(self.beacon.inner());
        }
        let (owner, method) = hook.filter(|_| self.looks.len() == LOOKS as usize)?;
        // A loop may pass through other methods on its way round.
        let usual = self.looks.iter().max_by_key(|&inner| self.looks.iter().filter(|&other| other == inner).count());
        let stuck = format!("{}::{method} has not returned after {PATIENCE_SECONDS} seconds", short_name(owner));
        let inner =
            usual.copied().flatten().map(|(owner, method)| format!(", and is in {}::{method}", short_name(owner)));
        Some(format!(
            "{stuck}{}. Is there a loop in it that never ends? Each turn of a loop must bring its end nearer. It cannot \
             wait for the game, which stands still until this returns",
            inner.unwrap_or_default()
        ))
    }
}
