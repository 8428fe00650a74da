//! What cargo knows about a game's package.

use super::progress::Progress;
use crate::base::{Error, Result};
use crate::formats::toml::Document;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The name of the framework's package.
pub(crate) const FRAMEWORK: &str = env!("CARGO_PKG_NAME");

/// The error outside any package.
pub(crate) const NO_PACKAGE: &str = "there is no Cargo.toml here; run this in a game's folder";

/// A game's package.
pub(crate) struct Package {
    pub name: String,
    /// What a page calls the game until that has loaded, and can say for itself.
    pub title: String,
    /// Where its Cargo.toml is.
    pub folder: PathBuf,
    /// Where cargo builds it.
    pub target_folder: PathBuf,
    /// Where the Cargo.toml with its profiles is.
    pub workspace_folder: PathBuf,
    /// The name of the program that is the game.
    pub program: String,
    /// Each of its features, and what that turns on.
    pub features: BTreeMap<String, Vec<String>>,
    /// What it calls the framework, if it depends on that directly.
    pub framework: Option<String>,
    /// The further files and folders that it asks to have bundled.
    pub include: Vec<PathBuf>,
}

/// What is read of `cargo metadata`.
#[derive(Deserialize)]
struct Workspace {
    packages: Vec<Member>,
    target_directory: PathBuf,
    workspace_root: PathBuf,
}

/// A package of a [`Workspace`].
#[derive(Deserialize)]
struct Member {
    name: String,
    manifest_path: PathBuf,
    default_run: Option<String>,
    targets: Vec<Target>,
    features: BTreeMap<String, Vec<String>>,
    dependencies: Vec<Dependency>,
    metadata: serde_json::Value,
}

/// A library, program, test or build script.
#[derive(Deserialize)]
pub(crate) struct Target {
    pub name: String,
    pub kind: Vec<String>,
}

/// A dependency of a [`Member`]. An ordinary one has no kind.
#[derive(Deserialize)]
struct Dependency {
    name: String,
    rename: Option<String>,
    kind: Option<String>,
}

/// The table `[package.metadata.adventure]`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Settings {
    title: Option<String>,
    include: Vec<PathBuf>,
}

impl Package {
    /// The package that `folder` is, or is inside.
    pub fn at(folder: &Path) -> Result<Package> {
        Package::found(folder, &output)
    }

    /// The package of a game that `folder` is, or is inside, if there is one. Cargo is run only if so.
    pub(super) fn of_game_at(folder: &Path, progress: &dyn Progress) -> Result<Option<Package>> {
        let nearest = folder.ancestors().find(|folder| folder.join("Cargo.toml").is_file());
        let is_game = |folder: &&Path| {
            let has_program = folder.join("src").is_dir();
            has_program && manifest_in(folder).is_some_and(|(name, text)| name != FRAMEWORK && text.contains(FRAMEWORK))
        };
        let found = |folder| Package::found(folder, &|command, failure| progress.cargo(command, failure));
        nearest.filter(is_game).map(found).transpose()
    }

    /// The same as [`Package::at`], where `run` stands for [`output`].
    fn found(folder: &Path, run: &dyn Fn(&mut Command, &str) -> Result<String>) -> Result<Package> {
        let folder = std::path::absolute(folder)?;
        let manifest = folder.ancestors().map(|folder| folder.join("Cargo.toml")).find(|file| file.is_file());
        let manifest = manifest.ok_or_else(|| Error::new(NO_PACKAGE))?;
        let mut command = cargo();
        command.args(["metadata", "--no-deps", "--format-version", "1", "--manifest-path"]).arg(&manifest);
        let answer = run(&mut command, "cargo cannot read this; its message is above");
        answer.and_then(|json| Package::described_by(&json, &manifest)).map_err(|error| error.in_file(&manifest))
    }

