//! Files that are damaged, or past a limit.

use super::super::{fuzz_scenery, fuzz_world};
use super::*;
use crate::base::scramble;

#[test]
fn a_file_past_a_limit_or_beyond_repair_is_refused_with_its_cause() {
    let nested = |open: &str, close: &str, depth: usize| open.repeat(depth) + &close.repeat(depth);
    let far_chunks = "<layer><data encoding='csv'><chunk x='0' y='0' width='1' height='1'>1</chunk>\
                      <chunk x='900000' y='900000' width='1' height='1'>1</chunk></data></layer>";
    let attributes: String = (0..20_000).map(|index| format!(" a{index}=''")).collect();
    let cases = [
        (tmx(100_000, 100_000, ""), "too many tiles on a screen"),
        (tmx(2, 2, far_chunks).replacen("<map", "<map infinite='1'", 1), "too many tiles on a screen"),
        (tmx(2000, 2000, &tile_layer("", &[1]).repeat(9)), "too many tiles in all"),
        (tmx(2, 2, &tile_layer("name='Ground'", &[1; 3])), "\"Ground\" has too few tiles: 3"),
        (tmx(2, 2, &tile_layer("", &[1; 100_000])), "has too many tiles"),
        (tmx(2, 1, "<layer><data encoding='csv'>1,x</data></layer>"), "\"x\" where a tile's number"),
        (tmx(2, 1, "<layer><data encoding='base64' compression='gzip'>AAAA</data></layer>"), "cannot be unpacked"),
        (tmx(1, 1, &nested("<group>", "</group>", 65)), "nesting"),
        (tmx(1, 1, &nested("<group>", "</group>", 100_000)), "nesting"),
        (tmx(1, 1, &format!("<group{attributes}/>")), "too many attributes"),
        (tmx(1, 1, &"<objectgroup/>".repeat(1001)), "too many layers"),
        (tmx(0, 1, ""), "is empty"),
        (tmx(1, 1, "<layer"), "not valid XML"),
        (format!("<!DOCTYPE map [<!ENTITY a 'b'>]>{}", tmx(1, 1, "")), "XML entity"),
        (sample_text("tiles.tsx"), "where a Tiled map should be"),
        (format!("{{\"layers\": {}}}", nested("[", "]", 100_000)), "nesting"),
        ("{\"name\": \"my-package\"}".to_owned(), "neither a Tiled map"),
        (sample_text("castle.ldtk").replace("[1, 2, 3, 0,", "["), "\"Collisions\" has too few tiles"),
        (sample_text("castle.ldtk").replace("\"pxWid\": 64", "\"pxWid\": 4000000000"), "too many tiles"),
        ("format\u{a0}= 1".to_owned(), "no-break"),
        ("```toml\nformat = 1\n```".to_owned(), "take out the lines of backticks"),
        ("format = '1'".to_owned(), "without quotes"),
        // The rest is not XML, so this is said before it is parsed.
        (tmx(5000, 5000, &"<".repeat(5 << 20)), "this one is 5000 x 5000 tiles"),
        ("start = “cave”".to_owned(), "straight quotes"),
        (format!("format = 1\nx = [{}]", "1,".repeat(300_000)), "too many words"),
        (format!("format = 1\nx = {}", nested("[", "]", 10_000)), "not valid TOML"),
        (format!("format = 1\nscreens.a.map = '{}'", ".".repeat(20_000)), "too many pixels along a side"),
    ];
    for (text, cause) in cases {
        let error = reading(&text).into_plan().map(|_| ()).expect_err(cause);
        assert!(error.message().contains(cause), "{cause}: {error}");
    }
}

#[test]
fn files_that_include_themselves_or_are_too_large_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, bytes: &[u8]| std::fs::write(folder.path().join(name), bytes).unwrap();
    write("a.tx", b"<template><object template='b.tx'/></template>");
    write("b.tx", b"<template><object template='nowhere/../a.tx'/></template>");
    write("a.tsx", b"<tileset source='a.tsx'/>");
    std::fs::File::create(folder.path().join("huge.tsx")).unwrap().set_len(1 << 30).unwrap();
    let mut png = Vec::new();
    drop(png::Encoder::new(&mut png, 60_000, 60_000).write_header().unwrap());
    write("huge.png", &png);
    let cases = [
        ("<objectgroup><object template='a.tx'/></objectgroup>", "includes itself"),
        ("<tileset source='a.tsx'/>", "includes itself"),
        ("<tileset source='huge.tsx'/>", "too large"),
        ("<imagelayer><image source='huge.png'/></imagelayer>", "the limit is"),
    ];
    for (inner, cause) in cases {
        let text = format!("<map width='1' height='1' tilewidth='8' tileheight='8'>{inner}</map>");
        let error = read_text(folder.path().join("map.tmx"), &text, &options()).into_plan().unwrap_err();
        assert!(error.message().contains(cause), "{error}");
    }
}

