//! Finding who touches whom after a move, and telling them.
//!
//! No list of contacts is kept. A contact begins when two bodies touch where they are and did not
//! where they were, so bodies that lie still together cost nothing.

use crate::base::{Rect, Vec2};
use crate::sim::Behavior;
use crate::sim::store::{Bodies, Figure, Marks, PLAYER_ROW};
use crate::sim::{Context, Kind, Occasion, Place, Scripts};

/// How close to a blocking entity's tile counts as touching it, in base pixels.
const BRUSH: f32 = 0.5;
/// How far in front of the player's circle Interact reaches, in base pixels.
pub(crate) const ARM: f32 = 8.0;

impl Bodies {
    /// Whether the bodies in two rows touch.
    #[inline]
    pub(in crate::sim) fn touch_now(&self, a: usize, b: usize) -> bool {
        self.touch(a, b, |figure| (figure.position, figure.radius))
    }

    /// Whether they touch, and did not a tick ago.
    #[inline]
    fn begin_to_touch(&self, a: usize, b: usize) -> bool {
        self.touch_now(a, b) && !self.touch(a, b, |figure| (figure.before, figure.radius_before))
    }

    #[inline]
    fn touch(&self, a: usize, b: usize, circle: impl Fn(&Figure) -> (Vec2, f32)) -> bool {
        let (a, b) = (&self.figures[a], &self.figures[b]);
        let (a, b) = if b.marks.has(Marks::BLOCKING) { (b, a) } else { (a, b) };
        let ((at, radius), (other, other_radius)) = (circle(a), circle(b));
        let reach = radius + other_radius;
        if reach < 0.0 {
            false
        } else if a.marks.has(Marks::BLOCKING) {
            let feet = Rect::around(other, Vec2::splat(2.0 * self.terrain.half_width(other_radius)));
            self.tile_at(at).grown(BRUSH * self.terrain.scale).overlaps(feet)
        } else {
            (at - other).length_squared() <= reach * reach
        }
    }
}

impl Context {
    /// Calls `on_touch` for each contact that has begun, and then has the monsters at the player fight.
    pub(super) fn touch_and_fight(&mut self) {
        self.find_contacts();
        self.cue_touches();
        self.renew_contacts();
        self.rest_stopped_bodies();
        let screen = self.world.facts.screen;
        for index in 0..self.passes.contacts.len() {
            let (entity, other) = self.passes.contacts[index];
            if self.world.here.is_present(other as usize) {
                let other = self.world.here.body(other as usize);
                self.hook(Place { screen, row: entity as usize }, &"on_touch", |behavior, cx| {
                    if let Behavior::Entity(entity) = behavior {
                        entity.on_touch(cx, other);
                    }
                });
                self.land_hits();
            }
        }
        for index in 0..self.passes.fighters.len() {
            self.fight(self.passes.fighters[index] as usize);
        }
    }

    /// Fills `contacts` and `fighters`, each in order.
    fn find_contacts(&mut self) {
        let (world, passes) = (&self.world, &mut *self.passes);
        let (here, contacts, fighters) = (&world.here, &mut passes.contacts, &mut passes.fighters);
        contacts.clear();
        fighters.clear();

        let player = &here.figures[PLAYER_ROW];
        let mut meet_player = |row: u32| match here.figures[row as usize].kind {
            Kind::Monster if here.touch_now(row as usize, PLAYER_ROW) => fighters.push(row),
            Kind::Entity if here.begin_to_touch(row as usize, PLAYER_ROW) => contacts.push((row, PLAYER_ROW as u32)),
            _ => {}
        };
        passes.moved.by_player.iter().copied().for_each(&mut meet_player);
        here.shelf.near(player.position, player.radius * 1.5, meet_player);
        fighters.sort_unstable();

        let has_moved = |row: usize| here.figures[row].position != here.figures[row].before;
        let mut meet = |entity: usize, other: usize| {
            let counts = || here.figures[other].kind == Kind::Monster || has_moved(entity) || has_moved(other);
            if other != PLAYER_ROW && other != entity && here.begin_to_touch(entity, other) && counts() {
                contacts.push((entity as u32, other as u32));
            }
        };
        let listens = |row: usize| here.figures[row].marks.has(Marks::LISTENING);
        let entities = || passes.moved.entities.iter().map(|&row| row as usize);
        if here.monsters > 0 || entities().any(has_moved) {
            for entity in entities().filter(|&row| listens(row)) {
                let figure = &here.figures[entity];
                world.rows_near(figure.position, here.extent(figure) * 1.5, |other| meet(entity, other));
            }
            for other in here.active.iter().map(|&row| row as usize).take_while(|_| here.resting_listeners > 0) {
                let figure = &here.figures[other];
                here.shelf.near(figure.position, here.extent(figure) * 1.5, |entity| {
                    if listens(entity as usize) {
                        meet(entity as usize, other);
                    }
                });
            }
        }
        contacts.sort_unstable();
    }

