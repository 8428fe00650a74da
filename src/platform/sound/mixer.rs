//! What plays, and how loud.

use super::library::Library;
use crate::base::{Error, Result};
use crate::platform::settings::{Channel, Volumes};
use crate::sim::SoundCue;
use kira::backend::Backend;
use kira::clock::{ClockHandle, ClockSpeed};
use kira::sound::PlaybackState;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::track::{TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Easing, Tween};
use std::borrow::Cow;
use std::collections::{BTreeMap, VecDeque};
use std::fmt::Display;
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
    /// The effects to start as soon as they are decoded, each with the loudest volume asked for.
    waiting: BTreeMap<Cow<'static, str>, f32>,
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
        let (waiting, copies, music) = Default::default();
        Ok(Mixer { _manager: manager, clock, effects_track, music_track, volumes, library, waiting, copies, music })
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
        for cue in cues.into_iter().filter(|cue| cue.volume > 0.0) {
            let volume = self.waiting.entry(cue.name).or_default();
            *volume = volume.max(cue.volume.min(1.0));
        }
        for (name, volume) in std::mem::take(&mut self.waiting) {
            match self.library.get(&name) {
                Poll::Pending => drop(self.waiting.insert(name, volume)),
                Poll::Ready(Some(sound)) => self.start_effect(&name, sound.volume(decibels(volume))),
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
    fn start_effect(&mut self, name: &str, sound: StaticSoundData) {
        let copies = self.copies.entry(name.to_owned()).or_default();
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
            && let Poll::Ready(Some(sound)) = self.library.get(name)
        {
            music.playing = self.music_track.play(sound.loop_region(..).fade_in_tween(fade(Easing::OutPowi(4)))).ok();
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
