//! Dividing each screen's floor into regions, and finding from which of them each thing can be used.

use super::floor::{Floor, Stand, beside};
use super::{Model, Name, Region, Use};
use crate::base::{Direction, Rect, Vec2};
use crate::checker::survey::{Placed, Survey};
use crate::content::Barrier;
use crate::sim::Screen;
use crate::space::{Gait, Ground};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// The barriers that can fill a stand, and the things that are touched there.
type Mark = (Vec<usize>, Vec<usize>);

/// Regions from which a thing can be used, each with the item that this takes.
type Ways = BTreeSet<(usize, Option<usize>)>;

/// One screen, divided.
pub(super) struct Divided {
    floor: Floor,
    /// The pairs of regions that lie side by side.
    pub neighbours: BTreeSet<(usize, usize)>,
    /// The things on it.
    pub things: Range<usize>,
}

impl std::ops::Deref for Divided {
    type Target = Floor;

    fn deref(&self) -> &Floor {
        &self.floor
    }
}

/// Adds the regions of all screens to `model`.
pub(super) fn divide(survey: &Survey, model: &mut Model) -> Vec<Divided> {
    let first_on = |screen: usize| survey.placed.partition_point(|placed| placed.screen < screen);
    let screens = 0..survey.screens.len();
    screens.map(|screen| divide_screen(survey, screen, first_on(screen)..first_on(screen + 1), model)).collect()
}

fn divide_screen(survey: &Survey, screen: usize, things: Range<usize>, model: &mut Model) -> Divided {
    let mut floor = Floor::new(&survey.screens[screen], survey.player);
    let marks = mark(survey, &floor, things.clone(), model);
    let first = model.regions.len();
    for (&stand, mark) in &marks {
        if floor.is_unlabelled(stand) {
            floor.fill(stand, model.regions.len(), |other| marks.get(&other) == Some(mark));
            let (barriers, touched) = mark.clone();
            model.regions.push(Region { screen, barriers, touched, ..Region::default() });
        }
    }
    for stand in floor.stands() {
        if floor.is_unlabelled(stand) {
            floor.fill(stand, model.regions.len(), |_| true);
            model.regions.push(Region { screen, ..Region::default() });
        }
    }
    let pairs = marks.keys().flat_map(|&stand| Direction::ALL.map(|side| (stand, beside(stand, side))));
    let pairs = pairs.filter_map(|(a, b)| floor.region(a).zip(floor.region(b))).filter(|(a, b)| a != b);
    let neighbours = pairs.flat_map(|(a, b)| [(a, b), (b, a)]).collect();
    for thing in things.clone() {
        if model.things[thing].has_effect() || model.things[thing].travels {
            let ways = ways_to_use(survey, &floor, &marks, thing, first..model.regions.len(), model);
            for (region, with) in long_shots(survey, &floor, &marks, thing, &ways, model) {
                model.regions[region].long_shots.push(Use { thing, with });
            }
            for (region, with) in ways {
                model.regions[region].uses.push(Use { thing, with });
            }
        }
    }
    Divided { floor, neighbours, things }
}

/// Marks the stands that a barrier fills, and those where a thing that acts on touch cannot be avoided.
fn mark(survey: &Survey, floor: &Floor, things: Range<usize>, model: &Model) -> BTreeMap<Stand, Mark> {
    let mut marks = BTreeMap::<Stand, Mark>::new();
    for index in things {
        let (placed, thing) = (&survey.placed[index], &model.things[index]);
        if thing.barrier.is_some() {
            let tile = tile_of(&survey.screens[placed.screen], placed.position);
            floor.under(tile).for_each(|stand| marks.entry(stand).or_default().0.push(index));
        }
        if !is_used_from_outside(placed) && (thing.travels || placed.role.on_touch && thing.has_effect()) {
            let unavoidable = floor.near(placed.position, reach(survey, placed)).filter(|&(_, must)| must);
            unavoidable.for_each(|(stand, _)| marks.entry(stand).or_default().1.push(index));
        }
    }
    marks
}

