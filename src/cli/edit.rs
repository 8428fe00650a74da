//! The `edit` command.

use crate::base::{Error, Result};
use crate::game::Game;
use std::process::ExitCode;

#[derive(clap::Args)]
pub(super) struct Args {}

pub(super) fn run(_game: Game, _args: Args) -> Result<ExitCode> {
    Err(Error::new("this command is not written yet"))
}
