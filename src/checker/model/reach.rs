//! From where a thing can be used: by touch, by hand and from afar. Each reach is the one that play goes by.

use super::floor::{Floor, Stand, beside};
use super::regions::{Features, Marks, tile_of, under};
use super::{Model, Name, Use};
use crate::base::{Direction, Rect, Vec2};
use crate::checker::RIM;
use crate::checker::grounds::Feature;
use crate::checker::placed::{Placed, Reach, Trigger};
use crate::checker::survey::Survey;
use crate::content::{Attack, Delivery, Passage, Workings, strike_point};
use crate::kit::{BOMB_OFFSET, SHOT_RADIUS};
use crate::sim::ARM;
use crate::space::{Gait, Ground};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// How much further than is sure a weapon may reach with luck, in base pixels.
const LUCK: f32 = 10.0;

/// A screen that has been divided into regions.
pub(super) struct Surroundings<'a> {
    pub survey: &'a Survey,
    pub floor: &'a Floor,
    pub marks: &'a Marks,
    pub features: &'a Features,
    pub regions: Range<usize>,
}

/// Something to use a thing with from afar.
struct Means<'a> {
    with: Option<usize>,
    /// The weapon, or else how far from the middle of their stand a role says that the player reaches.
    weapon: Result<&'a Attack, f32>,
}

