//! Grounds, platforms and the abilities that cross gaps, as things of a survey.
//!
//! Cells that are alike make one thing for each way in which they bear on the player. Its role says when they do.

mod names;
mod stack;
mod tracks;

pub(super) use names::{faults, tags};

use super::placed::{Placed, Reach};
use super::survey::Survey;
use crate::base::{Direction, Rect, Vec2};
use crate::content::{Barrier, Grant, Passage, Role, Trigger, Workings};
use crate::sim::{Screen, World};
use crate::space::{Gait, Ground};
use stack::Stack;
use std::collections::BTreeMap;
use std::sync::Arc;

/// What a thing of the ground is. Those from `Ledge` on fill no tile, and work while their needs are met.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Feature {
    /// It stops one who walks, and nothing that flies.
    Gap,
    /// It stops all.
    Wall,
    /// It hurts.
    Harm,
    /// It is hopped over toward this side.
    Ledge(Direction),
    /// It carries the player along, but they can leave it toward this side.
    Belt(Direction),
    /// It drops the player to the screen with this index.
    Drop(usize),
    /// The player swims in it, and so has no hand free.
    Deep,
    /// A walk on it takes so many times as long, at worst.
    Pace(f32),
    /// Anywhere on its screen, the player can leap so many pixels.
    Leap(f32),
    /// Or be pulled to a post from so far.
    Grapple(f32),
}

/// What makes cells alike: the patches that can be there from the top down, whether they are water beneath those, and
/// the platforms that pass, each with whether it is there while it stands still.
type Likeness = (Vec<usize>, bool, Vec<(usize, bool)>);

impl Survey {
    /// Adds the things of each screen's ground. Water that a platform crosses becomes one of those.
    pub(super) fn lay_grounds(&mut self, world: &World) {
        let is_crossing = |grant: &&Grant| matches!(grant.tuning.passage, Passage::Leap | Passage::Grapple);
        let crossings = Vec::from_iter(world.catalog.items.grants().iter().filter(is_crossing));
        let mut on_screen = vec![Vec::new(); self.screens.len()];
        self.placed.iter().for_each(|placed| on_screen[placed.screen].push(placed));
        let (mut laid, mut bridged) = (Vec::new(), Vec::new());
        for (index, things) in on_screen.iter().enumerate() {
            let (screen, decks) = (&self.screens[index], tracks::of(&self.screens[index], things));
            for (likeness, cells) in alike(screen, &decks).into_iter().filter(|_| self.player.gait != Gait::Ghostly) {
                bridged.extend(cells.iter().filter(|_| likeness.1).map(|&at| (index, at)));
                laid.extend(Stack::new(self, world, index, things, &likeness).things(&cells));
            }
            let has_post = things.iter().any(|it| matches!(it.role.workings, Workings::Post));
            for grant in crossings.iter().filter(|grant| grant.tuning.passage == Passage::Leap || has_post) {
                laid.extend((self.player.gait == Gait::Walking).then(|| self.crossing(index, grant)));
            }
        }
        self.placed.append(&mut laid);
        for (index, at) in bridged {
            let bare = &mut Arc::make_mut(&mut self.screens)[index].bare;
            bare.bridge(Rect::around(at, bare.cell_size()));
        }
    }

    /// The thing that stands for the use of a leap or a grapple on a screen.
    fn crossing(&self, screen: usize, Grant { item, tuning, .. }: &Grant) -> Placed {
        let (range, role) = (tuning.range * self.scale(), Role::new().needs_item(item, 1));
        let (class, feature) = match tuning.passage {
            Passage::Leap => ("gap", Feature::Leap(range)),
            _ => ("way to a post", Feature::Grapple(range)),
        };
        let ammo = self.items.attack(item).and_then(|attack| self.items.price(attack));
        let role = ammo.into_iter().fold(role, |role, ammo| role.assuming(&format!("the player has {ammo} left")));
        Placed::of_ground(class, feature, (screen, &[self.screens[screen].size() / 2.0]), role)
    }

    /// Whether the player may be able to get over the gaps of a screen other than on foot.
    pub(super) fn may_cross_gaps(&self, screen: usize) -> bool {
        self.on(screen).iter().any(|it| matches!(it.feature, Some(Feature::Leap(_) | Feature::Grapple(_))))
    }

    /// The items that grant an ability with this `passage`.
    pub(super) fn granting(&self, passage: Passage) -> Vec<String> {
        let grants = self.items.grants().iter().filter(|grant| grant.tuning.passage == passage);
        grants.map(|grant| grant.item.clone()).collect()
    }

    /// The most speed that the player may have, if only for a moment, on foot or where they swim.
    fn top_speed(&self, swims: bool) -> f32 {
        let boots: f32 = self.items.rows().map(|(_, row)| row.speed_bonus.max(0.0)).sum();
        let bursts = self
            .items
            .grants()
            .iter()
            .map(|grant| &grant.tuning)
            .filter(|it| it.passage == Passage::None && (swims || it.trigger == Trigger::InHand));
        bursts.map(|it| it.speed * self.scale()).fold(self.player.speed + boots * self.scale(), f32::max)
    }
}

/// The middles of the cells of `screen` that are more than its bare walls say. `decks` is what [`tracks::of`] gives.
fn alike(screen: &Screen, decks: &tracks::Decks) -> BTreeMap<Likeness, Vec<Vec2>> {
    let (plan, mut found) = (&screen.plan.floor, BTreeMap::<Likeness, Vec<Vec2>>::new());
    if plan.is_empty() && decks.is_empty() {
        return found;
    }
    for at in screen.bare.centres() {
        let (ground, passing) = (screen.bare.ground(at), decks.get(&screen.bare.cell_of(at)));
        let patches = Vec::from_iter(plan.at(at).map(|(index, _)| index));
        if ground == Ground::Floor && !patches.is_empty() || ground == Ground::Water && passing.is_some() {
            let likeness = (patches, ground == Ground::Water, passing.cloned().unwrap_or_default());
            found.entry(likeness).or_default().push(at);
        }
    }
    found
}

impl Placed {
    /// A thing of the ground that lies on these cells of a screen, and is open or works while the needs of `role` are met.
    fn of_ground(class: &str, feature: Feature, (screen, cells): (usize, &[Vec2]), role: Role) -> Placed {
        let barrier = role.barrier.or((feature != Feature::Harm).then_some(Barrier::WhileNeedsUnmet));
        let mut placed = Placed::spawned(class.replace('_', " "), (screen, cells[0]), Role { barrier, ..role });
        if !matches!(feature, Feature::Gap | Feature::Wall | Feature::Harm) {
            placed.reach = Reach::Nowhere;
        }
        placed.stats.blocking = feature == Feature::Wall;
        Placed { feature: Some(feature), leaves: cells[1..].to_vec(), ..placed }
    }

    /// Whether one who leaps or is pulled along passes over it, whatever it does to one who walks.
    pub(super) fn is_low(&self) -> bool {
        match &self.role.workings {
            Workings::Hole { .. } => true,
            Workings::Hazard(hazard) => hazard.is_floor,
            _ => self.feature == Some(Feature::Gap),
        }
    }
}
