//! Checkpoints, going to another screen, and starting on a world.

use crate::base::{Result, Vec2, did_you_mean};
use crate::content::WorldPlan;
use crate::sim::store::{Bodies, Row};
use crate::sim::{Context, Id, Screen};
use std::sync::Arc;

impl Context {
    /// Has the default rules bring the player back to `position` on this screen after a defeat.
    pub fn set_checkpoint(&mut self, position: Vec2) {
        if position.is_finite() {
            let spot = Some((self.me.screen, position));
            self.outputs.at_checkpoint |= std::mem::replace(&mut self.world.facts.checkpoint, spot) != spot;
        }
    }

    /// Takes the player to `position` on the screen called `screen` when this tick ends, or to the
    /// nearest spot that is not in a wall. An unknown name gets a warning.
    pub fn go_to(&mut self, screen: &str, position: Vec2) {
        match self.world.screen_index(screen) {
            Some(index) if position.is_finite() => self.world.facts.journey = Some((index, position)),
            Some(_) => self.warn("go_to was given a position that is NaN or infinite, which is ignored"),
            None => {
                let hint = did_you_mean(screen, self.screens().iter().map(Screen::name));
                self.warn(&format!("no screen is called {screen:?}{hint}"));
            }
        }
    }

    /// Replaces all screens, and everybody but the player, who goes to `start` on the screen of that index.
    pub(crate) fn set_screens(&mut self, screens: Vec<Screen>, screen: usize, start: Vec2) {
        let world = &mut self.world;
        let (now, mut player) = (world.facts.now, world.here.swap_player(Row::empty(Id::PLAYER)));
        player.figure.rescale(world.scale(), screens[screen].plan.scale);
        world.effects.moods.clear();
        world.release_camera();
        let others = screens
            .iter()
            .enumerate()
            .map(|(index, other)| (index != screen).then(|| Arc::new(Bodies::new(other, now))));
        world.elsewhere = others.collect();
        world.here = Bodies::new(&screens[screen], now);
        world.here.swap_player(player);
        world.facts.music = screens[screen].plan.music.clone().or(world.facts.music.take());
        (world.facts.screen, world.screens, world.facts.journey) = (screen, screens.into(), None);
        self.enter(screen, start, None);
        (self.world.facts.slide, self.world.facts.checkpoint) = (None, None);
        self.restart_caches();
    }

    /// Starts on a world, with all that it places whose type the game knows. On an error nothing changes.
    ///
    /// If `forgiving`, a property that its type cannot take is left out and is no error.
    pub(crate) fn set_world(&mut self, plan: WorldPlan, forgiving: bool) -> Result<()> {
        let mut defined = self.world.clone();
        defined.adopt(plan.definitions.clone());
        let (mut screens, mut placed) = (Vec::new(), Vec::new());
        for (index, screen) in plan.screens.into_iter().enumerate() {
            let mut made = Vec::new();
            for object in &screen.objects {
                made.push(defined.make_on(&screen, object, forgiving)?.map(|behavior| {
                    placed.push((index, behavior, object.position));
                    Id(self.facts.last_id + placed.len() as u64)
                }));
            }
            screens.push(Screen { made: Some(made), ..Screen::new(screen) });
        }
        self.world.adopt(plan.definitions);
        let mut player = self.world.here.figures[crate::sim::store::PLAYER_ROW];
        player.rescale(self.scale(), screens[plan.start_screen].plan.scale);
        let start = screens[plan.start_screen].bare.nearest_fit(plan.start, player.radius, player.gait);
        self.set_screens(screens, plan.start_screen, start.unwrap_or(plan.start));
        self.world.facts.settings = plan.rules;
        for (screen, behavior, at) in placed {
            self.add(screen, behavior, at);
        }
        self.renew_scripts();
        Ok(())
    }
}
