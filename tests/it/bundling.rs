//! `bundle WORLD`, through the real program, on a machine with no cargo.

use adventure::Image;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

const NOTICES: &str = "THIRD-PARTY-LICENSES.txt";

const WORLD: &str = r#"format = 1
[game]
title = "Bat <Cave>"
[player]
sprite = "ghost"
[rules]
spawning = false
[tilesets]
own = "../art/tiles.png"
[tiles]
a = { tileset = "own", tile = 0 }
[screens.cave]
map = """
########
#@aaaaa#
########
"""
entities = [{ type = "goal", at = [6, 1] }]
"#;

/// A folder with the program in `tools`, and a game in `work/game` that has art in `work/art`.
struct Desk {
    root: tempfile::TempDir,
    /// The program is linked and not copied, so it must be on the same disk.
    tools: tempfile::TempDir,
}

impl Desk {
    fn new() -> Desk {
        let tools = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let desk = Desk { root: tempfile::tempdir().unwrap(), tools };
        fs::hard_link(env!("CARGO_BIN_EXE_adventure"), desk.program()).unwrap();
        desk.put("work/game/world.toml", WORLD);
        desk.put("work/game/diary.txt", "private");
        desk.put("work/art/tiles.png", picture(16, [1, 2, 3]));
        desk.put("work/art/ghost.png", picture(16, [4, 5, 6]));
        desk.put("work/art/unused.png", picture(16, [7, 8, 9]));
        desk.put("work/game/assets/ghost.toml", "format = 1\nimage = '../../art/ghost.png'\nframe_size = [16, 16]");
        desk.put("work/game/assets/lang/es.po", "msgid \"Bat <Cave>\"\nmsgstr \"Cueva\"\n");
        desk.put("elsewhere/east.txt", "1 interact\n300 right");
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    fn program(&self) -> PathBuf {
        self.tools.path().join(format!("adventure{}", std::env::consts::EXE_SUFFIX))
    }

    fn put(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        let path = self.root.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, bytes)).unwrap();
    }

    /// Puts what passes for a web player of `release` beside the program.
    fn put_web_player(&self, release: &str) {
        let stamp = format!("adventure {release}");
        let files =
            [("release.txt", &*stamp), ("game.js", "./page.js"), ("game_bg.wasm", "code"), (NOTICES, "Be kind.")];
        files.iter().for_each(|(name, text)| self.put(self.tools.path().join("web-player").join(name), text));
    }

    /// `program`, to be run in `elsewhere` with nothing on the path.
    fn command(&self, program: &Path, args: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.path("elsewhere")).args(args.split_whitespace()).env_clear();
        command.env("PATH", "").env("HOME", self.path("home"));
        // In this package's `target`, the program would take the framework's `assets` for a game's own.
        command.env("CARGO_MANIFEST_DIR", self.path("home"));
        command
    }

    /// Whether `program` succeeds, and all that it prints.
    fn run(&self, program: &Path, args: &str) -> (bool, String) {
        let Output { status, stdout, stderr } = self.command(program, args).output().unwrap();
        (status.success(), String::from_utf8([stderr, stdout].concat()).unwrap())
    }

    /// What `bundle` prints, if it `succeeds` or fails as it should.
    #[track_caller]
    fn bundle(&self, args: &str, succeeds: bool) -> String {
        let (succeeded, said) = self.run(&self.program(), &format!("bundle {args}"));
        assert_eq!(succeeded, succeeds, "{said}");
        said
    }

    /// The names in the pack that a web export of `world` has.
    fn packed(&self, world: &str) -> Vec<String> {
        self.put_web_player(env!("CARGO_PKG_VERSION"));
        self.bundle(&format!("{world} --web --out ../out"), true);
        let pack = zip::ZipArchive::new(fs::File::open(self.path("out/web/game.zip")).unwrap()).unwrap();
        pack.file_names().map(str::to_owned).collect()
    }
}

