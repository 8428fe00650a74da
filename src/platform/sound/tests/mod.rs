mod loops;
mod styles;

use super::library::{Library, built_in};
use super::mixer::Mixer;
use super::pump::{CHUNK_SAMPLES, Pump, Sink};
use super::watch::Watch;
use crate::base::{Error, Result};
use crate::platform::settings::{Channel, Volumes};
use crate::sim::{SoundCue, SoundStyle};
use kira::backend::{Backend, Renderer};
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::mpsc::{Sender, channel};
use std::time::Duration;

const RATE: u32 = 8000;

/// A back end that hands its renderer to the test.
struct Handover(Sender<Renderer>);

impl Backend for Handover {
    type Settings = Sender<Renderer>;
    type Error = Error;

    fn setup(sender: Sender<Renderer>, _: usize) -> Result<(Self, u32)> {
        Ok((Handover(sender), RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<()> {
        self.0.send(renderer).map_err(|_| Error::new("nobody listens"))
    }
}

/// A mixer, a folder of sounds, and an ear.
struct Studio {
    mixer: Mixer<Handover>,
    renderer: Renderer,
    folder: tempfile::TempDir,
    volumes: Volumes,
    music: Option<&'static str>,
}

impl Studio {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().to_owned();
        let library = Library::new(move |name| Some(root.join(name)).filter(|path| path.exists()));
        let mut volumes = Volumes::default();
        [Channel::Master, Channel::Music, Channel::Effects].into_iter().for_each(|channel| volumes.set(channel, 100));
        let (sender, renderer) = channel();
        let mixer = Mixer::new(sender, library, volumes).unwrap();
        Studio { mixer, renderer: renderer.recv().unwrap(), folder, volumes, music: None }
    }

    fn add(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.folder.path().join(name), bytes).unwrap();
    }

    fn play(&mut self, cues: &[(&str, f32)]) {
        let cue = |&(name, volume): &(&str, f32)| SoundCue {
            style: SoundStyle::new().with_volume(volume),
            ..SoundCue::plain(name.to_owned())
        };
        self.start(cues.iter().map(cue).collect());
    }

    fn start(&mut self, cues: Vec<SoundCue>) {
        self.mixer.update(cues, self.music, self.volumes);
        for _ in 0..60_000 {
            if !self.mixer.is_loading() {
                return;
            }
            std::thread::sleep(Duration::from_millis(1));
            self.mixer.update(Vec::new(), self.music, self.volumes);
        }
        panic!("decoding never ended");
    }

    /// The left and right samples of the next `seconds`.
    fn listen(&mut self, seconds: f32) -> Vec<[f32; 2]> {
        let mut samples = vec![0.0; 2 * (seconds * RATE as f32) as usize];
        for chunk in samples.chunks_mut(160) {
            self.renderer.on_start_processing();
            self.renderer.process(chunk, 2);
        }
        samples.as_chunks().0.to_vec()
    }

    #[track_caller]
    fn expect_after(&mut self, seconds: f32, expected: [f32; 2]) {
        let heard = *self.listen(seconds).last().unwrap();
        assert!((0..2).all(|ear| (heard[ear] - expected[ear]).abs() < 0.002), "{heard:?}, not {expected:?}");
    }
}

/// A 16-bit stereo WAV file that holds `level` for `frames` samples.
fn wav(rate: u32, frames: u32, level: [f32; 2]) -> Vec<u8> {
    let header = [36 + 4 * frames, 16, 0x0002_0001, rate, 4 * rate, 0x0010_0004, 4 * frames].map(u32::to_le_bytes);
    let frame = level.map(|level| ((level * 32768.0) as i16).to_le_bytes()).concat();
    [b"RIFF", &header[0][..], b"WAVEfmt ", &header[1..6].concat(), b"data", &header[6], &frame.repeat(frames as usize)]
        .concat()
}

#[test]
fn effects_add_up_at_their_volumes_and_last_as_long_as_their_files() {
    let mut studio = Studio::new();
    studio.add("short", wav(44_100, 4_410, [0.25, 0.0]));
    studio.add("long", wav(RATE, RATE / 2, [0.5, -0.5]));
    studio.play(&[("short", 1.0), ("long", 0.5)]);
    studio.expect_after(0.09, [0.5, -0.25]);
    studio.expect_after(0.02, [0.25, -0.25]);
    studio.expect_after(0.4, [0.0, 0.0]);
}

#[test]
fn each_slider_turns_down_its_own_sounds_and_the_master_both() {
    let mut studio = Studio::new();
    studio.add("effect", wav(RATE, 9 * RATE, [0.4, 0.0]));
    studio.add("tune", wav(RATE, RATE, [0.0, 0.4]));
    studio.music = Some("tune");
    studio.play(&[("effect", 1.0)]);
    studio.expect_after(1.1, [0.4, 0.4]);
    for (channel, percent, expected) in
        [(Channel::Music, 50, [0.4, 0.1]), (Channel::Master, 50, [0.1, 0.025]), (Channel::Effects, 0, [0.0, 0.025])]
    {
        studio.volumes.set(channel, percent);
        studio.play(&[]);
        studio.expect_after(0.1, expected);
    }
}

#[test]
fn a_thousand_cues_at_once_sound_as_one_and_a_stream_of_them_as_three() {
    let mut studio = Studio::new();
    studio.add("hit", wav(RATE, 9 * RATE, [0.1, 0.1]));
    studio.play(&[[("hit", 0.3), ("hit", 7.0), ("hit", f32::NAN), ("hit", -1.0)]; 250].concat());
    studio.expect_after(0.05, [0.1, 0.1]);
    for _ in 0..20 {
        studio.play(&[("hit", 1.0)]);
        studio.listen(0.02);
    }
    studio.expect_after(0.05, [0.3, 0.3]);
}

#[test]
fn music_loops_without_a_gap_and_cross_fades_without_a_hole() {
    let mut studio = Studio::new();
    studio.add("day", wav(RATE, 777, [0.5, 0.0]));
    studio.add("night", wav(RATE, 999, [0.0, 0.5]));
    studio.music = Some("day");
    studio.play(&[]);
    studio.listen(1.1);
    assert!(studio.listen(1.0).iter().all(|[left, _]| (left - 0.5).abs() < 0.001));

    studio.music = Some("night");
    studio.play(&[]);
    let fade = studio.listen(1.1);
    assert!(fade.iter().all(|[left, right]| (0.4..0.55).contains(&left.hypot(*right))));
    assert!(fade[RATE as usize / 2].iter().all(|ear| *ear > 0.25));
    studio.expect_after(0.1, [0.0, 0.5]);

    studio.music = None;
    studio.play(&[]);
    studio.expect_after(1.1, [0.0, 0.0]);
}

#[test]
fn a_missing_or_broken_sound_is_reported_once_and_is_silent() {
    let mut huge = wav(RATE, 10, [0.1, 0.1]);
    huge[4..8].copy_from_slice(&0x7000_0024u32.to_le_bytes());
    huge[40..44].copy_from_slice(&0x7000_0000u32.to_le_bytes());
    for (bytes, expected) in [
        (None, "no sound is called \"bad\""),
        (Some(b"not a sound".to_vec()), "bad: cannot be read as WAV or Ogg Vorbis"),
        (Some(wav(RATE, 99, [0.1, 0.1])[..30].to_vec()), "bad: cannot be read as WAV or Ogg Vorbis"),
        (Some(wav(RATE, 0, [0.1, 0.1])), "bad: has no samples"),
        (Some(wav(5, 99, [0.1, 0.1])), "bad: has 5 samples a second"),
        (Some(huge), "bad: is too long"),
    ] {
        let mut studio = Studio::new();
        bytes.into_iter().for_each(|bytes| studio.add("bad", bytes));
        for music in [None, Some("bad"), None, Some("bad")] {
            studio.music = music;
            studio.play(&[("bad", 1.0)]);
            studio.mixer.reload_changed();
        }
        studio.expect_after(0.01, [0.0, 0.0]);
        let warnings = studio.mixer.take_warnings();
        assert!(warnings.len() == 1 && warnings[0].contains(expected), "{warnings:?}");
    }
}

#[test]
fn a_file_that_appears_or_changes_is_heard_without_a_restart() {
    let mut studio = Studio::new();
    studio.music = Some("tune");
    studio.play(&[]);
    for (frames, level) in [(100, 0.5), (200, 0.25)] {
        studio.add("tune", wav(RATE, frames, [level, level]));
        studio.mixer.reload_changed();
        studio.play(&[]);
        studio.expect_after(1.1, [level, level]);
    }
}

#[test]
fn every_built_in_sound_can_be_heard_and_a_games_own_replaces_it() {
    assert!(built_in().count() > 20);
    for (name, _) in built_in() {
        let mut studio = Studio::new();
        studio.play(&[(name, 1.0)]);
        assert!(studio.listen(0.5).iter().any(|[left, _]| left.abs() > 0.02), "{name} is silent");
        assert_eq!(studio.mixer.take_warnings(), [""; 0]);
    }
    let mut studio = Studio::new();
    studio.add("coin", wav(RATE, RATE, [0.25, -0.25]));
    studio.play(&[("coin", 1.0), ("swign", 1.0)]);
    studio.expect_after(0.01, [0.25, -0.25]);
    assert!(studio.mixer.take_warnings()[0].ends_with("did you mean \"swing\"?"));
}

/// A device that keeps what it is given for as long as it is plugged in.
struct Socket(Rc<RefCell<Option<Vec<i16>>>>);

impl Sink for Socket {
    fn write(&mut self, samples: &[i16]) -> Result<()> {
        self.0.borrow_mut().as_mut().map(|heard| heard.extend(samples)).ok_or_else(|| Error::new("unplugged"))
    }
}

#[test]
fn a_device_that_vanishes_gets_one_warning_and_plays_again_when_it_is_back() {
    let device = Rc::new(RefCell::new(None));
    let mut pump = Pump::new(Socket(device.clone()));
    let mut run = || {
        let open = || device.borrow().as_ref().map(|_| Socket(device.clone())).ok_or_else(|| Error::new("none"));
        (0..300).filter_map(|_| pump.write(&[-1.0; CHUNK_SAMPLES], open)).count()
    };
    assert_eq!(run(), 1);
    device.replace(Some(Vec::new()));
    assert_eq!(run(), 0);
    let heard = device.take().unwrap();
    assert!(heard.len() >= 99 * CHUNK_SAMPLES && heard.iter().all(|sample| *sample == -32767));
    assert_eq!(run(), 0);
}

#[test]
fn a_device_that_never_waits_is_fed_in_real_time_and_one_that_does_is_not_held_up() {
    let pump = || Pump::new(Socket(Rc::default()));
    let (mut greedy, mut now) = (pump(), Duration::ZERO);
    (0..1000).for_each(|_| now += greedy.pause(now));
    assert!((9.5..10.0).contains(&now.as_secs_f32()), "{now:?}");

    let mut paced = pump();
    assert!((1..9999).all(|chunk| paced.pause(Duration::from_micros(9_990) * chunk).is_zero()));
}

#[test]
fn a_back_end_that_takes_no_more_samples_is_replaced_once_there_is_a_device_again() {
    let (start, (sender, renderers)) = (web_time::Instant::now(), channel());
    let open = || Mixer::<Handover>::new(sender.clone(), Library::new(|_| None), Volumes::default()).ok();
    let (mut mixer, mut watch, mut tries) = (open(), Watch::new(start), Vec::new());
    let mut renderer = None;
    for second in 1..=40 {
        let plugged_in = !(11..=20).contains(&second);
        // A back end that has once lost its device never plays again.
        renderer = renderers.try_recv().ok().or(renderer).filter(|_| plugged_in);
        if let Some(renderer) = &mut renderer {
            renderer.on_start_processing();
            renderer.process(&mut [0.0; 160], 2);
        }
        watch.revive(&mut mixer, start + Duration::from_secs(second), || {
            tries.push(second);
            plugged_in.then(open)?
        });
    }
    // It looks every three seconds, and at 12 finds that something was taken since 9.
    assert_eq!(tries, [15, 18, 21]);
    assert!(mixer.is_some() && renderer.is_some());
}
