use super::document::{CEL, LAYER};
use super::flatten::{chunk, file, words};
use super::*;
use crate::base::Color;
use std::fs;

/// Four frames of one pixel, a red layer under a blue one, and a tag in each direction.
/// In frame 1 the red cel is raised over the blue.
fn sample() -> Vec<u8> {
    let layer = || chunk(LAYER, &[&words(&[1, 0, 0, 0, 0, 0, 255, 0, 0])]);
    let cel = |layer, z_index, rgba: [u8; 4]| {
        chunk(CEL, &[&words(&[layer, 0, 0]), &[255], &words(&[0, z_index]), &[0; 5], &words(&[1, 1]), &rgba])
    };
    let cels = |z_index| vec![cel(0, z_index, [255, 0, 0, 255]), cel(1, 0, [0, 0, 255, 255])];
    let tag = |direction: u8| [&words(&[0, 3])[..], &[direction], &[0; 12], &[1, 0, b'a' + direction]].concat();
    let tags = chunk(0x2018, &[&words(&[4, 0, 0, 0, 0]), &tag(0), &tag(1), &tag(2), &tag(3)]);
    file([1, 1], &[(10, [vec![layer(), layer(), tags], cels(0)].concat()), (20, cels(1)), (30, vec![]), (40, vec![])])
}

#[test]
fn tags_play_in_all_four_directions_and_a_z_index_reorders_cels() {
    let sheet = sheet(&sample()).unwrap();
    let played: [&[u32]; 4] = [&[0, 1, 2, 3], &[3, 2, 1, 0], &[0, 1, 2, 3, 2, 1], &[3, 2, 1, 0, 1, 2]];
    for (i, frames) in played.iter().enumerate() {
        assert_eq!(sheet.animations[i].steps, frames.iter().map(|&f| (f, 10 * f + 10)).collect::<Vec<_>>());
    }
    assert_eq!([0, 1].map(|i| sheet.images[i].pixel(0, 0)), [Color::rgb(0, 0, 255), Color::rgb(255, 0, 0)]);
}

#[test]
fn a_cut_file_is_refused_and_no_wrong_byte_causes_a_panic() {
    let good = sample();
    for i in 0..good.len() {
        assert!(sheet(&good[..i]).is_err());
        for byte in [0, 1, 2, 3, 255] {
            let mut bad = good.clone();
            bad[i] = byte;
            assert!(sheet(&bad).map_or(true, |sheet| !sheet.animations.is_empty()));
        }
    }
    assert!(sheet(&file([8000, 8000], &[(1, vec![]), (1, vec![])])).unwrap_err().message().contains("too large"));
}

#[test]
fn every_frame_of_the_corpus_matches_its_reference() {
    let Some(corpus) = crate::formats::corpus::folder("aseprite") else { return };
    let table = fs::read_to_string(corpus.join("expected.tsv")).unwrap();
    let visible = |image: &Image| {
        let pixels = image.to_rgba().as_chunks::<4>().0.iter().map(|&p| if p[3] == 0 { [0; 4] } else { p }).collect();
        (image.width(), pixels) as (u32, Vec<[u8; 4]>)
    };
    for row in table.lines().skip(1) {
        let [path, frame, reference] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let sheet = sheet(&fs::read(corpus.join(path)).unwrap()).expect(path);
        if reference != "-" {
            let reference = Image::from_png(&fs::read(corpus.join(reference)).unwrap()).unwrap();
            assert!(visible(&sheet.images[frame.parse::<usize>().unwrap()]) == visible(&reference), "{row}");
        }
    }
}

#[test]
fn every_blend_mode_takes_any_colours() {
    let noise = |seed: u64| {
        let channel =
            |i: u64| [0, 255, crate::base::scramble(i + seed) as u8][(crate::base::scramble(!i - seed) % 3) as usize];
        Image::from_rgba(64, 64, &(0..4 * 64 * 64).map(channel).collect::<Vec<_>>())
    };
    for blend_mode in 0..19 {
        let layer = document::Layer { visible: true, background: false, blend_mode, opacity: 255, tileset: None };
        let plates = [1, 99_999].map(|seed| cels::Plate { image: noise(seed), at: [0, 0], opacity: 255, layer });
        let flat = flatten([64, 64], &plates).unwrap();
        assert!((0..64).all(|x| flat.pixel(x, 0).a >= plates[1].image.pixel(x, 0).a));
    }
}