/// A PNG file of one colour, 16 pixels high.
fn picture(width: u32, color: [u8; 3]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, 16);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(&color.repeat(16 * width as usize)).unwrap();
    file
}

#[cfg(any(target_os = "linux", feature = "editor"))]
#[test]
fn a_bundled_world_plays_and_looks_the_same_with_its_sources_gone() {
    let desk = Desk::new();
    desk.put(desk.tools.path().join(NOTICES), "Be kind.");
    let play = "--input east.txt --json --language es --screenshot";
    let before = desk.run(&desk.program(), &format!("sim ../work/game/world.toml {play} before.png"));
    let said = desk.bundle("../work/game/world.toml --out ../out", true);
    fs::remove_dir_all(desk.path("work")).unwrap();

    let game = desk.path("elsewhere").join(said.lines().last().unwrap());
    assert_eq!(game.file_stem().unwrap(), "bat-cave");
    assert!(before.0 && before.1.contains("\"won\"") && !before.1.contains("warning"), "{before:?}");
    assert_eq!(desk.run(&game, &format!("sim {play} after.png")), before);
    let [before, after] =
        ["before", "after"].map(|name| fs::read(desk.path(&format!("elsewhere/{name}.png"))).unwrap());
    assert!(before == after);
    for command in ["check", "map --out map.png", "sim --ticks 9 --record r.replay", "replay r.replay --verify"] {
        assert!(desk.run(&game, command).0, "{command}");
    }
    let help = desk.run(&game, "--help").1;
    for command in ["edit", "new x", "bundle"] {
        assert_eq!(desk.run(&game, command), (false, "error: a bundled game does not have this command\n".into()));
        assert!(help.contains("  sim ") && !help.contains(&format!("  {} ", command.trim_end_matches(" x"))), "{help}");
    }
    assert_eq!(fs::read_to_string(desk.path("out").join(NOTICES)).unwrap(), "Be kind.");
}

#[cfg(any(target_os = "linux", feature = "editor"))]
#[test]
fn a_map_with_an_absolute_path_is_bundled_and_missing_notices_are_owned_up_to() {
    let desk = Desk::new();
    let map = format!(
        "<map width='2' height='1' tilewidth='16' tileheight='16'><tileset firstgid='1' tilewidth='16' tileheight='16'>\
         <image source='{}'/></tileset><layer width='2' height='1'><data encoding='csv'>1,1</data></layer></map>",
        desk.path("work/art/tiles.png").display()
    );
    desk.put("work/game/town.tmx", map);
    desk.put("work/game/world.toml", "format = 1\nimport = { file = 'town.tmx' }\n");
    let said = desk.bundle("../work/game/world.toml", true);
    assert!(said.contains(&format!("warning: {NOTICES} is incomplete")) && said.contains("has no title"), "{said}");
    fs::rename(desk.path("work/game/dist"), desk.path("out"))
        .and_then(|()| fs::remove_dir_all(desk.path("work")))
        .unwrap();

    assert!(desk.run(&desk.path("out/world"), "map --out map.png").0);
    let map = Image::from_png(&fs::read(desk.path("elsewhere/map.png")).unwrap()).unwrap();
    assert!(map.to_png() == Image::from_png(&picture(32, [1, 2, 3])).unwrap().to_png());
    let notices = fs::read_to_string(desk.path("out").join(NOTICES)).unwrap();
    assert!(notices.starts_with("These notices are incomplete") && notices.contains("Frederic Cambus"));
}

#[test]
fn the_assets_and_what_is_named_are_packed_and_nothing_else() {
    let desk = Desk::new();
    desk.put("work/game/assets/.DS_Store", "");
    desk.put("elsewhere/assets/lang/fr.po", "msgid \"a\"\nmsgstr \"b\"\n");
    let mut names = desk.packed("../work/game/world.toml");
    names.sort();
    let expected =
        ["art/ghost.png", "art/tiles.png", "game/assets/ghost.toml", "game/assets/lang/es.po", "game/world.toml"];
    assert_eq!(names, [&["adventure-pack.toml"][..], &expected].concat());
}