impl Surroundings<'_> {
    /// Adds to `model` each use of a thing.
    pub fn add_uses(&self, thing: usize, model: &mut Model) {
        let placed = &self.survey.placed[thing];
        let counter = |item: &String| model.counter(&Name::Item(item.clone()));
        let mut near: BTreeSet<usize> =
            self.stands_by(placed, thing).into_iter().filter_map(|it| self.floor.region(it)).collect();
        // A monster that starts over water, a hole or in a wall comes to the player.
        let is_gap = |&it: &usize| self.survey.placed[it].feature == Some(Feature::Gap);
        let is_afloat = near.iter().all(|&region| model.regions[region].barriers.iter().any(is_gap));
        if placed.role.from_anywhere && placed.trigger == Trigger::Player
            || placed.is_foe && is_afloat && placed.stats.gait != Gait::Walking
        {
            near.extend(self.regions.clone());
        }
        let withs =
            placed.role.with_one_of.as_ref().map_or(vec![None], |weapons| weapons.iter().map(counter).collect());
        let by_hand =
            near.iter().flat_map(|&region| withs.iter().map(move |&with| ((region, with), (false, Vec::new()))));
        let mut ways: BTreeMap<(usize, Option<usize>), (bool, Vec<usize>)> = by_hand.collect();
        for (item, spots) in &placed.aids {
            let regions = spots.iter().filter_map(|&spot| self.floor.region_at(spot));
            ways.extend(regions.map(|region| ((region, counter(item)), (false, Vec::new()))));
        }
        let weapons = placed.strikers.iter().map(|(item, weapon)| Means { with: counter(item), weapon: Ok(weapon) });
        let others =
            placed.role.from_afar.iter().map(|(item, reach)| Means { with: counter(item), weapon: Err(*reach) });
        let all = Vec::from_iter(weapons.chain(others));
        for (means, side) in all.iter().flat_map(|means| Direction::ALL.map(|side| (means, side))) {
            for (region, past) in self.line_of_fire(thing, means, side) {
                let known = ways.entry((region, means.with)).or_insert((true, past.clone()));
                known.1 = if past.len() < known.1.len() { past } else { known.1.clone() };
            }
        }
        let is_sure = |region: usize, with: Option<usize>| {
            [None, with].iter().any(|&it| ways.get(&(region, it)).is_some_and(|way| way.1.is_empty()))
        };
        // On small tiles an arm reaches over one.
        let (arm, size) =
            (self.survey.player.radius + ARM * self.survey.scale(), self.survey.screens[placed.screen].tile_size().x);
        let is_handled = placed.trigger == Trigger::Player && placed.role.needs_hit.is_none() && !placed.role.on_touch;
        let by_arm = Some(Means { with: None, weapon: Err(arm + 1.5 * size) })
            .filter(|_| is_handled && placed.is_used_from_outside() && arm >= size);
        for means in all.iter().chain(&by_arm).filter(|_| model.things[thing].has_effect() && !placed.is_foe) {
            if model.things[thing].outputs().next().is_some()
                || model.things[thing].is_door() && !model.things[thing].is_bystander
            {
                for region in self.long_shots(thing, means, |region| is_sure(region, means.with)) {
                    model.regions[region].long_shots.push(Use {
                        with: means.with,
                        from_afar: true,
                        ..Use::plain(thing)
                    });
                }
            }
        }
        for ((region, with), (from_afar, past)) in ways {
            // To shut a door from inside its doorway is a trick, which is no step of a route and no likely blunder.
            let toggles = |flag: usize| model.things[thing].toggles.contains(&flag);
            if from_afar && model.regions[region].barriers.iter().any(|&it| model.things[it].inputs().any(toggles)) {
                model.regions[region].long_shots.push(Use { with, from_afar, ..Use::plain(thing) });
                continue;
            }
            past.iter().for_each(|&barrier| model.things[barrier].hides_a_target = true);
            let line = (!past.is_empty()).then_some(model.lines_of_fire.len());
            model.lines_of_fire.extend(line.map(|_| past));
            model.regions[region].uses.push(Use { thing, with, past: line, from_afar });
        }
    }

    /// The barriers that can fill a stand.
    fn barriers(&self, stand: Stand) -> &[usize] {
        self.marks.get(&stand).map_or(&[], |mark| &mark.0)
    }

    /// Whether the ground at a stand has a feature that `is_it` accepts.
    fn has(&self, stand: Stand, is_it: impl Fn(Feature) -> bool) -> bool {
        self.features.get(&stand).into_iter().flatten().any(|&it| self.survey.placed[it].feature.is_some_and(&is_it))
    }

    /// The stands from which `placed`, whose number is `thing`, is used by hand or by touch.
    fn stands_by(&self, placed: &Placed, thing: usize) -> Vec<Stand> {
        let (screen, floor) = (&self.survey.screens[placed.screen], self.floor);
        let around =
            |stands: Vec<Stand>| stands.into_iter().flat_map(|stand| Direction::ALL.map(|side| beside(stand, side)));
        match &placed.reach {
            _ if placed.trigger != Trigger::Player => Vec::new(),
            Reach::Circle | Reach::Nowhere => Vec::new(),
            Reach::Tile => under(screen, floor, placed),
            Reach::At(spots) => spots.iter().map(|&spot| floor.stand_at(spot)).collect(),
            Reach::Near(spots) => {
                let on_them = Vec::from_iter(spots.iter().flat_map(|&spot| floor.under(tile_of(screen, spot))));
                around(on_them.clone()).chain(on_them).collect()
            }
            _ if placed.is_used_from_outside() => {
                let own = under(screen, floor, placed);
                around(own.clone())
                    .filter(|stand| !own.contains(stand) && !self.barriers(*stand).contains(&thing))
                    .collect()
            }
            _ => {
                let reach = (placed.stats.radius + self.survey.player.radius).max(0.0);
                // A scene feels the player through walls.
                let is_met = |from: Vec2| placed.is_scene() || !screen.bare.parts(from, placed.position);
                let touches = |&stand: &Stand| {
                    let from = self.footing(stand).nearest(placed.position);
                    from.distance(placed.position) <= reach && is_met(from) || stand == floor.stand_at(placed.position)
                };
                floor
                    .near(placed.position, reach + screen.bare.cell_size().x / 2.0)
                    .map(|it| it.0)
                    .filter(touches)
                    .collect()
            }
        }
    }

    /// Where the middle of a player on `stand` can be. They come nearer to a hole than to a wall.
    fn footing(&self, stand: Stand) -> Rect {
        let is_hole = |&barrier: &usize| {
            matches!(self.survey.placed[barrier].role.workings, Workings::Hole { .. } | Workings::Hazard(_))
        };
        let [north, south, east, west] = Direction::ALL.map(|side| {
            let (slack, cell) = (self.floor.slack.dot(side.vector()).abs(), self.floor.cell.dot(side.vector()).abs());
            let barriers = self.barriers(beside(stand, side));
            if !barriers.is_empty() && barriers.iter().all(is_hole) {
                slack.max(cell / 2.0 - RIM * self.survey.scale())
            } else {
                slack
            }
        });
        Rect::new(self.floor.centre(stand) - Vec2::new(west, north), Vec2::new(west + east, north + south))
    }

    /// By how many pixels `means` fall short of `target` from `stand`. It is 0 or less if they reach.
    fn shortfall(&self, means: &Means, target: &Placed, stand: Stand) -> f32 {
        let weapon = match means.weapon {
            Ok(weapon) => weapon,
            Err(reach) => return self.floor.centre(stand).distance(target.position) - reach,
        };
        let (screen, at, scale) = (&self.survey.screens[target.screen], target.position, self.survey.scale());
        let feet = self.footing(stand).nearest(at);
        let ahead = Some(feet + feet.toward(at) * (BOMB_OFFSET * scale))
            .filter(|&it| screen.bare.fits(it, 3.0 * scale, Gait::Walking));
        let gap = |from: Vec2| {
            from.distance(if target.stats.blocking { strike_point(at, screen.tile_size(), scale, from) } else { at })
                - target.stats.radius
        };
        match weapon.delivery {
            Delivery::Swing | Delivery::Ability(Passage::None) => gap(feet) - self.survey.player.radius - weapon.range,
            Delivery::Lay => gap(ahead.unwrap_or(feet)) - weapon.range,
            _ if target.stats.blocking => {
                feet.distance(tile_of(screen, at).nearest(feet)) - SHOT_RADIUS * scale - weapon.range
            }
            _ => gap(feet) - SHOT_RADIUS * scale - weapon.range,
        }
    }

    /// The barriers other than `thing` that stop a shot at `point`, unless a wall or a fixture does.
    fn in_the_way(&self, thing: usize, point: Vec2) -> Option<impl Iterator<Item = usize> + Clone> {
        let survey = self.survey;
        let barriers = self
            .barriers(self.floor.stand_at(point))
            .iter()
            .copied()
            .filter(move |&it| it != thing && survey.placed[it].stats.blocking);
        let is_fixture = |barrier: usize| survey.placed[barrier].role.barrier == Some(crate::content::Barrier::Always);
        let is_wall = survey.screens[survey.placed[thing].screen].bare.ground(point) == Ground::Wall;
        (!is_wall && !barriers.clone().any(is_fixture)).then_some(barriers)
    }

    /// The regions to one `side` of a thing from which `means` reach it, each with the barriers in between.
    fn line_of_fire(&self, thing: usize, means: &Means, side: Direction) -> Vec<(usize, Vec<usize>)> {
        let (target, mut found, mut past) = (&self.survey.placed[thing], Vec::new(), Vec::new());
        let line =
            std::iter::successors(Some(self.floor.stand_at(target.position)), |&stand| Some(beside(stand, side)));
        let is_a_hook = means.weapon.is_ok_and(|weapon| weapon.delivery == Delivery::Ability(Passage::Grapple));
        for stand in line.take_while(|&stand| self.shortfall(means, target, stand) <= 0.0) {
            let Some(barriers) = self.in_the_way(thing, self.floor.centre(stand)) else { break };
            if is_a_hook && self.has(stand, |feature| matches!(feature, Feature::Ledge(_))) {
                break;
            }
            past.extend(barriers);
            past.dedup();
            let region = self.floor.region(stand).filter(|_| !self.has(stand, |feature| feature == Feature::Deep));
            found.extend(region.map(|region| (region, past.clone())));
        }
        found
    }

    /// The regions that are not `is_known` and from which `means` might strike a thing, at any angle and with luck.
    fn long_shots(&self, thing: usize, means: &Means, is_known: impl Fn(usize) -> bool) -> BTreeSet<usize> {
        let (target, mut found) = (&self.survey.placed[thing], BTreeSet::new());
        let (screen, step) = (&self.survey.screens[target.screen], self.floor.cell.x / 4.0);
        let corners = |area: Rect| {
            [(0.5, 0.5), (0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)]
                .map(|(x, y)| area.top_left + Vec2::new(x * area.size.x, y * area.size.y))
        };
        let flies = means.weapon.is_ok_and(|weapon| weapon.is_ranged() || weapon.is_a_load());
        // What flies strikes any part of a thing, and a blow needs sight of its middle.
        let aims = corners(tile_of(screen, target.position).grown(-self.survey.scale()));
        let aims = if flies { &aims[..] } else { &[target.position][..] };
        let is_clear = |from: Vec2, to: Vec2| {
            let steps = (from.distance(to) / step).ceil() as u32;
            screen.bare.line_is_clear(from, to, Gait::Flying)
                && (0..steps).all(|done| self.in_the_way(thing, from.lerp(to, done as f32 / steps as f32)).is_some())
        };
        let luck = LUCK * self.survey.scale();
        let reach = means.weapon.map_or_else(|reach| reach, |weapon| weapon.range + 2.0 * screen.tile_size().x + luck);
        for (stand, _) in self.floor.near(target.position, reach) {
            let Some(region) = self.floor.region(stand).filter(|it| !is_known(*it) && !found.contains(it)) else {
                continue;
            };
            let is_in_reach = self.barriers(stand).is_empty()
                && self.shortfall(means, target, stand) <= if flies { luck } else { 0.0 };
            if is_in_reach
                && corners(self.footing(stand)).into_iter().any(|from| aims.iter().any(|&to| is_clear(from, to)))
            {
                found.insert(region);
            }
        }
        found
    }
}
