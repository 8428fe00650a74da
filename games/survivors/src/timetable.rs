//! What comes when.

use crate::night::SECOND;
use adventure::kit::{Formation, Wave};
use adventure::prelude::*;
use std::sync::LazyLock;

/// Just out of sight, in pixels from the witch.
const UNSEEN: f32 = 375.0;
/// The most monsters at once.
const LIMIT: u32 = 12_000;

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

static WAVES: LazyLock<Vec<Wave>> = LazyLock::new(|| {
    use Formation::{Around, Pack, Ring};
    let wave = |monster, [start, end]: [u64; 2], every, [first, last]: [u32; 2], formation, distance| {
        let wave = Wave::new(monster).with_start(start * SECOND).with_end(end * SECOND).with_every(every);
        let wave = wave.with_limit(LIMIT).with_count(first).with_last_count(last);
        wave.with_formation(formation).with_distance(distance)
    };
    vec![
        // Who, from and until which second, how often, how many at first and at last, how and where.
        wave("zombie", [0, 0], SECOND, [10, 10], Around, 130.0),
        wave("zombie", [0, 120], SECOND, [2, 6], Ring, UNSEEN),
        wave("zombie", [120, 330], SECOND / 2, [3, 16], Around, UNSEEN),
        wave("zombie", [90, 331], 80 * SECOND, [90, 190], Ring, UNSEEN),
        wave("bat", [42, 470], 14 * SECOND, [10, 160], Pack, UNSEEN + 60.0),
        wave("imp", [126, 330], SECOND, [1, 10], Ring, UNSEEN),
        wave("imp", [330, 480], 9 * SECOND, [60, 140], Pack, UNSEEN + 60.0),
        wave("ogre", [205, 470], 22 * SECOND, [1, 4], Ring, UNSEEN),
        wave("reaper", [266, 460], 80 * SECOND, [1, 3], Ring, UNSEEN),
        wave("skull", [320, 375], SECOND / 10, [2, 8], Around, UNSEEN),
        wave("zombie", [330, 375], SECOND / 10, [4, 10], Around, 450.0),
        wave("skull", [375, 480], SECOND / 20, [7, 9], Around, 480.0),
        wave("zombie", [375, 480], SECOND / 20, [9, 11], Around, 480.0),
    ]
});

/// Spawns what is due `clock` ticks into the night.
pub fn spawn(cx: &mut Context, clock: u64) {
    WAVES.iter().for_each(|wave| wave.run(cx, clock));
}

/// The words of the latest stage, and how many ticks ago it began.
pub fn stage(clock: u64) -> Option<(&'static str, u64)> {
    STAGES.iter().rev().find_map(|&(second, words)| Some((words, clock.checked_sub(second * SECOND)?)))
}
