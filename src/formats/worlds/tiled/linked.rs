//! Finds and reads the maps that doors lead to.

use super::super::habits::Mark;
use super::super::import::{Draft, Lead, Target};
use super::super::{Problem, Severity};
use super::Importer;
use crate::base::{Error, loose_name, name_words};
use crate::formats::assets::files;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// The most maps that a world takes in by doors, and the most broken ones that it tries.
const MOST_MAPS: usize = 1024;
const MOST_BROKEN: usize = 16;
/// The most folders that are looked into for a map, and the most files that are searched for a spawn point.
const MOST_SEARCHED: usize = 256;

/// What is known of the files that may be maps.
#[derive(Default)]
struct Atlas {
    /// The screen of each file that was read, or none if it is broken.
    screens: BTreeMap<PathBuf, Option<usize>>,
    broken: usize,
    /// For a folder, the files in or near it by their loose stems, the nearest first.
    folders: BTreeMap<PathBuf, BTreeMap<String, Vec<PathBuf>>>,
    /// For a folder, its files by each loose name that they give to something.
    names: BTreeMap<PathBuf, BTreeMap<String, Vec<PathBuf>>>,
}

impl Importer<'_, '_> {
    /// Adds to `drafts` every map that their doors lead to, and those that the doors of these do.
    pub fn read_linked(&mut self, drafts: &mut Vec<Draft>) {
        let mut atlas = Atlas::default();
        for (screen, draft) in drafts.iter().enumerate() {
            atlas.screens.insert(real(&draft.path), Some(screen));
        }
        let mut screen = 0;
        while let Some(draft) = drafts.get_mut(screen) {
            let (mut leads, holder) = (std::mem::take(&mut draft.signs.leads), draft.path.clone());
            leads.iter_mut().for_each(|lead| self.follow(&mut atlas, drafts, (screen, &holder), lead));
            drafts[screen].signs.leads = leads;
            screen += 1;
        }
    }

    /// Reads the map that `lead` names, which is on `screen`, whose file is `holder`.
    fn follow(
        &mut self,
        atlas: &mut Atlas,
        drafts: &mut Vec<Draft>,
        (screen, holder): (usize, &Path),
        lead: &mut Lead,
    ) {
        for (number, target) in lead.targets.iter().enumerate() {
            let Some(file) = self.file_for(atlas, holder, target) else { continue };
            match self.screen_of(atlas, drafts, &file) {
                Some(to) if to == screen && !target.has_place() => continue,
                Some(to) => lead.found = Some((to, number)),
                None => lead.is_broken = true,
            }
            return;
        }
        for name in lead.spawn_names() {
            let is_here = drafts[screen].objects.iter().take(MOST_MAPS).any(|object| object.name == name);
            if let Some(file) = (!is_here).then(|| self.file_with(atlas, holder, name)).flatten() {
                self.screen_of(atlas, drafts, &file);
            }
        }
    }

    /// The screen of the map in `file`, which is read if it has not been. One that cannot be is a warning.
    fn screen_of(&mut self, atlas: &mut Atlas, drafts: &mut Vec<Draft>, file: &Path) -> Option<usize> {
        if let Some(&known) = atlas.screens.get(&real(file)) {
            return known;
        }
        if drafts.len() >= MOST_MAPS || atlas.broken >= MOST_BROKEN {
            let limits = format!("{MOST_MAPS} maps, of which {MOST_BROKEN} may be broken");
            self.reader.report(Problem::warning(Error::new(format!("some doors lead nowhere: the limit is {limits}"))));
            return None;
        }
        let (budgets, first) = (self.reader.budgets().map(|budget| *budget), self.reader.reading.problems.len());
        let map = self.open(file, "map", |importer, root| importer.read_map(file, root));
        // What is wrong with it does not fail the map that was asked for.
        self.reader.reading.problems[first..].iter_mut().for_each(|problem| problem.severity = Severity::Warning);
        let screen = map.is_ok().then_some(drafts.len());
        match map {
            Ok(mut map) => {
                map.draft.signs.is_linked = true;
                drafts.push(map.draft);
            }
            Err(error) => {
                self.reader.budgets().into_iter().zip(budgets).for_each(|(budget, before)| *budget = before);
                let name = self.reader.files.name_from_world(file);
                self.reader.report(Problem::warning(Error::new(format!("doors to {name:?} lead nowhere: {error}"))));
                atlas.broken += 1;
            }
        }
        atlas.screens.insert(real(file), screen);
        screen
    }

