//! The files that commands write, and those that they leave alone.

use super::*;

#[test]
fn no_flag_replaces_a_file_of_another_kind() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    std::fs::write(path("w.toml"), "format = 1\nscreens.a.map = '@.'").unwrap();
    let all = "sim w.toml --ticks 5 --json --record x.replay --save x.save --screenshot x.png";
    summary(&adventure(folder.path(), all));
    let files = ["w.toml", "x.replay", "x.save", "x.png"];
    let before = files.map(|name| std::fs::read(path(name)).unwrap());
    let commands = [
        ("sim --record", 1),
        ("play --record", 1),
        ("sim --save", 2),
        ("sim --screenshot", 3),
        ("map w.toml --out", 3),
    ];
    for (command, own) in commands {
        for name in files.into_iter().filter(|&name| name != files[own]) {
            let error = complaint(&adventure(folder.path(), &format!("{command} {name}")));
            assert!(
                error.starts_with(&format!("error: {name}: this is ")) && error.contains("will not replace it"),
                "{error}"
            );
        }
    }
    assert_eq!(files.map(|name| std::fs::read(path(name)).unwrap()), before);
    assert_eq!(summary(&adventure(folder.path(), &format!("{all} --load x.save")))["tick"], 10);
    assert_eq!(summary(&adventure(folder.path(), "sim --load x.save --ticks 0 --json"))["tick"], 10);
}

#[test]
fn nor_another_flags_file_or_a_picture_of_the_world() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["village.toml", "tiles.png"] {
        std::fs::copy(sample("worlds").join(name), folder.path().join(name)).unwrap();
    }
    assert!(
        complaint(&adventure(folder.path(), "sim --record new --save ./new")).contains("--record writes this file too")
    );
    for command in ["map village.toml --out tiles.png", "sim village.toml --screenshot tiles.png"] {
        assert!(complaint(&adventure(folder.path(), command)).contains("the world uses this file"));
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}
