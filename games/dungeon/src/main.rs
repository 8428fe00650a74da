//! Runs the game.

use std::process::ExitCode;

fn main() -> ExitCode {
    match dungeon::game() {
        Ok(game) => game.run_cli(),
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
