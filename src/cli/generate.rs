//! The `generate` command: a new dungeon, as a world file.

use crate::base::{Error, Result};
use crate::checker::Generator;
use crate::formats::assets::files;
use crate::formats::storage;
use crate::formats::text::decode_text;
use crate::formats::worlds::limits::OWN_FILE_BYTES;
use crate::game::Game;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// From this many screens on, somebody at a terminal is told what they are waiting for.
const SLOW_SCREENS: usize = 30;

/// Its flags.
#[derive(clap::Args)]
pub(super) struct Args {
    /// Chooses the dungeon; the same seed gives the same file
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many screens it has, from 1 to 100
    #[arg(long, value_name = "N", default_value_t = Generator::USUAL_SCREENS)]
    screens: usize,
    /// The world file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// A file of your own room templates, to use with the built-in ones; may be repeated
    #[arg(long, value_name = "FILE")]
    rooms: Vec<PathBuf>,
    /// Replace the file even if it is not an unedited dungeon
    #[arg(long)]
    force: bool,
}

/// Writes the dungeon that `args` describe.
pub(super) fn run(game: Game, args: Args) -> Result<ExitCode> {
    check_out(&args)?;
    let generator = Generator::new().with_seed(args.seed).with_screens(args.screens);
    let generator = args.rooms.iter().try_fold(generator, Generator::with_rooms)?;
    // The dungeon is tried with the rows and the assets that it will be played with.
    files::look_beside(&args.out);
    if std::io::stderr().is_terminal() && (SLOW_SCREENS..=Generator::MOST_SCREENS).contains(&args.screens) {
        eprintln!("the bot plays the dungeon first, which takes a while for one of this size");
    }
    let text = generator.generate(&super::beside(game, Some(&args.out)))?;
    // That took a while, in which an editor may have saved the file.
    check_out(&args)?;
    storage::write_atomically(&args.out, text.as_bytes())?;
    if args.out.is_file() {
        let screens = if args.screens == 1 { "screen" } else { "screens" };
        let (file, count, seed) = (args.out.display(), args.screens, args.seed);
        super::print(format!("wrote {file}: {count} {screens} from seed {seed}, checked and won by the bot"))?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Refuses an `--out` that would destroy somebody's work.
fn check_out(Args { out, rooms, force, .. }: &Args) -> Result<()> {
    let is_out = |path: &PathBuf| files::locate(path).and_then(|it| it.canonicalize().ok()) == out.canonicalize().ok();
    let why = if out.is_dir() {
        "this is a folder; give --out the name of a file"
    } else if !out.is_file() {
        return Ok(());
    } else if rooms.iter().any(is_out) {
        "--rooms reads this file; give --out another name"
    } else if *force || has_nothing_to_lose(out).map_err(|error| error.in_file(out))? {
        return Ok(());
    } else {
        "this file has been edited, or is not one that generate wrote; give --out another name, or add --force to replace it"
    };
    Err(Error::new(why).in_file(out))
}

/// Whether the file at `path` is empty, or a dungeon that can be generated again.
fn has_nothing_to_lose(path: &Path) -> Result<bool> {
    Ok(match path.metadata()?.len() {
        0 => true,
        length if length <= OWN_FILE_BYTES.most => {
            decode_text(&std::fs::read(path)?).is_ok_and(|text| Generator::is_unedited(&text))
        }
        _ => false,
    })
}
