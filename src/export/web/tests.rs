use super::site::{Files, Site};
use super::tools::lacking;
use std::io::{Cursor, Read};

const CRATES: &str = "game v0.1.0 (/game)\nwasm-bindgen-futures v0.4.7\nwasm-bindgen v0.2.99 (*)\n";

fn bound(glue: &str) -> Files {
    Files::from([("game.js".into(), glue.into()), ("game_bg.wasm".into(), vec![7; 1234])])
}

fn site(name: &str) -> Site {
    Site::new(name, bound("import { fail } from './page.js';")).unwrap()
}

#[test]
fn the_games_name_is_text_in_the_page() {
    let page = String::from_utf8(site("</title>\"Tom & {{size}}'").files["index.html"].clone()).unwrap();
    assert!(page.contains("<title>&#60;/title&#62;&#34;Tom &#38; {{size}}&#39;</title>"), "{page}");
    assert!(page.contains("data-size=\"1234\"") && !page.contains("{{name}}") && !page.contains("{{version}}"));
}

#[test]
fn the_zip_holds_the_same_files_as_the_folder_with_the_page_at_its_top() {
    let site = site("cave");
    let mut zip = zip::ZipArchive::new(Cursor::new(site.zip().unwrap())).unwrap();
    assert!(zip.len() == site.files.len() && site.files.contains_key("index.html"));
    for (name, bytes) in &site.files {
        let (mut file, mut unpacked) = (zip.by_name(name).unwrap(), Vec::new());
        file.read_to_end(&mut unpacked).unwrap();
        assert!(unpacked == *bytes && file.compressed_size() < bytes.len().max(100) as u64, "{name}");
    }
}

#[test]
fn the_page_exports_every_function_that_the_game_imports() {
    let script = String::from_utf8(site("cave").files["page.js"].clone()).unwrap();
    let exports: Vec<&str> = script.lines().filter(|line| line.starts_with("export ")).collect();
    let exported: Vec<&str> = exports.iter().flat_map(|line| line.split([' ', '(', ','])).collect();
    let imports = include_str!("../../platform/window/web/page.rs");
    let names: Vec<&str> = imports.lines().filter_map(|line| line.split_once(") fn ")?.1.split('(').next()).collect();
    assert!(names.len() > 10);
    for name in names {
        assert!(exported.iter().any(|word| word.eq_ignore_ascii_case(&name.replace('_', ""))), "{name}");
    }
}

#[test]
fn a_program_without_the_window_is_refused() {
    assert!(Site::new("cave", bound("")).err().unwrap().message().contains("`window` feature"));
}

#[test]
fn whatever_is_missing_gets_the_command_that_installs_it() {
    let (target, tool) =
        ("rustup target add wasm32-unknown-unknown", "cargo install wasm-bindgen-cli --version 0.2.99");
    let said = |has_target, installed| lacking(has_target, CRATES, installed).unwrap_err().to_string();
    let both = said(false, None);
    assert!(both.contains(target) && both.contains(tool), "{both}");
    assert!(said(false, Some("wasm-bindgen 0.2.99")).ends_with(target));
    let old = said(true, Some("wasm-bindgen 0.2.9"));
    assert!(old.starts_with("wasm-bindgen is 0.2.9, but Cargo.lock has 0.2.99") && old.ends_with(tool), "{old}");
    assert!(lacking(true, CRATES, Some("wasm-bindgen 0.2.99 (1a2b3c)")).is_ok());
}

/// What `server` answers to a request that begins with `head`.
fn ask(server: &super::Server, head: &str) -> String {
    let mut stream = std::net::TcpStream::connect(server.url().split('/').nth(2).unwrap()).unwrap();
    let mut answer = String::new();
    std::io::Write::write_all(&mut stream, format!("{head}\r\n\r\n").as_bytes()).unwrap();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

#[test]
fn the_server_gives_the_files_of_the_site_as_they_are_now_and_nothing_else() {
    let root = tempfile::tempdir().unwrap();
    let put = |name: &str, text: &str| crate::export::write(&root.path().join(name), text).unwrap();
    ["web/index.html", "web/a b.wasm", "web/load.js", "web/.git", "secret"].iter().for_each(|name| put(name, "old"));
    #[cfg(unix)]
    std::os::unix::fs::symlink("../secret", root.path().join("web/link")).unwrap();
    let server = super::Server::start(&root.path().join("web")).unwrap();
    assert!(server.url().starts_with("http://127.0.0.1:"));
    let get = |path: &str| ask(&server, &format!("GET {path} HTTP/1.1\r\nHost: localhost:1"));

    for (path, kind) in [("/", "text/html"), ("/a%20b.wasm?v=1", "application/wasm"), ("/load.js", "text/javascript")] {
        let answer = get(path);
        assert!(answer.contains(&format!("Content-Type: {kind}")) && answer.ends_with("\r\n\r\nold"), "{answer}");
    }
    put("web/index.html", "new");
    assert!(get("/").contains("Cache-Control: no-store\r\n") && get("/").ends_with("new"));
    let whole = format!("/{}", root.path().join("secret").display());
    for path in ["/../secret", "/%2e%2e%2fsecret", "/..\\secret", &whole, "/link", "/.git", "/%", "/%00", "/none"] {
        assert!(get(path).starts_with("HTTP/1.1 404"), "{path}");
    }
    assert!(ask(&server, "GET / HTTP/1.1\r\nHost: other.invalid").starts_with("HTTP/1.1 403"));
    assert!(ask(&server, "HEAD / HTTP/1.0").ends_with("\r\n\r\n"));
}
