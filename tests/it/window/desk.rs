//! A display of the test's own, with the real `adventure` command running on it.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// How long anything may take on a slow and busy machine.
const PATIENCE: Duration = Duration::from_secs(60);

/// A process that ends with the test.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        // Asked politely, Xvfb removes its socket.
        if matches!(self.0.try_wait(), Ok(None)) {
            Command::new("sh").args(["-c", &format!("kill {}", self.0.id())]).status().ok();
        }
        self.0.wait().ok();
    }
}

/// What the window shows, as `0xRRGGBB`.
#[derive(Clone, PartialEq)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pixels: Vec<u32>,
}

impl Picture {
    pub fn at(&self, x: usize, y: usize) -> u32 {
        self.pixels[y * self.width + x]
    }

    /// The places of the pixels that are `color`.
    pub fn find(&self, color: u32) -> Vec<[usize; 2]> {
        let found = self.pixels.iter().enumerate().filter(|(_, pixel)| **pixel == color);
        found.map(|(index, _)| [index % self.width, index / self.width]).collect()
    }
}

/// An X server with no window manager.
pub struct Desk {
    game: Option<Process>,
    window: String,
    _server: Process,
    display: String,
    folder: tempfile::TempDir,
    /// Games that share a processor would miss their frames.
    _turn: MutexGuard<'static, ()>,
}

impl Desk {
    /// Starts the server, or says that the test is skipped.
    pub fn new() -> Option<Desk> {
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        for (tool, flag) in [("Xvfb", "-help"), ("xdotool", "version")] {
            if Command::new(tool).arg(flag).output().is_err() {
                assert!(std::env::var_os("CI").is_none(), "{tool} must be installed in CI");
                eprintln!("skipped: {tool} is not installed");
                return None;
            }
        }
        let (turn, folder) =
            (ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner), tempfile::tempdir().unwrap());
        let mut xvfb = Command::new("Xvfb");
        xvfb.args("-displayfd 1 -screen 0 1024x600x24 -nolisten tcp -nocursor -noreset -fbdir".split(' '))
            .arg(folder.path());
        let mut server = Process(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let number =
            BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().expect("Xvfb did not start").unwrap();
        Some(Desk {
            game: None,
            window: String::new(),
            _server: server,
            display: format!(":{number}"),
            folder,
            _turn: turn,
        })
    }

    /// A file in the test's folder, which is also the game's data folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// What such a file holds.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    /// Ends any earlier game, and runs `adventure` until its window is up. It prints to `out` and `err`.
    /// Its only sound device is what the file `alsa.conf` describes.
    pub fn start(&mut self, arguments: &str) {
        self.start_program(Command::new(env!("CARGO_BIN_EXE_adventure")), arguments);
    }

    /// The same for another program.
    pub fn start_program(&mut self, mut command: Command, arguments: &str) {
        self.game = None;
        self.wait_until("the last window has gone", || self.xdotool("search --onlyvisible --name .").is_empty());
        command.args(arguments.split(' ')).current_dir(self.folder.path());
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        command.env("ADVENTURE_DATA_DIR", self.path("data")).env("ALSA_CONFIG_PATH", self.path("alsa.conf"));
        command.stdout(File::create(self.path("out")).unwrap()).stderr(File::create(self.path("err")).unwrap());
        self.game = Some(Process(command.spawn().unwrap()));
        self.wait_until("a window opens", || !self.xdotool("search --onlyvisible --name .").is_empty());
        self.window = self.xdotool("search --onlyvisible --name .").trim().to_owned();
    }

    /// Gives the keyboard another layout. The tool for that comes with Xvfb.
    pub fn set_layout(&self, layout: &str) {
        assert!(Command::new("setxkbmap").arg(layout).env("DISPLAY", &self.display).status().unwrap().success());
    }

    /// Runs xdotool, and returns what it prints. `WINDOW` stands for the game's window.
    pub fn xdotool(&self, arguments: &str) -> String {
        let arguments = arguments.replace("WINDOW", &self.window);
        let output = Command::new("xdotool").args(arguments.split(' ')).env("DISPLAY", &self.display).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    }

    /// Waits for `done`, and fails with the game's messages if that takes too long.
    #[track_caller]
    pub fn wait_until(&self, what: &str, mut done: impl FnMut() -> bool) {
        let started = Instant::now();
        while !done() {
            assert!(started.elapsed() < PATIENCE, "gave up waiting until {what}; the game said:\n{}", self.read("err"));
            std::thread::sleep(Duration::from_millis(40));
        }
    }

    /// What the window shows now, read from the server's XWD file.
    pub fn look(&self) -> Picture {
        let geometry = self.xdotool("getwindowgeometry --shell WINDOW");
        let [left, top, width, height] = ["X=", "Y=", "WIDTH=", "HEIGHT="].map(|key| {
            let value = geometry.lines().find_map(|line| line.strip_prefix(key)?.parse::<usize>().ok());
            value.unwrap_or_else(|| panic!("the window has gone; the game said:\n{}", self.read("err")))
        });
        let file = fs::read(self.path("Xvfb_screen0")).unwrap();
        let word = |at: usize| -> [u8; 4] { file[at..at + 4].try_into().unwrap() };
        let [header, row, colors] = [0, 12, 19].map(|field| u32::from_be_bytes(word(4 * field)) as usize);
        let pixel =
            |x, y| u32::from_ne_bytes(word(header + 12 * colors + (top + y) * row + 4 * (left + x))) & 0xff_ffff;
        Picture { width, height, pixels: (0..width * height).map(|i| pixel(i % width, i / width)).collect() }
    }
}
