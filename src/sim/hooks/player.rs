//! The hero.

use crate::base::{Data, Vec2, boxable};
use crate::content::Names;
use crate::draw::{Canvas, Light};
use crate::sim::{Body, Context, Hit, Stats, View, Wake, defaults};

/// What the person at the keys controls. There is always exactly one.
///
/// Every method has a default, which an override can call through [`defaults::player`].
pub trait Player: Data + ClonePlayer {
    /// Its health, speed and size. Read once, when it takes over.
    fn stats(&self) -> Stats {
        defaults::player::stats(self)
    }

    /// Its turn. By default it moves at [`steer`](Self::steer), calls [`act`](Self::act) and wakes next tick.
    fn update(&mut self, cx: &mut Context) -> Wake {
        defaults::player::update(self, cx)
    }

    /// The velocity that it wants, in pixels a second. By default, the input's movement at its speed.
    fn steer(&mut self, cx: &mut Context) -> Vec2 {
        defaults::player::steer(self, cx)
    }

    /// What the buttons do. By default Attack swings the sword, and Interact uses what is in front.
    fn act(&mut self, cx: &mut Context) {
        defaults::player::act(self, cx);
    }

    /// Its blow at a monster that attacks it. By default, 1 to 4 damage.
    fn strike_back(&mut self, cx: &mut Context, attacker: Body) -> Hit {
        defaults::player::strike_back(self, cx, attacker)
    }

    /// What is left of a hit that is about to land. `None` blocks it.
    fn defend(&mut self, cx: &mut Context, hit: Hit) -> Option<Hit> {
        defaults::player::defend(self, cx, hit)
    }

    /// A hit has landed. By default the screen shakes.
    fn on_hurt(&mut self, cx: &mut Context, hit: Hit) {
        defaults::player::on_hurt(self, cx, hit);
    }

    /// Its health has reached 0. Healing it here revives it.
    fn on_defeat(&mut self, cx: &mut Context) {
        defaults::player::on_defeat(self, cx);
    }

    /// Draws it, in world pixels.
    fn draw(&self, view: &View, canvas: &mut Canvas) {
        defaults::player::draw(self, view, canvas);
    }

    /// The light that it carries, which shows on a dark screen. By default it has none.
    fn light(&self, view: &View) -> Option<Light> {
        defaults::player::light(self, view)
    }

    /// Draws its own part of the HUD after the rules', in screen pixels. By default, nothing.
    fn draw_hud(&self, view: &View, canvas: &mut Canvas) {
        defaults::player::draw_hud(self, view, canvas);
    }

    /// Tells the world checker what its fields name, and which flags, items and tags it provides.
    /// By default that is unknown.
    fn names(&self) -> Names {
        defaults::player::names(self)
    }

    /// The player in one of its fields whose behaviour it takes over, such as the kit's `Hero`.
    ///
    /// Each method that is not overridden is then the base's, and a world file can set the base's fields.
    /// Only `update` stays the default, so that it calls this type's own `steer`. Override [`base_mut`](Self::base_mut) too.
    #[inline]
    fn base(&self) -> Option<&dyn Player> {
        None
    }

    /// The same player as [`base`](Self::base), to change.
    #[inline]
    fn base_mut(&mut self) -> Option<&mut dyn Player> {
        None
    }
}

boxable!(Player, ClonePlayer);
