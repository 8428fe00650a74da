//! What Tiled maps and LDtk projects have in common: they become screens with walls, objects and a start.

mod advice;
mod doors;
mod doorways;
mod draft;
mod grounds;
mod leads;
mod links;
mod opening;
mod scale;
mod shape;
mod signs;
mod standing;
mod walls;

pub(super) use draft::{Draft, weight};
pub(super) use leads::{Lead, Target};
pub(super) use links::{edge, edges_between};
pub(super) use shape::Shape;
pub(super) use signs::{Role, Setting, Signs, classes_among, is_marker, says_above};
pub(super) use standing::{Stances, says_sorted};
pub(super) use walls::{Cover, Footprint, WallMaker};

use super::reader::Reader;
use crate::base::{CompactCollect, Error, Result, Value, Vec2, did_you_mean, loose_name};
use crate::content::Definitions;
use crate::content::{MapObject, ScreenPlan, WorldPlan};
use crate::draw::Scenery;
use std::collections::{BTreeMap, BTreeSet};

/// How far from the origin anything may lie, in pixels.
pub(super) const FARTHEST: f64 = (1 << 24) as f64;

/// Makes a world of `drafts`, and notes what was taken for its walls and its start.
pub(super) fn finish(reader: &mut Reader, mut drafts: Vec<Draft>) -> Result<WorldPlan> {
    if drafts.is_empty() {
        return Err(Error::new("the world has no screen: it names no map or level"));
    }
    make_names_unique(&mut drafts);
    drafts.iter_mut().for_each(Draft::settle_walls);
    let ways = doors::aim(reader, &mut drafts);
    check_objects(reader, &mut drafts);
    open_keyless_doors(reader, &mut drafts);
    let start_screen = opening::choose_screen(reader, &drafts, &ways);
    advice::check_choices(reader, &drafts);
    advice::note_walls(reader, &drafts, &drafts[start_screen]);
    reader.added_objects += drafts.iter().map(|draft| draft.signs.added_objects).sum::<usize>();
    let signs: Vec<Signs> = drafts.iter_mut().map(|draft| std::mem::take(&mut draft.signs)).collect();
    let scale = scale::choose(reader, drafts[start_screen].tile_size.max(Vec2::splat(signs[start_screen].drawn_tile)))?;
    let floors = Vec::from_iter(drafts.iter_mut().map(|draft| grounds::read(reader, draft)));
    let screen =
        |(Draft { name, size, tile_size, mut layout, walls, edges, objects, stances, tile_data, .. }, floor)| {
            let (mut walls, solid_tiles) = walls.finish();
            grounds::drain(&mut walls, &floor);
            reader.reading.solid_tiles += solid_tiles;
            stances.apply(&mut layout, &walls, tile_size);
            let scenery = Scenery::new(reader.files.folder(), layout);
            ScreenPlan {
                name,
                was: Vec::new(),
                size,
                tile_size,
                scale,
                walls,
                scenery,
                tile_data: tile_data.into(),
                floor: floor.into(),
                music: None,
                edges,
                objects,
                links: Vec::new(),
            }
        };
    let mut screens: Vec<ScreenPlan> = drafts.into_iter().zip(floors).map(screen).collect();
    let doors = doorways::lay(reader, &mut screens, &signs, &ways);
    let start = opening::choose(reader, &screens, start_screen, &signs[start_screen], &doors[start_screen]);
    Ok(WorldPlan::of(screens, start_screen, start))
}

/// Numbers the later of two screens that have one name.
fn make_names_unique(drafts: &mut [Draft]) {
    let mut uses: BTreeMap<String, u32> = BTreeMap::new();
    for draft in drafts {
        while let Some(count) = uses.get_mut(&draft.name) {
            *count += 1;
            draft.name = format!("{} {count}", draft.name);
        }
        uses.insert(draft.name.clone(), 1);
    }
}

/// Warns of each property that an entity cannot take.
fn check_objects(reader: &mut Reader, drafts: &mut [Draft]) {
    let names: BTreeMap<String, String> =
        drafts.iter().map(|d| (loose_name(&d.name), d.name.clone())).compact_collect();
    let exact: BTreeSet<String> = drafts.iter().map(|draft| draft.name.clone()).compact_collect();
    for draft in drafts {
        let mut objects = std::mem::take(&mut draft.objects);
        for object in &mut objects {
            let mut faults: Vec<String> =
                reader.bad_properties(&object.class, &object.properties).into_iter().map(|(_, why)| why).collect();
            let link = reader.link_key(&object.class);
            if let Some((key, Value::Text(to))) =
                object.properties.iter_mut().find(|(key, _)| link.as_ref() == Some(key))
                && !exact.contains(to)
            {
                // A Tiled map names another by its file.
                let file = to.rsplit(['/', '\\']).next().unwrap_or(to);
                let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
                match names.get(&loose_name(to)).or(names.get(&loose_name(stem))) {
                    Some(name) => to.clone_from(name),
                    None if reader.has_warned_enough() => {}
                    None => faults.push(format!(
                        "{key:?} of {:?}: no screen is called {to:?}{}",
                        reader.type_named(&object.class).unwrap_or(&object.class),
                        did_you_mean(to, &exact)
                    )),
                }
            }
            for why in faults {
                let message = format!("a property at {} cannot be used: {why}", place(object.position, &draft.name));
                draft.warn(reader, Some(object.position), message);
            }
        }
        draft.objects = objects;
    }
}

/// A map that was drawn for another engine may have doors and no key, which would shut the player in.
/// There a door is open, unless it says how it is locked.
fn open_keyless_doors(reader: &mut Reader, drafts: &mut [Draft]) {
    let is = |object: &MapObject, name: &str| reader.type_named(&object.class) == Some(name);
    let gives_key =
        |object: &MapObject| is(object, "key") || object.property("item").and_then(Value::as_text) == Some("key");
    // A game that has rows of its own has its map drawn for it. A theme says nothing of that.
    let rows = Definitions { foreign: Vec::new(), ui: Vec::new(), ..Definitions::clone(&reader.catalog().file) };
    if rows != Definitions::default() || drafts.iter().flat_map(|draft| &draft.objects).any(gives_key) {
        return;
    }
    let doors = drafts
        .iter_mut()
        .flat_map(|draft| &mut draft.objects)
        .filter(|object| is(object, "door") && !says_how_it_is_locked(object));
    let opened = doors.map(|door| door.properties.push(("locked".to_owned(), Value::Bool(false)))).count();
    if opened > 0 {
        reader.reading.notes.push(format!("doors: {opened} stand open, because there is no key"));
    }
}

fn says_how_it_is_locked(door: &MapObject) -> bool {
    door.properties.iter().any(|(key, _)| matches!(&*loose_name(key), "locked" | "key" | "when"))
}

fn place(position: Vec2, screen: &str) -> String {
    format!("({:.0}, {:.0}) in {screen:?}", position.x, position.y)
}
