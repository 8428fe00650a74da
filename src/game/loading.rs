//! Putting a game in a world from a file.

use super::Game;
use crate::base::{Error, Result};
use crate::content::WorldPlan;
use crate::formats::assets::files;
use crate::formats::worlds::{self, ImportRules, Options, Reading};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Where a game's world came from.
#[derive(Clone, Debug)]
pub(crate) struct WorldSource {
    pub path: PathBuf,
    /// The text, if it was given and not read from `path`.
    pub text: Option<Arc<str>>,
    /// Every file that was read for it.
    pub files: Arc<[PathBuf]>,
    /// What they said.
    pub plan: Arc<WorldPlan>,
    /// Whether it is a Tiled or LDtk file, whose unusable properties are skipped.
    pub imported: bool,
    /// Whether the file itself gives the game an id.
    pub has_id: bool,
}

#[cfg(target_arch = "wasm32")]
thread_local! {
    /// Why a world last failed to load. What `main` prints as it gives up goes nowhere in a browser.
    static FAILURE: std::cell::Cell<Option<Error>> = const { std::cell::Cell::new(None) };
}

/// In a browser, keeps `_error` for the page.
fn noted(_error: &Error) {
    #[cfg(target_arch = "wasm32")]
    FAILURE.set(Some(_error.clone()));
}

impl Game {
    /// Why a world last failed to load, in any game.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn take_load_failure() -> Option<Error> {
        FAILURE.take()
    }

    /// Plays in the world of a file: our own TOML, a Tiled map or world, or an LDtk project.
    ///
    /// Register the game's types first. All but the player is replaced, an earlier world's rows of the catalog
    /// included; on an error nothing is. The file's `[player]` changes the player. In a world with weapons, the default
    /// player becomes a [`Hero`](crate::kit::Hero), who can use them.
    pub fn load_world(&mut self, path: impl AsRef<Path>) -> Result<()> {
        self.load_world_from(path.as_ref(), None).inspect_err(noted)
    }

    /// The same, but a mistake in the file waits until the game is played. So the commands `check` and `edit` of
    /// [`run_cli`](Self::run_cli) still work, and [`run`](Self::run), `play` and `sim` fail with the mistake.
    pub fn use_world(&mut self, path: impl AsRef<Path>) {
        if let Err(error) = self.load_world(&path) {
            self.cx.warn(&format!("the world was not loaded: {error}"));
            self.setup.broken_world = Some((path.as_ref().to_owned(), error));
        }
    }

    /// The mistake that `use_world` put off, if there was one.
    pub(crate) fn playable(&self) -> Result<()> {
        self.setup.broken_world.as_ref().map_or(Ok(()), |(_, error)| Err(error.clone()))
    }

    /// The file of the game's own world, whether or not that loaded, and its text if that was given.
    pub(crate) fn own_world(&self) -> Option<(&Path, Option<&str>)> {
        let broken = self.setup.broken_world.as_ref().map(|(path, _)| (path.as_path(), None));
        broken.or(self.setup.world.as_ref().map(|own| (own.path.as_path(), own.text.as_deref())))
    }

    /// Readies the game for the world at `path`, which the command line names. Unless that is the game's own
    /// world, it can use the rows of the game's own, as it can the game's registered types.
    pub(crate) fn prepare_for(&mut self, path: &Path) {
        self.setup.has_guest_world =
            self.own_world().is_none_or(|(own, _)| files::canonical(own) != files::canonical(path));
        if self.setup.has_guest_world && self.own_world().is_some() {
            self.setup.inherited = self.cx.catalog.file.clone();
        }
        if self.setup.broken_world.take().is_some() {
            self.cx.outputs = Default::default();
        }
    }

    /// The same for a world that is in memory. `name` stands for its file, in messages and for the paths in it.
    pub fn load_world_text(&mut self, name: impl AsRef<Path>, text: &str) -> Result<()> {
        self.load_world_from(name.as_ref(), Some(text)).inspect_err(noted)
    }

    /// Says what counts as walls and as the start in the Tiled and LDtk files that are loaded from now on.
    pub fn set_import_rules(&mut self, rules: ImportRules) {
        self.setup.import_rules = rules;
    }

    /// Reads a world with this game's types, from `text` if that is given and else from `path`.
    pub(crate) fn read_world(&self, path: &Path, text: Option<&str>) -> Reading {
        self.read_with(path, |options| {
            text.map_or_else(|| worlds::read(path, options), |text| worlds::read_text(path, text, options))
        })
    }

    /// Reads `document` in place of the text of an `earlier` reading: the screen `shown`, and what has changed.
    #[cfg(all(feature = "editor", not(target_arch = "wasm32")))]
    pub(crate) fn read_world_again(
        &self,
        earlier: Reading,
        document: &crate::formats::toml::Document,
        shown: &str,
    ) -> Reading {
        self.read_with(&earlier.path.clone(), |options| worlds::read_again(earlier, document, shown, options))
    }

    /// Has `read` read the world at `path`, with what this game has to say about that.
    fn read_with(&self, path: &Path, read: impl FnOnce(&Options) -> Reading) -> Reading {
        files::look_beside(path);
        let world = self.world_before_its_file();
        let mut rules = self.setup.import_rules.clone();
        rules.scale = rules.scale.or(self.setup.scale);
        let mut reading = read(&Options { rules, types: Some(&world) });
        let is_silent =
            |root: &crate::formats::toml::Node| ["scale", "import"].iter().all(|key| root.get_loosely(key).is_none());
        let scale = self.setup.scale.filter(|_| !self.setup.import_rules.flags.contains(&"scale"));
        let scale = scale.filter(|_| reading.document.as_ref().is_some_and(|it| is_silent(it.root())));
        reading.plan.iter_mut().zip(scale).for_each(|(plan, scale)| plan.set_scale(scale));
        reading
    }

    fn load_world_from(&mut self, path: &Path, text: Option<&str>) -> Result<()> {
        let reading = self.read_world(path, text);
        let (imported, files) = (reading.imported, reading.files.as_slice().into());
        let has_id = reading
            .document
            .as_ref()
            .is_some_and(|it| it.root().get("game").is_some_and(|game| game.get_loosely("id").is_some()));
        let (plan, warnings) = reading.into_plan()?;
        self.start_world(plan.clone(), imported).map_err(|error| error.in_file(path))?;
        self.setup.broken_world = None;
        self.fit_view();
        self.setup.world = Some(WorldSource {
            path: path.to_owned(),
            text: text.map(Arc::from),
            files,
            plan: Arc::new(plan),
            imported,
            has_id,
        });
        warnings.iter().for_each(|warning| self.cx.warn(warning));
        Ok(())
    }
}
