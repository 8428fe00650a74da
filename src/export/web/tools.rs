//! What a build for the browser needs besides cargo: Rust's target for it, and wasm-bindgen.

use super::site::Files;
use crate::base::{Error, Result};
use crate::export::package::cargo;
use crate::export::progress::Progress;
use std::path::Path;
use std::process::Command;

/// Rust's name for a browser.
pub(super) const TARGET: &str = "wasm32-unknown-unknown";

/// An error with the commands that install whatever the game in `folder` lacks.
pub(super) fn check(folder: &Path, progress: &dyn Progress) -> Result<()> {
    // In the game's folder, since that may choose a toolchain of its own.
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
    let libraries = answer(rustc.current_dir(folder).args(["--print", "target-libdir", "--target", TARGET]));
    let has_target = libraries.is_some_and(|libraries| Path::new(&libraries).is_dir());

    let mut tree = cargo();
    tree.current_dir(folder).args(["tree", "--edges=normal", "--prefix=none", "--color=never", "--target", TARGET]);
    let crates = progress.cargo(&mut tree, "cargo cannot list the game's dependencies; its message is above")?;
    let installed = answer(Command::new("wasm-bindgen").arg("--version"));
    lacking(has_target, &crates, installed.as_deref())
}

/// The same, from the `crates` that `cargo tree` lists and what an `installed` wasm-bindgen gives as its version.
pub(super) fn lacking(has_target: bool, crates: &str, installed: Option<&str>) -> Result<()> {
    let wanted = crates.lines().find_map(|line| line.strip_prefix("wasm-bindgen v")?.split(' ').next());
    let wanted = wanted.ok_or_else(|| Error::new("this package does not use the framework, so it has no page"))?;
    let installed = installed.and_then(|words| words.split(' ').nth(1));
    let mut needs = Vec::new();
    if !has_target {
        needs.push(format!("Rust's target for browsers is missing. Install it with:\n    rustup target add {TARGET}"));
    }
    if installed != Some(wanted) {
        let fault =
            installed.map_or("is missing".to_owned(), |found| format!("is {found}, but Cargo.lock has {wanted}"));
        needs.push(format!(
            "wasm-bindgen {fault}. Install it with:\n    cargo install wasm-bindgen-cli --version {wanted}"
        ));
    }
    if needs.is_empty() { Ok(()) } else { Err(Error::new(needs.join("\n"))) }
}

/// What `command` prints, if it runs and succeeds.
fn answer(command: &mut Command) -> Option<String> {
    let output = command.output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

/// The files that wasm-bindgen makes of `program`: game.js, game_bg.wasm and any scripts of the game's crates.
pub(super) fn bind(program: &Path) -> Result<Files> {
    let folder = tempfile::tempdir()?;
    let mut command = Command::new("wasm-bindgen");
    command.args(["--target=web", "--out-name=game", "--no-typescript", "--remove-name-section", "--out-dir"]);
    let status = command.arg(folder.path()).arg(program).status();
    if !status.map_err(|error| Error::new(format!("wasm-bindgen cannot be started: {error}")))?.success() {
        return Err(Error::new("wasm-bindgen has failed; its message is above"));
    }
    let mut files = Files::new();
    read_into(&mut files, folder.path(), "")?;
    Ok(files)
}

/// Adds all that is in `folder` and below, with `prefix` before each name.
fn read_into(files: &mut Files, folder: &Path, prefix: &str) -> Result<()> {
    for entry in folder.read_dir()? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            read_into(files, &entry.path(), &format!("{name}/"))?;
        } else {
            files.insert(name, std::fs::read(entry.path())?);
        }
    }
    Ok(())
}
