//! A world's export where there is a game's own code, and following cargo.

use super::{WORLD, game};
use crate::base::{Error, Result};
use crate::export::package::output;
use crate::export::{self, Order, Player, Progress, Target};
use crate::formats::assets::pack::{MANIFEST, Manifest};
use crate::game::Game;
#[cfg(unix)]
use std::cell::RefCell;
use std::fs;
use std::path::Path;
use std::process::Command;

const FRAMEWORK: &str = "[dependencies]\nadventure-framework = '0'";

/// Lets cargo describe a package. In place of a build, it fails with the list of what would have gone inside.
struct NoBuild;

impl Progress for NoBuild {
    fn step(&self, _: &str, _: f32) -> Result<()> {
        Ok(())
    }

    fn bundling(&self, _: &str, _: &str) {}

    fn warn(&self, _: &str) {}

    fn cargo(&self, command: &mut Command, failure: &str) -> Result<String> {
        match command.get_envs().find(|(name, _)| *name == "ADVENTURE_BUNDLE").and_then(|(_, list)| list) {
            Some(list) => Err(Error::new(fs::read_to_string(list)?)),
            None => output(command.env_remove("CARGO_TARGET_DIR"), failure),
        }
    }
}

/// An order for the desktop.
fn order(world: &Path, text: Option<&str>, program: &str, is_stock: bool) -> Order {
    let player = Player { program: program.into(), is_stock };
    Order { world: world.into(), text: text.map(Into::into), target: Target::Desktop, out: None, player }
}

/// The bytes that the `list` for cargo has under `name`.
fn listed(list: &str, name: &str) -> Vec<u8> {
    let line = list.lines().find(|line| line.starts_with(&format!("    ({name:?},"))).expect(list);
    fs::read(line.split('"').nth(3).unwrap().replace("\\\\", "\\")).unwrap()
}

#[test]
fn a_world_in_a_package_is_built_by_cargo_as_it_stands_though_only_that_knows_its_types() {
    let root = game(FRAMEWORK, &[("maps/cave.toml", WORLD), ("maps/assets/note.txt", "hello")]);
    let unsaved = format!("{WORLD}entities = [{{ type = 'wyvern', at = [1, 0] }}]");
    let order = order(&root.path().join("game/maps/cave.toml"), Some(&unsaved), "adventure", true);
    let list = export::world(&Game::new(), &order, &NoBuild).unwrap_err().to_string();
    assert_eq!(listed(&list, "maps/cave.toml"), unsaved.as_bytes());
    assert_eq!(listed(&list, "maps/assets/note.txt"), b"hello");
    let manifest = Manifest::read(&listed(&list, MANIFEST)).unwrap();
    assert_eq!((&*manifest.world, &*manifest.assets[0], &*manifest.title), ("maps/cave.toml", "maps/assets", ""));
}

#[test]
fn a_games_own_program_has_cargo_build_its_package_for_a_world_outside_it() {
    let root = game(FRAMEWORK, &[("../mod/cave.toml", WORLD)]);
    let program = root.path().join("game/target/debug/game");
    let order = order(&root.path().join("mod/cave.toml"), None, program.to_str().unwrap(), false);
    let list = export::world(&Game::new(), &order, &NoBuild).unwrap_err().to_string();
    assert_eq!(listed(&list, "../mod/cave.toml"), WORLD.as_bytes());
    assert_eq!(Manifest::read(&listed(&list, MANIFEST)).unwrap().world, "../mod/cave.toml");
}

#[cfg(target_os = "linux")]
#[test]
fn a_games_own_program_with_no_package_carries_its_own_world_too_and_has_no_web_player() {
    let root = game("", &[("../own/world.toml", WORLD), ("../own/assets/note.txt", ""), ("../mod/cave.toml", WORLD)]);
    let mut own = Game::new();
    own.load_world(root.path().join("own/world.toml")).unwrap();
    let mut order = order(&root.path().join("mod/cave.toml"), None, "/bin/true", false);
    let made = export::world(&own, &order, &NoBuild).unwrap();
    let pack = zip::ZipArchive::new(fs::File::open(made.file).unwrap()).unwrap();
    assert_eq!(Vec::from_iter(pack.file_names()), [MANIFEST, "mod/cave.toml", "own/assets/note.txt", "own/world.toml"]);

    order.target = Target::Web;
    assert!(export::world(&own, &order, &NoBuild).unwrap_err().message().contains("lacks this program's own types"));
}

/// Notes each step, and cancels at the one that is named.
#[cfg(unix)]
struct Steps(RefCell<Vec<(String, f32)>>, &'static str);

#[cfg(unix)]
impl Progress for Steps {
    fn step(&self, words: &str, share: f32) -> Result<()> {
        self.0.borrow_mut().push((words.to_owned(), share));
        if words == self.1 { Err(Error::new("cancelled")) } else { Ok(()) }
    }

    fn bundling(&self, _: &str, _: &str) {}

    fn warn(&self, _: &str) {}
}

#[cfg(unix)]
#[test]
fn cargos_bar_becomes_steps_its_errors_are_passed_on_and_cancelling_stops_it() {
    const HALF: &str = "Building with cargo: 5 of 10 parts";
    let run = |then: &str, cancel_at| {
        let script = format!("printf '   Compiling a\\n    Building [=>  ] 5/10: a, b\\r' >&2; {then}");
        let steps = Steps(Default::default(), cancel_at);
        let result = steps.cargo(Command::new("sh").args(["-c", &script]), "it failed");
        assert!(steps.0.borrow().contains(&(HALF.to_owned(), 0.45)));
        result.map_err(|error| error.to_string())
    };
    assert_eq!(run("echo built", ""), Ok("built\n".into()));
    assert_eq!(run("echo 'error: no bat' >&2; false", ""), Err("error: no bat\nit failed".into()));
    assert_eq!(run("exec sleep 600", HALF), Err("cancelled".into()));
}
