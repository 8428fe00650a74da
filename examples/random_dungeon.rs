//! A dungeon that is new on every run.

use adventure::{Generator, prelude::*};
use std::hash::{BuildHasher, RandomState};

fn main() -> Result<std::process::ExitCode> {
    // The title screen shows the seed, so that a good dungeon can be had again with `generate --seed`.
    let seed = RandomState::new().hash_one(()) % 1_000_000;
    let mut game = Game::new().with_autosave(false);
    let dungeon = Generator::new().with_seed(seed).with_screens(12).generate(&game)?;
    game.load_world_text("dungeon.toml", &dungeon)?;
    Ok(game.run_cli())
}
