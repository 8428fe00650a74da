//! Testing a game with no window, for its makers and for teachers who mark homework.
//!
//! Every check returns a [`Result`](crate::Result) whose error says what went wrong and where.
//!
//! ```
//! use adventure::prelude::*;
//! use adventure::testing::{auto_input, check_determinism, check_queue, run_script, run_until};
//!
//! let mut game = Game::new().with_seed(1);
//! run_script(&mut game, "30 right \n 10 up attack")?;
//! run_until(&mut game, auto_input, 3600, |world| world.defeated() == 2)?;
//!
//! check_determinism(Game::new, auto_input, 300)?;
//! check_queue(LinkedListQueue::new)?;
//! # Ok::<(), adventure::Error>(())
//! ```

mod auto;
mod determinism;
mod own_values;
mod queue;
mod run;
mod saves;
mod screenshot;
mod script;
mod seeds;
mod updates;
mod winning;

pub use crate::checker::bot::{Bot, Played};
pub use auto::auto_input;
pub use determinism::check_determinism;
pub use queue::check_queue;
pub use run::{Pilot, run, run_script, run_until};
pub use saves::check_saves;
pub use screenshot::{compare_image, compare_screenshot};
pub use script::Script;
pub use seeds::{SeedRun, Tally, play_seeds};
pub use updates::check_update;
pub use winning::{check_traps, check_winnable};

pub(crate) use run::play;
pub(crate) use seeds::play_seeds_watched;
pub(crate) use updates::save_files;
