//! A framework for top-down 2D action-adventure games.
#![allow(dead_code, unused_imports)]

mod base;
mod draw;
mod formats;
mod platform;
mod sim;
mod space;

pub use base::*;
pub use draw::*;
