//! Everything else.

use crate::base::{Data, boxable};
use crate::content::Names;
use crate::content::Role;
use crate::draw::{Canvas, Light};
use crate::sim::{Body, Context, Hit, Stats, View, Wake, defaults};

/// A thing that is neither the player nor a monster: a coin, a door, an arrow.
///
/// Every method has a default, which an override can call through [`defaults::entity`].
pub trait Entity: Data + CloneEntity {
    /// Its health, speed and size. Read once, when it appears.
    fn stats(&self) -> Stats {
        defaults::entity::stats(self)
    }

    /// Its turn. By default it does nothing and sleeps for good, which costs nothing.
    fn update(&mut self, cx: &mut Context) -> Wake {
        cx.note_no_update(std::any::TypeId::of::<Self>());
        defaults::entity::update(self, cx)
    }

    /// `other` has begun to touch it. Two entities count as touching only once one of them has moved.
    fn on_touch(&mut self, cx: &mut Context, other: Body) {
        defaults::entity::on_touch(self, cx, other);
    }

    /// The player has pressed Interact in front of it. By default the press goes on to the next
    /// entity in reach.
    fn on_interact(&mut self, cx: &mut Context) {
        defaults::entity::on_interact(self, cx);
    }

    /// What is left of a hit that is about to land. `None` blocks it.
    fn defend(&mut self, cx: &mut Context, hit: Hit) -> Option<Hit> {
        defaults::entity::defend(self, cx, hit)
    }

    /// A hit has landed. An entity with no health hears of it too.
    fn on_hurt(&mut self, cx: &mut Context, hit: Hit) {
        defaults::entity::on_hurt(self, cx, hit);
    }

    /// Its health has reached 0, and it is about to be removed. Healing it here revives it.
    fn on_defeat(&mut self, cx: &mut Context) {
        defaults::entity::on_defeat(self, cx);
    }

    /// Draws it, in world pixels.
    fn draw(&self, view: &View, canvas: &mut Canvas) {
        defaults::entity::draw(self, view, canvas);
    }

    /// The light that it carries, which shows on a dark screen. By default it has none.
    fn light(&self, view: &View) -> Option<Light> {
        defaults::entity::light(self, view)
    }

    /// Tells the world checker what using it needs and gives. By default that is unknown.
    fn role(&self) -> Role {
        defaults::entity::role(self)
    }

    /// Tells the world checker what its fields name, and which flags, items and tags it provides.
    /// By default that is unknown.
    fn names(&self) -> Names {
        defaults::entity::names(self)
    }
}

boxable!(Entity, CloneEntity);