/// From where a thing can be used.
fn ways_to_use(
    survey: &Survey,
    floor: &Floor,
    marks: &BTreeMap<Stand, Mark>,
    thing: usize,
    regions: Range<usize>,
    model: &Model,
) -> Ways {
    let placed = &survey.placed[thing];
    let screen = &survey.screens[placed.screen];
    let barriers = |stand: Stand| marks.get(&stand).map_or(&[][..], |mark| &mark.0);
    let stands: Vec<Stand> = if is_used_from_outside(placed) {
        let around = floor
            .under(tile_of(screen, placed.position))
            .flat_map(|stand| Direction::ALL.map(|side| beside(stand, side)));
        around.filter(|&stand| !barriers(stand).contains(&thing)).collect()
    } else {
        floor.near(placed.position, reach(survey, placed)).map(|(stand, _)| stand).collect()
    };
    let mut ways: BTreeSet<_> = stands.into_iter().filter_map(|stand| Some((floor.region(stand)?, None))).collect();
    // A monster that starts over water or in a wall comes to the player.
    if placed.role.from_anywhere || placed.monster && ways.is_empty() && placed.stats.gait != Gait::Walking {
        ways.extend(regions.map(|region| (region, None)));
    }
    for (item, range) in &placed.role.from_afar {
        let with = model.counter(&Name::Item(item.clone()));
        for side in Direction::ALL {
            let line = std::iter::successors(Some(floor.stand_at(placed.position)), |&stand| Some(beside(stand, side)));
            let in_sight = line.take_while(|&stand| {
                let centre = floor.centre(stand);
                centre.distance(placed.position) <= *range && lets_a_shot_by(survey, floor, marks, thing, centre)
            });
            ways.extend(in_sight.filter_map(|stand| Some((floor.region(stand)?, with))));
        }
    }
    ways
}

/// From where, other than `ways`, a shot at any angle could strike a thing that changes a counter.
fn long_shots(
    survey: &Survey,
    floor: &Floor,
    marks: &BTreeMap<Stand, Mark>,
    thing: usize,
    ways: &Ways,
    model: &Model,
) -> Ways {
    let (placed, mut found) = (&survey.placed[thing], Ways::new());
    let step = survey.screens[placed.screen].bare.cell_size().x / 2.0;
    for (item, range) in placed.role.from_afar.iter().filter(|_| model.things[thing].outputs().next().is_some()) {
        let with = model.counter(&Name::Item(item.clone()));
        for (stand, _) in floor.near(placed.position, *range) {
            let Some(region) = floor.region(stand) else { continue };
            let is_known = [None, with].iter().any(|&with| ways.contains(&(region, with)));
            let steps = (floor.centre(stand).distance(placed.position) / step).ceil() as u32;
            let mut line = (0..steps).map(|done| floor.centre(stand).lerp(placed.position, done as f32 / steps as f32));
            if !is_known
                && !found.contains(&(region, with))
                && line.all(|point| lets_a_shot_by(survey, floor, marks, thing, point))
            {
                found.insert((region, with));
            }
        }
    }
    found
}

/// Whether a shot at `thing` flies on at `point`.
fn lets_a_shot_by(survey: &Survey, floor: &Floor, marks: &BTreeMap<Stand, Mark>, thing: usize, point: Vec2) -> bool {
    let mut barriers = marks.get(&floor.stand_at(point)).into_iter().flat_map(|mark| &mark.0);
    survey.screens[survey.placed[thing].screen].bare.ground(point) != Ground::Wall
        && barriers.all(|&other| other == thing || !survey.placed[other].stats.blocking)
}

/// Whether a thing fills its tile when it is used.
fn is_used_from_outside(placed: &Placed) -> bool {
    matches!(placed.role.barrier, Some(Barrier::Always | Barrier::UntilUsed))
}

/// How near the player's centre must come to a thing's to touch it.
fn reach(survey: &Survey, placed: &Placed) -> f32 {
    (placed.stats.radius + survey.player.radius).max(0.0)
}

/// The tile that holds `point`.
pub(super) fn tile_of(screen: &Screen, point: Vec2) -> Rect {
    let size = screen.tile_size();
    Rect::new(Vec2::new((point.x / size.x).floor() * size.x, (point.y / size.y).floor() * size.y), size)
}