    /// The file that `target` names in the map `holder`: where its path says, or else the nearest of that name.
    fn file_for(&mut self, atlas: &mut Atlas, holder: &Path, target: &Target) -> Option<PathBuf> {
        let stem = Some(target.stem()).filter(|stem| !stem.is_empty())?;
        let files = &self.reader.files;
        let mut words = name_words(&target.map);
        let is_scene =
            target.is_meant && words.pop().is_some_and(|last| self.reader.rules.of(Mark::SceneWord).has(&last));
        let scene = Some(words.concat()).filter(|name| is_scene && name.len() > 3);
        let written = target.map.replace('\\', "/");
        for folder in written.rfind('/').map(|end| &written[..=end]).into_iter().chain(["*"]) {
            let key = files.find(holder, folder);
            if atlas.folders.len() >= 4 * MOST_SEARCHED && !atlas.folders.contains_key(&key) {
                continue;
            }
            let stems = atlas.folders.entry(key).or_insert_with(|| {
                let mut stems: BTreeMap<String, Vec<PathBuf>> = BTreeMap::new();
                let all = match folder {
                    "*" => files.names_around(holder, MOST_SEARCHED),
                    _ => files.names_in(holder, folder),
                };
                for file in all.iter().map(|name| files.find(holder, name)).filter(|file| may_be_map(file)) {
                    let stem = loose_name(&file.file_stem().unwrap_or_default().to_string_lossy());
                    stems.entry(stem).or_default().push(file);
                }
                stems
            });
            // A game may keep each map both as it is drawn and as it is exported.
            let is_named =
                |file: &Path| file.file_name().is_some_and(|name| target.map.ends_with(&*name.to_string_lossy()));
            let doubt = |file: &&PathBuf| {
                let is_far = file.parent() != holder.parent();
                (
                    is_far,
                    !atlas.screens.contains_key(&real(file)),
                    !is_named(file),
                    file.extension() != holder.extension(),
                )
            };
            let is_data = |file: &&PathBuf| is_json(file) && !is_json(holder) && !target.is_meant;
            // Code may call the map `cave-2.json` its `CaveScene`.
            let mut alike =
                scene.iter().flat_map(|it| stems.range(it.clone()..).take_while(move |(stem, _)| stem.starts_with(it)));
            let only = || alike.next().filter(|_| alike.next().is_none()).map(|(_, files)| files);
            if let Some(file) =
                stems.get(&stem).or_else(only).and_then(|all| all.iter().filter(|it| !is_data(it)).min_by_key(doubt))
            {
                return Some(file.clone());
            }
        }
        None
    }

    /// The one map beside `holder` that gives something the `name`.
    fn file_with(&mut self, atlas: &mut Atlas, holder: &Path, name: &str) -> Option<PathBuf> {
        let files = &mut self.reader.files;
        let names = atlas.names.entry(holder.with_file_name("")).or_insert_with(|| {
            let mut names: BTreeMap<String, Vec<PathBuf>> = BTreeMap::new();
            let alike = Vec::from_iter(files.names_in(holder, "").iter().map(|name| files.find(holder, name)));
            for file in alike.into_iter().filter(|file| file.extension() == holder.extension()).take(MOST_SEARCHED) {
                let text = files.text(&file).unwrap_or_default();
                // Only the one that is chosen is parsed. Both spellings put a name in the quotes after `name`.
                for after in text.split(if text.trim_start().starts_with('<') { " name=" } else { "\"name\":" }).skip(1)
                {
                    let Some(name) = after.split('"').nth(1).filter(|name| name.len() < 100) else { continue };
                    let holders = names.entry(loose_name(name)).or_default();
                    holders.extend((holders.last() != Some(&file)).then(|| file.clone()));
                }
            }
            names
        });
        let [file] = &names.get(&loose_name(name))?[..] else { return None };
        Some(file.clone())
    }
}

/// The one spelling of the path of `file`, whichever way led to it.
fn real(file: &Path) -> PathBuf {
    files::canonical(file).unwrap_or_else(|| file.to_owned())
}

fn is_json(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"))
}

fn may_be_map(file: &Path) -> bool {
    is_json(file) || file.extension().is_some_and(|it| it.eq_ignore_ascii_case("tmx") || it.eq_ignore_ascii_case("tmj"))
}
