//! What plays, and how loud.

use super::library::{Library, Sound};
use crate::base::{Error, Random, Result};
use crate::formats::assets::files::{self, Stamp};
use crate::formats::assets::sound_file::Tuning;
use crate::platform::settings::{Channel, Volumes};
use crate::sim::SoundCue;
use kira::backend::Backend;
use kira::clock::{ClockHandle, ClockSpeed};
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::sound::{EndPosition, PlaybackPosition, PlaybackState, Region};
use kira::track::{TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Easing, Tween};
use std::collections::{BTreeMap, VecDeque};
use std::fmt::Display;
use std::path::PathBuf;
use std::task::Poll;
use std::time::Duration;

/// How many copies of one effect can sound at once. Another cuts the oldest short.
const MOST_COPIES: usize = 3;
/// How long one piece of music takes to give way to the next.
const CROSS_FADE: Duration = Duration::from_secs(1);

/// The music that the game wants.
struct Music {
    name: String,
    /// Missing until it has been decoded, and for good if it cannot be.
    playing: Option<StaticSoundHandle>,
}

/// Mixes effects and music for the back end `B`.
pub(super) struct Mixer<B: Backend> {
    /// Sound stops when this is dropped.
    _manager: AudioManager<B>,
    /// Runs while the back end takes samples.
    clock: ClockHandle,
    effects_track: TrackHandle,
    music_track: TrackHandle,
    volumes: Volumes,
    library: Library,
    /// The effects to start as soon as they are decoded, each as the loudest that asked for it.
    waiting: Vec<SoundCue>,
    tuning: Tuning,
    /// The file that `tuning` came from, as it was then.
    tuned_by: Option<(PathBuf, Stamp)>,
    /// Varies pitches. It is not the game's, so sound never changes play.
    random: Random,
    /// The copies of each effect that may still be sounding, oldest first.
    copies: BTreeMap<String, VecDeque<StaticSoundHandle>>,
    music: Option<Music>,
}

impl<B: Backend<Error: Display>> Mixer<B> {
    /// Starts the back end.
    pub(super) fn new(backend_settings: B::Settings, library: Library, volumes: Volumes) -> Result<Self> {
        let settings = AudioManagerSettings {
            capacities: Default::default(),
            main_track_builder: Default::default(),
            internal_buffer_size: 128,
            backend_settings,
        };
        let mut manager = AudioManager::<B>::new(settings).map_err(|cause| Error::new(cause.to_string()))?;
        let mut track = |channel| {
            let builder = TrackBuilder::new().volume(level(volumes, channel));
            manager.add_sub_track(builder).map_err(|cause| Error::new(cause.to_string()))
        };
        let (effects_track, music_track) = (track(Channel::Effects)?, track(Channel::Music)?);
        let mut clock =
            manager.add_clock(ClockSpeed::TicksPerSecond(1000.0)).map_err(|cause| Error::new(cause.to_string()))?;
        clock.start();
        Ok(Mixer {
            _manager: manager,
            clock,
            effects_track,
            music_track,
            volumes,
            library,
            waiting: Vec::new(),
            tuning: Tuning::default(),
            tuned_by: None,
            random: Random::new(0),
            copies: BTreeMap::new(),
            music: None,
        })
    }

    /// Follows the `sounds.toml` at `path` from now on, or none. A broken one is an error once, and counts as none.
    pub(super) fn tune(&mut self, path: Option<PathBuf>) -> Result<()> {
        let file = path.map(|path| (path.clone(), files::stamp(path)));
        if file != self.tuned_by {
            (self.tuned_by, self.tuning) = (file, Tuning::default());
            self.tuning = self.tuned_by.as_ref().map(|(path, _)| Tuning::read(path)).transpose()?.unwrap_or_default();
        }
        Ok(())
    }

    /// How much sound the back end has taken.
    pub(super) fn taken(&self) -> Duration {
        Duration::from_millis(self.clock.time().ticks)
    }