    /// The package whose Cargo.toml is `manifest`, from the output of `cargo metadata`.
    fn described_by(json: &str, manifest: &Path) -> Result<Package> {
        let workspace: Workspace = serde_json::from_str(json)
            .map_err(|error| Error::new(format!("cargo's description of this cannot be read: {error}")))?;
        let is_here = |member: &Member| member.manifest_path.canonicalize().ok() == manifest.canonicalize().ok();
        let member = workspace.packages.into_iter().find(is_here);
        let member = member.ok_or_else(|| Error::new("this is a workspace; run this in the folder of one game"))?;
        let settings = Option::<Settings>::deserialize(&member.metadata["adventure"])
            .map_err(|error| Error::new(format!("in [package.metadata.adventure]: {error}")))?
            .unwrap_or_default();
        let framework = member.dependencies.iter().find(|used| used.name == FRAMEWORK && used.kind.is_none());
        Ok(Package {
            program: member.program()?,
            framework: framework.map(|used| used.rename.clone().unwrap_or_else(|| used.name.clone())),
            title: settings.title.unwrap_or_else(|| member.name.clone()),
            name: member.name,
            folder: member.manifest_path.parent().unwrap_or(Path::new("")).to_owned(),
            target_folder: workspace.target_directory,
            workspace_folder: workspace.workspace_root,
            features: member.features,
            include: settings.include,
        })
    }
}

impl Member {
    /// The program that `cargo run` would run, or else the one that has the package's name.
    fn program(&self) -> Result<String> {
        let programs = self.targets.iter().filter(|target| target.kind == ["bin"]);
        let names: Vec<&str> = programs.map(|target| target.name.as_str()).collect();
        match (&self.default_run, names.as_slice()) {
            (Some(chosen), _) => Ok(chosen.clone()),
            (None, []) => Err(Error::new("this package has no program; a game needs a src/main.rs")),
            (None, &[only]) => Ok(only.to_owned()),
            _ if names.contains(&self.name.as_str()) => Ok(self.name.clone()),
            _ => Err(Error::new(format!(
                "this package has several programs ({}); name the game with `default-run` under [package]",
                names.join(", ")
            ))),
        }
    }
}

/// The name of the package in `folder`, and the text of its Cargo.toml.
fn manifest_in(folder: &Path) -> Option<(String, String)> {
    let text = std::fs::read_to_string(folder.join("Cargo.toml")).ok()?;
    let name = Document::parse(&text).ok()?.root().text(&["package", "name"])?.to_owned();
    Some((name, text))
}

/// Whether `folder` has the framework's own source.
pub(super) fn is_framework(folder: &Path) -> bool {
    manifest_in(folder).is_some_and(|(name, _)| name == FRAMEWORK)
}

/// The cargo that started this program, or else the one on the path.
pub(crate) fn cargo() -> Command {
    Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
}

/// What cargo's `command` prints. Its messages go to the user, and if it fails the error is `failure`.
pub(crate) fn output(command: &mut Command, failure: &str) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output().map_err(no_cargo)?;
    if output.status.success() { Ok(String::from_utf8_lossy(&output.stdout).into()) } else { Err(Error::new(failure)) }
}

/// Cargo's message about a crate that it has built, or found fresh.
#[derive(Deserialize)]
pub(crate) struct Artifact {
    pub manifest_path: PathBuf,
    pub target: Target,
    executable: Option<PathBuf>,
    /// Only an artifact's message has these.
    pub features: Vec<String>,
}

/// The flag that has cargo print those on stdout, and its usual messages on stderr.
pub(crate) const WITH_ARTIFACTS: &str = "--message-format=json-render-diagnostics";

/// The artifacts among `messages`.
pub(crate) fn artifacts(messages: &str) -> impl Iterator<Item = Artifact> {
    messages.lines().filter_map(|line| serde_json::from_str(line).ok())
}

/// The program among them.
pub(crate) fn executable(messages: &str) -> Result<PathBuf> {
    let found = artifacts(messages).find_map(|built| built.executable);
    found.ok_or_else(|| Error::new("cargo did not say where it put the game"))
}

/// What to say when cargo has not started.
pub(crate) fn no_cargo(error: std::io::Error) -> Error {
    Error::new(format!("cargo cannot be started ({error}); it comes with Rust, from https://rustup.rs"))
}
