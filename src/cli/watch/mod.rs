//! The `watch` command. The game's side of it is `session/handover`.

mod sources;

use super::processes::{lock, wait_for};
use crate::base::{Error, Result};
use crate::export::package::{Package, WITH_ARTIFACTS, cargo, executable, no_cargo};
use crate::formats::assets::files::Stamp;
use crate::session::{Order, WATCH_FOLDER};
use sources::Sources;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitCode, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

/// The time between two looks at the files.
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);
/// How long a game has to make way. One that takes longer is stuck, and its last note will do.
const TO_MAKE_WAY: Duration = Duration::from_millis(1500);

/// Its flags.
#[derive(clap::Args)]
pub(super) struct Args {
    /// Features of the game to turn on, as for cargo
    #[arg(long, value_name = "LIST")]
    features: Option<String>,
    /// What to start the game with, such as `--seed 7`
    #[arg(last = true)]
    args: Vec<OsString>,
}

/// A game that is being watched.
struct Watch {
    package: Package,
    args: Args,
    /// What it shares with the game.
    folder: PathBuf,
    /// The build that is running, and the stamp of its program.
    game: Option<(Child, Stamp)>,
    /// How many have been started.
    builds: u32,
}

/// Builds and plays the game whose folder this is, until its window is closed.
pub(super) fn run(args: Args) -> Result<ExitCode> {
    let package = Package::at(Path::new("."))?;
    let folder = package.target_folder.join("watch").join(&package.name);
    let _lock = lock(&folder.with_extension("lock"), "this game is being watched already")?;
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).map_err(|error| Error::from(error).in_file(&folder))?;
    let mut sources = Sources::of(&package.folder);
    let mut watch = Watch { package, args, folder, game: None, builds: 0 };
    eprintln!("Watching {}. Close its window, or press Ctrl+C, to stop.", watch.package.name);
    loop {
        let began = Instant::now();
        let built = watch.build()?;
        if watch.is_closed()? {
            return Ok(ExitCode::SUCCESS);
        } else if let Some(program) = built {
            sources.add_those_of(&program);
            watch.start(&program, began)?;
        } else {
            let old = if watch.game.is_some() { "The old game plays on" } else { "Waiting" };
            eprintln!("It does not build. {old} until the next edit.");
            watch.order(Order::Keep("That edit does not build: see the terminal".to_owned()))?;
        }
        while !sources.have_changed() {
            if watch.is_closed()? {
                return Ok(ExitCode::SUCCESS);
            }
            sleep(BETWEEN_LOOKS);
        }
        // An editor may write a file in several steps.
        sleep(BETWEEN_LOOKS);
        sources.have_changed();
    }
}

impl Watch {
    /// Tells the game something, if one is running.
    fn order(&self, order: Order) -> Result<()> {
        self.game.as_ref().map_or(Ok(()), |_| order.give(&self.folder))
    }

    /// Has cargo build the game, and show its messages. Gives the program, unless it does not build.
    fn build(&self) -> Result<Option<PathBuf>> {
        self.order(Order::Keep("Building...".to_owned()))?;
        let mut command = cargo();
        command.args(["build", WITH_ARTIFACTS, "--bin", &self.package.program]);
        command.args(self.args.features.iter().map(|features| format!("--features={features}")));
        let output = command.stderr(Stdio::inherit()).output().map_err(no_cargo)?;
        output.status.success().then(|| executable(&String::from_utf8_lossy(&output.stdout))).transpose()
    }

    /// Whether the player has closed the game. One that has crashed waits for the edit that mends it.
    fn is_closed(&mut self) -> Result<bool> {
        let Some(status) = self.game.as_mut().map(|(game, _)| game.try_wait()).transpose()?.flatten() else {
            return Ok(false);
        };
        self.game = None;
        if !status.success() {
            eprintln!("The game has stopped ({status}). After the next edit it plays on from just before that.");
        }
        Ok(status.success())
    }

    /// Runs `program` in place of the game, unless that is the same. The build `began` at that time.
    fn start(&mut self, program: &Path, began: Instant) -> Result<()> {
        if self.game.as_ref().is_some_and(|(_, running)| *running == Stamp::of(program)) {
            return self.order(Order::Say("The game is as it was".to_owned()));
        }
        let is_first = self.game.is_none();
        self.stop()?;
        let copy = self.copy_of(program)?;
        // Before the game starts, or the two would write into each other's lines.
        if !is_first {
            eprintln!("Rebuilt in {:.1} s.", began.elapsed().as_secs_f32());
        }
        let mut command = Command::new(&copy);
        // The first is what `cargo run` would set, and how a game finds its assets.
        command.env("CARGO_MANIFEST_DIR", &self.package.folder).env(WATCH_FOLDER, &self.folder).args(&self.args.args);
        let game = command.spawn().map_err(|error| Error::from(error).in_file(&copy))?;
        self.game = Some((game, Stamp::of(program)));
        Ok(())
    }

    /// Makes a copy of `program` to run, since Windows does not let cargo replace one that is running. It is a new file
    /// each time, as macOS needs, with the same name, since a game with no title keeps its saves under that.
    fn copy_of(&mut self, program: &Path) -> Result<PathBuf> {
        fs::remove_dir_all(self.folder.join(self.builds.to_string())).ok();
        self.builds += 1;
        let folder = self.folder.join(self.builds.to_string());
        let copy = folder.join(program.file_name().unwrap_or_default());
        let copied = fs::create_dir_all(&folder).and_then(|()| fs::copy(program, &copy));
        copied.map(|_| copy).map_err(|error| Error::from(error).in_file(folder))
    }

    /// Has the game leave its note and end.
    fn stop(&mut self) -> Result<()> {
        self.order(Order::MakeWay)?;
        if let Some((mut game, _)) = self.game.take()
            && wait_for(&mut game, TO_MAKE_WAY)?.is_none()
        {
            game.kill().and_then(|()| game.wait())?;
        }
        // One that it has not taken is not meant for the next.
        Order::take(&self.folder);
        Ok(())
    }
}
