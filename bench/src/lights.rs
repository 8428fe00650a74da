//! A dark screen with 50 lights, against the same screen by day, in a window with no GPU.
//!
//! Each case runs in a process of its own, on one core, under Xvfb, and prints its processor time for a frame.

use crate::measure::{best_of, row, table};
use adventure::prelude::*;
use cpu_time::ProcessTime;
use std::process::Command;
use std::sync::Mutex;

const LIGHTS: u32 = 50;
/// How many frames are drawn before the timing starts, and how many are timed.
const WARM_UP: usize = 10;
const FRAMES: usize = 120;
/// The size of each window, and that of a monitor on which a window opens so large.
const WINDOWS: [(&str, &str); 2] = [("1152 x 648", "1440x810"), ("1920 x 1080", "2400x1350")];
/// The lights' radii in pixels. With 0 it is day.
const RADII: [u32; 3] = [0, 48, 120];

/// Prints the table.
pub fn compare(runs: u32) {
    let frame_ms = |monitor: &str, radius: u32| {
        let mut command = Command::new("xvfb-run");
        command.args(["-a", "-s", &format!("-screen 0 {monitor}x24"), "taskset", "-c", "0"]);
        command.arg(std::env::current_exe().ok()?).args(["--lit-window", &radius.to_string()]);
        String::from_utf8(command.output().ok()?.stdout).ok()?.trim().parse().ok()
    };
    table("50 lights with no GPU", &["window", "ms a frame by day", "radius 48", "to day", "radius 120", "to day"]);
    for (window, monitor) in WINDOWS {
        let ms = best_of(runs, || RADII.map(|radius| frame_ms(monitor, radius).unwrap_or(f64::NAN)).to_vec());
        row(window, [ms[0], ms[1], ms[1] / ms[0], ms[2], ms[2] / ms[0]]);
        if ms.iter().any(|ms| ms.is_nan()) {
            eprintln!("warning: a window drew nothing; this table needs xvfb-run and taskset");
        }
    }
}

/// Counts the frames. After the last, it prints the mean time and ends the process.
#[derive(Clone)]
struct Counting;

impl Rules for Counting {
    fn spawn(&mut self, _: &mut Context) {}

    fn draw_hud(&self, _: &View, _: &mut Canvas) {
        static TIMES: Mutex<Vec<ProcessTime>> = Mutex::new(Vec::new());
        let mut times = TIMES.lock().expect("no frame panicked");
        times.push(ProcessTime::now());
        if times.len() > WARM_UP + FRAMES {
            println!("{}", times[WARM_UP].elapsed().as_secs_f64() * 1e3 / FRAMES as f64);
            std::process::exit(0);
        }
    }
}

/// Opens a hall of pillars that fills the view, with flickering lights of `radius` all over it.
pub fn open(radius: u32) {
    let tile = |x: u32, y: u32| match (x % 4, y % 4) {
        _ if (x, y) == (12, 7) => '@',
        (2, 2) => '#',
        _ => '.',
    };
    let map: String = (0..14).flat_map(|y| (0..24).map(move |x| tile(x, y)).chain(['\n'])).collect();
    let light = |index: u32| {
        let (at, color) =
            ([index % 10 * 5 / 2, 1 + index / 10 * 3], ["#803010", "#106030", "#203080"][index as usize % 3]);
        format!("{{ type = 'light', at = {at:?}, radius = {radius}, color = '{color}', flicker = 0.3 }},")
    };
    let (ambient, lights) = (if radius > 0 { "#101018" } else { "#ffffff" }, String::from_iter((0..LIGHTS).map(light)));
    let screen = format!("ambient = '{ambient}'\nmap = '''\n{map}'''\nentities = [{lights}]");
    let mut game = Game::new();
    game.load_world_text("hall.toml", &format!("format = 1\ntheme = 'dungeon'\n[screens.hall]\n{screen}"))
        .expect("the world is right");
    game.set_rules(Counting);
    game.run().expect("there is a display");
}
