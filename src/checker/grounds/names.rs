//! The names that a world's grounds provide, and those that they need in vain.

use crate::base::{Error, did_you_mean};
use crate::checker::WorldProblem;
use crate::checker::mentions::Site;
use crate::content::{FloorPlan, GroundRow, NameKind, Names, WorldPlan};
use crate::formats::worlds::{Problem, Reading};
use crate::sim::World;
use std::collections::BTreeMap;

/// Each ground that can be on a screen with this `floor`, with its name.
fn rows<'a>(world: &'a World, floor: &'a FloorPlan) -> impl Iterator<Item = (&'a str, &'a GroundRow)> {
    let row = |name: &'a str| Some((name, world.catalog.row::<GroundRow>(name)?));
    let laid = floor.patches.iter().filter_map(move |patch| row(&patch.ground));
    laid.flat_map(move |it| [Some(it), row(it.1.remains()).filter(|_| it.1.crumbles > 0)]).flatten()
}

/// The tags of the hits that the grounds of `floor` deal.
pub(in crate::checker) fn tags<'a>(world: &'a World, floor: &'a FloorPlan) -> impl Iterator<Item = String> {
    let tags = rows(world, floor).flat_map(|(_, row)| [&*row.tag, if row.falls { "pit" } else { "" }]);
    tags.filter(|tag| !tag.is_empty()).map(str::to_owned)
}

/// A warning for each `below` that no hole leads to, and for each ground that needs what is not among the items `given`.
/// With none of those listed, the game's code may give any.
pub(in crate::checker) fn faults(
    world: &World,
    reading: &Reading,
    plan: &WorldPlan,
    given: Option<&[&str]>,
) -> Vec<WorldProblem> {
    let (items, root) = (&world.catalog.items, reading.document.as_ref().map(|document| document.root()));
    let warning = |path: [&str; 2], key: &str, name: &str, cause: String| {
        let site = Site::Table(path.map(str::to_owned).into());
        let problem = Problem::warning(Error::new(format!("{}: {cause}", site.words(key))));
        site.finding(reading, plan, &Names::new().uses(key, NameKind::Item, name).mentions[0], problem)
    };
    let mut found = Vec::new();
    for screen in plan.screens.iter().filter(|screen| !screen.floor.below.is_empty()) {
        if !rows(world, &screen.floor).any(|(_, row)| row.falls && row.to.is_empty()) {
            let cause = "no hole leads there; give a tile of its map ground = \"hole\"".to_owned();
            found.push(warning(["screens", &screen.name], "below", &screen.floor.below, cause));
        }
    }
    let Some(given) = given else { return found };
    let laid = BTreeMap::from_iter(plan.screens.iter().flat_map(|screen| rows(world, &screen.floor)));
    for (name, GroundRow { needs, .. }) in laid.into_iter().filter(|(_, row)| !row.needs.is_empty()) {
        let keys = Vec::from_iter(items.meeting(needs));
        let cause = match keys[..] {
            _ if keys.iter().any(|key| given.contains(key)) => continue,
            [item, _, ..] => format!("nothing gives the item {item:?}, which grants {needs:?}"),
            _ => {
                let known = given.iter().copied().chain(items.grants().iter().map(|grant| &*grant.ability));
                format!("nothing gives an item that is or grants {needs:?}{}", did_you_mean(needs, known))
            }
        };
        let tiles = root.and_then(|root| root.get("tiles")?.fields()).unwrap_or_default();
        let tile = tiles.iter().find(|tile| tile.text(&["ground"]).is_some_and(|it| it.eq_ignore_ascii_case(name)));
        found.push(match tile.filter(|_| root.is_some_and(|root| root.find(&["grounds", name, "needs"]).is_none())) {
            Some(tile) => warning(["tiles", &tile.key], "ground", name, cause),
            None => warning(["grounds", name], "needs", needs, cause),
        });
    }
    found
}
