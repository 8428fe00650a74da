//! The manual agrees with itself and with the program.

use regex_lite::Regex;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The Markdown files in `folder` and below, apart from those that a build made.
fn pages(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let ours = entries.filter(|entry| {
        let name = entry.file_name().into_string().unwrap();
        !name.starts_with('.') && !["target", "dist", "shared"].contains(&name.as_str())
    });
    ours.flat_map(|entry| if entry.file_type().unwrap().is_dir() { pages(&entry.path()) } else { vec![entry.path()] })
        .filter(|file| file.extension().is_some_and(|extension| extension == "md"))
        .collect()
}

/// The text of `page` without its blocks of code.
fn prose(page: &Path) -> String {
    fs::read_to_string(page).unwrap().split("```").step_by(2).collect()
}

/// What the first group of `pattern` matches in `text`.
fn matches(pattern: &str, text: &str) -> BTreeSet<String> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].to_owned()).collect()
}

/// Whether `page` has a heading that GitHub calls `anchor`.
fn has_heading(page: &Path, anchor: &str) -> bool {
    matches(r"(?m)^#+ (.*)$", &prose(page)).iter().any(|heading| {
        let kept = heading.replace(|c: char| !c.is_alphanumeric() && !" -_".contains(c), "");
        kept.to_lowercase().replace(' ', "-") == anchor
    })
}

/// The relative links and pictures of `page` that lead nowhere.
fn broken_links(page: &Path) -> Vec<String> {
    let links = matches(r#"(?:\]\(|src="|href=")([^\s)"]+)"#, &prose(page));
    let resolves = |link: &str| {
        let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
        let file = if file.is_empty() { page.to_owned() } else { page.with_file_name("").join(file) };
        file.exists() && (anchor.is_empty() || has_heading(&file, anchor))
    };
    links.into_iter().filter(|link| !link.contains("://") && !resolves(link)).collect()
}

#[test]
fn every_relative_link_leads_to_a_file_and_a_heading() {
    let pages = pages(Path::new(env!("CARGO_MANIFEST_DIR")));
    assert!(pages.iter().any(|page| page.ends_with("games/dungeon/README.md")));
    let mut broken: Vec<_> = pages.iter().map(|page| (page, broken_links(page))).collect();
    broken.retain(|(_, links)| !links.is_empty());
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn a_link_to_a_missing_file_picture_or_heading_is_found() {
    let folder = tempfile::tempdir().unwrap();
    let text = "## Up, `down`\n[a](#up-down) [b](a.md#left) [c](b.md) <img src=\"c.png\">\n```\n# left\n[d](d.md)\n```";
    fs::write(folder.path().join("a.md"), text).unwrap();
    assert_eq!(broken_links(&folder.path().join("a.md")), ["a.md#left", "b.md", "c.png"]);
}

/// What `adventure help` prints for `command`.
fn help(command: Option<&str>) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_adventure")).arg("help").args(command).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_page_of_commands_has_the_commands_and_flags_that_help_lists() {
    let sections: Vec<&str> = include_str!("../../../docs/commands.md").split("\n## ").collect();
    let mut commands = matches(r"(?m)^  ([a-z]+)  ", &help(None));
    assert!(commands.remove("help"));
    assert_eq!(matches(r"(?m)^\| `([a-z]+)", sections[0]), commands);
    let sharing = sections[0].lines().find_map(|line| line.split_once(" also take ")).unwrap().0;
    let shared = include_str!("../../../docs/imports.md").split("\n## ").find(|it| it.starts_with("When a guess"));
    for command in &commands {
        // Its row, its section if it has one, and the table of flags for imported maps if it takes them.
        let row = sections[0].lines().find(|line| line.starts_with(&format!("| `{command}")));
        let section = sections.iter().copied().find(|section| section.lines().next() == Some(command.as_str()));
        let shared = shared.filter(|_| sharing.contains(&format!("`{command}`")));
        let rows = section.into_iter().chain(shared).flat_map(str::lines).filter(|line| line.starts_with('|'));
        let listed = matches(r"(--[a-z-]+[a-z])", &rows.chain(row).collect::<String>());
        assert_eq!(listed, matches(r"(?m)^ +(--[a-z-]+)", &help(Some(command))), "{command}");
    }
}
