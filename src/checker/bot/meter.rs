//! How much the bot may play: in ticks, which is the same everywhere, and in processor time.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

/// How many ticks pass between two looks at the clock.
const LOOK_EVERY: u64 = 64;

/// The processor time that all threads have spent for one caller, whatever else the program does meanwhile.
#[derive(Debug)]
pub(crate) struct Clock {
    micros: AtomicU64,
    limit: Duration,
    stop: Arc<AtomicBool>,
}

impl Clock {
    /// One that runs out after `limit`, or as soon as `stop` is set.
    pub fn new(limit: Duration, stop: Arc<AtomicBool>) -> Self {
        Clock { micros: AtomicU64::new(0), limit, stop }
    }

    /// Has it run out after `limit` instead.
    pub fn set_limit(&mut self, limit: Duration) {
        self.limit = limit;
    }

    /// What has been spent.
    pub fn spent(&self) -> Duration {
        Duration::from_micros(self.micros.load(Relaxed))
    }

    /// Whether it has run out.
    pub fn is_up(&self) -> bool {
        self.spent() >= self.limit || self.stop.load(Relaxed)
    }
}

/// What one thread may still play. Its time goes on the clock for as long as it lives.
pub(super) struct Meter<'a> {
    clock: &'a Clock,
    /// The thread's time at the last look.
    looked: Duration,
    /// How many ticks it has counted.
    pub ticks: u64,
    limit: u64,
    /// The number of this job, and that of the first job to have made the later ones needless.
    race: Option<(usize, &'a AtomicUsize)>,
}

impl<'a> Meter<'a> {
    /// One that allows `limit` ticks.
    pub fn new(clock: &'a Clock, limit: u64) -> Self {
        Meter { clock, looked: thread_time(), ticks: 0, limit: if clock.is_up() { 0 } else { limit }, race: None }
    }

    /// The same for the job with this `number`, which is over once `first` is less.
    pub fn racing(mut self, number: usize, first: &'a AtomicUsize) -> Self {
        self.race = Some((number, first));
        self.look();
        self
    }

    /// Counts one tick.
    pub fn count(&mut self) {
        self.ticks += 1;
        if self.ticks.is_multiple_of(LOOK_EVERY) {
            self.look();
        }
    }

    /// Counts thinking that takes about as long as `ticks` do.
    pub fn charge(&mut self, ticks: u64) {
        self.ticks += ticks;
        self.look();
    }

    /// Runs `work`, which puts its own time on the clock.
    pub fn aside<T>(&mut self, work: impl FnOnce() -> T) -> T {
        self.look();
        let result = work();
        self.looked = thread_time();
        result
    }

    /// Whether nothing is left.
    pub fn is_spent(&self) -> bool {
        self.ticks >= self.limit
    }

    fn look(&mut self) {
        let before = std::mem::replace(&mut self.looked, thread_time());
        self.clock.micros.fetch_add(self.looked.saturating_sub(before).as_micros() as u64, Relaxed);
        if self.clock.is_up() || self.race.is_some_and(|(number, first)| first.load(Relaxed) < number) {
            self.limit = 0;
        }
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.look();
    }
}

/// The processor time of this thread. A browser has one thread, and tells only the time of day.
fn thread_time() -> Duration {
    cfg_select! {
        target_arch = "wasm32" => web_time::SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default(),
        _ => cpu_time::ThreadTime::try_now().map(|time| time.as_duration()).unwrap_or_default(),
    }
}
