//! Runs the framework beside its peers, and prints the tables of docs/performance.md.
//!
//! `cargo run --release -p bench --features peers`

mod chart;
#[cfg(feature = "peers")]
mod drawing;
mod hordes;
#[cfg(feature = "window")]
mod lights;
mod measure;
mod ours;
mod peers;
mod queues;
mod sleepers;
mod workload;

use clap::{Parser, ValueEnum};
use std::path::PathBuf;

/// Runs the framework beside its peers.
#[derive(Parser)]
struct Args {
    /// What to measure; without any, all
    parts: Vec<Part>,
    /// How often to run each; the best run counts
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// Leave out the sizes above this
    #[arg(long, default_value_t = 1_000_000)]
    most: usize,
    /// Draw the queues' chart into this SVG file
    #[arg(long)]
    chart: Option<PathBuf>,
    /// Open one side's window of the drawing comparison
    #[cfg(feature = "peers")]
    #[arg(long, hide = true)]
    window: Option<drawing::Side>,
    /// Open the window with lights of this radius
    #[cfg(feature = "window")]
    #[arg(long, hide = true)]
    lit_window: Option<u32>,
}

/// One table.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Horde,
    Variations,
    Pile,
    Sleepers,
    Queues,
    #[cfg(feature = "peers")]
    Drawing,
    #[cfg(feature = "window")]
    Lights,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args = Args::parse();
    #[cfg(feature = "peers")]
    if let Some(side) = args.window {
        drawing::open(side);
        return Ok(());
    }
    #[cfg(feature = "window")]
    if let Some(radius) = args.lit_window {
        lights::open(radius);
        return Ok(());
    }
    if cfg!(debug_assertions) {
        eprintln!("warning: this is a debug build, so its times mean little; add --release");
    }
    for part in if args.parts.is_empty() { Part::value_variants() } else { &args.parts } {
        match part {
            Part::Horde => hordes::against_peers(args.runs, args.most),
            Part::Variations => hordes::variations(args.runs, args.most.min(100_000)),
            Part::Pile => hordes::pile_up(args.most.min(10_000)),
            Part::Sleepers => sleepers::compare(args.runs, args.most),
            Part::Queues => {
                let curves = queues::compare(args.runs, args.most);
                args.chart.as_deref().map(|path| chart::draw(path, &curves)).transpose()?;
            }
            #[cfg(feature = "peers")]
            Part::Drawing => drawing::compare(args.runs),
            #[cfg(feature = "window")]
            Part::Lights => lights::compare(args.runs),
        }
    }
    Ok(())
}
