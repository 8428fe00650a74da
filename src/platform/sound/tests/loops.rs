use super::*;

/// A WAV file whose samples count up from 0 to 99, with a `smpl` chunk that loops from `first` to `last`.
fn counting(first: u32, last: u32) -> Vec<u8> {
    let mut file = wav(RATE, 100, [0.0; 2]);
    (0..100)
        .for_each(|sample: i16| file[44 + 4 * sample as usize..][..2].copy_from_slice(&(sample * 256).to_le_bytes()));
    let chunk = [60, 0, 0, 0, 60, 0, 0, 0, 1, 0, 0, 0, first, last, 0, 0].map(u32::to_le_bytes).concat();
    file.extend(b"smpl".iter().chain(&chunk));
    let size = file.len() as u32 - 8;
    file[4..8].copy_from_slice(&size.to_le_bytes());
    file
}

/// A studio that has played `file` as music until it has faded in.
fn playing(file: &[u8]) -> Studio {
    let mut studio = Studio::new();
    studio.add("tune", file);
    studio.music = Some("tune");
    studio.play(&[]);
    studio.listen(1.1);
    studio
}

#[test]
fn a_wav_loops_between_its_points_sample_for_sample_and_wrong_ones_get_one_warning() {
    for (points, [first, last], warnings) in [([30, 69], [30, 69], 0), ([30, 500], [30, 99], 1), ([70, 20], [0, 99], 1)]
    {
        let mut studio = playing(&counting(points[0], points[1]));
        let heard = Vec::from_iter(studio.listen(0.1).iter().map(|[left, _]| (left * 128.0).round() as u32));
        assert!(heard.windows(2).all(|pair| pair[1] == if pair[0] == last { first } else { pair[0] + 1 }), "{heard:?}");
        for music in [None, Some("tune")] {
            studio.music = music;
            studio.play(&[]);
        }
        assert_eq!(studio.mixer.take_warnings().iter().filter(|it| it.contains("tune: its loop")).count(), warnings);
    }
}

#[test]
fn an_ogg_plays_its_introduction_once_and_then_loops_without_a_gap() {
    // It is 800 Hz, but for 200 Hz from sample 2,000 to 6,000. Its loop is 80 whole waves of that.
    let mut studio = playing(include_bytes!("../../../../tests/samples/sounds_1/looped.ogg"));
    let heard = studio.listen(2.0);
    assert!(heard.iter().any(|[left, _]| *left > 0.3));
    assert!(heard.iter().zip(&heard[20..]).all(|(now, half_a_wave_on)| (now[0] + half_a_wave_on[0]).abs() < 0.02));
    assert_eq!(studio.mixer.take_warnings(), [""; 0]);
}

#[test]
fn an_effect_plays_once_whatever_its_loop_points() {
    let mut studio = Studio::new();
    studio.add("ping", counting(70, 20));
    studio.play(&[("ping", 1.0)]);
    studio.expect_after(0.02, [0.0, 0.0]);
    assert_eq!(studio.mixer.take_warnings(), [""; 0]);
}
