//! Runs the game. `SURVIVORS_MINUTE=7` starts it late in the night, for measuring.

use std::process::ExitCode;

fn main() -> ExitCode {
    let Some(minute) = std::env::var_os("SURVIVORS_MINUTE") else { return survivors::game().run_cli() };
    match minute.to_string_lossy().trim().parse() {
        Ok(minute) if minute < survivors::MINUTES => survivors::game_from(minute).run_cli(),
        _ => {
            let last = survivors::MINUTES - 1;
            eprintln!("error: SURVIVORS_MINUTE is {minute:?}, but must be a whole number from 0 to {last}");
            ExitCode::from(2)
        }
    }
}