    /// Makes due the scripts of all that the player has begun to touch.
    fn cue_touches(&mut self) {
        if self.state::<Scripts>().is_none() {
            return;
        }
        let (here, passes) = (&self.world.here, &*self.passes);
        let entities = passes.contacts.iter().filter(|(_, other)| *other as usize == PLAYER_ROW).map(|(row, _)| row);
        let monsters = passes.fighters.iter().filter(|&&row| here.begin_to_touch(row as usize, PLAYER_ROW));
        for id in Vec::from_iter(entities.chain(monsters).map(|&row| here.ids[row as usize])) {
            self.cue(id, Occasion::Touch);
        }
    }

    /// Adds the contacts that entities have asked to hear of again, as far as they still hold.
    fn renew_contacts(&mut self) {
        let (here, passes) = (&self.world.here, &mut *self.passes);
        passes.lingered.clear();
        for id in self.world.facts.lingering.drain(..) {
            let Some(row) = here.find(id).filter(|&row| here.touch_now(row, PLAYER_ROW)) else { continue };
            let contact = (row as u32, PLAYER_ROW as u32);
            if let Err(index) = passes.contacts.binary_search(&contact) {
                passes.contacts.insert(index, contact);
                passes.lingered.push(id);
            }
        }
    }

    /// From `on_touch`: this entity hears of the player again in the next tick, if they still touch it.
    pub(crate) fn touch_again(&mut self) {
        let me = self.my_id();
        if !self.facts.lingering.contains(&me) {
            self.world.facts.lingering.push(me);
        }
    }

    /// Whether the touch that this entity hears of is one that it asked to hear of again.
    pub(crate) fn is_touched_again(&self) -> bool {
        self.passes.lingered.contains(&self.my_id())
    }

    /// Whether a wall parts this entity from the player who touches it, in which case it hears of them again.
    pub(crate) fn puts_off_touch(&mut self) -> bool {
        let walled_off = self.is_walled_off(self.me().position(), self.player().position());
        if walled_off {
            self.touch_again();
        }
        walled_off
    }

    /// Brings `radius_before` up to date, and puts the bodies that have stopped on the shelf.
    fn rest_stopped_bodies(&mut self) {
        let (here, changed) = (&mut self.world.here, &self.passes.moved.changed);
        let resting = here.shelf.len();
        here.shelf.reserve(resting + changed.iter().filter(|&&row| here.figures[row as usize].is_still()).count());
        for row in changed.iter().map(|&row| row as usize).chain([PLAYER_ROW]) {
            let figure = &mut here.figures[row];
            figure.radius_before = figure.radius;
            if figure.is_still() && row != PLAYER_ROW {
                here.rest(row);
            }
        }
        if here.shelf.len() > resting {
            here.active.retain(|&row| !here.figures[row as usize].marks.has(Marks::RESTING));
            here.sorted = here.active.len();
            self.world.lookup.get_mut().forget();
        }
    }

    /// Offers an interaction to the entities in the player's reach, the one most in front first.
    pub(super) fn offer_interaction(&mut self) {
        if !std::mem::take(&mut self.world.facts.interacting) {
            return;
        }
        for row in self.rows_in_reach() {
            if self.offer_interaction_to(row) {
                break;
            }
        }
    }

    /// Offers one to the body in `row`, and says whether it had a use for it.
    pub(super) fn offer_interaction_to(&mut self, row: usize) -> bool {
        self.passes.interaction_passed = false;
        let has_script = self.cue(self.world.here.ids[row], Occasion::Use);
        self.hook(Place { screen: self.world.facts.screen, row }, &"on_interact", |behavior, cx| {
            if let Behavior::Entity(entity) = behavior {
                entity.on_interact(cx);
            } else {
                cx.pass_interaction_on();
            }
        });
        self.land_hits();
        has_script || !self.passes.interaction_passed
    }
}

impl crate::sim::World {
    /// The rows of what Interact can reach, the one most in front first.
    pub(crate) fn rows_in_reach(&self) -> Vec<usize> {
        let (here, player) = (&self.here, self.player());
        let (hand, reach) =
            (player.position() + player.facing() * player.radius(), player.radius() + ARM * self.scale());
        let mut in_reach = Vec::new();
        self.rows_near(player.position(), reach, |row| {
            let figure = &here.figures[row];
            let gap = if figure.marks.has(Marks::BLOCKING) {
                here.tile_at(figure.position).nearest(player.position()).distance(player.position())
            } else {
                figure.position.distance(player.position()) - figure.radius
            };
            if (figure.kind == Kind::Entity || self.script_of(here.ids[row], Occasion::Use).is_some())
                && gap <= reach
                && self.line_of_sight(player.position(), figure.position)
            {
                in_reach.push((figure.position.distance(hand), row));
            }
        });
        in_reach.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        in_reach.into_iter().map(|(_, row)| row).collect()
    }
}
