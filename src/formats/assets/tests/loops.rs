use super::super::loop_points::{Looping, read};
use crate::base::Random;

/// An Ogg file of 1,000 samples at 100 a second with these `comments`, in pages of at most 510 bytes. It has no sound.
fn ogg(comments: &[&str]) -> Vec<u8> {
    let sized = |text: &str| [&(text.len() as u32).to_le_bytes(), text.as_bytes()].concat();
    let list = Vec::from_iter(comments.iter().flat_map(|comment| sized(comment)));
    let second = [&b"\x03vorbis"[..], &sized("vendor"), &(comments.len() as u32).to_le_bytes(), &list, &[1]].concat();
    let page = |position: u64, body: &[u8]| {
        let sizes = Vec::from_iter(body.chunks(255).map(|piece| piece.len() as u8));
        [&b"OggS\0\0"[..], &position.to_le_bytes(), &[7; 12], &[sizes.len() as u8], &sizes, body].concat()
    };
    let pages = second.chunks(510).flat_map(|body| page(u64::MAX, body));
    page(0, b"\x01vorbis\0\0\0\0\x01\x64\0\0\0").into_iter().chain(pages).chain(page(1000, b"end")).collect()
}

#[test]
fn loop_points_are_read_in_any_letter_case_and_after_a_cover_picture() {
    let cover = format!("METADATA_BLOCK_PICTURE={}", "x".repeat(3000));
    for (comments, samples) in [
        (&["LOOPSTART=100", "LOOPLENGTH=300"][..], 100..400),
        (&[&cover, "LoopEnd=400", "loop_start= 100 "], 100..400),
        (&["LOOPSTART=0:01.5", "LOOPEND=00:00:04"], 150..400),
        (&["LOOPSTART=100"], 100..1000),
        (&["LOOPSTART=100", "LOOPLENGTH=0"], 100..1000),
        (&["TITLE=LOOPSTART=5"], 0..1000),
    ] {
        assert_eq!(read(&ogg(comments)), Looping { samples: Some(samples), fault: None });
    }
}

#[test]
fn wrong_loop_points_are_named_and_the_music_still_loops() {
    for (comments, samples, fault) in [
        (&["LOOPSTART=1000"][..], 0..1000, "its loop starts at sample 1000, but it has only 1000"),
        (&["LOOPSTART=500", "LOOPEND=500"], 0..1000, "which is not after its start at 500"),
        (&["LOOPSTART=500", "LOOPLENGTH=18446744073709551615"], 500..1000, "but it has only 1000"),
        (&["LOOPSTART=1.5"], 0..1000, "LOOPSTART is \"1.5\", which is no whole number of samples"),
        (&["LOOPSTART=-1"], 0..1000, "LOOPSTART is \"-1\""),
    ] {
        let looping = read(&ogg(comments));
        assert!(
            looping.samples == Some(samples) && looping.fault.as_ref().is_some_and(|it| it.contains(fault)),
            "{looping:?}"
        );
    }
}

#[test]
fn a_damaged_file_never_gives_an_empty_loop() {
    let (random, good) = (Random::new(1), ogg(&["LOOPSTART=100", "LOOPLENGTH=300"]));
    let wav =
        [&b"RIFF....WAVEfmt \x10\0\0\0"[..], &[2; 16], b"smpl\x3c\0\0\0", &[1; 60], b"data\xff\xff\xff\xff", &[0; 999]];
    for good in [good, wav.concat()] {
        for _ in 0..2000 {
            let mut bytes = good[..random.range(1..=good.len() as u32) as usize].to_vec();
            let at = random.range(0..=bytes.len().min(120) as u32 - 1) as usize;
            bytes[at] = random.range(0..=255) as u8;
            assert!(read(&bytes).samples.is_none_or(|samples| !samples.is_empty()));
        }
    }
}