    /// Starts `cues`, and keeps `music` playing. Cues of one name that come together sound once.
    pub(super) fn update(&mut self, cues: Vec<SoundCue>, music: Option<&str>, volumes: Volumes) {
        if volumes != self.volumes {
            self.volumes = volumes;
            self.effects_track.set_volume(level(volumes, Channel::Effects), Tween::default());
            self.music_track.set_volume(level(volumes, Channel::Music), Tween::default());
        }
        for mut cue in cues {
            cue.style = self.tuning.apply(&cue.name, cue.style);
            match self.waiting.iter_mut().find(|other| other.name == cue.name) {
                Some(other) if other.loudness() < cue.loudness() => *other = cue,
                None if cue.loudness() > 0.0 => self.waiting.push(cue),
                _ => {}
            }
        }
        for cue in std::mem::take(&mut self.waiting) {
            match self.library.get(&cue.name) {
                Poll::Pending => self.waiting.push(cue),
                Poll::Ready(Some(sound)) => self.start_effect(&cue, sound.samples),
                Poll::Ready(None) => {}
            }
        }
        self.follow_music(music);
    }

    /// Takes up sound files that have changed. Music that has changed starts again.
    pub(super) fn reload_changed(&mut self) {
        let changed = self.library.forget_changed();
        if self.music.as_ref().is_some_and(|music| changed.contains(&music.name)) {
            self.follow_music(None);
        }
    }

    /// The missing and broken sounds found since the last call.
    pub(super) fn take_warnings(&mut self) -> Vec<String> {
        self.library.take_warnings()
    }

    /// Whether anything that was asked for is still being decoded.
    #[cfg(test)]
    pub(super) fn is_loading(&mut self) -> bool {
        let music = self.music.as_ref().filter(|music| music.playing.is_none());
        !self.waiting.is_empty()
            || music.is_some_and(|music| !matches!(self.library.get(&music.name), Poll::Ready(None)))
    }

    /// Plays one more copy of an effect. With every voice in use, it is not heard.
    fn start_effect(&mut self, cue: &SoundCue, sound: StaticSoundData) {
        let varied = libm::powf(1.0 + cue.style.variation.unwrap_or(0.0), 2.0 * self.random.unit() - 1.0);
        let sound = sound.volume(decibels(cue.loudness())).panning(cue.panning());
        let sound = sound.playback_rate(f64::from((cue.style.pitch * varied).clamp(0.125, 8.0)));
        let copies = self.copies.entry(cue.name.to_string()).or_default();
        copies.retain(|copy| copy.state() != PlaybackState::Stopped);
        if copies.len() >= MOST_COPIES
            && let Some(mut oldest) = copies.pop_front()
        {
            oldest.stop(Tween::default());
        }
        copies.extend(self.effects_track.play(sound).ok());
    }

    /// Fades out what is playing unless it is `wanted`, and fades that in once it is decoded.
    fn follow_music(&mut self, wanted: Option<&str>) {
        // Fades are in decibels. These curves keep the two together about as loud as either alone.
        let fade = |easing| Tween { duration: CROSS_FADE, easing, ..Tween::default() };
        if let Some(old) = self.music.take_if(|music| Some(music.name.as_str()) != wanted) {
            self.library.release(&old.name);
            if let Some(mut playing) = old.playing {
                playing.stop(fade(Easing::InPowi(4)));
            }
        }
        let Some(name) = wanted else { return };
        let music = self.music.get_or_insert_with(|| Music { name: name.to_owned(), playing: None });
        if music.playing.is_none()
            && let Poll::Ready(Some(Sound { samples, looping })) = self.library.get(name)
        {
            looping.fault.into_iter().for_each(|fault| self.library.report(name, fault));
            // A damaged file decodes to fewer samples than it states.
            let (all, stated) = (samples.frames.len() as u64, looping.samples.unwrap_or(0..u64::MAX));
            let [start, end] = [if stated.start < all { stated.start } else { 0 }, stated.end.min(all)];
            let [start, end] = [start, end].map(|sample| PlaybackPosition::Samples(sample as usize));
            let sound = samples.loop_region(Region { start, end: EndPosition::Custom(end) });
            music.playing = self.music_track.play(sound.fade_in_tween(fade(Easing::OutPowi(4)))).ok();
        }
    }
}

/// How loud `channel` is. Each slider counts squared, which sounds like even steps.
fn level(volumes: Volumes, channel: Channel) -> Decibels {
    let share = f32::from(volumes.get(Channel::Master)) * f32::from(volumes.get(channel)) / 10_000.0;
    decibels(share * share)
}

/// The level that multiplies samples by `amplitude`. Only 0 is silent.
fn decibels(amplitude: f32) -> Decibels {
    if amplitude > 0.0 { Decibels((20.0 * libm::log10f(amplitude)).max(-59.0)) } else { Decibels::SILENCE }
}
