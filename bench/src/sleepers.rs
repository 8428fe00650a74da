//! The table about things that sleep.

use crate::measure::{best_of, cpu_ns, on_one_core, row, table};
use crate::ours;
use crate::workload::{self, Sleeper, Sleepers, scatter};

/// How many ticks are timed.
pub const TICKS: u32 = 600;

/// How often `sleepers` wake in the timed ticks, by arithmetic.
pub fn wakes(sleepers: &[Sleeper]) -> u64 {
    sleepers.iter().filter_map(|sleeper| Some(u64::from(TICKS.checked_sub(sleeper.first)? / sleeper.period) + 1)).sum()
}

/// The nanoseconds that the timed ticks take. Every side must count the right number of wakes.
pub fn time(side: &mut dyn Sleepers, sleepers: &[Sleeper]) -> f64 {
    let ns = cpu_ns(|| (1..=TICKS).for_each(|now| side.tick(now)));
    assert_eq!(side.wakes(), wakes(sleepers), "a side skipped some of its work");
    ns
}

/// Ours against Bevy's scan, and ours again with only a hundredth of them ever waking.
pub fn compare(runs: u32, count: usize) {
    let (sleepers, (places, side)) = (workload::sleepers(count), scatter(count));
    let mut few = sleepers.clone();
    few.iter_mut().skip(count / 100).for_each(|sleeper| sleeper.first = u32::MAX);
    let ours = |sleepers: &[Sleeper]| time(&mut ours::with_sleepers(ours::arena(side), sleepers, &places), sleepers);
    let bevy = || cfg_select! { feature = "peers" => time(&mut *crate::peers::bevy::sleepers(&sleepers), &sleepers), _ => f64::NAN };
    let times = on_one_core(|| best_of(runs, || vec![ours(&sleepers), bevy(), ours(&few)]));
    table(&format!("{count} sleepers"), &["side", "µs a tick", "to ours"]);
    for (label, ns) in ["ours", "Bevy's scan", "ours, when only one in a hundred ever wakes"].into_iter().zip(&times) {
        row(label, [ns / 1e3 / f64::from(TICKS), ns / times[0]]);
    }
}
