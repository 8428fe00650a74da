//! The container of a save.

use super::*;
use crate::game::Game;
use flate2::{Compress, Compression, FlushCompress};

fn refusal(bytes: &[u8]) -> String {
    Game::new().load(bytes).unwrap_err().to_string()
}

#[test]
fn a_save_from_a_newer_format_says_so() {
    let save = Game::new().save().unwrap();
    assert!(refusal(&Envelope { version: 2, ..SAVE }.seal(SAVE.unseal(&save).unwrap().1)).contains("format version 2"));
}

#[test]
fn contents_that_are_not_a_game_are_damage_even_with_a_good_checksum() {
    for contents in [Vec::new(), b"not deflated".to_vec(), pack(&"a text").unwrap(), pack(&[[0; 4]; 4]).unwrap()] {
        assert!(refusal(&SAVE.seal(&contents)).contains("damaged"));
    }
}

#[test]
fn contents_that_inflate_past_the_limit_are_refused() {
    // After a full flush a block stands alone, so it can be repeated.
    let mut block = Vec::with_capacity(1 << 16);
    Compress::new(Compression::fast(), false).compress_vec(&vec![0; 1 << 20], &mut block, FlushCompress::Full).unwrap();
    assert!(refusal(&SAVE.seal(&block.repeat(300))).contains("the limit is 256 MiB"));
}
