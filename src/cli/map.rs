//! The `map` command: a picture of a screen's tile and image layers.

use super::outputs::{self, Kind};
use crate::base::{Error, Result, did_you_mean, loose_name};
use crate::content::{ScreenPlan, WorldPlan};
use crate::formats::worlds::Reading;
use crate::formats::{assets, storage};
use crate::game::Game;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Its flags.
#[derive(clap::Args)]
pub(super) struct Args {
    /// A world file, a Tiled map or an LDtk project; without one, the game's own
    world: Option<PathBuf>,
    /// The picture to write
    #[arg(long, value_name = "PNG")]
    out: PathBuf,
    /// The screen to draw [default: the one where the game starts]
    #[arg(long, value_name = "NAME")]
    screen: Option<String>,
    /// Also show the objects, the walls in red, water in blue, doors in violet and the start in green
    #[arg(long)]
    overlay: bool,
    #[command(flatten)]
    guesses: super::guesses::Args,
}

/// Draws the screen that `args` name.
pub(super) fn run(game: Game, args: Args) -> Result<ExitCode> {
    let game = args.guesses.correct(game, args.world.as_deref())?;
    let mut game = super::beside(game, args.world.as_deref());
    game.setup.import_rules.shows_guides = !args.overlay;
    let reading = super::reading(&game, args.world.as_deref());
    let reading =
        reading.ok_or(Error::new("this game has no world file; name one, as in: map my.toml --out my.png"))?;
    write(reading, args.screen.as_deref(), args.overlay, &args.out).map(|()| ExitCode::SUCCESS)
}

/// Writes a PNG of the screen called `screen`, or else of the one where the game starts, to `out`.
fn write(reading: Reading, screen: Option<&str>, overlay: bool, out: &Path) -> Result<()> {
    outputs::check(&[("--out", Kind::Picture, Some(out))], &reading.files)?;
    // What an import warns of is about play, but a picture that is missing shows here.
    let notes = reading.notes.clone();
    let (plan, warnings) = reading.into_plan()?;
    let mut canvas = assets::canvas();
    canvas.set_unit(plan.scale());
    let screen = choose(&plan, screen)?;
    let mut image = screen.scenery.to_image(&mut canvas)?;
    if overlay {
        image = super::overlay::draw(&mut canvas, &plan, screen);
        warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
        notes.iter().try_for_each(super::print)?;
    }
    canvas.take_warnings().iter().for_each(|warning| eprintln!("warning: {warning}"));
    storage::write_atomically(out, &image.to_png())
}

fn choose<'p>(plan: &'p WorldPlan, name: Option<&str>) -> Result<&'p ScreenPlan> {
    const MOST_LISTED: usize = 20;
    let Some(name) = name else { return Ok(&plan.screens[plan.start_screen]) };
    let exact = plan.screens.iter().find(|screen| screen.name == name);
    exact.or_else(|| plan.screens.iter().find(|screen| loose_name(&screen.name) == loose_name(name))).ok_or_else(|| {
        let names: Vec<&str> = plan.screens.iter().map(|screen| screen.name.as_str()).collect();
        let way_out = match did_you_mean(name, &names) {
            none if none.is_empty() => format!("; try one of {}", names[..names.len().min(MOST_LISTED)].join(", ")),
            suggestion => suggestion,
        };
        Error::new(format!("no screen is called {name:?}{way_out}"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::Image;
    use crate::formats::worlds::{Options, read_text};

    #[test]
    fn the_picture_is_of_the_named_screen_or_else_of_the_start() {
        let text = "format = 1\nscreens.meadow.map = '...'\nscreens.cave.map = '.@'";
        let folder = tempfile::tempdir().unwrap();
        let width = |screen: Option<&str>| {
            let out = folder.path().join("map.png");
            write(read_text("world.toml", text, &Options::default()), screen, false, &out)?;
            Image::from_png(&std::fs::read(out)?).map(|image| image.width())
        };
        assert_eq!((width(None), width(Some("Meadow"))), (Ok(32), Ok(48)));
        assert_eq!(width(Some("cav")), Err(Error::new("no screen is called \"cav\"; did you mean \"cave\"?")));
    }
}
