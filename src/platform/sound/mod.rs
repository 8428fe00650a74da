//! Sound effects and music.

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(all(feature = "editor", not(target_arch = "wasm32")))]
pub(super) mod audition;
mod library;
mod mixer;
#[cfg(any(target_os = "linux", test))]
mod pump;
#[cfg(test)]
mod tests;
mod watch;

use super::settings::Volumes;
use super::warn;
use crate::base::Result;
use crate::formats::assets::sound_file::Tuning;
use crate::sim::SoundCue;
use library::Library;
use mixer::Mixer;
use watch::Watch;
use web_time::Instant;

/// What takes the mixed samples to the speakers.
#[cfg(target_os = "linux")]
type Output = alsa::AlsaBackend;
/// What takes the mixed samples to the speakers.
#[cfg(not(target_os = "linux"))]
type Output = kira::backend::cpal::CpalBackend;

/// Whether a silent [`Output`] must be replaced. Ours for Linux finds a device again by itself, and a
/// browser's is silent until the first click.
const NEEDS_WATCHING: bool = cfg!(not(any(target_os = "linux", target_arch = "wasm32")));

/// The speakers, or silence where there are none.
pub(super) struct Speakers {
    mixer: Option<Mixer<Output>>,
    watch: Watch,
}

impl Speakers {
    /// Opens the default device, or warns that there is none.
    pub(super) fn open(volumes: Volumes) -> Self {
        let mixer = open_mixer(volumes);
        Speakers {
            mixer: mixer.map_err(|cause| warn(format!("no sound device ({cause}); playing without sound"))).ok(),
            watch: Watch::new(Instant::now()),
        }
    }

    /// Starts `cues`, and keeps `music` playing. Call it every frame.
    pub(super) fn update(&mut self, cues: Vec<SoundCue>, music: Option<&str>, volumes: Volumes) {
        if NEEDS_WATCHING {
            let open = || open_mixer(volumes).ok();
            self.watch.revive(&mut self.mixer, Instant::now(), open);
        }
        if let Some(mixer) = &mut self.mixer {
            mixer.update(cues, music, volumes);
            mixer.take_warnings().into_iter().for_each(warn);
        }
    }

    /// Takes up sound files that have changed.
    pub(super) fn reload_changed(&mut self) {
        if let Some(mixer) = &mut self.mixer {
            mixer.reload_changed();
            mixer.tune(Tuning::find()).unwrap_or_else(warn);
        }
    }
}

/// A mixer of the game's sounds, on the default device.
fn open_mixer(volumes: Volumes) -> Result<Mixer<Output>> {
    let mut mixer = Mixer::new(Default::default(), Library::of_game(), volumes)?;
    mixer.tune(Tuning::find()).unwrap_or_else(warn);
    Ok(mixer)
}
