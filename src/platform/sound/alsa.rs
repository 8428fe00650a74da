//! Sound on Linux. ALSA is loaded when the game starts, so that building needs none of its files.
#![allow(unsafe_code, reason = "every call into ALSA is a foreign call")]

use super::pump::{CHUNK_SAMPLES, Pump, SAMPLE_RATE, Sink};
use crate::base::{Error, Result};
use crate::platform::warn;
use kira::backend::{Backend, Renderer};
use libloading::Library;
use std::ffi::{CStr, c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::OnceLock;
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use web_time::Instant;

const STREAM_PLAYBACK: c_int = 0;
const OPEN_NONBLOCK: c_int = 1;
const FORMAT_S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const ACCESS_RW_INTERLEAVED: c_int = 3;
/// How much sound the device holds ahead, in microseconds.
const LATENCY: c_uint = 50_000;

/// An `snd_pcm_t *`.
type Handle = *mut c_void;

/// The functions of `libasound.so.2`, as `alsa/pcm.h` and `alsa/error.h` declare them.
struct Alsa {
    open: unsafe extern "C" fn(*mut Handle, *const c_char, c_int, c_int) -> c_int,
    nonblock: unsafe extern "C" fn(Handle, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Handle, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    writei: unsafe extern "C" fn(Handle, *const c_void, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Handle, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Handle) -> c_int,
    strerror: unsafe extern "C" fn(c_int) -> *const c_char,
    /// Keeps the functions loaded.
    _library: Library,
}

/// Takes the place of ALSA's own handler, which prints several lines for each failure.
extern "C" fn say_nothing() {}

impl Alsa {
    /// The library, which stays loaded once it has been.
    fn get() -> Result<&'static Alsa> {
        static LOADED: OnceLock<Option<Alsa>> = OnceLock::new();
        LOADED.get_or_init(|| Alsa::load().ok()).as_ref().ok_or_else(|| Error::new("libasound.so.2 is not installed"))
    }

    /// Loads the library and silences it.
    fn load() -> Result<Alsa, libloading::Error> {
        // SAFETY: loading ALSA has no preconditions, and each type is that of its C declaration. The
        // handler reads none of its arguments, which the caller cleans up in every C ABI of Linux.
        unsafe {
            let library = Library::new("libasound.so.2")?;
            library.get::<unsafe extern "C" fn(extern "C" fn()) -> c_int>(b"snd_lib_error_set_handler")?(say_nothing);
            Ok(Alsa {
                open: *library.get(b"snd_pcm_open")?,
                nonblock: *library.get(b"snd_pcm_nonblock")?,
                set_params: *library.get(b"snd_pcm_set_params")?,
                writei: *library.get(b"snd_pcm_writei")?,
                recover: *library.get(b"snd_pcm_recover")?,
                close: *library.get(b"snd_pcm_close")?,
                strerror: *library.get(b"snd_strerror")?,
                _library: library,
            })
        }
    }

    /// Turns a negative `code` into the error that it stands for.
    fn check(&self, code: c_int) -> Result<()> {
        if code >= 0 {
            return Ok(());
        }
        // SAFETY: for any code, snd_strerror returns a string that ends in a zero.
        let cause = unsafe { CStr::from_ptr((self.strerror)(code)) };
        Err(Error::new(format!("ALSA: {}", cause.to_string_lossy())))
    }
}

/// The default device, open for playing.
struct Pcm {
    alsa: &'static Alsa,
    handle: Handle,
}

// SAFETY: a handle may be used from any thread, and this is its only owner.
unsafe impl Send for Pcm {}

impl Pcm {
    /// Opens it, without waiting for one that another program holds.
    fn open() -> Result<Pcm> {
        let (alsa, mut handle) = (Alsa::get()?, std::ptr::null_mut());
        // SAFETY: both pointers are good for the length of the call.
        alsa.check(unsafe { (alsa.open)(&raw mut handle, c"default".as_ptr(), STREAM_PLAYBACK, OPEN_NONBLOCK) })?;
        let pcm = Pcm { alsa, handle };
        // SAFETY: the handle is open.
        unsafe {
            alsa.check((alsa.nonblock)(handle, 0))?;
            alsa.check((alsa.set_params)(handle, FORMAT_S16, ACCESS_RW_INTERLEAVED, 2, SAMPLE_RATE, 1, LATENCY))?;
        }
        Ok(pcm)
    }
}

impl Sink for Pcm {
    fn write(&mut self, mut samples: &[i16]) -> Result<()> {
        // A device that keeps running dry loses the rest of this chunk, and cannot hold the thread.
        for _ in 0..8 {
            let frames = samples.len() / 2;
            if frames == 0 {
                break;
            }
            // SAFETY: the handle is open, and `samples` holds that many frames of two 16-bit samples.
            let written = unsafe { (self.alsa.writei)(self.handle, samples.as_ptr().cast(), frames as c_ulong) };
            match usize::try_from(written) {
                Ok(written) => samples = &samples[2 * written.min(frames)..],
                // SAFETY: the handle is open. This mends an underrun or a suspend, and returns any other error.
                Err(_) => self.alsa.check(unsafe { (self.alsa.recover)(self.handle, written as c_int, 1) })?,
            }
        }
        Ok(())
    }
}

impl Drop for Pcm {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and is not used again.
        unsafe { (self.alsa.close)(self.handle) };
    }
}

/// The only device that the back end plays on.
#[derive(Default)]
pub(super) struct DefaultDevice;

/// Plays what kira mixes, from a thread of its own.
pub(super) struct AlsaBackend {
    /// The device, until the thread takes it.
    pcm: Option<Pcm>,
    /// Dropping this ends the thread.
    alive: Option<Sender<()>>,
}

impl Backend for AlsaBackend {
    type Settings = DefaultDevice;
    type Error = Error;

    fn setup(_: DefaultDevice, _internal_buffer_size: usize) -> Result<(Self, u32)> {
        Ok((AlsaBackend { pcm: Some(Pcm::open()?), alive: None }, SAMPLE_RATE))
    }

    fn start(&mut self, mut renderer: Renderer) -> Result<()> {
        let mut pump = Pump::new(self.pcm.take().map_or_else(Pcm::open, Ok)?);
        let (alive, ended) = channel();
        self.alive = Some(alive);
        std::thread::Builder::new().name("sound".to_owned()).spawn(move || {
            let (started, mut chunk) = (Instant::now(), [0.0; CHUNK_SAMPLES]);
            while ended.recv_timeout(pump.pause(started.elapsed())) == Err(RecvTimeoutError::Timeout) {
                renderer.on_start_processing();
                renderer.process(&mut chunk, 2);
                pump.write(&chunk, Pcm::open).into_iter().for_each(warn);
            }
        })?;
        Ok(())
    }
}
