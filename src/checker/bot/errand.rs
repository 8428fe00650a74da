//! One thing to try, wherever in the world it is, and the spot from which to try it.

use super::map::{Arm, Chart, Charted, STEP, Spot, Thing};
use crate::base::{Direction, StableHasher, Vec2};
use crate::sim::{Id, World};
use crate::space::Gait;

/// How much further the player walks so as not to stand on poor ground.
const DRAWBACK: u32 = 6 * STEP;

/// What is done at the end of the walk.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Deed {
    /// Touches the thing, and presses Interact.
    Use,
    Strike(Box<Arm>),
    /// Pushes the thing so many tiles.
    Push(Direction, u32),
    /// Pulls it so many tiles.
    Pull(Direction, u32),
    /// Sets all the flags that the thing waits for, one straight after another.
    Round,
    /// Pushes or pulls the thing to this position.
    Shove(Vec2),
    /// Lets the thing do its worst.
    Endure,
    /// Fights the thing, or with none all the foes of the screen.
    Fight,
    /// Stays for so many ticks.
    Wait(u64),
    /// Walks along a wall, past what may just be passed.
    Sneak,
    /// Presses anything.
    Mash,
    /// Opens the inventory, and chooses something.
    Rummage,
}

impl Deed {
    /// What it is called, before the name of its thing or its screen.
    pub fn verb(&self) -> &'static str {
        match self {
            Deed::Strike(_) => "strike",
            Deed::Push(..) | Deed::Shove(_) => "push",
            Deed::Pull(..) => "pull",
            Deed::Round => "take each step for",
            Deed::Endure => "stand on",
            Deed::Fight => "fight",
            Deed::Use => "use",
            Deed::Wait(_) | Deed::Sneak | Deed::Mash => "walk about",
            Deed::Rummage => "use the inventory",
        }
    }
}

/// How a thing is known again, also in a game that has gone a little otherwise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Target {
    pub id: Id,
    pub type_name: &'static str,
    /// Whether it was there at the start, so that its id is the same in every game.
    pub is_placed: bool,
}

/// A deed on a screen.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Errand {
    pub screen: usize,
    pub target: Option<Target>,
    pub deed: Deed,
    /// Which of the ways to do it. With 0 it is the nearest and plainest.
    pub variant: u32,
}

impl Errand {
    /// A number that is the same for all errands that differ only in their variant.
    pub fn sort(&self) -> u64 {
        let mut hasher = StableHasher::default();
        hasher.add(self.screen as u64);
        match self.target {
            Some(target) if target.is_placed => hasher.add(target.id.0),
            target => hasher.add_text(target.map_or("", |target| target.type_name)),
        }
        match &self.deed {
            Deed::Strike(arm) => hasher.add_text(&arm.item.clone().unwrap_or_else(|| arm.button.name())),
            Deed::Shove(goal) => hasher.add_vec2(*goal),
            Deed::Push(way, _) => hasher.add(10 + *way as u64),
            Deed::Pull(way, _) => hasher.add(30 + *way as u64),
            Deed::Round => hasher.add(7_u64),
            Deed::Wait(ticks) => hasher.add(20 + u64::from(*ticks > 60)),
            Deed::Use => hasher.add(1_u64),
            Deed::Endure => hasher.add(2_u64),
            Deed::Fight => hasher.add(3_u64),
            Deed::Sneak => hasher.add(4_u64),
            Deed::Mash => hasher.add(5_u64),
            Deed::Rummage => hasher.add(6_u64),
        }
        hasher.finish()
    }

