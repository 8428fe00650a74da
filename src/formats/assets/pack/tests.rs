use super::*;
use crate::formats::assets::bundled::Bundle;
use std::io::{Cursor, Write};
use zip::CompressionMethod::{Deflated, Stored};

const SAMPLE: &[u8] = include_bytes!("../../../../tests/samples/pack_1/game.zip");

/// The zip that the `zip` crate makes of `files`.
fn zipped(files: &[(&str, &[u8])], method: zip::CompressionMethod) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default().compression_method(method)).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn fault(zip: Vec<u8>) -> String {
    Bundle::unpacked(zip.leak()).err().unwrap().to_string()
}

#[test]
fn a_pack_of_format_1_keeps_opening() {
    let bundle = Bundle::unpacked(SAMPLE).unwrap();
    let expected =
        Manifest { world: "maps/cave.toml".into(), title: "Bat Cave".into(), assets: vec!["assets".into()], origin: 7 };
    assert_eq!(bundle.manifest().unwrap(), Some(expected));
    let search = crate::formats::assets::files::arrange(bundle.assets().into(), bundle, bundle.folders(), Vec::new());
    assert!(search.read("maps/cave.toml".as_ref(), 1000).unwrap().starts_with(b"format = 1"));
    assert!(search.read(&search.find("sprites", "ghost", &["png"]).unwrap(), 1000).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn files_come_out_as_they_went_in() {
    let files: [(&str, &[u8]); 3] = [("a/É.txt", &[7; 5000]), ("empty", b""), ("b", b"PK\x05\x06")];
    for method in [Stored, Deflated] {
        let zip = zipped(&files, method);
        let unpacked = unpack(&zip).unwrap();
        assert_eq!(Vec::from_iter(unpacked.iter().map(|(name, bytes)| (*name, &**bytes))), files);
    }
}

#[test]
fn a_damaged_pack_is_refused_or_has_the_same_bytes() {
    let bytes_of = |zip: &[u8]| unpack(zip).ok().map(|files| Vec::from_iter(files.iter().map(|it| it.1.to_vec())));
    let whole = bytes_of(SAMPLE).unwrap();
    for at in 0..SAMPLE.len() {
        let mut changed = SAMPLE.to_vec();
        changed[at] ^= 0xff;
        assert!(
            bytes_of(&changed).is_none_or(|bytes| bytes.iter().all(|it| it.is_empty() || whole.contains(it))),
            "{at}"
        );
        assert_eq!(bytes_of(&SAMPLE[..at]), None);
    }
}

#[test]
fn a_pack_may_not_pass_the_limit_nor_hold_more_than_it_says_nor_lead_outside() {
    let claiming = |size: u32| {
        let mut zip = zipped(&[("big", &[0; 5000])], Deflated);
        let listed = zip.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
        zip[listed + 24..listed + 28].copy_from_slice(&size.to_le_bytes());
        fault(zip)
    };
    assert!(claiming((512 << 20) + 1).ends_with("512 MiB in all"));
    assert_eq!(claiming(10), "big: this is damaged; get the game again");
    assert_eq!(fault(zipped(&[("a/../../b", b"")], Stored)), "a/../../b: this path leads out of the zip");
}

#[test]
fn a_manifest_that_is_missing_newer_or_misspelt_is_named() {
    let of = |text: &str| fault(zipped(&[(MANIFEST, text.as_bytes())], Stored));
    assert_eq!(fault(zipped(&[("a", b"")], Stored)), "this is not a game: it has no adventure-pack.toml");
    assert_eq!(of("format = 2\nnew = 1"), "adventure-pack.toml:1:10: this has format 2, so it needs a newer player");
    assert!(of("format = 1\nwrld = 'a'").starts_with("adventure-pack.toml:2:1: a pack has no key"));
}

#[test]
fn a_title_stays_text_in_the_manifest() {
    let manifest = Manifest { world: "a\"b".into(), title: "\"\nworld = '\\".into(), assets: Vec::new(), origin: !0 };
    assert_eq!(Manifest::read(manifest.text().as_bytes()).unwrap(), manifest);
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_gives_back_its_section_and_what_is_no_program_takes_none() {
    let program = std::fs::read("/bin/true").unwrap();
    let section_of = |bytes: &[u8]| {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(bytes).unwrap();
        elf::section(&file, "game")
    };
    assert_eq!(section_of(&program), None);
    assert_eq!(section_of(&elf::with_section(program.clone(), "game", b"cave").unwrap()).unwrap(), b"cave");
    assert_eq!(elf::with_section(program[..program.len() / 2].to_vec(), "game", b""), None);
    assert_eq!(elf::with_section(b"#!/bin/sh".to_vec(), "game", b""), None);
}
