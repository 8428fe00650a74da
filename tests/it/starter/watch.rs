//! The watcher's side of `watch`, with a game that builds in a moment since it is not one. The session's tests have the other side.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

/// Says that it has begun, does what `THEN` says, and makes way when it is told to.
const GAME: &str = r#"
fn main() {
    let order = std::path::Path::new(&std::env::var_os("ADVENTURE_WATCH").unwrap()).join("order");
    eprintln!("game NAME {}", std::env::args().nth(1).unwrap());
    THEN;
    for _ in 0..6000 {
        if std::fs::read_to_string(&order).is_ok_and(|order| order.contains("make_way")) {
            return eprintln!("game NAME makes way");
        }
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
}
"#;

#[test]
fn each_edit_that_builds_replaces_the_game_even_one_that_has_hung_or_crashed_until_it_is_closed() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("src")).unwrap();
    fs::write(folder.path().join("Cargo.toml"), "package = { name = 'game', edition = '2024' }\n[workspace]").unwrap();
    let edit = |name: &str, then: &str| {
        fs::write(folder.path().join("src/main.rs"), GAME.replace("NAME", name).replace("THEN", then)).unwrap()
    };
    let watch = || {
        let mut command = Command::new(env!("CARGO_BIN_EXE_adventure"));
        command
            .args(["watch", "--", "--flag"])
            .current_dir(&folder)
            .env_remove("CARGO_TARGET_DIR")
            .stderr(Stdio::piped());
        command
    };
    edit("0", "not Rust");
    let mut watcher = watch().spawn().unwrap();
    let lines = BufReader::new(watcher.stderr.take().unwrap()).lines().map(Result::unwrap);
    let mut lines = lines.filter(|line| ["game ", "It does", "The game"].iter().any(|start| line.starts_with(start)));
    let mut expect =
        |start: &str| assert!(lines.next().inspect(|line| println!("{line}")).unwrap().starts_with(start), "{start}");
    expect("It does not build. Waiting");
    edit("1", "");
    expect("game 1 --flag");
    assert!(String::from_utf8_lossy(&watch().output().unwrap().stderr).contains("watched already"));
    edit("2", "not Rust");
    expect("It does not build. The old game plays on");
    edit("3", "std::thread::sleep(std::time::Duration::from_secs(60))");
    expect("game 1 makes way");
    expect("game 3 --flag");
    edit("4", "assert!(order.ends_with(\"nothing\"))");
    expect("game 4 --flag");
    expect("The game has stopped");
    edit("5", "if order.ends_with(\"order\") { return }");
    expect("game 5 --flag");
    assert!(watcher.wait().unwrap().success());
}
