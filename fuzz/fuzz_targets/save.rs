//! A sample save with some of its inflated bytes changed and its checksum mended, which is then played.
//!
//! `cargo fuzz run save`
#![no_main]

use adventure::prelude::*;
use flate2::{Compression, read::DeflateDecoder, read::DeflateEncoder};
use std::io::Read;

const SAMPLE: &[u8] = include_bytes!("../../tests/samples/save_1/game.save");

/// The sample, with each of `changes` made: a place in its contents, and the byte to put there.
fn altered(changes: &[(u16, u8)]) -> std::io::Result<Vec<u8>> {
    let (mut plain, mut packed) = (Vec::new(), Vec::new());
    let length = DeflateDecoder::new(&SAMPLE[16..]).read_to_end(&mut plain)?;
    changes.iter().for_each(|&(place, byte)| plain[usize::from(place) % length] = byte);
    DeflateEncoder::new(&plain[..], Compression::none()).read_to_end(&mut packed)?;
    let mut save = [&SAMPLE[..12], &(packed.len() as u32).to_le_bytes(), &packed].concat();
    save.extend(crc32fast::hash(&save).to_le_bytes());
    Ok(save)
}

libfuzzer_sys::fuzz_target!(|changes: Vec<(u16, u8)>| {
    let mut game = Game::new();
    match game.load(&altered(&changes).expect("the sample inflates")) {
        Ok(()) => (0..4).for_each(|_| game.tick(&Input::new().with_button(Button::Attack))),
        Err(error) => assert!(!changes.is_empty(), "{error}"),
    }
});
