//! Every name that a world and its game mention, and where the file has it.

use super::{WorldProblem, cues, grounds};
use crate::base::loose_name;
use crate::codec::fields;
use crate::content::{Condition, GroundRow, Mention, NameKind, Names, ScreenPlan, WorldPlan};
use crate::formats::toml::{Document, Node};
use crate::formats::worlds::{Problem, Reading, Severity};
use crate::kit;
use crate::sim::{Behavior, World};
use std::collections::BTreeSet;

/// A name, and where it is written. One that comes from a default or from code has no site, and is not checked.
pub(super) struct Located {
    pub mention: Mention,
    pub site: Option<Site>,
}

/// What holds a key in a world's file.
#[derive(Clone)]
pub(super) enum Site {
    /// The table at this path.
    Table(Vec<String>),
    /// The object with this index on the screen with that one, and its type.
    Object { screen: usize, index: usize, class: String },
}

/// The names so far.
struct Gatherer<'a> {
    document: Option<&'a Document>,
    found: Vec<Located>,
}

/// All the names, and whether the game has code that has not said what it provides.
pub(super) fn gather(world: &World, reading: &Reading, plan: &WorldPlan) -> (Vec<Located>, bool) {
    let (catalog, own_code) = (&world.catalog, world.names_of_own_code());
    let (mut open, mut all) = (own_code.unknown, Gatherer { document: reading.document.as_ref(), found: Vec::new() });
    all.add(own_code, |_| None);
    for (name, item) in catalog.items.rows() {
        all.add_table(&["items", name], item.names());
    }
    for (name, weather) in &catalog.file.weathers {
        let names = Names::new().uses("sprite", NameKind::Sprite, &weather.sprite);
        all.add_table(&["weathers", name], names.uses("splash", NameKind::Sprite, &weather.splash));
    }
    for (table, name, names) in catalog.names_of_rows() {
        all.add_table(&[table, name], names);
    }
    for (name, ground) in catalog.rows::<GroundRow>().filter(|row| catalog.registry.ability(&row.1.needs).is_none()) {
        all.add_table(&["grounds", name], Names::new().uses("needs", NameKind::Item, &ground.needs));
    }
    all.add_tiles();
    for (row, _) in catalog.type_rows() {
        all.add_table(
            &["types", &row.name],
            world.defined_prototype(&row.name).as_ref().map(Behavior::names).unwrap_or_default().and(cues::names(
                world,
                &row.name,
                &[],
            )),
        );
    }
    if let Some(row) = catalog.player() {
        let names = kit::cast_player(world, row, true).map(|(player, _)| player.names()).unwrap_or_default();
        let items = row.items.iter().flatten();
        all.add_table(&["player"], items.fold(names, |names, (item, _)| names.provides("items", NameKind::Item, item)));
    }
    all.add_table(&["game"], catalog.info().map(|info| info.names()).unwrap_or_default());
    all.add_music(&[]);
    for tag in plan.screens.iter().flat_map(|screen| grounds::tags(world, &screen.floor)) {
        all.add(Names::new().provides("", NameKind::Tag, &tag), |_| None);
    }
    for (name, _) in catalog.items.rows().filter(|(_, item)| item.refill > 0) {
        all.add(Names::new().provides("", NameKind::Item, name), |_| None);
    }
    for (screen, ScreenPlan { name, objects, .. }) in plan.screens.iter().enumerate() {
        all.add_music(&["screens", name]);
        for (index, object) in objects.iter().enumerate().filter(|(_, object)| world.can_make(&object.class)) {
            let Ok(made) = world.make(&object.class, &object.properties).or_else(|_| world.make_placed(object, true))
            else {
                continue;
            };
            // Where a role leads is checked with the way there.
            let leads_to = made.role().leads_to.and_then(|(screen, _)| screen);
            let names = made.names().and(cues::names(world, &object.class, &object.properties));
            all.add(names.provides("", NameKind::Thing, object.name.trim()), |mention| {
                let written = object.properties.iter().any(|(key, _)| loose_name(key) == loose_name(&mention.key));
                let is_way = mention.kind == NameKind::Screen && leads_to.as_ref() == Some(&mention.name);
                (written && !is_way).then(|| Site::Object { screen, index, class: object.class.clone() })
            });
        }
    }
    let spawned: BTreeSet<String> =
        all.found.iter().filter(|it| it.mention.kind == NameKind::Type).map(|it| it.mention.name.clone()).collect();
    for made in spawned.iter().filter(|name| world.can_make(name)).filter_map(|name| world.make(name, &[]).ok()) {
        all.add(made.names(), |_| None);
    }
    // What the file places and the game does not know may provide anything, in the game that the file is meant for.
    open |= !reading.imported
        && plan.screens.iter().flat_map(|screen| &screen.objects).any(|it| !world.can_make(&it.class));
    (all.found, open)
}

