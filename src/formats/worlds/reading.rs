//! What comes of reading a world.

use crate::base::{Error, Result, Vec2};
use crate::content::WorldPlan;
use crate::formats::toml::Document;
use std::collections::BTreeMap;
use std::path::PathBuf;

/// A world as far as it could be read, and all that is wrong with it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Reading {
    /// The world. It may be there in spite of errors, with what was at fault left out or kept as it stands.
    pub plan: Option<WorldPlan>,
    pub problems: Vec<Problem>,
    /// Whether it is a Tiled map or an LDtk project.
    pub imported: bool,
    /// What was taken for walls and for the start, a line each.
    pub notes: Vec<String>,
    /// How many things the file places, known or not.
    pub objects: usize,
    /// How many whole tiles, over all screens, a wall tile or shape overlaps.
    pub solid_tiles: usize,
    /// The world's own file.
    pub path: PathBuf,
    /// Every file that was read or looked for, pictures included.
    pub files: Vec<PathBuf>,
    /// For our own format, the line and column of each of the plan's objects, screen by screen.
    pub object_places: Vec<Vec<(u32, u32)>>,
    /// For our own format, the file.
    pub document: Option<Document>,
    /// For our own format, the spot of each screen's `@`.
    #[cfg_attr(any(not(feature = "editor"), target_arch = "wasm32"), allow(dead_code))]
    pub starts: Vec<Option<Vec2>>,
    pub found: Found,
    /// Whether rows or screens were kept from an earlier reading, so that their problems are not listed. Such a screen's
    /// objects are taken to have moved with its name, and it does not show a change above it, as in `[tiles]`.
    #[cfg_attr(any(not(feature = "editor"), target_arch = "wasm32"), allow(dead_code))]
    pub is_partial: bool,
}

/// What a reading has learnt from other files, so that it need not open them twice.
#[derive(Clone, Debug, Default)]
pub(crate) struct Found {
    /// The size of each picture that was asked for, if it could be read.
    pub pictures: BTreeMap<PathBuf, Option<[u32; 2]>>,
    /// For each sprite, unless it is at fault, a world's scale and the size of a frame at that.
    pub sprites: BTreeMap<String, Option<(f32, Vec2)>>,
}

/// How bad a problem is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Severity {
    /// The world fails its check.
    Error,
    /// The world works, though perhaps not as was meant.
    Warning,
}

/// Something that is wrong with a world.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Problem {
    pub severity: Severity,
    /// The cause, with the file, line and column as far as they are known.
    pub error: Error,
    /// The name of the screen that it is on.
    pub screen: Option<String>,
    /// Where it is on that screen, in pixels.
    pub position: Option<Vec2>,
    /// Whether the world can be played all the same, as with a warning or a missing image.
    pub playable: bool,
}

impl Severity {
    /// `"error"` or `"warning"`.
    pub fn name(self) -> &'static str {
        match self {
            Severity::Error => "error",
            Severity::Warning => "warning",
        }
    }
}

impl Problem {
    /// A problem that stops the world from being played.
    pub fn error(error: Error) -> Self {
        Problem { severity: Severity::Error, error, screen: None, position: None, playable: false }
    }

    /// A problem that does not fail the check.
    pub fn warning(error: Error) -> Self {
        Problem { severity: Severity::Warning, playable: true, ..Problem::error(error) }
    }

    /// Says where in the world it is.
    pub fn on(self, screen: &str, position: Option<Vec2>) -> Self {
        Problem { screen: Some(screen.to_owned()), position, ..self }
    }
}

impl Reading {
    /// Whether the world fails its check.
    pub fn has_errors(&self) -> bool {
        self.problems.iter().any(|problem| problem.severity == Severity::Error)
    }

    /// The world to play, with the warnings. A missing image is one of those here.
    ///
    /// The error is the first that stops play, with any others on the lines below it.
    pub fn into_plan(self) -> Result<(WorldPlan, Vec<String>)> {
        let (warnings, errors): (Vec<_>, Vec<_>) = self.problems.into_iter().partition(|problem| problem.playable);
        let mut errors = errors.into_iter().map(|problem| problem.error);
        match (errors.next(), self.plan) {
            (None, Some(plan)) => Ok((plan, warnings.iter().map(|problem| problem.error.to_string()).collect())),
            (None, None) => Err(Error::new("the world could not be read")),
            (Some(first), _) => Err(errors.fold(first, |all, next| Error::new(format!("{all}\nerror: {next}")))),
        }
    }
}
