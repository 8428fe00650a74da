//! Which screen each door leads to.

use super::super::habits::Mark;
use super::super::reader::Reader;
use super::leads::{Target, text_of};
use super::{Draft, Lead, place};
use crate::base::{Value, Vec2, loose_name};
use crate::content::MapObject;
use std::collections::BTreeMap;

/// The class of a door that was called after one of the kit's types, which it is not.
const DOORWAY: &str = "doorway";

/// A door whose other end is known.
pub(super) struct Way {
    /// The screen and the object.
    pub from: (usize, usize),
    pub to: usize,
    pub end: End,
}

/// Where on its screen a way ends.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum End {
    Object(usize),
    /// In tiles or in pixels.
    At(Vec2),
    Unsaid,
}

/// The screens, and the screen and the object of each thing, by their loose names and ids.
#[derive(Default)]
struct Index(BTreeMap<String, Vec<(usize, Option<usize>)>>);

impl Index {
    fn of(drafts: &[Draft]) -> Index {
        let mut index = Index::default();
        let mut add = |name: &str, entry| {
            if !name.is_empty() {
                index.0.entry(loose_name(name)).or_default().push(entry);
            }
        };
        for (screen, draft) in drafts.iter().enumerate() {
            [&draft.name, &draft.signs.id].into_iter().for_each(|name| add(name, (screen, None)));
            for (number, (object, note)) in draft.objects.iter().zip(&draft.signs.objects).enumerate() {
                // Tiled's ids are small numbers, which mean nothing on another map.
                let id = if note.id.parse::<u32>().is_ok() { "" } else { &note.id };
                [&*object.name, id].into_iter().for_each(|name| add(name, (screen, Some(number))));
            }
        }
        index
    }

    fn entries(&self, name: &str) -> &[(usize, Option<usize>)] {
        self.0.get(&loose_name(name)).map_or(&[], Vec::as_slice)
    }

    /// The screen that `target` names. LDtk calls levels by their numbers at first.
    fn screen(&self, target: &Target) -> Option<usize> {
        let names = [target.map.clone(), target.stem(), format!("level{}", target.map)];
        let screen = |name: &String| self.entries(name).iter().take(8).find(|entry| entry.1.is_none());
        names.iter().filter(|_| !target.map.is_empty()).find_map(screen).map(|entry| entry.0)
    }

    /// The object called `name` other than `but`, if there is only one.
    fn object(&self, name: &str, but: (usize, usize)) -> Option<(usize, usize)> {
        let all = self.entries(name).iter().filter_map(|&(screen, object)| Some((screen, object?)));
        let mut others = all.filter(|&found| found != but);
        others.next().filter(|_| others.next().is_none())
    }
}

/// Finds where the doors of `drafts` lead, and warns of those that lead nowhere.
pub(super) fn aim(reader: &mut Reader, drafts: &mut [Draft]) -> Vec<Way> {
    if drafts.iter().all(|draft| draft.signs.leads.is_empty()) {
        return Vec::new();
    }
    let (index, mut ways, mut exits, mut taken) = (Index::of(drafts), Vec::new(), Vec::new(), Vec::new());
    for (screen, draft) in drafts.iter().enumerate() {
        for lead in draft.signs.leads.iter().filter(|lead| !lead.is_teleporter) {
            let (from, object) = ((screen, lead.object), &draft.objects[lead.object]);
            let found = follow(reader, drafts, &index, screen, lead);
            if let Some((to, end)) = found {
                ways.push(Way { from, to, end });
            } else if let Some(target) = lead.targets.iter().find(|target| target.is_meant) {
                if !lead.is_broken && index.screen(target) != Some(screen) {
                    let (at, map) = (place(object.position, &draft.name), &target.map);
                    let message = format!(
                        "the door at {at} leads to the map {map:?}, which is missing; if it has another name, say \
                         links = {{ {map:?} = \"NAME\" }} in the import, or --link {:?}",
                        format!("{map}=NAME")
                    );
                    draft.warn(reader, Some(object.position), message);
                }
            } else if [&object.class, &object.name].iter().any(|name| reader.rules.of(Mark::Exit).has(name)) {
                exits.push(from);
            }
            taken.extend((found.is_some() || lead.is_meant()).then_some(from));
        }
    }
    // An exit that does not say where leads back, from a map that has one way in and no other out.
    let mut sources: Vec<Vec<usize>> = vec![Vec::new(); drafts.len()];
    ways.iter().for_each(|way| sources[way.to].push(way.from.0));
    sources.iter_mut().for_each(Vec::dedup);
    ways.iter().for_each(|way| sources[way.from.0].clear());
    for from in exits {
        if let [to] = sources[from.0][..] {
            ways.push(Way { from, to, end: End::Unsaid });
            taken.push(from);
        }
    }
    taken.into_iter().for_each(|(screen, object)| take_from_kit(reader, &mut drafts[screen].objects[object]));
    ways
}

