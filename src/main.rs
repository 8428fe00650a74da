//! The `adventure` command: the default game, with every tool.

fn main() -> std::process::ExitCode {
    let mut game = adventure::Game::new();
    game.set_import_rules(adventure::ImportRules::new().with_habits(true));
    game.run_cli()
}
