//! Drawing: a canvas that collects quads, and the rasteriser that turns them into pixels.

mod scenery;

pub(crate) use scenery::Scenery;