/// The screen that `lead`, which is on `screen`, leads to, and where there.
fn follow(reader: &mut Reader, drafts: &[Draft], index: &Index, screen: usize, lead: &Lead) -> Option<(usize, End)> {
    let (rules, from) = (reader.rules.clone(), (screen, lead.object));
    let is = |(screen, object): (usize, usize), mark: Mark| {
        let object = &drafts[screen].objects[object];
        rules.of(mark).has(&object.class) || rules.of(mark).has(&object.name)
    };
    // A door may also refer to the lever that opens it.
    let is_end = |&end: &(usize, usize)| {
        let is_place = is(end, Mark::Door) || drafts[end.0].signs.objects[end.1].is_arrival;
        if end.0 == screen { lead.is_door && is_place } else { is_place || !is(end, Mark::Marker) }
    };
    if let Some((to, object)) = lead.entity.as_ref().and_then(|id| index.object(id, from)).filter(is_end) {
        return Some((to, End::Object(object)));
    }
    let named = |(number, target): (usize, &Target)| {
        Some((index.screen(target).filter(|&to| to != screen || target.has_place())?, number))
    };
    if let Some((to, number)) = lead.found.or_else(|| lead.targets.iter().enumerate().find_map(named)) {
        let target = &lead.targets[number];
        let spawn = target
            .spawn
            .as_ref()
            .and_then(|name| spawn_called(reader, &drafts[to], name, (&drafts[screen].name, lead.object)));
        let end = target.at.map(End::At).or(spawn.map(End::Object));
        if let Some(name) = target.spawn.as_ref().filter(|_| end.is_none()) {
            let position = drafts[screen].objects[lead.object].position;
            let (at, map) = (place(position, &drafts[screen].name), &drafts[to].name);
            let message = format!("the door at {at} leads to {name:?} in {map:?}, where nothing is called so");
            drafts[screen].warn(reader, Some(position), message);
        }
        return end.or((to != screen).then_some(End::Unsaid)).map(|end| (to, end));
    }
    let names = lead.spawn_names();
    let (to, object) = names.into_iter().find_map(|name| index.object(name, from).filter(is_end))?;
    Some((to, End::Object(object)))
}

/// The object of `draft` that a door means by `name`: by its own name, a property, its id or the end of its name.
/// It is the object `door` of the screen `from`.
fn spawn_called(reader: &mut Reader, draft: &Draft, name: &str, (from, door): (&str, usize)) -> Option<usize> {
    reader.shape_cells.spend(8 * draft.objects.len() as u64).ok()?;
    let (name, rules) = (loose_name(name), &reader.rules);
    let doubt = |number: usize| {
        let (object, note) = (&draft.objects[number], &draft.signs.objects[number]);
        let lead = draft.signs.leads.binary_search_by_key(&number, |lead| lead.object).map(|it| &draft.signs.leads[it]);
        // Two doors may share a number.
        let leads_back = |lead: &Lead| lead.targets.iter().any(|target| target.stem() == loose_name(from));
        let has_it = |(key, value): &(String, Value)| {
            text_of(value).is_some_and(|text| loose_name(&text) == name)
                && (note.is_arrival
                    || lead.is_ok_and(|lead| leads_back(lead) || !rules.of(Mark::SpawnProperty).has(key)))
        };
        let signs = [
            loose_name(&object.name) == name,
            object.properties.iter().any(has_it),
            loose_name(&note.id) == name,
            loose_name(&object.class) == name,
            note.is_arrival && loose_name(&object.name).ends_with(&name),
        ];
        // All kinds of things are numbered.
        let is_stray = !note.is_arrival && lead.is_err() && name.parse::<u32>().is_ok();
        let sign = signs.iter().position(|&sign| sign)? + if is_stray { signs.len() } else { 0 };
        Some((sign, !note.is_arrival, number))
    };
    (0..draft.objects.len()).filter(|&it| from != draft.name || it != door).filter_map(doubt).min().map(|best| best.2)
}

/// Keeps a door to another map from being the kit's, unless a world of ours says how it is locked.
fn take_from_kit(reader: &Reader, door: &mut MapObject) {
    if reader.is_drawn_for_us && super::says_how_it_is_locked(door) {
        let faults = reader.bad_properties(&door.class, &door.properties);
        door.properties.retain(|(key, _)| faults.iter().all(|(bad, _)| bad != key));
    } else if reader.type_named(&door.class).is_some() {
        DOORWAY.clone_into(&mut door.class);
    }
}

impl Lead {
    /// What may name a spawn point on a map that it does not name.
    pub fn spawn_names(&self) -> Vec<&str> {
        let spawn = self.targets.last().filter(|last| last.map.is_empty()).and_then(|last| last.spawn.as_deref());
        let meant: Vec<&Target> = self.targets.iter().filter(|target| target.is_meant).collect();
        let names = meant.iter().filter(|target| !target.has_place()).map(|target| target.map.as_str());
        names.chain(spawn.filter(|_| meant.is_empty())).filter(|_| self.is_door && !self.is_broken).collect()
    }
}
