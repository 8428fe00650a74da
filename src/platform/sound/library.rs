//! Finding sounds by name, and decoding them without holding up a frame.

use crate::base::{Error, Result};
use crate::formats::assets::files::{self, Stamp};
use crate::formats::assets::loop_points::{self, Looping};
use crate::formats::assets::sounds::{self, LARGEST};
use include_dir::{Dir, include_dir};
use kira::sound::static_sound::StaticSoundData;
use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::task::Poll;

/// The sounds that every game has.
static BUILT_IN: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/assets/sounds");

/// The most samples for each ear, since a sound is held decoded: a quarter of an hour at 48 kHz.
const MOST_FRAMES: usize = 15 * 60 * 48_000;

/// A decoded sound. It is cheap to clone.
#[derive(Clone)]
pub(super) struct Sound {
    pub samples: StaticSoundData,
    /// What repeats when it is played as music.
    pub looping: Looping,
}

/// How far a sound has got.
enum State {
    Decoding(Receiver<Result<Sound>>),
    Ready(Box<Sound>),
    /// It is missing or broken, and that has been reported.
    Failed,
}

/// A sound that has been asked for.
struct Entry {
    /// Its file as it was then, if it had one.
    origin: Option<(PathBuf, Stamp)>,
    state: State,
}

/// Gives the file of a sound's name.
type Finder = Box<dyn Fn(&str) -> Option<PathBuf>>;

/// The sounds that a game has asked for.
pub(super) struct Library {
    find: Finder,
    entries: BTreeMap<String, Entry>,
    warnings: Vec<String>,
    /// The faults of sounds that play all the same, which outlast their entries.
    reported: Vec<String>,
}

impl Library {
    /// The game's own sounds, and the built-in ones.
    pub(super) fn of_game() -> Self {
        Library::new(sounds::find)
    }

    /// The sounds whose files `find` knows, and the built-in ones.
    pub(super) fn new(find: impl Fn(&str) -> Option<PathBuf> + 'static) -> Self {
        Library { find: Box::new(find), entries: BTreeMap::new(), warnings: Vec::new(), reported: Vec::new() }
    }

    /// The sound `name`: pending while it is decoded, and `None` if it is missing or broken.
    pub(super) fn get(&mut self, name: &str) -> Poll<Option<Sound>> {
        if !self.entries.contains_key(name) {
            let entry = self.load(name);
            self.entries.insert(name.to_owned(), entry);
        }
        let Some(entry) = self.entries.get_mut(name) else { return Poll::Ready(None) };
        if let State::Decoding(result) = &entry.state {
            let decoded = match result.try_recv() {
                Ok(decoded) => decoded,
                Err(TryRecvError::Empty) => return Poll::Pending,
                Err(TryRecvError::Disconnected) => Err(Error::new("the decoder gave up on it")),
            };
            entry.state = match decoded {
                Ok(sound) => State::Ready(Box::new(sound)),
                Err(error) => {
                    let path = entry.origin.as_ref().map_or(Path::new(name), |(path, _)| path);
                    self.warnings.push(error.in_file(path).to_string());
                    State::Failed
                }
            };
        }
        Poll::Ready(if let State::Ready(sound) = &entry.state { Some((**sound).clone()) } else { None })
    }

    /// Reports `fault` with the file of the sound `name`, unless that has been done.
    pub(super) fn report(&mut self, name: &str, fault: String) {
        let warning = Error::new(fault).in_file((self.find)(name).unwrap_or_else(|| name.into())).to_string();
        if !self.reported.contains(&warning) {
            self.reported.push(warning.clone());
            self.warnings.push(warning);
        }
    }

    /// Frees the samples of `name`. They are decoded again if they are asked for.
    pub(super) fn release(&mut self, name: &str) {
        if self.entries.get(name).is_some_and(|entry| !matches!(entry.state, State::Failed)) {
            self.entries.remove(name);
        }
    }

    /// Forgets the sounds whose files have changed, come or gone, and returns their names.
    pub(super) fn forget_changed(&mut self) -> Vec<String> {
        let find = &self.find;
        self.entries.extract_if(.., |name, entry| entry.origin != origin(find, name)).map(|(name, _)| name).collect()
    }

    /// The missing and broken sounds found since the last call. Each is reported once.
    pub(super) fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    /// Starts to decode `name`.
    fn load(&mut self, name: &str) -> Entry {
        let origin = origin(&self.find, name);
        let (sender, result) = channel();
        if let Some((path, _)) = origin.clone() {
            in_background(move || drop(sender.send(files::read(&path, LARGEST).and_then(decode))));
        } else if let Some((_, bytes)) = built_in().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            in_background(move || drop(sender.send(decode(bytes.to_vec()))));
        } else {
            self.warnings.push(sounds::missing(name));
            return Entry { origin, state: State::Failed };
        }
        Entry { origin, state: State::Decoding(result) }
    }
}

/// The name and the file of each built-in sound.
pub(super) fn built_in() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    BUILT_IN.files().filter_map(|file| Some((file.path().to_str()?.strip_suffix(".ogg")?, file.contents())))
}

/// The file of the sound `name` as it is now.
fn origin(find: &Finder, name: &str) -> Option<(PathBuf, Stamp)> {
    find(name).map(|path| (path.clone(), files::stamp(&path)))
}

/// Runs `job` on a thread of its own, where there are threads. If none can be had, it is dropped.
fn in_background(job: impl FnOnce() + Send + 'static) {
    #[cfg(not(target_arch = "wasm32"))]
    std::thread::Builder::new().name("sound decoder".to_owned()).spawn(job).ok();
    #[cfg(target_arch = "wasm32")]
    job();
}

/// The samples of a WAV or an Ogg Vorbis file.
fn decode(bytes: Vec<u8>) -> Result<Sound> {
    let (looping, bytes) = (loop_points::read(&bytes), Arc::<[u8]>::from(bytes));
    if stated_frames(&bytes) > MOST_FRAMES {
        return Err(Error::new("is too long: a sound can last a quarter of an hour at 48 kHz"));
    }
    let sound = StaticSoundData::from_cursor(Cursor::new(bytes))
        .map_err(|cause| Error::new(format!("cannot be read as WAV or Ogg Vorbis ({cause})")))?;
    if sound.frames.is_empty() {
        return Err(Error::new("has no samples"));
    }
    if !(1_000..=384_000).contains(&sound.sample_rate) {
        return Err(Error::new(format!("has {} samples a second; use 1,000 to 384,000", sound.sample_rate)));
    }
    if sound.frames.iter().any(|frame| !(frame.left + frame.right).is_finite()) {
        return Err(Error::new("has samples that are not numbers"));
    }
    Ok(Sound { samples: sound, looping })
}

/// How long a file says that it is, which is known before it is decoded.
#[cfg(not(target_arch = "wasm32"))]
fn stated_frames(bytes: &Arc<[u8]>) -> usize {
    kira::sound::streaming::StreamingSoundData::from_cursor(Cursor::new(bytes.clone())).map_or(0, |s| s.num_frames())
}

/// A browser plays only what was bundled with the game.
#[cfg(target_arch = "wasm32")]
fn stated_frames(_bytes: &Arc<[u8]>) -> usize {
    0
}
