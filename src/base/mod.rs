//! The small types that every other layer shares.

pub(crate) mod beacon;
mod catching;
mod color;
mod compact;
mod direction;
mod error;
mod hash;
mod parallel;
pub(crate) mod quick_map;
mod random;
mod rect;
mod scratch;
mod suggest;
mod value;
mod vec2;
mod wording;

pub(crate) use catching::catching;
pub use color::Color;
pub(crate) use color::HexColor;
pub(crate) use compact::{CompactCollect, CompactSort};
pub use direction::Direction;
pub use error::{Error, Result};
pub(crate) use hash::{StableHasher, hash_name, scramble};
pub(crate) use parallel::{
    in_parallel, on_all_cores, prefetch, prefetch_ahead, prefetch_item, side_by_side, worth_sharing,
};
pub(crate) use random::Random;
pub use rect::Rect;
pub(crate) use scratch::Scratch;
pub(crate) use suggest::{did_you_mean, is_slip_of, loose_name, name_words};
pub use value::Value;
pub use vec2::Vec2;
pub use wording::tr;
pub(crate) use wording::{as_html, capitalised, minutes, short_name};

/// How many times a second a game is stepped, whatever the frame rate.
pub const TICKS_PER_SECOND: u32 = 60;

/// The length of a tick in seconds.
pub(crate) const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// What a type must be to take part in a game: `Clone + Send + Sync + 'static`.
///
/// You never implement it. `#[derive(Clone)]` is all that it takes, and that also gives a type the other
/// supertrait of [`Monster`](crate::Monster) and its like, such as `CloneMonster`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` must be `Clone` to take part in a game",
    note = "add `#[derive(Clone)]` above it; its fields must be `Send + Sync` too, so use `Arc` in place of `Rc`"
)]
pub trait Data: std::any::Any + Send + Sync + sealed::Cloneable {}

impl<T: Clone + Send + Sync + 'static> Data for T {}

mod sealed {
    /// Keeps [`Data`](super::Data) to the types that are `Clone`.
    pub trait Cloneable {}

    impl<T: Clone> Cloneable for T {}
}

/// Makes `Box<dyn $object>` cloneable and lets any implementation turn into one.
///
/// `Clone` cannot be a supertrait of a `dyn` trait, so `$object` names `$helper` as a supertrait
/// instead, and every type that is `Clone` gets `$helper` for free.
macro_rules! boxable {
    ($object:ident, $helper:ident) => {
        #[doc(hidden)]
        #[diagnostic::on_unimplemented(
            message = "`{Self}` must be `Clone` to take part in a game",
            note = "add `#[derive(Clone)]` above it"
        )]
        pub trait $helper {
            fn clone_boxed(&self) -> Box<dyn $object>;
            fn rust_type_name(&self) -> &'static str;
            fn rust_type_namer(&self) -> fn() -> &'static str;
        }

        impl<T: $object + Clone> $helper for T {
            fn clone_boxed(&self) -> Box<dyn $object> {
                Box::new(self.clone())
            }

            fn rust_type_name(&self) -> &'static str {
                std::any::type_name::<T>()
            }

            #[inline]
            fn rust_type_namer(&self) -> fn() -> &'static str {
                std::any::type_name::<T>
            }
        }

        impl Clone for Box<dyn $object> {
            fn clone(&self) -> Self {
                (**self).clone_boxed()
            }
        }

        /// Prints the name of the type, since that need not be `Debug`.
        impl std::fmt::Debug for dyn $object {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.rust_type_name())
            }
        }

        impl<T: $object> From<T> for Box<dyn $object> {
            fn from(value: T) -> Self {
                Box::new(value)
            }
        }
    };
}
pub(crate) use boxable;
