//! What a game overrides, and what those methods take and return.

mod ability;
mod behavior;
mod entity;
mod hit;
mod menu;
mod monster;
mod player;
mod rules;
mod wake;

pub use ability::{Ability, AbilityStep, CloneAbility, Posture};
pub use entity::Entity;
pub use hit::{Fight, Hit};
pub use menu::{Choices, Menu, MenuStep};
pub use monster::Monster;
pub use player::Player;
pub use rules::{Outcome, Rules};
pub use wake::Wake;

pub(crate) use behavior::{Behavior, TypeTable};
pub(crate) use hit::Hits;
pub(crate) use wake::NEVER;
pub use {entity::CloneEntity, menu::CloneMenu, monster::CloneMonster, player::ClonePlayer, rules::CloneRules};
