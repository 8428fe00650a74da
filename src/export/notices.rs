//! The licences that must go with a game.

use super::package::FRAMEWORK;
use crate::formats::toml::Document;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// How the names of licence files begin.
const FILE_NAMES: [&str; 6] = ["LICENSE", "LICENCE", "UNLICENSE", "COPYING", "COPYRIGHT", "NOTICE"];

/// The licence of the built-in font, which is in every game.
const FONT_LICENCE: &str = include_str!("../../docs/LICENSE-SPLEEN");

/// How notices begin that lack the licences of libraries.
pub(super) const INCOMPLETE: &str = "These notices are incomplete.";

/// The framework's own.
const FRAMEWORK_LICENCE: &str = include_str!("../../LICENSE-MIT");

/// The notices for the game `name`, which is built with the crates in `folders`. Each text is there once.
pub(super) fn text<'a>(name: &str, folders: impl Iterator<Item = &'a Path>) -> String {
    let mut crates = BTreeSet::new();
    let mut users = BTreeMap::from([(tidy(FONT_LICENCE), BTreeSet::from(["the font Spleen".to_owned()]))]);
    for folder in folders {
        let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap_or_default();
        let manifest = Document::parse(&manifest).ok();
        let field = |key: &str| manifest.as_ref()?.root().text(&["package", key]);
        let title = [field("name"), field("version")].into_iter().flatten().collect::<Vec<_>>().join(" ");
        let source = field("repository").map(|url| format!(" <{url}>")).unwrap_or_default();
        crates.insert(format!("{title}: {}{source}\n", field("license").unwrap_or("see its own files")));
        let files = licence_files(folder).into_iter().chain(field("license-file").map(|file| folder.join(file)));
        for bytes in files.filter_map(|file| fs::read(file).ok()) {
            users.entry(tidy(&String::from_utf8_lossy(&bytes))).or_default().insert(title.clone());
        }
    }
    let rule = "=".repeat(80);
    let section = |(text, users): (String, BTreeSet<String>)| {
        format!("\n{rule}\nFor {}\n{rule}\n\n{text}\n", Vec::from_iter(users).join(", "))
    };
    format!(
        "{name} is built with the font Spleen (BSD-2-Clause), Rust's standard library (MIT OR Apache-2.0)\n\
         and the libraries in this list. An address says where a library's source code is.\n\
         Their licences follow the list.\n\n{}{}",
        String::from_iter(crates),
        users.into_iter().map(section).collect::<String>()
    )
}

/// All that can be said for the game `name` where the licences of its player's libraries are not at hand.
pub(super) fn incomplete(name: &str) -> String {
    format!(
        "{INCOMPLETE} {name} is built with {FRAMEWORK} (MIT OR Apache-2.0), Rust's standard\n\
         library (MIT OR Apache-2.0), the font Spleen (BSD-2-Clause), and further libraries and fonts whose licences\n\
         were not at hand. To have them all, bundle the game with the `adventure` program of a release archive.\n\n\
         For {FRAMEWORK}:\n\n{FRAMEWORK_LICENCE}\nFor the font Spleen:\n\n{FONT_LICENCE}"
    )
}

/// The licence files in `folder`, the files in a folder there that is named like one, and the texts beside its fonts.
fn licence_files(folder: &Path) -> Vec<PathBuf> {
    let entries = |folder: &Path| folder.read_dir().into_iter().flatten().flatten();
    let named = entries(folder).filter(|entry| {
        let name = entry.file_name().to_string_lossy().to_uppercase();
        FILE_NAMES.iter().any(|start| name.starts_with(start))
    });
    let of_fonts = entries(&folder.join("fonts")).map(|entry| entry.path());
    let of_fonts = of_fonts.filter(|file| file.extension().is_some_and(|end| end == "txt"));
    named.flat_map(|entry| entries(&entry.path()).map(|it| it.path()).chain([entry.path()])).chain(of_fonts).collect()
}

/// `text` without the differences in white space that would keep two copies of it apart.
fn tidy(text: &str) -> String {
    text.lines().map(str::trim_end).collect::<Vec<_>>().join("\n").trim_matches('\n').to_owned()
}