#[test]
fn a_world_that_does_not_load_is_refused_and_one_that_cannot_be_won_is_warned_of() {
    let desk = Desk::new();
    desk.put_web_player(env!("CARGO_PKG_VERSION"));
    assert!(desk.bundle("none.toml", false).contains("none.toml: there is no such file"));
    assert!(desk.bundle("", false).contains("or name a world"));
    desk.put("work/game/world.toml", WORLD.replace("goal", "gaol"));
    assert!(desk.bundle("../work/game/world.toml --web", false).contains("world.toml:18:"));
    assert!(!desk.path("work/game/dist").exists());
    desk.put("work/game/world.toml", WORLD.replace("@aa", "@a#"));
    assert!(desk.bundle("../work/game/world.toml --web", true).contains("warning: ../work/game/world.toml"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_game_replaces_no_file_but_an_earlier_game_and_never_the_player() {
    let desk = Desk::new();
    for other in ["my notes", "\u{7f}ELF, as any other program begins"] {
        desk.put("out/bat-cave", other);
        assert!(desk.bundle("../work/game/world.toml --out ../out", false).contains("this is not an earlier game"));
    }
    desk.put("elsewhere/adventure.toml", "format = 1\n[screens.a]\nmap = '@.'");
    std::os::unix::fs::symlink(desk.tools.path(), desk.path("tools")).unwrap();
    assert!(desk.bundle("adventure.toml --out ../tools", false).contains("this is the player itself"));
}

#[test]
fn a_world_in_a_games_package_is_left_to_cargo_which_knows_its_types() {
    let desk = Desk::new();
    desk.put("work/game/src/main.rs", "");
    desk.put("work/game/Cargo.toml", "[package]\nname = 'game'\n[dependencies]\nadventure-framework = '0.1'");
    assert!(desk.bundle("../work/game/world.toml", false).contains("cargo cannot be started"));
    desk.put("work/game/Cargo.toml", "[package]\nname = 'unrelated'");
    assert!(desk.packed("../work/game/world.toml").contains(&"game/world.toml".to_owned()));
}

#[test]
fn a_web_player_that_is_missing_or_of_another_release_gets_the_way_to_make_one() {
    let desk = Desk::new();
    let said = desk.bundle("../work/game/world.toml --web", false);
    assert!(said.contains("is missing") && said.contains(".ci/release web-player") && said.ends_with("web-player\n"));
    desk.put_web_player("0.0.1");
    assert!(desk.bundle("../work/game/world.toml --web", false).contains("is not that of adventure "));
}

#[test]
fn serve_prints_an_address_on_loopback_that_has_the_page() {
    let desk = Desk::new();
    desk.put_web_player(env!("CARGO_PKG_VERSION"));
    let mut command = desk.command(&desk.program(), "bundle ../work/game/world.toml --web --serve");
    let mut server = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let url = BufReader::new(server.stdout.take().unwrap()).lines().nth(2);
    let fetch = || {
        let port = url?.ok()?.strip_prefix("http://127.0.0.1:")?.strip_suffix('/')?.parse().ok()?;
        let (mut stream, mut page) = (std::net::TcpStream::connect(("127.0.0.1", port)).ok()?, String::new());
        stream.write_all(b"GET / HTTP/1.0\r\n\r\n").and_then(|()| stream.read_to_string(&mut page)).ok().map(|_| page)
    };
    let page = fetch();
    server.kill().and_then(|()| server.wait()).unwrap();

    let (page, pack) = (page.unwrap(), fs::metadata(desk.path("work/game/dist/web/game.zip")).unwrap());
    assert!(page.contains("<title>Bat &#60;Cave&#62;</title>"), "{page}");
    assert!(page.contains(&format!("data-pack-size=\"{}\"", pack.len())), "{page}");
    assert!(desk.path("work/game/dist/bat-cave-web.zip").is_file());
}
