//! The enemy.

use crate::base::{Data, Vec2, boxable};
use crate::content::Names;
use crate::content::Role;
use crate::draw::{Canvas, Light};
use crate::sim::{Context, Hit, Stats, View, Wake, World, defaults};

/// Something that chases the player and attacks by touch.
///
/// Every method has a default, which an override can call through [`defaults::monster`]:
///
/// ```
/// use adventure::prelude::*;
///
/// #[derive(Clone)]
/// struct Sprinter;
///
/// impl Monster for Sprinter {
///     fn chase(&mut self, cx: &mut Context) -> Vec2 {
///         defaults::monster::chase(self, cx) * 2.0
///     }
/// }
/// ```
pub trait Monster: Data + CloneMonster {
    /// Its health, speed and size. Read once, when it appears.
    fn stats(&self) -> Stats {
        defaults::monster::stats(self)
    }

    /// Its turn. By default it moves at [`chase`](Self::chase) and wakes next tick.
    #[inline]
    fn update(&mut self, cx: &mut Context) -> Wake {
        defaults::monster::update(self, cx)
    }

    /// The velocity that it wants, in pixels a second. By default, toward the player at its speed.
    #[inline]
    fn chase(&mut self, cx: &mut Context) -> Vec2 {
        defaults::monster::chase(self, cx)
    }

    /// Its blow at the player: at first touch, and then every 30 ticks. By default, 3 to 7 damage.
    fn attack(&mut self, cx: &mut Context) -> Hit {
        defaults::monster::attack(self, cx)
    }

    /// What is left of a hit that is about to land. `None` blocks it.
    fn defend(&mut self, cx: &mut Context, hit: Hit) -> Option<Hit> {
        defaults::monster::defend(self, cx, hit)
    }

    /// A hit has landed. By default sparks fly.
    fn on_hurt(&mut self, cx: &mut Context, hit: Hit) {
        defaults::monster::on_hurt(self, cx, hit);
    }

    /// Its health has reached 0, and it is about to be removed. Healing it here revives it.
    fn on_defeat(&mut self, cx: &mut Context) {
        defaults::monster::on_defeat(self, cx);
    }

    /// Whether it is the player's companion. By default it is not. The answer must never change.
    ///
    /// A companion is not counted among the monsters, and its body's kind is [`Entity`](crate::Kind::Entity). So it
    /// keeps no door shut, presses no plate and falls into no pit. Its stats start from [`Stats::companion`].
    fn is_companion(&self) -> bool {
        defaults::monster::is_companion(self)
    }

    /// Whether it comes along as the player leaves the screen or is moved on it. By default a companion always does.
    fn follows_player(&self, world: &World) -> bool {
        defaults::monster::follows_player(self, world)
    }

    /// The sheet that it is drawn from. Its `idle`, `walk`, `attack` and `hurt` show as they happen, and its `death`
    /// plays out once the monster has gone. With `None`, the default, it is drawn as its base or as a slime.
    fn sprite(&self) -> Option<&str> {
        defaults::monster::sprite(self)
    }

    /// How many times its own size that sheet is drawn. By default, 1.
    fn sprite_scale(&self) -> f32 {
        defaults::monster::sprite_scale(self)
    }

    /// Draws it, in world pixels.
    fn draw(&self, view: &View, canvas: &mut Canvas) {
        defaults::monster::draw(self, view, canvas);
    }

    /// The light that it carries, which shows on a dark screen. By default it has none.
    fn light(&self, view: &View) -> Option<Light> {
        defaults::monster::light(self, view)
    }

    /// Tells the world checker what defeating it needs and gives. By default, nothing.
    fn role(&self) -> Role {
        defaults::monster::role(self)
    }

    /// Tells the world checker what its fields name, and which flags, items and tags it provides.
    /// By default that is unknown.
    fn names(&self) -> Names {
        defaults::monster::names(self)
    }

    /// The monster in one of its fields whose behaviour it takes over, such as the kit's `Creature`.
    ///
    /// Each method that is not overridden is then the base's, and a world file can set the base's fields.
    /// Only `update` stays the default, so that it calls this type's own `chase`. Override [`base_mut`](Self::base_mut) too.
    #[inline]
    fn base(&self) -> Option<&dyn Monster> {
        None
    }

    /// The same monster as [`base`](Self::base), to change.
    #[inline]
    fn base_mut(&mut self) -> Option<&mut dyn Monster> {
        None
    }
}

boxable!(Monster, CloneMonster);
