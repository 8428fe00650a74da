//! Has cargo build a game with its files inside.

use super::contents::Contents;
use super::package::{FRAMEWORK, Package, WITH_ARTIFACTS, artifacts, cargo, executable};
use super::progress::Progress;
use super::{features, notices};
use crate::base::Result;
use crate::formats::toml::{Document, spell};
use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

/// How to build a game.
pub(super) struct Plan<'a> {
    /// The target triple, unless it is this system's.
    pub target: Option<&'a str>,
    /// The framework's features that stand in for its default ones.
    pub features: &'a [&'a str],
    /// The `opt-level`, as TOML, of the libraries that the release profile leaves unoptimised.
    pub library_level: &'a str,
    /// Further flags for cargo, which choose the profile.
    pub cargo_args: &'a [&'a str],
    /// Flags for compiling the program itself, and not its dependencies.
    pub rustc_args: &'a [&'a str],
}

/// A game that has been built.
pub(super) struct Built {
    /// The program, in cargo's target folder.
    pub executable: PathBuf,
    /// The licences of what went into it.
    pub notices: String,
}

impl Package {
    /// Builds the game with `contents` inside. With none it is not a bundle, and keeps all its commands.
    pub(super) fn build(&self, plan: &Plan, contents: Option<&Contents>, progress: &dyn Progress) -> Result<Built> {
        let mut command = cargo();
        let list = contents.map(|contents| self.write_list(contents, progress)).transpose()?;
        command.current_dir(&self.folder).envs(list.map(|list| ("ADVENTURE_BUNDLE", list)));
        command.envs(contents.filter(|contents| contents.has_manifest).map(|_| ("ADVENTURE_MANIFEST", "1")));
        // A target folder that was named by a relative path must not move with the current folder.
        command.arg("rustc").arg("--target-dir").arg(&self.target_folder);
        command.args([WITH_ARTIFACTS, "--bin", &self.program]);
        command.arg("--manifest-path").arg(self.folder.join("Cargo.toml"));
        command.args(plan.target.map(|target| format!("--target={target}")));
        let manifest = fs::read_to_string(self.workspace_folder.join("Cargo.toml")).unwrap_or_default();
        command.args(optimising_flags(&manifest, plan.library_level));
        command.args(features::flags(self, plan.features)).args(plan.cargo_args).arg("--").args(plan.rustc_args);
        let messages = progress.cargo(&mut command, "the game does not build; cargo's message is above")?;

        let artifacts = Vec::from_iter(artifacts(&messages));
        let libraries = artifacts.iter().filter(|built| built.target.kind.iter().any(|kind| kind.ends_with("lib")));
        match libraries.clone().find(|library| library.target.name == "adventure") {
            None => progress.warn(&format!("this package does not use {FRAMEWORK}, so no assets are inside it")),
            Some(framework) if !framework.features.iter().any(|feature| feature == "window") => {
                progress.warn(&format!("the feature `window` of {FRAMEWORK} is off, so this game cannot open one"));
            }
            Some(_) => {}
        }
        let folders: BTreeSet<_> = libraries.filter_map(|library| library.manifest_path.parent()).collect();
        let others = folders.into_iter().filter(|&folder| folder != self.folder || self.name == FRAMEWORK);
        Ok(Built { executable: executable(&messages)?, notices: notices::text(&self.name, others) })
    }

    /// Lists the game's files for the framework's build script, and says where the list is.
    fn write_list(&self, contents: &Contents, progress: &dyn Progress) -> Result<PathBuf> {
        contents.warnings.iter().for_each(|warning| progress.warn(warning));
        progress.bundling(&self.name, &contents.summary());
        self.keep(&format!("{}.rs", self.name), &contents.list())
    }

    /// Keeps `text` in a file called `name`, for cargo to read, and says where that is.
    pub(super) fn keep(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.target_folder.join("bundle-lists").join(name);
        // A file that is left untouched spares a rebuild.
        if !fs::read_to_string(&path).is_ok_and(|old| old == text) {
            super::write(&path, text)?;
        }
        Ok(path)
    }
}

/// The flags for cargo that give `level` to the crates which the release profile of `manifest` leaves unoptimised.
pub(super) fn optimising_flags(manifest: &str, level: &str) -> Vec<String> {
    let Ok(manifest) = Document::parse(manifest) else { return Vec::new() };
    let crates = manifest.root().list(&["profile", "release", "package"]).iter();
    let unoptimised = crates.filter(|it| it.get("opt-level").and_then(|level| level.number()) == Some(0.0));
    unoptimised
        .map(|it| format!("--config=profile.release.package.{}.opt-level={level}", spell::key(&it.key)))
        .collect()
}
