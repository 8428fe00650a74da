//! Sunstone: the sun hangs stuck on the horizon until Wren wins its stone back from the Warden.
//!
//! The screens, people and puzzles are all in `assets/world.toml`. The code adds monsters and a HUD.

mod ending;
mod hud;
mod knight;
mod quest;
mod warden;
mod wildlife;

pub use knight::Knight;
pub use warden::Warden;

use adventure::kit::{Hero, TitleMenu};
use adventure::prelude::*;

/// One screen: 23 by 13 tiles, so that a door can be in the very middle of a wall.
const VIEW: Vec2 = Vec2::new(368.0, 208.0);

/// The game, at its title screen.
pub fn game() -> Result<Game> {
    let mut game = Game::new()
        .with_title("Sunstone")
        .with_view_size(VIEW)
        .with_background(Color::rgb(20, 14, 30))
        .with_assets(embed_assets!());
    game.register_monster("beetle", wildlife::beetle());
    game.register_monster("spitter", wildlife::spitter());
    game.register_monster("wisp", wildlife::wisp());
    game.register_monster("knight", Knight::default());
    game.register_monster("warden", Warden::default());
    game.register_rules::<quest::Quest>("quest");
    game.set_rules(quest::Quest);
    game.set_prototype_player(Hero::new().unarmed().with_health(50));
    game.load_world("world.toml")?;
    let title = TitleMenu::new("Sunstone").with_subtitle("The endless evening").with_picture("title");
    game.context().open_menu(title);
    Ok(game)
}
