//! All that happens by itself once the player has done something: doors latch, and scenes play.

use super::{Guard, Link, Model, State, Way};
use crate::checker::placed::Trigger;
use std::collections::{BTreeMap, VecDeque};

/// After this many things have acted in turn, and a few more for each thing of the world, they are taken to go in circles.
const MOST_REACTIONS: usize = 1000;

/// A run of things that set each other off.
struct Reaction<'a> {
    model: &'a Model,
    state: &'a mut State,
    /// The things that may be ready to act.
    stirred: VecDeque<usize>,
    /// Is told of each thing that acts.
    used: &'a mut dyn FnMut(usize),
}

impl Model {
    /// Fills in `unasked` and `watchers` for so many `screens`.
    pub(super) fn list_the_unasked(&mut self, screens: usize) {
        (self.unasked, self.watchers) = (vec![Vec::new(); screens], vec![Vec::new(); self.counters.len()]);
        for (index, thing) in self.things.iter().enumerate() {
            if [Trigger::Latch, Trigger::Scene, Trigger::Arrival].contains(&thing.trigger) && thing.has_effect() {
                self.unasked[thing.screen].push(index);
                // One that can act again also waits for its work to be undone.
                let undone = thing.outputs().filter(|_| thing.repeatable);
                thing.inputs().chain(undone).for_each(|counter| self.watchers[counter].push(index));
            }
        }
    }

    /// The things that act by themselves on a screen, with or without the player's touch.
    pub fn unasked_on(&self, screen: usize) -> &[usize] {
        &self.unasked[screen]
    }

    /// This, with the player in the region `start`, after all that they cannot prevent there.
    pub(super) fn begun(mut self, start: usize) -> Model {
        let (mut state, mut opening) = (State { at: start, ..self.start.clone() }, Vec::new());
        let stirred = self.unasked[self.regions[start].screen].iter().copied().collect();
        Reaction { model: &self, state: &mut state, stirred, used: &mut |thing| opening.push(thing) }.run();
        (self.start, self.opening) = (state, opening);
        self
    }

    /// Uses a thing that can be used, and tells `used` of it and of each thing that this sets off.
    pub fn act(&self, state: &mut State, thing: usize, used: &mut dyn FnMut(usize)) {
        let mut reaction = Reaction { model: self, state, stirred: VecDeque::new(), used };
        if reaction.state.scripts.pop().is_some() {
            reaction.stirred.extend(&self.unasked[self.regions[reaction.state.at].screen]);
        }
        reaction.fire(thing);
        reaction.run();
    }

    /// Takes a link that is allowed, and tells `used` of each thing that this sets off.
    pub fn cross(&self, state: &mut State, link: &Link, used: &mut dyn FnMut(usize)) {
        let mut reaction = Reaction { model: self, state, stirred: VecDeque::new(), used };
        reaction.take(link, false);
        reaction.run();
    }
}

