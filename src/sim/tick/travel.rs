//! Going from screen to screen.

use crate::base::{Direction, Vec2};
use crate::content::Trigger;
use crate::sim::store::{Bodies, PLAYER_ROW, Row};
use crate::sim::{Behavior, Context, Id, Kind, NEVER, Slide};
use crate::space::Gait;
use std::sync::Arc;

impl Context {
    /// Makes the journey that `go_to` asked for, if any.
    pub(in crate::sim) fn travel(&mut self) {
        if let Some((screen, wanted)) = self.world.facts.journey.take() {
            if self.progress.doing.is_some() && self.tuning().trigger == Trigger::InHand {
                self.end_ability();
            }
            let player = self.world.here.figures[PLAYER_ROW];
            let own = (screen == self.facts.screen && self.floor().is_some()).then(|| self.player_terrain());
            let terrain = own.as_ref().unwrap_or(&self.world.on(screen).terrain);
            let spot = terrain.nearest_fit(wanted, player.radius, self.own_gait());
            self.arrive(screen, spot.unwrap_or(wanted), None);
        }
    }

    /// Takes the player across if they are walking into a side of the screen that leads somewhere.
    pub(super) fn leave_by_an_edge(&mut self) {
        let (player, screen) = (self.world.here.figures[PLAYER_ROW], self.screen());
        if screen.plan.edges.is_empty() || self.world.facts.journey.is_some() {
            return;
        }
        let terrain = &self.world.here.terrain;
        let crossing = Direction::ALL.into_iter().find_map(|side| {
            let at_the_side = terrain
                .slide(player.position, side.vector() * (0.05 * terrain.scale), player.radius, Gait::Ghostly)
                .stopped;
            let leaving = player.velocity.dot(side.vector()) > 0.0 && at_the_side;
            leaving
                .then(|| screen.crossing(self.screens(), side, player.position, player.radius))?
                .filter(|&(to, at)| !self.bars_entry(to, at, side, self.own_gait()))
                .map(|(to, at)| (side, to, at))
        });
        if let Some((side, to, at)) = crossing {
            // Only walls are avoided. A door there is met head on, so that it cannot be walked round.
            let spot = self.screens()[to].landing(at, side, player.radius, self.own_gait());
            let came_from = (!self.screens()[to].plan.floor.is_empty() || self.footing().is_some()).then(|| {
                let footing = self.footing().cloned().unwrap_or_default();
                let here = |at: Vec2| (self.screen().name().to_owned(), at);
                footing.safe.map(here).or(footing.came_from).unwrap_or_else(|| here(player.position))
            });
            self.arrive(to, spot, Some(side));
            if came_from.is_some() {
                self.footing_mut().came_from = came_from;
            }
        }
    }

    /// The player's gait, but for what an ability has made of it.
    pub(crate) fn own_gait(&self) -> Gait {
        self.progress.doing.as_ref().map_or(self.here.figures[PLAYER_ROW].gait, |doing| doing.gait)
    }

    /// Ends a journey: the player enters, with their companions and any scene, and the kit catches up with the time away.
    fn arrive(&mut self, screen: usize, position: Vec2, side: Option<Direction>) {
        let away = (screen != self.facts.screen).then(|| self.now().saturating_sub(self.clock(screen)));
        let followers = self.call_followers();
        self.enter(screen, position, side);
        self.put_down(followers);
        self.bring_scene_along();
        if let Some(away) = away {
            (self.catalog.registry.kit.on_entry)(self, away);
        }
    }

    /// Takes the companions that come along off the player's screen.
    fn call_followers(&mut self) -> Vec<Row> {
        let here = &self.world.here;
        let follows = |&row: &usize| match &here.minds[row].behavior {
            Some(Behavior::Monster(it)) => here.figures[row].kind == Kind::Entity && it.follows_player(self),
            _ => false,
        };
        Vec::from_iter(here.rows().filter(follows)).into_iter().map(|row| self.world.here.take(row)).collect()
    }

    /// Puts those where the player is. They keep their ids, and so stay the things that the world placed.
    fn put_down(&mut self, mut followers: Vec<Row>) {
        if followers.is_empty() {
            return;
        }
        let player = self.player().position();
        for Row { figure, .. } in &mut followers {
            let spot = self.here.terrain.nearest_fit(player, figure.radius, figure.gait).unwrap_or(player);
            (figure.position, figure.moved_to, figure.before) = (spot, spot, spot);
            (figure.velocity, figure.knock, figure.radius_before) = (Vec2::ZERO, Vec2::ZERO, f32::NEG_INFINITY);
        }
        self.world.here.take_in(followers);
        self.restart_caches();
    }

    /// Moves the player to `position` on a screen, and starts that screen's clock again.
    pub(crate) fn enter(&mut self, screen: usize, position: Vec2, side: Option<Direction>) {
        let world = &mut self.world;
        let (now, from) = (world.facts.now, world.facts.screen);
        let mut player = world.here.swap_player(Row::empty(Id::PLAYER));
        world.facts.slide = Some(Slide { from, left_from: player.figure.position, side, at: now });
        world.effects.transition = world.effects.next_transition.take();
        let figure = &mut player.figure;
        (figure.position, figure.moved_to, figure.before) = (position, position, position);
        (figure.knock, figure.radius_before) = (Vec2::ZERO, f32::NEG_INFINITY);
        if let Some(next) = world.elsewhere[screen].take() {
            let mut left = std::mem::replace(&mut world.here, Arc::unwrap_or_clone(next));
            left.left_at = now;
            world.elsewhere[from] = Some(Arc::new(left));
            world.here.resume(now);
            world.facts.screen = screen;
            world.effects.clear();
            world.release_camera();
            if let Some(music) = &world.screens[screen].plan.music {
                world.facts.music = Some(music.clone());
            }
        }
        world.here.swap_player(player);
        (world.facts.arrival, world.facts.puppet) = ((now, position), None);
        world.facts.lingering.clear();
        if screen != from {
            self.restart_caches();
        }
        self.wake_watchers();
    }

    /// Rebuilds all that follows from the player's screen, after it has been changed for another.
    pub(crate) fn restart_caches(&mut self) {
        *self.world.flow = Default::default();
        self.world.lookup.get_mut().forget();
        self.reset_me();
        self.reissue_tickets();
    }
}

impl Bodies {
    /// Puts off all that is timed by the ticks that the player has been away.
    fn resume(&mut self, now: u64) {
        let away = now.saturating_sub(self.left_at);
        let put_off = |tick: &mut u64| *tick = if *tick == NEVER { NEVER } else { tick.saturating_add(away) };
        self.minds.iter_mut().for_each(|mind| put_off(&mut mind.due));
        for vitals in &mut self.vitals {
            [&mut vitals.born, &mut vitals.hurt_at, &mut vitals.next_attack].into_iter().for_each(put_off);
        }
    }
}
