//! Starting in the world that `bundle WORLD` has put inside the program.

use super::{Game, UNTITLED};
use crate::formats::assets::{bundled, files, pack};
use std::path::Path;

impl Game {
    /// The game in that world, if there is one. A fault waits until it is played.
    pub(crate) fn in_bundled_world(mut self) -> Game {
        if !bundled::FOLLOWS_MANIFEST {
            return self;
        }
        match bundled::manifest() {
            Ok(None) => {}
            Ok(Some(manifest)) => self.take_up(&manifest),
            Err(error) => self.setup.broken_world = Some((pack::MANIFEST.into(), error)),
        }
        self
    }

    /// Makes the world of `manifest` the game's own.
    fn take_up(&mut self, manifest: &pack::Manifest) {
        // A debug build has them on unasked.
        self.setup.debug_tools &= !cfg!(any(debug_assertions, debug_profile));
        if self.title() == UNTITLED && !manifest.title.is_empty() {
            self.setup.title.clone_from(&manifest.title);
        }
        let (world, own) = (Path::new(&manifest.world), self.own_world());
        // Loading it again would undo what the program has done since.
        if own.is_some_and(|(own, text)| text.is_none() && files::locate(own) == files::locate(world)) {
            return;
        }
        if own.is_some() {
            self.prepare_for(world);
        }
        self.use_world(world);
    }
}
