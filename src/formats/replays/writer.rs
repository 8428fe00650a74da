//! Writing a replay as the game goes.

use super::frame::{Framer, put_number};
use super::ticks::{Encoder, PER_RECORD};
use super::{About, Cause, LONGEST, MAGIC, MOST_HOURS, MOST_STEPS, Moment, VERSION, kind};
use crate::base::{Error, Result};
use crate::formats::saves::pack;
use crate::formats::saves::stored::StoredScreens;
use crate::sim::{Input, Screen};
use std::sync::Arc;

/// Turns what happens in a game into the bytes of its replay.
pub(crate) struct Writer {
    /// The whole records that have not been taken.
    bytes: Vec<u8>,
    /// How many bytes have been.
    taken: u64,
    framer: Framer,
    encoder: Encoder,
    /// The steps that are not yet in a record, and the hashes after them.
    inputs: Vec<Input>,
    hashes: Vec<u64>,
    /// How many steps the replay has.
    steps: usize,
    /// The screens that were last written.
    screens: Option<Arc<[Screen]>>,
}

impl Writer {
    /// Begins a replay. A mark must come next.
    pub(crate) fn new(about: &About) -> Result<Self> {
        let bytes = [&MAGIC[..], &VERSION.to_le_bytes()].concat();
        let mut writer = Writer {
            framer: Framer::after(&bytes),
            bytes,
            taken: 0,
            encoder: Encoder::default(),
            inputs: Vec::new(),
            hashes: Vec::new(),
            steps: 0,
            screens: None,
        };
        writer.put(kind::ABOUT, &pack(about)?);
        Ok(writer)
    }

    /// Adds a record.
    fn put(&mut self, kind: u8, contents: &[u8]) {
        self.framer.put(&mut self.bytes, kind, contents);
    }

    /// How many steps the replay has.
    pub(crate) fn steps(&self) -> usize {
        self.steps
    }

    /// Notes the input of a step, before it is run. It is an error if the replay is as long as one can be.
    pub(crate) fn input(&mut self, input: Input) -> Result<()> {
        // Half of the bytes that a reader takes leaves room for a last mark of any size.
        if self.steps >= MOST_STEPS || self.taken + self.bytes.len() as u64 > LONGEST / 2 {
            let most = LONGEST >> 21;
            return Err(Error::new(format!("a replay cannot be longer than {MOST_HOURS} hours or {most} MiB")));
        }
        self.inputs.push(input);
        self.steps += 1;
        Ok(())
    }

    /// Notes the hash after that step. Either every step has this call or none has.
    pub(crate) fn hash(&mut self, hash: u64) {
        self.hashes.push(hash);
    }

    /// Notes that the hashes cover `fields` too.
    pub(crate) fn cover(&mut self, fields: &[u64]) {
        if !fields.is_empty() {
            self.put(kind::FIELDS, &Vec::from_iter(fields.iter().flat_map(|field| field.to_le_bytes())));
        }
    }

    /// Whether a record's worth of steps is waiting, so that `close_record` must be called.
    pub(crate) fn is_full(&self) -> bool {
        self.inputs.len() >= PER_RECORD
    }

    /// Puts the steps that are waiting in a record. `hash` is that after the last, unless that has been noted.
    pub(crate) fn close_record(&mut self, hash: Option<u64>) {
        if !self.inputs.is_empty() {
            let noted = self.hashes.last().copied().filter(|_| self.hashes.len() == self.inputs.len());
            let record = self.encoder.encode(&self.inputs, &self.hashes, hash.or(noted));
            self.put(kind::TICKS, &record);
            self.inputs.clear();
            self.hashes.clear();
        }
    }

    /// Notes that the game is now `moment`, on `screens`, and has this `hash`.
    pub(crate) fn mark(&mut self, cause: Cause, hash: u64, screens: &Arc<[Screen]>, moment: &Moment) -> Result<()> {
        let record = [&[cause as u8][..], &hash.to_le_bytes(), &pack(moment)?].concat();
        self.close_record(None);
        if !self.screens.as_ref().is_some_and(|written| Arc::ptr_eq(written, screens)) {
            self.put(kind::SCREENS, &pack(&StoredScreens::of(screens))?);
            self.screens = Some(screens.clone());
        }
        self.put(kind::MARK, &record);
        Ok(())
    }

    /// Takes back the last `count` steps, and the marks that came after the first of them.
    pub(crate) fn rewind(&mut self, count: usize) {
        self.close_record(None);
        self.steps -= count;
        let mut record = Vec::new();
        put_number(&mut record, self.steps as u64);
        self.put(kind::REWIND, &record);
    }

    /// Ends the replay, with the message of the game's panic if it had one.
    pub(crate) fn end(&mut self, panic: Option<&str>) {
        self.close_record(None);
        self.put(if panic.is_some() { kind::PANIC } else { kind::END }, panic.unwrap_or("").as_bytes());
    }

    /// The bytes that follow those taken before. They end with a whole record.
    pub(crate) fn take_bytes(&mut self) -> Vec<u8> {
        self.taken += self.bytes.len() as u64;
        std::mem::take(&mut self.bytes)
    }
}
