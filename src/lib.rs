//! A framework for top-down 2D action-adventure games.
#![allow(dead_code, unused_imports)]

mod base;
mod cli;
mod draw;
#[cfg(all(feature = "editor", not(target_arch = "wasm32")))]
mod editor;
mod formats;
mod game;
pub mod kit;
mod platform;
mod schedule;
mod sim;
mod space;
pub mod testing;

pub use base::{Color, Data, Direction, Error, Rect, Result, TICKS_PER_SECOND, Value, Vec2, did_you_mean};
pub use draw::{Align, Canvas, Image, Look, TextStyle, wrap_text};
pub use formats::assets::Assets;
pub use formats::worlds::ImportRules;
pub use game::Game;
pub use game::checker::*;
pub use schedule::{BinaryHeapQueue, LinkedListQueue, PriorityQueue, Ticket, TimingWheel};
pub use sim::{Body, Button, Choices, Context, DefaultMonster, DefaultPlayer, DefaultRules, Depth, Entity, Fight, Hit};
pub use sim::{Id, Input, Kind, MapObject, Menu, MenuStep, Monster, Outcome, Particles, Pickup, Player, Request};
pub use sim::{Role, Rules, Screen, Side, Stats, View, Wake, World, defaults};
pub use space::{Gait, Ground};

#[doc(hidden)]
pub use formats::worlds::{fuzz_scenery, fuzz_world};
#[doc(hidden)]
pub use include_dir as __include_dir;

/// What a game needs, in one line: `use adventure::prelude::*;`.
pub mod prelude {
    #[doc(no_inline)]
    pub use crate::{
        Align, Assets, BinaryHeapQueue, Body, Button, Canvas, Choices, Color, Context, Data, DefaultMonster,
        DefaultPlayer, DefaultRules, Depth, Direction, Entity, Error, Fight, Gait, Game, Ground, Hit, Id, Input, Kind,
        LinkedListQueue, Look, Menu, MenuStep, Monster, Outcome, Particles, Pickup, Player, PriorityQueue, Rect,
        Request, Result, Role, Rules, Side, Stats, TICKS_PER_SECOND, TextStyle, Ticket, TimingWheel, Vec2, View, Wake,
        World, defaults, embed_assets,
    };
}
