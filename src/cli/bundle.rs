//! The `bundle` command, which makes a game ready to give away.

use super::print;
use crate::base::{Error, Result};
use crate::export::package::{NO_PACKAGE, Package, output};
use crate::export::{self, Made, NOTICES, Order, Player, Progress, Server, Target};
use crate::game::Game;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

/// Its flags.
#[derive(clap::Args)]
pub(super) struct Args {
    /// A world file, a Tiled map or an LDtk project to start in, which needs no cargo unless it is in a game's
    /// package; without one, the game in this folder
    world: Option<PathBuf>,
    /// The folder to put it in; by default dist, in the game's folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Make a web page, as a folder and a zip, in place of an executable
    #[arg(long)]
    web: bool,
    /// Then serve the page to this computer alone, until Ctrl+C
    #[arg(long, requires = "web")]
    serve: bool,
    /// Build a part of a release archive: the program with every command, or with --web the web player
    #[arg(long, hide = true, conflicts_with_all = ["world", "serve"])]
    player: bool,
}

/// Shows an export on stderr, where cargo draws its own bar.
struct Terminal;

impl Progress for Terminal {
    fn step(&self, _: &str, _: f32) -> Result<()> {
        Ok(())
    }

    fn bundling(&self, name: &str, contents: &str) {
        eprintln!("Bundling {name}, with {contents}.");
    }

    fn warn(&self, warning: &str) {
        eprintln!("warning: {warning}");
    }

    fn cargo(&self, command: &mut Command, failure: &str) -> Result<String> {
        output(command, failure)
    }
}

/// Bundles a world, or else the game whose folder this is, or is inside. Prints the paths of what it has made.
pub(super) fn run(game: Game, args: Args) -> Result<ExitCode> {
    let (target, out) = (if args.web { Target::Web } else { Target::Desktop }, args.out);
    let Made { file, bytes, site } = match args.world {
        Some(world) => {
            export::world(&game, &Order { world, text: None, target, out, player: Player::default() }, &Terminal)?
        }
        None if args.player => {
            let made = export::player(&package()?, target, out.as_deref(), &Terminal)?;
            return print(made.display()).map(|()| ExitCode::SUCCESS);
        }
        None => export::package(&package()?, target, out.as_deref(), &Terminal)?,
    };
    let megabytes = bytes as f64 / 1e6;
    let Some(site) = site else {
        eprintln!("The game is this one file, of {megabytes:.1} MB. Give it away together with {NOTICES}.");
        return print(file.display()).map(|()| ExitCode::SUCCESS);
    };
    eprintln!("Upload the zip ({megabytes:.1} MB) to itch.io, or the folder to GitHub Pages.");
    print(site.display())?;
    print(file.display())?;
    if !args.serve {
        eprintln!("To try it, add --serve to this command.");
        return Ok(ExitCode::SUCCESS);
    }
    let server = Server::start(&site)?;
    eprintln!("Open this address in a browser on this computer. Ctrl+C stops serving it.");
    print(server.url())?;
    loop {
        std::thread::park();
    }
}

/// The package of the current folder.
fn package() -> Result<Package> {
    Package::at(Path::new(".")).map_err(|error| match error.message() {
        NO_PACKAGE => Error::new(format!("{NO_PACKAGE}, or name a world, as in `bundle world.toml`")),
        _ => error,
    })
}
