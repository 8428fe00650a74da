//! Recording a game as it is played.

use crate::base::{Error, Result, TICKS_PER_SECOND};
use crate::codec::digest::Coverage;
use crate::formats::replays::{About, Cause, Moment, Seeded, Snapshot, Writer};
use crate::formats::saves::stored::StoredState;
use crate::formats::storage::{self, Appender};
use crate::game::Game;
use crate::sim::{Change, FullHasher, Input};
use std::path::{Path, PathBuf};

/// How many steps lie between a recording's snapshots.
const SNAPSHOT_STEPS: usize = 30 * TICKS_PER_SECOND as usize;

/// A replay in the making.
pub(crate) struct Recorder {
    writer: Writer,
    /// Without one, the replay is kept in memory in case of a panic. So as to cost next to nothing,
    /// it then has a hash only once a second, which covers no fields, and no snapshots but where the game jumps.
    file: Option<Appender>,
    hasher: FullHasher,
    ended: bool,
}

impl Recorder {
    /// Starts to record `game` into a file. The game must be at its start, or able to be saved.
    ///
    /// What is at `path` stays until the game has ticked or the recording is finished.
    pub(crate) fn to_file(path: &Path, game: &Game) -> Result<Self> {
        let coverage = Coverage::everything().with_types(game.cx.catalog.registry.saved_names());
        let mut recorder = Recorder::begin(game, Some(Appender::stage(path)?), coverage)?;
        recorder.flush()?;
        Ok(recorder)
    }

    /// The same, into memory.
    pub(crate) fn in_memory(game: &Game) -> Result<Self> {
        Recorder::begin(game, None, Coverage::default())
    }

    fn begin(game: &Game, file: Option<Appender>, coverage: Coverage) -> Result<Self> {
        let about = About { title: game.title().to_owned(), release: env!("CARGO_PKG_VERSION").to_owned() };
        let mut recorder =
            Recorder { writer: Writer::new(&about)?, file, hasher: FullHasher::new(coverage), ended: false };
        recorder.jump(Cause::Start, game)?;
        Ok(recorder)
    }

    /// The hash of `game`. The replay learns of any field that is new in it.
    fn hash(&mut self, game: &Game) -> u64 {
        let hash = self.hasher.hash(&game.cx);
        self.writer.cover(&self.hasher.coverage.take_met());
        hash
    }

    /// Adds a mark.
    fn mark(&mut self, cause: Cause, snapshot: Snapshot, game: &Game) -> Result<()> {
        let (hash, outside) = (self.hash(game), game.cx.outside.clone());
        self.writer.mark(cause, hash, &game.cx.screens, &Moment { snapshot, outside })
    }

    /// Puts its file in the place of what was there, unless that has been done.
    fn publish(&mut self) -> Result<()> {
        self.file.as_mut().map_or(Ok(()), Appender::publish)
    }

    /// The file that it writes to.
    pub(crate) fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(Appender::path)
    }

    /// Ticks `game`, and records that. The game ticks even if the recording fails.
    pub(crate) fn tick(&mut self, game: &mut Game, input: &Input) -> Result<()> {
        // The input comes first, for the tick may panic.
        let noted = self.publish().and_then(|()| self.writer.input(*input));
        game.tick(input);
        noted?;
        if self.file.is_some() {
            let hash = self.hash(game);
            self.writer.hash(hash);
        }
        let snapshot_due = self.file.is_some() && self.writer.steps().is_multiple_of(SNAPSHOT_STEPS);
        if snapshot_due {
            self.snapshot(game)?;
        }
        if snapshot_due || self.writer.is_full() {
            let hash = self.file.is_none().then(|| self.hash(game));
            self.writer.close_record(hash);
            self.flush()?;
        }
        Ok(())
    }

    /// Adds a snapshot, if the game can be saved.
    fn snapshot(&mut self, game: &Game) -> Result<()> {
        let Ok(state) = StoredState::of(&game.cx) else { return Ok(()) };
        self.mark(Cause::Time, Snapshot::Whole(state.into()), game)
    }

    /// Records that `cause` has made the game what it now is.
    pub(crate) fn jump(&mut self, cause: Cause, game: &Game) -> Result<()> {
        let snapshot = match StoredState::of(&game.cx) {
            Ok(state) => Snapshot::Whole(state.into()),
            Err(error) if cause == Cause::Load => return Err(error),
            Err(_) => Snapshot::Seeded(seeded(game)),
        };
        self.mark(cause, snapshot, game)
    }

    /// Records that the inspector has made `change`.
    pub(crate) fn change(&mut self, change: Change, game: &Game) -> Result<()> {
        self.mark(Cause::Change, Snapshot::Changed(change), game)
    }

    /// Takes back the last `steps`.
    pub(crate) fn rewind(&mut self, steps: usize) {
        self.writer.rewind(steps);
    }

    /// Hands all that has been recorded to the system, which keeps it even if the game is killed.
    pub(crate) fn flush(&mut self) -> Result<()> {
        let Some(file) = &mut self.file else { return Ok(()) };
        self.writer.close_record(None);
        let written = file.append(&self.writer.take_bytes());
        // Whatever followed half a record would look like damage, where this looks like a cut.
        self.ended |= written.is_err();
        written
    }

    /// Ends the recording with a snapshot, so that any build of the game shows the true ending.
    pub(crate) fn finish(mut self, game: &Game) -> Result<()> {
        if self.file.is_some() && !self.writer.steps().is_multiple_of(SNAPSHOT_STEPS) {
            self.snapshot(game)?;
        }
        self.end(None).and_then(|()| self.publish())
    }

    /// Ends the recording of a game that has panicked, and says where the replay is.
    /// If it was in memory, it goes to the first of `places` that can be written.
    pub(crate) fn panicked(mut self, message: &str, places: &[PathBuf]) -> Result<PathBuf> {
        self.end(Some(message)).and_then(|()| self.publish())?;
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
            self.file.iter().for_each(Appender::sync);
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
