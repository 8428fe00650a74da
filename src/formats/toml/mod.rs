//! The one reader and writer of TOML, for worlds, sprite sheets, settings and manifests.

#[cfg(all(feature = "editor", not(target_arch = "wasm32")))]
mod again;
#[cfg(all(feature = "editor", not(target_arch = "wasm32")))]
mod children;
mod editing;
mod lines;
mod reading;
pub(crate) mod spell;
mod tree;

#[cfg(all(feature = "editor", not(target_arch = "wasm32")))]
pub(crate) use again::Change;
pub(crate) use tree::{Form, Node};

use crate::base::{Error, Result};
use std::sync::Arc;

/// A valid TOML text, which knows where each of its parts is written. It is cheap to clone.
///
/// A path is a row of keys, with numbers for the elements of lists.
#[derive(Clone, Debug)]
pub struct Document {
    text: Arc<str>,
    root: Arc<Node>,
    line_starts: Arc<[u32]>,
}

impl Document {
    /// `text`, if it is valid.
    pub fn parse(text: &str) -> Result<Document> {
        let parsed = toml_edit::Document::parse(text).map_err(|error| {
            let at = text.floor_char_boundary(error.span().map_or(0, |span| span.start));
            let cause = error.message().trim().replace('\n', "; ");
            Error::new(format!("this is not valid TOML: {cause}{}", pasting_hint(text, at))).at_offset(text, at)
        })?;
        let line_starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at as u32 + 1)).collect();
        Ok(Document { root: Arc::new(Node::root(parsed.as_table())), text: text.into(), line_starts })
    }

    /// Becomes `text`, if that is valid.
    pub fn rewrite(&mut self, text: &str) -> Result<()> {
        #[cfg(all(feature = "editor", not(target_arch = "wasm32")))]
        if let Some(document) = self.parse_again(text) {
            *self = document;
            return Ok(());
        }
        Document::parse(text).map(|document| *self = document)
    }

    /// All of it.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What it says.
    pub fn root(&self) -> &Node {
        &self.root
    }

    /// The line and column of a byte of the text.
    pub fn place(&self, at: usize) -> (u32, u32) {
        /// Past this many bytes into a line the column is a guess, so that one endless line stays quick.
        const COUNTED: usize = 1 << 14;
        let at = self.text.floor_char_boundary(at);
        let line = self.line_starts.partition_point(|&start| start as usize <= at);
        let before = &self.text[self.line_starts[line - 1] as usize..at];
        (line as u32, 1 + if before.len() > COUNTED { before.len() } else { before.chars().count() } as u32)
    }

    /// An error that says `message`, at a byte of the text.
    pub fn error(&self, at: usize, message: impl Into<String>) -> Error {
        let (line, column) = self.place(at);
        Error::new(message).at(line, column)
    }
}

/// The end of a message about the byte `at`, if its line shows what pasting from a word processor or a page does.
fn pasting_hint(text: &str, at: usize) -> &'static str {
    let line = text[text[..at].rfind('\n').map_or(0, |end| end + 1)..].lines().next().unwrap_or("");
    if line.trim_start().starts_with("```") {
        "; take out the lines of backticks, which belong to the page that this was copied from"
    } else if line.contains(['“', '”', '‘', '’']) {
        "; type straight quotes in place of curly ones"
    } else if line.contains(|c: char| c.is_whitespace() && !c.is_ascii()) {
        "; this line has a no-break or wide space, where a plain one should be"
    } else {
        ""
    }
}
