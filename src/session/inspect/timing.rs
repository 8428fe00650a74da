//! The inspector's page of times: how long each type spends in each hook.

use super::panel::{BAD, DIM, LETTER, LINE, LIVE, Panel, TEXT, fitted};
use crate::base::beacon::{self, Method, TypeName};
use crate::base::{CompactSort, Vec2, short_name};
use std::cell::RefCell;
use std::time::Duration;
use web_time::Instant;

/// How long the times are gathered before they are shown.
const SPELL: Duration = Duration::from_millis(500);
/// From this many milliseconds a hook is marked: an eighth of what a frame has.
const SLOW: f32 = 2.0;

/// The time that one type has spent in one hook.
#[derive(Clone)]
struct Total {
    owner: &'static str,
    method: &'static str,
    is_drawing: bool,
    time: Duration,
    calls: u32,
}

/// The totals while hooks are being timed, and the one that is running.
#[derive(Default)]
struct Stopwatch {
    totals: Vec<Total>,
    is_drawing: bool,
    running: Option<(usize, Instant)>,
}

thread_local!(static STOPWATCH: RefCell<Stopwatch> = RefCell::default());

/// Ends the time of the hook that was running, and begins that of `next`.
fn lap(next: Option<(TypeName, Method)>) {
    STOPWATCH.with_borrow_mut(|Stopwatch { totals, is_drawing, running }| {
        if let Some((index, began)) = running.take() {
            totals[index].time += began.elapsed();
        }
        let Some((owner, method)) = next.map(|(owner, method)| (owner(), *method)) else { return };
        let index =
            totals.iter().position(|total| total.method == method && total.owner == owner).unwrap_or(totals.len());
        if index == totals.len() {
            totals.push(Total { owner, method, is_drawing: *is_drawing, time: Duration::ZERO, calls: 0 });
        }
        totals[index].calls += 1;
        *running = Some((index, Instant::now()));
    });
}

/// A line of the page: a type's hook, and its milliseconds and calls in a mean tick or frame.
pub(super) struct Cost {
    pub name: String,
    pub milliseconds: f32,
    pub calls: f32,
}

/// The times so far.
#[derive(Default)]
pub(super) struct Profile {
    totals: Vec<Total>,
    ticks: u64,
    frames: u64,
    began: Option<Instant>,
    /// Those of the last spell in which the game ran, the dearest first.
    pub costs: Vec<Cost>,
}

impl Profile {
    /// Runs `work`, which is a frame or else a tick, and times its hooks.
    pub fn time(&mut self, is_frame: bool, work: impl FnOnce()) {
        STOPWATCH.set(Stopwatch { totals: std::mem::take(&mut self.totals), is_drawing: is_frame, running: None });
        beacon::listen(Some(lap));
        work();
        beacon::listen(None);
        self.totals = STOPWATCH.take().totals;
        self.frames += u64::from(is_frame);
    }

    /// Notes that so many `ticks` have been played. A game that is stopped keeps its last times.
    pub fn count_ticks(&mut self, ticks: u64) {
        self.ticks += ticks;
        if self.began.get_or_insert_with(Instant::now).elapsed() < SPELL && !self.costs.is_empty() {
            return;
        }
        if self.ticks > 0 {
            let cost = |total: &Total| {
                let times = if total.is_drawing { self.frames } else { self.ticks }.max(1) as f32;
                let name = format!("{}::{}", short_name(total.owner), total.method);
                Cost {
                    name,
                    milliseconds: total.time.as_secs_f32() * 1000.0 / times,
                    calls: total.calls as f32 / times,
                }
            };
            self.costs = self.totals.iter().map(cost).collect();
            self.costs.compact_sort_by(|a, b| b.milliseconds.total_cmp(&a.milliseconds));
        }
        *self = Profile { costs: std::mem::take(&mut self.costs), ..Profile::default() };
    }

    /// Draws the page.
    pub fn draw(&self, panel: &mut Panel) {
        let Some(dearest) = self.costs.first() else { return panel.words("Let the game run, to time it.", DIM) };
        let all: f32 = self.costs.iter().map(|cost| cost.milliseconds).sum();
        panel.words(&format!("Hooks take {all:.2} ms of the 16.7 that a tick and its frame have."), TEXT);
        panel.next(4.0);
        panel.line(&format!("{:<23}{:>7}{:>6}", "", "ms", "calls"), DIM, None);
        for cost in &self.costs {
            let Some(line) = panel.next(LETTER.y + 1.0) else { continue };
            let color = if cost.milliseconds >= SLOW { BAD } else { LIVE };
            let share = cost.milliseconds / dearest.milliseconds.max(1e-3);
            panel.canvas.rect(line.top_left, Vec2::new(LINE * share, LETTER.y), color.faded(0.3));
            // A long name is cut in its type, since types differ sooner than methods do.
            let (owner, method) = cost.name.split_once("::").unwrap_or_default();
            let name = format!("{}::{method}", fitted(owner, 21_usize.saturating_sub(method.len()).max(6)));
            let decimals = if cost.calls < 10.0 { 2 } else { 0 };
            panel.canvas.text(
                &format!("{name:<23}{:>7.3}{:>6.decimals$}", cost.milliseconds, cost.calls),
                line.top_left,
                TEXT,
            );
        }
    }
}
