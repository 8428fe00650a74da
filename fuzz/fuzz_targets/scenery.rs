//! Any bytes as the tile layers in a save, which are then drawn.
//!
//! `cargo fuzz run scenery`
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| adventure::fuzz_scenery(bytes));
