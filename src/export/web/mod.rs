//! `bundle --web`: a game as a folder of static files, and as a zip of that folder.

mod server;
mod site;
#[cfg(test)]
mod tests;
mod tools;
mod wasm;

pub(crate) use server::Server;

use super::build::Plan;
use super::contents::Contents;
use super::package::Package;
use super::progress::Progress;
use super::{Made, NOTICES, Player, write};
use crate::base::{Error, Result};
use site::{Files, PACK, Site};
use std::path::{Path, PathBuf};
use tools::TARGET;

/// The folder beside the program that has the web player.
const PLAYER: &str = "web-player";

/// The file there that says which release it is of, and what ours says.
const RELEASE: (&str, &str) = ("release.txt", concat!("adventure ", env!("CARGO_PKG_VERSION")));

/// How a game is built for a browser. Every browser since early 2023 has the vector instructions.
const PLAN: Plan = Plan {
    target: Some(TARGET),
    features: &["window", "sound", "gamepad"],
    library_level: "'s'",
    cargo_args: &[
        "--release",
        "--config=profile.release.opt-level=2",
        // A page is downloaded before it is played. So each function is there once, and libraries are built for size.
        "--config=profile.release.codegen-units=1",
        "--config=profile.release.lto=true",
        "--config=profile.release.package.'*'.opt-level='s'",
        "--config=profile.release.package.adventure-framework.opt-level=2",
        "--config=profile.release.strip='debuginfo'",
        // Less inlining makes the page smaller, and its frames no slower.
        "--config=target.wasm32-unknown-unknown.rustflags=\
         ['-Ctarget-feature=+simd128','-Cllvm-args=-inline-threshold=100']",
    ],
    rustc_args: &[],
};

/// Has cargo build `package` with `contents` inside, and makes its site in `out`.
pub(super) fn build(package: &Package, contents: &Contents, out: &Path, progress: &dyn Progress) -> Result<Made> {
    publish(&Site::new(&package.title, compile(package, contents, progress)?)?, &package.name, out)
}

/// Has cargo build `package` as the web player, and gives the folder in `out` that has it.
pub(super) fn build_player(package: &Package, out: &Path, progress: &dyn Progress) -> Result<PathBuf> {
    let (folder, mut contents) = (out.join(PLAYER), Contents::within(&package.folder));
    contents.has_manifest = true;
    compile(package, &contents, progress)?.iter().try_for_each(|(name, bytes)| write(&folder.join(name), bytes))?;
    write(&folder.join(RELEASE.0), RELEASE.1).map(|()| folder)
}

/// The code of `package` with `contents` inside, and its notices.
fn compile(package: &Package, contents: &Contents, progress: &dyn Progress) -> Result<Files> {
    tools::check(&package.folder, progress)?;
    let built = package.build(&PLAN, Some(contents), progress)?;
    progress.step("Making the page", 0.95)?;
    let mut files = tools::bind(&built.executable)?;
    if let Some(module) = files.get_mut("game_bg.wasm") {
        match wasm::reordered(module) {
            Some(reordered) => *module = reordered,
            None => progress.warn("the game uses unfamiliar WebAssembly, so its download is somewhat larger"),
        }
    }
    files.insert(NOTICES.to_owned(), built.notices.into());
    Ok(files)
}

/// The prebuilt program that plays any world in a page.
pub(super) struct WebPlayer(Files);

impl WebPlayer {
    /// The one beside `player`. The error says how to make it.
    pub fn of(player: &Player) -> Result<WebPlayer> {
        if !player.is_stock {
            return Err(Error::new(
                "the web player lacks this program's own types, so its page is built by cargo; \
                 run `cargo run -- bundle --web` in the game's folder",
            ));
        }
        let folder = player.beside(PLAYER);
        let lacking = |fault: &str| {
            Error::new(format!(
                "the web player {fault}. A release archive has it beside the program. \
                 To make it, run this in the framework's source folder:\n    .ci/release web-player\n\
                 and then copy the folder target/release-checks/{PLAYER} to {}",
                folder.display()
            ))
        };
        let mut files = Files::new();
        for name in [RELEASE.0, "game.js", "game_bg.wasm", NOTICES] {
            let fault = if folder.exists() { format!("has no {name}") } else { "is missing".to_owned() };
            files.insert(name.to_owned(), std::fs::read(folder.join(name)).map_err(|_| lacking(&fault))?);
        }
        // Another release's would not know all that the world says, nor all that the page does.
        let is_ours = files.remove(RELEASE.0).is_some_and(|release| release.trim_ascii() == RELEASE.1.as_bytes());
        if is_ours { Ok(WebPlayer(files)) } else { Err(lacking(&format!("is not that of {}", RELEASE.1))) }
    }

    /// Makes the site of the game in `pack`, which has this `title` and this `name` for its files, in `out`.
    pub fn publish(mut self, pack: Vec<u8>, title: &str, name: &str, out: &Path) -> Result<Made> {
        self.0.insert(PACK.to_owned(), pack);
        publish(&Site::new(title, self.0)?, name, out)
    }
}

/// Writes `site` into `out`, as the folder `web` and as a zip that is called after `name`.
fn publish(site: &Site, name: &str, out: &Path) -> Result<Made> {
    let (folder, archive, zip) = (out.join("web"), out.join(format!("{name}-web.zip")), site.zip()?);
    site.files.iter().try_for_each(|(name, bytes)| write(&folder.join(name), bytes))?;
    write(&archive, &zip)?;
    Ok(Made { file: archive, bytes: zip.len() as u64, site: Some(folder) })
}
