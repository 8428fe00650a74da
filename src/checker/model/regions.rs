//! Dividing each screen's floor into regions, and noting from which of them each thing can be used.

use super::floor::{Floor, Stand, beside};
use super::reach::Surroundings;
use super::{Model, Region};
use crate::base::{Direction, Rect, Vec2};
use crate::checker::grounds::Feature;
use crate::checker::placed::{Placed, Reach, Trigger};
use crate::checker::survey::Survey;
use crate::sim::Screen;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// For some stands, the barriers that can fill them and the things that are touched there.
pub(super) type Marks = BTreeMap<Stand, (Vec<usize>, Vec<usize>)>;

/// For some stands, some things of the ground.
pub(super) type Features = BTreeMap<Stand, Vec<usize>>;

/// One screen, divided.
pub(super) struct Divided {
    floor: Floor,
    /// The pairs of regions that lie side by side.
    pub neighbours: BTreeSet<(usize, usize)>,
    /// The things on it.
    pub things: Range<usize>,
    /// For some stands, the things of the ground there that fill nothing.
    pub features: Features,
    /// The stands that cannot be left toward every side, and their regions. Each has one of its own.
    pub belts: BTreeSet<Stand>,
    pub carried: BTreeSet<usize>,
    marks: Marks,
}

impl Divided {
    /// Whether a stand is on the screen, and is anything but plain floor.
    pub fn may_be_a_gap(&self, stand: Stand) -> bool {
        self.has(stand) && (self.region(stand).is_none() || self.marks.contains_key(&stand))
    }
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
    let (mut marks, features) = (mark(survey, &floor, things.clone(), model), features(survey, &floor, things.clone()));
    let is_belt = |&thing: &usize| matches!(survey.placed[thing].feature, Some(Feature::Belt(_)));
    let belts = BTreeSet::from_iter(features.iter().filter(|(_, things)| things.iter().any(is_belt)).map(|it| *it.0));
    belts.iter().for_each(|&stand| _ = marks.entry(stand).or_default());
    let first = model.regions.len();
    for (&stand, mark) in &marks {
        if floor.is_unlabelled(stand) {
            let is_alike =
                |other| marks.get(&other) == Some(mark) && !belts.contains(&other) && !belts.contains(&stand);
            floor.fill(stand, model.regions.len(), |other| other == stand || is_alike(other));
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
    let neighbours: BTreeSet<(usize, usize)> = pairs.flat_map(|(a, b)| [(a, b), (b, a)]).collect();
    for thing in things.clone() {
        let around = Surroundings {
            survey,
            floor: &floor,
            marks: &marks,
            features: &features,
            regions: first..model.regions.len(),
        };
        if model.things[thing].has_effect() || model.things[thing].travels {
            around.add_uses(thing, model);
        }
        model.things[thing].walk =
            survey.placed[thing].walk.and_then(|to| end_of_walk(&survey.screens[screen], &floor, to));
    }
    if model.things[things.clone()].iter().any(|thing| thing.walk.is_some()) {
        neighbours.iter().for_each(|&(from, to)| model.regions[from].neighbours.push(to));
    }
    let carried = belts.iter().filter_map(|&stand| floor.region(stand)).collect();
    Divided { floor, neighbours, things, features, belts, carried, marks }
}

/// The stands of those `things` that are of the ground, fill nothing, and matter where they lie.
fn features(survey: &Survey, floor: &Floor, things: Range<usize>) -> Features {
    let mut features = Features::new();
    for (thing, placed) in things.map(|thing| (thing, &survey.placed[thing])) {
        if let Some(Feature::Ledge(_) | Feature::Belt(_) | Feature::Drop(_) | Feature::Deep) = placed.feature {
            let stands = under(&survey.screens[placed.screen], floor, placed);
            stands.into_iter().for_each(|stand| features.entry(stand).or_default().push(thing));
        }
    }
    features
}

/// The region to which a scene walks a player whom it sends `to`, and the side that it then leads off.
fn end_of_walk(screen: &Screen, floor: &Floor, to: Vec2) -> Option<(usize, Option<Direction>)> {
    let last = to.max(screen.tile_size() / 2.0).min(screen.size() - screen.tile_size() / 2.0);
    Some((floor.region_at(last)?, (last != to).then(|| Direction::of(to - last))))
}

/// Marks the stands that a barrier fills, and those where a thing that acts on touch cannot be avoided.
fn mark(survey: &Survey, floor: &Floor, things: Range<usize>, model: &Model) -> Marks {
    let mut marks = Marks::new();
    for index in things {
        let (placed, thing) = (&survey.placed[index], &model.things[index]);
        let screen = &survey.screens[placed.screen];
        let is_met = |stand: Stand| placed.is_scene() || !screen.bare.parts(floor.centre(stand), placed.position);
        let unavoidable = |reach: f32| {
            floor.near(placed.position, reach).filter(|&(stand, must)| must && is_met(stand)).map(|it| it.0)
        };
        let reach = placed.stats.radius + survey.player.radius;
        if thing.barrier.is_some() && placed.reach != Reach::Nowhere {
            let filled =
                if placed.reach == Reach::Circle { unavoidable(reach).collect() } else { under(screen, floor, placed) };
            filled.into_iter().for_each(|stand| marks.entry(stand).or_default().0.push(index));
        }
        let acts = thing.travels || placed.role.on_touch && thing.has_effect();
        let touched = match placed.reach {
            _ if !acts || placed.trigger == Trigger::Sequel => Vec::new(),
            Reach::Tile => under(screen, floor, placed),
            Reach::Usual if placed.is_used_from_outside() => Vec::new(),
            // A teleporter must be underfoot.
            Reach::Usual if thing.travels => {
                unavoidable(placed.stats.radius + screen.bare.half_width(survey.player.radius)).collect()
            }
            Reach::Usual => unavoidable(reach).collect(),
            _ => Vec::new(),
        };
        touched.into_iter().for_each(|stand| marks.entry(stand).or_default().1.push(index));
    }
    marks
}

/// The stands that overlap a tile of `placed`.
pub(super) fn under(screen: &Screen, floor: &Floor, placed: &Placed) -> Vec<Stand> {
    let stands: BTreeSet<Stand> = placed.areas(screen).flat_map(|area| floor.under(area)).collect();
    stands.into_iter().collect()
}

/// The tile that holds `point`.
pub(super) fn tile_of(screen: &Screen, point: Vec2) -> Rect {
    let size = screen.tile_size();
    Rect::new(Vec2::new((point.x / size.x).floor() * size.x, (point.y / size.y).floor() * size.y), size)
}