impl Reaction<'_> {
    /// Has a thing act, and notes what that may set off.
    fn fire(&mut self, index: usize) {
        let (model, thing) = (self.model, &self.model.things[index]);
        model.apply(self.state, index);
        (self.used)(index);
        let changed = thing.outputs().chain(thing.spends.iter().map(|&(item, _)| item));
        self.stirred.extend(changed.flat_map(|counter| &model.watchers[counter]));
        self.state.scripts.extend((!thing.then.is_empty() || thing.loses).then_some(index));
        if thing.sends() {
            let jump = model.links.iter().find(|link| link.way == Way::Jump(index) && self.is_open(link));
            jump.into_iter().for_each(|link| self.take(link, true));
        }
        if let Some((goal, exit)) = thing.walk {
            self.walk(goal, exit);
        }
    }

    /// Moves the player along a link. One who `is_led` there by a scene sets off no script that waits for a touch.
    fn take(&mut self, link: &Link, is_led: bool) {
        let model = self.model;
        self.state.at = link.to;
        for &thing in &link.fires {
            if [Trigger::Latch, Trigger::Scene].contains(&model.things[thing].trigger) {
                self.stirred.push_back(thing);
            } else if model.would_act(self.state, thing)
                && !(is_led && model.things[thing].is_scene && model.things[thing].repeatable)
            {
                self.fire(thing);
            }
        }
        if link.way != Way::Walk {
            self.stirred.extend(&model.unasked[model.regions[link.to].screen]);
        }
    }

    /// Goes on until nothing more happens, or the player has a question to answer.
    fn run(&mut self) {
        let (model, mut waiting) = (self.model, Vec::new());
        for _ in 0..MOST_REACTIONS + 4 * model.things.len() {
            let region = &model.regions[self.state.at];
            let is_in_a_scene = self.state.scripts.iter().any(|&part| model.things[part].is_scene);
            if self.state.won {
                break;
            } else if model.is_lost(self.state) {
                return;
            } else if let Some(index) = self.stirred.pop_front() {
                let thing = &model.things[index];
                let is_due = thing.trigger != Trigger::Arrival
                    && thing.screen == region.screen
                    && model.would_act(self.state, index);
                match thing.trigger {
                    Trigger::Scene if is_in_a_scene => waiting.push(index),
                    _ if is_due => self.fire(index),
                    _ => {}
                }
                continue;
            }
            // What the player stands on acts as soon as it can, once.
            let is_due = |&&index: &&usize| {
                let thing = &model.things[index];
                !thing.repeatable && model.would_act(self.state, index) && !(is_in_a_scene && thing.is_scene)
            };
            match (region.touched.iter().find(is_due), &model.answers(self.state)[..]) {
                (Some(&touched), _) => self.fire(touched),
                (None, &[next]) => {
                    self.state.scripts.pop();
                    self.fire(next);
                }
                (None, []) if !waiting.is_empty() => self.stirred.extend(waiting.drain(..)),
                // The scenes that wait are looked at again after the answer.
                (None, _) => return,
            }
        }
        self.state.scripts.clear();
    }

    /// Walks the player to the region `goal` as a scene does, and then off the screen by any `exit`.
    fn walk(&mut self, goal: usize, exit: Option<crate::base::Direction>) {
        let model = self.model;
        let Some(way) = [false, true].into_iter().find_map(|by_teleporter| self.way_to(goal, by_teleporter)) else {
            return;
        };
        for next in way {
            let is_it = |link: &&Link| matches!(link.way, Way::Jump(teleporter) if model.regions[next].touched.contains(&teleporter));
            if let Some(jump) = model.links_out(self.state.at).filter(is_it).find(|link| self.is_open(link)) {
                return self.take(jump, true);
            }
            self.state.at = next;
            for &thing in &model.regions[next].touched {
                if !model.things[thing].travels
                    && model.things[thing].then.is_empty()
                    && model.would_act(self.state, thing)
                {
                    self.fire(thing);
                }
            }
        }
        let is_exit = |link: &&Link| matches!(link.way, Way::Edge(side, _) if Some(side) == exit);
        if let Some(link) = model.links_out(self.state.at).filter(is_exit).find(|link| self.is_open(link)) {
            self.take(link, true);
        }
    }

    /// Whether the guards of a link hold.
    fn is_open(&self, link: &Link) -> bool {
        link.guards.iter().all(|&guard| self.model.holds(self.state, guard))
    }

    /// The regions of a shortest walk to `goal`, which may lead onto a teleporter before that if `by_teleporter`.
    fn way_to(&self, goal: usize, by_teleporter: bool) -> Option<Vec<usize>> {
        let (model, start) = (self.model, self.state.at);
        let is_open = |region: usize| {
            let lets_by = |&it: &usize| {
                model.things[it].is_bystander && region != goal || model.holds(self.state, Guard::Open(it))
            };
            let takes_away = |&it: &usize| model.things[it].travels && model.holds(self.state, Guard::Ready(it));
            let region_of = &model.regions[region];
            region_of.barriers.iter().all(lets_by)
                && (by_teleporter || region == goal || !region_of.touched.iter().any(takes_away))
        };
        let (mut came_from, mut pending) = (BTreeMap::from([(start, start)]), VecDeque::from([start]));
        while let Some(region) = pending.pop_front() {
            // The player stops beside a tile that is taken.
            if region == goal || model.regions[region].neighbours.contains(&goal) && !is_open(goal) {
                let mut way = Vec::from_iter(
                    std::iter::successors(Some(region), |it| Some(came_from[it])).take_while(|&it| it != start),
                );
                way.reverse();
                return Some(way);
            }
            for &next in model.regions[region].neighbours.iter().filter(|&&next| is_open(next)) {
                came_from.entry(next).or_insert_with(|| {
                    pending.push_back(next);
                    region
                });
            }
        }
        None
    }
}
