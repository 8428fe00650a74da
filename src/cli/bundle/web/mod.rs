//! `bundle --web`: a game as a folder of static files, and as a zip of that folder.

mod site;
#[cfg(test)]
mod tests;
mod tools;
mod wasm;

use super::build::Plan;
use super::{NOTICES, write};
use crate::base::Result;
use crate::cli::package::Package;
use crate::cli::print;
use site::Site;
use std::path::Path;
use tools::TARGET;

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

/// Makes the folder `web` and a zip in `out`, and prints their paths.
pub(super) fn run(package: &Package, out: &Path) -> Result<()> {
    tools::check(&package.folder)?;
    let built = package.build(&PLAN)?;
    let mut files = tools::bind(&built.executable)?;
    if let Some(module) = files.get_mut("game_bg.wasm") {
        match wasm::reordered(module) {
            Some(reordered) => *module = reordered,
            None => eprintln!("warning: the game uses unfamiliar WebAssembly, so its download is somewhat larger"),
        }
    }
    let mut site = Site::new(&package.title, files)?;
    site.files.insert(NOTICES.to_owned(), built.notices.into());

    let (folder, archive, zip) = (out.join("web"), out.join(format!("{}-web.zip", package.name)), site.zip()?);
    site.files.iter().try_for_each(|(name, bytes)| write(&folder.join(name), bytes))?;
    write(&archive, &zip)?;
    eprintln!("Upload the zip ({:.1} MB) to itch.io, or the folder to GitHub Pages.", zip.len() as f64 / 1e6);
    eprintln!("To try it, run `python3 -m http.server --bind 127.0.0.1` in the folder and open http://127.0.0.1:8000");
    print(folder.display())?;
    print(archive.display())
}
