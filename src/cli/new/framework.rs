//! Where a new project gets the framework from.

use crate::base::{Error, Result};
use crate::formats::toml::{Document, spell};
use std::fs;
use std::path::Path;

/// The folder that this program was compiled from.
const SOURCE: &str = env!("CARGO_MANIFEST_DIR");
/// The URL and the revision, if that folder is cargo's own checkout, which it may clean away.
const GIT_ORIGIN: Option<(&str, &str)> = include!(concat!(env!("OUT_DIR"), "/git_origin.rs"));
/// The versions that the framework was tested with.
const LOCKFILE: &str = include_str!(concat!(env!("OUT_DIR"), "/lockfile"));

/// A source of the framework.
pub(super) enum Framework {
    /// An absolute path.
    Folder(String),
    Git {
        url: String,
        revision: Option<String>,
    },
    /// The registry, at this program's version.
    Published,
}

impl Framework {
    /// Where this program came from.
    pub fn own() -> Result<Self> {
        if let Some((url, revision)) = GIT_ORIGIN {
            return Ok(Framework::Git { url: url.to_owned(), revision: Some(revision.to_owned()) });
        }
        if Path::new(SOURCE).ancestors().nth(2).is_some_and(|folder| folder.ends_with("registry/src")) {
            return Ok(Framework::Published);
        }
        Framework::in_folder(SOURCE).map_err(|_| {
            Error::new(format!(
                "this program was built from {SOURCE}, and the framework is no longer there; \
                 say where it is with --framework PATH_OR_GIT_URL"
            ))
        })
    }

    /// What `--framework` says.
    pub fn named(text: &str) -> Result<Self> {
        let is_ssh = |(login, _): &(&str, &str)| login.contains('@') && !login.contains(['/', '\\']);
        let url = match text.split_once(':').filter(is_ssh) {
            _ if Path::new(text).exists() => return Framework::in_folder(text),
            // Git's short form, which cargo does not read.
            Some((login, path)) => format!("ssh://{login}/{}", path.trim_start_matches('/')),
            None if text.contains("://") => text.trim_start_matches("git+").to_owned(),
            None => return Err(Error::new(format!("--framework {text:?} is neither a folder nor a git URL"))),
        };
        let (url, revision) = url.split_once('#').unwrap_or((&url, ""));
        Ok(Framework::Git { url: url.to_owned(), revision: (!revision.is_empty()).then(|| revision.to_owned()) })
    }

    /// The framework in `folder`, if that is what is there.
    fn in_folder(folder: &str) -> Result<Self> {
        let fault = |cause: &str| Error::new(cause).in_file(folder);
        let manifest = fs::read_to_string(Path::new(folder).join("Cargo.toml")).unwrap_or_default();
        let is_ours = |file: Document| file.root().text(&["package", "name"]) == Some(env!("CARGO_PKG_NAME"));
        if !Document::parse(&manifest).is_ok_and(is_ours) {
            return Err(fault(concat!("this is not a folder with the Cargo.toml of ", env!("CARGO_PKG_NAME"))));
        }
        let whole = fs::canonicalize(folder).map_err(|error| fault(&error.to_string()))?;
        let whole = whole.to_str().ok_or_else(|| fault("this path is not UTF-8, so a Cargo.toml cannot hold it"))?;
        // Cargo does not read the prefix that Windows puts before a drive letter.
        let plain = whole.strip_prefix(r"\\?\").filter(|rest| Path::new(rest).is_absolute());
        Ok(Framework::Folder(plain.unwrap_or(whole).to_owned()))
    }

    /// The value of its line in Cargo.toml.
    pub fn dependency(&self) -> String {
        let keys = match self {
            Framework::Folder(path) => vec![("path", path.as_str())],
            Framework::Git { url, revision: None } => vec![("git", url.as_str())],
            Framework::Git { url, revision: Some(revision) } => vec![("git", url.as_str()), ("rev", revision)],
            Framework::Published => vec![("version", env!("CARGO_PKG_VERSION"))],
        };
        let fields = keys.into_iter().map(|(key, value)| (key, spell::text(value)));
        spell::inline(&fields.chain([("default-features", false.to_string())]).collect::<Vec<_>>())
    }

    /// Its own lockfile if that is at hand, and else this program's. It is empty if there is neither.
    pub fn lockfile(&self) -> String {
        let own = match self {
            Framework::Folder(path) => fs::read_to_string(Path::new(path).join("Cargo.lock")).ok(),
            _ => None,
        };
        own.unwrap_or_else(|| LOCKFILE.to_owned())
    }
}
