//! A framework for top-down 2D action-adventure games.
//!
//! This is a whole game:
//!
//! ```no_run
//! fn main() -> adventure::Result<()> {
//!     adventure::Game::new().run()
//! }
//! ```
//!
//! Make it yours by overriding methods of [`Monster`], [`Player`], [`Entity`] and [`Rules`], and
//! handing your types to the [`Game`]. A hook reads the [`World`] and changes it through the
//! [`Context`]; a `draw` method gets a [`View`] and a [`Canvas`].
//!
//! - [`prelude`] imports what a game needs.
//! - [`defaults`] is what each method does unless it is overridden.
//! - [`kit`] has ready-made doors, chests, weapons, movements and menus.
//! - [`testing`] plays and checks games without a window.
//!
//! Distances are in pixels, with y down. Velocities are in pixels a second, angles in radians, and
//! times in ticks, of which a second has 60.
//!
//! # Features
//!
//! All are on by default, and none changes the API. With none of them a game still plays, saves and
//! draws screenshots, and [`Game::run`] returns an error.
//!
//! | Feature | Adds |
//! |---|---|
//! | `window` | the window, with keyboard and mouse, drawn by the CPU |
//! | `gpu` | drawing by the graphics card |
//! | `sound` | effects and music |
//! | `gamepad` | gamepads |
//! | `editor` | the `edit` command of [`Game::run_cli`] |

// Much is there only for one feature. The build that has them all warns of the rest.
#![cfg_attr(
    not(all(feature = "editor", feature = "sound", feature = "gamepad", not(target_arch = "wasm32"))),
    allow(dead_code, unused_imports)
)]

#[cfg_attr(not(test), deny(clippy::disallowed_methods))]
mod base;
mod checker;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[cfg_attr(not(test), deny(clippy::disallowed_methods))]
mod codec;
#[cfg_attr(not(test), deny(clippy::disallowed_methods))]
mod content;
#[cfg_attr(not(test), deny(clippy::disallowed_methods))]
mod draw;
#[cfg(all(feature = "editor", not(target_arch = "wasm32")))]
mod editor;
#[cfg(not(target_arch = "wasm32"))]
mod export;
mod formats;
mod game;
#[cfg_attr(not(test), deny(clippy::disallowed_methods))]
pub mod kit;
mod platform;
#[cfg_attr(not(test), deny(clippy::disallowed_methods))]
mod schedule;
mod session;
#[cfg_attr(not(test), deny(clippy::disallowed_methods))]
mod sim;
#[cfg_attr(not(test), deny(clippy::disallowed_methods))]
mod space;
pub mod testing;

pub use base::{Color, Data, Direction, Error, Rect, Result, TICKS_PER_SECOND, Value, Vec2, tr};
pub use checker::{Generator, RouteStep, WorldProblem, WorldReport};
pub use content::{MapObject, Role, Theme, TileData};
pub use draw::{Align, Canvas, Image, Light, Look, Pose, TextStyle, ThemeColors, Transition, wrap_text};
pub use formats::assets::Assets;
pub use formats::worlds::ImportRules;
pub use game::{Game, SaveInfo};
pub use schedule::{BinaryHeapQueue, LinkedListQueue, PriorityQueue, Ticket, TimingWheel};
pub use session::{Slot, Slots};
pub use sim::{Ability, AbilityStep, Posture};
pub use sim::{Body, Button, Choices, Context, DefaultMonster, DefaultPlayer, DefaultRules, Depth, Entity, Fight, Hit};
pub use sim::{Id, Input, Kind, Menu, MenuStep, Monster, Outcome, Particles, Pickup, Player, Request};
pub use sim::{Rules, Screen, Side, SoundStyle, Stats, View, Wake, World, defaults};
pub use space::{Gait, Ground};

#[doc(hidden)]
pub use formats::worlds::{fuzz_scenery, fuzz_world};
#[doc(hidden)]
pub use include_dir as __include_dir;

/// Not for use. If these could not be named, the error for a missing `#[derive(Clone)]` would go on to say that
/// `Monster` is sealed, and that only the framework's types can have it.
#[doc(hidden)]
pub mod __supertraits {
    pub use crate::schedule::CloneQueue;
    pub use crate::sim::{CloneAbility, CloneEntity, CloneMenu, CloneMonster, ClonePlayer, CloneRules};
}

/// The rows that describe a game: its items, its title and ending, and what its types' fields name.
///
/// A world file has them as `[items]`, `[types]`, `[player]` and `[game]`. A program adds them with
/// [`Game::define_item`], [`Game::define_type`] and [`Game::with_info`].
pub mod catalog {
    pub use crate::content::{GameInfo, GroundRow, Item, NameKind, Names, Passage, Trigger, Tuning};
    pub use crate::content::{effect::*, loot::*, quest::*, resistance::*};
    pub use crate::draw::Weather;
    pub use crate::kit::tool::Tag;
}

/// What a game needs, in one line: `use adventure::prelude::*;`.
///
/// A type of your own, or one that you import by name, wins over one here that is called the same.
/// This [`Result`] also takes an error type, so `Result<T, String>` means what it always does.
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

/// The pages whose examples are compiled and run with the tests.
#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../README.md")]
    struct Readme;
    #[doc = include_str!("../docs/guide.md")]
    struct Guide;
    #[doc = include_str!("../docs/checker.md")]
    struct Checker;
    #[doc = include_str!("../docs/bot.md")]
    struct Bot;
    #[doc = include_str!("../docs/generate.md")]
    struct Generate;
    #[doc = include_str!("../docs/kit.md")]
    struct Kit;
    #[doc = include_str!("../docs/action.md")]
    struct Action;
    #[doc = include_str!("../docs/hero.md")]
    struct Hero;
    #[doc = include_str!("../docs/fights.md")]
    struct Fights;
    #[doc = include_str!("../docs/stories.md")]
    struct Stories;
    #[doc = include_str!("../docs/catalog.md")]
    struct Catalog;
    #[doc = include_str!("../docs/theme.md")]
    struct Theme;
    #[doc = include_str!("../docs/languages.md")]
    struct Languages;
    #[doc = include_str!("../docs/tiled.md")]
    struct Tiled;
    #[doc = include_str!("../docs/picture.md")]
    struct Picture;
    #[doc = include_str!("../docs/editor/content.md")]
    struct Editor;
    #[doc = include_str!("../docs/assets.md")]
    struct Assets;
    #[doc = include_str!("../docs/sound.md")]
    struct Sound;
    #[doc = include_str!("../docs/saves.md")]
    struct Saves;
    #[doc = include_str!("../docs/slots.md")]
    struct Slots;
    #[doc = include_str!("../docs/updates.md")]
    struct Updates;
    #[doc = include_str!("../docs/teachers.md")]
    struct Teachers;
    #[doc = include_str!("../docs/testing.md")]
    struct Testing;
}
