//! Until Dawn: a witch, a graveyard, and eight minutes of ever more monsters.

mod graveyard;
mod horde;
mod hud;
mod night;
mod spells;
mod timetable;
mod upgrades;
mod witch;

pub use night::MINUTES;

use adventure::kit::TitleMenu;
use adventure::prelude::*;
use night::Night;
use witch::Witch;

const TITLE: &str = "Until Dawn";

/// The whole game, at its title screen.
pub fn game() -> Game {
    let mut game = game_from(0);
    let info = game.world().game_info().cloned().unwrap_or_default();
    let title = TitleMenu::new(&info.title).with_subtitle(&info.subtitle).with_picture(&info.title_picture);
    game.context().open_menu(title);
    game
}

/// The game from `minute` on, with no title screen. The witch and the horde are as they might be by then.
pub fn game_from(minute: u32) -> Game {
    let mut game = Game::new()
        .with_title(TITLE)
        .with_assets(embed_assets!())
        .with_view_size(Vec2::new(640.0, 360.0))
        .with_background(Color::rgb(12, 10, 26));
    game.register_rules::<Night>("night");
    game.register_player("witch", Witch::default());
    horde::register(&mut game);
    game.set_rules(Night::from_minute(minute));
    game.set_prototype_player(Witch::default());
    game.use_world("world.toml");
    game
}
