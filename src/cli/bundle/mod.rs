//! The `bundle` command, which makes a game ready to give away.

mod build;
mod contents;
mod features;
mod notices;
#[cfg(test)]
mod tests;
mod web;

use super::write;
use crate::base::{Error, Result};
use crate::cli::package::Package;
use build::Plan;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// The file of licences that goes with a game.
const NOTICES: &str = "THIRD-PARTY-LICENSES.txt";

/// The framework's default features, less the editor.
const DESKTOP_FEATURES: [&str; 4] = ["window", "gpu", "sound", "gamepad"];

/// Its flags.
#[derive(clap::Args)]
pub(super) struct Args {
    /// The folder to put it in; by default dist, in the game's folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Make a web page, as a folder and a zip, in place of an executable
    #[arg(long)]
    web: bool,
}

/// Bundles the game whose folder this is, or is inside.
pub(super) fn run(args: Args) -> Result<ExitCode> {
    let package = Package::at(Path::new("."))?;
    let out = args.out.unwrap_or_else(|| package.folder.join("dist"));
    // Before the long build, so that a bad folder is found at once.
    fs::create_dir_all(&out).map_err(|error| Error::from(error).in_file(&out))?;
    if args.web { web::run(&package, &out) } else { for_desktop(&package, &out) }?;
    Ok(ExitCode::SUCCESS)
}

/// Makes one executable for this system, and prints its path.
fn for_desktop(package: &Package, out: &Path) -> Result<()> {
    let plan = Plan {
        target: None,
        features: &DESKTOP_FEATURES,
        library_level: "2",
        cargo_args: &["--release"],
        rustc_args: &["-Cstrip=symbols"],
    };
    let built = package.build(&plan)?;
    let executable = out.join(&package.name).with_extension(built.executable.extension().unwrap_or_default());
    // By way of a new file, since an earlier bundle cannot be written over while it runs.
    let copy = || -> std::io::Result<u64> {
        let fresh = tempfile::NamedTempFile::new_in(out)?.into_temp_path();
        let size = fs::copy(&built.executable, &fresh)?;
        fresh.persist(&executable)?;
        Ok(size)
    };
    let size = copy().map_err(|error| Error::from(error).in_file(&executable))?;
    write(&out.join(NOTICES), &built.notices)?;
    eprintln!("The game is this one file, of {:.1} MB. Give it away together with {NOTICES}.", size as f64 / 1e6);
    super::print(executable.display())
}
