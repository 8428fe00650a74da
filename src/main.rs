//! The `adventure` command: the default game, with every tool.

fn main() -> std::process::ExitCode {
    adventure::Game::new().run_cli()
}
