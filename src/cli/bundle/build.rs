//! Has cargo build a game with its files inside.

use super::{contents, features, notices};
use crate::base::Result;
use crate::cli::package::{FRAMEWORK, Package, WITH_ARTIFACTS, artifacts, cargo, executable, output};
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
    /// Builds the game with its assets and worlds inside. Cargo shows its progress meanwhile.
    pub(super) fn build(&self, plan: &Plan) -> Result<Built> {
        let mut command = cargo();
        command.current_dir(&self.folder).env("ADVENTURE_BUNDLE", self.write_list()?);
        // A target folder that was named by a relative path must not move with the current folder.
        command.arg("rustc").arg("--target-dir").arg(&self.target_folder);
        command.args([WITH_ARTIFACTS, "--bin", &self.program]);
        command.arg("--manifest-path").arg(self.folder.join("Cargo.toml"));
        command.args(plan.target.map(|target| format!("--target={target}")));
        let manifest = fs::read_to_string(self.workspace_folder.join("Cargo.toml")).unwrap_or_default();
        command.args(optimising_flags(&manifest, plan.library_level));
        command.args(features::flags(self, plan.features)).args(plan.cargo_args).arg("--").args(plan.rustc_args);
        let messages = output(&mut command, "the game does not build; cargo's message is above")?;

        let artifacts = Vec::from_iter(artifacts(&messages));
        let libraries = artifacts.iter().filter(|built| built.target.kind.iter().any(|kind| kind.ends_with("lib")));
        match libraries.clone().find(|library| library.target.name == "adventure") {
            None => eprintln!("warning: this package does not use {FRAMEWORK}, so no assets are inside it"),
            Some(framework) if !framework.features.iter().any(|feature| feature == "window") => {
                eprintln!("warning: the feature `window` of {FRAMEWORK} is off, so this game cannot open one");
            }
            Some(_) => {}
        }
        let folders: BTreeSet<_> = libraries.filter_map(|library| library.manifest_path.parent()).collect();
        let others = folders.into_iter().filter(|&folder| folder != self.folder || self.name == FRAMEWORK);
        Ok(Built { executable: executable(&messages)?, notices: notices::text(&self.name, others) })
    }

    /// Lists the game's files for the framework's build script, and says where the list is.
    fn write_list(&self) -> Result<PathBuf> {
        let contents = contents::gather(self)?;
        contents.warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
        eprintln!("Bundling {}, with {}.", self.name, contents.summary());
        let (list, path) = (contents.list(), self.target_folder.join("bundle-lists").join(format!("{}.rs", self.name)));
        // A list that is left untouched spares a rebuild.
        if !fs::read_to_string(&path).is_ok_and(|old| old == list) {
            super::write(&path, list)?;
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
