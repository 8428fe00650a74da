//! Tells the library what only the build knows: where its source came from, and what a bundle carries.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let [source, out] = ["CARGO_MANIFEST_DIR", "OUT_DIR"].map(|name| PathBuf::from(env::var_os(name).expect(name)));

    // So that cargo notices a new file among the built-in assets, and not only a changed one.
    println!("cargo::rerun-if-changed=assets");

    // `check` knows the built-in sounds by name, also in a build that has none of them inside.
    let files = fs::read_dir(source.join("assets/sounds"))?.flatten();
    let mut sounds: Vec<_> =
        files.filter_map(|it| Some(it.file_name().to_str()?.strip_suffix(".ogg")?.to_owned())).collect();
    sounds.sort();
    fs::write(out.join("sounds.rs"), format!("{sounds:?}"))?;

    // In a shared target folder, `cargo install --git` takes a build from any other folder or revision for its
    // own, unless a whole path tells them apart.
    if let Some(whole) = source.join("build.rs").to_str().filter(|path| !path.contains('\n')) {
        println!("cargo::rerun-if-changed={whole}");
    }

    // A game's debug build has the debug tools, even if it turns off the assertions of its dependencies.
    println!("cargo::rustc-check-cfg=cfg(debug_profile)");
    if env::var_os("PROFILE").is_some_and(|profile| profile == "debug") {
        println!("cargo::rustc-cfg=debug_profile");
    }

    // For `new`. A vendored copy may have no lockfile, and watching a missing file would rebuild every time.
    let lockfile = fs::read(source.join("Cargo.lock")).inspect(|_| println!("cargo::rerun-if-changed=Cargo.lock"));
    fs::write(out.join("lockfile"), lockfile.unwrap_or_default())?;
    fs::write(out.join("git_origin.rs"), format!("{:?}", git_origin(&source)))?;

    // `bundle` names a file that lists a game's assets.
    println!("cargo::rerun-if-env-changed=ADVENTURE_BUNDLE");
    let Some(list) = env::var_os("ADVENTURE_BUNDLE") else { return fs::write(out.join("bundle.rs"), "(0, &[])") };
    println!("cargo::rerun-if-changed={}", list.display());
    fs::write(out.join("bundle.rs"), fs::read(list)?)
}

/// The URL and the revision, if `source` is a checkout of cargo's: `git/checkouts/NAME/REVISION`.
fn git_origin(source: &Path) -> Option<(String, String)> {
    let name = source.parent()?;
    let checkouts = name.parent().filter(|folder| folder.ends_with("checkouts"))?;
    let fetched = fs::read_to_string(checkouts.with_file_name("db").join(name.file_name()?).join("FETCH_HEAD")).ok()?;
    // A line ends in `URL`, or in `branch 'NAME' of URL`.
    let what = fetched.lines().next()?.rsplit('\t').next()?;
    let url = what.split_once("' of ").map_or(what, |(_, url)| url);

    let read = |name: &str| fs::read_to_string(source.join(".git").join(name)).ok().map(|text| text.trim().to_owned());
    let whole = read("HEAD").and_then(|head| head.strip_prefix("ref: ").map_or(Some(head.clone()), read));
    Some((url.to_owned(), whole.or_else(|| Some(source.file_name()?.to_str()?.to_owned()))?))
}
