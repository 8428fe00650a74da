//! Putting a game in a world from a file.

use super::Game;
use crate::base::{Error, Result, Value};
use crate::content::WorldPlan;
use crate::formats::assets::files;
use crate::formats::worlds::{self, ImportRules, Options, Reading, Types};
use crate::kit::Hero;
use crate::sim::{DEFAULT_VIEW, DefaultPlayer, World};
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
}

impl Types for World {
    fn names(&self) -> Vec<String> {
        let former = self.registry.former_names().filter(|name| self.can_make(name)).map(str::to_owned);
        self.registry.placeable().into_iter().chain(former).collect()
    }

    fn check(&self, name: &str, properties: &[(String, Value)]) -> Vec<(String, String)> {
        self.faults(name, properties)
    }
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
    /// Register the game's types first. All but the player is replaced; on an error nothing is.
    /// In a world with weapons, the default player becomes a [`Hero`], who can use them.
    pub fn load_world(&mut self, path: impl AsRef<Path>) -> Result<()> {
        self.load_world_from(path.as_ref(), None).inspect_err(noted)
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
        files::look_beside(path);
        let options = Options { rules: self.setup.import_rules.clone(), types: Some(self.world()) };
        text.map_or_else(|| worlds::read(path, &options), |text| worlds::read_text(path, text, &options))
    }

    /// Swaps the default player for a hero if the world has weapons, so that they can be used with no code.
    pub(crate) fn arm_the_player(&mut self) {
        let world = self.world();
        if let Some(hero) = Hero::for_world(world).filter(|_| world.is::<DefaultPlayer>(world.player().id())) {
            self.set_prototype_player(hero);
        }
    }

    fn load_world_from(&mut self, path: &Path, text: Option<&str>) -> Result<()> {
        let reading = self.read_world(path, text);
        let (imported, files) = (reading.imported, reading.files.as_slice().into());
        let (plan, warnings) = reading.into_plan()?;
        let tile = plan.screens[plan.start_screen].tile_size;
        self.cx.set_world(plan.clone(), imported).map_err(|error| error.in_file(path))?;
        self.arm_the_player();
        if !self.setup.view_chosen {
            // Larger tiles get a wider view, but not so wide that the player is a speck.
            self.cx.set_view_size(
                DEFAULT_VIEW * [1.0, 1.25, 5.0 / 3.0, 2.5][((tile.y - 8.0) / 12.0).clamp(0.0, 3.0) as usize],
            );
        }
        self.setup.world = Some(WorldSource {
            path: path.to_owned(),
            text: text.map(Arc::from),
            files,
            plan: Arc::new(plan),
            imported,
        });
        warnings.iter().for_each(|warning| self.cx.warn(warning));
        Ok(())
    }
}
