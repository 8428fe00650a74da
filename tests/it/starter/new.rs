use std::fs;
use std::path::Path;
use std::process::{Command, Output};

const FRAMEWORK: &str = env!("CARGO_MANIFEST_DIR");

fn new(folder: &Path, args: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_adventure")).current_dir(folder).arg("new").args(args).output().unwrap()
}

fn refusal(output: Output) -> String {
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

/// What cargo makes of the project in `folder`.
fn metadata(folder: &Path) -> serde_json::Value {
    let mut cargo = Command::new(env!("CARGO"));
    let output = cargo.current_dir(folder).args(["metadata", "--no-deps", "--format-version=1"]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

/// The framework, as cargo sees it in a project made with `--framework given`.
fn dependency(folder: &Path, given: &str) -> serde_json::Value {
    let output = new(folder, &["game", "--framework", given]);
    assert!(output.status.success(), "{output:?}");
    let found = metadata(&folder.join("game"))["packages"][0]["dependencies"][0].clone();
    fs::remove_dir_all(folder.join("game")).unwrap();
    found
}

#[test]
fn a_project_stands_alone_in_another_workspace_and_uses_this_framework_at_its_versions() {
    let outer = tempfile::tempdir().unwrap();
    fs::write(outer.path().join("Cargo.toml"), "[workspace]").unwrap();
    assert!(new(outer.path(), &["games/my-game/"]).status.success());
    let folder = outer.path().join("games/my-game");
    let package = &metadata(&folder)["packages"][0];
    assert_eq!(package["name"], "my-game");
    let path = package["dependencies"][0]["path"].as_str().unwrap();
    assert_eq!(fs::canonicalize(path).unwrap(), fs::canonicalize(FRAMEWORK).unwrap());

    let read = |folder: &Path, file| fs::read_to_string(folder.join(file)).unwrap();
    assert_eq!(read(&folder, "Cargo.lock"), read(Path::new(FRAMEWORK), "Cargo.lock"));
    assert_eq!(read(outer.path(), "Cargo.toml"), "[workspace]");
    assert!(read(&folder, "src/main.rs").contains("with_title(\"my-game\")"));
    for file in ["Cargo.toml", "README.md", ".gitignore", "src/main.rs", "src/tests.rs", "assets/world.toml"] {
        assert!(!read(&folder, file).contains("{{"), "{file}");
    }
}

#[test]
fn every_crate_that_the_templates_profile_names_is_one_that_we_use() {
    let template: toml_edit::DocumentMut =
        include_str!("../../../templates/game/Cargo.toml.in").replace("{{framework}}", "''").parse().unwrap();
    for (name, _) in template["profile"]["dev"]["package"].as_table().unwrap().iter().filter(|(name, _)| *name != "*") {
        assert!(include_str!("../../../Cargo.lock").contains(&format!("name = \"{name}\"")), "{name}");
    }
}

#[test]
fn nothing_is_ever_written_over() {
    let here = tempfile::tempdir().unwrap();
    fs::create_dir(here.path().join("empty")).unwrap();
    fs::write(here.path().join("file"), "mine").unwrap();
    for name in ["empty", "file"] {
        assert!(refusal(new(here.path(), &[name])).starts_with(&format!("error: {name}: this is there already")));
    }
    assert_eq!(fs::read_dir(here.path().join("empty")).unwrap().count(), 0);
    assert_eq!(fs::read_to_string(here.path().join("file")).unwrap(), "mine");
}

#[test]
fn a_name_is_refused_exactly_when_cargo_refuses_it() {
    let (ours, cargos) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let names = "ok My_Game-2 _x 2d -x a.b a\"b fn Self try gen test std deps build nul é 迷宮 a²b x🦀 . ..";
    for name in names.split(' ').chain(["my game"]) {
        let mut cargo = Command::new(env!("CARGO"));
        let theirs = cargo.current_dir(&cargos).args(["new", "--vcs=none", "--", name]).output().unwrap();
        let before = fs::read_dir(&ours).unwrap().count();
        let made = new(ours.path(), &["--", name]).status.success();
        assert_eq!(made, theirs.status.success(), "{name}");
        assert_eq!(fs::read_dir(&ours).unwrap().count(), before + usize::from(made), "{name}");
    }
}

#[test]
fn an_odd_path_stays_text_in_the_manifest() {
    let here = tempfile::tempdir().unwrap();
    let odd = if cfg!(windows) { "it's {{name}} # é" } else { "it's \"{{name}}\" \\ # é\n[x]" };
    fs::create_dir(here.path().join(odd)).unwrap();
    let manifest = "package.name = 'adventure-framework'\nlib.path = 'lib.rs'";
    fs::write(here.path().join(odd).join("Cargo.toml"), manifest).unwrap();
    let path = dependency(here.path(), odd)["path"].as_str().unwrap().to_owned();
    assert_eq!(fs::canonicalize(path).unwrap(), fs::canonicalize(here.path().join(odd)).unwrap());
}

#[test]
fn a_git_url_is_taken_in_each_usual_form() {
    let here = tempfile::tempdir().unwrap();
    for (given, source) in [
        ("https://example.com/a.git", "git+https://example.com/a.git"),
        ("file:///srv/a#v1", "git+file:///srv/a?rev=v1"),
        ("git@example.com:me/a.git", "git+ssh://git@example.com/me/a.git"),
    ] {
        assert_eq!(dependency(here.path(), given)["source"], source);
    }
}

#[test]
fn a_framework_that_is_not_one_is_refused_and_nothing_is_made() {
    let here = tempfile::tempdir().unwrap();
    assert!(refusal(new(here.path(), &["game", "--framework", "lost"])).contains("neither a folder nor a git URL"));
    assert!(refusal(new(here.path(), &["game", "--framework", "."])).contains("Cargo.toml of adventure-framework"));
    assert_eq!(fs::read_dir(&here).unwrap().count(), 0);
}

#[test]
fn a_lesson_is_chosen_by_its_number_or_its_name_and_has_a_handout_and_no_solution() {
    let here = tempfile::tempdir().unwrap();
    for (number, name) in [("1", "extend"), ("2", "Queue"), ("3", "screen")] {
        let [by_number, by_name] = [number, name].map(|lesson| {
            let folder = format!("{lesson}/homework");
            assert!(new(here.path(), &[&folder, "--lesson", lesson]).status.success());
            ["README.md", "src/main.rs"].map(|file| fs::read_to_string(here.path().join(&folder).join(file)).unwrap())
        });
        assert_eq!(by_number, by_name);
        assert!(by_name[0].starts_with(&format!("# Lesson {number}")) && by_name[1].contains("// Step"));
    }
    let unknown = new(here.path(), &["game", "--lesson", "4"]);
    assert!(unknown.status.code() == Some(2) && !here.path().join("game").exists());
}
