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
    let imports = include_str!("../../../platform/window/web/page.rs");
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
