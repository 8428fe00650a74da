//! What the readers of all formats share while they read one world.

use super::files::{BadPicture, Files};
use super::limits::{self, Budget};
use super::{ImportRules, Options, Problem, Reading};
use crate::base::{Error, Result, Value, Vec2, did_you_mean, loose_name};
use crate::codec::fields;
use crate::content::Definitions;
use crate::content::WorldPlan;
use crate::draw::{Canvas, PictureFile};
use crate::formats::assets;
use crate::kit::SceneScript;
use crate::sim::{Catalog, World};
use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// How many problems of each kind are listed. Nobody reads further, and finding a line takes time.
const MOST_PROBLEMS: usize = 200;

/// The files, limits and findings of one reading.
pub(super) struct Reader<'a> {
    pub rules: Arc<ImportRules>,
    /// Whether a world file imports the map, so that the names which the first release lacked mean what they do here.
    pub is_drawn_for_us: bool,
    /// Whether it has the file's rows from an earlier reading, so that their tables are passed over.
    pub has_rows: bool,
    /// The scale that a world file has, which built-in sprites are measured at.
    pub scale: f32,
    pub files: Files,
    pub tiles: Budget,
    pub screen_tiles: Budget,
    pub objects: Budget,
    /// For what one line of a file can repeat many times over, as a template does.
    pub copies: Budget,
    pub shape_cells: Budget,
    /// How many objects were made for doors, which the file does not place.
    pub added_objects: usize,
    pub reading: Reading,
    /// The file that problems are in unless they name another.
    pub path: PathBuf,
    /// The game, with the rows that have been read so far.
    types: Option<Cow<'a, World>>,
    catalog: Arc<Catalog>,
    /// The registered names, by their loose spelling.
    names: BTreeMap<String, String>,
    /// Looks up sprites, once any is named.
    canvas: Option<Canvas>,
    said: BTreeSet<String>,
    /// How many problems there are that are errors, and how many that are warnings.
    counts: [usize; 2],
}

impl<'a> Reader<'a> {
    /// Begins to read the world at `path`.
    pub fn new(path: &Path, options: &'a Options) -> Self {
        let mut reader = Reader {
            rules: Arc::new(options.rules.clone()),
            is_drawn_for_us: false,
            has_rows: false,
            scale: 1.0,
            files: Files::new(path),
            tiles: Budget::new(limits::ALL_TILES),
            screen_tiles: Budget::new(limits::ALL_SCREEN_TILES),
            objects: Budget::new(limits::OBJECTS),
            copies: Budget::new(limits::COPIED_BYTES),
            shape_cells: Budget::new(limits::SHAPE_CELLS),
            added_objects: 0,
            reading: Reading::default(),
            path: path.to_owned(),
            types: options.types.map(Cow::Borrowed),
            catalog: options.types.map(|world| world.catalog.clone()).unwrap_or_default(),
            names: BTreeMap::new(),
            canvas: None,
            said: BTreeSet::new(),
            counts: [0; 2],
        };
        reader.learn_names();
        reader
    }

    /// The game that the world is read for, with the rows that have been read so far.
    pub fn world(&self) -> Option<&World> {
        self.types.as_deref()
    }

    /// What is left of the limits that a map takes from.
    pub fn budgets(&mut self) -> [&mut Budget; 5] {
        [&mut self.tiles, &mut self.screen_tiles, &mut self.objects, &mut self.copies, &mut self.shape_cells]
    }

    /// Its catalog.
    pub fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    /// Adds rows of the file to the catalog.
    pub fn define(&mut self, rows: Definitions) {
        if rows != Definitions::default() {
            self.adopt(Arc::new(Definitions::clone(&self.catalog.file).overlaid(rows)));
        }
    }

    /// Takes `all` for the rows of the file.
    pub fn adopt(&mut self, all: Arc<Definitions>) {
        self.catalog = match &mut self.types {
            Some(world) => {
                world.to_mut().adopt(all);
                world.catalog.clone()
            }
            None => self.catalog.with_file(all),
        };
        self.learn_names();
    }

    /// Takes `name` for a type's, whether or not that can be made.
    pub fn know_type(&mut self, name: &str) {
        self.names.insert(loose_name(name), name.to_owned());
    }

