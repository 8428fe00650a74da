//! Errors that name the place and the cause.

use std::fmt;
use std::path::{Path, PathBuf};

/// What the fallible functions of this crate return.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Something went wrong. It prints as `file:line:column: cause`, as far as those are known.
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    message: String,
    file: Option<PathBuf>,
    place: Option<(u32, u32)>,
}

impl Error {
    /// An error that says `message`: the cause and, if there is one, the way out.
    pub fn new(message: impl Into<String>) -> Self {
        Error { message: message.into(), file: None, place: None }
    }

    /// Names the file at fault, unless one is named already.
    pub fn in_file(mut self, file: impl AsRef<Path>) -> Self {
        self.file.get_or_insert_with(|| file.as_ref().to_owned());
        self
    }

    /// Names the line and the column at fault, both counted from 1.
    pub fn at(mut self, line: u32, column: u32) -> Self {
        self.place = Some((line, column));
        self
    }

    /// Adds `; did you mean "chest"?` to the message, if one of the `known` names is close to what was `typed`.
    pub fn with_suggestion(mut self, typed: &str, known: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.message += &super::did_you_mean(typed, known);
        self
    }

    /// Names the place at fault by its byte offset in `text`.
    pub(crate) fn at_offset(self, text: &str, offset: usize) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        let line = before.rsplit('\n').next().unwrap_or("");
        self.at(before.matches('\n').count() as u32 + 1, line.chars().count() as u32 + 1)
    }

    /// The same place with another cause.
    pub(crate) fn with_message(&self, message: String) -> Self {
        let mut error = self.clone();
        error.message = message;
        error
    }

    /// The cause, without the place.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The file at fault, if it is known.
    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// The line at fault, counted from 1, if it is known.
    pub fn line(&self) -> Option<u32> {
        self.place.map(|(line, _)| line)
    }

    /// The column at fault, counted in letters from 1, if it is known.
    pub fn column(&self) -> Option<u32> {
        self.place.map(|(_, column)| column)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.file, self.place) {
            (Some(file), Some((line, column))) => write!(f, "{}:{line}:{column}: ", file.display())?,
            (Some(file), None) => write!(f, "{}: ", file.display())?,
            (None, Some((line, column))) => write!(f, "line {line}, column {column}: ")?,
            (None, None) => {}
        }
        f.write_str(&self.message)
    }
}

/// The same as `Display`, because this is what Rust prints when `main` returns an error.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Error::new(error.to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_names_the_innermost_file_and_counts_columns_in_characters() {
        let error = Error::new("bad").at_offset("a\néé x", 7).in_file("inner.tsx").in_file("outer.tmx");
        assert_eq!(error.to_string(), "inner.tsx:2:4: bad");
        assert_eq!((error.line(), error.column()), (Some(2), Some(4)));
    }
}
