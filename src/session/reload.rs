//! Taking up edits to a world's files while its game runs.

use super::{Live, Stage};
use crate::base::{CompactSort, Result};
use crate::formats::assets::files::{self, Stamp};
use crate::formats::replays::Cause;
use crate::game::Game;
use crate::game::WorldSource;
use crate::sim::Merge;
use std::path::PathBuf;
use std::sync::Arc;

/// The files that a world was read from, each as it then was.
#[derive(Default)]
pub(super) struct WorldFiles(Vec<(PathBuf, Stamp)>);

impl WorldFiles {
    /// Those of `game`. A world that was given as a text has none.
    pub fn of(game: &Game) -> Self {
        let on_disk = game.setup.world.iter().filter(|source| source.text.is_none());
        let mut files = WorldFiles::default();
        on_disk.for_each(|source| files.watch(source.files.iter().chain([&source.path])));
        files
    }

    /// Watches `paths` too.
    fn watch<'a>(&mut self, paths: impl IntoIterator<Item = &'a PathBuf>) {
        self.0.extend(paths.into_iter().map(|path| (path.clone(), files::stamp(path))));
        // The sort is stable, so of two stamps the earlier stays, and an edit between them is noticed.
        self.0.compact_sort_by(|a, b| a.0.cmp(&b.0));
        self.0.dedup_by(|later, earlier| later.0 == earlier.0);
    }

    /// Whether any has changed since this was last asked.
    fn have_changed(&mut self) -> bool {
        let changed = |(path, stamp): &mut (PathBuf, Stamp)| std::mem::replace(stamp, files::stamp(&*path)) != *stamp;
        self.0.iter_mut().map(changed).filter(|&changed| changed).count() > 0
    }
}

impl Live {
    /// Reads the world again if its files have changed. A broken edit is reported, and the game goes on.
    pub fn poll_files(&mut self, stage: &mut Stage) {
        if !self.files.have_changed() {
            return;
        }
        match self.reload(&mut stage.game) {
            Ok(false) => stage.notice.say("The world is as it was"),
            Ok(true) => {
                self.jumped(stage, Cause::Edit);
                // A rewind would take the edit back, and leave the file as it is.
                self.forget_history(&stage.game);
                stage.notice.say("The world was reloaded");
            }
            Err(error) => stage.notice.fail("The world was not reloaded", &error),
        }
    }

    /// Puts `game`, and the game that a restart gives, in the world that the files now describe.
    /// Says whether that is another.
    fn reload(&mut self, game: &mut Game) -> Result<bool> {
        let Some(old) = self.first.setup.world.clone() else { return Ok(false) };
        let reading = self.first.read_world(&old.path, None);
        self.files.watch(&reading.files);
        let (imported, files) = (reading.imported, reading.files.as_slice().into());
        let (plan, warnings) = reading.into_plan()?;
        if plan == *old.plan {
            return Ok(false);
        }
        let mut first = self.first.clone();
        first.start_world(plan.clone(), imported).map_err(|error| error.in_file(&old.path))?;
        game.edit_world(&plan, imported, Merge::ThreeWay).map_err(|error| error.in_file(&old.path))?;
        warnings.iter().for_each(|warning| game.cx.warn(warning));
        game.setup.world = Some(WorldSource { plan: Arc::new(plan), imported, files, ..old });
        first.setup.world = game.setup.world.clone();
        self.first = first;
        Ok(true)
    }
}
