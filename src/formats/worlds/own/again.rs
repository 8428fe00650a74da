//! Reading only the screens that have changed. [`super::read`] is the plain way, which this agrees with.

use super::screen::{self, Screen};
use super::source::{Fields, Source};
use super::{check_size, plan_of, read_document, read_shared};
use crate::base::{Result, Vec2};
use crate::content::ScreenPlan;
use crate::formats::toml::{Document, Node};
use crate::formats::worlds::reader::Reader;
use crate::formats::worlds::{Options, Reading};
use std::collections::BTreeMap;

/// What an earlier reading made of a screen.
struct Earlier<'d> {
    table: &'d Node,
    /// The line that its name was on.
    line: u32,
    plan: ScreenPlan,
    start: Option<Vec2>,
    places: Vec<(u32, u32)>,
}

/// Reads `document` in place of the text of the `earlier` reading.
///
/// The tiles are read, with the screen called `shown`, and the catalog and each other screen if they have changed.
/// The rest is kept as it was, which makes the reading [partial](Reading::is_partial). No picture is opened twice.
pub(crate) fn read_again(earlier: Reading, document: &Document, shown: &str, options: &Options) -> Reading {
    let Reading { path, plan, document: before, starts, object_places, mut found, files, .. } = earlier;
    let rows = plan.as_ref().map(|plan| plan.definitions.clone());
    let rows = rows.filter(|_| before.as_ref().is_some_and(|before| has_the_same_rows(before, document)));
    let tables = before.as_ref().map_or(&[][..], |before| before.root().list(&["screens"]));
    let screens = tables.iter().zip(plan.map(|plan| plan.screens).unwrap_or_default());
    let screens = screens.zip(starts.into_iter().zip(object_places));
    let screens = screens.map(|((table, plan), (start, places))| {
        let line = before.as_ref().map_or(0, |before| before.place(table.key_at).0);
        (&*table.key, Earlier { table, line, plan, start, places })
    });
    let mut earlier = BTreeMap::from_iter(screens);
    let shown = document.root().find(&["screens", shown]).or(document.root().list(&["screens"]).first());
    shown.inspect(|table| drop(earlier.remove(&*table.key)));

    let mut reader = Reader::new(&path, options);
    found.pictures.retain(|_, size| size.is_some());
    found.sprites.retain(|_, size| size.is_some());
    reader.reading.found = found;
    if let Some(rows) = rows {
        reader.adopt(rows);
        reader.has_rows = true;
        document.root().list(&["types"]).iter().for_each(|row| reader.know_type(&row.key));
    }
    let has_rows = reader.has_rows;
    // Counting a long text's words takes longer than all the rest, so that is left to a whole reading.
    let size = if earlier.is_empty() && !has_rows { check_size(document.text()) } else { Ok(()) };
    let mut kept = Vec::new();
    let mut screens = |source: &mut Source, top: Fields| {
        let (shared, now) = read_shared(source, top)?;
        let same_order = tables.iter().map(|table| &*table.key).eq(shared.names.iter().copied());
        let read = |table: &Node| match earlier.remove(&*table.key).filter(|it| it.table.says_the_same(table)) {
            None => Ok((screen::read(source, table, &shared)?, false)),
            Some(Earlier { mut plan, start, mut places, line, .. }) => {
                if !same_order {
                    source.screen = Some(plan.name.clone());
                    plan.edges = screen::read_edges(source, table.get("edges"), &shared.names);
                }
                let now = document.place(table.key_at).0;
                places.iter_mut().for_each(|place| place.0 = (place.0 + now).saturating_sub(line));
                source.reader.reading.object_places.push(places);
                Ok((Screen { plan, start: start.map(|spot| (spot, table.key_at)), at: table.key_at }, true))
            }
        };
        let (screens, are_kept): (Vec<Screen>, Vec<bool>) = now.iter().map(read).collect::<Result<_>>()?;
        // Those that are kept stand aside while the others are finished.
        let mut plan = plan_of(source, top, &shared, screens);
        for (screen, is_kept) in std::mem::take(&mut plan.screens).into_iter().zip(are_kept) {
            let (aside, fresh) = if is_kept { (Some(screen), None) } else { (None, Some(screen)) };
            kept.push(aside);
            plan.screens.extend(fresh);
        }
        Ok(plan)
    };
    let plan = size.and_then(|()| read_document(&mut reader, &path, document.clone(), &mut screens));
    let mut reading = reader.finish(plan);

    reading.is_partial = has_rows || kept.iter().any(Option::is_some);
    if let Some(plan) = reading.plan.as_mut().filter(|_| reading.is_partial) {
        let (scale, mut fresh) = (plan.screens[0].scale, std::mem::take(&mut plan.screens).into_iter());
        plan.screens = kept.into_iter().filter_map(|screen| screen.or_else(|| fresh.next())).collect();
        plan.set_scale(scale);
    }
    reading.files.extend(files);
    reading.files.sort();
    reading.files.dedup();
    reading
}

/// Whether two texts say the same, but for their screens and tiles.
fn has_the_same_rows(one: &Document, other: &Document) -> bool {
    let is_above = |table: &&Node| !["screens", "tiles", "tilesets"].contains(&&*table.key);
    let [one, other] = [one, other].map(|text| Vec::from_iter(text.root().children.iter().filter(is_above)));
    one.len() == other.len() && one.iter().zip(other).all(|(one, other)| one.says_the_same(other))
}