    /// Has `class` be no type's name, if it is a later built-in one and the map is for another engine.
    pub fn leave_to_the_map(&mut self, class: &str) {
        let name = loose_name(class);
        let is_foreign = !self.is_drawn_for_us && self.catalog.registry.is_later(class) && !self.catalog.is_own(class);
        if is_foreign && self.names.contains_key(&name) {
            self.define(Definitions { foreign: vec![name.clone()], ..Definitions::default() });
            self.names.remove(&name);
        }
    }

    /// The weather that a file means by `name`, which is an empty text for none.
    pub fn weather(&self, name: &str) -> std::result::Result<String, String> {
        match self.catalog.weather_fault(name) {
            Some(_) if ["", "none"].contains(&&*loose_name(name)) => Ok(String::new()),
            // A reader that is given no game cannot know what its program defines.
            Some(fault) if self.types.is_some() => Err(fault),
            _ => Ok(name.to_owned()),
        }
    }

    /// Takes up the names of the catalog's types, former ones included.
    fn learn_names(&mut self) {
        let catalog = self.catalog.clone();
        let former = catalog.registry.former_names().filter(|name| catalog.base_prototype(name).is_some());
        catalog.placeable().into_iter().chain(former.map(str::to_owned)).for_each(|name| self.know_type(&name));
    }

    /// The key that names the screen which a thing of the type `class` leads to, if it has one.
    pub fn link_key(&self, class: &str) -> Option<String> {
        self.world()?.link_key(self.type_named(class)?)
    }

    /// Ends the reading with the world, or with the error that stopped it.
    pub fn finish(mut self, plan: Result<WorldPlan>) -> Reading {
        match plan {
            Ok(mut plan) => {
                plan.definitions = self.catalog.file.clone();
                if let Some(world) = self.world() {
                    plan.screens.iter_mut().for_each(|screen| screen.links = world.links_among(&screen.objects));
                }
                self.reading.objects = plan.screens.iter().map(|screen| screen.objects.len()).sum();
                self.reading.objects -= self.added_objects;
                self.reading.plan = Some(plan);
            }
            Err(error) => self.reading.problems.push(Problem::error(error.in_file(&self.path))),
        }
        if self.counts.iter().any(|&count| count > MOST_PROBLEMS) {
            let error = Error::new("there are more problems than are listed here").in_file(&self.path);
            self.reading.problems.push(Problem::warning(error));
        }
        Reading { path: self.path, files: self.files.into_paths(), ..self.reading }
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
        let world = self.world().filter(|world| !properties.is_empty() && world.can_make(class));
        let name = self.type_named(class).unwrap_or(class);
        let Some(world) = world else { return Vec::new() };
        let scripts = properties.iter().filter(|property| world.script_key(name, property).is_some());
        let bad_scripts = scripts.filter_map(|(key, value)| {
            Some((key.clone(), format!("{key:?} of {name:?}: {}", fields::read::<SceneScript>(value).err()?.message)))
        });
        world.faults(name, properties, self.reading.imported).into_iter().chain(bad_scripts).collect()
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
        if let Some(&size) = self.reading.found.pictures.get(&path) {
            return Ok((picture, size));
        }
        limits::PICTURES.check(self.reading.found.pictures.len() as u64 + 1)?;
        let size = self.files.picture_size(&path);
        self.reading.found.pictures.insert(path, size.as_ref().ok().copied());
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

    /// The size of a frame of the sprite `name` on the map, and why it cannot be drawn, if it cannot.
    pub fn sprite(&mut self, name: &str) -> (Vec2, Option<String>) {
        let scale = self.scale;
        if let Some((_, size)) = self.reading.found.sprites.get(name).copied().flatten().filter(|it| it.0 == scale) {
            return (size, None);
        }
        let fault = self.canvas().sprite_fault(name);
        self.canvas().set_unit(scale);
        let size = self.canvas().drawn_size(name);
        self.reading.found.sprites.entry(name.to_owned()).or_insert(fault.is_none().then_some((scale, size)));
        (size, fault)
    }

    /// What looks up sprites.
    fn canvas(&mut self) -> &mut Canvas {
        self.canvas.get_or_insert_with(|| {
            assets::files::look_beside(&self.path);
            assets::canvas()
        })
    }
}