/// The same, each with whether the file has it, for the editor's index to be held against.
#[cfg(all(test, feature = "editor"))]
pub(crate) fn all_mentions(world: &World, reading: &Reading, plan: &WorldPlan) -> Vec<(Mention, bool)> {
    gather(world, reading, plan).0.into_iter().map(|it| (it.mention, it.site.is_some())).collect()
}

impl Gatherer<'_> {
    /// Adds `names`, each at its `site`.
    fn add(&mut self, names: Names, site: impl Fn(&Mention) -> Option<Site>) {
        let named = names.mentions.into_iter().filter(|mention| !mention.name.is_empty());
        self.found.extend(named.map(|mention| Located { site: site(&mention), mention }));
    }

    /// Adds the `names` of the table at `path`. Those under a key that the file has there are checked.
    fn add_table(&mut self, path: &[&str], names: Names) {
        let table = self.document.and_then(|document| document.root().find(path));
        let site = || Site::Table(path.iter().map(|&key| key.to_owned()).collect());
        self.add(names, |mention| table?.get_loosely(&mention.key).map(|_| site()));
    }

    /// Adds the `when` of each row of `[tiles]`.
    fn add_tiles(&mut self) {
        let tiles = self.document.and_then(|document| document.root().get("tiles")?.fields()).unwrap_or_default();
        for tile in tiles {
            let when = tile.get_loosely("when").and_then(|when| fields::read::<Condition>(&when.value()).ok());
            self.add_table(&["tiles", &tile.key], when.unwrap_or_default().names("when"));
        }
    }

    /// Adds the `music` of the table at `path`.
    fn add_music(&mut self, path: &[&str]) {
        if let Some(music) = self.document.and_then(|document| document.root().find(path)?.text(&["music"])) {
            self.add_table(path, Names::new().uses("music", NameKind::Sound, music));
        }
    }
}

impl Site {
    /// The beginning of a message about its `key`.
    pub fn words(&self, key: &str) -> String {
        match self {
            Site::Table(path) => path.last().map_or(format!("{key:?}"), |table| format!("{key:?} of {table:?}")),
            Site::Object { class, .. } => format!("{key:?} of {class:?}"),
        }
    }

    /// `problem`, at the line and the spot of `mention`.
    pub fn finding(
        &self,
        reading: &Reading,
        plan: &WorldPlan,
        mention: &Mention,
        mut problem: Problem,
    ) -> WorldProblem {
        let holder =
            reading.document.as_ref().and_then(|document| Some((document, self.node(document, reading, plan)?)));
        if let Some((document, field)) =
            holder.and_then(|(document, it)| Some((document, it.get_loosely(&mention.key)?)))
        {
            let (line, column) = document.place(place_of_word(document, field, mention));
            problem.error = problem.error.at(line, column);
        }
        if let Site::Object { screen, index, .. } = *self {
            let screen = &plan.screens[screen];
            problem = problem.on(&screen.name, Some(screen.objects[index].position));
            if reading.imported {
                problem.severity = Severity::Warning;
            }
        }
        problem.into()
    }

    /// Its table in `document`.
    fn node<'d>(&self, document: &'d Document, reading: &Reading, plan: &WorldPlan) -> Option<&'d Node> {
        match self {
            Site::Table(path) => document.root().find(&path.iter().map(String::as_str).collect::<Vec<_>>()),
            Site::Object { screen, index, .. } => {
                let entities = document.root().list(&["screens", &plan.screens[*screen].name, "entities"]);
                let place = *reading.object_places.get(*screen)?.get(*index)?;
                // An entry that could not be read is no object, so an object's entry is at its index or later.
                entities.iter().skip(*index).find(|entry| document.place(entry.span.start) == place)
            }
        }
    }
}

/// Where the value of `field` has the name as a word of its own, or else where that value or its line begins.
fn place_of_word(document: &Document, field: &Node, Mention { name, line, .. }: &Mention) -> usize {
    let start = line.map_or(field.span.start, |line| document.start_of_line(field, line));
    let end = field.sections().iter().map(|section| section.end()).fold(field.span.end, usize::max);
    let text = &document.text()[start..end];
    let text = if line.is_some() { text.lines().next().unwrap_or("") } else { text };
    let is_letter = |letter: char| letter.is_alphanumeric() || letter == '_';
    let stands_alone =
        |&at: &usize| !text[..at].ends_with(is_letter) && !text[at + name.len()..].starts_with(is_letter);
    start + text.match_indices(name.as_str()).map(|(at, _)| at).find(stands_alone).unwrap_or(0)
}
