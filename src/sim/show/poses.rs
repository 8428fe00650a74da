//! What a body is seen to be doing, and the deaths that play out once a body has gone.

use crate::base::{Color, Vec2};
use crate::draw::{Canvas, Look, Pose};
use crate::sim::{ATTACK_WAIT, Behavior, Kind, NEVER, Outcome, Place, View, World};

/// At most this many deaths are shown at once. A new one ends the oldest.
const MOST: usize = 64;
/// For how many ticks the last frame of a death stays, and over how many it then fades.
const LYING_TICKS: f32 = 20.0;
const FADING_TICKS: f32 = 15.0;
/// A death is forgotten after this many ticks, however long its animation is.
const LONGEST: u64 = 600;

/// A monster that has been defeated. No tick knows whether its sheet has a death, so each is noted.
#[derive(Clone, Debug)]
pub(crate) struct Fallen {
    sprite: String,
    look: Look,
    screen: usize,
    at: Vec2,
    tick: u64,
}

impl World {
    /// Notes that the body at `place` is defeated, if it is a monster that is in view and names its sprite.
    pub(in crate::sim) fn note_fall(&mut self, place: Place) {
        let (now, is_here) = (self.now(), place.screen == self.facts.screen);
        let Some(Behavior::Monster(monster)) = self.on(place.screen).minds[place.row].behavior.as_ref() else { return };
        let figure = &self.on(place.screen).figures[place.row];
        let is_seen = |_: &&str| is_here && self.camera().grown(64.0 * self.scale()).contains(figure.position);
        let Some(sprite) = monster.sprite().filter(is_seen) else { return };
        let look = Look::new().with_facing(figure.heading).with_scale(monster.sprite_scale());
        let fallen = Fallen { sprite: sprite.to_owned(), look, screen: place.screen, at: figure.position, tick: now };
        if self.fallen.len() >= MOST || self.fallen.front().is_some_and(|first| first.tick + LONGEST < now) {
            self.fallen.pop_front();
        }
        self.fallen.push_back(fallen);
    }

    /// Whether a monster that fell `at` that point in `tick` has a death of its own to show.
    pub(super) fn shows_a_death(&self, canvas: &mut Canvas, at: Vec2, tick: u64) -> bool {
        self.fallen.iter().any(|it| it.tick == tick && it.at == at && canvas.death_ticks(&it.sprite).is_some())
    }
}

impl View<'_> {
    /// Draws `me` as the sheet `name`: facing its way, flashing when hurt, and in the animation for what it is doing.
    ///
    /// ```
    /// # use adventure::prelude::*;
    /// #[derive(Clone)]
    /// struct Hen;
    ///
    /// impl Entity for Hen {
    ///     fn draw(&self, view: &View, canvas: &mut Canvas) {
    ///         view.animate(canvas, "hen");
    ///     }
    /// }
    /// ```
    pub fn animate(&self, canvas: &mut Canvas, name: &str) {
        canvas.character(name, self.me().position(), self.pose(), self.look());
    }

    /// What `me` is doing: walking, attacking, flinching, falling or cheering.
    #[inline]
    pub fn pose(&self) -> Pose {
        let (bodies, now) = (self.world.on(self.me.screen), self.world.clock(self.me.screen));
        let (figure, vitals) = (&bodies.figures[self.me.row], &bodies.vitals[self.me.row]);
        let since = |tick: u64| now.saturating_sub(tick) as f32 + self.fraction;
        let hurt = (vitals.hurt_at != NEVER).then(|| since(vitals.hurt_at));
        let pose = Pose { hurt, ..Pose::new().with_moving(figure.velocity != Vec2::ZERO) };
        match figure.kind {
            Kind::Player => {
                let fell = (vitals.health == 0).then(|| hurt.unwrap_or(self.since_outcome()));
                let pose = Pose { fell, is_cheering: self.outcome() == Some(Outcome::Won), ..pose };
                crate::sim::defaults::player::with_weapon(self, pose)
            }
            Kind::Monster if vitals.next_attack >= ATTACK_WAIT => {
                let way = self.world.player().position() - figure.position;
                Pose { struck: Some((since(vitals.next_attack - ATTACK_WAIT), way)), ..pose }
            }
            _ => pose,
        }
    }

    /// Draws the deaths that are playing out on the screen of `me`.
    pub(super) fn draw_fallen(&self, canvas: &mut Canvas) {
        for Fallen { sprite, look, screen, at, tick } in self.world.fallen.iter() {
            let age = self.now().checked_sub(*tick).filter(|&age| age < LONGEST && *screen == self.me.screen);
            let Some((age, length)) =
                age.and_then(|age| Some((age as f32 + self.fraction, canvas.death_ticks(sprite)?)))
            else {
                continue;
            };
            let opacity = (length + LYING_TICKS + FADING_TICKS - age) / FADING_TICKS;
            canvas.character(sprite, *at, Pose::new().with_death(age), look.with_tint(Color::WHITE.faded(opacity)));
        }
    }
}
