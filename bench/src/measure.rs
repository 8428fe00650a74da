//! Timing, and printing tables.

use cpu_time::ThreadTime;

/// The nanoseconds of this thread's CPU time that `work` takes.
pub fn cpu_ns(work: impl FnOnce()) -> f64 {
    let start = ThreadTime::now();
    work();
    start.elapsed().as_secs_f64() * 1e9
}

/// Runs `work` where the framework has only one thread.
pub fn on_one_core<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(1).build().expect("a thread can be started").install(work)
}

/// The least of each value over `runs` calls of `round`. Sides that take turns share the machine's moods.
pub fn best_of(runs: u32, mut round: impl FnMut() -> Vec<f64>) -> Vec<f64> {
    (1..runs).fold(round(), |best, _| best.into_iter().zip(round()).map(|(a, b)| a.min(b)).collect())
}

/// Prints the heading and the header of a Markdown table.
pub fn table(title: &str, columns: &[impl AsRef<str>]) {
    let columns: Vec<&str> = columns.iter().map(AsRef::as_ref).collect();
    println!("\n### {title}\n\n| {} |\n|---|{}", columns.join(" | "), "--:|".repeat(columns.len() - 1));
}

/// Prints a row of it. NaN stands for what was not measured.
pub fn row(label: impl std::fmt::Display, values: impl IntoIterator<Item = f64>) {
    let cell = |value: f64| match value {
        _ if value.is_nan() => String::new(),
        ..10.0 => format!("{value:.2}"),
        _ => format!("{value:.0}"),
    };
    println!("| {label} | {} |", values.into_iter().map(cell).collect::<Vec<_>>().join(" | "));
}