#[test]
fn whatever_else_cannot_be_used_in_a_map_is_a_warning() {
    let unusable = [
        "<imagelayer><image source='door.tx'/></imagelayer>".to_owned(),
        "<objectgroup><object x='left'/></objectgroup>".to_owned(),
        "<hologram/>".to_owned(),
        "<tileset firstgid='20' tilewidth='16' tileheight='16'/>".to_owned() + &tile_layer("", &[20]),
    ];
    let warnings = |layers: &str| {
        let reading = reading(&tmx(1, 1, layers));
        assert!(!reading.has_errors(), "{:?}", reading.problems);
        reading.problems.len()
    };
    for layers in unusable {
        assert_eq!(warnings(&layers), warnings("") + 1, "{layers}");
    }
}

/// `bytes` after a few changes of the kinds that break readers, chosen by `seed`.
fn mutated(bytes: &[u8], seed: u64) -> Vec<u8> {
    const NUMBERS: [&str; 16] = [
        "0",
        "1",
        "2",
        "7",
        "-1",
        "-17",
        "0.5",
        "255",
        "1e-40",
        "4096",
        "16777216",
        "-16777216",
        "2147483648",
        "4294967295",
        "1e39",
        "nan",
    ];
    let mut state = seed << 20;
    let mut below = |end: usize| {
        state += 1;
        (scramble(state) % end.max(1) as u64) as usize
    };
    let mut bytes = bytes.to_vec();
    for _ in 0..=below(4) {
        let at = below(bytes.len());
        let run = |from: usize, wanted: fn(&u8) -> bool| {
            let start = from + bytes[from..].iter().position(wanted).unwrap_or(0);
            start..start + bytes[start..].iter().take_while(|byte| wanted(byte)).count()
        };
        let (range, new) = match below(10) {
            0 => (at..bytes.len().min(at + 1), vec![below(256) as u8]),
            1 => (at..bytes.len().min(at + below(20)), Vec::new()),
            2 => (run(at, |&byte| byte != b'\n'), bytes[run(below(bytes.len()), |&byte| byte != b'\n')].to_vec()),
            3 | 4 => {
                (run(at, u8::is_ascii_alphabetic), bytes[run(below(bytes.len()), u8::is_ascii_alphabetic)].to_vec())
            }
            _ => (run(at, u8::is_ascii_digit), NUMBERS[below(NUMBERS.len())].into()),
        };
        bytes.splice(range, new);
    }
    bytes
}

/// How many mutations each sample gets. `ADVENTURE_FUZZ_CASES` raises it.
fn cases() -> std::ops::Range<u64> {
    0..std::env::var("ADVENTURE_FUZZ_CASES").map_or(60, |count| count.parse().unwrap())
}

#[test]
fn no_damage_to_a_world_makes_a_reader_panic() {
    let tileset = sample_text("tiles.tsx").replace("<tileset", "<tileset firstgid='1' margin='0' spacing='0'");
    let embedded = sample_text("town.tmx")
        .replace(r#"<tileset firstgid="1" source="tiles.tsx"/>"#, tileset.split_once("?>").unwrap().1);
    let names = ["meadow.toml", "village.toml", "town.tmx", "field_1_0.tmj", "land.world", "castle.ldtk"];
    for text in names.map(sample_text).into_iter().chain([embedded]) {
        for bytes in cases().map(|seed| mutated(text.as_bytes(), seed)) {
            let outcome = std::panic::catch_unwind(|| fuzz_world(&samples().join("fuzzed"), &bytes));
            assert!(outcome.is_ok(), "{}", String::from_utf8_lossy(&bytes));
        }
    }
}

#[test]
fn scenery_from_a_damaged_save_is_safe_to_draw() {
    let repeating = sample_text("town.tmx").replace("visible=\"0\"", "");
    for text in [sample_text("village.toml"), sample_text("castle.ldtk"), repeating] {
        let plan = plan(&text);
        let saved = cbor::encode(&plan.screens[plan.start_screen].scenery).unwrap();
        // Changing the byte after a number's head changes a value and leaves the structure whole.
        let values: Vec<usize> = (1..saved.len()).filter(|&at| saved[at - 1] == 0xfa || saved[at] < 0x18).collect();
        for seed in cases() {
            let mut damaged = saved.clone();
            for random in (1..=3).map(|step| scramble(seed * 4 + step)) {
                let at = values[(random >> 8) as usize % values.len()];
                damaged[at] = if saved[at - 1] == 0xfa { random as u8 } else { random as u8 % 0x18 };
            }
            fuzz_scenery(&damaged);
        }
    }
}
