//! Sunstone: the sun hangs stuck on the horizon until Wren wins its stone back from the Warden.
//!
//! The hero, the wildlife, the screens, people and puzzles are all in `assets/world.toml`. The code adds the knights,
//! the Warden and a HUD.

mod ending;
mod hud;
mod knight;
mod quest;
mod warden;

pub use knight::Knight;
pub use warden::Warden;

use adventure::prelude::*;

/// One screen: 23 by 13 tiles, so that a door can be in the very middle of a wall.
const VIEW: Vec2 = Vec2::new(368.0, 208.0);

/// The game, at its title screen.
pub fn game() -> Result<Game> {
    let mut game = without_world();
    game.use_world("world.toml");
    Ok(game)
}

/// Its art, monsters and rules, ready for a world to be loaded.
pub fn without_world() -> Game {
    let mut game = Game::new()
        .with_title("Sunstone")
        .with_view_size(VIEW)
        .with_background(Color::rgb(20, 14, 30))
        .with_assets(embed_assets!());
    game.register_monster("knight", Knight::default());
    game.register_monster("warden", Warden::default());
    game.register_rules::<quest::Quest>("quest");
    game.set_rules(quest::Quest);
    game
}
