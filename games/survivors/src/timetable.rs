//! What comes when. The waves are in `assets/world.toml`.

use crate::night::SECOND;
use adventure::kit::Wave;
use adventure::{prelude::*, tr};

/// The words that announce each stage of the night, after its second.
const STAGES: [(u64, &str); 9] = [
    (0, tr("Keep moving and gather gems. Your spells cast themselves.")),
    (45, tr("Wings in the dark")),
    (90, tr("Surrounded!")),
    (130, tr("The imps come out to play")),
    (210, tr("Something heavy walks")),
    (270, tr("The Reaper is here")),
    (330, tr("The old bones stir")),
    (375, tr("Every grave is open")),
    (450, tr("Hold on. The sky grows pale.")),
];

/// Spawns what is due `clock` ticks into the night.
pub fn spawn(cx: &mut Context, clock: u64) {
    let waves: Vec<Wave> = cx.defined().into_iter().map(|(_, wave)| wave).collect();
    waves.iter().for_each(|wave| wave.run(cx, clock));
}

/// The words of the latest stage, and how many ticks ago it began.
pub fn stage(clock: u64) -> Option<(&'static str, u64)> {
    STAGES.iter().rev().find_map(|&(second, words)| Some((words, clock.checked_sub(second * SECOND)?)))
}
