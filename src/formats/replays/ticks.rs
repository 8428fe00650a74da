//! Packing a second of inputs and hashes into few bytes.
//!
//! A record of ticks is a byte that counts them, a byte that counts how many of the first have a
//! short hash, the inputs in runs, the short hashes at twelve bits each, and the whole hash after
//! the last tick if that tick ran to its end.
//!
//! A run is a byte, whose low three bits say whether the movement, the aim and the buttons differ
//! from the run before and whose high five are its length less one, and then the parts that differ.
//! A vector is its number among those that the file has had, from 1, or else 0 and its eight bytes.

use super::frame::{put_number, take, take_number};
use crate::sim::Input;
use std::collections::HashMap;

/// The most ticks in one record.
pub(super) const PER_RECORD: usize = 60;
/// The most ticks in one run.
const LONGEST_RUN: usize = 32;
/// How many vectors are given numbers.
const MOST_VECTORS: usize = 16_000;
/// The bits of a hash that each tick keeps. One in 4096 differences is noticed a tick late.
const SHORT: u64 = 0xfff;

/// What a replay knows of the game's hash after a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Check {
    /// Nothing.
    Absent,
    /// Its low bits.
    Short(u16),
    /// All of it.
    Whole(u64),
}

impl Check {
    /// Whether the game's hash can be the recorded one. `hash` is called only if there is one.
    pub(crate) fn allows(self, hash: impl FnOnce() -> u64) -> bool {
        match self {
            Check::Absent => true,
            Check::Short(bits) => hash() & SHORT == u64::from(bits),
            Check::Whole(whole) => hash() == whole,
        }
    }
}

/// An input's movement, aim and buttons, as bits.
fn parts(input: Input) -> [u64; 3] {
    let [a, b, c, d, buttons] = input.to_bits().map(u64::from);
    [a | b << 32, c | d << 32, buttons]
}

/// Writes the records of ticks of one file.
#[derive(Default)]
pub(super) struct Encoder {
    last: [u64; 3],
    numbers: HashMap<u64, u64>,
}

impl Encoder {
    /// A record of `inputs`, with `hashes` after the first so many and `whole` after the last.
    pub fn encode(&mut self, inputs: &[Input], hashes: &[u64], whole: Option<u64>) -> Vec<u8> {
        let mut bytes = vec![inputs.len() as u8, hashes.len() as u8];
        for run in inputs.chunk_by(|&a, &b| parts(a) == parts(b)).flat_map(|run| run.chunks(LONGEST_RUN)) {
            let (head, now) = (bytes.len(), parts(run[0]));
            bytes.push((run.len() as u8 - 1) << 3);
            for (part, before) in std::mem::replace(&mut self.last, now).into_iter().enumerate() {
                if now[part] != before {
                    bytes[head] |= 1 << part;
                    if part < 2 { self.put_vector(&mut bytes, now[part]) } else { put_number(&mut bytes, now[part]) }
                }
            }
        }
        for pair in hashes.chunks(2) {
            let bits = pair.iter().rev().fold(0, |bits, hash| bits << 12 | hash & SHORT);
            bytes.extend(&bits.to_le_bytes()[..3]);
        }
        bytes.extend(whole.into_iter().flat_map(u64::to_le_bytes));
        bytes
    }

    /// Appends a vector.
    fn put_vector(&mut self, bytes: &mut Vec<u8>, vector: u64) {
        if let Some(&number) = self.numbers.get(&vector) {
            return put_number(bytes, number);
        }
        bytes.push(0);
        bytes.extend(vector.to_le_bytes());
        if self.numbers.len() < MOST_VECTORS {
            self.numbers.insert(vector, self.numbers.len() as u64 + 1);
        }
    }
}

/// Reads the records of ticks of one file.
#[derive(Default)]
pub(super) struct Decoder {
    last: [u64; 3],
    vectors: Vec<u64>,
}

impl Decoder {
    /// The steps of a record, unless it is malformed.
    pub fn decode(&mut self, mut bytes: &[u8]) -> Option<Vec<(Input, Check)>> {
        let bytes = &mut bytes;
        let [count, hashed] = take(bytes)?.map(usize::from);
        let mut steps = Vec::with_capacity(count);
        while steps.len() < count {
            let [head] = take(bytes)?;
            for part in (0..3).filter(|part| head >> part & 1 == 1) {
                self.last[part] = if part < 2 { self.take_vector(bytes)? } else { take_number(bytes)? };
            }
            let [movement, aim, buttons] = self.last;
            let input = Input::from_bits([movement, movement >> 32, aim, aim >> 32, buttons].map(|bits| bits as u32))?;
            steps.extend(std::iter::repeat_n((input, Check::Absent), usize::from(head >> 3) + 1));
        }
        for pair in steps.get_mut(..hashed)?.chunks_mut(2) {
            let [a, b, c] = take(bytes)?;
            let bits = u64::from(u32::from_le_bytes([a, b, c, 0]));
            for (step, shift) in pair.iter_mut().zip([0, 12]) {
                step.1 = Check::Short((bits >> shift & SHORT) as u16);
            }
        }
        if !bytes.is_empty() {
            steps.last_mut()?.1 = Check::Whole(u64::from_le_bytes(take(bytes)?));
        }
        (bytes.is_empty() && steps.len() == count && count <= PER_RECORD).then_some(steps)
    }

    /// Takes a vector.
    fn take_vector(&mut self, bytes: &mut &[u8]) -> Option<u64> {
        if let Some(index) = take_number(bytes)?.checked_sub(1) {
            return self.vectors.get(usize::try_from(index).ok()?).copied();
        }
        let vector = u64::from_le_bytes(take(bytes)?);
        if self.vectors.len() < MOST_VECTORS {
            self.vectors.push(vector);
        }
        Some(vector)
    }
}
