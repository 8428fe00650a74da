//! The tables about hordes.

use crate::measure::{best_of, cpu_ns, on_one_core, row, table};
use crate::workload::{Horde, Point, TICKS, circling, distance, scatter};
use crate::{ours, peers};
use std::hint::black_box;
use std::time::Instant;

/// Makes one side's horde.
type Make = fn(&[Point], f32) -> Box<dyn Horde>;

/// Ours, the limit and Bevy. A side that this build lacks is `None`.
const SIDES: [Option<Make>; 3] = [
    Some(|start, side| Box::new(ours::horde(start, side))),
    cfg_select! { target_arch = "x86_64" => Some(peers::limit::horde_sse2), _ => None },
    cfg_select! { feature = "peers" => Some(peers::bevy::horde::<peers::bevy::SortedGrid>), _ => None },
];

fn run(horde: &mut dyn Horde, side: f32, ticks: std::ops::Range<u32>) {
    ticks.for_each(|tick| horde.tick(circling(side, tick)));
}

/// The CPU time of a tick, in nanoseconds.
fn tick_ns(horde: &mut dyn Horde, side: f32, ticks: u32) -> f64 {
    let ns = cpu_ns(|| run(horde, side, 0..ticks));
    black_box(horde.result());
    ns / f64::from(ticks)
}

/// Hordes of each size, on every side.
pub fn against_peers(runs: u32, most: usize) {
    let columns =
        ["monsters", "ours", "limit", "Bevy", "LÖVE", "ours / limit", "Bevy / ours", "LÖVE / ours", "our bytes"];
    table("Horde: nanoseconds for each monster and tick", &columns);
    for count in [1_000, 10_000, 100_000, 1_000_000].into_iter().filter(|&count| count <= most) {
        let ((start, side), ticks) = (scatter(count), if count < 1_000_000 { TICKS } else { 20 });
        let round =
            || SIDES.map(|make| make.map_or(f64::NAN, |make| tick_ns(&mut *make(&start, side), side, ticks))).to_vec();
        let times = on_one_core(|| best_of(runs, round));
        let love = if cfg!(feature = "peers") && ticks == TICKS { peers::love(count) } else { None };
        let [ours, limit, bevy, love] =
            [times[0], times[1], times[2], love.unwrap_or(f64::NAN)].map(|ns| ns / count as f64);
        let memory = on_one_core(|| allocation_counter::measure(|| run(&mut ours::horde(&start, side), side, 0..5)));
        let bytes = memory.bytes_max as f64 / count as f64;
        row(count, [ours, limit, bevy, love, ours / limit, bevy / ours, love / ours, bytes]);
    }
}

/// Our horde aged, among walls, cloned and on all cores, each against the plain one.
pub fn variations(runs: u32, count: usize) {
    let (start, side) = scatter(count);
    let times = on_one_core(|| {
        best_of(runs, || {
            let [fresh, aged] = [0, 3].map(|generations| ours::mixed_horde(&start, side, generations));
            let mut games = [ours::horde(&start, side), fresh, aged, ours::walled_horde(&start, side)];
            let mut times: Vec<f64> = games.iter_mut().map(|game| tick_ns(game, side, TICKS)).collect();
            times.extend(games[..2].iter().map(|game| cpu_ns(|| drop(black_box(game.clone())))));
            times
        })
    });
    let wall_ns = || {
        let (mut game, began) = (ours::horde(&start, side), Instant::now());
        run(&mut game, side, 0..TICKS);
        began.elapsed().as_secs_f64() * 1e9 / f64::from(TICKS)
    };
    let walls = best_of(runs, || vec![on_one_core(wall_ns), wall_ns()]);
    table(&format!("Variations on a horde of {count}"), &["work", "ns for each monster", "ratio"]);
    let threads = format!("on {} cores, wall time; one core / these", rayon::current_num_threads());
    let rows = [
        ("plain", times[0], f64::NAN),
        ("six types in no order; to plain", times[1], times[1] / times[0]),
        ("the same, aged; to fresh", times[2], times[2] / times[1]),
        ("among walls; to plain", times[3], times[3] / times[0]),
        ("cloning the plain game; to its tick", times[4], times[4] / times[0]),
        ("cloning the six types; to their tick", times[5], times[5] / times[1]),
        (&threads, walls[1], walls[0] / walls[1]),
    ];
    rows.into_iter().for_each(|(label, ns, ratio)| row(label, [ns / count as f64, ratio]));
}

fn median(values: impl Iterator<Item = f32>) -> f64 {
    let mut values: Vec<f32> = values.collect();
    let middle = values.len() / 2;
    (*values.select_nth_unstable_by(middle, f32::total_cmp).1).into()
}

fn centroid(points: &[Point]) -> Point {
    [0, 1].map(|axis| (points.iter().map(|point| f64::from(point[axis])).sum::<f64>() / points.len() as f64) as f32)
}

/// How well a horde keeps its shape after 3,000 ticks.
pub fn pile_up(count: usize) {
    let (start, side) = scatter(count);
    let columns = ["side", "median gap, px", "centroid's drift, px", "median step, px", "ns for each monster"];
    table(&format!("Pile-up of {count}: the last 300 of 3,000 ticks"), &columns);
    for (name, make) in ["ours", "limit"].into_iter().zip(SIDES) {
        for (player, pace) in [("circling", 1), ("still", 0)] {
            let Some(mut horde) = make.map(|make| make(&start, side)) else { continue };
            let mut run = |ticks: std::ops::Range<u32>| {
                (cpu_ns(|| ticks.for_each(|tick| horde.tick(circling(side, tick * pace)))), horde.result().0)
            };
            let ((_, early), (ns, late), (_, last)) = (run(0..2700), run(2700..2999), run(2999..3000));
            let nearest = |index: usize| {
                let others = last[..index].iter().chain(&last[index + 1..]);
                others.map(|&other| distance(other, last[index])).fold(f32::MAX, f32::min)
            };
            // The limit's array is in another order each tick, so its steps cannot be told.
            let step =
                if name == "ours" { median(late.iter().zip(&last).map(|(&a, &b)| distance(a, b))) } else { f64::NAN };
            let drift = distance(centroid(&early), centroid(&last)).into();
            row(
                format!("{name}, {player} player"),
                [median((0..count).map(nearest)), drift, step, ns / 299.0 / count as f64],
            );
        }
    }
}
