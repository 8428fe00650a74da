//! Makes a game ready to give away, for the `bundle` command and for the editor.
//!
//! There are two ways. Cargo builds a package with its files inside. A world with no package is packed into a zip,
//! which a copy of the running program carries, or which the prebuilt web player downloads.

mod build;
mod contents;
mod desktop;
mod features;
mod needs;
mod notices;
pub(crate) mod package;
mod paths;
mod player;
mod progress;
#[cfg(test)]
mod tests;
mod web;
mod zipping;

pub(crate) use player::Player;
pub(crate) use progress::Progress;
pub(crate) use web::Server;

use crate::base::{Error, Result};
use crate::formats::assets::pack::MANIFEST;
use crate::game::Game;
use contents::Contents;
use needs::Needs;
use package::Package;
use std::path::{Path, PathBuf};
use web::WebPlayer;

/// The feature of a project from `new` that adds what its first build leaves out: the editor and the GPU.
pub(crate) const FULL_FEATURE: &str = "full";

/// The file of licences that goes with a game.
pub(crate) const NOTICES: &str = "THIRD-PARTY-LICENSES.txt";

/// The folder that a game goes into, unless another is named.
const DIST: &str = "dist";

/// Where a game is to be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Desktop,
    Web,
}

/// A world to make a game of.
pub(crate) struct Order {
    pub world: PathBuf,
    /// What stands for the text of its file, which need not exist then.
    pub text: Option<String>,
    pub target: Target,
    /// The folder to put it in, if not the usual one.
    pub out: Option<PathBuf>,
    pub player: Player,
}

/// A game that has been made.
#[derive(Clone, Debug)]
pub(crate) struct Made {
    /// The executable, or the zip of the site.
    pub file: PathBuf,
    /// Its size.
    pub bytes: u64,
    /// The folder of the site.
    pub site: Option<PathBuf>,
}

/// Has cargo build the game of `package`.
pub(crate) fn package(package: &Package, target: Target, out: Option<&Path>, progress: &dyn Progress) -> Result<Made> {
    with_cargo(package, &contents::gather(package)?, target, out, progress)
}

/// Has cargo build a part of a release archive: the program of `package` with all its commands, or the web player.
pub(crate) fn player(
    package: &Package,
    target: Target,
    out: Option<&Path>,
    progress: &dyn Progress,
) -> Result<PathBuf> {
    let out = folder_for(package, out)?;
    match target {
        Target::Desktop => desktop::build_player(package, &out, progress),
        Target::Web => web::build_player(package, &out, progress),
    }
}

/// Makes a game that starts in the world of `order`, which is read with the types of `game`.
pub(crate) fn world(game: &Game, order: &Order, progress: &dyn Progress) -> Result<Made> {
    progress.step("Checking the world", 0.0)?;
    let package = order.player.package(&order.world, progress)?;
    // The stock program cannot know the types that a package's code registers.
    let needs = Needs::of(game, order, package.is_none() || !order.player.is_stock, progress)?;
    let Some(package) = package else { return with_player(&needs, order, progress) };

    let mut contents = contents::gather(&package)?;
    let mut manifest = needs.add_to(&mut contents, &package.folder)?;
    // The game's saves stay where the package's other bundles have them.
    manifest.title.clear();
    let keep = |ending: &str, text: &str| package.keep(&format!("{}-{ending}", package.name), text);
    if let Some(text) = &order.text {
        contents.put(&manifest.world, keep("world", text)?)?;
    }
    contents.put(MANIFEST, keep(MANIFEST, &manifest.text())?)?;
    contents.has_manifest = true;
    with_cargo(&package, &contents, order.target, order.out.as_deref(), progress)
}

/// Has cargo build `package` with `contents` inside.
fn with_cargo(
    package: &Package,
    contents: &Contents,
    target: Target,
    out: Option<&Path>,
    progress: &dyn Progress,
) -> Result<Made> {
    let out = folder_for(package, out)?;
    match target {
        Target::Desktop => desktop::build(package, contents, &out, progress),
        Target::Web => web::build(package, contents, &out, progress),
    }
}

/// Packs what a world `needs`, and gives that to a player which has been built already.
fn with_player(needs: &Needs, order: &Order, progress: &dyn Progress) -> Result<Made> {
    let web_player = (order.target == Target::Web).then(|| WebPlayer::of(&order.player)).transpose()?;
    let (folder, out) = (needs.top_folder(), order.out.as_ref().unwrap_or(&needs.usual_out));
    let mut contents = Contents::within(&folder);
    let manifest = needs.add_to(&mut contents, &folder)?;
    progress.bundling(&needs.name, &contents.summary());
    if needs.is_nameless {
        progress.warn(&format!(
            "the game has no title, so it is called {:?} and shares its saves with any other of that name; \
             give it a `title` in [game]",
            needs.title
        ));
    }
    let pack = zipping::pack(&contents, &manifest, order.text.as_deref(), progress)?;
    progress.step("Writing the game", 0.8)?;
    make_folder(out)?;
    match web_player {
        Some(web_player) => web_player.publish(pack, &needs.title, &needs.name, out),
        None => desktop::carry(&order.player, pack, &needs.name, out, progress),
    }
}

/// Makes the folder `out`, or else the usual one of `package`: before the long build, so that a bad one is found at once.
fn folder_for(package: &Package, out: Option<&Path>) -> Result<PathBuf> {
    let out = out.map_or_else(|| package.folder.join(DIST), Path::to_owned);
    make_folder(&out).map(|()| out)
}

/// Makes `folder`, unless it is there. An error names it.
fn make_folder(folder: &Path) -> Result<()> {
    std::fs::create_dir_all(folder).map_err(|error| Error::from(error).in_file(folder))
}

/// Reads a file. An error names it.
fn read(path: &Path) -> Result<Vec<u8>> {
    std::fs::read(path).map_err(|error| Error::from(error).in_file(path))
}

/// Writes a file, and makes its folder if need be. An error names the file.
pub(crate) fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    let written = path.parent().map_or(Ok(()), std::fs::create_dir_all).and_then(|()| std::fs::write(path, bytes));
    written.map_err(|error| Error::from(error).in_file(path))
}
