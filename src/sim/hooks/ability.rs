//! The states that the player can be in, other than walking.

use crate::base::{Data, boxable};
use crate::content::Tuning;
use crate::draw::Canvas;
use crate::sim::{Context, Hit, View, World};

/// Whether an ability goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AbilityStep {
    /// It does.
    Stay,
    /// It is over, and the player is free.
    End,
}

/// A state of the player, such as jumping or carrying a pot. They are in at most one, and an item `grants` each.
///
/// Each use is a clone of the registered value. It is part of the game, so it saves, replays and rewinds.
/// In all its methods `cx.me()` is the player.
///
/// ```
/// use adventure::{Ability, AbilityStep, catalog::Item, prelude::*};
///
/// /// Stands still, and heals a point ten times a second.
/// #[derive(Clone, serde::Serialize, serde::Deserialize)]
/// struct Rest;
///
/// impl Ability for Rest {
///     fn update(&mut self, cx: &mut Context) -> AbilityStep {
///         cx.set_velocity(cx.me().id(), Vec2::ZERO);
///         cx.heal(cx.me().id(), u32::from(cx.ability_ticks() % 6 == 0));
///         if cx.ability_is_held() { AbilityStep::Stay } else { AbilityStep::End }
///     }
/// }
///
/// let (mut game, mut pipe) = (Game::new(), Item::default());
/// game.register_ability("rest", Rest);
/// pipe.grants = vec!["rest".into()];
/// game.define_item("pipe", pipe)?;
/// # Ok::<(), adventure::Error>(())
/// ```
pub trait Ability: Data + CloneAbility {
    /// What makes it begin, and its usual numbers. By default it is used from the hand.
    fn tuning(&self) -> Tuning {
        Tuning::default()
    }

    /// Whether it can begin now, with the numbers that its item gives it. By default it always can.
    fn can_start(&self, _world: &World, _tuning: &Tuning) -> bool {
        true
    }

    /// It has begun. By default nothing happens.
    fn start(&mut self, _cx: &mut Context) {}

    /// Its turn in each tick, after the player's own and before anybody moves. The player's velocity is then the one
    /// that they are steering at.
    fn update(&mut self, cx: &mut Context) -> AbilityStep;

    /// It is over, or has been cut short. The player then has their own gait again.
    fn stop(&mut self, _cx: &mut Context) {}

    /// Whether the player's buttons do what they usually do meanwhile. By default they do not.
    fn allows_actions(&self, _world: &World) -> bool {
        false
    }

    /// What is left of a hit on the player, before their own `defend`. `None` blocks it.
    fn defend(&mut self, _cx: &mut Context, hit: Hit) -> Option<Hit> {
        Some(hit)
    }

    /// How the player is drawn. By default, as usual.
    fn posture(&self, _view: &View) -> Posture {
        Posture::new()
    }

    /// Draws over the player, in world pixels. By default, nothing.
    fn draw(&self, _view: &View, _canvas: &mut Canvas) {}
}

boxable!(Ability, CloneAbility);

/// How an [`Ability`] has the player drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Posture {
    pub(crate) animation: &'static str,
    pub(crate) progress: Option<f32>,
    pub(crate) height: f32,
    pub(crate) size: f32,
}

impl Posture {
    /// As usual.
    pub const fn new() -> Self {
        Posture { animation: "", progress: None, height: 0.0, size: 1.0 }
    }

    /// In the animation of their sheet that has this `name`, if it has one. It runs while they move.
    pub const fn with_animation(self, name: &'static str) -> Self {
        Posture { animation: name, ..self }
    }

    /// So far through that animation, from 0 to 1.
    pub const fn with_progress(self, progress: f32) -> Self {
        Posture { progress: Some(progress), ..self }
    }

    /// So many base pixels over their shadow. Below 0 they are sunk so deep, unless their sheet has the animation.
    pub const fn with_height(self, height: f32) -> Self {
        Posture { height, ..self }
    }

    /// So many times as large.
    pub const fn with_size(self, size: f32) -> Self {
        Posture { size, ..self }
    }
}

impl Default for Posture {
    fn default() -> Self {
        Posture::new()
    }
}
