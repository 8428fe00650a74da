//! What the readers of all formats share while they read one world.

use super::files::{BadPicture, Files};
use super::limits::{self, Budget};
use super::{ImportRules, Options, Problem, Reading, Types};
use crate::base::{Error, Result, Value, did_you_mean, loose_name};
use crate::content::WorldPlan;
use crate::draw::{Canvas, PictureFile};
use crate::formats::assets;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// How many problems of each kind are listed. Nobody reads further, and finding a line takes time.
const MOST_PROBLEMS: usize = 200;

/// The files, limits and findings of one reading.
pub(super) struct Reader<'a> {
    pub rules: &'a ImportRules,
    pub files: Files,
    pub tiles: Budget,
    pub screen_tiles: Budget,
    pub objects: Budget,
    /// For what one line of a file can repeat many times over, as a template does.
    pub copies: Budget,
    pub shape_cells: Budget,
    pub reading: Reading,
    path: PathBuf,
    types: Option<&'a dyn Types>,
    /// The registered names, by their loose spelling.
    names: BTreeMap<String, String>,
    /// The size of each picture that was asked for, if it could be read.
    pictures: BTreeMap<PathBuf, Option<[u32; 2]>>,
    /// Looks up sprites, once any is named.
    canvas: Option<Canvas>,
    said: BTreeSet<String>,
    /// How many problems there are that are errors, and how many that are warnings.
    counts: [usize; 2],
}

impl<'a> Reader<'a> {
    /// Begins to read the world at `path`.
    pub fn new(path: &Path, options: &'a Options) -> Self {
        let names = options.types.map(Types::names).unwrap_or_default();
        let names = ["monster".to_owned()].into_iter().chain(names).map(|name| (loose_name(&name), name));
        Reader {
            rules: &options.rules,
            files: Files::new(path),
            tiles: Budget::new(limits::ALL_TILES),
            screen_tiles: Budget::new(limits::ALL_SCREEN_TILES),
            objects: Budget::new(limits::OBJECTS),
            copies: Budget::new(limits::COPIED_BYTES),
            shape_cells: Budget::new(limits::SHAPE_CELLS),
            reading: Reading::default(),
            path: path.to_owned(),
            types: options.types,
            names: names.collect(),
            pictures: BTreeMap::new(),
            canvas: None,
            said: BTreeSet::new(),
            counts: [0; 2],
        }
    }

    /// Ends the reading with the world, or with the error that stopped it.
    pub fn finish(mut self, plan: Result<WorldPlan>) -> Reading {
        match plan {
            Ok(plan) => {
                self.reading.objects = plan.screens.iter().map(|screen| screen.objects.len()).sum();
                self.reading.plan = Some(plan);
            }
            Err(error) => self.reading.problems.push(Problem::error(error.in_file(&self.path))),
        }
        if self.counts.iter().any(|&count| count > MOST_PROBLEMS) {
            let error = Error::new("there are more problems than are listed here").in_file(&self.path);
            self.reading.problems.push(Problem::warning(error));
        }
        Reading { files: self.files.into_paths(), ..self.reading }
    }

    /// Lists a problem, once.
    pub fn report(&mut self, mut problem: Problem) {
        problem.error = problem.error.in_file(&self.path);
        let count = &mut self.counts[usize::from(problem.severity == super::Severity::Warning)];
        let first_to_stop_play = !problem.playable && self.reading.problems.iter().all(|known| known.playable);
        if (*count <= MOST_PROBLEMS || first_to_stop_play) && self.said.insert(problem.error.to_string()) {
            *count += 1;
            self.reading.problems.push(problem);
        }
    }

    /// Whether further errors would go unlisted, so that there is no use in finding suggestions for them.
    pub fn is_swamped(&self) -> bool {
        self.counts[0] > MOST_PROBLEMS
    }

    /// The same for warnings.
    pub fn has_warned_enough(&self) -> bool {
        self.counts[1] > MOST_PROBLEMS
    }

    /// Lists a warning about the file at `path`.
    pub fn warn(&mut self, path: &Path, message: impl Into<String>) {
        self.report(Problem::warning(Error::new(message).in_file(path)));
    }

    /// The registered name that `class` stands for.
    pub fn type_named(&self, class: &str) -> Option<&str> {
        self.names.get(&loose_name(class)).map(String::as_str)
    }

    /// The message for a `class` that the game does not know, if it does not.
    pub fn unknown_type(&self, class: &str) -> Option<String> {
        (self.types.is_some() && self.type_named(class).is_none())
            .then(|| format!("no entity type is called {class:?}{}", did_you_mean(class, self.names.values())))
    }

    /// The key of each property that `class` cannot take, and why.
    pub fn bad_properties(&self, class: &str, properties: &[(String, Value)]) -> Vec<(String, String)> {
        match (self.types, self.type_named(class)) {
            (Some(types), Some(name)) if !properties.is_empty() => types.check(name, properties),
            _ => Vec::new(),
        }
    }

    /// Finds the picture that the file `holder` calls `name`, with its size.
    ///
    /// One that cannot be read has no size, and the world still plays. `place` says
    /// where it is named.
    pub fn picture(
        &mut self,
        holder: &Path,
        name: &str,
        place: impl FnOnce(Error) -> Error,
    ) -> Result<(PictureFile, Option<[u32; 2]>)> {
        let path = self.files.find(holder, name);
        let picture = PictureFile { path: self.files.name_from_world(&path), key: None };
        if let Some(&size) = self.pictures.get(&path) {
            return Ok((picture, size));
        }
        limits::PICTURES.check(self.pictures.len() as u64 + 1)?;
        let size = self.files.picture_size(&path);
        self.pictures.insert(path, size.as_ref().ok().copied());
        let unusable = |cause: Error| Error::new(format!("the image {name:?} cannot be used: {}", cause.message()));
        let error = match size {
            Ok(size) => return Ok((picture, Some(size))),
            Err(BadPicture::PastLimit(cause)) => return Err(place(unusable(cause)).in_file(holder)),
            Err(BadPicture::Unreadable(cause)) if self.reading.imported => {
                self.warn(holder, unusable(cause).message());
                return Ok((picture, None));
            }
            Err(BadPicture::Unreadable(cause)) => unusable(cause),
            Err(BadPicture::Missing) => Error::new(format!("the image {name:?} is missing: there is no such file")),
        };
        if !self.is_swamped() {
            self.report(Problem { playable: true, ..Problem::error(place(error).in_file(holder)) });
        }
        Ok((picture, None))
    }

    /// Why the sprite `name` cannot be drawn, if it cannot.
    pub fn sprite_fault(&mut self, name: &str) -> Option<String> {
        let canvas = self.canvas.get_or_insert_with(|| {
            assets::files::look_beside(&self.path);
            assets::canvas()
        });
        canvas.sprite_size(name);
        canvas.take_warnings().pop()
    }
}
