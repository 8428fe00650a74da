//! The `adventure` command: the default game, with every tool.

fn main() -> std::process::ExitCode {
    let mut game = adventure::Game::new();
    game.set_import_rules(adventure::ImportRules::new().with_habits(true));
    #[cfg(not(target_arch = "wasm32"))]
    adventure::Game::__declare_stock_program();
    game.run_cli()
}
