//! The ways from one stand to another that are no walk: down a ledge or a hole, over a gap, up to a post.

use super::{Arm, Exit, Room, STEP, Way, chart::across};
use crate::base::{Direction, Vec2};
use crate::content::Passage;
use crate::kit::Post;
use crate::sim::World;

/// How far inside a stand a jump must end, in base pixels.
const LANDING_MARGIN: f32 = 2.0;
/// What it costs to take an item in hand and line up, on top of the way that it goes.
const FUSS: u32 = 3 * STEP;

/// One such way.
pub(super) struct Link {
    pub from: usize,
    pub exit: Exit,
    /// The screen and the position that it ends at.
    pub to: (usize, Vec2),
    pub cost: u32,
}

impl Room {
    /// All of this room's for a player with these `arms`, in the order of the stands that they start from.
    pub(super) fn links(&self, world: &World, arms: &[Arm]) -> Vec<Link> {
        let mut links = Vec::new();
        let (leap, hook) = (Arm::best_for(arms, Passage::Leap), Arm::best_for(arms, Passage::Grapple));
        let has_any = leap.is_some() || !self.soils.is_empty();
        for from in (0..self.ways.len()).filter(|&from| has_any && self.ways[from].cost().is_some()) {
            links.extend(self.fall(world, from, from));
            for side in Direction::ALL {
                let Some(next) = self.beside(from, side) else { continue };
                if self.soil(next).ledge == Some(side) {
                    links.extend(self.hop(world, from, side));
                } else if self.ways[next].is_gap() {
                    links.extend(self.fall(world, from, next));
                    links.extend(leap.and_then(|arm| self.leap(world, from, side, arm.range())));
                }
            }
        }
        if let Some(hook) = hook {
            for post in self.things.iter().filter(|thing| world.is::<Post>(thing.id())) {
                Direction::ALL.into_iter().for_each(|side| self.grapples(world, post.at(), side, hook, &mut links));
            }
        }
        links.sort_by_key(|link| link.from);
        links
    }

    /// The stands after `from` toward `side`.
    fn line(&self, from: usize, side: Direction) -> impl Iterator<Item = usize> {
        std::iter::successors(self.beside(from, side), move |&stand| self.beside(stand, side))
    }

    /// The way down through the stand `hole`, if there is a screen below it.
    fn fall(&self, world: &World, from: usize, hole: usize) -> Option<Link> {
        let (to, at) = (self.soil(hole).below?, self.centre(hole));
        let (size, player) = (world.screens[self.screen].tile_size(), world.player_measures());
        let wanted = world.screens[to].tile_centre(Vec2::new((at.x / size.x).floor(), (at.y / size.y).floor()));
        let landing = world.on(to).terrain.nearest_fit(wanted, player.radius, player.gait)?;
        Some(Link { from, exit: Exit::Fall(at), to: (to, landing), cost: 8 * STEP })
    }

    /// The way over the ledge beside `from`, if there is room below it.
    fn hop(&self, world: &World, from: usize, side: Direction) -> Option<Link> {
        let to = match self.line(from, side).find(|&stand| self.soil(stand).ledge != Some(side)) {
            Some(below) if self.ways[below] < Way::Yielding && self.ways[below] != Way::Deck => {
                (self.screen, self.centre(below))
            }
            Some(_) => return None,
            None => across(world, self.screen, self.centre(self.line(from, side).last()?), side)?,
        };
        Some(Link { from, exit: Exit::Hop(side), to, cost: 3 * STEP })
    }

    /// The jump of `range` pixels over the gap beside `from`, if it ends on firm ground.
    fn leap(&self, world: &World, from: usize, side: Direction, range: f32) -> Option<Link> {
        let (start, half) = (self.centre(from), side.step(self.block).length() / 2.0);
        let slack = (half - world.here.terrain.half_width(world.player().radius())).max(0.0);
        let margin = LANDING_MARGIN * world.scale() - 0.01;
        let open = self.line(from, side).take_while(|&stand| self.ways[stand].is_open_above());
        let overshoot = |stand: &usize| range - self.centre(*stand).distance(start);
        let near = open.take_while(|stand| overshoot(stand) + slack + half > margin);
        let is_landing = |stand: &usize| {
            let is_walled = self.beside(*stand, side).is_some_and(|next| self.ways[next] == Way::Shut);
            self.ways[*stand].is_firm() && (overshoot(stand) - slack < half - margin || is_walled)
        };
        let to = near.filter(is_landing).min_by(|a, b| overshoot(a).abs().total_cmp(&overshoot(b).abs()))?;
        let take_off = start - side.vector() * overshoot(&to).clamp(-slack, slack);
        let cost = FUSS + (range / self.cell.x) as u32 * STEP;
        let link = Link { from, exit: Exit::Leap(side, take_off), to: (self.screen, self.centre(to)), cost };
        self.is_footing(from).then_some(link)
    }

    /// Adds each way to the post `at` from its `side` that goes over a gap.
    fn grapples(&self, world: &World, at: Vec2, side: Direction, hook: &Arm, links: &mut Vec<Link>) {
        let (tile, half) = (world.on(self.screen).tile_at(at), side.step(self.block).length() / 2.0);
        let face = tile.centre() + side.step(tile.size) / 2.0;
        let berth = self.stand_at(face + side.vector() * half);
        if !self.ways[berth].is_firm() && !matches!(self.ways[berth], Way::Harmful | Way::Portal) {
            return;
        }
        let in_range = |&stand: &usize| self.centre(stand).distance(face) < hook.range();
        let mut is_worth_it = false;
        for from in self.line(berth, side).take_while(|&stand| self.ways[stand].is_open_above()).take_while(in_range) {
            if is_worth_it && self.is_footing(from) {
                let (exit, to) = (Exit::Grapple(side.opposite()), (self.screen, self.centre(berth)));
                let cost = 2 * FUSS + (self.centre(from).distance(face) / self.cell.x) as u32 * STEP;
                links.push(Link { from, exit, to, cost });
            }
            is_worth_it |= self.ways[from].is_gap() || self.step(from, side.opposite()).is_none();
        }
    }
}
