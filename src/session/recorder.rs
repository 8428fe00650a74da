//! Recording a game as it is played.

use crate::base::{Error, Result, TICKS_PER_SECOND};
use crate::formats::replays::{About, Cause, Seeded, Snapshot, Writer};
use crate::formats::saves::stored::StoredState;
use crate::formats::storage;
use crate::game::Game;
use crate::sim::Input;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

/// How many steps lie between a recording's snapshots.
const SNAPSHOT_STEPS: usize = 30 * TICKS_PER_SECOND as usize;

/// A replay in the making.
pub(crate) struct Recorder {
    writer: Writer,
    /// Without one, the replay is kept in memory in case of a panic. So as to cost next to nothing,
    /// it then has a hash only once a second, and no snapshots but where the game jumps.
    file: Option<(PathBuf, File)>,
    ended: bool,
}

impl Recorder {
    /// Starts to record `game` into a file. The game must be at its start, or able to be saved.
    pub(crate) fn to_file(path: &Path, game: &Game) -> Result<Self> {
        let mut recorder = Recorder::in_memory(game)?;
        recorder.file = Some((path.to_owned(), storage::create(path)?));
        recorder.flush()?;
        Ok(recorder)
    }

    /// The same, into memory.
    pub(crate) fn in_memory(game: &Game) -> Result<Self> {
        let about = About { title: game.title().to_owned(), release: env!("CARGO_PKG_VERSION").to_owned() };
        let mut recorder = Recorder { writer: Writer::new(&about)?, file: None, ended: false };
        recorder.jump(Cause::Start, game)?;
        Ok(recorder)
    }

    /// The file that it writes to.
    pub(crate) fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|(path, _)| &**path)
    }

    /// Ticks `game`, and records that. The game ticks even if the recording fails.
    pub(crate) fn tick(&mut self, game: &mut Game, input: &Input) -> Result<()> {
        // The input comes first, for the tick may panic.
        let noted = self.writer.input(*input);
        game.tick(input);
        noted?;
        if self.file.is_some() {
            self.writer.hash(game.state_hash());
        }
        let snapshot_due = self.file.is_some() && self.writer.steps().is_multiple_of(SNAPSHOT_STEPS);
        if snapshot_due {
            self.snapshot(game)?;
        }
        if snapshot_due || self.writer.is_full() {
            self.writer.close_record(|| Some(game.state_hash()));
            self.flush()?;
        }
        Ok(())
    }

    /// Adds a snapshot, if the game can be saved.
    fn snapshot(&mut self, game: &Game) -> Result<()> {
        let Ok(state) = StoredState::of(&game.cx) else { return Ok(()) };
        self.writer.mark(Cause::Time, game.state_hash(), &game.cx.screens, &Snapshot::Whole(state.into()))
    }

    /// Records that `cause` has made the game what it now is.
    pub(crate) fn jump(&mut self, cause: Cause, game: &Game) -> Result<()> {
        let snapshot = match StoredState::of(&game.cx) {
            Ok(state) => Snapshot::Whole(state.into()),
            Err(error) if cause == Cause::Load => return Err(error),
            Err(_) => Snapshot::Seeded(seeded(game)),
        };
        self.writer.mark(cause, game.state_hash(), &game.cx.screens, &snapshot)
    }

    /// Takes back the last `steps`.
    pub(crate) fn rewind(&mut self, steps: usize) {
        self.writer.rewind(steps);
    }

    /// Hands all that has been recorded to the system, which keeps it even if the game is killed.
    pub(crate) fn flush(&mut self) -> Result<()> {
        let Some((path, file)) = &mut self.file else { return Ok(()) };
        self.writer.settle();
        let written = file.write_all(&self.writer.take_bytes());
        // Whatever followed half a record would look like damage, where this looks like a cut.
        self.ended |= written.is_err();
        written.map_err(|error| storage::unwritable(path, &error))
    }

    /// Ends the recording with a snapshot, so that any build of the game shows the true ending.
    pub(crate) fn finish(mut self, game: &Game) -> Result<()> {
        if self.file.is_some() && !self.writer.steps().is_multiple_of(SNAPSHOT_STEPS) {
            self.snapshot(game)?;
        }
        self.end(None)
    }

    /// Ends the recording of a game that has panicked, and says where the replay is.
    /// If it was in memory, it goes to the first of `places` that can be written.
    pub(crate) fn panicked(mut self, message: &str, places: &[PathBuf]) -> Result<PathBuf> {
        self.end(Some(message))?;
        if let Some(path) = self.path() {
            return Ok(path.to_owned());
        }
        let (bytes, mut written) = (self.writer.take_bytes(), Err(Error::new("there is no folder for it")));
        for path in places {
            written = written.or_else(|_| storage::write_atomically(path, &bytes).map(|()| path.clone()));
        }
        written
    }

    /// Writes the last record, unless that has been done.
    fn end(&mut self, panic: Option<&str>) -> Result<()> {
        if !std::mem::replace(&mut self.ended, true) {
            self.writer.end(panic);
            self.flush()?;
            // A pipe cannot be synced, and has nothing to lose.
            self.file.as_ref().map(|(_, file)| file.sync_all());
        }
        Ok(())
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        self.end(std::thread::panicking().then_some("")).ok();
    }
}

/// What stands in for a snapshot of a game that has just begun, or whose world has just been edited.
fn seeded(game: &Game) -> Seeded {
    let (facts, own) = (&game.cx.facts, game.setup.world.as_ref());
    let here = (facts.screen, game.world().player().position());
    let (start_screen, start) = own.map_or(here, |own| (own.plan.start_screen, own.plan.start));
    Seeded {
        random: game.cx.random.state(),
        counters: [facts.last_id, facts.last_ticket],
        view_size: facts.view_size,
        start_screen,
        start,
        rules: facts.settings,
        forgiving: own.is_some_and(|own| own.imported),
        definitions: Some(game.cx.catalog.file.clone()),
    }
}
