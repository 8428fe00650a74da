//! The folders of the source import each other in one direction, as docs/architecture.md says.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// From the bottom up.
const LAYERS: [&str; 17] = [
    "base", "codec", "schedule", "space", "draw", "content", "sim", "kit", "formats", "game", "checker", "session",
    "testing", "platform", "export", "editor", "cli",
];

/// The module of each file below `folder`, tests aside, with its code.
fn modules(folder: &Path, module: &[String], found: &mut Vec<(Vec<String>, String)>) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let inner = if name == "mod" { module.to_vec() } else { [module, std::slice::from_ref(&name)].concat() };
        if ["tests", "samples"].contains(&name.as_str()) {
            continue;
        } else if path.is_dir() {
            modules(&path, &inner, found);
        } else if path.extension().is_some_and(|end| end == "rs") {
            let text = std::fs::read_to_string(path).unwrap();
            let code = text.lines().take_while(|line| *line != "mod tests {");
            found
                .push((inner, code.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")));
        }
    }
}

/// Each pair of a folder and a sibling folder that it names by a path.
fn imports() -> BTreeSet<(String, String)> {
    let (source, mut files) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), Vec::new());
    modules(&source, &[], &mut files);
    let mut pairs = BTreeSet::new();
    for (module, code) in &files {
        for path in code.split(|letter: char| !letter.is_alphanumeric() && !"_:".contains(letter)) {
            let mut target = module.clone();
            for part in path.split("::").take_while(|_| path.starts_with("crate::") || path.starts_with("super::")) {
                match part {
                    "crate" => target.clear(),
                    "super" => _ = target.pop(),
                    "" => {}
                    name => target.push(name.to_owned()),
                }
            }
            let Some(fork) = module.iter().zip(&target).position(|(a, b)| a != b) else { continue };
            let [from, to] = [module, &target].map(|path| path[..=fork].join("/"));
            if source.join(&from).is_dir() && source.join(&to).is_dir() {
                pairs.insert((from, to));
            }
        }
    }
    pairs
}

#[test]
fn no_layer_imports_one_above_it() {
    let floor = |name: &str| LAYERS.iter().position(|layer| *layer == name).expect(name);
    let layers: Vec<_> = imports().into_iter().filter(|(from, _)| !from.contains('/')).collect();
    assert!(layers.contains(&("sim".to_owned(), "space".to_owned())));
    assert_eq!(Vec::from_iter(layers.iter().filter(|(from, to)| floor(from) < floor(to))), Vec::<&(_, _)>::new());
}

#[test]
fn no_folders_import_each_other_in_a_circle() {
    let mut left: BTreeMap<String, Vec<String>> = BTreeMap::new();
    imports().into_iter().for_each(|(from, to)| left.entry(from).or_default().push(to));
    while let Some(bottom) = left.keys().find(|name| left[*name].iter().all(|to| !left.contains_key(to))).cloned() {
        left.remove(&bottom);
    }
    assert_eq!(left, BTreeMap::new());
}
