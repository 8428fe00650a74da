//! What a world needs in order to be played elsewhere.
//!
//! That is its assets folder, whole, and every other file that is read as the world is loaded and checked.
//! Nothing else is taken, for its folder may hold things that are not for players.

use super::contents::Contents;
use super::package::is_framework;
use super::paths::{name_from, walk, whole};
use super::progress::Progress;
use super::{DIST, Order};
use crate::base::{Error, Result};
use crate::checker;
use crate::formats::assets::pack::Manifest;
use crate::formats::assets::{files, fingerprint, uses};
use crate::formats::storage::folder_name;
use crate::formats::worlds::{self, Options, Reading};
use crate::game::{Game, UNTITLED};
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// How many of the checker's problems are passed on.
const PROBLEMS_SHOWN: usize = 8;

/// A world, and the files and folders that go with it.
pub(super) struct Needs {
    /// What players see the game called, and what its files are called.
    pub title: String,
    pub name: String,
    /// Whether it has only its file's name to go by.
    pub is_nameless: bool,
    /// The folder that it goes into, unless another is named.
    pub usual_out: PathBuf,
    world: PathBuf,
    files: BTreeSet<PathBuf>,
    /// Where the game is to look for files, best first.
    folders: Vec<PathBuf>,
}

impl Needs {
    /// Those of the world of `order`. One that does not load is refused, and the checker's problems are warned of.
    ///
    /// Unless `game` `has_types` for all that the world may name, only the rest of it is judged.
    pub fn of(game: &Game, order: &Order, has_types: bool, progress: &dyn Progress) -> Result<Needs> {
        let (mut loaded, text) = (game.clone(), order.text.as_deref());
        let path = files::locate(&order.world).filter(|_| text.is_none()).unwrap_or_else(|| order.world.clone());
        if text.is_none() && files::exists(&path) && !path.is_file() {
            return Err(Error::new("this is inside the program; name a world's file on disk").in_file(&order.world));
        }
        loaded.prepare_for(&path);
        let ((reading, report), found) = uses::found_by(|| {
            let reading = loaded.read_world(&path, text);
            let report = checker::check(&loaded, &reading).in_file(&path);
            (reading, report)
        });
        let options = Options { rules: game.setup.import_rules.clone(), types: None };
        match (has_types, text) {
            (true, Some(text)) => loaded.load_world_text(&path, text)?,
            (true, None) => loaded.load_world(&path)?,
            (false, Some(text)) => _ = worlds::read_text(&path, text, &options).into_plan()?,
            (false, None) => _ = worlds::read(&path, &options).into_plan()?,
        }
        let problems = if has_types { report.problems() } else { &[] };
        problems.iter().take(PROBLEMS_SHOWN).for_each(|problem| progress.warn(&problem.to_string()));
        if problems.len() > PROBLEMS_SHOWN {
            progress.warn(&format!("the checker finds {} more problems", problems.len() - PROBLEMS_SHOWN));
        }

        progress.step("Gathering its files", 0.2)?;
        let mut needs = Needs::named_after(&loaded, whole(&path));
        needs.gather(game, order, &reading, found)?;
        Ok(needs)
    }

    /// No files yet, for `game` in the file `world`.
    fn named_after(game: &Game, world: PathBuf) -> Needs {
        let title = Some(game.window_title()).filter(|title| *title != UNTITLED);
        let id = Some(game.id()).filter(|id| !id.is_empty());
        let stem = world.file_stem().unwrap_or_default().to_string_lossy();
        Needs {
            title: title.or(id).unwrap_or(&stem).to_owned(),
            name: folder_name(id.or(title).unwrap_or(&stem)),
            is_nameless: title.or(id).is_none(),
            usual_out: files::assets_of(&world).with_file_name(DIST),
            files: BTreeSet::new(),
            folders: Vec::new(),
            world,
        }
    }

