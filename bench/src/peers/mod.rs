//! The same work, done in other ways.

#[cfg(feature = "peers")]
pub mod bevy;
#[cfg(target_arch = "x86_64")]
pub mod limit;

use crate::workload::TICKS;

/// The nanoseconds a tick of a horde of `count` takes in LÖVE, if that is installed.
pub fn love(count: usize) -> Option<f64> {
    let game = concat!(env!("CARGO_MANIFEST_DIR"), "/love");
    let output = std::process::Command::new("love").args([game, &count.to_string(), &TICKS.to_string(), "1"]).output();
    String::from_utf8(output.ok()?.stdout).ok()?.split_whitespace().nth(1)?.parse().ok()
}
