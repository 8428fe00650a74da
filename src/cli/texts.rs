//! The `texts` command: a gettext template of all that a player can read.

use crate::base::{Error, Result};
use crate::checker::texts::{Texts, template};
use crate::formats::assets::files;
use crate::formats::po;
use crate::game::Game;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Its flags.
#[derive(clap::Args)]
pub(super) struct Args {
    /// A world file, a Tiled map or an LDtk project; without one, the game's own
    world: Option<PathBuf>,
    /// Write the template into this file, such as assets/lang/game.pot; without it, print it
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

/// Writes the template.
pub(super) fn run(game: Game, args: Args) -> Result<ExitCode> {
    let game = super::beside(game, args.world.as_deref());
    let reading = super::reading(&game, args.world.as_deref());
    // A world with errors would give a template that lacks some of its words.
    let plan = reading.clone().map(|reading| reading.into_plan()).transpose()?;
    let texts = Texts::of(&game, &reading.unwrap_or_default(), true);
    let info = plan.as_ref().and_then(|(plan, _)| plan.definitions.game.as_ref()).filter(|info| !info.title.is_empty());
    let template = template(&texts, info.map_or(game.window_title(), |info| &info.title));
    let Some(out) = &args.out else { return super::print(template.trim_end()).map(|()| ExitCode::SUCCESS) };
    refuse_to_replace(out)?;
    super::write(out, template)?;
    super::print(format_args!("wrote {} texts to {}", texts.all.len(), out.display()))?;
    Ok(ExitCode::SUCCESS)
}

/// Refuses a file at `path` that is anything but a template, such as a translation.
fn refuse_to_replace(path: &Path) -> Result<()> {
    if !path.is_file() {
        return Ok(());
    }
    let why = match po::read(&files::read(path, 64 << 20)?) {
        Ok(read) if read.messages.iter().flat_map(|message| &message.forms).all(String::is_empty) => return Ok(()),
        Ok(_) => {
            "this is a translation, so --out will not replace it; write a .pot file, and merge that with msgmerge or Poedit"
        }
        Err(_) => "this is not a template, so --out will not replace it; give --out another name",
    };
    Err(Error::new(why).in_file(path))
}
