//! Says what was taken for walls, and how to choose where that looks wrong.

use super::super::habits::Mark;
use super::super::names::Names;
use super::super::reader::Reader;
use super::super::{ImportRules, Problem};
use super::Draft;
use super::signs::LayerNote;
use crate::base::{CompactCollect, Error, did_you_mean};
use std::collections::BTreeSet;

/// With walls on less than this share of its tiles, a screen may have walls that were not understood.
const FEW: f32 = 0.05;
/// How many marks and how many likely layers are listed.
const MOST_MARKS: usize = 20;
const MOST_LAYERS: usize = 5;

/// Notes what marks the walls of `drafts`. Warns if the one where the game begins, `first`, has none or few.
pub(super) fn note_walls(reader: &mut Reader, drafts: &[Draft], first: &Draft) {
    let marks: BTreeSet<&str> = drafts.iter().flat_map(|draft| &draft.wall_marks).map(String::as_str).compact_collect();
    let mut listed: Vec<&str> = marks.iter().copied().take(MOST_MARKS).collect();
    listed.extend((marks.len() > MOST_MARKS).then_some("and more").or(marks.is_empty().then_some("none")));
    reader.reading.notes.push(format!("walls: {}", listed.join(", ")));
    let (solid, tiles) = (first.walls.solid_tiles(), first.grid[0] as usize * first.grid[1] as usize);
    let likely = likely_layers(&reader.rules, first, solid, tiles);
    let is_guess = reader.rules.habits() && !reader.rules.of(Mark::WallLayer).is_chosen;
    let found = if marks.is_empty() {
        "found no walls, so the player can walk anywhere; to have some, name a layer \"Collisions\", \
         or give tiles the property \"collides\""
            .to_owned()
    } else if is_guess && (solid as f32) < FEW * tiles as f32 && !likely.is_empty() {
        format!("found walls on only {solid} of the {tiles} tiles of {:?}", first.name)
    } else {
        return;
    };
    let choice = likely.first().map_or(String::new(), |best| {
        let all = likely.iter().map(|name| format!("{name:?}")).collect::<Vec<_>>().join(", ");
        let file = reader.path.file_name().unwrap_or_default().to_string_lossy();
        format!(
            "; likely layers: {all}; choose one with --walls {best:?}, \
             or in a world file with import = {{ file = {file:?}, walls = [{best:?}] }}"
        )
    });
    reader.report(Problem::warning(Error::new(found + &choice)));
}

/// The layers of `draft` that would add the most likely walls to the `solid` ones among its `tiles`, the best first.
fn likely_layers<'d>(rules: &ImportRules, draft: &'d Draft, solid: usize, tiles: usize) -> Vec<&'d str> {
    let usual = ImportRules::new().with_habits(true);
    let is = |layer: &LayerNote, marks: &[Mark]| marks.iter().any(|&mark| usual.of(mark).has(&layer.name));
    let may_be = |layer: &&LayerNote| {
        let is_taken =
            rules.of(Mark::WallLayer).has(&layer.name) || is(layer, &[Mark::Door, Mark::Arrival, Mark::Marker]);
        layer.tiles > 3 * solid && 10 * layer.tiles < 9 * tiles && !is_taken
    };
    let mut layers: Vec<&LayerNote> = draft.signs.layers.iter().filter(may_be).collect();
    let mut likely = Vec::new();
    let likelihood = |layer: &LayerNote| {
        let is_other = is(layer, &[Mark::AboveLayer, Mark::FloorValue]);
        let is_named = is(layer, &[Mark::WallLayer, Mark::PicturedWalls, Mark::Obstacle]);
        (is_named, !is_other, layer.is_unseen, 2 * layer.tiles < tiles, layer.tiles)
    };
    while let Some(best) = layers.iter().copied().max_by_key(|it| likelihood(it)).filter(|_| likely.len() < MOST_LAYERS)
    {
        layers.retain(|layer| layer.name != best.name);
        likely.push(best.name.as_str());
    }
    likely
}

/// Warns of each layer that the user named and that none of `drafts` has.
pub(super) fn check_choices(reader: &mut Reader, drafts: &[Draft]) {
    let layers: BTreeSet<&str> =
        drafts.iter().flat_map(|it| &it.signs.layers).map(|layer| &*layer.name).compact_collect();
    let rules = reader.rules.clone();
    for (key, mark) in [("walls", Mark::WallLayer), ("above", Mark::AboveLayer)] {
        for name in
            rules.of(mark).plain().iter().filter(|_| rules.of(mark).is_chosen && rules.habits()).take(MOST_MARKS)
        {
            let wanted = Names::new([name]);
            if !layers.iter().any(|layer| wanted.has(layer)) {
                let message = format!("{key}: no layer is called {name:?}{}", did_you_mean(name, &layers));
                reader.report(Problem::warning(Error::new(message)));
            }
        }
    }
}
