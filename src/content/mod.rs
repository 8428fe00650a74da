//! Descriptions of what a game holds, with no simulation: items, rows of types, worlds, roles and names.

mod arsenal;
mod attack;
pub(crate) mod built_in;
mod condition;
mod definitions;
pub(crate) mod effect;
mod game_info;
mod item;
mod items;
pub(crate) mod loot;
pub(crate) mod matching;
mod names;
mod plan;
pub(crate) mod quest;
pub(crate) mod resistance;
mod role;
mod rows;
mod theme;
mod tile_data;
mod workings;

pub use condition::Condition;
pub use game_info::GameInfo;
pub use item::Item;
pub use names::{NameKind, Names};
pub use plan::MapObject;
pub use role::Role;
pub use theme::Theme;
pub use tile_data::TileData;
pub use {effect::*, loot::*, quest::*, resistance::*};

pub(crate) use arsenal::Arsenal;
pub(crate) use attack::{Attack, Delivery, strike_point};
pub(crate) use condition::{Term, TextOrList};
pub(crate) use definitions::{Definitions, PlayerRow, TypeRow};
pub(crate) use items::Items;
pub(crate) use names::{Mention, Saying};
pub(crate) use plan::{BASE_TILE, Edge, Link, RuleSettings, SCALES, ScreenPlan, WorldPlan, side_by_side};
pub(crate) use role::{Barrier, Blow};
pub(crate) use rows::Row;
pub(crate) use tile_data::TileTable;
pub(crate) use workings::{Act, Hazard, Workings};