    /// Chooses the files and folders, from what the world's `reading` names and what was `found` in checking it.
    fn gather(&mut self, game: &Game, order: &Order, reading: &Reading, mut found: BTreeSet<PathBuf>) -> Result<()> {
        // A program loads its own world before it is told of this one.
        let own = game.setup.world.as_ref().filter(|_| !order.player.is_stock);
        let named = reading.files.iter().chain(own.iter().flat_map(|own| &*own.files));
        self.files.extend(named.filter_map(files::locate).filter(|file| file.is_file()));
        let own = own.and_then(|own| Some((&own.path, whole(&files::locate(&own.path)?))));

        let (folders, of_program) = (uses::folders(), uses::folders_of_program());
        let worlds = [&self.world].into_iter().chain(own.as_ref().map(|(_, file)| file));
        let mut wanted = Vec::from_iter(worlds.filter_map(|world| assets_of(world, &folders, &of_program)));
        // A game's code may name anything in its folders.
        wanted.extend(of_program.iter().filter(|_| !order.player.is_stock));
        for folder in &folders {
            let inside = Vec::from_iter(found.extract_if(.., |file| is_in(file, folder)));
            // The built-in assets are in every player.
            if !whole(folder).parent().is_some_and(is_framework) {
                self.take_from(folder, inside, wanted.contains(&folder), order)?;
            }
        }
        self.files.extend(found);

        // The folder from which the program names its own world.
        let home = own.filter(|(typed, _)| typed.is_relative()).and_then(|(typed, file)| {
            file.ancestors().find(|folder| whole(&folder.join(typed)) == file).map(Path::to_owned)
        });
        self.folders.extend(home);
        Ok(())
    }

    /// Takes all of a `folder` of assets if it `is_wanted`, or is above the world and has an asset that was `found`.
    /// Any other is searched only by chance, and gives just those, but for its translations.
    fn take_from(&mut self, folder: &Path, found: Vec<PathBuf>, is_wanted: bool, order: &Order) -> Result<()> {
        let has_asset = found.iter().any(|file| !self.files.contains(file) && whole(file) != self.world);
        let is_whole = is_wanted || has_asset && is_above(folder, &self.world);
        self.files.extend(found.into_iter().filter(|file| file.extension().is_none_or(|end| end != "po")));
        if is_whole {
            self.take_all_of(folder, order)?;
        }
        if is_whole || !is_in(&self.world, folder) && self.files.iter().any(|file| is_in(file, folder)) {
            self.folders.push(whole(folder));
        }
        Ok(())
    }

    /// Adds the files in `folder`, earlier exports aside, and the pictures that its sheets name.
    fn take_all_of(&mut self, folder: &Path, order: &Order) -> Result<()> {
        let outs = [Some(whole(&self.usual_out)), order.out.as_deref().map(whole)];
        let mut all = Vec::new();
        walk(folder, &|inner| inner == folder || !outs.contains(&Some(whole(inner))), &mut all)?;
        self.files.extend(all.iter().flat_map(|file| uses::named_by(file)));
        self.files.extend(all);
        Ok(())
    }

    /// The deepest folder that has all of it.
    pub fn top_folder(&self) -> PathBuf {
        let all = Vec::from_iter(self.files.iter().chain(&self.folders).map(|path| whole(path)));
        let mut above = self.world.ancestors().skip(1);
        let top = above.find(|folder| all.iter().all(|path| path.starts_with(folder)));
        // Files on another drive are refused later.
        top.or(self.world.parent()).unwrap_or(&self.world).to_owned()
    }

    /// Adds the files to `contents`, which count from `folder`, and gives their manifest.
    pub fn add_to(&self, contents: &mut Contents, folder: &Path) -> Result<Manifest> {
        self.files.iter().try_for_each(|file| contents.add_as(&name_from(folder, file)?, file))?;
        Ok(Manifest {
            world: name_from(folder, &self.world)?,
            title: self.title.clone(),
            assets: self.folders.iter().map(|assets| name_from(folder, assets)).collect::<Result<_>>()?,
            origin: fingerprint(folder),
        })
    }
}

/// The assets folder of `world`: the nearest of `folders` that it is beside or inside, or else that is above it and
/// one `of_program`.
fn assets_of<'a>(world: &Path, folders: &'a [PathBuf], of_program: &[PathBuf]) -> Option<&'a PathBuf> {
    let is_its = |folder: &&PathBuf| {
        let is_beside = whole(folder).parent() == world.parent();
        is_beside || is_in(world, folder) || is_above(folder, world) && of_program.contains(folder)
    };
    folders.iter().filter(is_its).min_by_key(|folder| Reverse(whole(folder).components().count()))
}

/// Whether `file` is in `folder`, or is named by way of it.
fn is_in(file: &Path, folder: &Path) -> bool {
    file.starts_with(folder) || whole(file).starts_with(whole(folder))
}

/// Whether `folder` is beside `world`, or beside a folder that leads to it.
fn is_above(folder: &Path, world: &Path) -> bool {
    whole(folder).parent().is_some_and(|parent| world.starts_with(parent))
}
