//! Cargo's rules for the name of a program's package.

use crate::base::{Error, Result};
use std::path::Path;
use unicode_ident::{is_xid_continue, is_xid_start};

/// Rust's keywords, as cargo lists them.
const KEYWORDS: &str = "Self abstract as async await become box break const continue crate do dyn else enum extern \
    false final fn for if impl in let loop macro match mod move mut override priv pub ref return self static struct \
    super trait true try type typeof unsafe unsized use virtual where while yield";

/// The folders that cargo makes beside an executable.
const BUILD_FOLDERS: [&str; 4] = ["build", "deps", "examples", "incremental"];

/// The name of a package that is made in `folder`, if cargo would take it.
pub(super) fn of(folder: &Path) -> Result<&str> {
    let name = folder.file_name().and_then(|name| name.to_str());
    let name = name.ok_or_else(|| Error::new(format!("{folder:?} does not end in a name, such as my-game")))?;
    match fault(name) {
        Some(fault) => Err(Error::new(format!("a game cannot be called {name:?}: {fault}"))),
        None => Ok(name),
    }
}

/// What is wrong with `name`.
fn fault(name: &str) -> Option<String> {
    if let Some(odd) = name.chars().find(|&c| !is_xid_continue(c) && c != '-') {
        return Some(format!("it has {odd:?} in it; use letters, digits, - and _"));
    }
    let fault = match name {
        _ if !name.starts_with(|c| is_xid_start(c) || c == '_') => "it must begin with a letter or _",
        _ if KEYWORDS.split_whitespace().any(|keyword| keyword == name) => "that is a keyword of Rust",
        _ if BUILD_FOLDERS.contains(&name) => "cargo needs that name for a folder of its own",
        _ if cfg!(windows) && is_device(name) => "Windows keeps that name for a device",
        "test" => "that is the name of Rust's test library",
        env!("CARGO_PKG_NAME") => "that is the framework's name",
        _ => return None,
    };
    Some(fault.to_owned())
}

/// Whether Windows forbids a file called `name`.
fn is_device(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    matches!(name.as_bytes(), b"con" | b"prn" | b"aux" | b"nul")
        || matches!(name.as_bytes(), [b'c', b'o', b'm', b'1'..=b'9'] | [b'l', b'p', b't', b'1'..=b'9'])
}
