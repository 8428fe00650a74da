//! The world as it is drawn, between one tick and the next.

use crate::base::{Rect, Vec2, scramble};
use crate::draw::Look;
use crate::sim::{Body, Button, ControlNames, Id, NEVER, Place, World};
use std::fmt;
use std::ops::Deref;

/// A body that moved further than this in a tick has jumped, and is not drawn on the way.
const LONGEST_GLIDE: f32 = 40.0;
/// For how many ticks a body shines after it is hurt.
const FLASH_TICKS: f32 = 8.0;

/// `ticks` for an animation. An `f32` would lose the fraction after some hours, so this starts again
/// every 4 hours 51 minutes.
#[inline]
pub(in crate::sim) fn animation_clock(ticks: u64) -> f32 {
    (ticks % (1 << 20)) as f32
}

/// What a `draw` method is given: the [`World`], with bodies where they are at this instant.
///
/// A screen may show more frames than there are ticks. Draw at `view.me().position()` and the
/// movement is smooth all the same.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(in crate::sim) world: &'a World,
    pub(in crate::sim) me: Place,
    /// How many ticks have passed since the last one began. It passes 1 once the clock has stopped.
    pub(in crate::sim) fraction: f32,
    pub(in crate::sim) camera: Rect,
    pub(in crate::sim) controls: &'a ControlNames,
    /// The player's setting, from 0 to 1.
    pub(in crate::sim) flashing: f32,
}

impl Deref for View<'_> {
    type Target = World;

    #[inline]
    fn deref(&self) -> &World {
        self.world
    }
}

impl fmt::Debug for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("View").field("me", &self.me().id()).field("world", self.world).finish_non_exhaustive()
    }
}

impl<'a> View<'a> {
    /// The player's view, `fraction` of a tick after the last one began.
    pub(crate) fn new(world: &'a World, fraction: f32) -> Self {
        let (me, controls) = (world.player_place(), ControlNames::NONE);
        let mut view = View { world, me, fraction, camera: Rect::default(), controls, flashing: 1.0 };
        view.camera = world.camera_during(view.player().position(), fraction);
        view
    }

    /// The same view, in which hints and marks name these `controls`.
    pub(crate) fn with_controls(self, controls: &'a ControlNames) -> Self {
        View { controls, ..self }
    }

    /// The same view, with another body as `me`.
    pub(crate) fn of(&self, id: Id) -> Option<Self> {
        self.world.place(id).map(|me| View { me, ..*self })
    }

    /// The body that is being drawn. In the rules and in a menu it is the player.
    #[inline]
    pub fn me(&self) -> Body {
        self.body(self.me)
    }

    /// The player's body at this instant.
    pub fn player(&self) -> Body {
        self.body(self.world.player_place())
    }

    /// The body with this id at this instant.
    pub fn get(&self, id: Id) -> Option<Body> {
        self.world.place(id).map(|place| self.body(place))
    }

    /// The part of the screen that is in view, in world pixels.
    pub fn camera(&self) -> Rect {
        self.camera
    }

    /// Where a point of the world is in screen pixels, for a HUD.
    pub fn to_screen(&self, point: Vec2) -> Vec2 {
        (point - self.camera.top_left) * (self.world.view_size().x / self.camera.size.x)
    }

    /// What the player presses for `button`, such as `Space`, for a hint. It follows their settings, and
    /// names the pad's button while they use a pad. It is `None` if nothing is bound to `button`.
    pub fn control_name(&self, button: Button) -> Option<&str> {
        self.controls.buttons.get(&button).map(String::as_str)
    }

    /// The time in ticks, with the fraction, for animation. It runs on under a menu and after the end.
    pub fn time(&self) -> f32 {
        let menu = if self.world.menu_is_open() { self.world.menu_age() } else { 0 };
        animation_clock(self.world.now().wrapping_add(menu)) + self.fraction - 1.0
    }

    /// How far this instant is from the last tick to this one, from 0 to 1.
    #[inline]
    pub fn progress(&self) -> f32 {
        self.fraction.min(1.0)
    }

    /// How many ticks ago the game ended, or 0 if it has not.
    pub fn since_outcome(&self) -> f32 {
        if self.world.outcome().is_some() { (self.fraction - 1.0).max(0.0) } else { 0.0 }
    }

    /// How much flashing the player wants, from 0 for none to 1. Multiply the strength of a flash by it.
    pub fn flashing(&self) -> f32 {
        self.flashing
    }

    /// The strength of something that blinks and is now `on` or off: 1 or 0. With less [`flashing`](Self::flashing)
    /// both come nearer to a steady half, so that what the blink means still shows.
    ///
    /// ```
    /// # use adventure::prelude::*;
    /// # fn draw(view: &View, canvas: &mut Canvas) {
    /// let alarm = view.blink(view.now() % 20 < 10);
    /// canvas.circle(view.me().position(), 8.0, Color::rgb(255, 0, 0).faded(alarm));
    /// # }
    /// ```
    pub fn blink(&self, on: bool) -> f32 {
        0.5 + if on { 0.5 } else { -0.5 } * self.flashing
    }

    /// How white `me` should be drawn: [`flashing`](Self::flashing) as it is hurt, and soon 0 again.
    #[inline]
    pub fn flash(&self) -> f32 {
        match self.world.on(self.me.screen).vitals[self.me.row].hurt_at {
            NEVER => 0.0,
            hurt_at => {
                let age = self.world.clock(self.me.screen).saturating_sub(hurt_at) as f32 + self.fraction;
                (1.5 - 1.5 * age / FLASH_TICKS).clamp(0.0, 1.0) * self.flashing
            }
        }
    }

    /// A look for `me`'s sprite: its facing, its flash, and an animation that is out of step with its neighbours'.
    #[inline]
    pub fn look(&self) -> Look {
        let bodies = self.world.on(self.me.screen);
        let time =
            animation_clock(self.world.now()) + (scramble(bodies.ids[self.me.row].0) % 64) as f32 + self.fraction;
        Look::new().with_facing(bodies.figures[self.me.row].heading).with_flash(self.flash()).with_time(time)
    }

    #[inline]
    fn body(&self, place: Place) -> Body {
        let bodies = self.world.on(place.screen);
        let (mut body, before) = (bodies.body(place.row), bodies.figures[place.row].before);
        let longest = LONGEST_GLIDE * bodies.terrain.scale;
        let glides = (body.position - before).length_squared() <= longest * longest;
        if self.fraction < 1.0 && glides && place.screen == self.world.facts.screen {
            body.position = before.lerp(body.position, self.fraction);
        }
        body
    }
}

impl World {
    /// The name of the music that is playing.
    pub fn music(&self) -> Option<&str> {
        self.facts.music.as_deref()
    }
}
