//! A whole game.

fn main() -> adventure::Result<()> {
    adventure::Game::new().run()
}
