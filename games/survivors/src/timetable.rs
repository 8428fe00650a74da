//! What comes when. The waves are in `assets/world.toml`.

use crate::night::SECOND;
use adventure::kit::Wave;
use adventure::prelude::*;

/// The words that announce each stage of the night, after its second.
const STAGES: [(u64, &str); 9] = [
    (0, "Keep moving and gather gems. Your spells cast themselves."),
    (45, "Wings in the dark"),
    (90, "Surrounded!"),
    (130, "The imps come out to play"),
    (210, "Something heavy walks"),
    (270, "The Reaper is here"),
    (330, "The old bones stir"),
    (375, "Every grave is open"),
    (450, "Hold on. The sky grows pale."),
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
