//! Themes and languages, through the real program.

use adventure::{Color, Game, Image, Theme};
use serde_json::Value;
use std::process::Command;

const SAMPLE: &str = "tests/samples/world_1_theme";
const WORLD: &str = r#"format = 1
rules = { spawning = false }
[items.herb]
name = "moon herb"
description = "Smells of rain."
[screens.old_mill]
map = "@....."
entities = [
  { type = "sign", at = [1, 0], text = "Keep out." },
  { type = "scene", at = [4, 0], within = 1, script = "ask Ann: Will you help? | Yes | Never" },
]
"#;

/// A folder that holds `files`, and a script that reads what is to the right of the player.
fn folder(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files.iter().chain(&[("read.txt", "3 right\n1 interact\n90")]) {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    folder
}

/// Runs the program there, and gives its exit status and all that it has printed.
fn run(folder: &tempfile::TempDir, args: &str) -> (i32, String) {
    let output =
        Command::new(env!("CARGO_BIN_EXE_adventure")).current_dir(folder).args(args.split(' ')).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

/// The picture that `sim` takes with these further `args`.
fn picture(folder: &tempfile::TempDir, args: &str) -> Image {
    assert_eq!(run(folder, &format!("sim {args} --input read.txt --screenshot out.png")).0, 0);
    Image::from_png(&std::fs::read(folder.path().join("out.png")).unwrap()).unwrap()
}

fn count(image: &Image, color: Color) -> usize {
    (0..image.height())
        .flat_map(|y| (0..image.width()).map(move |x| (x, y)))
        .filter(|&(x, y)| image.pixel(x, y) == color)
        .count()
}

#[test]
fn the_frozen_theme_dresses_the_dialogue_and_the_hearts() {
    let world = std::fs::canonicalize(SAMPLE).unwrap().join("world.toml");
    let folder = folder(&[]);
    std::fs::copy(&world, folder.path().join("w.toml")).unwrap();
    std::fs::create_dir(folder.path().join("assets")).unwrap();
    for name in ["frame.png", "letters.png", "life.png"] {
        std::fs::copy(world.with_file_name("assets").join(name), folder.path().join("assets").join(name)).unwrap();
    }
    assert_eq!(run(&folder, "check w.toml").0, 0);
    let image = picture(&folder, "w.toml");
    let [paper, speaker, spell] =
        ["#f0e0be", "#a01030", "#2040c0"].map(|hex| count(&image, Color::from_hex(hex).unwrap()));
    assert!(paper > 300 * 30 * 9 && speaker > 0 && spell > 0, "{paper} {speaker} {spell}");
    // The first heart is full, which in this strip is the first frame.
    assert_eq!(image.pixel(3 * 8, 3 * 8), Color::rgb(255, 0, 0));
}

#[test]
fn a_theme_from_rust_looks_and_sounds_as_the_same_keys_in_a_file_do() {
    let ui = "[ui]\ncolors = { panel = '#f0e0c0' }\ncursor = 'star'\nsounds = { select = 'coin' }\n";
    let theme =
        Theme::new().with_color("panel", Color::rgb(0xf0, 0xe0, 0xc0)).with_cursor("star").with_sound("select", "coin");
    let paused = |ui: &str, theme: Theme| {
        let mut game = Game::new();
        game.set_theme(theme).unwrap();
        game.load_world_text("w.toml", &format!("{WORLD}{ui}")).unwrap();
        adventure::testing::run_script(&mut game, "1 pause\n1 down").unwrap();
        (game.screenshot(), game.sounds().concat())
    };
    let (of_file, plain) = (paused(ui, Theme::new()), paused("", Theme::new()));
    assert!(of_file == paused("", theme) && of_file.0 != plain.0);
    assert_eq!([of_file.1, plain.1], ["coin", "select"]);
}

#[test]
fn a_save_keeps_its_worlds_theme_and_the_portrait_that_is_showing() {
    let world =
        WORLD.replace("type = \"sign\"", "type = \"person\", portrait = \"brute\"") + "[ui]\ncolors.panel = '#f0e0c0'";
    let (mut game, mut loaded) = (Game::new(), Game::new());
    game.load_world_text("w.toml", &world).unwrap();
    adventure::testing::run_script(&mut game, "3 right\n1 interact\n30").unwrap();
    loaded.load(&game.save().unwrap()).unwrap();
    assert!(loaded.screenshot() == game.screenshot());
}

#[test]
fn a_theme_leaves_an_imported_maps_doors_as_they_were() {
    let map = r#"<map orientation="orthogonal" width="8" height="1" tilewidth="16" tileheight="16"><objectgroup>
        <object id="1" type="player" x="8" y="8"/><object id="2" type="door" x="56" y="8"/></objectgroup></map>"#;
    let world = "format = 1\nrules.spawning = false\nimport = { file = 'a.tmx' }\n";
    let themed = format!("{world}[ui]\ncursor = 'star'");
    let folder = folder(&[("a.tmx", map), ("plain.toml", world), ("themed.toml", &themed), ("walk.txt", "90 right")]);
    let [plain, themed] =
        ["plain", "themed"].map(|name| run(&folder, &format!("sim {name}.toml --input walk.txt --json")));
    assert_eq!((plain.0, plain.1.lines().next()), (0, themed.1.lines().next()));
}

#[test]
fn check_names_each_wrong_name_in_a_theme_with_its_line() {
    let ui =
        "[ui]\npanel = 'frmae'\nfont = 'pixel'\ncursor = 'icons/cusror'\nhearts = 'life'\nsounds = { select = 'con' }";
    let (status, said) = run(&folder(&[("w.toml", &format!("{WORLD}{ui}"))]), "check w.toml");
    for (name, line) in ["frmae", "pixel", "cusror", "life", "con"].into_iter().zip(13..) {
        assert!(
            said.lines().any(|it| it.starts_with(&format!("error: w.toml:{line}:")) && it.contains(name)),
            "{said}"
        );
    }
    assert_eq!(status, 1);
}

#[test]
fn texts_lists_the_words_of_the_world_the_source_and_the_framework_and_replaces_no_translation() {
    let files = [
        ("assets/w.toml", WORLD),
        ("Cargo.toml", "[package]\nname = \"mill\""),
        ("src/main.rs", "fn draw() {\n    canvas.text(\"Score\", at, color);\n}"),
        ("de.po", "msgid \"Yes\"\nmsgstr \"Ja\""),
    ];
    let folder = folder(&files);
    assert_eq!([0; 2].map(|_| run(&folder, "texts assets/w.toml --out t.pot").0), [0; 2]);
    let template = std::fs::read_to_string(folder.path().join("t.pot")).unwrap();
    for words in ["Ann", "Will you help?", "Never", "moon herb", "a moon herb", "Smells of rain.", "Old mill", "Paused"]
    {
        assert!(template.contains(&format!("\nmsgid \"{words}\"\n")), "{words}");
    }
    assert!(
        template.contains("#: assets/w.toml:9\nmsgid \"Keep out.\"")
            && template.contains("#: src/main.rs:2\nmsgid \"Score\"")
    );
    for (name, text) in [files[0], files[3]] {
        assert_eq!(run(&folder, &format!("texts assets/w.toml --out {name}")).0, 1);
        assert_eq!(std::fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
}

#[test]
fn a_language_changes_the_picture_and_not_the_play() {
    let translation = "msgid \"Keep out.\"\nmsgstr \"Draußen bleiben.\"";
    let german = WORLD.replace("Keep out.", "Draußen bleiben.");
    let folder = folder(&[
        ("w.toml", WORLD),
        ("de.toml", &german),
        ("assets/lang/de.po", translation),
        ("assets/lang/fr.po", "\nmsgid"),
    ]);
    assert!(picture(&folder, "w.toml --language de-AT --record de.replay") == picture(&folder, "de.toml"));
    assert!(picture(&folder, "w.toml --language fr") == picture(&folder, "w.toml"));
    assert_eq!(["", " --language fr"].map(|flag| run(&folder, &format!("replay de.replay --verify{flag}")).0), [0; 2]);
    assert!(run(&folder, "sim w.toml --ticks 1 --language fr").1.contains("fr.po:2:"));
    assert!(run(&folder, "sim w.toml --ticks 1 --language fi").1.contains("languages are de, fr, en"));
}

#[test]
fn check_lists_missing_translations_placeholders_that_differ_and_letters_that_the_font_lacks() {
    let translation = "msgid \"You got {item}!\"\nmsgstr \"{Ding} bekommen!\"\nmsgid \"Yes\"\nmsgstr \"是\"";
    let folder = folder(&[("w.toml", &WORLD.replace("Never", "森")), ("assets/lang/de.po", translation)]);
    let (status, said) = run(&folder, "check w.toml --json");
    let report: Value = serde_json::from_str(&said).unwrap();
    let problems = report["problems"].as_array().unwrap().iter().map(|it| it["message"].as_str().unwrap());
    let expected = [
        ("w.toml:10:", "letters 森,"),
        ("de.po:1:", "{Ding} where the original has {item}"),
        ("de.po:3:", "letters 是,"),
    ];
    assert!(
        problems.len() == 3 && problems.zip(expected).all(|(it, (at, what))| it.contains(at) && it.contains(what)),
        "{said}"
    );
    assert!(
        report["notes"].to_string().contains("Keep out.") && report["notes"].as_array().unwrap().len() <= 11,
        "{said}"
    );
    assert_eq!(status, 0);
}
