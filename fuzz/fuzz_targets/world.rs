//! Any bytes as a world: our own format, a Tiled map or world, or an LDtk project, by how they begin.
//!
//! `cargo fuzz run world fuzz/corpus/world tests/samples/worlds`
#![no_main]

/// Among the samples, so that the tilesets, templates and images which they name are found.
const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/samples/worlds/fuzzed");

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| adventure::fuzz_world(PATH.as_ref(), bytes));