    /// Its thing, if it has one and that is still there.
    pub fn thing<'c>(&self, chart: &'c Chart) -> Option<&'c Thing> {
        let (target, things) = (self.target?, &chart.room(self.screen)?.room.things);
        let alike = || things.iter().filter(|thing| thing.type_name == target.type_name);
        // What was dropped has another id in another game. It is the newest of its type, and gifts go first.
        let heir = || alike().filter(|_| !target.is_placed).max_by_key(|thing| (thing.has_gift(), thing.id()));
        alike().find(|thing| thing.id() == target.id).or_else(heir)
    }

    /// Where to go for it, if there is a way there.
    pub fn spot(&self, world: &World, chart: &Chart) -> Option<Spot> {
        let (charted, thing) = (chart.room(self.screen)?, self.thing(chart));
        let stand = match (&self.deed, thing) {
            (_, None) if self.target.is_some() => None,
            (Deed::Strike(arm), Some(thing)) => self.firing_stand(world, charted, thing, arm),
            (Deed::Round, _) => charted.entrance,
            (Deed::Push(way, _) | Deed::Pull(way, _), Some(thing)) => {
                let side = if matches!(self.deed, Deed::Pull(..)) { *way } else { way.opposite() };
                let behind = thing.at() + side.vector() * world.screens[self.screen].tile_size().x;
                Some(charted.room.stand_at(behind)).filter(|&stand| charted.cost(stand).is_some())
            }
            (Deed::Use | Deed::Shove(_) | Deed::Endure, Some(thing)) => {
                self.choose(charted, thing, charted.beside(world, thing))
            }
            (Deed::Fight, _) => self.battle_stand(charted, thing),
            _ if self.variant == 0 => charted.entrance,
            _ => {
                let will_do = |&it: &usize| charted.cost(it).is_some() && !charted.room.ways[it].is_gap();
                let stands = Vec::from_iter((0..charted.room.ways.len()).filter(will_do));
                stands.get(self.variant as usize % stands.len().max(1)).copied()
            }
        };
        stand.map(|stand| Spot { screen: self.screen, stand })
    }

    /// The nearest of `stands`. Each variant but the first prefers those on one side of `thing`.
    fn choose(&self, charted: &Charted, thing: &Thing, stands: Vec<usize>) -> Option<usize> {
        let side = |stand: usize| Direction::of(charted.room.centre(stand) - thing.at());
        let mut sides: Vec<Direction> = stands.iter().map(|&stand| side(stand)).collect();
        sides.sort_unstable();
        sides.dedup();
        let wanted = sides.get(self.variant as usize / 4 % sides.len().max(1)).filter(|_| self.variant > 0);
        let cost = |stand: usize| Some(charted.cost(stand)? + DRAWBACK * u32::from(charted.room.drawback(stand)));
        stands.into_iter().min_by_key(|&stand| (wanted.is_some_and(|&it| it != side(stand)), cost(stand)))
    }

    /// A stand from which `arm` may reach `thing`: in line with it if there is one, as keys alone would need.
    fn firing_stand(&self, world: &World, charted: &Charted, thing: &Thing, arm: &Arm) -> Option<usize> {
        let (room, terrain) = (&charted.room, &world.on(self.screen).terrain);
        let has_free_hands = |stand: &usize| !room.soil(*stand).is_deep;
        let beside = Vec::from_iter(charted.beside(world, thing).into_iter().filter(has_free_hands));
        if arm.is_short() && !beside.is_empty() {
            return self.choose(charted, thing, beside);
        }
        let sees = |&stand: &usize| {
            let from = room.centre(stand);
            // A shot is wider than a line.
            let wide = from.toward(thing.at()).perpendicular() * (3.0 * world.scale());
            [wide, -wide].iter().all(|&side| terrain.line_is_clear(from + side, thing.at() + side, Gait::Flying))
        };
        let slack =
            world.player().radius() + thing.body.radius() + if arm.is_short() { room.cell.x / 2.0 } else { 0.0 };
        let in_range = Vec::from_iter(charted.around(thing.at(), arm.range() + slack).filter(has_free_hands));
        let is_in_line = |stand: &usize| {
            let offset = room.centre(*stand) - thing.at();
            offset.x.abs().min(offset.y.abs()) < 2.0 * world.scale()
        };
        let mut stands: Vec<usize> = in_range.iter().copied().filter(is_in_line).filter(sees).collect();
        if stands.is_empty() || self.variant % 4 == 3 {
            let can_line_up = |stand: &usize| {
                let offset = room.centre(*stand) - thing.at();
                !arm.is_straight() || offset.x.abs().min(offset.y.abs()) <= room.cell.x / 2.0
            };
            stands = in_range.into_iter().filter(can_line_up).filter(sees).collect();
        }
        // At the very end of its range a weapon may fall short.
        let is_sure = |stand: &usize| room.centre(*stand).distance(thing.at()) <= arm.range() * 0.9;
        if stands.iter().any(is_sure) && self.variant % 4 != 3 {
            stands.retain(is_sure);
        }
        if self.variant % 4 >= 2 {
            return stands.get(self.variant as usize / 4 % stands.len().max(1)).copied();
        }
        self.choose(charted, thing, stands)
    }

    /// The first stand that is reached from which the player can walk nearest to `quarry`, or to the first foe.
    fn battle_stand(&self, charted: &Charted, quarry: Option<&Thing>) -> Option<usize> {
        let room = &charted.room;
        let Some(foe) = quarry.or_else(|| room.things.iter().find(|thing| thing.is_foe)) else {
            return charted.entrance;
        };
        let gap = |stand: &usize| room.centre(*stand).distance(foe.at());
        let reached = || (0..room.ways.len()).filter(|&stand| charted.cost(stand).is_some());
        let dry = || reached().filter(|&stand| room.drawback(stand) < 2);
        let joined = room.flood(dry().min_by(|a, b| gap(a).total_cmp(&gap(b)))?, false);
        dry().filter(|&stand| joined[stand]).min_by_key(|&stand| charted.cost(stand))
    }
}
