//! Exporting.

use super::*;
use crate::export::Player;
use crate::formats::assets::pack;
use std::collections::BTreeMap;
use std::path::Path;

const ROOM: &str = "format = 1\n[game]\ntitle = 'Bat Cave'\n[screens.a]\nmap = '''\n#####\n#@..#\n#####\n'''\n";

impl Window {
    /// Has exports take `program` for the `adventure` command.
    pub(super) fn use_player(&mut self, program: &Path) {
        self.editor_mut().export.player = Player { program: program.to_owned(), is_stock: true };
    }

    /// Presses the export button with `label`, and waits for the end.
    pub(super) fn export(&mut self, label: &str) {
        self.click(label);
        while self.editor().export.is_running() {
            std::thread::sleep(std::time::Duration::from_millis(5));
            self.ui.step();
        }
        self.settle();
    }

    /// Has exports use a small program that does nothing, in the folder `tools`, with `files` beside it.
    pub(super) fn use_idle_player(&mut self, files: &[(&str, &str)]) {
        let tools = self.folder.path().join("tools");
        fs::create_dir(&tools).unwrap();
        files.iter().for_each(|(name, text)| crate::export::write(&tools.join(name), text).unwrap());
        #[cfg(target_os = "linux")]
        fs::copy("/bin/true", tools.join("adventure")).unwrap();
        self.use_player(&tools.join("adventure"));
    }
}

/// The text of each file in the pack `zip`.
fn texts(zip: &[u8]) -> BTreeMap<String, String> {
    pack::unpack(zip)
        .unwrap()
        .into_iter()
        .map(|(name, bytes)| (name.into(), String::from_utf8_lossy(&bytes).into()))
        .collect()
}

#[cfg(target_os = "linux")]
#[test]
fn the_desktop_button_makes_a_program_and_says_where_it_is() {
    let mut window = Window::open(Some(ROOM));
    window.use_idle_player(&[]);
    window.export("Export for the desktop");
    let game = window.folder.path().join("dist/bat-cave");
    assert!(window.shows("Exported for the desktop") && window.shows(game.to_str().unwrap()));
    assert!(window.shows("THIRD-PARTY-LICENSES.txt is incomplete") && !window.shows("still not saved"));
    assert!(fs::read(&game).unwrap().windows(pack::MANIFEST.len()).any(|part| part == pack::MANIFEST.as_bytes()));
    window.picture("export-desktop");

    fs::remove_file(&game).unwrap();
    window.click("Run it");
    assert!(window.shows("bat-cave: this cannot be started"));
    window.click("Close");
    assert!(!window.shows("Exported for"));
}

#[test]
fn the_web_button_exports_unsaved_work_without_saving_it_and_serves_the_page() {
    use std::io::{Read, Write};
    let mut window = Window::open(Some(ROOM));
    window.use_idle_player(&[
        ("web-player/release.txt", concat!("adventure ", env!("CARGO_PKG_VERSION"))),
        ("web-player/game.js", "./page.js"),
        ("web-player/game_bg.wasm", ""),
        ("web-player/THIRD-PARTY-LICENSES.txt", ""),
    ]);
    window.editor_mut().export.opener = Some(window.folder.path().join("no-browser"));
    window.editor_mut().change(|_, document| {
        document.edit("Note", |source, _| {
            crate::formats::worlds::writing::WorldText::new(&format!("{ROOM}# new\n")).map(|new| *source = new)
        })
    });
    window.export("Export for the web");
    let packed = texts(&fs::read(window.folder.path().join("dist/web/game.zip")).unwrap());
    assert_eq!(packed["my.toml"], format!("{ROOM}# new\n"));
    assert_eq!(fs::read_to_string(window.path()).unwrap(), ROOM);
    assert!(window.shows("bat-cave-web.zip") && window.shows("still not saved"));

    window.click("Try it in the browser");
    window.picture("export-web");
    let news = window.ui.get_by_label_contains("Type that into your browser").value().unwrap();
    let address = news.split('/').nth(2).unwrap();
    assert!(address.starts_with("127.0.0.1:"), "{news}");
    let (mut stream, mut page) = (std::net::TcpStream::connect(address).unwrap(), String::new());
    stream.write_all(b"GET / HTTP/1.0\r\n\r\n").and_then(|()| stream.read_to_string(&mut page)).unwrap();
    assert!(page.contains("<title>Bat Cave</title>"), "{page}");
}

#[test]
fn an_export_that_fails_says_why_and_leaves_nothing() {
    let mut window = Window::open(Some(ROOM));
    window.use_idle_player(&[]);
    window.export("Export for the web");
    assert!(window.shows("Not exported for the web") && window.shows(".ci/release web-player"));
    window.picture("export-no-player");
    assert!(!window.folder.path().join("dist").exists());

    let mut window = Window::open(Some(&format!("{ROOM}entities = [{{ type = 'chset', at = [2, 1] }}]\n")));
    window.use_idle_player(&[]);
    window.export("Export for the desktop");
    assert!(window.shows("Not exported for the desktop") && window.shows("my.toml:10:"));
    assert!(!window.folder.path().join("dist").exists());
}

#[test]
fn both_buttons_are_clear_of_the_other_tools_in_a_narrow_window() {
    let mut window = Window::open(Some(ROOM));
    window.ui.set_size([1000.0, 560.0].into());
    window.settle();
    window.picture("export-narrow");
    let [save, desktop, web] = ["Save", "Export for the desktop", "Export for the web"]
        .map(|label| window.ui.get_by_role_and_label(Role::Button, label).rect());
    assert!(save.right() <= desktop.left() && desktop.right() <= web.left() && web.right() <= 1000.0);
}
