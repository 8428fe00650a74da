//! The records of a replay.

use super::frame::Framer;
use super::ticks::Check;
use super::ticks::{Decoder, Encoder};
use super::*;
use crate::base::Random;
use crate::game::Game;
use crate::session::Playback;
use crate::sim::{Button, Input};

/// A writer that has had its first mark.
fn begun() -> Writer {
    let (game, mut writer) = (Game::new(), Writer::new(&About::default()).unwrap());
    let snapshot = Snapshot::Whole(StoredState::of(&game.cx).unwrap().into());
    writer
        .mark(Cause::Start, game.state_hash(), &game.cx.screens, &Moment { snapshot, outside: Default::default() })
        .unwrap();
    writer
}

/// Adds steps, with hashes that do not compress.
fn write(writer: &mut Writer, inputs: impl Iterator<Item = Input>) {
    for input in inputs {
        writer.input(input).unwrap();
        writer.hash(crate::base::scramble(writer.steps() as u64));
        if writer.is_full() {
            writer.close_record(None);
        }
    }
}

fn walk(step: usize) -> Input {
    Input::new().with_movement(Vec2::from_angle((step / 9) as f32))
}

/// A replay of 150 steps, of which 30 were rewound.
fn small() -> Vec<u8> {
    let mut writer = begun();
    write(&mut writer, (0..100).map(walk));
    writer.rewind(30);
    write(&mut writer, (70..120).map(walk));
    writer.end(None);
    writer.take_bytes()
}

#[test]
fn any_inputs_and_their_hashes_come_back_bit_for_bit() {
    let (random, mut encoder, mut decoder) = (Random::new(4), Encoder::default(), Decoder::default());
    let vector = || Vec2::new(random.unit() - 0.5, if random.unit() < 0.2 { -0.0 } else { random.unit() });
    let (buttons, mut input): (Vec<_>, _) = (Button::all().collect(), Input::new());
    // There are more vectors here than get numbers.
    for _ in 0..1500 {
        let change = |_| {
            input = match random.range(0..=4) {
                0 => input.with_movement(vector()),
                1 => input.with_aim(vector()),
                2 => input.with_button(buttons[random.range(0..=21) as usize]),
                3 => Input::new().with_movement(input.aim().unwrap_or(Vec2::ZERO)),
                _ => input,
            };
            input
        };
        let inputs: Vec<Input> = (0..random.range(1..=60)).map(change).collect();
        let hashes: Vec<u64> = inputs.iter().map(|_| random.bits()).collect();
        let steps = decoder.decode(&encoder.encode(&inputs, &hashes, hashes.last().copied())).unwrap();
        assert!(steps.iter().map(|step| step.0.to_bits()).eq(inputs.iter().map(|input| input.to_bits())));
        assert!(
            steps.iter().zip(&hashes).all(|(step, &hash)| step.1.allows(|| hash) && !step.1.allows(|| hash ^ 0x800))
        );
        assert_eq!(steps[steps.len() - 1].1, Check::Whole(hashes[hashes.len() - 1]));
    }
}

#[test]
fn a_rewind_drops_what_it_took_back() {
    let replay = Replay::from_bytes(&small()).unwrap();
    assert!(replay.steps.iter().map(|step| step.0).eq((0..120).map(walk)));
    assert_eq!(replay.ending, Ending::Closed);
}

#[test]
fn a_replay_cut_at_any_byte_keeps_each_whole_record() {
    let (bytes, first_tick) = (small(), begun().take_bytes().len());
    let mut lengths = Vec::new();
    for length in 0..bytes.len() {
        let read = Replay::from_bytes(&bytes[..length]);
        assert_eq!(read.is_ok(), length >= first_tick, "at {length}");
        let Ok(replay) = read else { continue };
        assert_eq!(replay.ending, Ending::Cut);
        assert!(replay.steps.iter().map(|step| step.0).eq((0..replay.steps.len()).map(walk)));
        lengths.push(replay.steps.len());
        let after_a_power_cut = [&bytes[..length], &[0; 512]].concat();
        assert_eq!(Replay::from_bytes(&after_a_power_cut).unwrap().steps.len(), replay.steps.len(), "at {length}");
    }
    lengths.dedup();
    assert_eq!(lengths, [0, 60, 100, 70, 120]);
}

#[test]
fn a_change_to_any_byte_is_noticed() {
    let bytes = small();
    for (index, bit) in (0..bytes.len()).flat_map(|index| [(index, 1), (index, 0x80)]) {
        let mut altered = bytes.clone();
        altered[index] ^= bit;
        assert!(Replay::from_bytes(&altered).is_err(), "at {index} of {}", bytes.len());
    }
}

#[test]
fn records_altered_under_mended_checksums_are_refused_or_played() {
    let (bytes, random, first) = (small(), Random::new(8), Game::new());
    let (header, mut rest) = bytes.split_at(12);
    let mut framer = Framer::after(header);
    let records: Vec<_> = std::iter::from_fn(|| framer.take(&mut rest).ok())
        .map(|(kind, contents)| [&[kind], contents].concat())
        .collect();
    let pick = |count: usize| random.range(0..=count as u32 - 1) as usize;
    let mut played = 0;
    for _ in 0..400 {
        let mut records = records.clone();
        let (a, b) = (pick(records.len()), pick(records.len()));
        let at = pick(records[a].len());
        match pick(6) {
            0 => records.swap(a, b),
            1 => records.insert(a, records[b].clone()),
            2 => records[a].truncate(at + 1),
            _ => records[a][at] = pick(256) as u8,
        }
        let (mut file, mut framer, mut game) = (header.to_vec(), Framer::after(header), first.clone());
        records.iter().for_each(|record| framer.put(&mut file, record[0], &record[1..]));
        let Ok(mut playback) = Replay::from_bytes(&file).and_then(|replay| Playback::start(replay, &mut game)) else {
            continue;
        };
        played += usize::from([65, 5].into_iter().all(|step| playback.seek(step, &mut game).is_ok()));
    }
    assert!((40..360).contains(&played), "{played} played, so one side is hardly tried");
}

#[test]
fn an_hour_with_the_mouse_never_still_leaves_room_for_snapshots_in_a_megabyte() {
    let mut writer = begun();
    let ways: Vec<Vec2> = (0..128).map(|way| Vec2::from_angle(way as f32 * 0.049)).collect();
    let input = |step: usize| {
        let input = Input::new().with_aim(ways[step % 128]).with_movement(ways[step / 20 % 8 * 16]);
        if step % 16 < 8 { input.with_button(Button::Attack) } else { input }
    };
    write(&mut writer, (0..216_000).map(input));
    let size = writer.take_bytes().len();
    assert!(size < 870_000, "{size}");
}

#[test]
fn a_damaged_length_that_runs_to_the_end_of_the_file_is_not_taken_for_a_cut() {
    let record = [kind::END, 0x80, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff];
    assert_eq!(Framer::after(MAGIC).take(&mut &record[..]), Err(super::frame::Break::Damaged));
}
