//! A game as one executable for this system.

use super::build::Plan;
use super::contents::Contents;
use super::package::Package;
use super::progress::Progress;
use super::{Made, NOTICES, Player, notices, read, write};
use crate::base::{Error, Result};
use crate::formats::assets::pack::{MANIFEST, section};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

/// The framework's default features, less the editor.
pub(super) const DESKTOP_FEATURES: [&str; 4] = ["window", "gpu", "sound", "gamepad"];

/// How a game is built for a desktop.
const PLAN: Plan = Plan {
    target: None,
    features: &DESKTOP_FEATURES,
    library_level: "2",
    cargo_args: &["--release"],
    rustc_args: &["-Cstrip=symbols"],
};

/// Has cargo build `package` with `contents` inside, and puts it in `out`.
pub(super) fn build(package: &Package, contents: &Contents, out: &Path, progress: &dyn Progress) -> Result<Made> {
    let built = package.build(&PLAN, Some(contents), progress)?;
    deliver(&read(&built.executable)?, &named_like(&package.name, &built.executable), built.notices.as_bytes(), out)
}

/// Has cargo build the program of `package` as it would a game, but with the editor and every command.
pub(super) fn build_player(package: &Package, out: &Path, progress: &dyn Progress) -> Result<PathBuf> {
    let built = package.build(&Plan { features: &["default"], ..PLAN }, None, progress)?;
    deliver(&read(&built.executable)?, &named_like(&package.program, &built.executable), built.notices.as_bytes(), out)
        .map(|made| made.file)
}

/// Puts a copy of `player` that carries `pack` in `out`, as the game `name`.
pub(super) fn carry(player: &Player, pack: Vec<u8>, name: &str, out: &Path, progress: &dyn Progress) -> Result<Made> {
    let file = format!("{name}{}", std::env::consts::EXE_SUFFIX);
    check_place(&out.join(&file), player)?;
    let game = section::with_pack(read(&player.program)?, pack).map_err(|error| error.in_file(&player.program))?;
    let notices =
        fs::read(player.beside(NOTICES)).ok().filter(|text| !text.starts_with(notices::INCOMPLETE.as_bytes()));
    let notices = notices.unwrap_or_else(|| {
        progress.warn(&format!(
            "{NOTICES} is incomplete, since the licences of the player's libraries are not beside {}. \
             Before you give the game away, bundle it with the program of a release archive, \
             which `.ci/release archive` makes",
            player.program.display()
        ));
        notices::incomplete(name).into()
    });
    deliver(&game, &file, &notices, out)
}

/// Refuses to put a game at `path` if that would replace anything but an earlier game.
fn check_place(path: &Path, player: &Player) -> Result<()> {
    let is_game = |bytes: Vec<u8>| {
        let start = File::open(&player.program).and_then(|mut file| {
            let mut start = [0; 2];
            file.read_exact(&mut start).map(|()| start)
        });
        start.is_ok_and(|start| bytes.starts_with(&start))
            && bytes.windows(MANIFEST.len()).rev().any(|part| part == MANIFEST.as_bytes())
    };
    let what = match path.canonicalize() {
        Err(_) => return Ok(()),
        Ok(real) if player.program.canonicalize().is_ok_and(|player| player == real) => "the player itself",
        Ok(real) if real.is_file() && fs::read(&real).is_ok_and(is_game) => return Ok(()),
        Ok(_) => "not an earlier game",
    };
    let cause = format!("this is {what}, so the game will not replace it; move it, or choose another folder");
    Err(Error::new(cause).in_file(path))
}

/// `name` with the extension of the `executable` that cargo made, which may be for another system.
fn named_like(name: &str, executable: &Path) -> String {
    executable.extension().map_or_else(|| name.to_owned(), |extension| format!("{name}.{}", extension.display()))
}

/// Writes the executable, as the file `name`, and its `notices` into `out`.
fn deliver(program: &[u8], name: &str, notices: &[u8], out: &Path) -> Result<Made> {
    let file = out.join(name);
    // By way of a new file, since an earlier bundle cannot be written over while it runs.
    let replace = || -> std::io::Result<()> {
        let fresh = tempfile::NamedTempFile::new_in(out)?.into_temp_path();
        fs::write(&fresh, program)?;
        #[cfg(unix)]
        fs::set_permissions(&fresh, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
        Ok(fresh.persist(&file)?)
    };
    replace().map_err(|error| Error::from(error).in_file(&file))?;
    write(&out.join(NOTICES), notices)?;
    Ok(Made { file, bytes: program.len() as u64, site: None })
}
